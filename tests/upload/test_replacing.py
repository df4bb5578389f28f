"""A project whose record names another game, and a record from an earlier version."""

import copy
import json
from pathlib import Path

import pytest
from boxed import boxed_game
from click.testing import CliRunner
from fake_tgc import Refusal, built, held
from kit import tree

from cardgen.cli import main
from cardgen.upload import upload
from cardgen.upload.parts import KINDS

PRINTINGS = Path("printings/game")
RULES_AS_DOWNLOAD = "box: box.svg\nrulebook: rules.md\nvendors: {thegamecrafter: {rules: download}}"


def deck(name, *ids, more=""):
    cards = ", ".join(f"{{id: {id}, title: {id}}}" for id in ids)
    path = Path(boxed_game(f"[{cards}]", f"ages: 8+\n{more}"))
    path.write_text(path.read_text(encoding="utf-8").replace("name: Game", f"name: {name}"), encoding="utf-8")
    return str(path)


def run(*options, **more):
    return CliRunner().invoke(main, ["upload", "game.yaml", *options], **more)


def games(fake):
    return {
        game["name"]: [
            card["name"]
            for each in fake.all("deck", game_id=game["id"])
            for card in fake.all("card", deck_id=each["id"])
        ]
        for game in fake.all("game")
    }


@pytest.fixture
def wolves(fake):
    """What the site holds after the first game is uploaded."""
    upload(deck("Wolves", "wolf", "owl", "fox", "elk"))
    fake.requests.clear()
    return copy.deepcopy(fake.objects)


@pytest.mark.parametrize(
    ("name", "ids", "effect"),
    [
        ("Pirates", ["ship"], "rename it to 'Pirates' and remove 4 of its 4 different cards."),
        ("Pirates", ["wolf", "owl", "fox", "elk"], "rename it to 'Pirates'."),
        ("Wolves", ["wolf", "a", "b", "c"], "remove 3 of its 4 different cards."),
    ],
)
def test_with_no_terminal_nothing_changes(fake, wolves, name, ids, effect):
    deck(name, *ids)
    printings = tree(PRINTINGS)
    result = run()
    assert result.exit_code == 1 and f"as the game 'Wolves'. This upload would {effect}" in result.output
    assert "--new-game" in result.output and "--replace" in result.output
    assert not fake.writes() and tree(PRINTINGS) == printings


def test_half_of_the_cards_or_another_stock_needs_no_answer(fake, wolves):
    upload(deck("Wolves", "wolf", "owl", more="vendors: {thegamecrafter: {cards: FoilPokerDeck}}"))
    assert games(fake) == {"Wolves": ["wolf", "owl"]}


@pytest.mark.parametrize(
    ("options", "typed", "outcome"),
    [
        (["--new-game"], None, "new"),
        (["--replace"], None, "replace"),
        (["--replace", "--new-game"], None, "stop"),
        ([], "New\n", "new"),
        ([], "yes\nreplace\n", "replace"),
        ([], "\n", "stop"),
    ],
)
def test_each_answer(fake, wolves, monkeypatch, options, typed, outcome):
    monkeypatch.setattr("cardgen.cli.upload._can_ask", lambda: typed is not None)
    deck("Pirates", "ship")
    result = run(*options, input=typed)
    assert (result.exit_code == 0) == (outcome != "stop")
    if outcome == "replace":
        assert games(fake) == {"Pirates": ["ship"]}
    else:
        assert {id: fake.objects[id] for id in wolves} == wolves
        assert games(fake).get("Pirates") == (["ship"] if outcome == "new" else None)
    if outcome != "stop":
        assert upload("game.yaml").changes == []


def test_a_new_game_of_the_same_name_is_made_once_however_often_it_is_cut_off(fake, wolves):
    def refuse_cards(number, method, path, serve):
        if path == "card":
            raise Refusal(445, "No.")
        return serve()

    healthy, fake.fault = fake.fault, refuse_cards
    assert run("--new-game").exit_code == 1
    fake.fault = healthy
    assert run("--new-game").exit_code == run("--new-game").exit_code == 0
    assert games(fake) == {name: ["wolf", "owl", "fox", "elk"] for name in ("Wolves", "Wolves (2)")}


def test_a_dry_run_warns_and_follows_the_answer(fake, wolves):
    printings = tree(PRINTINGS)
    (found,) = upload(deck("Pirates", "ship"), dry_run=True, existing=pytest.fail).diagnostics
    assert (found.severity, found.code) == ("warning", "replaces-game")
    assert {change.action for change in upload("game.yaml", dry_run=True, existing="new").changes} == {"add"}
    assert tree(PRINTINGS) == printings and not fake.requests


@pytest.mark.parametrize("cut_off", [False, True])
def test_a_record_from_the_first_release_carries_on_with_no_duplicate(fake, cut_off):
    """The file is as that release wrote it, with no list for the download, and no ages sent."""
    record = json.loads(Path(__file__).with_name("upload-format-1.json").read_bytes())
    (account,) = record["accounts"].values()
    record["accounts"] = {f"{fake.url} {fake.user['id']}": account}
    made = account["made"]
    made["game"]["parent"], made["folder"]["parent"] = fake.designer["id"], fake.user["root_folder_id"]
    for each in made.values():
        fields = {name: made[value]["id"] if value in made else value for name, value in each["sent"].items()}
        fields |= {"id": each["id"], "name": each["name"], KINDS[each["kind"]].parent_field: each["parent"]}
        fake.add(each["kind"], **fields)
    fake.all("game")[0] |= {"public": 0, "private_viewing": 0, "private_sales": 0, "min_age": "18+"}
    fake.all("deck")[0]["identity"], fake.all("tuckbox")[0]["identity"] = "PokerDeck", "PokerTuckBox36"
    for file in fake.all("file"):
        file["ready"], fake.contents[file["id"]] = 0, b""
    kept = {kind: [each["id"] for each in fake.all(kind)] for kind in ("game", "deck", "card", "tuckbox")}
    if cut_off:
        unanswered = [key for key, each in made.items() if each["kind"] in ("tuckbox", "gamedownload")]
        account["unsure"] = {key: made.pop(key) | {"id": ""} for key in unanswered}
    PRINTINGS.mkdir(parents=True)
    (PRINTINGS / "upload.json").write_text(json.dumps(record), encoding="utf-8")

    # Every picture and the rules differ from those uploaded, whose bytes are not kept here.
    done = upload(deck("Game", "wolf", "owl", more=RULES_AS_DOWNLOAD))
    assert kept == {kind: [each["id"] for each in fake.all(kind)] for kind in kept}
    assert held(fake) == built(Path("output/game/thegamecrafter"))
    assert [found.code for found in done.diagnostics] == ["game-open"]
    assert fake.all("game")[0]["min_age"] == "8+"
