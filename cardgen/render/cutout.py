"""Draw a face as it is once cut: in its piece's shape, and transparent outside it."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from cardgen.cache import Artifact
from cardgen.deck.die import Die
from cardgen.deck.model import Component
from cardgen.deck.sizes import DPI, INCH
from cardgen.geometry import IDENTITY
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.scene.items import BLACK, WHITE, Drawing, Shape

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 4096
"""In pixels. A board at 300 dpi is too large for a website or a texture."""
KEPT_MASK_PIXELS = 2_000_000
BAND_ROWS = 64
"""The mask is put on this many rows at a time, so that there is no spare copy of the whole picture."""


@dataclass(frozen=True)
class Cutout:
    """An RGBA PNG of the trimmed face. The face's colours go on under the transparent part, so no fringe shows."""

    die: Die
    corner_radius: float
    canvas: Canvas

    @staticmethod
    def of(component: Component, dpi: float = DPI, longest: int = LONGEST_SIDE) -> "Cutout":
        """Choose the rendition for a component's faces: at `dpi`, or less if a side would be over `longest` pixels."""
        size = component.die.size
        canvas = Canvas.of(size, min(dpi, round(longest * INCH / max(size), 3)))
        return Cutout(component.die, component.corner_radius, canvas)

    def draw(self, face: LoadedFace) -> Artifact:
        from cardgen.pixels import Pixels
        from cardgen.png import encode

        mask, colours = _mask(self, face), face.pixels(self.canvas)
        cut = Pixels(colours.width, colours.height, "RGBA")
        for top in range(0, cut.height, BAND_ROWS):
            area = (0, top, cut.width, min(top + BAND_ROWS, cut.height))
            band = colours.image(area)
            band.putalpha(mask.crop(area))
            cut.write_rows(band, top)
        cut.flat, cut.one_off = colours.flat, colours.one_off
        return Artifact(face.store.put(encode(cut, self.canvas.dpi)))


@cached(
    LRUCache(KEPT_MASK_PIXELS, lambda mask: mask.width * mask.height),
    key=lambda cutout, face: (cutout, face.drawing.box),
    lock=threading.Lock(),
)
def _mask(cutout: Cutout, face: LoadedFace) -> "Image":
    """Draw the piece's shape in white on black. It is the same for all of a component's faces."""
    box = face.drawing.box
    shapes = [Shape(box.path, IDENTITY, BLACK), Shape(cutout.die.cut(cutout.corner_radius), IDENTITY, WHITE)]
    return face.image(cutout.canvas, Drawing(repr(cutout), shapes, box)).getchannel("G")
