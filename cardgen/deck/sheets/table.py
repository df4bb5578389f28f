"""Turn a sheet into its fields and one record for each card."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from cardgen.deck import inference
from cardgen.deck.inference import COUNT_HEADINGS, Guess
from cardgen.deck.model import RESERVED, Locator, Record, field_name
from cardgen.deck.settings import as_list
from cardgen.deck.sheets.grid import BrokenCell, SheetRow, Worksheet, cells_in, column_name
from cardgen.deck.sheets.headings import find_headings
from cardgen.deck.sheets.rows import card_rows, rows_below, second_tables, spread_merges
from cardgen.deck.sheets.strays import shifted_cells, unheaded_columns
from cardgen.deck.values import Flag
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, has_errors, suggest, warning

LAYOUT = "Put the headings in the first row, and one card in each row below."


class CardTable(NamedTuple):
    fields: list[str]
    records: list[Record]
    headings: dict[str, str]
    """Each field's heading, as typed."""


def make_table(sheet: Worksheet, options: Record, problems: list[Diagnostic]) -> CardTable:
    """Find a sheet's fields and cards. `options` holds the keys of the sheet's `from` entry."""
    headings = find_headings(sheet, options, problems)
    spread_merges(sheet, headings)
    rows, found = rows_below(sheet, headings), list[Diagnostic]()
    typed = {column: str(cell) for column, cell in sorted(headings.cells.items()) if not isinstance(cell, BrokenCell)}
    renamed = dict(_renamed(sheet, typed, options.get("columns", Record()), found))
    names = {column: field_name(heading) for column, heading in typed.items()} | renamed
    counts = [column for column, name in names.items() if name in COUNT_HEADINGS and column not in renamed]
    if len(counts) == 1 and "count" not in names.values():
        names[counts[0]] = "count"
    fields = _distinct(names, sheet.row_place(headings.number) if headings.number else Place(sheet.file), found)

    wanted = _matching(sheet, rows, typed, fields, options)
    cards = card_rows(sheet, rows, wanted, fields, options, found)
    numbers, named = {row.number for row in cards}, {*headings.cells, *names}
    whole_rows = [row for row in rows if row.number in numbers]
    found += second_tables(sheet, headings, whole_rows)
    has_count = "count" in options.get("defaults", ()) or any(
        inference.means_count(field, cells_in(cards, column)) is Guess.PLAIN for column, field in fields.items()
    )
    shifted = list(shifted_cells(sheet, headings, named, whole_rows))
    found += shifted or unheaded_columns(sheet, named, whole_rows, has_count)
    if not cards and not has_errors(found):
        found.append(warning("no-cards", "This sheet has headings, but no cards.", Place(sheet.file), hint=LAYOUT))
    problems += found
    labels = {field: typed.get(column, field) for column, field in fields.items()}
    locators: dict[str, Locator] = {field: partial(sheet.cell_place, column) for column, field in fields.items()}
    records = [Record(_values(sheet, row, fields, problems), sheet.row_place(row.number), locators) for row in cards]
    return CardTable(list(fields.values()), records, labels)


def _columns_called(name: str, sheet: Worksheet, typed: dict[int, str]) -> list[int]:
    """Find columns by their heading, or failing that by their letter."""
    exact = [column for column in typed if typed[column] == name]
    alike = [column for column in typed if field_name(typed[column]) == field_name(name)]
    used = (column for column in set().union(*(row.cells for row in sheet.rows)) if column_name(column) == name)
    return exact or alike or list(used)


def _renamed(
    sheet: Worksheet, typed: dict[int, str], columns: Record, problems: list[Diagnostic]
) -> Iterator[tuple[int, str]]:
    for heading, field in columns.items():
        if not (matches := _columns_called(heading, sheet, typed)):
            message, hint = f"{sheet.file} has no column '{heading}'.", suggest(heading, typed.values())
            problems.append(error("unknown-column", message, columns.place_of(heading), hint=hint))
        name = str(field)
        yield from ((column, name.lower() if name.lower() in RESERVED else name) for column in matches)


def _distinct(names: dict[int, str], place: Place, problems: list[Diagnostic]) -> dict[int, str]:
    owners: dict[str, int] = {}
    for column, field in sorted(names.items()):
        if field and (first := owners.setdefault(field, column)) != column:
            letter = column_name(column)
            message = f"Columns {column_name(first)} and {letter} are both the field '{field}'."
            hint = f"Change one of the headings, or add `columns: {{{letter}: {field}_2}}` under this sheet's 'from'."
            problems.append(error("duplicate-key", message, place, hint=hint))
    return {column: field for field, column in owners.items()}


def _matching(
    sheet: Worksheet, rows: list[SheetRow], typed: dict[int, str], fields: dict[int, str], options: Record
) -> set[int]:
    """Give the numbers of the rows that `where` lets through."""
    where, defaults = options.get("where", Record()), options.get("defaults", {})
    for name, wanted in where.items():
        place = where.place_of(name)
        columns = [column for column in fields if fields[column] == name] or _columns_called(name, sheet, typed)
        if not columns:
            message, hint = f"{sheet.file} has no column '{name}'.", suggest(name, fields.values())
            raise CardgenError(error("unknown-column", message, place, hint=hint))
        blank = defaults.get(fields.get(columns[0], ""), "")
        cells = [row.cells.get(columns[0], blank) for row in rows]
        for row, cell in zip(rows, cells, strict=True):
            if isinstance(cell, BrokenCell):
                raise CardgenError(_bad_cell(sheet, row, columns[0], name, cell))
        choices = as_list(wanted)
        rows = [row for row, cell in zip(rows, cells, strict=True) if any(_same(cell, one) for one in choices)]
        if not rows:
            text = " or ".join(map(str, choices))
            hint = suggest(text, {str(cell) for cell in cells if cell != ""})
            raise CardgenError(error("no-cards", f"No row is left that has '{text}' as its {name}.", place, hint=hint))
    return {row.number for row in rows}


def _same(cell: Any, wanted: Any) -> bool:
    if isinstance(wanted, Flag) and (isinstance(cell, Flag) or cell == ""):
        return bool(cell) == bool(wanted)
    return bool(cell == wanted) or str(cell).casefold() == str(wanted).casefold()


def _bad_cell(sheet: Worksheet, row: SheetRow, column: int, field: str, cell: BrokenCell) -> Diagnostic:
    where = f" of the sheet '{sheet.name}'" if sheet.name else ""
    message = f"Cell {column_name(column)}{row.number}{where} ({field}) {cell.reason}."
    return error("bad-cell", message, Place(sheet.file, row.number), hint=cell.hint)


def _values(sheet: Worksheet, row: SheetRow, fields: dict[int, str], problems: list[Diagnostic]) -> dict[str, Any]:
    values = {}
    for column, field in fields.items():
        cell = row.cells.get(column, "")
        if isinstance(cell, BrokenCell):
            problems.append(_bad_cell(sheet, row, column, field, cell))
        values[field] = "" if isinstance(cell, BrokenCell) else cell
    return values
