"""Share work among worker processes."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TypeVar

from cardgen.diagnostics import CardgenError, error

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61
"""Windows cannot wait for more processes than this."""

_work: Callable[[Any], Any]
"""In a worker process, the function that does each task."""


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_workers(
    make_worker: Callable[[], Callable[[Task], Result]],
    tasks: Sequence[Task],
    jobs: int,
    largest_batch: int = 1,
    effort: Callable[[Task], int] = lambda _: 1,
    meanwhile: Callable[[], None] | None = None,
) -> Iterator[Result]:
    """Yield each task's result in order, using up to `jobs` processes. One job runs in this process.

    Each process calls `make_worker` once, to get the function that does a task. It must be possible to pickle
    `make_worker`, the tasks and the results. A batch is measured by the `effort` of its tasks. `meanwhile` is called
    in this process once any others have their tasks.
    """
    jobs = min(jobs, len(tasks), MOST_WORKERS)
    if jobs < 2:
        yield from map(make_worker(), tasks)
        return

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    may_fork = sys.platform == "linux" and threading.active_count() == 1
    method = "fork" if may_fork and multiprocessing.get_start_method(allow_none=True) != "spawn" else "spawn"
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(method), _start_worker, (make_worker,))
    try:
        with _main_module_hidden():
            futures = [pool.submit(_run_batch, batch) for batch in _batches(tasks, jobs, largest_batch, effort)]
        if meanwhile:
            meanwhile()
        for future in futures:
            yield from future.result()
    except BrokenProcessPool:
        message = "A worker process was stopped before it finished."
        hint = "Try again. If the computer ran out of memory, use --jobs 1."
        raise CardgenError(error("worker-died", message, hint=hint)) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(tasks: Sequence[Task], jobs: int, largest: int, effort: Callable[[Task], int]) -> Iterator[list[Task]]:
    """Split the tasks into ever smaller batches, so that the workers finish together."""
    left = sum(map(effort, tasks))
    batch, size = [], 0
    for task in tasks:
        batch.append(task)
        size += effort(task)
        if size >= min(largest, left // (3 * jobs) + 1):
            yield batch
            left -= size
            batch, size = [], 0


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Stop spawned workers from running the main module again: a designer's script has no `__main__` guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _start_worker(make_worker: Callable[[], Callable[[Any], Any]]) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _work = make_worker()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run_batch(batch: Sequence[Any]) -> list[Any]:
    return [_work(task) for task in batch]
