"""Draw Fluent emoji and game-icons as props with an ink outline, and a few pieces of scenery."""

import csv
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from shapely import Point, Polygon, union_all

from .cache import remembered
from .geometry import darker, fill, holes, path_data, pieces, shaded, silhouette
from .sources import stock_icon
from .svg import INK, blob, ellipse, inked, line, place

Spot = tuple[float, float]
_icons_used: set[str] = set()


def emoji(
    name: str,
    x: float,
    y: float,
    size: float,
    turn: float = 0,
    *,
    flip: bool = False,
    outline: float = 6,
    recolor: Mapping[str, str] | None = None,
) -> str:
    """A Fluent emoji centred on x, y. `recolor` swaps colours, spelt as they are in the emoji."""
    colored = stock_icon("emoji", name)
    for old, new in (recolor or {}).items():
        colored = colored.replace(old, new)
    ink = inked(_emoji_outline(name), INK, round(2 * outline * 480 / size)) if outline else ""
    return place(place(ink + place(colored, scale=15), -240, -240), x, y, size / 480, turn, flip)


@remembered
def _emoji_outline(name: str) -> str:
    return path_data(silhouette(place(stock_icon("emoji", name), scale=15)).buffer(2).buffer(-3))


def _game_icon(name: str) -> str:
    _icons_used.add(name)
    return stock_icon("icon", name)


def icon(name: str, x: float, y: float, size: float, color: str = INK, turn: float = 0) -> str:
    """A game-icon in one flat colour, centred on x, y. An emblem can take the colour "currentColor"."""
    return place(place(_game_icon(name).replace("currentColor", color), -256, -256), x, y, size / 512, turn)


def inked_icon(
    name: str,
    x: float,
    y: float,
    size: float,
    color: str,
    turn: float = 0,
    *,
    flip: bool = False,
    outline: float = 6,
    spots: Mapping[Spot, str] | None = None,
    patches: Sequence[tuple[Sequence[Spot], str]] = (),
    hollows: str = "",
) -> str:
    """A game-icon coloured, shaded and outlined, centred on x, y.

    In the icon's own 512 units, `spots` colours the piece under each point and `patches` colours whatever lies
    inside each polygon. `hollows` is the colour of its big holes.
    """
    shape = silhouette(_game_icon(name).replace("currentColor", INK)).buffer(-1.5).buffer(1.5, join_style="mitre")
    by_color: dict[str, list[Polygon]] = {}
    for piece in pieces(shape, smallest=40):
        under = (paint for spot, paint in (spots or {}).items() if piece.distance(Point(spot)) < 6)
        by_color.setdefault(next(under, color), []).append(piece)
    drawing = fill(shape.buffer(outline * 512 / size), INK)
    if hollows:
        drawing += fill(union_all(holes(shape)) - shape.buffer(8), hollows)
    drawing += "".join(shaded(union_all(group), paint, -9, -11) for paint, group in by_color.items())
    drawing += "".join(fill(shape & Polygon(corners), paint) for corners, paint in patches)
    return place(place(drawing, -256, -256), x, y, size / 512, turn, flip)


def icon_credits() -> str:
    """A line for each author of the game-icons drawn so far, with their icons."""
    table = Path(__file__).with_name("game-icons-authors.tsv").read_text(encoding="utf-8")
    authors = {row["icon"]: row["author"] for row in csv.DictReader(table.splitlines(), delimiter="\t")}
    by_author: dict[str, list[str]] = {}
    for name in sorted(_icons_used):
        by_author.setdefault(authors[name], []).append(name)
    return "\n".join(f"{author}: {', '.join(names)}" for author, names in sorted(by_author.items()))


def rays(x: float, y: float, color: str, count: int = 16, opacity: float = 1, reach: float = 900) -> str:
    """A sunburst from x, y."""
    angles = (math.pi * step / count for step in range(2 * count))
    tips = [f"{x + reach * math.cos(angle):.0f} {y + reach * math.sin(angle):.0f}" for angle in angles]
    return blob("".join(f"M{x} {y}L{a} {b}z" for a, b in zip(tips[::2], tips[1::2], strict=True)), color, opacity)


def cloud(x: float, y: float, scale: float = 1, color: str = "#fff", width: float = 0) -> str:
    """A cloud about 150 units wide."""
    outline = "M-70 20a24 24 0 0 1 6-47a36 36 0 0 1 66-16a28 28 0 0 1 46 18a23 23 0 0 1 8 45z"
    return place(inked(outline, color, width / scale), x, y, scale)


def drop(x: float, y: float, size: float = 40, turn: float = 0, color: str = "#8fd8ff") -> str:
    """A drop of water or another liquid, `size` units high, with its point up."""
    scale = size / 66
    outline = min(6, 2.5 + size / 16)
    liquid = inked("M0-36C8-18 21-6 21 9a21 21 0 0 1-42 0C-21-6-8-18 0-36z", color, outline / scale)
    return place(liquid + line("M-10 8q0 9 7 12", 4, "#fff"), x, y, scale, turn)


def cap(color: str, x: float = 404, y: float = 232, scale: float = 1, turn: float = -6) -> str:
    """A baseball cap with the middle of its band at x, y. By default it fits a head with short hair."""
    button = ellipse(-4, -146, 20, 14, color, 10)
    crown = inked("M-162 26C-186-190 166-200 158-4Q0-20-162 26z", color) + line("M-4-136Q-56-90-52-4", 8)
    peak = inked("M10-4Q140-44 256 8Q240 40 150 30Q80 20 10-4z", darker(color))
    return place(button + crown + peak, x, y, scale, turn)


def sparkle(x: float, y: float, scale: float = 1, color: str = "#fff", width: float = 0) -> str:
    """A four-pointed star 40 units wide."""
    return place(inked("M0-20Q3-3 20 0Q3 3 0 20Q-3 3-20 0Q-3-3 0-20z", color, width / scale), x, y, scale)
