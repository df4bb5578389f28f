"""Find the rows that have a label and a number of copies, but count cards instead of being one."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap

from cardgen.deck.inference import heading_words, says_total
from cardgen.deck.inference.counts import CARDS_WORDS, LINKING_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import SheetRow
from cardgen.deck.sheets.totals import CHANCE_SUM
from cardgen.new.columns import SheetColumn

FIGURES = CARDS_WORDS | word_set("pages sheets remaining seiten páginas")
NAMES_OR_FIGURES = word_set("target goal max limit size spare missing needed left difference")
"""These may be a card's title, unless they come after a total."""


def counting_rows(
    all_rows: list[SheetRow], cards: list[SheetRow], columns: list[SheetColumn], count: SheetColumn
) -> Iterator[SheetRow]:
    """List such rows among `cards`, in a table whose cards mostly have more than a title and their copies."""
    bare = [row for row in cards if len(row.words) == 1 and row.numbers.keys() == {count.index}]
    numbers = {row.number for row in bare}
    full = [row for row in cards if row.number not in numbers]
    if not bare or len(full) <= len(bare):
        return
    last_card = full[-1].number
    totals = [row.number for row in all_rows if row.number > last_card and any(map(says_total, row.words))]

    def copies(rows: Iterable[SheetRow]) -> list[float]:
        return [row.numbers.get(count.index, 0) for row in rows]

    def ends_section(earlier: SheetRow, row: SheetRow) -> bool:
        section = copies(card for card in full if earlier.number < card.number < row.number)
        return len(section) > 1 and sum(section) == row.numbers[count.index] > CHANCE_SUM

    total = sum(copies(full))
    subtotals = [row for row in bare if row.numbers[count.index] != total]
    if len(subtotals) > 1 and all(starmap(ends_section, pairwise([SheetRow(0, {}), *subtotals]))):
        yield from subtotals
    for row, following in pairwise([*bare, SheetRow(last_card + 1, {})]):
        label, number = row.words[0], row.numbers[count.index]
        section = copies(card for card in full if row.number < card.number < following.number)
        # One plain card may equal the sum under it by chance, so the first section must start the table.
        if bare[0] is cards[0] and len(section) > 1 and sum(section) == number > CHANCE_SUM:
            yield row
        elif row.number > last_card:
            words = set(heading_words(label)) - LINKING_WORDS
            known = FIGURES | NAMES_OR_FIGURES if totals and totals[0] < row.number else FIGURES
            kinds = (
                copies(card for card in full if _is_of_kind(card, column, label))
                for column in columns
                if column.distinct_share <= 0.5
            )
            is_the_total = total == number > CHANCE_SUM and len(full) > 4
            if (words and words <= known) or is_the_total or any(sum(kind) == number for kind in kinds):
                yield row


def _is_of_kind(card: SheetRow, column: SheetColumn, label: str) -> bool:
    return str(card.cells.get(column.index, "")).casefold().removesuffix("s") == label.casefold().removesuffix("s")
