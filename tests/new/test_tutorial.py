import json
import re
import shlex
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from click.testing import CliRunner
from kit import words, write

from cardgen.cli import main
from cardgen.preview import serving

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")
FILES = {"csv": "potions.csv", "yaml": "decks/potions.yaml"}


def test_the_tutorial_leads_from_a_spreadsheet_to_an_order(folder, monkeypatch):
    warnings, printed = [], ""
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE):
        if language in FILES:
            write({FILES[language]: block})
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "cd":
                monkeypatch.chdir(arguments[0])
            elif arguments[0] == "preview":
                with (
                    serving(arguments[1]) as address,
                    build_opener(ProxyHandler({})).open(address.replace("/?", "/news?")) as news,
                ):
                    assert json.load(news)["deck"]["total"] == 18
            else:
                result = CliRunner().invoke(main, arguments, catch_exceptions=False)
                assert result.exit_code == 0, result.output
                warnings += re.findall(r"\[([a-z-]+)\]$", result.stderr, re.MULTILINE)
                if arguments == ["build", "potions"]:
                    printed = words("output/potions/print/potions-a4.pdf") + words(
                        "output/potions/print/potions-letter.pdf"
                    )
    assert warnings == []
    assert "Cracked Cauldron" in printed
    assert "Potion Panic" in printed
    named = re.findall(r"`((?:decks|templates|output/potions/(?!print))[^`]*)`", TUTORIAL)
    assert len(named) > 5
    assert [name for name in named if not Path(name).exists()] == []
