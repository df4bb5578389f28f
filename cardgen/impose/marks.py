"""Place the cut and fold lines, and find room in the margins for a label and a ruler."""

from typing import NamedTuple

from cardgen.deck.sizes import MM
from cardgen.geometry import Box, Matrix, rotate, translate
from cardgen.impose.sheets import Grid

STYLES = ("crop", "cross", "lines", "none")
GAP, LENGTH, ARM = 0.7 * MM, 5 * MM, 1.2 * MM
STRIP = 9.5
Line = tuple[float, float, float, float]


class Strip(NamedTuple):
    """A clear stretch of margin between two crop marks. Its x runs along it, and its y from 0 to STRIP."""

    matrix: Matrix
    length: float


def printed_area(grid: Grid) -> Box:
    first = grid.slots()[0].trim.grown(grid.bleed)
    return Box(first.left, first.top, grid.page.width - first.left, grid.page.height - first.top)


def cut_lines(grid: Grid, style: str) -> list[Line]:
    """List the cut lines: `crop` in the margin, `cross` at each corner too, and `lines` right across."""
    if style == "none":
        return []
    trims = [slot.trim for slot in grid.slots()]
    xs = sorted({round(x, 4) for trim in trims for x in (trim.left, trim.right)})
    ys = sorted({round(y, 4) for trim in trims for y in (trim.top, trim.bottom)})
    near, far = printed_area(grid).grown(GAP), printed_area(grid).grown(GAP + LENGTH)
    if style == "lines":
        return [(x, far.top, x, far.bottom) for x in xs] + [(far.left, y, far.right, y) for y in ys]
    lines = [line for x in xs for line in ((x, far.top, x, near.top), (x, near.bottom, x, far.bottom))]
    lines += [line for y in ys for line in ((far.left, y, near.left, y), (near.right, y, far.right, y))]
    if style == "cross":
        lines += [line for x in xs for y in ys for line in ((x - ARM, y, x + ARM, y), (x, y - ARM, x, y + ARM))]
    return lines


def fold_line(grid: Grid) -> Line | None:
    width, height = grid.page
    if grid.fold == "down":
        return width / 2, 0, width / 2, height
    if grid.fold == "across":
        return 0, height / 2, width, height / 2
    return None


def strips(grid: Grid) -> tuple[Strip, Strip]:
    """Find two facing strips, in the wider margins."""
    area, first = printed_area(grid), grid.slots()[0].trim
    if area.left >= area.top:
        before, after = (translate(x, first.bottom) @ rotate(-90) for x in (area.left - STRIP, area.right))
        return Strip(before, first.height), Strip(after, first.height)
    before, after = (translate(first.left, y) for y in (area.top - STRIP, area.bottom))
    return Strip(before, first.width), Strip(after, first.width)
