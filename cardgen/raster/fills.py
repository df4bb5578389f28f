"""Split a large flat fill into its rim and a rectangle of whole pixels, which PDFium fills twenty times as fast."""

from functools import lru_cache
from itertools import pairwise

from cardgen.geometry import CLOSE, LINE, MOVE, Box, Matrix, Path, Point

MOST_SEGMENTS = 16
SMALLEST_MIDDLE = 200 * 200
"""In pixels."""


@lru_cache(256)
def rim_and_middle(path: Path, matrix: Matrix) -> tuple[Path, Box] | None:
    """Give the path with a hole in it, and a box of pixels that covers that hole. Give None if there is no gain."""
    segments = path.segments
    if matrix.b or matrix.c or matrix.flat or any(verb == MOVE for verb, _ in segments[1:]):
        return None
    ends = Box.around(Box.at(numbers[-2], numbers[-1], 0, 0) for _, numbers in segments if numbers)
    if ends is None or _area(middle := ends.through(matrix)) < SMALLEST_MIDDLE:
        return None

    # A curve stays within the box round its handles. Shrink the middle until no such box reaches into it.
    steps = [numbers for _, numbers in path.through(matrix).segments if numbers]
    for before, numbers in pairwise([*steps, steps[0]]):
        xs, ys = (before[-2], *numbers[::2]), (before[-1], *numbers[1::2])
        middle = _clear_of(middle, Box(min(xs), min(ys), max(xs), max(ys)).grown(1).rounded_out())
    if _area(middle) < SMALLEST_MIDDLE:
        return None
    middle = middle.grown(-1).rounded_out()

    winding = _winding([(numbers[-2], numbers[-1]) for numbers in steps], (middle.left, middle.top))
    if abs(winding) != 1:
        return None
    left, top, right, bottom = middle.grown(-1)
    clockwise = [(left, top), (right, top), (right, bottom), (left, bottom)]
    first, *others = (matrix.inverse.apply(*corner) for corner in (clockwise if winding < 0 else clockwise[::-1]))
    return Path([*segments, (MOVE, first), *((LINE, corner) for corner in others), (CLOSE, ())]), middle


def _clear_of(box: Box, obstacle: Box) -> Box:
    """Cut a box back on whichever side loses least."""
    if not box.within(obstacle):
        return box
    left, top, right, bottom = obstacle
    choices = (box._replace(left=right), box._replace(top=bottom), box._replace(right=left), box._replace(bottom=top))
    return max(choices, key=_area)


def _area(box: Box) -> float:
    return max(box.width, 0) * max(box.height, 0)


def _winding(corners: list[Point], point: Point) -> int:
    """Count how often a polygon goes clockwise round a point."""
    x, y = point
    turns = 0
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        if (y0 <= y) != (y1 <= y) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x:
            turns += 1 if y1 > y0 else -1
    return turns
