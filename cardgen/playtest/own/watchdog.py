"""Stop a designer's code that runs on for ever without calling us."""

import ctypes
import threading
import time
from typing import Self

CPU_SECONDS = 5.0
"""For one game. Time on the processor does not grow when the computer is busy with other work."""
WALL_SECONDS = 120
TICK = 0.1


class NeverEnds(BaseException):
    """Not an Exception, so that `except Exception` in the rules does not swallow it."""


class Watchdog:
    """Raises NeverEnds inside any `with` block that takes too long. Close it after the last one.

    Windows has no alarm signal, and tracing would slow every line, so a second thread watches the clock.
    """

    def __init__(self) -> None:
        self.watched = ctypes.c_ulong(threading.get_ident())
        self.blocks = 0
        """How many times a block has begun or ended, so it is odd inside one."""
        self.closed = threading.Event()
        self.thread = threading.Thread(target=self.watch, daemon=True)
        self.thread.start()

    def __enter__(self) -> Self:
        self.blocks += 1
        return self

    def __exit__(self, *problem: object) -> None:
        self.blocks += 1

    def close(self) -> None:
        self.closed.set()
        self.thread.join()

    def watch(self) -> None:
        block, started, ticks = 0, 0.0, 0  # ticks, not the clock, so that a laptop may sleep
        while not self.closed.wait(TICK):
            ticks += 1
            if block != self.blocks:
                block, started, ticks = self.blocks, time.process_time(), 0
            elif block % 2 and (time.process_time() - started > CPU_SECONDS or ticks * TICK > WALL_SECONDS):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(self.watched, ctypes.py_object(NeverEnds))
