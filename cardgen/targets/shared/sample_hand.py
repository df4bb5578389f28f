"""Choose a few varied cards to show a deck, and lay them out as a fan."""

import math
from collections import Counter
from contextlib import suppress

from cardgen.deck import Card, Deck
from cardgen.deck.sizes import Size
from cardgen.diagnostics import CardgenError
from cardgen.geometry import Box, Matrix, rotate, translate
from cardgen.rules.filters import facts_of, parse_filter


def varied_hand(deck: Deck, size: int) -> list[Card]:
    """Choose playable cards, each the least like those before it. Sharing a rare value counts most."""
    cards = list(deck.cards)
    with suppress(CardgenError, KeyError):  # `validate` reports a bad filter
        aside = parse_filter(deck.section("game")["set_aside"])
        cards = [card for card, facts in facts_of(deck) if not aside.fits(facts)] or cards
    traits = {
        card.id: {str(card.template), *(f"{name}={value}" for name, value in card.fields.items() if value != "")}
        for card in cards
    }
    usual = Counter(trait for own in traits.values() for trait in own)
    shown: Counter[str] = Counter()
    left = list(cards)
    hand: list[Card] = []
    while left and len(hand) < size:
        ideal = len(hand) * len(left) // size
        likeness = [math.fsum(shown[trait] / usual[trait] for trait in traits[card.id]) for card in left]
        # Ties go to the card nearest `ideal`, which spreads the hand through the deck.
        _, _, best = min((alike, abs(index - ideal), index) for index, alike in enumerate(likeness))
        hand.append(left.pop(best))
        shown.update(traits[hand[-1].id])
    return hand


def fan(card: Size, count: int, step: float) -> tuple[list[Matrix], Box]:
    """Return each trimmed card's matrix in a fan, and the fan's bounds. `step` is the share of a card that shows."""
    radius = card.width * step * 8
    places = [
        rotate(7.2 * (number - (count - 1) / 2)) @ translate(-card.width / 2, -radius - card.height / 2)
        for number in range(count)
    ]
    whole = Box(0, 0, *card)
    return places, Box.around(whole.through(place) for place in places) or whole
