"""Describe a card that a manufacturer makes, and the canvas for each side."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.deck import Deck
from cardgen.deck.sizes import DPI, MM, Size, parse_length
from cardgen.diagnostics import Diagnostic, error
from cardgen.render.renditions import Canvas
from cardgen.targets.vendors.settings import catalogue

TOLERANCE = 0.3 * MM
"""Catalogues round their sizes: 63 x 88 mm is also sold as 2.48 x 3.46 in."""


class CardProduct(NamedTuple):
    name: str
    trim: Size
    """Upright."""
    pixels: tuple[int, int]
    """The picture that the manufacturer wants, bleed included. It is not always the trim and 1/8 in."""
    most: int | None = None
    """How many cards one order may hold."""
    dpi: int = DPI
    sideways: bool = False
    """Whether the manufacturer wants the picture on its side, with its long edge at the top."""

    @property
    def canvas(self) -> Canvas:
        width, height = reversed(self.pixels) if self.sideways else self.pixels
        return Canvas(width, height, self.dpi)

    def size_difference(self, size: Size) -> float:
        return max(abs(ours - theirs) for ours, theirs in zip(size.upright, self.trim, strict=True))

    def suits(self, size: Size) -> bool:
        return self.size_difference(size) <= TOLERANCE

    def canvases(self, size: Size) -> tuple[Canvas, Canvas]:
        return front_and_back(self.canvas, turned=size.landscape != self.sideways)


def front_and_back(canvas: Canvas, *, turned: bool) -> tuple[Canvas, Canvas]:
    """Return a canvas for each side. Turned sides turn opposite ways, so that their tops share an edge."""
    return (replace(canvas, turn=90), replace(canvas, turn=270)) if turned else (canvas, canvas)


def card_products(vendor: str) -> list[CardProduct]:
    """Read the catalogue's `cards`, whose rows have `trim`, such as "63 x 88 mm", and `pixels`."""
    rows = catalogue(vendor)["cards"].items()
    return [CardProduct(name, parse_size(row["trim"]), tuple(row["pixels"]), row.get("most")) for name, row in rows]


def missing_backs(deck: Deck, maker: str) -> Iterator[Diagnostic]:
    without_back = [card for card in deck.cards if card.back is None]
    hint = "Add a line such as `back: back.svg` to the deck. A plain picture is enough."
    if len(without_back) == len(deck.cards):
        yield error("missing-back", f"The deck has no back, and {maker} needs one.", deck.settings.place, hint=hint)
        return
    for card in without_back:
        yield error(
            "missing-back", f"This card has no back, and {maker} needs one.", card.place, card=card.id, hint=hint
        )


def parse_size(text: str) -> Size:
    """Read a catalogue's size, such as "63 x 88 mm"."""
    width, _, height, unit = text.split()
    return Size(*(parse_length(side + unit) or 0 for side in (width, height)))
