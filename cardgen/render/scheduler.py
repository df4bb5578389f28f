"""Orders in, drawn faces out: from the cache where nothing has changed, and otherwise from all the cores."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from cardgen.cache import Artifact, Store
from cardgen.diagnostics import Diagnostic
from cardgen.inputs import sha256
from cardgen.preflight.attribution import FaceProblem
from cardgen.project import Project
from cardgen.render.renditions import Rendition
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.render.workers import draw_all
from cardgen.template.face import Face

Progress = Callable[[int, int], None]
"""Called with the faces done so far and the number to do."""


class Scheduler:
    def __init__(
        self,
        project: Project,
        icons: Mapping[str, Path],
        lang: str,
        store: Store,
        jobs: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.store, self._project, self._progress = store, project, progress
        self._setup = (project, icons, lang, store)
        self._index = f"faces-{sha256(repr((icons, lang, project.allowed)).encode())[:8]}"
        self._jobs = jobs or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
        self._cached = store.recall(self._index) or {}
        self._drawn: dict[str, RenderResult] = {}
        self._made: dict[str, list[str]] = {}
        self._made_before = store.recall("faces-made") or {}
        self.redrawn = 0

    def run(self, orders: Iterable[RenderTask]) -> None:
        """Draw whatever these orders need that is not drawn yet. Each face may be in one order only."""
        left = [order for order in map(self._still_needed, orders) if order]
        uses = Counter(picture for order in left for picture in order.face.pictures)
        left.sort(key=lambda order: _rarest(order, uses))
        for done, (order, drawn) in enumerate(draw_all(left, self._setup, self._jobs), 1):
            self._project.depend(drawn.inputs)
            if before := self._drawn.get(order.face.key):
                flaws = list(dict.fromkeys(before.flaws + drawn.flaws))
                drawn = RenderResult(
                    drawn.inputs, flaws, before.bleed_checked or drawn.bleed_checked, before.artifacts | drawn.artifacts
                )
            self._drawn[order.face.key] = drawn
            self.redrawn += 1
            if self._progress:
                self._progress(done, len(left))

    def flaws(self, face: Face) -> list[FaceProblem]:
        return self._drawn[face.key].flaws

    def artifact(self, face: Face, rendition: Rendition) -> Artifact:
        return self._drawn[face.key].artifacts[repr(rendition)]

    def once(self, recipe: object, make: Callable[[], list[str]]) -> list[str]:
        """The blobs of other slow work, such as a rulebook: made anew only if the repr of `recipe` has changed."""
        key = sha256(repr(recipe).encode())
        if key not in self._made:
            before = self._made_before.get(key)
            self._made[key] = before if before is not None and all(map(self.store.has, before)) else make()
        return self._made[key]

    def save(self) -> set[str]:
        """Keep what was drawn for the next build. Gives the blobs that this takes."""
        sound = {key: drawn for key, drawn in self._drawn.items() if drawn.sound}
        self.store.remember(self._index, sound)
        self.store.remember("faces-made", self._made)
        artifacts = (artifact for drawn in sound.values() for artifact in drawn.artifacts.values())
        return {blob for artifact in artifacts for blob in (artifact.blob, *artifact.parts)}.union(*self._made.values())

    def _still_needed(self, order: RenderTask) -> RenderTask | None:
        key = order.face.key
        if (entry := self._cached.pop(key, None)) and self._project.unchanged(entry[0]):
            flaws = [FaceProblem(Diagnostic(*diagnostic), about) for diagnostic, about in entry[1]]
            self._drawn[key] = RenderResult(
                entry[0], flaws, entry[2], {name: Artifact(*made) for name, made in entry[3].items()}
            )
            for name in map(repr, order.renditions):
                artifact = self._drawn[key].artifacts.get(name)
                if artifact and not all(map(self.store.has, (artifact.blob, *artifact.parts))):
                    del self._drawn[key].artifacts[name]
        if (drawn := self._drawn.get(key)) is None:
            return order
        renditions = [rendition for rendition in order.renditions if repr(rendition) not in drawn.artifacts]
        check_bleed = order.check_bleed and not drawn.bleed_checked
        return RenderTask(order.face, renditions, check_bleed) if renditions or check_bleed else None


def _rarest(order: RenderTask, uses: Counter[str]) -> list[str]:
    """Sorting by this brings faces that show the same art to the same worker."""
    return sorted(order.face.pictures, key=uses.__getitem__)
