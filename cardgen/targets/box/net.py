"""Lay out a tuck box's net: where each panel lies on the flat sheet, and which way up.

Lengths are in pixels, 300 to the inch. Seen from the printed side:

              top
    left     front    right    back    glue tab
             bottom
"""

import math
from typing import NamedTuple

from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import Box, Matrix, rotate, scale, translate

PIXEL = INCH / DPI
"""In points."""
BOX_BLEED = INCH / 8
"""A box has its own bleed, whatever the cards inside it have."""
BLEED_PIXELS = BOX_BLEED / PIXEL
NOTCH_WIDTH, NOTCH_DEPTH = 150, 70
PANELS = ("left", "front", "right", "back", "top", "bottom")
TURNS = {"left": 90, "right": -90}
"""The sides read upright when the box lies on its back. Standing, its left side reads downwards like a book's spine."""


class Panel(NamedTuple):
    area: Box
    turn: int
    """Degrees clockwise."""
    zoom: float = 1
    """Pixels for each of the template's units."""

    @property
    def upright(self) -> Box:
        """As the template draws it."""
        sides = (self.area.width, self.area.height)
        width, height = sides[::-1] if self.turn % 180 else sides
        return Box(0, 0, in_units(width, self.zoom), in_units(height, self.zoom))

    @property
    def matrix(self) -> Matrix:
        turning = rotate(self.turn) @ scale(self.zoom)
        turned = self.upright.through(turning)
        return translate(self.area.left - turned.left, self.area.top - turned.top) @ turning


class Net(NamedTuple):
    canvas: Box
    left: float
    top: float
    """Of the left panel."""
    width: float
    height: float
    depth: float

    @property
    def measures(self) -> dict[str, float]:
        """What the template sees as `box`."""
        return {"width": self.width, "height": self.height, "depth": self.depth}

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


def in_units(pixels: float, zoom: float) -> int:
    """Convert a length to the template's whole units, rounding up so that its background leaves no gap."""
    return math.ceil(round(pixels / zoom, 3))


def trim_of(canvas: Box) -> Size:
    """Give the size of a card whose bleed would cover this canvas."""
    return Size(canvas.width * PIXEL - 2 * BOX_BLEED, canvas.height * PIXEL - 2 * BOX_BLEED)


def reach_of(name: str, panels: dict[str, Panel]) -> Box:
    """Return the area that a panel may paint: into the bleed, on each edge where no other panel lies."""
    area = panels[name].area
    others = [panel.area.grown(-1) for other, panel in panels.items() if other != name]
    edges = area.grown(BLEED_PIXELS * panels[name].zoom)._asdict()
    free = {edge: at for edge, at in edges.items() if not any(map(area._replace(**{edge: at}).within, others))}
    return area._replace(**free)
