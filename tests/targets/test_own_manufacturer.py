"""Test manufacturers that a project describes in a file of its own."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from kit import TITLE, game, ground, opened, problems, write

import cardgen
from cardgen.cli import main

MANUAL = (Path(__file__).parents[2] / "docs/manufacturers.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0]
POKER = "cards:\n  Poker: {size: poker}\n"
FRONT, BACK = ground("teal") + TITLE, ground("red")
FILE = "manufacturers/shop.yaml"


def project(description, front=FRONT, back=BACK, file=FILE):
    return game("[{id: wolf, title: Wolf, count: 2}, {id: owl, title: Owl}]", front, back, files={file: description})


def pictures():
    top = Path("output/game/shop")
    return sorted(path.relative_to(top).as_posix() for path in top.rglob("*.png"))


def test_the_manuals_example_builds_from_the_command_line(folder):
    result = CliRunner().invoke(main, ["build", "--target", "Shop", project(EXAMPLE)], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    assert pictures() == [
        f"{side}/{name}.png" for side in ("backs", "fronts") for name in ("001-wolf", "002-wolf", "003-owl")
    ]
    back = opened("output/game/shop/backs/003-owl.png").convert("RGB")
    assert (back.size, back.getpixel((0, 0))) == ((821, 1121), (255, 0, 0))
    assert "Design your own cards" in Path("output/game/shop/README.txt").read_text(encoding="utf-8")


def test_a_count_in_the_name_gives_one_file_for_each_card(folder):
    cardgen.build(project(f'front: "{{id}}[{{count}}].png"\nback: back.png\n{POKER}'), "shop")
    assert pictures() == ["back.png", "owl[1].png", "wolf[2].png"]


def test_a_large_deck_is_split(folder):
    built = cardgen.build(project("back: none\ncards: {Poker: {size: poker, most: 2}}", back=None), "shop")
    assert [problem.code for problem in built.diagnostics] == ["order-split"]
    assert pictures() == ["order-1/fronts/001-wolf.png", "order-1/fronts/002-wolf.png", "order-2/fronts/001-owl.png"]


def test_editing_the_file_rebuilds(folder):
    cardgen.build(project(POKER), "shop")
    write({FILE: "dpi: 100\ncards: {Poker: {size: poker landscape, pixels: 380 x 280}}"})
    cardgen.build("game.yaml", "shop")
    front = opened("output/game/shop/fronts/001-wolf.png").convert("RGB")
    assert (front.size, front.getpixel((0, 0))) == ((380, 280), (0, 128, 128))


def test_its_files_stay_only_while_they_are_current(folder):
    cardgen.build(project(POKER), "shop")
    assert (cardgen.build("game.yaml", "png").removed, len(pictures())) == ([], 6)
    Path(FILE).unlink()
    assert (cardgen.build("game.yaml", "png").removed, pictures()) == (["shop"], [])


def test_the_safe_zone_is_checked(folder):
    deck = project(POKER, front=ground("teal") + '<text x="45" y="300" font-size="60">Edge</text>')
    assert {problem.code for problem in problems(deck, "shop")} == {"outside-safe-zone"}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("blead: 3mm", "unknown-key"),
        ("bleed: 3", "bad-choice"),
        ("dpi: high", "bad-choice"),
        ("  Tarot: {size: tarrot}", "bad-size"),
        ("  Tarot:", "bad-size"),
        ("  Tarot: {size: tarot, pixels: 1800 x 3000}", "bad-choice"),
        ("  Tarot: {size: tarot, most: 0}", "bad-choice"),
        ("  poker!: {size: tarot}", "bad-name"),
        ('front: "{title}.png"', "bad-name"),
        ('front: "{id.png"', "bad-name"),
        ('front: "{number}.jpg"', "bad-name"),
        ('front: "{id}.png"', "bad-name"),
        ('front: "README.txt/{number}.png"', "bad-name"),
        ('back: "fronts/{number}-{id}.png"', "bad-name"),
        ('front: "../{number}.png"', "bad-name"),
        ('front: "/cards/{number}.png"', "bad-name"),
        ('front: "C:/{number}.png"', "bad-name"),
        (r"front: '..\{number}.png'", "bad-name"),
        ('front: "aux/{number}.png"', "bad-name"),
    ],
)
def test_a_mistake_gets_its_line_and_a_hint(line, code, folder):
    [problem] = problems(project(POKER + line), "shop")
    assert (problem.code, Path(problem.file), problem.line) == (code, Path(FILE), 3)
    assert problem.hint


@pytest.mark.parametrize("text", ["", "name: Shop", "- poker"])
def test_a_file_with_no_sizes_is_refused(text, folder):
    assert [problem.code for problem in problems(project(text), "shop")] == ["wrong-shape"]


def test_it_cannot_take_the_name_of_a_target(folder):
    assert [problem.code for problem in problems(project(POKER, file="manufacturers/png.yaml"), "png")] == ["bad-name"]


def test_it_is_part_of_all_and_of_the_hints(folder):
    assert "shop" in cardgen.validate(project(POKER), "all").notes
    assert problems("game.yaml", "shopp")[0].hint == "Did you mean 'shop'?"
