"""Give a target what it works from: the deck, the user's choices, and each card's drawn faces."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from cardgen.cache import Artifact, Store
from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.preflight.attribution import attribute_to_card, spoils_face
from cardgen.render.icons import find_icons
from cardgen.render.renditions import Rendition
from cardgen.render.scheduler import Progress, Scheduler
from cardgen.render.tasks import RenderTask
from cardgen.template.face import Face

if TYPE_CHECKING:
    from cardgen.render.faces import CardFaces
    from cardgen.template.templates import Templates

T = TypeVar("T")
Need = tuple[Face, Rendition | None]


class _EarlyWork(NamedTuple):
    do: Callable[[], object]
    after: Sequence[tuple[Face, Rendition]]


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
        self.vocabulary = find_icons(deck, self.problems)
        self.scheduler = Scheduler(deck.project, self.vocabulary, deck.lang, store, jobs, progress)
        self.whole = deck
        """The deck with all its cards, even after `narrow`."""
        self._memos: dict[object, object] = {}
        self._early_work: list[_EarlyWork] = []

    @cached_property
    def _faces(self) -> "CardFaces":
        from cardgen.render.faces import CardFaces  # late, so that workers can start up while this process loads Jinja

        return CardFaces(self.whole, self.store, self.problems)

    @property
    def templates(self) -> "Templates":
        return self._faces.templates

    def memo(self, make: Callable[["Job"], T]) -> T:
        """Call `make(job)` only once, for something that a target needs in several of its steps."""
        if make not in self._memos:
            self._memos[make] = make(self)
        return cast(T, self._memos[make])

    def while_drawing(self, work: Callable[[], object], after: Sequence[tuple[Face, Rendition]] = ()) -> None:
        """Offer work that `write` will need, for this process to do while it waits for its workers.

        It may never be called, so it must only fill a memo that `write` would otherwise fill. The faces that it comes
        `after` are drawn first.
        """
        self._early_work.append(_EarlyWork(work, after))

    def with_options(self, options: Mapping[str, Any]) -> "Job":
        """Make a job with other choices that shares this one's cards and all that it has drawn."""
        other = copy(self)
        other.options, other.notes, other._memos, other._faces = options, {}, {}, self._faces
        return other

    def trial(self, cards: Iterable[Card]) -> "Job":
        """Make a job for a few of the cards that shares this one's drawing, but none of its problems or notes."""
        other = self.with_options(self.options)
        other.deck, other.problems, other._early_work = replace(self.deck, cards=tuple(cards)), [], []
        other._faces = self._faces.reporting_to(other.problems)
        return other

    def narrow(self, counts: Mapping[str, int]) -> None:
        """Make only this many of only these cards. Their templates still see the whole deck."""
        cards = (replace(card, count=counts[card.id]) for card in self.deck.cards if counts.get(card.id))
        self.deck = replace(self.deck, cards=tuple(cards))

    def fill(self, low_ink: bool = False) -> list[Face]:
        """Fill in every card's templates. Return the distinct faces. A template that fails adds to `problems`."""
        faces = []
        for card in self.deck.cards:
            faces += [self._faces.face(shown, template, low_ink) for shown, template in card.sides]
        return [face for face in dict.fromkeys(faces) if face]

    def front(self, card: Card, low_ink: bool = False) -> Face:
        return self._filled(card, card.template, low_ink)

    def back(self, card: Card, low_ink: bool = False) -> Face | None:
        return self._filled(card.on_back, card.back, low_ink) if card.back else None

    def backs(self) -> dict[Face, list[Card]]:
        """Group the cards by their back, in deck order."""
        found: dict[Face, list[Card]] = {}
        for card in self.deck.cards:
            if back := self.back(card):
                found.setdefault(back, []).append(card)
        return found

    def draw(self, needs: Iterable[Need], check_bleed: Collection[Face] = ()) -> None:
        """Draw what is not drawn yet. A face with no rendition is only inspected."""
        tasks = _tasks(needs, check_bleed)
        will_write = any(task.renditions for task in tasks)
        first = {face for work in self._early_work for face, _ in work.after}
        self.scheduler.run(tasks, self._do_early_work if will_write else None, first)

    def start_drawing(self, needs: Iterable[Need], check_bleed: Collection[Face], later: int) -> None:
        """Have workers begin on faces that the next `draw` is likely to ask for, among about `later` others."""
        self.scheduler.start(_tasks(needs, check_bleed), later)

    def artifact(self, face: Face, rendition: Rendition) -> Artifact:
        return self.scheduler.artifact(face, rendition)

    def face_problems(self, faces: Iterable[Face]) -> list[Diagnostic]:
        """List the problems found in drawing these faces, once for each card that shows them."""
        found = []
        for face in dict.fromkeys(faces):
            cards = self._faces.cards_showing(face)
            for problem in self.scheduler.problems(face):
                found += [attribute_to_card(problem, card, face) for card in cards] or [problem.diagnostic]
        return found

    def can_show(self, face: Face) -> bool:
        """Tell whether a face was drawn with no error, leaving aside those that only manufacturers mind."""
        return not any(map(spoils_face, self.face_problems([face])))

    def save(self) -> None:
        """Keep this job's work for the next one, and drop the rest of the cache."""
        self._faces.save()
        self.store.keep_only(self.scheduler.save())

    def _do_early_work(self) -> None:
        ready = [work for work in self._early_work if all(self.scheduler.has(*need) for need in work.after)]
        for work in ready:
            self._early_work.remove(work)
            with suppress(CardgenError):  # it is raised again when the result is needed
                work.do()
        with suppress(OSError):  # `save` tries again
            self._faces.save()

    def _filled(self, card: Card, template: Path, low_ink: bool) -> Face:
        if face := self._faces.face(card, template, low_ink):
            return face
        raise CardgenError(*self.problems)


def _tasks(needs: Iterable[Need], check_bleed: Collection[Face]) -> list[RenderTask]:
    wanted: dict[Face, dict[Rendition, None]] = {}
    for face, rendition in needs:
        renditions = wanted.setdefault(face, {})
        if rendition:
            renditions[rendition] = None
    return [RenderTask(face, list(wanted[face]), face in check_bleed) for face in wanted]
