"""Test that output is all or nothing, that the cache never changes it, and that the user's files are safe."""

import base64
import contextlib
import errno
import itertools
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from kit import TITLE, game, ground, opened, picture, svg, tree, write

import cardgen
from cardgen.inputs import sha256
from cardgen.project import BUNDLED

pytestmark = pytest.mark.usefixtures("folder")
BOTH = ["print", "png"]
FRONT = (
    '{% include "ground.svg" %}<image href="a.png" width="99" height="99"/><image href="a.svg" x="99" width="99" height="99"/>'
    + TITLE
)


def deck(count=3, word="Card"):
    files = {"ground.svg": ground("gold"), "art/a.png": picture((99, 99), "red"), "a.svg": svg(ground("blue"))}
    return game(
        "[" + ", ".join(f"{{id: c{n}, title: {word} {n}}}" for n in range(count)) + "]",
        FRONT,
        ground("red"),
        files=files,
    )


def built(**options):
    cardgen.build("game.yaml", BOTH, **options)
    return tree(Path(options.get("out", "output"), "game"))


def fresh():
    shutil.rmtree("fresh", ignore_errors=True)
    return built(out="fresh")


def python(code):
    return subprocess.Popen([sys.executable, "-c", f"import os, cardgen\n{code}"], stderr=subprocess.PIPE)


def test_the_manifest_lists_the_cards_and_every_file():
    cardgen.build(game("[{id: wolf, title: Wolf, count: 3, code: 007, cost: 2}]"), BOTH)
    files = tree("output/game")
    manifest = json.loads(files.pop("manifest.json"))
    fields = {"title": "Wolf", "code": "007", "cost": 2}
    assert manifest["cards"] == [{"id": "wolf", "component": "cards", "count": 3, "fields": fields}]
    assert {file["path"]: file["sha256"] for file in manifest["files"]} == {
        path: sha256(data) for path, data in files.items()
    }


def test_validate_writes_nothing():
    deck()
    before = tree(".")
    assert cardgen.validate("game.yaml").ok
    assert tree(".") == before


@pytest.mark.parametrize("method", ["default", "spawn"])
def test_a_worker_that_started_early_draws_an_edit_and_lost_blobs_are_drawn_again(method):
    deck(3)
    built()
    Path("game.yaml").write_text(Path("game.yaml").read_text().replace("Card 1", "Edited"))
    blobs = Path("output/.cardgen/game/blobs")
    (blobs / sha256(next(Path("output/game/png").rglob("*c2*")).read_bytes())).unlink()
    code = f"""
import multiprocessing
if {method!r} == "spawn":
    multiprocessing.set_start_method("spawn")
workers = []
cardgen.build("game.yaml", {BOTH}, jobs=2, progress=lambda *_: workers.append(len(multiprocessing.active_children())))
assert workers == [1, 0], workers
"""
    assert python(code).communicate(timeout=120)[1] == b""
    assert tree("output/game") == fresh()


def test_the_same_input_gives_the_same_bytes_however_it_is_built(folder, monkeypatch):
    deck(30)
    expected = built(jobs=1)
    assert built(jobs=3, out="three") == built(cache=False) == built() == expected
    script = "import multiprocessing, cardgen\nmultiprocessing.set_start_method('spawn', force=True)\n"
    write({"script.py": script + "cardgen.build('game.yaml', ['print', 'png'], out='spawned', jobs=2)"})
    subprocess.run([sys.executable, "script.py"], check=True, timeout=120)
    assert tree("spawned/game") == expected
    monkeypatch.chdir(shutil.copytree(folder, folder / "moved"))
    assert built() == expected


def test_a_rebuild_draws_only_what_changed():
    deck(5)
    assert [cardgen.build("game.yaml", BOTH).drawn for _ in range(2)] == [6, 0]
    write({"game.yaml": Path("game.yaml").read_text(encoding="utf-8").replace("Card 2", "Changed")})
    assert cardgen.build("game.yaml", BOTH).drawn == 1
    assert tree("output/game") == fresh()


CHANGES = {
    "art": {"art/a.png": picture((99, 99), "lime")},
    "vector art": {"a.svg": svg(ground("lime"))},
    "art that hides other art": {"a.png": picture((99, 99), "lime")},
    "include": {"ground.svg": ground("lime")},
    "new font": {"fonts/Bold.ttf": (BUNDLED / "art/fonts/Nunito_700Bold.ttf").read_bytes()},
}


@pytest.mark.parametrize("files", CHANGES.values(), ids=CHANGES)
def test_the_next_build_shows_a_changed_file(files):
    deck()
    before = built()
    write(files)
    assert before["png/c0.png"] != built()["png/c0.png"]
    assert tree("output/game") == fresh()


def test_the_next_build_shows_a_font_changed_in_place():
    deck()
    write({"fonts/a.ttf": (BUNDLED / "art/fonts/Creepster_400Regular.ttf").read_bytes()})
    before = built()
    write({"fonts/a.ttf": CHANGES["new font"]["fonts/Bold.ttf"]})
    assert before != built() == fresh()


EDITS = {
    "another card": ("{{ deck.cards[1].n }}", "n: 2", "n: 3"),
    "the order of cards": ("{{ deck.cards[1].id }}", "{id: b, n: 2}, {id: c}", "{id: c}, {id: b, n: 2}"),
    "a count": ("{{ deck.total }}", "{id: c}", "{id: c, count: 2}"),
    "a variable": ("{{ deck.vars.word }}", "word: old", "word: new"),
    "a number's spelling": ("{{ card.n }}", "n: 1", "n: 01"),
    "a number put in quotes": ("{{ card.n is string }}", "n: 1", "n: '1'"),
}


@pytest.mark.parametrize(("shown", "old", "new"), EDITS.values(), ids=EDITS)
def test_the_next_build_shows_whatever_a_template_can_see(shown, old, new):
    game("[{id: a, n: 1}, {id: b, n: 2}, {id: c}]", TITLE.replace("{{ card.title }}", shown), more="vars: {word: old}")
    before = built()
    write({"game.yaml": Path("game.yaml").read_text(encoding="utf-8").replace(old, new)})
    assert before["png/a.png"] != built()["png/a.png"]
    assert tree("output/game") == fresh()


def test_a_rebuild_still_finds_a_picture_beside_an_include_or_embedded_in_one():
    uri = "data:image/png;base64," + base64.b64encode(picture((300, 300), "red")).decode()
    files = {"parts/a.svg": f'<image href="b.svg"/><image href="{uri}"/>', "parts/b.svg": svg(ground("blue"))}
    cardgen.build(game(front='{% include "parts/a.svg" %}', files=files), "print")
    assert built() == fresh()


def test_art_saved_during_a_build_shows_in_the_next():
    deck()
    built(jobs=1, progress=lambda *_: write(CHANGES["art"]))
    assert built() == fresh()


def test_a_deleted_card_takes_its_file_with_it_and_leaves_the_users():
    deck(3)
    built()
    write({"output/game/png/notes.txt": "mine"})
    deck(2)
    assert built() == fresh() | {"png/notes.txt": b"mine"}


def test_other_targets_stay_until_they_are_outdated():
    deck()
    cardgen.build("game.yaml", "png")
    cardgen.build("game.yaml", "print")
    assert tree("output/game") == fresh()
    deck(word="New")
    cardgen.build("game.yaml", "print", paper="a4")
    assert list(tree("output/game")) == ["manifest.json", "print/game-a4.pdf"]
    assert not Path("output/game/png").exists()


@pytest.mark.parametrize("name", ["png/c0.png", "manifest.json"])
def test_a_file_that_cardgen_did_not_write_is_never_replaced(name):
    deck()
    write({f"output/game/{name}": "mine"})
    with pytest.raises(cardgen.CardgenError, match="was not written by cardgen"):
        built()
    assert tree("output/game") == {name: b"mine"}


def test_an_output_that_the_user_edited_is_put_aside():
    deck()
    expected = built()
    write({"output/game/png/c0.png": "retouched"})
    (note,) = cardgen.build("game.yaml", BOTH).diagnostics
    assert note.code == "output-edited"
    assert tree("output/game") == expected | {"your-edits/png/c0.png": b"retouched"}


def link_to_folder(link, folder):
    try:
        Path(link).symlink_to(folder, target_is_directory=True)
    except OSError:
        if sys.platform != "win32":
            raise
        pytest.skip("this Windows account may not make links")


def test_a_planted_manifest_deletes_nothing_outside():
    deck()
    files = [{"path": path, "sha256": sha256(b"mine")} for path in ("../../mine", os.path.abspath("mine"), "up/mine")]
    write({"mine": "mine", "output/game/manifest.json": json.dumps({"cardgen": 1, "files": files})})
    link_to_folder("output/game/up", Path.cwd())
    cardgen.build("game.yaml", "png")
    assert Path("mine").read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("link", ["output/game", "output/game/png", "output/.cardgen/game/blobs"])
def test_a_planted_link_is_not_followed(link):
    deck()
    write({"elsewhere/mine": "mine"})
    Path(link).parent.mkdir(parents=True)
    link_to_folder(link, Path("elsewhere").absolute())
    with pytest.raises(cardgen.CardgenError, match="output-in-the-way"):
        built()
    assert tree("elsewhere") == {"mine": b"mine"}


@pytest.mark.parametrize("damage", [b"", b"junk\n{}", None])
def test_each_damaged_cache_file_is_rebuilt(damage):
    deck(1)
    expected = built()
    for name in tree("output/.cardgen"):
        path = Path("output/.cardgen", name)
        path.unlink(missing_ok=True)
        write({} if damage is None else {path: damage})
        Path("output/game/print/game-a4.pdf").unlink()
        assert built() == expected


def test_a_cache_record_that_was_tampered_with_is_not_believed():
    deck(1)
    built()
    record = Path("output/.cardgen/game/faces-filled-0")
    assert b"Card 0" in record.read_bytes()
    record.write_bytes(record.read_bytes().replace(b"Card 0", b"Forged"))
    deck(2)
    assert built() == fresh()


def test_a_failed_build_leaves_the_last_good_output():
    deck()
    good = built()
    write({"card.svg": svg("{{ card.nope }}")})
    with pytest.raises(cardgen.CardgenError):
        built()
    assert tree("output/game") == good


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_fault_at_each_write_in_turn_leaves_one_whole_output(fault, monkeypatch):
    deck(2, "New")
    new, replace = fresh(), os.replace
    for step in itertools.count():
        deck(3)
        old, calls = built(), itertools.count()
        deck(2, "New")

        def failing(*paths, step=step, calls=calls):
            if next(calls) == step:
                raise fault
            replace(*paths)

        with monkeypatch.context() as patch, contextlib.suppress(cardgen.CardgenError, KeyboardInterrupt):
            patch.setattr(os, "replace", failing)
            patch.setattr(os, "rename", failing)
            built()
        assert tree("output/game") in (old, new)
        assert built() == new
        if next(calls) <= step:
            break
    assert step > 15


def test_a_build_that_fills_the_disk_gives_the_room_back(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    deck()
    monkeypatch.setattr("cardgen.targets.png.write", full)
    with pytest.raises(cardgen.CardgenError, match=r"No space left on device\. The last output is unchanged"):
        built()
    assert tree("output/.cardgen/game/blobs") == {}


@pytest.mark.parametrize("step", [1, 4, 8])
def test_after_a_build_is_killed_while_it_moves_files_the_next_is_right(step):
    deck(3)
    built()
    deck(2, "New")
    code = f"""
replace, moves = os.replace, []
def dying(source, target):
    moves.extend([source] if "stage" in f"{{source}}{{target}}" else [])
    os._exit(9) if len(moves) == {step} else replace(source, target)
os.replace = dying
cardgen.build("game.yaml", ["print", "png"])"""
    with python(code) as process:
        assert process.wait() == 9
    deck(1, "Third")
    assert built() == fresh()


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGKILL")
def test_a_killed_worker_is_an_error_and_changes_nothing():
    deck(3)
    good = built()
    deck(300)

    def kill(done, _total):
        if done == 1:
            os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)

    with pytest.raises(cardgen.CardgenError, match="worker-died"):
        built(jobs=2, progress=kill)
    assert tree("output/game") == good
    deck(20)
    assert built() == fresh()


def test_two_builds_at_once_take_turns():
    deck(20)
    code = "cardgen.build('game.yaml', ['print', 'png'], cache=False)"
    with python(code) as one, python(code) as other:
        assert (one.communicate()[1], other.communicate()[1]) == (b"", b"")
    assert tree("output/game") == fresh()


def test_backs_that_share_a_template_name_get_files_of_their_own():
    cards = "[{id: back, c: red}, {id: a, c: blue}, {id: b, c: blue}, {id: c, c: lime}, {id: d, c: lime}]"
    cardgen.build(game(cards, "", ground("{{ card.c }}")), "png")
    assert len({opened(path).getpixel((9, 9)) for path in Path("output/game/png/backs").iterdir()}) == 3


def test_a_pdf_held_open_costs_neither_the_cache_nor_the_tag(monkeypatch):
    deck(3)
    good, replace = built(), os.replace

    def locked(source, target):
        if str(source).endswith(".pdf"):
            raise PermissionError(errno.EACCES, "Permission denied", source)
        replace(source, target)

    deck(4)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked)
        with pytest.raises(cardgen.CardgenError, match=r"(?s)game-a4\.pdf.*PDF viewer"):
            built(tag="v1")
    assert tree("output/game") == good
    assert not Path("printings").exists()
    assert cardgen.build("game.yaml", BOTH, tag="v1").drawn == 0


def test_a_spreadsheet_that_is_missing_for_one_build_does_not_cost_the_cache():
    cardgen.build(game("[{from: a.csv}]", files={"a.csv": "id,title\nwolf,Wolf\n"}), "png")
    os.rename("a.csv", "b.csv")
    with pytest.raises(cardgen.CardgenError):
        built()
    write({"game.yaml": Path("game.yaml").read_text(encoding="utf-8").replace("a.csv", "b.csv")})
    assert cardgen.build("game.yaml", "png").drawn == 0
