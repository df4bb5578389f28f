"""Lay a game's things out in rows on a virtual table, and colour its stock parts."""

from collections.abc import Sequence

from cardgen.deck.model import Component, Deck, StockPart
from cardgen.deck.sizes import Size
from cardgen.geometry import Box

OTHER_COLOURS = {"wood": "burlywood", "natural": "burlywood"}


def boards_first(deck: Deck) -> list[Component]:
    """List the components that have pieces, in the order in which they are laid out."""
    return sorted(filter(deck.cards_of, deck.components), key=lambda component: component.kind != "board")


def lies_flat(component: Component) -> bool:
    return component.kind in ("board", "mat")


def pile_name(deck: Deck, component: Component) -> str:
    return component.title if len(deck.components) > 1 else deck.name


def in_rows(sizes: Sequence[Size], width: float, gap: float) -> list[Box]:
    """Place things in order, in rows no wider than `width`. The rows are centred on x = 0, and start at y = 0."""
    rows: list[list[Size]] = []
    for size in sizes:
        if not rows or _row_width([*rows[-1], size], gap) > width:
            rows.append([])
        rows[-1].append(size)

    boxes, top = [], 0.0
    for row in rows:
        left, height = -_row_width(row, gap) / 2, max(size.height for size in row)
        for size in row:
            boxes.append(Box.at(left, top + (height - size.height) / 2, *size))
            left += size.width + gap
        top += height + gap
    return boxes


def colour_of(stock: StockPart) -> tuple[int, int, int]:
    """Give a stock part's red, green and blue, from 0 to 255. A colour with no CSS name is shown as grey."""
    from PIL import ImageColor

    words = stock.color.split() or ["white"]
    for name in ("".join(words), words[-1]):  # `light pink`, then the `yellow` of `bright yellow`
        if (name := OTHER_COLOURS.get(name, name)) in ImageColor.colormap:
            red, green, blue = ImageColor.getrgb(name)[:3]
            return red, green, blue
    return 128, 128, 128


def _row_width(row: Sequence[Size], gap: float) -> float:
    return sum(size.width for size in row) + gap * (len(row) - 1)
