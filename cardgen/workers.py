"""Share work among worker processes."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from itertools import chain
from types import ModuleType
from typing import Any, Generic, TypeVar

from cardgen.diagnostics import CardgenError, error
from cardgen.interpreter import tune_own_process, with_room_for_calls

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61
"""Windows cannot wait for more processes than this."""

_work: Callable[[Any], Any]
"""In a worker process, the function that does each task."""
_closing: list[threading.Thread] = []
"""Those that wait for dismissed pools."""


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def can_fork() -> bool:
    """Tell whether workers start as copies of this process. If not, each must start Python and do its own imports."""
    import multiprocessing

    _wait_for_dismissed_pools()
    is_safe = sys.platform == "linux" and threading.active_count() == 1
    return is_safe and multiprocessing.get_start_method(allow_none=True) != "spawn"


def _wait_for_dismissed_pools() -> None:
    while _closing:
        _closing.pop().join()


@cache
def _wait_before_quitting() -> None:
    """Wait for dismissed pools before Python wakes each pool to quit: it prints a traceback if one closes just then.

    `atexit` would be too late. These hooks run last first, so call this after `concurrent.futures` has added its own.
    """
    threading._register_atexit(_wait_for_dismissed_pools)  # type: ignore[attr-defined]


def map_in_workers(
    make_worker: Callable[[], Callable[[Task], Result]], tasks: Sequence[Task], jobs: int, largest_batch: int = 1
) -> Iterator[Result]:
    """Yield each task's result in order, using a `Pool` of up to `jobs` processes. One job runs in this process."""
    jobs = min(jobs, len(tasks))
    if jobs < 2:
        yield from map(make_worker(), tasks)
    else:
        with closing(Pool(partial(_batch_worker, make_worker), jobs)) as pool:
            yield from chain.from_iterable(pool.map(batches(tasks, jobs, largest_batch)))


class Pool(Generic[Task, Result]):
    """Processes that start at once, and each call `make_worker` to get the function that does a task.

    It must be possible to pickle `make_worker`, the tasks and the results.
    """

    def __init__(self, make_worker: Callable[[], Callable[[Task], Result]], size: int) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        size = min(size, MOST_WORKERS)
        context = multiprocessing.get_context("fork" if can_fork() else "spawn")
        self._executor = ProcessPoolExecutor(size, context, _start_worker, (make_worker,))
        with _reporting_death(), _main_module_hidden():
            for _ in range(size):
                self._executor.submit(bool)  # the executor starts a process only when it has a task

    def map(self, tasks: Iterable[Task]) -> Iterator[Result]:
        """Hand out the tasks now, and give their results in order."""
        with _reporting_death(), _main_module_hidden():
            futures = deque(self._executor.submit(_run, task) for task in tasks)

        def results() -> Iterator[Result]:
            with _reporting_death():
                while futures:
                    yield futures.popleft().result()

        return results()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def dismiss(self) -> None:
        """Close a pool that has finished its work, without waiting for its processes to end."""
        _wait_before_quitting()
        _closing.append(thread := threading.Thread(target=self.close))
        thread.start()


@contextmanager
def _reporting_death() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    try:
        yield
    except BrokenExecutor:
        message = "A worker process was stopped before it finished."
        hint = "Try again. If the computer ran out of memory, use --jobs 1."
        raise CardgenError(error("worker-died", message, hint=hint)) from None


def batches(
    tasks: Sequence[Task],
    jobs: int,
    largest: int,
    effort: Callable[[Task], int] = lambda _: 1,
    later: int = 0,
    belong_together: Callable[[Task, Task], bool] = lambda *_: False,
) -> Iterator[list[Task]]:
    """Split the tasks into ever smaller batches, so that the workers finish together.

    A batch is measured by the `effort` of its tasks, and may grow by half to keep neighbours that `belong_together`.
    `later` is the effort of any tasks that will follow these.
    """
    left = sum(map(effort, tasks)) + later
    batch: list[Task] = []
    size = 0
    for task in tasks:
        wanted = min(largest, left // (3 * jobs) + 1)
        if size >= wanted and (size >= 1.5 * wanted or not belong_together(batch[-1], task)):
            yield batch
            left -= size
            batch, size = [], 0
        batch.append(task)
        size += effort(task)
    if batch:
        yield batch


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
    tune_own_process()
    gc.freeze()  # what a fork inherits stays shared with its parent only while the collector leaves it alone
    _work = make_worker()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


@with_room_for_calls
def _run(task: Any) -> Any:
    return _work(task)


def _batch_worker(make_worker: Callable[[], Callable[[Task], Result]]) -> Callable[[list[Task]], list[Result]]:
    work = make_worker()
    return lambda batch: [work(task) for task in batch]
