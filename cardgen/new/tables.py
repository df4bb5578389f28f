"""Find a table's headings and its own columns, among the titles, notes and glossaries around it."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.inference import heads_numbers, is_card, is_heading
from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.headings import (
    SEARCHED_ROWS,
    column_groups,
    familiarity,
    find_headings,
    heading_row,
    lowest_headings,
    typed_headings,
)
from cardgen.diagnostics import CardgenError, Diagnostic

LONGEST_HEADING = 60
WIDEST_GLOSSARY = 4


class TableShape(NamedTuple):
    row: int | None
    """The number of the row of headings, if there is one."""
    is_evident: bool
    """Whether the deck reader finds the same row unaided."""
    headings: dict[int, str]
    groups: dict[int, str]
    """The heading over each column's own, in a table with two rows of headings."""
    rows: list[SheetRow]
    """Those below the headings."""
    own: list[int]
    beside: list[int]
    """The columns that are no part of the table."""


def table_shape(sheet: Worksheet) -> TableShape:
    found = _headings(sheet)
    headings = found or SheetRow(0, {})
    rows = [row for row in sheet.rows if row.number > headings.number and row.cells != headings.cells]
    used = sorted(set(headings.cells).union(*(row.cells for row in rows)))
    typed = typed_headings(sheet, headings)
    own = [
        column
        for column in (_table_columns(sheet, used, typed, rows) if sheet.name or found else used)
        if column in typed or not found or _is_unheaded_part(column, typed, rows)
    ]
    groups = column_groups(sheet, headings)
    return TableShape(
        found.number if found else None,
        found is not None and _readers_row(sheet) == found.number,
        typed,
        groups if len(set(groups.values())) > 1 else {},
        rows,
        own,
        [column for column in used if column not in own],
    )


def _headings(sheet: Worksheet) -> SheetRow | None:
    """Choose the row of headings, or None if the table starts with a card."""
    usual = heading_row(sheet.rows, ())
    best = max(sheet.rows[:SEARCHED_ROWS], key=_heading_count)
    is_better = _heading_count(best) > max(1, _heading_count(usual)) and 3 * _heading_count(best) >= len(best.cells)
    is_title_row = _heading_count(usual) < 2 or len(usual.cells) < len(best.cells)
    full_rows_above = sum(row.number < best.number and row.cells.keys() >= best.cells.keys() for row in sheet.rows)
    is_at_top = full_rows_above < 2 and not best.numbers
    row = lowest_headings(sheet, best if is_better and is_title_row and is_at_top else usual)
    below = [other for other in sheet.rows if other.number > row.number]
    if familiarity(row, ()) or _heading_count(row) > 1:
        return row
    columns = [cells_in(below, column) for column in row.cells]
    over_numbers = any(map(heads_numbers, row.cells.values(), columns))
    is_long = any(len(str(cell)) > LONGEST_HEADING for cell in row.cells.values())
    return None if is_card(list(row.cells.values()), columns) or (is_long and not over_numbers) else row


def _heading_count(row: SheetRow) -> int:
    return sum(map(is_heading, set(row.words)))


def _readers_row(sheet: Worksheet) -> int | None:
    problems: list[Diagnostic] = []
    try:
        number = find_headings(sheet, Record(), problems).number
    except CardgenError:
        return None
    return None if problems else number


def _table_columns(sheet: Worksheet, used: list[int], headings: dict[int, str], rows: list[SheetRow]) -> list[int]:
    """Drop the blocks of columns that stand apart from the table and have another length, as a glossary does."""
    first = rows[0].number - 1 if rows else 0
    merged = {column for numbers, columns in sheet.merges if numbers.start >= first for column in columns}
    blocks = [block for span in _blocks(sorted({*used, *merged})) if (block := [at for at in span if at in used])]

    def row_numbers(block: list[int]) -> set[int]:
        return {row.number for row in rows if not row.cells.keys().isdisjoint(block)}

    def likelihood(block: list[int]) -> tuple[bool, int]:
        return any(is_heading(headings.get(at, "")) for at in block), sum(len(cells_in(rows, at)) for at in block)

    main = max(blocks, key=likelihood)
    cards = row_numbers(main)

    def is_apart(block: list[int]) -> bool:
        own = row_numbers(block)
        if block is main or not own:
            return False
        is_short_list = len(own) < 0.8 * len(cards) and own == {number for number in cards if number <= max(own)}
        ends_early = sum(number > max(own) for number in cards) > 0.2 * len(cards)
        if ends_early and any(at not in headings for at in block):
            return True
        return len(own - cards) > 0.1 * len(own) or (is_short_list and len(block) <= WIDEST_GLOSSARY)

    return [column for block in blocks if not is_apart(block) for column in block]


def _blocks(used: list[int]) -> Iterator[list[int]]:
    block: list[int] = []
    for column in used:
        if block and column > block[-1] + 1:
            yield block
            block = []
        block.append(column)
    yield block


def _is_unheaded_part(column: int, headings: dict[int, str], rows: list[SheetRow]) -> bool:
    """Tell a column that only lacks its heading from remarks in the margin."""
    filled = len(cells_in(rows, column))
    if headings and min(headings) < column < max(headings):
        return 3 * filled >= len(rows)
    return (column + 1 in headings or column - 1 in headings) and filled >= 0.8 * len(rows)
