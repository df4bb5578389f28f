"""Make a PDF of each front beside its back, with bleed, trim lines and safe lines."""

import math
from collections.abc import Iterator

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import IDENTITY, Box, scale, translate
from cardgen.pdf.file import PdfPage, PlacedForm, write_pdf
from cardgen.pdf.forms import Forms
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.rules.reading import counted
from cardgen.scene.items import BLACK, WHITE, Colour, Item, Pen, Shape, Text
from cardgen.targets.shared.font_fallback import FontFallback, families_on
from cardgen.text.font import Word
from cardgen.text.layout import Frame, fit
from cardgen.text.library import DEFAULT_FAMILY
from cardgen.text.shaping import Shaper, Span, Style

TRIM_LINE, SAFE_LINE, GREY = Colour(0.9, 0, 0.3), Colour(0, 0.45, 1), Colour(0.45, 0.45, 0.45)
MARGIN, HEAD, CAPTION, GAP, SPINE = INCH / 2, 30, 16, 12, 3
LARGEST_FACE = 150
"""The side of a square with the area that a face is given, in points."""


def contact_sheet(job: Job, paper: Size) -> str:
    """Write the PDF and return its blob."""
    deck, form_writer, labels = job.deck, Forms(job.store), Labels(job)
    face, sides = deck.die.with_bleed, 2 if job.backs() else 1
    page = paper.upright
    unit = min(1, page.width / (5 * INCH))  # on very small paper, everything shrinks together
    area = Box(MARGIN, MARGIN + HEAD, page.width / unit - MARGIN, page.height / unit - MARGIN)
    columns, rows, shrink = _grid(face, sides, area)
    width, height = sides * face.width * shrink + (sides - 1) * SPINE, face.height * shrink
    across = (area.width - width) / (columns - 1) if columns > 1 else 0
    guides = form_writer.form(list(_guides(deck.die, 1 / shrink)), Box(0, 0, *face))
    pages, starts = [], range(0, len(deck.cards), columns * rows)
    for number, start in enumerate(starts, 1):
        stamps, words = [], [*_heading(job, labels, area, f"page {number} of {len(starts)}")]
        for place, card in enumerate(deck.cards[start : start + columns * rows]):
            left, top = area.left + place % columns * across, area.top + place // columns * (height + CAPTION)
            words += labels.line(f"{card.id}  × {card.count}", Box.at(left, top + height + 2, width, 10), bold=True)
            for side, shown in enumerate((job.front(card), job.back(card))[:sides]):
                box = Box.at(left + side * (face.width * shrink + SPINE), top, face.width * shrink, height)
                if shown:
                    matrix = scale(unit) @ translate(box.left, box.top) @ scale(shrink)
                    stamps += [PlacedForm(job.artifact(shown, Vector()), matrix), PlacedForm(guides, matrix)]
                else:
                    words.append(Shape(box.path, IDENTITY, GREY, Pen(0.4)))
                    words += labels.line(
                        "no back", Box.at(box.left, top + height / 2 - 5, box.width, 10), align="center"
                    )
        pages.append(
            PdfPage(page, [*stamps, PlacedForm(form_writer.form(words, area.grown(MARGIN + HEAD)), scale(unit))])
        )
    return write_pdf(job.store, pages, deck.name)


class Labels:
    def __init__(self, job: Job) -> None:
        self._fallback = FontFallback(job.deck.project, DEFAULT_FAMILY, families_on(job.fill()))

    def line(self, words: str, box: Box, bold: bool = False, align: str = "left", colour: Colour = BLACK) -> list[Item]:
        """Set one line as tall as the box, or smaller to fit. A letter with no font shows its number."""
        fallback, letters = self._fallback, " ".join(words.split())
        spelled = "".join(one if fallback.covers(one, bold) else f"[U+{ord(one):04X}]" for one in letters)
        style = Style(fallback.families, box.height / 1.25, 700 if bold else 400)
        shaper = Shaper([Span(spelled, style)], fallback.fonts)
        layout = fit(shaper, Frame(box.width, align=align, floor=0.001, wrap=False))
        assert layout
        return [
            Text([(x, y, piece.content)], translate(box.left, box.top), piece.font, style.size * layout.scale, colour)
            for x, y, piece in layout.lines[0]
            if isinstance(piece.content, Word)
        ]


def _grid(face: Size, sides: int, area: Box) -> tuple[int, int, float]:
    """Choose the columns, the rows, and how much the faces shrink to fill them."""
    ideal = min(1, LARGEST_FACE / math.sqrt(face.width * face.height))
    columns = max(1, round(area.width / (sides * face.width * ideal + GAP)))
    rows = max(1, round(area.height / (face.height * ideal + CAPTION)))
    width = ((area.width + GAP) / columns - GAP - (sides - 1) * SPINE) / sides
    return columns, rows, min(1, width / face.width, (area.height / rows - CAPTION) / face.height)


def _guides(die: Die, point: float) -> Iterator[Shape]:
    """Draw the trim and safe lines over white ones, to show on any colour. `point` is a point of the page."""
    whole = Box(0, 0, *die.with_bleed)
    yield Shape(whole.path, IDENTITY, GREY, Pen(0.4 * point))
    trim_line = (die.bleed, TRIM_LINE, ())
    safe_line = (die.bleed + die.safe, SAFE_LINE, (2 * point, 2 * point))
    for inset, colour, dashes in (trim_line, safe_line):
        yield Shape(whole.grown(-inset).path, IDENTITY, WHITE, Pen(1.1 * point, dashes=dashes))
        yield Shape(whole.grown(-inset).path, IDENTITY, colour, Pen(0.55 * point, dashes=dashes))


def _heading(job: Job, labels: Labels, area: Box, page: str) -> Iterator[Item]:
    deck, top = job.deck, area.top - HEAD
    left = Box.at(area.left, top - 4, 0.62 * area.width, 17)
    right = Box(area.left + 0.64 * area.width, top, area.right, top + 10)
    yield from labels.line(deck.name, left, bold=True)
    facts = f"{counted(deck.total, 'card')}, {deck.die.size}, {page}"
    yield from labels.line(facts, left._replace(top=top + 14, bottom=top + 24), colour=GREY)
    yield from labels.line("Solid line: where the card is cut", right, align="right", colour=TRIM_LINE)
    below = right.through(translate(0, 14))
    yield from labels.line("Dashed line: keep what matters inside", below, align="right", colour=SAFE_LINE)
