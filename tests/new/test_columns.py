"""What is on each card: its title, the columns that print, their labels, and other programs' markup."""

import re
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from kit import picture, words, write

import cardgen
from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words
from cardgen.text import markup

pytestmark = pytest.mark.usefixtures("folder")
RULES = ("Draw two cards and discard one.", "Every other player loses a coin.", "Take another turn after this.")


def new(text, **files):
    write({"cards.csv": text} | files)
    return create("game", "cards.csv")


def with_column(heading, cells):
    rows = zip(("Red Fox", "Barn Owl", "Old Elk"), RULES, cells, strict=True)
    return f"Name,Rules,{heading}\n" + "\n".join(f'{name},{rules},"{cell}"' for name, rules, cell in rows)


def first_card(made):
    """Give the words on the first card's front, once the project is known to build with no message."""
    first = load(made.deck)[0].cards[0].id
    assert cardgen.build(made.deck, "print", jobs=1, only=first, paper="a4").diagnostics == []
    (pdf,) = Path("output").rglob("print/*a4.pdf")
    return words(pdf).partition(" 1 in 2 cm")[0]  # the page's ruler comes next


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Monster,Attack name,Life\nImp,Nip,1\nOgre,Smash,5\nHag,Hex,2", "Monster"),
        ("Card,Title\nThe Well,\nTwo of Keys,Doubt\nThe Road,\nSix of Keys,Rest\nThe Gate,", "Card"),
        ("Colour,Role,Life\nRed,Cook,1\nBlue,Guard,2\nGreen,Spy,2", "Role"),
        ("Trick,Speed\n" + "Duck,1\nLeap,2\n" * 5, "Trick"),
        ("Text,Worth\nBig garden,3\nLeaky roof,-2\nQuiet street,2", "Text"),
        ("Kartentyp,Kartentitel,Kosten\nTier,Fuchs,1\nOrt,Wald,2\nDing,Seil,1", "Kartentitel"),
        ("阵营,装备名字,费用\n红,短剑,1\n蓝,木盾,2\n绿,长弓,1", "装备名字"),
        ("Name,Title\n" + "".join(f"Tactic {'AB'[n % 2]},Ruse {chr(65 + n // 2)}\n" for n in range(10)), "Title"),
        ("Text,Flavor\nBig garden,Green.\nLeaky roof,Wet.\nThe street where nothing ever happens,Calm.", "Text"),
        ("Score,Suit\n2 points,a\n3 points a pair,b\n5 points,a", None),
    ],
)
def test_the_title_is_the_column_most_like_names(text, title):
    assert new(text).tabs[0].title == title


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        ("Look", ("a.html", "b.html", "a.html"), "is for another program"),
        ("Frame", ("wide", "tall", "wide"), "is for another program"),
        ("Text colour", ("#fff", "#000", "#fff"), "is for another program"),
        ("Colour", ("255,0,0", "0,9,0", "0,0,80"), "is for another program"),
        ("Art scale", (1, 2, 1), "is for another program"),
        ("Show border", ("yes", "no", "yes"), "is for another program"),
        ("box[style:fill]", (0, 1, 0), "is for another program"),
        ("Does", ("draw_two", "lose(1)", "extraTurn"), "is for another program"),
        ("Effect", ("DRAW 2", "TAKE_COIN ALL 1", "AGAIN"), "is for another program"),
        ("effect_value", (2, 1, 1), "is for another program"),
        ("Short", ("redfox", "barn-owl", "oldelk2"), "repeats the title"),
        ("Rules (FR)", ("Piochez deux cartes.", "Perdez un sou.", "Rejouez."), "is a translation"),
        ("Set", ("Base",) * 3, "is the same on every card"),
        ("Shield", ("x",) * 3, "is the same on every card"),
        ("Name length", (7, 8, 7), "is for another program"),
        ("Energy", ("sun", "sun_sun", "sun_rain_rain"), None),
        ("Cursed", ("FALSE",) * 3, "says nothing on any card"),
        ("All", [f"{name}: {rules}" for name, rules in zip(("Red Fox", "Barn Owl", "Old Elk"), RULES, strict=True)],
         "joins other columns"),
        ("Notes", ("Draw one more?", "", "Gain 2"), "holds notes"),
        ("Background", ("Born under a bad moon.", "Raised by two old crows.", "Nobody knows where from."), None),
        ("Style", ("Crane kick", "Tiger claw", "Crane kick"), None),
        ("Key", ("Brass", "Iron", "Brass"), None),
        ("Keywords", ("first_strike", "long_reach", "first_strike"), None),
        ("Status", ("Done", "Draft", "Idea"), "holds notes"),
        ("Status", ("Asleep", "Burning", "Dazed"), None),
        ("Budget", (1, 2, 1), None),
        ("Link", (1, 2, 1), None),
        ("Icon", ("crumb", "twig", "crumb"), "describes the art"),
        ("Hm", ("Too strong?", "", ""), "holds notes"),
        ("Bonus", ("Draw one if you win", "", ""), None),
        ("Fun?", ("yes", "no", "yes"), "holds notes"),
        ("Rationale", ("Gives red some reach", "Slows the leader", "Ends the game"), "holds notes"),
        ("Old rules", ("Draw three.", "Lose two coins.", "Wait."), "is an earlier version"),
        ("Original owner", ("Miller", "Smith", "Baker"), None),
        ("Rules short", ("Draw 2, drop 1.", "All lose 1.", "Go again."), "repeats another column"),
        ("Effect", ("draw:2", "coins:1", "again:true"), "is for another program"),
        ("Token", [f"0x{number}f339d6b131ffce3efd11d97e5a50" for number in range(3)], "is for another program"),
        ("Art type", ("photo", "logo", "photo"), "is for another program"),
        ("Icon type", ("Sun", "Moon", "Sun"), None),
        ("Internal role", ("Ramp", "Burn", "Ramp"), "is for another program"),
        ("E1 param", (4, 1, 2), "is for another program"),
        ("Harm", ("dmg = foe.life;", "dmg += 2;", "dmg = 0;"), "is for another program"),
        ("Sort", (10, 20, 30), "only numbers the rows"),
        ("Sort", (3, 0, 3), None),
        ("Column 5", (1, 2, 1), "has numbers but no heading"),
        ("Arg0", (4, 1, 2), "is for another program"),
        ("Cost[0]", (1, 2, 1), "is for another program"),
        ("Delta", (1, 2, 1), None),
        ("Cost kind", ("numeric", "numeric", "special"), "is for another program"),
        ("Frame", ("Card fox", "Card owl", "Card elk"), "is for another program"),
        ("Theme", ("big_ideas", "far_places", "big_ideas"), None),
        ("quick_icon", ("quick",) * 3, "is the same on every card"),
        ("VPAdj", (1, 2, 1), "is for balancing"),
        ("Texture", ("creamy", "crisp", "creamy"), None),
        ("Unnamed: 2", (1, 2, 1), "has numbers but no heading"),
        ("色番号", (1, 2, 3), "only numbers the rows"),
        ("攻撃期待値", (1, 2, 1), "is for balancing"),
        ("beschreibung_de", ("Ziehe zwei Karten.", "Verliere eine Münze.", "Noch ein Zug."), "is a translation"),
    ],
)  # fmt: skip
def test_a_column_is_left_off_for_what_it_holds(heading, cells, reason):
    assert new(with_column(heading, cells)).tabs[0].left_off.get(heading) == reason


@pytest.mark.parametrize(
    ("notes", "is_printed"),
    [("+1 damage when you move", True), ("Maybe +1 damage is too much", False), ("From the old box", False)],
)
def test_a_few_notes_are_printed_if_they_read_as_rules(notes, is_printed):
    made = new(f"Name,Range,Notes\nBow,3,{notes}\nAxe,1,\nPike,2,\nSling,2,")
    assert ("Notes" in made.tabs[0].roles) == is_printed


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("Top action,Bottom action", "Move up to two spaces.,Hit a foe beside you.",
         "Top action: Move up to two spaces. Bottom action: Hit a foe beside you."),
        ("Ability,Description", "Move up to two spaces in a line.,A quick and quiet hunter.",
         "A quick and quiet hunter. Ability: Move up to two spaces in a line."),
        ("When discarded", "Take a coin from each other player.", "When discarded: Take a coin from each other player."),
        ("Skill name,Skill text", "Dash,Move up to two spaces.", "Skill: Dash – Move up to two spaces."),
        ("gain_type,gain_amount", "wood,2", "Gain: 2 wood"),
        ("period.label", "Iron Age", "Period: Iron Age"),
        ("icon_one", "{coin}", "Icon one:"),
        ("range_min,range_max", "1,3", "1–3 Range"),
        ("Artist,Rules", "Nobody,Move up to two spaces.", "Move up to two spaces. Artist: Nobody"),
        ("Traits,is_rare", "first_strike;swift,TRUE", "first strike, swift Rare."),
        ("Attack,Cost,Move,Cost", "3,1,2,4", "1 Attack cost 3 Attack 2 Move 4 Move cost"),
        ("Flies?,Life", "1,2", "Flies. 2 Life"),
        ("Level,max_hp", "Level one,4", "Level one 4 Max HP"),
    ],
)  # fmt: skip
def test_labels_tell_a_cards_parts_apart(headings, cells, expected):
    assert first_card(new(f"Name,{headings}\nFox,{cells}\nOwl,{cells}")) == f"Fox {expected}"


def test_notes_are_the_rules_where_the_effects_are_code():
    made = new(f"Name,Effect,Note\nFox,onPlay: draw(2),{RULES[0]}\nOwl,steal(1),{RULES[1]}")
    assert first_card(made) == f"Fox {RULES[0]}"


@pytest.mark.parametrize(("others", "expected"), [(("Thorns", "x"), "Fox"), (("", "x"), "Fox Shield.")])
def test_an_x_is_none_among_words_and_a_tick_among_blanks(others, expected):
    assert first_card(new("Name,Shield\nFox,x\nOwl,{}\nElk,{}".format(*others))) == expected


def test_a_placeholder_named_like_a_yes_or_no_column_is_an_icon():
    made = new("Name,Rules,Forest\nFox,Hide in your {{FOREST}} now.,TRUE\nOwl,Fly over one hill.,FALSE\nElk,Eat.,maybe")
    assert "your TRUE" not in first_card(made)


def test_dashes_and_rare_zeros_print_nothing():
    text = "Name,Type,Tribe,Wood,Clay,Ore,Wool,Corn,Life\nFox,-,-,0,0,0,0,2,0\nOwl,Bird,Night,1,1,1,1,0,2\nElk,Deer,Day,0,0,0,0,0,3"
    assert first_card(new(text)) == "Fox Corn: 2 0 Life"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Draw.%nPass.", "Draw.<br>Pass."),
        (r"Draw.\13\Say \34\hi\34\.", 'Draw.<br>Say "hi".'),
        (r"Say \qhi\q\c then go.", 'Say "hi", then go.'),
        (r"\textbf{Pay \emph{now}}\\ 50\% off", "<b>Pay <i>now</i></b><br> 50% off"),
        (r"Pay 2\coin{} \to \token, {\bf fast}", "Pay 2{coin} → {token}, <b>fast</b>"),
        (r"\textcolor{red}{Burn} $2\times$", "<color=red>Burn</color> 2×"),
        ("Pay :coin::coin: or :ore-dust:", "Pay {coin}{coin} or {ore-dust}"),
        (r"Pay 2$G or 1 $F for 1 \C or 2 \C.", "Pay 2{G} or 1 {F} for 1 {C} or 2 {C}."),
        ("Pay 2{{icon_coin:large}}", "Pay 2{coin}"),
        ("<Swift> Pay 2 <ore>.", "<b>Swift</b> Pay 2 {ore}."),
        ("Pay {Ore}, {ore}, {CON} or {game-icons:zq}.", "Pay {Ore}, {Ore}, <b>CON</b> or {zq}."),
        ("<font color=mine>Pay</font> now", "<font>Pay</font> now"),
        ("[Action] Pay 2 [Gold] or [wood].", "[Action] Pay 2 {Gold} or {wood}."),
        ('Pay <img src="icons/coin.png"> now', "Pay {coin} now"),
        ("[center][b]Pay[/b] to <kw>fly</kw>[/center]", "<b>Pay</b> to <b>fly</b>"),
        ("{{ name }} deals {power} power.", "Fox deals 3 power."),
        ("Pay _now_ or ____.", "Pay <i>now</i> or ____."),
        ('["Pay", "Run"]', "Pay, Run"),
        ("Pay <1G> or <2G>, then <DRAW_CARD> now", "Pay {1G} or {2G}, then <b>DRAW CARD</b> now"),
        ("Pay {Gold:2} on a {Dice:Miss}_x000D_", "Pay 2 {Gold} on a {Dice Miss}"),
        ("<center>(food)(food) or (ore)(food) for card(s)", "{food}{food} or {ore}{food} for card(s)"),
        ("When ~ runs, exile ~.", "When Fox runs, exile Fox."),
        (r"Pay now. \skipsTheNextRound", "Pay now. <b>skips The Next Round</b>"),
    ],
)
def test_another_programs_markup_is_rewritten(cell, expected):
    quoted = cell.replace('"', '""')
    made = new(f'Name,Rules,Power\nFox,"{quoted}",3\nOwl,Hoot at the moon tonight.,4')
    assert load(made.deck)[0].cards[0].fields["rules"] == expected
    assert not re.search(r"[\\<{]", first_card(made))


@pytest.mark.parametrize(
    "cell",
    [
        "At 10:30:00, trade 2:1. Note: cost: 3",
        r"Attack and\or run.\nThen rest.",
        "Pay $5 or $3, 100%natural, 5% to 10%",
        "Beats {{ name #9 }} at once",
        "Draw [optional] if life < 3 and coins > 2",
        "Take card(s) (any)(once)",
        "Print grid[i][j] and row[i]",
        "Mail me@home about ~5 of ____ and ____",
    ],
)
def test_ordinary_writing_is_not_rewritten(cell):
    assert "rewrite" not in new(f'Name,Rules\nFox,"{cell}"\nOwl,Hoot.').deck.read_text(encoding="utf-8")


def test_a_row_that_is_added_later_is_rewritten_too():
    made = new("Name,Rules\nFox,Pay :coin:.\nOwl,Hoot.")
    Path("game/cards.csv").write_text("Name,Rules\nElk,Take :coin: now.", encoding="utf-8")
    assert [run.text for run in markup.parse(load(made.deck)[0].cards[0].fields["rules"]) if run.icon] == ["coin"]


@pytest.mark.parametrize(("rule", "code"), [("a: [b]", "wrong-shape"), ("a: {column: nmae}", "unknown-column")])
def test_a_bad_rewrite_rule_is_an_error(rule, code):
    made = new("Name,Rules\nFox,Run.\nOwl,Hoot.")
    deck = made.deck.read_text(encoding="utf-8")
    made.deck.write_text(deck.replace("from: cards.csv", f"from: cards.csv\n    rewrite: {{{rule}}}"), encoding="utf-8")
    assert [each.code for each in cardgen.validate(made.deck, "print", jobs=1).diagnostics] == [code]


def test_icons_that_the_library_cannot_tell_apart_print_their_names():
    made = new("Name,Rules\nFox,Pay {gold} or {money}.\nOwl,Take {swordz} or {sword}.")
    assert sorted(path.stem for path in Path("game/art/icons").iterdir()) == ["money", "sword", "swordz"]
    assert "money" in first_card(made)


@pytest.mark.parametrize("content", ['<svg><image href="{{ card.art }}"/></svg>', "<svg><g></svg>"])
def test_a_nearby_file_that_cannot_be_drawn_is_not_taken_for_an_icon(content):
    assert first_card(new("Name,Rules\nFox,Pay {coin}.\nOwl,Hoot.", **{"coin.svg": content})).startswith("Fox Pay")


def test_icons_and_colours_are_chosen_in_other_languages():
    deck = new("Nombre,Tipo\nLobo gris,Rojo\nEspada rota,Azul\n炎の剣,Azul").deck.read_text(encoding="utf-8")
    assert '"Lobo gris": game-icons:wolf-head' in deck and '"炎の剣": game-icons:broadsword' in deck
    assert '"Rojo": "#cf3f2e"' in deck


def test_unprinted_columns_still_choose_the_icon_and_the_colour():
    rows = ("Zed,blue,an old anvil", "Yul,red,two cats", "Xan,red,a tall crown", "Wim,blue,one apple")
    made = new("Name,Layout,Art\n" + "\n".join(rows))
    deck = made.deck.read_text(encoding="utf-8")
    assert '"Zed": game-icons:anvil' in deck and '"red": "#cf3f2e"' in deck
    assert first_card(made) == "Zed"


def test_the_picture_is_each_cards_own():
    files = {name: picture((900, 900), "red") for name in ("frame.png", "fox.png", "owl.png")}
    made = new("Name,Base image,Image\nFox,frame.png,fox.png\nOwl,frame.png,owl.png", **files)
    assert made.tabs[0].roles["Image"] == "picture"


def test_pictures_that_stand_for_a_suit_are_printed_as_icons():
    files = {name: picture((900, 900), "red") for name in ("fox.png", "owl.png", "elk.png", "bat.png", "day.png")}
    rows = "Fox,fox.png,day.png\nOwl,owl.png,dusk.png\nElk,elk.png,day.png\nBat,bat.png,dusk.png"
    made = new(f"Name,Image,Suit\n{rows}", **files)
    assert [card.fields["suit"] for card in load(made.deck)[0].cards[:2]] == ["{day}", "{dusk}"]
    assert sorted(path.name for path in Path("game/art/icons").iterdir()) == ["day.png", "dusk.svg"]


@pytest.mark.parametrize("style", ["classic", "bold", "light"])
def test_an_emoji_can_be_the_picture(style):
    write({"cards.csv": "Name,Emoji,Life\nFox,🦊,1\nOwl,🦉,2\nElk,,3"})
    made = create("game", "cards.csv", style=style)
    assert made.tabs[0].roles["Emoji"] == "emoji"
    assert "Emoji" not in first_card(made)


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        ("Description", ("A fox at dusk, soft lighting", "Close-up of an owl asleep", "An elk, as an oil painting"),
         "describes the art"),
        ("Fertig", ("x", "", "x"), "holds notes"),
        ("", (7, 3, 12), "has numbers but no heading"),
    ],
)  # fmt: skip
def test_a_column_is_left_off_for_what_its_cells_hold(heading, cells, reason):
    assert list(new(with_column(heading, cells)).tabs[0].left_off.values()) == [reason]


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


def test_a_cell_may_quote_another_row():
    made = new("Name,Rules\nFox,Hide from the {{ name #4 }} for one turn.\n\nHound,Find any card that is hidden.")
    assert "Hide from the Hound for one turn." in first_card(made)


def test_a_type_that_is_given_twice_prints_once():
    printed = first_card(new(f"Name,Type,Subtype,Rules\nFox,Beast,Beast,{RULES[0]}\nOwl,Beast,Bird,{RULES[1]}"))
    assert printed.count("Beast") == 1


def test_an_address_in_a_cell_is_not_taken_for_an_icon():
    made = new(with_column("Contact", [f"Write to fox{number}@wood.example for some help" for number in (1, 2, 3)]))
    assert "fox1@wood.example" in first_card(made)


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        ("Old rules", ("Draw one card at dawn.", "Lose a coin at dusk.", "Miss your next turn."), "is an earlier version"),
        ("Rules changes vs print", ("Now draws a second card", "", "No longer costs a coin"), "holds notes"),
        ("fr_nom", ("Renard roux", "Chouette effraie", "Vieil élan"), "is a translation"),
        ("Original owner", ("Miller", "Smith", "Abbot"), None),
    ],
)  # fmt: skip
def test_other_versions_of_a_column_are_left_off(heading, cells, reason):
    assert new(with_column(heading, cells)).tabs[0].left_off.get(heading) == reason


def test_none_prints_only_after_a_label():
    printed = first_card(new(f"Name,Armour,Rules\nFox,None,None\nOwl,Feathers,{RULES[0]}\nElk,Hide,{RULES[1]}"))
    assert printed == "Fox Armour: None"


def test_numbers_stay_on_a_card_when_a_long_text_has_to_go():
    rules = {"Dawn": RULES[0] * 8, "Dusk": RULES[1] * 40}
    rows = (f"{name},{life},{name} {rules['Dawn']},{name} {rules['Dusk']}" for life, name in enumerate(("Fox", "Owl")))
    made = new("Name,Life,Dawn,Dusk\n" + "\n".join(rows).replace(".", ". "))
    assert made.tabs[0].left_off == {"Dusk": "does not fit"}
    assert "Life: 0" in first_card(made)


def test_a_code_that_always_goes_with_a_word_is_left_off():
    rows = (f"Imp {n},{('Fire', 'Ice')[n % 2]},{n % 2 + 7},{RULES[n % 3]}" for n in range(6))
    assert new("Name,Element,Element number,Rules\n" + "\n".join(rows)).tabs[0].left_off == {
        "Element number": "repeats another column"
    }


def test_a_bar_between_sentences_breaks_the_line():
    made = new("Name,Rules\nFox,Draw a card. | Gain a coin.\nOwl,Move a space. | Lose a life.\nElk,Wait a turn.")
    assert "|" not in first_card(made)
    assert "Gain a coin." in first_card(made)


def test_true_and_false_among_numbers_print_as_a_tick_and_nothing():
    made = new("Name,Ward\nFox,TRUE\nOwl,FALSE\nElk,2\nBat,3\nHen,1")
    assert [card.fields.get("ward", "") for card in load(made.deck)[0].cards] == ["✓", "", 2, 3, 1]


def test_a_second_column_of_copies_is_left_off():
    made = new("Name,Copies,Copies printed\nFox,2,1\nOwl,3,3\nElk,1,0")
    assert (made.tabs[0].cards, made.tabs[0].left_off) == (6, {"Copies printed": "counts copies"})


def test_a_path_in_quotes_names_a_picture():
    made = new('Name,Art\nFox,"""D:\\Game\\art\\fox.png"""\nOwl,', **{"art/fox.png": picture((600, 400), "red")})
    assert made.warnings == []
    assert load(made.deck)[0].cards[0].fields["art"] == "fox.png"


def test_several_columns_of_symbols_are_icons_and_none_is_the_picture():
    rows = (f"Imp {n},{a}.png,{b}.png,{a}.png" for n, (a, b) in enumerate([("sun", "moon"), ("moon", "sun")] * 3))
    made = new("Name,Cost icon,Gain icon,Loss icon\n" + "\n".join(rows))
    assert "picture" not in made.tabs[0].roles.values()
    assert load(made.deck)[0].cards[0].fields["cost_icon"] == "{sun}"


def test_a_word_whose_icon_is_taken_is_told_so():
    (told,) = new("Name,Rules\nFox,Gain {coin}.\nOwl,Gain {gold}.").warnings
    assert told.message == "There is no separate picture for {gold}, so its name stands in."


def test_numbers_that_start_again_for_each_suit_are_printed():
    rows = (f"{rank},{suit},Tune {suit}{chr(64 + rank)}" for suit in ("Sun", "Moon") for rank in range(1, 11))
    assert "Number" in new("Number,Suit,Title\n" + "\n".join(rows)).tabs[0].roles


def test_a_switch_that_is_on_for_every_card_is_left_off():
    assert new(with_column("is_active", (1, 1, 1))).tabs[0].left_off == {"is_active": "is for another program"}


def test_no_answer_of_several_is_the_title():
    rows = (f"What is {n} and {n}?,just {n},about {2 * n},over {3 * n}" for n in range(1, 6))
    assert new("Question,A,B,C\n" + "\n".join(rows)).tabs[0].title is None


def test_a_zero_among_sentences_prints_nothing():
    assert first_card(new(f"Name,Rules\nFox,0\nOwl,{RULES[0]}\nElk,{RULES[1]}")) == "Fox"


def test_the_names_of_art_files_are_symbols_and_numbers():
    rows = (f"Imp {n},{('Eye', 'Hand')[n % 2]}.eps,{n % 3}.eps" for n in range(1, 9))
    first = load(new("Name,@sense,@gems\n" + "\n".join(rows)).deck)[0].cards[0].fields
    assert (first["sense"], first["gems"]) == ("{Hand}", 1)


def test_a_column_that_is_named_like_several_for_a_program_is_one_too():
    headings = "Name,Rules,Zone read,Cue read,Aim read,Span read"
    rows = (f"Imp {n},{rules},hand,on_play,own_imp,one_turn" for n, rules in enumerate(RULES))
    assert list(new("\n".join((headings, *rows))).tabs[0].roles) == ["Name", "Rules"]


def test_the_designer_may_choose_what_is_printed():
    write(
        {
            "cards.csv": "Name,Anzahl,Mode,Notes,Rules\nFox,3,wide,Too fast?,Run far away now.\nOwl,2,tall,,Hoot at the moon."
        }
    )
    made = create("game", "cards.csv", printed={"anzahl": True, "Notes": True, "Mode": False})
    assert (made.tabs[0].cards, made.tabs[0].left_off) == (2, {"Mode": "was not asked for"})
    assert {"Anzahl", "Notes"} <= made.tabs[0].roles.keys()
    assert "fast" in first_card(made) and "wide" not in first_card(made)


def test_a_column_that_is_asked_for_must_exist():
    write({"cards.csv": "Name,Mode\nFox,wide\nOwl,tall"})
    with pytest.raises(cardgen.CardgenError) as raised:
        create("game", "cards.csv", printed={"Mdoe": False})
    assert "'Mode'" in raised.value.diagnostics[0].hint
    assert not Path("game").exists()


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


def test_cards_that_all_name_one_colour_have_that_frame():
    rows = "".join(
        f"Seal {letter},{rarity},Green\n" for letter, rarity in zip("ABCD", ["Common", "Rare"] * 2, strict=True)
    )
    deck = new("Name,Rarity,Color\n" + rows).deck.read_text()
    assert '"Green": "#2f8f4e"' in deck
    assert '"Rare": "#' not in deck


def test_a_short_text_is_printed_in_place_of_an_essay():
    rows = "".join(
        f"{name},{f'The {name} has a long story to tell. ' * 20},{rule}\n"
        for name, rule in zip(("Fox", "Owl", "Elk"), RULES, strict=True)
    )
    made = new("Name,Text,Short text\n" + rows)
    assert made.tabs[0].left_off == {"Text": "has a shorter form"}
    assert first_card(made).endswith(f"Fox {RULES[0]}")


@pytest.mark.parametrize(
    ("heading", "cells", "printed"),
    [("gain[wood]", "123", "1 Gain wood"), ("row1", "302", "3 Row 1"), ("Range", ["NaN", "far", "near"], "")],
)
def test_a_scripts_headings_and_blanks_are_printed_for_players(heading, cells, printed):
    assert first_card(new(with_column(heading, cells))).endswith(f"Red Fox {RULES[0]} {printed}".strip())


def test_a_badge_of_signs_needs_no_label():
    assert "Column" not in first_card(new(with_column("?", "♠♥♣")))


def test_pictures_and_frame_colours_are_not_called_printed():
    told = list(in_words(new("Name,Art,Tint,Life\nFox,fox.png,#aa3300,1\nOwl,owl.png,#0033aa,2").tabs))
    assert told[2:] == ["  Pictures: Art.", "  Frame color: Tint.", "  Also printed: Life."]


def test_many_columns_beside_the_table_are_named_together():
    sheet = (
        "Name,Rules,Life\n"
        + "".join(f"Beast {letter},{RULES[0]},2\n" for letter in "ABCDEFGH")
        + ",,,,,1,2,3,4,5,6,7\n"
    )
    assert new(sheet).tabs[0].left_off == {"7 columns from F to L": "is beside the table"}


def test_stacked_tables_are_named_after_their_decks():
    def table(deck, heading, names):
        return f"Deck,Name,{heading}\n" + "".join(
            f"{deck},{name},{rule}\n" for name, rule in zip(names, RULES, strict=True)
        )

    made = new(table("Allies", "Rules", ("Fox", "Owl", "Elk")) + table("Threats", "Effect", ("Fire", "Flood", "Frost")))
    assert [(tab.name, tab.cards) for tab in made.tabs] == [("Allies", 3), ("Threats", 3)]


def test_a_stacked_tables_own_title_comes_before_its_deck():
    def table(title, deck, heading, names):
        rows = "".join(f"{deck},{name},{rule}\n" for name, rule in zip(names, RULES, strict=True))
        return f"{title},,\nDeck,Name,{heading}\n{rows},,\n"

    first = table("Age 1", "Red", "Rules", ("Fox", "Owl", "Elk"))
    made = new(first + table("Age 2", "Blue", "Effect", ("Fire", "Flood", "Frost")))
    assert [tab.name for tab in made.tabs] == ["Age 1", "Age 2"]


@pytest.mark.parametrize("headings", ["0 Name,1 Range,2 Rules", "Name [1],Range [2],Rules [3]"])
def test_the_numbers_of_the_columns_are_not_printed_with_their_headings(headings):
    made = new(f"{headings}\nFox,7,{RULES[0]}\nOwl,8,{RULES[1]}")
    assert first_card(made) == f"Fox {RULES[0]} 7 Range"


def test_numbers_in_some_headings_stay_in_their_labels():
    assert "2 players" in first_card(new("Name,2 players,3 players\nFox,7,8\nOwl,8,9"))


@pytest.mark.parametrize(
    ("heading", "texts", "expected"),
    [
        ("Value", ("Deal [VAL] damage.", "Block [VAL] damage.", "Rest."), "Deal 5 damage."),
        ("数值", ("造成[数值]点伤害", "恢复[数值]点生命", "休息"), "造成5点伤害"),
        ("Arg0", ("Deal {0} damage.", "Run away.", "Rest."), "Deal 5 damage."),
        ("Attack", ("Cannot [Attack] yet.", "Run away.", "Rest."), "Cannot [Attack] yet."),
        ("Attack", ("[Attack]: Draw.", "[Attack]: Run.", "Rest."), "[Attack]: Draw."),
    ],
)
def test_a_number_is_filled_in_where_the_rules_quote_its_column(heading, texts, expected):
    rows = zip(("Fox", "Owl", "Elk"), texts, (5, 6, 7), strict=True)
    made = new(f"Name,Rules,{heading}\n" + "\n".join(f"{name},{text},{value}" for name, text, value in rows))
    assert load(made.deck)[0].cards[0].fields["rules"] == expected


@pytest.mark.parametrize(
    ("top", "reason"),
    [(("Red means not yet tried", "Blue is for this week"), "holds notes"), (("Draw a card each turn",) * 2, None)],
)
def test_a_key_at_the_top_of_the_last_column_is_left_off(top, reason):
    rows = (f"Beast {chr(65 + at)},{RULES[at % 3]},{top[at] if at < 2 else ''}" for at in range(20))
    assert new("Name,Rules,Extra\n" + "\n".join(rows)).tabs[0].left_off.get("Extra") == reason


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


def test_columns_that_agree_only_in_their_usual_value_are_both_printed():
    rows = [f"Beast {chr(65 + at)},nothing,nothing" for at in range(25)] + ["Mill,corn,flour", "Kiln,clay,brick"]
    assert new("Name,Takes,Gives\n" + "\n".join(rows)).tabs[0].left_off == {}


@pytest.mark.parametrize(("measures", "left_off"), [(4, 0), (12, 12)])
def test_very_many_columns_of_fractions_are_for_balancing(measures, left_off):
    headings = ",".join(f"b{number}" for number in range(measures))
    made = new(f"Name,{headings}\nFox{',0.5' * measures}\nOwl{',1.25' * measures}")
    assert list(made.tabs[0].left_off.values()) == ["is for balancing"] * left_off


def test_null_prints_only_as_a_type():
    made = new("Name,Type,Needs\nFox,Null,Null\nOwl,Bird,A tree\nElk,Beast,Null")
    assert first_card(made) == "Fox Null"


def test_a_short_tables_numbering_is_left_off_wherever_it_stands():
    rows = "".join(f"Beast {letter},{RULES[number % 3]},{number}\n" for number, letter in enumerate("ABCDEFG", 1))
    assert new("Name,Rules,Nummer\n" + rows).tabs[0].left_off == {"Nummer": "only numbers the rows"}


def test_a_named_colour_sets_the_frame_whatever_its_capitals():
    deck = new("Name,Type,Colour\nFox,Beast,green\nOwl,Beast,Green\nZap,Spell,red\nHex,Spell,black").deck.read_text()
    assert '"green": "#2f8f4e"' in deck and '"Green": "#2f8f4e"' in deck and '"red": "#cf3f2e"' in deck


def test_none_prints_only_outside_a_numbered_series():
    made = new("Name,Armour,Fear 1,Fear 2\nFox,none,hounds,none\nOwl,feathers,crows,smoke\nElk,hide,wolves,none")
    assert first_card(made).endswith("Fox Armour: none Fear 1: hounds")


def test_an_amount_is_printed_with_the_icon_of_what_it_counts():
    made = new("Name,Gain,Gain icon,Life\nFox,2,{zorp},1\nOwl,1,{blick},3\nElk,3,{zorp},2")
    assert first_card(made).endswith("Fox Gain: 2 zorp 1 Life")


def test_a_column_that_only_divides_others_is_left_off():
    made = new("Name,Life,,Speed\nFox,1,*,3\nOwl,2,*,5\nElk,4,*,1")
    assert made.tabs[0].left_off == {"column C": "is the same on every card"}
