"""Turn shape elements into paths: https://www.w3.org/TR/SVG2/paths.html and shapes.html."""

import math
import re
from functools import lru_cache

from cardgen.geometry import CLOSE, CURVE, LINE, MOVE, Box, Path, Segment, rotate, rounded, scale, translate
from cardgen.svg.context import Context
from cardgen.svg.values import NUMBER, NeedsResvg, numbers

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])")
_NUMBERS = re.compile(NUMBER)
_WELL_FORMED = re.compile(r"(?:[MLHVCSQTAZmlhvcsqtaz0-9\s,.+-]++|[eE](?=[-+]?[0-9])(?!\+?[0-9]{2}))*+")
"""Commands and numbers, with no exponent of 10 or more."""
_ARC = re.compile(r"[\s,]*".join([f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2))


def outline(tag: str, attributes: dict[str, str], context: Context) -> Path | None:
    """Return a shape's path, or None if it has no size."""
    get = attributes.get
    if tag == "path":
        data = get("d", "")
        return (_short_path if len(data) < 2000 else path_data)(data)
    if tag in ("polyline", "polygon"):
        points = numbers(get("points", ""))
        if len(points) < 4:
            return None
        return path_data(f"M{' '.join(map(repr, points[: len(points) // 2 * 2]))}{'z' if tag == 'polygon' else ''}")
    x, y = context.across, context.down
    if tag == "line":
        return Path([(MOVE, (x(get("x1")), y(get("y1")))), (LINE, (x(get("x2")), y(get("y2"))))])
    if tag == "circle":
        rx = ry = context.diagonal(get("r"))
    else:
        rx = x(get("rx")) if "rx" in attributes else y(get("ry"))
        ry = y(get("ry")) if "ry" in attributes else rx
    if rx < 0 or ry < 0:
        raise NeedsResvg(tag)
    if tag == "rect":
        box = Box.at(x(get("x")), y(get("y")), x(get("width")), y(get("height")))
    else:
        box = Box.at(x(get("cx")) - rx, y(get("cy")) - ry, 2 * rx, 2 * ry)
    if box.width <= 0 or box.height <= 0:
        return None
    return rounded(box, min(rx, box.width / 2), min(ry, box.height / 2), tag != "rect")


def path_data(data: str) -> Path | None:
    spaced = data.replace(",", " ").replace("-", " -").replace("e -", "e-").replace("E -", "E-")
    before, *parts = _COMMAND.split(spaced)
    if before.strip() or not _WELL_FORMED.fullmatch(data) or (parts and parts[0] not in "Mm"):
        raise NeedsResvg("path data")
    segments: list[Segment] = []
    add = segments.append
    x = y = start_x = start_y = handle_x = handle_y = 0.0
    previous = ""
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        command = letter.upper()
        relative = command != letter
        step = ARGUMENTS[command]
        try:  # splitting is much quicker than matching
            values = _arc_arguments(text) if command == "A" else [*map(float, text.split())]
        except ValueError:  # as for the two numbers .5.5
            values = [*map(float, _NUMBERS.findall(text))]
        if (len(values) % step or not values) if step else values:
            raise NeedsResvg("path data")
        if command == "Z":
            add((CLOSE, ()))
            x, y, previous = start_x, start_y, command
            continue
        if previous == "Z" and command != "M":
            add((MOVE, (x, y)))
        for at in range(0, len(values), step):
            dx, dy = (x, y) if relative else (0.0, 0.0)
            if command == "C":
                x1, y1, x2, y2, x, y = values[at : at + 6]
                x, y, handle_x, handle_y = x + dx, y + dy, x2 + dx, y2 + dy
                add((CURVE, (x1 + dx, y1 + dy, handle_x, handle_y, x, y)))
            elif command in "LHVM":
                x = x if command == "V" else values[at] + dx
                y = y if command == "H" else values[at + step - 1] + dy
                if command == "M" and not at:
                    start_x, start_y = x, y
                    add((MOVE, (x, y)))
                else:
                    add((LINE, (x, y)))
            else:
                x0, y0, x, y = x, y, values[at + step - 2] + dx, values[at + step - 1] + dy
                if command == "A":
                    segments += _arc(x0, y0, x, y, *values[at : at + 5])
                    previous = command
                    continue
                smooth = previous in (("C", "S") if command == "S" else ("Q", "T"))
                mirrored = (2 * x0 - handle_x, 2 * y0 - handle_y) if smooth else (x0, y0)
                handle_x, handle_y = mirrored if command == "T" else (values[at] + dx, values[at + 1] + dy)
                if command == "S":
                    add((CURVE, (*mirrored, handle_x, handle_y, x, y)))
                else:
                    hx, hy = 2 * handle_x, 2 * handle_y
                    add((CURVE, ((x0 + hx) / 3, (y0 + hy) / 3, (x + hx) / 3, (y + hy) / 3, x, y)))
            previous = command
    return Path(segments) if len(segments) > 1 else None


_short_path = lru_cache(1024)(path_data)


def _arc_arguments(text: str) -> list[float]:
    """Split the arguments of arcs, whose two flags need nothing between them and the next number."""
    if _ARC.sub("", text).strip():
        raise NeedsResvg("path data")
    return [float(number) for arc in _ARC.findall(text) for number in arc]


def _arc(x0: float, y0: float, x1: float, y1: float, *arguments: float) -> list[Segment]:
    """Turn an arc into curves: https://www.w3.org/TR/SVG2/implnote.html#ArcConversionEndpointToCenter."""
    rx, ry, angle, large, sweep = abs(arguments[0]), abs(arguments[1]), *arguments[2:]
    if rx < 1e-9 or ry < 1e-9:
        return [(LINE, (x1, y1))]
    x, y = (scale(1 / rx, 1 / ry) @ rotate(-angle)).apply((x0 - x1) / 2, (y0 - y1) / 2)
    if (reach := math.hypot(x, y)) < 1e-9:
        return [(LINE, (x1, y1))]
    if reach > 1:
        rx, ry, x, y, reach = rx * reach, ry * reach, x / reach, y / reach, 1
    offset = math.sqrt(1 - reach * reach) / reach * (1 if large != sweep else -1)
    cx, cy = offset * y, -offset * x
    start = math.atan2(y - cy, x - cx)
    turn = (math.atan2(-y - cy, -x - cx) - start) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    handle = 4 / 3 * math.tan(turn / count / 4)
    curves: list[Segment] = []
    for part in range(count):
        (c0, s0), (c1, s1) = ((math.cos(a), math.sin(a)) for a in (start + turn * (part + n) / count for n in (0, 1)))
        curves.append((CURVE, (c0 - handle * s0, s0 + handle * c0, c1 + handle * s1, s1 - handle * c1, c1, s1)))
    place = translate((x0 + x1) / 2, (y0 + y1) / 2) @ rotate(angle) @ scale(rx, ry) @ translate(cx, cy)
    return Path(curves).through(place).segments
