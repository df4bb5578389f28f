"""Find the library's icons for a word or a card's title."""

import re
from functools import cache
from pathlib import Path

from cardgen.diagnostics import nearest
from cardgen.icons import library

FILLERS = frozenset("a an and at by for from in into is it my no not of on or s the to up with you your".split())  # noqa: SIM905
IRREGULAR = {"men": "man", "women": "woman", "mice": "mouse", "teeth": "tooth", "feet": "foot", "geese": "goose"}
ENDINGS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", ""))
UNSPACED = "\u3040"
"""Japanese, Chinese and Korean come after this letter. Their words are short, and may have no spaces between."""
SHORTEST_PART = 4
"""Of a compound word such as `frostbolt`, in letters."""


def icon_for(word: str) -> str | None:
    """Return the icon that a word plainly means, as in `{coin}`. Never guess: a typo gives None."""
    name = "-".join(_words(word))
    for form in _forms(name):
        if form in _meanings():
            return _meanings()[form]
        if form in library.names():
            return form
    english = in_english(name)
    return icon_for(english) if english != name else None


def in_english(word: str) -> str:
    """Translate a common word of games from another language. Return any other word as it is."""
    plain = word.casefold()
    singulars = (plain, plain.removesuffix("s"), plain.removesuffix("es")) if len(plain) > 4 else (plain,)
    return next(filter(None, map(_translations().get, singulars)), word)


def search(text: str, limit: int | None = 20, shortest: int = 1) -> list[str]:
    """List the icons that suit a word or a title, best first, going by its words of at least `shortest` letters."""
    words = [word for word in _words(text) if word not in FILLERS and not word.isdigit()]
    words = [part for word in words if len(word) >= shortest or word >= UNSPACED for part in _parts(word)]
    subject = _subject(text, words)
    scores: dict[str, float] = {}
    for word in dict.fromkeys(words):
        weight = 1.3 if word == subject else 1
        for name, score in _matches(word).items():
            scores[name] = scores.get(name, 0) + weight * score
    ranked = sorted(scores, key=lambda name: (-scores[name], len(name), name))
    whole = len(text) >= shortest and icon_for(text)
    return list(dict.fromkeys([whole, *ranked] if whole else ranked))[:limit]


def same_word(one: str, other: str) -> bool:
    """Tell whether two words differ at most in their capitals, or as a singular and its plural."""
    return not set(_forms("-".join(_words(one)))).isdisjoint(_forms("-".join(_words(other))))


def hint_for(name: str) -> str:
    """Suggest what to write instead of a name that is not in the library."""
    if match := icon_for(name) or nearest(name, library.names(), cutoff=0.8) or next(iter(search(name, 1)), None):
        return f"Did you mean '{library.PREFIX}{match}'? To see more, run: cardgen icons WORD"
    return "To search the library, run: cardgen icons WORD"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _forms(word: str) -> list[str]:
    """List a word as typed, then what it may be the plural of, then its plural."""
    singulars = [word.removesuffix(end) + start for end, start in ENDINGS if word.endswith(end) and word[-2:] != "ss"]
    others = [IRREGULAR.get(word, word), *singulars, f"{word}s"]
    return [word, *(form for form in others if min(len(form), len(word)) > 2)]


def _subject(text: str, words: list[str]) -> str:
    """Find the word that says what a title is: `ring` in both 'Cursed Ring' and 'Ring of Fire'."""
    opening = re.split(r"\s(?:of|in|from|with|for)\s|[,:(]", text.casefold())[0]
    return next((word for word in reversed(words) if word in opening and _matches(word)), "")


def _parts(word: str) -> list[str]:
    """Split an unknown compound into two known words, if it can be."""
    if word >= UNSPACED and not _matches(word):
        return _unspaced_words().findall(word)
    if not _matches(word):
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if _matches(word[:cut]) and _matches(word[cut:]):
                return [word[:cut], word[cut:]]
    return [word]


@cache
def _matches(word: str) -> dict[str, float]:
    """Score the icons for one word. A name that ends in it is usually a picture of it, and a short name a plain one."""
    scores = {}
    for form in _forms(word):
        for name in _names_by_word().get(form, ()):
            parts = name.split("-")
            scores[name] = (0.8 if parts[-1] == form or parts[1:] == ["head"] else 0.65) - 0.04 * len(parts)
    if meant := icon_for(word):
        scores[meant] = 1
    return scores


@cache
def _names_by_word() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in library.names():
        for word in name.split("-"):
            found.setdefault(word, []).append(name)
    return found


@cache
def _meanings() -> dict[str, str]:
    """Map the words that games use to the icon for each."""
    return _read_words("words.txt")


@cache
def _translations() -> dict[str, str]:
    return _read_words("translations.txt")


@cache
def _unspaced_words() -> re.Pattern[str]:
    return re.compile("|".join(sorted((word for word in _translations() if word >= UNSPACED), key=len, reverse=True)))


def _read_words(file_name: str) -> dict[str, str]:
    """Map each word of a line to the one that starts it."""
    lines = Path(__file__).with_name(file_name).read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {word: first.removesuffix(":") for first, *words in rows for word in words}
