"""Read a numbered list that continues in the columns beside it: 1 to 25, then 26 to 50, and so on."""

from itertools import pairwise

from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.diagnostics import CardgenError, error

RUNS = "runs"
"""What `table` says for such a list."""


def find_runs(sheet: Worksheet) -> list[list[int]]:
    """Give the columns of each run, or nothing unless there are several that are equally wide.

    A run starts at a column of rising numbers, which are all above those of the run before.
    """
    used = sorted({at for row in sheet.rows for at in row.cells})
    starts: list[int] = []
    highest = 0.0
    for place, at in enumerate(used):
        numbers = numbers_in(sheet.rows, at)
        if numbers and all(before < after for before, after in pairwise([highest, *numbers])):
            starts.append(place)
            highest = numbers[-1]
    runs = [used[start:end] for start, end in pairwise([*starts, len(used)])]
    are_alike = len(runs) > 1 and starts[0] == 0 and all(len(run) == len(runs[0]) > 1 for run in runs)
    return runs if are_alike else []


def numbers_in(rows: list[SheetRow], column: int) -> list[float]:
    return [cell for cell in cells_in(rows, column) if isinstance(cell, int | float)]


def runs_as_rows(sheet: Worksheet) -> Worksheet:
    """Put each run under the one before. Only the first keeps its headings, and titles above them are left out."""
    if not (runs := find_runs(sheet)):
        message = f"{sheet.file} has no numbered list that continues in the columns beside it."
        hint = f"With `table: {RUNS}`, start each run with its numbers, in order, and give all runs as many columns."
        raise CardgenError(error("bad-spreadsheet", message, sheet.row_place(1), hint=hint))
    first = runs[0]
    top = next(place for place, row in enumerate(sheet.rows) if any(run[0] in row.numbers for run in runs))
    headings = [row for row in sheet.rows[:top] if max(row.cells) > first[-1]]
    typed = [(row.number, first) for row in headings]
    typed += [(row.number, run) for run in runs for row in sheet.rows[top:] if not row.cells.keys().isdisjoint(run)]
    return sheet.rearranged(
        {(new, place): (old, at) for new, (old, run) in enumerate(typed, 1) for place, at in enumerate(run)}
    )
