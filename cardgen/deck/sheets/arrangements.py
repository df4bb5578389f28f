"""Give the table that a deck asks for with one card a row, however the sheet lays its cards out."""

from collections import Counter
from itertools import dropwhile

from cardgen.deck.inference import COPIES, says_total
from cardgen.deck.model import Record
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.runs import RUNS, runs_as_rows
from cardgen.deck.sheets.stacked import stacked_tables
from cardgen.diagnostics import CardgenError, error

COLUMNS, CELLS, BLOCKS = "columns", "cells", "blocks"
"""What `table` says where each card is one of these, and not a row."""
SUITS = "suits"
"""What `table` says where each column is a suit, and holds its copies of each row's card."""
BLOCK_LAYOUT = f"With `table: {BLOCKS}`, start each row with a label, and put its whole value in the next cell."


def chosen_table(sheet: Worksheet, options: Record) -> Worksheet:
    """Give the table that the `table` key names, or else the whole sheet."""
    if "table" not in options:
        return sheet
    if options["table"] == COLUMNS:
        return columns_as_rows(sheet)
    if options["table"] == CELLS:
        return cells_as_rows(sheet)
    if options["table"] == BLOCKS:
        return blocks_as_rows(sheet)
    if options["table"] == SUITS:
        return suits_as_rows(sheet)
    if options["table"] == RUNS:
        return runs_as_rows(sheet)
    tables = {str(number): table for number, table in enumerate(stacked_tables(sheet), 1)}
    if str(options["table"]) not in tables:
        message = f"{sheet.file} has no table '{options['table']}'."
        hint = (
            f"Give a number from 1 to {len(tables)}. A table starts at its own row of headings."
            f" Or write `{COLUMNS}`, `{CELLS}` or `{BLOCKS}`, if each of those is a card, or `{SUITS}` or `{RUNS}`."
        )
        raise CardgenError(error("wrong-shape", message, options.place_of("table"), hint=hint))
    return tables[str(options["table"])]


def columns_as_rows(sheet: Worksheet) -> Worksheet:
    """Make column A the row 1, and so on, leaving out any titles above the table."""
    rows = rows_from_the_first_full(sheet)
    top, typed = rows[0].number, {(row.number, column) for row in rows for column in row.cells}
    # Each new row starts at the table's top row, so that messages can name that.
    typed |= {(top, column) for _, column in typed}
    return sheet.rearranged({(column + 1, number - top): (number, column) for number, column in typed})


def rows_from_the_first_full(sheet: Worksheet) -> list[SheetRow]:
    """List the rows from the first that fills most of the columns."""
    widest = max(len(row.cells) for row in sheet.rows)
    return list(dropwhile(lambda row: 2 * len(row.cells) <= widest, sheet.rows))


def cells_as_rows(sheet: Worksheet) -> Worksheet:
    """Give each cell a row of its own, in reading order."""
    typed = ((row.number, column) for row in sheet.rows for column in sorted(row.cells))
    return sheet.rearranged({(number, 0): position for number, position in enumerate(typed, 1)})


def blocks_as_rows(sheet: Worksheet) -> Worksheet:
    """Make a row of each block of labels and values. A block starts wherever the first label comes again."""
    if not (rows := labelled_rows(sheet)):
        message = f"{sheet.file} has no row with a label and a value."
        raise CardgenError(error("no-cards", message, sheet.row_place(1), hint=BLOCK_LAYOUT))
    left = min(rows[0].cells)
    columns: dict[tuple[str, int], int] = {}
    moved_from: dict[tuple[int, int], tuple[int, int]] = {}
    number, uses = 1, Counter[str]()
    for row in rows:
        if not is_label_and_value(row, left):
            message = "This row is not a label with one value beside it."
            raise CardgenError(error("bad-spreadsheet", message, sheet.row_place(row.number), hint=BLOCK_LAYOUT))
        label = str(row.cells[left]).casefold()
        if label == str(rows[0].cells[left]).casefold():
            number, uses = number + 1, Counter()
        uses[label] += 1  # A label that a card has twice heads two columns.
        column = columns.setdefault((label, uses[label]), len(columns))
        moved_from.setdefault((1, column), (row.number, left))
        moved_from[number, column] = (row.number, left + 1)
    return sheet.rearranged(moved_from)


def suits_as_rows(sheet: Worksheet) -> Worksheet:
    """Make a row for each card in each suit, with the suit's heading and the copies after the card's own cells."""
    headings, *rows = rows_of_ranks(sheet)
    if not (suits := suit_columns(headings, rows)):
        message = f"{sheet.file} has no column of copies under the name of a suit."
        hint = f"With `table: {SUITS}`, put the ranks down the first column, and the suits across the top."
        raise CardgenError(error("no-cards", message, sheet.row_place(1), hint=hint))
    used = {at for row in (headings, *rows) for at in row.cells}
    own = sorted(at for at in used - set(suits) if not says_total(str(headings.cells.get(at, ""))))
    counts = ((row.number, suit) for suit in suits for row in rows if suit in row.cells)
    moved_from: dict[tuple[int, int], tuple[int, int]] = {}
    for number, (typed, suit) in enumerate(counts, 2):
        positions = [*((typed, at) for at in own), (headings.number, suit), (typed, suit)]
        moved_from |= {(number, column): position for column, position in enumerate(positions)}
    moved = sheet.rearranged(moved_from)
    names = [headings.cells.get(own[0], "Rank"), *(headings.cells.get(at, "") for at in own[1:]), "Suit", "Count"]
    moved.rows.insert(0, SheetRow(1, {column: name for column, name in enumerate(names) if name != ""}))
    return moved


def rows_of_ranks(sheet: Worksheet) -> list[SheetRow]:
    """List the headings and the rows under them, without any title above or totals below."""
    headings, *rows = labelled_rows(sheet) or [SheetRow(0, {})]
    left = min((min(row.cells) for row in rows), default=0)
    return [headings, *(row for row in rows if left in row.cells and not says_total(str(row.cells[left])))]


def suit_columns(headings: SheetRow, rows: list[SheetRow]) -> list[int]:
    """List the headed columns that hold mostly copies, apart from the ranks and any total."""
    left = min((min(row.cells) for row in rows), default=0)
    headed = (at for at, heading in sorted(headings.cells.items()) if at > left and not says_total(str(heading)))
    return [at for at in headed if _are_mostly_copies(cells_in(rows, at))]


def _are_mostly_copies(cells: list[Cell]) -> bool:
    return 2 * sum(bool(COPIES.fullmatch(str(cell))) for cell in cells) > len(cells)


def labelled_rows(sheet: Worksheet) -> list[SheetRow]:
    """List the rows from the first label that has a value, leaving out any titles above it."""
    return list(dropwhile(lambda row: len(row.cells) < 2, sheet.rows))


def is_label_and_value(row: SheetRow, left: int) -> bool:
    return left in row.cells and row.cells.keys() <= {left, left + 1}
