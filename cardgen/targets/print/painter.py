"""Turn the geometry of a page into a PDF page, or into a page of only its cut pieces."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.cache import Artifact
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import IDENTITY, Box, Path, scale, translate
from cardgen.impose.cutters import cut_path
from cardgen.impose.model import Label, Mark, Page, Placement
from cardgen.impose.polygons import path_of
from cardgen.pdf.file import PdfPage, PlacedForm, glyphs_used
from cardgen.pdf.fonts import font_objects
from cardgen.pdf.forms import Forms
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.scene.items import BLACK, WHITE, Item, Pen, Shape
from cardgen.targets.shared.labels import LABEL_FONT, LABEL_POINTS, label_text
from cardgen.text.font import EM, open_font

_clip = lru_cache(256)(path_of)  # most sheets are like the one before


class PagePainter:
    def __init__(self, job: Job, low_ink: bool) -> None:
        self._job, self._low_ink = job, low_ink
        self._forms = Forms(job.store)
        self._marks: dict[object, Artifact] = {}
        self._subsets: dict[str, dict[str, bytes]] = {}

    def paint(self, page: Page, guides: Sequence[PlacedForm]) -> PdfPage:
        pieces = [PlacedForm(self._face(each), each.matrix, _clip(tuple(each.clip))) for each in page.placements]
        return PdfPage(page.size, [*pieces, *guides])

    def guides(self, page: Page) -> list[PlacedForm]:
        """Draw a page's marks and labels, which need none of its faces."""
        forms, area = [], Box(0, 0, *page.size)
        # The marks have a form of their own, because most sheets have the same ones and it is then stored once.
        if marks := [mark for mark in page.marks if mark.path.segments]:
            key = (area, *((*mark[1:], *mark.path.segments) for mark in marks))
            if key not in self._marks:
                self._marks[key] = self._forms.form([_shape(mark) for mark in marks], area)
            forms.append(self._marks[key])
        if page.labels:
            forms.append(self._forms.form([_text(label) for label in page.labels], area))
        return [PlacedForm(form, IDENTITY) for form in forms]

    def cut_pieces(self, placements: Sequence[Placement], area: Box) -> PdfPage:
        """Paint part of a page at one point to the pixel, with nothing outside each piece's cut line."""
        width, height = (math.ceil(side * DPI / INCH - 0.01) for side in (area.width, area.height))
        to_pixels = scale(DPI / INCH) @ translate(-area.left, -area.top)
        cuts = [cut_path(placed).through(to_pixels) for placed in placements]
        # A machine would cut out any part that the template leaves unpainted, so each piece lies on white.
        paper = Shape(Path([segment for cut in cuts for segment in cut.segments]), IDENTITY, WHITE)
        stamps = [PlacedForm(self._forms.form([paper], Box(0, 0, width, height)), IDENTITY)]
        for placed, cut in zip(placements, cuts, strict=True):
            stamps.append(PlacedForm(self._face(placed), to_pixels @ placed.matrix, cut))
        return PdfPage(Size(width, height), stamps)

    def fonts(self, pages: Sequence[PdfPage]) -> dict[str, bytes]:
        """Return the pages' font objects. Subsetting is slow, so the results are kept for the next paper."""
        objects: dict[str, bytes] = {}
        for font, glyphs in glyphs_used(pages).items():
            key = repr((font, sorted(glyphs.items())))
            if key not in self._subsets:
                self._subsets[key] = dict(font_objects({font: glyphs}))
            objects |= self._subsets[key]
        return objects

    def _face(self, placed: Placement) -> Artifact:
        face = (self._job.back if placed.back else self._job.front)(placed.card, self._low_ink)
        assert face is not None
        return self._job.artifact(face, Vector())


def _shape(mark: Mark) -> Item:
    pen = Pen(mark.width, dashes=mark.dashes) if mark.width else None
    return Shape(mark.path, IDENTITY, WHITE if mark.white else BLACK, pen)


@lru_cache(16)
def _text(label: Label) -> Item:
    """Set a label, with as much of its name as the strip has room for and the font can spell."""
    font = open_font(LABEL_FONT)
    strip, words, name = label
    name = name[:80] if all(map(font.has, name)) else ""
    while name and font.shape(f"{name}: {words}").width * LABEL_POINTS / EM > strip.length - 12:
        name = name[:-2] + "…" if len(name) > 2 else ""
    return label_text(f"{name}: {words}" if name else words, strip.matrix @ translate(6, 7))
