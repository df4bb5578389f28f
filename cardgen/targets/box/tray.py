"""Lay out the lid and the base of a two-piece box. Each is a tray: a large panel with a wall on every side.

Lengths are in pixels, 300 to the inch. Seen from the printed side:

            top
    left   front   right        back
           bottom

The lid covers the base's walls, so those show only the template's background.
"""

from typing import NamedTuple

from cardgen.deck import Deck
from cardgen.geometry import Box
from cardgen.targets.box.net import PIXEL, Panel, in_units

POKER_FRONT = (758, 1058)
SHALLOWEST = 165
"""The least depth that a template must allow for, unless the deck asks for less."""


class Tray(NamedTuple):
    canvas: Box
    middle: Box
    """The large panel."""
    wall: float
    """How deep the walls are."""
    is_lid: bool
    least_front: tuple[float, float]
    """The width and height that the template can count on. See `tuck_box_front`."""

    @property
    def zoom(self) -> float:
        """Enlarge the template, so that one drawn for a tuck box fills this box too."""
        width, height = sorted((self.middle.width, self.middle.height))
        return max(1, min(width / self.least_front[0], height / self.least_front[1], self.wall / SHALLOWEST))

    @property
    def measures(self) -> dict[str, float]:
        """What the template sees as `box`."""
        width, height = sorted((self.middle.width, self.middle.height))
        sides = {"width": width, "height": height, "depth": self.wall}
        return {name: in_units(side, self.zoom) for name, side in sides.items()}

    @property
    def walls(self) -> list[Box]:
        """The walls below, left of, above and right of the large panel."""
        middle, outer = self.middle, self.middle.grown(self.wall)
        return [
            middle._replace(top=middle.bottom, bottom=outer.bottom),
            middle._replace(left=outer.left, right=middle.left),
            middle._replace(top=outer.top, bottom=middle.top),
            middle._replace(left=middle.right, right=outer.right),
        ]

    @property
    def panels(self) -> dict[str, Panel]:
        """The large panel is always drawn tall, and every wall reads upright when the box lies on a table."""
        on_its_side = self.middle.width > self.middle.height
        panels = {"front" if self.is_lid else "back": Panel(self.middle, 90 if on_its_side else 0, self.zoom)}
        if self.is_lid:
            names = ("right", "bottom", "left", "top") if on_its_side else ("bottom", "left", "top", "right")
            for name, wall, turn in zip(names, self.walls, (0, 90, 180, 270), strict=True):
                panels[name] = Panel(wall, turn, self.zoom)
        return panels


def tuck_box_front(deck: Deck) -> tuple[float, float]:
    """Give the front of the tuck box that a game's template may have been drawn for: poker, or its largest card's."""
    cards = [component.die.size.upright for component in deck.components if component.kind == "cards"]
    fronts = [POKER_FRONT, *((size.width / PIXEL + 8, size.height / PIXEL + 8) for size in cards)]
    return max(width for width, _ in fronts), max(height for _, height in fronts)
