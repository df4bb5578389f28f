"""Format a report or draw odds for the terminal."""

import textwrap
from typing import Any

from cardgen.playtest.report import Report
from cardgen.playtest.sections import ReportSection, cards, change_cells, length, shares, subtitle
from cardgen.wording import counted

BAR = 24
WIDTH = 100


def report_text(report: Report) -> str:
    head = f"{report['deck']}: {subtitle(report)}"
    if "changes" in report:
        found = (f"{one['file']}:\n{findings_text(one)}" for one in (report, report["other"]))
        return "\n\n".join([head, *found, changes_text(report)])
    by_card = cards(report, in_full=False)
    sections = [*([by_card] if by_card.rows else []), length(report, 10), *shares(report)]
    return "\n\n".join([head, findings_text(report), *map(section_text, sections)])


def findings_text(report: Report) -> str:
    wrapper = textwrap.TextWrapper(WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, report["findings"]))


def section_text(section: ReportSection) -> str:
    widest = max((len(row.label) for row in section.rows), default=0)
    largest = max((row.share for row in section.rows), default=0) or 1
    rows = []
    for row in section.rows:
        bar = "#" * round(BAR * row.share / largest)
        rows.append(f"  {row.label:{widest}} {row.share:6.1%} {bar:{BAR}} {row.note:15} {row.verdict}".rstrip())
    return "\n".join([textwrap.fill(f"{section.title}. {section.remark}", WIDTH, break_on_hyphens=False), *rows])


def changes_text(report: Report) -> str:
    table = [["", report["file"], report["other"]["file"], "change", ""]]
    table += [[*change_cells(change), "*" if change["beyond_chance"] else ""] for change in report["changes"]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip() for name, *cells in table)
    return "\n".join([*lines, "", "* is larger than its 95% margin. One row in twenty gets it by chance alone."])


def odds_text(odds: dict[str, Any]) -> str:
    lines = [
        f"{one['filter']}: {one['matching']} of {counted(odds['cards'], 'card')}. A hand of {odds['hand']} holds "
        f"at least {'one' if one['needed'] == 1 else one['needed']} {one['chance']:.1%} of the time."
        for one in odds["filters"]
    ]
    if len(lines) > 1:
        every = "both" if len(lines) == 2 else f"all {len(lines)}"
        return "\n".join([*lines, f"It meets {every} conditions {odds['chance']:.1%} of the time."])
    rows = enumerate(zip(odds["exactly"], odds["at_least"], strict=True))
    table = (f"  {held:5}  {one:7.1%}  {more:8.1%}" for held, (one, more) in rows)
    return "\n".join([*lines, "  cards  exactly  at least", *table])
