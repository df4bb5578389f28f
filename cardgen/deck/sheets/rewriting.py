"""Apply the `rewrite` key of a `from`, which changes parts of cells, such as another program's markup."""

import re
from collections.abc import Mapping
from functools import lru_cache

from cardgen.deck.model import RESERVED, Record
from cardgen.deck.sheets.grid import SheetRow
from cardgen.diagnostics import CardgenError, error

ANY_TEXT = "..."
ANY_TEXT_PATTERN = r"((?:[^{}]|\{[^{}]{0,200}\}){0,400}?)"
"""Braces must pair up inside it, so that one LaTeX command can hold another."""
FILE_NAME = re.compile(r"[^\n<>]+\.[A-Za-z]{3,4}|game-icons:\S+")
LONGEST_CELL = 10_000
"""No card holds more, and the limit stops rules that feed one another from filling the memory."""


def rewrite_cells(rows: list[SheetRow], fields: Mapping[int, str], options: Record) -> None:
    """Rewrite the text of these rows, but not their file names or the fields that mean something to cardgen."""
    rules = options.get("rewrite", Record())
    for old, new in rules.items():
        if not old or isinstance(new, Record | tuple):
            hint = 'Give each text and what to print in its place, in quotes, as in `rewrite: {"[G]": "{gold}"}`.'
            message = f"'{old}' under 'rewrite' has the wrong shape."
            raise CardgenError(error("wrong-shape", message, rules.place_of(old), hint=hint))
    columns = [column for column, field in fields.items() if field not in RESERVED]
    for row in rows if rules else ():
        for column in columns:
            if type(cell := row.cells.get(column)) is str and not FILE_NAME.fullmatch(cell):
                row.cells[column] = rewritten(cell, rules)


def rewritten(text: str, rules: Mapping[str, object]) -> str:
    """Apply each rule in turn. Three dots between other signs stand for any text, which the result may repeat."""
    for old, new in rules.items():
        if len(text) > LONGEST_CELL:
            break
        if pattern := _pattern(old):
            template = str(new).replace("\\", "\\\\").replace(ANY_TEXT, r"\g<1>", 1)
            text = pattern.sub(template, text)
        else:
            text = text.replace(old, str(new))
    return text.strip()


@lru_cache(256)
def _pattern(old: str) -> re.Pattern[str] | None:
    start, _, end = old.partition(ANY_TEXT)
    return re.compile(re.escape(start) + ANY_TEXT_PATTERN + re.escape(end)) if start and end else None
