"""Columns that the designer keeps for themselves, and those of the game that look like them."""

import pytest
from sample_columns import first_card, new, with_column

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Mini", ("have", "need", "have")),
        ("Estado", ("listo", "probar", "listo")),
        ("Too hard?", ("y", "maybe", "n")),
        ("Revisada?", ("sim", "não", "sim")),
        ("Times bought", (3, 0, 7)),
        ("Win %", (40, 55, 31)),
        ("Failed in tests", (0, 2, 5)),
        ("Erfahrung aus Testrunden", ("zäh", "gut", "zu kurz")),
        ("Hint (not on card)", ("north", "south", "under")),
        ("Points per coin", (1.5, 2, 0.5)),
        ("% of deck", (20, 30, 50)),
        ("Power score", (2.5, 4, 7)),
        ("Bildidee", ("Fuchs im Schnee", "Eule", "Elch am See")),
        ("調整メモ", ("強い", "弱い", "様子見")),
        ("Picture to draw", ("a fox asleep", "an owl", "an elk in snow")),
    ],
)
def test_a_working_column_is_left_off(heading, cells):
    assert heading in new(with_column(heading, cells)).tabs[0].left_off


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Test", ("Agility 2", "Might 3", "Wits 1")),
        ("Round", ("First", "Final", "Second")),
        ("Wins", (3, 0, 7)),
        ("Note on card", ("Keep it hidden", "Lasts all game", "One use")),
        ("Testing", (3, 0, 7)),
        ("To fix", ("Tongs", "Glue", "A hammer")),
        ("Introduced in", (1958, 1985, 2012)),
        ("Km per hour", (40.5, 60, 31)),
        ("Coins per turn", (1, 2, 3)),
        ("Cost (budget tokens)", (1, 2, 3)),
        ("Power level", (9, 4, 7)),
        ("Source", ("Sun", "Moon", "Tide")),
    ],
)
def test_a_column_of_the_game_is_printed(heading, cells):
    assert heading in new(with_column(heading, cells)).tabs[0].roles


def test_a_heading_that_adds_up_two_others_is_for_balancing():
    (tab,) = new("Name,Speed,Damage,Damage+Speed,Speed+\nJab,4,2,6,1\nKick,1,7,8,0\nTrip,2,1,3,2").tabs
    assert tab.left_off == {"Damage+Speed": "is for balancing"}


@pytest.mark.parametrize(("shares", "is_printed"), [((31, 23, 23, 15, 8), False), ((30, 25, 20, 15, 10), True)])
def test_percentages_that_were_worked_out_to_make_a_whole_are_left_off(shares, is_printed):
    rows = (f"Cap {'ab' * at},{share}%" for at, share in enumerate(shares, 1))
    assert ("Szansa" in new("Name,Szansa\n" + "\n".join(rows)).tabs[0].roles) is is_printed


def test_the_source_of_a_quizs_answers_is_neither_its_title_nor_printed():
    rows = "Which tree keeps its needles?,Fir,Tree atlas\nWhich bird hunts at night?,Owl,Bird guide"
    (tab,) = new(f"Question,Answer,Source\n{rows}").tabs
    assert (tab.title, list(tab.left_off)) == (None, ["Source"])


@pytest.mark.parametrize(("choice", "is_printed"), [("Go to {}.", True), ("Lose {} coins.", False)])
def test_a_cards_number_is_printed_if_other_cards_send_players_to_it(choice, is_printed):
    rows = (f"{number},Room {'ab' * number},{choice.format(number % 6 + 1)}" for number in range(1, 7))
    assert ("No." in new("No.,Name,Rules\n" + "\n".join(rows)).tabs[0].roles) is is_printed


def test_a_story_comes_before_its_choices_and_each_choice_has_its_number():
    rows = "Gate,You stand before a rusted gate.,Climb it,17,Go round,18\nYard,A dog sleeps here.,Sneak,19,Wake it,20"
    printed = first_card(new(f"Title,Story,Choice A,Go to A,Choice B,Go to B\n{rows}"))
    places = [printed.index(words) for words in ("rusted", "Climb", "17", "round", "18")]
    assert places == sorted(places)


def test_each_side_of_a_tile_is_printed_though_two_always_match():
    rows = "Field,Road,City,Road\nCity,City,Field,City\nRoad,Field,Road,Field"
    assert not new(f"North,East,South,West\n{rows}").tabs[0].left_off


@pytest.mark.parametrize(
    "heading", ["x", "Nb ex.", "Uds.", "Ile sztuk", "Dupes (blank = 1)", "Number per pack", "How many to make"]
)
def test_more_headings_mean_copies(heading):
    assert new(with_column(heading, (2, 3, 2))).tabs[0].cards == 7


@pytest.mark.parametrize("heading", ["Times per game", "How many players", "Pack number"])
def test_other_amounts_are_not_copies(heading):
    assert new(with_column(heading, (2, 3, 2))).tabs[0].cards == 3


def test_a_quizs_answer_is_not_its_title_in_any_language():
    rows = "Da quale pianta viene la tela?,Dal lino\nQuale uccello caccia di notte?,Il gufo\nChi fa il miele?,Le api"
    assert new(f"Domanda,Risposta\n{rows}").tabs[0].title is None


def test_a_language_that_each_card_has_to_itself_is_its_title():
    assert new("Language,Speakers\nWelsh,1\nDutch,25\nTamil,80\nZulu,12").tabs[0].title == "Language"
