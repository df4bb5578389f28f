"""Test the keyboard, small windows, searching and the family trees, in real Chromium."""

import io

from kit import game, opened
from playwright.sync_api import expect

MANY = "[" + ", ".join(f"{{title: Card {number}}}" for number in range(30)) + "]"
BACK = '<rect width="825" height="1125" fill="navy"/>'
HALF_SCREEN = {"width": 640, "height": 800}
RING = (242, 184, 75)
SCROLLED = "document.querySelector('main').scrollTop"


def tab_to(page, selector):
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_focused_card_has_a_ring(show):
    page = show(game(front=BACK))
    page.wait_for_selector(".card img[src]")
    tab_to(page, ".card")
    shot = opened(io.BytesIO(page.locator(".card").screenshot())).convert("RGB")
    assert shot.getpixel((2, shot.height // 2)) == RING


def test_tab_stays_in_the_close_up(show):
    page = show(game())
    page.click(".card")
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        page.keyboard.press(key)
        assert page.evaluate("Boolean(document.activeElement.closest('dialog'))")


def test_keys_scroll_a_fresh_page(show):
    page = show(game(MANY))
    page.wait_for_selector(".card img[src]")
    page.keyboard.press("PageDown")
    page.wait_for_function(f"() => {SCROLLED} > 100", timeout=5000)


def test_a_narrow_close_up_opens_at_the_front(show):
    page = show(game(MANY, back=BACK))
    page.set_viewport_size(HALF_SCREEN)
    page.locator(".card").first.click()
    expect(page.locator("#sides .face").first).to_be_in_viewport(ratio=0.99, timeout=5000)


def test_a_narrow_window_shows_the_whole_sheet_or_scrolls_to_it(show):
    page = show(game(MANY))
    page.set_viewport_size(HALF_SCREEN)
    page.click("text=Print sheets")
    page.fill("#zoom", "2")
    sheet = page.locator(".page").first
    assert sheet.bounding_box()["x"] >= 0
    sheet.hover(position={"x": 200, "y": 200})
    page.mouse.wheel(2000, 0)
    page.wait_for_function("() => document.querySelector('.page').getBoundingClientRect().right <= 640", timeout=5000)


def test_each_view_keeps_its_own_scroll_position(show):
    page = show(game(MANY))
    page.click("text=Print sheets")
    page.wait_for_selector(".page")
    page.click("[data-view=cards]")
    page.evaluate(f"{SCROLLED} = 500")
    page.click("text=Print sheets")
    assert page.evaluate(SCROLLED) == 0
    page.click("[data-view=cards]")
    assert page.evaluate(SCROLLED) == 500


def test_search_passes_over_the_shape_of_quotes_and_accents(show):
    page = show(game('[{title: Ox, rules: "It can’t fly"}, {title: Owl, rules: "It can\'t swim"}, {title: Émeu}]'))
    page.wait_for_selector(".card")
    for words, titles in {"can't": ["Ox", "Owl"], "can’t": ["Ox", "Owl"], "emeu": ["Émeu"]}.items():
        page.fill("#search", words)
        expect(page.locator("#cards figure:visible")).to_have_text(titles, timeout=5000)


def test_a_tree_refuses_an_illegal_play_with_the_reason(show):
    page = show(game(more="families: {fox: {starters: [gran], tree: [gran ., mum dad, cub .]}}"))
    page.click("text=Family trees")
    page.click("#trees [title=cub]")
    expect(page.locator("#toast")).to_have_text("cub cannot be played yet: only gran may start.", timeout=5000)
    page.click("#trees [title=gran]")
    page.click("#trees [title=dad]")
    expect(page.locator("#toast")).to_have_text("dad cannot be played yet: mum must be on the table first.")
    expect(page.locator("#trees [aria-pressed=true]")).to_have_count(1)
    for member in ("mum", "cub", "mum"):
        page.click(f"#trees [title={member}]")
    expect(page.locator("#trees p")).to_contain_text("nobody on the table joins cub to gran")
