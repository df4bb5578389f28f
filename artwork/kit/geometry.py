"""Convert between SVG and shapely shapes, so that flat art can be outlined, shaded and recoloured."""

import io
from collections.abc import Iterator, Mapping

import numpy as np
import shapely
import svgelements
from shapely import Polygon, affinity, union_all
from shapely.geometry.base import BaseGeometry as Shape

from .cache import remembered
from .curves import ring_data
from .svg import INK, mix

# Path data to be painted later, bottom first, each with the name of the paint that it takes.
Layers = list[tuple[str, str]]


@remembered
def colored_shapes(drawing: str) -> list[tuple[str, Shape]]:
    """Each filled shape of a drawing with its colour, bottom first. Strokes are left out."""
    parsed = svgelements.SVG.parse(io.StringIO(f'<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>'))
    shapes = []
    for element in parsed.elements():
        if isinstance(element, svgelements.Shape) and element.fill.value is not None:
            shape = Polygon()
            for ring in _rings(abs(svgelements.Path(element))):
                shape = shape.symmetric_difference(shapely.make_valid(Polygon(ring)).buffer(0))
            shapes.append((element.fill.hexrgb, shape))
    return shapes


def _rings(path: svgelements.Path) -> Iterator[list[tuple[float, ...]]]:
    ring: list[tuple[float, ...]] = []
    for segment in [*path, svgelements.Move(end=(0, 0))]:
        if isinstance(segment, svgelements.Move):
            if len(ring) > 2:
                yield ring
            ring = [tuple(segment.end)]
        elif isinstance(segment, svgelements.Linear):
            ring.append(tuple(segment.end))
        else:
            span = abs(segment.point(0.5) - segment.start) + abs(segment.end - segment.point(0.5))
            ring += map(tuple, segment.npoint(np.linspace(0, 1, int(np.clip(span / 3, 4, 24)) + 1)[1:]))


def silhouette(drawing: str, color: str | None = None) -> Shape:
    """All that a drawing fills, or all that it fills with one colour."""
    return union_all([shape for paint, shape in colored_shapes(drawing) if color in (None, paint)])


def pieces(shape: Shape, smallest: float = 6) -> list[Polygon]:
    """The separate pieces of a shape, without specks."""
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area > smallest]


def holes(shape: Shape) -> list[Polygon]:
    """The holes in a shape, as shapes."""
    return [Polygon(ring) for piece in pieces(shape) for ring in piece.interiors]


def masses(ink: Shape, outline: float = 11, rounding: float = 7) -> Shape:
    """The inside of the big areas of an ink drawing. Painted over the ink, it leaves an outline and the thin lines."""
    return ink.buffer(-outline - rounding).buffer(rounding)


def shadow(shape: Shape, dx: float, dy: float) -> Shape:
    """The rim of a shape that faces away from a light at dx, dy."""
    return shape.difference(affinity.translate(shape, dx, dy)).buffer(-1).buffer(1, join_style="mitre")


def path_data(shape: Shape) -> str:
    """Short path data in whole units, so draw shapes a few hundred units across. Holes run against their outlines."""
    return "".join(
        ring_data(ring)
        for piece in pieces(shapely.orient_polygons(shape))
        for ring in (piece.exterior, *piece.interiors)
        if Polygon(ring).area > 6
    )


def fill(shape: Shape, color: str, width: float = 0) -> str:
    """A shape in a flat colour, outlined if it has a width."""
    stroke = f' stroke="{INK}" stroke-width="{width}"' if width else ""
    return "" if shape.is_empty else f'<path d="{path_data(shape)}" fill="{color}"{stroke}/>'


def darker(color: str) -> str:
    """A colour in shadow."""
    return mix(color, INK, 0.2)


def shaded(shape: Shape, color: str, dx: float = 30, dy: float = -14) -> str:
    """A shape lit from dx, dy."""
    return fill(shape, color) + fill(shadow(shape, dx, dy), darker(color))


def traced(*layers: tuple[str, Shape]) -> Layers:
    """Shapes as path data, leaving out the empty ones."""
    return [(role, data) for role, shape in layers if (data := path_data(shape))]


def painted(layers: Layers, paints: Mapping[str, str]) -> str:
    """Layers in their paints. A role with no paint is itself a colour."""
    return "".join(f'<path d="{data}" fill="{paints.get(role, role)}"/>' for role, data in layers)
