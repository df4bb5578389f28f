"""How `new` labels, orders and words the columns that it prints."""

from pathlib import Path

import pypdfium2 as pdfium
import pytest
from kit import write
from sample_columns import RULES, first_card, new, with_column

from cardgen.new import create

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("Top action,Bottom action", "Move up to two spaces.,Hit a foe beside you.",
         "Top action: Move up to two spaces. Bottom action: Hit a foe beside you."),
        ("Ability,Description", "Move up to two spaces in a line.,A quick and quiet hunter.",
         "Ability: Move up to two spaces in a line. A quick and quiet hunter."),
        ("When discarded", "Take a coin from each other player.", "When discarded: Take a coin from each other player."),
        ("Skill name,Skill text", "Dash,Move up to two spaces.", "Skill: Dash – Move up to two spaces."),
        ("gain_type,gain_amount", "wood,2", "Gain: 2 wood"),
        ("cost_amount", "3", "3 Cost"),
        ("functionalText", "Move up to two spaces.", "Move up to two spaces."),
        ("period.label", "Iron Age", "Period: Iron Age"),
        ("icon_one", "{coin}", "Icon one:"),
        ("range_min,range_max", "1,3", "1–3 Range"),
        ("Artist,Rules", "Nobody,Move up to two spaces.", "Move up to two spaces. Artist: Nobody"),
        ("Traits,is_rare", "first_strike;swift,TRUE", "first strike, swift Rare."),
        ("Attack,Cost,Move,Cost", "3,1,2,4", "1 Attack cost 3 Attack 2 Move 4 Move cost"),
        ("Rule top,Rule bottom", "Pick any two other players.,They swap their whole hands.",
         "Pick any two other players. They swap their whole hands."),
        ("Left text,Right text", "Take the long way round.,Cross the old rope bridge.",
         "Left: Take the long way round. Right: Cross the old rope bridge."),
        ("Type", "newSpecies", "new species"),
        ("Type", "powerUp", "power up"),
        ("Type", "MeleeWeapon", "Melee weapon"),
        ("HomeTownDE", "Ulm am Fluss", "Home town: Ulm am Fluss"),
        ("Name_Chi,source_sheet,Life", "Huli,Animals,2", "2 Life"),
        ("Main text,Subtext", "Move up to two spaces.,Off we go", "Move up to two spaces. Off we go"),
        ("game_text", "Take a coin from each other player.", "Take a coin from each other player."),
        ("Taboo 1,Taboo 2,Taboo 3", "Tail,Bushy,Cunning", "Tail Bushy Cunning"),
        ("Clue 1,Clue 2,Clue 3", "Tail,Bushy,Cunning", "Clue 1: Tail Clue 2: Bushy Clue 3: Cunning"),
        ("Type,Tags", "Beast,none", "Beast"),
        ("Bonus (80 characters max)", "Two coins", "Bonus: Two coins"),
        ("Rules,80 characters max", "Move up to two spaces.,A quick and quiet hunter.",
         "Move up to two spaces. A quick and quiet hunter."),
        ("QDanish,QEnglish,ADanish,AEnglish", "Hvor bor den om vinteren?,Where does it winter?,I en hule,In a den",
         "Hvor bor den om vinteren? A: I en hule"),
        ("EFfect", "Move up to two spaces.", "Move up to two spaces."),
        ("Bonus (if any)", "Two coins", "Bonus: Two coins"),
        ("When,Effect,Ends if...", "Dawn,You cannot move.,You rest", "When: Dawn You cannot move. Ends if: You rest"),
        ("Phrase", "I would like a table for two.", "I would like a table for two."),
        ("attack1cost,Hue,icon_awesome", "2,140,paw", "2 Attack 1 cost"),
        ("Year,Weight", "2015.0,1.05", "2015 Year 1.05 Weight"),
        ("playEffectDescription,discardEffectDescription", "Move up to two spaces.,Hit a foe beside you.",
         "Play effect: Move up to two spaces. Discard effect: Hit a foe beside you."),
        ("is_starter_card,Life", "1,2", "Starter card. 2 Life"),
        ("supply_br,supply_su", "1,2", "1 Supply br 2 Supply su"),
        ("Color,Type,Rules", "Green,Beast,Move up to two spaces.", "Beast · Green Move up to two spaces."),
        ("Set name,Page,Rules", "Woods,12,Move up to two spaces.", "Move up to two spaces. Set name: Woods Page: 12"),
        ("Rules,Effect 2,Life", "Move up to two spaces.,[None],[N/A]", "Move up to two spaces."),
        ("pdf_page,tts_sheet_position,Life", "7,9,2", "2 Life"),
        ("card_color,Life", "0xFFCC8822 (blue),2", "2 Life"),
        ("Custom art prompt,Life", "A quiet animal in the long grass.,2", "2 Life"),
        ("Gold,Curse", "4.00,10.00", "4 Gold 10 Curse"),
        ("quote_word_count,ローカルID,Life", "8,3,2", "2 Life"),
        ("/VP,Life", "3.5,2", "2 Life"),
        ("Flies?,Life", "1,2", "Flies. 2 Life"),
        ("Level,max_hp", "Level one,4", "Level one 4 Max HP"),
    ],
)  # fmt: skip
def test_labels_tell_a_cards_parts_apart(headings, cells, expected):
    assert first_card(new(f"Name,{headings}\nFox,{cells}\nOwl,{cells}")) == f"Fox {expected}"


@pytest.mark.parametrize(("others", "expected"), [(("Thorns", "x"), "Fox"), (("", "x"), "Fox Shield.")])
def test_an_x_is_none_among_words_and_a_tick_among_blanks(others, expected):
    assert first_card(new("Name,Shield\nFox,x\nOwl,{}\nElk,{}".format(*others))) == expected


def test_dashes_and_rare_zeros_print_nothing():
    text = "Name,Type,Tribe,Wood,Clay,Ore,Wool,Corn,Life\nFox,-,-,0,0,0,0,2,0\nOwl,Bird,Night,1,1,1,1,0,2\nElk,Deer,Day,0,0,0,0,0,3"
    assert first_card(new(text)) == "Fox Corn: 2 0 Life"


def test_numbered_columns_print_in_the_sheets_order_whatever_their_length():
    rows = (f"{name},Leap,{rules},Doze,wood" for name, rules in zip(("Fox", "Owl", "Elk"), RULES, strict=True))
    printed = first_card(new("Name,Lv 1 power,Lv 2 power,Lv 3 power,Home\n" + "\n".join(rows)))
    assert f"Home: wood Lv 1 power: Leap Lv 2 power: {RULES[0]} Lv 3 power: Doze" in printed


def test_numbered_texts_need_no_labels_unless_another_column_refers_to_them():
    made = new(f"Name,Text 1,Text 2,Set\nFox,{RULES[0]},{RULES[1]},Woods\nOwl,{RULES[2]},{RULES[0]},Barns")
    assert f"Fox {RULES[0]} {RULES[1]} Set: Woods" in first_card(made)
    write({"costed.csv": f"Name,Text 1,Text 2,Cost 2\nFox,{RULES[0]},{RULES[1]},3\nOwl,{RULES[2]},{RULES[0]},1"})
    assert "Text 2:" in (create("costed", "costed.csv").deck.parents[1] / "templates/card.svg").read_text("utf-8")


def test_a_line_breaks_only_between_the_items_of_a_list_of_scores():
    scores = ", ".join(f"{name} {number}" for number, name in enumerate(("WIT", "GRIT", "LUCK", "PACE", "NERVE") * 3))
    first_card(new(with_column("Scores", (scores, "WIT 1, GRIT 2", "WIT 3"))))
    template = Path("game/templates/card.svg").read_text("utf-8")
    assert r"card.scores | replace(' ', '\u00a0') | replace(',\u00a0', ', ')" in template


@pytest.mark.parametrize("headings", ["First name,Last name", "Prénom,Nom", "Name,Surname", "Vorname,Name"])
def test_a_first_and_a_last_name_are_one_title(headings):
    rows = (f"{name},{rules}" for name, rules in zip(("Red,Fox", "Barn,Owl", "Old,Elk"), RULES, strict=True))
    assert first_card(new("\n".join((f"{headings},Rules", *rows)))).startswith("Red Fox Draw")
    assert "game-icons:fox," in next(Path("output").rglob("credits.txt")).read_text(encoding="utf-8")


def test_a_first_name_is_not_added_to_a_title_that_has_it():
    assert "Red Red" not in first_card(new(with_column("First name", ["Red", "Barn", "Old"])))


def test_a_type_that_is_given_twice_prints_once():
    printed = first_card(new(f"Name,Type,Subtype,Rules\nFox,Beast,Beast,{RULES[0]}\nOwl,Beast,Bird,{RULES[1]}"))
    assert printed.count("Beast") == 1


def test_none_prints_only_after_a_label():
    printed = first_card(new(f"Name,Armour,Rules\nFox,None,None\nOwl,Feathers,{RULES[0]}\nElk,Hide,{RULES[1]}"))
    assert printed == "Fox Armour: None"


def test_a_zero_among_sentences_prints_nothing():
    assert first_card(new(f"Name,Rules\nFox,0\nOwl,{RULES[0]}\nElk,{RULES[1]}")) == "Fox"


def test_answers_come_after_their_question():
    rows = (f"What do {n} and {n} make in all?,just {n},about {2 * n},over {3 * n}" for n in range(1, 6))
    made = new("Question,A,B,C\n" + "\n".join(rows))
    assert first_card(made) == "What do 1 and 1 make in all? A: just 1 B: about 2 C: over 3"


def test_a_value_of_several_words_has_its_own_line_among_short_details():
    sheet = "Name,Home,Food,Foe,Gift\nFox,Den,Mice,Hound,2 sly tricks\nOwl,Barn,Voles,Crow,1 wise word"
    made = new(sheet)
    first_card(made)
    (pdf,) = Path("output").rglob("print/*a4.pdf")
    lines = pdfium.PdfDocument(pdf)[0].get_textpage().get_text_range().splitlines()
    assert "Gift: 2 sly tricks" in [" ".join(line.split()) for line in lines]
    assert any("Home:" in line and "Food:" in line for line in lines)


@pytest.mark.parametrize(
    ("heading", "cells", "printed"),
    [("gain[wood]", "123", "1 Gain wood"), ("row1", "302", "3 Row 1"), ("Range", ["NaN", "far", "near"], "")],
)
def test_a_scripts_headings_and_blanks_are_printed_for_players(heading, cells, printed):
    assert first_card(new(with_column(heading, cells))).endswith(f"Red Fox {RULES[0]} {printed}".strip())


def test_a_badge_of_signs_needs_no_label():
    assert "Column" not in first_card(new(with_column("?", "♠♥♣")))


@pytest.mark.parametrize("headings", ["0 Name,1 Range,2 Rules", "Name [1],Range [2],Rules [3]"])
def test_the_numbers_of_the_columns_are_not_printed_with_their_headings(headings):
    made = new(f"{headings}\nFox,7,{RULES[0]}\nOwl,8,{RULES[1]}")
    assert first_card(made) == f"Fox {RULES[0]} 7 Range"


def test_numbers_in_some_headings_stay_in_their_labels():
    assert "2 players" in first_card(new("Name,2 players,3 players\nFox,7,8\nOwl,8,9"))


def test_a_sheet_with_no_headings_has_a_type_line_and_no_bare_ticks():
    kinds = ("Basic,Beast", "Basic,Bird", "Evolved,Beast")
    rows = (f"Beast {chr(65 + at)},{kinds[at % 3]},{RULES[at % 3]},Yes" for at in range(12))
    assert first_card(new("\n".join(rows))) == f"Beast A Basic · Beast {RULES[0]}"


def test_sentences_are_never_the_type_line():
    assert new(with_column("Life", (1, 2, 3)).replace("Rules", "Des")).tabs[0].roles["Des"] == "text"


def test_a_heading_that_a_program_made_up_is_no_label():
    assert "Column" not in first_card(new(with_column("Column 3", ("Swift and sly", "Wise", "Slow"))))


def test_a_long_number_with_no_heading_still_has_a_label():
    assert new("Fox,1234567.89\nOwl,2345678.91\nElk,3456789.12").tabs[0].roles["column B"] == "stat"


@pytest.mark.parametrize(("first", "role"), [("Cost", "cost"), ("Red cost", "stat")])
def test_none_of_several_equal_costs_stands_apart(first, role):
    assert new(f"Name,{first},Blue cost,Green cost\nFox,1,2,3\nOwl,2,1,1").tabs[0].roles[first] == role


def test_the_plain_cost_has_the_badge_wherever_it_stands():
    roles = new("Name,Boost cost,Cost\nFox,1,4\nOwl,2,5").tabs[0].roles
    assert (roles["Cost"], roles["Boost cost"]) == ("cost", "stat")


def test_each_face_of_a_die_is_printed_though_two_are_alike():
    made = new("Name,Roll 1,Roll 2,Roll 3\nFox,Bite,Bite,Hide\nOwl,Hoot,Hoot,Dive\nElk,Kick,Kick,Rest")
    assert "Roll 2: Bite" in first_card(made)


def test_the_header_text_is_the_title():
    made = new(with_column("Level", "123").replace("Name,Rules", "Header text,Body text"))
    assert made.tabs[0].title == "Header text"


def test_null_prints_only_as_a_type():
    made = new("Name,Type,Needs\nFox,Null,Null\nOwl,Bird,A tree\nElk,Beast,Null")
    assert first_card(made) == "Fox Null"


def test_none_prints_only_outside_a_numbered_series():
    made = new("Name,Armour,Fear 1,Fear 2\nFox,none,hounds,none\nOwl,feathers,crows,smoke\nElk,hide,wolves,none")
    assert first_card(made).endswith("Fox Armour: none Fear 1: hounds")


def test_a_short_answer_is_labelled_and_is_not_the_title():
    text = "Question,Answer\nWhich is the largest planet of all?,Jupiter\nWhat do we call a young goat?,A kid"
    assert first_card(new(text)) == "Which is the largest planet of all? Answer: Jupiter"


def test_a_column_of_zeros_with_a_few_ones_prints_only_the_ones():
    assert first_card(new("Name,Solo,Attack\nFox,0,0\nOwl,1,0\nElk,0,1")) == "Fox 0 Attack"


def test_an_answer_with_no_question_needs_no_label():
    assert first_card(new("Answer,Pack\nBees,Base\nA long nap,Extra")) == "Bees Pack: Base"


def test_a_cell_that_repeats_its_heading_is_a_tick():
    assert first_card(new("Name,Ritual\nFox,Ritual\nOwl,\nElk,Ritual")) == "Fox Ritual."


def test_a_text_typed_a_line_to_a_column_has_no_labels_and_keeps_its_order():
    made = new(
        "Name,Text 1,Text 2\nTax,Pay up.,The bank takes two coins from every player.\n"
        "Gift,Good news!,Each other player gives you one of their cards.\nJail,Caught.,Miss your next turn and pay a coin."
    )
    assert first_card(made) == "Tax Pay up. The bank takes two coins from every player."


def test_the_faces_of_a_die_stay_together():
    made = new("Title,1,2,3\nImp,Miss,Hit,Kill\nOgre,Miss,Hit,Wound\nHag,Curse,Hit,Kill")
    assert first_card(made) == "Imp 1: Miss 2: Hit 3: Kill"


def test_a_vague_heading_over_several_columns_is_no_part_of_their_labels():
    sheet = ",CARD STATS,,Build cost,\nName,Tons,Heat,Wood,Clay\nLaser,5,1,2,3\nCannon,7,2,1,1\nDrill,3,4,0,2"
    printed = " ".join(first_card(new(sheet)).split())
    assert "STATS" not in printed
    assert "Build cost" in printed


def test_a_key_in_a_heading_is_not_printed():
    assert "tap" not in first_card(new(with_column("Cost (T = tap, G = gold)", ("2 G and T", "1 G or T", "T alone"))))


@pytest.mark.parametrize(
    ("cells", "is_told"),
    [((7, 12, 9, 5, 8), True), (("Bites.", "Hoots.", "Runs.", "Digs.", "Swims."), False), ((1, 2, 3, 4, 5), False)],
)
def test_a_sheet_with_printed_numbers_but_no_headings_is_told_how_to_label_them(cells, is_told):
    made = new("Red Fox,{}\nBarn Owl,{}\nOld Elk,{}\nBlind Mole,{}\nSea Otter,{}".format(*cells))
    assert made.tabs[0].remarks[0] == "It has no headings, so its first row is a card."
    assert any("add a row of headings" in remark for remark in made.tabs[0].remarks) is is_told


def test_a_copyright_line_is_a_credit_and_is_labelled_once():
    text = first_card(new(with_column("Prompt", ["Prompt: © Fox Studio"] * 3)))
    assert text.endswith("Draw two cards and discard one. Prompt: © Fox Studio")


def test_effects_that_run_their_words_together_are_spaced():
    made = new("Name,Ability\nRat,OpponentDraws\nAnt,Heal\nOwl,DamageOpponent")
    assert "Opponent draws" in first_card(made)


def test_rules_in_chinese_are_not_a_title():
    rules = ("总分加一", "每当你回合结束时，抽一张资源卡", "直接胜利", "随机弃掉一张手牌，再抽一张", "多看一张牌")
    assert new("\n".join(f"{n % 3 + 3},{n % 2},{text}" for n, text in enumerate(rules))).tabs[0].title is None


@pytest.mark.parametrize(("group", "role"), [("Stats", "cost"), ("Upgrade", "stat")])
def test_a_cost_under_a_group_that_says_nothing_has_its_badge(group, role):
    made = new(f"Card,,{group},\nName,Type,Cost,Attack\nFox,Beast,2,3\nOwl,Bird,1,2\nElk,Beast,4,5")
    assert [value for name, value in made.tabs[0].roles.items() if "Cost" in name] == [role]


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [("1054 1421 1902", "1054 Year"), ("1200 1500 1800", "1200 Column B"), ("☆3 ☆4 ☆3", "☆3"), ("$3 $4 $2", "$3")],
)
def test_numbers_with_no_heading_are_labelled_by_what_they_look_like(numbers, expected):
    rows = (
        f"{name},{number}" for name, number in zip(("Red Fox", "Barn Owl", "Old Elk"), numbers.split(), strict=True)
    )
    made = new("\n".join(rows))
    assert first_card(made) == f"Red Fox {expected}"
    assert any("add a row of headings" in remark for remark in made.tabs[0].remarks) == ("Column" in expected)


def test_an_ability_that_few_cards_have_is_not_their_title():
    rows = (f"{level},{ability}" for level, ability in enumerate(["null", "wild", "null", "steal", "null"], 1))
    assert new("Points,Card Ability\n" + "\n".join(rows)).tabs[0].title is None


def test_a_zero_that_most_cards_have_among_words_is_not_printed():
    assert first_card(new("Name,Science,Life\nFox,0,2\nOwl,1 gear,3\nElk,0,4\nYak,0,1")) == "Fox 2 Life"


def test_a_short_word_with_no_heading_needs_no_label():
    rows = (
        f"{name},Age,Draw {number} cards and keep one." for number, name in enumerate(("Ice", "Iron", "Steam", "Oil"))
    )
    assert first_card(new("\n".join(rows))) == "Ice Age Draw 0 cards and keep one."


def test_a_heading_that_is_only_a_line_to_write_on_is_read():
    assert first_card(new("Name,Life,________\nFox,2,\nOwl,3,wise\nElk,4,tall")) == "Fox 2 Life"


@pytest.mark.parametrize("line_break", ["\n", r"\n", "<br>"])
def test_a_badge_has_a_space_for_a_line_break(line_break):
    assert first_card(new(f'Name,Life\nFox,"2{line_break}+1"\nOwl,3\nElk,4')) == "Fox 2 +1 Life"


def test_long_headings_over_yes_and_no_wrap():
    long = "May be played during the turn of the player on your left"
    assert long in first_card(new(f"Name,{long},Flies\nFox,yes,yes\nOwl,no,yes\nElk,yes,no"))


def test_ticks_under_a_lone_question_mark_are_left_off():
    assert first_card(new("Name,Life,?\nFox,2,TRUE\nOwl,3,FALSE\nElk,4,TRUE")) == "Fox 2 Life"


@pytest.mark.parametrize("heading", ["Cost", "Attack"])
def test_a_number_in_words_takes_a_line_on_its_own_card_only(heading):
    numbers = "Fox,Run.,3\nOwl,Hoot.,1\nElk,Stand.,2\nBat,Fly.,4"
    made = new(f"Name,Rules,{heading}\n{numbers}\nImp,Hide.,Discard a card")
    assert f"3 {heading}" in first_card(made) and ":" not in first_card(made)
    write({"game/cards.csv": f"Name,Rules,{heading}\nFox,Run.,Lose a turn"})
    assert first_card(made) == f"Fox Run. {heading}: Lose a turn"


@pytest.mark.parametrize(("rules", "is_printed"), [("Draw a card.", False), ("Draw X cards.", True)])
def test_an_x_in_place_of_many_numbers_means_none_unless_the_rules_use_it(rules, is_printed):
    others = "Owl,Hoot.,x,\nElk,Stand.,2,1\nBat,Fly.,3,\nCat,Nap.,1,2\nHen,Peck.,x,x"
    words = first_card(new(f"Name,Rules,Worth,Bonus\nFox,{rules},x,x\n{others}"))
    assert ("x Worth" in words, "x Bonus" in words) == (is_printed, is_printed)


def test_a_range_that_starts_below_zero_is_not_joined_with_a_dash():
    assert "-2 … 6" in first_card(new("Name,Min score,Max score\nFox,-2,6\nOwl,0,3\nElk,1,4"))


@pytest.mark.parametrize(("first", "expected"), [("Starter", " Starter"), ("None", ""), ("1", " Tier: 1")])
def test_cells_that_mostly_start_with_their_label_get_it_again_only_if_one_needs_it(first, expected):
    assert first_card(new(with_column("Tier", (first, "Tier 2", "Tier 3")))) == f"Red Fox {RULES[0]}{expected}"


def test_a_tick_is_left_off_where_a_labelled_text_says_the_same():
    sheet = "Name,leader,leaderDesc\nFox,x,Gain two with a scout.\nOwl,,\nElk,x,Lose one with a leader."
    assert first_card(new(sheet)) == "Fox Leader: Gain two with a scout."


def test_a_tick_is_printed_if_some_card_has_it_without_the_text():
    sheet = "Name,leader,leaderDesc\nFox,x,\nOwl,,\nElk,x,Lose one with a leader."
    assert first_card(new(sheet)) == "Fox Leader."


def test_a_quotation_is_followed_by_its_source():
    rows = [f"Fox,{RULES[0]},Mine now.,A crow", f"Owl,{RULES[1]},,", f"Elk,{RULES[2]},Move along.,"]
    assert "Mine now. — A crow" in first_card(new("\n".join(["Name,Rules,Quote,Source", *rows])))


@pytest.mark.parametrize(("second", "is_printed"), [("none", False), ("hooves", True)])
def test_a_none_that_most_cards_have_prints_nothing(second, is_printed):
    assert ("Weapon" in first_card(new(with_column("Weapon", ["none", second, "antlers"])))) is is_printed
