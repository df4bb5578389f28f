"""Take the copies of cards that have none from another tab: a deck list, or the copies for each rarity."""

from cardgen.deck.inference import COPIES
from cardgen.deck.inference.counts import COPIES_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.new.columns import SheetColumn
from cardgen.new.sources import DeckList
from cardgen.new.tab_choice import AS_INDEX
from cardgen.new.tab_names import AS_NOTES, TRIALS, says
from cardgen.new.tab_signs import Table, folded_texts

RARITY = word_set("rarity seltenheit rareté rareza raridade rarità rzadkość редкость 稀有度 レアリティ")
EACH_CARD = word_set("copies each kopien exemplare exemplaires copias copie kopie копии")
LEAST_LISTED = 0.7
"""A list with a smaller share of the cards is a sample deck or a starting hand."""


def link_deck_list(tables: list[Table]) -> None:
    """Link the one list that has copies. Several are decks built from a pool of cards, and none is the whole game."""
    lists = [table for table in tables if _lists_copies(table) or _has_rarities(table)]
    decks = [table for table in tables if not table.reason]
    lists = [each for each in lists if each.reason == AS_INDEX or any(_shared_names(deck, each) for deck in decks)]
    if len(lists) != 1:
        return
    (listing,) = lists
    sheet, copies = listing.source.sheet, listing.source.counts[0]
    is_alone = sum(table.source.sheet.name == sheet.name for table in tables) == 1 and not sheet.moved_from
    is_readable = all(COPIES.fullmatch(str(cell)) for cell in copies.cells) and len(listing.source.counts) == 1
    if not is_alone or not is_readable or "replace" in listing.source.keys:
        return
    left_rows = (row for row in sheet.rows if row.number in listing.source.skipped_rows)
    left_words = {word.casefold() for row in left_rows for word in row.words}
    for table in (deck for deck in decks if not deck.source.count):
        # `counts_from` reads every line that names a card, even one that is struck out.
        if (columns := _shared_names(table, listing)) and left_words.isdisjoint(folded_texts(columns[0])):
            table.source.take_copies_from(DeckList(sheet, *columns, copies))
            listing.reason = "gives the copies of other tabs' cards"


def _lists_copies(table: Table) -> bool:
    """Tell a list of cards with their copies. On a tab named like `Counts`, its heading must say that they are."""
    if not (count := table.source.count):
        return False
    is_named_as_notes = table.reason == AS_NOTES and not says(table.name, TRIALS)
    is_plain_list = count.says(COPIES_WORDS) and len(table.filled) <= 3 and not table.sentences
    return table.reason == AS_INDEX or (is_named_as_notes and is_plain_list)


def _has_rarities(table: Table) -> bool:
    """Tell a table of the copies that each common or rare card gets. Under `Count`, it might count such cards."""
    count = table.source.count
    says_copies = count is not None and count.says(EACH_CARD)
    return says_copies and table.filled[0].says(RARITY) and table.filled[0].distinct_share == 1 and not table.sentences


def _shared_names(table: Table, listing: Table) -> tuple[SheetColumn, SheetColumn] | None:
    """Find the cards' column that the list goes by, and the list's column that has the same names."""
    if _has_rarities(listing):
        rarities = listing.filled[0]
        shared = (own for own in table.filled if own.says(RARITY) and folded_texts(own) <= folded_texts(rarities))
        return next(((own, rarities) for own in shared), None)
    for own in filter(None, (table.source.title, table.filled[0])):
        names = folded_texts(own)
        if len(names) < table.rows or own.is_number:
            continue
        for listed in listing.filled:
            if len(names & folded_texts(listed)) >= LEAST_LISTED * len(names):
                return own, listed
    return None
