"""A Plan and some seeds in, counts of what happened in those games out. Counts add up the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import repeat

from cardgen.playtest.engines.match import DISCARDS, PLAYS, Match
from cardgen.playtest.plan import Plan

GAMES_A_JOB = 250
"""With fewer than this to play, another process costs more than it saves."""


@dataclass
class Tally:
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
        self.firings.update(game.fired)
        self.games_fired_in.update(set(game.fired))
        self.played.update([event[2] for event in game.events if event[0] is PLAYS])
        held = [piece for seat in range(game.players) for piece in game.hand_of(seat)]
        self.unplayed.update(held + [event[2] for event in game.events if event[0] is DISCARDS])

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        self.stuck += other.stuck
        self.longest = max(self.longest, other.longest)


def play_seeds(plan: Plan, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        game = plan.rules.start(plan.setup, seed)
        game.play()
        tally.add_game(game, seed)
    return tally


def play_all(plan: Plan, seeds: range, jobs: int) -> Tally:
    jobs = min(jobs, len(seeds) // GAMES_A_JOB)
    if jobs <= 1:
        return play_seeds(plan, seeds)
    from concurrent.futures import ProcessPoolExecutor

    total = Tally()
    with ProcessPoolExecutor(jobs) as pool:
        for part in pool.map(play_seeds, repeat(plan), (seeds[job::jobs] for job in range(jobs))):
            total.add(part)
    return total
