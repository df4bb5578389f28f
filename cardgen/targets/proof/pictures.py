"""Combine PNGs of trimmed cards into one picture, in rows or as a fan."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import Matrix, translate
from cardgen.png import encode_image
from cardgen.render.renditions import Canvas
from cardgen.targets.shared.sample_hand import CORNER_RADIUS, fan

BACKGROUND, SHADOW = (236, 232, 226), (24, 16, 32)
ASPECT_RATIO = 1.5
"""The overview's width over its height, as nearly as the cards allow."""


def overview(files: Sequence[str], canvas: Canvas) -> bytes:
    gap = max(canvas.width, canvas.height) // 20
    across, down = canvas.width + gap, canvas.height + gap
    rows = math.ceil(len(files) / math.ceil(math.sqrt(len(files) * ASPECT_RATIO * down / across)))
    columns = math.ceil(len(files) / rows)
    picture = Image.new("RGB", (columns * across + 3 * gap, rows * down + 3 * gap), BACKGROUND)
    outline = _outline(canvas)
    shadow = _shadow(outline.crop((-gap, -gap, across, down)), gap / 5)
    for number, file in enumerate(files):
        left, top = 2 * gap + number % columns * across, 2 * gap + number // columns * down
        picture.paste(SHADOW, (left - gap, top - gap + gap // 6), shadow)
        with Image.open(file) as card:
            picture.paste(card, (left, top), outline)
    return encode_image(picture, canvas.dpi)


def fanned(files: Sequence[str], canvas: Canvas) -> bytes:
    """Draw the fan on a transparent background, so that it suits any page."""
    blur = max(canvas.width, canvas.height) / 70
    places, bounds = fan(Size(canvas.width, canvas.height), len(files), 0.72)
    bounds, outline, pad = bounds.grown(4 * blur), _outline(canvas), math.ceil(4 * blur)
    picture = Image.new("RGBA", (math.ceil(bounds.width), math.ceil(bounds.height)))
    for file, place in zip(files, places, strict=True):
        with Image.open(file) as opened:
            card = opened.convert("RGBA")
        card.putalpha(outline)
        card = card.crop((-pad, -pad, canvas.width + pad, canvas.height + pad))
        shadow = Image.new("RGBA", card.size, SHADOW)
        shadow.putalpha(ImageChops.offset(_shadow(card.getchannel("A"), blur), round(-blur / 3), round(blur / 2)))
        onto = translate(-bounds.left, -bounds.top) @ place @ translate(-pad, -pad)
        picture.alpha_composite(_turned(Image.alpha_composite(shadow, card), onto, picture.size))
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _outline(canvas: Canvas) -> Image.Image:
    """Make a mask with round corners, drawn large and scaled down to smooth them."""
    mask = Image.new("L", (4 * canvas.width, 4 * canvas.height))
    radius = min(4 * CORNER_RADIUS / INCH * canvas.dpi, min(mask.size) / 4)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius, fill=255)
    return mask.reduce(4)


def _shadow(mask: Image.Image, blur: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(blur)).point(lambda level: level // 2)


def _turned(image: Image.Image, onto: Matrix, size: tuple[int, int]) -> Image.Image:
    """Apply `onto`. It only turns and moves, so its inverse, which Pillow wants, is its transpose."""
    a, b, c, d, e, f = Matrix(onto.a, onto.c, onto.b, onto.d) @ translate(-onto.e, -onto.f)
    return image.transform(size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BICUBIC)
