"""Which tabs of a workbook `new` takes."""

from pathlib import Path

import pytest
from sample_sheets import workbook

from cardgen.new import create
from cardgen.new.tabs import read_tabs

pytestmark = pytest.mark.usefixtures("folder")
SPELLS = "Name|School|Cost|Rules\nGale|Air|1|Push a unit.\nSpark|Fire|2|Deal 1.\nWave|Sea|1|Draw.\nMist|Sea|3|Hide."
BEASTS = "Name|School|Cost|Rules\nWolf|Air|1|Bite twice.\nOwl|Fire|2|Look ahead.\nElk|Sea|1|Run."
ZAUBER = "Name|Schule|Kosten|Regeln\nBö|Luft|1|Schiebe.\nFunke|Feuer|2|Brenne.\nWelle|See|1|Ziehe.\nNebel|See|3|Weg."


def reasons(tabs):
    return {tab.name: tab.reason for tab in read_tabs(Path(workbook(tabs)).resolve(), [], {})}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("By school", 'Name|Count\nAir|=COUNTIF(Spells!B:B,A2)→1\nSea|=COUNTIF(Spells!B:B,A3)→2', "sums up other rows"),
        ("Levels", "Row Labels|Sum of Cost\nAir|1\nSea|4", "sums up other rows"),
        ("Box", "Part|Amount\nSpells|4\nBeasts|3\nDice|2", "lists the other tabs"),
        ("Starter deck", "Name|Qty\nGale|2\nWolf|3\nOwl|1", "lists the cards of other tabs"),
        ("Evenings", "Date|Who|How it went\nMonday|Ann|The second round dragged on and on.", "is a log or a list of jobs"),
        ("Sheet7", "Name|Cost|Rules\nImp|1|Hide somewhere.", "is an unnamed tab after the named ones"),
        ("Spells DE", ZAUBER, "is a translation of Spells"),
        ("卡牌统计", "名称|数量\n火|3\n水|4", "is named as notes or figures"),
        ("Card types", "Name|Shade\nAir|white\nFire|red\nSea|blue", "is named as a glossary"),
        ("Components", "Item|Qty\nDice|4\nGame board|1\nCoins|30", "lists what is in the box"),
        ("Turn order", "Phase|Description\nDawn|Draw two cards from the deck.\nDusk|Discard one.", "is a glossary"),
        ("Graveyard", "Name|Cost|Rules\nImp|1|Hide somewhere.", "is named as old or unused cards"),
        ("v1 (don't use)", "Name|Cost|Rules\nImp|1|Hide somewhere.", "is named as old or unused cards"),
        ("Do not print", "Name|Cost|Rules\nImp|1|Hide somewhere.", "is named as old or unused cards"),
        ("Graveyard events", "Name|Cost|Rules\nImp|1|Hide somewhere.", ""),
        ("Schools", "Name|Might|Wits|Rules\nAir|3|1|Move first.\nFire|1|4|Burn a card.\nSea|2|2|Draw twice.", ""),
        ("Progress", "Name|Qty|Rules\nWheel|2|Move one more space in each turn.", ""),
        ("Heroes", "Name|Health|Rules\nAda|5|Takes the first turn in each round.", ""),
        ("Chance", "Index|Line\n1|Go to the mill, and take a coin.\n2|Pay the bank for a new roof.", ""),
        ("Chance", "Index|Line\n1|前往磨坊，并从银行获得一枚金币。\n2|向银行支付修屋顶的费用。", ""),
        ("Musings", "Index|Line\n1|Go to the mill, and take a coin.\n2|Pay for a roof.", "does not look like cards"),
        ("基本词条与规则", "名称|解释\n状态|三种基本牌型之一，只能在自己回合发动。", "is named as a glossary"),
        ("规则卡", "名称|效果\n加速|每回合多抽一张牌，然后弃一张牌。", ""),
        ("Tokens", "Name|Qty\nCoin|9\nWound|6", ""),
    ],
)  # fmt: skip
def test_a_tab_is_judged_by_what_it_holds(name, text, reason):
    found = reasons({"Spells": SPELLS, "Beasts": BEASTS, name: text})
    assert found.pop(name) == reason
    assert found == {"Spells": "", "Beasts": ""}


def test_a_tab_with_costs_and_rules_is_taken_though_only_the_others_have_copies():
    classes = "Character|Ability cost|Ability text\nRogue|1|Jump over a unit beside you.\nMage|2|Move to any space."
    counted = {name: f"Name|Qty\n{name} one|2\n{name} two|3" for name in ("Actions", "Loot")}
    assert reasons(counted | {"Classes": classes})["Classes"] == ""


@pytest.mark.parametrize(
    ("first", "second", "taken"),
    [
        ("Spells", "Spells (2)", "Spells"),
        ("Spells", "Spells new", "Spells new"),
        ("Spells v1", "Spells", "Spells"),
        ("Spells", "Spells v2", "Spells v2"),
        ("Full set", "Finished only", "Finished only"),
        ("2024-03-01", "2024-11-20", "2024-11-20"),
        ("Spells rev 10", "Spells rev 9", "Spells rev 10"),
    ],
)
def test_one_version_of_a_tab_is_taken(first, second, taken):
    assert [name for name, reason in reasons({first: SPELLS, second: SPELLS}).items() if not reason] == [taken]


def test_a_list_of_names_does_not_displace_the_cards_after_it():
    found = reasons({"Deck": "Name|Done\nGale|yes\nSpark|no\nWave|yes\nMist|no", "Spells": SPELLS})
    assert found == {"Deck": "lists the cards of other tabs", "Spells": ""}


def test_a_tab_that_fetches_cards_and_counts_them_is_taken_in_place_of_its_source():
    rows = [f"{n}|Scroll {n}|=Spells!B{n}→Air|=Spells!C{n}→1|=Spells!D{n}→Push a unit." for n in (2, 3, 4)]
    found = reasons({"Spells": SPELLS, "Scrolls": "\n".join(["Qty|Name|School|Cost|Rules", *rows])})
    assert found == {"Spells": "fills in the cards of Scrolls", "Scrolls": ""}


def test_the_lookups_and_links_of_a_database_are_left():
    cards = "\n".join(f"{n}|Imp {n}|{n % 2 + 1}|{n % 3}|Hide." for n in range(1, 9))
    found = reasons(
        {
            "Imps": f"imp_id|name|clan_id|cost|rules\n{cards}",
            "Clans": "clan_id|name|motto\n1|Red|We were here long before you were.\n2|Blue|No you were not.",
            "Triggers": "trigger_id|imp_id|effect\n1|4|when this comes into play from a hand\n2|7|at dawn",
        }
    )
    assert list(found.values()) == ["", "is a list that another tab uses", "only adds to the rows of another tab"]


def test_a_tab_that_draws_the_cards_is_left_as_a_whole():
    names = ["Gale", "Spark", "Wave", "Mist", "Hail"]
    drawn = "\n\n".join(f"Name|Cost\n{name}|1" if n % 2 else f"Title|Price\n{name}|1" for n, name in enumerate(names))
    found = reasons({"Spells": SPELLS, "Pages": drawn})
    assert found == {"Spells": "", "Pages": "lays out the cards of Spells"}


@pytest.mark.parametrize(
    "tabs",
    [
        {"Original": SPELLS, "Expansion": BEASTS},
        {
            "Easy": "Kite\nBus\nCat\nHat\nPen\nSun\nCup\nDog\nEgg\nKey\nMap",
            "Hard": "Echo\nJet lag\nTuesday\nGravity\nLuck\nNoon",
        },
        {"Player 1": SPELLS, "Player 2": SPELLS},
        {"Cartes de base": SPELLS, "Cartes de combat": BEASTS + "\nBat|Air|1|Fly."},
        {"Spells": SPELLS, "Tasks": "Name|Reward\nDig|Gain a coin for each of your mines."},
        {"Spells": SPELLS, "Curses": "Curse|Duration|Effect\nItch|2|Skip every other turn for a while."},
        {
            "Spells": SPELLS,
            "Coins": "Name|Qty|Share|Left\nGold|3|=B2/SUM(B2:B3)→1|=SUM(B2:B3)→9\nTin|6|=B3/SUM(B2:B3)→2",
        },
        {
            "Nature": "Question|Answer\nWhich tree keeps its needles in winter?|Fir\nWhich bird hunts at night?|Owl",
            "History": "Question|Answer\nWhich came first, bronze or iron?|Bronze\nWhat did scribes write on?|Clay",
        },
    ],
)
def test_decks_that_only_look_like_other_tabs_are_taken(tabs):
    assert reasons(tabs) == dict.fromkeys(tabs, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Rooms", "Room|Exits|Doors\nCrypt|N, S|2\nHall|E|1\nLair|S|3"),
        ("Omens", "Omen\nComet\nRaven\nEclipse"),
        ("Vessels", "Vessel|Hold|Sails\nCog|3|1\nKetch|2|2\nJunk|4|3\nDhow|2|1\nSloop|1|2"),
        ("Personnages", "Personnage|PV|Pouvoir\nLe Meunier|8|Piochez une carte de plus.\nLe Garde|9|Parez un coup."),
        ("装备", "装备|距离|特效\n长枪|3|无视防具。\n短刀|1|伤害加一。"),
        ("Past", "Anomaly|Year|If ignored\nSquare Wheel|900|Lose a turn.\nTin Horse|1200|Paradox +2."),
        ("Gadgets", "#|Card text\n1|A silent doorbell\n2|A long sock\n3|A square wheel"),
    ],
)
def test_a_deck_with_no_copies_and_no_name_column_is_taken_beside_decks_that_have_them(name, text):
    counted = {each: f"Name|Qty|Rules\n{each} one|2|Draw two cards, then discard." for each in ("Spells", "Loot")}
    assert reasons(counted | {name: text})[name] == ""


def test_factions_that_share_titles_but_not_rules_are_both_taken():
    foxes = "Name|School|Cost|Rules\nGale|Air|2|Pull a unit.\nSpark|Fire|1|Deal 3.\nWave|Sea|1|Run.\nMist|Sea|3|Look."
    assert reasons({"Crows": SPELLS, "Foxes": foxes}) == {"Crows": "", "Foxes": ""}
    assert reasons({"Crows": SPELLS, "Revised": foxes})["Revised"] == "has mostly the same cards as Crows"


def test_a_card_that_another_age_names_does_not_make_its_tab_a_lookup():
    first = "Card|Cost|Chains to\nBath|1|Fort\nWall|2|Arena\nInn|1|Palace\nMine|0|\nPit|1|\nYard|1|\nMill|1|"
    second = "Card|Cost|Chains to\nFort|4|\nArena|5|\nPalace|8|"
    assert reasons({"Age I": first, "Age II": second}) == {"Age I": "", "Age II": ""}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("Material", "Teil|Stück\nHolzmünzen|40\nStoffbeutel|1\nFahnen|4\nSchachtel|1", "lists what is in the box"),
        ("Printer", "Item|Qty|Unit price\nTuck box|100|1.5\nLeaflet|100|0.3", "lists what the parts cost to make"),
        ("Shop", "Thing|Cost\nThick card|4.5\nGlue|6\nPouches|8.25", "lists what the parts cost to make"),
        ("Spread", "School|Cards\nAir|1\nFire|1\nSea|2", "counts the cards of another tab"),
        ("Energy", "School|Cards\nAir|9\nFire|9\nSea|12", ""),
        ("Testit", "Päivä|Huomiot\n2026-01-24|liian pitkä\n2026-02-14|hyvä", "is a log or a list of jobs"),
        ("Materials", "Material|Qty\nWood|9\nClay|6", ""),
        ("Parts to order", "Part|Qty\nSand timer|4\nBell|1", "is named as notes or figures"),
        ("Story Board", "Name|Text\nStart|They meet.\nEnd|They flee.", "is named as notes or figures"),
        ("Pruebas", "Fecha|Jugadores|Ganador\nlunes|3|Rojo\nmartes|4|Azul", "is a log or a list of jobs"),
    ],
)
def test_lists_of_parts_prices_totals_and_games_played_are_left(name, text, reason):
    assert reasons({"Spells": SPELLS, name: text})[name] == reason


def test_lists_side_by_side_under_the_names_of_decks_are_two_decks():
    rows = "Why ____?|1||A goose.|Base\nWho took ____?|2||Cold soup.|Pets\n|||A nap.|Base\n|||Rain.|Base"
    assert reasons({"Sheet1": f"Prompts|||Answers\nText|Pick||Text|Pack\n{rows}"}) == {"Prompts": "", "Answers": ""}


def test_tables_side_by_side_that_each_have_copies_are_two_decks():
    rows = "Leek|1|4||Frost|Lose a crop.|2\nBean|2|3||Rain|Gain 1 water.|5\nKale|1|2"
    tabs = read_tabs(Path(workbook({"All": f"Crop|Water|Qty||Weather|Effect|Qty\n{rows}"})).resolve(), [], {})
    assert [(tab.reason, tab.source.copies) for tab in tabs] == [("", 9), ("", 7)]


def test_lists_of_questions_with_an_empty_column_between_are_two_decks():
    rows = [f"What was your {noun}?||Why did you keep your {noun}?" for noun in ("job", "toy", "pet", "bike", "hat")]
    text = "\n".join(["Warm-up||Deeper", *rows, "What is for tea?"])
    assert reasons({"Piles": text}) == {"Warm-up": "", "Deeper": ""}


def test_the_ids_of_a_table_that_starts_further_right_are_not_printed():
    text = "||Ref|Name|Cost\n||SB-01|Saw|3\n||SB-02|Lid|1\n||SB-03|Treads|2"
    assert list(create("game", workbook({"Bits": text})).tabs[0].left_off) == ["Ref"]


MOODS = ("Angry", "Bold", "Calm", "Dull", "Eager", "Fond", "Grim", "Hasty", "Idle")


@pytest.mark.parametrize(
    ("things", "decks"),
    [
        (("a Boat", "a Drum", "an Egg", "a Kite", "a Lamp", "a Map", "an Oar", "a Pen", "a Vase"), 2),
        (("a Map", "a Drum", "a Vase", "an Egg", "a Lamp", "a Boat", "a Pen", "an Oar", "a Kite"), 1),
        (("Ant", "Bee", "Cow", "Dog", "Eel", "Fox", "Gnu", "Hen", "Ibis"), 1),
    ],
)
def test_columns_that_are_each_sorted_on_their_own_are_two_decks(things, decks):
    text = "\n".join(["Mood|Thing", *map("|".join, zip(MOODS, things, strict=True))])
    assert list(reasons({"Prompts": text}).values()) == [""] * decks


def test_a_list_of_short_cards_is_taken_beside_one_of_long_cards():
    tabs = {
        "Remedies": "Remedy\nAsk for help\nTake a break\nCall a meeting\nDraw a chart\nStart again",
        "Setbacks": "Setback\n" + "".join(f"The delivery is {days} days late again\n" for days in range(2, 8)),
        "Omitted remedies": "Remedy\nShout\nSulk\nResign\nHide\nBribe",
    }
    assert [name for name, reason in reasons(tabs).items() if not reason] == ["Remedies", "Setbacks"]


@pytest.mark.parametrize(("top", "total"), [("Mood|Gadget", 18), ("Able|Axe", 20)])
def test_words_that_are_out_of_order_over_sorted_lists_are_headings(top, total):
    things = ("Boat", "Drum", "Egg", "Kite", "Lamp", "Map", "Oar", "Pen", "Vase")
    text = "\n".join([top, *map("|".join, zip(MOODS, things, strict=True))])
    assert sum(tab.cards for tab in create("game", workbook({"Piles": text})).tabs) == total


@pytest.mark.parametrize(
    ("name", "listed", "total", "is_taken"),
    [("Bad ideas", 3, 7, True), ("Funding", 3, 7, True), ("Bad ideas", 3, 4, False), ("Bad ideas", 5, 9, False),
     ("Ideas", 3, 7, False)],
)  # fmt: skip
def test_a_tab_that_is_in_the_games_own_total_is_a_deck_despite_its_name(name, listed, total, is_taken):
    own = "Venture|Risk|Cost\nFree music|3|3\nPet portal|2|1\nAir mail|4|2"
    found = reasons({"Spells": SPELLS, name: own, "Tally": f"Spells|4\n{name}|{listed}\n\nTotal|{total}"})
    assert (not found[name]) is is_taken and found["Tally"]


@pytest.mark.parametrize(
    ("ids", "parts", "is_taken"),
    [("11233", "abcde", False), ("12345", "abcde", True), ("11233", "aabcc", True), ("1234512345", "abcdefghij", True)],
)
def test_a_tab_with_several_rows_for_each_cards_id_is_not_a_deck(ids, parts, is_taken):
    spells = "\n".join(f"{n or 'id'}|{row}" for n, row in enumerate([*SPELLS.split("\n"), "Hail|Air|2|Deal 2."]))
    rows = [
        f"{n}|Lore|An account of how the spell was first cast, part {at}." for n, at in zip(ids, parts, strict=True)
    ]
    found = reasons({"Spells": spells, "Reading": "\n".join(["id|Type|Text", *rows])})
    assert (not found["Reading"]) is is_taken


def test_a_tab_with_no_headings_is_taken_if_it_has_names_types_and_rules():
    names = ["Dawn", "Noon", "Dusk", "Night", "Spring", "Summer", "Autumn", "Winter", "Flood", "Drought"]
    seasons = "\n".join(f"{name}|Season|Every player draws {number} more cards." for number, name in enumerate(names))
    assert reasons({"Spells": SPELLS, "Seasons": f"SEASONS\n{seasons}"})["Seasons"] == ""


def test_untitled_cards_are_taken_if_they_have_the_parts_of_another_deck():
    houses = "Name|Wood|Stone|Clay|Points\nHut|1|0|2|1\nMill|3|1|0|2\nKeep|1|5|2|4"
    hands = "\n".join(f"{('Master', 'Pupil')[row % 2]}|{row % 3}|{row % 4}|{row % 5}" for row in range(12))
    assert reasons({"Houses": houses, "Hands": f"Grade|Wood|Stone|Clay\n{hands}"})["Hands"] == ""


def test_a_tab_that_briefs_the_artist_is_left():
    brief = "Name|Text\nMood|Warm light on old stone walls.\nFrame|Leave room at the top for the title."
    assert reasons({"Spells": SPELLS, "Art direction": brief})["Art direction"] == "is named as notes or figures"


@pytest.mark.parametrize(
    "extra",
    [
        "id|unit|type|steps\n2|ore|gain|1\n9|wood|gain|2\n9|ore|loss|1\n5|wood|gain|3\n12|ore|gain|2\n2|wood|loss|1",
        "Name|Life|"
        + "|".join(f"Card {n}" for n in range(1, 9))
        + "\nRush|9"
        + "|Imp 1" * 8
        + "\nWall|7"
        + "|Imp 2" * 8,
    ],
    ids=["parts by id", "a deck in each row"],
)
def test_a_tab_that_only_picks_among_the_cards_is_left(extra):
    rows = (f"{number}|Imp {number}|{number % 3}" for number in range(1, 13))
    made = create("game", workbook({"Cards": "id|Name|Cost\n" + "\n".join(rows), "Extra": extra}))
    assert [tab.name for tab in made.tabs if not tab.reason] == ["Cards"]


def test_a_deck_whose_own_ids_have_gaps_is_taken():
    rows = (f"{number}|Imp {number}|{number % 3}" for number in range(1, 13))
    dares = (f"{number}|Sing song {number} to the player on your left." for number in (1, 3, 4, 7, 9, 12))
    tabs = {"Cards": "id|Name|Cost\n" + "\n".join(rows), "Forfeits": "id|Text\n" + "\n".join(dares)}
    assert [tab.name for tab in create("game", workbook(tabs)).tabs if not tab.reason] == ["Cards", "Forfeits"]


@pytest.mark.parametrize(("rules", "is_left"), [("Draw two cards and keep one.", True), ("Draw a card now.", False)])
def test_a_tab_of_one_card_is_left_if_another_tab_has_that_card(rules, is_left):
    every = "Name|Rules\nFox|Draw two cards and keep one.\nOwl|Look at the top card.\nElk|Move up to two spaces."
    assert bool(reasons({"Master": every, "Promo": f"Name|Rules\nFox|{rules}"}).get("Promo")) == is_left


REWORKED = SPELLS.replace("Mist|Sea|3|Hide.", "Frost|Sea|2|Freeze a unit.\nEmber|Fire|1|Deal 2.")


@pytest.mark.parametrize("order", [list, reversed])
def test_original_cards_are_left_beside_a_tab_that_keeps_some_of_them(order):
    first = SPELLS + "\nHail|Air|2|Deal 3.\nTide|Sea|4|Draw two."
    tabs = dict(order([("OG spells", first), ("Spells", REWORKED)]))
    assert reasons(tabs) == {"OG spells": "is an older version than Spells", "Spells": ""}


def test_original_cards_are_taken_beside_others_that_are_all_new():
    assert reasons({"Original cards": SPELLS, "Cards": BEASTS}) == {"Original cards": "", "Cards": ""}
