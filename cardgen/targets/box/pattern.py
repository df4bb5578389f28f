"""Draw the pattern to cut and fold: the net with its flaps, in one piece or two.

Both ends close with a tuck flap over two dust flaps, so the only glue is on the tabs. Lengths are in pixels.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.deck.sizes import MM, Size
from cardgen.geometry import Box, Point
from cardgen.impose.marks import Line
from cardgen.targets.box.net import BLEED_PIXELS, PIXEL, Net

SLACK = round(2 * MM / PIXEL)
"""Between the cards and the walls, which the flaps take some of."""
TUCK, TAB, DUST, TAPER = 150, 120, 210, 30
"""How far each kind of flap reaches at most, and how much its sides lean in."""


class BoxPiece(NamedTuple):
    outline: list[Point]
    """Clockwise."""
    folds: list[Line]
    inked: list[Box]
    """All but the glue tab, since glue holds best on bare paper."""
    tab: Box


def home_net(card: Size, depth: float) -> Net:
    """Make the net for a card size. `depth` is in points, as the card's sides are."""
    width, height = (round(side / PIXEL) + SLACK for side in card.upright)
    deep = round(depth / PIXEL)
    left, top = BLEED_PIXELS, BLEED_PIXELS + TUCK + deep
    return Net(Box(0, 0, 2 * (left + width + deep) + TAB, 2 * top + height), left, top, width, height, deep)


def one_piece(net: Net) -> list[BoxPiece]:
    return [_piece(net, ("left", "front", "right", "back"))]


def two_pieces(net: Net) -> list[BoxPiece]:
    return [_piece(net, ("left", "front")), _piece(net, ("right", "back"))]


def _piece(net: Net, names: tuple[str, ...]) -> BoxPiece:
    """Make a row of walls and a glue tab. The bottom mirrors the top, except for the notch."""
    walls = {name: net.panels[name].area for name in names}
    _, top, right, bottom = walls[names[-1]]
    tab = Box.at(right, top, min(TAB, net.depth - SLACK), net.height)

    def mirrored(points: list[Point]) -> list[Point]:
        return [(x, top + bottom - y) for x, y in points]

    top_edges = {name: _top_edge(net, name, wall) for name, wall in walls.items()}
    outline = [
        point for name, top_edge in top_edges.items() for point in (_notched(net) if name == "back" else top_edge)
    ]
    outline += [(tab.right, top + TAPER), (tab.right, bottom - TAPER)]
    outline += mirrored([point for top_edge in top_edges.values() for point in top_edge])[::-1]

    folds = [(wall.right, top, wall.right, bottom) for wall in walls.values()]
    for name, wall in walls.items():
        # The front has two folds at each end: one for the lid, and one for its tuck flap.
        hinges = {"back": (), "front": (0, net.depth)}.get(name, (0,))
        folds += [(wall.left, y, wall.right, y) for out in hinges for y in (top - out, bottom + out)]
    peaks = {name: min(y for _, y in top_edge) for name, top_edge in top_edges.items()}
    inked = [wall._replace(top=peaks[name], bottom=top + bottom - peaks[name]) for name, wall in walls.items()]
    return BoxPiece(outline, folds, inked, tab)


def _top_edge(net: Net, name: str, wall: Box) -> list[Point]:
    """Trace a wall's upper edge from left to right, round its flaps."""
    left, top, right, _ = wall
    if name == "back":
        return [(left, top), (right, top)]
    if name == "front":
        return [(left, top), *_flap(left, right, top - net.depth, min(TUCK, net.height / 3)), (right, top)]
    return _flap(left, right, top, min(DUST, net.width / 2 - SLACK, net.depth + TUCK))


def _flap(left: float, right: float, hinge: float, length: float) -> list[Point]:
    taper = min(TAPER, (right - left) / 4)
    return [(left, hinge), (left + taper, hinge - length), (right - taper, hinge - length), (right, hinge)]


def _notched(net: Net) -> list[Point]:
    first, last = _top_edge(net, "back", net.panels["back"].area)
    return [first, *_arc(net.notch), last]


def _arc(notch: Box, steps: int = 24) -> Iterator[Point]:
    for angle in (math.pi * step / steps for step in range(steps + 1)):
        yield notch.left + notch.width * (1 - math.cos(angle)) / 2, notch.top + notch.height * math.sin(angle)
