"""Each sheet here is a small stand-in for something that designers' own files hold."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from fake_google import LINK
from kit import picture, tree, write
from sample_sheets import cards, csv, workbook

import cardgen
from cardgen.cli import main
from cardgen.deck import load
from cardgen.google_sheets import pull
from cardgen.new import create
from cardgen.new.guesses import in_words

pytestmark = pytest.mark.usefixtures("folder")
RED = picture((900, 900), "red")


GAME = {
    "Read me": "Print on thick paper.\nCut along the lines.",
    "Spells": "Id|Name|Qty|School|Rules\n1|Gale|2|Air|Push a unit.\n2|Spark|3|Fire|Deal 1.\n3|Wave|1|Sea|Draw.",
    "Old Gods": "Id|Name|Rules\n1|Moth|Eat the moon.\n2|Worm|Eat the sun.",
    "Spells (2)": "Id|Name|Qty|School|Rules\n1|Gale|9|Air|Push.\n2|Spark|9|Fire|Burn.",
    "Cut cards": "Name|Qty|Rules\nSlug|2|Miss a turn.",
    "Schools": "Name|Shade\nAir|white\nFire|red\nSea|blue",
    "Sheet7": "Keyword|Meaning\nPush|Move it one space away from you.\nBurn|It takes 1 damage each turn.",
    "Balance": "Food|Count\nBerry|14\nNut|6",
    "Secret": "Name|Rules\nImp|Hide.",
}


def test_tabs_are_taken_or_left_and_each_is_named():
    result = CliRunner().invoke(main, ["new", "game", "--from", workbook(GAME, ["Secret"])], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Took Spells: 6 cards from 3 rows.\n  Title: Name. Copies: Qty.\n" in result.stdout
    assert "Left Spells (2) (2 rows): it has mostly the same cards as Spells." in result.stdout
    assert all(f"Left {name}" in result.stdout for name in GAME.keys() - {"Spells", "Old Gods"})
    deck = load("game/decks/game.yaml")[0]
    assert [(card.component.name, card.id, card.template.name) for card in deck.cards[2:4]] == [
        ("spells", "wave", "spells.svg"),
        ("old-gods", "moth", "old-gods.svg"),
    ]


@pytest.mark.parametrize(
    ("other", "text", "is_taken"),
    [
        ("Economy", "Name|Faction|Rules\nMint|Red|Gain a coin for each mine.", True),
        ("Economy", "Name|Worth\nWood|2\nClay|3", False),
        ("Cards v1", "Name|Faction|Rules\nMint|Red|Gain a coin for each mine.", False),
        ("Factions", "Name|Type|Cost|Rules\nRed|Big|1|They attack first.\nBlue|Big|2|They wait.\nGreen|Wee|1|Hi.", False),
        ("Heroes", "Name|Type|Cost|Rules\nAsh|Big|1|They attack first.\nBo|Big|2|They wait.", True),
        ("All cards", "Red|Blue\nImp 0|Imp 1\nImp 0|Imp 1\nImp 0|Imp 4\nImp 3|Imp 1", False),
        ("Per game", "Players|Turns|Remarks\n2|30|Assume one card is drawn in each turn.\n3|20|", False),
    ],
)  # fmt: skip
def test_a_second_tab_is_judged_beside_the_first(other, text, is_taken):
    first = "Name|Faction|Rules\n" + "\n".join(
        f"Imp {n}|{side}|Hide." for n, side in enumerate(["Red", "Blue", "Green"] * 3)
    )
    tabs = create("game", workbook({"Cards v2": first, other: text})).tabs
    assert [tab.name for tab in tabs if not tab.reason] == ["Cards v2", other][: 1 + is_taken]


def test_named_sheets_are_taken_whatever_they_look_like():
    made = create("game", workbook(GAME, ["Secret"]), sheets=["secret", "Cut cards"])
    assert cards(made) == "Slugx2 Impx1"
    assert json.loads(json.dumps([tab._asdict() for tab in made.tabs]))[0]["roles"] == {
        "Name": "title",
        "Rules": "text",
    }
    with pytest.raises(cardgen.CardgenError, match="Did you mean 'Spells'"):
        create("other", "cards.xlsx", sheets=["Spels"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4,Rope,2,+1 Climb\n3,Lamp,1,+2 Sight\n2,Boots,3,+1 Speed\n1,Map,5,+3 Luck", "Ropex4 Lampx3 Bootsx2 Mapx1"),
        ("Mein Spiel\n\nKartenname;Anzahl;Kosten\nWolf;2;1\nEule;3;4\nSumme;5;", "Wolfx2 Eulex3"),
        ("Spell,Amount,Cost\nGale,2,1\nSpark,2,3", "Galex2 Sparkx2"),
        ("#,Name,Total\n1,Gale,2\n2,Spark,5\n3,Wave,2", "Galex1 Sparkx1 Wavex1"),
        ("Name,Count,Quantity\nGale,2,7\nSpark,3,7", "Galex2 Sparkx3"),
        ("Name,Count,Template,Back\nGale,wind,a,x\nSpark,fire,b,y", "Galex1 Sparkx1"),
        ("Name,Cost,Cost,+Gold,-Gold,,2P\nGale,1,2,3,4,a,5\nSpark,2,3,4,5,b,6", "Galex1 Sparkx1"),
        ("Name,Rules,Rule,Cout\nGale,Push.,Far.,2\nSpark,Burn.,,3", "Galex1 Sparkx1"),
        ("Id,Name\n1,Gale\n1,Spark", "Galex1 Sparkx1"),
        ("Name,Cost,Rules\nBEASTS,,\nWolf,1,Bite.\nOwl,,\nElk,2,Run.\n\nSpells,,\nGale,3,Push.\nFog,1,Hide.\nHex,1,Ow.",
         "Wolfx1 Elkx1 Galex1 Fogx1 Hexx1"),
        ("Id,Name,Type,Worth\nA1,Wolf,Beast,3\nA2,,,0\nA3,Owl,Beast,2\nA4,,Beast,0\nA5,,,0", "Wolfx1 Owlx1"),
        ("Type,Name,Cost,Worth,Size,Rules\nBeast,Wolf,1,2,3,Bite.\nCave,,,1,,Gain one egg now.", "Wolfx1 x1"),
        ("Name,c,c\nWolf,1,2", "Wolfx1"),
        ("Nombre,Repeticiones,Poder\nLobo,3,1\nBúho,1,2", "Lobox3 Búhox1"),
        ("Name,Amount\nWolf,\nOwl,3\nElk,2", "Wolfx1 Owlx3 Elkx2"),
        ("Name,Status\nWolf,final\nOwl,Cut\nElk,", "Wolfx1 Elkx1"),
        ("Name,Print?\nWolf,yes\nOwl,no\nElk,yes", "Wolfx1 Elkx1"),
        ("Name,Cost\nWolf,1\nOwl,2\n\nItems\nName,Qty,Rules\nRope,2,Climb.\nMap,1,Look.", "Wolfx1 Owlx1 Ropex2 Mapx1"),
        ("Name,Rules,,Keyword,Meaning\nWolf,Bite.,,A,a\nOwl,Hoot.,,B,b\n,,,C,c\n,,,D,d", "Wolfx1 Owlx1"),
        ('Name\tRules\nWolf\t"Bite, then run"\nOwl\tHoot', "Wolfx1 Owlx1"),
    ],
)  # fmt: skip
def test_the_right_cards_come_with_the_right_copies(text, expected):
    made = create("game", csv(text))
    assert (cards(made), made.warnings) == (expected, [])


def test_a_table_may_start_anywhere_under_grouped_headings():
    text = "\n||||Costs||Makes\n|||Building|Wood|Clay|Wood|Clay\n|||Mill|1|2|0|3\n|||Barn|2|0|1|1"
    made = create("game", workbook({"Cards": text}))
    assert cards(made) == "Millx1 Barnx1"
    assert load(made.deck)[0].cards[0].fields["makes_clay"] == 3


def test_cells_that_cannot_be_read_are_replaced_and_told():
    made = create("game", csv("Name,Qty,Cost\nCafÃ©,2,#REF!\nOwl,?,1\nElk,3 or 4,2\nBat,1,2\nCat,1,2"))
    assert cards(made) == "Caféx2 Owlx1 Elkx3 Batx1 Catx1"
    assert [(each.line, each.message) for each in made.warnings] == [
        (2, "Name has 'CafÃ©', which is read as 'Café'."),
        (3, "Qty has '?', which is read as '1'. It has 1 more such value."),
        (2, "Cost has '#REF!', which is read as blank."),
    ]


def test_a_stray_comma_is_told_and_the_project_still_builds():
    made = create("game", csv("Name,Rules,Cost\nWolf,Bite, then run,2\nOwl, Hoot,1\nElk,Run,3"))
    assert cards(made) == "Wolfx1 Owlx1 Elkx1"
    assert [(each.severity, each.line) for each in made.warnings] == [("warning", 2)]


def test_commas_in_sentences_stay_in_their_cells():
    made = create("game", csv("Name,Rules,Cost\nWolf,Bite, then run,2\nOwl,Hoot,1\nElk,Run,3"))
    assert cards(made) == "Wolfx1 Owlx1 Elkx1"
    wolf = load(made.deck)[0].cards[0].fields
    assert (wolf["rules"], wolf["cost"]) == ("Bite, then run", 2)
    assert "  A comma before a space, or after a backslash, is part of its cell." in in_words(made.tabs)


def test_a_comma_after_a_backslash_stays_in_its_cell():
    made = create("game", csv("Name,Rules,Cost\nWolf,Bite\\,run\\, hide,2\nOwl,Hoot\\\\,1\nElk,Run,3"))
    fields = [card.fields for card in load(made.deck)[0].cards]
    assert (fields[0]["rules"], [each["cost"] for each in fields]) == ("Bite,run, hide", [2, 1, 3])
    assert made.warnings == []


def test_rows_with_another_separator_are_named():
    made = create("game", csv("Name;Type;Rules;Cost\nWolf;Beast;Bite;2\nOwl;Bird;Hoot;1\nElk,Beast,Run,3"))
    assert [(each.line, "The commas in" in each.message) for each in made.warnings] == [(4, True)]


def test_one_row_in_quotes_is_a_card():
    made = create("game", csv('Name,Type,Rules,Cost\nWolf,Beast,Bite,2\nOwl,Bird,Hoot,1\n"Elk,Beast,Run,3"'))
    assert [card.fields["cost"] for card in load(made.deck)[0].cards] == [2, 1, 3]
    assert made.warnings == []


def test_working_columns_are_not_printed():
    text = "No,cardName,Type,Cost,HP,Rare,Avg worth,Notes,Link,Lore\n"
    text += "\n".join(f"{n},Imp {n},Demon,{n % 2},3,{'x' * (n % 2)},1.5,fix,https://a.example,Hm." for n in range(1, 7))
    (tab,) = create("game", csv(text)).tabs
    assert " ".join(tab.roles.values()) == "title cost type stat flag flavour"
    assert list(tab.left_off) == ["No", "Avg worth", "Notes", "Link"]


def test_the_numbers_of_cards_with_no_title_are_printed():
    (tab,) = create("game", csv("Number,Penalty\n" + "\n".join(f"{n},{n % 3}" for n in range(1, 30)))).tabs
    assert (tab.cards, list(tab.roles)) == (29, ["Number", "Penalty"])


def test_pictures_are_found_around_the_sheet_however_they_are_named():
    text = "Name,Art\nA,newt.png\nB,../img/Toad.PNG\nC,C:\\Users\\me\\eft.png\nD,frog\nE,broken.png\nF,key.png"
    files = {f"work/img/animals/{name}.png": RED for name in ("newt", "toad", "eft", "frog")}
    write({"work/data/cards.csv": text, "work/img/broken.png": "no picture", "work/private/key.png": RED} | files)
    made = create("game", "work/data/cards.csv")
    assert cards(made).startswith("Ax1")
    assert sorted(tree("game/art")) == ["eft.png", "frog.png", "newt.png", "toad.png"]
    assert [each.message for each in made.warnings] == [
        "Cannot find the picture 'broken.png' and 1 more, so icons stand in."
    ]


def test_an_icon_column_may_name_the_librarys_icons():
    made = create("game", csv("Name,Icon\nSmith,anvil\nKnight,broadsword"))
    assert (cards(made), load(made.deck)[0].cards[0].fields["icon"]) == ("Smithx1 Knightx1", "game-icons:anvil")


def test_web_addresses_are_not_fetched():
    made = create("game", csv("Name,Art\nNewt,https://a.example/newt.png\nToad,https://a.example/7"))
    assert cards(made) == "Newtx1 Toadx1"
    assert [each.code for each in made.warnings] == ["stand-in-picture"]


def test_a_google_sheet_is_copied_and_can_be_pulled(google):
    google.exports["xlsx"] = first = Path(workbook({"Cards": "Name|Qty\nWolf|2"})).read_bytes()
    made = create("game", LINK)
    assert (cards(made), Path("game/cards.xlsx").read_bytes()) == ("Wolfx2", first)
    google.exports["xlsx"] = Path(workbook({"Cards": "Name|Qty\nWolf|5"})).read_bytes()
    pull(made.deck)
    assert load(made.deck)[0].cards[0].count == 5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Apple\nBridge\nCastle", "Applex1 Bridgex1 Castlex1"),
        ("Soup, again?\nWho rang?\nWhy me?", "Soup, again?x1 Who rang?x1 Why me?x1"),
        ("Capital of France?,Paris\nLargest ocean?,Pacific", "Capital of France?x1 Largest ocean?x1"),
        ("Carte;Nombre\nLoup;3\nMouton;8", "Loupx3 Moutonx8"),
        ("Nazwa;Ilość w talii\nWilk;3\nSowa;2", "Wilkx3 Sowax2"),
        ("Name,Title\n1A,Gale\n1B,Wave", "Galex1 Wavex1"),
        ("Word\nBridge\nCastle", "Bridgex1 Castlex1"),
        ("Animals\nCat\nDog", "Catx1 Dogx1"),
        ("THEME\nHarbour\nDesert", "Harbourx1 Desertx1"),
        ("Apple,Fruit,Tree\nBridge,River,Cross\nCastle,King,Moat", "Applex1 Bridgex1 Castlex1"),
        ("Guess,Taboo 1,Taboo 2\nBridge,River,Cross\nCastle,King,Moat", "Bridgex1 Castlex1"),
    ],
)
def test_the_top_row_is_a_card_unless_it_stands_out(text, expected):
    assert cards(create("game", csv(text))) == expected


@pytest.mark.parametrize("top", ["Black,White\n", ""])
def test_columns_of_different_lengths_are_a_deck_each(top):
    prompts = [f"What did the neighbours leave behind on day {day}?" for day in range(3)]
    answers = ["A rake.", "Soup.", "Two cats.", "The bins.", "A tuba."]
    text = top + "\n".join(f"{prompt},{answer}" for prompt, answer in zip([*prompts, "", ""], answers, strict=True))
    made = create("game", csv(text))
    assert cards(made).count("x1") == 8
    assert [next(iter(card.fields.values())) for card in load(made.deck)[0].cards] == [*prompts, *answers]


def test_rules_that_are_not_all_written_yet_stay_with_their_cards():
    text = "Spell,Effect\nGale,Push.\nSpark,Burn.\nWave,Draw.\nMist,\nHail,"
    assert cards(create("game", csv(text))) == "Galex1 Sparkx1 Wavex1 Mistx1 Hailx1"


def test_tables_side_by_side_are_a_deck_each():
    text = "Heroes||||Items\nName|Qty|Power||Name|Qty|Cost\nAda|2|5||Rope|3|1\nBo|1|4||Lamp|4|2\n||||Map|1|3"
    made = create("game", workbook({"Game": text}))
    assert cards(made) == "Adax2 Box1 Ropex3 Lampx4 Mapx1"
    assert [tab.name for tab in made.tabs] == ["Heroes", "Items"]


def test_columns_with_empty_ones_between_are_one_table():
    text = "Name||Cost||Effect\nGale||1||Push.\nSpark||2||Burn.\nWave\nMist\nHail"
    assert list(create("game", workbook({"Game": text})).tabs[0].roles) == ["Name", "Cost", "Effect"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Qty,Back\nPup,3,Wolf\nWolf,1,\nCat,2,-\nOwl,1,",
        "Id,Name,Qty,Flip side\n7,Pup,3,8\n8,Wolf,3,7\n9,Cat,2,\n10,Owl,1,",
        "Id,Name,Qty,Back\na,Pup,3,wolf\nb,Wolf,3,\nc,Cat,2,\nd,Owl,1,",
    ],
)
def test_a_column_may_name_the_row_on_the_back(text):
    made = create("game", csv(text))
    assert cards(made) == "Pupx3 Catx2 Owlx1"
    assert load(made.deck)[0].cards[0].back_card.fields["name"] == "Wolf"
    assert any(re.fullmatch(r"On the backs of other cards, as .* says: row 3\.", each) for each in made.tabs[0].remarks)


def test_a_row_with_copies_is_a_card_even_with_no_title():
    text = "Type,Name,Rules,Cost,Qty\nSpell,Gale,Push.,1,2\nFirst player,,,,1\nSpell,Wave,Draw.,2,3"
    assert cards(create("game", csv(text))) == "Galex2 x1 Wavex3"


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Name,Damage,Notes\nBow,2,Two hands\nAxe,3,", ["Name", "Notes", "Damage"]),
        ("Name,Rules,Notes\nBow,Shoot.,Too weak\nAxe,Chop.,", ["Name", "Rules"]),
        ("Name,Art\n" + "\n".join(f"{name},Zauber" for name in ("Eis", "Glut", "Wind", "Fels")), ["Name", "Art"]),
        ("Name,Ideas,Delta-v\nAda,3,6\nBo,4,10", ["Name", "Ideas", "Delta-v"]),
        ('Asset,Name,Tint\nfire_ball,Fire Ball,"(R=1,G=0)"\nice_wall,Ice Wall,"(R=0,G=1)"', ["Name"]),
    ],
)
def test_only_what_a_player_needs_is_printed(text, printed):
    assert list(create("game", csv(text)).tabs[0].roles) == printed


def test_a_column_with_no_heading_has_no_label():
    made = create("game", csv("Wolf,3,Bites first.\nBear,5,Sleeps all winter long.\nOwl,3,Sees at night."))
    assert cards(made) == "Wolfx1 Bearx1 Owlx1"
    assert ">B<" not in (made.deck.parent.parent / "templates" / "card.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("heading", "numbers", "below", "total"),
    [
        ("Daudzums", "1 1 3 1 2 1 1 4", "", 14),
        ("Daudzums", "2 3 2 4", "Total,11", 11),
        ("Daudzums", "1 1 1 1 2 2 3 3", "", 8),
        ("Level", "1 1 3 1 2 1 1 4", "", 8),
        ("Qty", "2E+00 3E+00 1E+01", "", 15),
    ],
)
def test_copies_are_known_by_their_values(heading, numbers, below, total):
    names = ("Ash", "Elm", "Fir", "Oak", "Yew", "Bay", "Box", "Fig")
    lines = [f"{name},{number}" for name, number in zip(names, numbers.split(), strict=False)]
    made = create("game", csv("\n".join([f"Name,{heading}", *lines, below])))
    assert sum(card.count for card in load(made.deck)[0].cards) == total


def test_a_trial_row_is_left_and_percent_n_breaks_a_line():
    text = "Name,Rules\nAsh,Draw.%nPass.\nElm,100%natural\nTest card 1,Boom.\nFir,Grow.\nOak,Stand."
    made = create("game", csv(text))
    assert cards(made) == "Ashx1 Elmx1 Firx1 Oakx1"
    assert [card.fields["rules"] for card in load(made.deck)[0].cards][:2] == ["Draw.<br>Pass.", "100%natural"]


def test_a_title_is_words_and_not_a_code():
    made = create("game", csv("Ref,Puu,Rules\nb_01_x,Ash,Draw.\nb_02_y,Elm,Pass.\nc_01_x,Fir,Grow."))
    assert cards(made) == "Ashx1 Elmx1 Firx1"


def test_numbers_with_no_heading_get_a_label():
    made = create("game", csv("Ash,5,7,Draw a card.\nElm,6,9,Skip a turn.\nFir,8,6,Take a coin.\nOak,5,9,Go again."))
    assert any("COLUMN B" in path.read_text("utf-8").upper() for path in made.deck.parent.parent.rglob("*.svg"))


def test_comment_lines_and_rows_turned_into_comments_are_not_cards():
    text = "Name,Cost,Rules\n# Trees,,\nAsh,1,Draw.\n#Elm,2,Pass.\n## More trees,,\nFir,3,Grow."
    assert cards(create("game", csv(text))) == "Ashx1 Firx1"


def test_a_deck_exported_from_a_table_program_keeps_its_copies_and_not_its_code():
    text = 'label,item-count,effect\nAsh,2,"[[""draw"", 1]]"\nElm,4,"[[""pass"", 2]]"'
    made = create("game", csv(text))
    assert cards(made) == "Ashx2 Elmx4"
    assert list(made.tabs[0].left_off) == ["effect"]


def test_a_single_row_of_figures_beside_the_cards_is_not_a_deck():
    tab = "Name|Cost|Rules||Name|Power\nAsh|1|Draw.||Sample|3\nElm|2|Pass.\nFir|2|Grow.\nOak|4|Stand.\nYew|1|Shoot."
    assert cards(create("game", workbook({"Cards": tab}))) == "Ashx1 Elmx1 Firx1 Oakx1 Yewx1"


def test_a_space_may_follow_the_comma_after_a_quoted_cell():
    made = create("game", csv('Name,Rules,Needs\nWolf,"Bite, then run", the moon\nOwl,Hoot,a tree\nElk,Run,grass'))
    assert (made.tabs[0].cards, load(made.deck)[0].cards[0].fields["needs"]) == (3, "the moon")


def test_a_number_for_the_back_is_not_the_id_of_another_row():
    text = "Id,Name,Back power\n1,Pup,3\n2,Cat,4\n3,Owl,\n4,Elk,"
    assert cards(create("game", csv(text))) == "Pupx1 Catx1 Owlx1 Elkx1"


def test_a_tab_that_only_lists_another_tabs_cells_is_left():
    rows = ["Car|Driver|Ride", "Duck|Bird|Quack", "Snow|Cold|White", "Sun|Hot|Star"]
    listed = "\n".join(f"{word}|{n}a" for n, row in enumerate(rows) for word in row.split("|"))
    made = create("game", workbook({"Words": "\n".join(["Word|Taboo 1|Taboo 2", *rows]), "Sheet1": listed}))
    assert [(tab.name, tab.reason) for tab in made.tabs] == [("Words", ""), ("Sheet1", "repeats the cells of Words")]


@pytest.mark.parametrize(
    ("firsts", "names"),
    [
        ("Cannon Cannon2 Cannon3 Pike Pike2", "Cannon Cannon Cannon Pike Pike"),
        ("SWAP STEAL STEAL BLOCK JUMP", "Shuffle Magpie Burglar Hedge Frog"),
    ],
)
def test_with_no_headings_the_title_is_not_a_programs_name_for_the_card(firsts, names):
    rows = [
        f"{first},{name},Move one space and draw a card."
        for first, name in zip(firsts.split(), names.split(), strict=True)
    ]
    assert create("game", csv("\n".join(rows))).tabs[0].title == "column B"


def test_with_no_headings_a_name_that_holds_its_type_is_still_the_title():
    rows = ["Fireball,Fire", "Icewall,Ice", "Firebolt,Fire", "Stormcall,Storm", "Windwalk,Wind"]
    made = create("game", csv("\n".join(f"{row},Move one space and draw a card." for row in rows)))
    assert made.tabs[0].title == "column A"
