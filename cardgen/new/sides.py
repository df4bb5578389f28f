"""Tell which side each column is for, where a row holds both sides of a card."""

import re
from collections.abc import Sequence

from cardgen.deck.inference import heading_words, vocabulary
from cardgen.new.column_words import BACK_SIDE, FRONT_SIDE, PLAIN_TEXT
from cardgen.new.columns import SheetColumn, Side

ON_THE_BACK = re.compile(rf"\w \((?:on (?:the )?)?(?:{'|'.join(BACK_SIDE)}|rückseite)\)$", re.IGNORECASE)


def mark_sides(columns: Sequence[SheetColumn]) -> None:
    """Mark the columns of a back that has several parts, such as `Back name` and `Back text`, and those of its front.

    Numbers alone, such as `Back attack` and `Back armor`, may be for a back row, so one must be a name or a text.
    """
    backs = [column for column in columns if column.values and _names(column, BACK_SIDE)]
    fronts = [column for column in columns if column not in backs and _names(column, FRONT_SIDE)]
    is_told = any(_is_told_as_the_back(column, fronts) for column in backs)
    has_a_back = (is_told or _make_a_side(backs)) and any(column.values for column in columns if column not in backs)
    if has_a_back:
        for column in backs:
            column.put_on(Side.BACK)
    if has_a_back or _make_a_side(fronts):
        for column in fronts:
            column.put_on(Side.FRONT)


def _is_told_as_the_back(column: SheetColumn, fronts: Sequence[SheetColumn]) -> bool:
    """Tell `Year (back)`. Beside `Armour (front)`, `Armour (back)` is about the vehicle and not the card."""
    has_a_twin = any(each.words[:-1] == column.words[:-1] for each in fronts)
    return bool(ON_THE_BACK.search(column.heading)) and not column.is_picture and not has_a_twin


def _make_a_side(parts: Sequence[SheetColumn]) -> bool:
    return len(parts) > 1 and any(each.says(vocabulary.TITLE | PLAIN_TEXT) and not each.is_picture for each in parts)


def by_side(columns: Sequence[SheetColumn]) -> tuple[list[SheetColumn], list[SheetColumn]]:
    """Give the columns of the front, and those of the back."""
    back = [column for column in columns if column.side is Side.BACK]
    return [column for column in columns if column not in back], back


def _names(column: SheetColumn, side: frozenset[str]) -> bool:
    return column.says(side) or not side.isdisjoint(heading_words(column.group))
