"""Define what is left of an SVG once its styles, references and text are resolved."""

import math
import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cachetools import LRUCache, cached

from cardgen.geometry import UNIT, Box, Matrix, Path
from cardgen.text.font import EM, Font, Word

if TYPE_CHECKING:
    from PIL.Image import Image

KEPT_OUTLINE_SEGMENTS = 15_000
"""About 4 MB."""


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def is_light(self) -> bool:
        """Whether dark ink reads better on it than white."""
        return 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue > 0.58


BLACK, WHITE, INVISIBLE = Colour(0, 0, 0), Colour(1, 1, 1), Colour(0, 0, 0, 0)


class Gradient(NamedTuple):
    """A gradient whose end colours go on for ever."""

    points: tuple[float, ...]
    """x1 y1 x2 y2 for a linear gradient; x y and radius of both circles for a radial one."""
    stops: tuple[tuple[float, Colour], ...]
    matrix: Matrix


class Pen(NamedTuple):
    """The style of a stroke. Caps and joins are numbered as in PDF."""

    width: float
    cap: int = 0
    join: int = 0
    miter: float = 4
    dashes: tuple[float, ...] = ()
    dash_offset: float = 0


class Shape(NamedTuple):
    """A path, stroked if it has a pen and otherwise filled."""

    path: Path
    matrix: Matrix
    paint: Colour | Gradient
    pen: Pen | None = None
    even_odd: bool = False


class Text(NamedTuple):
    """Words in one font. Invisible text lies over a drawing of the same words, so that they can be searched."""

    words: Sequence[tuple[float, float, Word]]
    matrix: Matrix
    font: Font
    size: float
    colour: Colour

    def outline(self) -> Path:
        return _outline(tuple(self.words), self.font, self.size)

    def ink(self) -> Box | None:
        unit = self.size / EM
        left = top = math.inf
        right = bottom = -math.inf
        for x, y, word in self.words:
            if ink := word.ink:  # comparing is much quicker than calling min and max for every word
                if (edge := x + ink[0] * unit) < left:
                    left = edge
                if (edge := y - ink[1] * unit) > bottom:
                    bottom = edge
                if (edge := x + ink[2] * unit) > right:
                    right = edge
                if (edge := y - ink[3] * unit) < top:
                    top = edge
        return Box(left, top, right, bottom) if left < math.inf else None


# A number or a heading is outlined on many cards.
@cached(LRUCache(KEPT_OUTLINE_SEGMENTS, lambda path: len(path.segments) + 10), lock=threading.Lock())
def _outline(words: tuple[tuple[float, float, Word], ...], font: Font, size: float) -> Path:
    unit = size / EM
    segments = []
    for x, y, word in words:
        for glyph in word.glyphs:
            placing = Matrix(unit, 0, 0, -unit, x + glyph.x * unit, y - glyph.y * unit)
            segments += Path(font.outline(glyph.id)).through(placing).segments
    return Path(segments)


class Raster(Protocol):
    """Something that fills the unit square with pixels."""

    @property
    def key(self) -> str: ...

    def pixels(self, width: int, height: int) -> "Image":
        """Draw it in RGB or RGBA."""


@dataclass(eq=False)
class Drawing:
    """A piece of vector art, or a whole face."""

    key: str
    """Equal keys draw equal pictures."""
    items: "Sequence[Item]"
    box: Box
    own_art: "Collection[Drawing | Raster]" = ()
    """For a face, the art in it that other faces are not expected to show."""

    @cached_property
    def blends(self) -> bool:
        return _blends(self.items)

    @cached_property
    def rasters(self) -> "list[Placed]":
        """Every raster in it, with a matrix into this drawing's coordinates."""
        return rasters_in(self.items)


class Placed(NamedTuple):
    picture: Drawing | Raster
    matrix: Matrix


class Clip(NamedTuple):
    path: Path
    matrix: Matrix
    even_odd: bool = False


class Group(NamedTuple):
    items: "Sequence[Item]"
    clip: Clip | None = None
    opacity: float = 1
    blend: str | None = None
    """A CSS blend mode. `normal` only keeps the blending inside the group from reaching what is below it."""


Item = Shape | Text | Placed | Group


def leaves(items: Sequence[Item]) -> Iterator[Shape | Text | Placed]:
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item


def rasters_in(items: Sequence[Item]) -> list[Placed]:
    found = []
    for item in leaves(items):
        if isinstance(item, Placed) and isinstance(item.picture, Drawing):
            found += [Placed(inner.picture, item.matrix @ inner.matrix) for inner in item.picture.rasters]
        elif isinstance(item, Placed):
            found.append(item)
    return found


def bounds(item: Item) -> Box | None:
    if isinstance(item, Group):
        box = Box.around(map(bounds, item.items))
        if box and item.clip:
            return box.within(item.clip.path.bounds.through(item.clip.matrix)) if item.clip.path.bounds else None
        return box
    if isinstance(item, Shape):
        box = item.path.bounds
        box = box.grown(item.pen.width / 2) if box and item.pen else box
    elif isinstance(item, Text):
        box = item.ink()
    else:
        box = item.picture.box if isinstance(item.picture, Drawing) else UNIT
    return box and box.through(item.matrix)


def _blends(items: Sequence[Item]) -> bool:
    return any(isinstance(item, Group) and (item.blend or _blends(item.items)) for item in items)
