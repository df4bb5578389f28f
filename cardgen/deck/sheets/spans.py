"""Find where each cell of a CSV or TSV file is typed, which the csv module doesn't tell."""

import re
from collections.abc import Sequence
from functools import cached_property

from cardgen.diagnostics import SourceSpan


class CellSpans:
    """The spans of a file's cells. A row is scanned when one of its cells is first asked for."""

    def __init__(self, text: str, separator: str, cell_forms: Sequence[str]) -> None:
        """`cell_forms` has the patterns of the cells that do not simply end at the next separator."""
        self.first_lines: dict[int, int] = {}
        """By row number: the line that the row starts on, counted from 0."""
        self._text, self.separator = text, separator
        self._rows: dict[int, list[SourceSpan]] = {}
        forms = [*cell_forms, f"[^{re.escape(separator)}\n]*"]
        self._cell = re.compile(f" *({'|'.join(forms)})")

    def find(self, number: int, column: int) -> SourceSpan | None:
        """Give a cell's span, or None if its row stops short of that column."""
        spans = self.of_row(number)
        return spans[column] if column < len(spans) else None

    def of_row(self, number: int) -> list[SourceSpan]:
        if number not in self._rows:
            self._rows[number] = self._scan(self._line_starts[self.first_lines[number]])
        return self._rows[number]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(line_end.end() for line_end in re.finditer("\n", self._text))]

    def _scan(self, position: int) -> list[SourceSpan]:
        spans = []
        while cell := self._cell.match(self._text, position):
            spans.append(SourceSpan(cell.start(1), cell.start(1) + len(cell[1].rstrip())))
            if not self._text.startswith(self.separator, cell.end()):
                break
            position = cell.end() + 1
        return spans
