"""List a deck's cards as The Game Crafter takes them: a face, a back and up to 99 copies for each name."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.deck import Card, Deck, Record
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.rules.reading import counted
from cardgen.targets.vendors import CardProduct, card_products, catalogue, choice, match_size, missing_backs

VENDOR, MAKER = "thegamecrafter", "The Game Crafter"
LIMITS = catalogue(VENDOR)["limits"]


class Entry(NamedTuple):
    """The bulk uploader knows a card by the name before the bracket.

    It has no published name for a back that the deck shares, so every card gets a file for its back.
    """

    name: str
    card: Card
    copies: int

    @property
    def face(self) -> str:
        return f"cards/{self.name}[face,{self.copies}].png"

    @property
    def back(self) -> str:
        return f"cards/{self.name}[back].png"


def entries(deck: Deck) -> Iterator[Entry]:
    most = LIMITS["copies"]
    for card in deck.cards:
        for number, before in enumerate(range(0, card.count, most), 1):
            yield Entry(f"{card.id} ({number})" if before else card.id, card, min(most, card.count - before))


def card_product(deck: Deck, settings: Record) -> CardProduct:
    products = {product.name: product for product in card_products(VENDOR)}
    usual = match_size(deck, MAKER, list(products.values()))
    product = products[choice(settings, "cards", products) or usual.name]
    if not product.suits(deck.die.size):
        message = f"A {product.name} is {product.trim}, and these cards are {deck.die.size}."
        hint = f"Choose from: {', '.join(name for name in products if products[name].suits(deck.die.size))}."
        raise CardgenError(error("size-not-made", message, settings.place_of("cards"), hint=hint))
    return product


def check_cards(deck: Deck) -> Iterator[Diagnostic]:
    yield from missing_backs(deck, MAKER)
    if deck.total > LIMITS["components"]:
        message = f"The deck has {deck.total:,} cards, and {MAKER} takes at most {LIMITS['components']:,} in a game."
        yield error("too-many-cards", message, deck.settings.place, hint="Split it into two decks.")


def sheet_note(deck: Deck, product: CardProduct) -> str:
    count = counted(deck.total, "card")
    if not (per_sheet := catalogue(VENDOR)["cards"][product.name].get("per_sheet")):
        return f"{count}, billed by the sheet. cardgen does not know how many of this kind fit on one."
    sheets = math.ceil(deck.total / per_sheet)
    spare = sheets * per_sheet - deck.total
    paid = f"{counted(sheets, 'sheet')} of {per_sheet}"
    if spare:
        return f"{count} on {paid}: you pay for {deck.total + spare}, so {spare} more would be free."
    return f"{count} fill {paid} exactly."
