"""Split a text into words, and take the endings off English ones."""

import re

FILLERS = frozenset("a an and at by for from in into is it my no not of on or s the to up with you your".split())  # noqa: SIM905
IRREGULAR = {"men": "man", "women": "woman", "mice": "mouse", "teeth": "tooth", "feet": "foot", "geese": "goose"}
PLURALS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", ""))
VERB_ENDINGS = (("ied", "y"), ("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", ""))
OTHER_ENDINGS = (
    *(("men", "man"), ("er", "e"), ("er", ""), ("or", "e"), ("or", ""), ("ist", ""), ("ism", ""), ("ment", "")),
    *(("ation", "e"), ("ation", ""), ("ion", "e"), ("ion", ""), ("ness", ""), ("ful", ""), ("ous", ""), ("ish", "")),
    *(("ical", "y"), ("ic", ""), ("al", ""), ("ive", "e"), ("ive", ""), ("y", "")),
    *(("ally", ""), ("ly", ""), ("ship", ""), ("hood", ""), ("ward", "")),
)
SHORTEST_VERB = 3
SHORTEST_ROOT = 4
"""In letters. A `manner` is no man, and a `batter` no bat."""


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def forms(word: str) -> list[str]:
    """List a word as typed, then what it may be the plural of, then its plural."""
    singulars = [word.removesuffix(end) + start for end, start in PLURALS if word.endswith(end) and word[-2:] != "ss"]
    others = [IRREGULAR.get(word, word), *singulars, f"{word}s"]
    return [word, *(form for form in others if min(len(form), len(word)) > 2)]


def roots(word: str) -> list[str]:
    """List the words that a word may be made from, likeliest first: `stab` for `stabbing`, `heal` for `healers`."""
    word = word if word.endswith(("ss", "ous")) else word.removesuffix("s")
    return _without(word, VERB_ENDINGS, SHORTEST_VERB) + _without(word, OTHER_ENDINGS, SHORTEST_ROOT)


def _without(word: str, endings: tuple[tuple[str, str], ...], shortest: int) -> list[str]:
    found = [word.removesuffix(end) + start for end, start in endings if word.endswith(end)]
    found += [root[:-1] for root in found if root[-1:] == root[-2:-1]]
    return [root for root in found if len(root) >= shortest and (root[-1] != "s" or root[-2] in "su")]
