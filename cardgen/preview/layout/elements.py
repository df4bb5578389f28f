"""List what is drawn on a face, with each element's box and the tag that it comes from."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from cardgen.deck.die import Die
from cardgen.diagnostics import CardgenError
from cardgen.geometry import IDENTITY, Box, Matrix, Path, translate
from cardgen.preview.layout.sources import SOURCE, SourceTag, TracingProject
from cardgen.scene.items import bounds
from cardgen.svg.clips import clip_path
from cardgen.svg.context import Context
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.state import ReaderState
from cardgen.svg.template_area import template_area
from cardgen.svg.text.stretches import words_of
from cardgen.svg.text.typesetter import flow_region, is_box
from cardgen.svg.values import NeedsResvg, transform

GROUPS = ("g", "a", "switch")
TEXTS = ("text", "flowRoot")
ANCHORS = {"middle": 0.5, "center": 0.5, "end": 1, "right": 1}
"""The share of a line's width that lies left of its `x`."""
MAX_ELEMENTS = 3000
MAX_USE_DEPTH = 4


@dataclass(eq=False)
class Drawn:
    """One element on one face. A tag in a loop or a macro may be drawn several times."""

    id: str
    element: Element
    source: SourceTag
    parent: "Drawn | None"
    outer: Matrix
    """From its parent's coordinates to points."""
    context: Context
    """With its own styles and transform."""
    clip: Box | None
    """In points."""
    box: Box | None = None
    """In its own coordinates."""
    path: Path | None = None
    region: Element | None = None
    """The shape that its text flows in."""
    region_source: SourceTag | None = None

    @property
    def own_transform(self) -> Matrix:
        return self.outer.inverse @ self.context.matrix


class ElementLister:
    def __init__(self, state: ReaderState, project: TracingProject) -> None:
        self._state, self._project = state, project
        self._drawn: list[Drawn] = []
        self._times_drawn: Counter[str] = Counter()

    def list(self, die: Die) -> list[Drawn]:
        """List the root and then the elements in it, from the back to the front."""
        document = self._state.document
        view, size = document.boxes()
        area = template_area(view, size, die, document.place)
        self._visit(document.root, Context({}, view.to(area), view), None)
        return [drawn for drawn in self._drawn if drawn.box or not drawn.parent]

    def _visit(self, element: Element, outer: Context, parent: Drawn | None) -> Box | None:
        """Add an element and its children. Give its box in its parent's coordinates."""
        source = self._project.source(element.get(SOURCE))
        if not source or element.get("display") == "none" or len(self._drawn) > MAX_ELEMENTS:
            return None
        with suppress(NeedsResvg, CardgenError):  # what cannot be measured cannot be selected
            own = transform(element.get("transform", ""))
            context = outer.inside(element.attrib).moved(own)
            if context.matrix.flat:
                return None
            self._times_drawn[source.id] += 1
            drawn_id = f"{source.id}/{self._times_drawn[source.id]}"
            drawn = Drawn(
                drawn_id, element, source, parent, outer.matrix, context, self._clip(element, context, parent)
            )
            self._drawn.append(drawn)
            if element.tag in GROUPS or parent is None:
                drawn.box = Box.around([self._visit(child, context, drawn) for child in element])
                if drawn.box and drawn.clip:
                    drawn.box = drawn.box.within(drawn.clip.through(context.matrix.inverse)) or drawn.box
            elif context.style.get("visibility", "visible") == "visible":
                drawn.region = self._region(element)
                if drawn.region is not None:
                    drawn.region_source = self._project.source(drawn.region.get(SOURCE))
                drawn.path = outline(element.tag, element.attrib, context) if element.tag in SHAPES else None
                drawn.box = self._box(element, context._replace(matrix=IDENTITY), context.matrix)
            return drawn.box and drawn.box.through(own)
        return None

    def _clip(self, element: Element, context: Context, parent: Drawn | None) -> Box | None:
        with suppress(NeedsResvg):
            if element.get("clip-path", "none") != "none":
                clip = clip_path(element.attrib["clip-path"], context, self._state.document)
                if clip and clip.path.bounds:
                    return clip.path.bounds.through(clip.matrix)
        return parent.clip if parent else None

    def _region(self, element: Element) -> Element | None:
        if element.tag not in TEXTS or "width" in element.attrib:
            return None
        return flow_region(element, self._state.document)

    def _box(self, element: Element, context: Context, to_points: Matrix, depth: int = 0) -> Box | None:
        get, across, down = element.get, context.across, context.down
        if element.tag in SHAPES:
            path = outline(element.tag, element.attrib, context)
            return path.bounds if path else None
        if element.tag in TEXTS:
            return self._text_box(element, context, to_points)
        if element.tag in ("image", "svg", "use") and {"width", "height"} <= element.attrib.keys():
            with suppress(NeedsResvg):  # `auto`
                return Box.at(across(get("x")), down(get("y")), across(get("width")), down(get("height")))
        if element.tag == "image" and "href" in element.attrib:
            return Box.around(map(bounds, self._state.pictures.image(element, context)))
        if element.tag == "use" and depth < MAX_USE_DEPTH:
            target = self._state.document.linked(element)
            box = None if target is None else self._copied_box(target, context, to_points, depth + 1)
            return box and box.through(translate(across(get("x")), down(get("y"))))
        return None

    def _copied_box(self, element: Element, context: Context, to_points: Matrix, depth: int) -> Box | None:
        context = context.inside(element.attrib)
        if element.tag in (*GROUPS, "symbol"):
            box = Box.around([self._copied_box(child, context, to_points, depth) for child in element])
        else:
            box = self._box(element, context, to_points, depth)
        return box and box.through(transform(element.get("transform", "")))

    def _text_box(self, element: Element, context: Context, to_points: Matrix) -> Box | None:
        get, across, down = element.get, context.across, context.down
        if (region := self._region(element)) is not None:
            return self._copied_box(region, context, to_points, 0)
        x, y = across(get("x", "0").split()[0]), down(get("y", "0").split()[0])
        if {"width", "height"} <= element.attrib.keys():
            return Box.at(x, y, across(get("width")), down(get("height")))
        try:
            ink = self._ink(element, context, to_points)
        except NeedsResvg:  # letters placed one by one, or along a path: the same words in a line are near enough
            plain = Element("text", x=str(x), y=str(y))
            plain.text = words_of(element)
            path = element.find("textPath")
            track = None if path is None else self._state.document.linked(path)
            if track is not None and (along := self._copied_box(track, context, to_points, MAX_USE_DEPTH)):
                return along.grown(context.em)
            ink = self._ink(plain, context, to_points)
        if not is_box(element):
            return ink
        if "width" in element.attrib:
            return Box(x, y, x + across(get("width")), ink.bottom if ink else y + context.em)
        width = across(get("inline-size"))
        left = x - width * ANCHORS.get(alignment(element, context), 0)
        return Box(left, y - context.em, left + width, max(ink.bottom if ink else y, y + context.em / 4))

    def _ink(self, element: Element, context: Context, to_points: Matrix) -> Box | None:
        # The smallest size of text is in points, so it is set at its true scale.
        runs = self._state.text.runs(element, context._replace(matrix=to_points))
        items = (item for run in runs for item in self._state.text.unpainted(run._replace(context=context)))
        return Box.around(map(bounds, items))


def alignment(element: Element, context: Context) -> str:
    """Give the alignment that counts: only a text box reads `text-align`."""
    return (is_box(element) and context.style.get("text-align")) or context.style.get("text-anchor", "start")
