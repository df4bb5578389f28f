"""Read a deck's `game` into the rules of the engine that it names."""

from cardgen.playtest.engines.family_trees.rules import FamilyRules
from cardgen.playtest.engines.house_defence.rules import HouseRules
from cardgen.playtest.engines.rulebase import Rules
from cardgen.rules.reading import RuleReader

ENGINES: dict[str, type[Rules]] = {"family-trees": FamilyRules, "house-defence": HouseRules}


def read_game(reader: RuleReader) -> Rules:
    game = reader.deck.section("game")
    engine = ENGINES[reader.choice(game, "engine", ENGINES)]
    return engine(reader, reader.keys(game, engine.KEYS))
