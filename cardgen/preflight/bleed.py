"""Find backgrounds that stop at the trim line instead of running on into the bleed."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH
from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.geometry import Box, Matrix, Point, scale
from cardgen.scene.items import Drawing, Item, Shape, Text, bounds

if TYPE_CHECKING:
    from cardgen.pixels import Pixels

DPI = 100
PIXEL = INCH / DPI
JUST_INSIDE = 1.5 * PIXEL
SAMPLES = 12
KEPT_SHAPES, KEPT_EDGES = 512, 32
MOST_SEGMENTS = 20
SIDES = ("right", "lower right", "bottom", "lower left", "left", "upper left", "top", "upper right")
"""Clockwise from three o'clock."""
OTHER_COLOUR = 24
"""How far apart two colours must be, in levels, for a cut between them to show."""
Rasterise = Callable[[Drawing, Matrix, int, int], "Pixels"]


class BleedChecker:
    """A check that remembers its answer for the shapes at a face's edge, which most cards share."""

    def __init__(self, rasterise: Rasterise) -> None:
        self._rasterise = rasterise
        self._reaches_edge = lru_cache(KEPT_SHAPES)(_reaches_edge)
        self._shapes_are_short = lru_cache(KEPT_EDGES)(self._edge_is_short)

    def check(self, drawing: Drawing, die: Die, place: Place) -> Iterator[Diagnostic]:
        """Report the sides where one flat colour in the bleed gives way to another at the trim line."""
        # Most faces are cleared by the few items at their edge, without drawing their art or text.
        at_edge = [item for item in drawing.items if self._is_at_edge(item, die)]
        shapes = tuple(item for item in at_edge if isinstance(item, Shape))
        if len(shapes) == len(at_edge):
            is_suspect = self._shapes_are_short(shapes, drawing.box, die)
        else:  # pictures take too much memory to keep
            is_suspect = self._edge_is_short(at_edge, drawing.box, die)
        if not is_suspect:
            return
        if short := self._short_sides(drawing, die, (JUST_INSIDE, die.bleed + JUST_INSIDE)):
            sides = ", ".join(short)
            message = f"The background stops short of the bleed ({sides}), so a cut that wanders will show an edge."
            hint = "Stretch the background over the template's whole viewBox."
            yield error("short-bleed", message, place, hint=hint)

    def _is_at_edge(self, item: Item, die: Die) -> bool:
        if isinstance(item, Shape):
            return self._reaches_edge(item, die)
        return not isinstance(item, Text) and _reaches_edge(item, die)

    def _edge_is_short(self, items: Sequence[Item], box: Box, die: Die) -> bool:
        return bool(self._short_sides(Drawing("", items, box), die, (JUST_INSIDE,)))

    def _short_sides(self, drawing: Drawing, die: Die, depths: tuple[float, ...]) -> list[str]:
        width, height = (math.ceil(side / PIXEL) for side in die.with_bleed)
        pixels = self._rasterise(drawing, scale(1 / PIXEL), width, height)
        return [side for side, samples in _sample_points(die).items() if _is_short(pixels, die, samples, depths)]


def _reaches_edge(item: Item, die: Die) -> bool:
    if isinstance(item, Shape) and len(item.path.segments) > MOST_SEGMENTS:
        box: Box | None = _around_handles(item)
    else:
        box = bounds(item)
    return box is not None and die.overhang(box) > -(JUST_INSIDE + PIXEL)


def _around_handles(shape: Shape) -> Box:
    """Give a box that holds a shape. It is looser than its bounds, and several times as quick to find."""
    numbers = [number for _, points in shape.path.segments for number in points]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys)).grown(shape.pen.width / 2 if shape.pen else 0).through(shape.matrix)


def _sample_points(die: Die) -> dict[str, list[tuple[Point, Point]]]:
    """For each side, pick points on the trim line away from its corners, each with the direction outwards."""
    shares = [(number + 2) / (SAMPLES + 3) for number in range(SAMPLES)]
    samples = {}
    for (x0, y0), (x1, y1), outwards in die.edges:
        side = SIDES[round(math.degrees(math.atan2(outwards[1], outwards[0])) / 45) % 8]
        samples[side] = [((x0 + share * (x1 - x0), y0 + share * (y1 - y0)), outwards) for share in shares]
    if die.shape == "circle":
        (x, y), radius = die.centre, die.size.width / 2
        for quarter, side in enumerate(SIDES[::2]):
            angles = [(quarter + share - 0.5) * math.pi / 2 for share in shares]
            directions = [(math.cos(angle), math.sin(angle)) for angle in angles]
            samples[side] = [((x + radius * dx, y + radius * dy), (dx, dy)) for dx, dy in directions]
    return {side: samples[side] for side in sorted(samples, key=_reading_order)}


def _reading_order(side: str) -> tuple[bool, bool, str]:
    return side not in ("left", "right"), side != "top", side


def _is_short(pixels: "Pixels", die: Die, samples: list[tuple[Point, Point]], depths: tuple[float, ...]) -> bool:
    def colours(offset: float) -> list[bytes]:
        return [
            pixels.colour_at(int((x + dx * offset) / PIXEL), int((y + dy * offset) / PIXEL))
            for (x, y), (dx, dy) in samples
        ]

    in_bleed = set(colours(die.bleed - PIXEL / 2))
    if len(in_bleed) > 1:
        return False
    background = in_bleed.pop()
    inside = zip(*(colours(-depth) for depth in depths), strict=True)
    changed = sum(all(math.dist(background, colour) > OTHER_COLOUR for colour in sample) for sample in inside)
    return changed >= 0.75 * SAMPLES
