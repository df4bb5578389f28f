"""Draw faces, in worker processes when there are enough to share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from cardgen.cache import Store
from cardgen.project import Project
from cardgen.render.tasks import RenderResult, RenderTask
from cardgen.workers import map_in_workers

Setup = tuple[Project, Mapping[str, Path], str, Store]
"""The arguments of a `FaceRenderer`."""
FACES_PER_WORKER = 8
"""Fewer are drawn sooner than another process would start."""
LARGEST_BATCH = 40


def draw_all(
    tasks: Sequence[RenderTask], setup: Setup, jobs: int, meanwhile: Callable[[], None] | None = None
) -> Iterator[tuple[RenderTask, RenderResult]]:
    if not tasks:
        return
    # Imported late, as a cached deck needs no renderer, but before the workers fork, so that they share the import.
    from cardgen.render.renderer import FaceRenderer

    jobs = min(jobs, len(tasks) // FACES_PER_WORKER)
    make_worker = partial(FaceRenderer, *setup)
    results = map_in_workers(make_worker, tasks, jobs, LARGEST_BATCH, lambda task: task.effort, meanwhile)
    yield from zip(tasks, results, strict=True)
