"""Work out the exact chance that an opening hand holds enough cards that fit each of some filters."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb
from typing import Any

from cardgen.deck import Deck
from cardgen.deck.model import KINDS
from cardgen.diagnostics import CardgenError, error
from cardgen.playtest.plan import DeckName, left_out, open_deck
from cardgen.playtest.stats import as_list
from cardgen.rules.filters import select
from cardgen.wording import counted

DEFAULT_HAND = 5
WANTED = re.compile(r"(?:\s*([0-9]{1,9})\s*:\s*)?(.*)", re.DOTALL)
"""A filter, with or without a number of cards before it: `2:type=land`."""


def draw_odds(
    deck: DeckName,
    wanted: str | Sequence[str],
    *,
    hand: int | None = None,
    without: str | Sequence[str] = (),
    allow: Iterable[DeckName] = (),
) -> dict[str, Any]:
    """Work out the `chance` that a hand meets every filter. `filters` has each one alone. Raises CardgenError."""
    loaded, rules = open_deck(deck, allow)
    dropped = left_out(loaded, without)
    needs = [read_need(text) for text in as_list(wanted)]
    fitting = [{card.id for card in select(loaded, text)} for _, text in needs]
    if rules:
        ids = [rules.ids[piece] for piece in rules.drawable(range(len(rules.ids)))]
    else:
        ids = pieces_drawn_with(loaded, set().union(*fitting))
    pile = [card for card in ids if card not in dropped]
    if hand is None:
        hand = rules.hand if rules else min(DEFAULT_HAND, len(pile))
    if not 1 <= hand <= len(pile):
        message = f"A hand of {hand} can't be dealt from {counted(len(pile), 'card')}."
        raise CardgenError(error("bad-deal", message, hint="Give a smaller --hand."))
    filters = [
        odds_alone(text, least, sum(card in fits for card in pile), len(pile), hand)
        for (least, text), fits in zip(needs, fitting, strict=True)
    ]
    kinds = Counter(tuple(card in fits for fits in fitting) for card in pile)
    chance = hands_that_meet(kinds, tuple(least for least, _ in needs), hand) / comb(len(pile), hand)
    only = filters[0] if len(filters) == 1 else {}
    return {**only, "cards": len(pile), "hand": hand, "chance": chance, "filters": filters}


def pieces_drawn_with(deck: Deck, wanted: set[str]) -> list[str]:
    """List every copy of the same kind as the wanted pieces, since cards are not shuffled with tokens or a board."""
    kinds = {card.component.kind for card in deck.cards if card.id in wanted}
    kind = min(kinds, key=KINDS.index, default="cards")
    return [card.id for card in deck.copies() if card.component.kind == kind]


def read_need(text: str) -> tuple[int, str]:
    match = WANTED.fullmatch(text)
    assert match
    return int(match[1] or 1), match[2]


def odds_alone(text: str, least: int, matching: int, cards: int, hand: int) -> dict[str, Any]:
    """Work out one filter's odds. `exactly[k]` and `at_least[k]` are the chances of k such cards."""
    hands = comb(cards, hand)
    ways = [comb(matching, held) * comb(cards - matching, hand - held) for held in range(min(hand, matching) + 1)]
    return {
        "filter": text,
        "needed": least,
        "matching": matching,
        "chance": sum(ways[least:]) / hands,
        "exactly": [one / hands for one in ways],
        "at_least": [sum(ways[held:]) / hands for held in range(len(ways))],
    }


def hands_that_meet(kinds: Counter[tuple[bool, ...]], needs: tuple[int, ...], hand: int) -> int:
    """Count the hands that meet every need. `kinds` counts the cards by which of the filters they fit.

    Each card is of one kind, so filters may overlap. Part-filled hands are counted by their free places and by what
    they still lack.
    """
    ways = Counter({(hand, needs): 1})
    for fits, copies in kinds.items():
        before, ways = ways, Counter()
        for (free, lacking), count in before.items():
            for taken in range(min(free, copies) + 1):
                still = tuple(max(0, lack - taken * fit) for lack, fit in zip(lacking, fits, strict=True))
                if max(still, default=0) <= free - taken:
                    ways[free - taken, still] += count * comb(copies, taken)
    return ways[0, (0,) * len(needs)]
