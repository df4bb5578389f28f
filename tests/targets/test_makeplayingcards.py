import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from kit import game, ground, opened, problems, svg

import cardgen
from cardgen.targets.vendors import card_products

pytestmark = pytest.mark.usefixtures("folder")
TARGET = "makeplayingcards"
FOLDER = Path("output/game", TARGET)
DOCS = Path(__file__).parents[2] / "docs/makeplayingcards.md"
FRONT, BACK = ground("rgb({{ card.n }},0,0)"), ground("rgb(0,0,{{ card.behind }})")
CARDS = "[{id: owl, n: 1, behind: 7}, {id: wolf, n: 2, behind: 9, count: 2}, {id: elk, n: 3, behind: 9}]"
PAIRS = [((1, 0, 0), (0, 0, 7)), ((2, 0, 0), (0, 0, 9)), ((2, 0, 0), (0, 0, 9)), ((3, 0, 0), (0, 0, 9))]


def build():
    return cardgen.build("game.yaml", TARGET)


def blank(width, height, body="", count=1):
    """A deck of this size in inches, whose front and back are black but for `body`."""
    face = svg(ground("black") + body, f"0 0 {width * 300 + 75} {height * 300 + 75}")
    size = f"size: {{width: {width}in, height: {height}in}}"
    game(f"[{{id: a, count: {count}}}]", back=BACK, more=size, files={"card.svg": face, "back.svg": face})


def colour(path, size):
    picture = opened(path)
    [(_, only)] = picture.getcolors()
    assert picture.size == size
    return only


def ordered(folder):
    """The front and back in each slot, as mpc-autofill would fill them."""
    order = ElementTree.parse(folder / "game.xml").getroot()
    quantity = int(order.findtext("details/quantity"))
    sides = {"fronts": [None] * quantity, "backs": [order.findtext("cardback")] * quantity}
    for side, slots in sides.items():
        for card in order.findall(f"{side}/card"):
            assert card.findtext("sourceType") == "Local File"
            for slot in card.findtext("slots").split(","):
                slots[int(slot)] = card.findtext("id")
    found = {name: colour(folder / name, (816, 1110)) for name in {*sides["fronts"], *sides["backs"]}}
    return [(found[front], found[back]) for front, back in zip(*sides.values(), strict=True)]


def test_fronts_and_backs_are_numbered_in_pairs():
    game(CARDS, FRONT, BACK)
    build()
    fronts, backs = (sorted((FOLDER / side).iterdir()) for side in ("fronts", "backs"))
    assert [path.name for path in fronts] == [f"{n}-front.png" for n in ("001-owl", "002-wolf", "003-wolf", "004-elk")]
    assert [path.name.replace("back", "front") for path in backs] == [path.name for path in fronts]
    assert [tuple(colour(path, (822, 1122)) for path in pair) for pair in zip(fronts, backs, strict=True)] == PAIRS


def test_the_order_file_holds_the_deck_and_each_picture_once():
    game(CARDS, FRONT, BACK)
    build()
    assert ordered(FOLDER / "autofill") == PAIRS
    assert len(list(FOLDER.glob("autofill/*.png"))) == 5
    order = ElementTree.parse(FOLDER / "autofill/game.xml")
    assert [order.findtext(f"details/{tag}") for tag in ("stock", "foil")] == ["(S30) Standard Smooth", "false"]


def test_a_poker_cards_safe_zone_fits_the_smaller_card_unstretched():
    blank(2.5, 3.5, '<rect x="75" y="75" width="675" height="975" fill="white"/>')
    build()
    white = opened(FOLDER / "autofill/front-a.png").point(lambda level: level * (level > 2))  # less any rounding
    left, top, right, bottom = white.getbbox()
    assert (top, bottom) == (72, 1110 - 72) and 72 <= left == 816 - right
    assert right - left == pytest.approx((bottom - top) * 675 / 975, abs=2)
    assert "at 99.1% of their size" in (FOLDER / "README.txt").read_text(encoding="utf-8")


def test_the_tools_own_size_is_not_scaled():
    blank(2.48, 3.46, '<rect x="109.5" y="106.5" width="600" height="900" fill="white"/>')
    build()
    assert (FOLDER / "autofill/front-a.png").read_bytes() == (FOLDER / "fronts/001-a-front.png").read_bytes()
    assert opened(FOLDER / "autofill/front-a.png").getbbox() == (108, 105, 708, 1005)


def test_a_landscape_cards_top_is_on_one_edge_of_both_sides():
    blank(3.5, 2.5, '<rect x="400" y="100" width="300" height="50" fill="white"/>')
    build()
    for names in (("fronts/001-a-front.png", "backs/001-a-back.png"), ("autofill/front-a.png", "autofill/back-a.png")):
        front, back = (opened(FOLDER / name) for name in names)
        assert front.width < front.height and front.getbbox()[0] > 650
        assert back.getbbox()[0] == pytest.approx(front.width - front.getbbox()[2], abs=1)


def test_another_size_has_its_own_canvas_and_no_order_file():
    blank(2.75, 4.75)
    build()
    assert colour(FOLDER / "fronts/001-a-front.png", (897, 1497)) == (0, 0, 0)
    assert sorted(path.name for path in FOLDER.iterdir()) == ["README.txt", "backs", "fronts"]
    assert "autofill" not in (FOLDER / "README.txt").read_text(encoding="utf-8")


def test_a_deck_over_the_limit_is_split():
    game("[{id: a, n: 1, behind: 9, count: 611}, {id: b, n: 2, behind: 7, count: 2}]", FRONT, BACK)
    [found] = build().diagnostics
    assert (found.severity, found.code) == ("warning", "order-split")
    assert found.message == "The deck has 613 cards, and MakePlayingCards takes at most 612 of this size in a deck."
    a, b = ((1, 0, 0), (0, 0, 9)), ((2, 0, 0), (0, 0, 7))
    assert [ordered(FOLDER / f"order-{number}/autofill") for number in (1, 2)] == [[a] * 611 + [b], [b]]
    assert [len(list(FOLDER.glob(f"order-{number}/backs/*"))) for number in (1, 2)] == [612, 1]


@pytest.mark.parametrize(
    ("size", "count", "note"),
    [
        ((2.5, 3.5), 76, "76 cards: at 63 x 88 mm you pay for 90, so 14 more would be free."),
        ((2.5, 3.5), 612, "612 cards: at 63 x 88 mm that fills a bracket exactly."),
        ((2.5, 3.5), 613, "613 cards in 2 orders: at 63 x 88 mm you pay for 630, so 17 more would be free."),
        (
            (2.75, 4.75),
            161,
            "161 cards in 2 orders. Decks are sold in brackets, which cardgen knows only for the 63 x 88 mm card.",
        ),
    ],
)
def test_how_the_count_fills_the_brackets(size, count, note):
    blank(*size, count=count)
    assert cardgen.validate("game.yaml", TARGET).notes == {TARGET: note}


def test_the_documented_settings_reach_the_order_file():
    game(CARDS, FRONT, BACK, re.search(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1])
    build()
    order = ElementTree.parse(FOLDER / "autofill/game.xml")
    assert [order.findtext(f"details/{tag}") for tag in ("stock", "foil")] == ["(M31) Linen", "true"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("stock: S31", "'S31' is not a valid value for stock."),
        ("foil: shiny", "'shiny' is not a valid value for foil."),
        ("stock: p10, foil: yes", "The stock P10 does not come in foil."),
    ],
)
def test_a_finish_that_cannot_be_ordered(settings, message):
    game(CARDS, FRONT, BACK, f"vendors: {{makeplayingcards: {{{settings}}}}}")
    assert [(found.code, found.message, found.line) for found in problems(targets=TARGET)] == [
        ("bad-choice", message, 5)
    ]


def test_a_size_not_made_and_a_missing_back_are_reported_together():
    game("[{id: a}]", more="size: jumbo", files={"card.svg": svg(ground("red"), "0 0 1125 1725")})
    assert [(found.severity, found.message) for found in problems(targets=TARGET)] == [
        ("error", "The deck has no back, and MakePlayingCards needs one."),
        ("error", "MakePlayingCards does not make a 3.5 x 5.5 in card."),
    ]


def test_every_canvas_is_its_trim_and_36_pixels_of_bleed():
    for product in card_products(TARGET):
        assert product.pixels == pytest.approx([side / 72 * 300 + 72 for side in product.trim], abs=1.5), product.name


def test_the_tool_is_given_a_full_path():
    summary = cardgen.build(game(back=ground("red"), front=ground("white")), "makeplayingcards").summaries
    assert f'--directory "{(FOLDER / "autofill").absolute()}"' in summary["makeplayingcards"]
    assert "full path" in (FOLDER / "README.txt").read_text(encoding="utf-8")
