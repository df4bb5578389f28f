"""Describe a game as the widgets of a PlayingCards.io room.

The site publishes no format. These keys are those that its own exports and other programs' imports use.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.deck.model import Component, StockPart
from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import Box
from cardgen.targets.shared.table_layout import boards_first, colour_of, in_rows, lies_flat, pile_name

Widget = dict[str, Any]
Pictures = Callable[[Card], tuple[str, str | None]]
"""Gives the addresses of a card's front and back."""
TABLE = Box(10, 30, 1590, 790)
HAND = Box(50, 820, 1550, 1000)
"""In the room's pixels."""
LARGEST_SCALE = 46 / INCH
"""Pixels to the point, at which a poker card is as tall as the site's own."""
GAP, HOLDER_RIM = 44, 4
"""The gap leaves room for a holder's label above it, and its button below."""
STOCK_SIDE, SPINNER_SIDE = 26, 70
MOST_TOKEN_PILES = 12
STOCK_SHAPES = {
    "cube": '<rect x="2" y="2" width="16" height="16" rx="2"/>',
    "meeple": '<path d="M10 1a3 3 0 0 1 3 5l6 3-1 3-4-1 4 8h-6l-2-3-2 3H2l4-8-4 1-1-3 6-3a3 3 0 0 1 3-5z"/>',
}


class RoomSpot(NamedTuple):
    """One place on the table: a pile of cards, one board, or a stock part."""

    label: str
    cards: Sequence[Card] = ()
    stock: StockPart | None = None

    def size(self, scale: float) -> Size:
        if self.stock:
            side = SPINNER_SIDE if self.stock.is_die else STOCK_SIDE + 2 * HOLDER_RIM
            return Size(side, side)
        width, height = self.cards[0].die.size
        return Size(round(width * scale) + 2 * HOLDER_RIM, round(height * scale) + 2 * HOLDER_RIM)


class Room:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.pictures: dict[str, str] = {}
        """The blob of each file in the archive."""

    def add_picture(self, blob: str, suffix: str) -> str:
        name = f"userassets/{blob[:32]}.{suffix}"
        self.pictures[name] = blob
        return f"package://{name}"

    def widgets(self, deck: Deck, pictures: Pictures) -> list[Widget]:
        spots = _spots(deck)
        widgets = [{"id": "hand", "type": "hand", **_placed(HAND)}]
        for number, (spot, box) in enumerate(zip(spots, _laid_out(spots), strict=True), 1):
            name = f"spot-{number}"
            if spot.stock:
                widgets += self._stock(name, spot.stock, box)
            elif lies_flat(spot.cards[0].component):
                image = pictures(spot.cards[0])[0]
                widgets.append({"id": name, "type": "board", **_placed(box.grown(-HOLDER_RIM)), "boardImage": image})
            else:
                widgets += self._pile(name, spot, box, pictures)
        return [widget | {"z": level} for level, widget in enumerate(widgets, 1)]

    def _pile(self, name: str, spot: RoomSpot, box: Box, pictures: Pictures) -> Iterator[Widget]:
        component = spot.cards[0].component
        types = {}
        for card in spot.cards:
            front, back = pictures(card)
            types[card.id] = {"label": card.title, "image": front, "back": back or self._white_back(card)}
        is_deck, rounded = component.kind == "cards", component.die.shape == "rectangle"
        yield _holder(name, spot.label, box, shuffle=component.kind != "tokens")
        yield _collection(name, spot.label, box, types) | {
            "faceTemplate": _template(box, "image", rounded and is_deck),
            "backTemplate": _template(box, "back", rounded and is_deck),
        }
        # The last widget lies on top, where the deck's first card belongs.
        copies = [card for card in reversed(spot.cards) for _ in range(card.count)]
        for number, card in enumerate(copies, 1):
            yield _member(name, number, "card", card.id, box) | {"faceup": not is_deck}

    def _stock(self, name: str, stock: StockPart, box: Box) -> Iterator[Widget]:
        if stock.is_die:
            faces = list(range(1, int(stock.part[1:]) + 1))
            yield {"id": name, "type": "spinner", **_placed(box), "options": faces, "value": faces[-1]}
            return
        fill = f"#{bytes(colour_of(stock)).hex()}"
        image = self._svg("0 0 20 20", f'<g fill="{fill}" stroke="#222">{STOCK_SHAPES[stock.part]}</g>')
        yield _holder(name, stock.title, box, shuffle=False)
        yield _collection(name, stock.title, box, {stock.part: {"label": stock.title, "image": image}}) | {
            "collectionType": "pieces",
            "faceTemplate": _template(box, "image", is_card=False),
        }
        for number in range(1, stock.count + 1):
            yield _member(name, number, "piece", stock.part, box)

    def _white_back(self, card: Card) -> str:
        die = card.die
        outline = die.outline().svg_data("g")
        view = f"{die.bleed:g} {die.bleed:g} {die.size.width:g} {die.size.height:g}"
        return self._svg(view, f'<path d="{outline}" fill="white"/>')

    def _svg(self, view_box: str, body: str) -> str:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'
        return self.add_picture(self._store.put(svg.encode()), "svg")


def _spots(deck: Deck) -> list[RoomSpot]:
    spots = [spot for component in boards_first(deck) for spot in _component_spots(deck, component)]
    for stock in deck.stock:
        spots += [RoomSpot(stock.title, stock=stock)] * (stock.count if stock.is_die else 1)
    return spots


def _component_spots(deck: Deck, component: Component) -> list[RoomSpot]:
    cards = deck.cards_of(component)
    if lies_flat(component):
        return [RoomSpot(card.title, [card]) for card in cards for _ in range(card.count)]
    if component.kind == "tokens" and 1 < len(cards) <= MOST_TOKEN_PILES:
        return [RoomSpot(card.title, [card]) for card in cards]
    return [RoomSpot(pile_name(deck, component), cards)]


def _laid_out(spots: Sequence[RoomSpot]) -> list[Box]:
    """Place the spots at the largest scale at which they fit the table. All printed pieces share that scale."""
    scale = LARGEST_SCALE
    while True:
        boxes = in_rows([spot.size(scale) for spot in spots], TABLE.width, GAP)
        whole = Box.around(boxes) or TABLE
        if (whole.width <= TABLE.width and whole.height <= TABLE.height) or scale < LARGEST_SCALE / 4:
            break
        scale *= 0.97
    middle = (TABLE.left + TABLE.right) / 2
    return [Box.at(round(middle + box.left), round(TABLE.top + box.top), box.width, box.height) for box in boxes]


def _placed(box: Box) -> Widget:
    return {"x": box.left, "y": box.top, "width": round(box.width), "height": round(box.height)}


def _holder(name: str, label: str, box: Box, shuffle: bool) -> Widget:
    return {"id": name, "type": "holder", **_placed(box), "label": label, "hasShuffleButton": shuffle}


def _collection(holder: str, label: str, box: Box, types: dict[str, dict[str, str]]) -> Widget:
    card = box.grown(-HOLDER_RIM)
    return {
        "id": f"{holder}-deck",
        "type": "cardDeck",
        "parent": holder,
        "x": box.left,
        "y": box.top,
        "collectionName": label,
        "cardTypes": types,
        "cardWidth": round(card.width),
        "cardHeight": round(card.height),
        "enlarge": True,
        "autoShuffle": False,
    }


def _template(box: Box, field: str, is_card: bool) -> dict[str, Any]:
    card = box.grown(-HOLDER_RIM)
    picture = {"type": "image", "x": 0, "y": 0, "w": round(card.width), "h": round(card.height)}
    picture |= {"color": "transparent", "valueType": "dynamic", "value": field}
    return {"includeBorder": False, "includeRadius": is_card, "objects": [picture]}


def _member(holder: str, number: int, kind: str, card_type: str, box: Box) -> Widget:
    return {
        "id": f"{holder}-{number}",
        "type": kind,
        "deck": f"{holder}-deck",
        "cardType": card_type,
        "parent": holder,
        "x": box.left + HOLDER_RIM,
        "y": box.top + HOLDER_RIM,
    }
