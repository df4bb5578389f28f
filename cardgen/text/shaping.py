"""Shape styled text into paragraphs, grouped into the chunks between which a line may break."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.text import bidi
from cardgen.text.breaks import OBJECT, graphemes, syllables, unbreakable_parts
from cardgen.text.font import EM, Features, Font, Word, open_font
from cardgen.text.library import FontLibrary
from cardgen.text.signs import EMOJI_STYLE

SOFT_HYPHEN = "\u00ad"
KEPT_STYLES, KEPT_WORDS = 64, 2048
OPTIONAL_FEATURES = {
    "kern",
    "liga",
    "clig",
    "calt",
    "dlig",
    "hlig",
    "rlig",
    "ccmp",
    "locl",
    "mark",
    "mkmk",
    "lnum",
    "pnum",
}
"""A font that lacks one of these already looks as the feature asks, or has nothing for it to do."""
DIGIT_FEATURES = {"onum", "tnum", "frac", "afrc", "ordn", "zero"}


class TextError(CardgenError):
    """A problem with some words. `about` lets the caller find the field that they were typed in."""

    def __init__(self, diagnostic: Diagnostic, about: str = "") -> None:
        super().__init__(diagnostic)
        self.about = about


class Style(NamedTuple):
    families: tuple[str, ...]
    size: float
    weight: int = 400
    italic: bool = False
    thicken: bool = False
    letter_spacing: float = 0
    word_spacing: float = 0
    width: float = 100
    """Of the font, in percent: less is condensed."""
    tag: int = 0
    """The caller's own note of how to paint this text."""
    features: Features = ()
    axes: tuple[tuple[str, float], ...] = ()
    """Settings of a variable font."""
    align: str = ""
    """Of a paragraph that starts in this style, if it is not the frame's."""
    direction: int | None = None
    """Of a paragraph that starts in this style: 1 for right to left. None leaves it to the language and letters."""


class Icon(NamedTuple):
    name: str
    width: float
    """In ems."""


class Span(NamedTuple):
    content: str | Icon
    style: Style


class Piece(NamedTuple):
    """Something set in one font and one direction."""

    content: Word | Icon
    style: Style
    font: Font
    width: float
    text: str
    level: int = 0


class Chunk(NamedTuple):
    pieces: list[Piece]
    width: float
    spaces: list[Piece]
    """What follows the pieces, unless the line ends here."""
    space: float
    hyphenates: bool
    """Whether the pieces end with a soft hyphen."""
    joined: list[Piece]
    """The pieces and the spaces. For a plain word they are one piece, which halves the work of every later step."""


class _PlainChunks(dict[str, Chunk | None]):
    """The words of one style in one font, shaped from left to right. Most words are like this, and many repeat.

    Each key is a word and the spaces after it. It gives None if there is a space inside the word.
    """

    def __init__(self, style: Style, font: Font, lang: str) -> None:
        super().__init__()
        self._piece = partial(_piece, style=style, font=font, level=0, lang=lang)
        self.space = self._piece(" ")

    def __missing__(self, text: str) -> Chunk | None:
        word = text.rstrip(" ")
        if " " in word:
            return None
        if len(self) >= KEPT_WORDS:
            self.clear()
        spaces = text[len(word) :]
        after = [self.space if spaces == " " else self._piece(spaces)] if spaces else []
        chunk = chunk_of([self._piece(word)] if word else [], after)
        if word and spaces:
            chunk.joined[:] = [_joined(*chunk.joined)]
        self[text] = chunk
        return chunk


_plain_chunks = lru_cache(KEPT_STYLES)(_PlainChunks)


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    level: int
    """1 if its lines start at the right."""
    blank: Piece
    """Gives an empty line its height."""
    align: str = ""


class Shaper:
    """The text of one box, with the fonts chosen for it."""

    def __init__(self, spans: Sequence[Span], library: FontLibrary, lang: str = "en") -> None:
        self._spans, self._library, self._lang = spans, library, lang
        letters: dict[tuple[str, ...], set[str]] = {}
        for content, style in spans:
            letters.setdefault(style.families, set()).update(content if isinstance(content, str) else "")
        self._plain: dict[Style, _PlainChunks] = {}
        styles = dict.fromkeys(style for _, style in spans)
        self._fonts = {style: self._choose(style, letters[style.families] - {"\n"}) for style in styles}
        for content, style in spans:
            if (style.features or style.axes) and isinstance(content, str) and content.strip():
                _require_features(content, style, self._fonts[style])

    def paragraphs(self) -> list[Paragraph]:
        text = "".join([content if isinstance(content, str) else OBJECT for content, _ in self._spans])
        owners: list[Span] = []
        for span in self._spans:
            owners += [span] * (len(span.content) if isinstance(span.content, str) else 1)
        right_to_left = not text.isascii() and bidi.is_right_to_left(self._lang) and 1 in bidi.directions(text)
        found, start = [], 0
        for line in text.split("\n"):
            style = owners[min(start, len(owners) - 1)].style
            found.append(self._paragraph(line, owners[start : start + len(line)], style, right_to_left))
            start += len(line) + 1
        return found

    def piece(self, text: str, style: Style, font: Font, level: int = 0) -> Piece:
        return _piece(text, style, font, level, self._lang)

    def strut(self, tallest: Piece) -> Piece:
        """Return the piece that sets a line's baseline, which must not move for a sign from a bundled font."""
        fonts = self._fonts[tallest.style]
        return tallest if tallest.font in fonts else tallest._replace(font=fonts[0])

    def letters(self, piece: Piece) -> Iterator[Piece]:
        """Split a piece as finely as possible, for a word that is wider than its box."""
        if isinstance(piece.content, Icon):
            yield piece
            return
        for part in syllables(piece.text):
            yield self.piece(part, piece.style, piece.font, piece.level)

    def _choose(self, style: Style, letters: set[str]) -> list[Font]:
        """Choose the first of the style's fonts that has every letter, or else all of them, to share the letters."""
        variant = (style.weight, style.italic, style.thicken, style.width)
        fonts: list[Font] = []
        for number, family in enumerate(style.families):
            font = self._library.find(family, *variant) if number else self._library.require(family, *variant)
            font = _varied(font, style) if font and font.axes else font
            if font and font.picture_format:
                _refuse_pictures(font, family, [each for each in letters if not any(f.has(each) for f in fonts)])
            if font and style.italic and (slanted := self._slanted_instead(font, family, style, letters)):
                font = slanted
            if font and font.has_each(letters):
                if EMOJI_STYLE not in letters:
                    self._plain[style] = _plain_chunks(style, font, self._lang)
                return [font]
            fonts += [font] if font else []
        # A sign that none of them has will come from a bundled font, and is no reason to mix them.
        theirs = [letter for letter in letters if any(font.has(letter) for font in fonts)]
        return next(([font] for font in fonts if all(map(font.has, theirs))), fonts)

    def _slanted_instead(self, italic: Font, family: str, style: Style, letters: set[str]) -> Font | None:
        """Slant a family's regular font if it has letters that its italic lacks, as many do for Arabic."""
        lacking = [letter for letter in letters if letter.isalpha() and not italic.has(letter)]
        regular = lacking and self._library.find(family, style.weight, False, style.thicken, style.width)
        if not regular or not any(map(regular.has, lacking)):
            return None
        return _varied(open_font(regular.spec._replace(slanted=True)), style)

    def _paragraph(self, text: str, owners: list[Span], first: Style, right_to_left: bool) -> Paragraph:
        """Shape one paragraph. `right_to_left` is the direction of the text's language."""
        opening = owners[len(text) - len(text.lstrip())].style if text.strip() else first
        direction = opening.direction
        if direction is None and right_to_left:
            # A paragraph all in Latin letters lines up with the others, but keeps its full stop on the right.
            base, levels = 1, (bidi.levels(text, int(bidi.directions(text) != {0})) or (0, None))[1]
        else:
            base, levels = bidi.levels(text, direction) or (0, None)
        plain = self._plain.get(first)
        blank = self.piece(" ", first, self._fonts[first][0]) if plain is None else plain.space
        return Paragraph(self._chunks(text, owners, levels), base, blank, opening.align)

    def _chunks(self, text: str, owners: list[Span], levels: list[int] | None) -> list[Chunk]:
        parts = unbreakable_parts(text)
        in_one_span = bool(parts) and owners[0] is owners[-1]
        if in_one_span and not levels and (plain := self._plain_for(owners[0])) is not None:
            words = list(filter(None, map(plain.__getitem__, parts)))
            if len(words) == len(parts):
                return words
        chunks, start = [], 0
        for part in parts:
            end, span = start + len(part), owners[start]
            plain = self._plain_for(span) if span is owners[end - 1] and not levels else None
            chunk = None if plain is None else plain[part]
            if chunk is None:
                middle = start + len(part.rstrip(" "))
                word = self._pieces(text, owners, levels, start, middle)
                chunk = chunk_of(word, self._pieces(text, owners, levels, middle, end))
            chunks.append(chunk)
            start = end
        return chunks

    def _plain_for(self, span: Span) -> _PlainChunks | None:
        return self._plain.get(span.style) if isinstance(span.content, str) else None

    def _pieces(self, text: str, owners: list[Span], levels: list[int] | None, start: int, end: int) -> list[Piece]:
        whole = [grapheme for grapheme in graphemes(text[start:end]) for _ in grapheme]

        def setting(at: int) -> tuple[Style, Font, int, tuple[int, Icon] | None, bool]:
            content, style = owners[at]
            level = levels[at] if levels else 0
            if isinstance(content, Icon):
                return style, self._fonts[style][0], level, (at, content), False
            return style, self._font_for(text[at], whole[at - start], style), level, None, text[at] == " "

        return [
            Piece(icon[1], style, font, icon[1].width * style.size, OBJECT, level)
            if icon
            else self.piece("".join(text[at] for at in run), style, font, level)
            for (style, font, level, icon, _), run in groupby(range(start, end), setting)
        ]

    def _font_for(self, letter: str, grapheme: str, style: Style) -> Font:
        """Choose a font for a letter: if there is one, a font that has all that the letter is joined to."""
        fonts = self._fonts[style]
        if EMOJI_STYLE in grapheme:
            in_colour = (font for font in fonts if font.has_colour_layers and font.has(grapheme))
            if found := next(in_colour, None) or self._library.sign_font(grapheme):
                return found
        for wanted in (grapheme, letter):
            if found := next((font for font in fonts if font.has(wanted)), None) or self._library.sign_font(wanted):
                return found
        name = unicodedata.name(letter, "no name").lower()
        message = f"The font {' or '.join(style.families)} has no letter '{letter}' (U+{ord(letter):04X}, {name})."
        if family := self._library.family_with(letter):
            hint = f'{family} has it: write font-family="{", ".join(style.families)}, {family}".'
        else:
            hint = "Put a font that has it in art/fonts/ and add its name to font-family, or use an icon."
        hint += self._library.web_font_hint()
        raise TextError(error("missing-letter", message, hint=hint), letter)


def _varied(font: Font, style: Style) -> Font:
    """Set a variable font's axes, other than weight, as the style asks."""
    wanted = ({"wdth": style.width} if style.width != 100 else {}) | dict(style.axes)
    axes = " ".join(f"{tag}={value}" for tag, value in wanted.items() if tag in font.axes)
    return open_font(font.spec._replace(axes=axes)) if axes else font


def _require_features(text: str, style: Style, fonts: list[Font]) -> None:
    """Refuse an OpenType feature or axis that would change this text, if none of its fonts has it."""
    needed = {tag for tag, value in style.features if value} - OPTIONAL_FEATURES
    if not any(map(str.isdigit, text)):
        needed -= DIGIT_FEATURES
    if len({fonts[0].shape(digit).width for digit in "0123456789"}) == 1:
        needed.discard("tnum")
    needed |= {tag for tag, _ in style.axes} - {"opsz"}
    for tag in sorted(needed):
        if not any(tag in font.features or tag in font.axes for font in fonts):
            message = f"The font {fonts[0].name} has no OpenType feature or axis '{tag}'."
            hint = (
                "Use a font that has it, or take out the font-variant or font-...-settings property that asks for it."
            )
            raise TextError(error("bad-font", message, hint=hint))


def _refuse_pictures(font: Font, family: str, letters: list[str]) -> None:
    if letter := min(filter(font.is_picture, letters), default=None):
        kind = "an SVG picture" if font.picture_format == "SVG" else f"a bitmap ({font.picture_format})"
        message = f"The colour font {family} holds '{letter}' as {kind}, which cannot be drawn."
        raise TextError(error("bad-font", message, hint="Use the font's COLR version, or an icon."), letter)


def _piece(text: str, style: Style, font: Font, level: int, lang: str) -> Piece:
    word = font.shape(text, level % 2 == 1, style.letter_spacing * EM / style.size, lang, style.features)
    return Piece(word, style, font, word.width * style.size / EM + style.word_spacing * text.count(" "), text, level)


def _joined(first: Piece, second: Piece) -> Piece:
    """Make one piece of two that have the same style and font, with every glyph where it was."""
    assert isinstance(first.content, Word) and isinstance(second.content, Word)
    word = first.content.followed_by(second.content)
    return Piece(word, first.style, first.font, first.width + second.width, first.text + second.text)


def chunk_of(pieces: list[Piece], spaces: list[Piece]) -> Chunk:
    width, space = sum([piece.width for piece in pieces]), sum([piece.width for piece in spaces])
    return Chunk(pieces, width, spaces, space, bool(pieces) and pieces[-1].text.endswith(SOFT_HYPHEN), pieces + spaces)
