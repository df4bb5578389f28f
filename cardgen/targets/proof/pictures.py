"""Combine PNGs of trimmed cards into one picture, in rows or as a fan."""

import math
from collections.abc import Sequence
from statistics import mode

from PIL import Image, ImageChops, ImageFilter

from cardgen.deck.sizes import Size
from cardgen.geometry import Matrix, translate
from cardgen.png import encode_image
from cardgen.targets.shared.sample_hand import fan

BACKGROUND, SHADOW = (236, 232, 226), (24, 16, 32)
ASPECT_RATIO = 1.5
"""The overview's width over its height, as nearly as the cards allow."""
PixelSize = tuple[int, int]


def overview(files: Sequence[str], sizes: Sequence[PixelSize]) -> bytes:
    gap = max(max(mode(sizes)) // 20, 8)
    corners = _rows([(width + gap, height + gap) for width, height in sizes])
    right = max(left + width for (left, _), (width, _) in zip(corners, sizes, strict=True))
    bottom = max(top + height for (_, top), (_, height) in zip(corners, sizes, strict=True))
    picture = Image.new("RGB", (right + 4 * gap, bottom + 4 * gap), BACKGROUND)
    shadows: dict[bytes, Image.Image] = {}
    for file, (left, top) in zip(files, corners, strict=True):
        with Image.open(file) as card:
            outline = card.getchannel("A").crop((-gap, -gap, card.width + gap, card.height + gap))
            if (shape := outline.tobytes()) not in shadows:
                shadows[shape] = _shadow(outline, gap / 5)
            picture.paste(SHADOW, (left + gap, top + gap + gap // 6), shadows[shape])
            picture.paste(card, (left + 2 * gap, top + 2 * gap), card)
    return encode_image(picture)


def _rows(cells: Sequence[PixelSize]) -> list[PixelSize]:
    """Place cells in rows of about equal length, and return their top left corners."""
    usual, widths = mode(cells)[0], [width for width, _ in cells]
    ideal = math.sqrt(sum(width * height for width, height in cells) * ASPECT_RATIO)
    row_count = math.ceil(sum(widths) / (usual * math.ceil(ideal / usual)))
    longest = max(*widths, usual * math.ceil(sum(widths) / row_count / usual))
    rows: list[list[PixelSize]] = [[]]
    for cell in cells:
        if sum(width for width, _ in rows[-1]) + cell[0] > longest:
            rows.append([])
        rows[-1].append(cell)
    corners, top = [], 0
    for row in rows:
        left, tallest = 0, max(height for _, height in row)
        for width, height in row:
            corners.append((left, top + (tallest - height) // 2))
            left += width
        top += tallest
    return corners


def fanned(files: Sequence[str], size: PixelSize) -> bytes:
    """Draw the fan on a transparent background, so that it suits any page."""
    blur = max(size) / 70
    places, bounds = fan(Size(*size), len(files), 0.72)
    bounds, pad = bounds.grown(4 * blur), math.ceil(4 * blur)
    picture = Image.new("RGBA", (math.ceil(bounds.width), math.ceil(bounds.height)))
    for file, place in zip(files, places, strict=True):
        with Image.open(file) as opened:
            card = opened.crop((-pad, -pad, opened.width + pad, opened.height + pad))
        shadow = Image.new("RGBA", card.size, SHADOW)
        shadow.putalpha(ImageChops.offset(_shadow(card.getchannel("A"), blur), round(-blur / 3), round(blur / 2)))
        onto = translate(-bounds.left, -bounds.top) @ place @ translate(-pad, -pad)
        picture.alpha_composite(_turned(Image.alpha_composite(shadow, card), onto, picture.size))
    return encode_image(picture)


def _shadow(mask: Image.Image, blur: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(blur)).point(lambda level: level // 2)


def _turned(image: Image.Image, onto: Matrix, size: tuple[int, int]) -> Image.Image:
    """Apply `onto`. It only turns and moves, so its inverse, which Pillow wants, is its transpose."""
    a, b, c, d, e, f = Matrix(onto.a, onto.c, onto.b, onto.d) @ translate(-onto.e, -onto.f)
    return image.transform(size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BICUBIC)
