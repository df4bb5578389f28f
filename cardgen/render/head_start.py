"""Choose the cards that workers draw while the rest of the deck is still being filled in and checked."""

from collections import Counter
from collections.abc import Sequence

from cardgen.deck import Card
from cardgen.template.source import PICTURE_ENDINGS

CARDS_PER_WORKER = 64
"""More than a worker can draw in that time."""


def first_to_draw(cards: Sequence[Card], workers: int) -> Sequence[Card]:
    """Take all of a few cards, or up to half of many. Keep together those that name a picture, to read it only once."""
    count = min(len(cards) // 2, CARDS_PER_WORKER * workers)
    if count < workers * 4:
        return cards
    pictures = {card.id: _pictures_named(card) for card in cards}
    uses = Counter(picture for named in pictures.values() for picture in named)
    return sorted(cards, key=lambda card: sorted(pictures[card.id], key=uses.__getitem__))[:count]


def _pictures_named(card: Card) -> list[str]:
    return [value for value in card.fields.values() if isinstance(value, str) and value.endswith(PICTURE_ENDINGS)]
