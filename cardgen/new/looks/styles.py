"""List what the layout needs to know about each style. Its drawing is in the SVG file of the same name."""

from typing import NamedTuple

from cardgen.new.looks.lettering import BLACK, Typeface

LILITA = Typeface("Lilita One", weight=900, line_height=1.05)
"""The weight is for Nunito, which sets the titles whose letters Lilita One lacks."""


class Look(NamedTuple):
    title: Typeface
    numbers: Typeface
    title_size: int
    """On a poker card."""
    picture_first: bool = False
    """Whether the picture is above the title, and runs off the card."""
    margin: int = 4
    """Between the safe zone and everything that is laid out, on a poker card."""


LOOKS = {
    "classic": Look(LILITA, LILITA, 68),
    "bold": Look(Typeface(weight=900, italic=True, capitals=True, line_height=1.02), LILITA, 62, picture_first=True),
    "light": Look(BLACK._replace(line_height=1.05), BLACK._replace(line_height=1.05), 60, margin=24),
}
