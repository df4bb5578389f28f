"""List the ways to write one cell of a CSV or TSV file."""

from collections.abc import Iterator

from cardgen.deck.sheets.spans import CellSpans
from cardgen.deck.sheets.table import CardTable
from cardgen.preview.fields.splices import Spelling, Splice
from cardgen.preview.refusal import Refused

ONE_COLUMN = "\0"


def setting(source: str, cells: CellSpans, table: CardTable, row: int, field: str, text: str) -> Iterator[Spelling]:
    """Set a row's field, in a new column if the table has none for it."""
    if field not in table.columns:
        yield from _in_new_column(cells, table, row, field, text)
        return
    column = table.columns[field]
    old = cells.find(row, column)
    was_quoted = bool(old and old.end - old.start > 1 and source[old.start] == '"')
    for written in _forms(text, cells.separator, was_quoted):
        yield [_cell(cells, row, column, written), *_kept_for_next_ditto(source, cells, table, row, field)]


def _in_new_column(cells: CellSpans, table: CardTable, row: int, field: str, text: str) -> Iterator[Spelling]:
    if cells.separator == ONE_COLUMN or not table.heading_row:
        raise Refused(f"This file has no column for '{field}'. Add one in your spreadsheet program.")
    rows = [number for number in cells.first_lines if table.heading_row <= number <= table.rows[-1].number]
    column = max(len(cells.of_row(number)) for number in rows)
    heading = _forms(field, cells.separator, False)[0]
    for written in _forms(text, cells.separator, False):
        filled = {table.heading_row: heading, row: written}
        yield [_cell(cells, number, column, filled.get(number, "")) for number in rows]


def _cell(cells: CellSpans, row: int, column: int, written: str) -> Splice:
    spans = cells.of_row(row)
    if column < len(spans):
        return Splice(*spans[column], written)
    return Splice(spans[-1].end, spans[-1].end, cells.separator * (column + 1 - len(spans)) + written)


def _kept_for_next_ditto(source: str, cells: CellSpans, table: CardTable, row: int, field: str) -> Iterator[Splice]:
    """Write the old value in place of a ditto mark below the cell, so that no other card changes."""
    below = (record for record in table.records if (record.place.line or 0) > row and record[field] != "")
    if (record := next(below, None)) is None:
        return
    place = record.place_of(field)
    if place.origin == "other-cell" and place.span and place.line:
        yield _cell(cells, place.line, table.columns[field], source[place.span.start : place.span.end])


def _forms(text: str, separator: str, was_quoted: bool) -> list[str]:
    """Offer bare text even where it should be quoted, since some TSV files take quotes as text."""
    quoted = '"' + text.replace('"', '""') + '"'
    return [quoted, text] if was_quoted or any(sign in text for sign in (separator, '"', "\n")) else [text, quoted]
