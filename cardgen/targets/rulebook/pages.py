"""A book and a page design in, a PDF out: the cover, the columns that ReportLab flows it through, and page numbers."""

import io
from functools import partial
from typing import Any, NamedTuple

from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate, Spacer
from reportlab.platypus.doctemplate import LayoutError

from cardgen.deck.sizes import BLEED, INCH, SAFE, Size
from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.geometry import Box, scale, translate
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.scene.items import WHITE, Colour
from cardgen.targets.hand import fan
from cardgen.targets.rulebook.blocks import Book
from cardgen.targets.rulebook.prose import TEXT, Prose, Type, is_light, mix
from cardgen.targets.rulebook.sheet import Sheet
from cardgen.targets.rulebook.story import Story
from cardgen.text.markup import Run


class Design(NamedTuple):
    page: Size
    em: float
    """The size of the text."""
    margin: float
    columns: int
    stapled: bool = False


def design_for(page: Size | Canvas) -> Design:
    """On paper, loose sheets with the title at the head of the first. On a canvas, a booklet with bleed and covers."""
    if isinstance(page, Canvas):
        trim = Size(*(side / page.dpi * INCH - 2 * BLEED for side in (page.width, page.height)))
        em = min(max(7, trim.width / 32), 10)
        return Design(trim.with_bleed, em, BLEED + max(SAFE + 2, trim.width / 16), 1, stapled=True)
    page = page.upright
    return Design(page, 10, min(0.6 * INCH, page.width / 12), max(1, int(page.width / (3.7 * INCH))))


def copyfitted(book: Book, design: Design) -> tuple[float, int]:
    """The text's size and the pages that it takes: smaller if that saves a sheet, larger to fill a booklet's blanks."""
    ems = (design.em * growth for growth in ((1.15, 1.1, 1.05, 1) if design.stapled else (1, 0.93)))
    return min(((em, set_pages(book, design._replace(em=em), None)[1]) for em in ems), key=lambda fit: fit[1])


def set_pages(book: Book, design: Design, job: Job | None) -> tuple[bytes, int]:
    """The PDF and how many pages it has. With no job, only the count is of use."""
    (width, height), em, margin = design.page, design.em, design.margin
    gutter, foot = 2.2 * em, margin + 1.3 * em
    column = Size((width - 2 * margin + gutter) / design.columns - gutter, height - margin - foot)
    story = Story(book, em, column)
    banner = Box(margin, margin, width - margin, margin + min(0.34 * width, height / 3))

    def columns(top: float) -> list[Frame]:
        lefts = (margin + number * (column.width + gutter) for number in range(design.columns))
        return [Frame(left, foot, column.width, height - top - foot, 0, 0, 0, 0) for left in lefts]

    def folio(sheet: Sheet, _: Any) -> None:
        type = Type(max(0.8 * em, 6), story.accent, 1, "center", bold=True)
        number = Prose(book, (Run(str(sheet.getPageNumber())),), type).fitted(width, em)
        sheet.ink(number.items(), 0, margin + (type.size if design.stapled else 0.3 * em))

    def first(sheet: Sheet, _: Any) -> None:
        (_cover if design.stapled else partial(_banner, box=banner))(sheet, book, design, story.colour)

    file = io.BytesIO()
    about = book.manuscript.about
    document = BaseDocTemplate(
        file,
        pagesize=design.page,
        pageTemplates=[
            PageTemplate("first", columns(margin if design.stapled else banner.bottom + 2 * em), first),
            PageTemplate("inside", columns(margin), onPageEnd=folio),
            PageTemplate("last", columns(margin), lambda sheet, _: _back_cover(sheet, book, design, story.colour)),
        ],
        invariant=True,
        title=about["name"],
        author=about["author"],
        subject=about["description"],
        creator="cardgen",
        lang=book.lang,
    )
    flowables = [NextPageTemplate("inside"), *([PageBreak()] if design.stapled else []), *story.flowables()]
    try:
        ending = _Padding() if design.stapled else Spacer(0, 0)
        document.build([*flowables, ending], canvasmaker=partial(Sheet, job=job))
    except LayoutError:
        message, hint = f"The rules cannot be set on pages of {design.page}.", "Choose a larger paper."
        raise CardgenError(error("page-too-small", message, Place(shown(book.manuscript.path)), hint=hint)) from None
    return file.getvalue(), document.page


class _Padding(Flowable):
    """Blank pages and a back cover, to make a multiple of four."""

    _ZEROSIZE = True

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        blanks = -(self.canv.getPageNumber() + 1) % 4
        pages = [step for _ in range(blanks) for step in (PageBreak(), Spacer(0, 0))]
        self._frame.add_generated_content(*pages, NextPageTemplate("last"), PageBreak(), Spacer(0, 0))
        return 0, 0

    def draw(self) -> None:
        """It takes no room."""


def _banner(sheet: Sheet, book: Book, design: Design, colour: Colour, box: Box) -> None:
    pad, middle = box.height / 9, box.left + 0.46 * box.width
    sheet.saveState()
    outline = sheet.beginPath()
    outline.roundRect(box.left, design.page.height - box.bottom, box.width, box.height, design.em)
    sheet.clipPath(outline, stroke=0)
    hand = Box(middle + pad / 2, box.top + pad, box.right - pad, box.bottom - pad)
    _ground(sheet, design, colour, hand)
    sheet.restoreState()
    _hand(sheet, book, design, hand)
    _titles(sheet, book, design, colour, Box(box.left + pad, hand.top, middle - pad / 2, hand.bottom), "start")


def _cover(sheet: Sheet, book: Book, design: Design, colour: Colour) -> None:
    inside = Box(0, 0, *design.page).grown(-design.margin)
    hand = inside._replace(top=inside.top + 0.52 * inside.height)
    _ground(sheet, design, colour, hand)
    _hand(sheet, book, design, hand)
    _titles(sheet, book, design, colour, inside._replace(bottom=hand.top), "center")


def _back_cover(sheet: Sheet, book: Book, design: Design, colour: Colour) -> None:
    inside = Box(0, 0, *design.page).grown(-design.margin)
    _ground(sheet, design, colour, inside)
    _titles(sheet, book._replace(description=(), tagline=()), design, colour, inside, "center")


def _ground(sheet: Sheet, design: Design, colour: Colour, around: Box) -> None:
    """The colour, with rays from the middle of a box."""
    width, height = design.page
    x, y, reach = (around.left + around.right) / 2, height - (around.top + around.bottom) / 2, width + height
    sheet.setFillColorRGB(*colour[:3])
    sheet.rect(0, 0, width, height, stroke=0, fill=1)
    sheet.setFillColorRGB(*mix(colour, WHITE, 0.07)[:3])
    for angle in range(0, 360, 20):
        sheet.wedge(x - reach, y - reach, x + reach, y + reach, angle + 5, 10, stroke=0, fill=1)


def _hand(sheet: Sheet, book: Book, design: Design, box: Box) -> None:
    faces = book.manuscript.look.cover
    places, bounds = fan(book.manuscript.card, len(faces), 0.42)
    shrink = min(box.width / bounds.width, box.height / bounds.height)
    middle = translate((box.left + box.right) / 2, design.page.height - (box.top + box.bottom) / 2)
    onto = middle @ scale(shrink, -shrink) @ translate(0, -(bounds.top + bounds.bottom) / 2)
    for face, place in zip(faces, places, strict=True):
        sheet.card(face, onto @ place, shadow=0.05)


def _titles(sheet: Sheet, book: Book, design: Design, colour: Colour, box: Box, align: str) -> None:
    ink, em = TEXT if is_light(colour) else WHITE, design.em
    kinds = (
        (book.title, Type(3.7 * em, ink, 1.02, align, heading=True), 0.46),
        (book.description, Type(1.12 * em, ink, 1.28, align), 0.3),
        (book.tagline, Type(em, ink, 1.2, align, bold=True), 0.1),
    )
    lines = [Prose(book, words, type).fitted(box.width, share * box.height) for words, type, share in kinds if words]
    gap = 0.05 * box.height
    top = design.page.height - box.top - (box.height - sum(line.height + gap for line in lines) + gap) / 2
    for line in lines:
        sheet.ink(line.items(), box.left, top)
        top -= line.height + gap
