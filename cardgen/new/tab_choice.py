"""Say why each table of a workbook that is not the game's cards is left."""

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import eq

from cardgen.deck.inference import heading_words
from cardgen.deck.inference.vocabulary import CARD
from cardgen.new import formulas, tab_names
from cardgen.new.columns import NUMBERED, PICTURE_FILE, SHORT
from cardgen.new.tab_contents import AS_LINES, reason_in_cells
from cardgen.new.tab_signs import Table, folded_texts
from cardgen.new.tab_versions import merit_as_version, reason_as_version
from cardgen.new.tallies import tallied_decks

AS_INDEX, AS_LOOKUP = "lists the cards of other tabs", "is a list that another tab uses"
SMALLEST_DECK = 8
FEWEST_PLAIN_CARDS = 5
"""A shorter table with no rules or copies is more likely one for players to look things up in."""


def judge(tables: list[Table], names: list[str]) -> None:
    """Give a reason to each table that is not cards. `names` has every tab's name. At least one table is taken."""

    def taken(but: Table | None = None) -> list[Table]:
        return [table for table in tables if not table.reason and table is not but]

    for table in tables:
        in_names = (tab_names.reason_in_name(name, names) for name in (table.name, table.source.sheet.name))
        table.reason = next(filter(None, in_names), "") or reason_in_cells(table, names)
    for table in taken():
        table.reason = _reason_as_layout(table, tables) or _reason_as_working_copy(table, taken(table))
    best = max((table.strength for table in taken()), default=0)
    decks = [table for table in taken() if table.strength > 2 or (table.strength == best and table.sentences)]
    sheets = {table.source.sheet for table in tables}
    tallied = {line for sheet in sheets for line in tallied_decks(sheet.rows)}
    for table in tables:
        if _is_in_the_games_total(table, tallied):
            table.reason, table.names_a_deck = "", True
        elif _is_deck_despite_name(table, decks) or _is_another_word_list(table, taken()):
            table.reason = ""
    for table in taken():
        table.reason = _reason_beside(table, taken(table), [other for other in tables if other is not table])
    # Of two versions, the one that is judged first is left.
    for table in sorted(taken(), key=lambda table: (merit_as_version(table), -tables.index(table))):
        table.reason = next((reason for other in taken(table) if (reason := reason_as_version(table, other))), "")
    if tables and not taken():
        _take_the_likeliest(tables, names)


def _take_the_likeliest(tables: list[Table], names: list[str]) -> None:
    """Take one table, with those beside it that were left only for the name of their tab."""
    likeliest = max(tables, key=lambda table: (table.rows >= FEWEST_PLAIN_CARDS, table.strength, table.rows))
    in_name = tab_names.reason_in_name(likeliest.source.sheet.name, names)
    for table in tables:
        if table is likeliest or (table.is_beside(likeliest) and table.reason == in_name):
            table.reason = ""


def _reason_as_layout(table: Table, tables: list[Table]) -> str:
    """Judge as a whole a tab that falls into many small tables, as one that draws the cards for printing does."""
    own = [other for other in tables if other.source.sheet.name == table.source.sheet.name]
    if len(own) < 4:
        return ""
    texts, longest = set[str]().union(*(each.texts for each in own)), max(each.rows for each in own)
    lists = (other for other in tables if other.rows > longest and 2 * len(texts & other.texts) > len(texts))
    return next((f"lays out the cards of {other.name}" for other in lists), "")


def _reason_as_working_copy(table: Table, others: list[Table]) -> str:
    """Tell a table whose names have no heading, and are only the cells of one that has headings."""
    if not table.source.title or table.source.title.wording or table.source.count:
        return ""
    headed = (other for other in others if other.source.title and other.source.title.wording)
    originals = (other for other in headed if len(table.titles & other.texts) > 0.9 * len(table.titles))
    return next((f"repeats the cells of {other.name}" for other in originals), "")


def _is_deck_despite_name(table: Table, decks: list[Table]) -> bool:
    """A deck may well be called Economy or Keywords, and then it has the columns of a deck."""
    if table.reason not in (tab_names.AS_NOTES, tab_names.AS_GLOSSARY) or tab_names.says(table.name, tab_names.TRIALS):
        return False
    has_copies_or_may_lack_them = table.source.count or tab_names.says(table.name, tab_names.SOMETIMES_DECKS)
    is_whole_deck = bool(table.sentences and table.has_named_title and has_copies_or_may_lack_them)
    return is_whole_deck or any(table.headings == deck.headings for deck in decks)


def _is_in_the_games_total(table: Table, tallied: set[tuple[str, float]]) -> bool:
    """Tell a deck such as `Bad ideas` by its place in the game's total. Plain `Ideas` may be counted there too."""
    may_be_a_deck = table.reason in ("", tab_names.AS_DISCARDED, tab_names.AS_NOTES, tab_names.AS_GLOSSARY)
    is_in_the_total = (table.name.casefold(), table.source.copies) in tallied
    return may_be_a_deck and is_in_the_total and not tab_names.heads_discarded_rows(table.name)


def _is_another_word_list(table: Table, others: list[Table]) -> bool:
    """Tell a short list of words, which looks like notes, by a longer one that is a deck."""

    def lists_words(table: Table) -> bool:
        return table.source.shape.row is None and len(table.filled) == 1 and not table.filled[0].is_prose

    is_long_enough = table.reason == AS_LINES and table.rows >= FEWEST_PLAIN_CARDS
    return is_long_enough and lists_words(table) and any(map(lists_words, others))


def _reason_beside(table: Table, others: list[Table], all_others: list[Table]) -> str:
    """Judge a table by the `others` that are still taken. Lookups may also serve those that are left."""
    if _is_index(table, others) or _is_index_by_id(table, others) or _has_a_deck_in_each_row(table, others):
        return AS_INDEX
    if _is_lone_row_beside(table, others):
        return "is a single row beside the cards"
    if _is_unnamed_extra(table, others):
        return "is an unnamed tab after the named ones"
    if _is_tally(table, others):
        return "counts the cards of another tab"
    if not table.says_cards and _is_looked_up(table, others):
        return AS_LOOKUP
    if table.says_cards or table.source.count:
        return ""
    if _is_lookup_by_id(table, all_others):
        return AS_LOOKUP
    if _is_joined(table, all_others):
        return "only adds to the rows of another tab"
    if table.names_a_deck or table.has_card_text:
        return ""
    if _is_lookup(table, others):
        return AS_LOOKUP
    return "does not look like cards" if _is_outclassed(table, others) else ""


def _is_index(table: Table, others: list[Table]) -> bool:
    """Tell whether a table only names the cards that others describe, as a deck list or a checklist does."""
    if not table.source.title:
        titles = set[str]().union(*(other.titles for other in others if other.source.title))
        # Tickets name two towns each, where a list names one card.
        pickers = [column for column in table.filled if column.filled_share == 1 and folded_texts(column) <= titles]
        are_pairs = len(pickers) == 2 and any(column.is_number for column in table.filled)
        return 2 * len(table.texts & titles) > len(table.texts) and not are_pairs
    fuller = [other for other in others if other.sentences and len(other.filled) >= len(table.filled)]
    described = table.titles & set[str]().union(*(other.titles for other in fuller))
    return not table.sentences and len(described) > max(1, 0.7 * len(table.titles))


def _is_index_by_id(table: Table, others: list[Table]) -> bool:
    """Tell a deck list that names the cards of a fuller table by ids such as `A01`. Bare numbers match by chance."""
    if table.has_named_title or table.sentences:
        return False
    fuller = (other for other in others if len(other.filled) > len(table.filled) and other.sentences)
    ids = [folded_texts(other.filled[0]) for other in fuller if _own_id(other) and other.filled[0].mostly(NUMBERED)]
    picks = [folded_texts(column) for column in table.filled if not column.is_number]
    return any(len(picked) > 2 and picked <= known for picked in picks for known in ids)


def _has_a_deck_in_each_row(table: Table, others: list[Table]) -> bool:
    """Tell many columns such as `Card 1` and `Card 2` that name the cards of other tables."""
    slots = [column for column in table.filled if column.says(CARD) and column.words[-1].isdigit()]
    picked = set[str]().union(*map(folded_texts, slots))
    titles = set[str]().union(*(other.titles for other in others))
    return len(slots) >= SMALLEST_DECK and not table.sentences and 2 * len(picked & titles) > len(picked)


def _is_tally(table: Table, others: list[Table]) -> bool:
    """Tell a table that gives, for each type or colour, as many cards as another table has of it."""
    if table.sentences or table.names_a_deck or not 1 < len(table.filled) <= 5:
        return False
    kinds, *figures = table.filled
    for other in others:
        for column in (each for each in other.filled if each is not other.source.title and not each.is_number):
            shared = folded_texts(kinds) & folded_texts(column)
            if len(shared) <= max(1, 0.7 * table.rows) or column.distinct_share == 1:
                continue
            copies = other.copies_by(column)
            totals = [copies[str(kind).casefold()] for kind in kinds.cells]
            if any(sum(map(eq, totals, figure.cells)) > 0.7 * table.rows for figure in figures):
                return True
    return False


def _is_lone_row_beside(table: Table, others: list[Table]) -> bool:
    """Tell a form or a sum that stands beside a long table from a deck of one card, which has rules or copies."""
    if table.rows > 1 or table.source.count or table.sentences:
        return False
    return any(table.is_beside(other) and other.rows >= 5 for other in others)


def _is_unnamed_extra(table: Table, others: list[Table]) -> bool:
    """Tell a scratch tab, which keeps a name such as Sheet7 where the designer has named each of several decks."""
    named = [other for other in others if not tab_names.UNNAMED.fullmatch(other.source.sheet.name)]
    if not tab_names.UNNAMED.fullmatch(table.source.sheet.name) or len(named) < 2:
        return False
    is_first = not re.search("[2-9]|[0-9]{2}", table.source.sheet.name)
    return not is_first and any(other.rows > table.rows and other.strength >= table.strength for other in named)


def _is_looked_up(table: Table, others: list[Table]) -> bool:
    """Tell a short table from which a longer one's formulas fetch their numbers or words."""
    if table.names_a_deck or (table.sentences and len(table.filled) > 3):
        return False
    name = table.source.sheet.name
    longer = (other for other in others if other.rows >= 2 * table.rows)
    return any(
        formulas.looks_up(column.formula) and name in formulas.tabs_named(column.formula, other.source.sheet)
        for other in longer
        for column in other.filled
        if column.field == "count" or not table.source.count
    )


def _is_lookup(table: Table, others: list[Table]) -> bool:
    """Tell whether another table has a column that picks from this one's names, as from a list of factions."""
    if table.sentences and sum(column.is_number and not column.is_serial for column in table.filled) > 1:
        return False  # Factions with their own figures and rules are cards too.
    subject = heading_words(table.name)[-1].removesuffix("s")
    longer = [
        other.source
        for other in others
        if len(other.source.columns) > len(table.filled) or other.source.copies > 2 * table.source.copies
        if not table.is_built_like(other)
    ]
    pickers = [column for other in longer if other.title for column in other.columns if column is not other.title]
    if table.sentences and len(table.filled) > 3:  # It could well be cards, so the column must bear the tab's name.
        pickers = [column for column in pickers if subject in (word.removesuffix("s") for word in column.words)]
    picked = {part.strip() for column in pickers for text in folded_texts(column) for part in (text, *_parts(text))}
    # A list names each thing once.
    keys = [folded_texts(each) for each in table.filled[:2] if not each.is_number and each.distinct_share > 0.8]
    return any(len(names) > 2 and len(names & picked) > 0.5 * len(names) for names in keys)


def _parts(text: str) -> list[str]:
    """Split a short list such as `Flying, Haste`."""
    return re.split("[,;/，、]", text) if len(text) <= 2 * SHORT else []


def _id_fields(table: Table) -> Iterator[str]:
    """List the fields such as `type_id`, by which the tabs of a database name one another's rows."""
    return ("".join(each.words) for each in table.filled if len(each.words) > 1 and each.words[-1] == "id")


def _own_id(table: Table) -> str:
    first = table.filled[0] if table.filled else None
    return "".join(first.words) if first and first.distinct_share == 1 else ""


def _is_lookup_by_id(table: Table, others: list[Table]) -> bool:
    """Tell a short table whose ids a larger one uses over and over, as cards use the ids of their types."""
    return len(table.filled) <= 6 and any(
        "".join(column.words) == _own_id(table) and column.distinct_share < 0.7
        for other in others
        if other.rows > table.rows and len(other.filled) > len(table.filled) and _own_id(table) in _id_fields(table)
        for column in other.filled
    )


def _is_joined(table: Table, others: list[Table]) -> bool:
    """Tell a table of a database that has no titles of its own, and names the rows of another by their ids."""
    if table.has_named_title:
        return False
    ids = set(_id_fields(table)) - {_own_id(table)}
    return any(_own_id(other) in ids or _repeats_ids_of(table, other) for other in others)


def _repeats_ids_of(table: Table, other: Table) -> bool:
    """Tell whether its first column, headed as the other's ids are, repeats many of those or picks out some."""
    if not table.filled or table.names_a_deck or _own_id(other) != "id":
        return False
    own, theirs = table.filled[0], other.filled[0]
    ids = set(own.texts)
    if own.words != ["id"] or own.is_serial or len(ids.intersection(theirs.texts)) <= 0.9 * len(ids):
        return False
    numbers = [value for value in own.values if isinstance(value, int)]
    has_gaps = bool(numbers) and len(ids) < 0.9 * (max(numbers) - min(numbers))
    rises = all(before < after for before, after in pairwise(numbers))  # as it does where cards were deleted
    if has_gaps and not rises and other.has_named_title and not table.source.title:
        return True
    # A deck's own ids may start again in each category, or repeat with each copy of a card.
    return own.distinct_share < 0.9 and any(column.distinct_share >= 0.9 for column in table.filled)


def _has_the_parts_of_cards(table: Table, others: list[Table]) -> bool:
    """Tell names with types and rules under no headings, or untitled cards of a few types with another deck's parts."""
    kinds = [column for column in table.filled if column.distinct_share < 0.3 and not column.is_number]
    if not any(column.filled_share > 0.9 and column.longest <= SHORT for column in kinds):
        return False
    if table.source.title:
        has_rules = any(column.filled_share > 0.9 and column.is_prose for column in table.sentences)
        return table.source.shape.row is None and has_rules
    own = {word for column in table.filled for word in column.words}
    theirs = ({word for column in other.filled for word in column.words} for other in others)
    return any(len(own & words) >= max(3, 0.7 * len(own)) for words in theirs)


def _is_outclassed(table: Table, others: list[Table]) -> bool:
    """Tell whether a table shows too few signs of being cards, next to tables that show more."""
    best = max((other.strength for other in others), default=0)
    if any(column.mostly(PICTURE_FILE) and column.distinct_share > 0.9 for column in table.filled):
        return False
    if any(table.is_beside(other) or table.is_built_like(other) for other in others if other.strength == best):
        return False
    if table.rows >= 2 * FEWEST_PLAIN_CARDS and _has_the_parts_of_cards(table, others):
        return False
    if table.strength < 2 <= best or (table.source.shape.row is None and table.strength < 3 <= best):
        return True
    is_short_and_plain = table.rows < FEWEST_PLAIN_CARDS and not (table.sentences or table.has_named_title)
    if is_short_and_plain and any(other.source.copies > 2 * table.rows for other in others):
        return True
    if table.strength > 2 or table.sentences:
        return False
    lacks_title = not table.has_evident_title and any(other.has_evident_title for other in others)
    beside_named_cards = any(other.says_cards and other.source.title for other in others)
    others_have_rules = 2 * sum(bool(other.sentences) for other in others) > len(others) > 2
    is_bare = len(table.filled) <= 3 and sum(column.is_number and not column.is_serial for column in table.filled) < 2
    return lacks_title or beside_named_cards or (others_have_rules and is_bare)
