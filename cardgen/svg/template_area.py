"""Tell whether a template covers the bleed or only the cut piece, and make the bleed that it lacks."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH, MM
from cardgen.diagnostics import CardgenError, Place, error
from cardgen.geometry import IDENTITY, Box, Matrix, Path, scale, translate
from cardgen.scene.items import Clip, Drawing, Group, Item, Shape, Text, bounds

SHAPE_TOLERANCE = 0.003
"""How far a viewBox's proportions may be from the card's: enough for sizes rounded to a pixel or a tenth of a mm."""
CSS_PIXEL = INCH / 96
UNITS = (INCH / DPI, INCH / (2 * DPI), CSS_PIXEL, 1, MM, INCH)
"""In points: the units that drawing programs write a viewBox in."""
ROUNDING = 0.35
"""In points: a little over one pixel at 300 dpi."""
ARBITRARY_WIDTHS = (1, 100, 1000)
"""A viewBox of this width says nothing about its size."""
OVERLAP = 0.5
"""In points. Each copy goes a little under the next, so that no seam shows."""
RINGS = 6


def template_area(view: Box, size: Box, die: Die, place: Place) -> Box:
    """Return the part of the face that a viewBox covers. `size` is the one that the SVG states, in CSS pixels."""
    whole = Box(0, 0, *die.with_bleed)
    from_whole, from_trim = _differences(view, die)
    if not has_shape_of(view, die):
        raise _wrong_shape(view, die, place)
    if die.size.width == die.size.height:  # it has the same proportions with and without its bleed
        return die.trim if _states_cut_size(view, size, die) else whole
    return die.trim if from_trim < from_whole - 1e-6 else whole


def has_shape_of(box: Box, die: Die) -> bool:
    """Tell whether a box has the proportions of a piece, with or without its bleed."""
    return min(_differences(box, die)) <= SHAPE_TOLERANCE


@lru_cache(64)
def _differences(box: Box, die: Die) -> list[float]:
    """Measure how far a box's proportions are from the piece's with its bleed, and from the cut piece's."""
    return [abs(box.width / box.height * size.height / size.width - 1) for size in (die.with_bleed, die.size)]


def _states_cut_size(view: Box, size: Box, die: Die) -> bool:
    """Tell whether a square SVG's width, or else its viewBox, is the cut size in one of the usual units."""

    def measures(width: float, points: float, units: Sequence[float] = UNITS) -> bool:
        return width not in ARBITRARY_WIDTHS and any(abs(width * unit - points) < ROUNDING for unit in units)

    if measures(view.width, die.with_bleed.width, [INCH / DPI]):
        return False
    if size.width != view.width and abs(size.width * CSS_PIXEL - die.size.width) < MM / 2:
        return True
    for width in (size.width, view.width):
        if measures(width, die.with_bleed.width):
            return False
        if measures(width, die.size.width):
            return True
    return False


def face_drawing(key: str, items: Sequence[Item], area: Box, die: Die) -> Drawing:
    """Make the drawing of a face and its bleed, from the items that cover `area`."""
    whole = Box(0, 0, *die.with_bleed)
    if area == whole:
        return Drawing(key, items, whole)
    copies = _mirror_images(die) if die.shape == "rectangle" else _enlarged_rings(die)
    at_edge = _near_edge(items, die)
    bleed = [Group(moved, clip) for matrix, clip in copies if (moved := _moved(at_edge, matrix, clip))]
    # A shape's own soft edge is cut away, or it would leave a pale line between the piece and its bleed.
    outline = die.outline(0 if die.shape == "rectangle" else -OVERLAP)
    return Drawing(key, [*bleed, Group(items, Clip(outline, IDENTITY))], whole)


def _mirror_images(die: Die) -> Iterator[tuple[Matrix, Clip]]:
    """Reflect a rectangle in its four corners, and then in its four sides."""
    trim, whole = die.trim, Box(0, 0, *die.with_bleed)
    across = [Matrix(a=-1, e=2 * trim.left + OVERLAP), Matrix(a=-1, e=2 * trim.right - OVERLAP)]
    down = [Matrix(d=-1, f=2 * trim.top + OVERLAP), Matrix(d=-1, f=2 * trim.bottom - OVERLAP)]
    for matrix in (*(first @ second for first in across for second in down), *across, *down):
        if part := trim.through(matrix).within(whole):
            yield matrix, Clip(part.path, IDENTITY)


def _enlarged_rings(die: Die) -> Iterator[tuple[Matrix, Clip]]:
    """Imitate a mirror all round a regular shape: each ring of the bleed shows the ring that is as far inside."""
    corners = die.corners() or [die.centre]
    x, y = (math.fsum(along) / len(corners) for along in zip(*corners, strict=True))
    radius = -die.distance(x, y)
    offsets = [die.bleed * ring / RINGS for ring in range(RINGS + 1)]
    for inner, outer in reversed(list(pairwise(offsets))):
        depth = min(inner + 2 * OVERLAP, radius / 2)
        matrix = translate(x, y) @ scale((radius + outer) / (radius - depth)) @ translate(-x, -y)
        ring = Path(die.outline(outer).segments + die.outline(inner - 2 * OVERLAP).segments)
        yield matrix, Clip(ring, IDENTITY, even_odd=True)


def _near_edge(items: Sequence[Item], die: Die) -> list[Item]:
    """Keep what can show in the bleed. Text becomes shapes, so that a search of the PDF finds it only once."""
    kept: list[Item] = []
    for item in items:
        box = bounds(item)
        if box is None or die.overhang(box) < -die.bleed - 4 * OVERLAP:
            continue
        if isinstance(item, Group):
            kept.append(item._replace(items=_near_edge(item.items, die)))
        elif not isinstance(item, Text):
            kept.append(item)
        elif item.colour.alpha:
            kept.append(Shape(item.outline(), item.matrix, item.colour))
    return kept


def _moved(items: Sequence[Item], matrix: Matrix, within: Clip) -> list[Item]:
    """Apply a matrix, and drop the items that then fall outside a clip."""
    moved: list[Item] = []
    for item in items:
        box, area = bounds(item), within.path.bounds
        if not (box and area and box.through(matrix).within(area)):
            continue
        if isinstance(item, Group):
            clip = item.clip and item.clip._replace(matrix=matrix @ item.clip.matrix)
            moved.append(item._replace(items=_moved(item.items, matrix, within), clip=clip))
        else:
            moved.append(item._replace(matrix=matrix @ item.matrix))
    return moved


def _wrong_shape(view: Box, die: Die, place: Place) -> CardgenError:
    bleed = die.bleed / INCH
    width, height = (round(side / INCH * 300, 1) for side in die.with_bleed)
    message = (
        f"The template is {view.width:g} x {view.height:g}, "
        f"which is not the shape of a {die} piece, with or without its bleed."
    )
    hint = f'Use viewBox="0 0 {width:g} {height:g}": the piece plus {bleed:g} in on each side, at 300 to the inch.'
    hint += ' If several sizes share this template, use viewBox="0 0 {{ deck.width }} {{ deck.height }}".'
    return CardgenError(error("template-shape", message, place, hint=hint))
