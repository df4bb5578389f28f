"""Lay out a rulebook's pages as a PDF: covers, columns and page numbers."""

import io
from functools import partial
from typing import Any, NamedTuple

from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate, Spacer
from reportlab.platypus.doctemplate import LayoutError

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, Size
from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.geometry import Box, scale, translate
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.scene.items import WHITE, Colour
from cardgen.targets.rulebook.blocks import Rulebook
from cardgen.targets.rulebook.canvas import RulebookCanvas
from cardgen.targets.rulebook.flowables import FlowableBuilder
from cardgen.targets.rulebook.paragraphs import TEXT, TextFlowable, TextStyle, mix
from cardgen.targets.shared.sample_hand import fan
from cardgen.text.markup import Run

BOOKLET_BLEED = INCH / 8


class PageDesign(NamedTuple):
    page: Size
    em: float
    """The size of the text."""
    margin: float
    columns: int
    stapled: bool = False

    @property
    def inside(self) -> Box:
        """The page without its margins."""
        return Box(0, 0, *self.page).grown(-self.margin)


def design_for(page: Size | Canvas) -> PageDesign:
    """Design loose sheets with a title banner for a paper, or a booklet with bleed and covers for a canvas."""
    if isinstance(page, Canvas):
        trim = Size(*(side / page.dpi * INCH - 2 * BOOKLET_BLEED for side in (page.width, page.height)))
        em = min(max(7, trim.width / 32), 10)
        die = Die(trim, bleed=BOOKLET_BLEED)
        margin = die.bleed + max(die.safe + 2, trim.width / 16)
        return PageDesign(die.with_bleed, em, margin, columns=1, stapled=True)
    page = page.upright
    margin = min(0.6 * INCH, page.width / 12)
    return PageDesign(page, em=10, margin=margin, columns=max(1, int(page.width / (3.7 * INCH))))


def fewest_pages(book: Rulebook, design: PageDesign) -> int:
    """Count the pages that the rules take in the smallest text allowed."""
    return _page_count(book, design, _text_sizes(design)[-1])


def largest_text(book: Rulebook, design: PageDesign, pages: int) -> float:
    """Choose the largest text that takes no more pages than the smallest does, which takes `pages`."""
    *larger, smallest = _text_sizes(design)
    return next((em for em in larger if _page_count(book, design, em) == pages), smallest)


def _text_sizes(design: PageDesign) -> list[float]:
    """List the sizes allowed, largest first. Text may shrink to save a sheet, or grow to fill a booklet."""
    return [design.em * factor for factor in ((1.15, 1.1, 1.05, 1) if design.stapled else (1, 0.93))]


def _page_count(book: Rulebook, design: PageDesign, em: float) -> int:
    return _lay_out(book, design._replace(em=em), None, {}).page_count


def typeset(book: Rulebook, design: PageDesign, job: Job) -> bytes:
    """Return the PDF. A table of contents needs a first pass, to learn the sections' pages."""
    has_contents = any(block.kind == "contents" for block in book.blocks)
    section_pages = _lay_out(book, design, None, {}).section_pages if has_contents else {}
    return _lay_out(book, design, job, section_pages).pdf


class _Layout(NamedTuple):
    pdf: bytes
    page_count: int
    section_pages: dict[int, int]


def _lay_out(book: Rulebook, design: PageDesign, job: Job | None, section_pages: dict[int, int]) -> _Layout:
    """Flow the rules onto pages. With no job, the PDF itself is of no use."""
    (width, height), em, margin = design.page, design.em, design.margin
    gutter, foot = 2.2 * em, margin + 1.3 * em
    column = Size((width - 2 * margin + gutter) / design.columns - gutter, height - margin - foot)
    builder = FlowableBuilder(book, em, column, section_pages)
    banner = Box(margin, margin, width - margin, margin + min(0.34 * width, height / 3))

    def columns(top: float) -> list[Frame]:
        lefts = (margin + number * (column.width + gutter) for number in range(design.columns))
        return [Frame(left, foot, column.width, height - top - foot, 0, 0, 0, 0) for left in lefts]

    def page_number(canvas: RulebookCanvas, _: Any) -> None:
        text_style = TextStyle(max(0.8 * em, 6), builder.accent, 1, "center", bold=True)
        number = TextFlowable(book, (Run(str(canvas.getPageNumber())),), text_style).fitted(width, em)
        canvas.draw_items(number.items(), 0, margin + (text_style.size if design.stapled else 0.3 * em))

    def first(canvas: RulebookCanvas, _: Any) -> None:
        if design.stapled:
            _cover(canvas, book, design, builder.colour)
        else:
            _banner(canvas, book, design, builder.colour, banner)

    file = io.BytesIO()
    about = book.source.about
    document = BaseDocTemplate(
        file,
        pagesize=design.page,
        pageTemplates=[
            PageTemplate("first", columns(margin if design.stapled else banner.bottom + 2 * em), first),
            PageTemplate("inside", columns(margin), onPageEnd=page_number),
            PageTemplate("cards", columns(margin), lambda canvas, _: _card_fan(canvas, book, design, design.inside)),
            PageTemplate("last", columns(margin), lambda canvas, _: _back_cover(canvas, book, design, builder.colour)),
        ],
        invariant=True,
        title=about["name"],
        author=about["author"],
        subject=about["description"],
        creator="cardgen",
        lang=book.lang,
    )
    flowables = [NextPageTemplate("inside"), *([PageBreak()] if design.stapled else []), *builder.flowables()]
    try:
        ending = _Padding() if design.stapled else Spacer(0, 0)
        document.build([*flowables, ending], canvasmaker=partial(RulebookCanvas, job=job))
    except LayoutError:
        message, hint = f"The rules cannot be set on pages of {design.page}.", "Choose a larger paper."
        raise CardgenError(error("page-too-small", message, Place(shown(book.source.path)), hint=hint)) from None
    return _Layout(file.getvalue(), document.page, document.canv.section_pages)


class _Padding(Flowable):
    """Spare pages and a back cover, to make a multiple of four. The last spare page shows the cover's cards."""

    _ZEROSIZE = True

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        spare = -(self.canv.getPageNumber() + 1) % 4  # the 1 is the back cover
        pages: list[Flowable] = []
        for template in ("inside", "inside", "cards", "last")[-1 - spare :]:
            pages += [NextPageTemplate(template), PageBreak(), Spacer(0, 0)]
        self._frame.add_generated_content(*pages)
        return 0, 0

    def draw(self) -> None:
        """Draw nothing."""


def _banner(canvas: RulebookCanvas, book: Rulebook, design: PageDesign, colour: Colour, box: Box) -> None:
    padding, middle = box.height / 9, box.left + 0.46 * box.width
    canvas.saveState()
    outline = canvas.beginPath()
    outline.roundRect(box.left, design.page.height - box.bottom, box.width, box.height, design.em)
    canvas.clipPath(outline, stroke=0)
    hand = Box(middle + padding / 2, box.top + padding, box.right - padding, box.bottom - padding)
    _background(canvas, design, colour, hand)
    canvas.restoreState()
    _card_fan(canvas, book, design, hand)
    _titles(canvas, book, design, colour, Box(box.left + padding, hand.top, middle - padding / 2, hand.bottom), "start")


def _cover(canvas: RulebookCanvas, book: Rulebook, design: PageDesign, colour: Colour) -> None:
    inside = design.inside
    hand = inside._replace(top=inside.top + 0.52 * inside.height)
    _background(canvas, design, colour, hand)
    _card_fan(canvas, book, design, hand)
    _titles(canvas, book, design, colour, inside._replace(bottom=hand.top), "center")


def _back_cover(canvas: RulebookCanvas, book: Rulebook, design: PageDesign, colour: Colour) -> None:
    _background(canvas, design, colour, design.inside)
    _titles(canvas, book._replace(description=(), tagline=()), design, colour, design.inside, "center")


def _background(canvas: RulebookCanvas, design: PageDesign, colour: Colour, around: Box) -> None:
    """Fill the page with the colour, and with rays from the middle of a box."""
    width, height = design.page
    x, y, reach = (around.left + around.right) / 2, height - (around.top + around.bottom) / 2, width + height
    canvas.setFillColorRGB(*colour[:3])
    canvas.rect(0, 0, width, height, stroke=0, fill=1)
    canvas.setFillColorRGB(*mix(colour, WHITE, 0.07)[:3])
    for angle in range(0, 360, 20):
        canvas.wedge(x - reach, y - reach, x + reach, y + reach, angle + 5, 10, stroke=0, fill=1)


def _card_fan(canvas: RulebookCanvas, book: Rulebook, design: PageDesign, box: Box) -> None:
    pictures = book.source.theme.cover
    slot = Box(0, 0, *pictures[0].face.die.size)
    places, bounds = fan(pictures[0].face.die.size, len(pictures), 0.42)
    shrink = min(box.width / bounds.width, box.height / bounds.height)
    middle = translate((box.left + box.right) / 2, design.page.height - (box.top + box.bottom) / 2)
    onto = middle @ scale(shrink, -shrink) @ translate(0, -(bounds.top + bounds.bottom) / 2)
    for picture, place in zip(pictures, places, strict=True):
        width, height = picture.face.die.size
        fitted = min(slot.width / width, slot.height / height)  # for a piece of another size than the first
        centred = translate((slot.width - fitted * width) / 2, (slot.height - fitted * height) / 2) @ scale(fitted)
        canvas.card(picture, onto @ place @ centred, shadow=0.05)


def _titles(canvas: RulebookCanvas, book: Rulebook, design: PageDesign, colour: Colour, box: Box, align: str) -> None:
    ink, em = TEXT if colour.is_light else WHITE, design.em
    kinds = (
        (book.title, TextStyle(3.7 * em, ink, 1.02, align, heading=True), 0.46),
        (book.description, TextStyle(1.12 * em, ink, 1.28, align), 0.3),
        (book.tagline, TextStyle(em, ink, 1.2, align, bold=True), 0.1),
    )
    lines = [
        TextFlowable(book, words, text_style).fitted(box.width, share * box.height)
        for words, text_style, share in kinds
        if words
    ]
    gap = 0.05 * box.height
    top = design.page.height - box.top - (box.height - sum(line.height + gap for line in lines) + gap) / 2
    for line in lines:
        canvas.draw_items(line.items(), box.left, top)
        top -= line.height + gap
