"""Draw the thumbnails that a printing keeps."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen.cache import Artifact
from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import IDENTITY, Matrix
from cardgen.render.renditions import Canvas
from cardgen.scene.items import Drawing, Group, Item, Placed, Shape, Text

if TYPE_CHECKING:
    from cardgen.render.renditions import LoadedFace

DPI = 100
PIXEL = INCH / DPI
ENLARGEMENT = 4
ROUND_JOIN = 1
WIDE_STROKE, NARROWING = 3 * PIXEL, 0.7 * PIXEL


def painter() -> str:
    """Name what draws thumbnails today. Two thumbnails of one face by one painter have the same pixels."""
    from importlib.metadata import version

    packages = [f"{name} {version(name)}" for name in ("cardgen", "pypdfium2", "Pillow", "resvg-py")]
    return ", ".join([*packages, f"{platform.system()} {platform.machine()}"])


@dataclass(frozen=True)
class Thumbnail:
    """A small PNG of the trimmed face, with its text drawn as shapes.

    PDFium moves small text onto whole pixels and softens it. Shapes keep their true place and weight, and look nearly
    the same from any painter, so a thumbnail can be compared with one that was kept years before.
    """

    size: Size

    def draw(self, face: "LoadedFace") -> Artifact:
        from cardgen.png import encode  # every build imports this module, and most need no Pillow

        pixels = face.pixels(Canvas.of(self.size, DPI), _outlined_drawing(face.drawing, narrow=False))
        return Artifact(face.store.put(encode(pixels, DPI)))


@dataclass(frozen=True)
class AlternateThumbnail:
    """The same thumbnail made another way, to show where painters can disagree about this face.

    It is drawn larger and reduced, which changes hairlines, overlaps and resampled pictures. Its wide strokes with
    round joins are a little narrower, because some painters cut their curves short.
    """

    size: Size

    def draw(self, face: "LoadedFace") -> Artifact:
        from cardgen.png import encode_image

        small = Canvas.of(self.size, DPI)
        large = Canvas(small.width * ENLARGEMENT, small.height * ENLARGEMENT, DPI * ENLARGEMENT)
        image = face.image(large, _outlined_drawing(face.drawing, narrow=True))
        return Artifact(face.store.put(encode_image(image.reduce(ENLARGEMENT), DPI)))


def _outlined_drawing(drawing: Drawing, narrow: bool, outer: Matrix = IDENTITY) -> Drawing:
    key = f"{drawing.key} outlined {narrow} {outer.scales}"
    return Drawing(key, _outlined(drawing.items, narrow, outer), drawing.box)


def _outlined(items: Sequence[Item], narrow: bool, outer: Matrix) -> list[Item]:
    """Replace all text with its outlines. `outer` leads from the items' coordinates to points."""
    outlined: list[Item] = []
    for item in items:
        if isinstance(item, Text):
            if item.colour.alpha:
                outlined.append(Shape(item.outline(), item.matrix, item.colour))
        elif isinstance(item, Group):
            outlined.append(item._replace(items=_outlined(item.items, narrow, outer)))
        elif isinstance(item, Placed) and isinstance(item.picture, Drawing):
            outlined.append(item._replace(picture=_outlined_drawing(item.picture, narrow, outer @ item.matrix)))
        elif isinstance(item, Shape) and narrow:
            outlined.append(_narrowed(item, outer))
        else:
            outlined.append(item)
    return outlined


def _narrowed(shape: Shape, outer: Matrix) -> Shape:
    pen, scale = shape.pen, max((outer @ shape.matrix).scales)
    if pen is None or pen.join != ROUND_JOIN or pen.width * scale < WIDE_STROKE:
        return shape
    return shape._replace(pen=pen._replace(width=pen.width - NARROWING / scale))
