"""Draw faces, in worker processes when that is quicker."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from cardgen.cache import Store
from cardgen.project import Project
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.workers import Pool, can_fork

Setup = tuple[Project, Mapping[str, Path], str, Store]
"""The arguments of a `FaceRenderer`."""
FACES_PER_WORKER = 8
"""Fewer are drawn sooner than another process would start."""
LARGEST_BATCH = 40
RENDERER, RASTERISER = "cardgen.render.renderer", "cardgen.raster.rasteriser"


class Workers:
    def __init__(self, setup: Setup, jobs: int) -> None:
        self._setup, self._jobs = setup, jobs
        self._pool: Pool[RenderTask, RenderResult] | None = None
        self._running = 0

    def start_early(self, expected_faces: int) -> None:
        """Start the workers for about this many faces, if they have imports to do while this process is busy."""
        if self._jobs < 2 or not expected_faces:
            return
        count = self._count_for(expected_faces)
        if count == 1 and RENDERER in sys.modules:
            return  # this process is as ready as a worker would be
        if count > 1 and can_fork():
            return  # they will be forked later, and share this process's imports
        self._start(count, imports=[RASTERISER])

    def draw(self, tasks: Sequence[RenderTask], meanwhile: Callable[[], None]) -> Iterator[RenderResult]:
        """Yield each task's result in order. If other processes do the drawing, call `meanwhile` in this one."""
        if not tasks:
            return
        count = min(len(tasks), self._count_for(sum(task.effort for task in tasks)))
        if count > max(1, self._running):
            self.stop()
            if can_fork():
                import_module(RENDERER)  # once, for all of them
            self._start(count)
        if not self._pool:
            yield from map(_renderer(self._setup), tasks)
            return
        try:
            results = self._pool.map(tasks, LARGEST_BATCH, lambda task: task.effort)
            meanwhile()
            yield from results
        finally:
            self.stop()

    def stop(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool, self._running = None, 0

    def _count_for(self, faces: int) -> int:
        return max(1, min(self._jobs, faces // FACES_PER_WORKER))

    def _start(self, count: int, imports: Sequence[str] = ()) -> None:
        self._pool, self._running = Pool(partial(_renderer, self._setup, imports), count), count


def _renderer(setup: Setup, imports: Sequence[str] = ()) -> Callable[[RenderTask], RenderResult]:
    from cardgen.render.renderer import FaceRenderer  # late, as a cached deck needs none

    for name in imports:
        import_module(name)
    return FaceRenderer(*setup).draw
