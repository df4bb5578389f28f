"""Start a game in the engine that a deck's rules were read for."""

from cardgen.playtest.engines.family_trees.game import FamilyGame
from cardgen.playtest.engines.family_trees.rules import FamilyRules
from cardgen.playtest.engines.house_defence.rules import HouseRules
from cardgen.playtest.engines.house_defence.variants import game_with
from cardgen.playtest.engines.match import Match, MatchSetup
from cardgen.playtest.engines.rulebase import Rules


def start_game(rules: Rules, setup: MatchSetup, seed: int) -> Match:
    """Deal a game, ready for its first turn."""
    if isinstance(rules, FamilyRules):
        return FamilyGame(rules, setup, seed)
    assert isinstance(rules, HouseRules)
    game_class = game_with(frozenset(variant.effect.do for variant in setup.variants))
    return game_class(rules, setup, seed)
