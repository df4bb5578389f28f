"""Test that changing a card's field changes that value, and nothing else."""

import random
from pathlib import Path

import openpyxl
import pytest
from kit import game, write

from cardgen.deck import load
from cardgen.preview.fields.card import CardFields
from cardgen.preview.fields.saving import SavedDeck
from cardgen.preview.history import History
from cardgen.preview.refusal import Refused
from cardgen.preview.writer import Writer

pytestmark = pytest.mark.usefixtures("folder")
CSV = "[{from: cards.csv}]"
PIECES = [*"\"',;#:\n\t\\[]{}&*!|>%@`-?~é🦊", " ", " #", ": ", "\n\n", "No", "007", "null", "1.50", "Draw", "---"]


class Closeup:
    def __init__(self, lang=None):
        self.deck, _ = load("game.yaml", lang=lang)
        self.history = History(Writer(self.deck.project.root, lambda path: True))

    def describe(self, card):
        return CardFields(SavedDeck(self.deck), card).describe()

    def field(self, card, name):
        return next(field for field in self.describe(card)["fields"] if field["name"] == name)

    def change(self, card, name, text):
        return CardFields(SavedDeck(self.deck), card).change(self.history, name, text)


def changed(file, card, name, text):
    """Return the file after a change, which must undo to the same bytes."""
    closeup, before = Closeup(), Path(file).read_bytes()
    closeup.change(card, name, text)
    after = Path(file).read_bytes()
    closeup.history.undo()
    assert Path(file).read_bytes() == before
    return after


@pytest.mark.parametrize(
    ("before", "name", "text", "after"),
    [
        ("rules: Go  # why", "rules", "Stop", "rules: Stop  # why"),
        ("rules: 'Go'", "rules", "It's", "rules: 'It''s'"),
        ('rules: "Go"', "rules", "Stop", 'rules: "Stop"'),
        ("rules: Go", "rules", "Roll: 6 # wins", 'rules: "Roll: 6 # wins"'),
        ("rules: Go", "rules", "One\nTwo", "rules: |-\n      One\n      Two"),
        ("rules: |  # why\n       Go\n    # end", "rules", "A\nB", "rules: |  # why\n       A\n       B\n    # end"),
        ("rules: >\n      Go\n      on", "rules", "A\nB", "rules: >\n      A\n\n      B"),
        ("rules:", "rules", "Stop", "rules: Stop"),
        ('cost: ""', "cost", "3", "cost: 3"),
        ("cost: 1  # cheap", "rules", "No", "cost: 1  # cheap\n    rules: No"),
        ("tags:\n      - a", "count", "3", "tags:\n      - a\n    count: 3"),
        ("rules: *go", "rules", "Stop", "rules: Stop"),
        ("<<: *owl", "rules", "Stop", "<<: *owl\n    rules: Stop"),
    ],
)
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_yaml_keeps_its_style(before, name, text, after, mark, line_end):
    def deck(lines):
        source = (
            f"template: card.svg\ncards:\n  - &owl {{id: é, rules: &go Go}}\n  - id: ox\n    {lines}\n  - id: bat\n"
        )
        return (mark + source.replace("\n", line_end)).encode()

    game()
    Path("game.yaml").write_bytes(deck(before))
    assert changed("game.yaml", "ox", name, text) == deck(after)


def test_a_card_in_braces_is_given_what_it_inherits():
    game("[{defaults: {cost: 1, count: 2}, cards: [{id: ox}, {id: owl}, {id: bat, cost: }]}]")
    before = Path("game.yaml").read_bytes()
    assert "From the defaults" in Closeup().field("owl", "cost")["note"]
    assert changed("game.yaml", "owl", "cost", "a, b") == before.replace(b"owl}", b'owl, cost: "a, b"}')
    assert changed("game.yaml", "owl", "count", "5") == before.replace(b"owl}", b"owl, count: 5}")
    assert changed("game.yaml", "bat", "cost", "4") == before.replace(b"cost: }", b"cost: 4}")
    with pytest.raises(Refused, match="cannot be emptied"):
        Closeup().change("owl", "cost", "")


def test_an_anchor_says_whom_else_it_changes_and_gives_them_no_new_field():
    game("[&ox {id: ox, cost: 1}, {<<: *ox, id: calf}, {id: owl, rules: Fly}]")
    closeup = Closeup()
    assert "also applies to calf" in closeup.field("ox", "cost")["note"]
    closeup.change("ox", "cost", "2")
    assert closeup.field("calf", "cost")["text"] == "2"
    with pytest.raises(Refused, match="would change 'calf' too"):
        closeup.change("ox", "rules", "Run")


@pytest.mark.parametrize(
    ("before", "name", "text", "after"),
    [
        ("\ufeffid;rules\r\nox;Go\r\nowl;Fly", "rules", "a;b", '\ufeffid;rules\r\nox;"a;b"\r\nowl;Fly'),
        ('id,rules\n"ox","Go"\n', "rules", "007", 'id,rules\n"ox","007"\n'),
        ("id,Name,cost\nox,Ox\nowl,Owl,1\n", "cost", "2", "id,Name,cost\nox,Ox,2\nowl,Owl,1\n"),
        ("id,cost\nox,1\nowl,2\n", "count", "3", "id,cost,count\nox,1,3\nowl,2,\n"),
        ("id,Qty\nox,1\nowl,2\n", "count", "3", "id,Qty\nox,3\nowl,2\n"),
        ("id,kind\nox,beast\nowl,〃\nbat,〃\n", "kind", "pet", "id,kind\nox,pet\nowl,beast\nbat,〃\n"),
        ("id,kind\nowl,beast\nox,〃\nbat,〃\n", "kind", "pet", "id,kind\nowl,beast\nox,pet\nbat,beast\n"),
    ],
)
def test_csv_keeps_its_style(before, name, text, after):
    game(CSV, files={"cards.csv": before.encode()})
    assert changed("cards.csv", "ox", name, text) == after.encode()


def test_a_last_cell_with_bare_commas_is_replaced_whole():
    game("[{from: cards.csv, commas: last}]", files={"cards.csv": b"id, rules\nox, Go, then rest\nowl, Fly\n"})
    assert changed("cards.csv", "ox", "rules", "Run") == b"id, rules\nox, Run\nowl, Fly\n"


def test_a_blank_cell_is_given_what_it_inherits():
    game("[{from: cards.csv, defaults: {cost: 1}}]", files={"cards.csv": b"id,cost,rules\nox,,Go\nowl,,Fly\n"})
    assert changed("cards.csv", "ox", "cost", "2") == b"id,cost,rules\nox,2,Go\nowl,,Fly\n"


@pytest.mark.parametrize(
    ("cards", "sheet"),
    [
        ("[{id: ox, rules: Go, cost: 1}, {id: owl, rules: Fly}]", ""),
        ("\n  - id: ox\n    rules: Go  # why\n    cost: 1\n  - id: owl\n    rules: Fly", ""),
        ("\n  - id: ox\n    cost: 1\n    rules: |\n      Go\n  - id: owl\n    rules: Fly", ""),
        ("\n  - id: ox\n    cost: 1\n  - id: owl\n    rules: Fly", ""),
        (CSV, "id,rules,cost\r\nox,Go,1\r\nowl,Fly,\r\n"),
        (CSV, "id;cost;rules\nox;1;Go\nowl;;Fly"),
    ],
)
def test_any_text_comes_back_as_typed(cards, sheet):
    game(cards, files={"cards.csv": sheet.encode()})
    closeup, chance = Closeup(), random.Random(cards + sheet)
    for _ in range(60):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 6)))
        closeup.change("ox", "rules", text)
        ox, owl = load("game.yaml")[0].cards
        assert str(ox.fields["rules"]) == (text.strip() if sheet else text)
        assert (ox.fields["cost"], owl.fields["rules"]) == (1, "Fly")
        closeup.history.undo()


def test_a_title_gives_the_new_id_and_a_count_is_checked():
    game("[{title: Ox}, {title: Owl}]")
    closeup = Closeup()
    assert closeup.change("ox", "title", "Big Ox") == "big-ox"
    with pytest.raises(Refused, match="whole number"):
        closeup.change("owl", "count", "two")
    assert closeup.change("owl", "count", "0") is None
    with pytest.raises(Refused, match="no cards"):
        closeup.change("big-ox", "count", "0")


def test_a_workbook_names_the_cell_and_a_google_sheet_warns():
    book = openpyxl.Workbook()
    for row in (["id", "cost"], ["ox", 1]):
        book.active.append(row)
    book.save("cards.xlsx")
    game("[{from: cards.xlsx, url: 'https://docs.google.com/spreadsheets/d/abc/edit'}]")
    with pytest.raises(Refused, match=r"cards\.xlsx, cell B2 of the sheet 'Sheet'"):
        Closeup().change("ox", "cost", "2")
    assert "next pull replaces" in Closeup().describe("ox")["warning"]


def test_a_csv_file_with_each_row_in_one_cell_is_not_written_to():
    game("[{from: cards.csv}]")
    write({"cards.csv": '"id,cost"\n"ox,1"\n'})
    with pytest.raises(Refused, match=r"Change it in cards\.csv, cell B2\.$"):
        Closeup().change("ox", "cost", "2")


def test_a_translation_is_changed_where_it_is_written():
    original = Path(game("[{id: ox, title: Ox, cost: 1}, {id: owl, title: Owl}]")).read_bytes()
    write({"game.es.yaml": "untranslated: keep\ncards:\n  ox: {title: Buey}\n"})
    closeup = Closeup("es")
    closeup.change("ox", "title", "Toro")
    assert "{title: Toro}" in Path("game.es.yaml").read_text(encoding="utf-8")
    assert Path("game.yaml").read_bytes() == original
    assert closeup.field("ox", "cost")["note"] == "The same in every language."
    with pytest.raises(Refused, match=r"Add one in game\.es\.yaml"):
        closeup.change("owl", "title", "Búho")


def test_a_cards_section_is_not_changed_from_one_card():
    before = b"id,title,cost\nBeasts,,\nox,Ox,1\nowl,Owl,2\nyak,Yak,2\n"
    game("[{from: cards.csv, sections: [Beasts]}]", files={"cards.csv": before})
    with pytest.raises(Refused):
        changed("cards.csv", "ox", "section", "Birds")
    assert Path("cards.csv").read_bytes() == before


@pytest.mark.parametrize(("name", "text"), [("title", "Yak"), ("count", "2")])
def test_an_edit_never_loses_the_other_half_of_a_cell_that_has_a_title_and_its_copies(name, text):
    before = b"id,title\nox,Ox x5\nowl,Owl x3\n"
    game("[{from: cards.csv, counts_in: title}]", files={"cards.csv": before})
    with pytest.raises(Refused):
        changed("cards.csv", "ox", name, text)
    assert Path("cards.csv").read_bytes() == before
