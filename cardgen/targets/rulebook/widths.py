"""Read the width that a rulebook asks for a picture."""

import re
from typing import NamedTuple

from cardgen.deck.sizes import parse_length
from cardgen.diagnostics import CardgenError, error

AFTER_PICTURE = re.compile(r"""\s*\{\s*width\s*[=:]\s*["']?([^{}]*?)["']?\s*\}""")
"""As in `![](map.png){width=2in}`."""


class Width(NamedTuple):
    """A length in points, or a share of the column. The other is 0."""

    points: float = 0
    share: float = 0

    def within(self, column: float) -> float:
        return self.points or self.share * column


def read_width(typed: object) -> Width:
    text = str(typed).strip()
    if (percent := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?) ?%", text)) and 1 <= float(percent[1]) <= 100:
        return Width(share=float(percent[1]) / 100)
    if (points := parse_length(text) or 0) >= 1:
        return Width(points)
    hint = "Give a length such as 2in or 40mm, or a share of the column such as 50%."
    raise CardgenError(error("bad-size", f"'{text}' is not a width for a picture.", hint=hint))
