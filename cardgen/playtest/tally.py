"""Play a range of seeds, and count what happened in those games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from cardgen.playtest.engines.events import Discarded, Drew, HandDealt, HandLeft, Played, RuleUsed, TurnStarted
from cardgen.playtest.engines.house_defence.table import HouseDealt
from cardgen.playtest.engines.match import Match
from cardgen.playtest.engines.start import start_game
from cardgen.playtest.evidence import Evidence
from cardgen.playtest.own.game import OwnMatch
from cardgen.playtest.own.learner import Weights
from cardgen.playtest.own.observing import observe
from cardgen.playtest.own.playing import open_session, practise
from cardgen.playtest.own.rules import OwnRules
from cardgen.playtest.plan import PlaytestPlan
from cardgen.workers import map_in_workers

GAMES_IN_A_BATCH = 250
"""Batches are the same with any number of processes, so the figures are too. A smaller one is not worth a process."""
MOST_GAMES_JUDGED = 50_000
"""The cards' verdicts need a record of each game, so they use no more than this many."""


@dataclass
class Tally:
    """Counts from many games. Seats are numbered from the one that starts."""

    lengths: Counter[int] = field(default_factory=Counter)
    """Of finished games."""
    endings: Counter[str] = field(default_factory=Counter)
    seat_wins: dict[int, float] = field(default_factory=partial(defaultdict, float))
    """A shared win is split among its winners."""
    bot_wins: dict[str, float] = field(default_factory=partial(defaultdict, float))
    draws: int = 0
    firings: Counter[str] = field(default_factory=Counter)
    games_fired_in: Counter[str] = field(default_factory=Counter)
    played: Counter[int] = field(default_factory=Counter)
    unplayed: Counter[int] = field(default_factory=Counter)
    """Pieces that were thrown away, or were still in a hand at the end."""
    stuck: list[int] = field(default_factory=list)
    longest: tuple[int, int] = (0, 0)
    """Its turns and its seed."""
    evidence: list[Evidence] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, dict):
                totals = getattr(self, name)
                for key, count in counts.items():
                    totals[key] += count
        self.draws += other.draws
        self.stuck += other.stuck
        self.longest = max(self.longest, other.longest)
        self.evidence += other.evidence


class Batch:
    """Collects games into a tally. Cards are listed first and counted at the end, which is faster."""

    def __init__(self) -> None:
        self.tally, self.evidence = Tally(), Evidence()
        self.played: list[int] = []
        self.unplayed: list[int] = []
        self.fired: list[str] = []
        self.fired_once: list[str] = []

    def add_game(self, game: Match | OwnMatch, seed: int) -> None:
        tally, winners = self.tally, game.winners
        if game.ending:
            tally.lengths[game.turns] += 1
            tally.endings[game.ending] += 1
            tally.longest = max(tally.longest, (game.turns, seed))
            tally.draws += not winners
        else:
            tally.stuck.append(seed)
        wins = [0.0] * game.players
        for seat in winners:
            wins[seat] = 1 / len(winners)
            tally.seat_wins[(seat - game.starter) % game.players] += wins[seat]
            tally.bot_wins[game.lineup[seat]] += wins[seat]
        self.evidence.wins.fromlist(wins)
        if isinstance(game, OwnMatch):
            observe(game, self.evidence)
            self.add_events(game)
        else:
            for pieces in self.add_events(game):
                self.evidence.pieces.fromlist(pieces)
                self.evidence.run_lengths.append(len(pieces))

    def add_events(self, game: Match | OwnMatch) -> list[list[int]]:
        """Count a game's events, and give the cards that each seat was dealt or drew unseen."""
        played, unplayed = self.played, self.unplayed
        received: list[list[int]] = [[] for _ in range(game.players)]
        rules_used: list[str] = []
        for event in game.events:
            if type(event) is TurnStarted:
                continue
            if type(event) is Played:
                played.append(event.piece)
            elif type(event) is Drew:  # not a subclass, which takes a card that it can see
                received[event.seat].append(event.piece)
            elif type(event) is RuleUsed:
                rules_used.append(event.name)
            elif type(event) is Discarded:
                unplayed.append(event.piece)
            elif type(event) is HandLeft:
                unplayed += event.pieces
            elif type(event) is HandDealt or type(event) is HouseDealt:
                received[event.seat] += event.pieces
        self.fired += rules_used
        self.fired_once += set(rules_used)
        return received

    def finish(self, is_judged: bool) -> Tally:
        self.tally.played.update(self.played)
        self.tally.unplayed.update(self.unplayed)
        self.tally.firings.update(self.fired)
        self.tally.games_fired_in.update(self.fired_once)
        self.tally.evidence = [self.evidence] if is_judged else []
        return self.tally


def play_games(plan: PlaytestPlan, weights: Weights, seeds: range) -> Iterator[Match | OwnMatch]:
    if isinstance(plan.rules, OwnRules):
        with open_session(plan.rules, plan.setup, weights) as session:
            yield from map(session.play, seeds)
        return
    for seed in seeds:
        game = start_game(plan.rules, plan.setup, seed)
        game.play()
        yield game


def play_batch(plan: PlaytestPlan, weights: Weights, first_seed: int, seeds: range) -> Tally:
    batch = Batch()
    for game, seed in zip(play_games(plan, weights, seeds), seeds, strict=True):
        batch.add_game(game, seed)
    return batch.finish(is_judged=seeds.start - first_seed < MOST_GAMES_JUDGED)


def play_all(plan: PlaytestPlan, seeds: range, jobs: int) -> Tally:
    weights = practise(plan.rules, plan.setup) if isinstance(plan.rules, OwnRules) else {}
    batches = [seeds[start : start + GAMES_IN_A_BATCH] for start in range(0, len(seeds), GAMES_IN_A_BATCH)]
    total = Tally()
    for tally in map_in_workers(partial(_make_worker, plan, weights, seeds.start), batches, jobs, largest_batch=4):
        total.add(tally)
    return total


def _make_worker(plan: PlaytestPlan, weights: Weights, first_seed: int) -> Callable[[range], Tally]:
    return partial(play_batch, plan, weights, first_seed)
