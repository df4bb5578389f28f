"""The examples in docs/rules.md and docs/playtest.md work, and every effect is described."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from small_decks import write

from cardgen.cli import main
from cardgen.deck import load
from cardgen.playtest import playtest
from cardgen.playtest.check import check_deck
from cardgen.playtest.engines import ENGINES
from cardgen.playtest.engines.family_trees import effects
from cardgen.playtest.engines.family_trees import rules as families
from cardgen.playtest.engines.house_defence import rules as houses
from cardgen.playtest.engines.house_defence import variants

DOCS = Path(__file__).parents[2] / "docs"
TEXT = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("rules.md", "playtest.md"))


def examples(language):
    return [block.split("\n", 1)[1] for block in TEXT.split("```")[1::2] if block.startswith(f"{language}\n")]


def run(line):
    result = CliRunner().invoke(main, line.split("cardgen ", 1)[1], catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_the_example_decks_are_valid_and_the_second_plays(folder):
    write("card.svg", "<svg/>")
    write("back.svg", "<svg/>")
    for text in examples("yaml"):
        deck, problems = load(write("game.yaml", text))
        assert problems + check_deck(deck) == []
    assert playtest("game.yaml", games=50)["unfinished"] == 0


@pytest.mark.parametrize("session", examples("console"))
def test_a_command_prints_what_is_shown(session):
    line, shown = session.split("\n", 1)
    assert run(line) == shown


@pytest.mark.parametrize("line", examples("sh")[0].splitlines())
def test_the_example_commands_run(line, folder):
    assert "wins" in run(line).lower()


def test_the_python_example_runs(capsys):
    exec(examples("python")[0])
    assert "'name': 'Mean length'" in capsys.readouterr().out


def test_every_effect_is_built_and_described_and_so_is_every_key():
    assert effects.EFFECTS.keys() == families.IMMEDIATE.keys()
    assert variants.VARIANTS.keys() == houses.VARIANTS.keys()
    words = {*families.IMMEDIATE, *families.LASTING, *families.WHO, *families.WHICH, *houses.ACTIONS, *houses.VARIANTS}
    keys = {key for engine in ENGINES.values() for key in engine.KEYS}
    assert (words | keys | ENGINES.keys()) - set(re.findall(r"`([a-z_-]+)`", TEXT)) == set()


def test_every_figure_of_a_report_is_described():
    report = playtest("neighborz", games=1)
    assert [key for key in (*report, *report["turns"]) if f"`{key}`" not in TEXT] == []
