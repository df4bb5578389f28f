"""Find where each table starts, on a sheet that has several, one under another."""

from functools import lru_cache

from cardgen.deck.inference import COPIES, has_several_words, heading_words, heads_numbers, is_heading
from cardgen.deck.inference.answers import NO_ANSWER
from cardgen.deck.inference.vocabulary import CARD, HEADING_WORDS, TITLE, shared_start, with_start_apart
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.headings import heading_row

SAMPLED_ROWS = 3


def stacked_tables(sheet: Worksheet) -> list[Worksheet]:
    """Start a table at each new row of headings. A title just above that row goes with it."""
    rows, starts = sheet.rows, [0]
    headings = _first_headings(rows)
    for index, row in enumerate(rows[:-1]):
        if row.number <= headings.number or row.cells == headings.cells or rows[index - 1] is headings:
            continue
        above = rows[index - 1]
        follows_gap = _is_after_a_gap(row, above, _next_rows(rows, index))
        has_headings_after_gap = follows_gap and _reads_as_headings(row, _sample_below(rows, index))
        if has_headings_after_gap or starts_another_table(rows, index, headings):
            stands_apart = above.number - rows[index - 2].number > 1 or len(rows[index - 2].cells) > 2
            has_title = len(above.cells) == 1 and stands_apart
            starts.append(index - 1 if has_title else index)
            headings = row
    return [sheet.part(rows[start:end]) for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _first_headings(rows: list[SheetRow]) -> SheetRow:
    """Find the first table's headings. Give a row with no cells if its cards come before any that can be told."""
    for index, row in enumerate(rows[:-1]):
        if _has_headings_among_cards(rows, index) and heading_row(rows, ()).number < row.number:
            return SheetRow(rows[index - 1].number, {})
        if _reads_as_headings(row, _sample_below(rows, index)) or _labels_sentences(row, _next_rows(rows, index)):
            return row
    return SheetRow(rows[-1].number if rows else 0, {})


def _labels_sentences(row: SheetRow, below: list[SheetRow]) -> bool:
    """Tell a row of single words, of which one stands over sentences, as in `Beast` and `Habit`."""
    if len(row.cells) < 2 or not all(str(cell).isalpha() for cell in row.cells.values()):
        return False
    return any(sum(map(has_several_words, cells_in(below, column))) > 1 for column in row.cells)


def _is_after_a_gap(row: SheetRow, above: SheetRow, below: list[SheetRow]) -> bool:
    """Tell whether the row above is empty, is a title, or ends a table that stands to one side."""
    is_beside = min(above.cells) > max(row.cells) + 1 or max(above.cells) < min(row.cells) - 1
    has_ended = is_beside and all(above.cells.keys().isdisjoint(each.cells) for each in below)
    return row.number - above.number > 1 or len(above.cells) == 1 or has_ended


def _next_rows(rows: list[SheetRow], index: int) -> list[SheetRow]:
    return rows[index + 1 : index + 1 + SAMPLED_ROWS]


def _sample_below(rows: list[SheetRow], index: int) -> list[SheetRow]:
    """List the first few rows under this one, as far as the next gap."""
    below = _next_rows(rows, index)
    return [row for offset, row in enumerate(below) if row.number == below[0].number + offset]


def starts_another_table(rows: list[SheetRow], index: int, headings: SheetRow) -> bool:
    """Tell whether a row holds other headings so plainly that it needs no gap above it."""
    return _repeats_headings(rows[index], headings) or _has_headings_among_cards(rows, index)


def _has_headings_among_cards(rows: list[SheetRow], index: int) -> bool:
    """Tell a row that follows cards, and has two plain headings: `Name`, or ones over numbers or sentences.

    One is not enough, as a card may say `Power` for its damage.
    """
    row, above = rows[index], rows[max(0, index - 2) : index]
    if row.numbers or len(above) < 2 or len(plain := _plain_headings(row)) < 2:
        return False
    # Rows above that have no number or sentence may be more rows of this table's own headings.
    if not all(card.numbers or any(map(has_several_words, card.cells.values())) for card in above):
        return False
    below = _sample_below(rows, index)

    def heads_column(column: int) -> bool:
        top, cells = row.cells[column], cells_in(below, column)
        if not cells or top in cells or top in cells_in(above, column):
            return False
        are_sentences = 2 * sum(map(has_several_words, cells)) > len(cells)
        return plain[column] <= TITLE or are_sentences or _heads_numbers_or_copies(top, cells)

    return sum(map(heads_column, plain)) > 1


def _plain_headings(row: SheetRow) -> dict[int, frozenset[str]]:
    """Give the words of each cell that has only those of headings, as `Rules text` does and `Fire damage` does not."""
    short = {column: cell for column, cell in row.cells.items() if not has_several_words(cell)}
    return {column: words for column, cell in short.items() if (words := _words_if_plain(str(cell)))}


@lru_cache(maxsize=1024)  # Every card is tested, and their types come again and again.
def _words_if_plain(text: str) -> frozenset[str]:
    words = frozenset(heading_words(text)) - CARD
    return words if words <= HEADING_WORDS else frozenset()


def _repeats_headings(row: SheetRow, headings: SheetRow) -> bool:
    """Tell whether a row has the first of these headings, and at least one more."""
    words = {column: cell.casefold() for column, cell in headings.cells.items() if isinstance(cell, str)}
    repeated = [column for column, cell in row.cells.items() if str(cell).casefold() == words.get(column)]
    return len(repeated) > 1 and min(words) in repeated


def _reads_as_headings(row: SheetRow, below: list[SheetRow]) -> bool:
    if len(row.cells) < 2:
        return False
    if row.numbers:  # Some headings are numbers, such as the faces of a die.
        plain = _plain_headings(row).values()
        return len(plain) > 2 and any(words <= TITLE for words in plain)
    start = shared_start(row.cells.values())
    known = sum(is_heading(with_start_apart(cell, start)) for cell in row.cells.values())
    over_numbers = {
        str(cell)
        for column, cell in row.cells.items()
        if _heads_numbers_or_copies(cell, cells_in(below, column)) and str(cell).lower() not in NO_ANSWER
    }
    # Headings in any language show by standing over numbers. A card has at most a letter there, such as X.
    labels_numbers = len(below) > 1 and sum(len(text) > 1 and text[0].isalpha() for text in over_numbers) > 1
    has_enough_known = known > 1 and (2 * known >= len(row.cells) or bool(start))
    return has_enough_known or (known > 0 and bool(over_numbers)) or labels_numbers


def _heads_numbers_or_copies(top: Cell, below: list[Cell]) -> bool:
    are_copies = bool(below) and all(COPIES.fullmatch(str(cell)) for cell in below)  # such as `4x`
    return heads_numbers(top, below) or (are_copies and not COPIES.fullmatch(str(top)))
