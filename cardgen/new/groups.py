"""Find the columns in which a group's name is typed once, for all the rows down to the next name."""

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import SheetRow
from cardgen.new import column_words
from cardgen.new.columns import PICTURE_FILE, SHORT, SheetColumn

GROUPS = vocabulary.TYPE | word_set("group deck set family section gruppe groupe grupo gruppo")
NOT_GROUPS = vocabulary.TEXT | vocabulary.PICTURE | vocabulary.FLAVOUR | column_words.PROGRESS | word_set("note notes")


def group_columns(
    columns: list[SheetColumn], title: SheetColumn | None, rows: list[SheetRow], cards: list[SheetRow]
) -> list[SheetColumn]:
    """List such columns. `rows` has everything under the headings, as a name may stand on a row of its own."""
    first_full = next((column.index for column in columns if column.filled_share > 0.8), 0)
    return [
        column
        for column in columns
        if column is not title and not column.says(NOT_GROUPS)
        if column.index < first_full or (column.says(GROUPS) and column is not columns[-1])
        if _names_groups(column, rows, cards, is_leading=column.index < first_full)
    ]


def _names_groups(column: SheetColumn, rows: list[SheetRow], cards: list[SheetRow], is_leading: bool) -> bool:
    """Tell group names from a trait that few cards have: they start at the top, and none comes twice."""
    named = [row for row in rows if column.index in row.cells and row.number <= cards[-1].number]
    names = [str(row.cells[column.index]) for row in named]
    # After the cards' own columns, two values could be chance.
    if len(names) < (2 if is_leading else 3) or named[0].number > cards[0].number or len(set(names)) < len(names):
        return False
    has_numbers = any(column.index in row.numbers for row in named)
    if has_numbers or any(len(name) > 1.5 * SHORT or PICTURE_FILE.fullmatch(name) for name in names):
        return False
    starts = {row.number for row in named}
    followed = sum(row.number + 1 not in starts for row in named)
    return 2.5 * len(names) <= len(cards) and followed >= 0.75 * len(names)
