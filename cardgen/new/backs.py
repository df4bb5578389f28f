"""Find a column that names, for each card, the row that is on its back."""

from collections.abc import Mapping

from cardgen.deck.ids import assign_ids
from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.answers import NO_ANSWER
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words
from cardgen.new.columns import SheetColumn
from cardgen.new.sources import Source

SIDES = column_words.BACKS | column_words.OTHER_SIDE
NAMING = vocabulary.TITLE | column_words.IDS | vocabulary.CARD | column_words.LINKS | word_set("side face to on row")


def link_backs(sources: Mapping[str, Source]) -> None:
    """Make each such column the field `back`, with the ids that the deck will give those rows."""
    records = [record for source in sources.values() for record in source.table.records]
    components = [key for key, source in sources.items() for _ in source.table.records]
    all_ids = iter(assign_ids(records, components, []))
    for source in sources.values():
        ids = [next(all_ids) for _ in source.table.records]
        if any(column.field == "back" for column in source.columns):
            continue
        for column in source.columns:
            if column.says(SIDES) and (named := _named_rows(column, source)):
                named = _with_copies_in_front(named, source)
                source.rename(column, "back")
                source.backs = _without_returns(named)
                typed = _as_typed(column, source)
                backs = {typed[front]: ids[back] for front, back in named.items()}
                for text in dict.fromkeys(filter(None, typed)):
                    if backs.get(text) != text:
                        source.replace(column, text, backs.get(text, ""))
                source.read()
                break


def _as_typed(column: SheetColumn, source: Source) -> list[str]:
    """Give each card's cell as `replace` must name it: before any repair, and before its markup is rewritten."""
    cells = {row.number: row.cells.get(column.index, "") for row in source.sheet.rows}
    return [str(cells[row.number]) for row in source.table.rows]


def _may_name_rows_by(column: SheetColumn, names: SheetColumn, is_title: bool) -> bool:
    """Tell `Back` or `Flip side id` from `Back power` or `Back row ally`, which may match ids or titles by chance."""
    if set(column.words) <= SIDES | NAMING:
        return is_title or names.says(column_words.IDS)
    return names.says(column_words.IDS) and not is_title and not names.has_mostly_numbers


def _named_rows(column: SheetColumn, source: Source) -> dict[int, int]:
    """Match a column's cells to the ids or titles of other rows. Give nothing unless they pair up as two sides can."""
    for names in (other for other in source.columns if _may_name_rows_by(column, other, other is source.title)):
        rows = {str(cell).casefold(): index for index, cell in enumerate(names.cells) if cell != ""}
        cells = enumerate(str(cell).casefold() for cell in column.cells)
        named = {index: rows[cell] for index, cell in cells if cell in rows}
        has_two_sides = all(front != back and named.get(back, front) == front for front, back in named.items())
        if has_two_sides and len(named) > 0.8 * sum(text.lower() not in NO_ANSWER for text in column.texts):
            return named
    return {}


def _with_copies_in_front(named: dict[int, int], source: Source) -> dict[int, int]:
    """Of two rows that name each other, make the one with no copies the back, or the card would not be printed."""
    has_copies = [source.copies_of(record) > 0 for record in source.table.records]
    only_backs = {row for row, other in named.items() if other in named and has_copies[other] and not has_copies[row]}
    return {front: back for front, back in named.items() if front not in only_backs}


def _without_returns(named: dict[int, int]) -> dict[int, int]:
    """Of two rows that name each other, take the first as the front."""
    return {front: back for front, back in named.items() if back not in named or front < back}
