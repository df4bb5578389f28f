"""Lay out a card in real Chromium."""

import re
from pathlib import Path

from kit import game, ground, picture, write
from playwright.sync_api import expect

from cardgen.project import BUNDLED

CARDS = "[{id: ox, title: Ox, cost: 1}, {id: owl, title: The owl who sat up all night long and counted every star}]"
BOX = '<text x="150" y="300" width="500" height="200" font-size="40">{{ card.title }}</text>'
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  const { x, y } = document.querySelector("#overlay").getBoundingClientRect();
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, clientX: x + 150, clientY: y + 200 });
  document.querySelector("#overlay").dispatchEvent(event);
}"""


def laying_out(show, deck):
    page = show(deck)
    page.locator(".card").first.click()
    page.click("#lay-out")
    page.wait_for_selector("#piece img[src]")
    return page


def point_at(page, x, y):
    """Move the pointer to a place in the template's own units."""
    piece = page.locator("#overlay").bounding_box()
    page.mouse.move(piece["x"] + piece["width"] * x / 825, piece["y"] + piece["height"] * y / 1125, steps=2)


def drag(page, start, end):
    point_at(page, *start)
    page.mouse.down()
    point_at(page, *end)


def saved(page, name="card.svg"):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return Path(name).read_text(encoding="utf-8")


def test_drag_snap_nudge_resize_and_undo(show):
    page = laying_out(show, game(CARDS, ground("white") + BOX))
    original = saved(page)

    drag(page, (300, 400), (229, 400))
    page.mouse.up()
    assert saved(page) == original.replace('x="150"', 'x="75"')  # on the safe zone's edge

    page.keyboard.press("ArrowDown")
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Escape")
    nudged = saved(page)
    assert 'x="75" y="311"' in nudged

    drag(page, (300, 400), (300, 400))
    page.mouse.up()
    drag(page, (575, 511), (220, 365))
    expect(page.locator("[data-other=owl] .overflows")).to_be_visible()
    expect(page.locator("[data-other=ox] .overflows")).to_have_count(0)
    assert saved(page) == nudged
    page.mouse.up()
    assert re.search(r'x="75" y="311" width="14\d', saved(page))

    for _ in range(3):
        page.keyboard.press("Control+z")
    assert saved(page) == original
    expect(page.locator(".overflows")).to_have_count(0)
    page.click("#redo")
    assert 'x="75" y="300"' in saved(page)


def test_a_click_goes_through_a_tint_to_the_shape_with_its_name(show):
    frame = '<rect id="card-frame" width="825" height="1125" fill="teal"/>'
    page = laying_out(show, game(CARDS, frame + '<rect id="rect12" width="825" height="1125" opacity="0.2"/>'))
    expect(page.locator("#layers button")).to_have_text(["Rectangle", "card frame"])
    page.click("#overlay")
    expect(page.locator("#inspector h2")).to_have_text("card frame")


def test_add_style_drop_and_delete_on_the_back_in_turn_with_hand_edits(show):
    page = laying_out(show, game(CARDS, BOX, back=ground("{{ 'tan' }}")))
    page.click("#back")
    page.click("#layers >> text=Rectangle")
    expect(page.locator("[data-name=fill] .lock")).to_contain_text("Locked · line 2")

    page.click("text=+ Text")
    page.click("#add-text >> text=cost")
    expect(page.locator("#inspector h2")).to_have_text("cost")
    page.fill("[data-name=font-size] input", "12")
    page.keyboard.press("Enter")
    page.click("[data-name=text-anchor] >> text=Right")
    assert re.search(r"font-size:50px.*text-align:end.*>\{\{ card.cost \}\}<", saved(page, "back.svg"))

    write({"back.svg": saved(page, "back.svg").replace("</svg>", '<circle r="50"/><!-- mine --></svg>')})
    expect(page.locator("#layers")).to_contain_text("Circle")
    font = (BUNDLED / "art/fonts/Creepster_400Regular.ttf").read_bytes()
    page.evaluate(DROP, ["scary.ttf", list(font)])
    expect(page.locator("[data-name=font-family] select")).to_have_value("Creepster")
    page.evaluate(DROP, ["my fox.png", list(picture((600, 300), "red"))])
    expect(page.locator("#inspector h2")).to_have_text("my-fox.png")
    assert 'href="art/my-fox.png"' in saved(page, "back.svg")
    assert Path("art/fonts/scary.ttf").read_bytes() == font

    page.keyboard.press("Delete")
    assert "fox" not in saved(page, "back.svg")
    assert "<!-- mine -->" in saved(page, "back.svg")
