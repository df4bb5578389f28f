"""Read a picture file as upright sRGB pixels of any size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.project import PACKAGE

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
MAX_PIXELS = 200_000_000
ORIENTATION = 0x0112  # the EXIF tag; its values 5 to 8 swap width and height
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
BITS, PHOTOMETRIC, PLANES, SAMPLE_FORMAT = 258, 262, 284, 339  # TIFF tags
PRESS_PROFILE = PACKAGE / "scene" / "swop-240.icc"
"""Stands in for the profile of a CMYK picture that has none."""
PROFILE_SPACES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}


class Bitmap:
    def __init__(self, data: bytes, key: str, place: Place) -> None:
        self.data, self.key, self._place = data, key, place
        with self._opened() as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            self.jpeg = image.format in ("JPEG", "MPO")
            if image.format == "TIFF" and not _readable_tiff(image):
                raise self._unreadable("this kind of TIFF, with more than 8 bits a channel, is not supported")
            self._orientation = _orientation(image, data)
            self._sideways = self._orientation in (5, 6, 7, 8)
            self.width, self.height = image.size[::-1] if self._sideways else image.size
            self._transform = self._colour_transform(image)
            self._gamma = None if {"icc_profile", "srgb"} & image.info.keys() else image.info.get("gamma")
            as_stored = self._orientation not in UPRIGHT and not self._transform
            self.plain_jpeg = image.format == "JPEG" and image.mode == "RGB" and as_stored
            """Whether a PDF can hold the file just as it is."""
        self._verified = False

    def verify(self) -> None:
        """Raise if the file is damaged or cut short."""
        if not self._verified:
            self.pixels(8, 8)

    def pixels(self, width: int, height: int) -> Image.Image:
        with self._opened() as image:
            image.draft(None, (height, width) if self._sideways else (width, height))
            image.load()
            self._verified = True
            pixels = _eight_bit(image)
            pixels = pixels.transpose(UPRIGHT[self._orientation]) if self._orientation in UPRIGHT else pixels
            return self._to_srgb(pixels.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=3))

    def _colour_transform(self, image: Image.Image) -> "ImageCmsTransform | None":
        """Choose the conversion to sRGB. A profile for another kind of picture says nothing about this one."""
        profile = image.info.get("icc_profile") or b""
        space = PROFILE_SPACES.get(profile[16:20])
        if image.mode == "CMYK" and space != "CMYK":
            profile, space = PRESS_PROFILE.read_bytes(), "CMYK"
        if image.mode == "CMYK":
            suitable = {"CMYK"}
        else:
            suitable = {"RGB", "L"} if Image.getmodebase(image.mode) == "L" else {"RGB"}
        if space is None or space not in suitable:
            return None
        from PIL import ImageCms

        try:
            return _transform(profile, space)
        except (ImageCms.PyCMSError, OSError):
            raise self._unreadable("its colour profile is damaged") from None

    def _to_srgb(self, image: Image.Image) -> Image.Image:
        alpha = image.getchannel("A") if image.mode in ("RGBA", "LA") else None
        colours = image.convert(image.mode[:-1]) if alpha else image
        if self._transform:
            colours = self._transform.apply(colours.convert(self._transform.input_mode))
        colours = colours if colours.mode == "RGB" else colours.convert("RGB")
        if self._gamma and abs(self._gamma * 2.2 - 1) > 0.05:  # a PNG's gAMA chunk; 1 / 2.2 is how sRGB is written
            colours = colours.point([round(255 * (level / 255) ** (1 / 2.2 / self._gamma)) for level in range(256)] * 3)
        if alpha and alpha.getextrema() != (255, 255):
            colours.putalpha(alpha)
        return colours

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or MAX_PIXELS, MAX_PIXELS)
        try:
            with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(self.data), formats=FORMATS) as image:
                yield image
        except Image.DecompressionBombError:
            message = f"This picture has more than {MAX_PIXELS // 1_000_000} megapixels."
            raise CardgenError(error("too-large", message, self._place, hint="Save a smaller copy.")) from None
        except Image.UnidentifiedImageError:
            raise self._unreadable("it is not an SVG, PNG, JPEG, WebP, GIF, BMP or TIFF file") from None
        except (OSError, SyntaxError, ValueError, EOFError):
            raise self._unreadable("it is damaged or cut short") from None

    def _unreadable(self, reason: str) -> CardgenError:
        hint = "Save it again from your picture editor, as PNG or JPEG."
        return CardgenError(error("bad-picture", f"This picture cannot be read: {reason}.", self._place, hint=hint))


def _orientation(image: Image.Image, data: bytes) -> int:
    if image.format == "TIFF":  # Pillow turns these itself
        return 1
    # Reading a PNG's EXIF can decode all its pixels, so first see whether it has any.
    if image.format == "PNG" and not any(sign in data for sign in (b"eXIf", b"type exif", b"tiff:Orientation")):
        return 1
    return image.getexif().get(ORIENTATION, 1)


def _readable_tiff(image: Image.Image) -> bool:
    """Pillow misreads fractions, signed numbers, odd depths, and 16-bit channels that are stored apart."""
    tags = image.getexif()
    bits, kinds = (
        value if isinstance(value, tuple) else (value,) for value in (tags.get(BITS, 1), tags.get(SAMPLE_FORMAT, 1))
    )
    together = tags.get(PLANES, 1) == 1 or len(image.getbands()) == 1
    return set(kinds) == {1} and (max(bits) <= 8 or (max(bits) == 16 and together))


@lru_cache(16)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """Build a profile's conversion to sRGB, or None if it changes nothing. A profile's name proves nothing."""
    from PIL import ImageCms

    transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    if mode != "RGB":
        return transform
    samples = bytes(level for colour in product((0, 16, 48, 128, 200, 255), repeat=3) for level in colour)
    converted = transform.apply(Image.frombytes("RGB", (len(samples) // 3, 1), samples)).tobytes()
    return transform if any(abs(a - b) > 2 for a, b in zip(samples, converted, strict=True)) else None


def _eight_bit(image: Image.Image) -> Image.Image:
    """Convert to a mode that resamples smoothly, and that the file's colour profile still describes."""
    if image.mode.startswith("I"):
        grey = image.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
        white_is_zero = image.format == "TIFF" and image.getexif().get(PHOTOMETRIC) == 0
        return grey.point(lambda level: 255 - level) if white_is_zero else grey
    if image.mode in ("1", "L", "LA"):
        return image.convert("LA" if image.has_transparency_data else "L")
    mode = "CMYK" if image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
