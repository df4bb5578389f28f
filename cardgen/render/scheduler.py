"""Take faces from the cache where nothing has changed, and send the rest to be drawn."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from cardgen.cache import Artifact, Store
from cardgen.inputs import sha256
from cardgen.preflight.attribution import FaceProblem
from cardgen.project import Project
from cardgen.render.renditions import Rendition
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.render.workers import Setup, Workers
from cardgen.template.face import Face
from cardgen.text.vocabulary import Vocabulary
from cardgen.workers import available_cores

Progress = Callable[[int, int], None]
"""Called with the faces done so far and the number to do."""


class Scheduler:
    def __init__(
        self,
        project: Project,
        vocabulary: Vocabulary,
        lang: str,
        store: Store,
        jobs: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.store, self._project, self._progress = store, project, progress
        self.jobs = jobs or available_cores()
        self._workers = Workers(Setup(project, vocabulary, lang, store), self.jobs)
        self._index = f"faces-{sha256(repr((vocabulary, lang, project.allowed)).encode())[:8]}"
        self._cached: dict[str, RenderResult] = store.recall(self._index) or {}
        self.has_cache = bool(self._cached)
        self._drawn: dict[str, RenderResult] = {}
        self._unchecked: dict[str, set[str]] = {}
        """By face, the renditions taken from the cache whose blobs have not been looked at yet."""
        self._made: dict[str, list[str]] = {}
        self._made_before = store.recall("faces-made") or {}
        self._in_hand: list[RenderTask] = []
        self._results: Iterator[RenderResult] = iter(())
        """Those to come, one for each task in hand."""
        self._redrawn: set[str] = set()

    @property
    def redrawn(self) -> int:
        """How many faces were not in the cache."""
        return len(self._redrawn)

    @contextmanager
    def expecting(self, faces: int, needs_pixels: bool) -> Iterator[None]:
        """Have workers get ready for a `run` inside the block, which will draw about this many faces."""
        try:
            self._workers.start_early(faces, needs_pixels)
            yield
        finally:
            self._stop()

    def would_share(self, faces: int) -> bool:
        """Tell whether other processes would draw this many faces, so that `start` is of use."""
        return self._workers.would_share(faces)

    def start(self, tasks: Sequence[RenderTask], later: int) -> None:
        """Have workers begin on tasks that the next `run` is likely to have, among about `later` others."""
        self._hand_out(tasks, later)

    def run(
        self, tasks: Sequence[RenderTask], meanwhile: Callable[[], None] | None = None, first: Collection[Face] = ()
    ) -> None:
        """Draw whatever these tasks need that is not drawn yet. Each face may be in one task only.

        If that is left to other processes, `meanwhile` is called once they have started, and after each of the
        `first` faces.
        """
        try:
            self._hand_out(tasks, first=first)
            # Cached blobs are seldom lost, so the workers need not wait for them all to be checked.
            lost = self._forget_lost(tasks)
            self._collect(meanwhile, first)
            self._hand_out(lost)
            self._collect()
        finally:
            self._stop()

    def has(self, face: Face, rendition: Rendition) -> bool:
        """Tell whether this is drawn. Ask only for what the current `run`, or an earlier one, was given."""
        drawn = self._drawn.get(face.key)
        return drawn is not None and repr(rendition) in drawn.artifacts

    def problems(self, face: Face) -> list[FaceProblem]:
        return self._drawn[face.key].face_problems

    def artifact(self, face: Face, rendition: Rendition) -> Artifact:
        return self._drawn[face.key].artifacts[repr(rendition)]

    def once(self, recipe: object, make: Callable[[], list[str]]) -> list[str]:
        """Return the blobs of other slow work, such as a rulebook. Call `make` only for a new `repr(recipe)`."""
        key = sha256(repr(recipe).encode())
        if not self.has_made(recipe):
            self._made[key] = make()
        return self._made[key]

    def has_made(self, recipe: object) -> bool:
        """Tell whether `once` has the blobs for this recipe, from this build or the last."""
        key = sha256(repr(recipe).encode())
        if key not in self._made and key in self._made_before and all(map(self.store.has, self._made_before[key])):
            self._made[key] = self._made_before[key]
        return key in self._made

    def save(self) -> set[str]:
        """Keep what was drawn for the next build. Return the blobs that it needs."""
        kept = {key: drawn for key, drawn in self._drawn.items() if drawn.cacheable}
        self.store.remember(self._index, kept)
        self.store.remember("faces-made", self._made)
        artifacts = (artifact for drawn in kept.values() for artifact in drawn.artifacts.values())
        return {blob for artifact in artifacts for blob in artifact.blobs}.union(*self._made.values())

    def _collect(self, meanwhile: Callable[[], None] | None = None, first: Collection[Face] = ()) -> None:
        """Wait for the tasks in hand, or draw them here if there are no workers."""
        while_waiting = meanwhile if self._workers.are_running and self._in_hand else None
        if while_waiting:
            while_waiting()
        tasks_left, done = Counter(task.face for task in self._in_hand), 0
        for task, drawn in zip(self._in_hand, self._results, strict=True):
            self._keep(task.face.key, drawn)
            tasks_left[task.face] -= 1
            if self._progress and not tasks_left[task.face]:
                done += 1
                self._progress(done, len(tasks_left))
            if while_waiting and task.face in first:
                while_waiting()
        self._stop(are_idle=True)

    def _hand_out(self, tasks: Sequence[RenderTask], later: int = 0, first: Collection[Face] = ()) -> None:
        """Give the workers whatever these tasks need that is neither drawn nor being drawn."""
        needed = {task.face: self._still_needed(task) for task in tasks}
        for other in self._in_hand:
            if task := needed.get(other.face):
                needed[other.face] = task.without(other)
        left = _in_drawing_order(filter(None, needed.values()), first)
        if self._workers.are_too_few(left, later):
            self._results = iter(list(self._results))
        self._in_hand += left
        self._results = chain(self._results, self._workers.draw(left, later))

    def _keep(self, key: str, drawn: RenderResult) -> None:
        self._project.depend(drawn.inputs)
        self._drawn[key] = drawn.added_to(self._drawn[key]) if key in self._drawn else drawn
        self._redrawn.add(key)

    def _stop(self, are_idle: bool = False) -> None:
        self._workers.stop(are_idle)
        self._in_hand, self._results = [], iter(())

    def _still_needed(self, task: RenderTask) -> RenderTask | None:
        key = task.face.key
        if (cached := self._cached.pop(key, None)) and self._project.unchanged(cached.inputs):
            self._drawn[key] = cached
            self._unchecked[key] = set(cached.artifacts)
        drawn = self._drawn.get(key)
        if drawn is None:
            return task
        done = [rendition for rendition in task.renditions if repr(rendition) in drawn.artifacts]
        return task.without(RenderTask(task.face, done, drawn.bleed_checked))

    def _forget_lost(self, tasks: Sequence[RenderTask]) -> list[RenderTask]:
        """Drop each cached artifact that these tasks want, if a blob of it is missing or damaged. List those tasks."""
        wanted = []
        for task in tasks:
            if unchecked := self._unchecked.get(task.face.key):
                names = unchecked.intersection(map(repr, task.renditions))
                unchecked -= names
                wanted += [(task, name, self._drawn[task.face.key].artifacts[name].blobs) for name in names]
        self.store.look_for(blob for _, _, blobs in wanted for blob in blobs)
        lost = {}
        for task, name, blobs in wanted:
            if not all(map(self.store.has, blobs)):
                del self._drawn[task.face.key].artifacts[name]
                lost[task.face] = task
        return list(lost.values())


def _in_drawing_order(tasks: Iterable[RenderTask], first: Collection[Face] = ()) -> list[RenderTask]:
    """Put the largest first, since a board drawn last would keep all waiting, and bring the same art together."""
    tasks = list(tasks)
    uses = Counter(picture for task in tasks for picture in task.face.pictures)

    def rank(task: RenderTask) -> tuple[int, bool, list[str]]:
        return -task.effort, task.face not in first, sorted(task.face.pictures, key=uses.__getitem__)

    return sorted(tasks, key=rank)
