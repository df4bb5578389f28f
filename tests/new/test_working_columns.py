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
        ("SchriftGr", (10, 10, 9)),
        ("文字サイズ", (9, 9, 8)),
        ("title_px", (48, 48, 40)),
        ("slot_y", (520, 480, 440)),
        ("arrow_rot", (180, 0, 270)),
        ("print-order", (8, "", 3)),
        ("Special text location", ("B", "T", "B")),
        ("EffectTags", ("RESIST:Fire", "RESIST:Ice;IMMUNE:Fire", "IMMUNE:Ice")),
        ("flip_art", (0, 1, 0)),
        ("className", ("card--beast", "card--bird card--rare", "card--beast")),
        ("Bonus (not used)", (1, 2, 3)),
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
        ("Move x", (2, -1, 3)),
        ("x2", (30, 50, 90)),
        ("Rot", (1, 0, 2)),
        ("Power level", (9, 4, 7)),
        ("Source", ("Sun", "Moon", "Tide")),
        ("Mirror image", ("Snow Hare", "Grey Dove", "Young Deer")),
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


def test_a_legend_for_ticks_is_no_part_of_a_heading():
    made = new("Name,Cost,Stun (X = Yes),Ignore (X = Yes)\nJab,1,X,\nKick,2,,X\nTrip,3,,\nBite,1,,")
    assert made.tabs[0].cards == 3
    assert "Stun." in first_card(made)


def test_a_number_is_printed_on_cards_that_have_only_a_name():
    assert "number" in new("number,label\n" + "".join(f"{n},El {'ab' * n}\n" for n in range(1, 26))).tabs[0].roles


def test_no_option_of_a_quiz_is_its_title():
    quiz = "question,a,b,c,correct\nWhich is red?,Mars,Venus,Pluto,a\nWhich bird swims?,Crow,Wren,Duck,c\n"
    assert new(quiz + "Which is a tree?,Moss,Oak,Fern,b").tabs[0].roles["a"] == "detail"


def test_the_word_front_labels_nothing():
    printed = first_card(new("front.title,front.kind,front.body\nFox,Beast,Draw two more cards now.\nOwl,Bird,Pass."))
    assert "front" not in printed.lower()
    assert "Draw two more cards now." in printed


def test_a_slug_is_left_off_even_if_many_cards_share_it():
    rows = [f"Card {'a' * n},Ask the team about it.,{'team-work' if n % 2 else 'flow'}" for n in range(1, 12)]
    assert "slug" in new("\n".join(["title,text,slug", *rows])).tabs[0].left_off


@pytest.mark.parametrize(("plain_card", "is_printed"), [("", False), ("4", True)])
def test_a_value_is_a_programs_if_only_its_coded_effects_have_one(plain_card, is_printed):
    rows = ["Fox,Draw two cards from the deck.,draw_cards,2", "Owl,Deal one damage to a foe.,deal_damage,1"]
    made = new("\n".join(["name,text,effect,value", *rows, f"Elk,It does nothing at all.,,{plain_card}"]))
    assert ("value" in made.tabs[0].roles) is is_printed


@pytest.mark.parametrize(("heading", "is_printed"), [("类名", False), ("Effect", True)])
def test_each_cards_name_in_a_program_is_left_off(heading, is_printed):
    names = ("LongFist", "Observe", "SilkBag", "FineSword", "Tenacity")
    rows = [f"Her{'o' * n},{n % 2 + 2},{name}" for n, name in enumerate(names, 1)]
    assert (heading in new("\n".join([f"Name,Cost,{heading}", *rows])).tabs[0].roles) is is_printed


@pytest.mark.parametrize(
    ("cells", "is_printed"),
    [(("Each player draws a card.", "Discard one card to move."), True),
     (("Maybe too strong each turn?", "We should test this one"), False)],
)  # fmt: skip
def test_a_few_rules_with_no_heading_are_printed_but_not_remarks(cells, is_printed):
    rows = [f"Her{'o' * n},{n % 3},{dict(zip((2, 7), cells, strict=True)).get(n, '')}" for n in range(1, 10)]
    assert ("column C" in new("\n".join(["Name,Attack,", *rows])).tabs[0].roles) is is_printed


@pytest.mark.parametrize(
    ("heading", "cells", "is_printed"),
    [
        ("Effects", ("Effects/GreenSmoke", "Effects/BlueFlash", "Effects/Fire"), False),
        ("On play", ("_Teleport", "_PayBank", "_Repairs"), False),
        ("升级索引", (-1, 42, -1), False),
        ("Species", ("Creature/Elf", "Creature/Orc", "Creature/Owl"), True),
    ],
)
def test_the_names_by_which_a_program_finds_things_are_left_off(heading, cells, is_printed):
    (tab,) = new(with_column(heading, cells)).tabs
    assert (heading in tab.roles) == is_printed


def test_a_programs_parts_of_the_rules_are_left_off_beside_a_cards_content():
    (tab,) = new(with_column("EffectType1", (1, 4, 2)).replace("Rules", "CardContent")).tabs
    assert list(tab.left_off) == ["EffectType1"]


def test_the_colour_of_the_back_is_not_printed_on_the_front():
    assert "purple" not in first_card(new(with_column("BackColor", ["purple", "red", "purple"])))


@pytest.mark.parametrize(("cell", "is_printed"), [("steal", True), ("steal_coin", False)])
def test_a_function_in_plain_words_is_printed_where_the_cards_have_no_rules(cell, is_printed):
    made = new(f"Name,Points,Function\nFox,1,{cell}\nOwl,2,peek\nElk,3,block")
    assert ("steal" in first_card(made)) is is_printed
