"""Count a deck's cards and sum up its numbers, for the whole deck or for each value of a field."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Any

from cardgen.deck import Card, Deck
from cardgen.deck.model import RESERVED
from cardgen.deck.values import Flag, plain
from cardgen.diagnostics import NOWHERE
from cardgen.rules.filters import Facts, check_field, facts_of, items_of, meaning, select

Cards = list[tuple[Card, Facts]]


def deck_stats(deck: Deck, by: str | Sequence[str] = (), where: str | Sequence[str] = ()) -> dict[str, Any]:
    """Give what `cardgen stats --json` prints. Every figure counts copies. Raises CardgenError."""
    by, where = as_list(by), as_list(where)
    for field in by:
        check_field(deck, field, NOWHERE)
    cards = facts_of(deck)
    fields = number_fields(cards)
    for text in where:
        fitting = {card.id for card in select(deck, text)}
        cards = [(card, facts) for card, facts in cards if card.id in fitting]
    groups = [
        {
            "value": (list(values) if len(by) > 1 else values[0]) if by else None,
            "cards": sum(card.count for card, _ in members),
            "different": len(members),
            "fields": {field: figures for field in fields if (figures := summarise(members, field))},
        }
        for values, members in grouped(cards, by)
    ]
    return {
        "deck": deck.name,
        "by": by,
        "where": where,
        "cards": sum(card.count for card, _ in cards),
        "groups": groups,
    }


def as_list(words: str | Sequence[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def number_in(value: Any) -> int | float | None:
    """Read a value as a plain number, if it is one."""
    typed = meaning(value)
    return typed.real if isinstance(typed, int | float) else None


def number_fields(cards: Cards) -> list[str]:
    """List the fields in which at least half of the values are numbers, so that a cost of X does not hide the costs."""
    balance: Counter[str] = Counter()
    for _, facts in cards:
        for field, value in facts.items():
            if field not in RESERVED and value != "" and not (isinstance(value, Flag) and value.truth is None):
                balance[field] += -1 if number_in(value) is None else 1
    return [field for field, lead in balance.items() if lead >= 0]


def grouped(cards: Cards, by: list[str]) -> list[tuple[tuple[Any, ...], Cards]]:
    """Group the cards by their values: numbers in order, then words, then blanks. A list counts under each item."""
    groups: dict[tuple[Any, ...], Cards] = defaultdict(list)
    for card, facts in cards:
        choices = [dict.fromkeys(map(group_value, items_of(facts.get(field, "")))) for field in by]
        for values in product(*choices):
            groups[values].append((card, facts))

    def order(values: tuple[Any, ...]) -> list[tuple[bool, bool, Any]]:
        return [(one == "", isinstance(one, str), one.casefold() if isinstance(one, str) else one) for one in values]

    return [(values, groups[values]) for values in sorted(groups, key=order)]


def group_value(item: Any) -> Any:
    """Give the values that a filter takes as equal, such as 3 and 3.0, one group."""
    number = number_in(item)
    return str(plain(meaning(item))) if number is None else number


def summarise(cards: Cards, field: str) -> dict[str, Any] | None:
    """Sum up a field over the cards that have a number in it, if any do."""
    copies: Counter[int | float] = Counter()
    for card, facts in cards:
        if (number := number_in(facts.get(field, ""))) is not None:
            copies[number] += card.count
    if not copies:
        return None
    parts = [number * times for number, times in copies.items()]
    total = sum(parts) if all(isinstance(part, int) for part in parts) else round(math.fsum(parts), 9)
    return {
        "cards": copies.total(),
        "sum": total,
        "mean": total / copies.total(),
        "min": min(copies),
        "max": max(copies),
        "histogram": [list(pair) for pair in sorted(copies.items())],
    }
