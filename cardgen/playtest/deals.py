"""Find the cards in the evidence that reached a seat by pure chance.

An engine says who draws what. A designer's own rules don't, so we go by whom each card was offered to. But a card may
be offered only to a seat that can afford it, and that seat is already winning. So an offer counts in two cases alone:

- Its slot in the shuffle nearly always goes to one seat, as in a deal. The card is then that seat's, offered or not.
- All cards are offered equally often, so the rules are not picking among them.

A card that several seats are offered, as in a market or a draft, is in nobody's hand.
"""

from typing import NamedTuple

import numpy as np

from cardgen.playtest.evidence import NOBODY, Evidence

SAME_SEAT = 0.9
"""The share of a slot's offers that must go to one seat for it to be part of the deal."""
OFTEN = 0.25
"""The share of the time that a dealt slot must be offered, and that a slot in a hand must not be shared."""
UNEVEN = 3.5
"""A card that is offered this many standard errors more or less than the others shows that the rules pick."""


class Deals(NamedTuple):
    """Columns with a row for each card dealt."""

    game: np.ndarray
    slot: np.ndarray
    card: np.ndarray
    seat: np.ndarray

    def only(self, wanted: np.ndarray) -> "Deals":
        return Deals(*(column[wanted] for column in self))


def chance_deals(batches: list[Evidence], card_of: np.ndarray, players: int) -> list[Deals]:
    """Give each batch's deals. `card_of` has the number of each piece's card."""
    deals = [read_deals(batch, card_of, players) for batch in batches]
    if batches[0].offers is None:
        return deals
    slot, card, seat = (np.concatenate(column) for column in list(zip(*deals, strict=True))[1:])
    if not len(slot):
        return deals
    shared = np.concatenate([np.asarray(batch.shared) for batch in batches])
    slots, cards, offered = slot.max() + 1, card_of.max() + 1, seat != NOBODY

    by_seat = np.bincount(slot[offered] * players + seat[offered], minlength=slots * players).reshape(slots, players)
    offers = by_seat.sum(axis=1)
    offer_rate = offers / np.bincount(slot)
    is_private = np.bincount(slot, shared) <= OFTEN * offers
    is_dealt = (by_seat.max(axis=1) >= SAME_SEAT * offers) & (offer_rate >= OFTEN)
    owner = np.where(is_dealt, by_seat.argmax(axis=1), NOBODY)

    expected = offer_rate[slot]
    excess = np.bincount(card, offered - expected, cards)
    is_even = bool(np.all(np.abs(excess) <= UNEVEN * np.sqrt(np.bincount(card, expected * (1 - expected), cards))))

    # The last cards to reach a market are seen by one seat only, but they are market cards like the rest.
    in_hands, in_markets = (
        np.bincount(card, offered & where, cards) for where in (is_private[slot], ~is_private[slot])
    )
    is_held = 2 * in_hands >= in_markets

    def by_chance(rows: Deals) -> Deals:
        seats = np.where(is_dealt[rows.slot], owner[rows.slot], rows.seat if is_even else NOBODY)
        return rows._replace(seat=seats).only((seats != NOBODY) & is_private[rows.slot] & is_held[rows.card])

    return [by_chance(rows) for rows in deals]


def read_deals(batch: Evidence, card_of: np.ndarray, players: int) -> Deals:
    lengths = np.asarray(batch.run_lengths)
    run = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    slot = np.arange(len(run), dtype=np.int32) - (lengths.cumsum(dtype=np.int32) - lengths)[run]
    card = card_of[np.asarray(batch.pieces)]
    if batch.offers is None:
        return Deals(run // players, slot, card, run % players)
    return Deals(run, slot, card, np.asarray(batch.offers))
