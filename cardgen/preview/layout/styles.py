"""Read and set an element's font, colours and alignment."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from cardgen.geometry import translate
from cardgen.preview.layout.attributes import with_value, written
from cardgen.preview.layout.elements import ANCHORS, TEXTS, Drawn, alignment
from cardgen.preview.layout.placement import ElementPlacement, number
from cardgen.preview.layout.sources import Lock, Rewrite
from cardgen.preview.refusal import Refused
from cardgen.svg.context import INHERITED, Context
from cardgen.svg.shapes import SHAPES
from cardgen.svg.text.stretches import stretches_of
from cardgen.svg.text.typesetter import is_box
from cardgen.svg.values import UNITS, NeedsResvg, colour
from cardgen.svg.writing import hex_colour
from cardgen.text.library import DEFAULT_FAMILY

COLOURS = ("fill", "stroke", "color")
LENGTHS = ("font-size", "stroke-width", "rx")
"""The page gives and takes these in points."""
CHOICES = {
    "font-weight": ("normal", "bold"),
    "font-style": ("normal", "italic"),
    "text-anchor": ("start", "middle", "end"),
    "vertical-align": ("top", "middle", "bottom"),
    "preserveAspectRatio": ("xMidYMid meet", "xMidYMid slice", "none"),
}
"""The first of each is the default."""
NOT_CSS = ("rx", "preserveAspectRatio", "vertical-align")
"""Inkscape keeps these only as attributes."""
LARGEST_POINTS = 2000


def style_names(drawn: Drawn) -> list[str]:
    element = drawn.element
    if element.tag in TEXTS:
        names = ["font-family", "font-size", "font-weight", "font-style", "fill", "text-anchor"]
        return [*names, "vertical-align"] if drawn.region is not None or "height" in element.attrib else names
    if element.tag in SHAPES:
        return ["fill", "stroke", "stroke-width", *(["rx"] if element.tag == "rect" else [])]
    if element.tag == "image":
        takes_colour = "color" in element.attrib or re.match(r"[\w-]{2,}:(?!/)", element.get("href", ""))
        return ["preserveAspectRatio", *(["color"] if takes_colour else [])]
    return []


def style_value(drawn: Drawn, name: str) -> str | float:
    """Give a value as the page's controls show it."""
    context = _context_of_words(drawn)
    text = context.style.get(name, "") if name in INHERITED else drawn.element.get(name, "")
    if name in LENGTHS:
        with suppress(NeedsResvg):
            size = context.em if name == "font-size" else context.diagonal(text or ("0" if name == "rx" else "1"))
            return round(size * context.matrix.scales[1], 2)
        return 0
    if name in COLOURS:
        text = context.style.get("color", "black") if text.lower() == "currentcolor" else text
        return _as_hex(text or ("none" if name == "stroke" else "black"))
    if name == "font-family":
        return text.split(",")[0].strip(" '\"") or DEFAULT_FAMILY
    if name == "font-weight":
        return "bold" if text.startswith("bold") or (text.isdecimal() and int(text) >= 600) else "normal"
    if name == "text-anchor":
        return CHOICES[name][int(2 * ANCHORS.get(alignment(drawn.element, context), 0))]
    if name == "preserveAspectRatio" and text != "none":
        return CHOICES[name]["slice" in text]
    return text.replace("center", "middle") or CHOICES[name][0]


def style_lock(drawn: Drawn, name: str) -> Lock | None:
    """Find the Jinja behind a value, on the element, on its spans, or on the group that it inherits from."""
    if name == "text-anchor" and (lock := style_lock(drawn, "text-align")):
        return lock
    holder: Drawn | None = drawn
    while holder:
        own = holder.element.get(name)
        if lock := holder.source.lock(name, own):
            return lock
        if own and own.lower() == "currentcolor" and name != "color":
            return style_lock(drawn, "color")
        if own or name not in INHERITED:
            break
        holder = holder.parent
    return None


def restyled(drawn: Drawn, name: str, wanted: Any) -> list[Rewrite]:
    """Work out the changes that give an element a new value, as the page's controls give it."""
    if name not in style_names(drawn):
        raise Refused(f"This element has no {name}.")
    if lock := style_lock(drawn, name):
        raise Refused(f"Jinja computes its {name}, on line {lock.line} of {lock.path.name}. Change it there.")
    value = _as_written(drawn, name, wanted)
    if name == "text-anchor":
        return _realigned(drawn, value)
    return _set(drawn, name, value)


def _set(drawn: Drawn, name: str, value: str) -> list[Rewrite]:
    tag, filled = drawn.source.start_tag, drawn.element.get(name)
    old = written(tag, name)
    is_overruled = filled is not None and (old is None or old.text != filled)  # by a style sheet, or by `font`
    joins_the_style = old is None and name not in NOT_CSS and written(tag, "style") is not None
    if name == "font-size" and (is_overruled or joins_the_style) and value[-1].isdigit():
        value += "px"
    change = partial(with_value, name=name, value=value, in_style=is_overruled or joins_the_style)
    repeated = _repeated_on_spans(drawn, name)

    def on_span(span: str) -> str:
        own = written(span, name)
        return with_value(span, name, value) if own and not own.computed and own.text in repeated else span

    return [Rewrite(drawn.source.id, change), Rewrite(drawn.source.id, on_span, of_spans=True)]


def _repeated_on_spans(drawn: Drawn, name: str) -> set[str | None]:
    """Find the values that spans only repeat, as Inkscape's lines do. A span that stands out keeps its own."""
    on_spans = {span.get(name) for span in drawn.element.iter() if span is not drawn.element} - {None}
    covers_all_words = len(on_spans) == 1 and _context_of_words(drawn) is not drawn.context
    return {drawn.element.get(name), drawn.context.style.get(name), *(on_spans if covers_all_words else ())}


def _context_of_words(drawn: Drawn) -> Context:
    """Give the styles of a text's words if they all share them, and otherwise the element's own."""
    if drawn.element.tag in TEXTS:
        with suppress(NeedsResvg):
            contexts = [each.context for each in stretches_of(drawn.element, drawn.context, 0) if each.text.strip()]
            if contexts and all(context == contexts[0] for context in contexts):
                return contexts[0]
    return drawn.context


def _realigned(drawn: Drawn, anchor: str) -> list[Rewrite]:
    rewrites = []
    style = drawn.context.style
    if drawn.region is not None or "text-align" in style:
        rewrites += _set(drawn, "text-align", anchor.replace("middle", "center"))
    if not rewrites or "text-anchor" in style or not is_box(drawn.element):
        rewrites += _set(drawn, "text-anchor", anchor)
    placement = ElementPlacement(drawn)
    if drawn.region is None and "width" not in drawn.element.attrib and not placement.lock("x"):
        # Here `x` is the anchor, so it moves to keep the text where it is.
        share = ANCHORS.get(anchor, 0) - ANCHORS.get(str(style_value(drawn, "text-anchor")), 0)
        rewrites += placement.rewrites(placement.box.through(translate(share * placement.box.width, 0)))
    return rewrites


def _as_written(drawn: Drawn, name: str, wanted: Any) -> str:
    old = written(drawn.source.start_tag, name)
    if name in LENGTHS:
        if isinstance(wanted, int | float) and 0 <= wanted <= LARGEST_POINTS and (wanted or name != "font-size"):
            unit = next((unit for unit in UNITS if unit and old and old.text.endswith(unit)), "")
            points_per_unit = drawn.context.matrix.scales[1] * UNITS[unit]
            return number(wanted / points_per_unit, points_per_unit) + unit
    elif name in COLOURS:
        if re.fullmatch("#[0-9a-fA-F]{6}|none", str(wanted)):
            return str(wanted)
    elif name == "font-family":
        if re.fullmatch(r"""[^,;'"\\\x00-\x1f]+""", str(wanted)):
            family = wanted if re.fullmatch(r"[A-Za-z]+", wanted) else f"'{wanted}'"
            fallbacks = drawn.context.style.get(name, "").partition(",")[2]  # they supply the letters that it lacks
            return f"{family},{fallbacks}" if fallbacks else str(family)
    elif wanted in CHOICES[name]:
        if name == "preserveAspectRatio" and old and "none" not in (wanted, old.text) and old.text:
            return f"{old.text.split()[0]} {wanted.split()[1]}"
        return str(wanted)
    raise Refused(f"'{wanted}' cannot be used as its {name}.")


def _as_hex(paint: str) -> str:
    """Give a colour as #rrggbb. `none` and a gradient stay as they are."""
    try:
        return hex_colour(colour(paint)[:3])
    except NeedsResvg:
        return paint
