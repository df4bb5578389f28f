"""Runs of words in, a flowable out: shaped and wrapped by cardgen's own text layout, and split between lines."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from reportlab.platypus import Flowable

from cardgen.geometry import IDENTITY, UNIT, Box
from cardgen.scene.colour_glyphs import in_colour
from cardgen.scene.items import Colour, Drawing, Placed, Text
from cardgen.targets.rulebook.blocks import INK, Book, Words
from cardgen.text.font import Word
from cardgen.text.layout import Frame, Layout, fit
from cardgen.text.markup import Run
from cardgen.text.shaping import Icon, Piece, Shaper, Span, Style

if TYPE_CHECKING:
    from cardgen.svg.placer import Art


def from_levels(levels: Iterable[int]) -> Colour:
    return Colour(*(level / 255 for level in levels))


TEXT = from_levels(bytes.fromhex(INK[1:]))
Line = list[tuple[float, float, Piece]]


class Type(NamedTuple):
    size: float
    colour: Colour = TEXT
    leading: float = 1.36
    align: str = "start"
    heading: bool = False
    bold: bool = False


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    return Colour(*(own + (theirs - own) * share for own, theirs in zip(colour, other, strict=True)))


def is_light(colour: Colour) -> bool:
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.58


def placed(art: "Art", box: Box) -> Placed:
    return Placed(art.picture, (art.picture.box if isinstance(art.picture, Drawing) else UNIT).to(box))


def _spans(book: Book, run: Run, type: Type) -> Iterator[Span]:
    """Letters from other fonts get spans of their own, or one symbol would change the font of its whole paragraph."""
    look, weight = book.manuscript.look, 700 if run.bold or type.bold or type.heading else 400
    own = (look.heading_font, look.font) if type.heading else (look.font,)
    style = Style(own, type.size, weight, run.italic, thicken=not type.heading)
    if run.icon:
        shape = book.icons[run.text].size
        yield Span(Icon(run.text, min(shape.width / shape.height, 3) * 1.1), style)
        return
    font = book.fallback.fonts.require(look.font, weight, run.italic)
    borrowed = style._replace(families=(*own, *book.fallback.families))
    for at_home, letters in groupby(run.text, lambda letter: letter == "\n" or font.has(letter)):
        yield Span("".join(letters), style if at_home else borrowed)


class Prose(Flowable):
    def __init__(self, book: Book, words: Words, type: Type, before: float = 0, after: float = 0) -> None:
        super().__init__()
        self.spaceBefore, self.spaceAfter, self.type = before, after, type
        self.plain = "".join(run.text for run in words if not run.icon)
        self._icons = book.icons
        spans = [span for run in words for span in _spans(book, run, type)] or _spans(book, Run(" "), type)
        self._shaper = Shaper(list(spans), book.fallback.fonts, book.lang)
        self._lines: list[Line] = []
        self._first, self._scale = 0, 1.0

    def widths(self) -> tuple[float, float]:
        """Of its longest word, and of its longest line if nothing wraps."""
        paragraphs = [paragraph.chunks for paragraph in self._shaper.paragraphs()]
        longest = max((chunk.width for chunks in paragraphs for chunk in chunks), default=0)
        return longest, max(sum(chunk.width + chunk.space for chunk in chunks) for chunks in paragraphs)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if not self._lines or abs(width - self.width) > 0.01:
            frame = Frame(width, align=self.type.align, line_height=self.type.leading)
            # A word may shrink a little rather than be broken, and much if not even a letter fits.
            self._set(width, fit(self._shaper, frame._replace(floor=0.8)) or self._squeezed(frame))
        return self.width, self.height

    def fitted(self, width: float, height: float, drop: float = 0) -> "Prose":
        """Shrunk to fit a box, and lowered by the share `drop` of the room left over."""
        self._set(width, self._squeezed(Frame(width, height, self.type.align, drop, self.type.leading)))
        return self

    def split(self, width: float, height: float) -> list["Prose"]:
        """Never leaving one line by itself."""
        self.wrap(width, height)
        count = min(int(height / self._step), len(self._lines) - 2)
        if count < 2:
            return []
        top, rest = copy(self), copy(self)
        top._lines, top.height, top.spaceAfter = self._lines[:count], count * self._step, 0
        rest._lines, rest.height, rest._first = self._lines[count:], self.height - top.height, self._first + count
        for part in (top, rest):
            part.__dict__.pop("_postponed", None)  # ReportLab's note that the whole did not fit
        return [top, rest]

    def items(self) -> Iterator[Text | Placed]:
        size, rise = self.type.size * self._scale, self._first * self._step
        for font, pieces in groupby((at for line in self._lines for at in line), lambda at: at[2].font):
            words = []
            for x, y, piece in pieces:
                if isinstance(piece.content, Word):
                    words.append((x, y - rise, piece.content))
                    continue
                art, width = self._icons[piece.content.name], piece.width * self._scale
                height = width * art.size.height / art.size.width
                yield placed(art, Box.at(x, y - rise - 0.35 * size - height / 2, width, height))
            yield from in_colour(Text(words, IDENTITY, font, size, self.type.colour))

    def draw(self) -> None:
        self.canv.ink(self.items(), 0, self.height)

    @property
    def _step(self) -> float:
        return self.type.size * self.type.leading * self._scale

    def _squeezed(self, frame: Frame) -> Layout:
        layout = fit(self._shaper, frame._replace(floor=0.001))
        assert layout
        return layout

    def _set(self, width: float, layout: Layout) -> None:
        self._scale, self._lines = layout
        self.width, self.height = width, len(self._lines) * self._step
