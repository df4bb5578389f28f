"""Inspect one face and draw its renditions, which is all that a worker does."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache import Store
from cardgen.diagnostics import CardgenError, Place, shown
from cardgen.geometry import Matrix
from cardgen.pdf.forms import Forms
from cardgen.preflight.attribution import FaceProblem, problems_of
from cardgen.preflight.bleed import check_bleed
from cardgen.preflight.checks import inspect
from cardgen.project import Project
from cardgen.render.renditions import LoadedFace
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Drawing
from cardgen.svg.loader import KEPT_ART, SceneLoader

if TYPE_CHECKING:
    from cardgen.pixels import Pixels
    from cardgen.raster.rasteriser import Rasteriser


class FaceRenderer:
    def __init__(
        self, project: Project, icons: Mapping[str, Path], lang: str, store: Store, kept_art: int = KEPT_ART
    ) -> None:
        self.loader = SceneLoader(project, icons, lang, kept_art)
        self._store, self._forms = store, Forms(store)
        self._too_large: dict[Path, RenderResult] = {}

    def draw(self, task: RenderTask) -> RenderResult:
        face, file = task.face, shown(task.face.template)
        if face.template in self._too_large:
            return self._too_large[face.template]
        problems: list[FaceProblem] = []
        artifacts = {}
        with self.loader.project.recording() as inputs:
            try:
                drawing, preflight_items, errors = self.loader.scene(face)
                problems += [problem for error in errors for problem in problems_of(error)]
                problems += inspect(preflight_items, face)
                if not errors:
                    if task.check_bleed:  # first, so that a board's pixels are not held meanwhile
                        problems += map(FaceProblem, check_bleed(drawing, face.die, Place(file), self._rasterise))
                    loaded = LoadedFace(drawing, self._forms, self._store, self._rasterise)
                    artifacts = {repr(rendition): rendition.draw(loaded) for rendition in task.renditions}
                if not artifacts:
                    _verify_bitmaps(drawing)
            except CardgenError as error:
                problems += problems_of(error)
        problems = list(dict.fromkeys(_with_file(problem, file) for problem in problems))
        result = RenderResult(inputs, problems, task.check_bleed, artifacts)
        if any(found.code == "too-large" and found.file == file and not about for found, about in problems):
            self._too_large[face.template] = result  # every other card would only fail as slowly
        return result

    def _rasterise(self, drawing: Drawing, placing: Matrix, width: int, height: int) -> "Pixels":
        return self._rasteriser.rasterise(drawing, placing, width, height)

    @cached_property
    def _rasteriser(self) -> "Rasteriser":
        from cardgen.raster.rasteriser import Rasteriser  # a PDF alone does without PDFium

        return Rasteriser()


def _verify_bitmaps(drawing: Drawing) -> None:
    """Raise for a corrupt picture, which otherwise only drawing it would reveal."""
    for picture, _ in drawing.rasters:
        if isinstance(picture, Bitmap):
            picture.verify()


def _with_file(problem: FaceProblem, file: str) -> FaceProblem:
    """Name this file in a problem that names none."""
    if problem.diagnostic.file:
        return problem
    return problem._replace(diagnostic=problem.diagnostic._replace(file=file))
