"""Define the events through which every engine reports what happens in a game.

A `seat` is a player, and a `piece` is one physical card. Reports count events by their type and fields. Only a replay
reads `SENTENCE`, where `{seat:seat}` stands for a player, `{piece:card}` for a card and `{pieces:cards}` for several.
An engine that has its own words for an event makes a subclass of it.

Never change an event: the commonest ones are shared between games.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple, final


class Event:
    SENTENCE: ClassVar[str] = ""
    """Blank for an event that a replay does not show."""


@final
@dataclass
class HandDealt(Event):
    """A seat's opening hand."""

    SENTENCE = "{seat:seat} ({bot}) holds {pieces:cards}."
    seat: int
    bot: str
    pieces: Sequence[int]


@final
@dataclass
class TurnStarted(Event):
    SENTENCE = "{seat:seat}"
    seat: int


@dataclass
class Drew(Event):
    """A seat took a card into its hand."""

    SENTENCE = "{seat:seat} draws {piece:card}."
    seat: int
    piece: int


@final
@dataclass
class Played(Event):
    """A seat played a card from its hand."""

    SENTENCE = "{seat:seat} plays {piece:card}."
    seat: int
    piece: int


@final
@dataclass
class Discarded(Event):
    """A seat put a card from its hand on the discard pile, without using it."""

    SENTENCE = "{seat:seat} discards {piece:card}."
    seat: int
    piece: int


@dataclass
class Gave(Event):
    """A card went from one seat's hand to another's."""

    SENTENCE = "{seat:seat} gives {piece:card} to {receiver:seat}."
    seat: int
    piece: int
    receiver: int


@dataclass
class LaidFaceUp(Event):
    """Cards were put face up in front of a seat, and now belong to it."""

    SENTENCE = "{seat:seat} gets {pieces:cards}."
    seat: int
    pieces: Sequence[int]


@final
@dataclass
class RuleUsed(Event):
    """A special card, rule or variant took effect, through this seat's move or in its part of the table."""

    seat: int
    name: str


@final
@dataclass
class HandLeft(Event):
    """What a seat still held when play stopped."""

    seat: int
    pieces: Sequence[int]


@final
@dataclass
class Chose(Event):
    """A seat picked one of the options that a designer's own rules gave it."""

    SENTENCE = "{seat:seat} chooses {option} (of {options})."
    seat: int
    option: str
    options: int


class Narrated(Event):
    """A line for the replay that no report counts. The values fill the numbered gaps in the sentence."""

    def __init__(self, sentence: str, *values: object) -> None:
        self.sentence = sentence
        self.values = values


class SeatEvents(NamedTuple):
    """One seat's commonest events, made in advance. The lists are by piece."""

    turn_started: TurnStarted
    drew: list[Drew]
    played: list[Played]
    discarded: list[Discarded]


@lru_cache(maxsize=4)
def events_by_seat(players: int, piece_count: int) -> list[SeatEvents]:
    """Make the commonest events once, because looking one up is several times faster than making it."""
    pieces = range(piece_count)
    return [
        SeatEvents(
            TurnStarted(seat),
            [Drew(seat, piece) for piece in pieces],
            [Played(seat, piece) for piece in pieces],
            [Discarded(seat, piece) for piece in pieces],
        )
        for seat in range(players)
    ]
