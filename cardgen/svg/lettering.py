"""A <text> element in, its words out as they are painted: filled, outlined and underlined, with their icons."""

from xml.etree.ElementTree import Element

from cardgen.geometry import UNIT, Box, Path
from cardgen.scene import colour_glyphs
from cardgen.scene.items import INVISIBLE, Colour, Item, Text
from cardgen.svg.context import Context
from cardgen.svg.paints import paint, painted, strokes_first
from cardgen.svg.placer import Placer
from cardgen.svg.text import Run
from cardgen.svg.values import colour

DECORATIONS = {"underline": 0.1, "line-through": -0.3, "overline": -0.85}


def outlines(run: Run, text: Text) -> tuple[Path, list[Element]]:
    """Return the outline of a run's plain glyphs, and its colour glyphs as SVG, for text under a filter or mask."""
    if not text.font.has_colour_layers:
        return text.outline(), []
    coloured = colour_glyphs.drawings(text._replace(colour=colour(run.ink or "black")))
    return colour_glyphs.plain(text).outline(), list(colour_glyphs.as_svg(coloured))


def lettering(element: Element, context: Context, placer: Placer) -> list[Item]:
    under: list[Item] = []
    over: list[Item] = []
    for run in placer.typeset(element, context):
        style = run.context.style
        if style.get("visibility", "visible") != "visible":
            continue
        if not isinstance(run.content, Text):
            over += placer.unpainted(run)
            continue
        text = run.content._replace(matrix=context.matrix)
        fill = (
            None if style.get("fill", "").startswith("url(") else paint("fill", UNIT.path, run.context, placer.document)
        )
        solid = isinstance(fill, Colour)
        text = text._replace(colour=fill if isinstance(fill, Colour) else INVISIBLE)
        over += colour_glyphs.in_colour(text) if fill or style.get("fill", "").startswith("url(") else [text]
        if not solid or style.get("stroke", "none") != "none":
            for shape in painted(colour_glyphs.plain(text).outline(), run.context, placer.document):
                if shape.pen or not solid:
                    (under if shape.pen and strokes_first(style) else over).append(shape)
        for name in style.get("text-decoration-line", style.get("text-decoration", "")).split():
            for x, y, word in text.words if name in DECORATIONS else ():
                line = Box.at(x, y + DECORATIONS[name] * text.size, word.width * text.size / 1000, text.size / 18)
                over += painted(line.path, run.context, placer.document)
    return under + over
