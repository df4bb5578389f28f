"""Hold pixels in the layout of a PNG's rows, so that they can be drawn on and then compressed with no copy."""

from typing import NamedTuple

from PIL import Image

Area = tuple[int, int, int, int]


class Patch(NamedTuple):
    """A picture made ready for `Pixels.paste`, with each byte as a grey pixel of its own."""

    colours: Image.Image
    mask: Image.Image | None
    """None if the picture is opaque, and so can simply be copied."""

    @staticmethod
    def of(image: Image.Image) -> "Patch":
        """Convert an RGB or RGBA picture."""
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        if alpha is None or alpha.tobytes() == b"\xff" * (image.width * image.height):  # quicker than getextrema
            return Patch(_as_bytes(image), None)
        return Patch(_as_bytes(image), _as_bytes(alpha.convert("RGB")))


class Pixels:
    """Grey, RGB or RGBA pixels, white at first.

    Each row starts with a spare byte, where a PNG has its filter type. Above the first is a row of zeros, as PNG's
    filters assume.
    """

    def __init__(self, width: int, height: int, mode: str = "RGB") -> None:
        self.width, self.height, self.mode = width, height, mode
        self.stride = width * len(mode) + 1
        self.start = self.stride + 1
        """Where the first pixel is in `data`."""
        self.flat = False
        """Whether it is known to hold only flat colours, with no photograph or gradient."""
        self.one_off = False
        """Whether it shows art that no other picture does, so that its rows are not worth remembering."""
        self.data = bytearray(b"\xff") * (self.stride * (height + 1) + 1)
        self.data[: self.stride] = bytes(self.stride)

    @staticmethod
    def of(image: Image.Image) -> "Pixels":
        """Copy a grey, RGB or RGBA picture."""
        pixels = Pixels(*image.size, image.mode)
        pixels.write_rows(image, 0)
        return pixels

    def write_rows(self, image: Image.Image, top: int) -> None:
        """Replace whole rows with those of a picture as wide as this one."""
        first = self.start + top * self.stride
        self.data[first : first + image.height * self.stride] = image.tobytes("raw", self.mode, self.stride)

    def cropped(self, area: Area) -> "Pixels":
        left, top, right, bottom = area
        part = Pixels(right - left, bottom - top, self.mode)
        part.rows(0, part.height).paste(self.rows(top, part.height), (-left * len(self.mode), 0))
        return part

    def image(self, area: Area | None = None) -> Image.Image:
        """Copy the pixels, or some of them, into a picture."""
        left, top, right, bottom = area or (0, 0, self.width, self.height)
        first = self.start + top * self.stride + left * len(self.mode)
        data = memoryview(self.data)[first:]
        return Image.frombytes(self.mode, (right - left, bottom - top), data, "raw", self.mode, self.stride)

    def colour_at(self, x: int, y: int) -> bytes:
        first = self.start + y * self.stride + x * len(self.mode)
        return bytes(self.data[first : first + len(self.mode)])

    def rows(self, top: int, count: int) -> Image.Image:
        """Show some rows' own memory, spare bytes included, with each byte as a grey pixel. `top` may be -1."""
        return byte_view(memoryview(self.data)[(top + 1) * self.stride :], self.stride, count)

    def patch(self) -> Patch:
        """Show these pixels' own memory as a patch."""
        size = (self.stride - 1, self.height)
        return Patch(Image.frombuffer("L", size, memoryview(self.data)[self.start :], "raw", "L", self.stride, 1), None)  # type: ignore[arg-type]

    def paste(self, patch: Patch, x: int, y: int) -> None:
        self.rows(0, self.height).paste(patch.colours, (1 + 3 * x, y), patch.mask)


def _as_bytes(image: Image.Image) -> Image.Image:
    return Image.frombuffer("L", (3 * image.width, image.height), image.tobytes("raw", "RGB"), "raw", "L", 0, 1)


def byte_view(data: bytearray | memoryview, width: int, height: int) -> Image.Image:
    """Show memory as a grey picture that can be pasted on."""
    view = Image.frombuffer("L", (width, height), data, "raw", "L", 0, 1)  # type: ignore[arg-type]
    view.readonly = 0  # or Pillow would paste onto a copy
    return view
