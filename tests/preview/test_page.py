"""Test the preview in real Chromium."""

from pathlib import Path

from kit import TITLE, game, ground, picture, svg, write
from playwright.sync_api import expect

RED, GREEN, BLUE = [255, 0, 0], [0, 128, 0], [0, 0, 255]
TWO = "[{id: wolf, title: Wolf, tint: red, count: 9}, {id: owl, title: Owl, tint: green}]"
TINTED = ground("{{ card.tint }}") + TITLE
HAS_COLOUR = """([selector, colour]) => {
  const image = document.querySelector(`${selector} img[src]`);
  if (!image) return false;
  const canvas = new OffscreenCanvas(9, 9).getContext("2d");
  canvas.drawImage(image, 0, 0, 9, 9);
  return `${canvas.getImageData(4, 6, 1, 1).data.slice(0, 3)}` === `${colour}`;
}"""


def card(name):
    return f"[data-card={name}]"


def wait_for_colour(page, selector, colour):
    page.wait_for_function(HAS_COLOUR, arg=[selector, colour])


def replace(name, old, new):
    write({name: Path(name).read_text(encoding="utf-8").replace(old, new)})


def test_each_kind_of_save_redraws_its_cards_and_no_others(show):
    art = '<image href="{{ card.art }}" width="825" height="1125"/>'
    files = {"cards.csv": "id,art\nowl,green.png", "art.png": picture((825, 1125), "red")}
    files |= {f"{colour}.png": picture((825, 1125), colour) for colour in ("green", "blue")}
    files["fern.png"] = files["green.png"]  # sharing the owl's own file would change how the owl is drawn
    page = show(game("[{id: wolf, art: art.png}, {from: cards.csv}]", art, files=files))
    wait_for_colour(page, card("wolf"), RED)
    wait_for_colour(page, card("owl"), GREEN)
    owl = page.get_attribute(f"{card('owl')} img", "src")

    write({"art.png": picture((825, 1125), "blue")})
    wait_for_colour(page, card("wolf"), BLUE)
    replace("game.yaml", "art.png", "fern.png")
    wait_for_colour(page, card("wolf"), GREEN)
    assert page.get_attribute(f"{card('owl')} img", "src") == owl

    write({"cards.csv": "id,art\nbat,green.png\nowl,blue.png"})
    wait_for_colour(page, card("owl"), BLUE)
    expect(page.locator("#cards figcaption")).to_have_text(["wolf", "bat", "owl"])

    write({"draft.svg": svg(ground("red"))})
    Path("draft.svg").replace("card.svg")  # as many editors save
    for name in ("wolf", "bat", "owl"):
        wait_for_colour(page, card(name), RED)


def test_a_broken_save_shows_the_error_and_keeps_the_last_good_cards(show):
    page = show(game(TWO, TINTED, back=ground("blue")))
    wait_for_colour(page, card("owl"), GREEN)

    replace("game.yaml", "tint: green}", "tint: green")
    expect(page.locator("#banner")).to_have_text("The deck cannot be read as saved. These are the last good cards.")
    expect(page.locator("#problems")).to_contain_text("yaml-syntax")
    wait_for_colour(page, card("owl"), GREEN)
    replace("game.yaml", "tint: green", "tint: blue}")
    wait_for_colour(page, card("owl"), BLUE)
    expect(page.locator("#banner")).to_be_hidden()

    replace("card.svg", "card.title", "card.titel")
    expect(page.locator(f"{card('owl')} .problems")).to_contain_text("No card has a field 'titel'.")
    expect(page.locator(f"{card('owl')} .outdated")).to_be_visible()
    page.reload()
    wait_for_colour(page, card("wolf"), RED)
    replace("card.svg", "card.titel", "card.title")
    expect(page.locator("#status")).to_have_text("No problems")
    expect(page.locator(".outdated, .problems li")).to_have_count(0)


def test_flip_search_zoom_guides_and_the_close_up(show):
    page = show(game(TWO, TINTED, back=ground("blue")))
    wait_for_colour(page, card("wolf"), RED)
    expect(page.locator("#facts")).to_have_text("10 cards · 2 different · 2.5 x 3.5 in")

    page.click("#flip")
    wait_for_colour(page, card("wolf"), BLUE)

    page.fill("#search", "GREEN ow")
    expect(page.locator("#cards figure:visible")).to_have_text(["Owl"])
    page.fill("#search", "")

    face = page.locator(f"{card('wolf')} .face")
    page.fill("#zoom", "2")
    assert face.bounding_box()["width"] == 360
    page.wait_for_function("(face) => face.firstChild.naturalWidth >= 396", arg=face.element_handle())

    expect(face.locator(".safe")).to_be_hidden()
    page.click("#guides")
    assert face.locator(".safe").evaluate("(line) => line.getBBox().width") == 162
    expect(face.locator(".safe")).to_be_visible()

    face.click()
    wait_for_colour(page, "#sides > :first-child", RED)
    wait_for_colour(page, "#sides > :nth-child(2)", BLUE)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#closeup h2")).to_have_text("Owl")


def test_the_sheets_have_each_back_behind_its_front(show):
    page = show(game(TWO, TINTED, back=ground("blue")))
    page.click("text=Print sheets")
    captions = [f"Sheet {number}, {side}" for number in (1, 2) for side in ("front", "back")]
    expect(page.locator("#sheets figcaption")).to_have_text(captions)
    wait_for_colour(page, "#sheets figure:nth-child(2)", BLUE)
    lefts = page.eval_on_selector_all(".page .face", "(all) => all.map((face) => face.style.getPropertyValue('--x'))")
    assert lefts[:3] + lefts[-2:] == ["36", "216", "396", "36", "396"]
    replace("game.yaml", "count: 9", "count: 8")
    expect(page.locator("#sheets figure")).to_have_count(2)


def test_clicking_a_tree_shows_who_may_be_played_next(show):
    members = ", ".join(f"{{title: {name}, family: fox, member: {name}}}" for name in ("gran", "mum", "dad", "cub"))
    page = show(game(f"[{members}]", more="families: {fox: {starters: [gran], tree: [gran ., mum dad, cub .]}}"))
    page.click("text=Family trees")
    said = page.locator("#trees p")
    expect(said).to_contain_text("May start: gran")
    page.click("#trees [title=gran]")
    page.click("#trees [title=mum]")
    expect(said).to_have_text("May be played next: dad, cub")
    expect(page.locator(".playable")).to_have_count(2)
    page.click("#trees [title=mum]")
    expect(said).to_have_text("May be played next: mum")


def test_what_a_deck_says_stays_text(show):
    markup = "<img src=x onerror=alert(1)><em>hi</em>"
    page = show(game(f"[{{id: wolf, title: '{markup}'}}]", '<image href="{{ card.title }}" width="9" height="9"/>'))
    expect(page.locator("figcaption")).to_have_text(markup)
    expect(page.locator("#problems")).to_contain_text(f"Cannot find '{markup}'.")
    page.click(".card")
    expect(page.locator("[data-field=title] textarea")).to_have_value(markup)
    expect(page.locator("em, img[src=x]")).to_have_count(0)


def test_only_the_cards_in_view_are_drawn(show):
    rows = "\n".join(f"c{number},Card {number},red" for number in range(200))
    page = show(game("[{from: cards.csv}]", TINTED, files={"cards.csv": f"id,title,tint\n{rows}"}))
    wait_for_colour(page, card("c0"), RED)
    page.locator(card("c199")).scroll_into_view_if_needed()
    wait_for_colour(page, card("c199"), RED)
    assert page.locator("#cards img[src]").count() < 50


def test_a_game_shows_each_component_under_its_name_in_its_own_shape(show):
    deck = """
template: plain.svg
components:
  heroes: {cards: [{id: wolf, count: 2}]}
  land: {kind: tiles, size: {shape: hex, width: 2in}, cards: [{id: forest}]}
  coins: {kind: tokens, size: {shape: circle, width: 0.75in}, cards: [{id: one}]}
  map: {kind: board, size: {width: 18in, height: 18in}}
  dice: {stock: d6, color: white, count: 2}
"""
    write({"game.yaml": deck, "plain.svg": svg(ground("red"), "0 0 {{ deck.width }} {{ deck.height }}")})
    page = show("game.yaml")
    expect(page.locator("#cards h2")).to_contain_text(
        ["heroes", "land", "coins", "map", "Bought parts"], ignore_case=True
    )
    clips, widths = {}, {}
    for name in ("wolf", "forest", "one", "map"):
        page.locator(card(name)).scroll_into_view_if_needed()
        wait_for_colour(page, card(name), RED)
        clips[name] = page.eval_on_selector(f"{card(name)} img", "(image) => getComputedStyle(image).clipPath")
        widths[name] = page.locator(f"{card(name)} .face").bounding_box()["width"]
    assert [clip.partition("(")[0] for clip in clips.values()] == ["inset", "polygon", "ellipse", "inset"]
    assert 80 < widths["one"] < widths["forest"] < widths["wolf"] < widths["map"] < 600
    assert page.get_attribute(f"{card('forest')} .safe", "d").count("L") == 5
