"""Check and prepare the text that resvg sets: on a path, vertical, stretched or placed letter by letter."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element, SubElement

from cardgen.diagnostics import error
from cardgen.geometry import Path
from cardgen.svg.context import Context
from cardgen.svg.document import SvgDocument
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.text.spans import CASES
from cardgen.svg.text.stretches import INLINE, words_of
from cardgen.svg.values import length, transform
from cardgen.text import signs
from cardgen.text.breaks import graphemes
from cardgen.text.font import Word
from cardgen.text.markup import without_selectors
from cardgen.text.shaping import Paragraph, Piece, TextError

RIGHT_TO_LEFT_EMBEDDING = "\u202b"
POSITIONS = ("x", "y", "dx", "dy", "rotate")
CURVE_STEPS = 24


def unsupported(element: Element, what: str) -> TextError:
    message = f"Text that is curved, stretched or placed letter by letter cannot {what}."
    return TextError(error("bad-svg", message, hint="Take them out, or use a text box."), words_of(element))


def prepared(element: Element, context: Context, paragraphs: Sequence[Paragraph]) -> Element:
    """Copy text, with what resvg does not know already applied."""
    copy = _with_case_and_length(element, context)
    by_letter = any(len(part.get(name, "").replace(",", " ").split()) > 1 for part in copy.iter() for name in POSITIONS)
    if paragraphs[0].level and not by_letter:  # the embedding would take the first letter's position
        # resvg sets every paragraph from left to right, unless it is inside an embedding.
        for part in copy.findall(".//textPath") or [copy]:
            part.text = RIGHT_TO_LEFT_EMBEDDING + (part.text or "").lstrip()
    pieces = [piece for paragraph in paragraphs for chunk in paragraph.chunks for piece in chunk.pieces]
    families = {
        sign: family
        for piece in pieces
        if (family := signs.FAMILIES.get(piece.font.spec.path))
        for sign in graphemes(piece.text)
    }
    if joined := [sign for sign in families if len(without_selectors(sign)) > 1]:
        raise unsupported(element, f"hold emoji that are made of several, such as {joined[0]}")
    if families and not any("textLength" in part.attrib for part in copy.iter()):  # resvg stretches each tag by itself
        _name_sign_fonts(copy, families)
    elif families and not _resvg_finds_signs(pieces):
        raise unsupported(element, f"use textLength with these signs: {' '.join(families)}")
    return copy


def _resvg_finds_signs(pieces: Sequence[Piece]) -> bool:
    """Tell whether resvg can find the signs' fonts unaided. It needs some letters, and one glyph for each."""
    has_letters = any(piece.font.spec.path not in signs.FAMILIES for piece in pieces)
    return has_letters and all(
        isinstance(piece.content, Word) and len(piece.content.glyphs) == len(piece.text) for piece in pieces
    )


def _name_sign_fonts(element: Element, families: Mapping[str, str]) -> None:
    """Put each sign in a tag that names its font. Left to choose, resvg drops some signs and prints others as boxes."""
    parts = [(None, element.text), *((child, child.tail) for child in element)]
    element.text, element[:] = None, []
    for child, text in parts:
        if child is not None:
            _name_sign_fonts(child, families)
            child.tail = None
            element.append(child)
        for family, letters in groupby(graphemes(text or ""), families.get):
            if family:  # resvg crashes on a variation selector here
                SubElement(element, "tspan", {"font-family": family}).text = without_selectors("".join(letters))
            elif len(element):
                element[-1].tail = "".join(letters)
            else:
                element.text = "".join(letters)


def refuse_overrun(element: Element, context: Context, paragraphs: Sequence[Paragraph], document: SvgDocument) -> None:
    """Refuse text that is longer than its path, since SVG leaves out the letters that fall off the end."""
    curves = element.findall("textPath")
    moved = any({"textLength", "dx"} & part.attrib.keys() for part in element.iter())
    if len(curves) != 1 or moved or words_of(curves[0]) != words_of(element):
        return
    curve, shape = curves[0], document.linked(curves[0])
    if shape is None or shape.tag not in SHAPES or not (path := outline(shape.tag, shape.attrib, context)):
        return
    inner = context.inside(curve.attrib)
    room = _path_length(path.through(transform(shape.get("transform", ""))))
    width = sum(chunk.width + chunk.space for paragraph in paragraphs for chunk in paragraph.chunks)
    before_anchor = {"middle": 0.5, "end": 1}.get(inner.style.get("text-anchor", ""), 0)
    start = length(curve.get("startOffset", "0"), room, inner.em) - width * before_anchor
    leeway = inner.em / 4  # a letter is drawn as long as its middle is on the path
    if start < -leeway or start + width > room + leeway:
        words = words_of(element)
        hint = "Shorten the text, lower its font-size, lengthen the path or change startOffset."
        raise TextError(error("text-overflow", f"'{words}' runs off the end of its path.", hint=hint), words)


def _path_length(path: Path) -> float:
    return sum(math.dist(*step) for corners in path.polylines(CURVE_STEPS) for step in pairwise(corners))


def _with_case_and_length(element: Element, context: Context) -> Element:
    """Copy text with `text-transform` applied, and with `textLength` as a plain number."""
    case = CASES.get(context.style.get("text-transform", ""), str)
    copy = Element(element.tag, element.attrib)
    copy.text = case(element.text or "")
    if "textLength" in element.attrib:
        copy.set("textLength", str(context.across(element.get("textLength"))))
    for child in element:
        if child.tag in (*INLINE, "tref"):
            copy.append(_with_case_and_length(child, context.inside(child.attrib)))
        else:
            SubElement(copy, "tspan")
        copy[-1].tail = case(child.tail or "")
    return copy
