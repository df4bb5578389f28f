"""Which rows `new` takes as cards."""

from pathlib import Path

import pytest
from kit import write
from sample_columns import new
from sample_sheets import cards, csv, workbook
from small_decks import problems

from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words, numbered_rows

pytestmark = pytest.mark.usefixtures("folder")
TREES = "Type|Name|Cost|Rules\n" + "".join(
    f"Tree|{name}|2|Grow a little.\n" for name in ("Ash", "Elm", "Fir", "Oak", "Yew")
)
FIVE = "Ashx1 Elmx1 Firx1 Oakx1 Yewx1"


@pytest.mark.parametrize(
    ("below", "remark"),
    [
        ("~Tree|Bay|1|Wilt.", "Struck out: row 7."),
        ("\nOUTTAKES\nTree|Bay|1|Wilt.\nTree|Box|2|Hide.", "Under a title such as Ideas or Cut: rows 8-10."),
        ("\nIdeas for later\nTree|Bay|1|Wilt.\nTree|Box|2|Hide.", "Under a title such as Ideas or Cut: rows 8-10."),
        ("Tree|Bay|Removed|Wilt.", "Marked as cut: row 7."),
        ("|Bay\n|Box", "Only a name so far: rows 7-8."),
        ("TBD|TBD|?|TBD\nTBD|TBD|?|TBD\nTBD|TBD|?|TBD", "Placeholders: rows 7-9."),
        ("|Name|Cost|Rules", "Labels: row 7."),
        ("Tree|TODO", "Placeholders: row 7."),
        ("Tree|TBD|?|TBD", "Placeholders: row 7."),
        ("Trees|Typical|=AVERAGE(C2:C6)+1→3", "Totals: row 7."),
        ("\n|Plans|Rush the other side early\n|Rush|Play every cheap tree", "Notes below the cards: rows 8-9."),
    ],
)
def test_rows_that_are_not_cards_are_left_and_told(below, remark):
    made = create("game", workbook({"Trees": TREES + below}))
    assert cards(made) == FIVE
    assert f"  {remark}" in in_words(made.tabs)


@pytest.mark.parametrize(
    ("below", "more"),
    [
        ("\n|Storm||Every player discards a card.\n|Flood||Skip the next round.", "Stormx1 Floodx1"),
        ("Tree|???|3|Nobody knows what this one does.", "???x1"),
        ("Cut|Bay|1|Removed", "Bayx1"),
        ("Tree|Deep Cut|1|Wilt.\nTree|Bay|2|Hide.", "Deep Cutx1 Bayx1"),
        ("\nCut\nTree|Bay|1|Wilt.\n\nShrubs\nShrub|Box|2|Hide.", "Boxx1"),
    ],
)
def test_cards_that_only_look_odd_are_kept(below, more):
    assert cards(create("game", workbook({"Trees": TREES + below}))) == f"{FIVE} {more}"


def test_a_card_whose_whole_note_says_that_it_is_cut_is_left():
    text = "Name,Rules,Notes\nAsh,Grow a little.,\nElm,Fall on a rival.,(cut)\nFir,Hide in the snow.,Cut the cost?"
    assert cards(create("game", csv(text))) == "Ashx1 Firx1"


def test_cut_may_be_one_of_the_kinds_in_a_column_of_notes():
    assert cards(create("game", csv("Name,Notes\nAxe,Cut\nPike,Thrust\nMace,Blunt"))) == "Axex1 Pikex1 Macex1"


def test_a_card_whose_level_says_that_it_is_cut_is_left():
    assert cards(create("game", csv("Name,Level\nAsh,Starter\nElm,Removed\nFir,Expert"))) == "Ashx1 Firx1"


@pytest.mark.parametrize("last_row", ["", "#,,"])
def test_rows_that_have_only_a_hash_for_a_name_are_not_cards(last_row):
    text = f"#Name,Points,Cost\nKite,4,ab\n#,4,ac\nDrum,5,bc\n#,6,abc\nYoyo,2,a\n{last_row}"
    assert cards(create("game", csv(text))) == "Kitex1 Drumx1 Yoyox1"


def test_a_card_after_a_gap_is_kept_though_its_cost_is_long():
    rows = [f"{name}|2G|{life}|2" for life, name in enumerate(("Ash", "Elm", "Fir", "Oak", "Yew"))]
    text = "\n".join(["Name|Cost|Life|Power", *rows, "", "Bay|1R 1G 1B 1W 1K 2X|9|9"])
    assert cards(create("game", workbook({"Trees": text}))) == f"{FIVE} Bayx1"


def test_a_second_row_of_headings_is_not_a_card():
    text = "Name,Cost,Power\nstring,int,int\nAsh,1,2\nElm,2,2\nFir,3,1\nOak,1,1"
    assert cards(create("game", csv(text))) == "Ashx1 Elmx1 Firx1 Oakx1"


def test_a_section_is_known_in_bold_and_under_formulas_that_were_filled_down():
    rows = ["Ash|1|Grow.", "!Undergrowth||", "Box|2|Hide.", "Bay|2|Wilt."]
    text = "Name|Cost|Rules|Worth\n" + "\n".join(f"{row}|=B{n}*2→4" for n, row in enumerate(rows, 2))
    assert cards(create("game", workbook({"Trees": text}))) == "Ashx1 Boxx1 Bayx1"


def test_rows_that_describe_the_columns_to_a_program_are_not_cards():
    text = "##var,name,rules\n##group,c,c\n##,Card name,What it does\n,Ash,Grow.\n,Box,Hide.\n,Bay,Wilt."
    assert cards(create("game", csv(text))) == "Ashx1 Boxx1 Bayx1"


def test_cards_above_the_headings_are_named():
    text = "Oak|3|2|Stand.\n\nName|Cost|Life|Rules\n" + "\n".join(f"{name}|1|2|Grow." for name in ("Ash", "Box", "Bay"))
    made = create("game", workbook({"Trees": text}))
    assert made.tabs[0].remarks == ["Like cards, but left until moved under the headings: row 1."]


def test_the_highest_of_a_cards_numbers_is_for_balancing():
    rows = (f"{name}|{n}|3|=MAX(B{n}:C{n})→{max(n, 3)}" for n, name in enumerate(("Ash", "Box", "Bay"), 2))
    made = create("game", workbook({"Trees": "Name|Sun|Rain|Best\n" + "\n".join(rows)}))
    assert made.tabs[0].left_off == {"Best": "is for balancing"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TREES + "|Gold\n|Gold", FIVE + " Goldx1 Goldx1"),
        ("Name|Rules\nAsh|Grow.\nElm|Wilt.\nFir|Hide.\nGold", "Ashx1 Elmx1 Firx1 Goldx1"),
    ],
)
def test_a_bare_name_is_a_card_if_it_is_repeated_or_cards_have_little_else(text, expected):
    assert cards(create("game", workbook({"Trees": text}))) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wood|Ash|1\n|Elm|2\n|Fir|3\nMoor|Box|1\n|Bay|2", "Wood Wood Wood Moor Moor"),
        ("Wood\n|Ash|1\n|Elm|2\n|Fir|3\nMoor\n|Box|1\n|Bay|2", "Wood Wood Wood Moor Moor"),
        ("|Ash|1\nWood|Elm|2\n|Fir|3\nMoor|Box|1\n|Bay|2", " Wood  Moor "),
        ("Wood|Ash|1\n|Elm|2\n|Fir|3\nWood|Box|1\n|Bay|2", "Wood   Wood "),
    ],
)
def test_a_group_that_is_named_once_is_filled_down(text, expected):
    made = create("game", workbook({"Trees": f"Land|Name|Cost\n{text}"}))
    assert cards(made) == "Ashx1 Elmx1 Firx1 Boxx1 Bayx1"
    assert " ".join(card.fields["land"] for card in load(made.deck)[0].cards) == expected
    assert ("  A blank in Land means the value above it." in in_words(made.tabs)) == ("  " not in expected)


def test_where_sees_the_values_that_are_filled_down():
    text = "Land,Name,Cost\nWood,Ash,1\n,Elm,2\nMoor,Box,1\n,Bay,2"
    entry = "{from: cards.csv, fill_down: Land, where: {land: Moor}}"
    write({"card.svg": "", "cards.csv": text, "deck.yaml": f"template: card.svg\ncards: [{entry}]"})
    assert [card.title for card in load(Path("deck.yaml"))[0].cards] == ["Box", "Bay"]


@pytest.mark.parametrize(("mark", "total"), [("!", 3), ("", 4)])
def test_a_top_row_in_bold_holds_headings(mark, total):
    assert create("game", workbook({"Game": f"{mark}Harbour\nBridge\nCastle\nDesert"})).tabs[0].cards == total


@pytest.mark.parametrize(("kind", "more"), [("Token", " Seedx1"), ("Tree", "")])
def test_a_card_that_is_not_in_the_deck_is_printed_if_its_type_never_is(kind, more):
    trees = "".join(f"{name},Tree,yes\n" for name in ("Ash", "Elm", "Fir", "Oak", "Yew"))
    assert cards(create("game", csv(f"Name,Type,In deck\n{trees}Seed,{kind},no"))) == FIVE + more


COUNTED = (
    "Ash|Tree|3|1|Grow.\nElm|Tree|2|2|Wilt.\nFir|Tree|1|1|Sway.\n"
    "Box|Shrub|4|2|Hide.\nBay|Shrub|2|3|Rest.\nYew|Tree|1|1|Wait."
)


@pytest.mark.parametrize(
    ("above", "below", "total"),
    [
        ("", "\n\nTrees||7\nShrubs||6", 13),
        ("", "\nTotal||13\nTarget||54\nRemaining||41", 13),
        ("", "\n\nPages||2", 13),
        ("Plants||13\n", "\nBeasts||5\nOwl|Bird|2|1|Hoot.\nElk|Deer|3|1|Run.", 18),
        ("", "\nMoss|Shrub", 13),
        ("", "\n\nKey:\nT|Tree\nS|Shrub", 13),
        ("Example|Tree|1|1|Text goes here\n", "", 13),
        ("", "\n\nGold||10\nTarget||2", 25),
        ("", "\nMoss|Shrub|2", 15),
    ],
)
def test_figures_and_ideas_add_no_copies_but_plain_cards_do(above, below, total):
    made = create("game", workbook({"Trees": f"Name|Type|Qty|Cost|Rules\n{above}{COUNTED}{below}"}))
    cards(made)
    assert made.tabs[0].cards == total


@pytest.mark.parametrize(
    ("headings", "total"),
    [
        ("How many?|Cost", 13),
        ("Count (total 13)|Cost", 13),
        ("Number of each|Cost", 13),
        ("Supply|Cost", 13),
        ("Supply|Power", 6),
    ],
)
def test_copies_are_known_under_a_wordier_heading(headings, total):
    assert create("game", workbook({"Trees": f"Name|Type|{headings}|Rules\n{COUNTED}"})).tabs[0].cards == total


def test_names_and_groups_before_the_first_heading_belong_to_the_cards():
    text = "|||Cost|Rules\nWood|Ash||1|Grow.\n|Elm||2|Wilt.\n|Fir||3|Sway.\nMoor|Box||1|Hide.\n|Bay||2|Rest."
    made = create("game", workbook({"Trees": text}))
    assert cards(made) == "Ashx1 Elmx1 Firx1 Boxx1 Bayx1"
    assert [card.fields["column_a"] for card in load(made.deck)[0].cards] == 3 * ["Wood"] + 2 * ["Moor"]


def test_headings_that_run_words_together_are_headings():
    assert cards(create("game", csv("Kartentitel,Kartentyp\nEsche,Baum\nDachs,Tier\nFarn,Kraut"))).count("x1") == 3


def test_a_sections_title_in_capitals_is_no_card_though_it_has_a_remark():
    text = TREES.replace("Tree|Fir", "|EVERGREENS||For the winter\nTree|Fir")
    assert cards(create("game", workbook({"Trees": text}))) == FIVE


def test_hashtags_in_a_list_are_cards():
    made = create("game", csv("Word\nPicnic\n#nofilter\nLadder\n#blessed\nKettle"))
    assert made.tabs[0].cards == 5


def test_a_title_over_repeated_headings_is_no_card():
    text = "Chance\n\nText|Action\nPay a fine.|Lose 2\nWin a prize.|Gain 3\n\nFate\n\nText|Action\nGo back.|Move 1"
    assert create("game", workbook({"Decks": text})).tabs[0].cards == 3


def test_headings_over_only_some_columns_are_headings():
    made = create("game", csv(",Steps,Outside\n" + "Hop,1,no,no\nHop,1,no,no\nSkip,2,yes,no\nJump,3,no,yes"))
    assert made.tabs[0].cards == 4
    assert "It has no headings, so its first row is a card." not in made.tabs[0].remarks


def test_a_card_with_a_cost_and_rules_needs_no_name():
    text = TREES.replace("Tree|Fir", "||3|Draw two cards.\nTree|Fir")
    assert create("game", workbook({"Trees": text})).tabs[0].cards == 6


def test_headings_may_stand_under_groups_that_are_not_merged():
    rows = "".join(f"\n{n}|Lane {chr(64 + n)}|{n}0|{n}" for n in (4, 2, 7, 5))
    made = create("game", workbook({"Lanes": f"||Cost|Value\nPosition|Lane|Coins|Stars{rows}"}))
    assert (made.tabs[0].cards, made.tabs[0].title) == (4, "Lane")


def test_a_project_builds_though_a_cell_is_broken_over_two_lines():
    rows = "".join(f"1,Imp {letter},Bite,1,2\n" for letter in "ABCDEF")
    made = create("game", csv(f"Copies,Name,Rules,Attack,Life\n{rows}1,Eagle,Flying\nHaste,1,1\n"))
    assert "Imp Fx1" in cards(made)
    assert made.warnings


RUNS_ON = (
    "Name,Cost,Rules\nAsh,1,Grow.\n,,Then rest.\n,,Then sway.\nElm,2,Wilt.\n,,Draw.\nFir,3,Hide.\n,,Pass.\n\n,,An idea"
)


def test_rules_run_on_in_the_rows_under_a_card_as_far_as_a_gap():
    made = create("game", csv(RUNS_ON))
    rules = [card.fields["rules"] for card in load(made.deck)[0].cards]
    assert rules == ["Grow.\nThen rest.\nThen sway.", "Wilt.\nDraw.", "Hide.\nPass."]
    assert "  Rules runs on in the rows under a card." in in_words(made.tabs)


def test_continued_needs_to_know_where_a_card_starts():
    write({"card.svg": "", "cards.csv": RUNS_ON})
    (problem,) = problems("cards: [{from: cards.csv, continued: rules}]")
    assert "needs: title" in problem


def test_cells_beyond_the_headings_are_told():
    made = create("game", csv("Name,Cost,Rules\nAsh,1,Roll (1,2,3)\nElm,2,Wilt.\nFir,3,Hide.\nOak,1,Fall."))
    assert [(each.line, each.code) for each in made.warnings] == [(2, "bad-spreadsheet")]


def test_rows_that_say_no_print_are_left():
    made = create("game", csv("Name,Rules,no_print\nAsh,Grow.,1\nElm,Wilt.,\nFir,Hide.,"))
    assert cards(made) == "Elmx1 Firx1"


@pytest.mark.parametrize(
    "below",
    ["Sum||10\nPercentage||50", "\nKinds:|Symbol:\n\n|Leaf\n|Root"],
)
def test_figures_after_the_total_and_a_legend_are_no_cards(below):
    assert cards(create("game", workbook({"Trees": TREES + below}))) == FIVE


def test_a_first_card_with_words_for_its_numbers_is_a_card():
    rows = "".join(f"\n{name}|Tree|Rare|2|3" for name in ("Ash", "Elm", "Fir", "Oak"))
    made = create("game", workbook({"Trees": f"Name|Type|Rarity|Power|Life\nYew|Tree|Rare|any sun|any rain{rows}"}))
    assert made.tabs[0].cards == 5


def test_tabs_with_the_same_headings_have_the_same_title():
    varied = "Role|Life\nCook|1\nSpy|2\nVet|3"
    repeated = "Role|Life\n" + "\n".join(f"Guard|{life}" for life in (4, 2, 7, 5))
    assert [tab.title for tab in create("game", workbook({"Town": varied, "Fort": repeated})).tabs] == ["Role"] * 2


def test_an_untitled_sum_above_the_cards_is_left():
    rows = "".join(f"\n{name.lower()}.png|{name}|{n}|{-n}" for n, name in enumerate("ABCDEFGHIJKL"))
    made = create("game", workbook({"Game": f"Image|Name|Trust|Risk\nSum of values||29|30{rows}"}))
    assert made.tabs[0].cards == 12 and "Totals: row 2." in made.tabs[0].remarks


def test_a_table_may_start_under_figures_that_stand_to_one_side():
    figures = "||||||Type|Cost|Count|Name|Text|Level\n" + "||||||1|2|3|4|5|6\n" * 3
    made = create("game", workbook({"Trees": figures + TREES}))
    assert FIVE in cards(made)


def test_a_glossary_that_starts_beside_a_blank_row_does_not_end_the_table():
    lines = TREES.splitlines()
    beside = [*lines[:4], "||||||Type|Cost", f"{lines[4]}|||Seed|1", f"{lines[5]}|||Log|2"]
    assert cards(create("game", workbook({"Trees": "\n".join(beside)}))) == FIVE


def test_subtotals_that_repeat_their_sections_titles_are_not_cards():
    troops = "Troops,,\nSpears,1,6\nSappers,2,3\nRam,4,1\ntroops,,10"
    orders = "Orders,,\nAssault,2,2\nParley,0,3\nFeint,1,3\norders,,8"
    made = new(f"Name,Cost,Qty\n{troops}\n{orders}\nDECK,,18")
    assert (made.tabs[0].rows, made.tabs[0].cards) == (6, 18)
    assert sum(card.count for card in load(made.deck)[0].cards) == 18


def test_a_last_row_that_adds_up_all_the_copies_is_a_total_in_any_language():
    rows = "".join(f"Roer {'ab' * number},{number},2\n" for number in range(1, 6))
    assert new(f"Navn,Styrke,Antal\n{rows}I alt,,10").tabs[0].cards == 10


def test_rows_that_each_add_up_the_cards_above_them_are_subtotals():
    made = new("Item,Use,Amount\nBeans,Eat.,6\nRats,Run.,2\nPile,,8\nOar,Row.,3\nCan,Fill.,4\nNet,Fish.,2\nPile,,9")
    assert sum(card.count for card in load(made.deck)[0].cards) == made.tabs[0].cards == 17


def test_a_card_is_cut_by_a_column_of_statuses_under_any_heading():
    assert new("Name,Jahr,Stand\nBurg,1250,fertig\nUrknall,0,gestrichen\nDom,1400,in Arbeit").tabs[0].cards == 2


def test_a_row_with_no_name_but_a_type_and_its_own_picture_is_a_card():
    rows = [f"Spell {'a' * n},Instant,Gain {n} life now.,{n},2,spell{n}.png" for n in range(1, 12)]
    assert new("\n".join(["Name,Type,Ability,Cost,Power,Image", ",Land,,,,plains.png", *rows])).tabs[0].cards == 12


def test_a_long_list_of_rows_is_cut_short_and_counted():
    assert numbered_rows([2, 3, *range(10, 210, 2)]).endswith("62, 64, 66 and 71 more")


@pytest.mark.parametrize(("first", "total"), [(",,,,Gold,Grain", 6), ("Rest,,,,Gold,Grain", 7)])
def test_a_first_row_with_none_of_the_usual_cells_is_not_a_card(first, total):
    rows = [f"Build {'a' * n} wall,{n},{n % 2},{n % 3},," for n in range(1, 7)]
    assert new("\n".join(["Text,Coins,Food,Stone,Unit 1,Unit 2", first, *rows])).tabs[0].cards == total


@pytest.mark.parametrize(
    ("last", "total"),
    [("Wits: 1 - dull,2 - bright,3 - sharp,4 - wise", 6), ("Shade,X,X,*", 7), ("Ghost,varies,varies,varies", 7)],
)
def test_a_key_below_the_cards_is_told_by_its_words_in_place_of_numbers(last, total):
    rows = [f"Her{'o' * n},{n}.25,19{n}0.5,{n % 3}00.75" for n in range(1, 7)]
    assert new("\n".join(["Name,Height,Weight,Wits", *rows, "", last])).tabs[0].cards == total


def test_totals_that_are_typed_in_one_cell_are_not_cards():
    rows = ["Total 0-cost cards: 2,", "Draw two cards.,1", "Total Recall: draw 2 cards,", "Total 3+ cost cards 1,"]
    (tab,) = new("\n".join(["Rules,Heal", *rows, "Gain nine block this turn.,2", "Discard your whole hand.,"])).tabs
    assert tab.cards == 4 and "Not cards: rows 2, 5." in tab.remarks


def test_a_row_of_data_types_over_the_headings_is_passed_over():
    rows = [f"{n},Her{'o' * n},{n % 3},{n % 2}" for n in range(1, 6)]
    made = new("\n".join(["int,string,int,int", "CardID,Held,Wurf,Zug", *rows]))
    assert (made.tabs[0].title, made.tabs[0].cards) == ("Held", 5)


@pytest.mark.parametrize(
    ("above", "todo", "expected"),
    [
        ("", "TODO", "Foxx3 Owlx2 Elkx1"),
        ("", "!TODO", "Foxx3"),
        ("", "\nTODO", "Foxx3"),
        ("Beasts\n", "TODO", "Foxx3"),
    ],
)
def test_a_todo_among_the_cards_heads_a_section_only_if_it_is_set_as_a_title(above, todo, expected):
    rows = f"{above}Fox|2|3|Draw two cards.\n{todo}\nOwl|1|2|Look at a hand.\nElk|4|1|Block an attack."
    assert cards(create("game", workbook({"Cards": f"Name|Cost|Qty|Rules\n{rows}"}))) == expected


@pytest.mark.parametrize(("row", "more"), [("Total War,1,3,", " Total Warx1"), ("Total so far,9,7,", "")])
def test_a_title_that_starts_like_a_total_is_a_card_if_its_numbers_are_like_the_others(row, more):
    text = f"Name,Cost,Power,Rules\nFox,2,3,Draw two cards.\nOwl,1,2,Look at a hand.\nElk,4,1,Block an attack.\n{row}"
    assert cards(create("game", csv(text))) == "Foxx1 Owlx1 Elkx1" + more


def test_a_total_in_one_cell_may_be_in_any_language():
    text = (
        "Text,Punkte\nZiehe zwei Karten.,1\nSumme aller blauen und roten Karten im Spiel: 2,\nSetze eine Runde aus.,2"
    )
    assert [tab.cards for tab in create("game", csv(text)).tabs] == [2]


def test_rows_of_percentages_under_the_headings_are_not_cards():
    birds = "".join(f"Bird {name},Bowl,{number % 4},Lay an egg.,X\n" for number, name in enumerate("ABCDEFGHIJ"))
    made = create(
        "game", csv(f"Name,Nest,Eggs,Power,Forest,Grass,Marsh,Shore\n,,,,42%,31%,9%,8%\n,,,,43%,30%,7%,6%\n{birds}")
    )
    assert [tab.cards for tab in made.tabs] == [10]


def test_spaces_that_line_the_columns_up_do_not_join_them():
    rows = ("Name,   Kind, Bonus, Points", "Noodle, Base,      , 1", "Onion,  Veg,      1, 3", "Tofu,   Meat,     2, 2")
    assert cards(create("game", csv("\n".join(["# Food", *rows])))) == "Noodlex1 Onionx1 Tofux1"


def test_a_pair_of_the_words_true_and_false_is_a_card():
    made = new("Left,Right\nHot,Cold\nRound,Pointy\nTRUE,FALSE\nRare,Common\nSoft,Hard\nDry,Wet")
    assert made.tabs[0].cards == 6


@pytest.mark.parametrize(
    ("below", "copies"),
    [("3,stairs,,,\n2,event,,,", 17), ("8,monster,,,\n4,trap,,,", 12), ("12,Razem,,,", 12), (",,,,\n3,spare,,,", 12)],
)
def test_the_last_rows_need_no_title_if_each_counts_a_new_type(below, copies):
    rows = "4,monster,Imp,1,Bite\n4,monster,Orc,2,Club\n2,trap,Pit,1,Fall\n2,trap,Net,3,Wait"
    made = new(f"Copies,Type,Name,Level,Rules\n{rows}\n{below}")
    assert made.tabs[0].cards == copies
    assert cards(made).startswith("Impx4 Orcx4")


def test_commas_in_the_last_column_are_text_where_every_comma_has_a_space():
    made = new("Name, Cost, Effect\nFox, 1, Draw a card\nOwl, 2, Move twice, rest, and draw\nElk, 3, Gain a coin")
    assert made.warnings == []
    assert load(made.deck)[0].cards[1].fields["effect"] == "Move twice, rest, and draw"


def test_a_comma_that_may_be_in_either_of_two_texts_gets_a_warning():
    rows = "Fox, Draw a card, Quick as ever\nOwl, Move, then draw, Wise and old\nElk, Gain a coin, Tall and proud"
    assert [each.code for each in new(f"Name, Effect, Flavor\n{rows}").warnings] == ["bad-spreadsheet"]


def test_the_repair_of_a_long_cell_quotes_only_the_words_around_it():
    start = "When a unit enters play under your control, move one damage from it to this card. "
    (message,) = (each.message for each in new(f'Name,Rules\nFox,"{start}Itâ€™s free."\nOwl,Hoot twice.').warnings)
    assert "Itâ€™s" in message and "It’s" in message and "enters play" not in message


def test_full_rows_above_the_headings_are_named():
    made = new("Spring,Wet,Warm\nWinter,Dry,Cold\n\nName,Cost,Type,Rules\nAsh,1,Tree,Grow.\nElm,2,Tree,Fall.")
    assert made.tabs[0].remarks == ["Above the headings, so not read: rows 1-2."]


@pytest.mark.parametrize(("first", "total"), [(",km/h,kg", 3), (",-,-", 3), ("Imp,?,?", 4), (",2,?", 4)])
def test_an_untitled_first_row_of_units_is_not_a_card(first, total):
    assert new(f"Name,Speed,Weight\n{first}\nWolf,1,3\nOwl,2,4\nElk,4,5").tabs[0].cards == total


@pytest.mark.parametrize(("line", "warned"), [("Then draw a card.", [3]), ("Note: this is too strong.", [])])
def test_a_line_that_is_left_but_may_end_the_text_above_gets_a_warning(line, warned):
    text = f"Name,Cost,Text\nGuard,1,Block.\n{line}\nArcher,2,Shoot.\nKnight,4,Charge.\nMage,3,Draw."
    made = create("game", csv(text))
    assert cards(made) == "Guardx1 Archerx1 Knightx1 Magex1"
    assert [each.line for each in made.warnings if "line break" in each.message] == warned


@pytest.mark.parametrize(("row", "total"), [(",10,2,1", 5), (",0,0,0", 4), (",15,5,3", 4), (",,,1", 4)])
def test_a_row_of_numbers_among_the_cards_is_one_if_it_lacks_only_a_name(row, total):
    made = new(f"Name,Health,Attack,Energy\nFox,5,2,1\nOwl,10,3,2\n{row}\nElk,20,4,2\nYak,30,6,4")
    assert made.tabs[0].cards == total


@pytest.mark.parametrize(("last", "total"), [(",37,12,Base\n,aim for three each,,Base", 12), (",2,12,Coins", 24)])
def test_figures_below_the_cards_are_left_though_a_word_is_filled_down_through_them(last, total):
    goods = "".join(f"{name},{fame},{qty},Base\n" for name, fame, qty in zip("ABCDE", "13264", "42312", strict=True))
    made = new(f"Name,Fame,Qty,Set\n{goods}{last}")
    assert made.tabs[0].cards == total


def test_a_row_of_dashes_is_left_though_some_cards_have_no_name():
    made = new("Name,Health,Attack,Energy\n,-,-,-\nFox,5,2,1\nOwl,10,3,2\n,10,2,1\nElk,20,4,2\nYak,30,6,4")
    assert made.tabs[0].cards == 5


def test_a_third_row_of_headings_that_repeats_one_of_the_first_is_no_card():
    top = "id,name,stars,level\nnumber,string,number,number\nid,Bezeichnung,Sterne,Stufe\n"
    rows = "\n".join(
        f"{10 + at},{name},{at % 3},2" for at, name in enumerate(("Ash", "Elm", "Oak", "Yew", "Fir", "Box"))
    )
    assert cards(create("game", csv(top + rows))) == "Ashx1 Elmx1 Oakx1 Yewx1 Firx1 Boxx1"


def test_a_spare_quotation_is_no_card_but_untitled_rules_are():
    text = (
        "Name,Count,Effect,Quote,Source\nRaid,2,Take a coin from each player.,Mine now.,A crow\n"
        ",1,Draw two cards and discard one.,,\nRest,3,Skip your next turn entirely.,,\n"
        "Feast,1,Every player draws a card.,,\n,,,Nobody saw it coming that day.,An owl"
    )
    assert new(text).tabs[0].cards == 7
