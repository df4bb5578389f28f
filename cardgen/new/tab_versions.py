"""Tell tables that are versions or translations of one another, and which of them to take."""

import math
from collections.abc import Callable

from cardgen.new import column_words, tab_names
from cardgen.new.tab_signs import Table, folded_texts


def merit_as_version(table: Table) -> tuple[object, ...]:
    is_current = tab_names.says(table.name, tab_names.CURRENT)
    is_typed = not (table.source.title and table.source.title.formula)
    has_a_row_each = len(table.titles) > 0.6 * table.rows
    is_named_as_deck = not tab_names.reason_in_name(table.name, [])
    in_name = (is_current, is_named_as_deck, not tab_names.says(table.name, tab_names.ORIGINAL))
    signs = (*in_name, has_a_row_each, bool(table.sentences), bool(table.source.count), is_typed)
    # Beside a plain name, `v1` is the copy that was kept, while `v2` is the new work.
    return tab_names.version(table.name) or [1, math.inf], signs


def reason_as_version(table: Table, other: Table) -> str:
    tests: dict[str, Callable[[], bool]] = {
        "is an older version than": lambda: tab_names.is_older(table.name, other.name) or _is_original(table, other),
        "is a translation of": lambda: _is_translation(table, other),
        "has mostly the same cards as": lambda: _has_same_cards(table, other),
        "fills in the cards of": lambda: other.share_from(table) > 0.5 and bool(other.source.count),
        "is worked out from": lambda: table.share_from(other) > 0.5 and not table.source.count,
    }
    return next((f"{words} {other.name}" for words, holds in tests.items() if holds()), "")


def _is_original(table: Table, other: Table) -> bool:
    """Tell `Original cards` beside `Cards`, which has kept some of its titles. An expansion would have none."""
    kept = len(table.titles & other.titles)
    return tab_names.is_original_of(table.name, other.name) and kept > max(2, len(table.titles) / 5)


def _is_translation(table: Table, other: Table) -> bool:
    is_as_long = abs(table.rows - other.rows) <= 0.1 * other.rows and len(table.filled) == len(other.filled)
    return is_as_long and tab_names.is_translation(table.name, other.name)


def _has_same_cards(table: Table, other: Table) -> bool:
    """Tell whether a table is another version of the other, or an extract from it."""
    if table.rows == 1 < other.rows:  # One title may match by chance, but not with its rules.
        return bool(table.sentences) and table.texts <= other.texts
    if len(table.titles) < 2 or _differ_throughout(table, other) or tab_names.are_in_series(table.name, other.name):
        return False
    if table.source.count and not other.source.count and table.share_from(other) > 0.5:
        return False  # The other only fills in this one's cards.
    if table.is_beside(other) and table.source.columns[0].heading != other.source.columns[0].heading:
        return False  # Each hero may have a block of columns, with the same basic moves.
    if tab_names.are_unrelated(table.name, other.name) and _play_differently(table, other):
        return False
    return len(table.titles & other.titles) > 0.7 * len(table.titles)


def _play_differently(table: Table, other: Table) -> bool:
    """Tell decks of the same columns whose cards share titles but few rules, as two factions' may."""
    own, theirs = (set[str]().union(*map(folded_texts, each.sentences)) for each in (table, other))
    return table.headings == other.headings and 2 * len(own & theirs) < len(own)


def _differ_throughout(table: Table, other: Table) -> bool:
    """Tell decks that share their titles, such as one for each player or age, by a column that names the deck."""
    theirs = {column.field: set(column.texts) for column in other.source.columns}
    own = (
        (column.field, set(column.texts))
        for column in table.filled
        if column.filled_share == 1 and not column.says(column_words.PROGRESS)
    )
    return any(len(texts) == 1 == len(theirs.get(name, ())) and texts != theirs[name] for name, texts in own)
