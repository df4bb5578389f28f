"""What must hold for every target at once."""

import subprocess
import sys
from pathlib import Path

import pytest
from boxed import PANELS, boxed_game
from kit import tree, words, write

import cardgen
from cardgen.targets import TARGETS

pytestmark = pytest.mark.usefixtures("folder")
WOLF_AND_OWL = "[{id: wolf, title: Wolf, count: 2}, {id: owl, title: Owl, back: owl.svg}]"
SETTINGS = "box: box.svg\nrulebook: rules.md\ncredits: By Ada."
URL = "https://example.com/game"
"""Without one, the saved object for the virtual table names the output folder."""
SPAWNED = f"""
import multiprocessing, cardgen, cardgen.render.workers
multiprocessing.set_start_method("spawn")
cardgen.render.workers.FACES_PER_WORKER = 1
cardgen.build("game.yaml", "all", out="spawned", jobs=2, base_url="{URL}")
"""


def built(**options):
    done = cardgen.build("game.yaml", "all", base_url=URL, **{"jobs": 1} | options)
    assert (tuple(done.summaries), done.diagnostics) == (TARGETS, [])
    return tree(done.folder)


def edit(name, old, new):
    write({name: Path(name).read_text(encoding="utf-8").replace(old, new)})


def test_neither_the_cache_nor_the_workers_change_a_byte():
    boxed_game(WOLF_AND_OWL, SETTINGS)
    expected = built()
    edit("game.yaml", "cards:", "# the same deck\ncards:")
    assert built() == expected
    subprocess.run([sys.executable, "-c", SPAWNED], check=True, timeout=120)
    assert tree("spawned/game") == expected


def test_each_edit_shows_in_the_next_build_and_only_where_it_should():
    boxed_game(WOLF_AND_OWL, SETTINGS)
    before = built()
    for name, old, new, changed in [
        ("rules.md", "Play", "Draw", {"rulebook", "thegamecrafter", "tts"}),
        ("game.yaml", "Ada", "Bob", {"rulebook", "thegamecrafter", "tts"}),
        ("box.svg", PANELS["top"], "#123456", {"box", "thegamecrafter"}),
        ("game.yaml", "box: ", "print: {box_depth: 20mm}\nbox: ", {"box"}),
        ("game.yaml", "box: ", "vendors: {makeplayingcards: {stock: M31}}\nbox: ", {"makeplayingcards"}),
        ("game.yaml", "Wolf", "Dog", set(TARGETS) - {"box"}),
    ]:
        edit(name, old, new)
        after = built()
        assert {path.split("/")[0] for path, _ in before.items() ^ after.items()} == {*changed, "manifest.json"}
        before = after
    assert built(out="fresh") == before


def test_a_partial_build_has_only_its_cards_but_the_whole_games_rules():
    boxed_game(WOLF_AND_OWL, SETTINGS, rules="{{ count() }} cards.")
    files = built(only="owl")
    assert not [path for path in files if "wolf" in path]
    assert "Wolf" not in words(files["drivethrucards/game.pdf"]) + words(files["proof/game-proof.pdf"])
    assert b"Wolf" not in files["tts/game.json"]
    assert "3 cards." in words(files["rulebook/game-rules.pdf"])


def test_a_translation_reaches_the_cards_and_the_rules():
    boxed_game(WOLF_AND_OWL, SETTINGS)
    spanish = "rulebook: reglas.md\ncredits: De Ada.\nfields: [title]\ncards: {wolf: {title: Lobo}, owl: {title: Búho}}"
    write({"game.es.yaml": spanish, "reglas.md": "Juega una carta."})
    files = built(lang="es")
    for path in ("print/game-a4.pdf", "drivethrucards/game.pdf", "proof/game-proof.pdf"):
        assert "Lobo" in words(files[path])
    assert b"Lobo" in files["tts/game.json"]
    assert "Juega una carta." in words(files["rulebook/game-rules.pdf"])
