"""Keep the latest deck that loads, with its images and problems, as its files are saved."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from cardgen.cache import Store
from cardgen.deck import Deck, load
from cardgen.deck.sheets import SUFFIXES
from cardgen.deck_names import DECK_SUFFIXES
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.inputs import InputLog, fingerprint
from cardgen.preflight.attribution import merged
from cardgen.preview.checker import Checker, DeckSource
from cardgen.preview.fields.saving import SavedDeck
from cardgen.preview.history import History
from cardgen.preview.images import FaceImage, ImageCache, ImageRequest, Snapshot
from cardgen.preview.layout.editor import Edit, Editor
from cardgen.preview.make.builder import Builder
from cardgen.preview.refusal import Refused
from cardgen.preview.updates import Updates
from cardgen.preview.views import Problem, listing, problems_of
from cardgen.preview.watcher import Watcher
from cardgen.preview.writer import Writer
from cardgen.project import Project
from cardgen.template.cache import CompiledTemplates


class Session:
    def __init__(self, source: DeckSource, scratch: Path) -> None:
        self.updates = Updates()
        self.source, self._watcher, self._compiled = source, Watcher(), CompiledTemplates()
        self._images, self._checker = ImageCache(Store(scratch / "pictures")), Checker(source, scratch / "checks")
        self._drawing = threading.Lock()
        self.writer = Writer(Project(source.path).root, self._is_used)
        self.history = History(self.writer)
        self.editor = Editor(self._images, self.history)
        self.builder = Builder(source, self.updates)
        self.save = 0
        """The number of the latest save."""
        self._snapshot: Snapshot | None = None
        self._last_good: Snapshot | None = None
        self._saved_deck: SavedDeck | None = None
        self._loading: list[Diagnostic] = []
        self._draw_errors: dict[Diagnostic, None] = {}
        """The errors that have stopped a picture since the last save."""
        self._drawn = self._checking = False
        self._checked: list[Problem] = []
        self._watcher.add({str(source.path): fingerprint(source.path)})
        self._reload({})

    @property
    def deck(self) -> Deck | None:
        return self._snapshot.deck if self._snapshot else None

    def saved_deck(self) -> SavedDeck:
        """Give the deck as its files are now. It is loaded again only if they have changed."""
        if not self.deck:
            raise Refused("The deck cannot be read. Fix its errors first.")
        saved = self._saved_deck
        if not saved or saved.deck.lang != self.deck.lang or not InputLog().unchanged(saved.project.inputs.copy()):
            saved = self._saved_deck = SavedDeck(self.deck)
        return saved

    def follow(self, stop: threading.Event) -> None:
        """Reload after each save, and publish the result of each check, until told to stop."""
        try:
            while not stop.is_set():
                if saved := self._watcher.wait():
                    with self._drawing:
                        self._reload(saved)
                    continue
                result = self._checker.result()
                if result and result.save == self.save:
                    with self._drawing:
                        self._watcher.add(result.inputs)
                        self._checked, self._checking = result.problems, False
                        self._publish()
                    gc.collect()  # now, while nobody waits, rather than in the middle of the next save
        finally:
            self._watcher.close()
            self._checker.close()
            self.builder.stop()

    def picture(self, request: ImageRequest) -> tuple[FaceImage | None, bool]:
        """Give one side of a card, and tell whether it is from before a save that broke it."""
        with self._drawing:
            if not self._snapshot:  # broken from the start: a tab from an earlier run keeps the pictures that it has
                return None, True
            try:
                picture = self._picture(self._snapshot, request)
                self._drawn = True
                return picture, False
            except CardgenError as problem:
                self._draw_errors |= dict.fromkeys(problem.diagnostics)
                self._publish()
            with suppress(CardgenError):
                return self._picture(self._last_good, request), True
            return None, True

    def _picture(self, snapshot: Snapshot | None, request: ImageRequest) -> FaceImage | None:
        side = snapshot.side(request) if snapshot else None
        if not snapshot or not side:
            return None
        try:
            face = snapshot.templates(request.low_ink).face(*side)
            return self._images.image(snapshot, side[0], face, request.dpi)
        finally:
            self._watch_inputs(snapshot)

    def picture_to_lay_out(self, request: ImageRequest, drag: Edit | None) -> FaceImage | None:
        """Give one side of a card as it is during a drag, even if its text does not fit."""
        with self.working() as snapshot:
            if not (side := snapshot.side(request)):
                return None
            face = self.editor.face(snapshot, *side, drag)
            return self._images.image_even_if_full(snapshot, side[0], face, request.dpi)

    @contextmanager
    def working(self) -> Iterator[Snapshot]:
        """Give the latest deck, with no reload, drawing or other edit until the block ends."""
        with self._drawing:
            if not self._snapshot:
                raise Refused("The deck cannot be read. Fix its errors first.")
            try:
                yield self._snapshot
            finally:
                self._watch_inputs(self._snapshot)

    def _watch_inputs(self, snapshot: Snapshot) -> None:
        for inputs in (snapshot.deck.project.inputs, self._images.inputs, self.editor.inputs):
            self._watcher.add(inputs)

    def _is_used(self, path: Path) -> bool:
        return self._watcher.watches(str(path)) or str(path) in self.editor.inputs

    def _reload(self, saved: dict[str, bool]) -> None:
        """Take a new snapshot. If the save broke the deck, keep the last one."""
        self._images.forget(saved)
        if self._drawn and not self._draw_errors:
            self._last_good = self._snapshot
        self.save += 1
        self._draw_errors, self._drawn, self._checking = {}, False, True
        self._checked = [problem for problem in self._checked if problem["severity"] == "warning"]
        parts = {}
        if self.deck and not has_errors(self._loading) and _only_looks_changed(saved):
            project = Project(self.source.path, self.source.allow)
            self._snapshot = Snapshot(replace(self.deck, project=project), self._compiled)
        elif deck := self._load():
            self._snapshot, parts = Snapshot(deck, self._compiled), {"deck": listing(deck)}
        self._publish(save=self.save, **parts)
        self._checker.check(self.save)
        if self._snapshot:
            with suppress(CardgenError):  # each picture will report it
                self._snapshot.templates(low_ink=False)  # while the page takes in the news

    def _load(self) -> Deck | None:
        try:
            deck, self._loading = load(self.source.path, lang=self.source.lang, allow=self.source.allow)
        except CardgenError as problem:
            self._loading = problem.diagnostics
            return None
        self._watcher.add(deck.project.inputs)
        return None if has_errors(self._loading) else deck

    def _publish(self, **parts: object) -> None:
        """Publish the problems. Errors from loading and drawing show at once, before the full check ends."""
        early = [found for found in (*self._loading, *self._draw_errors) if found.severity == "error"]
        checked = {(problem["code"], problem["file"], problem["line"]) for problem in self._checked}
        early = [found for found in early if (found.code, found.file, found.line) not in checked]
        problems = problems_of(merged(early), early) + self._checked
        status = {"problems": problems, "checking": self._checking, "broken": has_errors(self._loading)}
        self.updates.publish(status=status, **parts)


def _only_looks_changed(saved: dict[str, bool]) -> bool:
    """Tell whether a save can alter how the cards look, but not which cards there are."""
    card_files = DECK_SUFFIXES + SUFFIXES
    return all(edited and not path.lower().endswith(card_files) for path, edited in saved.items())
