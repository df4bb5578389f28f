"""Inspect faces and draw their renditions, which is all that a worker does."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache import Artifact, Store
from cardgen.diagnostics import CardgenError, Place, shown
from cardgen.geometry import Matrix
from cardgen.inputs import Inputs
from cardgen.pdf.forms import Forms
from cardgen.preflight.attribution import FaceProblem, problems_of
from cardgen.preflight.bleed import BleedChecker
from cardgen.preflight.checks import inspect
from cardgen.project import Project
from cardgen.render.renditions import LoadedFace
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.scene.items import Drawing
from cardgen.scene.scene import Scene
from cardgen.svg.document import SvgDocument
from cardgen.svg.loader import KEPT_ART, SceneLoader
from cardgen.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from cardgen.pixels import Pixels
    from cardgen.raster.rasteriser import Rasteriser


MOST_AT_ONCE, MOST_BYTES_AT_ONCE = 40, 1_000_000
"""How many cards' worth of scenes are held together, and how much SVG and new art those may have."""


@dataclass
class _Work:
    """One face on its way through the renderer."""

    task: RenderTask
    number: int
    inputs: Inputs = field(default_factory=dict)
    problems: list[FaceProblem] = field(default_factory=list)
    document: SvgDocument | None = None
    scene: Scene | None = None
    is_sound: bool = True
    """Whether nothing has been found that stops it being drawn."""
    artifacts: dict[str, Artifact] = field(default_factory=dict)
    same_as: "_Work | None" = None
    """An earlier face whose template was too large. This one would only fail as slowly."""


class FaceRenderer:
    def __init__(
        self, project: Project, vocabulary: Vocabulary, lang: str, store: Store, kept_art: int = KEPT_ART
    ) -> None:
        self.loader = SceneLoader(project, vocabulary, lang, kept_art)
        self._store, self._forms = store, Forms(store)
        self._bleed = BleedChecker(self._rasterise)
        self._rasteriser: Rasteriser | None = None
        self._too_large: dict[Path, _Work] = {}
        self._numbers = count()

    def draw(self, task: RenderTask) -> RenderResult:
        return next(self.draw_all([task]))

    def draw_all(self, tasks: Iterable[RenderTask]) -> Iterator[RenderResult]:
        """Yield each task's result in order.

        Each step is done for several faces before the next step, which keeps its code in the processor's caches.
        """
        for parsed in _groups(_Work(task, next(self._numbers)) for task in tasks):
            for work in parsed:
                if not self._gives_up(work):
                    self._step(work, self._parse)
            while parsed:
                group = self._read_some(parsed)
                for work in group:
                    self._step(work, self._inspect)
                for _, alike in groupby(group, lambda work: (work.task.renditions, work.task.face.die)):
                    self._draw_alike(list(alike))
                yield from map(self._result, group)

    def _parse(self, work: _Work) -> None:
        work.document = self.loader.document(work.task.face)

    def _read_some(self, waiting: deque[_Work]) -> list[_Work]:
        """Take faces from the queue and read their scenes, until those hold enough new art."""
        group, art_before = [], self.loader.bytes_read
        while waiting and self.loader.bytes_read - art_before < MOST_BYTES_AT_ONCE:
            group.append(work := waiting.popleft())
            if work.document and not self._gives_up(work):
                self._step(work, self._read)
            work.document = None
        return group

    def _read(self, work: _Work) -> None:
        work.scene = self.loader.scene(work.task.face, work.document)
        for error in work.scene.problems:
            self._fail(work, error)

    def _inspect(self, work: _Work) -> None:
        if not work.scene:
            return
        face = work.task.face
        work.problems += inspect(work.scene.preflight_items, face)
        if work.is_sound and work.task.check_bleed:
            found = self._bleed.check(work.scene.drawing, face.die, Place(shown(face.template)))
            work.problems += map(FaceProblem, found)

    def _draw_alike(self, group: list[_Work]) -> None:
        """Draw faces that have the same die and the same renditions."""
        following = deque(work.scene.drawing for work in group if work.scene and work.is_sound)
        try:
            for work in group:
                if work.scene:
                    drawing = following.popleft() if work.is_sound else work.scene.drawing
                    if not self._gives_up(work):
                        self._step(work, self._draw, drawing, following)
        finally:
            if self._rasteriser:
                self._rasteriser.finish()

    def _draw(self, work: _Work, drawing: Drawing, following: Sequence[Drawing]) -> None:
        if work.is_sound:
            face = LoadedFace(drawing, self._forms, self._store, self._rasterise, following)
            work.artifacts = {repr(rendition): rendition.draw(face) for rendition in work.task.renditions}
        if not work.artifacts:
            _verify_bitmaps(drawing)

    def _step(self, work: _Work, do: Callable[..., None], *arguments: object) -> None:
        """Call `do` with a face, and record the files that it reads and any error that it raises as that face's."""
        with self.loader.project.recording(work.inputs):
            try:
                do(work, *arguments)
            except CardgenError as error:
                self._fail(work, error)

    def _fail(self, work: _Work, error: CardgenError) -> None:
        template, problems = work.task.face.template, problems_of(error)
        work.problems += problems
        work.is_sound = False
        in_template = (found for found, about in problems if not about and found.file in (None, shown(template)))
        if any(found.code == "too-large" for found in in_template):
            self._too_large.setdefault(template, work)

    def _gives_up(self, work: _Work) -> bool:
        failed = self._too_large.get(work.task.face.template)
        if failed and failed.number < work.number:
            work.same_as = failed
        return work.same_as is not None

    def _result(self, work: _Work) -> RenderResult:
        work = work.same_as or work
        problems = list(dict.fromkeys(_with_file(problem, work.task.face.template) for problem in work.problems))
        return RenderResult(work.inputs, problems, work.task.check_bleed, work.artifacts)

    def _rasterise(
        self, drawing: Drawing, placing: Matrix, width: int, height: int, following: Sequence[Drawing] = ()
    ) -> "Pixels":
        if not self._rasteriser:
            from cardgen.raster.rasteriser import Rasteriser  # a PDF alone does without PDFium

            self._rasteriser = Rasteriser()
        return self._rasteriser.rasterise(drawing, placing, width, height, following)


def _groups(faces: Iterable[_Work]) -> Iterator[deque[_Work]]:
    group, effort, svg_bytes = deque[_Work](), 0, 0
    for work in faces:
        group.append(work)
        effort += work.task.effort
        svg_bytes += len(work.task.face.svg)
        if effort >= MOST_AT_ONCE or svg_bytes > MOST_BYTES_AT_ONCE:
            yield group
            group, effort, svg_bytes = deque(), 0, 0
    yield group


def _verify_bitmaps(drawing: Drawing) -> None:
    """Raise for a corrupt picture, which otherwise only drawing it would reveal."""
    for picture, _ in drawing.rasters:
        from cardgen.scene.bitmaps import Bitmap  # vector art does without Pillow

        if isinstance(picture, Bitmap):
            picture.verify()


def _with_file(problem: FaceProblem, file: Path) -> FaceProblem:
    """Name this file in a problem that names none."""
    if problem.diagnostic.file:
        return problem
    return problem._replace(diagnostic=problem.diagnostic._replace(file=shown(file)))
