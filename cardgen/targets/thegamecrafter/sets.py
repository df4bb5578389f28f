"""Group a game's printed pieces by product, with a face, a back and up to 99 copies for each name."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.deck import Card, Deck
from cardgen.deck.contents import pieces
from cardgen.diagnostics import Diagnostic, error, warning
from cardgen.targets.box.packing import Pieces
from cardgen.targets.thegamecrafter.products import LIMITS, MAKER, Product
from cardgen.targets.vendors import missing_backs
from cardgen.wording import counted


class Entry(NamedTuple):
    """The bulk uploader knows a card by the name before the bracket.

    It has no published name for a back that the deck shares, so every card gets a file for its back.
    """

    name: str
    card: Card
    copies: int
    face: str
    back: str | None
    """None if the product has one side."""


class PrintedSet(NamedTuple):
    """All the pieces of one product. Components share a set because it is billed by the sheet."""

    product: Product
    cards: list[Card]
    folder: str

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def components(self) -> str:
        return ", ".join(dict.fromkeys(card.component.name for card in self.cards))

    @property
    def count_in_words(self) -> str:
        return pieces(self.total, self.cards[0].component.kind)

    @property
    def sheets(self) -> int | None:
        return math.ceil(self.total / self.product.per_sheet) if self.product.per_sheet else None

    @property
    def in_box(self) -> Pieces:
        product = self.product
        return Pieces(self.components, product.trim, product.thickness, self.total).folded_to(product.folded)

    def entries(self) -> Iterator[Entry]:
        most = LIMITS["copies"]
        for card in self.cards:
            for number, before in enumerate(range(0, card.count, most), 1):
                name, copies = f"{card.id} ({number})" if before else card.id, min(most, card.count - before)
                back = f"{self.folder}/{name}[back].png" if self.product.has_back else None
                yield Entry(name, card, copies, f"{self.folder}/{name}[face,{copies}].png", back)


def printed_sets(deck: Deck, products: dict[str, Product | None]) -> list[PrintedSet]:
    """Group the deck's cards. `products` is for the whole game, so that a reprint has the same folders."""
    several = len(set(filter(None, products.values()))) > 1
    cards: dict[Product, list[Card]] = {}
    for card in deck.cards:
        if product := products[card.component.name]:
            cards.setdefault(product, []).append(card)
    return [PrintedSet(product, own, product.name if several else "cards") for product, own in cards.items()]


def check_sets(deck: Deck, sets: list[PrintedSet]) -> Iterator[Diagnostic]:
    # Other pieces may have a blank back, but a card with none is nearly always a mistake.
    cards = [card for each in sets if each.product.has_back for card in each.cards if card.component.kind == "cards"]
    if cards:
        yield from missing_backs(replace(deck, cards=tuple(cards)), MAKER)
    for each in sets:
        if not each.product.has_back and (card := next((card for card in each.cards if card.back), None)):
            message = f"A {each.product.name} is printed on one side, so the back of '{card.id}' is left out."
            yield warning("back-not-printed", message, card.place, hint="Give the component `back: none`.")
    total = sum(each.total for each in sets)
    if total > LIMITS["components"]:
        message = f"The deck has {total:,} cards, and {MAKER} takes at most {LIMITS['components']:,} in a game."
        yield error("too-many-cards", message, deck.settings.place, hint="Split it into two decks.")


def sheet_notes(sets: list[PrintedSet]) -> list[str]:
    """Say how each set fills its sheets, where several pieces are known to share one."""
    notes = []
    for each in sets:
        per_sheet, sheets = each.product.per_sheet, each.sheets
        if not per_sheet or not sheets or per_sheet == 1:
            continue
        count = f"{each.product.name}: {each.count_in_words}" if len(sets) > 1 else each.count_in_words
        paid = f"{counted(sheets, 'sheet')} of {per_sheet}"
        if spare := sheets * per_sheet - each.total:
            notes.append(f"{count} on {paid}: you pay for {each.total + spare}, so {spare} more would be free.")
        else:
            notes.append(f"{count} fill {paid} exactly.")
    return notes
