"""Share a game's cards among a card manufacturer's products, and say what it cannot make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.deck import Card, Deck
from cardgen.deck.contents import pieces, stock_pieces
from cardgen.deck.ids import safe
from cardgen.deck.model import Component
from cardgen.diagnostics import CardgenError, Diagnostic, error, warning
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets.vendors.cards import CardProduct, missing_backs
from cardgen.template.face import Face


class Order(NamedTuple):
    """The cards of one product. Components of one size share an order, since a deck has a price of its own."""

    product: CardProduct
    deck: Deck
    """The game, narrowed to these cards."""
    folder: str
    """Such as `poker/`. It is empty if the game needs only this product."""

    def sides(self, job: Job, card: Card) -> list[tuple[Face, Canvas]]:
        """Give the front and then the back, if there is one, each with its canvas."""
        faces, canvases = (job.front(card), job.back(card)), self.product.canvases(card.die.size)
        return [(face, canvas) for face, canvas in zip(faces, canvases, strict=True) if face]

    def parts(self) -> dict[str, list[Card]]:
        """List the physical cards by folder: in several, if they are more than the manufacturer takes at once."""
        cards, most = self.deck.copies(), self.product.most
        if most is None or len(cards) <= most:
            return {self.folder: cards}
        starts = range(0, len(cards), most)
        return {f"{self.folder}order-{start // most + 1}/": cards[start : start + most] for start in starts}

    def split_warning(self, maker: str) -> Iterator[Diagnostic]:
        parts, most = len(self.parts()), self.product.most
        if parts > 1:
            message = (
                f"The deck has {self.deck.total:,} cards, and {maker} takes at most {most} of this size in a deck."
            )
            hint = f"It is split into {parts} orders, each in its own folder. Order them all."
            yield warning("order-split", self.labelled(message), self.deck.settings.place, hint=hint)

    def labelled(self, note: str) -> str:
        """Start a note with the order's folder and components, if there are several orders."""
        titles = dict.fromkeys(card.component.title for card in self.deck.cards)
        return f"{self.folder} ({', '.join(titles)}): {note}" if self.folder else note


class Orders(NamedTuple):
    made: list[Order]
    left_out: list[str]
    """Lines that name each part of the game that is in no order. There are none if nothing is left out."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for order in self.made for card in order.deck.cards)

    def note(self, notes: Iterable[str]) -> str:
        """Join a note on each order, and the list of what is left out."""
        return "\n".join([*map(Order.labelled, self.made, notes), *self.left_out])


def card_orders(job: Job, maker: str, products: Sequence[CardProduct], needs_backs: bool = True) -> Orders:
    """Make an order for each product that the cards need. Raise CardgenError if there would be none."""
    deck = job.deck
    matched = {component.name: _match(component, products) for component in deck.components}
    # The whole game decides on the folders, so that a reprint has the same ones.
    several = len({matched[card.component.name] for card in job.whole.cards} - {None}) > 1
    cards: dict[CardProduct, list[Card]] = {}
    for card in deck.cards:
        if product := matched[card.component.name]:
            cards.setdefault(product, []).append(card)
    not_made = [each for each in deck.components if deck.cards_of(each) and not matched[each.name]]
    if not cards:
        wanted = replace(deck, cards=tuple(card for card in deck.cards if card.component.kind == "cards"))
        backs = missing_backs(wanted, maker) if needs_backs and wanted.cards else ()
        raise CardgenError(*backs, *_nothing_made(deck, maker, not_made, products))

    orders = [
        Order(product, replace(deck, cards=tuple(own)), f"{folder_for(product.name)}/" if several else "")
        for product, own in cards.items()
    ]
    left_out = [_describe(deck, component, products) for component in not_made]
    if deck is job.whole:
        left_out += [f"{stock.title}: {stock_pieces(stock)}" for stock in deck.stock]
    heading = [f"Left out, as cardgen cannot order them from {maker}:"] if left_out else []
    return Orders(orders, [*heading, *(f"  {line}" for line in left_out)])


def folder_for(product_name: str) -> str:
    return safe(product_name.lower(), "") or "cards"


def with_readme(note: str) -> str:
    """End a summary by pointing to the steps."""
    separator = "\n" if "\n" in note else " "
    return f"{note}{separator}See README.txt."


def _nearest(component: Component, products: Sequence[CardProduct]) -> CardProduct:
    return min(products, key=lambda product: round(product.size_difference(component.die.size), 3))


def _is_plain_cards(component: Component) -> bool:
    return component.kind == "cards" and component.die.shape == "rectangle"


def _match(component: Component, products: Sequence[CardProduct]) -> CardProduct | None:
    nearest = _nearest(component, products)
    return nearest if _is_plain_cards(component) and nearest.suits(component.die.size) else None


def _describe(deck: Deck, component: Component, products: Sequence[CardProduct]) -> str:
    total = sum(card.count for card in deck.cards_of(component))
    words = f"{component.title}: {pieces(total, component.kind)}"
    if component.kind != "cards":
        return words
    return f"{words} of {component.die} (its nearest size is {_nearest(component, products).trim})"


def _nothing_made(
    deck: Deck, maker: str, components: Sequence[Component], products: Sequence[CardProduct]
) -> list[Diagnostic]:
    problems = [
        error(
            "size-not-made",
            f"{maker} does not make a {component.die} card.",
            (component.settings or deck.settings).place_of("size"),
            hint=f"Its nearest size is {_nearest(component, products).trim}.",
        )
        for component in components
        if component.kind == "cards"
    ]
    message = f"cardgen orders only cards from {maker}, and there are none here."
    hint = "For tiles, tokens, boards and mats, use the target thegamecrafter or print."
    return problems or [error("size-not-made", message, deck.settings.place, hint=hint)]
