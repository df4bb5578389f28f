"""Deck statistics and draw odds count copies, and are exact."""

import json
from itertools import combinations

import pytest
from click.testing import CliRunner
from kit import game, svg, write

from cardgen.cli import main
from cardgen.cli.stats import command
from cardgen.playtest import draw_odds

CARDS = """
  - {id: wolf, type: beast, cost: 3, tags: [wild, big], count: 3}
  - {id: owl, type: beast, cost: 1, tags: [wild], count: 4}
  - {id: storm, type: spell, cost: X, title: 1984}
  - {id: rain, type: spell, cost: 3.0, title: Rain, count: 2}
  - {id: rock, title: Rock}"""


def stats(*options):
    return CliRunner().invoke(command, [game(CARDS), *options], catch_exceptions=False).stdout


def groups(*options):
    return json.loads(stats(*options, "--json"))["groups"]


def test_the_whole_deck_is_one_group_and_only_numbers_are_added(folder):
    cost = {"cards": 9, "sum": 19, "mean": 19 / 9, "min": 1, "max": 3, "histogram": [[1, 4], [3, 5]]}
    assert groups() == [{"value": None, "cards": 11, "different": 5, "fields": {"cost": cost}}]


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ("--by type", [("beast", 7), ("spell", 3), ("", 1)]),
        ("--by cost", [(1, 4), (3, 5), ("X", 1), ("", 1)]),
        ("--by tags", [("big", 3), ("wild", 7), ("", 4)]),
        ("--by type --by cost --where cost>=1", [(["beast", 1], 4), (["beast", 3], 3), (["spell", 3], 2)]),
        ("--where type=beast --where cost=3", [(None, 3)]),
    ],
)
def test_groups(options, counts, folder):
    assert [(group["value"], group["cards"]) for group in groups(*options.split())] == counts


def test_the_text_shows_each_curve(folder):
    assert "type=beast: 7 cards (64%)\n  cost: sum 13, mean 1.86, from 1 to 3\n    1 #### 4\n    3 ### 3\n" in stats(
        "--by", "type"
    )


@pytest.mark.parametrize("needs", [(1, 1, 1), (2, 2, 0), (3, 1, 2), (5, 1, 1)])
def test_odds_of_overlapping_filters_match_a_count_of_every_hand(needs, folder):
    pile = ["wolf"] * 3 + ["owl"] * 4 + ["storm", "rain", "rain", "rock"]
    filters = {"type=beast": {"wolf", "owl"}, "cost=3": {"wolf", "rain"}, "type=spell": {"storm", "rain"}}
    met = [
        all(sum(card in fits for card in hand) >= need for need, fits in zip(needs, filters.values(), strict=True))
        for hand in combinations(pile, 4)
    ]
    wanted = [f"{need}:{text}" for need, text in zip(needs, filters, strict=True)]
    assert draw_odds(game(CARDS), wanted, hand=4)["chance"] == sum(met) / len(met)


def test_the_command_keeps_every_filter(folder):
    deck = game("[{id: land, count: 16}, {id: bolt, count: 24}]")
    result = CliRunner().invoke(main, ["playtest", deck, "--odds", "land", "--odds", "bolt"])
    assert result.stdout.endswith("It meets both conditions 92.9% of the time.\n")


@pytest.mark.parametrize(("wanted", "pile"), [("colour=red", 10), ("coin", 30)])
def test_a_hand_is_dealt_from_pieces_of_one_kind(wanted, pile, folder):
    components = """
  spells: {cards: [{id: bolt, colour: red, count: 4}]}
  lands: {cards: [{id: land, count: 6}]}
  money:
    kind: tokens
    size: {shape: circle, width: 1in}
    cards: [{id: coin, count: 25}, {id: gem, colour: red, count: 5}]
  map: {kind: board, size: {width: 10in, height: 10in}, cards: [{id: island}]}"""
    write({"card.svg": svg(""), "game.yaml": f"template: card.svg\ncomponents:{components}"})
    assert draw_odds("game.yaml", wanted)["cards"] == pile
