"""Guess which quotes and commas of a CSV or TSV file are part of its text."""

from pathlib import Path

from cardgen.deck import Record
from cardgen.deck.inference import has_several_words
from cardgen.deck.sheets import read_sheets
from cardgen.deck.sheets.delimited import first_full_width
from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.headings import familiarity
from cardgen.deck.sheets.line_breaks import broken_lines
from cardgen.diagnostics import Diagnostic, warning
from cardgen.new.guesses import numbered_rows
from cardgen.new.tables import TableShape
from cardgen.project import Project

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}


def read_as_typed(project: Project, path: Path) -> tuple[list[Worksheet], dict[str, str]]:
    """Read any spreadsheet, and give the `from` keys that a deck needs to read the same cells."""
    doubts: list[Diagnostic] = []
    sheets = read_sheets(project, path, Record(), doubts)
    if doubts:  # Only the quotes of a TSV file are in doubt so soon, and they were removed.
        return sheets, {"quotes": "remove"}
    if not sheets:
        return sheets, {}
    may_be_a_list = _may_be_a_list(sheets[0])
    if may_be_a_list or sheets[0].spaced or _has_escaped_commas(sheets[0]):
        keys = {"commas": "keep"}
        rejoined = read_sheets(project, path, Record(keys), [])
        is_a_list = may_be_a_list and set(rejoined[0].widths.values()) == {1}
        if is_a_list or _mends_rows(sheets[0], rejoined[0]):
            return rejoined, keys
    if _runs_on_from_the_last_column(sheets[0]):
        keys = {"commas": "last"}
        rejoined = read_sheets(project, path, Record(keys), [])
        if rejoined[0].widths != sheets[0].widths:
            return rejoined, keys
    return sheets, {}


def overlong_rows(sheet: Worksheet, shape: TableShape, cards: list[SheetRow]) -> list[Diagnostic]:
    """Warn of the cards that have cells beyond the end of the headings' line, as those cells are left off."""
    width = sheet.widths.get(shape.row or 0)
    beyond = {column for column in shape.beside if width and column >= width}
    overlong = {row.number for row in shape.rows if not beyond.isdisjoint(row.cells)}
    numbers = [row.number for row in cards if row.number in overlong]
    if not numbers:
        return []
    message = f"There are more cells than headings in {numbered_rows(numbers)}, so the last cells are not printed."
    hint = "Put quotes around a cell that has a comma or semicolon in it."
    return [warning("bad-spreadsheet", message, sheet.row_place(numbers[0]), hint=hint)]


def skipped_ends_of_cells(sheet: Worksheet, shape: TableShape, skipped: list[int]) -> list[Diagnostic]:
    """Warn of the lines that are left as notes, but may be the rest of a card's text."""
    broken = broken_lines(sheet, shape.row or 0)
    return [broken[number]._replace(severity="warning") for number in skipped if number in broken]


def unsplit_rows(sheet: Worksheet, shape: TableShape) -> list[Diagnostic]:
    """Warn of the rows that are one cell each, as they have another separator than the headings, or quotes."""
    width = sheet.widths.get(shape.row or 0, 0)
    if width <= 3:  # A sentence may well have so few commas. A workbook's rows have no widths.
        return []
    lone = {row.number: row.words[0] for row in shape.rows if sheet.widths.get(row.number) == len(row.words) == 1}
    for sign, name in SEPARATORS.items():
        if numbers := [number for number, text in lone.items() if text.count(sign) == width - 1]:
            message = f"The {name} in {numbered_rows(numbers)} do not separate cells, so each row is one cell."
            hint = "Use the headings' separator, with no quotes around a whole row, and make the project again."
            return [warning("bad-spreadsheet", message, sheet.row_place(numbers[0]), hint=hint)]
    return []


def _has_escaped_commas(sheet: Worksheet) -> bool:
    return bool(sheet.widths) and any(text.endswith("\\") for row in sheet.rows for text in row.words)


def _runs_on_from_the_last_column(sheet: Worksheet) -> bool:
    """Tell whether some rows have too many cells, and only the last column has sentences that could have commas."""
    width = first_full_width(sheet.widths.values())
    overlong = [row for row in sheet.rows if max(row.cells) >= width]
    whole = [row for row in sheet.rows if sheet.widths.get(row.number) == width][1:]
    if not overlong or not whole:
        return False

    def has_sentences(column: int) -> bool:
        return 3 * sum(map(has_several_words, cells_in(whole, column))) > len(whole)

    numeric = {at for at in range(width) if all(at in row.numbers for row in whole)}
    are_in_place = all(numeric <= row.numbers.keys() for row in overlong)
    with_sentences = [at for at in range(width) if has_sentences(at)]
    return are_in_place and with_sentences == [width - 1]


def _mends_rows(split: Worksheet, rejoined: Worksheet) -> bool:
    """Tell whether some rows shrink to the width of the first full row, and no row of that width shrinks."""
    if len(set(split.widths.values()) - {1}) == 1:  # Spaces only line its columns up.
        return False
    width = first_full_width(rejoined.widths.values())
    changes = [(old, rejoined.widths.get(number)) for number, old in split.widths.items()]
    shrunk = [(old, new) for old, new in changes if old != new]
    return any(new == width for _, new in shrunk) and all(old != width for old, _ in shrunk)


def _may_be_a_list(sheet: Worksheet) -> bool:
    """Tell whether only a few lines have several cells, and none of those is a heading or a number."""
    split = [row for row in sheet.rows if len(row.cells) > 1]
    are_few = 0 < 2 * len(split) < len(sheet.widths)
    return are_few and not any(row.numbers or familiarity(row, ()) for row in split)
