"""Turn headings into the labels that players read, and put together the columns that hold parts of one thing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words as words
from cardgen.new.columns import ICON, LENGTH_LIMIT, LONGEST_COST, SUM_OF_MONEY, SheetColumn
from cardgen.new.counterparts import ROUTES
from cardgen.new.looks.spec import Column, Role

ABBREVIATIONS = word_set("hp mp vp xp ap sp ac dc cp gp pv atk def dmg str dex agi spd")
OPENERS, CLOSERS = word_set("card is has"), word_set("text txt desc descr label") | words.LANGUAGES - {"it", "de"}
"""These add nothing at the start or the end of a longer heading, as in `is_rare` or `CostText`."""
REMINDER = re.compile(
    r"(?<=\w) \((?:if any|optional|(?:on |top of )?(?:the )?(?:front|card)(?: of (?:the )?card)?"
    rf"|max\.? \d+ \w+|{LENGTH_LIMIT})\)$",
    re.IGNORECASE,
)
"""What a heading tells the person who fills in the column."""
SHORTEST_NAME = 5
"""Shorter words, such as `Any` and `Max`, mean nothing without their label."""
STARS = re.compile("[★☆] ?[0-9]+|[0-9]+ ?[★☆]")
ORDINALS = word_set("one two three four five six 0 1 2 3 4 5 6")
AMOUNTS = word_set("num number amount amt value val qty quantity count")
GIVEN_NAMES = word_set("firstname givenname forename prénom vorname voornaam imię")
FAMILY_NAMES = word_set(
    "lastname familyname surname nachname achternaam apellido apellidos sobrenome cognome nazwisko фамилия"
)
SPEAKERS = words.SOURCES | word_set("author attribution speaker")
PAIRS = (
    (AMOUNTS, word_set("type kind resource unit"), " "),
    (word_set("min minimum"), word_set("max maximum"), "–"),
    (word_set("name title"), word_set("text desc description effect rules"), " – "),
)
"""The word that marks the first part, that of the second, and what is printed between them."""


def labelled_columns(printed: Sequence[tuple[SheetColumn, Role]], cards: Sequence[Mapping[str, Any]]) -> list[Column]:
    """Give the look its columns, with each pair such as `cost_amount` and `cost_type` as one."""

    def values(column: SheetColumn) -> list[Any]:
        return [card.get(column.field, "") for card in cards]

    labels = _labels(printed)
    columns = {
        column.field: Column(column.field, labels[column.field], role, values(column), place=column.index)
        for column, role in printed
    }
    full_name = _full_name(printed)
    name = full_name or _route(printed)
    parts = [column for column, role in printed if role in (Role.COST, Role.STAT, Role.DETAIL, Role.TEXT)]
    for first, second, separator, label in _pairs([column for column in parts if column not in name]):
        if first.field in columns and second.field in columns and not columns[first.field].joined:
            role = Role.STAT if first.is_number and second.is_number else Role.DETAIL
            has_minus = separator == "–" and any(text.startswith("-") for text in (*first.answers, *second.answers))
            joined = (" … " if has_minus else separator, columns.pop(second.field))
            columns[first.field] = columns[first.field]._replace(label=label, role=role, joined=joined)
    for quotation, speaker in _attributions(printed):
        if speaker.field in columns and not columns[speaker.field].joined:
            columns[quotation.field] = columns[quotation.field]._replace(joined=(" — ", columns.pop(speaker.field)))
    titles = []
    if name:
        start, end = (columns.pop(column.field) for column in name)
        titles = [start._replace(label="Name", role=Role.TITLE, joined=(" " if full_name else " – ", end))]
    worded = {column.field for column, _ in printed if column.wording and column.has_a_few_in_words}
    return [*titles, *(part for column in columns.values() for part in _by_length(column, column.field in worded))]


def _by_length(column: Column, has_words: bool) -> list[Column]:
    """Keep a badge for the numbers, and give a labelled line to the few cells that are in words."""
    if not has_words or column.role not in (Role.COST, Role.STAT) or column.joined:
        return [column]
    return [column._replace(up_to=LONGEST_COST), column._replace(role=Role.DETAIL, longer_than=LONGEST_COST)]


def _full_name(printed: Sequence[tuple[SheetColumn, Role]]) -> tuple[SheetColumn, ...]:
    """Find a character's first and last names, if one of them is the title."""
    title = next((column for column, role in printed if role is Role.TITLE), None)
    if not title or "".join(title.words) not in GIVEN_NAMES | FAMILY_NAMES | vocabulary.TITLE:
        return ()
    for other in (column for column, role in printed if role in (Role.DETAIL, Role.STAT)):
        heading = "".join(other.words)
        repeats = sum(str(part) in str(name).split() for part, name in zip(other.cells, title.cells, strict=True))
        if heading in GIVEN_NAMES | FAMILY_NAMES and 2 * repeats < len(other.values):
            return (other, title) if heading in GIVEN_NAMES else (title, other)
    return ()


def _attributions(printed: Sequence[tuple[SheetColumn, Role]]) -> Iterator[tuple[SheetColumn, SheetColumn]]:
    """Find a `Source` or `Author` that follows a flavour text, and is blank wherever that is."""
    by_place = {column.index: column for column, role in printed if role in (Role.DETAIL, Role.CREDIT, Role.FLAVOUR)}
    for quotation in (column for column, role in printed if role is Role.FLAVOUR):
        speaker = by_place.get(quotation.index + 1)
        if not speaker or not speaker.says(SPEAKERS) or not set(speaker.words) <= SPEAKERS | vocabulary.FLAVOUR:
            continue
        rows = zip(quotation.cells, speaker.cells, strict=True)
        is_only_beside_it = all(text != "" or name == "" for text, name in rows)
        # Where every card has both, the author may as well be the card's designer.
        if is_only_beside_it and (quotation.filled_share < 1 or len(speaker.words) > 1):
            yield quotation, speaker


def _route(printed: Sequence[tuple[SheetColumn, Role]]) -> tuple[SheetColumn, ...]:
    """Find the two ends of a journey, if one of them is the title or the cards have none."""
    title = next((column for column, role in printed if role is Role.TITLE), None)
    places = [column for column, role in printed if role in (Role.TITLE, Role.DETAIL) and column.filled_share == 1]
    routes = (pair for pair in permutations(places, 2) if [*pair[0].words, *pair[1].words] in ROUTES)
    return next((pair for pair in routes if not title or title in pair), ())


def _labels(printed: Sequence[tuple[SheetColumn, Role]]) -> dict[str, str]:
    """Give each field the shortest label that no other has."""
    choices = {
        column.field: (
            _written(_trimmed(_words_of(column.wording), column)),
            _written(_words_of(column.wording)),
            _written(_words_of(f"{column.group} {column.wording}".removeprefix(f"{column.wording} "))),
        )
        for column, _ in printed
    }
    uses = Counter(label for labels in choices.values() for label in set(labels))
    labels = {}
    for column, role in printed:
        *shorter, whole = choices[column.field]
        is_clear = not column.has_a_telling_group or column.says(vocabulary.HEADING_WORDS) or not column.is_number
        label = next((label for label in shorter if uses[label] == 1 and is_clear), whole)
        if role in (Role.DETAIL, Role.CREDIT) and _has_label_in_cells(column, label):
            label = ""
        labels[column.field] = label or (_label_without_heading(column) if role is Role.STAT else "")
    return _told_apart(labels, [column for column, role in printed if role is not Role.TITLE])


def _has_label_in_cells(column: SheetColumn, label: str) -> bool:
    """Tell cells such as `Tier 2`. Among them, `Starter` needs no label either, but `3` does."""
    starts_with_label = re.compile(rf"{re.escape(label)}(?:[ :…]|\.\.)", re.IGNORECASE)
    others = [text for text in column.answers if not starts_with_label.match(text)]
    if column.is_prose:
        return 5 * len(others) <= len(column.answers)
    are_names = all(text.isalpha() and len(text) >= SHORTEST_NAME for text in others)
    return are_names and 2 * len(others) <= len(column.answers)


def label_from_cells(numbers: SheetColumn) -> str | None:
    """Name a column of numbers by its cells. Give a blank if they need no label, and None if they tell nothing."""
    if numbers.is_signs or numbers.marks_playing_cards or numbers.mostly(SUM_OF_MONEY) or numbers.mostly(STARS):
        return ""
    years = [value for value in numbers.values if isinstance(value, int) and 1000 < value < 2100]
    are_years = 4 * len(years) > 3 * len(numbers.values) and 2 * sum(year % 5 > 0 for year in years) > len(years)
    if are_years:
        return "Year"
    return "No." if numbers.is_first and numbers.is_serial and numbers.distinct_share == 1 else None


def _label_without_heading(numbers: SheetColumn) -> str:
    label = label_from_cells(numbers)
    return f"Column {numbers.letter}" if label is None else label


def _told_apart(labels: Mapping[str, str], columns: Sequence[SheetColumn]) -> dict[str, str]:
    """Name each column that shares a heading after the one on its left, as in `Attack cost`, or else number it."""
    uses = Counter(labels[column.field] for column in columns)
    by_place = {column.index: labels[column.field] for column in columns}
    changed, seen = {}, Counter[str]()
    for column in sorted(columns, key=lambda column: column.index):
        label, left = labels[column.field], by_place.get(column.index - 1, "")
        if label and uses[label] > 1:
            seen[label] += 1
            is_its_part = column.says(vocabulary.COST | AMOUNTS) and left and label.lower() not in left.lower()
            changed[column.field] = f"{left} {label.lower()}" if is_its_part else f"{label} {seen[label]}"
            by_place[column.index] = changed[column.field]
    return {**labels, **changed}


def _pairs(columns: Sequence[SheetColumn]) -> Iterator[tuple[SheetColumn, SheetColumn, str, str]]:
    icons = {_stem(column, words.ICONS): column for column in columns if column.mostly(ICON)}
    for amount in (column for column in columns if column.is_number and column.wording):
        if icon := icons.get(tuple(amount.words)):  # `Cost icon` says what `Cost` is paid in
            yield amount, icon, " ", _written(_words_of(amount.wording))
    for first_words, second_words, separator in PAIRS:
        seconds = {_stem(column, second_words): column for column in columns}
        for first in columns:
            # `Ability` is the name for `Ability text`, and `Gain 1` the amount for `Gain 1 type`.
            is_name = "name" in first_words and not first.is_number
            is_amount = first_words is AMOUNTS and any(map(str.isdigit, first.words))
            is_unmarked = (is_name or is_amount) and not first.is_prose
            stem = _stem(first, first_words) or (tuple(first.words) if is_unmarked else ())
            if stem and (second := seconds.get(stem)) and set(stem) != {"card"}:
                typed = [word for word in _words_of(first.wording) if word.lower() not in first_words]
                yield first, second, separator, _written(typed)


def _stem(column: SheetColumn, marks: frozenset[str]) -> tuple[str, ...]:
    """Give the rest of a heading that has one of these words."""
    rest = tuple(word for word in column.words if word not in marks)
    return rest if len(rest) == len(column.words) - 1 and not column.group else ()


def _words_of(heading: str) -> list[str]:
    """Split a heading that is written for a program, such as `mp_cost`, `buyCost`, `cost.wood` or `cost[wood]`."""
    plain = re.sub(r"[{}*\\]", " ", REMINDER.sub("", heading)).strip().lstrip("@$").rstrip("?!…: ").removesuffix("...")
    plain = re.sub(r"^(\w+)\[(\w+)\]$", r"\1_\2", plain)
    plain = re.sub(r"^([a-z]{3,})\.([a-z]{3,})$", r"\1_\2", plain)
    if " " in plain or (len(plain) < 5 and not re.search(r"_|[a-z]{3}\d", plain)):
        return plain.replace("_", " ").split()
    parts = re.sub(r"(?<=[a-zà-ÿ])(?=[A-Z\d])|(?<=\d)(?=[A-Z][a-z]|[a-z]{3})|_", " ", plain).split()
    return [part.lower() if part.istitle() and part[1:].isalpha() else part for part in parts]


def _trimmed(parts: list[str], column: SheetColumn) -> list[str]:
    if column.mostly(ICON):  # `cost_icon_file`, but not `icon_two`
        rest = [part for part in parts if part.lower() not in words.FILE_SETTINGS | words.ICONS]
        parts = parts if ORDINALS.issuperset(map(str.lower, rest)) else rest
    may_have_an_opener = len(parts) == 2 or (len(parts) > 2 and " " not in column.heading)
    if may_have_an_opener and parts[0].lower() in OPENERS and parts[1].isalpha():
        return parts[1:]
    names_a_number = len(parts) == 2 and parts[0].lower() in vocabulary.COST | vocabulary.STAT
    is_amount = names_a_number and parts[1].lower() in ("value", "amount", "amt")
    ending = [part.lower() for part in parts[-2:]]
    says_text_twice = len(ending) == 2 and ending[0] in vocabulary.TEXT and ending[1] in ("desc", "description")
    has_closer = len(parts) > 1 and (ending[-1] in CLOSERS or (parts[-1] == "DE" and not parts[0].isupper()))
    if column.is_number and column.says(words.LANGUAGES):  # Numbers need no translation, so it is a country or a side.
        has_closer = False
    return parts[:-1] if is_amount or says_text_twice or has_closer else parts


def _written(parts: list[str]) -> str:
    label = " ".join(part.upper() if part.lower() in ABBREVIATIONS else part for part in parts)
    label = re.sub(r"^([^:()]+): ([^:()]+)$", r"\1 (\2)", label)  # not `Cost: Wood: 2`
    return re.sub(r"^\+?.", lambda start: start[0].upper(), label)
