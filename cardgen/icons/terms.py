"""Turn a text in any language into the English words and phrases that have icons."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.icons import languages
from cardgen.icons.english import FILLERS, roots, words_in
from cardgen.icons.languages import ENGLISH, FILLER, UNSPACED
from cardgen.icons.senses import is_quality, is_vague, matches, meaning

SHORTEST_PART = 4
"""Of a compound word such as `frostbolt`, in letters."""
SHORT_PARTS = ("axe", "bow", "bug", "dog", "eye", "gun", "ice", "man", "orb", "sea", "sky", "sun", "war")
"""Other words as short as these mostly split a word falsely, as in `carpentry`."""
SHORTEST_LOAN = 4
"""Of an English word among those of another language."""
SHORTEST_STRAY = 6
"""Of another language's word among English ones, unless it has an accent."""
LONGEST_WORD = 40
LONGEST_PHRASE = 3
"""In words."""
JOINS = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|\d+|['’]s\b")
"""Where words part with no space, as in `FireBall2`."""


class Term(NamedTuple):
    word: str
    is_weak: bool = False
    """Whether it gives way to any other term, because it only describes a thing or is only part of an icon's name."""
    is_vague: bool = False


def terms_in(text: str, language: str = ENGLISH) -> list[Term]:
    """List the terms of a text, in order."""
    words = words_in(JOINS.sub(" ", unicodedata.normalize("NFKC", text)))
    return [term for word in _with_phrases(words, language) for term in _terms(word, language)]


def language_of(texts: Iterable[str]) -> str:
    """Name the language that most of some texts' words are in."""
    return languages.language_of(words_in(" ".join(texts)), _is_english)


def _is_english(word: str) -> bool:
    return word in FILLERS or is_vague(word) or bool(meaning(word))


def _with_phrases(words: list[str], language: str) -> Iterator[str]:
    """Join the words that mean something together, such as `black hole`."""
    start = 0
    while start < len(words):
        phrases = ("-".join(words[start : start + length]) for length in range(LONGEST_PHRASE, 1, -1))
        known = (each for each in phrases if meaning(each) or languages.translate(each, language))
        word = next(known, words[start])
        start += word.count("-") + 1
        yield word


@lru_cache(maxsize=4096)
def _terms(word: str, language: str) -> list[Term]:
    if max(word) >= UNSPACED:
        return _translated(languages.translate_unspaced(word))
    if len(word) > LONGEST_WORD:
        return []
    return _english_terms(word) if language == ENGLISH else _foreign_terms(word, language)


def _english_terms(word: str) -> list[Term]:
    if word in FILLERS:
        return []
    if is_vague(word):
        return [Term(word, is_vague=True)]
    is_verb = word.endswith(("ing", "ed"))
    if meaning(word):
        return [Term(word, is_quality(word) or (word.endswith("ed") and any(map(meaning, roots(word)))))]
    if root := next(filter(_is_plain, roots(word)), None):
        return [Term(root, is_verb or is_quality(root) or word.endswith(("y", "ous", "ful", "ish", "al", "ic")))]
    if matches(word):
        return [Term(word, is_weak=True)]
    if len(word) >= SHORTEST_STRAY or not word.isascii():
        return _translated([languages.translate_from_any(word)]) or _parts(word)
    return _translated([languages.translate(word, ENGLISH)])


def _foreign_terms(word: str, language: str) -> list[Term]:
    if listed := languages.translate(word, language):
        return _translated([listed])
    if len(word) >= SHORTEST_LOAN and _is_plain(word):
        return _translated([word])
    cognate = next(filter(_is_plain, languages.cognates(word)), None)
    return _translated(languages.translate_loosely(word, language) or [cognate])


def _translated(words: Iterable[str | None]) -> list[Term]:
    return [Term(word, is_quality(word), is_vague(word)) for word in words if word and word != FILLER]


def _parts(word: str) -> list[Term]:
    """Split an unknown compound into two known words, of which the second has a plain meaning."""
    for cut in range(1, len(word)):
        first, last = word[:cut], word[cut:]
        if not all(len(part) >= SHORTEST_PART or part in SHORT_PARTS for part in (first, last)):
            continue
        if meaning(f"{first}-{last}"):
            return [Term(f"{first}-{last}")]
        if _is_english(first) and any(map(_is_plain, (last, *roots(last)))):
            return [term for part in (first, last) for term in _english_terms(part) if not term.is_vague]
    return []


def _is_plain(word: str) -> bool:
    return bool(meaning(word)) and not is_vague(word)
