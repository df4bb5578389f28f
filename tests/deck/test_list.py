import json

from click.testing import CliRunner
from small_decks import write

from cardgen.cli import main

DECK = "name: Beasts\ntemplate: card.svg\ncards: [{title: Old Wolf, count: 12, code: 007}, {id: owl, cost: 3}]"


def run(*arguments):
    return CliRunner().invoke(main, ["list", *arguments])


def test_decks_are_listed_even_when_one_is_broken():
    write("decks/beasts.yaml", DECK)
    write("decks/beasts.es.yaml", "name: Bestias")
    write("decks/broken.yaml", "cards: [")
    totals = {deck["deck"]: deck["total"] for deck in json.loads(run("--json").stdout)["decks"]}
    assert list(totals) == ["bad-neighbors", "beasts", "broken", "neighborz", "stereotypes"]
    assert (totals["beasts"], totals["broken"], totals["stereotypes"]) == (13, None, 108)
    lines = [" ".join(line.split()) for line in run().stdout.splitlines()]
    assert lines[1:3] == ["beasts Beasts 13 cards", "broken broken has errors: see cardgen validate"]


def test_a_decks_cards():
    write("decks/beasts.yaml", DECK)
    assert run("beasts").stdout.splitlines() == [
        "old-wolf  x12  Old Wolf",
        "owl       x1   owl",
        "Beasts: 13 cards, 2 different, 2.5 x 3.5 in",
    ]
    assert json.loads(run("beasts", "--json").stdout)["cards"] == [
        {"id": "old-wolf", "component": "cards", "count": 12, "fields": {"title": "Old Wolf", "code": "007"}},
        {"id": "owl", "component": "cards", "count": 1, "fields": {"cost": 3}},
    ]


def test_translated_cards():
    write("decks/beasts.yaml", DECK)
    write("decks/beasts.es.yaml", "cards: {old-wolf: {title: Lobo}}")
    assert run("beasts", "--lang", "es").stdout.startswith("old-wolf  x12  Lobo\n")
    assert run("--lang", "es").exit_code == 2


def test_a_deck_with_errors_lists_no_cards():
    write("decks/beasts.yaml", DECK.replace("12", "many"))
    result = run("beasts")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "The count 'many' is not a number of copies." in result.stderr
