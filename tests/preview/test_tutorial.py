"""Follow the tutorial: on the page, clicking each button that it names in bold, and then with its commands."""

import re
import shlex
from pathlib import Path
from zipfile import ZipFile

from click.testing import CliRunner
from kit import words, write
from playwright.sync_api import expect

from cardgen.cli import main

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")
[SHEET] = re.findall(r"^```csv\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE)
STEPS = TUTORIAL[TUTORIAL.index("## 2.") : TUTORIAL.index("## Where next")]


def test_the_page_leads_from_a_spreadsheet_to_a_pdf_and_an_order(show):
    page, pdfs = show(None), {}

    def download(name):
        with page.expect_download() as waiting:
            page.get_by_role("button", name=name).first.click()
        return waiting.value

    expect(page.locator("#drop")).to_be_visible()
    page.set_input_files("#files", {"name": "potions.csv", "mimeType": "text/csv", "buffer": SHEET.encode()})
    page.get_by_label("Name", exact=True).fill("Potion Panic")
    *buttons, last = (text for text in re.findall(r"\*\*(.+?)\*\*", STEPS) if not text.startswith("Edit this"))
    for text in buttons:
        page.locator("button, summary").get_by_text(text, exact=True).click()
        if text == "Build":
            target = page.locator("#making h2").first.inner_text()
            expect(page.locator("#result h2")).to_have_text(f"{target}: 18 cards")
            expect(page.locator("#result .problems li")).to_have_count(0)
            if target != "The Game Crafter":
                pdfs[target] = words(download(".pdf").path())
    with ZipFile(download(last).path()) as archive:
        assert "thegamecrafter/README.txt" in archive.namelist()
    assert "Cracked Cauldron" in pdfs["Print at home"]
    assert "Potion Panic" in pdfs["Proof"]
    named = re.findall(r"`((?:decks/|templates/|potions\.)[^`]*)`", STEPS)
    assert len(named) == 4
    assert [name for name in named if not Path("Potion Panic", name).exists()] == []


def test_its_commands_do_the_same(folder, monkeypatch):
    write({"potions.csv": SHEET})
    commands = re.findall(r"^```sh\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE)[-1]
    for program, *arguments in map(shlex.split, commands.splitlines()):
        if program == "cd":
            monkeypatch.chdir(arguments[0])
        else:
            result = CliRunner().invoke(main, arguments, catch_exceptions=False)
            assert (result.exit_code, result.stderr) == (0, ""), result.output
    assert "Cracked Cauldron" in words("output/potions/print/potions-a4.pdf")
