"""Tell which language some words are in, and put them into English as well as a choice of icon needs."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from cardgen.icons.tables import table


class Grammar(NamedTuple):
    endings: str = ""
    """Of plurals, genders, cases and verbs, with no accents."""
    subject_first: bool = False
    """Whether a thing comes before the words that describe it."""
    joins_words: bool = False


ENGLISH = "english"
LANGUAGES = {
    "spanish": Grammar("s es a o e as os ar er ir ado ada ados adas ito ita", subject_first=True),
    "french": Grammar("s x e es er ez ee ees", subject_first=True),
    "german": Grammar("e en er es em n s in ung", joins_words=True),
    "portuguese": Grammar("s es a o e as os ar er ir ado ada ao oes inho inha", subject_first=True),
    "italian": Grammar("a e i o are ere ire ato ata", subject_first=True),
    "dutch": Grammar("e en s je", joins_words=True),
    "polish": Grammar("a e i o u y ow em om ie ia ami owy owa owe ny na ne"),
    "russian": Grammar("а я ы и у ю е о ь ом ем ов ев еи ии ия ие ыи ои ая ое ые ых ами ныи ная ное ные ть ить ать"),
    "chinese": Grammar(),
    "japanese": Grammar(),
}
FILLER = "FILLERS"
"""The meaning of a word such as `und` in a language's list."""
UNSPACED = "\u3040"
"""Japanese, Chinese and Korean come after this letter. Their words are short, and may have no spaces between."""
LONGEST_UNSPACED = 7
SHORTEST_STEM = 4
SHORTEST_COGNATE = 6
"""In letters. A shorter word often looks like an English one by chance."""
COGNATE_ENDINGS = (
    *((end, "tion") for end in ("cion", "ciones", "ccion", "cao", "coes", "zione", "zioni", "cja", "tie")),
    *((end, "ty") for end in ("dad", "dade", "ta", "te", "tat", "teit")),
    *(("sao", "sion"), ("ique", "ic"), ("isch", "ic"), ("eur", "or"), ("ie", "y"), ("ia", "y"), ("cia", "ce")),
    *(("io", "y"), ("o", ""), ("a", ""), ("e", ""), ("o", "e"), ("a", "e"), ("ar", "e"), ("er", "e")),
)


def language_of(words: Iterable[str], is_english: Callable[[str], bool]) -> str:
    """Name the language that knows the most of these words."""
    votes = Counter({ENGLISH: 0})
    for word in sorted(set(words)):  # The order settles a tie, so it must be the same on every run.
        if word >= UNSPACED:
            votes["chinese"] += 1  # Japanese is read in the same way
        elif len(word) > 1:
            plain = unaccented(word)
            known = [name for name in LANGUAGES if plain in _own_words(name)]
            votes.update([ENGLISH] * is_english(word) + known)
            if word in table("translations"):
                votes[ENGLISH] -= 1
    return max(votes, key=lambda name: votes[name])


def grammar_of(language: str) -> Grammar:
    return LANGUAGES.get(language, Grammar())


def translate(word: str, language: str) -> str | None:
    """Find the English for a word as it is listed, or `FILLER`."""
    return _all_words(language).get(unaccented(word))


def translate_from_any(word: str) -> str | None:
    """Find the English for a word of any language."""
    return next(filter(None, (translate(word, language) for language in LANGUAGES)), None)


def translate_loosely(word: str, language: str) -> list[str]:
    """Find the English for a word with another ending, or for the parts of a compound."""
    plain = unaccented(word)
    if whole := _by_stem(plain, language):
        return [whole]
    if not grammar_of(language).joins_words:
        return []
    cuts = range(SHORTEST_STEM - 1, len(plain) - SHORTEST_STEM + 1)
    first = next(filter(None, (_by_stem(plain[:cut], language) for cut in reversed(cuts))), None)
    last = next(filter(None, (_by_stem(plain[cut:], language) for cut in cuts)), None)
    return [part for part in (first, last) if part]


def translate_unspaced(text: str) -> list[str]:
    """Find the English for the words in a run of Chinese, Japanese or Korean, taking the longest at each place."""
    found, start = [], 0
    while start < len(text):
        pieces = (text[start : start + length] for length in range(LONGEST_UNSPACED, 0, -1))
        piece = next((piece for piece in pieces if piece in _unspaced_words()), text[start])
        found.append(_unspaced_words().get(piece, FILLER))
        start += len(piece)
    return [word for word in found if word != FILLER]


def cognates(word: str) -> list[str]:
    """List the English words that a word may be related to: `inspiration` for `inspiración`."""
    plain = unaccented(word)
    spellings = dict.fromkeys((plain, plain.removesuffix("s"), plain.removesuffix("s").replace("k", "c")))
    changed = [each.removesuffix(end) + new for each in spellings for end, new in COGNATE_ENDINGS if each.endswith(end)]
    return [*spellings, *changed] if len(plain) >= SHORTEST_COGNATE else []


def unaccented(word: str) -> str:
    """Take the accents off a word, because many people leave them out."""
    if word.isascii():
        return word
    return "".join(part for part in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(part))


def _by_stem(word: str, language: str) -> str | None:
    return next(filter(None, map(_stems(language).get, _cut(word, language))), None)


def _cut(word: str, language: str) -> list[str]:
    """List a word with and without its possible endings, longest first."""
    stems = {word, *(word.removesuffix(ending) for ending in grammar_of(language).endings.split())}
    return sorted((stem for stem in stems if len(stem) >= SHORTEST_STEM), key=len, reverse=True)


@cache
def _own_words(language: str) -> dict[str, str]:
    return {unaccented(word): english for word, english in table(f"languages/{language}").items()}


@cache
def _all_words(language: str) -> dict[str, str]:
    return _shared_words() | (_own_words(language) if language in LANGUAGES else {})


@cache
def _shared_words() -> dict[str, str]:
    return {unaccented(word): english for word, english in table("translations").items()}


@cache
def _stems(language: str) -> dict[str, str]:
    words = {word: english for word, english in _all_words(language).items() if english != FILLER}
    stems = {stem: english for word, english in words.items() for stem in _cut(word, language)}
    return stems | words


@cache
def _unspaced_words() -> dict[str, str]:
    return table("translations") | table("languages/japanese") | table("languages/chinese")
