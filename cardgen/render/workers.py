"""Orders in, drawn faces out, shared among worker processes when there is enough to share."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from cardgen.cache import Store
from cardgen.diagnostics import CardgenError, error
from cardgen.project import Project
from cardgen.render.tasks import RenderResult, RenderTask

if TYPE_CHECKING:
    from cardgen.render.renderer import FaceRenderer

Setup = tuple[Project, Mapping[str, Path], str, Store]
FACES_PER_WORKER = 8
"""Fewer are drawn sooner than another process would start."""
LARGEST_BATCH = 40
_renderer: "FaceRenderer"


def draw_all(orders: Sequence[RenderTask], setup: Setup, jobs: int) -> Iterator[tuple[RenderTask, RenderResult]]:
    if not orders:
        return
    from cardgen.render.renderer import FaceRenderer

    jobs = min(jobs, len(orders) // FACES_PER_WORKER, 61)  # Windows can wait on no more
    if jobs < 2:
        yield from zip(orders, map(FaceRenderer(*setup).draw, orders), strict=True)
        return

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    may_fork = sys.platform == "linux" and threading.active_count() == 1
    method = "fork" if may_fork and multiprocessing.get_start_method(allow_none=True) != "spawn" else "spawn"
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(method), _start, (setup,))
    try:
        with _main_hidden():
            batches = [(batch, pool.submit(_draw, batch)) for batch in _batches(orders, jobs)]
        for batch, future in batches:
            yield from zip(batch, future.result(), strict=True)
    except BrokenProcessPool:
        hint = "Build again. If the computer ran out of memory, use --jobs 1."
        raise CardgenError(
            error("worker-died", "A drawing process was stopped before it finished.", hint=hint)
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(orders: Sequence[RenderTask], jobs: int) -> Iterator[Sequence[RenderTask]]:
    """Ever smaller, so that the workers finish together."""
    start = 0
    while start < len(orders):
        size = min(LARGEST_BATCH, (len(orders) - start) // (3 * jobs) + 1)
        yield orders[start : start + size]
        start += size


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A spawned worker runs the main module again. A designer's script has no `__main__` guard to stop that."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _start(setup: Setup) -> None:
    from multiprocessing import parent_process

    from cardgen.render.renderer import FaceRenderer

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _renderer
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    _renderer = FaceRenderer(*setup)


def _draw(batch: Sequence[RenderTask]) -> list[RenderResult]:
    return [_renderer.draw(order) for order in batch]
