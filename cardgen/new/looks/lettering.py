"""Choose fonts that have a game's letters, and measure text as a build will set it."""

import unicodedata
from collections import Counter
from functools import cache
from typing import NamedTuple

from cardgen.diagnostics import CardgenError
from cardgen.text import markup
from cardgen.text.layout import Frame, fit
from cardgen.text.library import DEFAULT_FAMILY, FontLibrary
from cardgen.text.shaping import Icon, Shaper, Span, Style
from cardgen.text.signs import as_printed

SMALLEST = 26
"""The smallest font size that is planned for: just over 6 pt, at 300 units to the inch."""
SLACK = 0.97
"""The share of a box's width that is counted on, since keywords and the designer's icons can be wider."""
ENDLESS = 1e6
"""The size of text that cannot be set at all."""
ICON_MARGIN = 0.15
"""In ems, as are the widths of icons."""
MOST_SEARCHES = 5
"""How many letters of one script are sought in vain before the rest are given up, as each search opens every font."""


class Typeface(NamedTuple):
    family: str = DEFAULT_FAMILY
    weight: int = 400
    italic: bool = False
    capitals: bool = False
    line_height: float = 1.2


PLAIN, BOLD, BLACK = Typeface(), Typeface(weight=700), Typeface(weight=900)
ITALIC = Typeface(italic=True)
LABEL = BOLD._replace(line_height=1)
Words = tuple[tuple[str, Typeface], ...]
"""Stretches of text that run on, each in its own typeface."""


class Lettering:
    def __init__(self, library: FontLibrary, text: str) -> None:
        self._library = library
        self.added: list[str] = []
        """The families that the text needs besides cardgen's own."""
        self.missing: set[str] = set()
        """The letters that no font has."""
        self.icon_widths: dict[str, float] = {}
        """Of those that are not square."""
        self.height = cache(self._height)
        self.width = cache(self._width)
        failures = Counter[str]()
        self._letters = sorted(set(as_printed(text)) - set("\n\r\t "))
        for letter in self._letters:
            if self._can_print(letter):
                continue
            script = unicodedata.name(letter, "?").split()[0]
            family = library.family_with(letter) if failures[script] < MOST_SEARCHES else None
            if family and self._can_print(letter, family):
                self.added.append(family)
            else:
                self.missing.add(letter)
                failures[script] += 1
        self._drop_spare_families()

    def _drop_spare_families(self) -> None:
        """Drop a system font whose letters the others also have, or it would set some cards and not the rest."""
        letters = [letter for letter in self._letters if letter not in self.missing]
        own = self._library.own_families()
        for family in [family for family in self.added[:-1] if family not in own]:
            needed, self.added = self.added, [other for other in self.added if other != family]
            if not all(map(self._can_print, letters)):
                self.added = needed

    def families(self, face: Typeface) -> tuple[str, ...]:
        return tuple(dict.fromkeys((face.family, DEFAULT_FAMILY, *self.added)))

    def usable(self, face: Typeface) -> Typeface:
        """Give up a typeface's italic and capitals if the fonts cannot set some letter that way."""
        letters = " ".join(letter for letter in self._letters if letter not in self.missing)
        is_complete = self.width(letters, face, SMALLEST) != ENDLESS
        return face if is_complete else face._replace(italic=False, capitals=False)

    def matching(self, face: Typeface, text: str) -> Typeface:
        """Use the default family throughout, if it would otherwise set some of this text and not the rest."""
        own, default = self._library.require(face.family), self._library.require(DEFAULT_FAMILY)
        letters = filter(str.isalpha, set(as_printed(text)))
        is_mixed = any(default.has(letter) and not own.has(letter) for letter in letters)
        return face._replace(family=DEFAULT_FAMILY) if is_mixed else face

    def printable(self, text: str) -> str:
        return "".join("?" if letter in self.missing else letter for letter in text) if self.missing else text

    def _height(self, words: Words, size: float, width: float) -> float:
        """Measure wrapped text."""
        if not any(text.strip() for text, _ in words):
            return 0
        try:
            layout = fit(self._shaper(words, size), Frame(max(width * SLACK, 1)))
        except CardgenError:
            return ENDLESS
        return len(layout.lines) * size * words[0][1].line_height if layout else ENDLESS

    def _width(self, text: str, face: Typeface, size: float) -> float:
        """Measure the box that text needs to stay on one line."""
        if not text.strip():
            return 0
        try:
            paragraphs = self._shaper(((text, face),), size).paragraphs()
        except CardgenError:
            return ENDLESS
        return max(sum(chunk.width + chunk.space for chunk in each.chunks) for each in paragraphs) / SLACK + 1

    def _can_print(self, letter: str, *more: str) -> bool:
        style = Style((*self.families(PLAIN), *more), SMALLEST)
        try:
            Shaper([Span(letter, style)], self._library).paragraphs()
        except CardgenError:
            return False
        return True

    def _shaper(self, words: Words, size: float) -> Shaper:
        spans = []
        for text, face in words:
            for run in markup.parse(as_printed(self.printable(text)).replace("\t", " ")):
                weight = face.weight if not run.bold else 700 if face.weight < 600 else 900
                style = Style(self.families(face), size, weight, face.italic != run.italic, thicken=run.bold)
                letters = run.text.upper() if face.capitals else run.text
                icon = Icon(run.text, self.icon_widths.get(run.text, 1) + ICON_MARGIN)
                spans.append(Span(icon if run.icon else letters, style))
        return Shaper(spans, self._library)
