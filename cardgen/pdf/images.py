"""Write pictures as PDF images (ISO 32000-1, 8.9)."""

import io

from cardgen.cache import Artifact, Blobs
from cardgen.deck.sizes import INCH
from cardgen.geometry import UNIT, Box, Matrix, translate
from cardgen.pdf.objects import Dictionary, reference, stream
from cardgen.pixels import Pixels
from cardgen.scene.bitmaps import Bitmap, strips_of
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

    from cardgen.png import scanlines

    planes = _planes(raster, width, height)
    if planes is None:
        return None
    colours, opacity, visible = planes
    entries = {**_lossless_entries(colours.width, colours.height, channels=3)}
    parts = []
    if opacity:
        mask = store.put(stream(_lossless_entries(opacity.width, opacity.height, channels=1), scanlines(opacity)))
        entries["SMask"] = reference(mask)
        parts.append(mask)
    data = scanlines(colours)
    del planes, colours, opacity  # a board's pixels would double the memory that the next line needs
    blob = store.put(stream(entries, data))
    return Artifact(blob, parts), Box(0, 0, width, height).to(UNIT) @ UNIT.to(visible) @ UPRIGHT_IMAGE


def _planes(raster: Raster, width: int, height: int) -> tuple[Pixels, Pixels | None, Box] | None:
    """Give the colours, the opacity if there is any, and the box that they fill. Give None if nothing shows."""
    colours, opacity, top = Pixels(width, height), None, 0
    seen: list[Box] = []
    for strip in strips_of(raster, (width, height), (0, 0, width, height)):
        colours.write_rows(strip, top)
        box: tuple[int, int, int, int] | None = (0, 0, *strip.size)
        if strip.mode == "RGBA":
            opacity = opacity or Pixels(width, height, "L")
            opacity.write_rows(strip.getchannel("A"), top)
            box = strip.getbbox()
        if box:
            seen.append(Box(*box).through(translate(0, top)))
        top += strip.height
    visible = Box.around(seen)
    if visible is None:
        return None
    if opacity and visible != (0, 0, width, height):
        area = (int(visible.left), int(visible.top), int(visible.right), int(visible.bottom))
        return colours.cropped(area), opacity.cropped(area), visible
    return colours, opacity, visible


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
