"""Arrange a report into the sections and rows that the terminal and the HTML page both show."""

import math
from collections import Counter
from typing import Any, NamedTuple

from cardgen.playtest.engines.match import TURN_LIMIT
from cardgen.playtest.report import Report
from cardgen.rules.reading import counted

DEAD_CARDS_SHOWN = 10


class ShareRow(NamedTuple):
    label: str
    share: float
    note: str = ""
    interval: tuple[float, float] | None = None


class ReportSection(NamedTuple):
    title: str
    remark: str
    rows: list[ShareRow]
    fair: float | None = None
    """The share that every row would have in an even game."""


def subtitle(report: Report) -> str:
    bots: Counter[str] = Counter(report["bots"])
    parts = [
        counted(report["games"], "game"),
        f"{report['players']} players",
        " against ".join(counted(seats, f"{bot} bot") for bot, seats in bots.items()),
        *(f"variant {variant}" for variant in report["variants"]),
        *(f"without {cards}" for cards in report["without"]),
        *([f"Last Card forgotten {report['forget'] * 100:g}% of the time"] if report["forget"] else []),
        f"seed {report['seed']}",
    ]
    return ", ".join(parts)


def stuck_remark(report: Report) -> str:
    if not report["unfinished"]:
        return "Every game ended."
    stuck = f"{report['unfinished']:,} of {counted(report['games'], 'game')} had not ended after {TURN_LIMIT:,} turns."
    return f"{stuck} Watch one: --replay {report['unfinished_seeds'][0]}"


def length(report: Report, bins: int) -> ReportSection:
    turns, rows = report["turns"], []
    if not turns["histogram"]:
        return ReportSection("Game length", "No game ended.", [])
    width = max(1, math.ceil((turns["max"] - turns["min"] + 1) / bins))
    width = next(nice for nice in (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, TURN_LIMIT) if nice >= width)
    for low in range(turns["min"] // width * width, turns["max"] + 1, width):
        games = sum(times for one, times in turns["histogram"] if low <= one < low + width)
        rows.append(ShareRow(f"{low}-{low + width - 1}" if width > 1 else str(low), games / report["games"]))
    remark = (
        f"{turns['mean']:.1f} turns on average, or {turns['mean'] / report['players']:.1f} for each player. "
        f"Nine games in ten take {turns['p5']} to {turns['p95']}. "
        f"The longest took {turns['max']}: --replay {turns['longest_seed']}"
    )
    return ReportSection("Game length", remark, rows)


def rate_row(label: str, rate: float, interval: list[float]) -> ShareRow:
    return ShareRow(label, rate, f"{interval[0]:.1%} to {interval[1]:.1%}", (interval[0], interval[1]))


def shares(report: Report) -> list[ReportSection]:
    fair = sum(report["win_rate_by_seat"]) / report["players"]
    seats = zip(report["win_rate_by_seat"], report["win_interval_by_seat"], strict=True)
    by_seat = [rate_row(f"Seat {seat}", *figures) for seat, figures in enumerate(seats, 1)]
    by_bot = [rate_row(bot, one["rate"], one["interval"]) for bot, one in report["win_rate_by_bot"].items()]
    endings = [ShareRow(ending, share) for ending, share in report["endings"].items()]
    fired = [ShareRow(one["name"], one["share_of_games"], f"{one['per_game']:.2f} a game") for one in report["fired"]]
    dead = [ShareRow(card["name"], card["rate"]) for card in report["dead_cards"][:DEAD_CARDS_SHOWN]]
    ranges = f"A fair share is {fair:.1%}. The ranges are 95% confidence intervals."
    sections = [
        ReportSection("Wins by seat", f"Seat 1 starts. {ranges}", by_seat, fair),
        ReportSection("Wins by bot", f"For each seat that it plays. {ranges}", by_bot if len(by_bot) > 1 else [], fair),
        ReportSection("How games end", stuck_remark(report), endings),
        ReportSection("Dead cards", "How often a card that reaches a hand is never played. These are the worst.", dead),
        ReportSection("Special cards and rules", "The share of games in which each is used.", fired),
    ]
    return [section for section in sections if section.rows or section.title == "How games end"]


def change_cells(change: dict[str, Any]) -> list[str]:
    """Format the name, the figure before and after, and the difference."""
    form = ".1%" if change["unit"] == "share" else ".1f"
    before, after = change["before"], change["after"]
    return [
        change["name"],
        format(before, form),
        format(after, form),
        f"{after - before:+{form}} ± {change['margin']:{form}}",
    ]
