"""Hold any kind of spreadsheet as rows of cells, as the designer sees them."""

import copy
import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from cardgen.deck.limits import MAX_CARDS, MAX_VALUES, too_large
from cardgen.deck.sheets.spans import CellSpans
from cardgen.deck.values import Float, Int, Scalar, scalar
from cardgen.diagnostics import CellAddress, Origin, Place

MAX_ROWS = MAX_CARDS + 1000
"""With room for titles and notes."""
LINE_OF_WORDS = re.compile(r"\S(?:.*\S)?")
JOINED = re.compile(r"[A-Za-z0-9\\]")


class BrokenCell(NamedTuple):
    """A cell with nothing that can be printed."""

    reason: str
    hint: str
    shown: str
    """What `replace` calls it."""

    def __str__(self) -> str:
        return self.shown


UNSAVED = BrokenCell(
    "has a formula with no saved value", "Open the file in a spreadsheet program, and save it again.", "="
)
Cell = Scalar | BrokenCell


class Picture(str):
    """A picture inside a workbook, as a name that `Project.find` knows: `cards.xlsx/xl/media/image1.png`."""

    __slots__ = ()


NOT_WORDS = int | float | Picture


class SheetRow(NamedTuple):
    number: int
    cells: dict[int, Cell]
    """By column, counted from 0. Blank cells are left out."""

    @property
    def words(self) -> list[str]:
        return [str(cell) for _, cell in sorted(self.cells.items()) if not isinstance(cell, NOT_WORDS)]

    @property
    def numbers(self) -> dict[int, float]:
        return {column: cell for column, cell in self.cells.items() if isinstance(cell, int | float)}


class CellRun(NamedTuple):
    """Part of a cell's text."""

    text: str
    bold: bool = False
    italic: bool = False


class Worksheet:
    """The rows that have something in them."""

    def __init__(self, file: str, name: str = "") -> None:
        self.file, self.name = file, name
        self.rows: list[SheetRow] = []
        self.merges: list[tuple[range, range]] = []
        """Each merged block's row numbers and columns."""
        self.hidden = False
        self.widths: dict[int, int] = {}
        """In CSV, where a stray separator pushes cells to the right: how many cells each row has, blank ones too."""
        self.spaced: dict[int, list[int]] = {}
        """In CSV, by row: the columns that start with a space, where that is not the habit of the file or the row."""
        self.spans: CellSpans | None = None
        """None in a workbook."""
        self.copied_from: dict[tuple[int, int], tuple[int, int]] = {}
        """For each ditto mark and merged cell, by row number and column: the cell that holds its value."""
        self.hidden_columns: list[range] = []
        self.hidden_rows: set[int] = set()
        self.bold: set[tuple[int, int]] = set()
        self.struck: set[tuple[int, int]] = set()
        self.formulas: dict[tuple[int, int], str] = {}
        """By row number and column, like `bold` and `struck`. These five only inform the guesses of a new project."""
        self.moved_from: dict[tuple[int, int], tuple[int, int]] = {}
        """Where the cards are not rows: for each cell as it is read, where it is typed."""
        self._cells = 0

    def part(self, rows: list[SheetRow]) -> "Worksheet":
        """Copy the sheet with only these rows, so that they can be changed."""
        part = copy.copy(self)
        part.rows, part.copied_from = [SheetRow(row.number, dict(row.cells)) for row in rows], {}
        return part

    def rearranged(self, moved_from: dict[tuple[int, int], tuple[int, int]]) -> "Worksheet":
        """Copy the sheet with each cell at a new row number and column, so that each card is a row."""
        cells = {(row.number, column): cell for row in self.rows for column, cell in row.cells.items()}
        moved = Worksheet(self.file, self.name)
        moved.spans, moved.moved_from = self.spans, moved_from
        for number, positions in groupby(sorted(moved_from), key=lambda position: position[0]):
            typed_at = {column: moved_from[number, column] for _, column in positions}
            moved.add(number, {column: cells.get(typed, "") for column, typed in typed_at.items()})
            for column, typed in typed_at.items():
                moved.mark(number, column, typed in self.bold, typed in self.struck, None)
        return moved

    def add_picture(self, number: int, column: int, picture: Picture) -> None:
        """Put a floating picture in the cell under it, if that is blank and its row has something else in it."""
        index = bisect_left(self.rows, number, key=lambda row: row.number)
        if index < len(self.rows) and self.rows[index].number == number:
            self.rows[index].cells.setdefault(column, picture)

    def row_place(self, number: int) -> Place:
        number, _ = self.moved_from.get((number, 0), (number, 0))
        place = Place(self.file, number)
        return place if self.spans else place.detailed(cell=CellAddress(self.name, number))

    def cell_place(self, column: int, row: Place, number: int | None = None) -> Place:
        """Give the place of the value that a row has in this column. `number` is the row's, if it was moved."""
        position = (number or row.line or 0, column)
        holder = self.copied_from.get(position, position)
        if self.moved_from and holder not in self.moved_from:
            return row  # The cell is blank, and may be typed nowhere.
        origin: Origin = "own" if holder == position else "other-cell"
        number, column = self.moved_from.get(holder, holder)
        if self.moved_from:
            row = Place(self.file, number)
        if self.spans:
            return row.detailed(span=self.spans.find(number, column), origin=origin)
        return row.detailed(cell=CellAddress(self.name, number, column_name(column)), origin=origin)

    def is_wanted(self, name: str | None) -> bool:
        """Tell whether it has this name; with no name, whether it can be seen."""
        return not self.hidden if name is None else name.strip().casefold() == self.name.strip().casefold()

    def add(self, number: int, cells: dict[int, Cell]) -> None:
        if filled := {column: cell for column, cell in cells.items() if cell != ""}:
            self.rows.append(SheetRow(number, filled))
            self.count_cells(len(filled), number)

    def mark(self, number: int, column: int, bold: bool, struck: bool, formula: str | None) -> None:
        """Record how a cell is styled and worked out."""
        if bold:
            self.bold.add((number, column))
        if struck:
            self.struck.add((number, column))
        if formula is not None:
            self.formulas[number, column] = formula

    def merge(self, rows: range, columns: range) -> None:
        self.merges.append((rows, columns))
        self.count_cells(len(rows) * len(columns), rows.start)

    def count_cells(self, cells: int, number: int) -> None:
        self._cells += cells
        if len(self.rows) > MAX_ROWS or self._cells > MAX_VALUES:
            message = f"This sheet holds more than {MAX_CARDS:,} cards or {MAX_VALUES:,} cells."
            raise too_large(message, Place(self.file, number))


def cells_in(rows: Iterable[SheetRow], column: int) -> list[Cell]:
    """List a column's cells, without the blank ones."""
    return [row.cells[column] for row in rows if column in row.cells]


def error_cell(shown: str) -> BrokenCell:
    return BrokenCell(f"shows the error {shown}", "Fix its formula, or type the value.", shown)


def text_cell(text: str) -> Scalar:
    return scalar(text.replace("\r\n", "\n").replace("\r", "\n").strip())


def number_cell(number: float, shown: str) -> Scalar:
    """Make a value that prints as shown, such as `50%` or `$1,200`, and counts as the number behind it."""
    value = text_cell(shown)
    if isinstance(value, str) and value != "":
        return Int(int(number), str(value)) if number.is_integer() else Float(number, str(value))
    return value


def marked_up(runs: Iterable[CellRun]) -> str:
    """Put `**bold**` and `*italic*` on the words that stand out. Ignore a style that the whole cell has."""
    runs = list(runs)
    text, visible = "".join(run.text for run in runs), [run for run in runs if run.text.strip()]
    if len(visible) < 2 or "*" in text:
        return text
    all_bold, all_italic = all(run.bold for run in visible), all(run.italic for run in visible)
    pieces, start, done = [], 0, 0

    def star_count(run: CellRun) -> int:
        for_bold = 2 if run.bold and not all_bold else 0
        for_italic = 1 if run.italic and not all_italic else 0
        return for_bold + for_italic

    for stars, alike in groupby(runs, star_count):
        end = start + sum(len(run.text) for run in alike)
        for words in LINE_OF_WORDS.finditer(text, start, end) if stars else ():
            left, right = words.span()
            # Stars inside a word, or against other stars, could be printed as stars.
            if not (JOINED.match(text[left - 1 : left]) or JOINED.match(text, right) or 0 < done == left):
                pieces += [text[done:left], "*" * stars, words[0], "*" * stars]
                done = right
        start = end
    return "".join(pieces) + text[done:]


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
