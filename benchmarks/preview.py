"""Time how soon after a save Chromium shows the changed cards: `python -m benchmarks.preview`.

The deck is Stereotypes, once and ten times over, with its cards in the deck file or in a workbook. A time runs from
just before the file is written to the frame that has the last changed card in a window of 1440 x 900.
A drag is timed from the pointer's move to the frame that has the dragged card redrawn, and the last of the others.
An edit in the page is timed from the Enter key, and a view from the click or the choice of a file.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import openpyxl
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.tenfold import Rows, copied_cards, deck_file, read_game
from cardgen.new import create

SAVES, VIEWS = 5, 3
DECK, BOOK = Path("decks/game.yaml"), Path("cards.xlsx")
NOTE_CHANGES = """() => new MutationObserver((changes) => {
  const pictures = changes.filter(({ addedNodes }) => addedNodes[0]?.tagName === "IMG");
  if (pictures.length) requestAnimationFrame(() => window.shown.push(...pictures.map(() => Date.now())));
}).observe(document.querySelector("main"), { childList: true, subtree: true })"""
NOTE_DRAG = """() => {
  addEventListener("pointermove", () => (window.moved = Date.now()), true);
  new MutationObserver(() => requestAnimationFrame(() => (window.redrawn = Date.now())))
    .observe(document.querySelector("#piece .face"), { childList: true });
}"""
CHARTED = "document.querySelector('#charts article')"
THREE_LOOKS = "document.querySelectorAll('#looks img').length >= 3"
Prepared = TypeVar("Prepared")
QUIET = "window.shown.length && Date.now() - window.shown.at(-1) > 1000"


def workbook(cards: Rows) -> bytes:
    book, file = openpyxl.Workbook(), BytesIO()
    headings = list({key: None for card in cards for key in card})
    for row in (headings, *([card.get(key) for key in headings] for card in cards)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@contextmanager
def previewed(browser: Browser, *deck: str) -> Iterator[Page]:
    command = [sys.executable, "-m", "cardgen", "preview", *deck, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(viewport={"width": 1440, "height": 900}, bypass_csp=True)
            page.goto(server.stdout.readline().split()[-1])
            if deck:
                page.wait_for_selector("#status[aria-busy=false]", timeout=300_000)
                page.evaluate(NOTE_CHANGES)
            yield page
            page.close()
        finally:
            server.terminate()


def measure(page: Page, label: str, prepare: Callable[[int], Prepared], save: Callable[[Prepared], object]) -> None:
    times = []
    for number in range(SAVES):
        prepared = prepare(number)
        page.evaluate("window.shown = []")
        started = time.time()
        save(prepared)
        page.wait_for_function(QUIET, polling=500)
        shown = page.evaluate("window.shown")
        times.append(max(shown) - started * 1000)
    report(label, len(shown), times)


def measure_field(page: Page, label: str) -> None:
    page.click("#cards .card")
    box = page.locator("[data-field=name] textarea")
    measure(page, label, lambda number: box.fill(f"Edit {number}"), lambda _: page.keyboard.press("Enter"))
    page.keyboard.press("Escape")


def measure_view(page: Page, label: str, ask: Callable[[], object], drawn: str) -> None:
    """Time a view of a page that has just been loaded, until the expression `drawn` is true."""
    times = []
    for _ in range(VIEWS):
        page.reload()
        page.wait_for_timeout(1000)
        started = time.time()
        ask()
        times.append(page.wait_for_function(f"{drawn} && Date.now()", timeout=300_000).json_value() - started * 1000)
    report(label, "", times)


def measure_drag(page: Page, label: str) -> None:
    page.evaluate("window.shown = []")
    page.click("[data-view=layout]")
    page.wait_for_selector("#piece img[src]")
    page.evaluate(NOTE_DRAG)
    piece = page.locator("#piece").bounding_box()
    x, y = piece["x"] + piece["width"] * 0.55, piece["y"] + piece["height"] * 0.45  # on the card's picture
    page.mouse.move(x, y)
    page.mouse.down()
    page.wait_for_function(QUIET, polling=500)
    dragged, others = [], []
    for number in range(1, SAVES + 1):
        page.evaluate("window.shown = []")
        page.mouse.move(x - 13 * number, y - 7 * number)
        page.wait_for_function(QUIET, polling=500)
        moved, redrawn, shown = page.evaluate("[window.moved, window.redrawn, window.shown]")
        dragged.append(redrawn - moved)
        others.append(max(shown) - moved)
    page.mouse.up()
    report(label, 1, dragged)
    report(f"{label}, with the others in view", len(shown), others)


def report(label: str, cards: int | str, times: list[float]) -> None:
    print(f"| {label} | {cards} | {statistics.median(times):.0f} | {max(times):.0f} |", flush=True)


def marked(path: Path) -> Callable[[int], bytes]:
    """Versions of an SVG file, each with a dot of another size."""
    before, end, after = path.read_bytes().rpartition(b"</svg>")
    return lambda number: before + b'<circle cx="50%%" cy="50%%" r="%d"/>' % (20 + number) + end + after


def run(browser: Browser, times: int) -> None:
    game = read_game(DECK)
    cards = copied_cards(game, times)
    total = sum(card["count"] for card in cards)

    def renamed(number: int) -> Rows:
        return [cards[0] | {"name": f"Save {number}"}, *cards[1:]]

    DECK.write_bytes(deck_file(game, cards))
    with previewed(browser, "game") as page:
        measure(page, f"{total} | deck", lambda number: deck_file(game, renamed(number)), DECK.write_bytes)
        measure_field(page, f"{total} | a field in the page")
        for label, path in (
            ("picture", Path("art", cards[0]["art"])),
            ("template", Path("templates", cards[0]["template"])),
        ):
            measure(page, f"{total} | {label}", marked(path), path.write_bytes)
        measure_drag(page, f"{total} | drag")
        measure_view(page, f"{total} | Statistics", lambda: page.click("[data-view=stats]"), CHARTED)
    BOOK.write_bytes(workbook(cards))
    DECK.write_bytes(deck_file(game, cards, BOOK.name))
    with previewed(browser, "game") as page:
        measure(page, f"{total} | workbook", lambda number: workbook(renamed(number)), BOOK.write_bytes)
    with previewed(browser) as page:
        measure_view(page, f"{total} | a new game's looks", lambda: page.set_input_files("#files", BOOK), THREE_LOOKS)


def main() -> None:
    print("| Cards | Change | Cards redrawn | Median ms | Slowest ms |\n|---|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for times in (1, 10):
            with TemporaryDirectory() as scratch:
                create(os.path.join(scratch, "game"), "stereotypes")
                with chdir(Path(scratch, "game")):
                    run(browser, times)


if __name__ == "__main__":
    main()
