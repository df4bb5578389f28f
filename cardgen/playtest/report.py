"""Play many games, and give their figures as plain values that are ready for JSON."""

import math
from collections import Counter
from statistics import fmean, pstdev
from typing import Any, Unpack

from cardgen.diagnostics import CardgenError, error
from cardgen.playtest.engines.match import TURN_LIMIT
from cardgen.playtest.engines.rulebase import Rules
from cardgen.playtest.findings import findings
from cardgen.playtest.plan import DeckName, PlaytestChoices, PlaytestPlan, make_plan
from cardgen.playtest.tally import Tally, play_all
from cardgen.playtest.verdicts import Z, judge_cards, judge_seats

Report = dict[str, Any]
MOST_GAMES = 10_000_000
"""Also the distance between the first games of two seeds, so that no two runs share a game."""


def playtest(
    deck: DeckName, *, games: int = 2000, seed: int = 0, jobs: int = 1, **choices: Unpack[PlaytestChoices]
) -> Report:
    """Play many games, and give what `cardgen playtest --json` prints, whatever `jobs` is. Raises CardgenError."""
    if not 1 <= games <= MOST_GAMES or seed < 0:
        hint = f"Play 1 to {MOST_GAMES:,} games, with a seed of 0 or more."
        raise CardgenError(error("bad-option", f"Can't play {games} games with the seed {seed}.", hint=hint))
    plan = make_plan(deck, **choices)
    tally = play_all(plan, range(seed * MOST_GAMES, seed * MOST_GAMES + games), jobs)
    wins, bots = [tally.seat_wins[seat] for seat in range(len(plan.setup.bots))], Counter(plan.setup.bots)
    ids, names = plan.rules.ids, plan.rules.names
    in_play = {ids[piece]: names[piece] for piece in plan.setup.pieces}
    report = {
        **plan.about,
        "seed": seed,
        "games": games,
        "unfinished": len(tally.stuck),
        "unfinished_seeds": sorted(tally.stuck)[:10],
        "draws": tally.draws,
        "turns": lengths(tally),
        "win_rate_by_seat": [won / games for won in wins],
        "win_interval_by_seat": [interval(won, games) for won in wins],
        "win_rate_by_bot": {
            bot: {
                "rate": tally.bot_wins[bot] / games / seats,
                "interval": [end / seats for end in interval(tally.bot_wins[bot], games)],
            }
            for bot, seats in bots.items()
        },
        "endings": {
            ending: times / games for ending, times in sorted(tally.endings.items(), key=lambda one: (-one[1], one[0]))
        },
        "fired": firings(plan, tally, games),
        "dead_cards": dead_cards(plan, tally),
        "seats": [
            {"seat": seat, "win_rate": won / games, "interval": interval(won, games), "verdict": verdict}
            for seat, (won, verdict) in enumerate(zip(wins, judge_seats(wins, games), strict=True), 1)
        ],
        "cards": judge_cards(tally.evidence, ids, in_play, len(wins)),
    }
    return {"findings": findings(report), **report}


def interval(times: float, games: int) -> list[float]:
    """Give Wilson's 95% interval: https://en.wikipedia.org/wiki/Binomial_proportion_confidence_interval"""
    centre, reach = times + Z * Z / 2, Z * math.sqrt(times * max(0, games - times) / games + Z * Z / 4)
    return [round(abs(end) / (games + Z * Z), 6) for end in (centre - reach, centre + reach)]


def lengths(tally: Tally) -> dict[str, Any]:
    """Summarise the lengths of the finished games. If none finished, use the turn limit."""
    turns = sorted(tally.lengths.elements()) or [TURN_LIMIT]
    percentiles = {"min": 0, "p5": 5, "median": 50, "p95": 95, "max": 100}
    return {
        "mean": fmean(turns),
        "margin": Z * pstdev(turns) / math.sqrt(len(turns)),
        **{name: turns[(len(turns) - 1) * percent // 100] for name, percent in percentiles.items()},
        "longest_seed": tally.longest[1] if tally.lengths else min(tally.stuck),
        "histogram": [list(pair) for pair in sorted(tally.lengths.items())],
    }


def firings(plan: PlaytestPlan, tally: Tally, games: int) -> list[dict[str, Any]]:
    """List the special cards and rules, most used first. Unused ones are listed too, unless left out of the deck."""
    rules, setup = plan.rules, plan.setup
    if not isinstance(rules, Rules):
        return []
    absent = set(rules.names) - {rules.names[piece] for piece in setup.pieces}
    labels = {*rules.labels, *(variant.name for variant in setup.variants), *tally.firings} - absent
    return [
        {"name": label, "per_game": tally.firings[label] / games, "share_of_games": tally.games_fired_in[label] / games}
        for label in sorted(labels, key=lambda label: (-tally.games_fired_in[label], label))
    ]


def dead_cards(plan: PlaytestPlan, tally: Tally) -> list[dict[str, Any]]:
    """Say how often each card came into a hand and was never played, the worst first."""
    ids, names = plan.rules.ids, dict(zip(plan.rules.ids, plan.rules.names, strict=True))
    held: Counter[str] = Counter()
    dead: Counter[str] = Counter()
    for piece in plan.setup.pieces:
        dead[ids[piece]] += tally.unplayed[piece]
        held[ids[piece]] += tally.unplayed[piece] + tally.played[piece]
    rows = [(dead[card] / times, card, times) for card, times in held.items() if times]
    return [
        {"id": card, "name": names[card], "rate": rate, "times_held": times}
        for rate, card, times in sorted(rows, reverse=True)
    ]
