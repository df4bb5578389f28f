"""Measure how far what is drawn sticks out of a piece's outline.

A bounding box is exact for a rectangle. For any other shape its corners are often empty, so the paths are followed.
"""

import math
from collections.abc import Sequence

from cardgen.deck.die import Die
from cardgen.geometry import IDENTITY, UNIT, Matrix, Path
from cardgen.scene.items import Drawing, Group, Item, Shape, Text

CURVE_STEPS = 8
"""With this many points on a quarter circle, the farthest is missed by under 0.5% of its radius."""


def overhang(items: Sequence[Item], die: Die, outer: Matrix = IDENTITY) -> float:
    """Give the distance outside the trim line of the farthest point. It is negative if every point is inside."""
    return max((_item_overhang(item, die, outer) for item in items), default=-math.inf)


def _item_overhang(item: Item, die: Die, outer: Matrix) -> float:
    if isinstance(item, Group):
        clip = _path_overhang(item.clip.path, die, outer @ item.clip.matrix) if item.clip else math.inf
        return min(clip, overhang(item.items, die, outer))
    matrix = outer @ item.matrix
    if isinstance(item, Text):
        return _path_overhang(item.outline(), die, matrix)
    if isinstance(item, Shape):
        stroke = item.pen.width / 2 * max(matrix.scales) if item.pen else 0
        return _path_overhang(item.path, die, matrix) + stroke
    if isinstance(item.picture, Drawing):
        return min(_path_overhang(item.picture.box.path, die, matrix), overhang(item.picture.items, die, matrix))
    return _path_overhang(UNIT.path, die, matrix)


def _path_overhang(path: Path, die: Die, matrix: Matrix) -> float:
    """Test only points on the path. Every outline is convex, so no point between them or within them is farther out."""
    points = (point for corners in path.polylines(CURVE_STEPS) for point in corners)
    return max((die.distance(*matrix.apply(x, y)) for x, y in points), default=-math.inf)
