"""Sum up what a game holds."""

from collections import Counter
from dataclasses import replace

from cardgen.deck.die import Die
from cardgen.deck.model import Deck, Kind, StockPart
from cardgen.wording import counted

NOUNS: dict[Kind, str] = {"cards": "card", "tiles": "tile", "tokens": "token", "board": "board", "mat": "mat"}


def pieces(count: int, kind: Kind) -> str:
    return counted(count, NOUNS[kind])


def stock_pieces(stock: StockPart) -> str:
    """Describe a stock part, as in `2 white d6 dice`."""
    one, many = (f"{stock.part} die", f"{stock.part} dice") if stock.is_die else (stock.part, f"{stock.part}s")
    return f"{stock.count:,} {stock.color} {one if stock.count == 1 else many}"


def printed_pieces(deck: Deck) -> str:
    """Count the printed pieces of each kind, as in `52 cards, 19 tiles and 1 board`."""
    counts: Counter[Kind] = Counter()
    for card in deck.cards:
        counts[card.component.kind] += card.count
    *others, last = [pieces(counts[kind], kind) for kind in NOUNS if counts[kind]] or [pieces(0, "cards")]
    return f"{', '.join(others)} and {last}" if others else last


def main_deck(deck: Deck) -> Deck:
    """Narrow a game to the size that has the most different cards or, if it has no cards, the most other pieces."""

    def weight(die: Die) -> tuple[int, int]:
        alike = [card for card in deck.cards if card.die == die]
        return sum(card.component.kind == "cards" for card in alike), len(alike)

    commonest = max((component.die for component in deck.components), key=weight)
    return replace(deck, cards=tuple(card for card in deck.cards if card.die == commonest))
