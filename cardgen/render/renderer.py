"""A face and the renditions wanted of it in, those renditions and its flaws out. This is all that a worker does."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache import Store
from cardgen.diagnostics import CardgenError, Place, shown
from cardgen.pdf.forms import Forms
from cardgen.preflight.attribution import FaceProblem, problems_of
from cardgen.preflight.bleed import check_bleed
from cardgen.preflight.checks import inspect
from cardgen.project import Project
from cardgen.render.renditions import Canvas
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Drawing
from cardgen.svg.loader import KEPT_ART, SceneLoader

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.pixels import Pixels
    from cardgen.raster.rasteriser import Rasteriser


class FaceRenderer:
    drawing: Drawing
    """The face in hand."""

    def __init__(
        self, project: Project, icons: Mapping[str, Path], lang: str, store: Store, kept_art: int = KEPT_ART
    ) -> None:
        self.loader, self.store, self.forms = SceneLoader(project, icons, lang, kept_art), store, Forms(store)
        self._surfaces: dict[Canvas, Pixels] = {}
        self._refused: dict[Path, RenderResult] = {}

    def draw(self, order: RenderTask) -> RenderResult:
        face, flaws, artifacts, file = order.face, [], {}, shown(order.face.template)
        if face.template in self._refused:
            return self._refused[face.template]
        self._surfaces.clear()
        with self.loader.project.recording() as inputs:
            try:
                self.drawing, marks, problems = self.loader.scene(face)
                flaws += [flaw for problem in problems for flaw in problems_of(problem)]
                flaws += inspect(marks, face)
                if not problems:
                    artifacts = {repr(rendition): rendition.draw(self) for rendition in order.renditions}
                    if order.check_bleed:
                        flaws += map(
                            FaceProblem, check_bleed(self.drawing, face.die, Place(file), self._rasteriser.rasterise)
                        )
                for picture, _ in self.drawing.rasters if not artifacts else ():
                    if isinstance(picture, Bitmap):
                        picture.verify()
            except CardgenError as problem:
                flaws += problems_of(problem)
        flaws = [
            flaw if flaw.diagnostic.file else flaw._replace(diagnostic=flaw.diagnostic._replace(file=file))
            for flaw in flaws
        ]
        drawn = RenderResult(inputs, list(dict.fromkeys(flaws)), order.check_bleed, artifacts)
        if any(found.code == "too-large" and found.file == file and not about for found, about in flaws):
            self._refused[face.template] = drawn  # every other card would only fail as slowly
        return drawn

    __call__ = draw

    def image(self, canvas: Canvas, drawing: Drawing | None = None) -> "Image":
        """Give the current face as RGB pixels, or another drawing in its place."""
        return self.pixels(canvas, drawing).image()

    def pixels(self, canvas: Canvas, drawing: Drawing | None = None) -> "Pixels":
        """Give the same pixels with no copy. Don't change them."""
        if drawing is None and canvas in self._surfaces:
            return self._surfaces[canvas]
        placing = canvas.placing(self.drawing.box)
        pixels = self._rasteriser.rasterise(drawing or self.drawing, placing, canvas.width, canvas.height)
        return pixels if drawing else self._surfaces.setdefault(canvas, pixels)

    @cached_property
    def _rasteriser(self) -> "Rasteriser":
        from cardgen.raster.rasteriser import Rasteriser  # a PDF alone does without PDFium

        return Rasteriser()
