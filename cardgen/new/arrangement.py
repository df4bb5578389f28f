"""Guess how a sheet lays out its cards: as the rows of one table or of several, or in another arrangement."""

import re
from statistics import median

from cardgen.deck.inference import heading_words, is_heading, vocabulary
from cardgen.deck.inference.counts import COPIES_WORDS, MOST_COPIES, copies_in
from cardgen.deck.sheets import arrangements, runs
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.stacked import stacked_tables
from cardgen.new.columns import SHORT
from cardgen.new.looks.colours import is_a_colour_name
from cardgen.new.looks.suits import suit_called

NEVER_TITLES = vocabulary.COST | vocabulary.TYPE | vocabulary.TEXT | COPIES_WORDS | {"count"}
"""A first column of Attack, Health and Speed may be the names of cards. One with these words holds headings."""
FEWEST_SUITS = 3
FEWEST_IN_A_ROW = 8
FEWEST_IN_A_RUN = 5
FIGURE = re.compile(r"[-+$€£]?\d[\d.,\s]*\S{0,6}")
"""Such as `1,500` or `80 km/h`."""
UNIT = re.compile(r"[(\[][\w/%$€£]{1,6}[)\]]$")


def arranged(sheet: Worksheet) -> dict[int | str | None, Worksheet]:
    """Give each table with one card a row, by what the deck's `table` key calls it."""
    if _has_a_card_in_each_block(sheet):
        return {arrangements.BLOCKS: arrangements.blocks_as_rows(sheet)}
    if _is_numbered_in_runs(sheet):
        return {runs.RUNS: runs.runs_as_rows(sheet)}
    if _has_copies_under_each_suit(sheet):
        return {arrangements.SUITS: arrangements.suits_as_rows(sheet)}
    if _has_a_card_in_each_column(sheet):
        return {arrangements.COLUMNS: arrangements.columns_as_rows(sheet)}
    if _has_a_card_in_each_cell(sheet):
        return {arrangements.CELLS: arrangements.cells_as_rows(sheet)}
    tables = stacked_tables(sheet)
    return dict(enumerate(tables, 1)) if len(tables) > 1 else {None: sheet}


def _has_a_card_in_each_block(sheet: Worksheet) -> bool:
    """Tell whether a label such as `Name` comes again and again down the first of two columns, with others between."""
    rows = arrangements.labelled_rows(sheet)
    left = min(rows[0].cells) if rows else 0
    if not rows or not all(arrangements.is_label_and_value(row, left) for row in rows):
        return False
    labels = [str(row.cells[left]).casefold() for row in rows]
    # A repeated row of headings has the same cell beside it each time.
    titles = {row.cells.get(left + 1) for row, label in zip(rows, labels, strict=True) if label == labels[0]}
    is_a_title = not vocabulary.TITLE.isdisjoint(heading_words(labels[0]))
    return is_a_title and len(titles) > 2 and 2 * labels.count(labels[0]) <= len(labels)


def _is_numbered_in_runs(sheet: Worksheet) -> bool:
    """Tell one list that is numbered from 1 through several runs of columns, which have no titles of their own."""
    found = runs.find_runs(sheet)
    numbers = [number for run in found for number in runs.numbers_in(sheet.rows, run[0])]
    if not found or len(sheet.rows) < FEWEST_IN_A_RUN or numbers != list(range(1, len(numbers) + 1)):
        return False
    # A title or a remark over the whole list stays within the first run.
    headings = [row for row in sheet.rows if not row.numbers and max(row.cells) >= found[1][0]]
    return all(len({tuple(row.cells.get(at) for at in run) for run in found}) == 1 for row in headings)


def _has_copies_under_each_suit(sheet: Worksheet) -> bool:
    """Tell a table of copies by rank and suit from cards that cost gems of each colour, whose numbers differ."""
    top = next((row.cells for row in arrangements.labelled_rows(sheet)), {})
    named = {at for at, name in top.items() if is_a_colour_name(str(name)) or suit_called(str(name))}
    if len(named) < FEWEST_SUITS:
        return False
    headings, *rows = arrangements.rows_of_ranks(sheet)
    suits = arrangements.suit_columns(headings, rows)
    if not named.issuperset(suits[:-1]) or not named.issubset(suits):  # The last may be for wild cards.
        return False
    usual = [at for at in named if 2 * len(cells_in(rows, at)) > len(rows)]
    counts = [{copies_in(row.cells.get(at, "")) or 0 for at in usual} for row in rows]
    even = [each for each in counts if len(each) == 1 and 0 < max(each) <= MOST_COPIES]
    return len(usual) >= FEWEST_SUITS and 2 * len(even) > len(rows)


def _has_a_card_in_each_column(sheet: Worksheet) -> bool:
    """Tell whether the headings run down the first column, and no row reads as headings."""
    first = min(min(row.cells) for row in sheet.rows)
    if _lists_measures(sheet, first):
        return True
    side = [str(cell) for cell in cells_in(sheet.rows, first)]
    known = [text for text in side if is_heading(text)]
    if len(known) < 3 or 2 * len(known) < len(side) or len(set(side)) < len(side):
        return False
    top = next((row for row in sheet.rows if len(row.cells) > 2), None)
    if top is None or 3 * sum(is_heading(cell) for at, cell in top.cells.items() if at != first) >= len(top.cells):
        return False
    return any(NEVER_TITLES.intersection(heading_words(text)) for text in known[1:])


def _lists_measures(sheet: Worksheet, first: int) -> bool:
    """Tell a few rows of typed numbers, such as `Top speed` and `Weight (kg)`, under a long row of names.

    A row or two of words, such as each card's habitat, may stand among them.
    """
    top, *rows = arrangements.rows_from_the_first_full(sheet)
    names = [cell for at, cell in top.cells.items() if at != first]
    if len(rows) < 3 or len(names) < max(FEWEST_IN_A_ROW, 1.5 * len(rows)) or top.numbers or sheet.formulas:
        return False

    def holds_figures(row: SheetRow) -> bool:
        figures = [cell for at, cell in row.cells.items() if at != first and FIGURE.fullmatch(str(cell))]
        return first not in row.numbers and len(figures) >= 0.7 * len(names)

    def share_of_measures(cells: list[Cell]) -> float:
        measures = (UNIT.search(str(cell)) or not vocabulary.STAT.isdisjoint(heading_words(cell)) for cell in cells)
        return sum(map(bool, measures)) / max(1, len(cells))

    of_figures = list(filter(holds_figures, rows))
    if len(of_figures) < max(3, 0.6 * len(rows)):
        return False
    return share_of_measures(cells_in(of_figures, first)) >= 1 / 3 and share_of_measures(names) == 0


def _has_a_card_in_each_cell(sheet: Worksheet) -> bool:
    """Tell a grid of texts that are all alike from cards that have several texts each.

    In a grid, each cell has a card's lines, or else the cards run out part of the way along the last row.
    """
    rows, columns = sheet.rows, sorted(sheet.rows[0].cells)
    if len(rows) < 3 or len(columns) < 3 or any(row.numbers or sorted(row.cells) != columns for row in rows[:-1]):
        return False
    lengths = [median(len(str(cell)) for cell in cells_in(rows, column)) for column in columns]
    top_length = median(map(len, rows[0].words or [""]))
    if min(lengths) <= SHORT / 2 or max(lengths) > 1.5 * min(lengths) or top_length < min(lengths) / 2:
        return False
    texts = [text for row in rows for text in row.words]
    last = sorted(rows[-1].cells)
    runs_out = len(last) < len(columns) and last == columns[: len(last)]
    return runs_out or sum("\n" in text for text in texts) > 0.8 * len(texts)
