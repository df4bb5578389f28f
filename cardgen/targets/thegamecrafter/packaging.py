"""Find the tuck box that holds a deck, and the booklet that would fit beside the cards."""

from typing import NamedTuple

from cardgen.deck import Deck, Record
from cardgen.deck.sizes import MM, Size
from cardgen.diagnostics import CardgenError, error
from cardgen.geometry import Box
from cardgen.render.renditions import Canvas
from cardgen.targets.box.net import Net
from cardgen.targets.thegamecrafter.cards import LIMITS, MAKER, VENDOR
from cardgen.targets.vendors import CardProduct, card_products, catalogue, choice

LOOSEST = 6 * MM
"""How much smaller than a box's own cards others may be, for cardgen to choose that box for them."""
NO_BOX = "To order the cards without a box, add `vendors: {thegamecrafter: {box: none}}` to the deck."


class TuckBox(NamedTuple):
    name: str
    made_for: Size
    cards: int
    net: Net

    @property
    def canvas(self) -> Canvas:
        return Canvas(round(self.net.canvas.width), round(self.net.canvas.height))

    def clearance(self, size: Size) -> tuple[float, ...]:
        """Measure how much narrower and shorter these cards are than the box's own."""
        return tuple(round(own - side, 3) for own, side in zip(self.made_for, size.upright, strict=True))

    def booklet(self) -> CardProduct | None:
        """Find the largest booklet that fits."""
        return next((each for each in card_products(VENDOR, "booklets") if min(self.clearance(each.trim)) >= 0), None)

    def pages_beside(self, cards: int) -> int:
        """Count the booklet pages that fit beside this many cards."""
        return int(min((self.cards - cards) * LIMITS["pages_per_card"], LIMITS["booklet_pages"]))


def tuck_boxes() -> dict[str, TuckBox]:
    """List the boxes, the smallest of each kind first."""
    trims = {product.name: product.trim for product in card_products(VENDOR)}
    boxes = {}
    for name, row in catalogue(VENDOR)["boxes"].items():
        (left, front, right, *_), (_, top, foot) = row["across"], row["down"]
        net = Net(Box(0, 0, *row["pixels"]), left, top, right - front, foot - top, front - left)
        boxes[name] = TuckBox(name, trims[row["made_for"]], row["cards"], net)
    return boxes


def boxes_for(deck: Deck, settings: Record) -> list[TuckBox]:
    """List the boxes that hold the deck, smallest first; none if it wants none. Raise CardgenError if none fits."""
    boxes = tuck_boxes()
    named = choice(settings, "box", [*boxes, "none"])
    if named == "none" or not (named or "box" in deck.settings):
        return []
    place = settings.place_of("box") if named else deck.settings.place_of("box")
    snug = [box for box in boxes.values() if all(0 <= gap <= LOOSEST for gap in box.clearance(deck.die.size))]
    offered = [boxes[named]] if named else snug
    if not offered:
        message = f"{MAKER} has no tuck box for {deck.die.size} cards."
        raise CardgenError(error("size-not-made", message, place, hint=NO_BOX))
    if roomy := [box for box in offered if box.cards >= deck.total and min(box.clearance(deck.die.size)) >= 0]:
        return roomy
    box = offered[-1]
    message = f"A {box.name} holds {box.cards} cards, and the deck has {deck.total}."
    if min(box.clearance(deck.die.size)) < 0:
        message = f"A {box.name} is for {box.made_for} cards, and these are {deck.die.size}."
    better = [box.name for box in snug if box.cards >= deck.total]
    hint = f"Choose {better[0]}." if better else NO_BOX
    raise CardgenError(error("box-too-small", message, place, hint=hint))
