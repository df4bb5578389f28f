"""A clean SVG tree in, scene items out: vectors where they are sure to be right, and else a picture by resvg."""

from xml.etree.ElementTree import Element

from cardgen.geometry import UNIT, Box, translate
from cardgen.scene.items import Clip, Colour, Group, Item, Placed, Shape, Text, bounds
from cardgen.svg.angular import angular_gradient
from cardgen.svg.checks import MARKERS, Checker
from cardgen.svg.clips import clip_path
from cardgen.svg.context import Context
from cardgen.svg.effects import MAX_EFFECTS, Exporter
from cardgen.svg.lettering import lettering
from cardgen.svg.lint import DRAWN, slips, unprintable
from cardgen.svg.paints import painted
from cardgen.svg.placer import Placer
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.values import NeedsResvg, fit, fraction, transform, view_box

EFFECTS = {"filter", "mask", "transform-origin", "vector-effect", "clip"}
BLENDS = "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion"
BLENDS += " hue saturation color luminosity"


class SceneReader:
    def __init__(self, placer: Placer) -> None:
        self._placer, self._document = placer, placer.document
        self._effects = self._uses = 0
        self._box = UNIT

    def read(self, context: Context, box: Box) -> list[Item]:
        """The document's items. `context` maps its viewBox into `box`."""
        self._box = box
        root = self._document.root
        for slip in slips(root) if self._placer.template else ():
            self._placer.refuse(*slip)
        for slip in unprintable(self._document, self._placer.template):
            self._placer.refuse(*slip)
        whole = Element("g", {name: value for name, value in root.attrib.items() if name != "id"})
        if ground := root.get("background-color", root.get("background")):
            x, y, width, height = (
                str(n) for n in (*context.viewport[:2], context.viewport.width, context.viewport.height)
            )
            whole.append(Element("rect", x=x, y=y, width=width, height=height, fill=ground, stroke="none"))
        whole.extend(root)
        items = self._element(whole, context, 0)
        if self._effects > MAX_EFFECTS:
            self._placer.marks.clear()
            return self._effect(whole, context)
        return items

    def _passes(self, element: Element) -> bool:
        """https://www.w3.org/TR/SVG2/struct.html#ConditionalProcessing"""
        lang = self._placer.resources.lang
        languages = {name.strip().split("-")[0] for name in element.get("systemLanguage", lang).split(",")}
        return "requiredExtensions" not in element.attrib and lang.split("-")[0] in languages

    def _element(self, element: Element, context: Context, depth: int) -> list[Item]:
        attributes = element.attrib
        if element.tag not in DRAWN or attributes.get("display") == "none":
            return []
        if ("systemLanguage" in attributes or "requiredExtensions" in attributes) and not self._passes(element):
            return []
        self._placer.count(depth)
        try:
            items = self._plain(element, context, depth)
        except NeedsResvg:
            if self._uses:  # a copy can depend on the <use> that made it
                raise
            self._effects += 1
            items = self._effect(element, context) if self._effects <= MAX_EFFECTS else []
        if attributes.get("data-safe") == "true":
            self._placer.mark("marked", f"<{element.tag}>", element, items, context)
        if attributes.get("mix-blend-mode", "normal") in BLENDS.split():
            return [Group(items, blend=attributes["mix-blend-mode"])]
        return items

    def _plain(self, element: Element, context: Context, depth: int) -> list[Item]:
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
        clip = clip_path(get("clip-path", ""), context, self._document) if get("clip-path", "none") != "none" else None
        opacity = fraction(get("opacity", "")) if "opacity" in element.attrib else 1
        items = self._content(element, context, depth + 1)
        if opacity < 1 and len(items) == 1 and isinstance(only := items[0], Shape) and isinstance(only.paint, Colour):
            items, opacity = [only._replace(paint=only.paint._replace(alpha=only.paint.alpha * opacity))], 1
        isolated = get("isolation") == "isolate" or (clip and any(isinstance(i, Group) and i.blend for i in items))
        if items and (clip or opacity < 1 or isolated):
            return [Group(items, clip, opacity, "normal" if isolated else None)]
        return items

    def _content(self, element: Element, context: Context, depth: int) -> list[Item]:
        tag, style = element.tag, context.style
        if tag in SHAPES:
            if any(style.get(marker, "none") != "none" for marker in MARKERS):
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
            drawable = DRAWN - {"foreignObject"}
            children = [child for child in children if child.tag in drawable and self._passes(child)][:1]
        return [item for child in children for item in self._element(child, context, depth)]

    def _text_or_picture(self, element: Element, context: Context) -> list[Item]:
        placer, known = self._placer, len(self._placer.problems)
        if element.tag == "image":
            shown = "href" in element.attrib and context.style.get("visibility", "visible") == "visible"
            items = placer.picture(element, context) if shown else []
        else:
            items = lettering(element, context, placer)
        # Artists leave notes and reference pictures beside the page.
        if len(placer.problems) > known and not placer.template and placer.beside(self._box, element, context):
            del placer.problems[known:]
            placer.unseen.add(element)
        return items

    def _use(self, element: Element, context: Context, depth: int) -> list[Item]:
        target = self._document.linked(element)
        if target is None and element.get("href", "#") == "#":
            return []
        if target is None or target.tag not in (*DRAWN, "symbol"):
            raise NeedsResvg("use")
        if target.tag == "svg" or self._uses > 16 or target is element or target in self._document.ancestors(element):
            raise NeedsResvg("use")
        self._uses += 1
        try:
            if target.tag != "symbol":
                return self._element(target, context, depth)
            if {*EFFECTS, "transform", "opacity", "clip-path", "width", "height"} & target.attrib.keys():
                raise NeedsResvg("symbol")
            size = {name: value for name, value in element.attrib.items() if name in ("width", "height")}
            return self._viewport(target, size, context.inside(target.attrib), depth)
        finally:
            self._uses -= 1

    def _viewport(self, element: Element, at: dict[str, str], context: Context, depth: int) -> list[Item]:
        x, y, get = context.across, context.down, at.get
        box = Box.at(x(get("x")), y(get("y")), x(get("width", "100%")), y(get("height", "100%")))
        if box.width <= 0 or box.height <= 0 or not {"width", "height"} <= at.keys():
            raise NeedsResvg("viewport")
        view = view_box(element.get("viewBox")) or Box(0, 0, box.width, box.height)
        inner = context.moved(fit(view, box, element.get("preserveAspectRatio")), view)
        items = [item for child in element for item in self._element(child, inner, depth)]
        return (
            items if element.get("overflow") in ("visible", "auto") else [Group(items, Clip(box.path, context.matrix))]
        )

    def _effect(self, element: Element, context: Context) -> list[Item]:
        Checker(self._placer, self._passes).check(element, context)
        known = len(self._placer.marks)
        effect = Exporter(self._placer).effect(element, context, self._box)
        texts = [
            item
            for mark in self._placer.marks[known:]
            for item in mark.items
            if isinstance(item, Text) and bounds(item)
        ]
        return [Placed(effect, UNIT.to(self._box)), *texts]
