"""Name the styles of cut mark, and give the marks' sizes."""

from cardgen.deck.sizes import MM

STYLES = ("crop", "cross", "lines", "none")
GAP, LENGTH, ARM = 0.7 * MM, 5 * MM, 1.2 * MM
"""A crop mark's distance from the art, its length, and half the width of a cross."""
STRIP = 9.5
"""The height of a line of small text in a margin."""
Line = tuple[float, float, float, float]
