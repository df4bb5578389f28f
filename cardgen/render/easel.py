"""A face and the renditions wanted of it in, those renditions and its flaws out. This is all that a worker does."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.diagnostics import CardgenError
from cardgen.project import Project, shown
from cardgen.render.bitmaps import Bitmap
from cardgen.render.flaws import flaws_of
from cardgen.render.orders import Drawn, Order
from cardgen.render.pdf.forms import Forms
from cardgen.render.preflight import inspect, short_bleed
from cardgen.render.renditions import Canvas
from cardgen.render.scene import Drawing
from cardgen.render.store import Store
from cardgen.render.studio import KEPT_ART, Studio

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.pixels import Pixels
    from cardgen.raster.rasteriser import Rasteriser


class Easel:
    drawing: Drawing
    """The face in hand."""

    def __init__(
        self, project: Project, icons: Mapping[str, Path], lang: str, store: Store, kept_art: int = KEPT_ART
    ) -> None:
        self.studio, self.store, self.forms = Studio(project, icons, lang, kept_art), store, Forms(store)
        self._surfaces: dict[Canvas, Pixels] = {}
        self._refused: dict[Path, Drawn] = {}

    def draw(self, order: Order) -> Drawn:
        face, flaws, products, file = order.face, [], {}, shown(order.face.template)
        if face.template in self._refused:
            return self._refused[face.template]
        self._surfaces.clear()
        with self.studio.project.recording() as inputs:
            try:
                self.drawing, marks, problems = self.studio.scene(face)
                flaws += [flaw for problem in problems for flaw in flaws_of(problem)]
                flaws += inspect(marks, face)
                if not problems:
                    products = {repr(rendition): rendition.draw(self) for rendition in order.renditions}
                    if order.check_bleed:
                        flaws += short_bleed(self.image(Canvas.of(face.size.with_bleed)), face)
                for picture, _ in self.drawing.rasters if not products else ():
                    if isinstance(picture, Bitmap):
                        picture.verify()
            except CardgenError as problem:
                flaws += flaws_of(problem)
        flaws = [
            flaw if flaw.diagnostic.file else flaw._replace(diagnostic=flaw.diagnostic._replace(file=file))
            for flaw in flaws
        ]
        drawn = Drawn(inputs, list(dict.fromkeys(flaws)), order.check_bleed, products)
        if any(found.code == "too-large" and found.file == file and not about for found, about in flaws):
            self._refused[face.template] = drawn  # every other card would only fail as slowly
        return drawn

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
