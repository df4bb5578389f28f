"""Say where something was typed: a file and line, a span of it, or a cell."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

Origin = Literal["own", "defaults", "anchor", "translation", "other-cell"]
"""How a value reached its card. `other-cell` is through a ditto mark or a merged cell."""


class SourceSpan(NamedTuple):
    """The characters of a value as it is typed, quotes included.

    They are counted with no byte order mark, and with one character for each line end.
    """

    start: int
    end: int

    def in_bytes(self, data: bytes) -> slice:
        """Find the span in the bytes of its file, whatever line ends that has."""
        text = data.decode("utf-8")
        skipped = 1 if text.startswith("\ufeff") else 0
        start, end = self.start + skipped, self.end + skipped
        line_end = text.find("\r\n")
        while 0 <= line_end < end:
            if line_end < start:
                start += 1
            end += 1
            line_end = text.find("\r\n", line_end + 2)
        return slice(len(text[:start].encode()), len(text[:end].encode()))


class CellAddress(NamedTuple):
    """A cell of a workbook or, with no column, a whole row."""

    sheet: str
    row: int
    column: str = ""

    @property
    def name(self) -> str:
        """Such as `B7`."""
        return f"{self.column}{self.row}"

    def __str__(self) -> str:
        kind = "cell" if self.column else "row"
        return f"{kind} {self.name} of the sheet '{self.sheet}'" if self.sheet else f"{kind} {self.name}"


class _FileAndLine(NamedTuple):
    file: str | None = None
    line: int | None = None


class Place(_FileAndLine):
    """Where something was typed. In a spreadsheet, the line is the row.

    A place unpacks, compares, hashes and prints as its file and line alone, so a span that moves changes no cache key.
    For an inherited value, `span` and `cell` say where it is typed, which is not on the card.
    """

    span: SourceSpan | None = None
    """For a value in a YAML, CSV or TSV file."""
    cell: CellAddress | None = None
    """For a value in a workbook."""
    origin: Origin = "own"

    def detailed(
        self, span: SourceSpan | None = None, cell: CellAddress | None = None, origin: Origin = "own"
    ) -> "Place":
        """Return the place of one value on this line."""
        place = tuple.__new__(Place, self)  # This runs for every value, and is twice as fast as Place(*self).
        place.span, place.cell, place.origin = span, cell, origin
        return place

    def inherited(self, origin: Origin) -> "Place":
        return self.detailed(self.span, self.cell, origin)


NOWHERE = Place()


def shown(path: str | Path) -> str:
    """Write a path for a message: relative to the working folder when it is inside it."""
    return os.fspath(path).removeprefix(os.path.join(os.getcwd(), ""))
