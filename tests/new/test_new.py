import json
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml
from click.testing import CliRunner
from kit import opened, picture, tree, words, write

import cardgen
from cardgen.cli import main
from cardgen.deck import load
from cardgen.deck.sizes import MM, SIZES
from cardgen.new import create
from cardgen.project import BUNDLED, Project
from cardgen.text.library import FontLibrary

pytestmark = pytest.mark.usefixtures("folder")


def new(*arguments):
    return CliRunner().invoke(main, ["new", *arguments], catch_exceptions=False)


def printed(name="game"):
    assert cardgen.build(f"{name}/decks/{name}.yaml", paper="a4").diagnostics == []
    return words(f"output/{name}/print/{name}-a4.pdf")


def test_a_new_project_builds_at_once_by_its_name(monkeypatch):
    result = new("my game")
    assert (result.exit_code, result.stderr) == (0, "")
    assert 'cd "my game"\n  cardgen preview "my game"' in result.stdout
    monkeypatch.chdir("my game")
    built = cardgen.build("my game")
    assert (built.cards, built.diagnostics, list(built.summaries)) == (18, [], ["print", "thegamecrafter"])


def test_the_deck_names_a_schema_that_it_meets():
    deck = create("game").deck
    text = deck.read_text(encoding="utf-8")
    schema = deck.with_name(text.splitlines()[0].removeprefix("# yaml-language-server: $schema="))
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


@pytest.mark.parametrize("size", [*SIZES, "poker landscape", "tarot landscape"])
def test_the_sample_fits_every_size(size):
    deck = create("game", size=size).deck
    assert cardgen.validate(deck, "png").diagnostics == []


@pytest.mark.parametrize("size", ["60x90mm", "6cm x 90mm"])
def test_a_size_may_be_measured(size):
    assert load(create("game", size=size).deck)[0].components[0].die.size == pytest.approx((60 * MM, 90 * MM))


def test_the_sample_comes_with_rules_that_bots_can_play():
    deck = create("My game").deck
    assert '`cardgen build "My game"`' in deck.read_text(encoding="utf-8")
    result = CliRunner().invoke(main, ["playtest", str(deck), "--rules", "My game/rules.py", "--games", "5"])
    assert result.exit_code == 0, result.output


def test_the_guides_are_in_the_templates_but_not_on_the_cards():
    deck = create("game").deck
    cardgen.build(deck, "png")
    plain = tree("output/game/png")
    for template in Path("game/templates").iterdir():
        template.write_bytes(template.read_bytes().replace(b'label="guides"', b'label="lines"'))
    cardgen.build(deck, "png")
    assert all(tree("output/game/png")[name] != png for name, png in plain.items())


def test_every_column_of_a_workbook_finds_its_place():
    book = openpyxl.Workbook()
    headings = ["Card Name", "Qty", "School", "Mana Cost", "Attack", "Image", "Effect", "Flavour", "Notes", "Rare"]
    book.active.append(headings)
    book.active.append(["Gale", 2, "Air", 0, 7, "gale.png", "Deal 3 {fire}. " * 20, "It remembers.", "mend me", "yes"])
    book.active.append(["Spark", 1, "Fire", "X", None, None, "Burn.", None, None, "no"])
    for row in (["Name", "Effect"], ["Rope", "Climb."]):
        (book["Items"] if "Items" in book else book.create_sheet("Items")).append(row)
    book.create_sheet("Read me").append(["Not cards"])
    book.save("cards.xlsx")
    write({"pictures/gale.png": picture((900, 900), "red"), "icons/fire.png": picture((90, 90), "blue")})

    result = new("game", "--from", "cards.xlsx", "--size", "tarot")
    assert (result.exit_code, result.stderr) == (0, "")
    assert [(card.id, card.count) for card in load("game/decks/game.yaml")[0].cards] == [
        ("gale", 2),
        ("spark", 1),
        ("rope", 1),
    ]
    text = printed()
    for expected in (
        "Gale 0 Mana Cost Air Rare",
        "It remembers. 7 Attack",
        "Spark X Mana Cost Fire Burn.",
        "Rope Climb.",
    ):
        assert expected in text
    assert "mend me" not in text
    cardgen.build("game/decks/game.yaml", "png")
    assert opened("output/game/png/gale.png").getpixel((450, 400)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("name", "sheet", "expected"),
    [
        ("cards.csv", "Word\nApple\nPear", "Apple Pear"),
        ("cards.csv", "Question\nWhich cheese would you take to a desert island?", "take to a desert island?"),
        ("cards.tsv", "Hero\tA\tB\tC\tD\tE\t2nd <b>\nBob\t1\t2\t3\t4\t5\tsly", "Bob A 1 B 2 C 3 D 4 E 5 2nd <b> sly"),
        ("a #1.csv", 'Title,Type\n{{ 7 * 7 }},"a: ""b"""\n<x>,No', '{{ 7 * 7 }} a: "b" <x> No'),
    ],
)
def test_odd_sheets_build(name, sheet, expected):
    write({name: sheet})
    create("game", name)
    assert expected in printed()


def test_missing_icons_and_pictures_get_stand_ins():
    write({"cards.csv": "Title,Rules,Art\nWolf,Pay {coin} or {zq}.,wolf.png"})
    told = new("game", "--from", "cards.csv").stderr
    assert "cards.csv:2: warning: There is no picture for {zq}, so its name stands in." in told
    assert "Cannot find the picture 'wolf.png', so icons stand in." in told
    assert "Pay" in printed()


def test_a_picture_named_outside_the_sheets_folder_is_not_copied():
    write({"sheets/cards.csv": "Title,Art\nWolf,../../wolf.png", "wolf.png": picture((9, 9), "red")})
    before = tree(".")
    create("game", "sheets/cards.csv")
    assert {name for name in tree(".") if name.endswith(".png")} == {"wolf.png"} < set(before)


def test_a_copied_game_needs_nothing_of_the_original_and_prints_the_same():
    assert new("mine", "--from", "neighborz").exit_code == 0
    assert tree("mine/art/licenses") == tree(BUNDLED / "art/licenses")
    assert cardgen.validate("mine/decks/mine.yaml", ["box", "rulebook"], lang="es").diagnostics == []
    for deck in ("mine/decks/mine.yaml", "neighborz"):
        cardgen.build(deck, "png", only=load(deck)[0].cards[0].id)
    copied, original = (tree(next(Path("output").glob(f"{name}*")) / "png") for name in ("mine", "neighborz"))
    assert copied == original != {}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["taken"], 1, "error: There is already something called 'taken'. [already-exists]"),
        (["empty.csv"], 1, "error: 'empty.csv' cannot be a deck's name. [bad-name]"),
        (["game", "--from", "stereotype"], 1, "Cannot find 'stereotype'. [file-not-found]\n  hint: Did you mean 'ster"),
        (["game", "--from", "empty.csv"], 1, "empty.csv: error: This sheet is empty. [no-cards]"),
        (["game", "--from", "taken/notes.txt"], 1, "cardgen doesn't read this kind of file. [bad-spreadsheet]"),
        (["game", "--size", "huge"], 1, "[bad-size]"),
        (["game", "--size", "63x88"], 1, "[bad-size]"),
        (["taken/notes.txt/game"], 1, "[cannot-write]"),
        (["game", "--from", "neighborz", "--size", "tarot"], 2, "--size cannot go with it."),
    ],
)
def test_a_refusal_writes_nothing(arguments, status, message):
    write({"taken/notes.txt": "mine", "empty.csv": ""})
    before, result = tree("."), new(*arguments)
    assert (result.exit_code, tree(".")) == (status, before)
    assert message in result.stderr


def test_labels_are_the_headings_as_typed():
    write({"cards.csv": "Name,HP,Depth (m),{{ x }}'s\nEel,3,150,7"})
    create("game", "cards.csv")
    assert "3 HP 150 Depth (m) 7 X 's" in printed()


def test_a_badge_widens_for_its_label():
    write({"cards.csv": "Name,HP,Attack Strength\nEel,3,7"})
    create("game", "cards.csv")
    assert "7 Attack Strength" in printed()


@pytest.mark.parametrize(("size", "aspect"), [((1500, 1500), "slice"), ((900, 2700), "meet")])
def test_pictures_are_cropped_only_if_all_would_lose_little(size, aspect):
    write({"cards.csv": "Name,Art\nA,a.png\nB,b.png", "a.png": picture((99, 99), "red"), "b.png": picture(size, "red")})
    create("game", "cards.csv")
    assert f'"xMidYMid {aspect}"' in Path("game/templates/card.svg").read_text(encoding="utf-8")


def test_a_column_of_back_pictures_gives_the_backs():
    write({"cards.csv": "Name,Card Back\nA,red.png\nB,\nC,none", "red.png": picture((825, 1125), "red")})
    backs = [card.back and card.back.name for card in load(create("game", "cards.csv").deck)[0].cards]
    assert backs == ["red.png", "back.svg", None]


def test_a_column_of_words_for_the_back_is_printed_there():
    write({"cards.csv": "Front,Back\nDog,Chien\nCat,"})
    create("game", "cards.csv")
    fronts, backs = printed().split("Cat")
    assert "Chien" not in fronts and "Chien" in backs and "Game" in backs


def test_letters_that_nunito_lacks_get_a_font_that_has_them(folder):
    library = FontLibrary(Project(folder / "game.yaml"))
    family = library.family_with("ש") or pytest.skip("needs a font with Hebrew letters")
    write(
        {
            "cards.csv": "Name,Rules\nKnight,Move like a ש.",
            "fonts/a.ttf": Path(library.require(family).spec.path).read_bytes(),
        }
    )
    assert any(family in note for note in create("game", "cards.csv").notes)
    assert "ש" in printed()
    assert Path("game/art/fonts/a.ttf").exists()


def test_a_misspelt_spreadsheet_is_told_the_nearest():
    write({"My Cards.csv": "Name\nA"})
    assert "hint: Did you mean 'My Cards.csv'?" in new("game", "--from", "mycards.csv").stderr


@pytest.mark.parametrize(("inside", "name"), [(".", "game"), (".", "game/"), ("game/decks", "game")])
def test_the_deck_is_found_from_the_folders_around_it(monkeypatch, inside, name):
    deck = create("game").deck
    monkeypatch.chdir(inside)
    assert load(name)[0].path == deck


def test_a_spreadsheet_given_as_a_deck_leads_to_new():
    (problem,) = cardgen.validate("cards.xlsx").diagnostics
    assert problem.message == "'cards.xlsx' is a spreadsheet, not a deck."
    assert problem.hint == 'Start a game from it: cardgen new mygame --from "cards.xlsx"'
