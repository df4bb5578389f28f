"""Read a cell's formula: which cells and tabs it uses, and what it does with them."""

import re
from collections.abc import Mapping

from openpyxl.utils import column_index_from_string

from cardgen.deck.sheets.grid import Worksheet

SUMMARY = re.compile(r"\b(?:SUM|SUBTOTAL|AVERAGE|COUNT|MEDIAN|STDEV|RANK|PERCENT|MIN\b|MAX\b)[A-Z.]*\(", re.IGNORECASE)
TALLY = re.compile(r"\bCOUNT[A-Z]*\(", re.IGNORECASE)
QUOTED = re.compile(r'"[^"]*"')
RANGE = re.compile(r"\b[A-Z]{1,3}\$?([0-9]*):\.?\$?[A-Z]{1,3}\$?([0-9]*)")
CELL = re.compile(r"(?<![A-Za-z])[A-Z]{1,2}\$?[0-9]+\b(?!\()|\[[^\[\].#]+\]")
"""`B2`, or `[Attack]` in a table."""
ADDRESS = r"\$?[A-Z]{1,3}\$?[0-9]*(?::\$?[A-Z]{1,3}\$?[0-9]*)?"
QUOTED_TAB = r"'((?:[^']|''){1,200})'"
"""An apostrophe in the name is doubled."""
ON_ANOTHER_TAB = re.compile(
    rf"(?:{QUOTED_TAB}|(?<!\w)(\w{{1,200}}))!(?:{ADDRESS})?"  # Excel's `'Old cards'!A1` and `Cards!A1`
    rf"|\[\$?(?:{QUOTED_TAB}|([^\].\[:'$]{{1,200}}))\.[$A-Z0-9]+(?::[^\[\]]*)?\]"  # OpenDocument's `[$Cards.A1]`
)
IF_BLANK = re.compile(rf'{ADDRESS}(?:=|<>)""|\b(?:ISBLANK\({ADDRESS}\)|LEN\({ADDRESS}\)[=>]0)')
IN_ITS_ROW = re.compile(r"(?<![\w$:])\$?([A-Z]{1,3})([0-9]+)(?::\$?([A-Z]{1,3})\2)?(?![\w(:])")
"""`B2` or `B2:F2`, but not `$B$2` or `B2:B50`."""


def tabs_named(formula: str, sheet: Worksheet) -> set[str]:
    """Give the names of the other tabs that a formula on this sheet reads."""
    found = ON_ANOTHER_TAB.findall(QUOTED.sub("", formula))
    return {"".join(groups).replace("''", "'") for groups in found} - {sheet.name}


def sums_up_rows(formula: str) -> bool:
    """Tell whether a formula adds up, counts or averages several rows, and not the cells of one card."""
    return bool(SUMMARY.search(formula)) and any(not top or top != bottom for top, bottom in RANGE.findall(formula))


def adds_cells(formula: str) -> bool:
    """Tell whether a formula adds or subtracts two cells or more."""
    bare = _without_texts(formula)
    return len(set(CELL.findall(bare))) > 1 and bool(re.search(r"[+-]|\bSUM", bare)) and "LOOKUP" not in bare


def summarises_row(formula: str) -> bool:
    """Tell whether a formula is only the largest, smallest or average of a run of its card's cells."""
    return bool(re.fullmatch(r"\W*(?:MAX|MIN|AVERAGE|MEDIAN)\([^(),]*:[^(),]*\)", _as_in_excel(formula), re.IGNORECASE))


def weighs_cells(formula: str) -> bool:
    """Tell whether a formula adds up cells that it has multiplied or divided, as one for a card's worth does."""
    return adds_cells(formula) and bool(re.search("[*/]|SUMPRODUCT", QUOTED.sub("", formula)))


def only_adds_up(formula: str) -> bool:
    """Tell whether a formula only adds or multiplies its cells, or takes the largest."""
    return not re.search(r"[-/<>=]|[A-Z]\(", re.sub(r"\b(?:SUM|MAX)\(", "", _on_its_own_tab(formula)))


def columns_read(formula: str, by_heading: Mapping[str, int]) -> set[int]:
    """Give the columns that a formula reads in its own row, other than to see whether they are blank."""
    own = _on_its_own_tab(formula)
    read = {column for heading, column in by_heading.items() if f"[{heading}]" in own or f"[@{heading}]" in own}
    for first, _, last in IN_ITS_ROW.findall(own):
        read.update(range(column_index_from_string(first) - 1, column_index_from_string(last or first)))
    return read


def reads_other_rows(formula: str) -> bool:
    """Tell whether a formula counts, ranks or averages the rows of its own tab."""
    return sums_up_rows(_on_its_own_tab(formula)) and not looks_up(formula)


def counts_own_tab(formula: str) -> bool:
    """Tell whether a formula counts cells, and reads none on another tab."""
    return is_tally(formula) and not ON_ANOTHER_TAB.search(QUOTED.sub("", formula))


def measures_text(formula: str) -> bool:
    """Tell whether a formula counts a text's letters or words. A count of its blanks or items is for players."""
    counts_signs = "SUBSTITUTE(" in formula and '" "' not in formula
    return "LEN(" in _on_its_own_tab(formula) and not counts_signs and not joins_texts(formula)


def joins_texts(formula: str) -> bool:
    return bool(re.search("&|TEXTJOIN|CONCAT", QUOTED.sub("", formula)))


def chooses_a_word(formula: str) -> bool:
    """Tell whether a formula is a condition, or a comparison that gives TRUE or FALSE."""
    return bool(re.match(rf"(?:_xlfn\.)?IFS?\(|{ADDRESS}[<>=]", _as_in_excel(formula))) and not joins_texts(formula)


def looks_up(formula: str) -> bool:
    return bool(re.search(r"LOOKUP\(|INDEX\(", formula))


def is_rounded(formula: str) -> bool:
    """Tell whether a formula rounds to a whole number, as for a card, perhaps with a least or greatest value."""
    rounding = r"(?:IF\([^()]*,)?-?(?:(?:MAX|MIN)\(\d+,)*(?:(?:INT|CEILING|FLOOR|MROUND)\(.*|ROUND[A-Z]*\(.*,0\)+)"
    return bool(re.fullmatch(rounding, _as_in_excel(formula)))


def is_tick_box(formula: str) -> bool:
    return _as_in_excel(formula) in ("TRUE()", "FALSE()")


def _as_in_excel(formula: str) -> str:
    """Write OpenDocument's `of:=SUM([.A1:.B1];2)` as `SUM(A1:B1,2)`. Other tabs' cells keep their brackets."""
    if not formula.startswith("of:="):
        return formula
    return re.sub(r"\[(\.[^\[\]]*)\]", lambda own: own[1].replace(".", ""), formula[4:]).replace(";", ",")


def _without_texts(formula: str) -> str:
    """Drop a formula's texts, and its tests for a blank."""
    return QUOTED.sub("", IF_BLANK.sub("", _as_in_excel(formula)))


def _on_its_own_tab(formula: str) -> str:
    return ON_ANOTHER_TAB.sub("", _without_texts(formula))


def is_tally(formula: str) -> bool:
    return bool(TALLY.search(formula))
