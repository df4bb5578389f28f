"""Format a report or draw odds for the terminal."""

import textwrap
from typing import Any

from cardgen.playtest.report import Report
from cardgen.playtest.sections import ReportSection, change_cells, length, shares, stuck_remark, subtitle
from cardgen.rules.reading import counted

BAR = 24
WIDTH = 100


def report_text(report: Report) -> str:
    head = f"{report['deck']}: {subtitle(report)}"
    if "changes" in report:
        return f"{head}\n\n{changes_text(report)}"
    return "\n\n".join([head, *map(section_text, [length(report, 10), *shares(report)])])


def section_text(section: ReportSection) -> str:
    widest = max((len(row.label) for row in section.rows), default=0)
    largest = max((row.share for row in section.rows), default=0) or 1
    rows = (
        f"  {row.label:{widest}} {row.share:6.1%} {'#' * round(BAR * row.share / largest):{BAR}} {row.note}".rstrip()
        for row in section.rows
    )
    return "\n".join([textwrap.fill(f"{section.title}. {section.remark}", WIDTH, break_on_hyphens=False), *rows])


def changes_text(report: Report) -> str:
    table = [["", report["file"], report["other"]["file"], "change", ""]]
    table += [[*change_cells(change), "*" if change["beyond_chance"] else ""] for change in report["changes"]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip() for name, *cells in table)
    stuck = (f"{one['file']}: {stuck_remark(one)}" for one in (report, report["other"]) if one["unfinished"])
    return "\n".join(
        [*lines, "", "* is larger than its 95% margin. One row in twenty gets it by chance alone.", *stuck]
    )


def odds_text(odds: dict[str, Any]) -> str:
    lines = [
        f"{one['filter']}: {one['matching']} of {counted(odds['cards'], 'card')}. A hand of {odds['hand']} holds "
        f"at least {'one' if one['needed'] == 1 else one['needed']} {one['chance']:.1%} of the time."
        for one in odds["filters"]
    ]
    if len(lines) > 1:
        return "\n".join([*lines, f"It meets all {len(lines)} conditions {odds['chance']:.1%} of the time."])
    rows = enumerate(zip(odds["exactly"], odds["at_least"], strict=True))
    table = (f"  {held:5}  {one:7.1%}  {more:8.1%}" for held, (one, more) in rows)
    return "\n".join([*lines, "  cards  exactly  at least", *table])
