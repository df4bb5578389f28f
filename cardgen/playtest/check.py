"""Check a deck's composition, family trees and `game`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardgen.deck import Deck
from cardgen.diagnostics import Diagnostic
from cardgen.rules.composition import check_composition
from cardgen.rules.families import check_families
from cardgen.rules.reading import RuleReader

if TYPE_CHECKING:
    from cardgen.playtest.engines.rulebase import Rules


def check_deck(deck: Deck, backs: Mapping[str, str] | None = None) -> list[Diagnostic]:
    """List what is wrong with a deck's rules.

    `backs` has, by card id, each back with its template filled in, for `same: back` to compare.
    """
    _, problems = read_rules(deck, backs)
    return problems


def read_rules(deck: Deck, backs: Mapping[str, str] | None = None) -> tuple["Rules | None", list[Diagnostic]]:
    """Check a deck, and read the rules for its engine if it has one. They can be played only if there is no error."""
    reader = RuleReader(deck, backs or {})
    check_composition(reader)
    check_families(reader)
    rules = None
    if "game" in deck.settings:
        from cardgen.playtest.engines import read_game  # most decks have no game, and need not load the engines

        with reader.collecting():
            rules = read_game(reader)
    return rules, list(dict.fromkeys(reader.problems))
