"""Parse SVG into a tree with bare tag names, and with every style written as an attribute."""

import re
from contextlib import suppress
from functools import cached_property, lru_cache
from xml.etree.ElementTree import Element, ParseError, fromstring

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.geometry import IDENTITY, Box
from cardgen.svg.context import Context
from cardgen.svg.units import VIEWPORT_UNITS, resolve_units, resolved, svg_transform, unit_sizes
from cardgen.svg.values import NeedsResvg, length, view_box

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
INKSCAPE_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
INKSCAPE_VERSION = "{http://www.inkscape.org/namespaces/inkscape}version"
INKSCAPE_DEFAULTS = {"font-size": "12", "line-height": "1.25"}
"""Inkscape leaves these out of what it saves, though they are not SVG's own."""
MAX_DEPTH = 100
MAX_ELEMENTS = 200_000
MAX_VARIABLE = 200
"""In characters, so that variables made of one another cannot grow without end."""
CSS_ONLY = {"mix-blend-mode", "isolation", "font-kerning"}
_DEFINITION = re.compile(r"(?:^|;)\s*(--[\w-]+)\s*:([^;!]*)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_VIEWPORT_UNIT = re.compile("|".join(VIEWPORT_UNITS))
_FONT = re.compile(r"(.*?)([\d.]+[a-z%]+)(?:/(\S+))?\s+(.+)")


class SvgDocument:
    def __init__(self, source: str | bytes, place: Place) -> None:
        self.place = place
        try:
            self.root = fromstring(source)
        except (ParseError, ValueError, LookupError) as problem:
            raise _malformed(problem, source, place) from None
        if self.root.tag not in (f"{SVG}svg", "svg"):
            raise self.invalid("This is not an SVG file.", "An SVG file starts with <svg>.")
        if INKSCAPE_VERSION in self.root.attrib:
            self.root.attrib = INKSCAPE_DEFAULTS | self.root.attrib
        # Most files use none of these, and a search is much quicker than a walk. Dropping zeros reads UTF-16 too.
        text = source if isinstance(source, str) else source.replace(b"\0", b"").decode("latin-1")
        if "style" in text and any(list(self.root.iter(tag)) for tag in (f"{SVG}style", "style")):
            from cardgen.svg.css import apply_style_sheets  # slow to import, and most SVG has none

            apply_style_sheets(self.root, place)
        self.links_style_sheet = "<?xml-stylesheet" in text
        if "var(" in text:
            self._fill_variables(self.root, {}, 0)
        self._clean(self.root, 0)
        if "rem" in text or _VIEWPORT_UNIT.search(text):
            self._resolve_units()
        for element in self.root.iter() if "transform" in text else ():
            if "transform" in element.attrib and element is not self.root:
                element.set("transform", svg_transform(element.attrib["transform"]))

    @cached_property
    def ids(self) -> dict[str, Element]:
        return {element.attrib["id"]: element for element in reversed(list(self.root.iter())) if "id" in element.attrib}

    @cached_property
    def style_sheets(self) -> tuple[str, ...]:
        return tuple(style.text or "" for style in self.root.iter("style"))

    @cached_property
    def parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}

    def ancestors(self, element: Element) -> list[Element]:
        """List the elements from the root down to this one's parent."""
        parent = self.parents.get(element)
        return [] if parent is None else [*self.ancestors(parent), parent]

    def linked(self, element: Element) -> Element | None:
        href = element.get("href", "")
        return self.ids.get(href[1:]) if href.startswith("#") else None

    def boxes(self) -> tuple[Box, Box]:
        """Return the coordinates that the drawing uses, and its natural size."""
        try:
            view = view_box(self.root.get("viewBox"))
            sides = [self.root.get(side, "100%") for side in ("width", "height")]
            width, height = (0 if side.endswith(("%", "auto")) else length(side) for side in sides)
        except NeedsResvg as problem:
            raise self.invalid(f"The size '{problem}' makes no sense.", 'Write viewBox="0 0 WIDTH HEIGHT".') from None
        if width > 0 and height > 0:
            size = Box(0, 0, width, height)
        elif view:
            size = Box(0, 0, view.width, view.height)
        else:
            raise self.invalid("This SVG does not say how big it is.", 'Give <svg> a viewBox="0 0 WIDTH HEIGHT".')
        return view or size, size

    def invalid(self, message: str, hint: str) -> CardgenError:
        return CardgenError(error("bad-svg", message, self.place, hint=hint))

    def too_complex(self) -> CardgenError:
        message = f"This SVG nests more than {MAX_DEPTH} deep or draws more than {MAX_ELEMENTS:,} elements."
        return CardgenError(error("too-large", message, self.place, hint="Simplify it, or save it as a PNG."))

    def _resolve_units(self) -> None:
        """Resolve `rem` against the font size of the root, and viewport units against its viewBox."""
        root = self.root.attrib
        for side in ("width", "height"):
            if side in root:
                root[side] = "100%" if root[side].endswith(VIEWPORT_UNITS) else resolved(root[side], {"rem": 16})
        view, _ = self.boxes()
        context = Context({}, IDENTITY, view)
        if "font-size" in root:
            root["font-size"] = resolved(root["font-size"], unit_sizes(context.em, view))
            with suppress(NeedsResvg):
                context = context.inside(root)
        resolve_units(self.root, unit_sizes(context.em, view))

    def _fill_variables(self, element: Element, variables: dict[str, str], depth: int) -> None:
        """Put each CSS variable's value, or else its fallback, where it is used."""

        def filled(text: str) -> str:
            return _VARIABLE.sub(lambda use: variables.get(use[1].lower(), use[2] or "inherit"), text)

        if depth > MAX_DEPTH:
            raise self.too_complex()
        if definitions := _DEFINITION.findall(element.get("style", "")):
            variables = variables.copy()
            for name, value in definitions:
                variables[name.lower()] = filled(value)[:MAX_VARIABLE]
        element.attrib.update({name: filled(value) for name, value in element.attrib.items() if "var(" in value})
        for child in element:
            self._fill_variables(child, variables, depth + 1)

    def _clean(self, element: Element, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.too_complex()
        element.tag = element.tag.removeprefix(SVG)
        given = element.attrib
        attributes = {
            name: bare
            for name, value in given.items()
            if (bare := value.strip()) and name[0] != "{" and name not in CSS_ONLY
        }
        if XLINK_HREF in given:
            attributes.setdefault("href", given[XLINK_HREF].strip())
        if given.get(XML_SPACE) == "preserve":
            attributes.setdefault("white-space", "preserve")
        if "style" in attributes:
            attributes.update(declarations(attributes.pop("style")))
        if given.get(INKSCAPE_LABEL, "").lower() == "guides" or given.get("data-print") == "false":
            attributes["display"] = "none"
        element.attrib = attributes
        for child in element:
            self._clean(child, depth + 1)


class ElementCounter:
    """A limit on the elements drawn, which a small file can multiply with <use> or pictures inside pictures."""

    def __init__(self, document: SvgDocument) -> None:
        self._document = document
        self.total = 0

    def add(self, count: int = 1, depth: int = 0) -> None:
        self.total += count
        if self.total > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise self._document.too_complex()


@lru_cache(2048)
def declarations(style: str) -> dict[str, str]:
    if re.search(r"[!\\]|/\*|data:", style):
        from cardgen.svg.css import read_declarations

        pairs = [[each.name, each.value] for each in sorted(read_declarations(style), key=lambda each: each.important)]
    else:
        pairs = [part.split(":", 1) for part in style.split(";") if ":" in part]
    found: dict[str, str] = {}
    for name, value in ((name.strip().lower(), value.strip()) for name, value in pairs):
        if name == "marker":
            found.update(dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value))
        elif name == "font" and (font := _FONT.fullmatch(value)):
            found |= _font_longhands(font)
        elif name in found and value.startswith(("color(", "oklch(", "oklab(", "lch(", "lab(")):
            continue  # Figma gives each wide-gamut colour in sRGB first
        elif value and name not in ("href", "style", "xmlns") and re.fullmatch("[a-z][a-z-]*", name):
            found[name] = value
    return found


def _font_longhands(shorthand: re.Match[str]) -> dict[str, str]:
    """Expand CSS's `font` into the properties that it sets."""
    keywords, size, line_height, family = shorthand.groups()
    weight = re.search(r"bold|\d+", keywords)
    found = {
        "font-weight": weight[0] if weight else "normal",
        "font-style": "italic" if re.search("italic|oblique", keywords) else "normal",
        "font-variant": "small-caps" if "small-caps" in keywords else "normal",
    }
    if stretch := re.search(r"[\w-]*(?:condensed|expanded)", keywords):
        found["font-stretch"] = stretch[0]
    return found | {"font-size": size, "line-height": line_height or "normal", "font-family": family}


def _malformed(problem: Exception, source: str | bytes, place: Place) -> CardgenError:
    reason = re.sub(r": line \d+, column \d+", "", str(problem))
    line, column = getattr(problem, "position", (0, 0))
    lines = (source if isinstance(source, str) else source.decode(errors="replace")).split("\n")
    text = lines[line - 1] if 0 < line <= len(lines) else ""
    before, after = (re.sub(r' data-at="[^"]*"', "", part) for part in (text[:column], text[column:]))
    near = (before[-40:] + after[:20]).strip()
    message = f"This SVG is not well formed: {reason}" + (f", near '{near}'." if near else ".")
    hint = (
        "Close every tag, quote every attribute, and write & as &amp;. A file that was cut short must be saved again."
    )
    return CardgenError(error("bad-svg", message, Place(place.file, line or None), hint=hint))
