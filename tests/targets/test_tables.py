"""A game of every kind of component, on both virtual tables."""

import io
import json
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from kit import opened, write
from PIL import Image

import cardgen
from cardgen.geometry import Box

GAME = """
name: Realm
template: face.svg
back: back.svg
rulebook: rules.md
components:
  heroes: {size: tarot, cards: [{id: knight, ink: red, count: 2}, {id: bard, ink: lime}]}
  items: {size: mini landscape, back: none, cards: [{id: rope, ink: teal, count: 4}]}
  land: {kind: tiles, size: {shape: hex, width: 2in}, cards: [{id: forest, ink: green, count: 3}, {id: lake, ink: aqua}]}
  coins: {kind: tokens, size: {shape: circle, width: 0.75in}, back: same, cards: [{id: one, ink: yellow, count: 20}]}
  flags: {kind: tokens, size: {shape: triangle, width: 1in}, cards: [{id: flag, ink: purple, count: 2}]}
  map: {kind: board, size: {width: 12in, height: 8in}, back: none, defaults: {ink: olive}}
  dice: {stock: d8, color: red, count: 2}
  people: {stock: meeple, color: bright yellow, count: 5}
"""
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ deck.width }} {{ deck.height }}"><rect width="100%" height="100%" fill="INK"/></svg>'


@pytest.fixture(autouse=True)
def game(folder):
    faces = {"face.svg": FACE.replace("INK", "{{ card.ink }}"), "back.svg": FACE.replace("INK", "navy")}
    write({"game.yaml": GAME, "rules.md": "# Realm\n\nPlay a card.", **faces})


def table(**options):
    built = cardgen.build("game.yaml", "tts", jobs=1, **options)
    return json.loads((built.folder / "tts/game.json").read_bytes())["ObjectStates"]


def local(url):
    return Path(url2pathname(urlparse(url).path))


def middle(image):
    return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


def named(things, nickname):
    return next(thing for thing in things if thing["Nickname"] == nickname)


def test_tabletop_simulator_gets_every_component():
    things = table()
    held = [(thing["Name"], len(thing.get("ContainedObjects", ()))) for thing in things]
    assert Counter(held) == {
        ("DeckCustom", 3): 1, ("DeckCustom", 4): 1, ("Custom_Tile", 0): 5, ("Bag", 20): 1, ("Bag", 2): 1, ("Bag", 5): 1,
        ("Die_8", 0): 2, ("Custom_PDF", 0): 1,
    }  # fmt: skip
    assert local(named(things, "Rules")["CustomPDF"]["PDFUrl"]).read_bytes().startswith(b"%PDF")
    assert named(things, "Dice")["ColorDiffuse"] == {"r": 1, "g": 0, "b": 0}
    assert named(things, "People")["ContainedObjects"][0]["ColorDiffuse"] == {"r": 1, "g": 1, "b": 0}
    heroes, items = named(things, "Heroes"), named(things, "Items")
    assert heroes["CustomDeck"].keys().isdisjoint(items["CustomDeck"])
    assert (heroes["Transform"]["scaleZ"], items["Transform"]["scaleZ"]) == (1.5675, 0.5775)


def test_tiles_tokens_and_boards_have_their_own_shapes_sizes_and_sides():
    things = table()
    coin, flag = (named(things, name)["ContainedObjects"][0] for name in ("Coins", "Flags"))
    expected = [
        (named(things, "forest"), 1, 1, (600, 600), (0, 128, 0), (0, 0, 128)),
        (coin, 2, 0.375, (225, 225), (255, 255, 0), (255, 255, 0)),
        (named(things, "map"), 0, 4, (3600, 2400), (128, 128, 0), (255, 255, 255)),
    ]
    for thing, shape, scale, pixels, front, back in expected:
        image = thing["CustomImage"]
        sides = [opened(local(image[key])) for key in ("ImageURL", "ImageSecondaryURL")]
        assert (image["CustomTile"]["Type"], thing["Transform"]["scaleX"], sides[0].size) == (shape, scale, pixels)
        assert list(map(middle, sides)) == [front, back]
    assert [thing["Nickname"] for thing in things if thing.get("Locked")] == ["map"]
    assert "factor = 12.0 /" in named(things, "map")["LuaScript"]
    with Image.open(local(flag["CustomImage"]["ImageURL"])) as picture:
        assert (flag["Name"], picture.getpixel((5, 5))[3], picture.getpixel((150, 200))) == (
            "Custom_Token",
            0,
            (128, 0, 128, 255),
        )


def test_nothing_lies_on_another_component():
    inches = {"Heroes": (2.75, 4.75), "Items": (2.5, 1.75), "forest": (2, 1.8), "lake": (2, 1.8), "map": (12, 8)}
    boxes = set()
    for thing in table():
        (width, height), at = inches.get(thing["Nickname"], (1, 1)), thing["Transform"]
        boxes.add((thing["Nickname"], Box.at(at["posX"] - width / 2, at["posZ"] - height / 2, width, height)))
    assert len(boxes) == 11
    assert [(one, other) for one, other in combinations(boxes, 2) if one[1].within(other[1])] == []


def test_a_partial_build_holds_only_the_chosen_pieces():
    assert [thing["Nickname"] for thing in table(only="component=land")] == ["forest"] * 3 + ["lake"]


def room(**options):
    built = cardgen.build("game.yaml", "playingcardsio", jobs=1, **options)
    data = (built.folder / "playingcardsio/game.pcio").read_bytes()
    archive = zipfile.ZipFile(io.BytesIO(data))
    return data, archive, json.loads(archive.read("widgets.json"))


def test_a_room_has_every_copy_with_its_own_front_and_back():
    _, archive, widgets = room()
    by_id = {widget["id"]: widget for widget in widgets}
    assert len(by_id) == len(widgets)

    def colour(address):
        data = archive.read(address.removeprefix("package://"))
        return (
            "drawn"
            if address.endswith(".svg")
            else tuple(round(level / 128) for level in middle(Image.open(io.BytesIO(data))))
        )

    found = Counter()
    for card in (widget for widget in widgets if widget["type"] in ("card", "piece")):
        deck = by_id[card["deck"]]
        assert by_id[card["parent"]]["type"] == "holder" and deck["parent"] == card["parent"]
        fields = [deck[side]["objects"][0]["value"] for side in ("faceTemplate", "backTemplate") if side in deck]
        found[card["cardType"], *(colour(deck["cardTypes"][card["cardType"]][field]) for field in fields)] += 1
    navy = (0, 0, 1)
    assert found == {
        ("knight", (2, 0, 0), navy): 2, ("bard", (0, 2, 0), navy): 1, ("rope", (0, 1, 1), "drawn"): 4,
        ("forest", (0, 1, 0), navy): 3, ("lake", (0, 2, 2), navy): 1, ("one", (2, 2, 0), (2, 2, 0)): 20,
        ("flag", (1, 0, 1), navy): 2, ("meeple", "drawn"): 5,
    }  # fmt: skip
    assert [colour(widget["boardImage"]) for widget in widgets if widget["type"] == "board"] == [(1, 1, 0)]
    assert [widget["options"][-1] for widget in widgets if widget["type"] == "spinner"] == [8, 8]


@pytest.mark.parametrize("board", ["width: 12in, height: 8in", "width: 27in, height: 18in"])
def test_a_room_fits_the_table_at_one_scale(board):
    write({"game.yaml": GAME.replace("width: 12in, height: 8in", board)})
    *_, widgets = room()
    boxes = [Box.at(each["x"], each["y"], each["width"], each["height"]) for each in widgets if "width" in each]
    assert all(box.overhang(Box(0, 0, 1600, 1000)) <= 0 for box in boxes)
    assert not any(one.within(other) for one, other in combinations(boxes, 2))
    [board_width] = [widget["width"] for widget in widgets if widget["type"] == "board"]
    [hero_width] = [widget["cardWidth"] for widget in widgets if widget.get("collectionName") == "Heroes"]
    assert board_width / hero_width == pytest.approx(int(board[7:9]) / 2.75, rel=0.01)


def test_a_room_has_the_same_bytes_each_time():
    assert room()[0] == room(cache=False)[0]
