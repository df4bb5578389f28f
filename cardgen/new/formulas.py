"""Read what a cell's formula says about it: that it sums up other cells, or comes from another tab."""

import re

from cardgen.deck.sheets.grid import Worksheet

SUMMARY = re.compile(r"\b(?:SUM|SUBTOTAL|AVERAGE|COUNT|MEDIAN|STDEV|MIN\b|MAX\b)[A-Z.]*\(", re.IGNORECASE)
TALLY = re.compile(r"\bCOUNT[A-Z]*\(", re.IGNORECASE)
QUOTED = re.compile(r'"[^"]*"')
OTHER_TAB = re.compile(r"'([^']{1,200})'[!.]|(?<!\w)(\w{1,200})!|\[\$?([^\].:'$]{1,200})\.")
"""`'Old cards'!A1` and `Cards!A1` in Excel's files, and `[$Cards.A1]` in OpenDocument's."""
RANGE = re.compile(r"\b[A-Z]{1,3}\$?([0-9]*):\.?\$?[A-Z]{1,3}\$?([0-9]*)")
CELL = re.compile(r"(?<![A-Za-z])[A-Z]{1,2}\$?[0-9]+\b(?!\()|\[[^\[\].#]+\]")
"""`B2`, or `[Attack]` in a table."""


def tabs_named(formula: str, sheet: Worksheet) -> set[str]:
    """Give the names of the other tabs that a formula on this sheet reads."""
    return {"".join(groups) for groups in OTHER_TAB.findall(QUOTED.sub("", formula))} - {sheet.name}


def sums_up_rows(formula: str) -> bool:
    """Tell whether a formula adds up, counts or averages several rows, and not the cells of one card."""
    return bool(SUMMARY.search(formula)) and any(not top or top != bottom for top, bottom in RANGE.findall(formula))


def adds_cells(formula: str) -> bool:
    """Tell whether a formula adds or subtracts two cells or more."""
    bare = QUOTED.sub("", formula)
    return len(set(CELL.findall(bare))) > 1 and bool(re.search(r"[+-]|\bSUM", bare)) and "LOOKUP" not in bare


def summarises_row(formula: str) -> bool:
    """Tell whether a formula is only the largest, smallest or average of a run of its card's cells."""
    return bool(re.fullmatch(r"\W*(?:of:=)?(?:MAX|MIN|AVERAGE|MEDIAN)\([^(),;]*:[^(),;]*\)", formula, re.IGNORECASE))


def weighs_cells(formula: str) -> bool:
    """Tell whether a formula adds up cells that it has multiplied or divided, as one for a card's worth does."""
    return adds_cells(formula) and bool(re.search("[*/]|SUMPRODUCT", QUOTED.sub("", formula)))


def is_tally(formula: str) -> bool:
    return bool(TALLY.search(formula))
