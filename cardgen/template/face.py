"""Describe a face: one side of a card with its template filled in. Cards that look alike share one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.deck.die import Die
from cardgen.diagnostics import Diagnostic, Place
from cardgen.geometry import Box

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
TYPED_BREAK = "\u2028"
"""A line break typed in a card's field, as opposed to one that only lays out the template's source."""


class Footprint(NamedTuple):
    """The area covered by a text, or by an element with `data-safe="true"`."""

    box: Box
    """In points, from the top left of the bleed."""
    name: str
    """What a message calls it."""
    is_text: bool
    panel: str
    """The `data-panel` that it is drawn in, if any."""
    place: Place


@dataclass(frozen=True, slots=True)
class Face:
    key: str
    """A hash of all the rest."""
    svg: str = field(compare=False, repr=False)
    die: Die = field(compare=False)
    template: Path = field(compare=False)
    pictures: tuple[str, ...] = field(compare=False)
    """Its hrefs, so that faces with the same art can be drawn together."""
    folders: tuple[Path, ...] = field(compare=False)
    """Where those are looked for first."""
    typed_beside: Mapping[str, Path] = field(compare=False)
    """For an href that is a card's field, the folder of the file it was typed in."""
    embedded: Mapping[str, str] = field(compare=False, repr=False)
    """The data: URIs lifted out of the template, so that each face need not carry a copy."""
    own_pictures: Collection[str] = field(default=(), compare=False)
    """Those of its hrefs that one card names and no other, whose pixels are not worth keeping."""
    fields_read: set[str] = field(default_factory=set, compare=False, repr=False)
    """The fields that its template read, of any card that shares it. Only these can be at fault."""
    check_position: Callable[[Footprint], Iterable[Diagnostic]] | None = field(default=None, compare=False, repr=False)
    """For a face that is not cut like a card, what takes the place of the safe zone check."""

    def __reduce__(self) -> tuple[type["Face"], tuple[object, ...]]:
        return Face, _values(self)  # three times as quick as a dataclass's own way, for sending to a worker


_values = attrgetter(*(each.name for each in fields(Face)))


def pictures_named(card: Card) -> list[str]:
    """List the values of a card's fields that look like the names of picture files."""
    texts = (value for value in card.fields.values() if isinstance(value, str))
    return [text for text in texts if text[-5:].lower().endswith(PICTURE_ENDINGS)]
