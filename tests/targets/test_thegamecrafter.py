import json
import re
from pathlib import Path

import pytest
from boxed import RULES, boxed_game
from kit import game, ground, opened, problems, svg, tree, words, write

import cardgen
from cardgen.deck.sizes import INCH, SIZES
from cardgen.targets.vendors import catalogue

pytestmark = pytest.mark.usefixtures("folder")
OUTPUT = Path("output/game/thegamecrafter")
PAGE = (Path(__file__).parents[2] / "docs/thegamecrafter.md").read_text(encoding="utf-8")
BOTH = "box: box.svg\nrulebook: rules.md"
LONG_RULES = RULES + "\n\nThen play another card, and think hard about it." * 120


def wolves(count):
    return f"[{{id: wolf, title: Wolf, count: {count}}}]"


def choosing(choices):
    return f"{BOTH}\nvendors: {{thegamecrafter: {{{choices}}}}}"


def made(deck, **options):
    cardgen.build(deck, "thegamecrafter", **options)
    return [name for name in tree(OUTPUT) if not name.startswith(("cards/", "README", "order"))]


def test_cards_are_named_for_the_bulk_uploader():
    made(boxed_game("[{id: wolf, title: Wolf, count: 199}, {id: 'o[w],l', title: Owl, back: owl.svg}]", ""))
    cards = tree(OUTPUT / "cards")
    names = {"wolf": 99, "wolf (2)": 99, "wolf (3)": 1, "o-w-l": 1}
    assert set(cards) == {
        f"{name}[{side}].png" for name, copies in names.items() for side in (f"face,{copies}", "back")
    }
    assert cards["wolf[back].png"] == cards["wolf (3)[back].png"] != cards["o-w-l[back].png"]
    face = opened(OUTPUT / "cards/wolf[face,99].png")
    assert (face.mode, round(face.info["dpi"][0])) == ("RGB", 300)
    assert "should then hold 200 cards" in (OUTPUT / "README.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("size", "width", "height", "product"), re.findall(r"`(.+)` \| (\d+) x (\d+) \| (\w+)", PAGE))
def test_each_documented_size_fills_its_canvas_unstretched(size, width, height, product):
    across, down = (side / INCH * 300 + 75 for side in SIZES.get(size, (2.657 * INCH, 4.704 * INCH)))
    square = f'<rect x="{across / 2 - 100}" y="{down / 2 - 100}" width="200" height="200" fill="#fff"/>'
    art = svg(ground("#000") + square, f"0 0 {across} {down}")
    made(game(back=square, more=f"size: {size}", files={"card.svg": art, "back.svg": art}))
    face, x, y = opened(OUTPUT / "cards/wolf[face,1].png"), int(width) / 2, int(height) / 2
    assert face.size == (2 * x, 2 * y)
    assert face.getbbox() == pytest.approx((x - 100, y - 100, x + 100, y + 100), abs=1)
    assert f"Add a {product}," in (OUTPUT / "README.txt").read_text(encoding="utf-8")


def test_a_landscape_cards_two_sides_have_their_tops_on_the_same_edge():
    art = svg(ground("#000") + '<rect x="500" y="100" width="125" height="50" fill="#fff"/>', "0 0 1125 825")
    made(game(back="-", more="size: poker landscape", files={"card.svg": art, "back.svg": art}))
    face, back = (opened(OUTPUT / f"cards/wolf[{side}].png") for side in ("face,1", "back"))
    assert (face.size, face.getbbox()) == ((825, 1125), (675, 500, 725, 625))
    assert back.getbbox() == (100, 500, 150, 625)  # turned over sideways, the right edge is on the left


@pytest.mark.parametrize(
    ("count", "note"),
    [
        (76, "76 cards on 5 sheets of 18: you pay for 90, so 14 more would be free."),
        (18, "18 cards fill 1 sheet of 18 exactly."),
    ],
)
def test_how_the_count_fills_the_sheets(count, note):
    assert cardgen.validate(boxed_game(wolves(count), "")).notes["thegamecrafter"].splitlines()[0] == note


def test_the_box_panels_lie_on_the_published_folds():
    made(boxed_game(wolves(108)))
    box = opened(OUTPUT / "box/PokerTuckBox108.png")
    blue, red, yellow, green, ground = (0, 0, 255), (255, 0, 0), (255, 255, 0), (0, 255, 0), (128, 64, 0)
    across = [box.getpixel((x + step, 1200)) for x in (75, 555, 1313, 1793, 2552) for step in (-2, 2)]
    down = [box.getpixel((900, y + step)) for y in (191, 672, 1730) for step in (-2, 2)]
    assert box.size == (3075, 2250)
    assert across == [ground, blue, blue, red, red, yellow, yellow, green, green, ground]
    assert down == [ground, (255, 0, 255), (255, 0, 255), red, red, (0, 255, 255)]


def test_a_panel_may_paint_into_the_bleed_but_not_onto_its_neighbours():
    write(
        {"flood.svg": '<svg><g id="front"/><g id="back"><rect x="-99" y="-99" width="9999" height="9999"/></g></svg>'}
    )
    made(boxed_game(more="box: flood.svg"))
    inked = opened(OUTPUT / "box/PokerTuckBox36.png").point(lambda value: 255 - value).getbbox()
    assert inked == pytest.approx((1126, 351 - 37, 1884 + 37, 1409 + 37), abs=1.5)


BOOKLET, DOWNLOAD = [f"rules/page-0{number}.png" for number in (1, 2, 3, 4)], ["rules/game-rules.pdf"]


@pytest.mark.parametrize(
    ("count", "more", "files"),
    [
        (35, BOTH, ["box/PokerTuckBox36.png", *BOOKLET]),
        (36, BOTH, ["box/PokerTuckBox36.png", *DOWNLOAD]),
        (37, "box: box.svg", ["box/PokerTuckBox54.png"]),
        (1, "rulebook: rules.md", DOWNLOAD),
        (36, choosing("rules: booklet"), ["box/PokerTuckBox54.png", *BOOKLET]),
        (1, choosing("rules: download, box: pokertuckbox72"), ["box/PokerTuckBox72.png", *DOWNLOAD]),
        (1, choosing("rules: booklet, box: none"), BOOKLET),
        (200, choosing("rules: none, box: none"), []),
    ],
)
def test_the_box_and_the_rules_follow_the_count(count, more, files):
    assert made(boxed_game(wolves(count), more)) == files
    steps = (OUTPUT / "README.txt").read_text(encoding="utf-8")
    assert all(name in steps for name in files if name not in BOOKLET)
    assert ("SmallBooklet" in steps) == (BOOKLET[0] in files)


def test_rules_too_long_for_the_room_become_a_download():
    assert made(boxed_game(wolves(35), BOTH, rules=LONG_RULES))[1:] == DOWNLOAD
    assert "Play a card." in words(OUTPUT / DOWNLOAD[0])


def test_a_reprint_has_cards_alone():
    built = cardgen.build(boxed_game("[{id: wolf, title: A}, {id: owl, title: B}]", BOTH), "thegamecrafter", only="owl")
    assert {path.parent.name for path in built.files if path.suffix in (".png", ".pdf")} == {"cards"}
    assert built.summaries["thegamecrafter"].endswith("To order, see README.txt.")
    steps = (built.folder / "thegamecrafter/README.txt").read_text(encoding="utf-8")
    assert "`cardgen upload` would send them all" in steps


@pytest.mark.parametrize(
    ("size", "choices", "white"),
    [
        ("poker", "cards: FoilPokerDeck", 254),
        ("euro-poker", "cards: ClearEuroPokerDeck", 254),
        ("poker", "cards: FoilPokerDeck, white: Bare", 255),
        ("poker", "white: ink", 255),
    ],
)
def test_white_gets_ink_on_foil_and_clear_cards_unless_it_is_to_be_bare(size, choices, white):
    patches = '<rect width="200" height="200" fill="#fff"/><rect x="200" width="200" height="200" fill="#ff0"/>'
    more = f"size: {size}\nvendors: {{thegamecrafter: {{{choices}}}}}"
    view = "0 0 825 1125" if size == "poker" else "0 0 819 1114"
    made(game(back="-", more=more, files=dict.fromkeys(("card.svg", "back.svg"), svg(patches, view))))
    for side in ("face,1", "back"):
        picture = opened(OUTPUT / f"cards/wolf[{side}].png")
        painted, yellow, unpainted = (picture.getpixel((x, 100)) for x in (100, 300, 600))
        assert (painted, yellow, unpainted) == ((white,) * 3, (255, 255, 0), (white,) * 3)
        assert ((255, 255, 255) in {colour for _, colour in picture.getcolors(1 << 16)}) == (white == 255)


def test_every_foil_and_clear_product_is_known_to_need_white_ink():
    products = catalogue("thegamecrafter")["cards"]
    marked = {name for name, row in products.items() if row.get("white_ink")}
    assert marked == {name for name in products if name.startswith(("Foil", "Clear"))} != set()


def test_the_documented_choices():
    choices = re.search("```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
    assert made(boxed_game(more=f"{BOTH}\n{choices}")) == ["box/PokerTuckBox90.png", *BOOKLET]
    assert json.loads((OUTPUT / "order.json").read_bytes())["deck"]["product"] == "FoilPokerDeck"


@pytest.mark.parametrize(
    ("options", "code", "line", "message"),
    [
        (
            {"more": "size: {width: 2in, height: 2in}", "view": "0 0 675 675"},
            "size-not-made",
            5,
            "The Game Crafter does not make a 2 x 2 in card.",
        ),
        (
            {"more": choosing("cards: TarotDeck")},
            "size-not-made",
            7,
            "A TarotDeck is 2.75 x 4.75 in, and these cards are 2.5 x 3.5 in.",
        ),
        (
            {"cards": "[{title: A, count: 1000}, {title: A, count: 1000}, {title: A}]", "more": ""},
            "too-many-cards",
            1,
            "The deck has 2,001 cards, and The Game Crafter takes at most 2,000 in a game.",
        ),
        (
            {"cards": wolves(109), "more": choosing("box: PokerTuckBox108")},
            "box-too-small",
            7,
            "A PokerTuckBox108 holds 108 cards, and the deck has 109.",
        ),
        (
            {"more": choosing("box: BridgeTuckBox54")},
            "box-too-small",
            7,
            "A BridgeTuckBox54 is for 2.25 x 3.5 in cards, and these are 2.5 x 3.5 in.",
        ),
        (
            {"cards": wolves(108), "more": choosing("rules: booklet, box: PokerTuckBox108")},
            "no-room-for-booklet",
            7,
            "The booklet has 4 pages, and a PokerTuckBox108 with these cards in it takes 0.",
        ),
        (
            {"more": choosing("rules: booklet, box: BridgeTuckBox54") + "\nsize: bridge", "view": "0 0 750 1125"},
            "no-room-for-booklet",
            7,
            "No booklet is small enough for a BridgeTuckBox54.",
        ),
        ({"more": choosing("rules: leaflet")}, "bad-choice", 7, "'leaflet' is not a valid value for rules."),
        ({"more": "ages: teens"}, "bad-ages", 5, "'teens' is not an age that The Game Crafter can rate the game with."),
        ({"more": "minutes: quick"}, "bad-minutes", 5, "'quick' is not a playing time that The Game Crafter can list."),
        ({"more": choosing("boxes: none")}, "unknown-key", 7, "'boxes' means nothing here."),
        ({"more": "vendors: {gamecrafter: {box: none}}"}, "unknown-key", 5, "'gamecrafter' means nothing here."),
    ],
)
def test_what_would_spoil_the_order(options, code, line, message):
    found = problems(boxed_game(**options), "thegamecrafter")
    assert [(each.severity, each.code, each.line, each.message) for each in found] == [("error", code, line, message)]


def test_a_missing_back_names_its_card_or_the_whole_deck():
    (found,) = problems(game("[{id: wolf, title: A}, {id: owl, title: B, back: card.svg}]"), "thegamecrafter")
    assert (found.card, found.message) == ("wolf", "This card has no back, and The Game Crafter needs one.")
    assert [(found.severity, found.code) for found in problems(game(), ())] == [
        ("warning", "missing-back"),
        ("warning", "target-skipped"),
    ]
