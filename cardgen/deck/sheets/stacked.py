"""Split a sheet into its tables, where it has several, one under another."""

from cardgen.deck.inference import heads_numbers, is_heading
from cardgen.deck.model import Record
from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.diagnostics import CardgenError, error

SAMPLED_ROWS = 3


def stacked_tables(sheet: Worksheet) -> list[Worksheet]:
    """Start a table at each new row of headings. A title just above that row goes with it."""
    rows, starts = sheet.rows, [0]
    headings: SheetRow | None = None
    for index, row in enumerate(rows[:-1]):
        follows_gap = index > 0 and (row.number - rows[index - 1].number > 1 or len(rows[index - 1].cells) == 1)
        if headings is None:
            headings = row if _reads_as_headings(row, rows[index + 1 : index + 1 + SAMPLED_ROWS]) else None
        elif row.cells != headings.cells and rows[index - 1] is not headings:
            below = rows[index + 1 : index + 1 + SAMPLED_ROWS]
            if repeats_headings(row, headings) or (follows_gap and _reads_as_headings(row, below)):
                above = rows[index - 1]
                stands_apart = above.number - rows[index - 2].number > 1 or len(rows[index - 2].cells) > 2
                has_title = len(above.cells) == 1 and stands_apart
                starts.append(index - 1 if has_title else index)
                headings = row
    return [sheet.part(rows[start:end]) for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def chosen_table(sheet: Worksheet, options: Record) -> Worksheet:
    """Give the table that the `table` key names, or else the whole sheet."""
    if "table" not in options:
        return sheet
    tables = {str(number): table for number, table in enumerate(stacked_tables(sheet), 1)}
    if str(options["table"]) not in tables:
        message = f"{sheet.file} has no table '{options['table']}'."
        hint = f"Give a number from 1 to {len(tables)}. A table starts at a row of headings, after an empty row."
        raise CardgenError(error("wrong-shape", message, options.place_of("table"), hint=hint))
    return tables[str(options["table"])]


def repeats_headings(row: SheetRow, headings: SheetRow) -> bool:
    """Tell whether a row has the first of these headings, and at least one more."""
    words = {column: cell.casefold() for column, cell in headings.cells.items() if isinstance(cell, str)}
    repeated = [column for column, cell in row.cells.items() if str(cell).casefold() == words.get(column)]
    return len(repeated) > 1 and min(words) in repeated


def _reads_as_headings(row: SheetRow, below: list[SheetRow]) -> bool:
    if len(row.cells) < 2 or row.numbers:
        return False
    known = sum(map(is_heading, row.cells.values()))
    over_numbers = any(heads_numbers(cell, cells_in(below, column)) for column, cell in row.cells.items())
    return (known > 1 and 2 * known >= len(row.cells)) or (known > 0 and over_numbers)
