"""Tell the numbers or ids by which cards send players to one another, as in a story's `Go to 12`."""

import re
from collections.abc import Sequence

from cardgen.deck.inference.words import word_set
from cardgen.new.columns import SheetColumn
from cardgen.new.notes import holds_notes
from cardgen.new.program_columns import is_for_a_program, is_id

ONWARD = word_set("go goto next leads unlocks weiter suivante siguiente")
"""These head the number of the card that comes next."""
NUMBER_IN_TEXT = re.compile(
    r"(?:\b(?:go to|turn to|card|karte|carte|carta) #?|[#§→] ?|-> ?)([0-9]{1,3})\b|\(([0-9]{1,3})\)\.?$", re.IGNORECASE
)
LETTERED_ID = re.compile(r"\b[A-Z]{1,3}-?[0-9]{1,3}\b")
LEAST_SHARE = 0.25


def is_referred_to(ids: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell whether a good share of the cards are named by these ids in other cards' printed cells."""
    if ids.distinct_share < 1:
        return False
    named: set[str] = set()
    for column in (column for column in others if column.says(ONWARD) or not column.is_number):
        rows = zip(map(str, ids.cells), map(str, column.cells), strict=True)
        found = {name for own, text in rows for name in _references(text, column) if name != own}
        if found and not (is_id(column) or holds_notes(column, others) or is_for_a_program(column, others)):
            named |= found
    known = named.intersection(ids.texts)
    return len(known) >= max(4, LEAST_SHARE * len(ids.texts), 0.8 * len(named))


def _references(text: str, column: SheetColumn) -> list[str]:
    if text.isdigit():
        return [text] if column.says(ONWARD) else []
    return [*(match[1] or match[2] for match in NUMBER_IN_TEXT.finditer(text)), *LETTERED_ID.findall(text)]
