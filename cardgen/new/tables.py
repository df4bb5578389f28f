"""Find a table's own columns, among the tables, notes and glossaries beside it."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.inference import heading_words, is_heading, is_number
from cardgen.deck.inference.counts import AMOUNT_WORDS, COPIES_WORDS
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.headings import (
    column_groups,
    find_headings,
    typed_headings,
)
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.new.card_kinds import names_a_deck, names_each_row
from cardgen.new.columns import PROSE, SHORT
from cardgen.new.copies_headings import REPEATS
from cardgen.new.formulas import reads_other_rows
from cardgen.new.heading_rows import guess_headings
from cardgen.new.lists import are_lists, is_title_heading, without_remark
from cardgen.new.notes import REMARK, RULE
from cardgen.new.tab_names import says_cards

WIDEST_GLOSSARY = 4
COPIES_HEADINGS = COPIES_WORDS | REPEATS | AMOUNT_WORDS - {"total", "x"} | {"count"}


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
    name: str
    """The words over one of several tables that stand side by side, if any."""
    in_tables: frozenset[int] = frozenset()
    """The columns of all those tables."""


def table_shapes(sheet: Worksheet) -> list[TableShape]:
    """Find the table, or each of several that stand side by side under one row of headings."""
    found = guess_headings(sheet)
    headings = found or SheetRow(0, {})
    rows = [row for row in sheet.rows if row.number > headings.number and row.cells != headings.cells]
    used = sorted(set(headings.cells).union(*(row.cells for row in rows)))
    typed = typed_headings(sheet, headings)
    groups = column_groups(sheet, headings)
    is_evident = found is not None and _readers_row(sheet) == found.number

    def shape(columns: list[int], name: str = "") -> TableShape:
        own_rows = [row for row in rows if not row.cells.keys().isdisjoint(columns)]
        own = [at for at in columns if at in typed or not found or _is_unheaded_part(at, typed, own_rows)]
        names = {groups[at] for at in own if at in groups}
        # One name may be the table's title or a remark, unless it is merged over only some of the columns.
        is_a_group = len(names) > 1 or _has_a_merged_group(sheet, headings, own)
        own_groups = groups if is_a_group else {}
        beside = [column for column in used if column not in own]
        return TableShape(found.number if found else None, is_evident, typed, own_groups, rows, own, beside, name)

    if are_lists(used, headings, rows):
        return _as_neighbours([shape([column], without_remark(typed.get(column, ""))) for column in used])
    blocks = _column_blocks(sheet, used, rows)
    if len(blocks) == 1:
        blocks = _repeated_blocks(used, headings, rows) or blocks
    if len(tables := _titled_tables(blocks, headings, groups)) > 1:
        # The words over each table name it, and are no part of its headings.
        bare = {at: str(headings.cells[at]) for at in typed}
        return _as_neighbours(
            [shape(columns, groups.get(columns[0], ""))._replace(headings=bare) for columns in tables]
        )
    blocks = [block for block in blocks if not _holds_statistics(sheet, block, rows)] or blocks
    return [shape(_table_columns(blocks, typed, rows) if sheet.name or found else used)]


def _holds_statistics(sheet: Worksheet, block: list[int], rows: list[SheetRow]) -> bool:
    """Tell a short block of columns that counts or adds up the rows beside it."""
    own = [row for row in rows if not row.cells.keys().isdisjoint(block)]
    summing = (any(reads_other_rows(sheet.formulas.get((row.number, at), "")) for at in block) for row in own)
    return 2 * len(own) < len(rows) and 2 * sum(summing) > len(own)


def _has_a_merged_group(sheet: Worksheet, headings: SheetRow, own: list[int]) -> bool:
    above = (columns for numbers, columns in sheet.merges if headings.number - 1 in numbers)
    return any(len(columns) > 1 and columns.start in own[1:] for columns in above)


def _as_neighbours(shapes: list[TableShape]) -> list[TableShape]:
    taken = frozenset(column for shape in shapes for column in shape.own)
    return [shape._replace(in_tables=taken) for shape in shapes]


def _readers_row(sheet: Worksheet) -> int | None:
    problems: list[Diagnostic] = []
    try:
        number = find_headings(sheet, Record(), problems).number
    except CardgenError:
        return None
    return None if problems else number


def _titled_tables(blocks: list[list[int]], headings: SheetRow, groups: dict[int, str]) -> list[list[int]]:
    """List the blocks of columns that are all alike, or that each have titles, a deck's name or copies."""

    def is_table(block: list[int]) -> bool:
        cells = [headings.cells[at] for at in block if at in headings.cells]
        name = groups.get(block[0], "")
        if any(map(is_title_heading, cells)) and sum(map(is_heading, cells)) > 1:
            return True
        first = str(cells[0]) if cells else ""
        names_a_list = names_a_deck(name) and name.lower().endswith("s") and (is_heading(first) or names_a_deck(first))
        if names_a_list or names_each_row(first, name) or (len(cells) > 1 and says_cards(name)):
            return True
        return any("".join(heading_words(cell)) in COPIES_HEADINGS for cell in cells[1:]) and not is_heading(first)

    return blocks if _are_alike(blocks, headings) else list(filter(is_table, blocks))


def _are_alike(blocks: list[list[int]], headings: SheetRow) -> bool:
    """Tell whether blocks of columns have the same headings. The first may differ, as it often names its table."""
    first, *others = ([headings.cells[at] for at in block if at in headings.cells] for block in blocks)
    if len(first) == 2:
        return is_title_heading(first[0]) and all(other == first for other in others)
    return len(first) > 2 and all(other[1:] == first[1:] for other in others)


def _repeated_blocks(used: list[int], headings: SheetRow, rows: list[SheetRow]) -> list[list[int]]:
    """Split tables that stand side by side with no gap, where the same headings come round again."""
    for width in (width for width in range(2, len(used) // 2 + 1) if len(used) % width == 0):
        blocks = [used[start : start + width] for start in range(0, len(used), width)]
        if not _are_alike(blocks, headings):
            continue
        # Blocks that end on the same row may be the parts of one card, such as its two halves.
        ends = {max((row.number for row in rows if not row.cells.keys().isdisjoint(at)), default=0) for at in blocks}
        has_title = any(is_title_heading(headings.cells.get(at, "")) for at in blocks[0])
        if (has_title and len(ends) > 1) or (len(blocks) > 2 and (has_title or width > 3)):
            return blocks
    return []


def _column_blocks(sheet: Worksheet, used: list[int], rows: list[SheetRow]) -> list[list[int]]:
    """Split the columns at each empty one that no merged cell spans."""
    first = rows[0].number - 1 if rows else 0
    merged = {column for numbers, columns in sheet.merges if numbers.start >= first for column in columns}
    return [block for span in _blocks(sorted({*used, *merged})) if (block := [at for at in span if at in used])]


def _table_columns(blocks: list[list[int]], headings: dict[int, str], rows: list[SheetRow]) -> list[int]:
    """Drop the blocks of columns that stand apart from the table and have another length, as a glossary does."""

    def row_numbers(block: list[int]) -> set[int]:
        return {row.number for row in rows if not row.cells.keys().isdisjoint(block)}

    def likelihood(block: list[int]) -> tuple[bool, int]:
        return any(is_heading(headings.get(at, "")) for at in block), sum(len(cells_in(rows, at)) for at in block)

    main = max(blocks, key=likelihood)
    cards = row_numbers(main)
    subtotals = {row.number for row in rows if len(row.numbers) == len(row.cells)} - cards

    def is_apart(block: list[int]) -> bool:
        own = row_numbers(block)
        if block is main or not own:
            return False
        if own <= cards and len(block) == 1 and is_heading(headings.get(block[0], "")):
            return False  # Empty columns are often left for long text to run into.
        if len(block) == 1 and block[0] < min(headings, default=0) and cards <= own:
            return False  # These are the cards' names, with the titles of sections among them.
        if len(own & cards) > 0.7 * len(cards) and own - cards <= subtotals and is_heading(headings.get(block[0], "")):
            return False  # It is longer only by its subtotals.
        is_short_list = len(own) < 0.8 * len(cards) and own == {number for number in cards if number <= max(own)}
        ends_early = sum(number > max(own) for number in cards) > 0.2 * len(cards)
        if ends_early and any(at not in headings for at in block):
            return True
        return len(own - cards) > 0.1 * len(own) or (is_short_list and len(block) <= WIDEST_GLOSSARY)

    kept = [block for block in blocks if not is_apart(block)]

    def is_inside(block: list[int]) -> bool:
        return kept[0][0] < block[0] < kept[-1][0] and block[0] in headings and row_numbers(block) <= cards

    return [column for block in blocks if block in kept or is_inside(block) for column in block]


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
    cells = cells_in(rows, column)
    filled = len(cells)
    if headings and column < min(headings) and filled >= min(2, len(rows)) and not any(map(is_number, cells)):
        # Words before the first heading are the cards' names, or else those of their groups.
        is_short = median(len(str(cell)) for cell in cells) <= SHORT
        names_groups = column in rows[0].cells and len(set(cells)) == filled and is_short
        if names_groups or filled >= 0.8 * len(rows):
            return True
    if column - 1 in headings and _are_the_only_rules(cells, headings, rows):
        return True
    if headings and min(headings) < column < max(headings):
        return 3 * filled >= len(rows)
    return (column + 1 in headings or column - 1 in headings) and filled >= 0.8 * len(rows)


def _are_the_only_rules(cells: list[Cell], headings: dict[int, str], rows: list[SheetRow]) -> bool:
    """Tell the rules of a few special cards, where no column with a heading holds sentences."""
    rules = [cell for cell in map(str, cells) if RULE.search(cell) and PROSE.search(cell) and not REMARK.search(cell)]
    if len(rules) < max(2, 0.75 * len(cells)):
        return False
    return not any(PROSE.search(str(cell)) for at in headings for cell in cells_in(rows, at))
