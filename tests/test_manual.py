"""Test that the manual names every option and message, and that its links and examples work."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from kit import TITLE, picture, svg, write

import cardgen
from cardgen.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
MANUAL = "\n".join(PAGES.values())
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("cardgen/**/*.py"))
COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}
OPTIONS = {
    flag
    for command in (main, *COMMANDS.values())
    for option in command.params
    if isinstance(option, click.Option)
    for flag in option.opts + option.secondary_opts
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[ROOT / "docs" / page], re.DOTALL | re.MULTILINE)


def test_every_command_and_option_is_documented():
    assert [name for name in COMMANDS if f"`cardgen {name}" not in PAGES[ROOT / "docs/commands.md"]] == []
    assert [flag for flag in OPTIONS if not re.search(rf"{flag}(?![\w-])", MANUAL)] == []


def test_every_documented_command_line_takes_its_options():
    lines = re.findall(r"(?:^|`)cardgen (\w+)([^`\n#&]*)", MANUAL, re.MULTILINE)
    used = {(name, flag) for name, rest in lines if name in COMMANDS for flag in re.findall(r"--[a-z-]+", rest)}
    taken = {
        (name, flag)
        for name, command in COMMANDS.items()
        for option in command.params
        for flag in option.opts + option.secondary_opts
    }
    assert len(used) > 10
    assert used - taken == set()


def test_every_message_code_is_documented():
    codes = set(re.findall(r'\b(?:error|warning)\(\s*"([a-z0-9-]+)",', SOURCE))
    assert len(codes) > 50
    assert sorted(code for code in codes if f"`{code}`" not in MANUAL) == []


def test_every_documented_message_code_exists():
    tables = "\n".join(text.partition("\n## Messages\n")[2] for text in PAGES.values())
    codes = re.findall("`([a-z0-9-]+)`", " ".join(re.findall(r"^\|([^|]*)\|", tables, re.MULTILINE)))
    assert len(codes) > 50
    assert [code for code in codes if f'"{code}"' not in SOURCE] == []


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for link in re.findall(
            r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
        ):
            file, _, anchor = link.partition("#")
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), f"{page.name}: {link}"
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ], link


@pytest.mark.parametrize("template", blocks("templates.md", "xml"))
def test_the_example_templates_build(template, folder):
    deck = "template: card.svg\nback: card.svg\ncards: [{title: Wolf, rules: Draw **two**., art: wolf.png, cost: 2}]"
    write({"game.yaml": deck, "card.svg": template, "wolf.png": picture((600, 450), "grey")})
    assert cardgen.build("game.yaml").diagnostics == []


def test_the_example_of_lasting_choices_builds(folder):
    write({"game.yaml": blocks("printing.md", "yaml")[0], "card.svg": svg(TITLE)})
    assert cardgen.build("game.yaml", "print").files[0].name == "game-a4.pdf"


@pytest.mark.parametrize("page", ["printing.md", "versions.md"])
def test_the_example_commands_run(page, folder):
    for line in "".join(blocks(page, "sh")).splitlines():
        result = CliRunner().invoke(main, shlex.split(line)[1:], catch_exceptions=False)
        assert (result.exit_code, result.stderr) == (0, ""), line


def test_the_python_example_runs(folder, capsys):
    exec(blocks("python.md", "python")[0])
    assert capsys.readouterr().out == f"72 cards in {folder / 'output' / 'neighborz'}\n[]\n"
