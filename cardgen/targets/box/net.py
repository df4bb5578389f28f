"""Lay out a tuck box's net: where each panel lies on the flat sheet, and which way up.

Lengths are in pixels, 300 to the inch. Seen from the printed side:

              top
    left     front    right    back    glue tab
             bottom
"""

from typing import NamedTuple

from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import Box, Matrix, rotate, translate

PIXEL = INCH / DPI
"""In points."""
BOX_BLEED = INCH / 8
"""A box has its own bleed, whatever the cards inside it have."""
BLEED_PIXELS = BOX_BLEED / PIXEL
NOTCH_WIDTH, NOTCH_DEPTH = 150, 70
TURNS = {"left": 90, "right": -90}
"""The sides read upright when the box lies on its back. Standing, its left side reads downwards like a book's spine."""


class Panel(NamedTuple):
    area: Box
    turn: int
    """Degrees clockwise."""

    @property
    def upright(self) -> Box:
        """As the template draws it."""
        sides = (self.area.width, self.area.height)
        return Box(0, 0, *(sides[::-1] if self.turn else sides))

    @property
    def matrix(self) -> Matrix:
        turned = self.upright.through(rotate(self.turn))
        return translate(self.area.left - turned.left, self.area.top - turned.top) @ rotate(self.turn)


class Net(NamedTuple):
    canvas: Box
    left: float
    top: float
    """Of the left panel."""
    width: float
    height: float
    depth: float

    @property
    def trim(self) -> Size:
        """The size of a card whose bleed would cover this canvas."""
        return Size(self.canvas.width * PIXEL - 2 * BOX_BLEED, self.canvas.height * PIXEL - 2 * BOX_BLEED)

    @property
    def panels(self) -> dict[str, Panel]:
        x, y, width, height, depth = self.left, self.top, self.width, self.height, self.depth
        areas = {
            "left": Box.at(x, y, depth, height),
            "front": Box.at(x + depth, y, width, height),
            "right": Box.at(x + depth + width, y, depth, height),
            "back": Box.at(x + 2 * depth + width, y, width, height),
            "top": Box.at(x + depth, y - depth, width, depth),
            "bottom": Box.at(x + depth, y + height, width, depth),
        }
        return {name: Panel(area, TURNS.get(name, 0)) for name, area in areas.items()}

    @property
    def notch(self) -> Box:
        """Cut from the back, for a thumb to reach the lid's flap."""
        back = self.panels["back"].area
        return Box.at(back.left + (back.width - NOTCH_WIDTH) / 2, back.top, NOTCH_WIDTH, NOTCH_DEPTH)

    def reach(self, name: str) -> Box:
        """Return the area that a panel may paint: into the bleed, on each edge where no other panel lies."""
        area = self.panels[name].area
        others = [panel.area.grown(-1) for other, panel in self.panels.items() if other != name]
        edges = area.grown(BLEED_PIXELS)._asdict()
        free = {edge: at for edge, at in edges.items() if not any(map(area._replace(**{edge: at}).within, others))}
        return area._replace(**free)
