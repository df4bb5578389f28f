"""Find what resvg would silently leave out or draw wrongly.

The reader passes everything unusual to resvg, so only those elements need checking. Art is checked less strictly than a
template: a broken link or colour in it is drawn as a browser draws it, which is how the designer saw it.
"""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from cardgen.diagnostics import suggest
from cardgen.svg.angular import angular_gradient
from cardgen.svg.context import Context
from cardgen.svg.document import MAX_ELEMENTS
from cardgen.svg.lint import DRAWN
from cardgen.svg.shapes import SHAPES
from cardgen.svg.state import ReaderState
from cardgen.svg.values import NeedsResvg, length, references, transform

MARKERS = ("marker-start", "marker-mid", "marker-end")
PAINTS = ("fill", "stroke")
LINKED_EFFECTS: tuple[str, ...] = ("clip-path", "mask", "filter")
PAINT_SERVERS = {"linearGradient", "radialGradient", "pattern"}
UNDRAWABLE_PAINTS = {"meshgradient": "mesh gradient", "meshGradient": "mesh gradient", "hatch": "hatch"}
TARGETS = {
    "clip-path": {"clipPath"},
    "mask": {"mask"},
    "filter": {"filter"},
    **dict.fromkeys(PAINTS, PAINT_SERVERS),
    **{name: {"marker"} for name in MARKERS},
}
"""The tags that each property's `url(#id)` can name."""
LINKS = {
    "use": {*DRAWN, "symbol"},
    "feImage": DRAWN,
    "textPath": SHAPES,
    "filter": {"filter"},
    **dict.fromkeys(PAINT_SERVERS, PAINT_SERVERS),
}
"""The tags that each element's `href` can name."""
DEFINITIONS = {"defs", "symbol", "clipPath", "mask", "filter", "marker", "metadata", *PAINT_SERVERS}
PAINTED = {*SHAPES, "text", "tspan", "textPath", "flowRoot", "flowPara", "flowSpan"}
COLOURS = ("stop-color", "flood-color", "lighting-color")
LENGTHS = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2", "stroke-width")
UNSET = {"auto", "none", "inherit", "initial", "unset", "null", "undefined"}
CSS_SHAPES = ("circle(", "ellipse(", "inset(", "polygon(", "path(", "rect(", "xywh(")
AS_PNG = "Export this picture as a PNG."

Paints = dict[str, tuple[str, Element]]
"""Each inherited paint and marker, with the element that set it."""


class ResvgChecker:
    def __init__(self, state: ReaderState, applies: Callable[[Element], bool]) -> None:
        """`applies` tells whether an element is meant for the deck's language."""
        self._state, self._applies, self._ids = state, applies, state.document.ids

    def check(self, start: Element, context: Context) -> None:
        """Report the faults in an element, and in all that it shows or refers to."""
        names = [name for name in (*PAINTS, *MARKERS, "color") if name in context.style]
        inherited = {name: (context.style[name], self._setter(start, name, context.style[name])) for name in names}
        waiting: list[tuple[Element, Paints]] = [(start, inherited)]
        seen = set()
        while waiting:
            element, paints = waiting.pop()
            own = {name: element.get(name, "inherit") for name in (*PAINTS, *MARKERS, "color")}
            paints = paints | {name: (value, element) for name, value in own.items() if value != "inherit"}
            visit = (element, *sorted((name, value) for name, (value, _) in paints.items()))
            hidden = element.get("display") == "none" and element.tag not in DEFINITIONS
            if visit in seen or hidden or not self._applies(element):
                continue
            seen.add(visit)
            if len(seen) > MAX_ELEMENTS:
                raise self._state.document.too_complex()
            self._check_values(element, context)
            waiting += [(target, {}) for target in self._named(element, paints)]
            waiting += [(target, paints) for target in (*self._linked(element), *self._children(element))]

    def _setter(self, element: Element, name: str, value: str) -> Element:
        """Find the ancestor that an element inherits a value from, so that a message can give its line."""
        ancestors = reversed(self._state.document.ancestors(element))
        return next((ancestor for ancestor in ancestors if ancestor.get(name) == value), element)

    def _children(self, element: Element) -> list[Element]:
        if element.tag == "foreignObject":
            return []
        if element.tag == "switch":
            return chosen_by_switch(element, self._applies)
        return [child for child in element if child.tag not in DEFINITIONS and child.tag[0] != "{"]

    def _check_values(self, element: Element, context: Context) -> None:
        state = self._state
        if element.tag == "foreignObject":
            try:
                angular_gradient(element, context)
            except NeedsResvg:
                state.findings.refuse(element, *_about_html(element))
        if (clip := element.get("clip-path", "")).startswith(CSS_SHAPES):
            state.findings.refuse(
                element, f"clip-path cannot be '{clip}'.", "Draw the shape in a <clipPath>, and name that."
            )
        for name in COLOURS:
            state.findings.check_colour(element, element.get(name))
        if state.is_template:
            self._check_numbers(element, context)

    def _check_numbers(self, element: Element, context: Context) -> None:
        lengths = LENGTHS if element.tag in (*SHAPES, "image", "use") else ()
        for name in (*lengths, "font-size", "transform"):
            if (value := element.get(name, "auto")) in UNSET:
                continue
            try:
                if name == "transform":
                    transform(value)
                elif name == "font-size":
                    context.inside({name: value})
                else:
                    length(value)
            except NeedsResvg:
                example = "translate(10 20) rotate(45)" if name == "transform" else "12.5"
                hint = f'Write it like {name}="{example}".'
                self._state.findings.refuse(element, f"{name} cannot be '{value}'.", hint, value)

    def _named(self, element: Element, paints: Paints) -> Iterator[Element]:
        """Check an element's paints and effects, and yield the definitions that they name."""
        used = {name: (element.attrib[name], element) for name in LINKED_EFFECTS if name in element.attrib}
        parent = self._state.document.parents.get(element)
        only_outline = parent is not None and parent.tag in ("clipPath", "flowRegion")
        if element.tag in PAINTED and not only_outline:
            used |= {name: found for name, found in paints.items() if name != "color"}
        for name, (value, setter) in used.items():
            if name in PAINTS:
                if value.lower() == "currentcolor":
                    value, setter = paints.get("color", ("black", setter))
                plain = re.sub(r"url\([^)]*\)", "", value).strip()
                self._state.findings.check_colour(setter, plain)
                if plain and not any(address[1:] in self._ids for address in references(value)):
                    continue  # the colour after a url() is there to stand in for it
            for address in references(value):
                yield from self._target(setter, name, address, TARGETS[name])

    def _linked(self, element: Element) -> Iterator[Element]:
        href = element.get("href", "#")
        if element.tag == "use" and not href.startswith("#"):
            message = f"<use> cannot reach into another file, '{href}'."
            self._state.findings.refuse(element, message, "Place that file with <image>.")
        elif element.tag == "feImage" and "/" in href and href[1:] not in self._ids:
            return  # a file's name, which is looked up when it is embedded
        elif element.tag in LINKS and href.startswith("#") and href != "#":  # a blank field shows nothing
            yield from self._target(element, f"<{element.tag}>", href, LINKS[element.tag])

    def _target(self, element: Element, user: str, address: str, tags: set[str]) -> Iterator[Element]:
        name = address.removeprefix("#")
        target = self._ids.get(name) if address.startswith("#") else None
        if target is not None and target.tag in tags:
            yield target
        elif target is not None and target.tag in UNDRAWABLE_PAINTS:
            self._state.findings.refuse(element, f"A {UNDRAWABLE_PAINTS[target.tag]} cannot be drawn.", AS_PNG)
        elif self._state.is_template:
            if target is not None:
                message = f"{user} names '{address}', which is a <{target.tag}> and cannot be used there."
            else:
                message = f"{user} names '{address}', but nothing in the template has that id."
            known = [id_ for id_, found in self._ids.items() if found.tag in tags]
            hint = suggest(name, known, "Define it in this template, or take the reference out.")
            self._state.findings.refuse(element, message, hint, name, "unknown-id")


def _about_html(element: Element) -> tuple[str, str]:
    """Say what a drawing program meant by a <foreignObject>, and what to do instead."""
    styles = " ".join(f"{name}:{value}" for part in element.iter() for name, value in part.attrib.items())
    if "conic-gradient" in styles:
        return "This angular gradient cannot be drawn.", AS_PNG
    if "backdrop-filter" in styles:
        return "A background blur cannot be drawn.", "Turn that effect off, or export this picture as a PNG."
    return "HTML cannot be drawn.", "Use a text box instead: a <text> with a width."


def chosen_by_switch(switch: Element, applies: Callable[[Element], bool]) -> list[Element]:
    """List the one child that a <switch> shows, if any."""
    return [child for child in switch if child.tag in DRAWN and child.tag != "foreignObject" and applies(child)][:1]
