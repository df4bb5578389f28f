"""Play a range of seeds, and count what happened in those games."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from cardgen.playtest.engines.events import Discarded, Event, HandLeft, Played, RuleUsed
from cardgen.playtest.engines.match import Match
from cardgen.playtest.engines.start import start_game
from cardgen.playtest.plan import PlaytestPlan
from cardgen.workers import map_in_workers

GAMES_PER_JOB = 250
"""With fewer than this to play, another process costs more than it saves."""


@dataclass
class Tally:
    """Counts from many games. They add up the same in any order."""

    lengths: Counter[int] = field(default_factory=Counter)
    """Of finished games."""
    endings: Counter[str] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    bot_wins: Counter[str] = field(default_factory=Counter)
    firings: Counter[str] = field(default_factory=Counter)
    games_fired_in: Counter[str] = field(default_factory=Counter)
    played: Counter[int] = field(default_factory=Counter)
    unplayed: Counter[int] = field(default_factory=Counter)
    """Pieces that were thrown away, or were still in a hand at the end."""
    stuck: list[int] = field(default_factory=list)
    longest: tuple[int, int] = (0, 0)
    """Its turns and its seed."""

    def add_game(self, game: Match, seed: int) -> None:
        if game.ending:
            self.lengths[game.turns] += 1
            self.endings[game.ending] += 1
            self.longest = max(self.longest, (game.turns, seed))
        else:
            self.stuck.append(seed)
        if game.winner is not None:
            self.seat_wins[(game.winner - game.starter) % game.players] += 1
            self.bot_wins[game.lineup[game.winner]] += 1
        self.add_events(game.events)

    def add_events(self, events: list[Event]) -> None:
        played: list[int] = []
        unplayed: list[int] = []
        rules_used: list[str] = []
        for event in events:
            if type(event) is Played:
                played.append(event.piece)
            elif type(event) is Discarded:
                unplayed.append(event.piece)
            elif type(event) is RuleUsed:
                rules_used.append(event.name)
            elif type(event) is HandLeft:
                unplayed += event.pieces
        self.played.update(played)
        self.unplayed.update(unplayed)
        self.firings.update(rules_used)
        self.games_fired_in.update(set(rules_used))

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        self.stuck += other.stuck
        self.longest = max(self.longest, other.longest)


def play_seeds(plan: PlaytestPlan, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        game = start_game(plan.rules, plan.setup, seed)
        game.play()
        tally.add_game(game, seed)
    return tally


def play_all(plan: PlaytestPlan, seeds: range, jobs: int) -> Tally:
    jobs = max(1, min(jobs, len(seeds) // GAMES_PER_JOB))
    shares = [seeds[job::jobs] for job in range(jobs)]
    total = Tally()
    for tally in map_in_workers(partial(_make_worker, plan), shares, jobs):
        total.add(tally)
    return total


def _make_worker(plan: PlaytestPlan) -> Callable[[range], Tally]:
    return partial(play_seeds, plan)
