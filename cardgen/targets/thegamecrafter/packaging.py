"""Find the boxes that hold a game, and the booklet that would fit in with it."""

import math
from typing import NamedTuple

from cardgen.deck import Deck, Record
from cardgen.deck.sizes import INCH, MM, Size
from cardgen.diagnostics import CardgenError, error
from cardgen.geometry import Box
from cardgen.render.renditions import Canvas
from cardgen.targets.box.net import Net
from cardgen.targets.box.packing import CARD_THICKNESS, Pieces, depth_needed, side_by_side
from cardgen.targets.box.tray import Tray, tuck_box_front
from cardgen.targets.thegamecrafter.products import LIMITS, VENDOR, Price, Product, all_products, products_in
from cardgen.targets.vendors import catalogue, choice

LOOSEST = 6 * MM
"""How much larger than the largest piece a tuck box may be, and count as made for it."""
USABLE_DEPTH = 0.9
"""The share of a two-piece box to fill, since new cards and punched tiles do not lie quite flat."""
NO_BOX = "To order the game without a box, add `vendors: {thegamecrafter: {box: none}}` to the deck."


class GameBox(NamedTuple):
    name: str
    api: str
    floor: Size
    """The largest piece that fits, upright."""
    depth: float
    """How much of its depth may be filled."""
    nets: dict[str, Net | Tray]
    """By the site's name for each picture."""
    canvas: Canvas
    price: Price

    @property
    def is_tuck_box(self) -> bool:
        return self.api == "tuckbox"

    @property
    def files(self) -> dict[str, str]:
        """The path of each picture."""
        return {side: f"box/{self.name}{'' if self.is_tuck_box else '-' + side}.png" for side in self.nets}

    def spare_depth(self, contents: list[Pieces]) -> float:
        """Measure the depth left over, which is negative if the contents do not fit."""
        return round(self.depth - depth_needed(contents, self.floor, one_stack=self.is_tuck_box), 6)

    def booklet(self) -> Product | None:
        """Find the largest booklet that fits."""
        return next((each for each in products_in("booklets") if side_by_side(each.trim, self.floor)), None)

    def pages_beside(self, contents: list[Pieces]) -> int:
        """Count the booklet pages that fit in with these contents."""
        pages = round(self.spare_depth(contents) / CARD_THICKNESS * LIMITS["pages_per_card"], 3)
        return int(min(pages, LIMITS["booklet_pages"]))


def all_boxes(deck: Deck) -> dict[str, GameBox]:
    """List the tuck boxes and then the two-piece boxes, the smallest first."""
    tuck_boxes = []
    for name, row in catalogue(VENDOR)["boxes"].items():
        (left, front, right, *_), (_, top, foot) = row["across"], row["down"]
        net = Net(Box(0, 0, *row["pixels"]), left, top, right - front, foot - top, front - left)
        floor, depth = all_products()[row["made_for"]].trim, row["cards"] * CARD_THICKNESS
        tuck_boxes.append(
            GameBox(name, "tuckbox", floor, depth, {"outside": net}, Canvas(*row["pixels"]), tuple(row["price"]))
        )
    boxes = sorted(tuck_boxes, key=lambda box: math.prod(box.floor) * box.depth)
    for name, row in catalogue(VENDOR)["two_piece_boxes"].items():
        width, height, depth = (side * INCH for side in row["inside"])
        trays: dict[str, Net | Tray] = {
            side: Tray(Box(0, 0, *row["pixels"]), Box(*row[half]), row["wall"], half == "lid", tuck_box_front(deck))
            for side, half in (("top", "lid"), ("bottom", "base"))
        }
        floor, canvas = Size(width, height), Canvas(*row["pixels"])
        boxes.append(GameBox(name, row["api"], floor, depth * USABLE_DEPTH, trays, canvas, tuple(row["price"])))
    return {box.name: box for box in boxes}


def boxes_for(deck: Deck, contents: list[Pieces], settings: Record) -> list[GameBox]:
    """List the boxes that hold the game, best first; none if it wants none. Raise CardgenError if none fits."""
    boxes = all_boxes(deck)
    named = choice(settings, "box", [*boxes, "none"])
    if named == "none" or not (named or "box" in deck.settings):
        return []
    roomy = [box for box in boxes.values() if box.spare_depth(contents) >= 0]
    roomy.sort(key=lambda box: not _is_snug(box, contents))
    if chosen := [box for box in roomy if named in (None, box.name)]:
        return chosen
    place = settings.place_of("box") if named else deck.settings.place_of("box")
    box = boxes[named] if named else list(boxes.values())[-1]
    hint = f"Choose {roomy[0].name}." if roomy else NO_BOX
    raise CardgenError(error("box-too-small", _why_too_small(box, contents), place, hint=hint))


def _is_snug(box: GameBox, contents: list[Pieces]) -> bool:
    """Tell whether this is a tuck box in which the largest pieces do not rattle."""
    return box.is_tuck_box and any(
        all(own - side <= LOOSEST for own, side in zip(box.floor, pieces.size.upright, strict=True))
        for pieces in contents
    )


def _why_too_small(box: GameBox, contents: list[Pieces]) -> str:
    is_one_deck = box.is_tuck_box and len(contents) == 1 and contents[0].thickness == CARD_THICKNESS
    for pieces in contents:
        if side_by_side(pieces.size, box.floor):
            continue
        if is_one_deck:
            return f"A {box.name} is for {box.floor} cards, and these are {pieces.size}."
        return f"A {box.name} is {box.floor} inside, and '{pieces.name}' needs {pieces.size}."
    if is_one_deck:
        return f"A {box.name} holds {box.depth / CARD_THICKNESS:.0f} cards, and the deck has {contents[0].copies}."
    needed = box.depth - box.spare_depth(contents)
    return f"A {box.name} takes a pile {box.depth / MM:.0f} mm deep, and this game makes one of {needed / MM:.0f} mm."
