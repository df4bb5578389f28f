"""Limit the time and memory that a template may use, so that a mistake or a hostile deck is refused quickly."""

import math
import re
import time
from collections.abc import Iterable, Iterator, Sized
from typing import Any

MAX_STEPS = 200_000
MAX_OUTPUT = 20_000_000
MAX_DECK_OUTPUT = 400_000_000
"""Characters, in all the filled-in templates of one deck."""
MAX_SECONDS = 10
PADDERS = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice", "round", "tojson", "wordwrap"}
"""Filters and methods whose result can be as large as a number given to them."""
SPLICERS = {"replace", "join", "translate", "*"}
"""Those whose result can be as large as two of their arguments multiplied."""
FORMATTERS = {"format", "format_map", "%"}


class LimitExceeded(Exception):
    pass


class Budget:
    """The steps, time and output that one card has used."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._steps, self._printed, self._started = 0, 0, time.monotonic()
        self._deadline: float | None = None

    def step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS or (self._steps % 16 == 0 and self._is_out_of_time()):
            raise LimitExceeded

    def _is_out_of_time(self) -> bool:
        """Count this thread's own time, which a busy computer can't use up. That clock is slow, so start it late."""
        if time.monotonic() - self._started < MAX_SECONDS / 100:
            return False
        self._deadline = self._deadline or time.thread_time() + MAX_SECONDS
        return time.thread_time() > self._deadline

    def printed(self, text: Any) -> Any:
        self._printed += len(text) if isinstance(text, str) else 0
        if self._printed > 4 * MAX_OUTPUT:  # a macro's output is printed again by each macro around it
            raise LimitExceeded
        return text

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def bounded(self, value: Any) -> Any:
        if self._size(value) > MAX_OUTPUT:
            raise LimitExceeded
        return value

    def afford(self, name: str, arguments: Iterable[Any]) -> None:
        """Refuse an operation before it builds something huge."""
        if name in FORMATTERS:
            texts = [str(self.bounded(argument)) for argument in arguments]
            if re.search(r"%[-+ #0]*\.?(\*|\d{5})|:[^{}]{0,9}(\d{5}|\{)", texts[0]):
                raise LimitExceeded
        elif name in PADDERS or name in SPLICERS or name == "**":
            arguments = list(arguments)
            numbers = [abs(argument) for argument in arguments if isinstance(argument, int)]
            lengths = [len(argument) for argument in arguments if isinstance(argument, Sized)]
            if name == "**":
                huge = max(numbers[1:], default=0) > 100
            else:
                huge = math.prod(sorted(lengths + numbers)[-2:]) > MAX_OUTPUT
            if huge or (name in PADDERS and max(numbers, default=0) > 10_000):
                raise LimitExceeded

    def _size(self, value: Any) -> int:
        """Estimate how many characters a value would print."""
        if type(value) is int:
            return value.bit_length() * 10_000 if value.bit_length() > 64 else 0
        if isinstance(value, str):
            return len(value)
        if type(value) in (list, tuple, dict):
            self.step()
            items = value.values() if type(value) is dict else value
            return len(value) + sum(map(self._size, items))
        return 0
