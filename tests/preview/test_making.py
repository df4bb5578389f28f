"""Test the Make view."""

from pathlib import Path
from zipfile import ZipFile

from kit import TITLE, game, ground, pages, svg, tree, words, write
from playwright.sync_api import expect

import cardgen

CARDS = "[{id: wolf, title: Wolf, count: 2}, {id: owl, title: Owl}]"
FETCH = """async (query) => {
  const { fetchFile } = await import("./server.js");
  return fetchFile("make/download", query).then(() => "", (error) => error.message);
}"""


def make_view(show, cards=CARDS, **options):
    page = show(game(cards, ground("teal") + TITLE, back=ground("navy"), **options))
    page.get_by_role("button", name="Make", exact=True).click()
    return page


def build(page):
    page.get_by_role("button", name="Build", exact=True).click()


def download(page, name):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=name).click()
    return waiting.value


def test_the_chosen_cards_download_in_the_chosen_language_on_the_chosen_paper(show):
    page = make_view(show, files={"game.es.yaml": "cards:\n  wolf: {title: Lobo}\n  owl: {title: Buho}"})
    for name, words_shown in {"paper": "A5", "backs": "Fronts only", "lang": "Spanish"}.items():
        page.select_option(f"#options [name={name}]", label=words_shown)
    page.select_option("[name=which]", label="Only those I tick")
    build(page)
    expect(page.locator("#toast")).to_have_text("Choose at least one card.")
    page.locator("#picker").get_by_label("Wolf").check()
    build(page)
    pdf = download(page, "a5.pdf").path()
    assert (words(pdf).count("Lobo"), words(pdf).count("Buho")) == (2, 0)
    assert [sorted(sheet.size) for sheet in pages(pdf)] == [[420, 596]]

    expect(page.locator("#result .outdated")).to_be_hidden()
    write({"game.yaml": Path("game.yaml").read_text().replace("count: 2", "count: 3")})
    expect(page.locator("#result .outdated")).to_be_visible()


def test_an_order_shows_its_price_and_downloads_only_its_own_files(show):
    page = make_view(show)
    cardgen.build("game.yaml", "png", jobs=1)
    page.get_by_role("button", name="The Game Crafter").click()
    estimate = cardgen.validate("game.yaml", "thegamecrafter").notes["thegamecrafter"]
    assert f"{page.locator('#price .total b').first.inner_text()} for one copy" in estimate
    build(page)
    with page.expect_request("**/make/download?*") as request, ZipFile(download(page, "as a zip").path()) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {name: data for name, data in tree("output/game").items() if name.startswith("thegamecrafter/")}

    build_id = request.value.url.partition("build=")[2]
    assert Path("output/game/png/wolf.png").exists()
    for name in ("png/wolf.png", "../../game.yaml", str(Path("game.yaml").absolute()), ""):
        assert page.evaluate(FETCH, {"build": build_id, "file": name or "."}) == "This build made no such file."
    assert "another build" in page.evaluate(FETCH, {"build": "old"})
    write({"output/game/thegamecrafter/README.txt": "something else"})
    assert "has changed since this build" in page.evaluate(FETCH, {"build": build_id})


def test_a_failed_build_shows_its_problems_and_a_record_can_be_printed_from(show):
    page = make_view(show)
    page.get_by_text("More options").click()
    page.get_by_label("Margin").fill("wide")
    page.get_by_label("Keep a record").fill("v1")
    build(page)
    expect(page.locator("#result .error")).to_contain_text("'wide' is not a valid value for margin")
    page.get_by_label("Margin").fill("")
    build(page)
    page.select_option("[name=which]", label="Changed since v1")
    expect(page.locator("#result .outdated")).to_be_hidden()
    build(page)
    expect(page.locator("#result")).to_have_text("There is nothing new to print")


def test_the_page_works_during_a_build_which_can_be_stopped(show):
    many = "title\n" + "\n".join(f"Card {number}" for number in range(900))
    slow_to_draw = svg(f'{ground("teal")}<g filter="blur(2px)">{TITLE}</g>')  # so that the build outlasts these steps
    page = make_view(show, "[{from: many.csv}]", files={"many.csv": many, "card.svg": slow_to_draw})
    page.get_by_role("button", name="Pictures, with bleed").click()
    build(page)
    expect(page.locator("#result")).to_contain_text("Drawing")
    page.get_by_role("button", name="Cards", exact=True).click()
    page.locator("#search").fill("Card 899")
    expect(page.locator("#cards figure:visible img[src]")).to_have_count(1)
    page.get_by_role("button", name="Make", exact=True).click()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#result")).to_be_hidden()
    expect(page.get_by_role("button", name="Build", exact=True)).to_be_enabled()
    assert not Path("output/game/png").exists()
