"""Apply the `rewrite` key of a `from`, which changes parts of cells, such as another program's markup."""

import re
from collections.abc import Mapping
from functools import lru_cache

from cardgen.deck.model import RESERVED, Record
from cardgen.deck.sheets.grid import SheetRow
from cardgen.diagnostics import CardgenError, error, suggest

ANY_TEXT = "..."
ANY_TEXT_PATTERN = r"((?:[^{}]|\{[^{}]{0,200}\}){0,400}?)"
"""Braces must pair up inside it, so that one LaTeX command can hold another."""
MOST_GAPS = 2
PICTURE_OR_LINK = re.compile(
    r"[^\n<>]+\.(?:svg|png|jpe?g|webp|gif|tiff?|bmp)|(?:game-icons:|https?://|www\.|spotify:)\S+", re.IGNORECASE
)
LONGEST_CELL = 10_000
"""No card holds more, and the limit stops rules that feed one another from filling the memory."""


def rewrite_cells(rows: list[SheetRow], fields: Mapping[int, str], options: Record) -> None:
    """Rewrite the text of these rows, but not their pictures, links or the fields that mean something to cardgen."""
    rules = options.get("rewrite", Record())
    for old, new in rules.items():
        if not old or isinstance(new, tuple) or (isinstance(new, Record) and list(new) != ["column"]):
            hint = 'Give each text and what to print in its place, in quotes, as in `rewrite: {"[G]": "{gold}"}`.'
            message = f"'{old}' under 'rewrite' has the wrong shape."
            raise CardgenError(error("wrong-shape", message, rules.place_of(old), hint=hint))
        if isinstance(new, Record) and (name := str(new["column"])) not in fields.values():
            message, hint = f"This sheet has no field '{name}'.", suggest(name, fields.values())
            raise CardgenError(error("unknown-column", message, rules.place_of(old), hint=hint))
    columns = [column for column, field in fields.items() if field not in RESERVED]
    for row in rows if rules else ():
        values = {field: row.cells.get(column, "") for column, field in fields.items()}
        for column in columns:
            if type(cell := row.cells.get(column)) is str and not PICTURE_OR_LINK.fullmatch(cell):
                row.cells[column] = rewritten(cell, rules, values)


def rewritten(text: str, rules: Mapping[str, object], row: Mapping[str, object]) -> str:
    """Apply each rule in turn. Three dots between other signs stand for any text, which the result may repeat."""
    for old, new in rules.items():
        if len(text) > LONGEST_CELL:
            break
        if isinstance(new, Mapping):
            text = text.replace(old, str(row.get(str(new["column"]), "")))
        elif pattern := _pattern(old):
            start, *rests = str(new).replace("\\", "\\\\").split(ANY_TEXT, pattern.groups)
            text = pattern.sub(start + "".join(rf"\g<{gap}>{rest}" for gap, rest in enumerate(rests, 1)), text)
        else:
            text = text.replace(old, str(new))
    return text.strip()


@lru_cache(256)
def _pattern(old: str) -> re.Pattern[str] | None:
    parts = old.split(ANY_TEXT, MOST_GAPS)
    return re.compile(ANY_TEXT_PATTERN.join(map(re.escape, parts))) if parts[1:] and all(parts) else None
