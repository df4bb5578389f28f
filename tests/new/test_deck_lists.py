"""Copies that are kept in a deck list on another tab."""

import pytest
from kit import write
from sample_sheets import cards, workbook
from small_decks import problems

from cardgen.new import create
from cardgen.new.guesses import in_words

pytestmark = pytest.mark.usefixtures("folder")
SPELLS = "Id|Name|Cost|Rules\nS1|Gale|1|Push a unit.\nS2|Spark|2|Deal 1.\nS3|Wave|1|Draw.\nS4|Mist|3|Hide."
LISTED = "Card|Qty\nWave|4\ngale|2\nSpark|3\nMist|1\nGale|1\nTotal|11"
ONE_EACH = "Galex1 Sparkx1 Wavex1 Mistx1"


@pytest.mark.parametrize(
    ("lists", "expected"),
    [
        ({"Deck": LISTED}, "Galex3 Sparkx3 Wavex4 Mistx1"),
        ({"Deck": "Card id|Qty\nS1|2\nS2|3\nS3|1\nS4|2"}, "Galex2 Sparkx3 Wavex1 Mistx2"),
        ({"Deck": "Card|Qty\nGale|2\nSpark|3"}, ONE_EACH),
        ({"Deck": LISTED.replace("|3", "|?")}, ONE_EACH),
        ({"Deck": LISTED.replace("Spark", "~Spark")}, ONE_EACH),
        ({"Counts": LISTED}, "Galex3 Sparkx3 Wavex4 Mistx1"),
        ({"Playtest counts": LISTED}, ONE_EACH),
        ({"Rush": LISTED, "Stall": LISTED}, ONE_EACH),
    ],
)
def test_the_only_list_gives_the_copies_if_it_has_most_of_the_cards(lists, expected):
    assert cards(create("game", workbook({"Spells": SPELLS} | lists))) == expected


def test_a_card_that_the_list_leaves_out_is_kept_and_told():
    made = create("game", workbook({"Spells": SPELLS, "Deck": "Card|Qty\nGale|2\nSpark|3\nWave|2"}))
    assert cards(made) == "Galex2 Sparkx3 Wavex2 Mistx1"
    told = list(in_words(made.tabs))
    assert "  Title: Name. Copies: Qty, on the tab Deck." in told
    assert "  Not in that list, so one of each: row 5." in told


@pytest.mark.parametrize(
    ("keys", "listed", "message"),
    [
        ("sheet: Deck, cards: A, copies: B, field: name", LISTED.replace("Mist", "Mizt"), "'Mist' is not in the sheet"),
        (
            "sheet: Deck, cards: Card, copies: Qty, field: name",
            LISTED.replace("|3", "|few"),
            "(count) has 'few', which",
        ),
        ("sheet: Dek, cards: Card, copies: Qty, field: name", LISTED, "no sheet 'Dek'"),
        ("sheet: Deck, cards: Card, copies: Many, field: name", LISTED, "no column 'Many'"),
        ("sheet: Deck, cards: Card, copies: Qty, field: label", LISTED, "no field 'label'"),
        ("sheet: Deck", LISTED, "has no 'cards'"),
    ],
)
def test_a_list_that_does_not_fit_is_reported(keys, listed, message):
    write({"card.svg": ""})
    workbook({"Spells": SPELLS, "Deck": listed})
    (problem,) = problems(f"cards: [{{from: cards.xlsx, sheet: Spells, counts_from: {{{keys}}}}}]")
    assert message in problem


@pytest.mark.parametrize(("heading", "expected"), [("Copies", "Galex3 Sparkx1 Wavex3 Mistx3"), ("Count", ONE_EACH)])
def test_a_table_of_rarities_gives_each_cards_copies_only_if_it_says_so(heading, expected):
    spells = "Name|Rarity|Rules\nGale|Common|Push.\nSpark|Rare|Deal 1.\nWave|Common|Draw.\nMist|Common|Hide."
    tabs = {"Spells": spells, "Rarity": f"Rarity|{heading}\nCommon|3\nRare|1"}
    assert cards(create("game", workbook(tabs))) == expected
