"""Find a table's headings and its own columns, among the titles, notes and glossaries around it."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from statistics import median
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.inference import heading_words, heads_numbers, is_card, is_heading, is_number, vocabulary
from cardgen.deck.inference.counts import CARDS_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.model import field_name
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.headings import (
    SEARCHED_ROWS,
    column_groups,
    familiarity,
    find_headings,
    heading_row,
    lowest_headings,
    typed_headings,
)
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.new.columns import SHORT, compound_parts

LONGEST_HEADING = 60
WIDEST_GLOSSARY = 4
SENTENCE = re.compile(r"\S+ .*[.?!]")
LIST_HEADINGS = word_set(
    "card cards word words term terms phrase phrases questions answers prompts front back black white"
    " karte karten wort wörter begriff begriffe fragen carte cartes mot mots carta cartas palabra palabras palavra"
    " palavras parola parole woord woorden słowo hasło слово слова 词语 単語 お題"
)
HABITS: tuple[Callable[[str], bool], ...] = (
    str.isupper,
    lambda text: text[0].islower(),
    lambda text: text[-1].isalpha(),
    lambda text: text.endswith("s"),
)
"""Ways of writing that the entries of a list share: capitals, a closing sign, and being singular or plural."""


class TableShape(NamedTuple):
    row: int | None
    """The number of the row of headings, if there is one."""
    is_evident: bool
    """Whether the deck reader finds the same row unaided."""
    headings: dict[int, str]
    groups: dict[int, str]
    """The heading over each column's own, in a table with two rows of headings."""
    rows: list[SheetRow]
    """Those below the headings."""
    own: list[int]
    beside: list[int]
    """The columns that are no part of the table."""
    name: str
    """The words over one of several tables that stand side by side, if any."""
    in_tables: frozenset[int] = frozenset()
    """The columns of all those tables."""


def table_shapes(sheet: Worksheet) -> list[TableShape]:
    """Find the table, or each of several that stand side by side under one row of headings."""
    found = _headings(sheet)
    headings = found or SheetRow(0, {})
    rows = [row for row in sheet.rows if row.number > headings.number and row.cells != headings.cells]
    used = sorted(set(headings.cells).union(*(row.cells for row in rows)))
    typed = typed_headings(sheet, headings)
    groups = column_groups(sheet, headings)
    is_evident = found is not None and _readers_row(sheet) == found.number

    def shape(columns: list[int], name: str = "") -> TableShape:
        own_rows = [row for row in rows if not row.cells.keys().isdisjoint(columns)]
        own = [at for at in columns if at in typed or not found or _is_unheaded_part(at, typed, own_rows)]
        own_groups = groups if len({groups[at] for at in own if at in groups}) > 1 else {}
        beside = [column for column in used if column not in own]
        return TableShape(found.number if found else None, is_evident, typed, own_groups, rows, own, beside, name)

    if _are_lists(used, headings, rows):
        return _as_neighbours([shape([column], _without_remark(typed.get(column, ""))) for column in used])
    blocks = _column_blocks(sheet, used, rows)
    if len(blocks) == 1:
        blocks = _repeated_blocks(used, headings, rows) or blocks
    if len(tables := _titled_tables(blocks, headings)) > 1:
        # The words over each table name it, and are no part of its headings.
        bare = {at: str(headings.cells[at]) for at in typed}
        return _as_neighbours(
            [shape(columns, groups.get(columns[0], ""))._replace(headings=bare) for columns in tables]
        )
    return [shape(_table_columns(blocks, typed, rows) if sheet.name or found else used)]


def _as_neighbours(shapes: list[TableShape]) -> list[TableShape]:
    taken = frozenset(column for shape in shapes for column in shape.own)
    return [shape._replace(in_tables=taken) for shape in shapes]


def _headings(sheet: Worksheet) -> SheetRow | None:
    """Choose the row of headings, or None if the table starts with a card."""
    if lists := next((row for row in sheet.rows[:3] if _names_decks(row)), None):
        return lists
    usual = heading_row(sheet.rows, ())
    best = max(sheet.rows[:SEARCHED_ROWS], key=_heading_count)
    is_better = _heading_count(best) > max(1, _heading_count(usual)) and 3 * _heading_count(best) >= len(best.cells)
    is_title_row = _heading_count(usual) < 2 or len(usual.cells) < len(best.cells)
    full_rows_above = sum(row.number < best.number and row.cells.keys() >= best.cells.keys() for row in sheet.rows)
    is_at_top = full_rows_above < 2 and not best.numbers
    row = _under_groups(sheet, lowest_headings(sheet, best if is_better and is_title_row and is_at_top else usual))
    below = [other for other in sheet.rows if other.number > row.number]
    if familiarity(row, ()) or _heading_count(row) > 1 or _is_only_bold_row(sheet, row, below):
        return row
    columns = [cells_in(below, column) for column in row.cells]
    over_numbers = any(map(heads_numbers, row.cells.values(), columns))
    is_long = any(len(str(cell)) > LONGEST_HEADING for cell in row.cells.values())
    has_sentence = is_long or any(map(_is_sentence_among_others, row.cells.values(), columns))
    if is_card(list(row.cells.values()), columns) or (has_sentence and not over_numbers):
        return _partial_headings(sheet, row)
    names = {field_name(sheet.name), field_name(PurePath(sheet.file).stem)}
    is_set_apart = row is not sheet.rows[0] or not below or below[0].number > row.number + 1
    stands_out = any(map(_stands_out, row.cells.values(), columns)) or names & set(map(field_name, row.words))
    return row if over_numbers or is_set_apart or stands_out or _heads_lists(row, below) else None


def _under_groups(sheet: Worksheet, row: SheetRow) -> SheetRow:
    """Take the next row, if it has only words, and they also head numbers that this row leaves unnamed."""
    lower, *cards = [other for other in sheet.rows if other.number > row.number][:6] or [row]
    if lower.number != row.number + 1 or lower.numbers or len(lower.cells) <= len(row.cells) or len(cards) < 3:
        return row
    over_numbers = [at for at, top in lower.cells.items() if heads_numbers(top, cells_in(cards, at))]
    names_more = any(at not in row.cells and len(str(lower.cells[at])) > 2 for at in over_numbers)
    return lower if names_more and len(over_numbers) > 1 else row


def _names_decks(row: SheetRow) -> bool:
    """Tell a row such as `White cards` and `Black cards`, which may have remarks in brackets."""
    names = [heading_words(_without_remark(str(cell))) for cell in row.cells.values()]
    return len(names) > 1 and all(len(words) == 2 and words[-1] in CARDS_WORDS for words in names)


def _without_remark(heading: str) -> str:
    return heading.partition(" (")[0]


def _partial_headings(sheet: Worksheet, first_card: SheetRow) -> SheetRow | None:
    """Find a row just above the cards that heads only some of their columns."""
    above = next((row for row in sheet.rows if row.number == first_card.number - 1), None)
    if above is None or above.numbers or len(above.cells) < 2:
        return None
    cards = [row for row in sheet.rows if row.number > above.number]
    return above if any(heads_numbers(top, cells_in(cards, at)) for at, top in above.cells.items()) else None


def _heads_lists(row: SheetRow, below: list[SheetRow]) -> bool:
    """Tell whether short words top lists of uneven lengths. One long list cut into columns has even ones."""
    lengths = [len(cells_in(below, column)) for column in row.cells]
    is_cut_evenly = len(set(lengths[:-1])) == 1 and lengths[-1] <= lengths[0]
    is_short = all(len(str(cell).split()) <= 2 for cell in row.cells.values())
    return is_short and not is_cut_evenly and _are_lists(sorted(row.cells), row, below)


def _is_only_bold_row(sheet: Worksheet, row: SheetRow, below: list[SheetRow]) -> bool:
    def is_bold(row: SheetRow) -> bool:
        return all((row.number, column) in sheet.bold for column in row.cells)

    return bool(below) and is_bold(row) and not any(map(is_bold, below[:3]))


def _is_sentence_among_others(top: Cell, column: list[Cell]) -> bool:
    sentences = [cell for cell in column if SENTENCE.fullmatch(str(cell))]
    return bool(SENTENCE.fullmatch(str(top))) and 3 * len(sentences) >= len(column)


def _stands_out(top: Cell, column: list[Cell]) -> bool:
    """Tell a heading from the first entry of a list, by its words or by a habit of the entries that it lacks."""
    texts, heading = [str(cell) for cell in column], str(top)
    words = [word for word in heading_words(heading) if not word.isdigit()]
    if not texts or (len(words) <= 2 and not LIST_HEADINGS.isdisjoint(words)) or is_heading(heading):
        return True
    if len(heading) < median(map(len, texts)) / 3 or (len(set(texts)) < len(texts) / 2 and heading not in texts):
        return True
    return any(sum(habit(text) == habit(heading) for text in texts) < len(texts) / 20 for habit in HABITS)


def _heading_count(row: SheetRow) -> int:
    return sum(is_heading(text) or _is_compound_heading(text) for text in set(row.words))


def _is_compound_heading(text: str) -> bool:
    """Know `Kartentitel` and `装备名字`, but not a sentence with no spaces that ends in such a word."""
    is_one_word = text.isalpha() and len(text) <= (SHORT if text[0] < "\u3040" else 5)
    return is_one_word and len(compound_parts(heading_words(text)[0])) > 1


def _readers_row(sheet: Worksheet) -> int | None:
    problems: list[Diagnostic] = []
    try:
        number = find_headings(sheet, Record(), problems).number
    except CardgenError:
        return None
    return None if problems else number


def _are_lists(used: list[int], headings: SheetRow, rows: list[SheetRow]) -> bool:
    """Tell whether each column is a list of its own, as a party game's prompts and answers are.

    Such columns hold only text, have no gaps, and end on different rows.
    """
    if len(used) < 2 or any(map(_is_title_heading, headings.cells.values())):
        return False
    columns = [cells_in(rows, at) for at in used]
    if _names_decks(headings) and len(headings.cells) == len(used):
        return all(cells and 2 * sum(map(is_number, cells)) < len(cells) for cells in columns)
    fewest = 2 if len(used) > 3 else 3
    for at, cells in zip(used, columns, strict=True):
        has_gaps = len(cells_in(rows[: len(cells)], at)) < len(cells)
        if len(set(cells)) < max(fewest, 0.9 * len(cells)) or has_gaps or 2 * sum(map(is_number, cells)) > len(cells):
            return False
    lengths = [len(cells) for cells in columns]
    # Where a card's later columns are not written yet, the first is the longest and the headings name its parts.
    is_unfinished = lengths[0] == max(lengths) and any(map(is_heading, list(headings.cells.values())[1:]))
    # A row of cards would not lack its first cell.
    outlasts_first = lengths[0] < max(lengths) and not any(map(is_heading, headings.cells.values()))
    are_plurals = len(headings.cells) == len(used) and all(text.endswith("s") for text in headings.words)
    is_uneven = outlasts_first or are_plurals or min(lengths) < 0.8 * max(lengths)
    return is_uneven and lengths.count(max(lengths)) == 1 and not is_unfinished


def _is_title_heading(heading: object) -> bool:
    words = set(heading_words(heading))
    return bool(words & vocabulary.TITLE) and words <= vocabulary.TITLE | {"card"}


def _titled_tables(blocks: list[list[int]], headings: SheetRow) -> list[list[int]]:
    """List the blocks of columns that have their own title and another part of a card, or that are all alike."""

    def is_table(block: list[int]) -> bool:
        cells = [headings.cells[at] for at in block if at in headings.cells]
        return any(map(_is_title_heading, cells)) and sum(map(is_heading, cells)) > 1

    return blocks if _are_alike(blocks, headings) else list(filter(is_table, blocks))


def _are_alike(blocks: list[list[int]], headings: SheetRow) -> bool:
    """Tell whether blocks of columns have the same headings. The first may differ, as it often names its table."""
    first, *others = ([headings.cells[at] for at in block if at in headings.cells] for block in blocks)
    if len(first) == 2:
        return _is_title_heading(first[0]) and all(other == first for other in others)
    return len(first) > 2 and all(other[1:] == first[1:] for other in others)


def _repeated_blocks(used: list[int], headings: SheetRow, rows: list[SheetRow]) -> list[list[int]]:
    """Split tables that stand side by side with no gap, where the same headings come round again."""
    for width in (width for width in range(2, len(used) // 2 + 1) if len(used) % width == 0):
        blocks = [used[start : start + width] for start in range(0, len(used), width)]
        if not _are_alike(blocks, headings):
            continue
        # Blocks that end on the same row may be the parts of one card, such as its two halves.
        ends = {max((row.number for row in rows if not row.cells.keys().isdisjoint(at)), default=0) for at in blocks}
        has_title = any(_is_title_heading(headings.cells.get(at, "")) for at in blocks[0])
        if (has_title and len(ends) > 1) or (len(blocks) > 2 and (has_title or width > 3)):
            return blocks
    return []


def _column_blocks(sheet: Worksheet, used: list[int], rows: list[SheetRow]) -> list[list[int]]:
    """Split the columns at each empty one that no merged cell spans."""
    first = rows[0].number - 1 if rows else 0
    merged = {column for numbers, columns in sheet.merges if numbers.start >= first for column in columns}
    return [block for span in _blocks(sorted({*used, *merged})) if (block := [at for at in span if at in used])]


def _table_columns(blocks: list[list[int]], headings: dict[int, str], rows: list[SheetRow]) -> list[int]:
    """Drop the blocks of columns that stand apart from the table and have another length, as a glossary does."""

    def row_numbers(block: list[int]) -> set[int]:
        return {row.number for row in rows if not row.cells.keys().isdisjoint(block)}

    def likelihood(block: list[int]) -> tuple[bool, int]:
        return any(is_heading(headings.get(at, "")) for at in block), sum(len(cells_in(rows, at)) for at in block)

    main = max(blocks, key=likelihood)
    cards = row_numbers(main)

    def is_apart(block: list[int]) -> bool:
        own = row_numbers(block)
        if block is main or not own:
            return False
        if own <= cards and len(block) == 1 and is_heading(headings.get(block[0], "")):
            return False  # Empty columns are often left for long text to run into.
        if len(block) == 1 and block[0] < min(headings, default=0) and cards <= own:
            return False  # These are the cards' names, with the titles of sections among them.
        is_short_list = len(own) < 0.8 * len(cards) and own == {number for number in cards if number <= max(own)}
        ends_early = sum(number > max(own) for number in cards) > 0.2 * len(cards)
        if ends_early and any(at not in headings for at in block):
            return True
        return len(own - cards) > 0.1 * len(own) or (is_short_list and len(block) <= WIDEST_GLOSSARY)

    kept = [block for block in blocks if not is_apart(block)]

    def is_inside(block: list[int]) -> bool:
        return kept[0][0] < block[0] < kept[-1][0] and block[0] in headings and row_numbers(block) <= cards

    return [column for block in blocks if block in kept or is_inside(block) for column in block]


def _blocks(used: list[int]) -> Iterator[list[int]]:
    block: list[int] = []
    for column in used:
        if block and column > block[-1] + 1:
            yield block
            block = []
        block.append(column)
    yield block


def _is_unheaded_part(column: int, headings: dict[int, str], rows: list[SheetRow]) -> bool:
    """Tell a column that only lacks its heading from remarks in the margin."""
    cells = cells_in(rows, column)
    filled = len(cells)
    if headings and column < min(headings) and filled >= min(2, len(rows)) and not any(map(is_number, cells)):
        # Words before the first heading are the cards' names, or else those of their groups.
        is_short = median(len(str(cell)) for cell in cells) <= SHORT
        names_groups = column in rows[0].cells and len(set(cells)) == filled and is_short
        if names_groups or filled >= 0.8 * len(rows):
            return True
    if headings and min(headings) < column < max(headings):
        return 3 * filled >= len(rows)
    return (column + 1 in headings or column - 1 in headings) and filled >= 0.8 * len(rows)
