"""Describe, in points, the outline that a piece is cut to, with its bleed and safe zone."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import CLOSE, LINE, MOVE, Box, Path, Point, ellipse, rounded

Shape = Literal["rectangle", "circle", "hex", "triangle"]
SHAPES: tuple[Shape, ...] = ("rectangle", "circle", "hex", "triangle")
HEIGHTS: dict[Shape, float] = {"circle": 1, "hex": math.sqrt(3) / 2, "triangle": math.sqrt(3) / 2}
"""The height of each regular shape, as a share of its width."""
_CORNERS: dict[Shape, tuple[Point, ...]] = {
    "rectangle": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "hex": ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)),
    "triangle": ((0.5, 0), (1, 1), (0, 1)),
}
"""Clockwise, as shares of the bounding box. A hex has a flat top, and a triangle points up."""


class Edge(NamedTuple):
    """One straight side of a trim outline."""

    start: Point
    end: Point
    outwards: Point
    """A unit vector at right angles to the side."""


class Die(NamedTuple):
    """The cut of one component. Positions are from the top left of the bleed, as in a template."""

    size: Size
    """The box round the trimmed piece."""
    shape: Shape = "rectangle"
    bleed: float = INCH / 8
    """How far the artwork runs on outside the trim line."""
    safe: float = INCH / 8
    """How far inside the trim line a manufacturer's cut can wander."""

    @staticmethod
    def regular(shape: Shape, width: float) -> "Die":
        return Die(Size(width, width * HEIGHTS[shape]), shape)

    @property
    def with_bleed(self) -> Size:
        """The size that a template covers."""
        return Size(self.size.width + 2 * self.bleed, self.size.height + 2 * self.bleed)

    @property
    def trim(self) -> Box:
        return Box.at(self.bleed, self.bleed, *self.size)

    @property
    def centre(self) -> Point:
        return self.with_bleed.width / 2, self.with_bleed.height / 2

    @property
    def edges(self) -> tuple[Edge, ...]:
        """The sides, clockwise. A circle has none."""
        return _edges(self)

    def corners(self, offset: float = 0) -> list[Point]:
        """Give the corners, clockwise, with every side moved `offset` outwards. A circle has none."""
        corners = []
        for before, edge in zip((*self.edges[-1:], *self.edges), self.edges, strict=False):
            (ax, ay), (bx, by) = before.outwards, edge.outwards
            reach = offset / (1 + ax * bx + ay * by)
            corners.append((edge.start[0] + (ax + bx) * reach, edge.start[1] + (ay + by) * reach))
        return corners

    def outline(self, offset: float = 0) -> Path:
        """Give the trim line; or with an `offset` of `bleed` the bleed's edge, and of `-safe` the safe zone's."""
        if self.shape == "circle":
            return ellipse(self.trim.grown(offset))
        first, *others = self.corners(offset)
        return Path([(MOVE, first), *((LINE, corner) for corner in others), (CLOSE, ())])

    def cut(self, corner_radius: float) -> Path:
        """Give the trim line, with its corners rounded if it is a rectangle."""
        return rounded(self.trim, corner_radius, corner_radius) if self.shape == "rectangle" else self.outline()

    def distance(self, x: float, y: float) -> float:
        """Measure how far a point is outside the trim line. It is negative inside."""
        if self.shape == "circle":
            return math.dist((x, y), self.centre) - self.size.width / 2
        return max((x - start[0]) * out[0] + (y - start[1]) * out[1] for start, _, out in self.edges)

    def overhang(self, box: Box) -> float:
        """Measure how far a box sticks out of the trim line. It is negative if the box is well inside."""
        if self.shape == "rectangle":
            return box.overhang(self.trim)
        return max(self.distance(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))

    def __str__(self) -> str:
        """Give the size as the deck file does: a shape has only a width."""
        if self.shape == "rectangle":
            return str(self.size)
        return f"{str(Size(self.size.width, self.size.width)).partition(' x ')[2]} {self.shape}"


@lru_cache(64)
def _edges(die: Die) -> tuple[Edge, ...]:
    (width, height), bleed = die.size, die.bleed
    corners = [(bleed + x * width, bleed + y * height) for x, y in _CORNERS.get(die.shape, ())]
    edges = []
    for start, end in pairwise([*corners, *corners[:1]]):
        length = math.dist(start, end)
        edges.append(Edge(start, end, ((end[1] - start[1]) / length, (start[0] - end[0]) / length)))
    return tuple(edges)
