"""ReportLab's canvas, taught to print what cardgen draws: the cards' own vector forms, shaped text and art.

ReportLab cannot shape text or read every kind of font, so words are gathered as scene items and laid over each page
as one form, in the same fonts as on the cards.
"""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject
from reportlab.pdfgen.canvas import Canvas

from cardgen.cache import Artifact
from cardgen.deck.sizes import BLEED
from cardgen.geometry import Box, Matrix
from cardgen.pdf.fonts import UsedGlyphs, font_objects
from cardgen.pdf.forms import Forms
from cardgen.pdf.objects import REFERENCE
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.scene.items import Item, Placed, Text
from cardgen.targets.hand import CORNER
from cardgen.template.face import Face


class Sheet(Canvas):
    """With no job it prints nothing of ours, which is enough for counting pages."""

    def __init__(self, *args: Any, job: Job | None, **options: Any) -> None:
        super().__init__(*args, **options)
        self._job, self._maker = job, job and Forms(job.store)
        self.headings = 0
        self._items: list[Item] = []
        self._letters: UsedGlyphs = {}
        self._fonts: dict[str, bytes] = {}

    def ink(self, items: Iterable[Text | Placed], left: float, top: float) -> None:
        """Print items whose y runs down from this point."""
        here = Matrix(1, 0, 0, -1, *self.absolutePosition(left, top))
        self._items += [item._replace(matrix=here @ item.matrix) for item in items]

    def card(self, face: Face, matrix: Matrix, shadow: float = 0.03) -> None:
        """A cut card. `matrix` leads from its top left, with y downwards, to the canvas."""
        width, height = face.die.size
        self.saveState()
        self.transform(*matrix)
        self.setFillColorRGB(0.1, 0.05, 0.15, 0.07)
        for spread in (shadow * width * step / 4 for step in (1, 2, 3, 4)):
            self.roundRect(-spread / 2, 0, width + spread, height + spread, CORNER + spread / 2, stroke=0, fill=1)
        self.setFillColorRGB(1, 1, 1, 1)
        outline = self.beginPath()
        outline.roundRect(0, 0, width, height, CORNER)
        self.clipPath(outline, stroke=0, fill=1)
        self.translate(-BLEED, -BLEED)
        self.setFillColorRGB(0, 0, 0)
        if self._job:
            self._stamp(self._job.artifact(face, Vector()))
        self.restoreState()

    def showPage(self) -> None:
        if self._maker:
            self._stamp(self._maker.form(self._items, Box(0, 0, *self._pagesize)))
        self._items = []
        super().showPage()

    def save(self) -> None:
        self._fonts = dict(font_objects(self._letters))
        super().save()

    def setFont(self, *args: Any, **options: Any) -> None:
        """Tables choose Helvetica though they write nothing, and a printer would find it named but not embedded."""

    def _make_preamble(self) -> None:
        """As would every page."""
        self._preamble = ""

    def stored(self, name: str) -> bytes:
        assert self._job
        return self._fonts.get(name) or self._job.store.get(name)

    def _stamp(self, form: Artifact) -> None:
        for font, used in form.letters.items():
            self._letters[font] = used | self._letters.get(font, {})
        if not self.hasForm(form.blob):
            self._doc.addForm(form.blob, _Stored(form.blob, self))
        self.doForm(form.blob)


class _Stored(PDFObject):
    """One of our own PDF objects. Those that it refers to join the document as it is written."""

    def __init__(self, name: str, sheet: Sheet) -> None:
        self._name, self._sheet = name, sheet

    def format(self, document: Any) -> bytes:
        def reference(name: str) -> bytes:
            other = document.idToObject.get(name) or _Stored(name, self._sheet)
            return document.Reference(other, name).format(document)

        head, mark, data = self._sheet.stored(self._name).partition(b"\nstream\n")
        return REFERENCE.sub(lambda found: reference(found[1].decode()), head) + mark + data
