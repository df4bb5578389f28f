"""What a target works from: the deck, the user's choices, each card's faces, and the press that draws them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from cardgen.cache import Artifact, Store
from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.preflight.attribution import VENDOR_ONLY, blame
from cardgen.render.renditions import Rendition
from cardgen.render.scheduler import Progress, Scheduler
from cardgen.render.tasks import RenderTask
from cardgen.template.face import Face
from cardgen.template.filling import Templates

T = TypeVar("T")


class Job:
    def __init__(
        self,
        deck: Deck,
        store: Store,
        options: Mapping[str, Any] | None = None,
        jobs: int | None = None,
        progress: Progress | None = None,
        folder: Path = Path(),
    ) -> None:
        self.deck, self.store = deck, store
        self.folder = folder
        """Where the targets' folders will be, for a file that must name another by its whole path."""
        self.options = options or {}
        """The choices given to `build` by name, such as `paper`. Each overrides the deck's own."""
        self.problems: list[Diagnostic] = []
        """From the icons and the templates."""
        self.notes: dict[str, str] = {}
        """By target, what its `check` has to say that is no problem, such as how the deck fills a sheet."""
        self.templates = Templates(deck, store=store)
        self.icons = find_icons(deck, self.problems)
        self.scheduler = Scheduler(deck.project, self.icons, deck.lang, store, jobs, progress)
        self.whole = deck
        self._modes = {False: self.templates}
        self._faces: dict[tuple[str, Path, bool], Face | None] = {}
        self._shown_on: dict[Face, dict[str, Card]] = {}
        self._memos: dict[object, object] = {}

    def memo(self, make: Callable[["Job"], T]) -> T:
        """`make(job)`, worked out only once: for what a target needs in several of its steps."""
        if make not in self._memos:
            self._memos[make] = make(self)
        return cast(T, self._memos[make])

    def with_options(self, options: Mapping[str, Any]) -> "Job":
        """Make a job with other choices that shares this one's cards and all that it has drawn."""
        other = copy(self)
        other.options, other.notes, other._memos = options, {}, {}
        return other

    def narrow(self, counts: Mapping[str, int]) -> None:
        """Make only this many of only these cards. Their templates still see the whole deck."""
        cards = (replace(card, count=counts[card.id]) for card in self.deck.cards if counts.get(card.id))
        self.deck = replace(self.deck, cards=tuple(cards))

    def fill(self, low_ink: bool = False) -> list[Face]:
        """Fill in every card's templates. Gives the distinct faces; a template that fails adds to `problems`."""
        sides = [(card, template) for card in self.deck.cards for template in (card.template, card.back) if template]
        return list(dict.fromkeys(face for side in sides if (face := self._face(*side, low_ink))))

    def front(self, card: Card, low_ink: bool = False) -> Face:
        return self._filled(card, card.template, low_ink)

    def back(self, card: Card, low_ink: bool = False) -> Face | None:
        return self._filled(card, card.back, low_ink) if card.back else None

    def backs(self) -> dict[Face, list[Card]]:
        """Each distinct back and the cards that have it, in deck order."""
        found: dict[Face, list[Card]] = {}
        for card in self.deck.cards:
            if back := self.back(card):
                found.setdefault(back, []).append(card)
        return found

    def draw(self, needs: Iterable[tuple[Face, Rendition | None]], check_bleed: Collection[Face] = ()) -> None:
        """Draw what is not drawn yet. A face with no rendition is only inspected."""
        wanted: dict[Face, dict[Rendition, None]] = {}
        for face, rendition in needs:
            wanted.setdefault(face, {}).update({rendition: None} if rendition else {})
        self.scheduler.run(
            RenderTask(face, list(renditions), face in check_bleed) for face, renditions in wanted.items()
        )

    def artifact(self, face: Face, rendition: Rendition) -> Artifact:
        return self.scheduler.artifact(face, rendition)

    def flaws(self, faces: Iterable[Face]) -> list[Diagnostic]:
        """What drawing these faces found, once for each card that shows them."""
        found = []
        for face in dict.fromkeys(faces):
            cards = self._shown_on.get(face, {}).values()
            for flaw in self.scheduler.flaws(face):
                found += [blame(flaw, card, face) for card in cards] or [flaw.diagnostic]
        return found

    def can_show(self, face: Face) -> bool:
        """Tell whether a face was drawn with no error, leaving aside those that only manufacturers mind."""
        return not any(flaw.severity == "error" and flaw.code not in VENDOR_ONLY for flaw in self.flaws([face]))

    def save(self) -> None:
        """Keep this job's work for the next one, and drop the rest of the cache."""
        for templates in self._modes.values():
            if templates.fillings:
                templates.fillings.save()
        self.store.keep_only(self.scheduler.save())

    def _filled(self, card: Card, template: Path, low_ink: bool) -> Face:
        if face := self._face(card, template, low_ink):
            return face
        raise CardgenError(*self.problems)

    def _face(self, card: Card, template: Path, low_ink: bool) -> Face | None:
        key = (card.id, template, low_ink)
        if key not in self._faces:
            if low_ink not in self._modes:
                self._modes[low_ink] = Templates(self.whole, low_ink, self.store)
            try:
                self._faces[key] = face = self._modes[low_ink].face(card, template)
                self._shown_on.setdefault(face, {})[card.id] = card
            except CardgenError as problem:
                self._faces[key] = None
                self.problems += problem.diagnostics if template.exists() else ()  # loading told of a missing one
        return self._faces[key]


def find_icons(deck: Deck, problems: list[Diagnostic]) -> dict[str, Path]:
    icons, listed = {}, deck.section("icons")
    for name, file in listed.items():
        try:
            icons[name] = deck.project.find(str(file), deck.path.parent, place=listed.place_of(name))
        except CardgenError as problem:
            problems += problem.diagnostics
    return icons
