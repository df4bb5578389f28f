"""Work with matrices, boxes and paths, with y running down the card as in SVG."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

MOVE, LINE, CURVE, CLOSE = range(4)
Segment = tuple[int, tuple[float, ...]]
Point = tuple[float, float]
KAPPA = 4 * (math.sqrt(2) - 1) / 3
"""How long the handles of a quarter circle are, as a share of its radius."""


class Matrix(NamedTuple):
    """As SVG's matrix(a b c d e f). In `outer @ inner`, `inner` applies first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        if inner is IDENTITY:
            return self
        a, b, c, d, e, f = self
        g, h, i, j, k, m = inner
        return Matrix(a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f)

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def scales(self) -> tuple[float, float]:
        return math.hypot(self.a, self.b), math.hypot(self.c, self.d)

    @property
    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)

    @property
    def flat(self) -> bool:
        """Whether it squashes everything to nothing, or holds a number too large to draw with."""
        return not 1e-14 < abs(self.a * self.d - self.b * self.c) < 1e14 or not abs(self.e) + abs(self.f) < 1e9


IDENTITY = Matrix()


def translate(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scale(x: float, y: float | None = None) -> Matrix:
    return Matrix(x, 0, 0, x if y is None else y, 0, 0)


def rotate(degrees: float) -> Matrix:
    """Turn clockwise."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return Matrix(cos, sin, -sin, cos, 0, 0)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def at(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x, y, x + width, y + height)

    @staticmethod
    def around(boxes: Iterable[tuple[float, float, float, float] | None]) -> "Box | None":
        if not (present := [box for box in boxes if box]):
            return None
        if len(present) == 1:
            return Box(*present[0])
        lefts, tops, rights, bottoms = zip(*present, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def rounded_out(self) -> "Box":
        """Grow to whole numbers, but not for an error in the last decimals."""
        left, top, right, bottom = (round(edge, 4) for edge in self)
        return Box(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))

    def overhang(self, outer: "Box") -> float:
        """Measure how far this box sticks out of another; negative if it is well inside."""
        return max(outer.left - self.left, outer.top - self.top, self.right - outer.right, self.bottom - outer.bottom)

    def within(self, other: "Box") -> "Box | None":
        """Return the part of this box that lies inside another, if any."""
        box = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return box if box.width > 0 and box.height > 0 else None

    def through(self, matrix: Matrix) -> "Box":
        left, top, right, bottom = self
        a, b, c, d, e, f = matrix
        xs = (a * left + c * top + e, a * left + c * bottom + e, a * right + c * top + e, a * right + c * bottom + e)
        ys = (b * left + d * top + f, b * left + d * bottom + f, b * right + d * top + f, b * right + d * bottom + f)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def to(self, other: "Box") -> Matrix:
        """Return the matrix that lays this box exactly over another."""
        x, y = other.width / self.width, other.height / self.height
        return Matrix(x, 0, 0, y, other.left - self.left * x, other.top - self.top * y)

    @property
    def path(self) -> "Path":
        left, top, right, bottom = self
        corners = ((right, top), (right, bottom), (left, bottom))
        return Path([(MOVE, (left, top)), *((LINE, corner) for corner in corners), (CLOSE, ())])


UNIT = Box(0, 0, 1, 1)


class Path:
    """Absolute moves, lines and cubic curves. The PDF writer keeps its operators in `encoded`."""

    def __init__(self, segments: list[Segment]) -> None:
        self.segments = segments
        self.encoded: dict[str, Any] = {}

    def through(self, matrix: Matrix) -> "Path":
        a, b, c, d, e, f = matrix
        moved: list[Segment] = []
        for verb, numbers in self.segments:
            if verb == CURVE:
                x1, y1, x2, y2, x, y = numbers
                x1, y1 = a * x1 + c * y1 + e, b * x1 + d * y1 + f
                x2, y2 = a * x2 + c * y2 + e, b * x2 + d * y2 + f
                numbers = (x1, y1, x2, y2, a * x + c * y + e, b * x + d * y + f)
            elif numbers:
                x, y = numbers
                numbers = (a * x + c * y + e, b * x + d * y + f)
            moved.append((verb, numbers))
        return Path(moved)

    def polylines(self, curve_steps: int) -> Iterator[list[Point]]:
        """Yield the corners of each subpath, with every curve as this many straight steps.

        A closed subpath ends with its first corner again.
        """
        weights = _curve_weights(curve_steps)
        corners: list[Point] = []
        for verb, numbers in self.segments:
            if verb == MOVE and corners:
                yield corners
                corners = []
            if verb == CURVE:
                (x0, y0), (x1, y1, x2, y2, x3, y3) = corners[-1], numbers
                corners += [
                    (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in weights
                ]
            corners.append(corners[0] if verb == CLOSE else (numbers[-2], numbers[-1]))
        if corners:
            yield corners

    def svg_data(self, number_format: str, separator: str = "") -> str:
        """Write the `d` of an SVG path, with numbers in a format such as `.2f`."""
        steps = []
        for verb, numbers in self.segments:
            steps.append("MLCZ"[verb] + " ".join(format(number, number_format) for number in numbers))
        return separator.join(steps)

    @property
    def encloses(self) -> bool:
        """False for mere straight lines, which a PDF viewer would fill as hairlines."""
        before = MOVE
        for verb, _ in self.segments:
            if verb == CURVE or verb == before == LINE:
                return True
            before = verb
        return False

    @cached_property
    def bounds(self) -> Box | None:
        """Tight: a curve counts as far as it goes, not as far as its handles do."""
        xs: list[float] = []
        ys: list[float] = []
        for verb, numbers in self.segments:
            if verb == CURVE:
                x1, y1, x2, y2, x, y = numbers
                xs += _turning_points(xs[-1], x1, x2, x)
                ys += _turning_points(ys[-1], y1, y2, y)
            if numbers:
                xs.append(numbers[-2])
                ys.append(numbers[-1])
        return Box(min(xs), min(ys), max(xs), max(ys)) if xs else None


@lru_cache(2048)
def rounded(box: Box, rx: float, ry: float, is_ellipse: bool = False) -> Path:
    """Make a rectangle with round corners. An ellipse starts from its right side, which shows in dashes."""
    if not rx or not ry:
        return box.path
    left, top, right, bottom = box
    hx, hy = rx * (1 - KAPPA), ry * (1 - KAPPA)
    segments: list[Segment] = [
        (LINE, (right - rx, top)),
        (CURVE, (right - hx, top, right, top + hy, right, top + ry)),
        (LINE, (right, bottom - ry)),
        (CURVE, (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        (LINE, (left + rx, bottom)),
        (CURVE, (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        (LINE, (left, top + ry)),
        (CURVE, (left, top + hy, left + hx, top, left + rx, top)),
    ]
    if is_ellipse:
        segments = [*segments[3::2], segments[1]]
    return Path([(MOVE, segments[-1][1][-2:]), *segments, (CLOSE, ())])


def ellipse(box: Box) -> Path:
    return rounded(box, box.width / 2, box.height / 2, is_ellipse=True)


@lru_cache(64)
def _curve_weights(steps: int) -> list[tuple[float, float, float, float]]:
    """Give the share of each of a curve's four points, at each place between two of its steps."""
    places = (step / steps for step in range(1, steps))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3) for t in places]


def _turning_points(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    if (p0 <= p1 <= p3 and p0 <= p2 <= p3) or (p0 >= p1 >= p3 and p0 >= p2 >= p3):
        return []  # a curve goes no farther than its handles
    a, b, c = p3 - p0 + 3 * (p1 - p2), 2 * (p0 - 2 * p1 + p2), p1 - p0
    if abs(a) < 1e-9:
        roots = [-c / b] if b else []
    else:
        square = b * b - 4 * a * c
        roots = [(sign * math.sqrt(square) - b) / (2 * a) for sign in (1, -1) if square >= 0]
    return [p0 + t * (3 * c + t * (1.5 * b + t * a)) for t in roots if 0 < t < 1]
