"""One document's pictures and text in, each in its place out, with a note of where it ended up or why it could not."""

import copy
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.geometry import UNIT, Box
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Clip, Drawing, Group, Item, Placed, Text, bounds
from cardgen.scene.scene import PreflightItem, PreflightKind
from cardgen.svg.context import Context
from cardgen.svg.document import MAX_DEPTH, MAX_ELEMENTS, Document
from cardgen.svg.stretches import words_of
from cardgen.svg.text import Run, Typesetter
from cardgen.svg.values import NeedsResvg, NotAColour, NotSrgb, colour, fit
from cardgen.text.library import DEFAULT_FAMILY, FontLibrary
from cardgen.text.shaping import Icon, TextError

NO_COLOUR = {"", "none", "inherit", "initial", "unset", "context-fill", "context-stroke", "null", "undefined"}
"""Keywords, and the last two, which some drawing programs write for a paint that was never set."""
WIDEST_LETTERS = {"font-family": DEFAULT_FAMILY, "letter-spacing": "0.6em"}


class Art(NamedTuple):
    picture: Drawing | Bitmap
    size: Box
    data_uri: Callable[[], str]
    """The same picture, self-contained, for resvg."""
    elements: int = 0


class Resources(Protocol):
    """Where a placer gets what a document names."""

    fonts: FontLibrary
    lang: str

    def art(self, href: str, colour: str | None) -> Art: ...

    def icon(self, name: str, colour: str | None) -> Art: ...


class Placer:
    def __init__(self, document: Document, resources: Resources, template: bool) -> None:
        self.document, self.resources, self.template = document, resources, template
        self.typesetter = Typesetter(document, resources.fonts, resources.lang, self._icon_size if template else None)
        self.marks: list[PreflightItem] = []
        self.problems: list[CardgenError] = []
        self.visited = 0
        self.unseen: set[Element] = set()
        """Text and pictures beside the page of a piece of art, whose fonts and files are not needed."""

    def place(self, element: Element) -> Place:
        file, _, line = element.get("data-at", "").rpartition(":")
        return Place(file, int(line)) if line.isdecimal() else self.document.place

    @contextmanager
    def reporting(self, element: Element, about: str = "") -> Iterator[None]:
        """Note a problem with one element and go on, so that a card's problems are all told at once."""
        try:
            yield
        except CardgenError as problem:
            file, line = self.place(element)
            for found in problem.diagnostics:
                placed = found if found.file else found._replace(file=file, line=line)
                if found.code == "font-not-found" and not self.template and not found.file:
                    placed = placed._replace(hint=f"{found.hint} Or convert the picture's text to outlines.")
                self.problems.append(TextError(placed, getattr(problem, "about", about)))

    def count(self, depth: int) -> None:
        self.visited += 1
        if self.visited > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise self.document.too_complex()

    def mark(self, kind: PreflightKind, about: str, element: Element, items: list[Item], context: Context) -> None:
        is_ornament = context.style.get("data-safe") == "false"
        panel = context.style.get("data-panel", "")
        self.marks.append(PreflightItem(kind, about, self.place(element), items, is_ornament, panel))

    def refuse(self, element: Element, message: str, hint: str, about: str = "", code: str = "bad-svg") -> None:
        """`about` is the value at fault, which may have come from a card's field."""
        self.problems.append(TextError(error(code, message, self.place(element), hint=hint), about))

    def check_colour(self, element: Element, value: str | None) -> None:
        value = re.sub(r"\s+icc-color\(.*", "", value or "")
        hint = "Write a colour as #rrggbb or by its CSS name."
        try:
            if value.lower() not in NO_COLOUR:
                colour(value)
        except NotSrgb:
            self.refuse(element, f"'{value}' is not an sRGB colour.", hint, value, "bad-colour")
        except NotAColour:
            if self.template:
                self.refuse(element, f"'{value}' is not a colour.", hint, value, "bad-colour")
        except NeedsResvg:
            pass  # currentColor

    def beside(self, page: Box, element: Element, context: Context) -> bool:
        """Tell whether a text or picture is sure to miss the page, without its own font or file."""
        try:
            if element.tag == "image":
                x, y, get = context.across, context.down, element.get
                box = Box.at(x(get("x")), y(get("y")), x(get("width", "auto")), y(get("height", "auto")))
                return not box.through(context.matrix).within(page)
            stand_in = copy.deepcopy(element)
            for part in stand_in.iter():
                part.attrib |= WIDEST_LETTERS
            runs = self.typesetter.set(stand_in, context.inside(WIDEST_LETTERS))
        except (NeedsResvg, CardgenError):
            return False
        margin = max((run.context.em for run in runs), default=0) * max(context.matrix.scales)
        ink = Box.around(bounds(item) for run in runs for item in self.unpainted(run))
        return ink is not None and not ink.grown(margin).within(page)

    def picture(self, element: Element, context: Context) -> list[Item]:
        href = element.get("href", "")
        self.check_colour(element, element.get("color"))
        with self.reporting(element, href):
            art = self.resources.art(href, element.get("color"))
            width, height = (element.get(side, "auto").replace("auto", "") for side in ("width", "height"))
            x, y, ratio = context.across, context.down, art.size.width / art.size.height
            wide = x(width) if width else y(height) * ratio if height else art.size.width
            viewport = Box.at(x(element.get("x")), y(element.get("y")), wide, y(height) if height else wide / ratio)
            items = self._placed(art, viewport, element.get("preserveAspectRatio"), context)
            self.mark("picture", href, element, items, context)
            return items
        return []

    def typeset(self, element: Element, context: Context) -> list[Run]:
        with self.reporting(element):
            runs = self.typesetter.set(element, context)
            found = [item for run in runs for item in self.unpainted(run)]
            self.mark("text", words_of(element), element, found, context)
            return runs
        return []

    def unpainted(self, run: Run) -> list[Item]:
        """A run's icon, or its words as invisible text."""
        if isinstance(run.content, Text):
            return [run.content._replace(matrix=run.context.matrix)]
        name, box = run.content
        return self._placed(self.resources.icon(name, run.ink), box, None, run.context)

    def _placed(self, art: Art, viewport: Box, aspect: str | None, context: Context) -> list[Item]:
        if viewport.width <= 0 or viewport.height <= 0:
            return []
        self.visited += art.elements
        self.count(0)
        matrix = context.matrix @ fit(art.size, viewport, aspect)
        placed = Placed(art.picture, matrix if isinstance(art.picture, Drawing) else matrix @ UNIT.to(art.size))
        if placed.matrix.flat:
            return []
        return [Group([placed], Clip(viewport.path, context.matrix))] if "slice" in (aspect or "") else [placed]

    def _icon_size(self, name: str) -> Icon:
        size = self.resources.icon(name, None).size
        return Icon(name, size.width / size.height + 0.06)
