"""Write the SVG for a face that is a plain picture and not a template."""

import html
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.diagnostics import Place, shown
from cardgen.project import Project

if TYPE_CHECKING:
    from cardgen.scene.bitmaps import Bitmap

SHAPE_TOLERANCE = 0.02
"""How far a picture's proportions may be from the trimmed card's, for it to count as having no bleed."""


def picture_svg(project: Project, path: Path, die: Die) -> str:
    """Fill the cut piece with a picture of its shape. Crop any other picture to fill the piece and its bleed."""
    from cardgen.scene.bitmaps import Bitmap  # slow to import, and most decks have no such face

    bitmap = Bitmap(project.read(path), "", Place(shown(path)))
    width, height = die.size if _is_cut_size(bitmap, die) else die.with_bleed
    area = f'width="{width}" height="{height}"'
    image = f'<image href="{html.escape(path.name)}" {area} preserveAspectRatio="xMidYMid slice"/>'
    size = f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'


def _is_cut_size(bitmap: "Bitmap", die: Die) -> bool:
    def difference_from(box: Size) -> float:
        return abs(bitmap.width / bitmap.height * box.height / box.width - 1)

    if difference_from(die.size) >= SHAPE_TOLERANCE:
        return False
    if die.size.width != die.size.height:
        return difference_from(die.size) < difference_from(die.with_bleed) - 1e-6

    def measures(box: Size) -> bool:
        return any(abs(bitmap.width / scale - box.width / INCH * DPI) <= 1 for scale in (1, 2))

    # A square or a circle has the same proportions with and without its bleed, so only its pixels can tell.
    if measures(die.with_bleed):
        return False
    return measures(die.size) or (die.shape == "circle" and _has_clear_corners(bitmap))


def _has_clear_corners(bitmap: "Bitmap") -> bool:
    alpha = bitmap.pixels(32, 32).convert("RGBA").getchannel("A")
    return not any(alpha.getpixel((x, y)) for x in (0, 31) for y in (0, 31))
