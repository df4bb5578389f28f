"""Cards that are known by a number or a letter."""

from pathlib import Path

import pytest
from kit import write
from sample_columns import RULES, first_card, new

from cardgen.deck import load
from cardgen.new import create
from cardgen.new.looks.spec import STYLES

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize("style", STYLES)
def test_a_number_is_drawn_large_and_again_in_the_corner(style):
    write({"cards.csv": "Value,Count\n17,1\n40,1\n104,3"})
    assert first_card(create("game", "cards.csv", style=style)).split().count("17") == 2


def test_a_letter_is_the_rank_and_its_points_are_not():
    printed = first_card(new("Points,Letter\n7,Q\n1,E\n1,A\n7,Z")).split()
    assert (printed.count("Q"), printed.count("7")) == (2, 1)


def test_a_letter_is_the_rank_among_many_numbers():
    assert first_card(new("Letter,Points,Bonus,Steps\nQ,7,2,4\nE,1,3,4\nA,1,2,5\nZ,7,0,6")).split().count("Q") == 2


def test_a_suit_keeps_its_icon():
    made = new("Suit,Rank\n" + "".join(f"{suit},{rank}\n" for suit in ("Fire", "Water") for rank in (17, 18, 19)))
    assert first_card(made).split().count("17") == 1
    assert '"Fire": game-icons:' in Path(made.deck).read_text()


def test_a_long_rank_builds_on_a_small_piece():
    write({"cards.csv": "Value\n1\n2\n3\nWWWWWWWW"})
    assert "1" in first_card(create("game", "cards.csv", size="25x25mm"))


@pytest.mark.parametrize(("cards", "is_printed"), [(8, True), (30, False)])
def test_the_number_of_one_of_a_few_cards_is_printed(cards, is_printed):
    rows = (f"{number},Lord {'ab' * number},{RULES[0]}" for number in range(1, cards + 1))
    assert ("Number" in new("Number,Name,Rules\n" + "\n".join(rows)).tabs[0].roles) is is_printed


@pytest.mark.parametrize("heading", ["Denomination", "Name"])
def test_a_sum_of_money_is_a_rank(heading):
    assert first_card(new(f"{heading}\n$20\n$50\n$100")).split().count("$20") == 2


@pytest.mark.parametrize(("last", "times"), [("Skip", 2), ("Miss your next turn", 1)])
def test_titles_that_are_mostly_numbers_are_ranks_if_the_rest_are_short(last, times):
    assert first_card(new(f"Name\n17\n18\n19\n{last}")).split().count("17") == times


@pytest.mark.parametrize("sheet", ["Left,Right\n17,18\n18,17", "Problem,Answer\n9 + 8,17\n2 + 2,4\n3 + 3,6"])
def test_neither_half_of_a_domino_nor_an_answer_is_drawn_large(sheet):
    assert first_card(new(sheet)).split().count("17") == 1


def test_a_number_that_tells_cards_apart_is_not_their_copies():
    rows = (f"{colour},{number}\n" for colour in ("Red", "Blue") for number in (1, 1, 1, 2, 2, 3))
    (tab,) = new("Color,Number\n" + "".join(rows)).tabs
    assert (tab.cards, tab.title, "Number" in tab.roles) == (12, None, True)


def test_a_number_stays_large_where_a_few_cards_have_rules():
    made = new(f"Value,Effect\n17,\n18,\n19,\n20,{RULES[0]}")
    assert first_card(made).split().count("17") == 2


def test_a_table_of_copies_by_rank_and_suit_gives_a_card_of_each():
    rows = "17,,1,1,1,,3\n18,,2,2,2,,6\nSkip,Miss a turn.,1,1,1,,3\nJoker,Choose a colour.,,,,4,4\nTotal,,4,4,4,4,16"
    made = new("Deck list,,,,,,\nCard,Effect,Red,Blue,Green,Wild,Total\n" + rows)
    cards = [(card.fields["suit"], card.fields["card"], card.count) for card in load(made.deck)[0].cards]
    assert (len(cards), made.tabs[0].cards) == (10, 16)
    assert {("Red", 17, 1), ("Blue", 18, 2), ("Green", "Skip", 1), ("Wild", "Joker", 4)} < set(cards)
    assert {"17", "Red"} <= set(first_card(made).split())


def test_costs_in_gems_of_each_colour_are_not_copies():
    (tab,) = new("Name,Red,Blue,Green\nMine,1,1,1\nPort,0,2,1\nMill,3,0,0").tabs
    assert (tab.cards, tab.title) == (3, "Name")


def test_a_word_among_a_suits_copies_is_named_by_its_line():
    made = new("Rank,Hearts,Clubs,Spades\n1,2,2,2\n2,1,1,1\n3,1,1,1")
    write({"game/cards.csv": "Rank,Hearts,Clubs,Spades\n1,2,2,2\n2,1,two,1\n3,1,1,1"})
    (problem,) = load(made.deck)[1]
    assert (problem.line, "'two'" in problem.message) == (3, True)


def test_a_table_of_suits_may_have_points_in_its_copies_and_notes_after_them():
    made = new("Rank,Red,Blue,Green,Notes\n1,2.0,2.0,2.0,too few?\n2,1.0,1.0,1.0,\n3,1.0,1.0,2.0,")
    assert (made.tabs[0].cards, list(made.tabs[0].left_off)) == (13, ["Notes"])
