"""Define the forms in which a target can ask for a face, such as a PDF form or a PNG."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from cardgen.cache import Artifact, Store
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import Box, Matrix, rotate, scale, translate

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.pdf.forms import Forms
    from cardgen.pixels import Pixels
    from cardgen.scene.items import Drawing


KEPT_BYTES = 10_000_000
"""A card's pixels are kept for its other renditions. A board's are dropped before it is drawn at another size."""


class LoadedFace:
    """One face's drawing and pixels, and the places where a rendition puts what it makes from them."""

    def __init__(
        self,
        drawing: "Drawing",
        forms: "Forms",
        store: Store,
        rasterise: "Callable[[Drawing, Matrix, int, int, Sequence[Drawing]], Pixels]",
        following: "Sequence[Drawing]" = (),
    ) -> None:
        """`following` are the drawings of the next faces, which will be asked for on the same canvases."""
        self.drawing, self.forms, self.store = drawing, forms, store
        self._rasterise, self._following = rasterise, following
        self._pixels: dict[Canvas, Pixels] = {}

    def image(self, canvas: "Canvas", drawing: "Drawing | None" = None) -> "Image":
        """Return the face as an RGB image, or another drawing in its place."""
        return self.pixels(canvas, drawing).image()

    def pixels(self, canvas: "Canvas", drawing: "Drawing | None" = None) -> "Pixels":
        """Return the same pixels with no copy. Don't change them."""
        placing = canvas.placing(self.drawing.box)
        if drawing is not None:
            return self._rasterise(drawing, placing, canvas.width, canvas.height, ())
        if canvas not in self._pixels:
            self._pixels = {kept: pixels for kept, pixels in self._pixels.items() if len(pixels.data) <= KEPT_BYTES}
            self._pixels[canvas] = self._rasterise(self.drawing, placing, canvas.width, canvas.height, self._following)
        return self._pixels[canvas]


class Rendition(Protocol):
    """A form of a face: hashable, picklable, and cached under its repr, which must say all that it depends on."""

    def draw(self, face: LoadedFace) -> Artifact: ...


@dataclass(frozen=True)
class Vector:
    """A PDF form, in points from the top left of the bleed."""

    def draw(self, face: LoadedFace) -> Artifact:
        return face.forms.form(face.drawing.items, face.drawing.box, group=face.drawing.blends)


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
        """Make a canvas of this size: `die.size` for the trimmed card, or `die.with_bleed` for all of it."""
        return Canvas(round(size.width / INCH * dpi), round(size.height / INCH * dpi), dpi)

    def placing(self, face: Box) -> Matrix:
        """Map a face's points to this canvas's pixels."""
        middle = translate(self.width / 2, self.height / 2) @ rotate(self.turn) @ scale(self.zoom * self.dpi / INCH)
        return middle @ translate(-face.width / 2, -face.height / 2)

    def draw(self, face: LoadedFace) -> Artifact:
        from cardgen.png import encode

        return Artifact(face.store.put(encode(face.pixels(self), self.dpi)))


@dataclass(frozen=True)
class OffWhite:
    """A canvas's PNG with pure white one step darker, for stock on which pure white would get no ink."""

    canvas: Canvas

    def draw(self, face: LoadedFace) -> Artifact:
        from PIL import ImageChops

        from cardgen.png import encode_image

        image = face.image(self.canvas)
        red, green, blue = image.split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        image.paste((254, 254, 254), mask=darkest.point(lambda level: 255 if level == 255 else 0))
        return Artifact(face.store.put(encode_image(image, self.canvas.dpi)))
