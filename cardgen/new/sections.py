"""Find the titles of sections that say what kind of card stands under each, where no column does."""

import re
from bisect import bisect
from collections.abc import Mapping

from cardgen.deck.inference import heading_words, says_total
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import SheetRow
from cardgen.deck.sheets.rows import row_label
from cardgen.deck.sheets.sections import SECTION, possible_titles, title_of
from cardgen.new.columns import LONGEST_NAME, SheetColumn, Use
from cardgen.new.progress import STAGES
from cardgen.new.sources import Source
from cardgen.new.tab_names import heads_discarded_rows

OF_THE_WORK = STAGES | word_set("new added batch page sheet printed reprint playtest version")
DATE_OR_VERSION = re.compile(r"\bv\d|\d[./-]\d|\b20\d\d\b", re.IGNORECASE)


def add_sections(source: Source, uses: Mapping[str, Use]) -> None:
    """Give the cards their sections' titles as one more column, if every card has one that a player could use."""
    cards = source.table.rows
    if not cards or not source.shape.row or source.sheet.moved_from or SECTION in source.table.fields:
        return
    numbers = {card.number for card in cards}
    lone = [
        row
        for row in possible_titles(source.sheet.rows, set(source.shape.beside))
        if row.number < cards[-1].number and row.number not in numbers and title_of(row)
    ]
    titles = _titles(source, lone, numbers)
    if len(titles) < 2 or titles[0].number > cards[0].number or len(cards) < 2 * len(titles):
        return
    starts = [title.number for title in titles]
    sections = [title_of(titles[bisect(starts, card.number) - 1]) for card in cards]
    if not all(map(_names_a_kind, set(sections))) or any(_agrees_with(each, sections) for each in source.columns):
        return
    source.keys["sections"] = list(dict.fromkeys(map(row_label, titles)))
    others = [row for row in lone if row not in titles]
    only_titles = set(source.keys["sections"]) - set(map(row_label, others))
    notes = [row_label(row) for row in others if row.number > source.shape.row and not row.numbers]
    source.keys["skip"] = [each for each in dict.fromkeys([*source.keys["skip"], *notes]) if each not in only_titles]
    source.read()
    column = SheetColumn(source.table.columns[SECTION], SECTION.capitalize(), list(sections), field=SECTION)
    column.use = column.use_among(uses)
    source.columns.append(column)
    if column.use is Use.TITLE:
        source.title = column


def _titles(source: Source, lone: list[SheetRow], cards: set[int]) -> list[SheetRow]:
    """List the lone cells that come last before some cards, but are no totals, cut cards or unwritten ones."""
    order = [row.number for row in source.shape.rows]
    titles = [
        row
        for row in lone
        if order[bisect(order, row.number)] in cards
        and source.non_cards.get(row.number, "Labels") in ("Labels", "Counts of other rows")
        and not says_total(title_of(row))
    ]
    # What stands over the headings is the title of the whole sheet, unless every section has the headings again.
    under = [row for row in titles if row.number > (source.shape.row or 0)]
    repeat_headings = all(row.number + 1 not in cards for row in under)
    over = [row for row in titles if 0 < (source.shape.row or 0) - row.number <= 2 and repeat_headings]
    return [*over[-1:], *under]


def _names_a_kind(title: str) -> bool:
    is_about_work = not OF_THE_WORK.isdisjoint(heading_words(title)) or DATE_OR_VERSION.search(title)
    is_a_remark = len(title) > LONGEST_NAME or title.endswith((".", "?", "!"))
    return not (is_about_work or is_a_remark or heads_discarded_rows(title))


def _agrees_with(column: SheetColumn, sections: list[str]) -> bool:
    """Tell whether a column's value already says which section nearly every card is in."""
    pairs = set(zip(sections, column.cells, strict=True))
    has_one_section_each = len(pairs) == len(set(column.cells))
    return has_one_section_each and len(pairs) <= len(set(sections)) + 1 and column.field != "count"
