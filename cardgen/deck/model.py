"""Define the immutable deck that every later stage reads, with the place of each value."""

import re
import unicodedata
from collections.abc import Callable, ItemsView, Iterator, KeysView, Mapping, ValuesView
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH
from cardgen.diagnostics import NOWHERE, Origin, Place
from cardgen.project import Project

T = TypeVar("T")
RESERVED = ("id", "count", "template", "back")
"""The keys of a card that mean something to cardgen."""
Kind = Literal["cards", "tiles", "tokens", "board", "mat"]
KINDS: tuple[Kind, ...] = ("cards", "tiles", "tokens", "board", "mat")
TITLES = ("title", "name")
PROSE_FIELDS = (*TITLES, "rule", "rules", "text", "description", "flavor", "flavour", "flavor_text", "flavour_text")
"""Fields that nearly always hold words to print."""


def field_name(heading: object) -> str:
    """Turn `Flavor Text` into `flavor_text`. A heading with no letters or digits, such as `#`, stays as it is."""
    text = unicodedata.normalize("NFKC", str(heading)).lower()
    signs = (sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in re.sub("['’]", "", text))
    return "_".join("".join(signs).split()) or text


Locator = Callable[[Place], Place]
"""Finds a column's cell from the place of a row. A sheet has many cells, and few are ever asked for."""


class Record(Mapping[str, Any]):
    """A YAML mapping or a spreadsheet row. Its values are scalars (see `values`), tuples and Records."""

    __slots__ = ("_places", "_values", "place")

    def __init__(
        self,
        values: Mapping[str, Any] | None = None,
        place: Place = NOWHERE,
        places: Mapping[str, Place | Locator] | None = None,
    ) -> None:
        self._values = dict(values or {})
        self._places = places or {}
        self.place = place

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __contains__(self, key: object) -> bool:
        return key in self._values

    # Mapping's own methods go through __getitem__, which slows the loading of a large deck.
    def get(self, key: str, default: Any = None) -> Any:
        return self._values.get(key, default)

    def keys(self) -> KeysView[str]:
        return self._values.keys()

    def items(self) -> ItemsView[str, Any]:
        return self._values.items()

    def values(self) -> ValuesView[Any]:
        return self._values.values()

    def __repr__(self) -> str:
        return f"Record({self._values!r})"

    def __str__(self) -> str:
        """Show it as it was typed, because `Choose one: draw` on a line of its own is text to a designer."""
        on_one_line = len(set(map(self.place_of, self))) == 1
        texts = (", ".join(map(str, value)) if isinstance(value, tuple) else value for value in self.values())
        return (", " if on_one_line else "\n").join(f"{key}: {text}" for key, text in zip(self, texts, strict=True))

    def place_of(self, key: str) -> Place:
        """Give a key's line with its value's span or cell, or where the record starts if it has no such key."""
        found = self._places.get(key, self.place)
        return found if isinstance(found, Place) else found(self.place)

    def inherited(self, origin: Origin) -> "Record":
        """Return the same values, with places that say how a card comes by them."""
        places = {key: self.place_of(key).inherited(origin) for key in self}
        return Record(self._values, self.place, places)

    def with_keys(self, new_keys: Mapping[str, str]) -> "Record":
        """Return the values of these keys under their new names."""
        values = {new: self._values[old] for old, new in new_keys.items()}
        places = {new: self._places.get(old, self.place) for old, new in new_keys.items()}
        return Record(values, self.place, places)

    def holding(self, values: Mapping[str, Any]) -> "Record":
        """Return other values, typed in the same places."""
        return Record(values, self.place, self._places)

    def updated(self, other: "Record") -> "Record":
        """Return this record, with the values and places of `other` wherever that has the key."""
        places = {**self._places, **{key: other.place_of(key) for key in other}}
        return Record(self._values | other._values, self.place, places)

    def over(self, under: "Record") -> "Record":
        """Return this record, and from `under` the keys that it lacks."""
        values, places = self._values.copy(), dict(self._places)
        for key, value in under._values.items():
            if key not in values:
                values[key], places[key] = value, under.place_of(key)
        return Record(values, self.place, places)


@dataclass(frozen=True, slots=True)
class Component:
    """Pieces that are cut alike and kept together, such as a deck of cards or a set of tiles."""

    name: str
    die: Die
    kind: Kind = "cards"
    place: Place = NOWHERE
    settings: Record = field(default_factory=Record, compare=False, repr=False)
    """Its keys but `cards`, as typed."""
    field_names: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    """Every field that any of its cards or spreadsheet columns has."""

    @property
    def title(self) -> str:
        """What players call it: its `name` if it has one, which a translation may change."""
        return _title(self.name, self.settings)

    @property
    def corner_radius(self) -> float:
        """How round its corners are in pictures of it. Only cards have round ones."""
        return min(INCH / 8, min(self.die.size) / 4) if self.kind == "cards" else 0


@dataclass(frozen=True, slots=True)
class StockPart:
    """A component that is bought, not printed, such as dice."""

    name: str
    part: str
    """What it is, such as `d6` or `meeple`."""
    color: str
    count: int
    settings: Record = field(default_factory=Record, compare=False, repr=False)

    @property
    def place(self) -> Place:
        return self.settings.place

    @property
    def title(self) -> str:
        return _title(self.name, self.settings)

    @property
    def is_die(self) -> bool:
        return self.part[1:].isdecimal()


def _title(name: str, settings: Record) -> str:
    words = re.sub("[-_]", " ", name)
    return str(settings.get("name", words[:1].upper() + words[1:]))


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    """Unique in the deck, and safe as a file name on every system."""
    count: int
    """One or more: a card with a count of 0 is not in the deck."""
    template: Path
    back: Path | None
    """The template or picture that draws its back."""
    fields: Record
    """The user's own fields: all but id, count, template and back. A blank value is the empty string."""
    component: Component
    back_card: "Card | None" = None
    """The card that is printed on its back, if any. `back` is then that card's template."""
    original: Record | None = None
    """Its fields before they were translated, if they were."""

    @property
    def on_back(self) -> "Card":
        """The card whose fields fill in the back."""
        return self.back_card or self

    @property
    def sides(self) -> "list[tuple[Card, Path]]":
        """For the front, and the back if there is one: the card whose fields fill it in, and its template."""
        return [(self, self.template), *([(self.on_back, self.back)] if self.back else [])]

    @property
    def die(self) -> Die:
        return self.component.die

    @property
    def place(self) -> Place:
        return self.fields.place

    @property
    def title(self) -> str:
        """What a person would call this card."""
        return next(filter(None, (str(self.fields.get(key, "")) for key in TITLES)), self.id)


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    path: Path
    project: Project
    components: tuple[Component, ...]
    """The printed ones. A deck file with `cards` at its top has one, called `cards`."""
    cards: tuple[Card, ...]
    """Those of every component, in order."""
    field_names: frozenset[str]
    """Every field that any card or spreadsheet column has, left-out cards included."""
    settings: Record
    """The deck file's top-level keys but `cards` and `components`. The stage that owns a key checks it."""
    lang: str = "en"
    complete: bool = True
    """False if a file of cards could not be read, so that some are missing."""
    stock: tuple[StockPart, ...] = ()
    _memos: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def memo(self, make: Callable[["Deck"], T]) -> T:
        """Call `make(deck)` only once, for something that several stages work out. Don't change what it gives."""
        if make not in self._memos:
            self._memos[make] = make(self)
        return cast(T, self._memos[make])

    @property
    def slug(self) -> str:
        return self.path.stem

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def back_cards(self) -> list[Card]:
        """The cards that are printed on the backs of others, and so are not in `cards`."""
        return list({card.back_card.id: card.back_card for card in self.cards if card.back_card}.values())

    def cards_of(self, component: Component) -> list[Card]:
        return [card for card in self.cards if card.component.name == component.name]

    def copies(self) -> list[Card]:
        """List the physical cards, in deck order."""
        return [card for card in self.cards for _ in range(card.count)]

    def section(self, key: str) -> Record:
        """Return a top-level mapping such as `families`, which is empty if the deck has none."""
        return self.settings.get(key) or Record(place=self.settings.place_of(key))
