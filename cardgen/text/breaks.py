"""Find where a line may break, by ICU's Unicode rules and its dictionaries of Thai, Lao, Khmer and Burmese."""

import re
from collections.abc import Iterable
from functools import lru_cache

OBJECT = "\ufffc"
"""Stands for an icon."""
_LOCALE = "en@lb=strict"  # strict: no Japanese line starts with a small kana

# ICU breaks ordinary Latin sentences only after spaces and hyphens, so most decks need not wait for it to load.
_LETTER = f"[A-Za-zÀ-ÖØ-öø-ž{OBJECT}]"
_WORD = rf"(?:(?:\+|(?<= )-)?[0-9]|{_LETTER})(?:[0-9]|{_LETTER}|(?<={_LETTER})[-'’](?={_LETTER}))*+"
_PLAIN = re.compile(rf"(?:\(?{_WORD}\)?[.,:;!?]?(?: +|\Z))*+")
_PLAIN_BREAK = re.compile(rf"(?<= )(?! )|(?<=-)(?={_LETTER})")

_KEPT_TOGETHER = re.compile(
    rf"""
      (?<=[\d{OBJECT}][^\w\s\u200b\u3001\u3002\uff0c]){OBJECT} | (?<={OBJECT}[^\w\s\u200b\u3001\u3002\uff0c])\d
    | (?<=[\d{OBJECT}])[^\w\s]{OBJECT} | (?<={OBJECT})[^\w\s]\d    # a cost, such as 1/icon or icon-icon
    | (?<=\d\ )[%€]                                                # 5 %
    | (?<=\w)—                                                     # a dash stays with the word before it
    | (?<=[\w{OBJECT}])[가-힣] | (?<=[가-힣])[\w{OBJECT}]           # Korean breaks at spaces
    """,
    re.VERBOSE,
)
# A Thai or Lao vowel that is written before or after its consonant, and punctuation that ends a word.
_INSIDE_SYLLABLE = re.compile(r"(?<=[เ-ไເ-ໄ])|[ะาๅๆະາໆ !?:;,.»]")


def unbreakable_parts(paragraph: str) -> list[str]:
    """Split a paragraph wherever a line may end. Each part keeps the spaces that follow it."""
    parts = _PLAIN_BREAK.split(paragraph) if _PLAIN.fullmatch(paragraph) else _icu_parts(paragraph)
    if OBJECT in paragraph or not paragraph.isascii() or "%" in paragraph:
        return _rejoined(paragraph, parts, _KEPT_TOGETHER)
    return [part for part in parts if part]


def graphemes(text: str) -> list[str]:
    """Split text into what a reader sees as single characters, such as a letter and its accents or a joined emoji."""
    if max(text.replace(OBJECT, ""), default="") < "\u0300":  # Latin, with no combining marks
        return list(text)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, _LOCALE))


def syllables(word: str) -> list[str]:
    """Split a word that is wider than its box into the smallest parts that can still be read."""
    return _rejoined(word, graphemes(word), _INSIDE_SYLLABLE)


@lru_cache(1024)
def _icu_parts(paragraph: str) -> list[str]:
    from icu4py.breakers import LineBreaker

    # Unicode lets a line break on both sides of an object. Read as a letter, an icon stays with what it touches.
    parts, start = [], 0
    for part in LineBreaker(paragraph.replace(OBJECT, "x"), _LOCALE):
        parts.append(paragraph[start : start + len(part)])
        start += len(part)
    return parts


def _rejoined(text: str, parts: Iterable[str], no_break: re.Pattern[str]) -> list[str]:
    joined: list[str] = []
    start = 0
    for part in filter(None, parts):
        if joined and no_break.match(text, start):
            joined[-1] += part
        else:
            joined.append(part)
        start += len(part)
    return joined
