"""Hold a face's drawing together with what was found while reading it."""

from typing import Literal, NamedTuple

from cardgen.diagnostics import CardgenError, Place
from cardgen.scene.items import Drawing, Item

PreflightKind = Literal["text", "marked", "picture"]
"""A marked element is one with `data-safe="true"`."""
SMALLEST_POINTS = 6
"""The smallest text that is easy to read in print."""


class PreflightItem(NamedTuple):
    """Something that preflight checks."""

    kind: PreflightKind
    about: str
    """A text's words, a marked element's tag or a picture's href."""
    place: Place
    items: list[Item]
    is_ornament: bool
    """Whether it is inside `data-safe="false"`."""
    panel: str
    """The `data-panel` that it is drawn in, if any."""


class Scene(NamedTuple):
    drawing: Drawing
    """In points, from the top left of the bleed."""
    preflight_items: list[PreflightItem]
    problems: list[CardgenError]


def shortened(words: str) -> str:
    """Cut a text to a length that suits a message."""
    return words if len(words) <= 50 else f"{words[:47].rstrip()}..."
