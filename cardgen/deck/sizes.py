"""Name the card sizes, and read lengths as points, 72 to the inch."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
DPI = 300
"""The resolution that manufacturers print at."""
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}


class Size(NamedTuple):
    """A card as trimmed."""

    width: float
    height: float

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        if all(round(side / INCH * 8, 2).is_integer() for side in self):
            return f"{self.width / INCH:g} x {self.height / INCH:g} in"
        return f"{round(self.width / MM, 1):g} x {round(self.height / MM, 1):g} mm"


SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "euro-poker": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "us-game": Size(56 * MM, 87 * MM),
    "mint-tin": Size(52 * MM, 87 * MM),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "micro": Size(1.25 * INCH, 1.75 * INCH),
    "domino": Size(1.75 * INCH, 3.5 * INCH),
    "business": Size(2 * INCH, 3.5 * INCH),
    "divider": Size(3 * INCH, 3.5 * INCH),
    "square": Size(3.5 * INCH, 3.5 * INCH),
    "small-square": Size(2.5 * INCH, 2.5 * INCH),
    "euro-square": Size(70 * MM, 70 * MM),
}


def parse_length(text: str) -> float | None:
    """Read `63mm`, `2.5 in` or `-0,5mm` as points. Return None if it is not a number with a unit."""
    match = re.fullmatch(r"([-+]?(?:[0-9]{1,6}(?:[.,][0-9]{1,9})?|\.[0-9]{1,9}))\s*(\D+)", text.strip().lower())
    if match is None or match[2] not in UNITS:
        return None
    return float(match[1].replace(",", ".")) * UNITS[match[2]]
