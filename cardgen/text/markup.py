"""Read **bold**, *italic* and {icon} in card text. Whatever is not clearly markup stays as typed."""

import re
from typing import NamedTuple

_ICON = r"(?<!\{)\{ *(?P<icon>(?:game-icons:)?[^\W_][\w+-]*(?: +[\w+-]+)*) *\}(?!\})"
_TOKEN = re.compile(rf"\\(?P<escaped>[*{{}}])|{_ICON}|(?P<stars>\*+)")
_SENTENCE_START = re.compile(r"(?:(?<=\n)|(?<=[.!?)。*] )|(?<=[.!?)。*]  )|(?<=[(。]))")
_CLOSING_PUNCTUATION = frozenset(".,;:!?)]、。，")
_SENTENCE_ENDS = frozenset('.!?…"”»。')


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    """If true, `text` is the icon's name."""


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


def parse(text: str) -> list[Run]:
    if "*" not in text and "{" not in text and "\\" not in text:
        return [Run(text)] if text else []
    tokens = list(_TOKEN.finditer(text))
    stars = [_stars(text, *token.span()) for token in tokens if token["stars"]]
    pairs = _paired(stars)
    if labels := _footnote_labels(text, stars, pairs):
        pairs = _paired([each for each in stars if each not in labels])
    opening: dict[int, list[int]] = {}
    closing: dict[int, list[int]] = {}
    for pair in pairs:
        opening.setdefault(pair.opener.start, []).append(pair.stars)
        closing.setdefault(pair.closer.start, []).append(pair.stars)

    runs: list[Run] = []
    active: list[int] = []
    position = 0
    for token in tokens:
        runs.append(Run(text[position : token.start()], 2 in active, 1 in active))
        position = token.end()
        opened, closed = opening.get(token.start(), []), closing.get(token.start(), [])
        for used in closed:
            active.remove(used)
        content = token["escaped"] or token["icon"] or token["stars"][sum(opened + closed) :]
        runs.append(Run(content, 2 in active, 1 in active, bool(token["icon"])))
        active += opened
    runs.append(Run(text[position:]))
    return [run for run in runs if run.text]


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
