"""Write cut outlines as SVG and as DXF, in millimetres."""

import math
from collections.abc import Sequence

from cardgen.deck.sizes import MM
from cardgen.geometry import CURVE, Box, Matrix, Path, Point, scale, translate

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
    groups: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    groups += [(9, "$INSUNITS"), (70, 4)]  # millimetres
    groups += [(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    layer = (8, "0")
    for cut in cuts:
        groups += [(0, "POLYLINE"), layer, (66, 1), (10, 0), (20, 0), (30, 0), (70, 1)]  # vertices follow; closed
        for x, y in _flattened(cut.through(to_file)):
            groups += [(0, "VERTEX"), layer, (10, f"{x:.3f}"), (20, f"{y:.3f}")]
        groups += [(0, "SEQEND"), layer]
    groups += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in groups).encode()


def _flattened(outline: Path) -> list[Point]:
    """List the corners of a closed outline whose curves are quarter circles."""
    points: list[Point] = []
    for verb, numbers in outline.segments:
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == CURVE:
            radius = math.dist(points[-1], given[-1]) / math.sqrt(2)
            steps = math.ceil(math.pi / 2 * math.sqrt(radius / (8 * TOLERANCE))) + 1
            given = [_on_curve([points[-1], *given], step / steps) for step in range(1, steps + 1)]
        points += given
    return points[:-1] if math.dist(points[0], points[-1]) < TOLERANCE else points


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y
