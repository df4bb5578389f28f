"""Tune Python itself for a build."""

import atexit
import gc
import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")
LARGE_FRAME_SLOTS = 33_000
"""Just over 256 KB. Python doubles a block's size until the frame fits, so this leaves nearly as much again."""


def tune_own_process() -> None:
    """Change settings that would not be ours to change in a user's program."""
    sys.setswitchinterval(0.0005)  # workers get their tasks through two threads, which each wait this long
    gc.set_threshold(400_000)  # a build makes many objects and few cycles
    atexit.register(gc.freeze)  # there is no need to look through them all again to quit


def with_room_for_calls(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Run a function in one large block of Python's call stack.

    CPython keeps that stack in blocks of 16 KB, and gives each back to the system as soon as it is empty. Reading SVG
    recurses across the end of a block thousands of times in a build, and pays for fresh memory each time.
    """

    @wraps(function)
    def call(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        return function(*arguments, **options)

    call.__code__ = call.__code__.replace(co_stacksize=LARGE_FRAME_SLOTS)  # type: ignore[attr-defined]
    return call
