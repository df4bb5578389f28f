"""Work out the exact chance that an opening hand holds cards that fit a filter."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import Any

from cardgen.diagnostics import CardgenError, error
from cardgen.playtest.plan import DeckName, left_out, open_deck
from cardgen.rules.filters import select
from cardgen.rules.reading import counted

DEFAULT_HAND = 5


def draw_odds(
    deck: DeckName,
    wanted: str,
    *,
    hand: int | None = None,
    without: str | Sequence[str] = (),
    allow: Iterable[DeckName] = (),
) -> dict[str, Any]:
    """Work out the odds. `exactly[k]` and `at_least[k]` are the chances of k such cards. Raises CardgenError."""
    loaded, rules = open_deck(deck, allow)
    ids = (
        [rules.ids[piece] for piece in rules.drawable(range(len(rules.ids)))]
        if rules
        else [card.id for card in loaded.copies()]
    )
    dropped, fitting = left_out(loaded, without), {card.id for card in select(loaded, wanted)}
    pile = [card in fitting for card in ids if card not in dropped]
    cards, matching = len(pile), sum(pile)
    if hand is None:
        hand = rules.hand if rules else min(DEFAULT_HAND, cards)
    if not 1 <= hand <= cards:
        message = f"A hand of {hand} can't be dealt from {counted(cards, 'card')}."
        raise CardgenError(error("bad-deal", message, hint="Give a smaller --hand."))
    hands = comb(cards, hand)
    ways = [comb(matching, held) * comb(cards - matching, hand - held) for held in range(min(hand, matching) + 1)]
    return {
        "filter": wanted,
        "cards": cards,
        "matching": matching,
        "hand": hand,
        "chance": (hands - ways[0]) / hands,
        "exactly": [one / hands for one in ways],
        "at_least": [sum(ways[held:]) / hands for held in range(len(ways))],
    }
