"""Remake the manual's pictures from what cardgen makes today. It needs Chromium and Poppler's pdftoppm."""

import io
import re
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

import cardgen
from cardgen.preview import serving

DOCS = Path(__file__).resolve().parents[1] / "docs"
PICTURES = DOCS / "pictures"
PAPER, GAP = "#ebe8e1", 20
WINDOW = {"width": 1440, "height": 900}
DRAWING_MS = 4000
"""Long enough for the cards in view to be drawn."""


def save(picture: Image.Image, name: str, width: int) -> None:
    picture.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    picture.save(PICTURES / name, quality=80)


def pdf_page(pdf: Path, number: int) -> Image.Image:
    command = ["pdftoppm", "-r", "100", "-f", str(number), "-l", str(number), str(pdf)]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    sheet = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), PAPER)
    for number, page in enumerate(pages):
        sheet.paste(page, (GAP + number * (width + GAP), GAP))
    return sheet


def from_builds() -> None:
    for game in ("stereotypes", "neighborz", "bad-neighbors"):
        cardgen.build(game, ["proof", "rulebook"], paper="letter")
        save(Image.open(f"output/{game}/proof/{game}-fan.png"), f"{game}-fan.webp", 1200)
    save(Image.open("output/stereotypes/proof/stereotypes-overview.png"), "stereotypes-overview.webp", 1400)
    rules = Path("output/stereotypes/rulebook/stereotypes-rules.pdf")
    proof = Path("output/bad-neighbors/proof/bad-neighbors-proof.pdf")
    save(side_by_side([pdf_page(rules, 1), pdf_page(rules, 2), pdf_page(proof, 1)]), "rulebook-and-proof.webp", 1800)


def screenshot(page: Page) -> Image.Image:
    page.wait_for_timeout(DRAWING_MS)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def starting_a_game(page: Page, address: str) -> None:
    [sheet] = re.findall(r"^```csv\n(.*?)^```", (DOCS / "tutorial.md").read_text("utf-8"), re.DOTALL | re.MULTILINE)
    page.goto(address)
    expect(page.locator("#drop")).to_be_visible()
    page.set_input_files("#files", {"name": "potions.csv", "mimeType": "text/csv", "buffer": sheet.encode()})
    page.get_by_label("Name", exact=True).fill("Potion Panic")
    expect(page.locator("#guesses")).to_be_visible()
    picture = screenshot(page)
    form, guesses = (page.locator(selector).bounding_box() for selector in ("#setup", "#guesses"))
    right, bottom = form["x"] + form["width"], guesses["y"] + guesses["height"]  # the line below names the folder
    save(picture.crop((form["x"] - GAP, form["y"] - GAP, right + GAP, bottom + GAP / 2)), "preview-start.jpg", 1200)


def working_on_a_copy(page: Page, address: str) -> None:
    page.goto(address)
    page.locator(".tile", has_text="Stereotypes").get_by_role("button", name="Make a copy").click()
    page.get_by_role("button", name="Create the game").click()
    expect(page.locator("#status")).to_have_text("No problems")
    save(screenshot(page), "preview.jpg", 1200)
    page.locator("[data-view=layout]").click()
    page.locator("#layers").get_by_role("button", name="grandmother.svg").click()
    page.mouse.move(0, 0)
    save(screenshot(page), "layout.jpg", 1200)


def from_the_page() -> None:
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright, serving(None) as address:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(viewport=WINDOW)
        starting_a_game(page, address)
        working_on_a_copy(page, address)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        from_builds()
        from_the_page()
