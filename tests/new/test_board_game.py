"""Test the starter that has every kind of component."""

import re
from pathlib import Path

from click.testing import CliRunner

import cardgen
from cardgen.cli import main
from cardgen.deck import load
from cardgen.deck.model import KINDS
from cardgen.new import create
from cardgen.targets import TARGETS

MANUAL = (Path(__file__).parents[2] / "docs/board-game.md").read_text(encoding="utf-8")


def test_it_builds_every_target_with_no_warning(folder):
    result = CliRunner().invoke(main, ["new", "my game", "--from", "board-game"], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    built = cardgen.build("my game/decks/my game.yaml", "all")
    assert (tuple(built.summaries), built.diagnostics) == (TARGETS, [])


def test_it_has_every_kind_of_component(folder):
    deck, _ = load(create("isle", "board-game").deck)
    assert {component.kind for component in deck.components} == set(KINDS)
    assert len({component.die for component in deck.components if component.kind == "cards"}) == 2
    assert {stock.part for stock in deck.stock} == {"d6", "meeple"}


def test_the_manual_quotes_its_deck_file(folder):
    lines = create("isle", "board-game").deck.read_text(encoding="utf-8").splitlines()
    quoted = "".join(re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)).splitlines()
    assert len(quoted) > 10
    assert [line for line in quoted if line not in lines] == []
