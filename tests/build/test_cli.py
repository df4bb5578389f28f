"""Test the command line and the Python functions."""

import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from kit import game, ground

import cardgen
from cardgen.cli import main
from cardgen.targets import TARGETS

pytestmark = pytest.mark.usefixtures("folder")


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_build_says_what_it_wrote_and_what_to_do_next():
    result = run("build", game(back=ground("red")), "--target", "print", "--paper", "a4", "--out", "there")
    assert result.output.splitlines() == [
        f"Built 1 card in {os.path.join('there', 'game')}",
        "  print/  2 pages on A4. Print at actual size, on both sides, flipping on the long edge.",
    ]


def test_errors_are_printed_with_their_hints_and_exit_1():
    result = run("build", game(front="{{ card.titel }}"), "--target", "png")
    assert result.exit_code == 1
    assert (
        result.stderr
        == "card.svg:2: error: card wolf: No card has a field 'titel'. [unknown-field]\n  hint: Did you mean 'title'?\n"
    )


def test_validate_as_json():
    result = run("validate", game(front="{{ card.titel }}"), "--target", "png", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False)
    assert list(report["diagnostics"][0]) == ["severity", "code", "message", "file", "line", "card", "hint"]
    assert json.loads(run("validate", game(), "--target", "png", "--json").stdout) == {"ok": True, "diagnostics": []}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["build", "nothing"], 1),
        (["build"], 2),
        (["biuld"], 2),
        (["build", "game.yaml", "--target", "paper"], 2),
        (["build", "game.yaml", "--paper", "napkin"], 2),
        (["build", "game.yaml", "--back-offset", "far"], 2),
        (["build", "game.yaml", "--jobs", "0"], 2),
        (["build", "game.yaml", "--tag", "a", "--only", "wolf"], 2),
    ],
)
def test_exit_status(arguments, status):
    game()
    assert run(*arguments).exit_code == status


def test_python_refuses_what_the_command_line_would():
    with pytest.raises(TypeError, match="papr"):
        cardgen.build(game(), papr="a4")
    with pytest.raises(cardgen.CardgenError, match="Did you mean 'print'"):
        cardgen.build(game(), "prnt")


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    subprocess.run([sys.executable, "-m", "cardgen", "build", game(), "--target", "png"], stderr=theirs, check=True)
    assert b"Drawing [##############################] 1/1" in os.read(ours, 1000)
    for end in (ours, theirs):
        os.close(end)


def test_help_loads_no_heavy_library():
    code = "import sys; from cardgen.cli import main; main(['--help'], standalone_mode=False)\n"
    result = python(code + "print({'yaml', 'jinja2', 'PIL', 'pypdfium2', 'httpx', 'reportlab'} & set(sys.modules))")
    assert result.stdout.splitlines()[-1] == "set()"


def test_a_build_with_nothing_to_do_loads_no_deck_and_no_heavy_library():
    code = f"import sys, cardgen; cardgen.build({str(game())!r}, 'png')\n"
    code += "print(sorted({'cardgen.deck', 'yaml', 'jinja2', 'PIL', 'pypdfium2'} & set(sys.modules)))"
    assert "cardgen.deck" in python(code).stdout
    assert python(code).stdout.strip() == "[]"


@pytest.mark.parametrize("target", [*TARGETS, "all"])
@pytest.mark.parametrize("command", ["build", "validate"])
@pytest.mark.parametrize(("cards", "code"), [("[]", "no-cards"), ("[{from: gone.csv}]", "file-not-found")])
def test_a_deck_with_no_cards_gets_one_message(command, target, cards, code):
    result = run(command, game(cards, back=ground("red")), "--target", target)
    assert (result.exit_code, re.findall(r"\[([a-z-]+)\]", result.stderr)) == (1, [code])


@pytest.mark.parametrize("arguments", [["list"], ["list", "--json"], ["validate"], ["build", "--target", "png"]])
def test_any_letter_can_be_printed_to_a_windows_pipe(arguments):
    game("[{id: a, title: Żółć}]", "{{ card.żółć }}" if "list" not in arguments else "")
    command = [sys.executable, "-m", "cardgen", *arguments, "game.yaml"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    said = (result.stdout + result.stderr).decode()
    assert "żółć" in str(json.loads(said) if "--json" in arguments else said).lower()
    assert "Traceback" not in said


def test_an_unfinished_translation_can_be_listed_but_not_built():
    game(files={"game.es.yaml": "fields: [title]"})
    assert [run(command, "game.yaml", "--lang", "es").exit_code for command in ("list", "build")] == [0, 1]


@pytest.mark.parametrize("command", ["build", "validate"])
def test_an_unreadable_sheet_among_other_cards_gets_one_message(command):
    files = {"game.es.yaml": "cards: {wolf: {title: Lobo}}"}
    game("[{id: owl}, {from: gone.csv}]", more="checks: [{count: 9}]", files=files)
    result = run(command, "game.yaml", "--lang", "es")
    assert (result.exit_code, re.findall(r"\[([a-z-]+)\]", result.stderr)) == (1, ["file-not-found"])
