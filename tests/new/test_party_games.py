"""Quizzes, word games, and cards that offer a choice."""

from itertools import zip_longest

import pytest
from sample_columns import first_card, new
from sample_sheets import cards, csv

from cardgen.deck import load
from cardgen.new import create

pytestmark = pytest.mark.usefixtures("folder")
PAIRS = "Hot,Cold\nRound,Pointy\nQuiet place,Loud place\nSnack,Meal\n"


@pytest.mark.parametrize("headings", ["Left,Right", "Option A,Option B", "Person,Place", "From,To"])
def test_the_headings_of_equal_parts_are_not_a_card(headings):
    assert new(f"{headings}\n{PAIRS}").tabs[0].cards == 4


def test_a_list_of_such_pairs_keeps_its_first_row():
    assert new("Plan A,Plan B\nVitamin C,Vitamin D\nHot,Cold\nSnack,Meal").tabs[0].cards == 4


def test_equal_parts_both_have_labels():
    assert first_card(new(f"Option A,Option B\n{PAIRS}")) == "Option A: Hot Option B: Cold"


def test_a_route_has_both_ends_in_its_title():
    assert first_card(new("From,To\nLyon,Bern\nOslo,Riga\nRome,Graz")) == "Lyon – Bern"


@pytest.mark.parametrize("heading", ["Answer", "True or false"])
def test_a_false_answer_is_printed_after_its_statement_and_sets_no_colour(heading):
    rows = (f"All {animal} are quite blind.,{answer}" for animal in ("bats", "cats") for answer in ("False", "True"))
    made = new(f"Statement,{heading}\n" + "\n".join(rows))
    assert first_card(made) == f"All bats are quite blind. {heading}: False"
    assert "colors" not in load(made.deck)[0].section("vars")["cards"]


def test_a_situation_comes_before_its_outcomes():
    made = new(
        "Situation,Yes,No\nA stranger asks for bread.,Lose 1 food.,Lose 1 honour.\n"
        "The river floods the road.,Lose a turn.,Pay 2 coins.\nA merchant offers a map.,Pay 1 coin.,Move on."
    )
    assert first_card(made) == "A stranger asks for bread. Yes: Lose 1 food. No: Lose 1 honour."


def test_a_word_in_another_language_is_labelled():
    assert first_card(new("English,Spanish\ndog,perro\ncat,gato\nhouse,casa")) == "dog Spanish: perro"


def test_example_may_be_a_word_to_guess():
    assert new("Word\nApple\nRiver\nExample\nCandle\nTiger").tabs[0].cards == 5


def test_two_equal_parts_are_a_party_card_with_no_title():
    made = new("End L,End R\nRound,Pointy\nRare,Common\nSoft,Hard")
    assert first_card(made) == "End L: Round End R: Pointy"
    assert "icon: game-icons:conversation" in made.deck.read_text(encoding="utf-8")


def test_one_of_many_lists_may_have_a_gap():
    lengths = {"Jobs": 9, "Hobbies": 12, "Bags": 7, "Fears": 5, "Habits": 8, "Secrets": 6}
    columns = [[name, *(f"{name} of {chr(97 + at) * 3}" for at in range(length))] for name, length in lengths.items()]
    columns[2][3] = ""
    made = create("game", csv("\n".join(map(",".join, zip_longest(*columns, fillvalue="")))))
    assert [tab.cards for tab in made.tabs] == [9, 12, 6, 5, 8, 6]


def test_a_few_commas_in_a_long_list_are_text_even_in_a_number():
    lines = [f"A neighbour called {chr(65 + at % 26) * (3 + at // 26)}" for at in range(50)]
    lines += ["A loud, late party", "Leaves, again", "A fine of 1,000 coins"]
    made = create("game", csv("\n".join(lines)))
    assert cards(made) == " ".join(f"{line}x1" for line in lines)


CHARADES = [f"{verb} a {thing}" for verb in ("Riding", "Washing", "Selling") for thing in ("camel", "kite", "piano")]


@pytest.mark.parametrize(
    "lines",
    [
        [*CHARADES, "Winning $1,000", "Singing, badly"],
        ["Singing, badly", *CHARADES, "Paris, France"],
        [*CHARADES, "# of pets at home", "#1 fan"],
    ],
)
def test_the_entries_of_a_short_list_stay_whole(lines):
    assert cards(create("game", csv("\n".join(lines)))) == " ".join(f"{line}x1" for line in lines)


def test_comment_lines_in_a_list_are_not_cards():
    lines = ["# Charades", "# One a line, and keep them short", *CHARADES[:6], "## Harder", *CHARADES[6:]]
    assert cards(create("game", csv("\n".join(lines)))) == " ".join(f"{line}x1" for line in CHARADES)
