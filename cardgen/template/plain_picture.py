"""Write the SVG for a face that is a plain picture and not a template."""

import html
from pathlib import Path

from cardgen.deck.die import Die
from cardgen.deck.sizes import Size
from cardgen.diagnostics import Place, shown
from cardgen.project import Project

SHAPE_TOLERANCE = 0.02
"""How far a picture's proportions may be from the trimmed card's, for it to count as having no bleed."""
OVERLAP = 0.5
"""In points. Each mirror image goes a little under the next, so that no seam shows."""


def picture_svg(project: Project, path: Path, die: Die) -> str:
    """Mirror a picture outwards if it has the trimmed card's shape. Crop any other to fill the card and its bleed."""
    from cardgen.scene.bitmaps import Bitmap  # slow to import, and most decks have no such face

    bitmap = Bitmap(project.read(path), "", Place(shown(path)))

    def difference_from(box: Size) -> float:
        return abs(bitmap.width / bitmap.height * box.height / box.width - 1)

    def image(box: Size, inset: float = 0, transform: str = "none") -> str:
        at = f'x="{inset}" y="{inset}" width="{box.width}" height="{box.height}" transform="{transform}"'
        return f'<image href="{html.escape(path.name)}" {at} preserveAspectRatio="xMidYMid slice"/>'

    if difference_from(die.size) < min(difference_from(die.with_bleed) - 1e-6, SHAPE_TOLERANCE):
        images = [
            image(die.size, die.bleed, f"matrix({scale_x} 0 0 {scale_y} {shift_x} {shift_y})")
            for scale_x, shift_x in _reflections(die.size.width, die.bleed)
            for scale_y, shift_y in _reflections(die.size.height, die.bleed)
        ]
    else:
        images = [image(die.with_bleed)]
    width, height = die.with_bleed
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{"".join(images)}</svg>'


def _reflections(length: float, bleed: float) -> list[tuple[float, float]]:
    """Return the scale and shift, along one axis, of the two mirror images and then of the picture itself."""
    return [(-1, 2 * bleed + OVERLAP), (-1, 2 * (bleed + length) - OVERLAP), (1, 0)]
