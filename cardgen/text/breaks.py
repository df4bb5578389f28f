"""Find where a line may break, by ICU's Unicode rules and its dictionaries of Thai, Lao, Khmer and Burmese."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise

OBJECT = "\ufffc"
"""Stands for an icon."""
_LOCALE = "en@lb=strict"  # strict: no Japanese line starts with a small kana
_EMOJI = re.compile("[\u231a-\u23fa\u2600-\u27bf\u2b00-\u2b55\U0001f000-\U0001faff]")

_LATIN = "[0-9A-Za-z\u00c0-\u024f]"
_PLAIN_PROSE = re.compile(rf"(?:\(?\+?{_LATIN}++(?:'{_LATIN}++)?[.,:;!?)]*+(?: ++|\Z))++")
"""Words and ordinary punctuation, which the Unicode rules break after each run of spaces and nowhere else."""
_WORD_AND_SPACES = re.compile("[^ ]+ *")

_MAY_JOIN = re.compile(f"[^\\0-\\f\\x0e-\u02ff{OBJECT}]")
"""Finds any but the Latin letters, signs and icons, each of which is a grapheme by itself."""

_KEPT_TOGETHER = rf"""(?x)
      (?<=[\d{OBJECT}][^\w\s\u200b\u3001\u3002\uff0c]){OBJECT} | (?<={OBJECT}[^\w\s\u200b\u3001\u3002\uff0c])\d
    | (?<=[\d{OBJECT}])[^\w\s]{OBJECT} | (?<={OBJECT})[^\w\s]\d    # a cost, such as 1/icon or icon-icon
    | (?<=\d\ )[%€]                                                # 5 %
    | (?<=\w)—                                                     # a dash stays with the word before it
    | (?<=[\w{OBJECT}])[가-힣] | (?<=[가-힣])[\w{OBJECT}]           # Korean breaks at spaces
"""
"""Left as text, since it is slow to compile and plain ASCII never needs it."""
# A Thai or Lao vowel that is written before or after its consonant, and punctuation that ends a word.
_INSIDE_SYLLABLE = re.compile(r"(?<=[เ-ไເ-ໄ])|[ะาๅๆະາໆ !?:;,.»]")


@lru_cache(4096)
def unbreakable_parts(paragraph: str) -> list[str]:
    """Split a paragraph wherever a line may end. Each part keeps the spaces that follow it."""
    # Unicode lets a line break on both sides of an object or emoji. Read as a letter, it stays with what it touches.
    masked = paragraph if paragraph.isascii() else _EMOJI.sub(OBJECT, paragraph)
    parts = _by_unicode_rules(masked.replace(OBJECT, "x"))
    if masked.isascii() and "%" not in masked:
        return parts
    lengths = map(len, _rejoined(masked, parts, re.compile(_KEPT_TOGETHER)))
    return [paragraph[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


def graphemes(text: str) -> list[str]:
    """Split text into what a reader sees as single characters, such as a letter and its accents or a joined emoji."""
    if not _MAY_JOIN.search(text):
        return list(text)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, _LOCALE))


def syllables(word: str) -> list[str]:
    """Split a word that is wider than its box into the smallest parts that can still be read."""
    return _rejoined(word, graphemes(word), _INSIDE_SYLLABLE)


def _by_unicode_rules(paragraph: str) -> list[str]:
    if _PLAIN_PROSE.fullmatch(paragraph):  # ICU is slow to load, and to start on each paragraph
        return _WORD_AND_SPACES.findall(paragraph)
    from icu4py.breakers import LineBreaker

    return list(LineBreaker(paragraph, _LOCALE))


def _rejoined(text: str, parts: Iterable[str], no_break: re.Pattern[str]) -> list[str]:
    joined: list[str] = []
    start = 0
    for part in parts:
        if joined and no_break.match(text, start):
            joined[-1] += part
        else:
            joined.append(part)
        start += len(part)
    return joined
