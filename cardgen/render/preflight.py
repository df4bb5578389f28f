"""A face's scene in, what would spoil it in print out."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgen.deck.sizes import BLEED, INCH, MM, SAFE
from cardgen.diagnostics import Place, error, warning
from cardgen.project import shown
from cardgen.render.bitmaps import Bitmap
from cardgen.render.faces import Face
from cardgen.render.flaws import Flaw
from cardgen.render.geometry import Box
from cardgen.render.renditions import DPI
from cardgen.render.scene import Drawing, Text, bounds
from cardgen.render.svg.placer import Mark
from cardgen.render.svg.text import SMALLEST_POINTS, shortened

if TYPE_CHECKING:
    from PIL.Image import Image

LEEWAY = 0.5
"""In points: a letter's overshoot may cross a line that its box only touches."""
SAMPLES = 12


def inspect(marks: list[Mark], face: Face) -> Iterator[Flaw]:
    trim = Box.at(BLEED, BLEED, *face.size)
    for mark in marks:
        if mark.kind == "picture":
            yield from _resolution(mark)
        elif mark.context.style.get("data-safe") != "false" or mark.kind == "marked":
            yield from face.check_position(mark) if face.check_position else _position(mark, trim)
            yield from _size(mark)


def short_bleed(image: "Image", face: Face) -> Iterator[Flaw]:
    """An edge is short if one flat colour in the bleed gives way to another at the trim line."""
    width, height = image.size
    inside = round(BLEED / INCH * DPI) + 2
    edges = {
        "left": lambda along, depth: (depth, along * height),
        "right": lambda along, depth: (width - 1 - depth, along * height),
        "top": lambda along, depth: (along * width, depth),
        "bottom": lambda along, depth: (along * width, height - 1 - depth),
    }
    short = []
    for edge, point in edges.items():
        spots = [(number + 2) / (SAMPLES + 3) for number in range(SAMPLES)]
        outer, inner, deeper = (
            [image.getpixel(point(spot, depth)) for spot in spots] for depth in (2, inside, 2 * inside)
        )
        if any(_differ(outer[0], pixel, 0) for pixel in outer):
            continue
        changed = sum(
            _differ(outer[0], near) and _differ(outer[0], far) for near, far in zip(inner, deeper, strict=True)
        )
        short += [edge] if changed >= 0.75 * SAMPLES else []
    if short:
        message = (
            f"The background stops short of the bleed ({', '.join(short)}), so a cut that wanders will show an edge."
        )
        hint = "Stretch the background over the template's whole viewBox."
        yield Flaw(error("short-bleed", message, Place(shown(face.template)), hint=hint))


def _differ(one: object, other: object, by: float = 24) -> bool:
    assert isinstance(one, tuple) and isinstance(other, tuple)
    return math.dist(one[:3], other[:3]) > by


def called(mark: Mark) -> str:
    return f"'{shortened(mark.about)}'" if mark.kind == "text" else f"The marked {mark.about}"


def _position(mark: Mark, trim: Box) -> Iterator[Flaw]:
    box = Box.around(map(bounds, mark.items))
    if box is None or (over := box.overhang(trim.grown(-SAFE))) <= LEEWAY:
        return
    name = called(mark)
    about = mark.about if mark.kind == "text" else ""
    if over > SAFE + LEEWAY and mark.kind == "text":
        hint = (
            'Give its <text> a width and height, so that it wraps and shrinks; or data-safe="false" if it is ornament.'
        )
        yield Flaw(error("text-cut", f"{name} runs off the edge of the card.", mark.place, hint=hint), about)
    else:
        message = f"{name} is {over / MM:.1f} mm outside the safe zone, where a manufacturer may cut."
        hint = "Keep it 1/4 in from the template's edge: 75 units, at 300 to the inch."
        yield Flaw(error("outside-safe-zone", message, mark.place, hint=hint), about)


def _size(mark: Mark) -> Iterator[Flaw]:
    sizes = [item.size * item.matrix.scales[1] for item in mark.items if isinstance(item, Text) and mark.kind == "text"]
    if sizes and max(sizes) < SMALLEST_POINTS - 0.05:
        message = f"'{shortened(mark.about)}' prints at {max(sizes):.1f} pt, which is hard to read."
        hint = f"Use {SMALLEST_POINTS} pt or more: a font-size of 25, at 300 units to the inch."
        yield Flaw(warning("tiny-text", message, mark.place, hint=hint), mark.about)


def _resolution(mark: Mark) -> Iterator[Flaw]:
    for bitmap, matrix in Drawing("", mark.items, Box(0, 0, 0, 0)).rasters:
        if not isinstance(bitmap, Bitmap):
            continue
        width, height = (math.ceil(side / INCH * DPI - 1e-6) for side in matrix.scales)
        if width > bitmap.width * 1.005 + 1 or height > bitmap.height * 1.005 + 1:
            dpi = DPI * min(bitmap.width / width, bitmap.height / height)
            name = "An embedded picture" if mark.about.startswith(("data:", "embedded-")) else f"'{mark.about}'"
            hint = f"It has {bitmap.width} x {bitmap.height} pixels; at this size it needs {width} x {height}."
            message = f"{name} is {dpi:.0f} dpi as placed, and will look soft in print."
            yield Flaw(warning("low-resolution", message, mark.place, hint=hint), mark.about)
