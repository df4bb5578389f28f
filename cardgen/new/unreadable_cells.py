"""Replace the cells that would stop a build, such as `#REF!` or a count of `?`."""

import re
import unicodedata
from typing import Any

from cardgen.deck.inference import COPIES, garbled, is_overflow
from cardgen.deck.inference.answers import NO_ANSWER
from cardgen.deck.sheets.grid import BrokenCell, SheetRow
from cardgen.diagnostics import Place, warning
from cardgen.new.columns import SheetColumn
from cardgen.new.sources import Source
from cardgen.template.shortening import shorten

SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,9})?e\+?0?[0-2]", re.IGNORECASE)
LONGEST_QUOTE = 50


def replace_unreadable_cells(source: Source) -> None:
    for column in source.columns:
        first_rows: dict[str, SheetRow] = {}
        for row, cell in zip(source.table.rows, column.cells, strict=True):
            value = _readable(cell, column, column is source.count)
            if value is not cell:
                source.replace(column, cell, value)
                first_rows.setdefault(str(cell), row)
        if first_rows:
            text, row = next(iter(first_rows.items()))
            value = source.keys["replace"][column.field][text]
            text, value = _where_they_differ(text, str(value))
            found = "a formula with no saved value" if text == "=" else f"'{text}'"
            others = len(first_rows) - 1
            meant = "blank" if value == "" else f"'{value}'"
            more = f" It has {others} more such value{'s' if others > 1 else ''}." if others else ""
            message = f"{column.name} has {found}, which is read as {meant}.{more}"
            hint = "Fix it in the spreadsheet, or change the deck's `replace` line."
            place: Place = source.sheet.cell_place(column.index, source.sheet.row_place(row.number), row.number)
            source.warnings.append(warning("replaced-cell", message, place, hint=hint))


def _where_they_differ(typed: str, read: str) -> tuple[str, str]:
    """Quote only a few words of a long cell and of its repair."""
    if len(typed) <= LONGEST_QUOTE or not read:
        return typed, read
    alike = next((at for at, (old, new) in enumerate(zip(typed, read, strict=False)) if old != new), 0)
    start = typed.rfind(" ", 0, max(0, alike - LONGEST_QUOTE // 3)) + 1
    before = "…" if start else ""
    return before + shorten(typed[start:], LONGEST_QUOTE), before + shorten(read[start:], LONGEST_QUOTE)


def _readable(cell: Any, column: SheetColumn, is_count: bool) -> Any:
    """Give the value to read in place of a cell that would be an error, or else the cell itself."""
    if isinstance(cell, BrokenCell):
        return ""
    text = str(cell)
    if is_count and text and not COPIES.fullmatch(text):
        if text.lower() in NO_ANSWER:
            return 1 if "?" in text or text.lower().startswith("tb") else 0
        if SCIENTIFIC.fullmatch(text):
            return round(float(text))
        leading = COPIES.match(unicodedata.normalize("NFKC", text))
        return int(leading[1]) if leading else 1
    if text.startswith("#") and is_overflow(text, column.values):
        return ""
    if text.isascii():
        return cell
    repaired = text.replace("ï¿½", "?").replace("\ufffd", "?")
    while found := garbled(repaired):
        repaired = repaired.replace(*found).replace("\ufffd", "?")
    return cell if repaired == text else repaired
