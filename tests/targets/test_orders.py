"""Test how the card manufacturers take a game of several components."""

from pathlib import Path

import pytest
from kit import ground, opened, pages, problems, svg, write

import cardgen

PLAIN = svg(ground("teal"), "0 0 {{ deck.width }} {{ deck.height }}")
AT_EDGE = svg(ground("teal") + '<text x="45" y="150" font-size="40">1</text>', "0 0 300 300")
PILES = """
  draw: {cards: [{id: wolf, count: 2}]}
  help: {size: poker landscape, cards: [{id: aid}]}
"""
OTHERS = """
  spells: {size: euro-poker, cards: [{id: fire}]}
  items: {size: mini, cards: [{id: rope, count: 4}]}
  coins: {kind: tokens, size: {shape: circle, width: 0.75in}, template: edge.svg, back: none, count: 20}
  land: {kind: tiles, size: poker, back: none}
  dice: {stock: d6, count: 2}
"""


def game(components):
    deck = f"name: Game\ntemplate: plain.svg\nback: plain.svg\ncomponents:{components}"
    write({"game.yaml": deck, "plain.svg": PLAIN, "edge.svg": AT_EDGE})
    return "game.yaml"


def names(folder, pattern):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).glob(pattern))


def test_components_of_one_size_are_one_order_with_no_folder(folder):
    built = cardgen.build(game(PILES), ["makeplayingcards", "drivethrucards"])
    fronts = names(built.folder / "makeplayingcards/fronts", "*")
    assert fronts == ["001-wolf-front.png", "002-wolf-front.png", "003-aid-front.png"]
    assert opened(built.folder / "makeplayingcards/fronts" / fronts[-1]).size == (822, 1122)
    assert len(pages(built.folder / "drivethrucards/game.pdf")) == 6
    assert "Left out" not in str(built.summaries)


def test_each_size_is_its_own_order(folder):
    built = cardgen.build(game(PILES + OTHERS), ["makeplayingcards", "drivethrucards"])
    assert built.diagnostics == []
    assert names(built.folder / "makeplayingcards", "*/fronts/001*") == [
        "game-card/fronts/001-fire-front.png",
        "mini/fronts/001-rope-front.png",
        "poker/fronts/001-wolf-front.png",
    ]
    assert names(built.folder / "drivethrucards", "*/*") == ["euro-poker/game.pdf", "us-poker/game.pdf"]
    assert len(pages(built.folder / "drivethrucards/euro-poker/game.pdf")) == 2


@pytest.mark.parametrize("target", ["makeplayingcards", "drivethrucards"])
def test_what_is_left_out_is_named_in_the_summary_and_the_readme(target, folder):
    built = cardgen.build(game(PILES + OTHERS), target)
    for text in (built.summaries[target], (built.folder / target / "README.txt").read_text(encoding="utf-8")):
        left_out = text.partition("Left out")[2]
        assert all(line in left_out for line in ("Coins: 20 tokens", "Land: 1 tile", "Dice: 2 white d6 dice"))
        assert ("Items: 4 cards of 1.75 x 2.5 in" in left_out) == (target == "drivethrucards")


def test_a_reprint_keeps_its_folder(folder):
    built = cardgen.build(game(PILES + OTHERS), "drivethrucards", only="component=spells")
    assert names(built.folder / "drivethrucards", "*/*") == ["euro-poker/game.pdf"]


def test_a_game_with_no_cards_is_refused(folder):
    [problem] = problems(game("\n  land: {kind: tiles, size: poker}"), "makeplayingcards")
    assert (problem.code, "only cards" in problem.message) == ("size-not-made", True)
