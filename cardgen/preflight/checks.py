"""Check the position and size of a scene's text, and the resolution of its pictures."""

import math
from collections.abc import Iterable, Iterator

from cardgen.deck.sizes import DPI, INCH
from cardgen.diagnostics import warning
from cardgen.geometry import Box
from cardgen.preflight.attribution import FaceProblem
from cardgen.preflight.position import check_position
from cardgen.scene.items import Text, bounds, rasters_in
from cardgen.scene.scene import SMALLEST_POINTS, PreflightItem, shortened
from cardgen.template.face import Face, Footprint


def inspect(subjects: list[PreflightItem], face: Face) -> Iterator[FaceProblem]:
    for subject in subjects:
        if subject.kind == "picture":
            yield from _resolution(subject)
        elif subject.kind == "marked":
            yield from _position(subject, face)
        elif not subject.is_ornament:
            yield from _position(subject, face)
            yield from _size(subject)


def _position(subject: PreflightItem, face: Face) -> Iterable[FaceProblem]:
    box = Box.around(map(bounds, subject.items))
    if box is None:
        return []
    is_text = subject.kind == "text"
    name = f"'{shortened(subject.about)}'" if is_text else f"The marked {subject.about}"
    footprint = Footprint(box, name, is_text, subject.panel, subject.place)
    if face.check_position:
        return map(FaceProblem, face.check_position(footprint))
    found = check_position(face.die, footprint, subject.items)
    return [FaceProblem(diagnostic, subject.about if is_text else "") for diagnostic in found]


def _size(subject: PreflightItem) -> Iterator[FaceProblem]:
    sizes = [item.size * item.matrix.scales[1] for item in subject.items if isinstance(item, Text)]
    if sizes and max(sizes) < SMALLEST_POINTS - 0.05:
        message = f"'{shortened(subject.about)}' prints at {max(sizes):.1f} pt, which is hard to read."
        hint = f"Use {SMALLEST_POINTS} pt or more: a font-size of 25, at 300 units to the inch."
        yield FaceProblem(warning("tiny-text", message, subject.place, hint=hint), subject.about)


def _resolution(subject: PreflightItem) -> Iterator[FaceProblem]:
    for bitmap, matrix in rasters_in(subject.items):
        from cardgen.scene.bitmaps import Bitmap  # vector art does without Pillow

        if not isinstance(bitmap, Bitmap):
            continue
        width, height = (math.ceil(side / INCH * DPI - 1e-6) for side in matrix.scales)
        if width > bitmap.width * 1.005 + 1 or height > bitmap.height * 1.005 + 1:
            dpi = DPI * min(bitmap.width / width, bitmap.height / height)
            name = "An embedded picture" if subject.about.startswith(("data:", "embedded-")) else f"'{subject.about}'"
            hint = f"It has {bitmap.width} x {bitmap.height} pixels; at this size it needs {width} x {height}."
            message = f"{name} is {dpi:.0f} dpi as placed, and will look soft in print."
            yield FaceProblem(warning("low-resolution", message, subject.place, hint=hint), subject.about)
