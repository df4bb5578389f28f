"""Change fields, words and the deck's colours, and chart the deck, in real Chromium."""

from pathlib import Path

from kit import game, ground, write
from playwright.sync_api import expect

CARDS = "[{title: Ox, kind: beast, cost: 1, count: 3}, {title: Owl, kind: bird, cost: 4}, {title: Yak, kind: beast}]"


def box(page, name):
    return page.locator(f"[data-field={name}] textarea")


def saved(page, name="game.yaml"):
    expect(page.locator("[aria-busy=true]:not(#status)")).to_have_count(0)
    return Path(name).read_text(encoding="utf-8")


def test_a_title_and_the_next_field_are_saved_and_undone(show):
    page = show(game(CARDS))
    original = saved(page)
    page.click("[data-card=ox] .card")
    box(page, "title").fill("Big Ox")
    page.keyboard.press("Tab")
    box(page, "kind").fill("pet, tame")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert saved(page) == original.replace("Ox, kind: beast", 'Big Ox, kind: "pet, tame"')
    expect(page.locator("#closeup h2")).to_have_text("Big Ox")

    box(page, "count").fill("many")
    page.keyboard.press("Enter")
    expect(page.locator("[data-field=count] small")).to_contain_text("whole number")
    page.keyboard.press("Escape")
    expect(box(page, "count")).to_have_value("3")

    page.keyboard.press("Control+z")
    page.click("#undo-field")
    assert saved(page) == original
    expect(page.locator("#closeup h2")).to_have_text("Ox")
    expect(box(page, "title")).to_have_value("Ox")


def test_closing_saves_and_a_card_left_out_comes_back(show):
    page = show(game(CARDS))
    page.click("[data-card=yak] .card")
    box(page, "cost").fill("7")
    page.click("text=Close")
    assert "{title: Yak, kind: beast, cost: 7}" in saved(page)
    page.click("[data-card=owl] .card")
    expect(box(page, "title")).to_have_value("Owl")
    box(page, "count").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#cards figure")).to_have_count(2)
    expect(page.locator("#closeup")).to_be_hidden()
    page.keyboard.press("Control+z")
    expect(page.locator("#cards figure")).to_have_count(3)


def test_typing_does_not_overwrite_a_change_by_another_program(show):
    page = show(game(CARDS))
    page.click("[data-card=owl] .card")
    box(page, "cost").fill("5")
    write({"game.yaml": saved(page).replace("cost: 4", "cost: 9").replace("bird", "hunter")})
    expect(box(page, "kind")).to_have_value("hunter")
    expect(box(page, "cost")).to_have_value("5")
    expect(page.locator("[data-field=cost] small")).to_contain_text("Another program has changed this to “9”")
    page.keyboard.press("Escape")
    expect(box(page, "cost")).to_have_value("9")


def test_fixed_words_and_a_colour_of_the_deck_are_changed_where_they_are_written(show):
    front = ground("{{ deck.vars.frames[card.kind] }}") + '<text x="99" y="200">Cost: {{ card.cost }}</text>'
    page = show(game(CARDS, front, more="vars: {frames: {bird: '#112233', beast: '#112233'}}"))
    deck, template = saved(page), saved(page, "card.svg")
    page.click("[data-view=layout]")
    page.click("#layers >> text=Rectangle")
    expect(page.locator("[data-name=fill]")).to_contain_text("frames › beast")
    page.fill("[data-name=fill] [type=text]", "#aa0000")
    page.keyboard.press("Enter")
    assert saved(page) == deck.replace("beast: '#112233'", "beast: '#aa0000'")
    expect(page.locator("[data-name=fill] [type=color]")).to_have_value("#aa0000")

    page.click("#layers >> text=cost")
    page.fill("[data-name=words] input", "<R&D> {{ 1 }}")
    page.keyboard.press("Enter")
    assert saved(page, "card.svg") == template.replace("Cost:", "&lt;R&amp;D&gt; &#123;&#123; 1 }}")


def test_statistics_count_copies_and_follow_the_filter(show):
    page = show(game(CARDS))
    page.click("text=Statistics")
    expect(page.locator("[data-chart=kind] td")).to_have_text(["beast", "", "4", "80%", "bird", "", "1", "20%"])
    expect(page.locator("[data-chart=cost] p")).to_contain_text("Sum 7 · mean 1.75")
    expect(page.locator("[data-chart=cost] > .curve b")).to_have_text(["3", "", "", "1"])
    page.fill("#stats-where", "cost>1")
    expect(page.locator("[data-chart=cost] p")).to_contain_text("Sum 4")
    page.fill("#stats-where", "cots>1")
    expect(page.locator("#stats-note")).to_contain_text("'cost'")
    page.fill("#stats-where", "")
    page.select_option("#stats-by", "")
    expect(page.locator("#charts h2")).to_have_text(["cost"])
