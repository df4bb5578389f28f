"""Sheets with several tables, or whose cards are columns, cells or blocks of rows."""

import pytest
from kit import write
from sample_columns import new
from sample_sheets import cards, csv, workbook
from small_decks import problems

from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words

pytestmark = pytest.mark.usefixtures("folder")


def test_tables_under_headings_in_any_language_are_a_deck_each():
    text = "Puu,Hinta,Voima\nAsh,1,2\nElm,2,2\n\nEläin,Nopeus,Koko\nOwl,3,1\nElk,4,5"
    assert [tab.rows for tab in create("game", csv(text)).tabs] == [2, 2]


def test_tables_side_by_side_with_the_same_headings_are_a_deck_each():
    text = "Suit|Rank|Coins||Suit|Rank|Coins\nR|1|2||S|1|3\nR|2|2||S|2|1\nR|3|1"
    made = create("game", workbook({"Game": text}))
    assert (cards(made).count("x1"), [tab.rows for tab in made.tabs]) == (5, [3, 2])


@pytest.mark.parametrize("save", [csv, lambda text: workbook({"Game": text.replace(",", "|")})])
def test_each_column_may_be_a_card(save):
    made = create("game", save("My game\nName,Wolf,Owl,Elk\nCost,1,2,3\nQty,2,1,4\nRules,Bite.,Hoot.,Run."))
    assert cards(made) == "Wolfx2 Owlx1 Elkx4"
    assert "  Each column is a card." in in_words(made.tabs)
    assert load(made.deck)[0].cards[1].fields.place_of("rules").line == 5


def test_a_bad_cell_of_a_card_in_a_column_is_named_where_it_is_typed():
    write({"card.svg": "", "cards.csv": "Name,Wolf,Owl\nRules,Bite.,Hoot.\nCost,#REF!,2"})
    (problem,) = problems("cards: [{from: cards.csv, table: columns}]")
    assert problem.startswith("cards.csv:3: error: Cell B3 (cost)")


@pytest.mark.parametrize("save", [csv, lambda text: workbook({"Game": text.replace(",", "|")})])
def test_each_block_of_labels_and_values_may_be_a_card(save):
    text = "My game,\nName,Wolf\nQty,2\nSkill,Bite\nSkill,Howl\n,\nName,Owl\nSkill,Hoot\nname,Elk\nSkill,Run\nQty,4"
    made = create("game", save(text))
    assert cards(made) == "Wolfx2 Owlx1 Elkx4"
    assert "  Each block is a card." in in_words(made.tabs)
    wolf, owl, _ = load(made.deck)[0].cards
    assert (wolf.fields["skill"], wolf.fields["skill_2"], owl.fields.place_of("skill").line) == ("Bite", "Howl", 8)


@pytest.mark.parametrize("row", [",and howl.,", "Cost,1,gold"])
def test_a_cell_that_a_block_has_no_label_for_is_not_lost(row):
    write({"card.svg": "", "cards.csv": f"Name,Wolf,\nRules,Bite,\n{row}\nName,Owl,"})
    (problem,) = problems("cards: [{from: cards.csv, table: blocks}]")
    assert problem.startswith("cards.csv:3: error: This row is not a label with one value")


@pytest.mark.parametrize(
    ("table", "text"),
    [("blocks", "Name,Wolf\nRules,Bite.\n,\nName,Owl"), ("columns", "Name,Wolf,Owl\nRules,Bite.,\nCost,1,2")],
)
def test_a_blank_of_a_card_that_is_not_a_row_is_not_placed_in_another_cards_cell(table, text):
    write({"card.svg": "", "cards.csv": text})
    write({"game.yaml": f"name: Game\ntemplate: card.svg\ncards: [{{from: cards.csv, table: {table}}}]"})
    wolf, owl = load("game.yaml")[0].cards
    assert wolf.fields.place_of("rules").span and not owl.fields.place_of("rules").span


def test_blocks_need_a_value():
    write({"card.svg": "", "cards.csv": "Name\nWolf"})
    (problem,) = problems("cards: [{from: cards.csv, table: blocks}]")
    assert "no row with a label and a value" in problem


def test_repeated_headings_are_not_blocks():
    text = "Name,Cost\nWolf,1\nElk,2\nName,Cost\nOwl,3\nFox,1\nName,Cost\nBat,2\nAnt,1"
    assert cards(create("game", csv(text))).count("x1") == 6


def test_cards_named_after_stats_are_still_rows():
    assert cards(create("game", csv("Name,Red,Blue\nAttack,1,2\nHealth,2,1\nSpeed,3,3"))) == "Attackx1 Healthx1 Speedx1"


@pytest.mark.parametrize(("prompts", "total"), [(11, 11), (12, 4)])
def test_each_cell_is_a_card_in_a_grid_that_runs_out(prompts, total):
    texts = [f"Who borrowed the rake on day {day}?" for day in range(prompts)]
    made = create("game", csv("\n".join(",".join(texts[start : start + 3]) for start in range(0, prompts, 3))))
    assert cards(made).count("x1") == total


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Name|Cost|Name|Cost\nAsh|1|Owl|2\nElm|2|Elk|3\nFir|3", [3, 2]),
        ("Name|Cost|Name|Cost|Name|Cost\nAsh|1|Owl|2|Fog|1\nElm|2|Elk|3|Hex|2", [2, 2, 2]),
        ("Name|Cost|Name|Cost\nAsh|1|Owl|2\nElm|2|Elk|3", [2]),
        ("Tree|Size|Worth||Beast|Size|Worth\nAsh|1|2||Owl|2|2\nElm|2|1||Elk|3|1\n||||Fox|1|1", [2, 3]),
        (
            "Ada|Move|Kick|Rules|Bo|Move|Kick|Rules|Cy|Move|Kick|Rules\n"
            + "|Jab|1|Hit.|" * 3
            + "\n"
            + "|Duck|2|Hide.|" * 3,
            [2] * 3,
        ),
        ("Forest|Meadow|Harbour\nAsh|Hare|Boat\nElm|Lark|Net\nFir|Mole|Rope\nOak||Gull\nYew", [5, 3, 4]),
    ],
)
def test_blocks_of_columns_are_a_deck_each_unless_they_may_be_halves_of_a_card(text, rows):
    assert [tab.rows for tab in create("game", workbook({"Game": text})).tabs] == rows


def test_columns_are_lists_where_a_later_one_is_longer_than_the_first():
    text = "Places,Things\nBarn,Rake\nPond,Tuba\nShed,Soup\nLane,Bins\nMill,Rope\n,Lamp"
    assert [tab.cards for tab in create("game", csv(text)).tabs] == [5, 6]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "My game,https://a.example\nWhite cards (nouns),Black cards (one blank)\nSoup,I fear _\n,Why _?\nRain,\nMud,",
            [("White cards", 3), ("Black cards", 2)],
        ),
        (
            "Topics,Roles\nRain,Cook\nMud,Spy\nSoup,Vet\nFog,Maid\nTax,Poet\nTea,",
            [("Topics", 6), ("Roles", 5)],
        ),
    ],
)
def test_columns_that_are_named_as_lists_are_decks(text, expected):
    made = create("game", csv(text))
    assert [(tab.name, tab.cards) for tab in made.tabs] == expected
    assert [tab.left_off for tab in made.tabs] == [{}, {}]


@pytest.mark.parametrize(
    ("side", "count"), [(("Top speed", "Lifespan", "Weight (kg)"), 8), (("Savanna", "Swamp", "Desert"), 3)]
)
def test_measures_down_the_side_make_a_card_of_each_column(side, count):
    rows = (f"{label},8,6,3,{number},4,11,7,2" for number, label in enumerate(side, 5))
    made = new(",Lion,Zebra,Hippo,Giraffe,Warthog,Cheetah,Meerkat,Hyena\n" + "\n".join(rows))
    assert made.tabs[0].cards == count


@pytest.mark.parametrize("cell", ['"1,500"', "", "n/a", "1.5 t"])
def test_an_odd_cell_among_the_measures_does_not_turn_the_table(cell):
    rows = ("Top speed,8,6,3,5,4,11,7,2", "Lifespan,9,7,4,6,5,3,8,2", f"Weight (kg),8,6,3,{cell},4,11,7,2")
    made = new(",Lion,Zebra,Hippo,Giraffe,Warthog,Cheetah,Meerkat,Hyena\n" + "\n".join(rows))
    assert made.tabs[0].cards == 8


ANIMALS = "Lion,Zebra,Hippo,Giraffe,Warthog,Cheetah,Meerkat,Hyena"
MEASURES = {"Top speed": "8,6,3,5,4,11,7,2", "Lifespan": "9,7,4,6,5,3,8,2", "Weight (kg)": "8,6,30,9,4,5,1,3"}


@pytest.mark.parametrize(
    ("above", "below"), [(",Cats,,,Others,,,,\n", ""), ("", "\nHome,Plain,Plain,River,Bush,Bush,Plain,Desert,Bush")]
)
def test_a_row_of_words_does_not_turn_a_table_of_measures(above, below):
    rows = "\n".join(f"{label},{numbers}" for label, numbers in MEASURES.items())
    assert cards(new(f"{above},{ANIMALS}\n{rows}{below}")) == " ".join(f"{name}x1" for name in ANIMALS.split(","))


@pytest.mark.parametrize(
    ("heading", "cells", "total"),
    [("Notes", ("check", "", ""), 8), ("Unit", ("mph", "years", "kg"), 8), ("Note", (1, 2, 5), 9), ("Gnu", "???", 9)],
)
def test_notes_and_units_beside_a_card_in_each_column_are_not_cards(heading, cells, total):
    rows = (f"{label},{numbers},{cell}" for (label, numbers), cell in zip(MEASURES.items(), cells, strict=True))
    assert new(f",{ANIMALS},{heading}\n" + "\n".join(rows)).tabs[0].cards == total


def test_headings_that_share_their_start_head_a_table_each():
    spells = "spell,spelltitle,spellquip,spelltext\n2,Gale,Whoosh,Push a unit.\n,Spark,Zap,Burn a unit."
    beasts = "beast,beastzone,beastmood,beastname,beastrules\n3,Wood,Shy,Fox,Run away.\n4,Sky,Wise,Owl,Look ahead."
    made = new(f"{spells}\n\n{beasts}")
    assert (cards(made), len(made.tabs)) == ("Galex2 Sparkx1 Foxx3 Owlx4", 2)


UNITS = "Name,Cost,Text,Copies\nGuard,1,Block one attack.,3\nArcher,2,Deal one damage.,2\n"


@pytest.mark.parametrize("save", [csv, lambda text: workbook({"Game": text.replace(",", "|")})])
@pytest.mark.parametrize(
    "spells",
    [
        "Spell,Mana,Effect,Qty\nFireball,3,Deal three damage.,4\nHeal,1,Restore two health.,5",
        "Name,Copies,Effect\nFireball,4,Burn.\nHeal,5,Mend.",
    ],
)
def test_a_table_needs_no_gap_above_its_headings(save, spells):
    assert cards(create("game", save(UNITS + spells))) == "Guardx3 Archerx2 Fireballx4 Healx5"


BEASTS = "Wolf,Hunts in a pack.\nOwl,Flies by night.\nBear,Sleeps all winter long.\n"


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("first", ["Beast,Habit\n", "Wild beast,Its habit\n"])
@pytest.mark.parametrize("second", ["Name,Effect", "Card name,Card text"])
def test_the_first_table_needs_no_usual_headings(first, gap, second):
    text = f"{first}{BEASTS}{gap}{second}\nHeal,Gain two life.\nBurn,Deal two damage."
    assert cards(create("game", csv(text))) == "Wolfx1 Owlx1 Bearx1 Healx1 Burnx1"


@pytest.mark.parametrize("beasts", [BEASTS, BEASTS.replace(" ", "\xa0"), BEASTS.replace("Hunts in a pack", "Hunts")])
def test_a_wider_table_does_not_hide_the_one_above_it(beasts):
    made = create("game", workbook({"Game": f"Beast,Habit\n{beasts}\n{UNITS}".replace(",", "|")}))
    assert cards(made) == "Wolfx1 Owlx1 Bearx1 Guardx3 Archerx2"


def test_facts_about_the_game_above_the_headings_are_no_cards():
    facts = "Game,Forest fight for two\nVersion,3\nAuthor,The whole design team\n"
    made = create("game", csv(f"{facts}Name,Effect\nHeal,Gain two life.\nBurn,Deal two damage."))
    assert cards(made) == "Healx1 Burnx1"


def test_a_deck_that_names_no_table_does_not_print_the_next_headings_as_a_card():
    text = "Name,Rules\nGuard,Block one attack.\nArcher,Deal one damage.\nTitle,Effect\nHeal,Restore two health."
    write({"card.svg": "", "cards.csv": text})
    (problem,) = problems("cards: [{from: cards.csv}]")
    assert problem.startswith("cards.csv:4: error: This row holds headings, but not the same ones as row 1.")


@pytest.mark.parametrize("card", ["Attack,Power,Strike at any unit.", "Attack,Fire damage,Quick action"])
def test_a_card_that_has_the_words_of_headings_starts_no_table(card):
    text = f"Name,Damage,Text\nGuard,1,Block one attack.\nArcher,2,Deal one damage.\n{card}\nMage,3,Draw a card."
    assert cards(create("game", csv(text))) == "Guardx1 Archerx1 Attackx1 Magex1"


def test_a_table_with_numbers_among_its_headings_may_have_another_under_it():
    dice = "Name,Qty,Level,1,2,3\nThief,2,1,Hide,Run,Steal\nSpy,3,2,Look,Hide,Run\n\n"
    assert cards(create("game", csv(dice + UNITS))) == "Thiefx2 Spyx3 Guardx3 Archerx2"


def numbered_in_runs(top="", gap=""):
    """Lay out 14 events as 1 to 5, 6 to 10 and 11 to 14."""
    entries = [f"{number},The harvest fails in village {chr(64 + number)} this year." for number in range(1, 15)]
    return top + "\n".join(f",{gap}".join(entries[row::5]) for row in range(5))


@pytest.mark.parametrize(
    "layout", [{}, {"gap": ","}, {"top": "Roll,Event,Roll,Event,Roll,Event\n"}, {"top": "My game\n\n"}]
)
def test_a_numbered_list_that_continues_beside_itself_is_one_deck(layout):
    made = create("game", csv(numbered_in_runs(**layout)))
    assert [(tab.rows, tab.cards) for tab in made.tabs] == [(14, 14)]
    deck = made.deck.read_text(encoding="utf-8")
    assert "table: runs" in deck
    printed = [str(dict(card.fields)) for card in load(made.deck)[0].cards]
    assert all(f"village {letter} " in text for letter, text in zip("ABCDEFGHIJKLMN", printed, strict=True))


def test_runs_under_different_headings_are_not_one_list():
    made = create("game", csv(numbered_in_runs(top="No,Spring,No,Summer,No,Winter\n")))
    assert "table: runs" not in made.deck.read_text(encoding="utf-8")


def test_a_sheet_with_no_runs_is_refused_as_runs():
    write({"card.svg": "", "cards.csv": "Name,Cost\nGuard,1\nArcher,2"})
    (problem,) = problems("cards: [{from: cards.csv, table: runs}]")
    assert "has no numbered list that continues" in problem


def test_the_rows_own_numbers_need_no_heading_for_a_label():
    made = create("game", csv(numbered_in_runs()))
    template = (made.deck.parent.parent / "templates/card.svg").read_text(encoding="utf-8")
    assert "No." in template
    assert "Column A" not in template
