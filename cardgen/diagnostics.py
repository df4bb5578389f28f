"""Describe a user's problem: what is wrong, where it was typed, and how to fix it."""

import os
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

Origin = Literal["own", "defaults", "anchor", "translation", "other-cell"]
"""How a value reached its card. `other-cell` is through a ditto mark or a merged cell."""


class SourceSpan(NamedTuple):
    """The characters of a value as it is typed, quotes included.

    They are counted with no byte order mark, and with one character for each line end.
    """

    start: int
    end: int

    def in_bytes(self, data: bytes) -> slice:
        """Find the span in the bytes of its file, whatever line ends that has."""
        text = data.decode("utf-8")
        skipped = 1 if text.startswith("\ufeff") else 0
        start, end = self.start + skipped, self.end + skipped
        line_end = text.find("\r\n")
        while 0 <= line_end < end:
            if line_end < start:
                start += 1
            end += 1
            line_end = text.find("\r\n", line_end + 2)
        return slice(len(text[:start].encode()), len(text[:end].encode()))


class CellAddress(NamedTuple):
    """A cell of a workbook or, with no column, a whole row."""

    sheet: str
    row: int
    column: str = ""

    @property
    def name(self) -> str:
        """Such as `B7`."""
        return f"{self.column}{self.row}"

    def __str__(self) -> str:
        kind = "cell" if self.column else "row"
        return f"{kind} {self.name} of the sheet '{self.sheet}'"


class _FileAndLine(NamedTuple):
    file: str | None = None
    line: int | None = None


class Place(_FileAndLine):
    """Where something was typed. In a spreadsheet, the line is the row.

    A place unpacks, compares, hashes and prints as its file and line alone, so a span that moves changes no cache key.
    For an inherited value, `span` and `cell` say where it is typed, which is not on the card.
    """

    span: SourceSpan | None = None
    """For a value in a YAML, CSV or TSV file."""
    cell: CellAddress | None = None
    """For a value in a workbook."""
    origin: Origin = "own"

    def detailed(
        self, span: SourceSpan | None = None, cell: CellAddress | None = None, origin: Origin = "own"
    ) -> "Place":
        """Return the place of one value on this line."""
        place = tuple.__new__(Place, self)  # This runs for every value, and is twice as fast as Place(*self).
        place.span, place.cell, place.origin = span, cell, origin
        return place

    def inherited(self, origin: Origin) -> "Place":
        return self.detailed(self.span, self.cell, origin)


NOWHERE = Place()


def shown(path: str | Path) -> str:
    """Write a path for a message: relative to the working folder when it is inside it."""
    return os.fspath(path).removeprefix(os.path.join(os.getcwd(), ""))


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    card: str | None = None
    hint: str | None = None

    def at(self, place: Place) -> "Diagnostic":
        """Point the diagnostic at a place. In a workbook, the message then names the cell."""
        return self._replace(message=_naming_cell(self.message, place), file=place.file, line=place.line)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        parts = (place, self.severity, f"card {self.card}" if self.card else "", self.message)
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{': '.join(part for part in parts if part)} [{self.code}]{hint}"


def _naming_cell(message: str, place: Place) -> str:
    return f"{message} See {place.cell}." if place.cell else message


def error(code: str, message: str, place: Place = NOWHERE, *, hint: str, card: str | None = None) -> Diagnostic:
    return Diagnostic("error", code, _naming_cell(message, place), *place, card, hint)


def warning(code: str, message: str, place: Place = NOWHERE, *, hint: str, card: str | None = None) -> Diagnostic:
    return Diagnostic("warning", code, _naming_cell(message, place), *place, card, hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


class CardgenError(Exception):
    """Problems that stop the job. The command line prints them and exits with status 1."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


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
