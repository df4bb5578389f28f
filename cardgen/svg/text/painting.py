"""Paint a text element's words: filled, outlined and underlined, with their icons."""

import re
from xml.etree.ElementTree import Element

from cardgen.geometry import UNIT, Box, Path
from cardgen.scene import colour_glyphs
from cardgen.scene.items import INVISIBLE, Colour, Item, Text
from cardgen.svg.context import Context
from cardgen.svg.paints import paint, painted, strokes_first
from cardgen.svg.state import ReaderState
from cardgen.svg.text.colour_svg import as_svg
from cardgen.svg.text.typesetter import TextRun
from cardgen.svg.values import NeedsResvg, colour

DECORATIONS = {"underline": 0.1, "line-through": -0.3, "overline": -0.85}
"""How far below the baseline each line is, in ems."""
_ANY_PATH = UNIT.path


def outlines(run: TextRun, text: Text) -> tuple[Path, list[Element]]:
    """Return the outline of a run's plain glyphs, and its colour glyphs as SVG, for text under a filter or mask."""
    if not text.font.has_colour_layers:
        return text.outline(), []
    coloured = colour_glyphs.drawings(text._replace(colour=colour(run.ink or "black")))
    return colour_glyphs.plain(text).outline(), list(as_svg(coloured))


def paint_text(element: Element, context: Context, state: ReaderState) -> list[Item]:
    under: list[Item] = []  # strokes that `paint-order` puts below all the letters
    over: list[Item] = []
    for run in state.text.runs(element, context):
        style = run.context.style
        if style.get("visibility", "visible") != "visible":
            continue
        if not isinstance(run.content, Text):
            over += state.text.unpainted(run)
            continue
        has_paint_server = style.get("fill", "").startswith("url(")
        fill = None if has_paint_server else paint("fill", _ANY_PATH, run.context, state.document)
        solid = isinstance(fill, Colour)
        text = run.content._replace(matrix=context.matrix, colour=fill if isinstance(fill, Colour) else INVISIBLE)
        over += colour_glyphs.in_colour(text) if fill or has_paint_server else [text]
        if not solid or style.get("stroke", "none") != "none":
            for shape in painted(colour_glyphs.plain(text).outline(), run.context, state.document):
                if shape.pen and strokes_first(style):
                    under.append(shape)
                elif shape.pen or not solid:
                    over.append(shape)
        lines = _decoration_lines(text, style)
        if lines and state.is_template and (other := _other_line_colour(style)):
            hint = "The line takes the colour of its text. For another colour, draw it as a path."
            state.findings.refuse(element, f"A line under, over or through text cannot be '{other}'.", hint, other)
        for line in lines:
            over += painted(line.path, run.context, state.document)
    return under + over


def _decoration_lines(text: Text, style: dict[str, str]) -> list[Box]:
    names = style.get("text-decoration-line", style.get("text-decoration", "")).split()
    return [
        Box.at(x, y + DECORATIONS[name] * text.size, word.width * text.size / 1000, text.size / 18)
        for name in names
        if name in DECORATIONS
        for x, y, word in text.words
    ]


def _other_line_colour(style: dict[str, str]) -> str | None:
    """Find a colour that is asked for an underline or the like, unless it is the text's own."""
    fill = style.get("fill", "black")
    fill = style.get("color", "black") if fill.lower() == "currentcolor" else fill
    asked = style.get("text-decoration-color", style.get("text-decoration", ""))
    for word in re.findall(r"[^\s(]+(?:\([^)]*\))?", asked):
        if (line_colour := _colour_or_none(word)) and line_colour != _colour_or_none(fill):
            return str(word)
    return None


def _colour_or_none(text: str) -> Colour | None:
    try:
        return colour(text)
    except NeedsResvg:
        return None
