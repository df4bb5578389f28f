"""Choose the size of a box to make at home: a tuck box where that holds the game, or else a lid and a base."""

import math
from collections import Counter
from collections.abc import Collection
from itertools import product

from cardgen.deck import Deck
from cardgen.deck.sizes import INCH, MM, SIZES, Size
from cardgen.geometry import Box
from cardgen.targets.box.net import BLEED_PIXELS, PIXEL, Net
from cardgen.targets.box.packing import CARD_THICKNESS, Pieces, depth_needed, stock_in_box
from cardgen.targets.box.pattern import SLACK, home_net
from cardgen.targets.box.tray import SHALLOWEST, Tray, tuck_box_front
from cardgen.targets.box.tray_sheets import tray_pages

MOUNTED_THICKNESS = 2 * MM
"""Of a tile, token or board that is glued to chipboard."""
LARGEST_UNFOLDED = 10 * INCH
DEEPEST_MIXED_TUCK_BOX = 45 * MM
TRAY_SLACK = 5 * MM
SHALLOWEST_TRAY = 20 * MM
LID_CLEARANCE = round(0.8 * MM / PIXEL)
"""On each side, between the base and the lid."""
MOST_STACKS = 4
"""Along one side of the box."""


def contents_of(deck: Deck) -> list[Pieces]:
    copies: Counter[tuple[Size, str]] = Counter()
    for card in deck.cards:
        copies[card.die.size.upright, card.component.kind] += card.count
    contents = []
    for (size, kind), count in copies.items():
        pieces = Pieces(kind, size, CARD_THICKNESS if kind in ("cards", "mat") else MOUNTED_THICKNESS, count)
        folded = Size(*(side / math.ceil(round(side / LARGEST_UNFOLDED, 2)) for side in size))
        contents.append(pieces if kind == "cards" else pieces.folded_to(folded.upright))
    return contents + [stock_in_box(part.name, part.part, part.count) for part in deck.stock]


def tuck_box(deck: Deck, depth: float | None) -> Net | None:
    """Size a tuck box for the largest cards. Return None if the game's other pieces do not go in with them."""
    cards = [card.die.size.upright for card in deck.cards if card.component.kind == "cards"]
    if not cards:
        return None
    floor = _floor_for(cards)
    if len(cards) == len(deck.cards) and not deck.stock:
        needed = deck.total * CARD_THICKNESS
    elif (needed := depth_needed(contents_of(deck), floor, one_stack=True)) > DEEPEST_MIXED_TUCK_BOX:
        return None
    return home_net(floor, depth or max(needed + SLACK * PIXEL, SHALLOWEST * PIXEL))


def lid_and_base(deck: Deck, depth: float | None, papers: Collection[Size]) -> tuple[Tray, Tray]:
    """Size the two-piece box that takes the fewest pages, and then the least card."""
    contents = contents_of(deck)
    least = _floor_for([SIZES["poker"], *(pieces.size for pieces in contents)])
    floors = [
        _floor_for([least, Size(pieces.size.width * across, pieces.size.height * down).upright])
        for pieces in contents
        for across, down in product(range(1, MOST_STACKS + 1), repeat=2)
    ]
    front = tuck_box_front(deck)

    def trays(floor: Size) -> tuple[Tray, Tray]:
        width, height = (round((side + TRAY_SLACK) / PIXEL) for side in floor)
        wall = round(max(depth_needed(contents, floor) + TRAY_SLACK, SHALLOWEST_TRAY) / PIXEL)
        base = Box.at(0, 0, width, height)
        return _tray(base.grown(LID_CLEARANCE), wall, True, front), _tray(base, wall, False, front)

    def effort(box: tuple[Tray, Tray]) -> tuple[int, float]:
        pages = sum(len(tray_pages(tray, paper)) for tray in box for paper in papers)
        return pages, box[0].canvas.width * box[0].canvas.height

    lid, base = min(map(trays, dict.fromkeys(floors)), key=effort)
    if not depth:
        return lid, base
    wall = round(depth / PIXEL)
    return _tray(lid.middle, wall, True, front), _tray(base.middle, wall, False, front)


def _tray(size: Box, wall: int, is_lid: bool, front: tuple[float, float]) -> Tray:
    corner = BLEED_PIXELS + wall
    middle = Box.at(corner, corner, size.width, size.height)
    return Tray(middle.grown(corner), middle, wall, is_lid, front)


def _floor_for(sizes: list[Size]) -> Size:
    """Give the smallest floor that each of these upright sizes fits on."""
    return Size(max(size.width for size in sizes), max(size.height for size in sizes))
