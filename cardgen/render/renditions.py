"""The forms that a face can be drawn in. A target asks for some; each is drawn once, in a worker, and cached."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from cardgen.cache import Artifact
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import Box, Matrix, rotate, scale, translate

if TYPE_CHECKING:
    from cardgen.render.renderer import FaceRenderer


class Rendition(Protocol):
    """Hashable and picklable. Its repr is its name in the cache, so that must say all that it depends on."""

    def draw(self, renderer: "FaceRenderer") -> Artifact: ...


@dataclass(frozen=True)
class Vector:
    """A PDF form, in points from the top left of the bleed."""

    def draw(self, renderer: "FaceRenderer") -> Artifact:
        return renderer.forms.form(renderer.drawing.items, renderer.drawing.box, group=renderer.drawing.blends)


@dataclass(frozen=True)
class Canvas:
    """A PNG with the face in its middle, never stretched: bleed is cropped or drawn outwards to fit."""

    width: int
    height: int
    dpi: float = DPI
    turn: int = 0
    """Degrees clockwise."""
    zoom: float = 1
    """The face's printed size, as a share of its own."""

    @staticmethod
    def of(size: Size, dpi: float = DPI) -> "Canvas":
        """Pass `die.size` for the trimmed card, and `die.with_bleed` for all of it."""
        return Canvas(round(size.width / INCH * dpi), round(size.height / INCH * dpi), dpi)

    def placing(self, face: Box) -> Matrix:
        """From a face's points to this canvas's pixels."""
        middle = translate(self.width / 2, self.height / 2) @ rotate(self.turn) @ scale(self.zoom * self.dpi / INCH)
        return middle @ translate(-face.width / 2, -face.height / 2)

    def draw(self, renderer: "FaceRenderer") -> Artifact:
        from cardgen.png import encode

        return Artifact(renderer.store.put(encode(renderer.pixels(self), self.dpi)))


@dataclass(frozen=True)
class OffWhite:
    """A canvas's PNG with pure white one step darker, for stock on which pure white would get no ink."""

    canvas: Canvas

    def draw(self, renderer: "FaceRenderer") -> Artifact:
        from PIL import ImageChops

        from cardgen.png import encode_image

        image = renderer.image(self.canvas)
        red, green, blue = image.split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        image.paste((254, 254, 254), mask=darkest.point(lambda level: 255 if level == 255 else 0))
        return Artifact(renderer.store.put(encode_image(image, self.canvas.dpi)))
