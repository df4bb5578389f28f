"""The `sum` check adds up a field over the copies of the cards."""

import pytest
from kit import game

from cardgen.deck import load
from cardgen.playtest.check import check_deck

CARDS = (
    "[{id: a, suit: red, cost: 2, luck: -0.1, count: 3}, {id: b, suit: blue, cost: 5}, {id: c, suit: blue, cost: X}]"
)


def found(check):
    return [(one.code, one.message) for one in check_deck(load(game(CARDS, more=f"checks: [{check}]"))[0])]


@pytest.mark.parametrize(
    "check",
    ["{sum: {cost: 11, luck: -0.3}}", "{sum: {cost: 5-6}, per: suit}", "{sum: {cost: at most 5}, where: suit=blue}"],
)
def test_a_right_sum_passes(check, folder):
    assert found(check) == []


def test_a_wrong_sum_names_its_group(folder):
    assert found("{sum: {cost: 6}, per: suit}") == [
        ("wrong-sum", "The cost of the cards with suit=blue adds up to 5, but should be 6.")
    ]


@pytest.mark.parametrize(
    ("check", "code"),
    [("{sum: {cots: 6}}", "unknown-field"), ("{sum: {cost: lots}}", "bad-value"), ("{sum: cost}", "wrong-shape")],
)
def test_a_mistake_in_the_check(check, code, folder):
    assert [one for one, _ in found(check)] == [code]
