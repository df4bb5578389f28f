"""Find the row that holds a sheet's headings."""

from collections import Counter
from collections.abc import Collection, Iterator

from cardgen.deck.inference import USUAL_HEADINGS, heads_numbers, is_card, is_number
from cardgen.deck.model import Record, field_name
from cardgen.deck.sheets.grid import BrokenCell, Picture, SheetRow, Worksheet, cells_in
from cardgen.diagnostics import CardgenError, Diagnostic, error

SEARCHED_ROWS = 30


def find_headings(sheet: Worksheet, options: Record, problems: list[Diagnostic]) -> SheetRow:
    """Take the headings from the `headings` key, or else find them. Raise CardgenError if there seem to be none."""
    given = options.get("headings")
    if isinstance(given, tuple) and given:
        used = set[int]().union(*(row.cells for row in sheet.rows))
        first = 0 if len(given) > max(used) else min(used)
        return SheetRow(0, {column: str(name) for column, name in enumerate(given, first)})
    if given is not None:
        if row := next((row for row in sheet.rows if str(row.number) == str(given)), None):
            return lowest_headings(sheet, row)
        message = f"{sheet.file} has no row '{given}' with something in it."
        hint = "Give the number of the row of headings, or a list of names such as [title, cost]."
        raise CardgenError(error("wrong-shape", message, options.place_of("headings"), hint=hint))
    expected = [field_name(heading) for heading in options.get("columns", ())]
    headings = lowest_headings(sheet, heading_row(sheet.rows, expected))
    below = [row for row in sheet.rows if row.number > headings.number and row.cells != headings.cells]
    if not familiarity(headings, expected):
        _check_not_a_card(sheet, headings, below)
    problems += _cards_above(sheet, headings, below)
    return headings


def _check_not_a_card(sheet: Worksheet, headings: SheetRow, below: list[SheetRow]) -> None:
    if is_card(list(headings.cells.values()), [cells_in(below, at) for at in headings.cells]):
        title = min((at for at, cell in headings.cells.items() if not is_number(cell)), default=None)
        used = set(headings.cells).union(*(row.cells for row in below))
        names = ", ".join("title" if at == title else f"field_{at + 1}" for at in range(min(used), max(used) + 1))
        message = f"Row {headings.number} looks like a card, not like headings."
        hint = (
            f"If it is a card, put a row of headings above it, or add `headings: [{names}]` under this sheet's 'from',"
            f" with names of your own. If it holds the headings, add `headings: {headings.number}`."
        )
        raise CardgenError(error("no-headings", message, sheet.row_place(headings.number), hint=hint))


def _cards_above(sheet: Worksheet, headings: SheetRow, below: list[SheetRow]) -> Iterator[Diagnostic]:
    """Report a full row above the headings, as a card with words such as `Name` can be taken for them."""
    above = (row for row in sheet.rows if row.number < headings.number and row.cells != headings.cells)
    full = [row for row in above if row.cells.keys() >= headings.cells.keys()]
    if not full or len(headings.cells) < 2 or str(next(iter(full[0].cells.values()))).endswith(":"):
        return
    if any(heads_numbers(cell, cells_in(below, at)) for at, cell in headings.cells.items()):
        return
    message = f"The headings may be in row {full[0].number} or in row {headings.number}."
    hint = f"Add `headings: {full[0].number}` or `headings: {headings.number}` under this sheet's 'from'."
    yield error("skipped-cells", message, sheet.row_place(full[0].number), hint=hint)


def familiarity(row: SheetRow, expected: Collection[str]) -> int:
    """Count the cells of a row that read like headings of a card list."""
    names = {field_name(cell) for cell in row.cells.values() if len(str(cell)) < 100}
    return sum(name in USUAL_HEADINGS or name in expected for name in names)


def heading_row(rows: list[SheetRow], expected: Collection[str]) -> SheetRow:
    """Pick the likeliest row. Titles and notes above it fill few columns, and have no familiar heading."""
    rows = rows[:SEARCHED_ROWS]
    widths = [len(row.cells) for row in rows]
    width = 1 if 3 * widths.count(1) > 2 * len(widths) else max(widths)
    first_wide = next(row for row in rows if 2 * len(row.cells) > width)
    likeliest = max(rows, key=lambda row: (familiarity(row, expected), len(row.cells)))
    score = familiarity(likeliest, expected)
    stands_out = likeliest.number < first_wide.number or len(likeliest.cells) > len(first_wide.cells)
    return likeliest if score > 1 or (score and stands_out) else first_wide


def column_groups(sheet: Worksheet, headings: SheetRow) -> dict[int, str]:
    """Give each column's group from the row above the headings, such as Costs over both Wood and Clay."""
    above = next((row.cells for row in sheet.rows if row.number == headings.number - 1), {})
    merged = {columns.start: columns for numbers, columns in sheet.merges if headings.number - 1 in numbers}
    groups: dict[int, str] = {}
    if len(above) >= len(headings.cells):
        return groups
    for column, heading in headings.cells.items():
        start = max((at for at in above if at <= column), default=None)
        if start is not None and column in merged.get(start, [column]) and above[start] != heading:
            groups[column] = str(above[start])
    return groups


def typed_headings(sheet: Worksheet, headings: SheetRow) -> dict[int, str]:
    """Give each column's heading. One that is repeated gets the name of its group in front, as in `Costs Wood`."""
    typed = {at: str(cell) for at, cell in sorted(headings.cells.items()) if not isinstance(cell, BrokenCell | Picture)}
    uses, groups = Counter(map(field_name, typed.values())), column_groups(sheet, headings)
    grouped = {at: f"{groups[at]} {text}" for at, text in typed.items() if at in groups and uses[field_name(text)] > 1}
    # A title above the table stands over every column, and tells none of them apart.
    grouped_uses = Counter(grouped.values())
    return typed | {at: text for at, text in grouped.items() if grouped_uses[text] == 1}


def lowest_headings(sheet: Worksheet, headings: SheetRow) -> SheetRow:
    """Use the lower row where headings are merged down beside a group, such as Cost over Gold and Wood."""
    bottom = max((numbers[-1] for numbers, _ in sheet.merges if headings.number in numbers), default=0)
    lower = next((row for row in sheet.rows if row.number == bottom), headings)
    return SheetRow(lower.number, headings.cells | lower.cells) if lower.number > headings.number else headings
