"""Guess which column holds the cards' titles."""

import re
from itertools import groupby

from cardgen.deck.inference import is_number, vocabulary
from cardgen.deck.inference.counts import NUMBER_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words as words
from cardgen.new.card_kinds import KINDS
from cardgen.new.columns import LONGEST_NAME, NUMBERED, SheetColumn, Use, count_different_rows
from cardgen.new.program_columns import counts_rows, is_code
from cardgen.new.progress import tracks_work

HEADERS = word_set("heading header headline")
STAND_INS = vocabulary.CARD | HEADERS | word_set("word term front recto label caption")
OTHERS_NAMES = words.CREDITS | words.SETS | words.BACKS | words.FILE_SETTINGS | vocabulary.PICTURE | {"old"}
"""`Artist name` is not the card's."""
PARTS = vocabulary.TEXT | vocabulary.TYPE
PARTS |= word_set("attack skill move power internal sub general generic working scientific latin")
"""`Ability name` may be the card's, if nothing else is."""
NOT_TITLES = words.REMARKS | words.PROGRESS | words.IDS | vocabulary.TEXT | vocabulary.FLAVOUR | vocabulary.COST
NOT_TITLES |= words.SOURCES | words.DRAWINGS | words.ANSWERS
SHORT_CODE = re.compile(r"(?=.*\d)\S{1,5}")
IDENTIFIER = re.compile(r"[A-Za-z0-9.-]*[0-9_][\w.-]*|[a-z]{2,}[A-Z]\w+", re.ASCII)
CONSTANT = re.compile("[A-Z_]{3,}")
NUMBERED_FILE = re.compile(r"([a-z]{1,8})_[0-9]+")
PLAIN_NAME = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]{2,}(?:[ '-][^\W\d_]+)*")
AMOUNT = re.compile(r"[+-]?\d+ .*|.* x\d+|(?:\d[A-Z]){2,}", re.DOTALL)
"""Such as `2 points`, or `2G1R` for two green and one red."""
SENTENCE = re.compile(r".*[.。]", re.DOTALL)
UNSPACED_SENTENCE = re.compile(r".*(?:[，。；].*|[\u3400-\u9fff]{12}.*)", re.DOTALL)
LIST_OF_NUMBERS = re.compile(r"\[[\d, -]*\]")
LONGEST_TITLE = 60
CHOICES = tuple("ABCDEF")


def title_column(columns: list[SheetColumn]) -> SheetColumn | None:
    """Weigh each column's heading, its place, and how much its cells look like names."""
    if chosen := next((column for column in columns if column.use is Use.TITLE), None):
        return chosen
    usable = [column for column in columns if column.answers and not column.is_picture and not is_code(column)]
    usable = [column for column in usable if column.use not in (Use.LEAVE_OFF, Use.COPIES)]
    usable = [column for column in usable if _is_named(column) or not (column.is_hidden or counts_rows(column))]
    if any(column.is_prose and column.filled_share > 0.9 for column in usable):
        usable = [column for column in usable if not _is_a_file_name(column)]
    unnumbered = (column for column in usable if not (column.is_serial and column.distinct_share == 1))
    kinds = count_different_rows(unnumbered)
    # `Nombre` is a name in Spanish, but a number in French.
    usable = [column for column in usable if not (column.is_number and column.says(NUMBER_WORDS))]
    likely = [column for column in usable if _is_named(column) or _has_names(column, kinds)]
    likely = likely or [column for column in usable if _names_variants(column) and _has_names(column, kinds=1)]
    likely = likely or [column for column in usable if column.words == ["id"] and column.mostly(PLAIN_NAME)]
    likely = [column for column in likely if _is_named(column) or not _is_one_of_a_series(column, columns)]
    likely = [column for column in likely if column.wording or not _is_a_programs_name(column, likely)]
    most_names = max((len(set(each.texts)) for each in likely if _is_named(each) and _is_plain(each)), default=0)

    def merit(column: SheetColumn) -> float:
        is_coded = column.mostly(SHORT_CODE) or column.mostly(IDENTIFIER)
        is_first = column is next((each for each in likely if not each.mostly(IDENTIFIER)), None)
        is_first = is_first and len(set(column.texts)) >= most_names and _variety(column, kinds) > 0.5
        cells = 4 * column.filled_share + 2 * _variety(column, kinds) - 3 * is_coded - 2 * column.mostly(AMOUNT)
        is_for_display = column.says(vocabulary.TITLE) and "display" in column.words
        return _heading_merit(column) + 4 * is_for_display + 1.5 * is_first + cells

    return max(likely, key=merit, default=None)


def is_evident_title(column: SheetColumn) -> bool:
    """Tell a heading such as `Name`, `Card`, `Potion`, or `Vessel` on the tab `Vessels`."""
    is_the_card = bool(column.wording) and set(column.words) <= vocabulary.CARD | KINDS
    return column.says(vocabulary.TITLE) or column.names_each_row or is_the_card


def _heading_merit(column: SheetColumn) -> float:
    if _is_named(column):
        return 5 if _is_plain(column) or column.names_each_row else 1 if column.says(PARTS) else 3
    if _is_plain(column) or column.names_each_row:
        return 2.5
    has_one_of_each = column.is_first and column.distinct_share == 1  # A hero may be known by their class.
    return -2 if column.says(words.COLOURS) or (column.says(vocabulary.TYPE) and not has_one_of_each) else 0


def _is_plain(column: SheetColumn) -> bool:
    return bool(column.wording) and set(column.words) <= vocabulary.TITLE | STAND_INS | words.LINKS | words.LANGUAGES


def _is_named(column: SheetColumn) -> bool:
    is_usual = _is_plain(column) or column.filled_share > 0.3
    return column.says(vocabulary.TITLE) and not column.says(OTHERS_NAMES) and is_usual


def _is_a_file_name(column: SheetColumn) -> bool:
    """Tell `chance_1`, `chance_2` and so on, which say nothing of a card."""
    found = [NUMBERED_FILE.fullmatch(text) for text in column.texts]
    return len(found) > 2 and all(found) and len({each[1] for each in found if each}) == 1


def _is_a_programs_name(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell `Cannon2` beside `Cannon`, or a shared kind such as `STEAL` beside names that are each a card's own."""
    others = [other for other in columns if other is not column]
    if any(_numbers_the_names(column, other) for other in others):
        return True
    is_a_kind = column.distinct_share < 1 and all(map(CONSTANT.fullmatch, column.texts))
    return is_a_kind and any(other.distinct_share == 1 and other.mostly(PLAIN_NAME) for other in others)


def _numbers_the_names(column: SheetColumn, names: SheetColumn) -> bool:
    """Tell whether most cells are their row's name, and some have a number after it."""
    rows = zip(map(str, column.cells), map(str, names.cells), strict=True)
    alike = [(cell, name) for cell, name in rows if name and cell.rstrip("0123456789") == name]
    return 2 * len(alike) > len(column.cells) and any(cell != name for cell, name in alike)


def _is_one_of_a_series(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell `Actor 1` beside `Actor 2`. Neither is more the title than the other, nor is one of the answers A to D."""
    if column.heading.upper() in CHOICES and {other.heading.upper() for other in columns} >= set(CHOICES[:3]):
        return True
    fuller = (other for other in columns if other.filled_share > 0.8)
    return not column.says(STAND_INS | {"line"}) and any(map(column.is_in_a_series_with, fuller))


def _variety(column: SheetColumn, kinds: int) -> float:
    """Give the share of different cells. `kinds` counts the different rows, as some sheets have a row for each copy."""
    return len(set(column.texts)) / max(1, min(kinds, len(column.texts)))


def _names_variants(column: SheetColumn) -> bool:
    """Tell a first column in which each of many names stands for a few rows running, as for three levels of a card."""
    runs = [len(list(run)) for _, run in groupby(column.texts)]
    is_headed = column.is_first and bool(column.wording) and not column.says(vocabulary.TYPE | words.COLOURS)
    return is_headed and len(runs) == len(set(column.texts)) > 5 and max(runs) <= 4


def _has_names(column: SheetColumn, kinds: int) -> bool:
    ruled_out = (NOT_TITLES | OTHERS_NAMES) - ({"text"} if column.says(HEADERS) else set())
    if column.is_first and column.distinct_share == 1 and column.mostly(PLAIN_NAME) and not column.is_prose:
        ruled_out -= vocabulary.FLAVOUR  # To some designers, a card's name is its flavour.
    names_a_kind = column.names_each_row or (column.is_first and set(column.words) <= KINDS)  # such as `Action`
    is_ruled_out = column.says(ruled_out) and (column.is_prose or not names_a_kind)
    if is_ruled_out or tracks_work(column) or column.is_number or column.is_flag or column.is_signs:
        return False
    if column.wording and column.is_prose and column.mostly(SENTENCE):
        return False
    unspaced_sentences = sum(bool(UNSPACED_SENTENCE.fullmatch(text)) for text in column.answers)
    if 3 * unspaced_sentences > len(column.answers) or column.mostly(LIST_OF_NUMBERS):
        return False
    is_stand_in = _is_plain(column)
    if all(map(is_number, column.values)) or (column.mostly(NUMBERED) and not is_stand_in) or column.mostly(AMOUNT):
        return False
    least_variety = 0.9 if column.says(vocabulary.TYPE) else 0.1 if is_stand_in else 0.5 if column.wording else 0.3
    return (
        _variety(column, kinds) > least_variety
        and column.filled_share > 0.6
        and 1 < column.usual_length <= LONGEST_NAME
        and 20 * sum(len(text) > LONGEST_TITLE for text in column.texts) <= len(column.texts)
    )
