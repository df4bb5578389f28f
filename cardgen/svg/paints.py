"""Work out a path's fill and stroke from its styles."""

import math
from xml.etree.ElementTree import Element

from cardgen.geometry import UNIT, Matrix, Path
from cardgen.scene.items import Colour, Gradient, Pen, Shape
from cardgen.svg.context import Context
from cardgen.svg.document import SvgDocument
from cardgen.svg.values import NeedsResvg, colour, fraction, reference, transform

CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
PEN_DETAILS = ("stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray")
MAX_DASHES = 200_000
GRADIENTS = ("linearGradient", "radialGradient")


def painted(path: Path, context: Context, document: SvgDocument) -> list[Shape]:
    """Return the path's fill and stroke, in the order that they are painted."""
    style = context.style
    if style.get("visibility", "visible") != "visible":
        return []
    shapes = []
    if (fill := paint("fill", path, context, document)) and path.encloses:
        shapes.append(Shape(path, context.matrix, fill, None, style.get("fill-rule") == "evenodd"))
    if (stroke := paint("stroke", path, context, document)) and (pen := _pen(path, context)):
        shapes.insert(0 if strokes_first(style) else 1, Shape(path, context.matrix, stroke, pen))
    return shapes


def strokes_first(style: dict[str, str]) -> bool:
    if "paint-order" not in style:
        return False
    order = [*style["paint-order"].split(), "fill", "stroke"]
    if not {"normal", "fill", "stroke", "markers"}.issuperset(order):
        raise NeedsResvg(style["paint-order"])
    return order.index("stroke") < order.index("fill")


def paint(kind: str, path: Path, context: Context, document: SvgDocument) -> Colour | Gradient | None:
    style = context.style
    text = style.get(kind, "black" if kind == "fill" else "none")
    if text.lower() == "none":
        return None
    opacity = fraction(given) if (given := style.get(f"{kind}-opacity")) else 1
    if text.startswith("url("):
        server = document.ids.get(reference(text) or "")
        if server is None:
            raise NeedsResvg(text)
        return _gradient(server, opacity, path, context, document)
    solid = colour(style.get("color", "black") if text.lower() == "currentcolor" else text)
    if opacity < 1:
        solid = solid._replace(alpha=solid.alpha * opacity)
    return solid if solid.alpha else None


def _pen(path: Path, context: Context) -> Pen | None:
    get = context.style.get
    width = context.diagonal(get("stroke-width", "1"))
    if context.style.keys().isdisjoint(PEN_DETAILS):
        return Pen(width) if width > 0 else None
    cap, join = CAPS.get(get("stroke-linecap", "butt")), JOINS.get(get("stroke-linejoin", "miter"))
    miter = context.diagonal(get("stroke-miterlimit", "4"))
    pattern = get("stroke-dasharray", "none").replace(",", " ").split()
    dashes = tuple(context.diagonal(dash) for dash in pattern if dash != "none")
    if cap is None or join is None or miter < 1 or min(dashes, default=0) < 0:
        raise NeedsResvg("stroke")
    if (dashes or cap == CAPS["square"]) and (box := path.bounds):
        reach = (box.width + box.height) * len(path.segments)
        square_dots = cap == CAPS["square"] and (0 in dashes or not reach)  # PDF does not draw these
        if square_dots or (dashes and reach >= MAX_DASHES * sum(dashes)):
            raise NeedsResvg("stroke")
    offset = context.diagonal(get("stroke-dashoffset")) % (2 * sum(dashes)) if dashes else 0
    return Pen(width, cap, join, miter, dashes, offset) if width > 0 else None


def _linked_gradients(server: Element, document: SvgDocument) -> list[Element]:
    """List a gradient and those that it inherits from through `href`, nearest first."""
    chain: list[Element] = []
    link: Element | None = server
    while link is not None:
        if link.tag not in GRADIENTS or link in chain or "transform-origin" in link.attrib or len(chain) > 8:
            raise NeedsResvg("gradient")
        chain.append(link)
        link = document.linked(link)
        if link is None and "href" in chain[-1].attrib:
            raise NeedsResvg("gradient")
    return chain


def _gradient(server: Element, opacity: float, path: Path, context: Context, document: SvgDocument) -> Gradient:
    chain = _linked_gradients(server, document)
    get = {name: value for link in reversed(chain) for name, value in link.attrib.items()}.get
    stop_lists = (link.findall("stop") for link in chain)
    stops = _stops(next(filter(None, stop_lists), []), opacity)
    matrix: Matrix = transform(get("gradientTransform", ""))
    if get("gradientUnits") != "userSpaceOnUse":
        if not path.bounds:
            raise NeedsResvg("gradient")
        context, matrix = context._replace(viewport=UNIT), UNIT.to(path.bounds) @ matrix
    x, y = context.across, context.down
    points: tuple[float, ...]
    if server.tag == "linearGradient":
        points = (x(get("x1")), y(get("y1")), x(get("x2", "100%")), y(get("y2")))
        drawable = points[:2] != points[2:]
    else:
        cx, cy, radius = get("cx", "50%"), get("cy", "50%"), context.diagonal(get("r", "50%"))
        points = (x(get("fx", cx)), y(get("fy", cy)), 0, x(cx), y(cy), radius)
        focus_is_inside = math.dist(points[:2], points[3:5]) < radius
        drawable = focus_is_inside and not context.diagonal(get("fr"))
    if not drawable or get("spreadMethod", "pad") != "pad" or (context.matrix @ matrix).flat or len(stops) < 2:
        raise NeedsResvg("gradient")
    return Gradient(points, stops, matrix)


def _stops(elements: list[Element], opacity: float) -> tuple[tuple[float, Colour], ...]:
    stops, reached = [], 0.0
    for stop in elements:
        reached = max(reached, fraction(stop.get("offset", "0")))
        tint = colour(stop.get("stop-color", "black"))
        stops.append((reached, tint._replace(alpha=tint.alpha * opacity * fraction(stop.get("stop-opacity", "1")))))
    return tuple(stops)
