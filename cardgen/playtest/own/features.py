"""Describe an option to the learner, by the option itself and what the rules have told that seat."""

import math
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from cardgen.deck.model import RESERVED
from cardgen.playtest.own.cards import PlayingCard

Features = list[tuple[Hashable, float]]
"""Each has a name and a size."""
MOST_GROUPS = 12
"""A field with more different words than this is prose, not a suit or a type."""


class CardKey(NamedTuple):
    """Stands for any copy of a card."""

    id: str
    mark: type = PlayingCard
    """Keeps it from equalling a tuple of the designer's."""


class Describer:
    def __init__(self, cards: Sequence[PlayingCard]) -> None:
        self.keys = {card._piece: CardKey(card._fields["id"]) for card in cards}
        self.fields = {card._fields["id"]: card._fields for card in cards}
        self.scales: dict[str, tuple[float, float]] = {}
        """The mean and spread of each field of numbers."""
        self.groups: list[str] = []
        """The fields that put the cards into a few groups."""
        for field in next(iter(self.fields.values()), ()):
            values = [fields[field] for fields in self.fields.values()]
            if field in RESERVED:
                continue
            if all(isinstance(value, int | float) for value in values):
                if spread := pstdev(values):
                    self.scales[field] = fmean(values), spread
            elif 1 < len(set(map(str, values))) <= min(MOST_GROUPS, len(values) - 1):
                self.groups.append(field)

    def key(self, value: Any) -> Hashable:
        """Reduce a value to what the learner may see. It never looks inside an object of the designer's."""
        if type(value) is PlayingCard:
            return self.keys[value._piece]
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, tuple | list):
            return tuple(map(self.key, value))
        if isinstance(value, Mapping):
            return self.key(list(value.items()))
        return self.key(value.name) if isinstance(value, Enum) else type(value).__name__

    def features(self, option: Hashable, facts: tuple[Hashable, ...]) -> Features:
        """List what is true of an option, alone and together with each fact."""
        parts = option if type(option) is tuple else (option,)
        # The words of ("buy", card) and ("trash", card) keep what is learnt about the one from the other.
        verb = tuple(part for part in parts if isinstance(part, str))
        traits: Features = [((verb, len(parts)), 1.0)]
        for position, part in enumerate(parts):
            traits += [((verb, position, name), size) for name, size in self.traits(part)]
        features = [*traits, (("option", option), 1.0)]
        for number, fact in enumerate(facts):
            if isinstance(fact, CardKey):
                cards = (part for part in parts if isinstance(part, CardKey))
                features += [((number, verb, name), 1.0) for card in cards for name in self.relations(card, fact)]
                if not isinstance(option, CardKey):
                    features.append(((number, fact, option), 1.0))
            else:
                features += [((number, fact, name), size) for name, size in traits]
                if not isinstance(option, CardKey) or len(self.fields) <= MOST_GROUPS:
                    features.append(((number, fact, option), 1.0))
        return features

    def traits(self, part: Hashable) -> Features:
        if isinstance(part, CardKey):
            fields = self.fields[part.id]
            numbers = [(field, (fields[field] - mean) / spread) for field, (mean, spread) in self.scales.items()]
            return [*numbers, *(((field, str(fields[field])), 1.0) for field in self.groups)]
        if isinstance(part, int | float) and math.isfinite(part):
            return [("size", math.asinh(part))]
        return []

    def relations(self, card: CardKey, other: CardKey) -> list[Hashable]:
        """Say how two cards compare, such as: of the same suit, and higher."""
        ours, theirs = self.fields[card.id], self.fields[other.id]
        same = tuple(ours[field] == theirs[field] for field in self.groups)
        return [
            same,
            *((same, field, ours[field] > theirs[field], ours[field] < theirs[field]) for field in self.scales),
        ]
