"""Share work on many files among threads. Python can read, hash and copy on several cores at once."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
MOST_THREADS, FILES_A_THREAD = 4, 16


def for_each_in_threads(work: Callable[[T], object], files: Sequence[T]) -> None:
    count = min(MOST_THREADS, os.cpu_count() or 1, len(files) // FILES_A_THREAD)

    def do(share: Sequence[T]) -> None:
        for file in share:
            work(file)

    if count < 2:
        return do(files)
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(count) as threads:
        list(threads.map(do, (files[first::count] for first in range(count))))
