"""Picture files come out upright and in the right colour, or are refused."""

import io
import struct

import pytest
from kit import FULL, drawn, game, ground, picture, problems
from PIL import Image, ImageCms, PngImagePlugin

from cardgen.diagnostics import NOWHERE
from cardgen.scene.bitmaps import PRESS_PROFILE, Bitmap

pytestmark = pytest.mark.usefixtures("folder")
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SWAPPED = SRGB.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
"""Still called sRGB, but with its red and blue exchanged."""


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def linear_png():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    return picture((40, 40), (64, 64, 64), pnginfo=chunks)


def tiff(bits, photometric, planes, kind=1):
    """Write a TIFF of one pixel, with each plane in a strip of its own."""
    count, size = len(planes), len(planes[0])
    data = b"".join(planes)
    lists = 8 + len(data)
    offsets = struct.pack(f"<{count}I", *range(8, lists, size)) + struct.pack(f"<{count}I", *[size] * count)
    tags = {256: 1, 257: 1, 258: bits, 259: 1, 262: photometric, 277: count, 278: 1, 284: 1 + (count > 1), 339: kind}
    entries = {tag: struct.pack("<HHIH2x", tag, 3, 1, value) for tag, value in tags.items()}
    entries[273] = struct.pack("<HHII", 273, 4, count, lists if count > 1 else 8)
    entries[279] = struct.pack("<HHII", 279, 4, count, lists + 4 * count if count > 1 else size)
    directory = struct.pack("<H", len(entries)) + b"".join(entries[tag] for tag in sorted(entries)) + bytes(4)
    return b"II*\0" + struct.pack("<I", lists + len(offsets)) + data + offsets + directory


INKS = (40, 200, 220, 20)
ON_PRESS = ImageCms.profileToProfile(Image.new("CMYK", (1, 1), INKS), str(PRESS_PROFILE), io.BytesIO(SRGB), 0, "RGB")
PICTURES = {
    "JPEG": (picture((40, 40), "red", "JPEG"), (255, 0, 0)),
    "grey JPEG": (picture((40, 40), 100, "JPEG", "L"), (100, 100, 100)),
    "grey JPEG with an RGB profile": (picture((40, 40), 100, "JPEG", "L", icc_profile=SWAPPED), (100, 100, 100)),
    "RGB with a CMYK profile": (picture((40, 40), "red", icc_profile=PRESS_PROFILE.read_bytes()), (255, 0, 0)),
    "CMYK JPEG": (picture((40, 40), INKS, "JPEG", "CMYK"), ON_PRESS.getpixel((0, 0))),
    "16-bit": (picture((40, 40), 0x8080, mode="I;16"), (128, 128, 128)),
    "16-bit TIFF": (tiff(16, 1, [b"\x40\x40"]), (64, 64, 64)),
    "16-bit TIFF, white is zero": (tiff(16, 0, [b"\x40\x40"]), (191, 191, 191)),
    "TIFF of planes": (tiff(8, 2, [b"\x10", b"\x80", b"\xf0"]), (16, 128, 240)),
    "see-through palette": (saved(Image.new("RGB", (40, 40), "red").quantize(), "PNG", transparency=0), (0, 255, 0)),
    "half see-through": (picture((40, 40), (255, 0, 0, 128), mode="RGBA"), (128, 127, 0)),
    "WebP": (picture((40, 40), "red", "WEBP", lossless=True), (255, 0, 0)),
    "PNG with a profile": (picture((40, 40), "red", icc_profile=SWAPPED), (0, 0, 255)),
    "JPEG with a profile": (picture((40, 40), "red", "JPEG", icc_profile=SWAPPED), (0, 0, 255)),
    "PNG in linear light": (linear_png(), (136, 136, 136)),
}


@pytest.mark.parametrize(("data", "colour"), PICTURES.values(), ids=PICTURES)
def test_a_picture_is_the_right_colour(data, colour):
    for image in drawn(ground("lime") + FULL.format(r"my art\a b.img"), **{"my art/a b.img": data}):
        assert image.getpixel((150, 150)) == pytest.approx(colour, abs=4)


def test_a_jpeg_that_really_is_srgb_needs_no_converting():
    assert Bitmap(picture((8, 8), "red", "JPEG", icc_profile=SRGB), "", NOWHERE).plain_jpeg


def exif_last(png):
    start = png.index(b"eXIf") - 4
    end = start + 12 + int.from_bytes(png[start : start + 4])
    return png[:start] + png[end:-12] + png[start:end] + png[-12:]


STORED = {1: None, 2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM"}
STORED |= {5: "TRANSPOSE", 6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "PNG, EXIF last", "WEBP", "TIFF", "TIFF, compressed"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_picture_is_turned_upright(kind, orientation):
    image, exif = Image.new("RGB", (64, 48), "black"), Image.Exif()
    image.paste("white", (0, 0, 32, 16))
    exif[0x0112] = orientation
    stored = image.transpose(Image.Transpose[STORED[orientation]]) if STORED[orientation] else image
    options = {"compression": "tiff_lzw"} if "compressed" in kind else {}
    data = saved(stored, kind.split(",")[0], exif=exif, **options)
    bitmap = Bitmap(exif_last(data) if "last" in kind else data, "", NOWHERE)
    assert (bitmap.width, bitmap.height) == (64, 48)
    assert bitmap.pixels(64, 48).point(lambda level: 255 * (level > 128)).getbbox() == (0, 0, 32, 16)


@pytest.mark.parametrize(
    "data",
    [tiff(32, 1, [struct.pack("<f", 0.5)], kind=3), tiff(16, 1, [b"\0\x40"], kind=2), tiff(16, 2, [b"\0\x40"] * 3)],
    ids=["fractions", "signed", "16-bit planes"],
)
def test_a_tiff_that_would_be_misread_is_refused(data):
    (problem,) = problems(game(front=FULL.format("a.tif"), files={"a.tif": data}))
    assert (problem.code, problem.file) == ("bad-picture", "a.tif")
    assert "this kind of TIFF" in problem.message


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_a_file_too_large_to_keep_in_memory_reads_the_same(kind, monkeypatch):
    data = saved(Image.radial_gradient("L").convert("RGB"), kind, compression="tiff_lzw")
    in_memory = Bitmap(data, "key", NOWHERE)
    monkeypatch.setattr("cardgen.scene.bitmaps.LARGEST_IN_MEMORY", 0)
    on_disk = Bitmap(data, "key", NOWHERE)
    assert on_disk.pixels(100, 90) == in_memory.pixels(100, 90)
    assert on_disk.data == data
    assert on_disk.pixels(256, 256) == in_memory.pixels(256, 256)
