"""Write an element as a self-contained SVG for resvg to draw.

Text is set and pictures are embedded beforehand, so that resvg never has a name to look up.
"""

from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement, tostring

from cardgen.geometry import Box
from cardgen.inputs import sha256
from cardgen.scene.items import Text
from cardgen.svg.angular import angular_gradient
from cardgen.svg.checks import COLOURS, LINKED_EFFECTS, PAINTS
from cardgen.svg.context import Context
from cardgen.svg.data_uris import png_uri
from cardgen.svg.document import CSS_ONLY
from cardgen.svg.effects import Effect
from cardgen.svg.shapes import SHAPES
from cardgen.svg.state import ReaderState
from cardgen.svg.text.painting import outlines
from cardgen.svg.values import NeedsResvg, colour, references, transform
from cardgen.svg.writing import hex_colour, matrix_transform, number_list

LEFT_OUT = {"style", "script", "metadata"}
FILTER_INPUTS = {*SHAPES, "g", "svg", "use", "image", "text", "switch", "a"}
GRADIENT_PIXELS = 1500
GLYPH_STYLE = {
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
}


class Exporter:
    def __init__(self, state: ReaderState) -> None:
        self._state = state
        self._font_files: set[str] = set()
        self._wanted: dict[str, Context | None] = {}
        self._exported: set[str] = set()
        self._filter_inputs: dict[Element, str] = {}

    def effect(self, element: Element, context: Context, box: Box) -> Effect:
        """Export an element for a raster that covers `box` of the scene."""
        view = number_list((box.left, box.top, box.width, box.height))
        root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=view, preserveAspectRatio="none")
        placed = SubElement(root, "g", transform=matrix_transform(context.matrix))
        size = {"width": str(context.viewport.width), "height": str(context.viewport.height)}
        # Percentages refer to the nearest <svg>, so the element and all that it names get one of the right size.
        viewport = SubElement(placed, "svg", size, overflow="visible")
        unblended = Element(element.tag, {k: v for k, v in element.attrib.items() if k != "mix-blend-mode"})
        unblended.text = element.text
        unblended.extend(element)
        SubElement(viewport, "g", self._inherited(context)).append(self._export(unblended, context, 0))
        self._define(SubElement(viewport, "defs"), context)
        svg = tostring(root, encoding="unicode")
        fonts = tuple(sorted(self._font_files))
        lang = self._state.resources.lang
        return Effect(sha256(f"{svg}{lang}{fonts}".encode()), svg, fonts, lang, self._state.document.place)

    def _define(self, definitions: Element, context: Context) -> None:
        """Add each element that is referred to, inside a group with the styles that it inherits."""
        document, known = self._state.document, len(self._state.findings.preflight_items)
        inputs_done = 0
        while self._wanted or inputs_done < len(self._filter_inputs):
            if self._wanted:
                name, user = self._wanted.popitem()
                element = document.ids.get(name)
                if element is None or name in self._exported or not _exportable(element):
                    continue
            else:
                (element, name), user = list(self._filter_inputs.items())[inputs_done], None
                inputs_done += 1
            own = context._replace(style={}, em=16)
            for ancestor in document.ancestors(element):
                with suppress(NeedsResvg):
                    own = own.inside(ancestor.attrib)
            copy = self._export(element, user or own, 0)
            copy.set("id", name)
            SubElement(definitions, "g", self._inherited(own)).append(copy)
        del self._state.findings.preflight_items[known:]

    def _inherited(self, context: Context) -> dict[str, str]:
        return self._attributes(context.style | {"font-size": str(context.em)})

    def _attributes(self, given: dict[str, str]) -> dict[str, str]:
        attributes = {name: value for name, value in given.items() if name not in (*CSS_ONLY, "href", "data-at")}
        if style := ";".join(f"{name}:{given[name]}" for name in sorted(CSS_ONLY) if name in given):
            attributes["style"] = style
        for name, value in list(attributes.items()):
            if "url(" in value:
                names = [address.removeprefix("#") for address in references(value)]
                self._wanted |= dict.fromkeys(names)
                if name in LINKED_EFFECTS and not self._state.document.ids.keys() >= set(names):
                    del attributes[name]  # as browsers do; resvg would hide the element
            elif name in (*PAINTS, *COLOURS, "color") and "(" in value:
                with suppress(NeedsResvg):  # resvg knows fewer ways to write a colour
                    attributes[name] = hex_colour(colour(value))
        return attributes

    def _export(self, element: Element, context: Context, depth: int) -> Element:
        state = self._state
        state.counter.add(depth=depth)
        copy = Element(element.tag, self._attributes(element.attrib))
        self._exported.add(element.get("id", ""))
        if self._is_unused(element):
            return copy
        with suppress(NeedsResvg):
            context = context.inside(element.attrib)
            context = context.moved(transform(element.get("transform", "")))
        if element.tag == "foreignObject":
            return self._angular_gradient(element, copy, context)
        if href := self._link(element, context):
            copy.set("href", href)
        if element.tag in ("text", "flowRoot") and not context.matrix.flat:
            with suppress(NeedsResvg):
                return self._text_as_outlines(element, copy, context)
            with state.findings.reporting(element), suppress(NeedsResvg):
                self._font_files.update(state.typesetter.font_files(element, context))
                element = state.typesetter.for_resvg(element, context)
                if "textLength" in element.attrib:
                    copy.set("textLength", element.attrib["textLength"])
        copy.text = element.text
        for child in element:
            if _exportable(child) and (element.tag, child.tag) != ("switch", "foreignObject"):
                copy.append(self._export(child, context, depth + 1))
                copy[-1].tail = child.tail
                if child.tag == "feGaussianBlur":
                    copy.append(_opaque_again(copy[-1]))
        return copy

    def _is_unused(self, element: Element) -> bool:
        """Tell whether an element is out of sight, and holds nothing that another could refer to."""
        if element in self._state.off_page and "id" not in element.attrib:
            return True
        hidden = element.get("display") == "none" and element.tag in ("g", "text", "image")
        return hidden and element.find(".//*[@id]") is None

    def _link(self, element: Element, context: Context) -> str | None:
        """Resolve an element's `href`. This is the only way for one to reach resvg.

        On <image> and <feImage>, resvg opens as a file whatever it cannot otherwise resolve, even `#/../a.png`.
        So those get our own data, or an id of our own on an element that resvg is sure to keep.
        """
        state, href = self._state, element.get("href", "")
        target = state.document.linked(element)
        if element.tag not in ("image", "feImage"):
            if target is None:
                return None
            self._wanted[href[1:]] = context if element.tag == "use" else None
            return href
        if element.tag == "feImage" and href.startswith("#") and (target is not None or "/" not in href):
            if target is None or target.tag not in FILTER_INPUTS:
                return None
            return "#" + self._filter_inputs.setdefault(target, f"cardgen-input-{len(self._filter_inputs)}")
        if href:
            with suppress(NeedsResvg):
                state.pictures.image(element, context)
            with state.findings.reporting(element, href):
                return state.resources.art(href, element.get("color")).data_uri()
        return None

    def _angular_gradient(self, element: Element, copy: Element, context: Context) -> Element:
        try:
            gradient = angular_gradient(element, context)
        except NeedsResvg:
            return Element("g")
        href = png_uri(gradient.pixels(GRADIENT_PIXELS, GRADIENT_PIXELS))
        return Element("image", copy.attrib | {"href": href, "preserveAspectRatio": "none"})

    def _text_as_outlines(self, element: Element, copy: Element, context: Context) -> Element:
        """Write text as outlines. Text in one style becomes one path, since a clip path cannot hold a group."""
        runs = self._state.text.runs(element, context)
        texts = [run.content for run in runs if isinstance(run.content, Text) and run.context is context]
        if len(texts) == len(runs) and not any(text.font.has_colour_layers for text in texts):
            return Element(
                "path", copy.attrib, d="".join(text.outline().svg_data(".9g") for text in texts), **GLYPH_STYLE
            )
        copy.tag = "g"
        for run in runs:
            if isinstance(run.content, Text):
                outline, coloured = outlines(run, run.content)
                SubElement(copy, "path", self._attributes(run.context.style) | GLYPH_STYLE, d=outline.svg_data(".9g"))
                copy.extend(coloured)
                continue
            name, box = run.content
            sides = {"x": str(box.left), "y": str(box.top), "width": str(box.width), "height": str(box.height)}
            SubElement(copy, "image", sides, href=self._state.resources.icon(name, run.ink).data_uri())
        return copy


def _exportable(element: Element) -> bool:
    return element.tag not in LEFT_OUT and element.tag[0] != "{"


def _opaque_again(blur: Element) -> Element:
    """Make the step that follows a blur and takes over its result.

    resvg rounds a small blur down, which leaves solid areas at 254 of 255. Each later composite multiplies that loss.
    """
    shared = ("x", "y", "width", "height", "color-interpolation-filters")
    step = Element("feComponentTransfer", {name: blur.attrib[name] for name in shared if name in blur.attrib})
    if "result" in blur.attrib:
        step.set("result", blur.attrib.pop("result"))
    SubElement(step, "feFuncA", type="linear", slope="1.004")
    return step
