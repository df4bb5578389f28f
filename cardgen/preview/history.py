"""Remember the changes made from the page, to undo and redo them."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

from cardgen.preview.refusal import Refused
from cardgen.preview.writer import Writer

KEPT_STEPS = 200
KEPT_BYTES = 200_000_000


class Step(NamedTuple):
    path: Path
    before: bytes
    after: bytes


class History:
    """A step is undone only while its file is as the step left it, so an undo never loses another program's work."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._done: deque[Step] = deque(maxlen=KEPT_STEPS)
        self._undone: list[Step] = []

    @property
    def available(self) -> dict[str, bool]:
        return {"undo": bool(self._done), "redo": bool(self._undone)}

    def write(self, path: Path, before: bytes, after: bytes) -> None:
        """Change a file that was read as `before`, as one step."""
        if after == before:
            return
        self._writer.write(path, after, expected=before)
        self._done.append(Step(path, before, after))
        self._undone.clear()
        while len(self._done) > 1 and sum(len(step.before) + len(step.after) for step in self._done) > KEPT_BYTES:
            self._done.popleft()

    def undo(self) -> None:
        if not self._done:
            raise Refused("There is nothing to undo.")
        path, before, after = self._done[-1]
        self._writer.write(path, before, expected=after)
        self._undone.append(self._done.pop())

    def redo(self) -> None:
        if not self._undone:
            raise Refused("There is nothing to redo.")
        path, before, after = self._undone[-1]
        self._writer.write(path, after, expected=before)
        self._done.append(self._undone.pop())
