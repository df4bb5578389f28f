"""Checking a deck, as every build does, loads nothing that plays or reports."""

import subprocess
import sys

CHECK_A_DECK = """
import sys
from cardgen.deck import load
from cardgen.playtest.check import check_deck

assert check_deck(load("bad-neighbors")[0]) == []
print(*sys.modules)
"""


def test_checking_a_deck_loads_only_the_rules_of_the_engines():
    modules = subprocess.check_output([sys.executable, "-c", CHECK_A_DECK], encoding="utf-8").split()
    loaded = {name.rpartition(".")[2] for name in modules if name.startswith("cardgen.playtest.")}
    assert loaded == {"check", "engines", "effects", "rulebase", "family_trees", "house_defence", "rules"}
