"""Compare two reports, and say which differences are larger than chance."""

import math
from typing import Any

from cardgen.playtest.report import Report, Z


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
    return {**report, "other": other, "changes": changes}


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
