"""Find where each cell of a CSV or TSV file is typed, which the csv module doesn't tell."""

import re
from functools import cached_property

from cardgen.diagnostics import SourceSpan


class CellSpans:
    """The spans of a file's cells. A row is scanned when one of its cells is first asked for."""

    def __init__(self, text: str, separator: str, has_quotes: bool, has_bare_dittos: bool) -> None:
        self.first_lines: dict[int, int] = {}
        """By row number: the line that the row starts on, counted from 0."""
        self._text, self.separator = text, separator
        self._rows: dict[int, list[SourceSpan]] = {}
        ends = f"{re.escape(separator)}\n"
        forms = []
        if has_bare_dittos:
            forms.append(f'" *(?![^{ends}])')
        if has_quotes:
            forms.append('"(?:[^"]|"")*+"')
        forms.append(f"[^{ends}]*")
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
