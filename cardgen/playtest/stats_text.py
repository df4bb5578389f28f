"""Format a deck's statistics for the terminal."""

from typing import Any

from cardgen.wording import counted

BAR = 24
MOST_BARS = 20
"""A field with more values than this, such as a serial number, gets no curve."""


def stats_text(stats: dict[str, Any], noun: str) -> str:
    """`noun` is what is counted: a card, or a piece in a game that has other kinds."""
    where = f" with {' and '.join(stats['where'])}" if stats["where"] else ""
    parts = [f"{stats['deck']}: {counted(stats['cards'], noun)}{where}"]
    for group in stats["groups"]:
        lines = [group_heading(stats, group, noun)] if stats["by"] else []
        for field, figures in group["fields"].items():
            if field not in stats["by"]:
                lines += field_lines(field, figures, group["cards"], noun)
        if lines:
            parts.append("\n".join(lines))
    if len(parts) == 1 and stats["cards"]:
        parts.append("No field holds numbers. To count the cards by a field, add --by FIELD.")
    has_blocks = any("\n" in part for part in parts)
    return ("\n\n" if has_blocks else "\n").join(parts)


def group_heading(stats: dict[str, Any], group: dict[str, Any], noun: str) -> str:
    values = group["value"] if len(stats["by"]) > 1 else [group["value"]]
    names = (
        f"no {field}" if value == "" else f"{field}={value}" for field, value in zip(stats["by"], values, strict=True)
    )
    return f"{', '.join(names)}: {counted(group['cards'], noun)} ({group['cards'] / stats['cards']:.0%})"


def field_lines(field: str, figures: dict[str, Any], cards: int, noun: str) -> list[str]:
    some = f", on {figures['cards']:,} of the {noun}s" if figures["cards"] < cards else ""
    span = f"from {figures['min']} to {figures['max']}"
    lines = [f"  {field}: sum {figures['sum']:,}, mean {figures['mean']:,.2f}, {span}{some}"]
    histogram = figures["histogram"]
    if 1 < len(histogram) <= MOST_BARS:
        tallest = max(copies for _, copies in histogram)
        width = max(len(str(value)) for value, _ in histogram)
        for value, copies in histogram:
            bar = "#" * max(1, round(copies * min(1, BAR / tallest)))
            lines.append(f"    {value:>{width}} {bar} {copies:,}")
    return lines
