"""Write PNG files, several times as fast as Pillow does: https://www.w3.org/TR/png-3/."""

import io
import struct
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from PIL import Image, ImageChops
from zlib_ng import zlib_ng

from cardgen.pixels import Pixels, byte_view

UP, AVERAGE = 2, 3
"""The filters that store a pixel's difference from the one above, and from the mean of that and the one before."""
SAMPLES, SAMPLE_ROWS, BAND_ROWS = 8, 3, 48
PART_BYTES = 500_000
"""Rows are filtered this many bytes at a time. More would make the system supply fresh memory for each card."""
KEPT_BYTES = 5_000_000
ADLER_PRIME = 65521
COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
ZLIB_START, ZLIB_END = b"\x78\x01", b"\x03\x00"
"""A header, and an empty last block: https://www.rfc-editor.org/rfc/rfc1950 and rfc1951."""


class Effort(NamedTuple):
    level: int
    strategy: int = zlib_ng.Z_DEFAULT_STRATEGY


NOISY, FLAT, SMOOTH = Effort(1, zlib_ng.Z_RLE), Effort(2), Effort(5)
"""The quickest that suit photographs, flat art and gradients."""


class _Band(NamedTuple):
    """Some filtered rows. They are the same on every card with the same art, whatever the colour of its frame."""

    rows: bytes
    deflated: bytes
    checksum: int


_kept_bands: LRUCache[tuple[int, int, Effort], _Band] = LRUCache(KEPT_BYTES, lambda band: len(band.rows))
_kept_bands_lock = threading.Lock()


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
    if pixels.flat and pixels.one_off:  # with no rows to reuse, flat art is quicker unfiltered, and about as small
        pixels.data[pixels.stride : -1 : pixels.stride] = bytes(pixels.height)  # each row's filter type
        return zlib_ng.compress(memoryview(pixels.data)[pixels.stride : -1], FLAT.level)
    kind, effort = (UP, FLAT) if pixels.flat else _choose(pixels)
    packed, checksum = io.BytesIO(), 1
    packed.write(ZLIB_START)
    band_bytes = BAND_ROWS * pixels.stride
    part_rows = max(PART_BYTES // band_bytes, 1) * BAND_ROWS
    for top in range(0, pixels.height, part_rows):
        rows = _filtered(pixels, kind, top, part_rows)
        if pixels.one_off:
            packed.write(_deflated([rows], effort))
            checksum = zlib_ng.adler32(rows, checksum)
            continue
        for start in range(0, len(rows), band_bytes):
            band = _compressed_band(rows, start, band_bytes, effort)
            packed.write(band.deflated)
            checksum = _joined_checksum(checksum, band.checksum, len(band.rows))
    packed.write(ZLIB_END + struct.pack(">I", checksum))
    return packed.getvalue()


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


def _filtered(pixels: Pixels, kind: int, top: int, count: int) -> bytearray:
    count = min(count, pixels.height - top)
    rows, guess, depth = pixels.rows(top, count), pixels.rows(top - 1, count), len(pixels.mode)
    if kind == AVERAGE:
        before = rows.crop((-depth, 0, pixels.stride - depth, count))
        before.paste(0, (depth, 0, depth + 1, count))  # that is the spare byte, not a pixel
        guess = ImageChops.add(guess, before, scale=2)
    filtered = bytearray(pixels.stride * count)
    byte_view(filtered, pixels.stride, count).paste(ImageChops.subtract_modulo(rows, guess))
    filtered[:: pixels.stride] = bytes([kind]) * count
    return filtered


def _compressed_band(rows: bytearray, start: int, length: int, effort: Effort) -> _Band:
    view = memoryview(rows)[start : start + length]
    checksum = zlib_ng.adler32(view)
    key = (checksum, len(view), effort)
    with _kept_bands_lock:
        band = _kept_bands.get(key)
    if band is None or not rows.startswith(band.rows, start):
        band = _Band(bytes(view), _deflated([view], effort), checksum)
        with _kept_bands_lock, suppress(ValueError):  # too large to keep
            _kept_bands[key] = band
    return band


def _joined_checksum(first: int, second: int, second_length: int) -> int:
    """Work out the Adler-32 of two stretches of bytes from that of each (RFC 1950, 8.2)."""
    (first_high, first_low), (second_high, second_low) = divmod(first, 65536), divmod(second, 65536)
    low = first_low + second_low - 1
    high = first_high + second_high + second_length * (first_low - 1)
    return high % ADLER_PRIME * 65536 + low % ADLER_PRIME


def _deflated(rows: Iterable[bytearray | memoryview], effort: Effort) -> bytes:
    """Make whole deflate blocks that refer to nothing before them, and so can follow any others."""
    packer = zlib_ng.compressobj(effort.level, wbits=-15, strategy=effort.strategy)
    return b"".join([*map(packer.compress, rows), packer.flush(zlib_ng.Z_SYNC_FLUSH)])
