"""Hold the `card` and `deck` that a template sees, and note what it reads of the deck's other cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH

UNITS_PER_INCH = 300
"""Of `deck.width` and `deck.height`."""
WHOLE_CARD = ""
"""Stands for every field, in `CardReads.positions`."""


class Blank(str):
    """A field that this card leaves empty: it prints nothing, counts no pips, and is neither more nor less."""

    __slots__ = ()

    def __index__(self) -> int:
        return 0

    def __lt__(self, other: object) -> bool:
        return False

    __le__ = __gt__ = __ge__ = __lt__


class Fields(dict[str, Any]):
    """`card` or `deck`: nothing but named values, so that a field called `items` is like any other."""

    def __init__(self, noun: str, values: Mapping[str, Any], blanks: frozenset[str] = frozenset()) -> None:
        super().__init__(values)
        self.noun, self.blanks = noun, blanks
        self.elsewhere: frozenset[str] = frozenset()
        """Fields that are not its own, but that other components may have."""

    def __missing__(self, key: str) -> Blank:
        if key in self.blanks:
            return Blank()
        raise KeyError(key)


class CardReads:
    """What a template has read through `deck.cards`. An edit to any other field or card cannot change its result."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.listed = False
        """Whether it has the list at all, and so may depend on its length."""
        self.positions: defaultdict[str, set[int]] = defaultdict(set)
        """By field, the places in the list of the cards that it was read from."""


def _reading_whole(name: str) -> Callable[..., Any]:
    def method(card: "ListedCard", *arguments: Any) -> Any:
        for each in (card, *arguments):
            if isinstance(each, ListedCard):
                each.note(WHOLE_CARD)
        return getattr(dict, name)(card, *arguments)

    return method


class ListedCard(Fields):
    """A card in `deck.cards`, which notes every way in which a dict can be read."""

    def __init__(self, card: Fields, position: int, reads: CardReads) -> None:
        super().__init__(card.noun, card, card.blanks)
        self._position, self._reads = position, reads

    def note(self, field: object) -> None:
        self._reads.positions[str(field)].add(self._position)

    def __getitem__(self, key: str) -> Any:
        self.note(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        self.note(key)
        return super().__contains__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self.note(key)
        return super().get(key, default)

    def __bool__(self) -> bool:
        return True  # it has an id; without this, `if card` would count its fields

    __iter__, __reversed__, __len__ = map(_reading_whole, ("__iter__", "__reversed__", "__len__"))
    __eq__, __ne__, __repr__ = map(_reading_whole, ("__eq__", "__ne__", "__repr__"))
    items, keys, values = map(_reading_whole, ("items", "keys", "values"))


class DeckFields(Fields):
    """`deck`, as the cards of one die see it."""

    def __init__(self, values: Mapping[str, Any], die: Die, cards: Iterable[Fields], reads: CardReads) -> None:
        width, height = (side / INCH * UNITS_PER_INCH for side in die.with_bleed)
        super().__init__("the deck", {**values, "width": width, "height": height}, frozenset({"cards"}))
        self._cards, self._reads = cards, reads

    def __missing__(self, key: str) -> Any:
        if key != "cards":
            raise KeyError(key)
        self._reads.listed = True
        return self._listed

    @cached_property
    def _listed(self) -> tuple[ListedCard, ...]:
        return tuple(ListedCard(card, position, self._reads) for position, card in enumerate(self._cards))
