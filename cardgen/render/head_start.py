"""Choose the cards that workers draw while the rest of the deck is still being filled in and checked."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.deck import Card
from cardgen.template.face import pictures_named

FIRST_SHARE, MOST_CARDS = 4, 64
"""For each worker. The second is more than it can draw in that time."""


def first_to_draw(cards: Sequence[Card], workers: int) -> Iterator[Sequence[Card]]:
    """Take all of a few cards, or most of many, in ever larger shares.

    A board comes first, as it takes longest. Cards that name one picture stay together, so that it is read once.
    """
    count, first = min(len(cards) * 3 // 4, MOST_CARDS * workers), FIRST_SHARE * workers
    if count < first:
        yield cards
        return
    pictures = {card.id: pictures_named(card) for card in cards}
    uses = Counter(picture for named in pictures.values() for picture in named)

    def rank(card: Card) -> tuple[float, list[str]]:
        return card.die.size.width * card.die.size.height, sorted(pictures[card.id], key=uses.__getitem__)

    in_order = sorted(cards, key=rank, reverse=True)
    start, end = 0, first
    while start < count:
        yield in_order[start : min(end, count)]
        start, end = end, 4 * end
