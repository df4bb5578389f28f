"""Draw a face as it is once cut: in its piece's shape, and transparent outside it."""

import io
from dataclasses import dataclass

from cardgen.cache import Artifact
from cardgen.deck.die import Die
from cardgen.deck.model import Component
from cardgen.deck.sizes import DPI, INCH
from cardgen.geometry import IDENTITY
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.scene.items import BLACK, WHITE, Drawing, Shape

LONGEST_SIDE = 4096
"""In pixels. A board at 300 dpi is too large for a website or a texture."""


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
        box = face.drawing.box
        shapes = [Shape(box.path, IDENTITY, BLACK), Shape(self.die.cut(self.corner_radius), IDENTITY, WHITE)]
        alpha = face.image(self.canvas, Drawing(repr(self), shapes, box)).getchannel("G")
        image = face.image(self.canvas).convert("RGBA")
        image.putalpha(alpha)
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=3, dpi=(self.canvas.dpi, self.canvas.dpi))
        return Artifact(face.store.put(png.getvalue()))
