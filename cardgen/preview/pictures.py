"""A face in, a PNG for the screen out. Art, compiled templates and finished pictures stay warm between saves."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError
from cardgen.inputs import Inputs
from cardgen.preflight.attribution import blame
from cardgen.project import Project
from cardgen.render.job import find_icons
from cardgen.render.renderer import FaceRenderer
from cardgen.render.renditions import Canvas
from cardgen.render.tasks import RenderTask
from cardgen.template.cache import Compiled
from cardgen.template.filling import Templates

KEPT_BYTES = 100_000_000
KEPT_ART = 200
"""Enough for a screenful of cards."""


class View(NamedTuple):
    """What the page asks for."""

    card: str
    back: bool
    dpi: int
    low_ink: bool


class Picture(NamedTuple):
    png: bytes
    hash: str
    inputs: Inputs


class Edition:
    """The deck as one save left it. A card's template is filled in only when someone looks at the card."""

    def __init__(self, deck: Deck, compiled: Compiled) -> None:
        self.deck, self._compiled = deck, compiled
        self.cards = {card.id: card for card in deck.cards}
        self.icons = find_icons(deck, [])
        self._templates: dict[bool, Templates] = {}

    def templates(self, low_ink: bool) -> Templates:
        if low_ink not in self._templates:
            self._templates[low_ink] = Templates(self.deck, low_ink)
            self._templates[low_ink].sandbox.bytecode_cache = self._compiled
        return self._templates[low_ink]

    def side(self, view: View) -> tuple[Card, Path] | None:
        card = self.cards.get(view.card)
        template = card and (card.back if view.back else card.template)
        return (card, template) if card and template else None


class Gallery:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._renderer: FaceRenderer | None = None
        self._pictures: dict[tuple[str, int, str], Picture] = {}
        self._bytes, self._failed = 0, False

    @property
    def inputs(self) -> Inputs:
        """The art and fonts that have been read."""
        return self._renderer.loader.project.inputs if self._renderer else {}

    def forget(self, saved: Collection[str]) -> None:
        if self._failed or not self.inputs.keys().isdisjoint(saved):  # an renderer remembers what it refused
            self._renderer, self._failed = None, False
        for key in [key for key, picture in self._pictures.items() if not picture.inputs.keys().isdisjoint(saved)]:
            self._drop(key)

    def picture(self, edition: Edition, card: Card, template: Path, view: View) -> Picture:
        """Raises CardgenError if this side of the card cannot be drawn."""
        deck = edition.deck
        face = edition.templates(view.low_ink).face(card, template)
        key = (face.key, view.dpi, repr((edition.icons, deck.lang)))
        if key not in self._pictures:
            if not self._renderer or (self._renderer.loader.icons, self._renderer.loader.lang) != (
                edition.icons,
                deck.lang,
            ):
                project = Project(deck.path, deck.project.allowed)
                self._renderer = FaceRenderer(project, edition.icons, deck.lang, self._store, KEPT_ART)
            canvas = Canvas.of(deck.die.with_bleed, view.dpi)
            drawn = self._renderer.draw(RenderTask(face, [canvas]))
            if not drawn.artifacts:
                self._failed = True
                raise CardgenError(*(blame(flaw, card, face) for flaw in drawn.flaws))
            while self._bytes > KEPT_BYTES:
                self._drop(next(iter(self._pictures)))
            blob = drawn.artifacts[repr(canvas)].blob
            self._pictures[key] = Picture(self._store.get(blob), blob, drawn.inputs)
            self._bytes += len(self._pictures[key].png)
            self._store.keep_only(())
        return self._pictures[key]

    def _drop(self, key: tuple[str, int, str]) -> None:
        self._bytes -= len(self._pictures.pop(key).png)
