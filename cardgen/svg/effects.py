"""An element with filters, masks, patterns or the like in, a self-contained SVG for resvg to draw out.

Text is set and pictures are embedded beforehand, so that resvg never has a name to look up.
"""

import base64
import io
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.geometry import Box, Path
from cardgen.inputs import sha256
from cardgen.project import PACKAGE
from cardgen.scene.items import Text
from cardgen.svg.angular import angular_gradient
from cardgen.svg.checks import COLOURS, EFFECTS, PAINTS
from cardgen.svg.context import Context
from cardgen.svg.document import CSS_ONLY
from cardgen.svg.lettering import outlines
from cardgen.svg.placer import Placer
from cardgen.svg.shapes import SHAPES
from cardgen.svg.values import NeedsResvg, colour, references, transform
from cardgen.text.library import DEFAULT_FAMILY

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SECONDS = 30
MAX_EFFECTS = 12
"""With more than this many elements for resvg, one picture of the whole drawing is quicker and smaller."""
LEFT_OUT = {"style", "script", "metadata"}
FILTER_INPUTS = {*SHAPES, "g", "svg", "use", "image", "text", "switch", "a"}
GRADIENT_PIXELS = 1500


class Effect(NamedTuple):
    """A raster that resvg draws when it is needed, at the size needed."""

    key: str
    svg: str
    font_files: tuple[str, ...]
    lang: str
    place: Place

    @property
    def sharp(self) -> bool:
        """Whether it is all hard edges, which are worth more pixels than a blur or a photograph."""
        return "<filter" not in self.svg and "<image" not in self.svg

    def pixels(self, width: int, height: int) -> "Image":
        from PIL import Image

        if not (png := _resvg(self, width, height)):
            message = f"This SVG's filters, masks or patterns cannot be drawn, or take over {MAX_SECONDS} seconds."
            raise CardgenError(error("too-large", message, self.place, hint="Simplify them, or save it as a PNG."))
        return Image.open(io.BytesIO(png)).convert("RGBA")


@lru_cache(MAX_EFFECTS)
def _resvg(effect: Effect, width: int, height: int) -> bytes:
    import subprocess

    options = {
        "svg_string": effect.svg.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1),
        "dpi": 96,
        "languages": [effect.lang],
        "skip_system_fonts": True,
        "font_files": effect.font_files,
        "font_family": DEFAULT_FAMILY,
        "sans_serif_family": DEFAULT_FAMILY,
    }
    command = [sys.executable, "-P", str(PACKAGE / "svg" / "run_resvg.py")]
    try:
        return subprocess.run(
            command, input=json.dumps(options).encode(), capture_output=True, timeout=MAX_SECONDS, check=True
        ).stdout
    except subprocess.SubprocessError:
        return b""


class Exporter:
    def __init__(self, placer: Placer) -> None:
        self._placer = placer
        self._font_files: set[str] = set()
        self._wanted: dict[str, Context | None] = {}
        self._exported: set[str] = set()
        self._filter_inputs: dict[Element, str] = {}

    def effect(self, element: Element, context: Context, box: Box) -> Effect:
        """`box` is the part of the scene that the raster covers."""
        view = _numbers((box.left, box.top, box.width, box.height))
        root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=view, preserveAspectRatio="none")
        placed = SubElement(root, "g", transform=f"matrix({_numbers(context.matrix)})")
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
        lang = self._placer.resources.lang
        return Effect(sha256(f"{svg}{lang}{fonts}".encode()), svg, fonts, lang, self._placer.document.place)

    def _define(self, definitions: Element, context: Context) -> None:
        """Add each element that is referred to, inside a group with the styles that it inherits."""
        document, known = self._placer.document, len(self._placer.marks)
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
        del self._placer.marks[known:]

    def _inherited(self, context: Context) -> dict[str, str]:
        return self._attributes(context.style | {"font-size": str(context.em)})

    def _attributes(self, given: dict[str, str]) -> dict[str, str]:
        attributes = {name: value for name, value in given.items() if name not in (*CSS_ONLY, "href", "data-at")}
        if style := ";".join(f"{name}:{given[name]}" for name in CSS_ONLY if name in given):
            attributes["style"] = style
        for name, value in list(attributes.items()):
            if "url(" in value:
                names = [address.removeprefix("#") for address in references(value)]
                self._wanted |= dict.fromkeys(names)
                if name in EFFECTS and not self._placer.document.ids.keys() >= set(names):
                    del attributes[name]  # as browsers do; resvg would hide the element
            elif name in (*PAINTS, *COLOURS, "color") and "(" in value:
                with suppress(NeedsResvg):  # resvg knows fewer ways to write a colour
                    attributes[name] = "#" + bytes(round(part * 255) for part in colour(value)).hex()
        return attributes

    def _export(self, element: Element, context: Context, depth: int) -> Element:
        placer = self._placer
        placer.count(depth)
        copy = Element(element.tag, self._attributes(element.attrib))
        self._exported.add(element.get("id", ""))
        if (element in placer.unseen and "id" not in element.attrib) or (
            element.get("display") == "none"
            and element.tag in ("g", "text", "image")
            and element.find(".//*[@id]") is None
        ):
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
                return self._lettering(element, copy, context)
            with placer.reporting(element), suppress(NeedsResvg):
                self._font_files.update(placer.typesetter.font_files(element, context))
                element = placer.typesetter.for_resvg(element, context)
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

    def _link(self, element: Element, context: Context) -> str | None:
        """Resolve an element's `href`. This is the only way for one to reach resvg.

        On <image> and <feImage>, resvg opens as a file whatever it cannot otherwise resolve, even `#/../a.png`.
        So those get our own data, or an id of our own on an element that resvg is sure to keep.
        """
        placer, href = self._placer, element.get("href", "")
        target = placer.document.linked(element)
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
                placer.picture(element, context)
            with placer.reporting(element, href):
                return placer.resources.art(href, element.get("color")).data_uri()
        return None

    def _angular_gradient(self, element: Element, copy: Element, context: Context) -> Element:
        try:
            gradient = angular_gradient(element, context)
        except NeedsResvg:
            return Element("g")
        href = png_uri(gradient.pixels(GRADIENT_PIXELS, GRADIENT_PIXELS))
        return Element("image", copy.attrib | {"href": href, "preserveAspectRatio": "none"})

    def _lettering(self, element: Element, copy: Element, context: Context) -> Element:
        """Text as outlines. One that is all in one style is one path, since a clip path cannot hold a group."""
        runs = self._placer.typeset(element, context)
        texts = [run.content for run in runs if isinstance(run.content, Text) and run.context is context]
        if len(texts) == len(runs) and not any(text.font.has_colour_layers for text in texts):
            return Element("path", copy.attrib, d="".join(_data(text.outline()) for text in texts), **_GLYPHS)
        copy.tag = "g"
        for run in runs:
            if isinstance(run.content, Text):
                outline, coloured = outlines(run, run.content)
                SubElement(copy, "path", self._attributes(run.context.style) | _GLYPHS, d=_data(outline))
                copy.extend(coloured)
                continue
            name, box = run.content
            sides = dict(zip(("x", "y", "width", "height"), map(str, (*box[:2], box.width, box.height)), strict=True))
            SubElement(copy, "image", sides, href=self._placer.resources.icon(name, run.ink).data_uri())
        return copy


_GLYPHS = {
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
}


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


def png_uri(image: "Image") -> str:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return data_uri("png", png.getvalue())


def data_uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:.9g}" for number in numbers)


def _data(path: Path) -> str:
    return "".join("MLCZ"[verb] + _numbers(numbers) for verb, numbers in path.segments)
