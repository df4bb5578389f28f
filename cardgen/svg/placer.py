"""Place pictures and icons in their boxes."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from cardgen.geometry import UNIT, Box
from cardgen.scene.items import Clip, Drawing, Group, Item, Placed
from cardgen.svg.context import Context
from cardgen.svg.document import ElementCounter
from cardgen.svg.findings import Findings
from cardgen.svg.values import fit
from cardgen.text.library import FontLibrary
from cardgen.text.shaping import Icon
from cardgen.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from cardgen.scene.bitmaps import Bitmap

ICON_SPACING = 0.06
"""The space added to an icon's width, in ems."""


class Art(NamedTuple):
    """A picture that has been read, and is ready to place."""

    picture: "Drawing | Bitmap"
    size: Box
    data_uri: Callable[[], str]
    """The same picture, self-contained, for resvg."""
    elements: int = 0


class Resources(Protocol):
    """The source of the fonts, pictures and icons that a document names."""

    fonts: FontLibrary
    lang: str
    vocabulary: Vocabulary

    def folders_for(self, href: str) -> tuple[Path, ...]: ...

    def art(self, href: str, colour: str | None) -> Art: ...

    def icon(self, name: str, colour: str | None) -> Art: ...


class PicturePlacer:
    def __init__(self, resources: Resources, findings: Findings, counter: ElementCounter) -> None:
        self._resources, self._findings, self._counter = resources, findings, counter

    def image(self, element: Element, context: Context) -> list[Item]:
        """Place the picture of an <image>, or report why it cannot be read."""
        href = element.get("href", "")
        self._findings.check_colour(element, element.get("color"))
        with self._findings.reporting(element, href):
            art = self._resources.art(href, element.get("color"))
            items = self._place(art, _viewport(element, context, art.size), element.get("preserveAspectRatio"), context)
            self._findings.add_preflight_item("picture", href, element, items, context)
            return items
        return []

    def icon(self, name: str, colour: str | None, box: Box, context: Context) -> list[Item]:
        return self._place(self._resources.icon(name, colour), box, None, context)

    def measure_icon(self, name: str) -> Icon:
        size = self._resources.icon(name, None).size
        return Icon(name, size.width / size.height + ICON_SPACING)

    def _place(self, art: Art, viewport: Box, aspect: str | None, context: Context) -> list[Item]:
        if viewport.width <= 0 or viewport.height <= 0:
            return []
        self._counter.add(1 + art.elements)
        matrix = context.matrix @ fit(art.size, viewport, aspect)
        if not isinstance(art.picture, Drawing):
            matrix @= UNIT.to(art.size)
        if matrix.flat:
            return []
        placed = Placed(art.picture, matrix)
        if aspect and "slice" in aspect:
            return [Group([placed], Clip(viewport.path, context.matrix))]
        return [placed]


def _viewport(image: Element, context: Context, natural: Box) -> Box:
    """Find an <image>'s box. A side that is not given follows from the picture's natural size."""
    given_width, given_height = (image.get(side, "auto").replace("auto", "") for side in ("width", "height"))
    ratio = natural.width / natural.height
    if given_width:
        width = context.across(given_width)
    elif given_height:
        width = context.down(given_height) * ratio
    else:
        width = natural.width
    height = context.down(given_height) if given_height else width / ratio
    return Box.at(context.across(image.get("x")), context.down(image.get("y")), width, height)
