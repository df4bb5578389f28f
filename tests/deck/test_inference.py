"""A plain meaning gives the right cards, an unclear one stops with lines that settle it, and a good deck passes."""

import re

import openpyxl
import pytest
from small_decks import attempt, clean, printed, write

DECK = "cards:\n- from: cards.csv"
BEASTS = "title,cost,count\nWolf,2,3\nOwl,4,2\n"


def counts(deck):
    return {card.title: card.count for card in deck.cards}


def sheet(content, *lines):
    write("cards.csv", content.encode())
    return "\n  ".join((DECK, *lines))


def settled(deck, code, indent="  "):
    """The deck after each of the lines that its one error offers."""
    (problem,) = attempt(deck)[1]
    assert (problem.severity, problem.code) == ("error", code)
    return [clean(f"{deck}\n{indent}{line}") for line in re.findall("`(.+?)`", problem.hint)]


@pytest.mark.parametrize(
    "heading",
    [
        "No. of cards",
        "# in Deck",
        "Count (total)",
        "Print count",
        "Qty in deck",
        "Anzahl",
        "Nombre de cartes",
        "Quantité",
        "Copias",
        "CardCount",
        "NumCopies",
        "Nb exemplaires",
        "Количество",
        "Кол-во",
        "枚数",
        "수량",
        "Ilość",
        "Cards per deck",
    ],
)
def test_plain_names_for_the_count(heading):
    expected = [("wolf", 3, {"title": "Wolf"}), ("owl", 1, {"title": "Owl"})]
    assert printed(clean(sheet(f"title,{heading}\nWolf,3x\nOwl,\n"))) == expected
    assert printed(clean(f'cards: [{{title: Wolf, "{heading}": 3}}, {{title: Owl}}]')) == expected


@pytest.mark.parametrize("heading", ["Cards", "Total", "Menge", "Amt", "How many", "Gold qty"])
def test_doubtful_names_for_the_count(heading):
    in_sheet = settled(sheet(f"title,{heading}\nWolf,3\nOwl,2\n"), "count-ignored")
    in_yaml = settled(f'cards: [{{title: Wolf, "{heading}": 3}}, {{title: Owl, "{heading}": 2}}]', "count-ignored", "")
    assert [deck.total for deck in in_sheet + in_yaml] == [5, 2, 5, 2]


@pytest.mark.parametrize("name", ["n", "num", "Number", "#", "Nombre"])
def test_a_word_for_number_may_be_the_count_only_in_a_sheet(name):
    assert [deck.total for deck in settled(sheet(f"title,{name}\nWolf,3\nOwl,2\n"), "count-ignored")] == [5, 2]
    deck = clean(f'cards: [{{title: Wolf, "{name}": 3}}, {{title: Owl, "{name}": 2}}]')
    assert [(card.count, card.fields[name]) for card in deck.cards] == [(1, 3), (1, 2)]


def test_a_column_of_copies_with_no_heading():
    assert [deck.total for deck in settled(sheet("title,,cost\nWolf,3,1\nOwl,2,1"), "count-ignored")] == [5, 2]


@pytest.mark.parametrize(("field", "code"), [("qty", "count-ignored"), ("cuont", "misspelt-field")])
def test_defaults_do_not_hide_a_count(field, code):
    deck = f"cards:\n- defaults: {{count: 2}}\n  cards:\n  - {field}: 3"
    assert [deck.total for deck in settled(deck, code, "")] == [3, 2]


def test_a_blank_count_beside_a_quantity():
    deck = sheet("title,count,qty\nWolf,,3\nOwl,2,")
    assert [deck.total for deck in settled(deck, "count-ignored", "")] == [5, 3]


@pytest.mark.parametrize(
    "content",
    [
        "#,title\n1,A\n2,B\n3,C",
        "Number,title\n017,A\n004,B\n009,C",
        "Nombre,Coste\nLobo,2\nOso,3\nBúho,1",
        "title,Amount\nA,100\nB,500\nC,50",
        "title,Amount\nA,1\nB,1\nC,1",
        "title,Card number,Player count\nA,7,4\nB,3,2\nC,9,2",
        "title,count,Amount\nA,,3\nB,1,2\nC,1,2",
        "titre,cout\nLoup,3\nOurs,2\nHibou,2",
        "title,x,y\nA,3,1\nB,2,2\nC,2,1",
    ],
)
def test_numbers_that_are_not_copies(content):
    assert clean(sheet(content)).total == 3


def test_a_field_that_a_template_prints_is_not_guessed_at():
    write("card.svg", "<svg>{% include 'part.svg' %}</svg>")
    write("part.svg", "{{ card.amount }} {{ card['rule'] }} {{ card.rules }}")
    assert clean("cards: [{amount: 5, rule: a}, {amount: 2, rules: b}]").total == 2


@pytest.mark.parametrize("typo", ["cst", "cots", "cosr", "costs"])
def test_a_typo_for_a_printed_field(typo):
    write("card.svg", "{{ card.cost }}")
    decks = settled(f"cards: [{{{typo}: 2}}, {{cost: 1}}]", "misspelt-field", "")
    assert [deck.cards[0].fields.get("cost") for deck in decks] == [2, None]


def test_a_typo_for_a_reserved_field():
    assert [deck.total for deck in settled("cards: [{cuont: 3}]", "misspelt-field", "")] == [3, 1]
    assert [bool(deck.cards[0].back) for deck in settled("cards: [{bakc: back.svg}]", "misspelt-field", "")] == [
        True,
        False,
    ]
    assert clean("cards: [{cout: 3}, {cout: 2, count: 2}]").total == 3


def test_case_and_spacing_do_not_make_another_field():
    write("card.svg", "{{ card.flavor_text }}")
    deck = clean("cards: [{Flavor Text: a}, {flavor_text: b}]")
    assert [card.fields["flavor_text"] for card in deck.cards] == ["a", "b"]


def test_a_typo_that_changes_no_card_is_a_warning():
    (problem,) = attempt("cards: [{notes: a}, {note: b}]")[1]
    assert (problem.severity, problem.message) == ("warning", "'note' may be a typo for 'notes'.")


@pytest.mark.parametrize("cards", ["- title: A\n- cost: 3", "- {title: B, cost: 1}\n- title: A\n  a: 1\n- cost: 3"])
def test_a_dash_before_a_field(cards):
    (problem,) = attempt(f"cards:\n{cards}")[1]
    assert (problem.severity, problem.code) == ("error", "lone-field")
    assert clean(f"cards:\n{cards.replace('- cost', '  cost')}").cards[-1].fields["cost"] == 3
    assert clean(f"cards:\n{cards}\n  id: x").cards[-1].id == "x"


@pytest.mark.parametrize(
    "rows",
    [
        "Total,6,5",
        "Insgesamt,6,5",
        "合計,,5",
        ",,5",
        "Total in deck,,5",
        "Beasts total,,5",
        "Total beasts,6,5",
        "Average cost,3,",
        "Unique cards,,2",
        "Average,3,\nDeck size,,5",
        "Subtotal,,5\nGrand total,,5",
        "Total: 5 cards,,",
        "--- Spells ---,,",
        "Note: check costs,,",
        ",0,\n,0,",
    ],
)
def test_rows_that_are_plainly_not_cards(rows):
    assert counts(clean(sheet(BEASTS + rows))) == {"Wolf": 3, "Owl": 2}


def test_subtotals_and_a_total_on_top():
    content = "title,cost,count\nWolf,2,3\nOwl,4,2\nBeasts total,,5\nZap,1,4\nSpells total,,4\nTotal,,9"
    assert counts(clean(sheet(content))) == {"Wolf": 3, "Owl": 2, "Zap": 4}
    assert clean(sheet("title,count\nTotal,5\nWolf,3\nOwl,2")).total == 5
    assert clean(sheet("id,name\n1,A\n2,\n3,")).total == 1


@pytest.mark.parametrize(
    ("rows", "code", "total"),
    [
        ("Total,,7", "skipped-cells", 12),
        ("Alle,,5\nZap,1,0", "skipped-cells", 10),
        ("Total cost,14,", "skipped-cells", 6),
        ("Max cost,4,", "skipped-cells", 6),
        ("Total War,6,5", "skipped-cells", 10),
        ('SPELLS,,\nZap,1,0\n"Rare, odd: #1",,\nPow,1,0', "lone-cell", 7),
        (",9,\n,8,", "untitled-rows", 7),
    ],
)
def test_doubtful_rows(rows, code, total):
    assert [deck.total for deck in settled(sheet(BEASTS + rows), code)] == [5, total]


@pytest.mark.parametrize(
    "content",
    [
        "title,count\nSum,4\nProduct,4",
        "title,count\nProduct,4\nSum,4",
        "Card,2,3,4\nWolf,1,1,2",
        "title,rules\nTRUE,\nFALSE,",
        BEASTS + "Max,4,2\nAverage Joe,3,1\nTotal War,1,5",
    ],
)
def test_cards_that_only_read_like_other_rows(content):
    assert len(clean(sheet(content)).cards) == content.count("\n")


def test_a_row_that_skip_names_is_left_out_of_the_untitled_rows_that_are_kept():
    deck = sheet(BEASTS + ",free,\n,see notes,", "skip: [see notes]", "keep: [untitled]")
    assert [card.fields["cost"] for card in clean(deck).cards] == [2, 4, "free"]


def test_a_quoted_tab_stays_in_its_cell_where_commas_have_no_quotes():
    write("cards.tsv", b'title\trules\tcount\n"Red\tFox"\tRun, then hide.\t2\nOwl\tFly.\t3\n')
    assert counts(clean("cards:\n- from: cards.tsv")) == {"Red\tFox": 2, "Owl": 3}


def test_skip_prefers_the_heading_to_a_card_of_that_name():
    assert counts(clean(sheet(BEASTS + "Wolf,,\nElk,1,1", "skip: [Wolf, elk]"))) == {"Wolf": 3, "Owl": 2}


@pytest.mark.parametrize(
    "content",
    [
        "4,Rope,2\n3,Lamp,1",
        "Wolf,beast\nOwl,beast",
        "Wolf,beast\nOwl,bird",
        "Wolf,Free,3\nOwl,2,1",
        "Wolf,Draw a card.\nOwl,Skip your turn.",
        "Wolf,a.png\nOwl,b.png",
    ],
)
def test_a_sheet_with_no_headings(content):
    named, headed = settled(sheet(content), "no-headings")
    assert (named.total, headed.total, named.cards[0].title in ("Rope", "Wolf")) == (2, 1, True)


def test_headings_that_could_be_in_either_row():
    decks = settled(sheet("Question,Answer\nName,Title\nWho,Me\nWhy,So"), "skipped-cells")
    assert [deck.total for deck in decks] == [3, 2]
    assert clean(sheet("Card,Stats,Deck\n" + BEASTS)).total == 5


def test_headings_where_and_letters():
    content = "Old,list,,\nx,y,z,w\nCard,Cost,Cost,Status\nWolf,1,2,Final\nOwl,#REF!,4,draft\nElk,5,6,test"
    deck = sheet(content, "headings: 3", "columns: {A: title, C: gold, Status: }", "where: {status: [final, test]}")
    assert [fields for _, _, fields in printed(clean(deck))] == [
        {"title": "Wolf", "cost": "1", "gold": "2"},
        {"title": "Elk", "cost": "5", "gold": "6"},
    ]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("where: {titel: Wolf}", "unknown-column"),
        ("where: {title: Wolff}", "no-cards"),
        ("columns: {Z: count}", "unknown-column"),
        ("headings: 9", "wrong-shape"),
        ("headings: []", "wrong-shape"),
        ("quotes: maybe", "wrong-shape"),
    ],
)
def test_bad_keys_of_a_source(line, code):
    assert [(problem.code, problem.line) for problem in attempt(sheet(BEASTS, line))[1]] == [(code, 3)]


def test_another_sheet_of_cards():
    book = openpyxl.Workbook()
    for tab in (book.active, book.create_sheet("Spells")):
        tab.append(["title", "count"])
        tab.append([tab.title, 2])
    book.save("cards.xlsx")
    assert [counts(deck) for deck in settled("cards:\n- from: cards.xlsx", "skipped-cells")] == [{"Sheet": 2}]


@pytest.mark.parametrize("mark", ['"', '""""', "〃", "''"])
def test_ditto_marks(mark):
    deck = clean(sheet(f"title,type,count\nWolf,beast,2\nBear,{mark},{mark}\nFox,{mark},3\nOwl,bird,4\n"))
    assert [(card.fields["type"], card.count) for card in deck.cards] == [
        *(("beast", n) for n in (2, 2, 3)),
        ("bird", 4),
    ]


def test_quotes_that_are_not_ditto_marks():
    deck = clean(sheet('title,sign,count\nA,",",1\nB,"""",1\nC,"\nlate\n",1\n'))
    assert [card.fields["sign"] for card in deck.cards] == [",", '"', "late"]


@pytest.mark.parametrize(
    ("content", "fixes"),
    [
        ("title,rules,flavor\nOwl,Skip,Hoo\nWolf,Draw, then go", ['Wolf,"Draw, then go"', "Wolf,Draw,then go"]),
        ("title,rules,\nOwl,Skip,\nWolf,Draw, Go", ['Wolf,"Draw, Go"']),
        ("title,cost,power,count\nOwl,1,1,3\nWolf,2,4", ["Wolf,2,,4", "Wolf,2,4,"]),
        ("title,cost,rules\nOwl,1,Skip\nWolf 2,Draw", ["Wolf,2,Draw"]),
    ],
)
def test_stray_and_missing_commas(content, fixes):
    assert [(p.severity, p.code, p.line) for p in attempt(sheet(content))[1]] == [("error", "bad-spreadsheet", 3)]
    for fix in fixes:
        assert len(clean(sheet(content.rpartition("\n")[0] + "\n" + fix)).cards) == 2


@pytest.mark.parametrize(
    ("content", "titles"),
    [
        ("title\nYes, please\nNo, thanks", ["Yes, please", "No, thanks"]),
        ("title,rules,count\nWolf,Draw\nOwl,Skip,2", ["Wolf", "Owl"]),
        ("title,type,rules\nWolf, beast, Draw\nOwl,bird, Skip", ["Wolf", "Owl"]),
    ],
)
def test_commas_that_are_right(content, titles):
    assert list(counts(clean(sheet(content)))) == titles


def test_tsv_quotes_that_could_be_either():
    write("cards.tsv", 'title\tflavor\nWolf\t"Run, now"\n')
    decks = settled("cards:\n- from: cards.tsv", "bad-spreadsheet")
    assert [deck.cards[0].fields["flavor"] for deck in decks] == ['"Run, now"', "Run, now"]


@pytest.mark.parametrize("cells", [['"Run', 'now"'], ['"Run, now"', "Stop, then"], ['5" nail']])
def test_tsv_quotes_that_excel_would_not_write(cells):
    write("cards.tsv", "title\tflavor\n" + "".join(f"A\t{cell}\n" for cell in cells))
    assert [card.fields["flavor"] for card in clean("cards: [{from: cards.tsv}]").cards] == cells


@pytest.mark.parametrize(
    "text",
    ["Caf\ufffd", "####", "donâ€™t", "Ã‰lan"]
    + [word.encode().decode(code) for word in ("Café", "Волк") for code in ("cp1252", "mac_roman", "cp1251")],
)
def test_damaged_text(text):
    decks = (sheet(f"title,a\nA,{text}"), f'cards:\n- a: ["{text}", b]', f'cards: [{{a: 1}}]\nname: "{text}"')
    assert [[(p.code, p.line) for p in attempt(deck)[1]] for deck in decks] == [[("garbled-text", 2)]] * 3


@pytest.mark.parametrize(
    "text", ["“IRMÃ”", "„Spaß“", "«\xa0déjà\xa0»", "PÅ…", "2√π", "Рѣка", "Волк", "狼の群れ", "###"]
)
def test_text_that_only_looks_damaged(text):
    assert clean(f'cards: [{{title: "{text}"}}]').cards[0].title == text


def test_ids_that_only_their_signs_tell_apart():
    deck = clean("cards: [{id: ♠2}, {id: ♥2}, {id: ♠3}, {id: A+}, {id: A}]")
    assert [card.id for card in deck.cards] == ["♠2", "♥2", "3", "A+", "A"]
