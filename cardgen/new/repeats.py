"""Tell the columns that say again what other columns say."""

import re
from collections.abc import Sequence
from itertools import islice

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import unaccented, word_set
from cardgen.new import column_words as words
from cardgen.new.columns import SheetColumn

REPEATED = "repeats another column"
JOINED = "joins other columns"
LONG_TEXT = 400
"""In letters: about what a poker card holds under a picture."""
SYNONYMS = (vocabulary.TITLE | {"label"}, words.PLAIN_TEXT)
WORDINGS = word_set(
    "short shortened abbreviated abbr abbrev long plain formatted unformatted html raw clean cleaned display"
    " canonical normalized normalised rendered markup markdown"
    " courte longue kurz lang corto corta largo larga curto curta longo longa breve lungo lunga"
)
"""Beside a column called `Rules`, one of these and `Rules` heads the same rules in another form."""
FORMS = words.ICONS | words.IDS | vocabulary.PICTURE | word_set("text name label num number abbr letter short overlay")
"""Beside a column called `Type`, one of these and `Type` may head the same thing in another form."""


def reason_for_a_second(column: SheetColumn, printed: Sequence[SheetColumn]) -> str:
    """Give a reason to leave off a column that says again what a printed one says."""
    own = set(column.words)
    is_evident = len(set(column.texts)) > 2 and not column.is_number
    for other in printed:
        if column.is_in_a_series_with(other):
            continue  # `Roll 2` may well do what `Roll 1` does.
        stem = own - words.LANGUAGES
        if stem and own != set(other.words) and stem == set(other.words) - words.LANGUAGES and not column.is_number:
            return "is a translation"
        is_marked = len(stem) == 1 and stem < own
        if is_marked and any(other.words and {*stem, *other.words} <= synonyms for synonyms in SYNONYMS):
            return "is a translation"  # `fr_nom` beside `Name`
        is_named_alike = own - {"raw", "text", "value", "display", "copy"} - words.LANGUAGES == set(other.words)
        if (is_evident or (is_named_alike and not column.group)) and _are_alike(column, other):
            return REPEATED
        is_a_text = other.says(vocabulary.TEXT | vocabulary.TITLE | vocabulary.FLAVOUR) and not column.is_number
        if is_a_text and _is_reworded(column, other) and other.filled_share >= 0.9 * column.filled_share:
            return REPEATED
    return ""


def _are_alike(column: SheetColumn, other: SheetColumn) -> bool:
    # Each pair counts once, or a value that most cards have in both, such as -1, would hide their differences.
    said = {*column.answers, *other.answers}
    pairs = [pair for pair in set(zip(column.cells, other.cells, strict=True)) if not said.isdisjoint(map(str, pair))]
    differing = (pair for pair in pairs if _plain(pair[0]) != _plain(pair[1]))
    too_many = len(pairs) // 10 + 1
    return len(list(islice(differing, too_many))) < too_many


def has_a_short_form(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a text that is too long for a card, beside a column such as `Short text` that most cards fill."""
    return column.usual_length > LONG_TEXT and any(
        _is_reworded(column, other) and other.usual_length < LONG_TEXT and other.filled_share > 0.8 for other in others
    )


def _is_reworded(column: SheetColumn, other: SheetColumn) -> bool:
    own, theirs = set(column.words), set(other.words)
    return own != theirs and own - WORDINGS == theirs - WORDINGS


def is_a_code_for_another(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell the less readable of two columns such as `Type` and `Type icon`, where each always goes with the other."""
    for other in others:
        differing = set(column.words) ^ set(other.words)
        if not differing or not differing <= FORMS or set(column.words).isdisjoint(other.words):
            continue
        pairs = set(zip(map(str, column.cells), map(str, other.cells), strict=True))
        is_matched = len(pairs) == len({own for own, _ in pairs}) == len({theirs for _, theirs in pairs})
        if (
            is_matched
            and len(set(column.texts)) > 1
            and len(pairs) <= len(column.cells) / 2
            and _legibility(column) < _legibility(other)
        ):
            return True
    return False


def _legibility(column: SheetColumn) -> tuple[bool, bool, int]:
    is_words = not column.is_number and not column.is_picture and not any("{" in text for text in column.texts)
    return is_words, not all(map(str.islower, column.texts)), -len(column.words)


def announces_another(flag: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a column such as `Has subtype`, which only tells a template whether to draw `Subtype`."""
    if flag.words[:1] != ["has"]:
        return flag.is_ticked and any(_is_the_text_for(other, flag) for other in others)
    rest = set(flag.words[1:])
    named = [set(other.words) for other in others if other.words and set(other.words) <= rest]
    return bool(named) and set[str]().union(*named) == rest


def _is_the_text_for(text: SheetColumn, ticks: SheetColumn) -> bool:
    """Tell `Leader text`, which is filled in on just the rows that are ticked under `Leader`."""
    is_named_after = bool(ticks.words) and text.words[:-1] == ticks.words and text.words[-1] in words.PLAIN_TEXT
    rows = zip(text.cells, ticks.cells, strict=True)
    return is_named_after and all((cell == "") == (tick == "") for cell, tick in rows)


def is_one_word_for(column: SheetColumn, names: SheetColumn) -> bool:
    """Tell a column of names for a program, such as `fire_ball` or `FireBall2` for the card Fire Ball."""
    if column.distinct_share < 0.8 or column.is_number or any(" " in text for text in column.texts):
        return False
    stems = [str(name).rpartition(".")[0] for name in names.cells] if names.is_picture else names.cells
    pairs = zip(map(_squeezed, column.cells), map(_squeezed, stems), strict=True)
    is_unspaced_script = not all(map(str.isascii, column.texts))
    matches = (len(name) > 2 and (name == cell if is_unspaced_script else name in cell) for cell, name in pairs)
    return sum(matches) > 0.7 * len(column.cells)


def joins(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell whether nearly every cell is only several of its row's other cells, put together."""

    def is_joined(row: int, whole: str) -> bool:
        parts = {part for other in others if (part := _squeezed(other.cells[row])) and part != whole}
        used = 0
        for part in sorted(parts, key=len, reverse=True):
            used += len(part) > 1 and part in whole
            whole = whole.replace(part, "")
        return used > 1 and len(whole) <= 2

    cells = [(row, _squeezed(cell)) for row, cell in enumerate(column.cells[:40]) if cell != ""]
    return len(cells) > 2 and not column.is_number and sum(is_joined(*cell) for cell in cells) > 0.8 * len(cells)


def _plain(cell: object) -> str:
    return unaccented(str(cell).casefold())


def _squeezed(cell: object) -> str:
    """Drop the capitals, accents, tags, spaces and punctuation."""
    return re.sub(r"<\w+>|%n|[\s!-/:-@\[-`{-~’]", "", _plain(cell))
