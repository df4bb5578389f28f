"""Measure the page of a template, at 300 units to the inch."""

import math
from typing import NamedTuple

from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH, MM, SIZES
from cardgen.geometry import Box, Point
from cardgen.new.looks.lettering import SMALLEST

UNITS = DPI / INCH
INSCRIBED = {
    "rectangle": Box(0, 0, 1, 1),
    "circle": Box(0.15, 0.15, 0.85, 0.85),
    "hex": Box(0.19, 0.125, 0.81, 0.875),
    "triangle": Box(0.255, 0.5, 0.745, 1),
}
"""A large box inside each shape, as shares of the box round it."""


class TemplatePage(NamedTuple):
    die: Die

    @property
    def canvas(self) -> Box:
        return Box(0, 0, *(side * UNITS for side in self.die.with_bleed))

    @property
    def millimetres(self) -> list[float]:
        return [side / MM for side in self.die.with_bleed]

    @property
    def trim(self) -> Box:
        return self.canvas.grown(-self.die.bleed * UNITS)

    @property
    def safe_margin(self) -> float:
        return self.die.safe * UNITS

    @property
    def is_rectangle(self) -> bool:
        return self.die.shape == "rectangle"

    @property
    def room(self) -> Box:
        """The box that text must stay in."""
        corners = self.corners(-self.safe_margin)
        safe = Box.around((x, y, x, y) for x, y in corners) or self.trim.grown(-self.safe_margin)
        return INSCRIBED[self.die.shape].through(Box(0, 0, 1, 1).to(safe))

    @property
    def unit(self) -> float:
        """The scale of everything that is drawn, which is 1 on a poker card."""
        room, poker = self.room, TemplatePage(Die(SIZES["poker"])).room
        by_area = math.sqrt(room.width * room.height / (poker.width * poker.height))
        return min(by_area, 1.15 * min(room.width, room.height) / poker.width)

    def font(self, on_poker: float) -> int:
        """Scale a font size. Small cards keep more of it, as they are read from no nearer."""
        return max(SMALLEST, round(on_poker * max(self.unit, self.unit**0.7)))

    def corners(self, offset: float) -> list[Point]:
        return [(x * UNITS, y * UNITS) for x, y in self.die.corners(offset / UNITS)]


def split(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """Return the top of a box, and what is left below it."""
    return box._replace(bottom=box.top + height), box._replace(top=box.top + height + gap)


def inset(box: Box, across: float, down: float = 0) -> Box:
    return Box(box.left + across, box.top + down, box.right - across, box.bottom - down)


def square_in(box: Box, share: float = 1) -> Box:
    side = min(box.width, box.height) * share
    return inset(box, (box.width - side) / 2, (box.height - side) / 2)
