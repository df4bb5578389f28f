"""Fit the pieces that are left over from several sizes onto shared sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.geometry import Box
from cardgen.impose.grids import Slot, packings, trim_box
from cardgen.impose.marks import Line

GUTTER = 8
"""Between the marks of two blocks."""


class Block(NamedTuple):
    """Pieces of one size, packed together."""

    cards: Sequence[Card]
    slots: Sequence[Slot]


class _Space(NamedTuple):
    box: Box
    divider: Line | None = None
    """The cut that parts it from the block before it."""


class SharedSheet:
    """Blocks that straight cuts can part, so that a cut along one block's crop marks harms no other."""

    def __init__(self, area: Box, gap: float, border: float) -> None:
        """`border` is the room round each block for its bleed and marks."""
        self.blocks: list[Block] = []
        self.dividers: list[Line] = []
        self._gap, self._border = gap, border
        self._spaces = [_Space(area)]

    def add(self, cards: Sequence[Card]) -> bool:
        """Put pieces of one size in the first space that holds them all. Tell whether there was one."""
        for number, space in enumerate(self._spaces):
            if slots := self._shallowest(cards, space.box.grown(-self._border)):
                self.blocks.append(Block(cards, slots))
                self.dividers += [space.divider] if space.divider else []
                self._spaces[number : number + 1] = _left_over(space.box, trim_box(slots).grown(self._border))
                return True
        return False

    def _shallowest(self, cards: Sequence[Card], room: Box) -> list[Slot] | None:
        ways = (slots for turned in (False, True) for slots in packings(cards[0].die, room, self._gap, turned))
        enough = [slots[: len(cards)] for slots in ways if len(slots) >= len(cards)]
        return min(enough, key=lambda slots: round(trim_box(slots).height, 3), default=None)


def _left_over(space: Box, used: Box) -> list[_Space]:
    """Give the spaces beside and below a block that is at the top left of `space`."""
    x, y = used.right + GUTTER / 2, used.bottom + GUTTER / 2
    beside = _Space(Box(used.right + GUTTER, space.top, space.right, used.bottom), (x, space.top, x, y))
    below = _Space(Box(space.left, used.bottom + GUTTER, space.right, space.bottom), (space.left, y, space.right, y))
    return [beside, below]
