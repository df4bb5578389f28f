"""Make a PDF of each front beside its back, with bleed, trim lines and safe lines."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardgen.cache import Artifact
from cardgen.deck.contents import pieces, printed_pieces
from cardgen.deck.die import Die
from cardgen.deck.model import Card, Component, Deck
from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import IDENTITY, Box, scale, translate
from cardgen.pdf.file import PdfPage, PlacedForm, write_pdf
from cardgen.pdf.forms import Forms
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.scene.items import BLACK, WHITE, Colour, Item, Pen, Shape, Text
from cardgen.targets.shared.font_fallback import FontFallback, families_on
from cardgen.text.font import Word
from cardgen.text.layout import Frame, fit
from cardgen.text.library import DEFAULT_FAMILY
from cardgen.text.shaping import Shaper, Span, Style

TRIM_LINE, SAFE_LINE, GREY = Colour(0.9, 0, 0.3), Colour(0, 0.45, 1), Colour(0.45, 0.45, 0.45)
MARGIN, HEAD, TITLE, CAPTION, GAP, SPINE = INCH / 2, 30, 16, 16, 12, 3
LARGEST_FACE, LARGEST_BOARD = 150, 330
"""The side of a square with the area that a face is given, in points."""


class ProofSlot(NamedTuple):
    """Where one card's front goes. Its back goes to the right, and its caption below."""

    card: Card
    box: Box
    sides: int


class ProofPage(NamedTuple):
    slots: list[ProofSlot]
    titles: list[tuple[Component, float]]
    """Each component that has cards on the page, with the top of its title."""


def contact_sheet(job: Job, paper: Size) -> str:
    """Write the PDF and return its blob."""
    form_writer, labels, size = Forms(job.store), Labels(job), paper.upright
    unit = min(1, size.width / (5 * INCH))  # on very small paper, everything shrinks together
    area = Box(MARGIN, MARGIN + HEAD, size.width / unit - MARGIN, size.height / unit - MARGIN)

    @cache
    def guides(die: Die, shrink: float) -> Artifact:
        return form_writer.form(list(_guides(die, 1 / shrink)), Box(0, 0, *die.with_bleed))

    pages, written = _paginate(job.deck, area), []
    for number, page in enumerate(pages, 1):
        placed, words = [], [*_heading(job, labels, area, f"page {number} of {len(pages)}")]
        for component, top in page.titles:
            words += labels.line(_title(job.deck, component), Box.at(area.left, top, area.width, 13), bold=True)
        for card, front, sides in page.slots:
            shrink = round(front.width / card.die.with_bleed.width, 9)
            caption = Box.at(front.left, front.bottom + 2, sides * (front.width + SPINE) - SPINE, 10)
            words += labels.line(f"{card.id}  × {card.count}", caption, bold=True)
            for side, face in enumerate((job.front(card), job.back(card))[:sides]):
                box = front.through(translate(side * (front.width + SPINE), 0))
                if face:
                    matrix = scale(unit) @ translate(box.left, box.top) @ scale(shrink)
                    forms = (job.artifact(face, Vector()), guides(card.die, shrink))
                    placed += [PlacedForm(form, matrix) for form in forms]
                else:
                    words.append(Shape(box.path, IDENTITY, GREY, Pen(0.4)))
                    middle = Box.at(box.left, box.top + box.height / 2 - 5, box.width, 10)
                    words += labels.line("no back", middle, align="center")
        placed.append(PlacedForm(form_writer.form(words, area.grown(MARGIN + HEAD)), scale(unit)))
        written.append(PdfPage(size, placed))
    return write_pdf(job.store, written, job.deck.name)


def _paginate(deck: Deck, area: Box) -> list[ProofPage]:
    """Lay the components out one below another, each in rows at its own scale."""
    title_height = TITLE if len(deck.components) > 1 else 0
    pages, top = [ProofPage([], [])], area.top
    for component in deck.components:
        cards, face = deck.cards_of(component), component.die.with_bleed
        sides = 2 if any(card.back for card in cards) else 1
        largest = LARGEST_BOARD if component.kind in ("board", "mat") else LARGEST_FACE
        columns, shrink = _grid(face, sides, largest, area._replace(top=area.top + title_height))
        width, height = face.width * shrink, face.height * shrink
        across = (area.width - sides * (width + SPINE) + SPINE) / max(columns - 1, 1)
        for start in range(0, len(cards), columns):
            if top + (0 if start else title_height) + height + CAPTION > area.bottom + 0.01:
                pages.append(ProofPage([], []))
                top = area.top
            if title_height and (start == 0 or top == area.top):
                pages[-1].titles.append((component, top))
                top += title_height
            for column, card in enumerate(cards[start : start + columns]):
                pages[-1].slots.append(ProofSlot(card, Box.at(area.left + column * across, top, width, height), sides))
            top += height + CAPTION
    return pages


def _title(deck: Deck, component: Component) -> str:
    count = sum(card.count for card in deck.cards_of(component))
    return f"{component.title}: {pieces(count, component.kind)}, {component.die}"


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


def _grid(face: Size, sides: int, largest: float, area: Box) -> tuple[int, float]:
    """Choose the number of columns, and how much the faces shrink to fill them and whole rows."""
    ideal = min(1, largest / math.sqrt(face.width * face.height))
    columns = max(1, round(area.width / (sides * face.width * ideal + GAP) + 0.1))  # rather smaller than a gap
    rows = max(1, round(area.height / (face.height * ideal + CAPTION)))
    width = ((area.width + GAP) / columns - GAP - (sides - 1) * SPINE) / sides
    return columns, min(1, width / face.width, (area.height / rows - CAPTION) / face.height)


def _guides(die: Die, point: float) -> Iterator[Shape]:
    """Draw the trim and safe lines over white ones, to show on any colour. `point` is a point of the page."""
    whole = Box(0, 0, *die.with_bleed)
    yield Shape(whole.path, IDENTITY, GREY, Pen(0.4 * point))
    trim_line = (0.0, TRIM_LINE, ())
    safe_line = (-die.safe, SAFE_LINE, (2 * point, 2 * point))
    for offset, colour, dashes in (trim_line, safe_line):
        yield Shape(die.outline(offset), IDENTITY, WHITE, Pen(1.1 * point, dashes=dashes))
        yield Shape(die.outline(offset), IDENTITY, colour, Pen(0.55 * point, dashes=dashes))


def _heading(job: Job, labels: Labels, area: Box, page: str) -> Iterator[Item]:
    deck, top = job.deck, area.top - HEAD
    left = Box.at(area.left, top - 4, 0.62 * area.width, 17)
    right = Box(area.left + 0.64 * area.width, top, area.right, top + 10)
    yield from labels.line(deck.name, left, bold=True)
    size = f", {deck.components[0].die}" if len(deck.components) == 1 else ""
    facts = f"{printed_pieces(deck)}{size}, {page}"
    yield from labels.line(facts, left._replace(top=top + 14, bottom=top + 24), colour=GREY)
    yield from labels.line("Solid line: where the card is cut", right, align="right", colour=TRIM_LINE)
    below = right.through(translate(0, 14))
    yield from labels.line("Dashed line: keep what matters inside", below, align="right", colour=SAFE_LINE)
