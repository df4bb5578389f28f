"""Test that an output folder describes one set of cards, and keeps the targets that are still current."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from kit import TITLE, game, ground, picture, svg, tree, write

import cardgen
from cardgen.cli import main

pytestmark = pytest.mark.usefixtures("folder")
CARDS = "[{id: wolf, title: Wolf, count: 2, note: a}, {id: owl, title: Owl}]"
ORDERS = ["png", "thegamecrafter", "makeplayingcards"]


@pytest.fixture(autouse=True)
def deck(folder):
    front = TITLE + '<image href="a.png" x="200" y="400" width="99" height="99"/>'
    game(CARDS, ground("white") + front, ground("red"), files={"a.png": picture((99, 99), "red")})


def build(*targets, **options):
    return cardgen.build("game.yaml", targets, jobs=1, **options)


def edit(name, old, new):
    write({name: Path(name).read_text(encoding="utf-8").replace(old, new)})


@pytest.mark.parametrize("second", [ORDERS, ["print"]])
def test_a_partial_build_leaves_nothing_of_the_last_one(second):
    build(*ORDERS, only="wolf")
    done = build(*second, only="owl")
    assert tree(done.folder) == tree(build(*second, only="owl", out="fresh").folder)
    assert list(done.removed) == [name for name in ORDERS if name not in second]


def test_since_with_nothing_new_leaves_no_cards():
    build("print", tag="v1")
    build(only="wolf")
    said = CliRunner().invoke(main, ["build", "game.yaml", "--since", "v1"]).output
    assert list(tree("output/game.partial")) == ["manifest.json"]
    assert "nothing new to print since v1" in said
    assert "Removed as out of date: print/." in said


def test_a_rebuilt_target_keeps_none_of_its_earlier_files():
    build("print")
    assert list(tree(build("print", paper="a4").folder)) == ["manifest.json", "print/game-a4.pdf"]


@pytest.mark.parametrize("second", ["png", "print"])
def test_two_decks_of_one_name_do_not_mix(second):
    build("png")
    write({"other/game.yaml": "template: card.svg\ncards: [{id: bat}]", "other/card.svg": svg(ground("blue"))})
    mixed, fresh = (cardgen.build("other/game.yaml", second, out=out).folder for out in ("output", "fresh"))
    assert tree(mixed) == tree(fresh)


HARMLESS = {
    "cache deleted": lambda: shutil.rmtree("output/.cardgen"),
    "deck comment": lambda: edit("game.yaml", "cards:", "# a comment\ncards:"),
    "template comment": lambda: edit("card.svg", "<text", "<!-- a -->\n{# b #}\n<text"),
    "unprinted field": lambda: edit("game.yaml", "note: a", "note: b"),
    "one file deleted": lambda: Path("output/game/tts/README.txt").unlink(),
}


@pytest.mark.parametrize("change", HARMLESS.values(), ids=HARMLESS)
def test_current_targets_stay_whole_with_their_choices(change):
    build("print", paper="a5", layout="bleed", back_offset=("1mm", "0"), backs=False)
    before = tree(build("tts", base_url="https://example.com/a").folder)
    del before["manifest.json"]
    change()
    for _ in range(2):
        done = build("png")
        assert not done.removed
        assert before.items() <= tree(done.folder).items()
        shutil.rmtree("output/.cardgen")


def test_the_working_folder_does_not_matter(monkeypatch):
    before = tree(build("png", "tts").folder)
    Path("sub").mkdir()
    monkeypatch.chdir("sub")
    assert tree(cardgen.build("../game.yaml", "png", out="../output").folder) == before


@pytest.mark.parametrize(
    ("change", "removed"),
    [
        (lambda: write({"a.png": picture((99, 99), "lime")}), ["png", "makeplayingcards"]),
        (lambda: edit("game.yaml", "Wolf", "Dog"), ["png", "makeplayingcards"]),
        (lambda: edit("game.yaml", "count: 2", "count: 3"), ["makeplayingcards"]),
    ],
    ids=["art", "title", "count"],
)
def test_outdated_targets_go_and_leave_the_users_files(change, removed):
    build("png", "makeplayingcards")
    write({"output/game/makeplayingcards/receipt.txt": "mine"})
    change()
    assert build("print").removed == removed
    assert tree("output/game/makeplayingcards") == {"receipt.txt": b"mine"}
    assert not build("print").removed


def test_a_target_that_the_user_deleted_does_not_come_back():
    build("png")
    shutil.rmtree("output/game/png")
    assert not build("print").removed
    assert not Path("output/game/png").exists()


def test_a_manifest_with_no_choices_or_faces_still_opens():
    before = tree(build("png", "print").folder)
    manifest = json.loads(before["manifest.json"])
    del manifest["choices"], manifest["faces"]
    write({"output/game/manifest.json": json.dumps(manifest)})
    shutil.rmtree("output/.cardgen")
    assert tree(build("print").folder) == before
