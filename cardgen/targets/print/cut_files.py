"""Write cut outlines as SVG and as DXF, in millimetres."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.deck.sizes import MM
from cardgen.geometry import CURVE, Box, Matrix, Path, Point, Segment, scale, translate

TOLERANCE = 0.02
"""How far, in millimetres, the straight steps that stand for a curve in a DXF may stray from it."""


def svg_file(cuts: Sequence[Path], area: Box) -> bytes:
    """Write the cuts in a drawing that covers `area` of the page."""
    to_file = scale(1 / MM) @ translate(-area.left, -area.top)
    width, height = f"{area.width / MM:.3f}", f"{area.height / MM:.3f}"
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    for cut in cuts:
        data = cut.through(to_file).svg_data(".3f", separator=" ")
        lines.append(f'<path d="{data}" fill="none" stroke="red" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def dxf_file(cuts: Sequence[Path], area: Box) -> bytes:
    """Write each cut as a closed polyline of DXF release 12, the plainest form. Its y runs up the page."""
    to_file = Matrix(1 / MM, 0, 0, -1 / MM) @ translate(-area.left, -area.bottom)
    header = _groups((0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009"))
    header += _groups((9, "$INSUNITS"), (70, 4), (0, "ENDSEC"))  # millimetres
    entities = _groups((0, "SECTION"), (2, "ENTITIES"))
    entities += "".join(_polyline(tuple(cut.segments), to_file) for cut in cuts)
    return (header + entities + _groups((0, "ENDSEC"), (0, "EOF"))).encode()


@lru_cache(256)
def _polyline(outline: tuple[Segment, ...], to_file: Matrix) -> str:
    """Write one cut. Most sheets have the same cuts in the same places, so the text is kept."""
    layer = (8, "0")
    groups = [_groups((0, "POLYLINE"), layer, (66, 1), (10, 0), (20, 0), (30, 0), (70, 1))]  # vertices follow; closed
    for x, y in _corners(Path(list(outline)).through(to_file)):
        groups.append(_groups((0, "VERTEX"), layer, (10, f"{x:.3f}"), (20, f"{y:.3f}")))
    return "".join([*groups, _groups((0, "SEQEND"), layer)])


def _corners(outline: Path) -> list[Point]:
    """Flatten a closed outline whose curves are quarter circles. Give each corner once."""
    ends = ((before[-2:], curve[-2:]) for (_, before), (verb, curve) in pairwise(outline.segments) if verb == CURVE)
    radius = max((math.dist(start, end) / math.sqrt(2) for start, end in ends), default=0)
    [corners] = outline.polylines(math.ceil(math.pi / 2 * math.sqrt(radius / (8 * TOLERANCE))) + 1)
    return [corner for corner, following in pairwise(corners) if math.dist(corner, following) > 1e-6]


def _groups(*groups: tuple[int, object]) -> str:
    """Write DXF's pairs of a code and a value."""
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in groups)
