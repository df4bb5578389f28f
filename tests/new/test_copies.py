"""How many copies of each card `new` finds in a sheet."""

import pytest
from kit import write
from sample_columns import new
from sample_sheets import cards, csv, workbook
from small_decks import problems

from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words

pytestmark = pytest.mark.usefixtures("folder")


def test_copies_that_stand_apart_with_subtotals_belong_to_the_table():
    text = "Name|Cost|Rules||Amount\nAsh|1|Grow.||2\nBox|2|Hide.||3\n||||5\nBay|2|Wilt.||4\nElm|1|Fall.||3\n||||7"
    assert cards(create("game", workbook({"Trees": text}))) == "Ashx2 Boxx3 Bayx4 Elmx3"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Duplication,Name\n,Wolf\n10,Owl\n5,Elk", "Wolfx1 Owlx10 Elkx5"),
        ("Name,Quanity\nWolf,2\nOwl,3", "Wolfx2 Owlx3"),
        ("Name,牌组数量\nWolf,2\nOwl,3", "Wolfx2 Owlx3"),
        ("Name,Amounts\nWolf,\nOwl,x2\nElk,\nBat,", "Wolfx1 Owlx2 Elkx1 Batx1"),
        ("Name,Stapels\nWolf,3x\nOwl,2x", "Wolfx3 Owlx2"),
        ("Name,Multiplier\nWolf,3x\nOwl,2x", "Wolfx1 Owlx1"),
        ("Name,Starter qty,Market qty\nWolf,2,3\nOwl,,4\nElk,1,", "Wolfx5 Owlx4 Elkx1"),
        ("Name,Wood qty,Clay qty\nWolf,2,3\nOwl,1,4", "Wolfx1 Owlx1"),
        ("Name,Starting cards\nWolf,4\nOwl,5", "Wolfx1 Owlx1"),
        ("Name,N,A,D\nWolf,2,1,4\nOwl,3,2,2", "Wolfx2 Owlx3"),
        ("Name,N,E,S,W\nWolf,2,1,4,5\nOwl,3,2,2,1", "Wolfx1 Owlx1"),
        ("Name,Cost,21\nWolf,1,12\nOwl,1,9", "Wolfx12 Owlx9"),
        ("Name,Copies 2p,Copies 4p\nWolf,2,3\nOwl,1,4", "Wolfx3 Owlx4"),
    ],
)
def test_copies_are_found_under_other_headings(text, expected):
    assert cards(create("game", csv(text))) == expected


@pytest.mark.parametrize(
    ("numbers", "total"), [("28 12 2 1 2 2 1 2 1 3", 54), ("2 1 3 1 2 3 1 2 2 3", 10), ("1 5 1 1 7 1 1 1 7 1", 10)]
)
def test_a_first_column_is_the_copies_if_a_few_cards_have_many(numbers, total):
    lines = [f"{number},Imp {chr(65 + n)},{n % 3}" for n, number in enumerate(numbers.split())]
    assert create("game", csv("\n".join(["Eenheid,Name,Cost", *lines]))).tabs[0].cards == total


def test_a_count_of_a_cards_own_cells_is_not_its_copies():
    text = "Name|Swims|Flies|Count\nDuck|x|x|=COUNTA(B2:C2)→2\nOwl||x|=COUNTA(B3:C3)→1"
    assert cards(create("game", workbook({"Birds": text}))) == "Duckx1 Owlx1"


def test_rows_with_no_copies_are_told():
    assert "  No copies: row 3." in in_words(create("game", csv("Name,Qty\nWolf,2\nOwl,0")).tabs)


def test_a_cell_that_is_no_number_is_not_lost_among_copies_that_add_up():
    write({"card.svg": "", "cards.csv": "Name,Red,Blue\nWolf,2,some"})
    (problem,) = problems("cards: [{from: cards.csv, columns: {Red: count, Blue: count}}]")
    assert "some" in problem


@pytest.mark.parametrize(("total", "last"), [("Total|15", ""), ("", " Yewx1")])
def test_a_blank_count_is_none_if_the_total_says_so(total, last):
    rows = "Ash|4|Grow.\nElm|5|Wilt.\nFir|3|Hide.\nOak|3|Fall.\nYew||Wait.\n"
    made = create("game", workbook({"Trees": f"Name|Qty|Rules\n{rows}{total}"}))
    assert cards(made) == f"Ashx4 Elmx5 Firx3 Oakx3{last}"


@pytest.mark.parametrize(("rows", "total"), [(10, 55), (20, 20)])
def test_a_count_that_only_numbers_many_rows_is_not_the_copies(rows, total):
    text = "Name,Count" + "".join(f"\nTree {chr(64 + n)},{n}" for n in range(1, rows + 1))
    made = create("game", csv(text))
    assert made.tabs[0].cards == sum(card.count for card in load(made.deck)[0].cards) == total


def test_copies_that_are_typed_in_the_titles_are_split_off():
    made = new("Card,Points\nBun x6,1\nTart (x4),2\n3x Pie,3\nGateau,8")
    cards = [(card.title, card.count) for card in load(made.deck)[0].cards]
    assert (cards, made.tabs[0].cards) == ([("Bun", 6), ("Tart", 4), ("Pie", 3), ("Gateau", 1)], 14)


def test_multipliers_in_titles_are_not_copies():
    assert new("Card,Cost\nScore x2,1\nScore x3,2\nScore x4,3\nSkip,1").tabs[0].cards == 4


def test_a_sheet_cannot_have_both_copies_in_its_titles_and_a_count():
    made = new("Card,Points\nBun x6,1\nTart x4,2\nPie x3,3")
    write({"game/cards.csv": "Card,Points,Qty\nBun x6,1,2"})
    assert [problem.code for problem in load(made.deck)[1]] == ["wrong-shape"]


@pytest.mark.parametrize(("remark", "copies"), [("Pairs - print 2 of each", 6), ("Deal 2 of each", 3)])
def test_a_remark_over_the_headings_may_give_every_cards_copies(remark, copies):
    made = new(f"{remark},\nName,Noise\nLion,Roar\nSnake,Hiss\nOwl,Hoot")
    assert sum(card.count for card in load(made.deck)[0].cards) == made.tabs[0].cards == copies


def test_copies_may_have_a_unit():
    made = new("Name,Qty\nLion,4 pcs\nSnake,2 шт.\nOwl,3枚")
    assert ([card.count for card in load(made.deck)[0].cards], made.warnings) == ([4, 2, 3], [])


def test_a_struck_out_card_stays_out_where_the_titles_have_the_copies():
    tabs = {"Cakes": "Card|Points\nBun x6|1\n~Tart x4|2\nPie x3|3\nRoll x2|1\nGateau|8"}
    assert cards(create("game", workbook(tabs))) == "Bunx6 Piex3 Rollx2 Gateaux1"


@pytest.mark.parametrize(("remark", "copies"), [("Cards so far: 21", 21), ("21 minutes", 3)])
def test_a_total_over_the_headings_shows_which_column_has_the_copies(remark, copies):
    assert new(f"{remark},,\nName,Mittens,We need\nSnow,1,12\nSlush,2,4\nIce,3,5").tabs[0].cards == copies


def test_the_cards_that_a_card_draws_are_not_its_copies():
    text = "nom,cout,nbCartes,nbActions\nForge,4,3,0\nVillage,3,1,2\nMine,5,0,0"
    assert [(tab.copies, tab.cards) for tab in create("game", csv(text)).tabs] == [(None, 3)]


def test_serial_numbers_are_not_copies_after_the_sheet_is_sorted():
    rows = (f"Card {letter},{place * 7 % 20 + 1}" for place, letter in enumerate("ABCDEFGHIJKLMNOPQRST"))
    assert [tab.cards for tab in create("game", csv("Name,Card count\n" + "\n".join(rows))).tabs] == [20]


def test_a_last_number_with_no_heading_is_the_copies_if_a_few_cards_have_many():
    copies = (2, 2, 1, 1, 3, 1, 25, 12, 2, 1)
    made = new("\n".join(f"Card {letter},Tool,{each}" for letter, each in zip("ABCDEFGHIJ", copies, strict=True)))
    assert made.tabs[0].cards == 50


COURT = "Name,Rules\nThief,Take a coin.\nPriest,Look at a hand.\nKing,Trade hands.\n"


@pytest.mark.parametrize("space", [" ", "\xa0", ""])
def test_one_title_may_give_its_copies_in_brackets(space):
    assert cards(new(f"{COURT}Guard{space}(x5),Block an attack.")) == "Thiefx1 Priestx1 Kingx1 Guardx5"


@pytest.mark.parametrize(
    "row",
    [
        "Guard x5,Block an attack.",
        "Double (x2),Play it on a card.",
        "Combo (x2),Your next card counts twice.",
        "Combo (x3),Your next card is worth x3.",
        "Thief (x2),Take two coins.",
    ],
)
def test_a_title_that_may_not_give_copies_is_printed_as_typed_and_told(row):
    made, title = new(COURT + row), row.partition(",")[0]
    assert cards(made) == f"Thiefx1 Priestx1 Kingx1 {title}x1"
    (remark,) = made.tabs[0].remarks
    assert f"'{title}' print once" in remark and "`counts_in: name`" in remark


def test_a_number_that_tells_cards_apart_is_printed_though_each_has_its_own_picture():
    kinds = [(shape, fill, number) for shape in ("oval", "star") for fill in ("open", "solid") for number in (1, 2, 3)]
    rows = (f"{shape},{fill},{number},face{place}.png" for place, (shape, fill, number) in enumerate(kinds))
    (tab,) = create("game", csv("shape,fill,number,img\n" + "\n".join(rows))).tabs
    assert (tab.cards, tab.copies) == (12, None)


def test_a_number_beside_only_pictures_is_the_copies():
    rows = (f"face{place}.png,{number}" for place, number in enumerate((1, 2, 3, 1, 2, 3)))
    (tab,) = create("game", csv("img,number\n" + "\n".join(rows))).tabs
    assert (tab.cards, tab.copies) == (12, "number")


def test_one_level_on_every_row_of_a_list_with_no_headings_is_not_the_copies():
    text = "2,Mine,Black,1,0,2\n2,Mill,Blue,2,0,5\n2,Farm,Green,3,6,0\n2,Port,Black,2,3,5\n2,Inn,Red,1,2,3"
    (tab,) = create("game", csv(text)).tabs
    assert (tab.cards, tab.copies) == (5, None)


def test_the_ranks_in_a_list_with_no_headings_are_not_the_copies():
    rows = (f"{rank},{suit}" for rank in (3, 1, 7, 2, 5) for suit in ("swords", "cups", "coins", "clubs"))
    (tab,) = create("game", csv("\n".join(rows))).tabs
    assert (tab.cards, tab.copies) == (20, None)
