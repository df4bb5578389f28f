"""Write PNG files, several times as fast as Pillow does: https://www.w3.org/TR/png-3/."""

import io
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

from cardgen.pixels import Pixels

UP, AVERAGE = 2, 3
"""The filters that store a pixel's difference from the one above, and from the mean of that and the one before."""
SAMPLES, SAMPLE_ROWS, BAND_ROWS = 8, 3, 48
KEPT_BANDS = 48
COLOUR_TYPES = {"L": 0, "RGB": 2}
ZLIB_START, ZLIB_END = b"\x78\x01", b"\x03\x00"
"""A header, and an empty last block: https://www.rfc-editor.org/rfc/rfc1950 and rfc1951."""


class Effort(NamedTuple):
    level: int
    strategy: int = zlib_ng.Z_DEFAULT_STRATEGY


NOISY, FLAT, SMOOTH = Effort(1, zlib_ng.Z_RLE), Effort(2), Effort(4)
"""The quickest that suit photographs, flat art and gradients."""


class _Band(bytes):
    """Filtered rows as a cache key. Python's own hash of so many bytes takes longer than filtering them."""

    def __hash__(self) -> int:
        return zlib_ng.crc32(self)


def encode_image(image: Image.Image, dpi: float = 300) -> bytes:
    return encode(Pixels.of(image), dpi)


def encode(pixels: Pixels, dpi: float = 300) -> bytes:
    per_metre = round(dpi / 0.0254)
    colour_type = COLOUR_TYPES[pixels.mode]
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", pixels.width, pixels.height, 8, colour_type, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", scanlines(pixels)),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in chunks:
        parts += (struct.pack(">I", len(data)), kind, data, struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(kind))))
    return b"".join(parts)


def scanlines(pixels: Pixels) -> bytes:
    """Filter and compress the rows. A PDF takes them in the same form."""
    # The spare bytes count up in steps of UP, so that subtracting the row above also writes that filter's type.
    steps = bytes(range(0, 256, UP)) * (pixels.height // 128 + 1)
    pixels.data[: -1 : pixels.stride] = steps[: pixels.height + 1]
    kind, effort = _choose(pixels)
    # A band at a time stays in the processor's cache, and asks the system for no fresh memory.
    packed, checksum = io.BytesIO(), 1
    packed.write(ZLIB_START)
    for top in range(0, pixels.height, BAND_ROWS):
        band = _filtered(pixels, kind, top, BAND_ROWS)
        packed.write(_deflated_band(_Band(band), effort))
        checksum = zlib_ng.adler32(band, checksum)
    packed.write(ZLIB_END + struct.pack(">I", checksum))
    return packed.getvalue()


def _filtered(pixels: Pixels, kind: int, top: int, count: int) -> bytes:
    count, depth = min(count, pixels.height - top), len(pixels.mode)
    rows, guess = pixels.rows(top, count), pixels.rows(top - 1, count)
    if kind == AVERAGE:
        before = rows.crop((-depth, 0, pixels.stride - depth, count))
        before.paste(0, (depth, 0, depth + 1, count))  # that is the spare byte, not a pixel
        guess = ImageChops.add(guess, before, scale=2)
    differences = ImageChops.subtract_modulo(rows, guess)
    if kind != UP:
        differences.paste(kind, (0, 0, 1, count))
    return differences.tobytes()


def _choose(pixels: Pixels) -> tuple[int, Effort]:
    """Find the quickest filter and effort that do nearly as well as the slowest on a few rows."""
    tops = range(pixels.height // (2 * SAMPLES), pixels.height, pixels.height // SAMPLES + 1)
    sample = [_filtered(pixels, UP, top, SAMPLE_ROWS) for top in tops]
    best = len(_deflated(sample, SMOOTH))
    compresses_badly = best > sum(map(len, sample)) / 10
    if compresses_badly:
        noisy = len(_deflated(sample, NOISY))
        if noisy < 1.04 * best:
            averaged = _deflated((_filtered(pixels, AVERAGE, top, SAMPLE_ROWS) for top in tops), NOISY)
            return AVERAGE if len(averaged) < 0.93 * noisy else UP, NOISY
    return UP, FLAT if len(_deflated(sample, FLAT)) < 1.09 * best else SMOOTH


@lru_cache(KEPT_BANDS)
def _deflated_band(band: _Band, effort: Effort) -> bytes:
    """Compress a band once: after filtering it is the same on every card with this art, whatever the frame's colour."""
    return _deflated([band], effort)


def _deflated(rows: Iterable[bytes], effort: Effort) -> bytes:
    """Make whole deflate blocks that refer to nothing before them, and so can follow any others."""
    packer = zlib_ng.compressobj(effort.level, wbits=-15, strategy=effort.strategy)
    return b"".join([*map(packer.compress, rows), packer.flush(zlib_ng.Z_SYNC_FLUSH)])
