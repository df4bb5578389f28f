"""Choose the grid that holds the most cards, and place each back behind its front."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, MM, Size
from cardgen.geometry import Box, Matrix, rotate, translate

PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
}
MARGIN = INCH / 4
"""What most printers cannot reach."""
LAYOUTS = {"tight": 0, "bleed": INCH / 8, "fold": 1.5 * MM}
"""How much bleed each prints."""
FLIPS = ("long", "short")


class Slot(NamedTuple):
    """One side of one card on a page."""

    trim: Box
    turn: int = 0
    """Degrees clockwise."""

    def matrix(self, die: Die) -> Matrix:
        """Map a face's own coordinates, which start at the corner of its bleed, to the page."""
        width, height = die.with_bleed
        middle = translate(self.trim.left + self.trim.width / 2, self.trim.top + self.trim.height / 2)
        return middle @ rotate(self.turn) @ translate(-width / 2, -height / 2)


class Side(NamedTuple):
    """One printed page. Its cards are numbered by their place in the deck."""

    sheet: int
    fronts: list[tuple[int, Slot]]
    backs: list[tuple[int, Slot]]


class Grid(NamedTuple):
    page: Size
    card: Size
    columns: int
    rows: int
    bleed: float
    """How much is printed around each card."""
    fold: str | None = None
    """`down` for a fold down the middle of the page, with the fronts on its left; `across` with them above it."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slots(self) -> list[Slot]:
        """List the fronts' places, by rows. A fold counts as the middle of a grid twice the size."""
        width, height = (side + 2 * self.bleed for side in self.card)
        left = (self.page.width - width * self.columns * (2 if self.fold == "down" else 1)) / 2 + self.bleed
        top = (self.page.height - height * self.rows * (2 if self.fold == "across" else 1)) / 2 + self.bleed
        cells = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return [Slot(Box.at(left + column * width, top + row * height, *self.card)) for column, row in cells]

    def behind(self, slot: Slot, flip: str) -> Slot:
        """Place a front's back, so that turning the cut card over sideways shows it upright."""
        sideways = self.fold == "down" if self.fold else (flip == "long") != self.page.landscape
        left, top, right, bottom = slot.trim
        if sideways:
            return Slot(Box(self.page.width - right, top, self.page.width - left, bottom))
        return Slot(Box(left, self.page.height - bottom, right, self.page.height - top), 180)


def best_grid(card: Size, paper: Size, layout: str = "tight") -> Grid | None:
    """Choose the orientation that holds the most cards, portrait in a tie; None if no card fits."""
    bleed = LAYOUTS[layout]
    grids = []
    for page in (paper.upright, Size(*reversed(paper.upright))):
        for fold in ("across", "down") if layout == "fold" else (None,):
            width = (page.width - 2 * MARGIN) / (2 if fold == "down" else 1)
            height = (page.height - 2 * MARGIN) / (2 if fold == "across" else 1)
            columns = _count_fitting(card.width + 2 * bleed, width)
            rows = _count_fitting(card.height + 2 * bleed, height)
            grids.append(Grid(page, card, columns, rows, bleed, fold))
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None


def _count_fitting(length: float, room: float) -> int:
    return max(0, math.floor(room / length + 1e-9))  # so that rounding cannot spoil an exact fit


def impose(grid: Grid, has_back: Sequence[bool], flip: str = "long") -> Iterator[Side]:
    """List each sheet's fronts and then, if any card in the deck has a back, its backs."""
    slots, duplex = grid.slots(), any(has_back)
    for sheet, start in enumerate(range(0, len(has_back), grid.capacity), 1):
        fronts = list(zip(range(start, len(has_back)), slots, strict=False))
        backs = [(number, grid.behind(slot, flip)) for number, slot in fronts if has_back[number]]
        yield Side(sheet, fronts, backs if grid.fold else [])
        if duplex and not grid.fold:
            yield Side(sheet, [], backs)
