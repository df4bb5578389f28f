"""Decide which rows are cards where the deck reader would stop and ask."""

import re
from itertools import takewhile
from statistics import median
from typing import Any

from cardgen.deck.inference import Guess, has_several_words, names_extreme, names_summary, vocabulary
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import BrokenCell, SheetRow, Worksheet, cells_in
from cardgen.deck.sheets.rows import UnclearRow, row_label
from cardgen.new.column_words import CUT
from cardgen.new.columns import SheetColumn
from cardgen.new.program_columns import is_id
from cardgen.new.progress import STAGES, as_stage

STATUS = word_set("status keep state statut estado stato статус")
DROPPED = CUT | word_set(
    "retired rejected archived unused old dropped disabled inactive idea discarded cancelled canceled abandoned"
    " shelved trashed gestrichen entfernt supprimé supprimée retiré eliminada eliminado descartada descartado"
    " verworfen raus geschrapt vervallen abandonné retirée removida cortada scartata tolta usunięta wycofana wycofane"
    " withdrawn retirada ritirata wycięta вырезано удалена ボツ 没 废弃 删除"
)
"""Outside a column of statuses, most of these could be words of the game."""
INCLUDED = re.compile(
    "(?:is_)?(?:print|to_print|include|included|enabled|in_deck|in_game|in_use|drucken|imprimer|imprimir|(?:da_)?stampare"
    "|(?:included_in|part_of)_(?:the_)?(?:deck|game|set|box|product))"
)
EXCLUDED = re.compile(
    "(?:is_)?(?:cut|removed|deleted|deprecated|disabled|excluded?|ignored?|omit|(?:no|dont|do_not)_?print)"
)
COMMENT = re.compile(r"#(?![0-9])")
COMMENT_IN_A_LIST = re.compile(r"#+(?: (?!of |[0-9])|$)")
"""A list's entries may be hashtags, or start as `# of pets` does."""


def comment_labels(rows: list[SheetRow]) -> list[str]:
    """List the labels of the rows that start with `#`, if the file has lines of comments written that way."""
    marked = [row for row in rows if COMMENT.match(str(row.cells.get(0, "")))]
    if sum(len(row.cells) == 1 for row in rows) > 0.9 * len(rows):
        marked = [row for row in marked if COMMENT_IN_A_LIST.match(str(row.cells[0]))]
        are_comments = 2 * len(marked) < len(rows)
    else:
        comments = sum(len(row.cells) == 1 or str(row.cells[0])[:2] in ("#", "##") for row in marked)
        are_comments = comments > 1 and 2 * comments >= len(marked)
    return list(dict.fromkeys(map(row_label, marked))) if are_comments else []


def chooses_cards(column: SheetColumn) -> bool:
    name = "_".join(column.words)
    return column.is_yes_or_no and bool(INCLUDED.fullmatch(name) or EXCLUDED.fullmatch(name))


def wanted_values(columns: list[SheetColumn]) -> dict[str, list[Any]]:
    """Make the `where` key, if a column says that some cards are cut."""
    where = {}
    for column in columns:
        texts, name = list(dict.fromkeys(map(str, column.cells))), "_".join(column.words)
        flags = flags_in(column.values)
        if any(isinstance(cell, BrokenCell) for cell in column.cells):
            continue
        if _holds_statuses(column):
            wanted = [text for text in texts if as_stage(text) not in DROPPED]
        elif INCLUDED.fullmatch(name) and column.is_yes_or_no:
            says_no = any(not flag for flag in flags.values())
            wanted = [text for text in texts if (flags.get(text, True) if text else says_no)]
        elif EXCLUDED.fullmatch(name) and column.is_yes_or_no:
            wanted = [text for text in texts if not flags.get(text, text)]
        else:
            continue
        if 0 < len(wanted) < len(texts) and not (name.endswith("in_deck") and _are_own_type(column, wanted, columns)):
            where[column.field] = wanted
    return where


def _holds_statuses(column: SheetColumn) -> bool:
    """Know it by its heading, or by cells such as `done` and `cut`."""
    if column.says(STATUS) and set(column.words) <= STATUS | {"card", "design"}:
        return True
    if column.is_prose:
        return False
    stages = set(map(as_stage, column.texts))
    return stages <= STAGES | DROPPED and not stages.isdisjoint(STAGES)


def _are_own_type(flag: SheetColumn, wanted: list[str], columns: list[SheetColumn]) -> bool:
    """Tell whether the cards that are not in the deck are of a type that never is, as tokens are."""
    for kinds in (column for column in columns if column.says(vocabulary.TYPE) and column.distinct_share < 0.5):
        pairs = list(zip(kinds.cells, flag.cells, strict=True))
        in_deck = {kind for kind, cell in pairs if str(cell) in wanted}
        if in_deck.isdisjoint(kind for kind, cell in pairs if str(cell) not in wanted):
            return True
    return False


def has_only_spare_untitled_rows(
    rows: list[SheetRow], columns: list[SheetColumn], title: SheetColumn, count: SheetColumn | None
) -> bool:
    """Tell whether some rows have no title, and none of those is as full as a card.

    Among the cards, a row is one too if it asks for copies, has all of a card's numbers, or has rules or its own
    picture and another usual part.
    """
    titled = [row for row in rows if title.index in row.cells]
    untitled = [row for row in rows if title.index not in row.cells]
    if not titled or not untitled:
        return False
    usual = median(map(_substance, titled))
    last = max(row.number for row in titled)
    among_cards = [row for row in untitled if row.number < last]
    below_cards = [row for row in untitled if row.number > last]
    if any(_lacks_only_a_title(row, titled, usual) for row in among_cards):
        return False
    worded = [row for row in among_cards if row.words]
    if count and any(row.numbers.get(count.index) for row in worded):
        return False
    parts = [
        each for each in columns if each.filled_share > 0.9 and not (each.is_serial or each.formula or is_id(each))
    ]
    for row in worded:
        filled = [column for column in parts if column.index in row.cells]
        if len(filled) > 1 and any(column.is_picture and column.distinct_share > 0.9 for column in filled):
            return False
        if len(filled) > 1 and any(column.usual_length > 12 and column.says(vocabulary.TEXT) for column in filled):
            return False
    in_doubt = among_cards if count and _are_totalled(titled, below_cards, count) else untitled
    return not any(_is_filled_in(row, usual) for row in in_doubt)


def _are_totalled(titled: list[SheetRow], below: list[SheetRow], count: SheetColumn) -> bool:
    """Tell whether the sheet's own total of copies is that of the titled rows, which leaves none for other rows."""
    total = sum(row.numbers.get(count.index, 0) for row in titled)
    # A row with words of its own is a card that has so many copies by chance.
    filled_down = set(titled[0].words).intersection(*(row.words for row in titled))
    figures = (row for row in below if filled_down.issuperset(row.words))
    return len(titled) > 3 and any(row.numbers.get(count.index) == total for row in figures)


def _lacks_only_a_title(row: SheetRow, titled: list[SheetRow], usual: float) -> bool:
    """Tell a card that is all numbers from a subtotal, or a spare row that has only zeros."""
    is_full = _substance(row) >= max(3, usual - 1)
    return is_full and _has_usual_numbers(row, titled)


def unnamed_kinds(
    rows: list[SheetRow], columns: list[SheetColumn], title: SheetColumn, count: SheetColumn | None
) -> list[SheetRow]:
    """List the rows right after the last title that have only copies and a new type. A tally repeats the types."""
    titled = [row for row in rows if title.index in row.cells]
    types = next((column for column in columns if column.says(vocabulary.TYPE) and column.filled_share > 0.9), None)
    if not titled or not count or not types:
        return []
    known, total = set(cells_in(titled, types.index)), sum(row.numbers.get(count.index, 0) for row in titled)

    def is_a_kind(row: SheetRow) -> bool:
        kind = row.cells.get(types.index)
        is_new = isinstance(kind, str) and kind not in known and names_summary(kind, ()) is Guess.NO
        return is_new and len(row.cells) == 2 and 0 < row.numbers.get(count.index, 0) < total / 2

    below = enumerate((row for row in rows if row.number > titled[-1].number), titled[-1].number + 1)
    return list(takewhile(is_a_kind, (row for number, row in below if row.number == number)))


def is_card(
    unclear: UnclearRow, cards: list[SheetRow], title: SheetColumn | None, has_count: bool, sheet: Worksheet
) -> bool:
    row = unclear.row
    if unclear.code == "skipped-cells":
        sections = (each for each in sheet.rows if each.number < row.number and len(each.cells) == 1)
        if any(row_label(each).casefold() == unclear.label.casefold() for each in sections):
            return False  # This is the subtotal of the section that it names.
        says = {names_summary(text, ()) for text in row.words if not names_extreme(text)}
        return Guess.PLAIN not in says and (Guess.DOUBTFUL not in says or _has_usual_numbers(row, cards))
    if unclear.code == "untitled-rows":
        return _is_filled_in(row, median(map(_substance, cards or [row])))
    return not has_count and title is not None and title.index in row.cells and not is_section(row, cards, title, sheet)


def _has_usual_numbers(row: SheetRow, cards: list[SheetRow]) -> bool:
    """Tell a card such as `Total War` from a sum or an average: other cards have each of its several numbers."""
    usual = (any(card.numbers.get(at) == number for card in cards) for at, number in row.numbers.items())
    return len(row.numbers) > 1 and all(usual)


def is_section(row: SheetRow, cards: list[SheetRow], title: SheetColumn, sheet: Worksheet) -> bool:
    """Tell a section's title, or a note, from a card that so far has only its name."""
    text, numbers = str(row.cells[title.index]), {card.number for card in cards}
    titles = [str(card.cells[title.index]) for card in cards if title.index in card.cells]
    if text.endswith((":", ".")) or len(text) > 1.5 * max(map(len, titles), default=len(text)):
        return True
    if text.isupper() and not any(map(str.isupper, titles)):
        return True
    if (row.number, title.index) in sheet.bold and not any((number, title.index) in sheet.bold for number in numbers):
        return True
    below = next((card for card in cards if card.number > row.number), None)
    if below is None and numbers:  # Names that stand apart below the last card are ideas or notes.
        between = set(range(max(numbers), row.number))
        return not between <= {each.number for each in sheet.rows}
    if below and any(
        len(word) > 2 and text.lower().startswith(word.lower()) for word in below.words if word not in titles
    ):
        return True
    follows_card = row.number - 1 in numbers
    is_plural = (
        text.endswith("s")
        and not text.endswith(("ss", "us"))
        and sum(each.endswith("s") for each in titles) < len(titles) / 3
    )
    return below is not None and (is_plural or not follows_card) and below.number == row.number + 1


def _substance(row: SheetRow) -> int:
    """Count a row's cells, but not the zeros and errors that formulas leave in an empty row."""
    return sum(not isinstance(cell, BrokenCell) and cell not in (0, "FALSE") for cell in row.cells.values())


def _is_filled_in(row: SheetRow, usual: float) -> bool:
    """Tell whether a row with no title is a card: it has a sentence, or nearly as many cells as is usual."""
    texts = [cell for cell in row.cells.values() if isinstance(cell, str) and cell != "FALSE"]
    has_sentence = any(map(has_several_words, texts))
    return bool(texts) and _substance(row) >= (min(3, max(2, usual - 1)) if has_sentence else max(2, 0.6 * usual))
