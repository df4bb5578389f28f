"""Read a `clip-path` as one clipping path, where one path can do exactly the same."""

from itertools import combinations
from xml.etree.ElementTree import Element

from cardgen.geometry import IDENTITY, Matrix, Path, translate
from cardgen.scene.items import Clip
from cardgen.svg.context import Context
from cardgen.svg.document import SvgDocument
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.values import NeedsResvg, reference, transform

MAX_PARTS = 200
CLOCKWISE = {"rect", "circle", "ellipse"}
COMPLICATIONS = {"clip-path", "transform-origin", "systemLanguage", "requiredExtensions", "requiredFeatures"}


def clip_path(value: str, context: Context, document: SvgDocument) -> Clip:
    element = document.ids.get(reference(value) or "")
    if element is None or element.tag != "clipPath" or element.get("clipPathUnits") == "objectBoundingBox":
        raise NeedsResvg(value)
    inner = Context({}, IDENTITY, context.viewport)
    for ancestor in document.ancestors(element):
        inner = inner.inside(ancestor.attrib)
    inner = _enter(element, inner)
    parts = [_part(child, inner, document) for child in element if child.tag not in ("title", "desc")]
    if len(parts) == 1:
        _, only = parts[0]
        return only._replace(matrix=context.matrix @ only.matrix)

    # Joined paths are their union if they all wind one way, or if none touches another.
    paths = [clip.path.through(clip.matrix) for _, clip in parts]
    if not paths or len(paths) > MAX_PARTS or any(clip.even_odd for _, clip in parts):
        raise NeedsResvg(value)
    one_way = all(tag in CLOCKWISE and _keeps_winding(clip.matrix) for tag, clip in parts)
    if not one_way and any(a.bounds and b.bounds and a.bounds.within(b.bounds) for a, b in combinations(paths, 2)):
        raise NeedsResvg(value)
    return Clip(Path([segment for path in paths for segment in path.segments]), context.matrix)


def _keeps_winding(matrix: Matrix) -> bool:
    return matrix.a * matrix.d > matrix.b * matrix.c


def _enter(element: Element, context: Context) -> Context:
    context = context.inside(element.attrib).moved(transform(element.get("transform", "")))
    hidden = element.get("display") == "none" or context.style.get("visibility", "visible") != "visible"
    if hidden or COMPLICATIONS & element.attrib.keys() or context.matrix.flat:
        raise NeedsResvg("clip-path")
    return context


def _part(element: Element, context: Context, document: SvgDocument) -> tuple[str, Clip]:
    context = _enter(element, context)
    if element.tag == "use" and (target := document.linked(element)) is not None:
        shift = translate(context.across(element.get("x")), context.down(element.get("y")))
        element, context = target, _enter(target, context.moved(shift))
    path = outline(element.tag, element.attrib, context) if element.tag in SHAPES - {"line"} else None
    if path is None:
        raise NeedsResvg("clip-path")
    return element.tag, Clip(path, context.matrix, context.style.get("clip-rule") == "evenodd")
