"""Compare two reports, and say which differences are larger than chance."""

import math
from typing import Any

from cardgen.playtest.report import Report
from cardgen.playtest.verdicts import Z


def compare(report: Report, other: Report) -> Report:
    """Give the first report, with the second as `other` and their differences as `changes`."""
    before, after = report["turns"], other["turns"]
    margin = math.hypot(before["margin"], after["margin"])
    changes = [change("Mean length", "turns", before["mean"], after["mean"], margin)]
    ours, theirs = shares(report), shares(other)
    for name in ours | theirs:
        rates = ours.get(name, 0.0), theirs.get(name, 0.0)
        variance = sum(rate * (1 - rate) / one["games"] for rate, one in zip(rates, (report, other), strict=True))
        changes.append(change(name, "share", *rates, Z * math.sqrt(variance)))
    return {**report, "other": other, "changes": [changes[0], *card_changes(report, other), *changes[1:]]}


def card_changes(report: Report, other: Report) -> list[dict[str, Any]]:
    """Compare the win rate of each card that has a verdict in one report, and was judged in both."""
    changed = {card["id"]: card for card in other["cards"]}
    changes = []
    for before in report["cards"]:
        after = changed.get(before["id"])
        if after and before["basis"] and after["basis"] and (before["verdict"] or after["verdict"]):
            margin = math.hypot(*((card["interval"][1] - card["interval"][0]) / 2 for card in (before, after)))
            changes.append(
                change(f"Wins with {before['name']}", "share", before["win_rate"], after["win_rate"], margin)
            )
    return changes


def shares(report: Report) -> dict[str, float]:
    """Collect each figure that is a share of the games."""
    return {
        "Never ends": report["unfinished"] / report["games"],
        **{f"Seat {seat} wins": rate for seat, rate in enumerate(report["win_rate_by_seat"], 1)},
        **{f"Ending: {ending}": rate for ending, rate in report["endings"].items()},
        **{f"Seen: {rule['name']}": rule["share_of_games"] for rule in report["fired"]},
    }


def change(name: str, unit: str, before: float, after: float, margin: float) -> dict[str, Any]:
    figures = {"before": before, "after": after, "margin": margin}
    return {"name": name, "unit": unit, **figures, "beyond_chance": abs(after - before) > margin}
