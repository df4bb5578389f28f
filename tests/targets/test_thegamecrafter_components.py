"""Each component gets its product, the box holds them all, and the estimate counts them."""

import re
from pathlib import Path

import pytest
from boxed import PANELS, RULES, boxed_game
from kit import opened, problems, tree
from PIL import ImageColor
from whole_game import PACKAGED, PIECE, whole_game

import cardgen
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.deck.die import Die
from cardgen.render.job import Job
from cardgen.targets.thegamecrafter import estimate
from cardgen.targets.thegamecrafter.game import choose
from cardgen.targets.thegamecrafter.products import all_products

pytestmark = pytest.mark.usefixtures("folder")
OUTPUT = Path("output/game/thegamecrafter")


def job_for(deck):
    return Job(load(deck)[0], Store(Path("cache").absolute()), jobs=1)


def note(deck):
    return cardgen.validate(deck, "thegamecrafter").notes["thegamecrafter"]


def pieces(kind, size, count=1, product=None):
    vendors = f", vendors: {{thegamecrafter: {{product: {product}}}}}" if product else ""
    return f"{{kind: {kind}, size: {size}, count: {count}, back: same, defaults: {{fill: red}}{vendors}}}"


def test_each_product_has_a_folder_and_cards_of_one_product_keep_their_backs():
    cardgen.build(whole_game(), "thegamecrafter")
    pictures = {name: opened(OUTPUT / name) for name in tree(OUTPUT) if name.endswith(".png")}
    assert {name: (picture.size, picture.getpixel((300, 300))) for name, picture in pictures.items()} == {
        "PokerDeck/knight[face,3].png": ((825, 1125), (0x11, 0, 0)),
        "PokerDeck/knight[back].png": ((825, 1125), (0, 0, 0xAA)),
        "PokerDeck/fire[face,2].png": ((825, 1125), (0x22, 0, 0)),
        "PokerDeck/fire[back].png": ((825, 1125), (0, 0xAA, 0)),
        "SmallHexTile/forest[face,7].png": ((675, 600), (0x33, 0, 0)),
        "SmallHexTile/forest[back].png": ((675, 600), (255, 255, 255)),
        "PlacardMat/screen[face,1].png": ((1275, 975), (0x44, 0, 0)),
        "PlacardMat/screen[back].png": ((1275, 975), (0x44, 0, 0)),
        "BiFoldBoard/map[face,1].png": ((2775, 5475), (0x55, 0, 0)),
    }
    assert pictures["BiFoldBoard/map[face,1].png"].getcolors() == [(2775 * 5475, (0x55, 0, 0))]


def test_one_product_stays_in_cards_and_a_reprint_keeps_the_whole_games_folders():
    cardgen.build(whole_game(only=["heroes", "spells", "dice"]), "thegamecrafter")
    assert {name.partition("/")[0] for name in tree(OUTPUT)} == {"cards", "README.txt", "order.json"}
    built = cardgen.build(whole_game(PACKAGED), "thegamecrafter", only="forest")
    assert {path.parent.name for path in built.files if path.suffix == ".png"} == {"SmallHexTile"}
    assert "d6" not in built.summaries["thegamecrafter"]


def test_a_tall_piece_is_turned_onto_a_wide_product():
    mark = '<rect x="400" y="100" width="100" height="50" fill="#fff"/>'
    screen = pieces("mat", "{width: 3in, height: 4in}").replace("red", "black")
    cardgen.build(whole_game(only=[], piece=PIECE + mark, screen=screen), "thegamecrafter")
    face, back = (opened(OUTPUT / f"cards/screen[{side}].png") for side in ("face,1", "back"))
    assert (face.getbbox(), back.getbbox()) == ((1125, 400, 1175, 500), (100, 475, 150, 575))


def test_every_products_picture_is_its_size_and_bleed_the_same_way_up():
    for product in all_products().values():
        die = Die(product.trim) if product.shape == "rectangle" else Die.regular(product.shape, product.trim.width)
        spare = [pixels - side / 72 * 300 for pixels, side in zip(product.pixels, die.size, strict=True)]
        assert product.suits(die) and all(60 <= each <= 136 for each in spare), product.name


@pytest.mark.parametrize(
    ("keys", "product"),
    [
        (pieces("tokens", "{shape: circle, width: 19mm}"), "MediumCircleChit"),
        (pieces("tokens", "{shape: circle, width: 0.75in}", product="circleshard"), "CircleShard"),
        (pieces("tiles", "{shape: hex, width: 3.75in}"), "LargeHexTile"),
        (pieces("cards", "{shape: hex, width: 3.75in}"), "HexDeck"),
        (pieces("tiles", "{shape: triangle, width: 2in}"), "TriangleTile"),
        (pieces("tiles", "{width: 4in, height: 4in}"), "SmallSquareBoard"),
        (pieces("mat", "{width: 4in, height: 4in}"), "SmallSquareMat"),
        (pieces("board", "{width: 18in, height: 27in}"), "SixFoldBoard"),
    ],
)
def test_the_kind_shape_and_size_choose_the_product(keys, product):
    assert [each.product.name for each in choose(job_for(whole_game(only=[], it=keys))).sets] == [product]


def test_the_decks_choice_of_cards_is_for_the_components_of_that_size():
    deck = whole_game("vendors: {thegamecrafter: {cards: FoilPokerDeck}}", ["heroes"], big=pieces("cards", "tarot"))
    assert [each.product.name for each in choose(job_for(deck)).sets] == ["FoilPokerDeck", "TarotDeck"]


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        (
            pieces("tiles", "{shape: hex, width: 2.2in}"),
            "size-not-made",
            "2 in hex (SmallHexTile), 2.5 in hex (MediumHexTile), 1.25 in hex (MiniHexTile).",
        ),
        (pieces("cards", "{width: 4in, height: 6in}"), "size-not-made", "{product: PostcardMat}"),
        (pieces("tiles", "poker", product="MiniHexTile"), "size-not-made", "A MiniHexTile is 1.25 in hex, and these"),
        (pieces("tiles", "poker", product="MiniHex"), "bad-choice", "MiniHexTile"),
        ("{stock: d20, color: red}", "part-not-stocked", "Choose from: black, white."),
        ("{stock: cube, count: 100}", "too-many-parts", "at most 99"),
    ],
)
def test_what_cannot_be_ordered(keys, code, words):
    (found,) = problems(whole_game(only=["heroes"], it=keys), "thegamecrafter")
    assert (found.code, found.line) == (code, 5) and words in f"{found.message} {found.hint}"


def test_a_back_that_cannot_be_printed_is_a_warning():
    (found,) = problems(whole_game(only=[], map=pieces("board", "{width: 9in, height: 18in}")), "thegamecrafter")
    assert (found.severity, found.code) == ("warning", "back-not-printed")


def test_a_component_that_is_left_out_is_named():
    odd = pieces("tiles", "{width: 11mm, height: 17mm}", product="none")
    die = "{stock: d20, color: teal, vendors: {thegamecrafter: {product: none}}}"
    assert "Left out of the order, as the deck asks: odd, die." in note(whole_game(only=["heroes"], odd=odd, die=die))


@pytest.mark.parametrize(
    ("components", "box"),
    [
        ({"a": pieces("cards", "poker", 30), "b": pieces("cards", "mini", 30)}, "PokerTuckBox72"),
        ({"a": pieces("cards", "poker", 10), "b": pieces("cards", "tarot", 10)}, "TarotTuckBox40"),
        ({"a": pieces("cards", "poker", 20), "b": "{stock: d6, count: 2}"}, "PokerTuckBox72"),
        ({"a": pieces("cards", "poker", 109)}, "SmallProBox"),
        ({"a": pieces("cards", "poker", 152)}, "SmallStoutBox"),
        ({"a": pieces("mat", "{width: 4in, height: 8in}")}, "MediumProBox"),
        ({"a": pieces("board", "{width: 27in, height: 18in}")}, "LargeRetailBox"),
        ({"a": pieces("board", "{width: 20in, height: 20in}")}, "LargeStoutBox"),
    ],
)
def test_the_smallest_box_that_holds_everything(components, box):
    assert choose(job_for(whole_game("box: box.svg", [], **components))).box.name == box


def test_a_piece_that_fits_no_box_is_named():
    (found,) = problems(
        whole_game("box: box.svg", [], table=pieces("mat", "{width: 10in, height: 16in}")), "thegamecrafter"
    )
    assert found.message == "A LargeStoutBox is 10.75 x 10.75 in inside, and 'table' needs 10 x 16 in."


def test_a_two_piece_boxs_panels_lie_on_the_measured_folds():
    cardgen.build(boxed_game("[{title: Wolf, count: 152}]"), "thegamecrafter")
    lid, base = (opened(OUTPUT / f"box/SmallStoutBox-{side}.png") for side in ("top", "bottom"))
    names = {ImageColor.getrgb(colour): name for name, colour in PANELS.items()} | {(128, 64, 0): "ground"}
    across = [names[lid.getpixel((x + step, 1500))] for x in (892, 2704) for step in (-3, 3)]
    down = [names[lid.getpixel((1800, y + step))] for y in (904, 2092) for step in (-3, 3)]
    assert (across, down) == (["bottom", "front", "front", "top"], ["left", "front", "front", "right"])
    assert [names[base.getpixel(point)] for point in ((1800, 1500), (1800, 500))] == ["back", "ground"]
    assert {name for _, colour in base.getcolors(1 << 16) if (name := names.get(colour))} == {"back", "ground"}


def test_a_booklet_may_have_more_than_twenty_pages():
    rules = RULES + "\n\nThen play another card, and think hard about it." * 320
    assert 20 < choose(job_for(boxed_game(more=PACKAGED, rules=rules))).pages <= 40


def test_the_estimate_counts_sheets_and_names_what_has_no_price():
    deck = whole_game(PACKAGED, heroes=pieces("cards", "poker", 17))
    values = estimate(job_for(deck))
    assert [(part["part"], part["one"], part["hundred"]) for part in values["parts"]] == [
        ("PokerDeck", 5.98, 3.38),
        ("SmallHexTile", None, None),
        ("PlacardMat", None, None),
        ("BiFoldBoard", 8.50, 6.24),
        ("white d6", None, None),
        ("LargeRetailBox", 14.40, 9.50),
        ("JumboBooklet", 2.06, 1.50),
        ("handling", 0.89, 0.89),
    ]
    assert values["unpriced"] == ["SmallHexTile", "PlacardMat", "white d6"]
    text = note(deck)
    assert "(June 2026 prices, before shipping): more than $31.83 for one copy, $21.51 each for 100." in text
    assert "no price is known: SmallHexTile (7 tiles), PlacardMat (1 mat)" in text


@pytest.mark.parametrize(("count", "more"), [(36, PACKAGED), (108, PACKAGED), (5, "rulebook: rules.md")])
def test_unprinted_rules_come_with_the_line_that_prints_them_and_its_cost(count, more):
    cards = f"[{{title: Wolf, count: {count}}}]"
    summary = cardgen.build(boxed_game(cards, more), "thegamecrafter").summaries["thegamecrafter"]
    extra, line = re.search(r"none are printed. To print them for \$([\d.]+) more.*\n.*`(.*)`", summary).groups()
    before = estimate(job_for("game.yaml"))["one"]
    job = job_for(boxed_game(cards, f"{more}\n{line}"))
    assert choose(job).booklet and estimate(job)["one"] == pytest.approx(before + float(extra))
