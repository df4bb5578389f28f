"""Play one seeded game to its end, and record its events."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from cardgen.playtest.engines.events import Event, HandDealt, HandLeft, Narrated, events_by_seat
from cardgen.playtest.engines.rulebase import Rules, Variant

T = TypeVar("T")
TURN_LIMIT = 3000
"""A game that is still going after this many turns is stuck."""
BOT_NAMES = ("sensible", "random")
"""Every engine has these."""


class MatchSetup(NamedTuple):
    pieces: tuple[int, ...]
    bots: tuple[str, ...]
    """One for each player."""
    variants: tuple[Variant, ...] = ()
    forget: float = 0.0


def seat_bots(bots: Sequence[str], seed: int) -> list[str]:
    """Move the line-up round the table from seed to seed, so that no bot keeps the best seat."""
    first = seed % len(bots)
    return [*bots[first:], *bots[:first]]


class Bot:
    """Decides for one seat. It looks at its own hand and at what lies face up, never at other hands or the deck."""

    def __init__(self, game: Any, seat: int) -> None:
        self.game, self.seat, self.random = game, seat, game.random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]


class Match:
    """One game. Seats are numbered clockwise from the dealer's left, so the player on your left is the next one."""

    BOTS: ClassVar[Mapping[str, type[Bot]]]

    def __init__(self, rules: Rules, setup: MatchSetup, seed: int) -> None:
        self.random = Random(seed).random
        self.players = len(setup.bots)
        self.lineup = seat_bots(setup.bots, seed)
        self.bots: list[Any] = [self.BOTS[name](self, seat) for seat, name in enumerate(self.lineup)]
        self.events: list[Event] = []
        self.emit = self.events.append
        self.seat_events = events_by_seat(self.players, len(rules.ids))
        self.turns = self.starter = self.seat = 0
        self.winner: int | None = None
        self.ending = ""
        """How the game ended; blank until it has."""

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)

    def play(self) -> None:
        step = self.step
        while not self.ending and self.turns < TURN_LIMIT:
            step()
        for seat in range(self.players):
            self.emit(HandLeft(seat, self.hand_of(seat)))

    def emit_opening_hands(self) -> None:
        for seat in self.seats_from(self.starter):
            self.emit(HandDealt(seat, self.lineup[seat], tuple(self.hand_of(seat))))

    def step(self) -> None:
        """Let `seat` take its turn, and move on to the next."""
        raise NotImplementedError

    def hand_of(self, seat: int) -> list[int]:
        raise NotImplementedError

    def shuffled(self, pieces: Sequence[int]) -> list[int]:
        """Sort by random keys, which is faster than `shuffle` and gives the same order in every version of Python."""
        random = self.random
        return sorted(pieces, key=lambda _: random())

    def seats_from(self, seat: int) -> list[int]:
        return [*range(seat, self.players), *range(seat)]

    def find_starter(self, dealt: list[int], openers: Mapping[int, int]) -> None:
        """Let the first opener among the cards dealt round the table decide who starts."""
        for position, piece in enumerate(dealt):
            if piece in openers:
                self.starter = self.seat = (position + openers[piece]) % self.players
                holder = position % self.players
                self.emit(Narrated("{0:seat} is dealt {1:card}, so {2:seat} starts.", holder, piece, self.seat))
                return
