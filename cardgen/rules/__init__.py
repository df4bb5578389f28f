"""A deck in, everything wrong with its composition, trees and game out. Knows nothing of drawing."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardgen.deck import Deck
from cardgen.diagnostics import Diagnostic
from cardgen.rules.composition import check_composition
from cardgen.rules.families import check_families
from cardgen.rules.reading import RuleReader

if TYPE_CHECKING:
    from cardgen.playtest.engines.rulebase import Rules


def check(deck: Deck, backs: Mapping[str, str] | None = None) -> list[Diagnostic]:
    """`backs` has, by card id, each back with its template filled in, for `same: back` to compare."""
    return read_rules(deck, backs)[1]


def read_rules(deck: Deck, backs: Mapping[str, str] | None = None) -> tuple["Rules | None", list[Diagnostic]]:
    """The rules of the deck's engine, if it has one. They can be played only if there is no error."""
    reader, rules = RuleReader(deck, backs or {}), None
    check_composition(reader)
    check_families(reader)
    if "game" in deck.settings:
        from cardgen.playtest.engines import read_game

        with reader.collecting():
            rules = read_game(reader)
    return rules, list(dict.fromkeys(reader.problems))
