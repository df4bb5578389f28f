"""Choose the rows of a sheet that are cards, and not dividers, notes, totals or spare rows."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardgen.deck import inference
from cardgen.deck.fields import as_yaml
from cardgen.deck.inference import Guess
from cardgen.deck.model import TITLES, Record
from cardgen.deck.settings import as_list
from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.stacked import starts_another_table
from cardgen.deck.sheets.totals import find_totals
from cardgen.diagnostics import Diagnostic, error

UNTITLED = "untitled"
"""What `skip` and `keep` call the rows below the last title."""
UNCLEAR_ROWS = {
    "skipped-cells": "may be a total",
    "lone-cell": "has only one cell, so it may be a note or a heading",
    "untitled-rows": "has no title, and neither has any row below it",
}
Guesses = dict[int, Guess]
"""By row number: whether the row is something other than a card."""


class UnclearRow(NamedTuple):
    row: SheetRow
    code: str
    """A key of UNCLEAR_ROWS."""
    label: str
    """What `skip` and `keep` call it."""


def spread_merges(sheet: Worksheet, headings: SheetRow) -> None:
    """Give a merged block's value to each of its cells. A row that is one block across the table is dropped."""
    by_number, dividers = {row.number: row.cells for row in sheet.rows}, set()
    for numbers, columns in sheet.merges:
        cells = by_number.get(numbers.start, {})
        if columns.start not in cells:
            continue
        if len(cells) == 1 and len(columns) >= max(2, len(headings.cells)):
            dividers.add(numbers.start)
            continue
        for number in filter(by_number.__contains__, numbers):
            covered = columns if number > headings.number else columns[:1]
            by_number[number].update(dict.fromkeys(covered, cells[columns.start]))
            sheet.copied_from.update({(number, column): (numbers.start, columns.start) for column in covered})
    sheet.rows = [row for row in sheet.rows if row.number not in dividers]


def rows_below(sheet: Worksheet, headings: SheetRow) -> list[SheetRow]:
    """List the table's rows, with each ditto mark replaced by the value above it."""
    rows = [
        SheetRow(row.number, dict(row.cells))
        for row in sheet.rows
        if row.number > headings.number
        and row.cells != headings.cells
        # A column of tick boxes runs on below the last card.
        and not (
            len(headings.cells) > 1
            and min(headings.cells) not in row.cells
            and all(cell == "FALSE" for cell in row.cells.values())
        )
    ]
    for column in {column for row in rows for column, cell in row.cells.items() if cell in inference.DITTO_MARKS}:
        filled = [row for row in rows if column in row.cells]
        if inference.has_dittos(cells_in(filled, column)):
            for above, row in pairwise(filled):
                if row.cells[column] in inference.DITTO_MARKS:
                    row.cells[column] = above.cells[column]
                    source = (above.number, column)
                    sheet.copied_from[row.number, column] = sheet.copied_from.get(source, source)
    return rows


def card_rows(
    sheet: Worksheet,
    rows: list[SheetRow],
    wanted: set[int],
    fields: dict[int, str],
    options: Record,
) -> tuple[list[SheetRow], list[UnclearRow]]:
    """List the cards among the `wanted` row numbers, and the doubtful rows that neither `skip` nor `keep` names."""
    columns = {field: column for column, field in fields.items()}
    for column, field in fields.items():
        if inference.means_count(field, cells_in(rows, column)) is Guess.PLAIN:
            columns.setdefault("count", column)
    rows = [SheetRow(row.number, {at: cell for at, cell in row.cells.items() if at in fields}) for row in rows]
    rows = [row for row in rows if row.cells]
    totals = find_totals(rows, columns)
    others = [row for row in rows if row.number not in totals]
    kinds = {"lone-cell": _notes(others), "untitled-rows": _spare_rows(others, columns), "skipped-cells": totals}
    found = {number: (code, guess) for code, guesses in kinds.items() for number, guess in guesses.items()}
    labels = {row.number: UNTITLED if row.number in kinds["untitled-rows"] else row_label(row) for row in rows}
    skip, keep = named_rows(options, "skip"), named_rows(options, "keep")
    # A heading may read the same as a real card, and then `skip` means the heading. A comment's `#` is no heading.
    skip_anywhere = skip - {labels[number].casefold() for number in found if labels[number].strip("#")}

    title = next((columns[field] for field in TITLES if field in columns), -1)
    cards, doubtful = [], []
    for row in (row for row in rows if row.number in wanted):
        label = labels[row.number].casefold()
        if label == UNTITLED and row_label(row).casefold() in skip_anywhere:
            continue  # Its own name counts before the one that it shares with the other untitled rows.
        names = {label, str(row.cells.get(title, label)).casefold()}
        code, guess = found.get(row.number, ("", Guess.NO))
        if label in keep or (guess is Guess.NO and names.isdisjoint(skip_anywhere)):
            cards.append(row)
        elif guess is Guess.DOUBTFUL and names.isdisjoint(skip):
            doubtful.append(UnclearRow(row, code, labels[row.number]))
    return cards, doubtful


def named_rows(options: Record, key: str) -> set[str]:
    return {str(label).casefold() for label in as_list(options.get(key))}


def unclear_row_errors(sheet: Worksheet, unclear: list[UnclearRow], options: Record) -> Iterator[Diagnostic]:
    for code in dict.fromkeys(each.code for each in unclear):
        alike = [each for each in unclear if each.code == code]
        names = list(dict.fromkeys(each.label for each in alike))
        more = f" The same goes for {len(names) - 1} more." if len(names) > 1 else ""
        message = f"This row {UNCLEAR_ROWS[code]}.{more}"
        skipping, keeping = (_line(key, options, names) for key in ("skip", "keep"))
        hint = f"To leave out such rows, add {skipping} under this sheet's 'from'. If they are cards, add {keeping}."
        if code == "lone-cell" and options.get("sections"):
            hint += f" If they start sections, add {_line('sections', options, names)}."
        yield error(code, message, sheet.row_place(alike[0].row.number), hint=hint)


def second_tables(sheet: Worksheet, headings: SheetRow, rows: list[SheetRow]) -> Iterator[Diagnostic]:
    for index, row in enumerate(rows):
        if starts_another_table(rows, index, headings):
            difference = f"not the same ones as row {headings.number}" if headings.number else "has cards above it"
            message = f"This row holds headings, but {difference}."
            hint = "Give each table its own 'from', with `table: 1`, `table: 2` and so on, or its own sheet."
            yield error("bad-spreadsheet", message, sheet.row_place(row.number), hint=hint)


def _line(key: str, options: Record, labels: list[str]) -> str:
    return f"`{key}: [{', '.join(as_yaml(str(label)) for label in (*as_list(options.get(key)), *labels))}]`"


def row_label(row: SheetRow) -> str:
    """Name a row by its first words, which last when rows are moved, as its number does not."""
    return " ".join(next(iter(row.words), str(row.cells[min(row.cells)])).split()[:8])


def _notes(rows: list[SheetRow]) -> Guesses:
    """Find rows with one cell, in a table where most have several."""
    lone = {row.number: str(*row.cells.values()) for row in rows if len(row.cells) == 1}
    if 2 * len(lone) > len(rows):
        return {}
    is_wide = 2 * sum(len(row.cells) > 2 for row in rows) >= len(rows)
    has_capitals = any(row_label(row).isupper() for row in rows if row.number not in lone)
    return {
        number: Guess.PLAIN if inference.NOTE.fullmatch(text) else Guess.DOUBTFUL
        for number, text in lone.items()
        if is_wide
        or inference.NOTE.fullmatch(text)
        or text.endswith(":")
        or (text.isupper() and len(text) > 3 and not has_capitals)
    }


def _spare_rows(rows: list[SheetRow], columns: dict[str, int]) -> Guesses:
    """Find the rows past the last card, where formulas and numbering are often filled down."""
    title = next((columns[field] for field in TITLES if field in columns), None)
    card_columns = {title, columns.get("count")}
    spare = list(takewhile(lambda row: card_columns.isdisjoint(row.cells), reversed(rows)))
    cards = rows[: len(rows) - len(spare)]
    if title is None or not cards:
        return {}
    titles_are_optional = any(title not in row.cells and len(row.cells) > 1 and row.words for row in cards)
    guesses: Guesses = {}
    for row in spare:
        if all(
            cell in (0, "FALSE") or (at == columns.get("id") and str(cell)[-1].isdigit())
            for at, cell in row.cells.items()
        ):
            guesses[row.number] = Guess.PLAIN
        elif not titles_are_optional:
            guesses[row.number] = Guess.DOUBTFUL
    return guesses
