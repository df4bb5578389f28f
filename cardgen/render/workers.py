"""Draw faces, in worker processes when that is quicker."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from cardgen.cache import Store
from cardgen.project import Project
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.text.vocabulary import Vocabulary
from cardgen.workers import Pool, batches, can_fork

Reply = tuple[list[RenderResult], list[bytes]]
"""What a worker sends back for a batch: its results, and the blobs that it did not write to files."""
FACES_PER_WORKER = 8
"""Fewer are drawn sooner than another process would start."""
LARGEST_BATCH = 40
RENDERER, RASTERISER = "cardgen.render.renderer", "cardgen.raster.rasteriser"


class Setup(NamedTuple):
    """The arguments of a `FaceRenderer`."""

    project: Project
    vocabulary: Vocabulary
    lang: str
    store: Store


class Workers:
    def __init__(self, setup: Setup, jobs: int) -> None:
        self._setup, self._jobs = setup, jobs
        self._pool: Pool[list[RenderTask], Reply] | None = None
        self._running = 0

    def start_early(self, expected_faces: int, needs_pixels: bool) -> None:
        """Start the workers for about this many faces, so that they do their imports while this process is busy."""
        if self._jobs < 2 or not expected_faces:
            return
        count = self._count_for(expected_faces)
        if count == 1 and RENDERER in sys.modules:
            return  # this process is as ready as a worker would be
        if needs_pixels:
            self._start(count, imports=[RASTERISER])
        else:  # they have nothing else to do meanwhile, so this process need not import for them
            self._start(count, share_imports=False)

    def would_share(self, effort: int) -> bool:
        """Tell whether other processes would draw this many cards' worth of faces."""
        return self.are_running or self._count_for(effort) > 1

    def are_too_few(self, tasks: Sequence[RenderTask], later: int = 0) -> bool:
        """Tell whether `draw` would start new workers. Any results of the old ones must be taken first."""
        return self._wanted(tasks, later) > max(1, self._running)

    def draw(self, tasks: Sequence[RenderTask], later: int = 0) -> Iterator[RenderResult]:
        """Give each task's result in order. If there are workers, they start now, and run until `stop`.

        `later` is how many more faces are expected.
        """
        if self.are_too_few(tasks, later):
            self.stop()
            self._start(self._wanted(tasks, later))
        if self._pool:
            uses = Counter(picture for task in tasks for picture in task.face.pictures)
            same_art = partial(_have_same_art, uses)
            shares = batches(tasks, self._running, LARGEST_BATCH, lambda task: task.effort, later, same_art)
            return self._results(self._pool.map(shares))
        return _renderer(self._setup)(tasks) if tasks else iter(())

    @property
    def are_running(self) -> bool:
        return self._pool is not None

    def stop(self, are_idle: bool = False) -> None:
        if self._pool and are_idle:
            self._pool.dismiss()
        elif self._pool:
            self._pool.close()
        self._pool, self._running = None, 0

    def _results(self, replies: Iterator[Reply]) -> Iterator[RenderResult]:
        for results, small_blobs in replies:
            for data in small_blobs:
                self._setup.store.put(data)
            yield from results

    def _wanted(self, tasks: Sequence[RenderTask], later: int) -> int:
        return min(len(tasks) + later, self._count_for(sum(task.effort for task in tasks) + later))

    def _count_for(self, faces: int) -> int:
        return max(1, min(self._jobs, faces // FACES_PER_WORKER))

    def _start(self, count: int, imports: Sequence[str] = (), share_imports: bool = True) -> None:
        if share_imports and count > 1 and can_fork():
            import_module(RENDERER)  # once, for all of them
        self._pool, self._running = Pool(partial(_worker, self._setup, imports), count), count


def _have_same_art(uses: Counter[str], one: RenderTask, other: RenderTask) -> bool:
    """Tell whether two faces share the picture that fewest others have, which a second worker would read again."""
    return min(one.face.pictures, key=uses.__getitem__, default=None) in other.face.pictures


def _renderer(setup: Setup) -> Callable[[Sequence[RenderTask]], Iterator[RenderResult]]:
    from cardgen.render.renderer import FaceRenderer  # late, as a cached deck needs none

    return FaceRenderer(*setup).draw_all


def _worker(setup: Setup, imports: Sequence[str]) -> Callable[[list[RenderTask]], Reply]:
    draw = _renderer(setup)
    for name in imports:
        import_module(name)
    return lambda batch: (list(draw(batch)), setup.store.hand_over())
