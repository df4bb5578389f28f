import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from kit import TITLE, game, ground, svg, tree, words, write

import cardgen
from cardgen.cli import main

pytestmark = pytest.mark.usefixtures("folder")
V1 = "[{id: same, title: Same}, {id: gone, title: Gone}, {id: word, title: Old, count: 2}, {id: more, title: More}, {id: note, title: Note, note: a}]"
V2 = "[{id: same, title: Same}, {id: word, title: <New>, count: 2}, {id: more, title: More, count: 3}, {id: note, title: Note, note: b}, {id: born, title: Born}]"


@pytest.fixture(autouse=True)
def first_printing(folder):
    cardgen.build(game(V1, TITLE, ground("red")), "print", tag="v1")


def test_diff_lists_what_was_added_removed_and_changed():
    game(V2, TITLE, ground("red"))
    assert CliRunner().invoke(main, ["diff", "game.yaml", "v1"]).output.splitlines() == [
        "added    born",
        "removed  gone",
        "changed  word: title: 'Old' -> '<New>'",
        "changed  more: count: 1 -> 3",
        "changed  note: note: 'a' -> 'b'",
        f"Before and after: {Path('output/game.diff/since-v1.html')}",
        "To print the 5 new pieces: cardgen build game.yaml --since v1",
    ]
    page = Path("output/game.diff/since-v1.html").read_text(encoding="utf-8")
    assert page.count("<img") == 4
    assert "&lt;New&gt;" in page


def test_a_changed_template_changes_the_cards_that_it_shows_on():
    write({"back.svg": svg(ground("blue"))})
    assert [str(change) for change in cardgen.diff("game.yaml", "v1").changes][:1] == ["same: the back looks different"]


def test_a_change_that_does_not_show_is_none():
    write({"back.svg": svg(ground("blue") + ground("red"))})
    assert cardgen.diff("game.yaml", "v1").changes == []
    assert cardgen.build("game.yaml", since="v1").cards == 0


def test_since_prints_only_what_the_last_printing_lacks():
    before = tree("output/game")
    built = cardgen.build(game(V2, TITLE, ground("red")), since="v1")
    assert words(built.files[0]).startswith("<New> <New> More More Born 1 in")
    assert tree("output/game") == before


def test_a_printing_is_never_replaced_and_outlives_the_output():
    kept = tree("printings")
    cardgen.build("game.yaml", "png", tag="v1")
    shutil.rmtree("output")
    with pytest.raises(cardgen.CardgenError, match="already a printing called 'v1'"):
        cardgen.build(game(V2), "print", tag="v1")
    assert tree("printings") == kept


@pytest.mark.parametrize(("tag", "message"), [("v11", "Did you mean 'v1'"), ("../x", "cannot be a tag")])
def test_a_wrong_tag(tag, message):
    with pytest.raises(cardgen.CardgenError, match=message):
        cardgen.diff("game.yaml", tag)


@pytest.mark.parametrize(("record", "message"), [("{", "damaged"), (json.dumps({"printing": 2}), "newer cardgen")])
def test_a_record_that_cannot_be_read(record, message):
    write({"printings/game/v1/manifest.json": record})
    with pytest.raises(cardgen.CardgenError, match=message):
        cardgen.diff("game.yaml", "v1")


def test_a_retitled_card_is_one_change():
    cardgen.build(game("[{title: Wolf, cost: 1}, {title: Owl, cost: 2, count: 2}]"), "print", tag="v2")
    game("[{title: Wolf, cost: 1}, {title: Barn Owl, cost: 2, count: 2}]")
    (change,) = cardgen.diff("game.yaml", "v2").changes
    assert (change.kind, str(change), change.to_print) == ("changed", "barn-owl: title: 'Owl' -> 'Barn Owl'", 2)


def test_cards_that_their_other_fields_do_not_tell_apart_are_not_paired():
    cardgen.build(game("[{title: Wolf, cost: 1}, {title: Owl, cost: 1}]"), "print", tag="v2")
    game("[{title: Fox, cost: 1}]")
    assert [change.kind for change in cardgen.diff("game.yaml", "v2").changes] == ["added", "removed", "removed"]


def test_a_field_with_parts_is_shown_as_it_is_typed():
    cardgen.build(game("[{id: wolf, title: Wolf, effect: {draw: 1, from: [deck, hand]}}]"), "print", tag="v2")
    game("[{id: wolf, title: Wolf, effect: {draw: 2}}]")
    page = cardgen.diff("game.yaml", "v2").page.read_text(encoding="utf-8")
    assert "<del>draw: 1, from: [deck, hand]</del> <ins>draw: 2</ins>" in page
