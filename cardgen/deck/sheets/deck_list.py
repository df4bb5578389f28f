"""Apply `counts_from`, which takes the cards' copies from a list on another sheet of their workbook."""

from collections import defaultdict

from cardgen.deck.inference.counts import copies_in
from cardgen.deck.model import Record
from cardgen.deck.settings import TEXT, checked
from cardgen.deck.sheets.grid import BrokenCell, SheetRow, Worksheet
from cardgen.deck.sheets.headings import SEARCHED_ROWS
from cardgen.deck.sheets.selection import bad_cell, columns_called
from cardgen.deck.sheets.table import CardTable
from cardgen.deck.values import scalar
from cardgen.diagnostics import CardgenError, Diagnostic, error, suggest, warning

LIST_KEYS = {"sheet": TEXT, "cards": TEXT, "copies": TEXT, "field": TEXT}
EXAMPLE = "Write it as `counts_from: {sheet: Deck, cards: Card, copies: Qty, field: title}`."


def list_keys(options: Record) -> Record:
    """Give the keys under `counts_from`, or raise CardgenError."""
    problems: list[Diagnostic] = []
    keys = checked(options["counts_from"], LIST_KEYS, EXAMPLE, problems)
    if not problems and (missing := [key for key in LIST_KEYS if key not in keys]):
        message = f"'counts_from' has no '{missing[0]}'."
        problems.append(error("wrong-shape", message, options.place_of("counts_from"), hint=EXAMPLE))
    if problems:
        raise CardgenError(*problems)
    return keys


def with_listed_copies(table: CardTable, sheet: Worksheet, options: Record, problems: list[Diagnostic]) -> CardTable:
    """Give each card the sum of its lines in the list on `sheet`. One that has no line keeps its own count."""
    keys = list_keys(options)
    if (field := keys["field"]) not in table.fields:
        message, hint = f"The cards have no field '{field}'.", suggest(field, table.fields)
        raise CardgenError(error("unknown-column", message, keys.place_of("field"), hint=hint))
    names, copies = (_column(sheet, keys, key) for key in ("cards", "copies"))
    lines = defaultdict[str, list[SheetRow]](list)
    for row in (row for row in sheet.rows if names in row.cells):
        lines[str(row.cells[names]).casefold()].append(row)

    records = []
    for record in table.records:
        if rows := lines.get(str(record[field]).casefold()):
            total = sum(_copies(sheet, row, copies, problems) for row in rows)
            place = sheet.cell_place(copies, sheet.row_place(rows[0].number), rows[0].number)
            places = {key: record.place_of(key) for key in record} | {"count": place}
            record = Record({**record, "count": scalar(str(total))}, record.place, places)
        elif record.get("count", "") == "" and "count" not in options.get("defaults", ()):
            message = f"'{record[field]}' is not in the sheet '{sheet.name}', so it has one copy."
            hint = suggest(
                str(record[field]),
                [str(rows[0].cells[names]) for rows in lines.values()],
                "List it there, or add `defaults: {count: 0}` to leave such cards out.",
            )
            problems.append(warning("unlisted-card", message, record.place, hint=hint))
        records.append(record)
    return table._replace(fields=list(dict.fromkeys([*table.fields, "count"])), records=records)


def _column(sheet: Worksheet, keys: Record, key: str) -> int:
    """Find a column of the list by a heading in any of its top rows, or else by its letter."""
    for row in sheet.rows[:SEARCHED_ROWS]:
        for column, cell in row.cells.items():
            if str(cell).casefold() == keys[key].casefold():
                return column
    if by_letter := columns_called(keys[key], sheet, {}):
        return by_letter[0]
    message = f"The sheet '{sheet.name}' has no column '{keys[key]}'."
    hint = suggest(keys[key], [word for row in sheet.rows[:SEARCHED_ROWS] for word in row.words])
    raise CardgenError(error("unknown-column", message, keys.place_of(key), hint=hint))


def _copies(sheet: Worksheet, row: SheetRow, column: int, problems: list[Diagnostic]) -> int:
    cell = row.cells.get(column, "1")
    if not isinstance(cell, BrokenCell):
        if (copies := copies_in(cell)) is not None:
            return copies
        cell = BrokenCell(f"has '{cell}', which is not a number of copies", "Type a whole number.", str(cell))
    problems.append(bad_cell(sheet, row, column, "count", cell))
    return 0
