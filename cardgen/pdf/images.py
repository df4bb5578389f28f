"""Write pictures as PDF images (ISO 32000-1, 8.9)."""

import io

from cardgen.cache import Artifact, Blobs
from cardgen.deck.sizes import INCH
from cardgen.geometry import UNIT, Box, Matrix
from cardgen.pdf.objects import Dictionary, reference, stream
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Raster

EFFECT_DPI = 300
FINEST_DPI = 600
"""A picture placed at over one and a half times this resolution is scaled down to it."""
MAX_EFFECT_PIXELS = 6000
UPRIGHT_IMAGE = Matrix(1, 0, 0, -1, 0, 1)


def pixel_size(raster: Raster, outer: Matrix) -> tuple[int, int]:
    """Choose how many pixels to store for a raster that `outer` places, in points."""
    inches = [side / INCH for side in outer.scales]
    if isinstance(raster, Bitmap):
        shrink = max(inches[0] / raster.width, inches[1] / raster.height) * FINEST_DPI
        size = [side * (shrink if shrink < 2 / 3 else 1) for side in (raster.width, raster.height)]
    else:
        dpi = FINEST_DPI if getattr(raster, "sharp", False) else EFFECT_DPI
        size = [min(side * dpi, MAX_EFFECT_PIXELS) for side in inches]
    width, height = (max(1, round(side)) for side in size)
    return width, height


def store_image(store: Blobs, raster: Raster, width: int, height: int) -> tuple[Artifact, Matrix] | None:
    """Store a raster without its clear margins. Return it and its place in the unit square, or None if it is blank."""
    if isinstance(raster, Bitmap) and raster.jpeg:
        entries = {**_image_entries(width, height, "/DeviceRGB"), "Filter": "/DCTDecode"}
        return Artifact(store.put(stream(entries, _jpeg(raster, width, height)))), UPRIGHT_IMAGE

    from cardgen.pixels import Pixels
    from cardgen.png import scanlines

    pixels = raster.pixels(width, height)
    visible = pixels.getbbox() if pixels.mode == "RGBA" else (0, 0, width, height)
    if not visible:
        return None
    pixels = pixels.crop(visible)
    entries = {**_lossless_entries(pixels.width, pixels.height, channels=3)}
    parts = []
    if pixels.mode == "RGBA":
        alpha = scanlines(Pixels.of(pixels.getchannel("A")))
        mask = store.put(stream(_lossless_entries(pixels.width, pixels.height, channels=1), alpha))
        entries["SMask"] = reference(mask)
        parts.append(mask)
    blob = store.put(stream(entries, scanlines(Pixels.of(pixels))))
    return Artifact(blob, parts), Box(0, 0, width, height).to(UNIT) @ UNIT.to(Box(*visible)) @ UPRIGHT_IMAGE


def _jpeg(bitmap: Bitmap, width: int, height: int) -> bytes:
    if bitmap.plain_jpeg and (width, height) == (bitmap.width, bitmap.height):
        bitmap.verify()
        return bitmap.data
    file = io.BytesIO()
    bitmap.pixels(width, height).save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def _image_entries(width: int, height: int, colour_space: str) -> Dictionary:
    return {
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "ColorSpace": colour_space,
        "BitsPerComponent": 8,
    }


def _lossless_entries(width: int, height: int, *, channels: int) -> Dictionary:
    return {
        **_image_entries(width, height, "/DeviceGray" if channels == 1 else "/DeviceRGB"),
        "Filter": "/FlateDecode",
        "DecodeParms": {"Predictor": 15, "Columns": width, "Colors": channels},  # 15: rows filtered as in a PNG
    }
