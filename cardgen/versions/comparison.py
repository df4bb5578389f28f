"""Decide whether a kept thumbnail shows the same face as today's."""

import io
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Levels = NDArray[np.float32]
"""Rows of RGB pixels, from 0 to 255."""

EDGE_SHIFT = 0.3
"""How far apart two painters may put one edge, in pixels."""
WORD_WIDTH = 15
"""In pixels: about the room that a short word of small text takes."""


class Difference(NamedTuple):
    """How far two thumbnails are apart, in levels out of 255, beyond what their painters explain."""

    detail: float
    """At the worst pixel. This finds a changed digit or full stop."""
    spot: float
    """Over the whole of the worst 3 x 3 patch. This finds a small symbol or small text in another colour."""
    fill: float
    """Over the whole of the worst 5 x 5 patch. This finds a slight change of colour."""
    ink: float
    """On average over the worst word-sized patch. This finds a thin line that has moved or changed."""


CAIRO_TOLERANCE = Difference(detail=35, spot=8, fill=3, ink=5)
"""For printings that name no painter. Each limit lies between two measurements by `measure`:

| Measure | Unchanged | Real changes                                                               |
|---------|-----------|----------------------------------------------------------------------------|
| detail  | 28        | 43 for a full stop that became a comma; 55 to 117 for a digit or full stop |
| spot    | 7         | 10 for 7 pt text from #555 to #777                                         |
| fill    | 2         | 6 for a fill from #c03030 to #c03036                                       |
| ink     | 4.3       | 6.9 for a thin line moved 1 mm                                             |

"Unchanged" is the worst of 273 faces kept by the first release: the three bundled games, and test cards with
photographs, gradients and effects. The real changes were made to the deck in tests/build/released_printing/.
"""
PDFIUM_TOLERANCE = Difference(detail=20, spot=4, fill=2, ink=2)
"""Two versions of one painter agree more closely."""


def same_pixels(kept: bytes, today: bytes) -> bool:
    """Compare two thumbnails by one painter."""
    before, after = _decode(kept), _decode(today)
    return before is not None and after is not None and np.array_equal(before, after)


def look_alike(kept: bytes, today: bytes, alternate: bytes, tolerance: Difference) -> bool:
    """Compare a thumbnail by another painter with today's two ways of drawing the face."""
    before, first, second = _decode(kept), _decode(today), _decode(alternate)
    if before is None or first is None or second is None or before.shape != first.shape:
        return False
    return all(found <= allowed for found, allowed in zip(measure(before, first, second), tolerance, strict=True))


def measure(kept: Levels, first: Levels, second: Levels) -> Difference:
    """Measure how far `kept` lies outside the range between two drawings of today's face."""
    outside = kept - np.clip(kept, np.minimum(first, second), np.maximum(first, second))
    # Only an edge that both thumbnails have is excused, so a new or missing full stop counts in full.
    shared_contrast = np.minimum(_contrast(kept), np.maximum(_contrast(first), _contrast(second)))
    disagreement = abs(first - second)
    nearby_disagreement = _over_patches(np.maximum, disagreement, 3)
    detail = abs(outside) - EDGE_SHIFT * shared_contrast - nearby_disagreement
    spot = _shared_by_patch(outside, 3) - nearby_disagreement
    fill = _shared_by_patch(outside, 5)
    ink = abs(_word_average(outside)) - _word_average(disagreement) / 2
    return Difference(float(detail.max()), float(spot.max()), float(fill.max()), float(ink.max()))


def _shared_by_patch(differences: Levels, side: int) -> Levels:
    """Find how much every pixel of each patch differs in the same direction."""
    return np.maximum(_over_patches(np.minimum, differences, side), _over_patches(np.minimum, -differences, side))


def _word_average(levels: Levels) -> Levels:
    return _over_patches(np.add, levels, WORD_WIDTH) / np.float32(WORD_WIDTH**2)


def _contrast(levels: Levels) -> Levels:
    return _over_patches(np.maximum, levels, 3) - _over_patches(np.minimum, levels, 3)


def _over_patches(combine: Callable[[Levels, Levels], Levels], levels: Levels, side: int) -> Levels:
    """Combine the values in the square around each pixel, first down and then across."""
    for _ in range(2):
        height = len(levels)
        padded = np.pad(levels, ((side // 2, side // 2), (0, 0), (0, 0)), "edge")
        combined = padded[:height]
        for row in range(1, side):
            combined = combine(combined, padded[row : row + height])
        levels = combined.swapaxes(0, 1)
    return levels


def _decode(png: bytes) -> Levels | None:
    """Read a PNG's pixels, or give None if it is damaged."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            return np.asarray(image.convert("RGB"), np.float32)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
