"""The pictures, icons and colours that `new` chooses from a sheet's columns."""

from pathlib import Path

import pytest
import yaml
from kit import picture, write
from sample_columns import first_card, new
from sample_sheets import workbook

from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words

pytestmark = pytest.mark.usefixtures("folder")


def test_icons_that_the_library_cannot_tell_apart_print_their_names():
    made = new("Name,Rules\nFox,Pay {gold} or {money}.\nOwl,Take {swordz} or {sword}.")
    assert sorted(path.stem for path in Path("game/art/icons").iterdir()) == ["money", "sword", "swordz"]
    assert "money" in first_card(made)


@pytest.mark.parametrize("content", ['<svg><image href="{{ card.art }}"/></svg>', "<svg><g></svg>"])
def test_a_nearby_file_that_cannot_be_drawn_is_not_taken_for_an_icon(content):
    assert first_card(new("Name,Rules\nFox,Pay {coin}.\nOwl,Hoot.", **{"coin.svg": content})).startswith("Fox Pay")


def test_icons_and_colours_are_chosen_in_other_languages():
    deck = new("Nombre,Tipo\nLobo gris,Rojo\nEspada rota,Azul\n炎の剣,Azul").deck.read_text(encoding="utf-8")
    assert '"Lobo gris": game-icons:wolf-head' in deck and '"炎の剣": game-icons:broadsword' in deck
    assert '"Rojo": "#cf3f2e"' in deck


def test_unprinted_columns_still_choose_the_icon_and_the_colour():
    rows = ("Zed,blue,an old anvil", "Yul,red,two cats", "Xan,red,a tall crown", "Wim,blue,one apple")
    made = new("Name,Layout,Art\n" + "\n".join(rows))
    deck = made.deck.read_text(encoding="utf-8")
    assert '"Zed": game-icons:anvil' in deck and '"red": "#cf3f2e"' in deck
    assert first_card(made) == "Zed"


def test_the_picture_is_each_cards_own():
    files = {name: picture((900, 900), "red") for name in ("frame.png", "fox.png", "owl.png")}
    made = new("Name,Base image,Image\nFox,frame.png,fox.png\nOwl,frame.png,owl.png", **files)
    assert made.tabs[0].roles["Image"] == "picture"


def test_pictures_that_stand_for_a_suit_are_printed_as_icons():
    files = {name: picture((900, 900), "red") for name in ("fox.png", "owl.png", "elk.png", "bat.png", "day.png")}
    rows = "Fox,fox.png,day.png\nOwl,owl.png,dusk.png\nElk,elk.png,day.png\nBat,bat.png,dusk.png"
    made = new(f"Name,Image,Suit\n{rows}", **files)
    assert [card.fields["suit"] for card in load(made.deck)[0].cards[:2]] == ["{day}", "{dusk}"]
    assert sorted(path.name for path in Path("game/art/icons").iterdir()) == ["day.png", "dusk.svg"]


@pytest.mark.parametrize("style", ["classic", "bold", "light"])
def test_an_emoji_can_be_the_picture(style):
    write({"cards.csv": "Name,Emoji,Life\nFox,🦊,1\nOwl,🦉,2\nElk,,3"})
    made = create("game", "cards.csv", style=style)
    assert made.tabs[0].roles["Emoji"] == "emoji"
    assert "Emoji" not in first_card(made)


def test_a_path_in_quotes_names_a_picture():
    made = new('Name,Art\nFox,"""D:\\Game\\art\\fox.png"""\nOwl,', **{"art/fox.png": picture((600, 400), "red")})
    assert made.warnings == []
    assert load(made.deck)[0].cards[0].fields["art"] == "fox.png"


def test_several_columns_of_symbols_are_icons_and_none_is_the_picture():
    rows = (f"Imp {n},{a}.png,{b}.png,{a}.png" for n, (a, b) in enumerate([("sun", "moon"), ("moon", "sun")] * 3))
    made = new("Name,Cost icon,Gain icon,Loss icon\n" + "\n".join(rows))
    assert "picture" not in made.tabs[0].roles.values()
    assert load(made.deck)[0].cards[0].fields["cost_icon"] == "{sun}"


def test_a_word_whose_icon_is_taken_is_told_so():
    (told,) = new("Name,Rules\nFox,Gain {coin}.\nOwl,Gain {gold}.").warnings
    assert told.message == "There is no separate picture for {gold}, so its name stands in."


def test_cards_that_all_name_one_colour_have_that_frame():
    rows = "".join(
        f"Seal {letter},{rarity},Green\n" for letter, rarity in zip("ABCD", ["Common", "Rare"] * 2, strict=True)
    )
    deck = new("Name,Rarity,Color\n" + rows).deck.read_text()
    assert '"Green": "#2f8f4e"' in deck
    assert '"Rare": "#' not in deck


def test_pictures_and_frame_colours_are_not_called_printed():
    told = list(in_words(new("Name,Art,Tint,Life\nFox,fox.png,#aa3300,1\nOwl,owl.png,#0033aa,2").tabs))
    assert told[2:] == ["  Pictures: Art.", "  Frame color: Tint.", "  Also printed: Life."]


def test_a_named_colour_sets_the_frame_whatever_its_capitals():
    deck = new("Name,Type,Colour\nFox,Beast,green\nOwl,Beast,Green\nZap,Spell,red\nHex,Spell,black").deck.read_text()
    assert '"green": "#2f8f4e"' in deck and '"Green": "#2f8f4e"' in deck and '"red": "#cf3f2e"' in deck


def test_an_amount_is_printed_with_the_icon_of_what_it_counts():
    made = new("Name,Gain,Gain icon,Life\nFox,2,{zorp},1\nOwl,1,{blick},3\nElk,3,{zorp},2")
    assert first_card(made).endswith("Fox Gain: 2 zorp 1 Life")


def test_questions_that_suggest_no_icon_get_a_question_mark():
    made = new("Question,Answer\nWhat is 2 x 5 + 1?,11\nWhat is 3 x 4 + 2?,14")
    assert "icon: game-icons:help" in made.deck.read_text()


@pytest.mark.parametrize("suits", ["Hearts Diamonds Clubs Spades", "Cœur Carreau Trèfle Pique", "♥ ♦ ♣ ♠"])
def test_playing_cards_show_their_suit_and_not_their_rank(suits):
    rows = [f"{rank},{suit}" for suit in suits.split() for rank in ("Ace", "King")]
    made = new("\n".join(["Name,SuitName", *rows, "Jester,"]))
    look = yaml.safe_load(made.deck.read_text(encoding="utf-8"))["vars"]["cards"]
    icons = [look["icons"][suit].removeprefix("game-icons:") for suit in suits.split()]
    assert icons == ["hearts", "diamonds", "clubs", "spades"]
    assert [look["colors"][suit] for suit in suits.split()] == ["#cf3f2e", "#cf3f2e", "#413b4d", "#413b4d"]
    assert "Jester" in look["icons"] and "Ace" not in look["icons"]


def test_shades_of_a_colour_are_that_colour():
    made = new("Name,Color\nOld Road,Light Blue\nPark Row,Dark Blue\nMill Lane,Brown")
    colours = load(made.deck)[0].section("vars")["cards"]["colors"]
    light, dark = (bytes.fromhex(colours[name][1:]) for name in ("Light Blue", "Dark Blue"))
    assert max(light) == light[2] > dark[2] == max(dark)


def test_a_card_that_is_called_red_is_red():
    colours = load(new("Color,Count\nGreen,2\nRed,2\nWild,1").deck)[0].section("vars")["cards"]["colors"]
    red, green, blue = bytes.fromhex(colours["Red"][1:])
    assert red > 2 * max(green, blue)


def test_a_deck_that_is_named_after_a_colour_has_that_frame_whatever_its_types():
    tabs = {f"{side} army": f"Name|Type\n{side} one|Foot\n{side} two|Horse" for side in ("Red", "Blue")}
    looks = yaml.safe_load(create("game", workbook(tabs)).deck.read_text())["vars"]
    assert [(look["color"], "colors" in look) for look in looks.values()] == [("#cf3f2e", False), ("#2472b8", False)]


@pytest.mark.parametrize(("initials", "b"), [("RGB", "#2472b8"), ("RUB", "#413b4d")])
def test_the_initials_of_colours_set_the_frame(initials, b):
    rows = (f"{name},Beast,{initial}" for name, initial in zip(("Fox", "Owl", "Elk"), initials, strict=True))
    deck = new("Name,Type,Color\n" + "\n".join(rows)).deck.read_text(encoding="utf-8")
    assert '"R": "#cf3f2e"' in deck and f'"B": "{b}"' in deck


def test_cards_with_no_words_take_the_colour_and_icon_of_their_group():
    rows = (f"{gem},{points},{points + 2},{points % 3}" for gem in ("Ruby", "Emerald") for points in range(4))
    deck = new("Gives,Points,Cost,Tier\n" + "\n".join(rows)).deck.read_text(encoding="utf-8")
    assert '"Ruby": "#cf3f2e"' in deck and '"Emerald": game-icons:emerald' in deck


def test_a_title_that_is_also_a_method_of_a_mapping_builds():
    assert "values" in first_card(new("Name,Type,Rules\nvalues,Beast,Draw two cards now.\nOwl,Bird,Fly over a wall."))


@pytest.mark.parametrize(
    ("others", "icon"),
    [
        (("Jane Austen", "Ada Lovelace", "Ludwig van Beethoven"), "character"),
        (("Jane Austen", "Iron Sword"), "bowl-of-rice"),
    ],
)
def test_a_surname_is_not_drawn_in_a_deck_of_people(others, icon):
    rows = (f"{name},{number}" for number, name in enumerate(("Wild Rice", *others), 5))
    assert f'"Wild Rice": game-icons:{icon}' in new("Name,Points\n" + "\n".join(rows)).deck.read_text(encoding="utf-8")


def test_a_colour_on_the_type_line_sets_the_frame_but_not_the_icon():
    made = new("Name,Color,Type\nZed,Green,Weapon\nYul,Red,Weapon\nXan,Green,Potion\nWim,Red,Potion")
    deck = made.deck.read_text(encoding="utf-8")
    assert made.tabs[0].roles["Color"] == "type"
    assert '"Red": "#cf3f2e"' in deck and '"Weapon": game-icons:broadsword' in deck


def test_a_series_of_icons_by_name_all_print():
    made = new("Name,Icon 1,Icon 2\nFarm,crown,castle\nMint,castle,crown\nFort,castle,castle")
    assert "picture" not in made.tabs[0].roles.values()
    assert [load(made.deck)[0].cards[0].fields[name] for name in ("icon_1", "icon_2")] == ["{crown}", "{castle}"]


def test_a_misspelled_library_icon_gets_a_stand_in():
    made = new("Name,Icon\nFox,game-icons:foxx-head\nSmith,game-icons:anvil\nOwl,game-icons:owl")
    assert [each.code for each in made.warnings] == ["stand-in-picture"]
    assert first_card(made) == "Fox"


def test_a_colour_that_a_card_does_not_cost_is_not_printed_where_the_other_colours_are_not():
    rows = ("Mine,1,1,0,2,0,0", "Mill,1,2,1,0,3,0", "Farm,2,3,4,2,0,0", "Port,2,1,0,0,0,5", "Inn,3,4,2,0,0,0")
    printed = first_card(new("Name,Level,Points,White,Blue,Red,Green\n" + "\n".join(rows)))
    assert "Blue" in printed
    assert "White" not in printed
