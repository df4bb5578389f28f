"""Define the `game` that a designer's `play` function is given, and the record of what it did."""

from collections.abc import Callable, Iterable, MutableSequence
from random import Random
from typing import Any, NamedTuple

from cardgen.playtest.engines.events import Chose, Event, Narrated, TurnStarted
from cardgen.playtest.engines.match import TURN_LIMIT
from cardgen.playtest.own.cards import CardBox, PlayingCard
from cardgen.playtest.own.learner import Learner, Rating, chances_of
from cardgen.playtest.own.rules import Misuse
from cardgen.playtest.own.watchdog import NeverEnds

CHOICES_IN_A_TURN = 20_000
"""A turn with more choices than this never ends."""


class OutOfTurns(BaseException):
    """Not an Exception, so that `except Exception` in the rules does not swallow it."""


class Decision(NamedTuple):
    seat: int
    options: list[Any]
    chosen: int
    chances: list[float] | None
    """Of each option. None if the bot had no choice, or follows the designer's `sensible`."""
    ratings: list[Rating] | None


Shuffle = list[Any]
"""What was shuffled, in its new order."""


class OwnMatch:
    """One game, as the reports see it."""

    starter = 0

    def __init__(self, lineup: list[str], narrated: bool) -> None:
        self.lineup, self.players, self.narrated = lineup, len(lineup), narrated
        self.events: list[Event] = []
        self.history: list[Decision | Shuffle] = []
        self.turns = 0
        self.winners: tuple[int, ...] = ()
        self.ending = ""


class RecordingRandom(Random):
    """Notes each shuffle, because the verdicts rest on where chance put each card."""

    history: list[Decision | Shuffle]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        random = self.random
        order = sorted(x, key=lambda _: random())  # the same in every version of Python, unlike Random's own
        for position, item in enumerate(order):
            x[position] = item
        self.history.append(order)


class Game:
    """The rules may keep what they like on it, such as `game.hands` for their `sensible` to read."""

    def __init__(
        self, match: OwnMatch, box: CardBox, seed: int, learner: Learner, sensible: Callable[..., Any] | None
    ) -> None:
        self.seats = list(range(match.players))
        self.players = match.players
        self.random = RecordingRandom(seed)
        self.random.history = match.history
        self._match, self._box, self._learner, self._sensible = match, box, learner, sensible
        self._bots = dict(enumerate(match.lineup))
        self._dice = Random(-seed - 0.5).random
        """The bots' own, so that their choices don't change the shuffles."""
        self._choices_left = CHOICES_IN_A_TURN

    def cards(self, where: str = "") -> list[PlayingCard]:
        """List every copy of the cards that fit a filter, or of all the cards."""
        if not isinstance(where, str):
            raise Misuse(f"game.cards takes a filter, not {where!r}.", 'Write game.cards("type=spell").')
        return self._box.fitting(where)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        """Make a new list in random order."""
        items = as_ordered_list(items)
        self.random.shuffle(items)
        return items

    def turn(self, seat: int) -> None:
        """Count a turn, and stop a game that has had too many."""
        match = self._match
        if seat not in self._bots:
            raise no_such_seat(seat, match.players)
        if match.turns >= TURN_LIMIT:
            raise OutOfTurns
        match.turns += 1
        self._choices_left = CHOICES_IN_A_TURN
        if match.narrated:
            match.events.append(TurnStarted(seat))

    def choose(self, seat: int, options: Iterable[Any], knowing: Any = ()) -> Any:
        """Have a seat's bot pick an option. `knowing` is what the learner may take into account."""
        match, options = self._match, as_ordered_list(options)
        bot = self._bots.get(seat)
        if bot is None:
            raise no_such_seat(seat, match.players)
        if not options:
            hint = "Check for an empty list first, or add an option such as 'pass'."
            raise Misuse("game.choose was given nothing to choose from.", hint)
        self._choices_left -= 1
        if self._choices_left < 0:
            raise NeverEnds
        chosen, chances, ratings = 0, None, None
        if len(options) > 1:
            if bot == "sensible":
                chosen = self._ask_sensible(seat, options)
            elif bot == "random":
                chosen, chances = int(self._dice() * len(options)), [1 / len(options)] * len(options)
            else:
                ratings = self._learner.rate(options, knowing)
                chances = chances_of(ratings)
                chosen = pick(chances, self._dice())
        match.history.append(Decision(seat, options, chosen, chances, ratings))
        if match.narrated:
            match.events.append(Chose(seat, in_words(options[chosen]), len(options)))
        return options[chosen]

    def note(self, text: object) -> None:
        """Add a line to a replay."""
        if self._match.narrated:
            self._match.events.append(Narrated("{0}", str(text)))

    def _ask_sensible(self, seat: int, options: list[Any]) -> int:
        assert self._sensible
        answer = self._sensible(self, seat, options.copy())
        if answer not in options:
            raise Misuse(f"sensible returned {answer!r}, which is not one of its options.", "Return one of them.")
        return options.index(answer)


def pick(chances: list[float], roll: float) -> int:
    for position, chance in enumerate(chances):
        roll -= chance
        if roll < 0:
            return position
    return len(chances) - 1


def as_ordered_list(items: Iterable[Any]) -> list[Any]:
    """Copy items to a list. A set of words has another order in each process, so it is sorted."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)


def in_words(option: Any) -> str:
    if isinstance(option, tuple | list):
        return ", ".join(map(in_words, option)) or "nothing"
    return str(option)


def no_such_seat(seat: object, players: int) -> Misuse:
    return Misuse(f"There is no seat {seat!r}.", f"The seats are those in game.seats: 0 to {players - 1}.")
