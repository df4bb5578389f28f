"""How `new` rewrites the markup of other programs in a sheet's cells."""

import re
from pathlib import Path

import pytest
from sample_columns import first_card, new, with_column

import cardgen
from cardgen.deck import load
from cardgen.text import markup

pytestmark = pytest.mark.usefixtures("folder")


def test_a_placeholder_named_like_a_yes_or_no_column_is_an_icon():
    made = new("Name,Rules,Forest\nFox,Hide in your {{FOREST}} now.,TRUE\nOwl,Fly over one hill.,FALSE\nElk,Eat.,maybe")
    assert "your TRUE" not in first_card(made)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("@Sun: take a @sun.", "{Sun}: take a {Sun}."),
        (r"Draw.\rPass the\rrest.", "Draw.<br>Pass the<br>rest."),
        (r"Pay 2\red or a \ruby.", "Pay 2{red} or a {ruby}."),
        ("Draw.¶Pass.", "Draw.<br>Pass."),
        ("Gain [DrawCard], then [Rest].", "Gain {DrawCard}, then [Rest]."),
        ("Draw.──Pass.", "Draw.<br>Pass."),
        (r"What\'s the Jones\' plan?", "What's the Jones' plan?"),
        ("Set of 2:arrow:1:coin:", "Set of 2→1{coin}"),
        ("Take 2 :arrow: now", "Take 2 {arrow} now"),
        ("Draw.//Pass.//Rest.", "Draw.<br>Pass.<br>Rest."),
        ("Pay 1 #E# or 2 #C#.", "Pay 1 {E} or 2 {C}."),
        ("Gain {force:?} and {skill:Second wind}.", "Gain ? {force} and <b>Second wind</b>."),
        (
            "Pay (ore)(ore) or (BIG_card)(ore), then (turn_left).",
            "Pay {ore}{ore} or {BIG_card}{ore}, then {turn_left}.",
        ),
        ("Draw.%nPass.", "Draw.<br>Pass."),
        (r"Draw.\13\Say \34\hi\34\.", 'Draw.<br>Say "hi".'),
        (r"Say \qhi\q\c then go.", 'Say "hi", then go.'),
        (r"\textbf{Pay \emph{now}}\\ 50\% off", "<b>Pay <i>now</i></b><br> 50% off"),
        (r"Pay 2\coin{} \to \token, {\bf fast}", "Pay 2{coin} → {token}, <b>fast</b>"),
        (r"\textcolor{red}{Burn} $2\times$", "<color=red>Burn</color> 2×"),
        ("Pay :coin::coin: or :ore-dust:", "Pay {coin}{coin} or {ore-dust}"),
        (r"Pay 2$G or 1 $F for 1 \C or 2 \C.", "Pay 2{G} or 1 {F} for 1 {C} or 2 {C}."),
        ("Pay :coin: or some ore:ore:.", "Pay {coin} or some ore{ore}."),
        ("Pay :coin: or :$::$:.", "Pay {coin} or $$."),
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
        ("Pay {icons/coin.png} to <<Range 2>> now", "Pay {coin} to <b>Range 2</b> now"),
        ("Pay ore.svg:1 or core.svg:12 now", "Pay 1 {ore} or 12 {core} now"),
        (
            r"+1 Card\n+1 Buy\dWhen hit, run.\dAt dawn, rest.\dIf not, pay.",
            r"+1 Card\n+1 Buy<br>When hit, run.<br>At dawn, rest.<br>If not, pay.",
        ),
        (r"Now:\nPay \iFire, \iWater or \iEarth", r"Now:\nPay {iFire}, {iWater} or {iEarth}"),
        ("#Draw two#, #gain one# and #lose #life", "#Draw two#, #gain one# and #lose #life"),
        ("#Draw two#, #gain one#, #move on# #4#", "<b>Draw two</b>, <b>gain one</b>, <b>move on</b> <b>4</b>"),
        ('"+2 coins, and rest"', "+2 coins, and rest"),
        ('Read "+2" as "+3"', 'Read "+2" as "+3"'),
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


def test_a_name_that_is_spelled_with_a_dollar_is_not_an_icon():
    assert "Mr $neaky" in first_card(new(with_column("Owner", ["Mr $neaky", "Ms $hifty", "Nobody"])))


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


def test_a_cell_may_quote_another_row():
    made = new("Name,Rules\nFox,Hide from the {{ name #4 }} for one turn.\n\nHound,Find any card that is hidden.")
    assert "Hide from the Hound for one turn." in first_card(made)


def test_an_address_in_a_cell_is_not_taken_for_an_icon():
    made = new(with_column("Contact", [f"Write to fox{number}@wood.example for some help" for number in (1, 2, 3)]))
    assert "fox1@wood.example" in first_card(made)


def test_a_bar_between_sentences_breaks_the_line():
    made = new("Name,Rules\nFox,Draw a card. | Gain a coin.\nOwl,Move a space. | Lose a life.\nElk,Wait a turn.")
    assert "|" not in first_card(made)
    assert "Gain a coin." in first_card(made)


def test_true_and_false_among_numbers_print_as_a_tick_and_nothing():
    made = new("Name,Ward\nFox,TRUE\nOwl,FALSE\nElk,2\nBat,3\nHen,1")
    assert [card.fields.get("ward", "") for card in load(made.deck)[0].cards] == ["✓", "", 2, 3, 1]


def test_the_names_of_art_files_are_symbols_and_numbers():
    rows = (f"Imp {n},{('Eye', 'Hand')[n % 2]}.eps,{n % 3}.eps" for n in range(1, 9))
    first = load(new("Name,@sense,@gems\n" + "\n".join(rows)).deck)[0].cards[0].fields
    assert (first["sense"], first["gems"]) == ("{Hand}", 1)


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


def test_an_artists_handle_is_not_an_icon():
    made = new(with_column("Artist", ("@inkwell", "@quill", "Studio @inkwell")))
    assert "Artist: @inkwell" in first_card(made)


def test_an_icon_may_be_announced_in_capitals():
    made = new(with_column("Bonus", ("Gain 1 {ICON:coin}", "Lose 1 {ICON:coin}", "")))
    assert load(made.deck)[0].cards[0].fields["bonus"] == "Gain 1 {coin}"


@pytest.mark.parametrize("phrase", ["这个单位进入战场时", "Not in the deck"])
def test_a_phrase_in_braces_is_not_an_icon(phrase):
    made = new(f"Name,Rules\nFox,{{{phrase}}}获得{{金币}}。\nOwl,Hoot at the moon tonight.")
    assert markup.icon_names(load(made.deck)[0].cards[0].fields["rules"]) == {"金币"}


def test_a_cost_that_a_script_wrote_is_printed_in_words():
    costs = ('{""wood"": 2, ""ore"" : 1}', "{}", "{'clay':3}")
    assert "Cost: 2 wood, 1 ore" in first_card(new(with_column("Cost", costs)))


def test_an_effect_that_a_script_wrote_is_left_off_beside_the_rules():
    made = new(with_column("Effect", ("{'draw': 2}", "{'tax': 1}", "{'turn': 1}")))
    assert made.tabs[0].left_off == {"Effect": "is for another program"}
