"""Find the cards that fit a filter, such as `type=monster,cost>=3`."""

import operator
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck, Record
from cardgen.deck.flags import not_yes_or_no
from cardgen.deck.inference.answers import WORDS, is_plainly_yes_or_no
from cardgen.deck.model import RESERVED
from cardgen.deck.values import Flag, scalar
from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, Place, error, suggest

Facts = Mapping[str, Any]
"""All that a filter can ask about one card."""

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
CONDITION = re.compile(r"([^=!<>|]+)(?:(!=|<=|>=|=|<|>)([^=<>]*))?")
COMPARISON = re.compile(r"[<>]=? ?[-+.0-9]|!=")
EXAMPLE = "Write conditions such as type=monster, suit=zombie|alien or cost>=3, with commas between them."


class UnclearAnswer(str):
    """A note such as `see below` in a yes/no field. It can be compared, but is neither a yes nor a no."""

    problem: Diagnostic


class Condition(NamedTuple):
    field: str
    sign: str
    """Empty for a field named alone, which asks for any value but a no."""
    values: tuple[str, ...]

    def holds(self, facts: Facts) -> bool:
        items = items_of(facts.get(self.field, ""))
        if not self.sign:
            if isinstance(items[0], UnclearAnswer):
                raise CardgenError(items[0].problem)
            return any(bool(item) if isinstance(item, Flag) else item != "" for item in items)
        if compare := ORDERINGS.get(self.sign):
            limit = meaning(self.values[0])
            return any(isinstance(item, int | float) and compare(item, limit) for item in map(meaning, items))
        return any(matches(item, value) for item in items for value in self.values) == (self.sign == "=")

    def __str__(self) -> str:
        return f"{self.field}{self.sign}{'|'.join(self.values)}"


class Filter(NamedTuple):
    """Fits a card when all its conditions hold. With none, it fits every card."""

    conditions: tuple[Condition, ...] = ()

    def fits(self, facts: Facts) -> bool:
        return all(condition.holds(facts) for condition in self.conditions)

    def __str__(self) -> str:
        return ",".join(map(str, self.conditions))


def items_of(value: Any) -> tuple[Any, ...]:
    """Give a list's items. Anything else, even an empty list, counts as one item."""
    return (value or ("",)) if isinstance(value, tuple) else (value,)


def meaning(value: Any) -> Any:
    """Normalise a value for comparison: 3 is 3.0, and yes is true."""
    typed = value if isinstance(value, Flag | int | float) else scalar(str(value))
    if isinstance(typed, Flag):
        if typed.truth is None:
            return str(typed)
        return "yes" if typed else "no"
    return typed


def matches(item: Any, written: str) -> bool:
    """Say whether a card's value is the one that a filter or a check names."""
    if isinstance(item, Flag) and item.truth is not None and written.lower() in WORDS:
        return item.truth is WORDS[written.lower()]
    if isinstance(item, Flag) and item.lower() == written.lower():
        return True
    return str(item) == written or bool(meaning(item) == meaning(written))


def facts_of(deck: Deck) -> list[tuple[Card, Facts]]:
    """Pair each card with its fields, those of its entry under `members`, its reserved keys and its component."""
    return deck.memo(_facts_of)


def _facts_of(deck: Deck) -> list[tuple[Card, Facts]]:
    members, root = deck.section("members"), deck.project.root

    @cache
    def name(path: Path | None) -> str:
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix() if path else ""

    @cache
    def holds_answers(component: str, field: str) -> bool:
        cards = (card for card in (*deck.cards, *deck.back_cards) if card.component.name == component)
        values = (card.fields.get(field, "") for card in cards)
        return is_plainly_yes_or_no([value for value in values if value not in ("", ())])

    def fact(card: Card, field: str, value: Any) -> Any:
        if type(value) is not str or not holds_answers(card.component.name, field):
            return value
        note = UnclearAnswer(value)
        note.problem = not_yes_or_no(field, value, card.fields.place_of(field), card.id, f"{field}=yes in the filter")
        return note

    def facts(card: Card) -> Facts:
        member = members.get(str(card.fields.get("member")))
        own = {key: fact(card, key, value) for key, value in card.fields.items() if value != ""}
        back = card.back_card.id if card.back_card else name(card.back)
        reserved = {"id": card.id, "count": card.count, "template": name(card.template), "back": back}
        component = {} if "component" in card.component.field_names else {"component": card.component.name}
        return {**component, **(member if isinstance(member, Record) else {}), **own, **reserved}

    return [(card, facts(card)) for card in deck.cards]


def check_field(deck: Deck, field: str, place: Place) -> None:
    members = [member for member in deck.section("members").values() if isinstance(member, Record)]
    known = deck.field_names.union(RESERVED, ["component"], *members)
    if field not in known:
        message = f"No card has a field called '{field}'."
        raise CardgenError(error("unknown-field", message, place, hint=suggest(field, known)))


def parse_filter(written: Any, place: Place = NOWHERE) -> Filter:
    """Parse a filter from text, or from a mapping of each field to a value or a list of values. Raises CardgenError."""
    if isinstance(written, Record):
        if any(isinstance(item, Record | tuple) for value in written.values() for item in items_of(value)):
            hint = "Write {type: monster} or {suit: [zombie, alien]}."
            raise CardgenError(error("bad-filter", "A filter takes plain values, or lists of them.", place, hint=hint))
        return Filter(tuple(_entry(key, value, place) for key, value in written.items()))
    parts = [part.strip() for item in items_of(written) for part in str(item).split(",")]
    return Filter(tuple(_condition(part, place) for part in parts))


def _entry(field: str, value: Any, place: Place) -> Condition:
    if isinstance(value, str) and COMPARISON.match(value):
        return _condition(field + value, place)
    return Condition(field, "=", tuple(map(str, items_of(value))))


def _condition(text: str, place: Place) -> Condition:
    match = CONDITION.fullmatch(text)
    if match is None:
        raise CardgenError(error("bad-filter", f"'{text}' is not a condition.", place, hint=EXAMPLE))
    field, sign = match[1].strip(), match[2]
    if sign is None:
        return Condition(field, "", ())
    if sign in ORDERINGS and not isinstance(meaning(match[3].strip()), int | float):
        raise CardgenError(error("bad-filter", f"In '{text}', {sign} needs a number after it.", place, hint=EXAMPLE))
    return Condition(field, sign, tuple(value.strip() for value in match[3].split("|")))


def read_filter(deck: Deck, written: Any, place: Place = NOWHERE) -> Filter:
    """Parse a filter, and check that its fields exist in this deck. Raises CardgenError."""
    found = parse_filter(written, place)
    for condition in found.conditions:
        check_field(deck, condition.field, place)
    return found


def select(deck: Deck, text: str) -> list[Card]:
    """List the cards that a command line names by ids, components or a filter. Raises CardgenError if none."""
    words, ids = [word.strip() for word in text.split(",")], {card.id for card in deck.cards}
    names = ids.union(card.back_card.id for card in deck.cards if card.back_card)

    def is_named(card: Card) -> bool:
        return card.id in words or card.on_back.id in words

    if names.issuperset(words):
        return list(filter(is_named, deck.cards))
    if not re.search("[=<>]", text) and not deck.field_names.issuperset(words):
        components = {component.name for component in deck.components}
        unknown = next((word for word in words if word not in names and word not in components), None)
        if unknown is None:
            whole = set(words) - names
            return [card for card in deck.cards if is_named(card) or card.component.name in whole]
        hint = suggest(unknown, names | components, EXAMPLE)
        if any(part.name == unknown for part in deck.stock):
            hint = f"'{unknown}' is bought, not printed."
        raise CardgenError(error("unknown-card", f"No card has the id '{unknown}'.", hint=hint))
    wanted, cards = read_filter(deck, text), facts_of(deck)
    if chosen := [card for card, facts in cards if wanted.fits(facts)]:
        return chosen
    raise CardgenError(error("no-match", f"No card fits {wanted}.", hint=why_none(wanted, cards)))


def absent_values(wanted: Filter, cards: list[tuple[Card, Facts]]) -> Iterator[tuple[str, str, set[str]]]:
    """Yield each field and value that a filter asks for and no card has, with the values that the cards do have."""
    for condition in wanted.conditions:
        known = {str(item) for _, facts in cards for item in items_of(facts.get(condition.field, ""))} - {""}
        if condition.sign == "=" and known and not any(condition.holds(facts) for _, facts in cards):
            yield from ((condition.field, value, known) for value in condition.values)


def why_none(wanted: Filter, cards: list[tuple[Card, Facts]]) -> str:
    """Make a hint for a filter that fits nothing."""
    hints = (suggest(value, known) for _, value, known in absent_values(wanted, cards))
    return next(hints, "Loosen one of its conditions.")
