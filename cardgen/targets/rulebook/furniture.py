"""Flowables that dress up others: a heading's rule and bookmark, a list's bullets, a quotation's panel."""

import math

from reportlab.platypus import Flowable

from cardgen.geometry import Box
from cardgen.scene.items import WHITE
from cardgen.targets.rulebook.prose import Prose, mix

RGB = tuple[float, ...]


class Heading(Prose):
    def draw(self) -> None:
        super().draw()
        sheet, rule = self.canv, self.type.size / 14
        sheet.headings += 1
        sheet.bookmarkHorizontal(key := f"heading-{sheet.headings}", 0, self.height)
        sheet.addOutlineEntry(self.plain or "-", key)
        sheet.setStrokeColorRGB(*mix(self.type.colour, WHITE, 0.7)[:3])
        sheet.setLineWidth(rule)
        sheet.line(0, -rule, self.width, -rule)


class Inset(Flowable):
    """A flowable with margins, which may hold a bullet or be tinted. It splits wherever its content can."""

    def __init__(
        self, part: Flowable, margins: Box, mark: Prose | None = None, tint: tuple[RGB, RGB] | None = None
    ) -> None:
        """`tint` is the colour of the ground, and of a stripe down its left side."""
        super().__init__()
        self._part, self._margins, self._mark, self._tint = part, margins, mark, tint
        self.spaceBefore, self.spaceAfter = part.getSpaceBefore(), part.getSpaceAfter()
        self.keepWithNext = part.getKeepWithNext()

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        left, top, right, bottom = self._margins
        self.width, self.height = width, top + self._part.wrap(width - left - right, height)[1] + bottom
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        left, top, right, bottom = self._margins
        parts = self._part.split(width - left - right, height - top - bottom)
        return [Inset(part, self._margins, None if n else self._mark, self._tint) for n, part in enumerate(parts)]

    def draw(self) -> None:
        left, _, _, bottom = self._margins
        for colour, width in zip(self._tint or (), (self.width, left / 4), strict=False):
            self.canv.setFillColorRGB(*colour)
            self.canv.rect(0, 0, width, self.height + 0.3, stroke=0, fill=1)  # overlapping, so that no seam shows
        if self._mark:
            self.canv.ink(self._mark.fitted(left, math.inf).items(), 0, self.height)
        self._part.drawOn(self.canv, left, bottom)
