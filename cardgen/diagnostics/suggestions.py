"""Find the word that a user most likely meant."""

from collections.abc import Iterable
from functools import cached_property, lru_cache


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Find the known word that `word` is most likely a typo for.

    To ask often about a long list, pass the same frozenset each time, which saves copying it.
    """
    return _vocabulary(frozenset(known)).nearest(word.casefold(), cutoff)


def suggest(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """Write a hint for an unknown word: the nearest known one, else `otherwise`, else the choices."""
    vocabulary = _vocabulary(frozenset(known))
    if match := vocabulary.nearest(word.casefold(), 0.6):
        return f"Did you mean '{match}'?"
    names = vocabulary.names
    return otherwise or f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."


class _Vocabulary:
    """Known words, indexed so that one search costs about the same however many there are."""

    FEW = 60
    """Up to this many words are all compared."""
    SHORTLIST = 8
    MOST_VISITS = 1000
    """How many entries of the index one search may read."""

    def __init__(self, known: Iterable[str]) -> None:
        self.names = sorted(known)
        self._folded = {name.casefold(): name for name in self.names}

    def nearest(self, word: str, cutoff: float) -> str | None:
        from difflib import get_close_matches

        candidates = self._folded if len(self._folded) <= self.FEW else self._shortlist(word)
        matches = get_close_matches(word, candidates, n=1, cutoff=cutoff)
        return self._folded[matches[0]] if matches else None

    def _shortlist(self, word: str) -> list[str]:
        """Pick the words that share the most pieces with `word`. A rare piece is read first, and counts for more."""
        scores: dict[str, float] = {}
        visits_left = self.MOST_VISITS
        for sharers in sorted((self._index.get(piece, []) for piece in _pieces(word)), key=len):
            for name in sharers[:visits_left]:
                scores[name] = scores.get(name, 0) + 1 / len(sharers)
            if (visits_left := visits_left - len(sharers)) <= 0:
                break
        ranked = sorted(scores, key=lambda name: (-scores[name], abs(len(name) - len(word))))
        return ranked[: self.SHORTLIST]

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in self._folded:
            for piece in _pieces(name):
                index.setdefault(piece, []).append(name)
        return index


_vocabulary = lru_cache(maxsize=32)(_Vocabulary)


def _pieces(word: str) -> list[str]:
    """Cut a word into overlapping runs of two, three and six characters, treating all punctuation as a space."""
    text = f" {''.join(sign if sign.isalnum() else ' ' for sign in word)} "
    runs = (text[start : start + length] for length in (2, 3, 6) for start in range(len(text) - length + 1))
    # One typo breaks most runs of a short word, but the two still match once each loses a letter.
    shortened = (text[:at] + text[at + 1 :] for at in range(1, len(text) - 1) if len(word) <= 8)
    return list(dict.fromkeys([text, *runs, *shortened]))
