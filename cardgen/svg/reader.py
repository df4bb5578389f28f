"""Turn an SVG tree into scene items: vectors where they are sure to be right, and otherwise pictures by resvg."""

from functools import partial
from xml.etree.ElementTree import Element

from cardgen.diagnostics import CardgenError
from cardgen.geometry import UNIT, Box, translate
from cardgen.scene.items import Clip, Colour, Group, Item, Placed, Shape, Text, bounds
from cardgen.svg.angular import angular_gradient
from cardgen.svg.checks import MARKERS, ResvgChecker, chosen_by_switch
from cardgen.svg.clips import clip_path
from cardgen.svg.context import Context
from cardgen.svg.effects import MAX_EFFECTS
from cardgen.svg.exporter import Exporter
from cardgen.svg.lint import DRAWN, template_mistakes, unprintable
from cardgen.svg.paints import painted
from cardgen.svg.repeats import REPEATABLE, RepeatedElements
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.state import ReaderState
from cardgen.svg.text.painting import paint_text
from cardgen.svg.values import NeedsResvg, fit, fraction, transform, view_box

EFFECTS = {"filter", "mask", "transform-origin", "vector-effect", "clip"}
GROUPING = {"clip-path", "opacity", "isolation"}
MAX_USE_DEPTH = 16
BLENDS = frozenset(
    """
    multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion
    hue saturation color luminosity
    """.split()  # noqa: SIM905
)


class SceneReader:
    def __init__(self, state: ReaderState, repeats: RepeatedElements | None = None) -> None:
        """`repeats` is for a template, and is shared by all the faces of a deck."""
        self._state, self._document, self._repeats = state, state.document, repeats
        self._effect_count = self._use_depth = 0
        self._box = UNIT

    def read(self, context: Context, box: Box) -> list[Item]:
        """Read the document's items. `context` maps its viewBox into `box`."""
        self._box = box
        root = self._document.root
        for mistake in template_mistakes(root) if self._state.is_template else ():
            self._state.findings.refuse(*mistake)
        for mistake in unprintable(self._document, self._state.is_template):
            self._state.findings.refuse(*mistake)
        whole = Element("g", {name: value for name, value in root.attrib.items() if name != "id"})
        if background := root.get("background-color", root.get("background")):
            view = context.viewport
            area = {"x": str(view.left), "y": str(view.top), "width": str(view.width), "height": str(view.height)}
            whole.append(Element("rect", area, fill=background, stroke="none"))
        whole.extend(root)
        items = self._element(whole, context, 0)
        if self._effect_count > MAX_EFFECTS:
            self._state.findings.preflight_items.clear()
            return self._effect(whole, context)
        return items

    def _applies(self, element: Element) -> bool:
        """Tell whether an element is for the deck's language.

        https://www.w3.org/TR/SVG2/struct.html#ConditionalProcessing
        """
        lang = self._state.resources.lang
        languages = {name.strip().split("-")[0] for name in element.get("systemLanguage", lang).split(",")}
        return "requiredExtensions" not in element.attrib and lang.split("-")[0] in languages

    def _element(self, element: Element, context: Context, depth: int) -> list[Item]:
        attributes = element.attrib
        if element.tag not in DRAWN or attributes.get("display") == "none":
            return []
        if ("systemLanguage" in attributes or "requiredExtensions" in attributes) and not self._applies(element):
            return []
        self._state.counter.add(depth=depth)
        try:
            if self._repeats and element.tag in REPEATABLE:
                read = partial(self._as_vectors, element, context, depth)
                items = self._repeats.items(element, context, self._state, read)
            else:
                items = self._as_vectors(element, context, depth)
        except NeedsResvg:
            if self._use_depth:  # a copy can depend on the <use> that made it
                raise
            self._effect_count += 1
            items = self._effect(element, context) if self._effect_count <= MAX_EFFECTS else []
        if attributes.get("data-safe") == "true":
            self._state.findings.add_preflight_item("marked", f"<{element.tag}>", element, items, context)
        if attributes.get("mix-blend-mode", "normal") in BLENDS:
            return [Group(items, blend=attributes["mix-blend-mode"])]
        return items

    def _as_vectors(self, element: Element, context: Context, depth: int) -> list[Item]:
        get = element.attrib.get
        if not EFFECTS.isdisjoint(element.attrib) and any(get(name, "none") != "none" for name in EFFECTS):
            raise NeedsResvg("effect")
        context = context.inside(element.attrib)
        if "transform" in element.attrib:
            context = context.moved(transform(get("transform")))
            if context.matrix.flat:
                raise NeedsResvg("transform")
        if element.tag == "use":
            context = context.moved(translate(context.across(get("x")), context.down(get("y"))))
        if GROUPING.isdisjoint(element.attrib):
            return self._content(element, context, depth + 1)
        clip = clip_path(get("clip-path", ""), context, self._document) if get("clip-path", "none") != "none" else None
        opacity = fraction(get("opacity", "")) if "opacity" in element.attrib else 1
        items = self._content(element, context, depth + 1)
        only = items[0] if len(items) == 1 else None
        if opacity < 1 and isinstance(only, Shape) and isinstance(only.paint, Colour):  # it needs no group
            items = [only._replace(paint=only.paint._replace(alpha=only.paint.alpha * opacity))]
            opacity = 1
        clips_a_blend = clip and any(isinstance(item, Group) and item.blend for item in items)
        isolated = get("isolation") == "isolate" or clips_a_blend
        if items and (clip or opacity < 1 or isolated):
            return [Group(items, clip, opacity, "normal" if isolated else None)]
        return items

    def _content(self, element: Element, context: Context, depth: int) -> list[Item]:
        tag, style = element.tag, context.style
        if tag in SHAPES:
            if not style.keys().isdisjoint(MARKERS) and any(style.get(name, "none") != "none" for name in MARKERS):
                raise NeedsResvg("marker")
            path = outline(tag, element.attrib, context)
            return list(painted(path, context, self._document)) if path else []
        if tag in ("text", "flowRoot", "image"):
            return self._text_or_picture(element, context)
        if tag == "use":
            return self._use(element, context, depth)
        if tag == "svg":
            return self._viewport(element, element.attrib, context, depth)
        if tag == "foreignObject":
            gradient = angular_gradient(element, context)
            shown = style.get("visibility", "visible") == "visible"
            return [Placed(gradient, context.matrix @ UNIT.to(gradient.box))] if shown else []
        children = list(element)
        if tag == "switch":
            if any("requiredFeatures" in child.attrib and child.tag != "foreignObject" for child in children):
                raise NeedsResvg("switch")
            children = chosen_by_switch(element, self._applies)
        return [item for child in children for item in self._element(child, context, depth)]

    def _text_or_picture(self, element: Element, context: Context) -> list[Item]:
        state, known = self._state, len(self._state.findings.problems)
        if element.tag == "image":
            shown = "href" in element.attrib and context.style.get("visibility", "visible") == "visible"
            items = state.pictures.image(element, context) if shown else []
        else:
            items = paint_text(element, context, state)
        # Artists leave notes and reference pictures beside the page.
        if len(state.findings.problems) > known and not state.is_template and self._is_off_page(element, context):
            del state.findings.problems[known:]
            state.off_page.add(element)
        return items

    def _is_off_page(self, element: Element, context: Context) -> bool:
        """Tell whether a text or picture is sure to miss the page, without its own font or file."""
        extent: Box | None
        try:
            if element.tag == "image":
                x, y, get = context.across, context.down, element.get
                box = Box.at(x(get("x")), y(get("y")), x(get("width", "auto")), y(get("height", "auto")))
                extent = box.through(context.matrix)
            else:
                extent = self._state.text.largest_extent(element, context)
        except (NeedsResvg, CardgenError):
            return False
        return extent is not None and not extent.within(self._box)

    def _use(self, element: Element, context: Context, depth: int) -> list[Item]:
        target = self._document.linked(element)
        if target is None and element.get("href", "#") == "#":
            return []
        if target is None or target.tag not in (*DRAWN, "symbol"):
            raise NeedsResvg("use")
        if (
            target.tag == "svg"
            or self._use_depth > MAX_USE_DEPTH
            or target is element
            or target in self._document.ancestors(element)
        ):
            raise NeedsResvg("use")
        self._use_depth += 1
        try:
            if target.tag != "symbol":
                return self._element(target, context, depth)
            if {*EFFECTS, "transform", "opacity", "clip-path", "width", "height"} & target.attrib.keys():
                raise NeedsResvg("symbol")
            size = {name: value for name, value in element.attrib.items() if name in ("width", "height")}
            return self._viewport(target, size, context.inside(target.attrib), depth)
        finally:
            self._use_depth -= 1

    def _viewport(self, element: Element, at: dict[str, str], context: Context, depth: int) -> list[Item]:
        x, y, get = context.across, context.down, at.get
        box = Box.at(x(get("x")), y(get("y")), x(get("width", "100%")), y(get("height", "100%")))
        if box.width <= 0 or box.height <= 0 or not {"width", "height"} <= at.keys():
            raise NeedsResvg("viewport")
        view = view_box(element.get("viewBox")) or Box(0, 0, box.width, box.height)
        inner = context.moved(fit(view, box, element.get("preserveAspectRatio")), view)
        items = [item for child in element for item in self._element(child, inner, depth)]
        if element.get("overflow") in ("visible", "auto"):
            return items
        return [Group(items, Clip(box.path, context.matrix))]

    def _effect(self, element: Element, context: Context) -> list[Item]:
        ResvgChecker(self._state, self._applies).check(element, context)
        known = len(self._state.findings.preflight_items)
        effect = Exporter(self._state).effect(element, context, self._box)
        # The raster's words lie over it as invisible text, so that they can be searched.
        inside = [item for found in self._state.findings.preflight_items[known:] for item in found.items]
        texts = [item for item in inside if isinstance(item, Text) and bounds(item)]
        return [Placed(effect, UNIT.to(self._box)), *texts]
