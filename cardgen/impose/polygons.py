"""Make and cut convex polygons, each a list of corners."""

import math
from collections.abc import Sequence

from cardgen.deck.die import Die
from cardgen.geometry import CLOSE, LINE, MOVE, Box, Matrix, Path, Point

CIRCLE_TOLERANCE = 0.1
"""How far, in points, the sides of a polygon that stands for a circle may fall inside it."""


def polygon_of(die: Die, matrix: Matrix, offset: float = 0) -> list[Point]:
    """Give a die's outline on the page, moved `offset` outwards."""
    if die.shape != "circle":
        return [matrix.apply(*corner) for corner in die.corners(offset)]
    (x, y), radius = matrix.apply(*die.centre), die.size.width / 2 + offset
    sides = 4 * math.ceil(math.pi / math.acos(1 - CIRCLE_TOLERANCE / radius) / 4)
    angles = (math.tau * number / sides for number in range(sides))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def sides_of(polygon: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(polygon, [*polygon[1:], *polygon[:1]], strict=True))


def path_of(polygon: Sequence[Point]) -> Path:
    return Path([(MOVE, polygon[0]), *((LINE, corner) for corner in polygon[1:]), (CLOSE, ())])


def cut_off(polygon: Sequence[Point], at: Point, outwards: Point) -> list[Point]:
    """Remove the part that lies beyond a line through `at`, in the direction `outwards`."""
    kept = []
    for start, end in sides_of(polygon):
        before, after = ((x - at[0]) * outwards[0] + (y - at[1]) * outwards[1] for x, y in (start, end))
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            share = before / (before - after)
            kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
    return kept


def cropped(polygon: Sequence[Point], box: Box) -> list[Point]:
    """Return the part inside a box, which has no corners if there is none."""
    near, far = (box.left, box.top), (box.right, box.bottom)
    for at, outwards in ((near, (-1, 0)), (near, (0, -1)), (far, (1, 0)), (far, (0, 1))):
        polygon = cut_off(polygon, at, outwards)
    return list(polygon)


def bounds_of(boxes: Sequence[Box | None]) -> Box:
    """Return the box round one or more boxes."""
    box = Box.around(boxes)
    assert box is not None
    return box
