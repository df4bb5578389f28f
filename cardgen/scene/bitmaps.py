"""Read a picture file as upright sRGB pixels of any size."""

import io
import tempfile
import threading
import warnings
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from typing import IO, TYPE_CHECKING

from PIL import Image

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.pixels import Area
from cardgen.project import PACKAGE
from cardgen.scene.items import Raster

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
MAX_PIXELS = 200_000_000
STRIP_PIXELS = 500_000
LARGEST_IN_MEMORY = 20_000_000
"""In bytes. A larger file waits in a temporary copy, as a board's pixels need all the room that there is."""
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
Part = tuple[float, float, float, float]


class Bitmap:
    def __init__(self, data: bytes, key: str, place: Place) -> None:
        self.key, self._place = key, place
        self._file, self._reading = _file_holding(data), threading.Lock()
        weakref.finalize(self, self._file.close)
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

    @property
    def data(self) -> bytes:
        with self._reading:
            self._file.seek(0)
            return self._file.read()

    def verify(self) -> None:
        """Raise if the file is damaged or cut short."""
        if not self._verified:
            self.pixels(8, 8)

    def pixels(self, width: int, height: int) -> Image.Image:
        return self._resampled(self._decoded((width, height)), (width, height), (0, 0, width, height))

    def strips(self, size: tuple[int, int], area: Area) -> Iterator[Image.Image]:
        """Yield one area of `pixels(*size)` from the top down, without ever holding the whole of it."""
        source = self._decoded(size)
        return (self._resampled(source, size, strip) for strip in _strip_areas(area))

    def _decoded(self, size: tuple[int, int]) -> Image.Image:
        """Decode the upright picture. A JPEG is decoded no larger than it takes to make this size."""
        with self._opened() as image:
            image.draft(None, (size[1], size[0]) if self._sideways else size)
            image.load()
            self._verified = True
            pixels = _eight_bit(image)
            return pixels.transpose(UPRIGHT[self._orientation]) if self._orientation in UPRIGHT else pixels

    def _resampled(self, source: Image.Image, size: tuple[int, int], area: Area) -> Image.Image:
        (width, height), (left, top, right, bottom) = size, area
        if source.size == size:
            return self._to_srgb(source.crop(area))
        across, down = source.size
        part = (left * across / width, top * down / height, right * across / width, bottom * down / height)
        if source.mode in ("RGBA", "LA") and area != (0, 0, width, height):
            source, part = _neighbourhood(source, part, reach=3 * max(across / width, down / height, 1))
        smooth = source.resize((right - left, bottom - top), Image.Resampling.BICUBIC, part, reducing_gap=3)
        return self._to_srgb(smooth)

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
            with (
                self._reading,
                warnings.catch_warnings(action="ignore"),
                Image.open(self._file, formats=FORMATS) as image,
            ):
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


def _file_holding(data: bytes) -> IO[bytes]:
    if len(data) <= LARGEST_IN_MEMORY:
        return io.BytesIO(data)
    file = tempfile.TemporaryFile()  # noqa: SIM115
    file.write(data)
    return file


def strips_of(raster: Raster, size: tuple[int, int], area: Area) -> Iterator[Image.Image]:
    """Yield one area of a raster at this size, in strips from the top down."""
    if isinstance(raster, Bitmap):
        return raster.strips(size, area)
    return map(raster.pixels(*size).crop, _strip_areas(area))


def _strip_areas(area: Area) -> list[Area]:
    left, top, right, bottom = area
    rows = max(STRIP_PIXELS // (right - left), 1)
    return [(left, start, right, min(start + rows, bottom)) for start in range(top, bottom, rows)]


def _neighbourhood(source: Image.Image, part: Part, reach: float) -> tuple[Image.Image, Part]:
    """Crop to a part and the pixels round it, since Pillow copies the whole of a see-through picture to resize it."""
    left, top = max(int(part[0] - reach), 0), max(int(part[1] - reach), 0)
    right, bottom = min(int(part[2] + reach) + 1, source.width), min(int(part[3] + reach) + 1, source.height)
    return source.crop((left, top, right, bottom)), (part[0] - left, part[1] - top, part[2] - left, part[3] - top)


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
