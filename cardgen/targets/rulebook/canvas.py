"""Extend ReportLab's canvas to draw cardgen's own cards, shaped text and art.

ReportLab cannot shape text or read every kind of font, so words are gathered as scene items and laid over each page
as one form, in the same fonts as on the cards.
"""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject
from reportlab.pdfgen.canvas import Canvas

from cardgen.cache import Artifact
from cardgen.deck.sizes import Size
from cardgen.geometry import CLOSE, CURVE, IDENTITY, LINE, MOVE, Box, Matrix, Path, translate
from cardgen.pdf.file import PdfPage, PlacedForm, glyphs_used
from cardgen.pdf.fonts import font_objects
from cardgen.pdf.forms import Forms
from cardgen.pdf.objects import REFERENCE
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.scene.items import Item, Placed, Text
from cardgen.targets.rulebook.source import CardPicture


class RulebookCanvas(Canvas):
    """A canvas that, with no job, draws nothing of ours. That is enough for counting pages."""

    def __init__(self, *args: Any, job: Job | None, **options: Any) -> None:
        super().__init__(*args, **options)
        self._job, self._forms = job, job and Forms(job.store)
        self.only_counts = job is None
        self.headings = 0
        self.section_pages: dict[int, int] = {}
        self._items: list[Item] = []
        self._stamps: list[PlacedForm] = []
        self._fonts: dict[str, bytes] = {}

    def draw_items(self, items: Iterable[Text | Placed], left: float, top: float) -> None:
        """Draw items whose y runs down from this point."""
        if self.only_counts:
            return
        here = Matrix(1, 0, 0, -1, *self.absolutePosition(left, top))
        self._items += [item._replace(matrix=here @ item.matrix) for item in items]

    def card(self, picture: CardPicture, matrix: Matrix, shadow: float = 0.03) -> None:
        """Draw a cut card. `matrix` leads from its top left, with y downwards, to the canvas."""
        if not self._job:
            return
        face, die = picture.face, picture.face.die
        self.saveState()
        self.transform(*matrix @ translate(-die.bleed, -die.bleed))
        outline = die.cut(picture.corner_radius)
        self.setFillColorRGB(0.1, 0.05, 0.15, 0.07)
        for spread in (shadow * die.size.width * step / 4 for step in (1, 2, 3, 4)):
            spread_out = die.trim.grown(spread / 2).through(translate(0, spread / 2))
            self.drawPath(self._path(outline.through(die.trim.to(spread_out))), stroke=0, fill=1)
        self.setFillColorRGB(1, 1, 1, 1)
        self.clipPath(self._path(outline), stroke=0, fill=1)
        self.setFillColorRGB(0, 0, 0)
        self._place_form(self._job.artifact(face, Vector()))
        self.restoreState()

    def showPage(self) -> None:
        if self._forms:
            self._place_form(self._forms.form(self._items, Box(0, 0, *self._pagesize)))
        self._items = []
        super().showPage()

    def save(self) -> None:
        if self.only_counts:
            return
        glyphs = glyphs_used([PdfPage(Size(*self._pagesize), self._stamps)])
        self._fonts = dict(font_objects(glyphs))
        super().save()

    def setFont(self, *args: Any, **options: Any) -> None:
        """Do nothing. Tables choose Helvetica but write nothing, and it would be named without being embedded."""

    def _make_preamble(self) -> None:
        """Leave out ReportLab's preamble, which would name Helvetica on every page."""
        self._preamble = ""

    def stored(self, name: str) -> bytes:
        assert self._job
        return self._fonts.get(name) or self._job.store.get(name)

    def _path(self, path: Path) -> Any:
        drawn = self.beginPath()
        steps = {MOVE: drawn.moveTo, LINE: drawn.lineTo, CURVE: drawn.curveTo, CLOSE: drawn.close}
        for verb, numbers in path.segments:
            steps[verb](*numbers)
        return drawn

    def _place_form(self, form: Artifact) -> None:
        self._stamps.append(PlacedForm(form, IDENTITY))  # only for its glyphs
        if not self.hasForm(form.blob):
            self._doc.addForm(form.blob, _StoredObject(form.blob, self))
        self.doForm(form.blob)


class _StoredObject(PDFObject):
    """One of our own PDF objects. Those that it refers to join the document as it is written."""

    def __init__(self, name: str, canvas: RulebookCanvas) -> None:
        self._name, self._canvas = name, canvas

    def format(self, document: Any) -> bytes:
        def reference(name: str) -> bytes:
            other = document.idToObject.get(name) or _StoredObject(name, self._canvas)
            return document.Reference(other, name).format(document)

        head, separator, data = self._canvas.stored(self._name).partition(b"\nstream\n")
        return REFERENCE.sub(lambda found: reference(found[1].decode()), head) + separator + data
