"""Turn a sheet into its fields and one record for each card."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from cardgen.deck import inference
from cardgen.deck.inference import COUNT_HEADINGS, Guess
from cardgen.deck.model import RESERVED, Locator, Record, field_name
from cardgen.deck.sheets.arrangements import chosen_table
from cardgen.deck.sheets.grid import BrokenCell, SheetRow, Worksheet, cells_in, column_name
from cardgen.deck.sheets.headings import find_headings, typed_headings
from cardgen.deck.sheets.rewriting import rewrite_cells
from cardgen.deck.sheets.rows import (
    UnclearRow,
    card_rows,
    named_rows,
    row_label,
    rows_below,
    second_tables,
    spread_merges,
    unclear_row_errors,
)
from cardgen.deck.sheets.sections import named_titles, possible_titles, unnamed_titles, with_sections
from cardgen.deck.sheets.selection import (
    ColumnNames,
    add_up_copies,
    bad_cell,
    columns_called,
    filled_down,
    join_continued,
    matching_rows,
    replace_cells,
    rows_with_needed_cell,
    with_copies_split_off,
)
from cardgen.deck.sheets.strays import shifted_cells, unheaded_columns
from cardgen.diagnostics import Diagnostic, Place, error, has_errors, suggest, warning

LAYOUT = "Put the headings in the first row, and one card in each row below."


class CardTable(NamedTuple):
    fields: list[str]
    records: list[Record]
    headings: dict[str, str]
    """Each field's heading, as typed."""
    rows: list[SheetRow]
    """The row of each record."""
    unclear: list[UnclearRow]
    """The rows that may or may not be cards. Each is an error."""
    columns: Mapping[str, int] = {}
    """Each field's column, counted from 0. Empty where the cards are not rows."""
    heading_row: int = 0
    """0 if the sheet has no headings."""


def make_table(sheet: Worksheet, options: Record, problems: list[Diagnostic]) -> CardTable:
    """Find a sheet's fields and cards. `options` holds the keys of the sheet's `from` entry."""
    sheet = chosen_table(sheet.part(sheet.rows), options)
    unmerged = sheet.part(sheet.rows).rows if options.get("sections") else []
    headings = find_headings(sheet, options, problems)
    spread_merges(sheet, headings)
    rows, found = rows_below(sheet, headings), list[Diagnostic]()
    typed = typed_headings(sheet, headings)
    renamed = dict(_renamed(sheet, typed, options.get("columns", Record()), found))
    names = {column: field_name(heading) for column, heading in typed.items()} | renamed
    counts = [column for column, name in names.items() if name in COUNT_HEADINGS and column not in renamed]
    if len(counts) == 1 and "count" not in names.values():
        names[counts[0]] = "count"
    added = sorted(column for column, name in renamed.items() if name == "count")
    names |= dict.fromkeys(added[1:], "")
    fields = _distinct(names, sheet.row_place(headings.number) if headings.number else Place(sheet.file), found)

    column_names = ColumnNames(sheet, typed, fields)
    replace_cells(rows, column_names, options.get("replace", Record()))
    if len(added) > 1:
        add_up_copies(rows, added)
    join_continued(rows, column_names, options)
    filled = filled_down(rows, column_names, options)
    rows = rows_with_needed_cell(rows, column_names, options)
    wanted = matching_rows([filled[row.number] for row in rows], column_names, options)
    lone = possible_titles(unmerged, {column for column, name in renamed.items() if not name})
    titles = named_titles(lone, options)
    wanted -= {title.number for title in titles}
    # Rows are judged as they were typed, so that a note or a total is still known as one.
    cards, unclear = card_rows(sheet, rows, wanted, fields, options)
    unclear += [each for each in unnamed_titles(lone, cards, headings.number, options) if each not in unclear]
    found += unclear_row_errors(sheet, unclear, options)
    numbers, named = {row.number for row in cards}, {*headings.cells, *names}
    whole_rows = [row for row in rows if row.number in numbers]
    kept = named_rows(options, "keep")
    as_typed = {row.number for row in cards if kept and row_label(row).casefold() in kept}
    found += second_tables(sheet, headings, [row for row in whole_rows if row.number not in as_typed])
    has_count = "count" in options.get("defaults", ()) or any(
        inference.means_count(field, cells_in(cards, column)) is Guess.PLAIN for column, field in fields.items()
    )
    shifted = [each for each in shifted_cells(sheet, headings, named, whole_rows) if each.line not in as_typed]
    found += shifted or unheaded_columns(sheet, named, whole_rows, has_count)
    if not cards and not has_errors(found):
        found.append(warning("no-cards", "This sheet has headings, but no cards.", Place(sheet.file), hint=LAYOUT))
    problems += found
    if options.get("fill_down"):
        for row in cards:
            row.cells.update({at: cell for at, cell in filled[row.number].cells.items() if at in fields})
    fields = with_copies_split_off(cards, column_names, options)
    if options.get("sections"):
        fields = with_sections(sheet, titles, cards, fields, options)
    rewrite_cells(cards, fields, options)
    labels = {field: typed.get(column, field) for column, field in fields.items()}
    columns = {field: column for column, field in fields.items()}

    def locators(number: int | None) -> dict[str, Locator]:
        return {field: partial(sheet.cell_place, column, number=number) for field, column in columns.items()}

    # Cards that were moved to rows may share a line, so the line alone does not find their cells.
    by_line = None if sheet.moved_from else locators(None)
    records = [
        Record(_values(sheet, row, fields, problems), sheet.row_place(row.number), by_line or locators(row.number))
        for row in cards
    ]
    if sheet.moved_from:
        return CardTable(list(fields.values()), records, labels, cards, unclear)
    return CardTable(list(fields.values()), records, labels, cards, unclear, columns, headings.number)


def _renamed(
    sheet: Worksheet, typed: dict[int, str], columns: Record, problems: list[Diagnostic]
) -> Iterator[tuple[int, str]]:
    for heading, field in columns.items():
        if not (matches := columns_called(heading, sheet, typed)):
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


def _values(sheet: Worksheet, row: SheetRow, fields: dict[int, str], problems: list[Diagnostic]) -> dict[str, Any]:
    values = {}
    for column, field in fields.items():
        cell = row.cells.get(column, "")
        if isinstance(cell, BrokenCell):
            problems.append(bad_cell(sheet, row, column, field, cell))
        values[field] = "" if isinstance(cell, BrokenCell) else cell
    return values
