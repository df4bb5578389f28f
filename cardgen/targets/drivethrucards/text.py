"""Find a scene's text, tell which is small and black, and recolour it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardgen.geometry import IDENTITY, Box, Matrix
from cardgen.scene.items import Colour, Drawing, Group, Item, Placed, Shape, Text, bounds, leaves

LARGEST_SMALL_POINTS = 24
DARKEST, MOST_TINT = 0.25, 0.125
"""A colour counts as black if no channel is over the first, and they differ by no more than the second."""
GREY_TINT = 0.03
MITRED, SOFT_EDGE = 0, 0.5

Address = tuple[int, ...]
"""An item's position in each of the groups and drawings that it is inside."""


def texts(items: Sequence[Item], outer: Matrix = IDENTITY, within: Address = ()) -> Iterator[tuple[Address, Text]]:
    """List all the text, in placed art too, from the bottom up. Each has the matrix that leads to the face."""
    for position, item in enumerate(items):
        if isinstance(item, Text):
            yield (*within, position), item._replace(matrix=outer @ item.matrix)
        elif isinstance(item, Group):
            yield from texts(item.items, outer, (*within, position))
        elif isinstance(item, Placed) and isinstance(item.picture, Drawing):
            yield from texts(item.picture.items, outer @ item.matrix, (*within, position))


def surely_uncovered(items: Sequence[Item], reaches: Sequence[Box | None]) -> set[Address]:
    """Find the solid text that nothing but other such text comes near, and that no clip, opacity or blend affects.

    `reaches` has the `reach` of each item.
    """
    clear: set[Address] = set()
    above: list[Box] = []

    def is_clear(text: Text) -> bool:
        box = bounds(text)
        return box is not None and not any(map(box.within, above))

    def look_down(items: Sequence[Item], within: Address) -> None:
        for position in reversed(range(len(items))):
            item, address = items[position], (*within, position)
            if isinstance(item, Group) and not item.clip and item.opacity == 1 and not item.blend:
                look_down(item.items, address)
            elif isinstance(item, Text) and not item.colour.alpha:
                continue
            elif isinstance(item, Text) and item.colour.alpha == 1 and is_clear(item):
                clear.add(address)
            elif box := reach(item) if within else reaches[position]:
                above.append(box)

    look_down(items, ())
    return clear


def from_address(items: Sequence[Item], address: Address) -> list[Item]:
    """Leave out what is drawn before the item at an address."""
    first, *later = items[address[0] :]
    if isinstance(first, Group):
        first = first._replace(items=from_address(first.items, address[1:]))
    return [first, *later]


def reach(item: Item) -> Box | None:
    """Give a box that holds all that an item may paint."""
    box = bounds(item)
    return box and box.grown(_overshoot(item))


def _overshoot(item: Item) -> float:
    """Give how far past its bounds an item may paint, in points: a soft edge, and the tips of mitred corners."""
    pens = [(leaf.pen, leaf.matrix) for leaf in leaves([item]) if isinstance(leaf, Shape) and leaf.pen]
    tips = [pen.width * max(matrix.scales) * (pen.miter if pen.join == MITRED else 1) / 2 for pen, matrix in pens]
    return max(tips, default=0) + SOFT_EDGE


def recoloured(drawing: Drawing, colours: Mapping[Address, Colour]) -> Drawing:
    """Copy a drawing, giving these texts these colours."""
    return replace(drawing, key=f"{drawing.key}{colours}", items=_recoloured(drawing.items, colours))


def black_tint(text: Text) -> float | None:
    """Return the share of black ink to print this text in, with no other ink; None if it is large or coloured."""
    if text.size * text.matrix.scales[1] > LARGEST_SMALL_POINTS + 0.01:
        return None
    darkest, lightest = min(text.colour[:3]), max(text.colour[:3])
    if lightest <= DARKEST and lightest - darkest <= MOST_TINT:
        return 1
    return 1 - (darkest + lightest) / 2 if lightest - darkest <= GREY_TINT else None


def _recoloured(items: Sequence[Item], colours: Mapping[Address, Colour]) -> list[Item]:
    changed = list(items)
    for position in {address[0] for address in colours}:
        item = items[position]
        inner = {address[1:]: colour for address, colour in colours.items() if address[0] == position}
        if isinstance(item, Text):
            changed[position] = item._replace(colour=inner[()])
        elif isinstance(item, Group):
            changed[position] = item._replace(items=_recoloured(item.items, inner))
        elif isinstance(item, Placed) and isinstance(item.picture, Drawing):
            changed[position] = item._replace(picture=recoloured(item.picture, inner))
    return changed
