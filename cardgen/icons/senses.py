"""Say which icons one English word may stand for."""

from functools import cache

from cardgen.icons import library
from cardgen.icons.english import forms
from cardgen.icons.tables import rows, table

MEANINGS = ("associations", "qualities", "words")
"""The lists that give a word its icon. An earlier one overrules a later one, and all overrule an icon's own name."""


def meaning(word: str) -> str | None:
    """Return the icon that a word or a hyphenated phrase suggests, if a list or an icon's name says so."""
    for form in forms(word):
        if form in _meanings():
            return _meanings()[form]
        if form in library.names():
            return form
    return None


def matches(word: str) -> dict[str, float]:
    """Score the icons for one word. A name that ends in it is usually a picture of it, and a short name a plain one."""
    scores = {}
    for form in forms(word):
        for name in _names_by_word().get(form, ()):
            parts = name.split("-")
            scores[name] = (0.8 if parts[-1] == form or parts[1:] == ["head"] else 0.65) - 0.04 * len(parts)
    if meant := meaning(word):
        scores[meant] = 1
    return scores


def is_quality(word: str) -> bool:
    """Tell whether a word describes a thing, as `frozen` does."""
    return word in table("qualities")


def is_vague(word: str) -> bool:
    """Tell whether a word says nothing about a card's picture, or would give it a wrong one."""
    known = (form for form in forms(word) if form in _vague_words() or form in _meanings())
    return next(known, "") in _vague_words()


@cache
def _meanings() -> dict[str, str]:
    return {word: icon for name in reversed(MEANINGS) for word, icon in table(name).items()}


@cache
def _vague_words() -> frozenset[str]:
    return frozenset(word for row in rows("vague") for word in row)


@cache
def _names_by_word() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in library.names():
        for word in name.split("-"):
            found.setdefault(word, []).append(name)
    return found
