"""Work out from a game's shuffles and choices what became of each card."""

from array import array
from collections import defaultdict

from cardgen.playtest.engines.events import HandLeft, Played
from cardgen.playtest.evidence import NOBODY, Evidence
from cardgen.playtest.own.cards import PlayingCard, cards_in
from cardgen.playtest.own.game import Decision, OwnMatch, Shuffle

MOST_SLOTS = 1000
"""Later deals in a game of many rounds are left out, to bound the memory."""


class Observer:
    """Reads one game's history."""

    def __init__(self, players: int) -> None:
        self.pieces: list[int] = []
        self.offers: list[int] = []
        self.shared: list[bool] = []
        self.slot_of: dict[int, int] = {}
        """Where each piece lies in the lists above, until it is chosen or shuffled away."""
        self.opening_piles: list[set[int]] = []
        self.has_begun = False
        self.offered: list[set[int]] = [set() for _ in range(players)]
        self.taken: list[set[int]] = [set() for _ in range(players)]
        self.surprise: list[dict[int, float]] = [defaultdict(float) for _ in range(players)]
        self.variance: list[dict[int, float]] = [defaultdict(float) for _ in range(players)]

    def see_shuffle(self, order: Shuffle) -> None:
        """Give slots to a pile that is shuffled before play, or again for a new round.

        What is in any other pile depends on the play, as with a deck that a player has bought.
        """
        pieces = [item._piece for item in order if type(item) is PlayingCard]
        for piece in pieces:
            self.slot_of.pop(piece, None)
        if not self.has_begun:
            self.opening_piles.append(set(pieces))
        elif len(self.pieces) > MOST_SLOTS or set(pieces) not in self.opening_piles:
            return
        self.slot_of.update((piece, slot) for slot, piece in enumerate(pieces, len(self.pieces)))
        self.pieces += pieces
        self.offers += [NOBODY] * len(pieces)
        self.shared += [False] * len(pieces)

    def see_decision(self, decision: Decision) -> None:
        seat, options, chosen, chances, _ = decision
        cards = [(option,) if type(option) is PlayingCard else tuple(cards_in(option)) for option in options]
        pieces = [card._piece for some in cards for card in some]
        self.has_begun = self.has_begun or bool(pieces)
        self.offered[seat].update(pieces)
        for piece in pieces:
            slot = self.slot_of.get(piece)
            if slot is not None and self.offers[slot] != seat:
                if self.offers[slot] == NOBODY:
                    self.offers[slot] = seat
                else:
                    self.shared[slot] = True
        if chances and cards[chosen]:
            self.weigh_choice(seat, cards, chosen, chances)
        for card in cards[chosen]:
            self.taken[seat].add(card._piece)
            self.slot_of.pop(card._piece, None)

    def weigh_choice(self, seat: int, cards: list[tuple[PlayingCard, ...]], chosen: int, chances: list[float]) -> None:
        """Note how much of a choice was luck, among the options with a card that this seat has not chosen before.

        Beside an option to pass, every useful card would look strong. And choosing a card again, to play what was
        bought, says little about buying it.
        """
        taken = self.taken[seat]
        kinds = [{card._kind for card in some if card._piece not in taken} for some in cards]
        if not kinds[chosen]:
            return
        total = 0.0
        chance_of: dict[int, float] = {}
        for some, chance in zip(kinds, chances, strict=True):
            if some:
                total += chance
                for kind in some:
                    chance_of[kind] = chance_of.get(kind, 0.0) + chance
        surprise, variance = self.surprise[seat], self.variance[seat]
        for kind, chance in chance_of.items():
            if chance < total:
                chance /= total
                surprise[kind] += (kind in kinds[chosen]) - chance
                variance[kind] += chance * (1 - chance)


def observe(match: OwnMatch, evidence: Evidence) -> None:
    """Add a game's cards to the evidence, and to its events."""
    observer = Observer(match.players)
    for step in match.history:
        if isinstance(step, Decision):
            observer.see_decision(step)
        else:
            observer.see_shuffle(step)
    game = len(evidence.run_lengths)
    if evidence.offers is None:
        evidence.offers = array("i")
    evidence.run_lengths.append(len(observer.pieces))
    evidence.pieces.fromlist(observer.pieces)
    evidence.offers.fromlist(observer.offers)
    evidence.shared.extend(observer.shared)
    for seat, taken in enumerate(observer.taken):
        for kind, surprise in observer.surprise[seat].items():
            evidence.choices.fromlist([game, seat, kind, surprise, observer.variance[seat][kind]])
        match.events += [Played(seat, piece) for piece in taken]
        match.events.append(HandLeft(seat, tuple(observer.offered[seat] - taken)))
