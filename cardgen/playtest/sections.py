"""Arrange a report into the sections and rows that the terminal and the HTML page both show."""

import math
from collections import Counter
from typing import Any, NamedTuple

from cardgen.playtest.engines.match import TURN_LIMIT
from cardgen.playtest.findings import GETS, fair_share, stuck_remark
from cardgen.playtest.report import Report
from cardgen.wording import counted

DEAD_CARDS_SHOWN = 10
CARDS_AT_EACH_END = 5


class ShareRow(NamedTuple):
    label: str
    share: float
    note: str = ""
    interval: tuple[float, float] | None = None
    verdict: str = ""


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
        counted(report["players"], "player"),
        *([f"rules from {report['rules']}"] if report["rules"] else []),
        " against ".join(counted(seats, f"{bot} bot") for bot, seats in bots.items()),
        *(f"variant {variant}" for variant in report["variants"]),
        *(f"without {cards}" for cards in report["without"]),
        *([f"Last Card forgotten {report['forget'] * 100:g}% of the time"] if report["forget"] else []),
        f"seed {report['seed']}",
    ]
    return ", ".join(parts)


def length(report: Report, bins: int) -> ReportSection:
    turns, rows = report["turns"], []
    if not turns["histogram"]:
        return ReportSection("Game length", "No game ended.", [])
    width = max(1, math.ceil((turns["max"] - turns["min"] + 1) / bins))
    width = next(nice for nice in (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, TURN_LIMIT) if nice >= width)
    for low in range(turns["min"] // width * width, turns["max"] + 1, width):
        games = sum(times for one, times in turns["histogram"] if low <= one < low + width)
        rows.append(ShareRow(f"{low}-{low + width - 1}" if width > 1 else str(low), games / report["games"]))
    if turns["min"] == turns["max"]:
        return ReportSection("Game length", f"Every game that ended took {counted(turns['max'], 'turn')}.", [])
    remark = (
        f"{turns['mean']:.1f} turns on average, or {turns['mean'] / report['players']:.1f} for each player. "
        f"Nine games in ten take {turns['p5']} to {turns['p95']}. "
        f"The longest took {turns['max']}: --replay {turns['longest_seed']}"
    )
    return ReportSection("Game length", remark, rows)


def rate_row(label: str, rate: float, interval: list[float], verdict: str = "") -> ShareRow:
    return ShareRow(label, rate, f"{interval[0]:.1%} to {interval[1]:.1%}", (interval[0], interval[1]), verdict)


def cards(report: Report, in_full: bool) -> ReportSection:
    """List every card that was judged, or else those with a verdict and a few from each end."""
    judged = [card for card in report["cards"] if card["basis"]]
    ends = judged[:CARDS_AT_EACH_END] + judged[-CARDS_AT_EACH_END:]
    shown = [card for card in judged if in_full or card["verdict"] or card in ends]
    verbs = " or ".join(dict.fromkeys(GETS[card["basis"]] for card in judged))
    remark = f"How often a player who {verbs} the card wins. A fair share is {fair_share(report):.1%}."
    remark += " The ranges are 95% confidence intervals."
    remark += " A verdict needs more evidence than that, and a card must stand out from the typical one too."
    if len(shown) < len(judged):
        remark += f" For the other {counted(len(judged) - len(shown), 'card')}, add --html or --json."
    rows = [rate_row(card["name"], card["win_rate"], card["interval"], card["verdict"]) for card in shown]
    return ReportSection("Wins by card", remark, rows if fair_share(report) else [], fair_share(report))


def shares(report: Report) -> list[ReportSection]:
    fair = fair_share(report)
    by_seat = [
        rate_row(f"Seat {one['seat']}", one["win_rate"], one["interval"], one["verdict"]) for one in report["seats"]
    ]
    by_bot = [rate_row(bot, one["rate"], one["interval"]) for bot, one in report["win_rate_by_bot"].items()]
    endings = [ShareRow(ending, share) for ending, share in report["endings"].items()]
    fired = [ShareRow(one["name"], one["share_of_games"], f"{one['per_game']:.2f} a game") for one in report["fired"]]
    dead = [ShareRow(card["name"], card["rate"]) for card in report["dead_cards"][:DEAD_CARDS_SHOWN] if card["rate"]]
    unused = "that a player is offered is never chosen" if report["rules"] else "that reaches a hand is never played"
    ranges = f"A fair share is {fair:.1%}. The ranges are 95% confidence intervals."
    sections = [
        ReportSection("Wins by seat", f"Seat 1 starts. {ranges}", by_seat, fair),
        ReportSection("Wins by bot", f"For each seat that it plays. {ranges}", by_bot if len(by_bot) > 1 else [], fair),
        ReportSection("How games end", stuck_remark(report), endings),
        ReportSection("Dead cards", f"How often a card {unused}. These are the worst.", dead),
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
