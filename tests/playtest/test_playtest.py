import json
import multiprocessing
import re
from itertools import combinations
from pathlib import Path

import pytest
from click.testing import CliRunner
from drafts import Draft
from kit import game

from cardgen.cli import main
from cardgen.diagnostics import CardgenError
from cardgen.playtest import compare, draw_odds, playtest, replay
from cardgen.playtest.report import interval

DECKS = ["neighborz", "stereotypes", "bad-neighbors"]
TINY = "[{id: wolf, cost: 3, count: 3}, {id: owl, cost: 1, count: 4}, {id: bear, cost: 5}]"


def run(line):
    return CliRunner().invoke(main, ["playtest", *line.split()], catch_exceptions=False)


@pytest.mark.parametrize("deck", DECKS)
def test_the_figures_add_up(deck):
    report = json.loads(run(f"{deck} --players 3 --games 150 --bots random --json").output)
    assert (report["games"], report["unfinished"], len(report["win_rate_by_seat"])) == (150, 0, 3)
    assert sum(report["win_rate_by_seat"]) + report["draws"] / 150 == pytest.approx(1)
    assert sum(report["endings"].values()) == pytest.approx(1)
    histogram = report["turns"]["histogram"]
    assert sum(turns * times for turns, times in histogram) / 150 == pytest.approx(report["turns"]["mean"])
    assert all(rule["share_of_games"] <= rule["per_game"] for rule in report["fired"])


@pytest.mark.parametrize(("deck", "variants"), [("stereotypes", []), ("bad-neighbors", ["big-bad"])])
def test_a_seed_gives_the_same_report_in_fresh_processes(deck, variants, monkeypatch):
    spawn = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: spawn)
    one, two = (json.dumps(playtest(deck, games=500, seed=7, jobs=jobs, variants=variants)) for jobs in (1, 2))
    assert one == two


def test_another_seed_gives_other_games():
    assert playtest("neighborz", games=20, seed=1)["turns"] != playtest("neighborz", games=20, seed=2)["turns"]


@pytest.mark.parametrize("deck", DECKS)
def test_a_report_counts_what_its_replays_tell(deck):
    choices = {"bots": ["sensible", "random"], "forget": 0.5}
    report, replays = playtest(deck, games=6, **choices), [replay(deck, seed, **choices) for seed in range(6)]
    turns = [sum(line.startswith("Turn ") for line in told) for told in replays]
    assert (report["turns"]["mean"], turns[report["turns"]["longest_seed"]]) == (sum(turns) / 6, max(turns))
    wins = [sum(told[-1].startswith(f"Player {seat} wins") for told in replays) / 6 for seat in (1, 2, 3, 4)]
    assert report["win_rate_by_seat"] == wins
    lines = [line for told in replays for line in told]
    for rule in (rule for rule in report["fired"] if rule["name"] in ("Nap Time", "Fate")):
        assert rule["per_game"] == sum(line.endswith(f"plays {rule['name']}.") for line in lines) / 6
    for card in report["dead_cards"]:
        plays = sum(line.endswith(f"plays {card['name']}.") for line in lines)
        assert card["times_held"] * (1 - card["rate"]) == pytest.approx(plays)


@pytest.mark.parametrize(("deck", "games"), [("neighborz", 8000), ("stereotypes", 2500), ("bad-neighbors", 100)])
def test_the_sensible_bot_beats_the_random_one(deck, games):
    bots = playtest(deck, games=games, players=2, bots=["sensible", "random"])["win_rate_by_bot"]
    assert bots["sensible"]["interval"][0] > bots["random"]["interval"][1]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)


def test_without_drops_cards_after_validation_and_forget_sets_the_penalties():
    never, always = (playtest("neighborz", games=40, without="action", forget=rate) for rate in (0, 1))
    assert all(rule["name"].endswith(" completed") for rule in never["fired"])
    assert len(never["dead_cards"]) == 60
    assert {rule["name"]: rule["share_of_games"] for rule in always["fired"]}["Last Card forgotten"] == 1


def test_games_that_never_end_are_counted_and_can_be_watched(folder):
    adults = "--without age_group=adult|senior"
    result = run(f"neighborz --games 3 {adults} --html page.html")
    assert "3 of 3 games had not ended after 3,000 turns. Watch one: --replay 0" in result.output
    assert "<b>3</b>games that never end" in Path("page.html").read_text(encoding="utf-8")
    assert run(f"neighborz --replay 0 {adults}").output.endswith("Stuck: no end after 3,000 turns.\n")


def test_compare_marks_a_real_change_and_no_other(folder):
    draft = Draft("neighborz")
    draft.game["hand"] = 2
    changes = json.loads(run(f"neighborz --games 200 --compare {draft.save()} --html page.html --json").stdout)[
        "changes"
    ]
    assert (changes[0]["name"], changes[0]["beyond_chance"]) == ("Mean length", True)
    assert changes[0]["after"] < changes[0]["before"]
    assert '<tr class="real"><th scope="row">Mean length</th>' in Path("page.html").read_text(encoding="utf-8")
    assert re.search(r"^Mean length .*\*$", run("neighborz --games 200 --compare draft.yaml").output, re.MULTILINE)
    report = playtest("neighborz", games=50)
    assert not any(change["beyond_chance"] for change in compare(report, report)["changes"])


def test_the_page_stands_alone_keeps_names_as_text_and_replaces_only_a_report(folder):
    draft = Draft("bad-neighbors")
    draft.top["name"] = draft.card("fate")["name"] = "<script>&"
    assert [run(f"{draft.save()} --games 20 --html out/page.html").exit_code for _ in range(2)] == [0, 0]
    page = Path("out/page.html").read_text(encoding="utf-8")
    assert page.count("&lt;script&gt;&amp;") >= 3
    assert not any(text in page for text in ("<script", "http", "src=", "href="))
    before, result = Path("draft.yaml").read_bytes(), run("draft.yaml --games 1 --html draft.yaml")
    assert "The report can't be written: another file is already there. [report-not-written]" in result.stderr
    assert (result.exit_code, Path("draft.yaml").read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("choices", "code", "message"),
    [
        ({"players": 7}, "bad-option", "Bad Neighbors is for 2-6 players, not 7."),
        ({"players": 2, "bots": ["random"] * 3}, "bad-option", "3 bots can't play as 2 players."),
        ({"bots": "clever"}, "bad-option", "There is no bot 'clever'."),
        ({"forget": 2}, "bad-option", "Bots can't forget at a rate of 2."),
        ({"games": 0}, "bad-option", "Can't play 0 games with the seed 0."),
        ({"variants": "hungery"}, "unknown-variant", "There is no variant 'hungery'."),
        ({"without": "actions"}, "no-match", "No card fits type=actions."),
        ({"without": "family"}, "bad-deal", "4 players need 16 residents for the deal, but the game has 0."),
    ],
)
def test_refusals(choices, code, message):
    with pytest.raises(CardgenError) as refusal:
        playtest("bad-neighbors", **choices)
    assert [(one.code, one.message) for one in refusal.value.diagnostics] == [(code, message)]


@pytest.mark.parametrize("options", ["--bots clever", "--games 0", "--replay 1 --odds type=action", "--hand 3"])
def test_wrong_usage(options):
    assert run(f"neighborz {options}").exit_code == 2


def test_a_broken_deck_is_not_played(folder):
    draft = Draft("neighborz")
    draft.drop(id="johnson-mother")
    result = run(draft.save())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "[place-empty]" in result.stderr


def test_a_deck_with_no_engine_is_told_so_and_still_has_odds(folder):
    result = run(game(TINY))
    assert result.exit_code == 1
    assert result.stderr == (
        "game.yaml:1: error: Game has no 'game' that names an engine, so bots can't play it. [no-engine]\n"
        "  hint: Give it your own rules with --rules FILE.py. For draw odds, add --odds id=wolf.\n"
    )
    assert "A hand of 9 can't be dealt from 8 cards. [bad-deal]" in run("game.yaml --odds wolf --hand 9").stderr
    held = [sum(hand) for hand in combinations([1, 1, 1, 0, 0, 0, 0, 1], 3)]
    odds = json.loads(run("game.yaml --odds cost>=3 --hand 3 --json").output)
    assert odds["exactly"] == [held.count(number) / len(held) for number in range(4)]
    assert odds["chance"] == odds["at_least"][1] == sum(map(bool, held)) / len(held)


def test_odds_count_only_the_cards_that_hands_are_dealt_from():
    odds = draw_odds("bad-neighbors", "type=weapon", without="action")
    assert (odds["cards"], odds["matching"], odds["hand"]) == (36, 16, 4)
