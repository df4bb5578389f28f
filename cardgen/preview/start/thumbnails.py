"""Draw a few faces of a game that is not open."""

import base64
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.cache import Store
from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError
from cardgen.preview.images import ImageCache, Snapshot
from cardgen.template.cache import CompiledTemplates

LONG_SIDE_PIXELS = 520


def thumbnails(deck: Deck, count: int) -> list[dict[str, Any]]:
    """Draw up to `count` fronts, from all through the first component. Leave out any that cannot be drawn."""
    cards = deck.cards_of(deck.components[0]) if deck.components else []
    snapshot, drawn = Snapshot(deck, CompiledTemplates()), []
    with TemporaryDirectory() as scratch:
        images = ImageCache(Store(Path(scratch)))
        for card in cards[:: max(len(cards) // count, 1)][:count]:
            size = card.die.size
            with suppress(CardgenError):
                face = snapshot.templates(False).face(*card.sides[0])
                png = images.image_even_if_full(snapshot, card, face, round(LONG_SIDE_PIXELS * 72 / max(size))).png
                address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
                drawn.append({"png": address, "width": size.width, "height": size.height, "bleed": card.die.bleed})
    return drawn
