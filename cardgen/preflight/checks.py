"""A face's scene in, what would spoil it in print out."""

import math
from collections.abc import Iterator

from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH, MM
from cardgen.diagnostics import error, warning
from cardgen.geometry import Box
from cardgen.preflight.attribution import FaceProblem
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Drawing, Text, bounds
from cardgen.svg.placer import PreflightItem
from cardgen.svg.text import SMALLEST_POINTS, shortened
from cardgen.template.face import Face

LEEWAY = 0.5
"""In points: a letter's overshoot may cross a line that its box only touches."""


def inspect(marks: list[PreflightItem], face: Face) -> Iterator[FaceProblem]:
    for mark in marks:
        if mark.kind == "picture":
            yield from _resolution(mark)
        elif mark.context.style.get("data-safe") != "false" or mark.kind == "marked":
            yield from face.check_position(mark) if face.check_position else _position(mark, face.die)
            yield from _size(mark)


def called(mark: PreflightItem) -> str:
    return f"'{shortened(mark.about)}'" if mark.kind == "text" else f"The marked {mark.about}"


def _position(mark: PreflightItem, die: Die) -> Iterator[FaceProblem]:
    box = Box.around(map(bounds, mark.items))
    if box is None or (over := die.overhang(box) + die.safe) <= LEEWAY:
        return
    name = called(mark)
    about = mark.about if mark.kind == "text" else ""
    if over > die.safe + LEEWAY and mark.kind == "text":
        hint = (
            'Give its <text> a width and height, so that it wraps and shrinks; or data-safe="false" if it is ornament.'
        )
        yield FaceProblem(error("text-cut", f"{name} runs off the edge of the card.", mark.place, hint=hint), about)
    else:
        message = f"{name} is {over / MM:.1f} mm outside the safe zone, where a manufacturer may cut."
        hint = "Keep it 1/4 in from the template's edge: 75 units, at 300 to the inch."
        yield FaceProblem(error("outside-safe-zone", message, mark.place, hint=hint), about)


def _size(mark: PreflightItem) -> Iterator[FaceProblem]:
    sizes = [item.size * item.matrix.scales[1] for item in mark.items if isinstance(item, Text) and mark.kind == "text"]
    if sizes and max(sizes) < SMALLEST_POINTS - 0.05:
        message = f"'{shortened(mark.about)}' prints at {max(sizes):.1f} pt, which is hard to read."
        hint = f"Use {SMALLEST_POINTS} pt or more: a font-size of 25, at 300 units to the inch."
        yield FaceProblem(warning("tiny-text", message, mark.place, hint=hint), mark.about)


def _resolution(mark: PreflightItem) -> Iterator[FaceProblem]:
    for bitmap, matrix in Drawing("", mark.items, Box(0, 0, 0, 0)).rasters:
        if not isinstance(bitmap, Bitmap):
            continue
        width, height = (math.ceil(side / INCH * DPI - 1e-6) for side in matrix.scales)
        if width > bitmap.width * 1.005 + 1 or height > bitmap.height * 1.005 + 1:
            dpi = DPI * min(bitmap.width / width, bitmap.height / height)
            name = "An embedded picture" if mark.about.startswith(("data:", "embedded-")) else f"'{mark.about}'"
            hint = f"It has {bitmap.width} x {bitmap.height} pixels; at this size it needs {width} x {height}."
            message = f"{name} is {dpi:.0f} dpi as placed, and will look soft in print."
            yield FaceProblem(warning("low-resolution", message, mark.place, hint=hint), mark.about)
