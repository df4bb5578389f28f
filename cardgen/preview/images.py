"""Draw faces for the screen, keeping art, compiled templates and finished images between saves."""

import re
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError
from cardgen.inputs import Inputs, sha256
from cardgen.preflight.attribution import attribute_to_card
from cardgen.project import Project
from cardgen.render.icons import find_icons
from cardgen.render.renderer import FaceRenderer
from cardgen.render.renditions import Canvas
from cardgen.render.tasks import RenderTask
from cardgen.template.cache import CompiledTemplates
from cardgen.template.face import Face
from cardgen.template.templates import Templates

OVERFLOW = "text-overflow"
KEPT_BYTES = 100_000_000
KEPT_ART = 200
"""Enough for a screenful of cards."""


class ImageRequest(NamedTuple):
    """One side of a card, as the page asks for it."""

    card: str
    back: bool
    dpi: int
    low_ink: bool


class FaceImage(NamedTuple):
    png: bytes
    hash: str
    inputs: Inputs
    overflows: bool = False


class Snapshot:
    """The deck as one save left it. A card's template is filled in only when someone looks at the card."""

    def __init__(self, deck: Deck, compiled: CompiledTemplates) -> None:
        self.deck, self._compiled = deck, compiled
        self.cards = {card.id: card for card in deck.cards}
        self.vocabulary = find_icons(deck, [])
        self._templates: dict[bool, Templates] = {}

    def templates(self, low_ink: bool) -> Templates:
        if low_ink not in self._templates:
            self._templates[low_ink] = Templates(self.deck, low_ink)
            self._templates[low_ink].sandbox.bytecode_cache = self._compiled
        return self._templates[low_ink]

    def side(self, request: ImageRequest) -> tuple[Card, Path] | None:
        """Give a side's template, and the card whose fields fill it: a back may be another card."""
        card = self.cards.get(request.card)
        sides = card.sides if card else []
        return sides[request.back] if request.back < len(sides) else None


class ImageCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._renderer: FaceRenderer | None = None
        self._images: LRUCache[Hashable, FaceImage] = LRUCache(KEPT_BYTES, lambda image: len(image.png))
        self._failed = False

    @property
    def inputs(self) -> Inputs:
        """The art and fonts that have been read."""
        return self._renderer.loader.project.inputs if self._renderer else {}

    def forget(self, saved: Collection[str]) -> None:
        """Drop everything that was made from these files."""
        if self._failed or not self.inputs.keys().isdisjoint(saved):  # a renderer also remembers its failures
            self._renderer, self._failed = None, False
        for key, image in list(self._images.items()):
            if not image.inputs.keys().isdisjoint(saved):
                del self._images[key]

    def image(self, snapshot: Snapshot, card: Card, face: Face, dpi: int) -> FaceImage:
        """Give one side of a card. Raise CardgenError if it cannot be drawn."""
        key = (face.key, dpi, repr((snapshot.vocabulary, snapshot.deck.lang)))
        if key in self._images:
            return self._images[key]
        canvas = Canvas.of(face.die.with_bleed, dpi)
        result = self.renderer(snapshot).draw(RenderTask(face, [canvas]))
        if not result.artifacts:
            self._failed |= any(found.code != OVERFLOW for found, _ in result.face_problems)
            raise CardgenError(*(attribute_to_card(problem, card, face) for problem in result.face_problems))
        blob = result.artifacts[repr(canvas)].blob
        image = FaceImage(self._store.get(blob), blob, result.inputs)
        self._store.keep_only(())
        with suppress(ValueError):  # too large to keep
            self._images[key] = image
        return image

    def image_even_if_full(self, snapshot: Snapshot, card: Card, face: Face, dpi: int) -> FaceImage:
        """Give the same, but shrink text that does not fit as far as it takes, for a designer who is making room."""
        try:
            return self.image(snapshot, card, face, dpi)
        except CardgenError as problem:
            if all(found.code != OVERFLOW for found in problem.diagnostics):
                raise
        unlimited = re.sub(r"min-font-size(?=\s*[=:])", "data-unused", face.svg)
        svg = re.sub(r"<(?:svg:)?(?:text|flowRoot)(?=[\s>])", r'\g<0> min-font-size="0"', unlimited)
        shrunk = replace(face, svg=svg, key=sha256(f"{face.key} shrunk".encode()))
        return self.image(snapshot, card, shrunk, dpi)._replace(overflows=True)

    def renderer(self, snapshot: Snapshot) -> FaceRenderer:
        deck, renderer = snapshot.deck, self._renderer
        if not renderer or renderer.loader.vocabulary != snapshot.vocabulary or renderer.loader.lang != deck.lang:
            project = Project(deck.path, deck.project.allowed)
            renderer = self._renderer = FaceRenderer(project, snapshot.vocabulary, deck.lang, self._store, KEPT_ART)
        return renderer
