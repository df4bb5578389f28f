"""A designer's own rules get the same reports as an engine, and plain messages when they fail."""

import json
import multiprocessing
import re
import threading
from pathlib import Path
from statistics import fmean

import pytest
from click.testing import CliRunner
from kit import game, write
from own_games import BEST, GAMES, own_game

import cardgen
from cardgen.cli import main
from cardgen.playtest import compare, playtest, replay
from cardgen.playtest.example import EXAMPLES
from cardgen.playtest.own import playing, watchdog


def run(rules, options=""):
    own_game(rules)
    return CliRunner().invoke(main, f"playtest game.yaml --rules rules.py {options}", catch_exceptions=False)


@pytest.fixture
def short_practice(monkeypatch):
    monkeypatch.setattr(playing, "MOST_PRACTICE_STEPS", 5000)


def test_neighborz_written_as_own_rules_agrees_with_the_engine():
    choices = {"games": 2000, "bots": "random", "forget": 0}
    engine = playtest("neighborz", **choices)
    own = playtest("neighborz", rules=Path(__file__).with_name("neighborz_rules.py"), **choices)
    changes = [one for one in compare(engine, own)["changes"] if one["name"].startswith(("Mean", "Seat", "Never"))]
    assert len(changes) == 6
    assert all(abs(one["after"] - one["before"]) <= 1.5 * one["margin"] for one in changes)
    assert changes[0]["margin"] < 1

    def by_place(report, place):
        return fmean(card["win_rate"] for card in report["cards"] if card["id"].endswith(place))

    # Only winners get to play their babies, but it is a handicap to be dealt one.
    for place in ("baby-son", "-mother"):
        assert by_place(own, place) == pytest.approx(by_place(engine, place), abs=0.02)
    assert by_place(own, "baby-son") < 0.25 < by_place(own, "-mother")


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_any_number_of_processes_gives_the_same_figures(method, folder, monkeypatch, short_practice):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: context)
    untidy = """
import random
from beside import WORDS
calls = []
def play(game):
    calls.append(1)
    hand = set(game.shuffled(game.cards())[:5])
    return (game.choose(0, hand).cost + len(game.choose(1, WORDS)) + random.randrange(4) + len(calls)) % 4
"""
    write({"beside.py": "WORDS = {'a', 'bb', 'ccc'}"})
    one, two = (json.dumps(playtest(**own_game(untidy), games=600, seed=3, jobs=jobs)) for jobs in (1, 2))
    assert one == two


def test_a_replay_tells_the_game_that_the_report_counted(folder, short_practice):
    choices = own_game(
        GAMES["hands"] + "            game.note(f'{{ok}} {card}')\n    print('done')\n" + BEST, planted=3
    )
    wins = [0] * 4
    for seed in range(5):
        story = replay(seed=seed, **choices)
        assert re.fullmatch(
            r"Turn 1: Player 1\n  Player 1 chooses (Card \d+) \(of 4\)\.\n  \{ok\} \1", "\n".join(story[:3])
        )
        assert story[-2] == "  done"
        winners = re.findall(r"Player (\d)", story[-1])
        for seat in winners:
            wins[int(seat) - 1] += 1 / len(winners) / 5
    assert playtest(**choices, games=5)["win_rate_by_seat"] == pytest.approx(wins)


def test_printing_does_not_spoil_the_json_and_compare_plays_both_decks_by_the_rules(folder):
    own_game("hands", planted=9)
    Path("game.yaml").rename("other.yaml")
    result = run(
        "print(1)" + GAMES["hands"] + BEST, "--bots random --games 400 --compare other.yaml --json --html page.html"
    )
    assert json.loads(result.stdout)["changes"][1]["name"] == "Wins with Card 7"
    assert "<li>Card 7 is strong" in Path("page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero. [rules-failed]"),
        ("game.cards()[0].pionts", "No card has a field called 'pionts'. Did you mean 'points'?"),
        ("game.cards()[0].tapped = True", "A card can't be changed."),
        ("game.cards('cots=1')", "No card has a field called 'cots'. [unknown-field]"),
        ("game.cards('cost=9')", "No card fits cost=9. [no-match]"),
        ("game.choose(0, [])", "nothing to choose from"),
        ("game.choose(4, [1, 2])", "There is no seat 4."),
        ("game.turn('me')", "There is no seat 'me'."),
        ("raise SystemExit(0)", "SystemExit"),
        ("input()", "EOFError"),
        ("(again := lambda: again())()", "RecursionError"),
        ("while True: game.choose(0, [1, 2])", "[rules-stuck]"),
    ],
)
@pytest.mark.parametrize("bots", ["random", "learner"])
def test_an_error_gives_its_line_and_a_seed_that_replays_it(line, message, bots, folder):
    rules = f"def play(game):\n    game.note('so far')\n    if game.random.random() < 0.1:\n        {line}\n"
    result = run(rules, f"--bots {bots} --games 100")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("rules.py:4: error: ")
    assert message in result.stderr
    again = run(rules, f"--bots {bots} {re.search('--replay [0-9]+', result.stderr)[0]}")
    assert (again.exit_code, again.stderr) == (1, result.stderr)
    assert again.stdout.startswith("so far\n")


def test_an_error_in_a_worker_is_the_same_as_in_one_process(folder):
    rules = "def play(game):\n    game.mine = lambda: 0\n    assert game.random.random() > 0.002, 'unlucky'\n"
    one, two = (run(rules, f"--bots random --games 3000 --jobs {jobs}").stderr for jobs in (1, 2))
    assert one == two
    assert one.startswith("rules.py:3: error: AssertionError: unlucky.")


@pytest.mark.parametrize(
    ("rules", "options", "start"),
    [
        ("def play(game)\n    pass", "", "rules.py:1: error: Python can't read this"),
        ("\nimport no_such_thing", "", "rules.py:2: error: ModuleNotFoundError"),
        ("def main(): pass", "", "rules.py: error: The file has no function called 'play'."),
        ("\ndef play(): pass", "", "rules.py:2: error: TypeError"),
        ("\ndef play(game): return 4", "", "rules.py:2: error: play returned 4, which is not a seat."),
        ("def play(game): return [True, False]", "", "rules.py:1: error: play returned [True, False]"),
        ("def play(game): pass", "--bots sensible", "error: There is no bot 'sensible'."),
        (
            "def play(game): game.choose(0, 'ab')\ndef sensible(*_): pass",
            "--bots sensible",
            "rules.py:1: error: sensible returned None",
        ),
        ("", "--rules lost.py", "lost.py: error: The rules can't be read"),
    ],
)
def test_a_file_that_cannot_be_played(rules, options, start, folder):
    result = run(rules, options)
    assert (result.exit_code, result.stderr[: len(start)]) == (1, start)


def test_a_game_that_runs_out_of_turns_is_counted_and_can_be_watched(folder, short_practice):
    rules = "def play(game):\n    while True:\n        try:\n            game.turn(0)\n        except Exception:\n            pass"
    assert "- 3 of 3 games had not ended after 3,000 turns. Watch one: --replay 0" in run(rules, "--games 3").stdout
    assert run(rules, "--replay 0").stdout.endswith("Stuck: no end after 3,000 turns.\n")


@pytest.mark.parametrize("rules", ["def play(game):\n    while True: pass", "\nwhile True: pass"])
def test_a_loop_that_never_calls_the_game_is_stopped(rules, folder, monkeypatch):
    monkeypatch.setattr(watchdog, "CPU_SECONDS", 0.1)
    threads = threading.active_count()
    assert run(rules).stderr.startswith("rules.py:2: error: The rules were stopped here, because they never end.")
    assert threading.active_count() == threads


def test_cards_are_plain_values_and_without_leaves_some_out(folder):
    rules = """
def play(game):
    wolf, other, owl = game.cards()
    assert (wolf.id, wolf.name, wolf["power"], owl.power, owl.text, wolf.tags) == ("wolf", "Wolf", 3, 0, "", ("a", "b"))
    assert wolf != other and type(wolf.power) is int and owl.flies and not wolf.flies
    assert game.cards("power>=1") == game.cards("wolf") == [wolf, other] and game.cards("bear") == []
    return 0
"""
    write({"rules.py": b"\xef\xbb\xbf" + rules.replace("\n", "\r\n").encode()})
    deck = game(
        "[{id: wolf, title: Wolf, power: 3, text: Howl, tags: [a, b], flies: no, count: 2}, {id: owl, flies: yes}, {id: bear}]"
    )
    assert playtest(deck, rules="rules.py", without="id=bear", bots="random", players=1, games=1)[
        "win_rate_by_seat"
    ] == [1]


def test_a_deck_cannot_name_a_file_to_run(folder):
    write({"rules.py": "open('ran', 'w').close()\ndef play(game): pass"})
    for more in ("", "rules: rules.py", "game: {rules: rules.py}", "game: {engine: rules.py}"):
        with pytest.raises(cardgen.CardgenError):
            playtest(game(more=more))
    assert not Path("ran").exists()


def test_sensible_is_the_designers_own_bot(folder):
    rules = "def play(game):\n    game.goal = 2\n    return [seat for seat in game.seats if game.choose(seat, range(99)) == 2]\n"
    rules += "def sensible(game, seat, options):\n    return game.goal"
    assert (
        playtest(**own_game(rules), bots=["sensible", "random"], games=100)["win_rate_by_bot"]["sensible"]["rate"]
        > 0.95
    )


@pytest.mark.parametrize(("name", "least"), [("tricks", 0.3), ("market", 0.6)])
def test_an_example_is_short_and_valid_and_the_learner_beats_random_at_it(name, least, folder):
    written = CliRunner().invoke(main, ["playtest", "--example", name]).stdout
    command = written.split("cardgen ")[1]
    report = json.loads(
        CliRunner().invoke(main, f"{command} --bots learner,random --games 1000 --jobs 1 --json").stdout
    )
    assert report["win_rate_by_bot"]["learner"]["interval"][0] > least
    assert len((EXAMPLES / f"{name}.py").read_text(encoding="utf-8").splitlines()) < 60
    assert CliRunner().invoke(main, ["validate", command.split()[1]]).exit_code == 0
    assert "[example-not-written]" in CliRunner().invoke(main, ["playtest", "--example", name]).stderr


@pytest.mark.parametrize(
    ("knowing", "low", "high"), [("[]", 0.45, 0.55), ("[game]", 0.45, 0.55), ("[hidden.cost > 3]", 0.9, 1)]
)
def test_the_learner_knows_a_hidden_card_only_if_it_is_told(knowing, low, high, folder):
    rules = f"""
def play(game):
    hidden = game.hidden = game.shuffled(game.cards())[0]
    if game.choose(0, ["dear", "cheap"], knowing={knowing}) == ("dear" if hidden.cost > 3 else "cheap"):
        return 0
"""
    assert low < playtest(**own_game(rules), players=1, games=1000)["win_rate_by_seat"][0] < high
