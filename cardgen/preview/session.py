"""Saves in; the latest deck that loads, its pictures and its problems out. A broken save replaces nothing."""

import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.cache import Store
from cardgen.deck import Deck, load
from cardgen.deck.sheets import SUFFIXES
from cardgen.deck_names import DECK_SUFFIXES
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.inputs import Inputs, fingerprint
from cardgen.preflight.attribution import merged
from cardgen.preview.board import Board
from cardgen.preview.checker import Checker, Source
from cardgen.preview.pictures import Edition, Gallery, Picture, View
from cardgen.preview.views import Problem, listing, problems_of
from cardgen.preview.watcher import Watcher
from cardgen.project import Project
from cardgen.template.cache import Compiled

SHORTEST_PAUSE, LONGEST_PAUSE = 0.02, 0.1
"""Seconds between looks at the files: longer in a large project, where each look costs more."""


class Session:
    def __init__(self, source: Source, scratch: Path) -> None:
        self.board = Board()
        self._source, self._watcher, self._compiled = source, Watcher(), Compiled()
        self._gallery, self._checker = Gallery(Store(scratch / "pictures")), Checker(source, scratch / "checks")
        self._drawing = threading.Lock()
        self._save = 0
        self._edition: Edition | None = None
        self._last_good: Edition | None = None
        self._loading: list[Diagnostic] = []
        self._faults: dict[Diagnostic, None] = {}
        """What has stopped a picture since the last save."""
        self._drawn = self._checking = False
        self._checked: list[Problem] = []
        self._watcher.add({str(source.path): fingerprint(source.path)})
        self._reload({})

    @property
    def deck(self) -> Deck | None:
        return self._edition.deck if self._edition else None

    def follow(self, stop: threading.Event) -> None:
        """Keep up with the files until told to stop."""
        pause = SHORTEST_PAUSE
        try:
            while not stop.wait(pause):
                started = time.thread_time()
                saved = self._watcher.changes()
                pause = min(max(SHORTEST_PAUSE, 10 * (time.thread_time() - started)), LONGEST_PAUSE)
                pause = LONGEST_PAUSE if saved or self._drawing.locked() else pause  # looking slows the drawing
                if saved:
                    with self._drawing:
                        self._reload(saved)
                elif (verdict := self._checker.verdict()) and verdict.save == self._save:
                    with self._drawing:
                        self._watcher.add(verdict.inputs)
                        self._checked, self._checking = verdict.problems, False
                        self._post()
        finally:
            self._checker.close()

    def picture(self, view: View) -> tuple[Picture | None, bool]:
        """One side of a card, and whether it is from before a save that broke it."""
        with self._drawing:
            try:
                picture = self._picture(self._edition, view)
                self._drawn = True
                return picture, False
            except CardgenError as problem:
                self._faults |= dict.fromkeys(problem.diagnostics)
                self._post()
            with suppress(CardgenError):
                return self._picture(self._last_good, view), True
            return None, True

    def _picture(self, edition: Edition | None, view: View) -> Picture | None:
        if not edition or not (side := edition.side(view)):
            return None
        try:
            return self._gallery.picture(edition, *side, view)
        finally:
            self._watcher.add(edition.deck.project.inputs)
            self._watcher.add(self._gallery.inputs)

    def _reload(self, saved: Inputs) -> None:
        self._gallery.forget(saved)
        if self._drawn and not self._faults:
            self._last_good = self._edition
        self._save += 1
        self._faults, self._drawn, self._checking = {}, False, True
        self._checked = [problem for problem in self._checked if problem["severity"] == "warning"]
        parts = {}
        if self.deck and not has_errors(self._loading) and all(self._only_drawn(*each) for each in saved.items()):
            project = Project(self._source.path, self._source.allow)
            self._edition = Edition(replace(self.deck, project=project), self._compiled)
        elif deck := self._load():
            self._edition, parts = Edition(deck, self._compiled), {"deck": listing(deck)}
        self._post(save=self._save, **parts)
        self._checker.check(self._save)

    def _only_drawn(self, path: str, before: str | None) -> bool:
        """Whether this change can alter how cards look, but not which cards there are."""
        return bool(before and self._watcher.known[path]) and not path.lower().endswith(DECK_SUFFIXES + SUFFIXES)

    def _load(self) -> Deck | None:
        try:
            deck, self._loading = load(self._source.path, lang=self._source.lang, allow=self._source.allow)
        except CardgenError as problem:
            self._loading = problem.diagnostics
            return None
        self._watcher.add(deck.project.inputs)
        return None if has_errors(self._loading) else deck

    def _post(self, **parts: object) -> None:
        """The full check has the last word. Until it comes, what loading and drawing found stands in."""
        early = [found for found in (*self._loading, *self._faults) if found.severity == "error"]
        told = {(problem["code"], problem["file"], problem["line"]) for problem in self._checked}
        early = [found for found in early if (found.code, found.file, found.line) not in told]
        problems = problems_of(merged(early), early) + self._checked
        status = {"problems": problems, "checking": self._checking, "broken": has_errors(self._loading)}
        self.board.post(status=status, **parts)
