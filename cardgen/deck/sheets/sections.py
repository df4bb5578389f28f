"""Give each card the title of the section that it stands in, as the `sections` key asks."""

from bisect import bisect

from cardgen.deck.model import Record
from cardgen.deck.sheets.grid import SheetRow, Worksheet
from cardgen.deck.sheets.rows import UnclearRow, named_rows, row_label
from cardgen.deck.sheets.selection import spare_column
from cardgen.deck.values import scalar
from cardgen.diagnostics import CardgenError, error

SECTION = "section"
DECORATION = " \t\n-=*_~—–#:/"


def possible_titles(rows: list[SheetRow], ignored: set[int]) -> list[SheetRow]:
    """List the rows that hold one text, if only with a subtotal, outside the `ignored` columns."""
    own = (SheetRow(row.number, {at: row.cells[at] for at in row.cells.keys() - ignored}) for row in rows)
    return [row for row in own if len(row.words) == 1]


def title_of(row: SheetRow) -> str:
    """Give `Spells` for `--- Spells ---`. A single sign may be part of the title, as in `-ar verbs`."""
    text = row.words[0]
    return text if text[0] == "-" and text[1:2].isalpha() else text.strip(DECORATION)


def named_titles(titles: list[SheetRow], options: Record) -> list[SheetRow]:
    """List those that `sections` names. One with numbers is a card or a subtotal, if its name also stands alone."""
    named = named_rows(options, "sections")
    with_numbers = named - {row_label(row).casefold() for row in titles if not row.numbers}
    return [row for row in titles if row_label(row).casefold() in (with_numbers if row.numbers else named)]


def unnamed_titles(
    titles: list[SheetRow], cards: list[SheetRow], heading_row: int, options: Record
) -> list[UnclearRow]:
    """List the lone cells among the cards that no key names. The cards under one would get the wrong section."""
    named = named_rows(options, "sections") | named_rows(options, "skip")
    numbers = {card.number for card in cards}
    between = (row for row in titles if cards and heading_row < row.number < cards[-1].number)
    lone = (row for row in between if row.number not in numbers and not row.numbers and title_of(row))
    return [UnclearRow(row, "lone-cell", row_label(row)) for row in lone if row_label(row).casefold() not in named]


def with_sections(
    sheet: Worksheet, titles: list[SheetRow], cards: list[SheetRow], fields: dict[int, str], options: Record
) -> dict[int, str]:
    """Add each card's section to its row, and give the new fields."""
    if SECTION in fields.values():
        message = f"This sheet has both 'sections' and a column called '{SECTION}'."
        hint = "Remove `sections`, or give the column another name under `columns`."
        raise CardgenError(error("wrong-shape", message, options.place_of("sections"), hint=hint))
    starts = [row.number for row in titles]
    spare = spare_column(fields, sheet.rows)
    for card in cards:
        if above := bisect(starts, card.number):
            title = titles[above - 1]
            card.cells[spare] = scalar(title_of(title))
            sheet.copied_from[card.number, spare] = (title.number, min(title.cells.keys() - title.numbers.keys()))
    return fields | {spare: SECTION}
