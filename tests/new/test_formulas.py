"""What a workbook's formulas and hidden columns say about its columns and tabs."""

from types import SimpleNamespace

import openpyxl
import pytest
from sample_sheets import cards, workbook

from cardgen.new import create, formulas
from cardgen.new.columns import Use

pytestmark = pytest.mark.usefixtures("folder")
ROWS = (
    "Fox|2|3|Draw two cards and keep one.|2",
    "Owl|4|1|Look at any player's hand.|3",
    "Elk|5|6|Take another turn after this.|1",
)
HEADINGS = "Name|Attack|Health|Rules|Copies"


def with_formula(heading, formula, values):
    """Guess at a sheet with one more column. `#` in the formula is the row's number."""
    lines = [f"{row}|={formula.replace('#', str(n))}→{values[n - 2]}" for n, row in enumerate(ROWS, 2)]
    return create("game", workbook({"Cards": "\n".join([f"{HEADINGS}|{heading}", *lines])})).tabs[0]


@pytest.mark.parametrize(
    ("heading", "formula", "values"),
    [
        ("Size", "LEN(D#)", (28, 26, 29)),
        ("Fits", 'IF(LEN(D#)>28,"too long","good")', ("good", "good", "too long")),
        ("Twice", 'IF(COUNTIF($A$2:$A$9,A#)>1,"again","once")', ("once", "once", "once")),
        ("Place", "RANK(B#,$B$2:$B$4)", (3, 2, 1)),
        ("Seen", "COUNTIF(Log!$A$2:$A$90,A#)", (7, 0, 4)),
        ("In all", "B#*E#", (4, 12, 5)),
    ],
)
def test_a_check_or_a_statistic_is_left_off(heading, formula, values):
    assert heading in with_formula(heading, formula, values).left_off


@pytest.mark.parametrize(
    ("heading", "formula", "values"),
    [
        ("Stars", "MAX(1,ROUND((B#+C#)/3,0))", (2, 2, 4)),
        ("Bounty", 'B#*5+IF(D#="",0,10)', (20, 30, 35)),
        ("Pick", '(LEN(D#)-LEN(SUBSTITUTE(D#,"___","")))/3', (1, 2, 1)),
        ("Rank", "COUNTIF($A$2:A#,A#)", (1, 2, 1)),
        ("Goal", '"Collect all "&COUNTA($A$2:$A$4)&" of these beasts"', ["Collect all 3 of these beasts"] * 3),
        ("Omen", 'CHOOSE(MOD(ROW(),2)+1,"good","bad")', ("good", "bad", "good")),
        ("Build", 'IF(B#>3,"heavy","light")', ("light", "heavy", "heavy")),
        ("Rarity", 'IF(RANK(B#,$B$2:$B$4)=1,"Rare","Common")', ("Common", "Common", "Rare")),
    ],
)
def test_a_value_that_is_worked_out_for_players_is_printed(heading, formula, values):
    assert heading in with_formula(heading, formula, values).roles


def composed(heading, amounts="Hits"):
    rows = (("Fox", 2), ("Owl", 4), ("Elk", 5))
    lines = [
        f'{name}|{amount}|="Deal "&B{n}&" to any one foe."→Deal {amount} to any one foe.'
        for n, (name, amount) in enumerate(rows, 2)
    ]
    return workbook({"Cards": "\n".join([f"Name|{amounts}|{heading}", *lines])})


def test_a_number_that_is_written_into_the_rules_is_printed_once():
    assert create("game", composed("Rules")).tabs[0].left_off == {"Hits": "is part of another column's text"}


def test_such_a_number_is_not_the_copies():
    assert create("game", composed("Rules", "N")).tabs[0].cards == 3


def test_such_a_number_is_printed_if_the_text_is_not():
    assert "Hits" in create("game", composed("Rules"), uses={"Rules": Use.LEAVE_OFF}).tabs[0].roles


def test_the_columns_that_make_up_the_copies_are_left_off():
    lines = [f"{name}|{n}|1|{n}|=C{n}+D{n}→{n + 1}" for n, name in enumerate(("Fox", "Owl", "Elk"), 2)]
    made = create("game", workbook({"Cards": "\n".join(["Name|Attack|Base|Extra|Copies", *lines])}))
    assert cards(made) == "Foxx3 Owlx4 Elkx5"
    assert set(made.tabs[0].left_off) == {"Base", "Extra"}


@pytest.mark.parametrize(
    ("heading", "ticked", "unticked", "is_printed"), [("Unique", 1, 3, True), ("Now", 2, 0, False)]
)
def test_a_tick_that_sets_the_copies_is_printed_unless_it_takes_cards_out(heading, ticked, unticked, is_printed):
    ticks = {"Fox": "TRUE", "Owl": "FALSE", "Elk": "TRUE"}
    lines = [
        f"{name}|{n}|{tick}|=IF(C{n},{ticked},{unticked})→{ticked if tick == 'TRUE' else unticked}"
        for n, (name, tick) in enumerate(ticks.items(), 2)
    ]
    made = create("game", workbook({"Cards": "\n".join([f"Name|Attack|{heading}|Copies", *lines])}))
    assert (heading in made.tabs[0].roles) is is_printed


@pytest.mark.parametrize(
    ("heading", "is_printed"), [("Seed", False), ("Speed", True), ("Speed FR", True), ("FR", False)]
)
def test_a_hidden_column_is_printed_only_if_it_is_a_part_of_a_card(heading, is_printed):
    book = openpyxl.load_workbook(workbook({"Cards": "\n".join([f"{HEADINGS}|{heading}", *(f"{r}|7" for r in ROWS)])}))
    book.active.column_dimensions["F"].hidden = True
    book.save("cards.xlsx")
    assert (heading in create("game", "cards.xlsx").tabs[0].roles) is is_printed


def test_the_hidden_rows_that_will_be_printed_are_named():
    book = openpyxl.load_workbook(workbook({"Cards": "\n".join([HEADINGS, *ROWS, "Bat|1|1|Fly over one wall.|0"])}))
    book.active.row_dimensions[3].hidden = book.active.row_dimensions[5].hidden = True
    book.save("cards.xlsx")
    made = create("game", "cards.xlsx")
    assert made.tabs[0].remarks[-1] == "Hidden or filtered out, but printed until `skip` names them: row 3."
    assert cards(made) == "Foxx2 Owlx3 Elkx1"


def test_cards_that_look_their_numbers_up_are_taken_and_the_table_that_they_use_is_not():
    names = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox")
    lines = [
        f"{name}|Plain|=VLOOKUP(B{n},Grades!A2:C3,2,0)→3|=VLOOKUP(B{n},Grades!A2:C3,3,0)→1"
        for n, name in enumerate(names, 2)
    ]
    tabs = {
        "Zoo": "\n".join(["Name|Grade|Copies|Points", *lines]),
        "Grades": "Grade|Copies|Points\nPlain|3|1\nFine|1|4",
    }
    assert {tab.name: tab.cards for tab in create("game", workbook(tabs)).tabs if not tab.reason} == {"Zoo": 18}


def test_a_row_of_sums_with_a_long_label_and_no_title_is_not_a_card():
    rows = [*ROWS, "Bat|1|1|Fly over one wall.|1", "Ram|3|2|Break down one door.|1", "Yak|1|4|Carry one more.|1"]
    sums = "||=SUMPRODUCT(B2:B7,C2:C7)→51|Balance (aim for fifty)"
    assert create("game", workbook({"Cards": "\n".join([HEADINGS, *rows, sums])})).tabs[0].cards == 9


@pytest.mark.parametrize(
    ("formula", "columns"),
    [
        ('IF(A2="","",B2*Rates!$C$2+SUM(D2:F2))', {1, 3, 4, 5}),
        ('of:=IF([.A2]="";"";[.B2]*[$Rates.C2]+SUM([.D2:.F2]))', {1, 3, 4, 5}),
        ("B2/SUM(C2:C40)+$H$1+LOG10(2)", {1}),
        ("Pool[[#This Row],[Attack]]*2&\"C2\"&'Old cards'!D2", {6}),
    ],
)
def test_a_formula_reads_only_the_cells_of_its_own_row(formula, columns):
    assert formulas.columns_read(formula, {"Attack": 6}) == columns


@pytest.mark.parametrize(
    ("formula", "tabs"),
    [
        ("'Rogue''s grades'!A1+Rates!B2:B9+Cards!C2", {"Rogue's grades", "Rates"}),
        ("of:=[$'Rogue''s v1.2'.A1]+[$Rates.B2:.B9]+[.C2]", {"Rogue's v1.2", "Rates"}),
        ('Pool[[#This Row],[No. of dice]]&"Wow!A1"', set()),
    ],
)
def test_a_formula_names_the_other_tabs_that_it_reads(formula, tabs):
    assert formulas.tabs_named(formula, SimpleNamespace(name="Cards")) == tabs


def test_the_counts_behind_a_rate_of_success_are_left_off():
    lines = [f"{row}|9|{n}|=G{n}/F{n}→{n}0%" for n, row in enumerate(ROWS, 2)]
    made = create("game", workbook({"Cards": "\n".join([f"{HEADINGS}|Asked|Got it|Share", *lines])}))
    assert {"Asked", "Got it"} <= made.tabs[0].left_off.keys()


@pytest.mark.parametrize("total", ["6", "=SUBTOTAL(9,E2:E4)→6"])
def test_subtotals_with_no_word_for_a_total_are_not_cards(total):
    more = ("Bat|1|1|Fly over one wall.|2", "Ram|3|2|Break down one door.|1", "Yak|1|4|Carry one more.|3")
    rows = [HEADINGS, *ROWS, f"This age||||{total}", *more, f"This age||||{total}", "All ages||||12"]
    assert create("game", workbook({"Cards": "\n".join(rows)})).tabs[0].cards == 12


def test_tickets_between_the_towns_of_another_tab_are_cards():
    towns = ("Ash", "Bray", "Cole", "Dun", "Elm")
    tabs = {
        "Tickets": "From|To|Points\n" + "\n".join(f"{a}|{b}|{len(a + b)}" for a in towns for b in towns if a < b),
        "Towns": "Town|X|Y\n" + "\n".join(f"{town}|{n}|{2 * n}" for n, town in enumerate(towns)),
    }
    assert "Tickets" in [tab.name for tab in create("game", workbook(tabs)).tabs if not tab.reason]


def test_a_collectors_number_is_not_the_title():
    rows = [f"{n:03}/16|Blaze{'a' * n}|Fire" for n in range(1, 17)]
    (tab,) = create("game", workbook({"Set": "\n".join(["No.|Critter|Type", *rows])})).tabs
    assert (tab.title, list(tab.left_off)) == ("Critter", ["No."])


def test_a_name_that_several_cards_share_is_their_title():
    names = ("Squat", "Lunge", "Plank", "Skip", "Crunch", "Sprint")
    rows = [f"{name}|{5 * level}" for name in names for level in (1, 2, 3)]
    assert create("game", workbook({"Deck": "\n".join(["Drill|Seconds", *rows])})).tabs[0].title == "Drill"


def test_a_hidden_column_is_printed_if_it_has_the_only_rules():
    rows = "Name|Cost|Trigger description\nFox|2|Spend one wood to get two points\nOwl|1|Spend one stone to draw a card"
    book = openpyxl.load_workbook(workbook({"Cards": rows}))
    book.active.column_dimensions["C"].hidden = True
    book.save("cards.xlsx")
    assert create("game", "cards.xlsx").tabs[0].left_off == {}
