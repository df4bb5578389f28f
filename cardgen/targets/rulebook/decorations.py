"""Decorate flowables with a heading's rule and bookmark, a list's bullets or a quotation's panel."""

import math

from reportlab.platypus import Flowable

from cardgen.geometry import Box
from cardgen.scene.items import WHITE
from cardgen.targets.rulebook.paragraphs import TextFlowable, mix

RGB = tuple[float, ...]


def section_key(section: int) -> str:
    return f"section-{section}"


class Heading(TextFlowable):
    section: int | None = None
    """Its place among the rulebook's blocks, if a table of contents would list it."""

    def draw(self) -> None:
        super().draw()
        canvas, rule = self.canv, self.text_style.size / 14
        canvas.headings += 1
        key = f"heading-{canvas.headings}"
        canvas.bookmarkHorizontal(key, 0, self.height)
        canvas.addOutlineEntry(self.plain or "-", key)
        if self.section is not None and self.section not in canvas.section_pages:
            canvas.section_pages[self.section] = canvas.getPageNumber()
            canvas.bookmarkHorizontal(section_key(self.section), 0, self.height)
        canvas.setStrokeColorRGB(*mix(self.text_style.colour, WHITE, 0.7)[:3])
        canvas.setLineWidth(rule)
        canvas.line(0, -rule, self.width, -rule)


class Inset(Flowable):
    """A flowable with margins, which may hold a bullet or be tinted. It splits wherever its content can."""

    def __init__(
        self, part: Flowable, margins: Box, bullet: TextFlowable | None = None, tint: tuple[RGB, RGB] | None = None
    ) -> None:
        """Wrap `part`. `tint` holds the colours of the background and of a stripe down its left side."""
        super().__init__()
        self._part, self._margins, self._bullet, self._tint = part, margins, bullet, tint
        self.spaceBefore, self.spaceAfter = part.getSpaceBefore(), part.getSpaceAfter()
        self.keepWithNext = part.getKeepWithNext()

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        left, top, right, bottom = self._margins
        self.width, self.height = width, top + self._part.wrap(width - left - right, height)[1] + bottom
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        left, top, right, bottom = self._margins
        parts = self._part.split(width - left - right, height - top - bottom)
        return [Inset(part, self._margins, None if n else self._bullet, self._tint) for n, part in enumerate(parts)]

    def draw(self) -> None:
        left, _, _, bottom = self._margins
        if self._tint:
            background, stripe = self._tint
            for colour, width in ((background, self.width), (stripe, left / 4)):
                self.canv.setFillColorRGB(*colour)
                self.canv.rect(0, 0, width, self.height + 0.3, stroke=0, fill=1)  # overlapping, so that no seam shows
        if self._bullet:
            self.canv.draw_items(self._bullet.fitted(left, math.inf).items(), 0, self.height)
        self._part.drawOn(self.canv, left, bottom)
