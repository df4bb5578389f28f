"""Save a change to a deck's data, but only in a spelling that the deck reads back as it was meant."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from cardgen.deck import Deck
from cardgen.deck.limits import read_text
from cardgen.deck.loader import load_from
from cardgen.diagnostics import CardgenError, Diagnostic, Place
from cardgen.preview.fields.splices import Spelling, spliced_bytes
from cardgen.preview.history import History
from cardgen.preview.refusal import Refused
from cardgen.project import Project

NOT_AS_TYPED = "That would not read back as you typed it, so it was not saved."


class RememberingProject(Project):
    """A project that reads each file once, so that every position found in a file is in the same bytes."""

    def __init__(self, deck: Deck, contents: Mapping[Path, bytes]) -> None:
        super().__init__(deck.path, deck.project.allowed)
        self.contents = dict(contents)

    def read(self, path: Path) -> bytes:
        key = Path(os.path.abspath(path))
        if key not in self.contents:
            self.contents[key] = super().read(path)
        return self.contents[key]


class SavedDeck:
    """The deck as its files are at this moment, which may be ahead of what the page shows."""

    def __init__(self, shown: Deck) -> None:
        self.project = RememberingProject(shown, {})
        self.deck, self._problems = load_from(self.project, shown.path, shown.lang)

    def text(self, place: Place) -> str:
        return read_text(self.project, file_of(place))

    def save(
        self, history: History, place: Place, spellings: Iterable[Spelling], objection: Callable[[Deck], str | None]
    ) -> Deck:
        """Write the first spelling that brings no new error or objection, and return the deck as it then is."""
        path = file_of(place)
        before, reason = self.project.read(path), NOT_AS_TYPED
        for spelling in spellings:
            after = spliced_bytes(before, spelling)
            project = RememberingProject(self.deck, self.project.contents | {path: after})
            try:
                deck, problems = load_from(project, self.deck.path, self.deck.lang)
            except CardgenError:
                continue
            if problem := self._new_problem(problems):
                if problem.code not in ("yaml-syntax", "cut-text"):  # the others are about the value, not its spelling
                    reason = f"That was not saved. {problem.message}"
            elif found := objection(deck):
                reason = reason if found == NOT_AS_TYPED else found
            else:
                history.write(path, before, after)
                return deck
        raise Refused(reason)

    def _new_problem(self, problems: list[Diagnostic]) -> Diagnostic | None:
        more = Counter(each.code for each in problems) - Counter(each.code for each in self._problems)
        serious = (each for each in problems if each.severity == "error" or each.code == "cut-text")
        return next((each for each in serious if each.code in more), None)


def file_of(place: Place) -> Path:
    return Path(os.path.abspath(place.file or ""))
