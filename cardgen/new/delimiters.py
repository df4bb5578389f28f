"""Guess which quotes and commas of a CSV or TSV file are part of its text."""

from pathlib import Path

from cardgen.deck import Record
from cardgen.deck.sheets import read_sheets
from cardgen.deck.sheets.grid import Worksheet
from cardgen.diagnostics import Diagnostic
from cardgen.project import Project


def read_as_typed(project: Project, path: Path) -> tuple[list[Worksheet], dict[str, str]]:
    """Read any spreadsheet, and give the `from` keys that a deck needs to read the same cells."""
    doubts: list[Diagnostic] = []
    sheets = read_sheets(project, path, Record(), doubts)
    if doubts:  # Only the quotes of a TSV file are in doubt so soon, and they were removed.
        return sheets, {"quotes": "remove"}
    if sheets and sheets[0].spaced:
        keys = {"commas": "keep"}
        rejoined = read_sheets(project, path, Record(keys), [])
        if _mends_rows(sheets[0], rejoined[0]):
            return rejoined, keys
    return sheets, {}


def _mends_rows(split: Worksheet, rejoined: Worksheet) -> bool:
    """Tell whether some rows shrink to the width of the first full row, and no row of that width shrinks."""
    width = next((width for width in rejoined.widths.values() if width > 1), 1)
    changes = [(old, rejoined.widths.get(number)) for number, old in split.widths.items()]
    shrunk = [(old, new) for old, new in changes if old != new]
    return any(new == width for _, new in shrunk) and all(old != width for old, _ in shrunk)
