"""Find the column whose text runs on over several rows, under one card's title."""

from itertools import pairwise

from cardgen.deck.inference import vocabulary
from cardgen.deck.sheets.grid import SheetRow
from cardgen.new.columns import SheetColumn

FEWEST_CARDS = 3
"""A line under only one or two cards is as likely a remark, or a card that has no name yet."""


def continued_column(columns: list[SheetColumn], title: SheetColumn, rows: list[SheetRow]) -> SheetColumn | None:
    """Give the column of rules, if many cards have a row just under them that fills only that column."""
    own = {column.index for column in columns}
    cards = sum(title.index in row.cells for row in rows)
    for column in (column for column in columns if column is not title and column.says(vocabulary.TEXT)):
        continued = sum(
            {title.index, column.index} <= row.cells.keys() and own.intersection(below.cells) == {column.index}
            for row, below in pairwise(rows)
            if below.number == row.number + 1
        )
        if continued >= max(FEWEST_CARDS, cards / 5):
            return column
    return None
