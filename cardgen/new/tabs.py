"""Choose the tabs of a workbook that hold the game's cards, and say why each of the others is left."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.inference import heading_words, vocabulary
from cardgen.deck.inference.counts import CARDS_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets import read_sheets
from cardgen.deck.sheets.grid import Worksheet
from cardgen.deck.sheets.stacked import stacked_tables
from cardgen.deck.sheets.table import LAYOUT
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown
from cardgen.new import roles
from cardgen.new.columns import PICTURE_FILE, SHORT
from cardgen.new.looks.spec import Role
from cardgen.new.sources import Source, read_source
from cardgen.new.tables import table_shapes
from cardgen.project import Project

CARD_TABS = CARDS_WORDS | word_set("card deck decks karte carta karty карты mazo baralho 卡牌 卡片 カード")
DISCARDED = word_set(
    "removed cut deleted deprecated unused scrapped rejected obsolete archive archived backup bak ideas idea brainstorm"
    " wip todo gestrichen entfernt archiv ideen supprimées idées eliminadas descartadas архив идеи"
)
OUTDATED = word_set(
    "old older previous legacy copy draft drafts alt alte ancien ancienne anciennes"
    " copie kopie copia viejas antiguas старые"
)
TRIALS = word_set("test testing playtest playtests playtesting template example examples")
WORKING = TRIALS | word_set(
    "stats statistics statistic balance balancing analysis summary totals counts distribution math maths calc"
    " calculations calculator pivot chart charts lookup lookups settings config configuration options validation"
    " changelog log notes readme about instructions info glossary legend syntax economy"
    " localization localisation translations strings i18n"
    " simulation sim probabilities odds overview dashboard statistik statistiken notizen statistiques estadísticas"
    " notas статистика 统计 説明 说明"
)
REFERENCE = word_set("keywords keyword icons symbols tags rules reference key lists types values colors colours")
"""These name a glossary or a lookup, unless the name also says cards."""
GLOSSARY_HEADINGS = word_set("keyword symbol term tag meaning definition abbreviation setting parameter variable")
NAMED_AS_NOTES, NAMED_AS_GLOSSARY = "is named as notes or figures", "is named as a glossary"
VERSION = re.compile(r"v?\d+|v|of|de|von|list|version|sheet")
VERSION_NUMBER = re.compile(r"(?:(?<![a-z])v(?:ersion)? ?|\b(?=0\.[0-9]))([0-9][0-9.]{0,20})", re.IGNORECASE)


class Tab(NamedTuple):
    """A sheet, or one of the tables on it."""

    name: str
    source: Source | None
    reason: str = ""
    """Why it is left, in words that follow its name. Blank if it is taken."""


def read_tabs(path: Path, wanted: Sequence[str]) -> list[Tab]:
    """Read every tab, and take the `wanted` ones or else those that hold cards. At least one is taken."""
    project, doubts = Project(path), list[Diagnostic]()
    sheets = read_sheets(project, path, Record(), doubts)
    if wanted and not sheets[0].name:
        message, hint = f"{path.name} has no sheets to choose from.", "Leave out --sheet."
        raise CardgenError(error("unknown-sheet", message, hint=hint))
    chosen = {
        sheet.name: sheet
        for name in wanted
        for sheet in read_sheets(project, path, Record({"sheet": name}), [])
        if sheet.is_wanted(name)
    }
    tabs = [tab for sheet in sheets for tab in _tables(chosen.get(sheet.name, sheet), sheet.name in chosen)]
    for tab in tabs:
        if tab.source and doubts:  # Only the quotes of a TSV file are in doubt so soon, and they were removed.
            tab.source.keys["quotes"] = "remove"
    if wanted:
        tabs = [
            tab
            if tab.source and tab.source.sheet.name in chosen
            else tab._replace(reason=tab.reason or "was not asked for")
            for tab in tabs
        ]
    else:
        tabs = _judged(tabs)
    if all(tab.reason for tab in tabs):
        message = "This sheet has no cards." if any(sheet.rows for sheet in sheets) else "This sheet is empty."
        raise CardgenError(error("no-cards", message, Place(shown(path)), hint=LAYOUT))
    return tabs


def _tables(sheet: Worksheet, is_wanted: bool) -> list[Tab]:
    if sheet.hidden and not is_wanted:
        return [Tab(sheet.name, None, "is hidden")]
    if not sheet.rows:
        return [Tab(sheet.name, None, "is empty")]
    parts, tabs = stacked_tables(sheet), []
    for number, part in enumerate(parts, 1):
        shapes, name = table_shapes(part), sheet.name
        if len(parts) > 1:
            top = part.rows[0]
            has_title = len(top.cells) == 1 and top.number != shapes[0].row and len(str(*top.cells.values())) <= SHORT
            name = str(*top.cells.values()).strip(":") if has_title else f"{sheet.name or 'Table'} {number}"
        for place, shape in enumerate(shapes, 1):
            source = read_source(sheet, shape, number if len(parts) > 1 else None)
            own_name = (shape.name or f"{name or 'Table'} {place}") if len(shapes) > 1 else name
            tabs.append(Tab(own_name, source, "" if source.copies else "has no cards"))
    return tabs


def _judged(tabs: list[Tab]) -> list[Tab]:
    readable = {index: tab.source for index, tab in enumerate(tabs) if tab.source and not tab.reason}
    names = [tab.name for tab in tabs]
    reasons = {
        index: _reason_in_name(tabs[index].name, names)
        or _reason_in_name(source.sheet.name, names)
        or _reason_in_table(source, tabs[index].name)
        for index, source in readable.items()
    }

    def taken() -> list[int]:
        return [index for index in readable if not reasons[index]]

    # A deck may well be called Economy or Keywords, and then it has the same columns as the other decks.
    usual_fields = [_fields(readable[index]) for index in taken() if _strength(readable[index]) > 2]
    for index, source in readable.items():
        is_trial = not TRIALS.isdisjoint(heading_words(tabs[index].name))
        if reasons[index] in (NAMED_AS_NOTES, NAMED_AS_GLOSSARY) and _fields(source) in usual_fields and not is_trial:
            reasons[index] = ""
    for index in taken():
        others = [readable[other] for other in taken() if other != index]
        if _is_index(readable[index], others):
            reasons[index] = "lists the cards of other tabs"
            continue
        if _is_lone_row_beside(readable[index], others):
            reasons[index] = "is a single row beside the cards"
            continue
        if _says_cards(tabs[index].name) or readable[index].count:
            continue
        beside_named_cards = any(_says_cards(tabs[other].name) and readable[other].title for other in taken())
        if _is_lookup(readable[index], tabs[index].name, others):
            reasons[index] = "is a list that another tab uses"
        elif _is_outclassed(readable[index], others, beside_named_cards):
            reasons[index] = "does not look like cards"
    for index in sorted(taken(), key=lambda index: (_version(tabs[index].name), -index)):
        if newer := [other for other in taken() if _is_older(tabs[index].name, tabs[other].name)]:
            reasons[index] = f"is an older version than {tabs[newer[0]].name}"
        elif twins := [other for other in taken() if other != index and _same_cards(readable[index], readable[other])]:
            reasons[index] = f"has mostly the same cards as {tabs[twins[0]].name}"
    if readable and not taken():
        reasons[max(readable, key=lambda index: (_strength(readable[index]), len(readable[index].table.rows)))] = ""
    return [tab._replace(reason=reasons.get(index, tab.reason)) for index, tab in enumerate(tabs)]


def _says_cards(name: str) -> bool:
    return not CARD_TABS.isdisjoint(heading_words(name))


def _version(name: str) -> list[int]:
    found = VERSION_NUMBER.search(name)
    return [int(digits) for digits in found[1].split(".") if digits] if found else []


def _is_older(name: str, other: str) -> bool:
    """Compare names such as `Spells v1` and `Spells v2`, or `Version 0.7` and `0.9 Alpha`."""

    def subject(name: str) -> set[str]:
        return set(heading_words(VERSION_NUMBER.sub("", name))) - CARD_TABS - {"alpha", "beta", "final", "", " "}

    return bool(_version(name)) and _version(name) < _version(other) and subject(name) in (set(), subject(other))


def _reason_in_name(name: str, all_names: list[str]) -> str:
    words = set(heading_words(name))
    elsewhere = {word for other in all_names if other != name for word in heading_words(other)}
    rest = {word for word in words - DISCARDED - OUTDATED - CARD_TABS - elsewhere if not VERSION.fullmatch(word)}
    if words & DISCARDED or (words & OUTDATED and not rest):
        return "is named as old or unused cards"
    if words & WORKING and (heading_words(name)[-1] not in CARD_TABS):
        return NAMED_AS_NOTES
    if heading_words(name)[-1] in REFERENCE and not (words & CARD_TABS and len(words) > 2):
        return NAMED_AS_GLOSSARY
    return ""


def _reason_in_table(source: Source, name: str) -> str:
    columns = [column for column in source.columns if column.values]
    if _says_cards(name):
        return ""
    if 1 < len(columns) <= 3 and not source.count:
        lists_signs = columns[0].longest <= 3 and not any(map(str.isalnum, columns[0].texts))
        if set(columns[0].words) <= GLOSSARY_HEADINGS or (lists_signs and columns[0].distinct_share == 1):
            return "is a glossary"
    if source.shape.row is None and len(columns) == 1 and not source.shape.beside and len(source.table.rows) < 10:
        return "holds notes"
    return ""


def _has_sentences(source: Source) -> bool:
    printed = roles.meanings(source.columns, source.title).printed
    return any(
        column.longest > SHORT or (role is Role.TEXT and column.heading)
        for column, role in printed
        if column is not source.title
    )


def _has_named_title(source: Source) -> bool:
    return source.title is not None and source.title.says(vocabulary.TITLE)


def _is_outclassed(source: Source, others: list[Source], beside_named_cards: bool) -> bool:
    """Tell whether a table shows too few signs of being cards, next to tables that show more."""
    strength, best = _strength(source), max(map(_strength, others), default=0)
    if any(column.mostly(PICTURE_FILE) and column.distinct_share > 0.9 for column in source.columns):
        return False
    if any(_are_side_by_side(source, other) for other in others if _strength(other) == best):
        return False
    if any(_fields(source) == _fields(other) for other in others if _strength(other) == best and other.shape.row):
        return False
    if strength < 2 <= best or (source.shape.row is None and strength < 3 <= best):
        return True
    if not _has_named_title(source) and sum(bool(other.count) for other in others) > len(others) / 2 >= 1:
        return True
    lacks_title = not _has_named_title(source) and any(map(_has_named_title, others))
    return strength < 3 and not _has_sentences(source) and (lacks_title or beside_named_cards)


def _are_side_by_side(source: Source, other: Source) -> bool:
    return source.sheet is other.sheet and source.number == other.number


def _is_lone_row_beside(source: Source, others: list[Source]) -> bool:
    """Tell a form or a sum that stands beside a long table from a deck of one card, which has rules or copies."""
    if len(source.table.rows) > 1 or source.count or _has_sentences(source):
        return False
    return any(_are_side_by_side(source, other) and len(other.table.rows) >= 5 for other in others)


def _fields(source: Source) -> set[str]:
    return {column.field for column in source.columns}


def _strength(source: Source) -> int:
    """Count the signs that a table is a list of cards."""
    filled = [column for column in source.columns if column.values]
    has_card_parts = any(
        column.says(vocabulary.COST | vocabulary.STAT | vocabulary.TYPE) or column.is_picture for column in filled
    )
    is_prompts = len(filled) == 1 and filled[0].usual_length > SHORT
    signs = (source.title, _has_named_title(source), source.count, _has_sentences(source), has_card_parts, is_prompts)
    return sum(map(bool, signs))


def _titles(source: Source) -> set[str]:
    return {text.casefold() for text in source.title.texts} if source.title else set()


def _is_index(source: Source, others: list[Source]) -> bool:
    """Tell whether a table has no titles of its own, and only names the cards of the others."""
    texts = {text.casefold() for column in source.columns if not column.is_number for text in column.texts}
    return not source.title and len(texts & set[str]().union(*map(_titles, others))) > len(texts) / 2


def _is_lookup(source: Source, name: str, others: list[Source]) -> bool:
    """Tell whether another table has a column that picks from this one's names, as from a list of factions."""
    filled = [column for column in source.columns if column.values]
    subject = heading_words(name)[-1].removesuffix("s")
    longer = [other for other in others if len(other.columns) > len(filled) or other.copies > 2 * source.copies]
    pickers = [column for other in longer if other.title for column in other.columns if column is not other.title]
    if _has_sentences(source) and len(filled) > 3:  # It could well be cards, so the column must bear the tab's name.
        pickers = [column for column in pickers if subject in (word.removesuffix("s") for word in column.words)]
    picked = {text.casefold() for column in pickers for text in column.texts}
    keys = [{text.casefold() for text in column.texts} for column in filled[:2] if not column.is_number]
    return any(len(names) > 2 and len(names & picked) > 0.5 * len(names) for names in keys)


def _same_cards(source: Source, other: Source) -> bool:
    """Tell whether a table is another version of the other, or an extract from it."""
    titles = _titles(source)
    return (
        len(titles) > 1 and len(titles & _titles(other)) > 0.7 * len(titles) and not _differ_throughout(source, other)
    )


def _differ_throughout(source: Source, other: Source) -> bool:
    """Tell decks that share their titles, such as one for each player or age, by a column that names the deck."""
    theirs = {column.field: set(column.texts) for column in other.columns}
    own = ((column.field, set(column.texts)) for column in source.columns if column.filled_share == 1)
    return any(len(texts) == 1 == len(theirs.get(name, ())) and texts != theirs[name] for name, texts in own)
