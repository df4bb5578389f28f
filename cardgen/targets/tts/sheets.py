"""Lay out pictures of cards on gapless sheets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zlib_ng import zlib_ng

from cardgen.cache import Artifact, Store
from cardgen.deck.sizes import INCH, Size
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.targets.vendors import catalogue

LIMITS = catalogue("tts")
CELL_PIXELS = LIMITS["pixels"] // 5
"""A card's longer side. The game's fullest sheet would leave a poker card 409 pixels wide, too few for small rules."""
ICON_PIXELS = 256


class SheetGrid(NamedTuple):
    columns: int
    rows: int

    @property
    def cells(self) -> int:
        return self.columns * self.rows


@dataclass(frozen=True)
class Cell:
    """A card's pixels for a sheet, kept in a form that is much quicker to write and read again than a PNG.

    The first byte tells whether they are flat.
    """

    canvas: Canvas

    def draw(self, face: LoadedFace) -> Artifact:
        pixels = face.pixels(self.canvas)
        return Artifact(face.store.put(bytes([pixels.flat]) + zlib_ng.compress(pixels.data, 1)))


def cell_for(size: Size) -> Canvas:
    """Return the trimmed card's canvas. It ignores the number of cards, so adding one redraws no other."""
    return Canvas.of(size, CELL_PIXELS / max(size) * INCH)


def fullest_grid(cell: Canvas) -> SheetGrid:
    most = LIMITS["pixels"]
    return SheetGrid(min(LIMITS["columns"], most // cell.width), min(LIMITS["rows"], most // cell.height))


def grid_for(count: int, cell: Canvas) -> SheetGrid:
    """Choose the squarest grid with the fewest empty cells. Only a lone card gets a single row or column."""
    fullest, least = fullest_grid(cell), min(count, 2)
    grids = (
        SheetGrid(columns, max(least, math.ceil(count / columns))) for columns in range(least, fullest.columns + 1)
    )
    fitting = (grid for grid in grids if grid.rows <= fullest.rows)
    return min(fitting, key=lambda grid: (grid.cells, max(grid.columns * cell.width, grid.rows * cell.height)))


def compose(store: Store, cells: Sequence[str | None], grid: SheetGrid, canvas: Canvas) -> str:
    """Paste these blobs of `Cell` in rows from the top left, and return the sheet's blob. None is a white card."""
    from cardgen.pixels import Pixels
    from cardgen.png import encode

    sheet, card = Pixels(grid.columns * canvas.width, grid.rows * canvas.height), Pixels(canvas.width, canvas.height)
    sheet.flat = sheet.one_off = True
    for number, blob in enumerate(cells):
        if blob:
            row, column = divmod(number, grid.columns)
            stored = store.get(blob)
            sheet.flat &= bool(stored[0])
            card.data[:] = zlib_ng.decompress(stored[1:], bufsize=len(card.data))
            sheet.paste(card.patch(), column * canvas.width, row * canvas.height)
    return store.put(encode(sheet, canvas.dpi))


def icon_for(size: Size) -> Canvas:
    """Return the canvas for the saved object's square icon: the middle of the card, edge to edge."""
    return Canvas(ICON_PIXELS, ICON_PIXELS, ICON_PIXELS / min(size) * INCH)
