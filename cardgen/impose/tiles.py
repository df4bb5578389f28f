"""Spread a piece that is too large for the paper over several sheets, with overlaps, marks and a key."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, MM, Size
from cardgen.geometry import Box, Matrix, Path, translate
from cardgen.impose.grids import ROUNDING, Slot
from cardgen.impose.guides import crop_marks, lines_path, over_art, strips_above_and_below
from cardgen.impose.marks import GAP, STRIP
from cardgen.impose.model import Label, Mark, Options, Placement, Sheet, Strip
from cardgen.impose.polygons import cropped, polygon_of, sides_of

OVERLAP = 5 * MM
"""How far each part runs on past its crop marks, into its neighbour."""
MARK_LENGTH = 3 * MM
KEY = Size(60, 24)
SMALLEST_PART, MOST_PARTS = INCH, 200
ADVICE = "Cut the top and left edges at the marks. Glue over the parts before it, matching the picture."


class Tiling(NamedTuple):
    columns: int
    rows: int
    whole: Slot
    """The piece, with its top left at the origin."""


def best_tiling(die: Die, page: Size, margin: float) -> Tiling | None:
    """Choose the fewest equal parts, upright in a tie. None if the paper is too small for that to be of use."""
    border = margin + MARK_LENGTH + GAP + OVERLAP
    # The key has room at both ends of the page, so that the label is clear on the back under either flip.
    width, height = page.width - 2 * border, page.height - 2 * (border + KEY.height)
    if min(width, height) < SMALLEST_PART:
        return None
    wholes = Slot(Box(0, 0, *die.size)), Slot(Box(0, 0, die.size.height, die.size.width), 270)
    tilings = [Tiling(math.ceil(one.trim.width / width), math.ceil(one.trim.height / height), one) for one in wholes]
    best = min(tilings, key=lambda tiling: tiling.columns * tiling.rows)
    return best if best.columns * best.rows <= MOST_PARTS else None


def tiled_sheets(card: Card, tiling: Tiling, page: Size, options: Options) -> Iterator[Sheet]:
    """Yield a sheet for each part, by rows. A part that lies wholly outside the piece's shape is left out."""
    width, height = tiling.whole.trim.width / tiling.columns, tiling.whole.trim.height / tiling.rows
    part = Box.at((page.width - width) / 2, (page.height - height) / 2, width, height)
    printed = part.grown(OVERLAP)
    marked = printed.grown(GAP + MARK_LENGTH)
    across_page = Box(0, 0, *page).grown(-options.margin)
    _, below = strips_above_and_below(marked, across_page)
    strips = below, Strip(below.matrix @ translate(0, STRIP), below.length)
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        matrix = tiling.whole.moved(part.left - column * width, part.top - row * height).matrix(card.die)
        if len(cropped(polygon_of(card.die, matrix), part.grown(-ROUNDING))) < 3:
            continue
        placement = Placement(card, matrix, cropped(polygon_of(card.die, matrix, card.die.bleed), printed))
        marks = crop_marks([part], printed, options.marks, MARK_LENGTH)
        if card.die.shape != "rectangle":
            marks += over_art(_outline_within(card.die, matrix, printed), options.marks)
        key, labels = _key(card, tiling, row, column, Box.at(across_page.left, marked.top - KEY.height, *KEY), page)
        yield Sheet([placement], marks, strips, labels=labels, key=key)


def _outline_within(die: Die, matrix: Matrix, box: Box) -> Path:
    """Give the part of the trim line that is inside a box, without the box's own sides."""
    sides = sides_of(cropped(polygon_of(die, matrix), box))
    middles = (((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in sides)
    inside = [Box(*middle, *middle).overhang(box) < -ROUNDING for middle in middles]
    return lines_path((*start, *end) for (start, end), keep in zip(sides, inside, strict=True) if keep)


def _key(card: Card, tiling: Tiling, row: int, column: int, box: Box, page: Size) -> tuple[list[Mark], list[Label]]:
    """Draw a small map of all the parts with this one filled in, and say how they join."""
    whole = tiling.whole.trim
    shrink = min(box.width / whole.width, (box.height - 2) / whole.height)
    width, height = whole.width * shrink / tiling.columns, whole.height * shrink / tiling.rows
    cells = {
        (down, across): Box.at(box.left + across * width, box.top + down * height, width, height).path
        for down, across in product(range(tiling.rows), range(tiling.columns))
    }
    marks = [Mark(Path([segment for cell in cells.values() for segment in cell.segments])), Mark(cells[row, column], 0)]
    left = box.left + whole.width * shrink
    first, second = (
        Strip(translate(left, box.top - 2 + line * STRIP), page.width - box.left - left) for line in (0, 0.9)
    )
    where = f"row {row + 1} of {tiling.rows}, column {column + 1} of {tiling.columns}"
    return marks, [Label(first, where, card.title), Label(second, ADVICE)]
