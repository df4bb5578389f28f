"""Read numbers, words and filters as a designer typed them, and report each mistake."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck, Record
from cardgen.deck.settings import checked
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, suggest
from cardgen.rules.filters import Facts, Filter, facts_of, read_filter

LARGEST = 1000
"""No hand, draw or ban is larger."""
SPAN = re.compile(
    r"(?P<low>\d{1,9})(?: ?(?:-|–|to) ?(?P<high>\d{1,9})|(?P<open> ?\+| or more))?"
    r"|at least (?P<least>\d{1,9})|at most (?P<most>\d{1,9})"
)


class NumberRange(NamedTuple):
    low: int
    high: int | None

    def holds(self, number: float) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.high is None:
            return f"at least {self.low}"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low} to {self.high}" if self.low else f"at most {self.high}"


def words_of(record: Record, key: str) -> list[str]:
    """Read a list of words, with or without its brackets. A blank or missing key gives none."""
    value = record.get(key, "")
    items = value if isinstance(value, tuple) else map(str.strip, str(value).split(","))
    return [str(item) for item in items if item != ""]


class RuleReader:
    """Reads one deck's rules. A method that can't make sense of a value raises CardgenError."""

    def __init__(self, deck: Deck, backs: Mapping[str, str]) -> None:
        self.deck, self.backs = deck, backs
        self.problems: list[Diagnostic] = []

    @cached_property
    def cards(self) -> list[tuple[Card, Facts]]:
        return facts_of(self.deck)

    def report(self, problem: Diagnostic) -> None:
        self.problems.append(problem)

    @contextmanager
    def collecting(self, card: Card | None = None) -> Iterator[None]:
        """Note what goes wrong in the block, as being about `card`, and carry on after it."""
        before = len(self.problems)
        try:
            yield
        except CardgenError as problem:
            self.problems.extend(problem.diagnostics)
        if card:
            self.problems[before:] = [problem._replace(card=card.id) for problem in self.problems[before:]]

    def mapping(self, value: Any, what: str, place: Place) -> Record:
        if isinstance(value, Record):
            return value
        hint = "Write 'name: value' lines under it, or {name: value}."
        raise CardgenError(error("wrong-shape", f"{what} must be a set of 'name: value' lines.", place, hint=hint))

    def keys(self, record: Record, shapes: Mapping[str, str | None]) -> Record:
        """Keep the record's known keys that have a value of the right shape."""
        return checked(record, shapes, f"The keys here are: {', '.join(shapes)}.", self.problems)

    def needed(self, record: Record, key: str, example: str) -> Any:
        if record.get(key, "") == "":
            raise CardgenError(
                error("missing-key", f"'{key}' is missing.", record.place, hint=f"Add '{key}: {example}'.")
            )
        return record[key]

    def number(self, record: Record, key: str, least: int = 1) -> int:
        typed = str(self.needed(record, key, "2"))
        if not re.fullmatch("[0-9]{1,9}", typed) or not least <= int(typed) <= LARGEST:
            message, hint = f"'{key}' can't be '{typed}'.", f"Write a whole number from {least} to {LARGEST}."
            raise CardgenError(error("bad-value", message, record.place_of(key), hint=hint))
        return int(typed)

    def span(self, record: Record, key: str) -> NumberRange:
        typed = str(self.needed(record, key, "2-4"))
        if match := SPAN.fullmatch(typed.lower()):
            high = None if match["open"] or match["least"] else int(match["most"] or match["high"] or match["low"])
            span = NumberRange(int(match["low"] or match["least"] or 0), high)
            if span.holds(span.low):
                return span
        hint = "Write 4, 2-6, at least 3 or at most 5."
        raise CardgenError(error("bad-value", f"'{key}' can't be '{typed}'.", record.place_of(key), hint=hint))

    def choice(self, record: Record, key: str, choices: Collection[str]) -> str:
        typed = str(self.needed(record, key, next(iter(choices), "...")))
        if typed not in choices:
            message = f"'{key}' can't be '{typed}'."
            raise CardgenError(error("bad-value", message, record.place_of(key), hint=suggest(typed, choices)))
        return typed

    def filter(self, record: Record, key: str) -> Filter:
        """Read the filter under a key. It fits every card if there is no such key."""
        return read_filter(self.deck, record[key], record.place_of(key)) if key in record else Filter()

    def fitting(self, wanted: Filter) -> list[tuple[Card, Facts]]:
        return [(card, facts) for card, facts in self.cards if wanted.fits(facts)]
