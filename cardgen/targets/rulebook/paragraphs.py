"""Shape and wrap a paragraph with cardgen's own text layout, as a flowable that splits between lines."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from reportlab.platypus import Flowable

from cardgen.geometry import IDENTITY, UNIT, Box
from cardgen.scene.colour_glyphs import in_colour
from cardgen.scene.items import Colour, Drawing, Placed, Text
from cardgen.svg.values import NeedsResvg
from cardgen.svg.values import colour as read_colour
from cardgen.targets.rulebook.blocks import TEXT_COLOUR, Rulebook, Runs
from cardgen.text.breaks import graphemes
from cardgen.text.font import Word
from cardgen.text.layout import Frame, Layout, fit
from cardgen.text.markup import Run
from cardgen.text.shaping import Icon, Piece, Shaper, Span, Style

if TYPE_CHECKING:
    from cardgen.svg.placer import Art


def from_levels(levels: Iterable[int]) -> Colour:
    return Colour(*(level / 255 for level in levels))


TEXT = from_levels(bytes.fromhex(TEXT_COLOUR[1:]))
Line = list[tuple[float, float, Piece]]


class TextStyle(NamedTuple):
    size: float
    colour: Colour = TEXT
    leading: float = 1.36
    align: str = "start"
    heading: bool = False
    bold: bool = False


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    return Colour(*(own + (theirs - own) * share for own, theirs in zip(colour, other, strict=True)))


def placed(art: "Art", box: Box) -> Placed:
    return Placed(art.picture, (art.picture.box if isinstance(art.picture, Drawing) else UNIT).to(box))


def _spans(book: Rulebook, run: Run, text_style: TextStyle, tag: int = 0) -> Iterator[Span]:
    """Give letters from other fonts their own spans, or one letter would change its whole paragraph's font."""
    css = dict(run.css)
    bold = run.bold or css.get("font-weight") in ("bold", "600", "700", "800", "900")
    italic = run.italic or css.get("font-style") == "italic"
    theme, weight = book.source.theme, 700 if bold or text_style.bold or text_style.heading else 400
    own = (theme.heading_font, theme.font) if text_style.heading else (theme.font,)
    style = Style(own, text_style.size, weight, italic, thicken=not text_style.heading, tag=tag)
    if run.icon:
        shape = book.icons[run.text].size
        yield Span(Icon(run.text, min(shape.width / shape.height, 3) * 1.1), style)
        return
    font = book.fallback.fonts.require(theme.font, weight, italic)
    borrowed = style._replace(families=(*own, *book.fallback.families))
    whole_letters = run.text if run.text.isascii() else graphemes(run.text)
    for in_own_font, letters in groupby(whole_letters, lambda letter: letter == "\n" or font.has(letter)):
        yield Span("".join(letters), style if in_own_font else borrowed)


def _colour_of(run: Run, text_style: TextStyle) -> Colour:
    """Return a keyword's own colour, unless it is in a heading or was made for a dark card and is too pale to read."""
    if (fill := dict(run.css).get("fill")) and text_style.colour == TEXT and not text_style.heading:
        with suppress(NeedsResvg):
            own = read_colour(fill)
            return TEXT if own.is_light else own
    return text_style.colour


class TextFlowable(Flowable):
    def __init__(self, book: Rulebook, words: Runs, text_style: TextStyle, before: float = 0, after: float = 0) -> None:
        super().__init__()
        self.spaceBefore, self.spaceAfter, self.text_style = before, after, text_style
        self.plain = "".join(run.text for run in words if not run.icon)
        self._icons = book.icons
        runs = words or (Run(" "),)
        colours = [_colour_of(run, text_style) for run in runs]
        self._colours = list(dict.fromkeys(colours))
        """By the tag of each piece's style."""
        tags = map(self._colours.index, colours)
        spans = [span for run, tag in zip(runs, tags, strict=True) for span in _spans(book, run, text_style, tag)]
        self._shaper = Shaper(spans or list(_spans(book, Run(" "), text_style)), book.fallback.fonts, book.lang)
        self._lines: list[Line] = []
        self._first, self._scale = 0, 1.0

    def widths(self) -> tuple[float, float]:
        """Measure the longest word, and the longest line if nothing wraps."""
        paragraphs = [paragraph.chunks for paragraph in self._shaper.paragraphs()]
        longest = max((chunk.width for chunks in paragraphs for chunk in chunks), default=0)
        return longest, max(sum(chunk.width + chunk.space for chunk in chunks) for chunks in paragraphs)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if not self._lines or abs(width - self.width) > 0.01:
            frame = Frame(width, align=self.text_style.align, line_height=self.text_style.leading)
            # A word may shrink a little rather than be broken, and much if not even a letter fits.
            self._set(width, fit(self._shaper, frame._replace(floor=0.8)) or self._squeezed(frame))
        return self.width, self.height

    def fitted(self, width: float, height: float, drop: float = 0) -> "TextFlowable":
        """Shrink the text to fit a box, and lower it by the share `drop` of the room left over."""
        self._set(width, self._squeezed(Frame(width, height, self.text_style.align, drop, self.text_style.leading)))
        return self

    def split(self, width: float, height: float) -> list["TextFlowable"]:
        """Split between lines, never leaving one line by itself."""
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
        size, rise = self.text_style.size * self._scale, self._first * self._step
        placed_pieces = (at for line in self._lines for at in line)
        for (font, tag), pieces in groupby(placed_pieces, lambda at: (at[2].font, at[2].style.tag)):
            words = []
            for x, y, piece in pieces:
                if isinstance(piece.content, Word):
                    words.append((x, y - rise, piece.content))
                    continue
                art, width = self._icons[piece.content.name], piece.width * self._scale
                height = width * art.size.height / art.size.width
                yield placed(art, Box.at(x, y - rise - 0.35 * size - height / 2, width, height))
            yield from in_colour(Text(words, IDENTITY, font, size, self._colours[tag]))

    def draw(self) -> None:
        self.canv.draw_items(self.items(), 0, self.height)

    @property
    def _step(self) -> float:
        return self.text_style.size * self.text_style.leading * self._scale

    def _squeezed(self, frame: Frame) -> Layout:
        layout = fit(self._shaper, frame._replace(floor=0.001))
        assert layout
        return layout

    def _set(self, width: float, layout: Layout) -> None:
        self._scale, self._lines = layout
        self.width, self.height = width, len(self._lines) * self._step
