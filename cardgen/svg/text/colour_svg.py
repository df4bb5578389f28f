"""Write colour glyphs as SVG, for text under a filter or mask."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement

from cardgen.inputs import sha256
from cardgen.scene.items import Colour, Drawing, Gradient, Group, Item, Placed, Shape
from cardgen.svg.writing import hex_colour, matrix_transform


def as_svg(items: Iterable[Item]) -> Iterator[Element]:
    for item in items:
        group = Element("g", {"stroke": "none", "fill-rule": "nonzero", "clip-rule": "nonzero"})
        if isinstance(item, Placed) and isinstance(item.picture, Drawing):
            group.set("transform", matrix_transform(item.matrix))
            group.extend(as_svg(item.picture.items))
        elif isinstance(item, Group):
            group.set("opacity", str(item.opacity))
            if item.blend:
                group.set("style", f"isolation:isolate;mix-blend-mode:{item.blend}")
            if item.clip:
                outline = item.clip.path.svg_data(".2f")
                name = f"glyph-clip-{sha256(outline.encode())}"
                SubElement(SubElement(group, "clipPath", id=name), "path", d=outline)
                group.set("clip-path", f"url(#{name})")
            group.extend(as_svg(item.items))
        elif isinstance(item, Shape):
            opacity = item.paint.alpha if isinstance(item.paint, Colour) else 1
            fill = hex_colour(item.paint[:3]) if isinstance(item.paint, Colour) else _add_gradient(group, item.paint)
            SubElement(group, "path", {"d": item.path.svg_data(".2f"), "fill": fill, "fill-opacity": str(opacity)})
        yield group


def _add_gradient(parent: Element, gradient: Gradient) -> str:
    name = f"glyph-gradient-{sha256(repr(gradient).encode())}"
    linear = len(gradient.points) == 4
    keys = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
    attributes = dict(zip(keys, map(str, gradient.points), strict=True))
    attributes |= {
        "id": name,
        "gradientUnits": "userSpaceOnUse",
        "gradientTransform": matrix_transform(gradient.matrix),
    }
    element = SubElement(parent, "linearGradient" if linear else "radialGradient", attributes)
    for offset, colour in gradient.stops:
        stop = {"offset": str(offset), "stop-color": hex_colour(colour[:3]), "stop-opacity": str(colour.alpha)}
        SubElement(element, "stop", stop)
    return f"url(#{name})"
