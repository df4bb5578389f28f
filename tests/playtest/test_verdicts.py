"""A planted card is found, and a deck of equal cards accuses none, whatever winners happen to do with them."""

import pytest
from drafts import Draft
from own_games import GAMES, own_game

from cardgen.playtest import compare, playtest


def verdicts(report):
    return {card["id"]: card["verdict"] for card in report["cards"] if card["verdict"]}


def test_a_planted_card_in_a_bundled_game_is_found_and_named(folder):
    draft = Draft("stereotypes")
    draft.card("freewheel-teen-daughter")["effect"] = {"do": "draw", "who": "others", "cards": 10}
    plain, planted = playtest("stereotypes"), playtest(draft.save())
    strong = [{card for card, verdict in verdicts(one).items() if verdict == "strong"} for one in (plain, planted)]
    # Spare Zucchini is strong as published: it sheds two cards in one turn.
    assert strong == [{"spare-zucchini"}, {"spare-zucchini", "freewheel-teen-daughter"}]
    assert "Serenity Freewheel is strong: a player who gets it wins 3" in " ".join(planted["findings"][:2])
    assert "freewheel-teen-daughter" not in verdicts(plain)
    changes = {change["name"]: change for change in compare(plain, planted)["changes"]}
    assert changes["Wins with Serenity Freewheel"]["beyond_chance"]


@pytest.mark.parametrize("bots", ["random", "learner"])
@pytest.mark.parametrize("kind", GAMES)
def test_equal_cards_are_all_judged_and_none_is_accused(kind, bots, folder):
    report = playtest(**own_game(kind), bots=bots, games=750)
    assert verdicts(report) == {}
    assert all(
        card["basis"] and card["interval"][0] < card["win_rate"] < card["interval"][1] for card in report["cards"]
    )


@pytest.mark.parametrize(("points", "verdict"), [(6, "strong"), (-6, "weak")])
@pytest.mark.parametrize("kind", GAMES)
def test_a_planted_card_is_the_only_one_accused(kind, points, verdict, folder):
    report = playtest(**own_game(kind, planted=points), bots="random", games=750)
    assert verdicts(report) == {"c7": verdict}
    assert report["cards"][0 if verdict == "strong" else -1]["id"] == "c7"


@pytest.mark.parametrize("kind", ["hands", "supply"])
def test_the_learner_finds_a_planted_card_too(kind, folder):
    assert verdicts(playtest(**own_game(kind, planted=6), games=750)) == {"c7": "strong"}


def test_a_dealt_cards_win_rate_is_that_of_its_holder(folder):
    rules = """
def play(game):
    hands = game.shuffled(game.cards())[:4]
    scores = [game.choose(seat, [hands[seat]]).points for seat in game.seats]
    return [seat for seat in game.seats if scores[seat] == max(scores)]
"""
    card = playtest(**own_game(rules, planted=2), bots="random", games=1000)["cards"][0]
    assert (card["id"], card["basis"]) == ("c7", "dealt")
    assert card["win_rate"] == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("game.random.choice([0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3])", ["weak", "", "strong", ""]),
        ("game.random.sample(game.seats, 2)", [""] * 4),
        ("game.seats", [""] * 4),
        ("None", [""] * 4),
    ],
)
def test_seats(result, expected, folder):
    report = playtest(**own_game(f"def play(game):\n    return {result}"), bots="random", games=1000)
    assert [seat["verdict"] for seat in report["seats"]] == expected
    assert sum(report["win_rate_by_seat"]) + report["draws"] / 1000 == pytest.approx(1)


def test_a_few_games_give_no_verdict(folder):
    report = playtest(**own_game("hands", planted=50), bots="random", games=20)
    assert {(card["verdict"], tuple(card["interval"])) for card in report["cards"]} == {("", (0, 1))}
