"""Run a designer's `play` function, to teach the learner or to play the games of a report."""

import io
import random
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from typing import Any

from cardgen.diagnostics import CardgenError
from cardgen.playtest.engines.events import Narrated
from cardgen.playtest.engines.match import MatchSetup, seat_bots
from cardgen.playtest.own.cards import CardBox
from cardgen.playtest.own.game import Decision, Game, OutOfTurns, OwnMatch
from cardgen.playtest.own.learner import Learner, Weights
from cardgen.playtest.own.rules import Misuse, OwnRules
from cardgen.playtest.own.watchdog import NeverEnds, Watchdog

PRACTICE_SEEDS = range(9_990_000, 9_992_000)
"""The same for every run, so that a game's seed is enough to replay it, and far from the seeds that reports use."""
GAMES_IN_A_LESSON = 25
MOST_PRACTICE_STEPS = 300_000
"""Practice stops early after this many choices and turns, which long games reach."""


class GameFailed(CardgenError):
    """The rules failed in the game with this seed. `match` is what had happened by then."""

    seed: int
    match: OwnMatch

    def __reduce__(self) -> tuple[Any, ...]:
        return CardgenError, self.args  # the game holds the designer's own objects, which may not pickle


class Printed(io.StringIO):
    """Takes what the rules print, which would spoil a report, and puts it in a replay."""

    match: OwnMatch | None = None
    line = ""

    def write(self, text: str) -> int:
        if self.match and self.match.narrated:
            *lines, self.line = (self.line + text).split("\n")
            self.match.events += [Narrated("{0}", line) for line in lines]
        return len(text)


class RulesSession:
    """Plays games with one fresh run of the rules file."""

    def __init__(
        self, rules: OwnRules, setup: MatchSetup, weights: Weights, watchdog: Watchdog, printed: Printed
    ) -> None:
        self.rules, self.setup, self.watchdog, self.printed = rules, setup, watchdog, printed
        random.seed(0)
        self.module = rules.load(watchdog)
        self.sensible = getattr(self.module, "sensible", None)
        self.box = CardBox(rules.ids, rules.names, rules.fields, rules.zeros, setup.pieces)
        self.learner = Learner(self.box.cards, weights)

    def play(self, seed: int, narrated: bool = False) -> OwnMatch:
        """Play one game. Raises GameFailed."""
        match = self.printed.match = OwnMatch(seat_bots(self.setup.bots, seed), narrated)
        game = Game(match, self.box, seed, self.learner, self.sensible)
        random.seed(seed + 0.5)  # for rules that use the module instead of game.random
        try:
            with self.watchdog:
                result = self.module.play(game)
            match.winners = read_winners(result, match.players)
            match.ending = {0: "no winner", 1: "one winner"}.get(len(match.winners), "a shared win")
        except OutOfTurns:
            pass
        except (Exception, SystemExit, NeverEnds) as problem:
            line = getattr(getattr(self.module.play, "__code__", None), "co_firstlineno", None)
            failure = GameFailed(self.rules.explain(problem, f"To watch that game, add: --replay {seed}", line))
            failure.seed, failure.match = seed, match
            raise failure from None
        return match


@contextmanager
def open_session(rules: OwnRules, setup: MatchSetup, weights: Weights) -> Iterator[RulesSession]:
    """Load the rules, with files beside them importable and the terminal out of their reach. Raises CardgenError."""
    before = random.getstate(), sys.stdin, sys.path.copy()
    sys.stdin = io.StringIO()
    sys.path.append(str(rules.path.parent))
    try:
        with closing(Watchdog()) as watchdog, redirect_stdout(Printed()) as printed:
            yield RulesSession(rules, setup, weights, watchdog, printed)
    finally:
        state, sys.stdin, sys.path[:] = before
        random.setstate(state)


def read_winners(result: Any, players: int) -> tuple[int, ...]:
    if result is None:
        return ()
    seats = list(result) if isinstance(result, list | tuple | set | frozenset | range) else [result]
    if any(isinstance(seat, bool) or seat not in range(players) for seat in seats):
        hint = f"Return the winner's seat (0 to {players - 1}), a list of the seats that share the win, or None."
        raise Misuse(f"play returned {result!r:.80}, which is not a seat.", hint)
    return tuple(sorted(set(map(int, seats))))


def practise(rules: OwnRules, setup: MatchSetup, narrated: bool = False) -> Weights:
    """Have the learner play itself, if it is among the bots, and give what it learnt. Raises CardgenError."""
    if "learner" not in setup.bots:
        return {}
    players, steps = len(setup.bots), 0
    usual = [1 / players] * players
    with open_session(rules, setup._replace(bots=("learner",) * players), {}) as session:
        learner = session.learner
        for played, seed in enumerate(PRACTICE_SEEDS, 1):
            match = session.play(seed, narrated)
            results = [1 / len(match.winners) if seat in match.winners else 0.0 for seat in range(players)]
            leads = [result - mean for result, mean in zip(results, usual, strict=True)]
            usual = [mean + lead / min(played + 1, 100) for mean, lead in zip(usual, leads, strict=True)]
            for step in match.history:
                if isinstance(step, Decision) and step.ratings:
                    learner.credit(step.ratings, step.chosen, leads[step.seat])
            if played % GAMES_IN_A_LESSON == 0:
                learner.finish_lesson()
            steps += len(match.history) + match.turns
            if steps > MOST_PRACTICE_STEPS:
                break
        return learner.learnt()
