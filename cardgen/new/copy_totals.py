"""Find by their values the columns that total up a deck, as a CSV file has no formulas to show it."""

from collections.abc import Sequence
from statistics import mode

from cardgen.deck.inference import heading_words, is_number
from cardgen.new.columns import SheetColumn

FEWEST_DIFFERENT = 3
"""With fewer different numbers than this, two columns may agree by chance."""


def totals_over_copies(columns: Sequence[SheetColumn], copies: SheetColumn) -> list[SheetColumn]:
    """List the columns that are another times the copies, and those that sort the copies by kind."""
    numbers = [column for column in columns if column.is_number]
    totals = [total for factor in numbers for total in _products(numbers, factor, copies)]
    for kinds in (column for column in columns if not column.is_number and column.distinct_share <= 0.5):
        totals += _copies_by_kind(numbers, kinds, copies)
    return totals


def _products(numbers: list[SheetColumn], factor: SheetColumn, copies: SheetColumn) -> list[SheetColumn]:
    """Find the columns that are `factor` times the copies, but for a row in ten whose formula was typed over."""
    pairs = enumerate(zip(factor.cells, copies.cells, strict=True))
    rows = {at: (each, count) for at, (each, count) in pairs if is_number(each) and is_number(count) and each and count}
    products = {at: each * count for at, (each, count) in rows.items() if count > 1}
    # Where all cards have two copies, a price that is twice a cost is no total.
    if len({count for _, count in rows.values()}) < 2 or len({rows[at][0] for at in products}) < FEWEST_DIFFERENT:
        return []
    with_one_copy = {at: each for at, (each, count) in rows.items() if count == 1}

    def agrees(column: SheetColumn, expected: dict[int, float]) -> bool:
        return sum(column.cells[at] == number for at, number in expected.items()) >= 0.9 * len(expected)

    return [column for column in numbers if agrees(column, products) and agrees(column, with_one_copy)]


def _copies_by_kind(numbers: list[SheetColumn], kinds: SheetColumn, copies: SheetColumn) -> list[SheetColumn]:
    """Find `Size S` and `Size L` beside `Size`, where each mostly repeats the copies of the cards of its size."""
    parts = [column for column in numbers if not all(column.cells) and _is_named_after_its_rows(column, kinds)]
    pairs = [pair for part in parts for pair in zip(part.cells, copies.cells, strict=True) if pair[0]]
    repeated = [cell for cell, count in pairs if cell == count]
    is_a_tally = len(parts) > 1 and 3 * len(repeated) > 2 * len(pairs) and len(set(repeated)) >= FEWEST_DIFFERENT
    return parts if is_a_tally else []


def _is_named_after_its_rows(column: SheetColumn, kinds: SheetColumn) -> bool:
    own_kinds = [str(kind) for kind, cell in zip(kinds.cells, column.cells, strict=True) if cell and kind]
    return bool(own_kinds) and set(heading_words(mode(own_kinds))) <= set(column.words)
