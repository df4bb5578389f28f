"""How `new` prints a row that holds both sides of a card."""

from pathlib import Path

import pytest
from kit import picture, words
from sample_columns import first_card, new

import cardgen
from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words
from cardgen.new.looks.spec import STYLES

pytestmark = pytest.mark.usefixtures("folder")
ROWS = "Pup,Draw a card and discard one.,Wolf,Every other player loses a coin.,7\nRock,Take another turn after this.,,,"


def sides(made, card):
    """Give the words on a card's front and on its back."""
    built = cardgen.build(made.deck, "print", jobs=1, only=card, paper="a4")
    assert built.diagnostics == []
    (pdf,) = Path("output").rglob("print/*a4.pdf")
    front, _, rest = " ".join(words(pdf).lower().split()).partition(" 1 in 2 cm")
    return front, rest.partition("fronts ")[2]  # after the first page's caption


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Text,Back name,Back text,Back attack",
        "front_name,front_text,backside_name,backside_text,backside_attack",
        "FrontSideName,FrontSideText,BackSideName,BackSideText,BackSideAttack",
        "Name (front),Text (front),Name (back),Text (back),Attack (back)",
        "Front,,Back,,\nName,Text,Name,Text,Attack",
    ],
)
def test_each_side_prints_only_its_own_columns_with_no_word_of_the_side(headings):
    front, back = sides(new(f"{headings}\n{ROWS}"), "pup")
    assert front == "pup draw a card and discard one."
    assert back.startswith("wolf every other player loses a coin. 7 attack")


@pytest.mark.parametrize("style", STYLES)
def test_a_card_with_nothing_for_its_back_has_the_plain_one(style):
    Path("cards.csv").write_text(f"Name,Text,Back name,Back text,Back attack\n{ROWS}")
    made = create("quarry", "cards.csv", style=style)
    assert sides(made, "rock")[1].startswith("quarry")
    assert sides(made, "pup")[1].startswith("wolf")
    assert "  On the back: Back name, Back text, Back attack." in in_words(made.tabs)


def test_a_picture_for_the_back_does_not_replace_its_words():
    text = "Name,Back text,Back image\nPup,Every other player loses a coin.,wolf.png\nEgg,Burn one card now.,wolf.png"
    made = new(text, **{"wolf.png": picture((1200, 1200), "red")})
    assert "loses a coin" in sides(made, "pup")[1]
    assert "card.back_image" in Path("game/templates/back.svg").read_text()
    assert [card.back.name for card in load(made.deck)[0].cards] == ["back.svg", "back.svg"]


@pytest.mark.parametrize("heading", ["backside_text", "Back description", "Titolo retro"])
def test_one_text_for_the_back_stays_off_the_front(heading):
    front, back = sides(new(f"Name,{heading}\nPup,It grows into a wolf.\nEgg,It hatches in the spring."), "pup")
    assert front == "pup" and "grows into a wolf" in back


@pytest.mark.parametrize("headings", ["Back attack,Back armor", "Valor dos,Nombre dos"])
def test_other_meanings_of_back_stay_on_the_front(headings):
    front, _ = sides(new(f"Name,{headings}\nPup,7,9\nEgg,2,4"), "pup")
    assert "7" in front and "9" in front


def test_the_titles_of_both_sides_are_set_in_one_font():
    new(f"Name,Text,Back name,Back text,Back attack\n{ROWS.replace('Wolf', 'Zvíře')}")
    assert b'id="title" font-family="Nunito"' in Path("game/templates/card.svg").read_bytes()


@pytest.mark.parametrize("heading", ["Year (back)", "Year (on the back)"])
def test_a_column_that_is_headed_as_on_the_back_is_not_on_the_front(heading):
    made = new(f"Event,Theme,{heading}\nFirst bridge,Roads,1440\nGreat fire,Trouble,1666\nFirst ferry,Roads,1210")
    assert made.tabs[0].roles[heading] == "back_text"
    assert "1440" not in first_card(made)


def test_a_vehicles_front_and_back_are_both_on_the_front():
    made = new("Name,Armour (front),Armour (back)\nTank,5,2\nJeep,1,0\nBus,2,1")
    assert made.tabs[0].roles["Armour (back)"] == "stat"


@pytest.mark.parametrize(("named", "fronts"), [(("wood_b", "hill_b"), 2), (("Camp", "Cave"), 4)])
def test_any_heading_with_back_may_name_rows_by_their_ids(named, fronts):
    rows = f"wood_f,Wood,{named[0]}\nwood_b,Camp,\nhill_f,Hill,{named[1]}\nhill_b,Cave,"
    assert new(f"ID,Name,Back row ally\n{rows}").tabs[0].cards == fronts


def test_a_back_may_be_named_by_a_title_that_has_markup():
    pairs = (("[owl_egg] in wood", "[owl_egg] in lake"), ("2 [coin] won", "3 [coin] lost"))
    made = new("Goal,Reverse\n" + "".join(f"{front},{back}\n{back},{front}\n" for front, back in pairs))
    assert made.tabs[0].cards == 2
    assert "in lake" in sides(made, "owl-egg-in-wood")[1]


def test_of_two_rows_that_name_each_other_the_one_with_copies_is_the_front():
    made = new("Name,Qty,Reverse\nWolf,0,Pup\nPup,3,Wolf\nEgg,2,Owl\nOwl,0,Egg")
    cards = load(made.deck)[0].cards
    assert [(card.id, card.count, card.back_card.id) for card in cards] == [("pup", 3, "wolf"), ("egg", 2, "owl")]
    assert made.tabs[0].cards == 5
