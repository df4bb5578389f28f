"""Prepare the values of a template's `card` and `deck`, and turn them into the text that it prints."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from jinja2 import Undefined
from markupsafe import Markup

from cardgen.deck import Card, Deck, Record
from cardgen.deck.inference.answers import is_plainly_yes_or_no
from cardgen.deck.values import Bracketed
from cardgen.deck.yaml_lint import QUOTE
from cardgen.diagnostics import CardgenError, Place, error
from cardgen.rules.trees import read_trees
from cardgen.template import arithmetic
from cardgen.template.arithmetic import Quantity, reads_as_quantity
from cardgen.template.conditions import Note, as_text
from cardgen.template.credits import printed_credits
from cardgen.template.face import TYPED_BREAK
from cardgen.template.fields import Blank, Fields

DECK_SECTIONS = ("vars", "families", "members", "game")
DECK_TEXTS = ("description", "author", "version", "players", "ages", "minutes")


class BracketedText(tuple[Any, ...]):
    """A field typed as `[Action]` that is a longer list on no card. Printed whole, it would lose its brackets."""

    field: str
    place: Place

    def __new__(cls, items: Iterable[Any], field: str, place: Place) -> Self:
        self = super().__new__(cls, items)
        self.field, self.place = field, place
        return self

    def refusal(self) -> CardgenError:
        message = f"YAML takes '[{self[0]}]' as a list, and drops the brackets."
        hint = f"{QUOTE}. If it is a list, print it with {{{{ card.{self.field} | join(', ') }}}}."
        return CardgenError(error("cut-text", message, self.place, hint=hint))


def deck_values(deck: Deck, low_ink: bool) -> dict[str, Any]:
    """Return the part of `deck` that is the same for every die and does not hold the cards."""
    return {
        **{key: deck.section(key) for key in DECK_SECTIONS},
        **{key: deck.settings.get(key, Blank()) for key in DECK_TEXTS},
        "credits": printed_credits(deck) or Blank(),
        "name": deck.name,
        "lang": deck.lang,
        "total": deck.total,
        "low_ink": low_ink,
        "trees": read_trees(deck),
    }


def card_fields(deck: Deck, translated: bool = True) -> dict[str, Fields]:
    """Return what a template sees of each card, by id, including the cards that are on the backs of others."""
    by_component: dict[str, list[Card]] = defaultdict(list)
    for card in (*deck.cards, *deck.back_cards):
        by_component[card.component.name].append(
            card if translated else replace(card, fields=card.original or card.fields)
        )
    fields: dict[str, Fields] = {}
    for cards in by_component.values():
        fields |= _component_fields(cards, deck.field_names)
    return fields


def known_fields(deck: Deck) -> dict[Path, frozenset[str]]:
    """List the fields that each template may ask `card` for: those of the components that it draws."""
    users = {(template, shown.component) for card in deck.cards for shown, template in card.sides}
    known: dict[Path, frozenset[str]] = {}
    for template, component in users:
        known[template] = component.field_names.union(known.get(template, ()))
    return known


def _component_fields(cards: list[Card], blanks: frozenset[str]) -> dict[str, Fields]:
    """Prepare the cards of one component. A value's meaning depends on the rest of its column."""
    columns: dict[str, list[Any]] = defaultdict(list)
    for card in cards:
        for name, value in card.fields.items():
            if value not in ("", ()):
                columns[name].append(value)
    numbers = {name for name, values in columns.items() if any(isinstance(value, int | float) for value in values)}
    lists = {name for name, values in columns.items() if _holds_lists(name, values)}
    answers = {name for name, values in columns.items() if is_plainly_yes_or_no(values)}

    def for_template(card: Card, name: str, value: Any) -> Any:
        if type(value) is str and name in answers:
            return Note(value, name, card.fields.place_of(name), card.id)
        if type(value) is str and (name in numbers or reads_as_quantity(value)):
            return Quantity(value, name, card.fields.place_of(name))
        if isinstance(value, Bracketed) and name not in lists:
            return BracketedText(value, name, card.fields.place_of(name))
        return value

    fields = {}
    for card in cards:
        values = {name: for_template(card, name, value) for name, value in card.fields.items() if value != ""}
        values |= {"id": card.id, "count": card.count}
        if "component" not in card.component.field_names:
            values["component"] = card.component.name
        fields[card.id] = Fields("card", values, blanks)
    return fields


def _holds_lists(name: str, values: Sequence[Any]) -> bool:
    is_plural = name.lower().endswith("s")
    return is_plural or any(type(value) is tuple for value in values)


def printed(value: Any) -> Any:
    """Return what `{{ value }}` prints, before it is escaped."""
    if isinstance(value, str):
        return value if isinstance(value, Markup) else value.replace("\r\n", "\n").replace("\n", TYPED_BREAK)
    if isinstance(value, Record):
        return printed(str(value))
    if isinstance(value, BracketedText):
        raise value.refusal()
    if isinstance(value, list | tuple):
        return ", ".join(str(printed(item)) for item in value)
    if callable(value) and not isinstance(value, Undefined):
        raise TypeError("a function is printed without the () that would call it")
    if type(value) is float:
        return arithmetic.printed(value)
    return "" if value is None else value


def printed_text(value: Any) -> str:
    """Return what `{{ value }}` prints as plain text, with ordinary line breaks."""
    return str(printed(value)).replace(TYPED_BREAK, "\n")


def default(value: Any, otherwise: Any = "", boolean: bool = False) -> Any:
    """Replace Jinja's `default` filter with one that also fills in a blank field."""
    is_blank = isinstance(value, Undefined) or value == ""
    return otherwise if is_blank or (boolean and not as_text(value)) else value
