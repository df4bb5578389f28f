import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from kit import ground, opened, picture, problems, svg, words, write
from poppler import pages

import cardgen
from cardgen.cli import main

pytestmark = pytest.mark.usefixtures("folder")
WHOLE = "0 0 {{ deck.width }} {{ deck.height }}"
NAMED = ground("red") + '<text x="50%" y="55%" font-size="40" text-anchor="middle">{{ card.title }}</text>'
GAME = """
template: face.svg
back: back.svg
rulebook: rules.md
components:
  heroes:
    size: mini
    cards: [{title: Pup, back: wolf, count: 2}, {title: Wolf, template: wolf.svg, teeth: 42}, {title: Owl}]
  land: {kind: tiles, size: {shape: hex, width: 2in}, cards: [{title: Wood, count: 7}]}
  coins: {kind: tokens, name: Gold coins, size: {shape: circle, width: 0.75in}, back: same, cards: [{title: One, count: 20}]}
  map: {kind: board, size: {width: 5in, height: 4in}, back: none}
  dice: {stock: d6, count: 2}
"""
RULES = "output/game/rulebook/game-rules.pdf"


@pytest.fixture(autouse=True)
def files(folder):
    wolf = ground("lime") + '<text x="150" y="300" font-size="40">{{ card.title }} has {{ card.teeth }}</text>'
    templates = {"face.svg": NAMED, "back.svg": ground("blue"), "wolf.svg": wolf}
    write({"game.yaml": GAME, "rules.md": "Play."} | {name: svg(body, WHOLE) for name, body in templates.items()})


def build(*targets, **options):
    return cardgen.build("game.yaml", targets, jobs=1, **options)


def pictures(target):
    folder = Path("output/game", target)
    return {path.relative_to(folder).as_posix(): opened(path) for path in folder.rglob("*.png")}


def test_each_png_has_its_own_size_and_the_manifest_names_its_component():
    assert build("png").contents == "3 cards, 7 tiles, 20 tokens and 1 board"
    made = pictures("png")
    fronts = {"pup": (600, 825), "owl": (600, 825), "wood": (675, 595), "one": (300, 300), "map": (1575, 1275)}
    assert {name: image.size for name, image in made.items() if "/" not in name} == {
        f"{name}.png": size for name, size in fronts.items()
    }
    assert made["backs/pup.png"].getpixel((5, 5)) == (0, 255, 0)
    manifest = json.loads(Path("output/game/manifest.json").read_text(encoding="utf-8"))
    assert [card["component"] for card in manifest["cards"]] == ["heroes", "heroes", "land", "coins", "map"]
    assert manifest["cards"][0]["back"] == {"id": "wolf", "fields": {"title": "Wolf", "teeth": 42}}


def test_trimmed_pngs_are_transparent_outside_the_cut():
    build("trimmed")
    made = pictures("trimmed")
    for name, size, share in [
        ("one", (225, 225), 0.785),
        ("wood", (600, 520), 0.75),
        ("owl", (525, 750), 0.997),
        ("map", (1500, 1200), 1),
    ]:
        alpha = made[f"{name}.png"].getchannel("A")
        assert alpha.size == size
        assert sum(alpha.tobytes()) / 255 / (size[0] * size[1]) == pytest.approx(share, abs=0.002)


def test_the_proof_shows_every_component_with_guides_on_its_outline():
    build("proof")
    text = words("output/game/proof/game-proof.pdf")
    for expected in ("Heroes: 3 cards", "Wolf has 42", "Gold coins: 20 tokens, 0.75 in circle", "Map: 1 board"):
        assert expected in text
    assert {"game-fan.png", "game-overview.png"} == pictures("proof").keys()


def test_only_and_since_choose_among_components():
    build("png", tag="v1")
    write({"game.yaml": GAME.replace("teeth: 42", "teeth: 40").replace("count: 20", "count: 25")})
    changes = cardgen.diff("game.yaml", "v1", jobs=1).changes
    assert [(str(change), change.to_print) for change in changes] == [
        ("pup: the back looks different", 2),
        ("one: count: 20 -> 25", 5),
    ]
    assert build("png", "proof", since="v1").contents == "2 cards and 5 tokens"
    assert build("png", "proof", "trimmed", only="component=land").contents == "7 tiles"


def test_only_takes_the_names_of_components():
    assert build("png", only="land,owl").contents == "1 card and 7 tiles"
    with pytest.raises(cardgen.CardgenError, match="bought, not printed"):
        build("png", only="dice")


def test_diff_lists_bought_parts_but_prints_none():
    build("png", tag="v1")
    write({"game.yaml": GAME.replace("d6, count: 2}", "d8, count: 3}\n  pawns: {stock: meeple}")})
    changes = cardgen.diff("game.yaml", "v1", jobs=1).changes
    assert [(change.kind, str(change), change.to_print) for change in changes] == [
        ("changed", "dice: stock: 'd6' -> 'd8'; count: 2 -> 3", 0),
        ("added", "pawns", 0),
    ]


def test_diff_keeps_the_language_in_its_command_for_printing():
    write({"game.es.yaml": "name: Juego\nrulebook: rules.md"})
    build("png", tag="v1", lang="es")
    write({"game.yaml": GAME.replace("count: 20", "count: 25")})
    said = CliRunner().invoke(main, ["diff", "game", "v1", "--lang", "es", "--jobs", "1"]).stdout
    assert "To print the 5 new pieces: cardgen build game --lang es --since v1" in said


def test_diff_quotes_a_name_with_a_space_in_its_command_for_printing():
    write({"My Game.yaml": GAME})
    cardgen.build("My Game", "png", tag="v1", jobs=1)
    write({"My Game.yaml": GAME.replace("count: 20", "count: 25")})
    assert 'cardgen build "My Game" --since v1' in CliRunner().invoke(main, ["diff", "My Game", "v1"]).stdout


def test_stats_does_not_call_tiles_cards():
    assert "31 pieces" in CliRunner().invoke(main, ["stats", "game.yaml"]).stdout


def test_a_template_may_read_only_the_fields_of_the_components_that_it_draws():
    write({"game.yaml": GAME.replace("kind: tiles,", "kind: tiles, template: wolf.svg,")})
    assert problems() == []
    write({"game.yaml": GAME.replace("kind: tiles,", "kind: tiles, template: land.svg,")})
    write({"land.svg": Path("wolf.svg").read_text(encoding="utf-8")})
    (problem,) = problems()
    assert (problem.card, problem.message) == ("wood", "Only the cards of other components have a field 'teeth'.")


def test_checks_and_templates_know_the_component():
    write({"game.yaml": GAME + "checks: [{count: 8, where: {component: land}}, {same: back, per: component}]"})
    assert [problem.code for problem in problems()] == ["wrong-count", "not-the-same"]
    write(
        {
            "game.yaml": GAME,
            "back.svg": svg('<text x="199" y="300" font-size="40">of {{ card.component }}</text>', WHOLE),
        }
    )
    build("proof")
    assert "of land" in words("output/game/proof/game-proof.pdf")


def test_list_groups_the_pieces():
    lines = CliRunner().invoke(main, ["list", "game.yaml"]).stdout.splitlines()
    assert lines[:2] == ["heroes: 3 cards, 1.75 x 2.5 in", "  pup  x2  Pup / Wolf"]
    assert lines[-2] == "dice: 2 white d6 dice, not printed"


def test_the_rulebook_lists_the_components():
    write({"rules.md": "{{ contents() }}"})
    build("rulebook")
    listed = words(RULES).replace(" •", "")
    assert "3 × Heroes 7 × Land 20 × Gold coins 1 × Map 2 × Dice (white d6)" in listed


def test_a_table_of_contents_gives_the_pages_that_page_breaks_make():
    sections = "## Setup\nA\n{{ page_break() }}{{ page_break() }}\n## Turns\nB {{ page_break() }}\n## End\nC\n{{ page_break() }}"
    write({"rules.md": "## Contents\n{{ table_of_contents() }}\n" + sections})
    assert "3 pages" in build("rulebook").summaries["rulebook"]
    assert "Contents Setup 1 Turns 2 End 3 Setup" in words(RULES)


@pytest.mark.parametrize(
    ("markdown", "points"),
    [("![](dot.png){width=2in}", 144), ("![](dot.png){width=50%}", 126), ('{{ backs("owl", width="1in") }}', 72)],
)
def test_a_rulebooks_picture_has_the_width_asked_for(markdown, points):
    write({"rules.md": markdown, "dot.png": picture((50, 50), "blue")})
    build("rulebook")
    assert "width" not in words(RULES)
    page = pages(RULES, 72)[0]
    widths = [sum(tuple(pixel) == (0, 0, 255) for pixel in row) for row in np.asarray(page)[250:500:10]]
    assert max(widths) == pytest.approx(points, abs=2)


def test_a_width_with_no_unit_is_an_error():
    write({"rules.md": "Look:\n\n![](dot.png){width=200}", "dot.png": picture((50, 50), "blue")})
    assert [(problem.code, problem.line) for problem in problems(targets="rulebook")] == [("bad-size", 3)]
