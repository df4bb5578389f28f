"""Read **bold**, *italic*, {icon} and HTML tags in card text. Whatever is not clearly markup stays as typed."""

import html
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from cardgen.text import html_tags
from cardgen.text.html_tags import Css
from cardgen.text.signs import EMOJI_STYLE, TEXT_STYLE, as_printed

SELECTORS = TEXT_STYLE + EMOJI_STYLE
"""The variation selectors, which some keyboards put after a sign and others don't."""
_WORD = r"[^\W_][\w+-]*(?: +[\w+-]+)*"
_ICON = rf"(?<!\{{)\{{ *(?P<icon>(?:game-icons:)?{_WORD}) *\}}(?!\}})"
_TOKENS = (
    r"\\(?P<escaped>[*{}<&]|\\n)",
    _ICON,
    r"(?P<stars>\*+)",
    rf"(?P<line_break>(?:{html_tags.BREAK}|\\n) *\n?)",
    html_tags.TAG,
    r"(?P<entity>&#?\w{2,32};)",
)
_MARKUP_START = re.compile(r"[*{\\<&]")
_SENTENCE_START = re.compile(r"(?:(?<=\n)|(?<=[.!?)。*] )|(?<=[.!?)。*]  )|(?<=[(。]))")
_CLOSING_PUNCTUATION = frozenset(".,;:!?)]、。，")
_SENTENCE_ENDS = frozenset('.!?…"”»。')


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    """If true, `text` is the icon's name."""
    css: Css = ()
    """The styles of a keyword or a tag."""


class _Stars(NamedTuple):
    """One or more stars in a row."""

    start: int
    length: int
    opens: bool
    closes: bool


class _Emphasis(NamedTuple):
    opener: _Stars
    closer: _Stars
    stars: int
    """1 for italic and 2 for bold."""


def is_word(name: str) -> bool:
    """Tell whether an icon's name needs braces. Any other is a sign, which is replaced wherever it is typed."""
    return not name or (bool(re.fullmatch(_WORD, name)) and unicodedata.category(name[0]) != "No")


def icon_names(text: str) -> set[str]:
    """Find the names that are typed in braces."""
    return set(re.findall(rf"(?<!\\){_ICON}", text))


def parse(text: str, signs: tuple[str, ...] = ()) -> list[Run]:
    """Split text into runs of one style. `signs` are the names of the icons that need no braces."""
    if not signs and not _MARKUP_START.search(text):
        return [Run(text)] if text else []
    pattern, sign_names = _pattern(signs)
    tokens = list(pattern.finditer(text))
    stars = [_stars(text, *token.span()) for token in tokens if token["stars"]]
    pairs = _paired(stars)
    if labels := _footnote_labels(text, stars, pairs):
        pairs = _paired([each for each in stars if each not in labels])
    opening: dict[int, list[int]] = {}
    closing: dict[int, list[int]] = {}
    for pair in pairs:
        opening.setdefault(pair.opener.start, []).append(pair.stars)
        closing.setdefault(pair.closer.start, []).append(pair.stars)

    tag_pairs = html_tags.paired(token for token in tokens if token["tag"])
    opening_tags = set(tag_pairs.values())

    writer, position = _RunWriter(), 0
    for token in tokens:
        start = token.start()
        writer.add(text[position:start])
        position = token.end()
        if token["stars"]:
            opened, closed = opening.get(start, []), closing.get(start, [])
            for used in closed:
                writer.stars.remove(used)
            writer.add(token["stars"][sum(opened + closed) :])
            writer.stars += opened
        elif token["icon"] or token["sign"]:
            writer.add(token["icon"] or sign_names[without_selectors(token["sign"])], icon=True)
        elif token["line_break"]:
            writer.add("\n")
        elif start in opening_tags or (token["tag"] and html_tags.may_stay_open(token)):
            writer.open(token)
        elif start in tag_pairs:
            writer.close(tag_pairs[start])
        elif token["entity"]:
            writer.add(_decoded(token[0]))
        else:
            writer.add(token["escaped"] or token["escaped_sign"] or token[0])
    writer.finish(text[position:])
    return writer.runs


class _RunWriter:
    """Collects runs, each in the style of the stars and tags that are open."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.stars: list[int] = []
        self._tags: dict[int, tuple[str, Css]] = {}
        """By where each starts."""
        self._new_line = False
        self._list_items = Counter[int]()
        """By where each list starts."""

    def add(self, text: str, icon: bool = False) -> None:
        if self._new_line:
            text = text.lstrip()
            if text:
                self._end_line()
        if not text:
            return
        self._new_line = False
        bold, italic, css = 2 in self.stars, 1 in self.stars, Css()
        for name, styles in self._tags.values():
            bold, italic, css = bold or name in html_tags.BOLD, italic or name in html_tags.ITALIC, css + styles
        self.runs.append(Run(text, bold, italic, icon, css))

    def finish(self, rest: str) -> None:
        """Add what follows the last markup. A break after a list counts, as the text may go on in another <tspan>."""
        if self._new_line and "\n" in rest:
            self._end_line()
        self.add(rest)

    def _end_line(self) -> None:
        if self.runs and not self.runs[-1].text.endswith("\n"):
            self.runs.append(Run("\n"))

    def open(self, tag: re.Match[str]) -> None:
        name = tag["tag"].lower()
        in_bullet = bool(self.runs) and self.runs[-1].text == "• "
        self._new_line |= name in html_tags.BLOCKS and not in_bullet
        if name == "li":
            self.add(self._next_bullet())
        self._tags[tag.start()] = name, html_tags.css_of(tag)

    def _next_bullet(self) -> str:
        """Number an item if the innermost list is an <ol>."""
        lists = [(start, name) for start, (name, _) in self._tags.items() if name in ("ol", "ul")]
        if not lists or lists[-1][1] == "ul":
            return "• "
        self._list_items[lists[-1][0]] += 1
        return f"{self._list_items[lists[-1][0]]}. "

    def close(self, opened_at: int) -> None:
        name, _ = self._tags.pop(opened_at)
        self._new_line |= name in html_tags.BLOCKS


@lru_cache(16)
def _pattern(signs: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    """Make the pattern for every kind of markup, and map each sign without its selectors to its icon's name."""
    names = {bare: name for name in signs if (bare := without_selectors(name))}
    spellings = ("".join(f"{re.escape(part)}[{SELECTORS}]?+" for part in bare) for bare in sorted(names, key=len)[::-1])
    # A sign that is joined to another, or has a skin tone, is part of a different emoji.
    sign = rf"(?<!\u200d)(?:{'|'.join(spellings)})(?![\u200d\u20e3\U0001f3fb-\U0001f3ff])" if names else "(?!)"
    escaped, *others = _TOKENS
    typed = rf"(?P<brace>\{{ *)?(?P<sign>{sign})(?(brace) *\}})"
    return re.compile("|".join((escaped, rf"\\(?P<escaped_sign>{sign})", typed, *others))), names


def without_selectors(sign: str) -> str:
    return re.sub(f"[{SELECTORS}]", "", as_printed(sign))


def _decoded(entity: str) -> str:
    """Decode `&amp;` and the like. Python would also decode the start of `&copyright;`, which is no entity."""
    decoded = html.unescape(entity)
    return entity if len(decoded) > 1 and decoded.endswith(";") else decoded


def _stars(text: str, start: int, end: int) -> _Stars:
    """Decide from their neighbours whether stars can open and close emphasis."""
    before, after, length = text[start - 1 : start].strip(), text[end : end + 1].strip(), end - start
    multiplies = (before.isdigit() or before in (")", "}")) and (after.isdigit() or after in ("(", "{"))
    if length > 3 or (before.isdigit() and after.isdigit()) or (multiplies and length == 1):
        return _Stars(start, length, False, False)
    opens = bool(after) and not (before and after in _CLOSING_PUNCTUATION)  # not {coin}*.
    closes = bool(before)
    if length == 1:  # not a*b, nor the strength */*
        opens = opens and after != "/" and not (before.isascii() and before.isalnum())
        closes = closes and before != "/" and not (after.isascii() and after.isalnum())
    return _Stars(start, length, opens, closes)


def _paired(stars: list[_Stars]) -> list[_Emphasis]:
    pairs = []
    waiting: list[tuple[_Stars, int]] = []  # each opener, and how many of its stars are unused
    for each in stars:
        left = each.length
        # One star never pairs with two: the middle one of **Gain 2* now** marks a footnote.
        while each.closes and left and waiting and waiting[-1][0].length + each.length != 3:
            opener, unused = waiting.pop()
            used = min(2, left, unused)
            pairs.append(_Emphasis(opener, each, used))
            left -= used
            if unused > used:
                waiting.append((opener, unused - used))
        if each.opens and left:
            waiting.append((each, left))
    return pairs


def _footnote_labels(text: str, stars: list[_Stars], pairs: list[_Emphasis]) -> set[_Stars]:
    """Find the stars that start a footnote, though a later mark could be read as closing them.

    A star that ends a word and closes nothing is a footnote mark. Its note is the next sentence that starts with as
    many stars, unless a spare star is there to start it or the sentence is wrapped whole, *like this one.*
    """
    paired = {side for pair in pairs for side in (pair.opener, pair.closer)}
    labels = set()
    for length in (1, 2):
        spare = [each for each in stars if each.length == length and each not in paired]
        mark = next((each for each in spare if each.closes), None)
        if mark is None or any(each.start > mark.start and each.opens and not each.closes for each in spare):
            continue
        for opener, closer, _ in pairs:
            follows = opener.length == length and opener.start > mark.start
            if follows and _SENTENCE_START.match(text, opener.start) and text[closer.start - 1] not in _SENTENCE_ENDS:
                labels.add(opener)
                break
    return labels
