"""Tell columns that are each a list of cards, as a party game's prompts and answers are."""

import re
from itertools import pairwise

from cardgen.deck.inference import heading_words, is_heading, is_number, vocabulary
from cardgen.deck.inference.counts import CARDS_WORDS
from cardgen.deck.inference.words import unaccented
from cardgen.deck.sheets.grid import Cell, SheetRow, cells_in

ARTICLE = re.compile("^(?:an?|the) ")
LISTS_FOR_A_GAP = 6
"""Of so many lists, one may have gaps where entries were deleted."""
FEWEST_INITIALS = 8
"""A list with fewer different first letters may be in order by chance."""


def are_lists(used: list[int], headings: SheetRow, rows: list[SheetRow]) -> bool:
    """Tell whether each column is a list of its own, as a party game's prompts and answers are.

    Such columns hold only text, have hardly any gaps, and end on different rows or are each in alphabetical order.
    """
    if len(used) < 2 or any(map(is_title_heading, headings.cells.values())):
        return False
    columns = [cells_in(rows, at) for at in used]
    if names_decks(headings) and len(headings.cells) == len(used):
        return all(cells and 2 * sum(map(is_number, cells)) < len(cells) for cells in columns)
    fewest = 2 if len(used) > 3 else 3
    with_gaps = sum(len(cells_in(rows[: len(cells)], at)) < len(cells) for at, cells in zip(used, columns, strict=True))
    if with_gaps > len(used) // LISTS_FOR_A_GAP:
        return False
    for cells in columns:
        if len(set(cells)) < max(fewest, 0.9 * len(cells)) or 2 * sum(map(is_number, cells)) > len(cells):
            return False
    if all(map(_is_alphabetical, columns)) and not _are_in_step(columns):
        return True
    lengths = [len(cells) for cells in columns]
    # Where a card's later columns are not written yet, the first is the longest and the headings name its parts.
    is_unfinished = lengths[0] == max(lengths) and any(map(is_heading, list(headings.cells.values())[1:]))
    names_a_part = any(map(is_heading, headings.cells.values()))
    # A row of cards would not lack its first cell.
    outlasts_first = lengths[0] < max(lengths) and not names_a_part
    are_plurals = len(headings.cells) == len(used) and all(text.endswith("s") for text in headings.words)
    stand_apart = all(after > before + 1 for before, after in pairwise(used))
    if stand_apart and not names_a_part and len(set(lengths)) > 1:
        return True
    is_uneven = outlasts_first or are_plurals or min(lengths) < 0.8 * max(lengths)
    return is_uneven and lengths.count(max(lengths)) == 1 and not is_unfinished


def tops_a_sorted_list(top: Cell, cells: list[Cell]) -> bool:
    """Tell a word that would not come first in the alphabetical list under it."""
    if not _is_alphabetical(cells):
        return False
    own, first = _initials([top, cells[0]])
    return own > first


def _is_alphabetical(cells: list[Cell]) -> bool:
    """Tell a sorted list, in which a few entries may have been changed since."""
    initials = _initials(cells)
    in_order = sum(before <= after for before, after in pairwise(initials))
    return len(set(initials)) >= FEWEST_INITIALS and in_order >= 0.85 * (len(initials) - 1)


def _are_in_step(columns: list[list[Cell]]) -> bool:
    """Tell columns that are sorted only because each row's cells start alike, as a word and its translation may."""
    rows = list(zip(*map(_initials, columns), strict=False))
    return 2 * sum(len(set(row)) == 1 for row in rows) > len(rows)


def _initials(cells: list[Cell]) -> list[str]:
    return [ARTICLE.sub("", unaccented(str(cell).casefold()))[:1] for cell in cells]


def names_decks(row: SheetRow) -> bool:
    """Tell a row such as `White cards` and `Black cards`, which may have remarks in brackets."""
    names = [heading_words(without_remark(str(cell))) for cell in row.cells.values()]
    return len(names) > 1 and all(len(words) == 2 and words[-1] in CARDS_WORDS for words in names)


def without_remark(heading: str) -> str:
    return heading.partition(" (")[0]


def is_title_heading(heading: object) -> bool:
    words = set(heading_words(heading))
    return bool(words & vocabulary.TITLE) and words <= vocabulary.TITLE | {"card"}
