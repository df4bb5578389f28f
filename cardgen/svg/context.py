"""Track what an element inherits: styles, the current matrix, and the viewport that percentages refer to."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry import Box, Matrix
from cardgen.svg.values import NeedsResvg, length

INHERITED = frozenset(
    """
    clip-rule color color-interpolation color-interpolation-filters direction dominant-baseline fill fill-opacity
    fill-rule font-family font-size font-stretch font-style font-variant font-variant-caps font-weight
    image-rendering letter-spacing line-height text-decoration-line alignment-baseline
    marker-end marker-mid marker-start min-font-size paint-order shape-rendering stroke stroke-dasharray
    stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-align
    text-anchor text-decoration text-transform vertical-align visibility white-space word-spacing writing-mode
    font-feature-settings font-kerning font-palette font-size-adjust font-variant-alternates font-variant-east-asian
    font-variant-ligatures font-variant-numeric font-variant-position font-variation-settings hyphens shape-subtract
    text-align-last text-decoration-style text-emphasis text-indent unicode-bidi word-break
    text-decoration-color data-keywords data-panel data-safe
    """.split()  # noqa: SIM905
)
FONT_SIZES = {"x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
RELATIVE_SIZES = {"smaller": "83.33%", "larger": "120%"}


class Context(NamedTuple):
    style: dict[str, str]
    matrix: Matrix
    viewport: Box
    em: float = 16

    def inside(self, attributes: dict[str, str]) -> "Context":
        """Lay an element's own styles over the inherited ones."""
        own = {name: value for name, value in attributes.items() if name in INHERITED and value != "inherit"}
        if not own:
            return self
        em = self.em
        if size := own.pop("font-size", None):
            em = FONT_SIZES.get(size) or length(RELATIVE_SIZES.get(size, size), em, em)
            if em < 0:
                raise NeedsResvg(size)
        return Context(self.style | own, self.matrix, self.viewport, em)

    def moved(self, matrix: Matrix, viewport: Box | None = None) -> "Context":
        return Context(self.style, self.matrix @ matrix, viewport or self.viewport, self.em)

    def across(self, text: str | None) -> float:
        return length(text, self.viewport.width, self.em) if text else 0.0

    def down(self, text: str | None) -> float:
        return length(text, self.viewport.height, self.em) if text else 0.0

    def diagonal(self, text: str | None) -> float:
        return length(text, _diagonal(self.viewport), self.em) if text else 0.0


@lru_cache(64)
def _diagonal(viewport: Box) -> float:
    return math.hypot(viewport.width, viewport.height) / math.sqrt(2)
