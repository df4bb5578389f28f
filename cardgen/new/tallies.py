"""Read a workbook's own count of its decks, such as `Spells 30`, `Traps 12` and `Total 42`."""

from collections.abc import Iterable, Iterator

from cardgen.deck.inference import says_total
from cardgen.deck.sheets.grid import SheetRow


def tallied_decks(rows: Iterable[SheetRow]) -> Iterator[tuple[str, float]]:
    """List each name, in lower case, with its number, if a total under them adds up."""
    lines: list[tuple[str, float]] = []
    for row in rows:
        if len(row.words) != 1 or len(row.numbers) != 1:
            lines = []
            continue
        (name,), (number,) = row.words, row.numbers.values()
        if says_total(name) and len(lines) > 1 and number == sum(cards for _, cards in lines):
            yield from lines
        lines.append((name.casefold(), number))
