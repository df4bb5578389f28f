"""Work out how deep a box must be to hold a game's pieces. Lengths are in points.

Each kind of flat piece takes layers of its own, and the small pieces share one heap on top. A person can pack more
tightly than that, so a box that passes has room to spare.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.deck.sizes import INCH, MM, Size

CARD_THICKNESS = 0.013 * INCH
"""Of a manufactured card; 300 gsm card is much the same."""
FOLD_THICKNESS = 1.4
"""How much thicker a folded piece is than its layers alone."""
LARGEST_LOOSE = 1.3 * INCH
"""Smaller pieces than this are heaped, not stacked."""
HEAP_DENSITY = 0.5
ROUNDING = 0.3 * MM
STOCK_MM = {"d4": 20, "d6": 16, "d8": 18, "d10": 19, "d12": 20, "d20": 22, "cube": 8}
"""The side of a cube that holds each stock part of the usual size."""
MEEPLE_MM = (17, 17, 10)


class Pieces(NamedTuple):
    """Pieces of one size, as they lie in the box."""

    name: str
    size: Size
    thickness: float
    copies: int

    @property
    def loose(self) -> bool:
        return max(self.size) < LARGEST_LOOSE

    def folded_to(self, size: Size) -> "Pieces":
        layers = round(math.prod(self.size) / math.prod(size))
        return self if layers == 1 else self._replace(size=size, thickness=self.thickness * layers * FOLD_THICKNESS)


def stock_in_box(name: str, part: str, copies: int) -> Pieces:
    width, height, thickness = MEEPLE_MM if part == "meeple" else (STOCK_MM[part],) * 3
    return Pieces(name, Size(width * MM, height * MM), thickness * MM, copies)


def side_by_side(size: Size, floor: Size) -> int:
    """Count the pieces that fit on a box's floor, all turned the same way."""
    across, down = (side + ROUNDING for side in floor)
    return max(int(across / width) * int(down / height) for width, height in (size, size[::-1]))


def depth_needed(contents: Iterable[Pieces], floor: Size, one_stack: bool = False) -> float:
    """Give the depth of the contents, which is infinite if a piece does not fit on the floor.

    A tuck box takes only `one_stack`, because it stands on end and stacks side by side would slide together.
    """
    depth = heap_volume = thickest_loose = 0.0
    for pieces in contents:
        stacks = side_by_side(pieces.size, floor)
        if not stacks:
            return math.inf
        if pieces.loose:
            heap_volume += math.prod(pieces.size) * pieces.thickness * pieces.copies / HEAP_DENSITY
            thickest_loose = max(thickest_loose, pieces.thickness)
        else:
            depth += math.ceil(pieces.copies / (1 if one_stack else stacks)) * pieces.thickness
    return depth + max(thickest_loose, heap_volume / math.prod(floor))
