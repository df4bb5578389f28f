"""Place rasters that lie square to the pixel grid. Once they are resampled, there is nothing left to draw."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from PIL import Image

from cardgen.geometry import UNIT, Box, Matrix
from cardgen.scene.bitmaps import strips_of
from cardgen.scene.items import Drawing, Group, Item, Placed, Raster

LARGEST_SIDE = 12200
"""In pixels: enough for the largest piece. A larger picture is read at this size and stretched."""
TURNS = {
    (-1, 0, 0, 1): Image.Transpose.FLIP_LEFT_RIGHT,
    (1, 0, 0, -1): Image.Transpose.FLIP_TOP_BOTTOM,
    (-1, 0, 0, -1): Image.Transpose.ROTATE_180,
    (0, 1, -1, 0): Image.Transpose.ROTATE_270,
    (0, -1, 1, 0): Image.Transpose.ROTATE_90,
    (0, 1, 1, 0): Image.Transpose.TRANSPOSE,
    (0, -1, -1, 0): Image.Transpose.TRANSVERSE,
}


class UprightRaster(NamedTuple):
    raster: Raster
    size: tuple[int, int]
    """What it is resampled to."""
    matrix: Matrix
    """From those pixels to the canvas's. It only moves, mirrors and turns by right angles."""
    box: Box
    """The pixels of the canvas that it shows in."""

    @property
    def key(self) -> Hashable:
        return self.raster.key, self.size, self.matrix, self.box

    def parts(self) -> Iterator[tuple[Image.Image, int, int]]:
        """Yield what shows a strip at a time, each with its left and top on the canvas."""
        left, top, right, bottom = map(round, self.box.through(self.matrix.inverse))
        turn = TURNS.get(tuple(map(round, self.matrix[:4])))  # type: ignore[arg-type]
        for strip in strips_of(self.raster, self.size, (left, top, right, bottom)):
            place = Box.at(left, top, *strip.size).through(self.matrix)
            top += strip.height
            yield strip if turn is None else strip.transpose(turn), round(place.left), round(place.top)


def upright_raster(item: Item, matrix: Matrix, canvas: Box) -> UprightRaster | None:
    """Recognise a raster that is cut off by nothing but rectangles, and give None for any other item."""
    windows = [canvas]
    while isinstance(item, Group) and len(item.items) == 1 and item.opacity == 1:
        if clip := item.clip:
            bounds, placing = clip.path.bounds, matrix @ clip.matrix
            if not bounds or clip.path.segments != bounds.path.segments or not _is_square(placing):
                return None
            windows.append(_rounded(bounds.through(placing)))
        item = item.items[0]
    if not isinstance(item, Placed) or isinstance(item.picture, Drawing) or (matrix @ item.matrix).flat:
        return None
    snapped, width, height = pixel_grid(matrix @ item.matrix)
    placing = Matrix(*(round(number, 6) for number in snapped @ Box(0, 0, width, height).to(UNIT)))
    if not _is_square(placing) or placing.scales != (1, 1) or any(number % 1 for number in placing):
        return None
    box: Box | None = Box(0, 0, width, height).through(placing)
    for window in windows:
        box = box and box.within(window)
    return UprightRaster(item.picture, (width, height), placing, box) if box else None


def pixel_grid(matrix: Matrix) -> tuple[Matrix, int, int]:
    """Move a raster's edges onto whole pixels, so that it is resampled once only. Give the size to resample it to."""
    if _is_square(matrix):
        exact = UNIT.through(matrix)
        snapped = _rounded(exact)
        if snapped.width and snapped.height:
            matrix = exact.to(snapped) @ matrix
    width, height = (min(max(round(side), 1), LARGEST_SIDE) for side in matrix.scales)
    return matrix, width, height


def _is_square(matrix: Matrix) -> bool:
    return matrix.b == matrix.c == 0 or matrix.a == matrix.d == 0


def _rounded(box: Box) -> Box:
    return Box(*map(round, box))
