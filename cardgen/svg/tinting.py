"""Give a one-colour icon the colour of its text.

That is the rule for black and white. An icon in another colour must ask for it, as a red heart and a blue drop are told
apart by their colours.
"""

import io
from typing import TYPE_CHECKING

from cardgen.scene.items import Colour, Drawing, Shape, Text, leaves
from cardgen.svg.document import SvgDocument
from cardgen.svg.values import colour

if TYPE_CHECKING:
    from cardgen.scene.bitmaps import Bitmap

DARKEST_COLOUR, LIGHTEST_COLOUR = 0.27, 0.96
"""Beyond these, a colour counts as black or white. Drawing programs often write black as #231f20 or #333."""
FAINT = 32
"""The opacity, out of 255, below which a pixel's colour does not count."""
MAX_SIDE = 1024


def applies(document: SvgDocument, drawing: "Drawing | Bitmap") -> bool:
    """Tell whether a drawing is all black or all white, unless its `data-tint` settles the matter."""
    if not isinstance(drawing, Drawing):
        return False
    if (choice := document.root.get("data-tint")) in ("true", "false"):
        return choice == "true"
    paints = [
        item.paint if isinstance(item, Shape) else item.colour if isinstance(item, Text) else None
        for item in leaves(drawing.items)
    ]
    if not paints or not all(isinstance(paint, Colour) for paint in paints):
        return False
    levels = [level for paint in paints if isinstance(paint, Colour) for level in paint[:3]]
    return _is_black_or_white(min(levels), max(levels))


def use_current_colour(document: SvgDocument) -> None:
    """Make all that a document fills or strokes take `currentColor`."""
    document.root.attrib.setdefault("fill", "black")
    for element in document.root.iter():
        element.attrib.pop("color", None)
        for name in ("fill", "stroke"):
            if element.get(name, "none").lower() not in ("none", "transparent", "inherit"):
                element.set(name, "currentColor")


def tinted_png(bitmap: "Bitmap", ink: str) -> bytes | None:
    """Repaint a black or white shape on a clear background. Return None for any other picture."""
    import numpy as np
    from PIL import Image

    shrink = min(1, MAX_SIDE / max(bitmap.width, bitmap.height))
    image = bitmap.pixels(*(max(1, round(side * shrink)) for side in (bitmap.width, bitmap.height)))
    pixels = np.array(image.convert("RGBA"))
    visible = pixels[..., 3] >= FAINT
    if visible.all() or not visible.any():
        return None
    levels = pixels[visible][:, :3] / 255
    if not _is_black_or_white(levels.min(), levels.max()):
        return None
    pixels[..., :3] = [round(level * 255) for level in colour(ink)[:3]]
    png = io.BytesIO()
    Image.fromarray(pixels).save(png, "PNG")
    return png.getvalue()


def _is_black_or_white(lowest: float, highest: float) -> bool:
    return highest <= DARKEST_COLOUR or lowest >= LIGHTEST_COLOUR
