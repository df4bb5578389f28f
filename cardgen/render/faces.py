"""Fill in each card's faces once, and remember which cards show each face."""

from collections.abc import Collection
from copy import copy
from pathlib import Path

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.template.face import Face
from cardgen.template.templates import Templates


class CardFaces:
    """The faces of a deck's cards. A template that fails adds to `problems`."""

    def __init__(self, deck: Deck, store: Store, problems: list[Diagnostic]) -> None:
        self._deck, self._store, self._problems = deck, store, problems
        self.templates = Templates(deck, store=store)
        self._templates_by_low_ink = {False: self.templates}
        self._faces: dict[tuple[str, Path, bool], Face | None] = {}
        self._cards: dict[Face, dict[str, Card]] = {}
        self._saved: int | None = None
        """How many faces there were at the last `save`."""

    def reporting_to(self, problems: list[Diagnostic]) -> "CardFaces":
        """Share the templates with a new list of faces, which has problems of its own."""
        other = copy(self)
        other._problems, other._faces, other._cards = problems, {}, {}
        return other

    def face(self, card: Card, template: Path, low_ink: bool) -> Face | None:
        """Fill in a template for a card. Return None if that fails."""
        key = (card.id, template, low_ink)
        if key not in self._faces:
            self._faces[key] = self._fill(card, template, low_ink)
        return self._faces[key]

    def cards_showing(self, face: Face) -> Collection[Card]:
        return self._cards.get(face, {}).values()

    def save(self) -> None:
        """Keep the filled-in templates for the next build, unless that is done already."""
        if self._saved == len(self._faces):
            return
        for templates in self._templates_by_low_ink.values():
            if templates.cache:
                templates.cache.save()
        self._saved = len(self._faces)

    def _fill(self, card: Card, template: Path, low_ink: bool) -> Face | None:
        if low_ink not in self._templates_by_low_ink:
            self._templates_by_low_ink[low_ink] = Templates(self._deck, low_ink, self._store)
        try:
            face = self._templates_by_low_ink[low_ink].face(card, template)
        except CardgenError as problem:
            if template.exists():  # a missing one was reported when the deck was loaded
                self._problems += problem.diagnostics
            return None
        self._cards.setdefault(face, {})[card.id] = card
        return face
