"""Find what SVG would silently ignore, though the designer meant it to print."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.diagnostics import nearest, suggest
from cardgen.svg.document import SvgDocument
from cardgen.svg.shapes import SHAPES
from cardgen.svg.text.stretches import INLINE, words_of

CONTAINERS = {"svg", "g", "a"}
DRAWN = {*SHAPES, *CONTAINERS, "switch", "use", "image", "text", "flowRoot", "foreignObject"}
UNDRAWN = re.compile(
    r"\{.*|defs|title|desc|metadata|style|script|symbol|clipPath|mask|pattern|marker|filter|view|cursor|set|br|tref"
    r"|.*[gG]radient|animate.*|font.*|color-profile|solid[cC]olor|hatch|flowRegion.*|flowDiv"
)
"""Tags that rightly print nothing where they stand, and those of other namespaces."""
ATTRIBUTES = """
    width height href preserveAspectRatio font-family font-size font-style font-weight min-font-size line-height
    text-anchor text-align vertical-align letter-spacing white-space
""".split()  # noqa: SIM905
FROM_HTML = {"img": "image", "src": "href", "align": "text-align", "valign": "vertical-align"}
_SINGLE_BRACES = re.compile(r"(?<![{\\])\{\s*((?:card|deck)\.[\w.]+)\s*\}(?!\})")
ANIMATIONS = {"set", "animate", "animateColor", "animateMotion", "animateTransform"}
_ON_REQUEST = re.compile(r"[^;]*(click|mouse|focus|indefinite)[^;]*")
_IMPORT = re.compile(r"@import(?![^;]*//fonts\.)")
"""A font service's style sheet only names fonts, and a font that is missing has its own message."""
_CONDITIONAL = re.compile(r"@(layer|supports|container|media(?![^{]*(prefers-|hover)))\b")


class SvgMistake(NamedTuple):
    element: Element
    message: str
    hint: str


def template_mistakes(container: Element) -> Iterator[SvgMistake]:
    for element in container:
        tag = element.tag
        if tag in SHAPES or element.get("display") == "none":
            continue
        if tag in CONTAINERS:
            yield from template_mistakes(element)
        elif tag in ("text", "image"):
            for found in _misspelt(tag, tuple(element.attrib)):
                yield SvgMistake(element, *found)
            yield from _in_text(element) if tag == "text" else ()
        elif tag not in DRAWN and not UNDRAWN.fullmatch(tag):
            hint = suggest(FROM_HTML.get(tag, tag), DRAWN, "Words go in a <text>, and a picture in an <image>.")
            yield SvgMistake(element, f"<{tag}> draws nothing here.", hint)


def unprintable(document: SvgDocument, template: bool) -> Iterator[SvgMistake]:
    """Find what would change the picture in a browser, and cannot on a card."""
    inline = "Copy its rules into the <style> of this file."
    if document.links_style_sheet:
        yield SvgMistake(document.root, "A linked style sheet is not read.", inline)
    for element in document.root.iter():
        tag, get = element.tag, element.get
        if tag == "style":
            rules = re.sub(r"/\*.*?(\*/|$)", "", element.text or "", flags=re.DOTALL)
            if _IMPORT.search(rules):
                yield SvgMistake(element, "A style sheet named by @import is not read.", inline)
            if template and (rule := _CONDITIONAL.search(rules)):
                yield SvgMistake(
                    element, f"The rules inside {rule[0]} are not read.", "Move them out of it, or delete them."
                )
        elif tag == "script":
            # No browser runs the scripts of a picture either.
            if template and ((element.text or "").strip() or get("href")):
                yield SvgMistake(
                    element, "A script cannot be run.", "Delete it. Use {% if %} and {% for %} to vary a card."
                )
        elif _is_animated(element):
            yield SvgMistake(element, "An animation cannot be printed.", "Delete it, or export one frame as a PNG.")


def _is_animated(element: Element) -> bool:
    if element.tag in ANIMATIONS and not _ON_REQUEST.fullmatch(element.get("begin", "")):
        return True
    animation = element.get("animation") or element.get("animation-name")
    return animation is not None and "none" not in animation.split()


def _in_text(text: Element) -> Iterator[SvgMistake]:
    for part in text.iterfind(".//*") if len(text) else ():
        if part.tag not in INLINE and words_of(part) and not UNDRAWN.fullmatch(part.tag):
            hint = "Write **bold** or *italic*, or style the words with a <tspan>."
            yield SvgMistake(text, f"The words in <{part.tag}> would not be printed.", hint)
    if text.get("text-shadow", "none") != "none":
        yield SvgMistake(text, "text-shadow cannot be drawn.", 'Write filter="drop-shadow(3px 3px 2px black)" instead.')
    words = "".join(text.itertext())
    if "{" in words and (field := _SINGLE_BRACES.search(words)):
        yield SvgMistake(
            text, f"'{field[0]}' would be printed as it is typed.", f"Double the braces: {{{{ {field[1]} }}}}."
        )


@lru_cache(512)
def _misspelt(tag: str, names: tuple[str, ...]) -> list[tuple[str, str]]:
    """Find misspelt attributes. Drawing programs write many that cardgen ignores, so only near misses count."""
    found = []
    for name in names:
        if name not in ATTRIBUTES:
            meant = FROM_HTML.get(name) or nearest(name, (a for a in ATTRIBUTES if abs(len(a) - len(name)) < 2), 0.8)
            if meant and meant not in names:
                found.append((f"<{tag}> has no attribute '{name}'.", f"Did you mean '{meant}'?"))
    return found
