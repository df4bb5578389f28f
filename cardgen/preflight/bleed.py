"""Find backgrounds that stop at the trim line instead of running on into the bleed."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH
from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.geometry import Matrix, Point, scale
from cardgen.scene.items import Drawing, Item, Text, bounds

if TYPE_CHECKING:
    from cardgen.pixels import Pixels

DPI = 100
PIXEL = INCH / DPI
SAMPLES = 12
SIDES = ("right", "lower right", "bottom", "lower left", "left", "upper left", "top", "upper right")
"""Clockwise from three o'clock."""
OTHER_COLOUR = 24
"""How far apart two colours must be, in levels, for a cut between them to show."""
Rasterise = Callable[[Drawing, Matrix, int, int], "Pixels"]


def check_bleed(drawing: Drawing, die: Die, place: Place, rasterise: Rasterise) -> Iterator[Diagnostic]:
    """Report the sides where one flat colour in the bleed gives way to another at the trim line."""
    size = [math.ceil(side / PIXEL) for side in die.with_bleed]

    def short_sides(shown: Drawing, depths: tuple[float, ...]) -> list[str]:
        pixels = rasterise(shown, scale(1 / PIXEL), *size)
        return [side for side, samples in _sample_points(die).items() if _is_short(pixels, die, samples, depths)]

    # Most faces are cleared by the few items at their edge, without drawing their art or text.
    just_inside, well_inside = 1.5 * PIXEL, die.bleed + 1.5 * PIXEL
    edge_items = [item for item in drawing.items if _reaches(item, die, just_inside + PIXEL)]
    if not short_sides(replace(drawing, items=edge_items), (just_inside,)):
        return
    if short := short_sides(drawing, (just_inside, well_inside)):
        message = (
            f"The background stops short of the bleed ({', '.join(short)}), so a cut that wanders will show an edge."
        )
        yield error("short-bleed", message, place, hint="Stretch the background over the template's whole viewBox.")


def _reaches(item: Item, die: Die, depth: float) -> bool:
    box = None if isinstance(item, Text) else bounds(item)
    return box is not None and die.overhang(box) > -depth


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
