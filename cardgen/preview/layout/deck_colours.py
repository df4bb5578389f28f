"""Trace a colour that Jinja computes to the deck's `vars` or `families`, and change it there.

To trace them, each such colour is swapped for a marker colour of its own, and the face is filled in again.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.deck import Deck, Record
from cardgen.diagnostics import Place
from cardgen.preview.fields import in_yaml
from cardgen.preview.fields.saving import NOT_AS_TYPED, SavedDeck
from cardgen.preview.history import History
from cardgen.preview.refusal import Refused
from cardgen.svg.values import NeedsResvg, colour

SECTIONS = ("vars", "families", "members")
FIRST_MARKER = 0x5A3C01
Keys = tuple[str, ...]


class DeckColour(NamedTuple):
    keys: Keys
    """From the top of the deck file down."""
    text: str
    place: Place


def with_markers(deck: Deck) -> tuple[Deck, dict[str, DeckColour]]:
    """Return the deck with markers for its colours, and the colour that each marker stands for."""
    by_marker = {f"#{FIRST_MARKER + number:06x}": each for number, each in enumerate(_colours(deck))}
    markers = {each.keys: marker for marker, each in by_marker.items()}

    def marked(value: Any, keys: Keys) -> Any:
        if isinstance(value, Record):
            return value.holding({key: marked(item, (*keys, key)) for key, item in value.items()})
        return markers.get(keys, value)

    return replace(deck, settings=marked(deck.settings, ())), by_marker


def recolour(deck: Deck, history: History, old: DeckColour, wanted: Any) -> None:
    if not re.fullmatch("#[0-9a-fA-F]{6}", str(wanted)):
        raise Refused(f"'{wanted}' is not a colour. Write one such as #2472b8.")
    saved = SavedDeck(deck)
    now = next((each for each in _colours(saved.deck) if each.keys == old.keys), None)
    if not now or not now.place.span or now.text != old.text:
        raise Refused("The deck was changed by another program, so this change was not saved. Try again.")

    def objection(changed: Deck) -> str | None:
        is_set = any((each.keys, each.text) == (old.keys, wanted) for each in _colours(changed))
        return None if is_set else NOT_AS_TYPED

    saved.save(history, now.place, in_yaml.replacing(saved.text(now.place), now.place.span, wanted), objection)


def _colours(deck: Deck) -> Iterator[DeckColour]:
    for section in SECTIONS:
        yield from _colours_in(deck.section(section), (section,))


def _colours_in(record: Record, keys: Keys) -> Iterator[DeckColour]:
    for key, value in record.items():
        if isinstance(value, Record):
            yield from _colours_in(value, (*keys, key))
        elif isinstance(value, str) and (value.startswith("#") or re.search("colou?r", " ".join((*keys, key)))):
            with suppress(NeedsResvg):  # a word such as `red` is a colour only under such a key: it may be a name
                colour(value)
                yield DeckColour((*keys, key), value, record.place_of(key))
