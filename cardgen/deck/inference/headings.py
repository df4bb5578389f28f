"""Guess whether a sheet's top row holds headings or a card."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardgen.deck.inference.counts import COUNT_HEADINGS
from cardgen.deck.inference.words import is_number, word_set
from cardgen.deck.model import RESERVED, TITLES, field_name

USUAL_HEADINGS = frozenset((*RESERVED, *COUNT_HEADINGS, *TITLES, "card_name"))
COMMONEST_HEADINGS = word_set(
    "card type text rules cost effect description question answer prompt image nom nombre nome titel"
)
CARD_TEXT = re.compile(r"(?:\S+ ){2,}\S+[.!]|\S+\.(?:png|jpe?g|svg|webp)|#[0-9a-f]{6}", re.IGNORECASE)


def is_card(tops: Sequence[object], columns: Sequence[Sequence[object]]) -> bool:
    """Tell whether a sheet's top row is a card like those in the columns under it, and not a row of headings."""
    numbers = [top for top in tops if isinstance(top, int | float)]
    is_scale = len(numbers) > 2 and all(after - before == 1 for before, after in pairwise(numbers))
    words = [str(top) for top in tops if not is_number(top)]
    if sum(field_name(word) in COMMONEST_HEADINGS for word in words) > (0 if is_scale or not numbers else 1):
        return False
    pairs = list(zip(tops, columns, strict=True))
    if alike := sum(_is_like(top, below) for top, below in pairs):
        return alike >= sum(heads_numbers(top, below) for top, below in pairs)
    # Headings are all capitalised in one way, while each column has a way of its own.
    follows_columns = all(str(cell)[0].islower() == str(top)[0].islower() for top, below in pairs for cell in below)
    is_mixed = any(word[0].islower() for word in words) and any(word.istitle() for word in words)
    return is_mixed and follows_columns and not any(heads_numbers(top, below) for top, below in pairs)


def heads_numbers(top: object, below: Sequence[object]) -> bool:
    """Tell whether a word stands over a column of numbers, as a heading does."""
    return bool(below) and not is_number(top) and all(map(is_number, below))


def _is_like(top: object, below: Sequence[object]) -> bool:
    if is_number(top):
        return 2 * sum(map(is_number, below)) >= len(below)
    if CARD_TEXT.fullmatch(str(top)):
        return not below or any(CARD_TEXT.fullmatch(str(cell)) for cell in below)
    return top in below
