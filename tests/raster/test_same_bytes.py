"""Check that a card's PNG does not depend on which cards the same process drew before it."""

import json

from kit import TITLE, game, picture, svg, tree

import cardgen

FRONT = TITLE + '<image href="{{ card.art }}" x="{{ card.left }}" y="400" width="400" height="400"/>'
ART = {"a.png": picture((500, 500), "teal"), "b.svg": svg('<circle cx="5" cy="5" r="6" fill="red"/>', "0 0 10 10")}


def test_the_order_of_cards_and_the_number_of_jobs_change_no_png(folder, monkeypatch):
    titles = ["Wolf", "Flow", "Quiz jackdaw", "Éclair 7"] * 6
    cards = [
        {"id": f"n{number}", "title": title, "art": "a.png" if number % 3 else "b.svg", "left": 100 + number % 5 / 4}
        for number, title in enumerate(titles)
    ]

    def pngs(name, order, jobs):
        (folder / name).mkdir()
        monkeypatch.chdir(folder / name)
        cardgen.build(game(json.dumps(order), FRONT, files=ART), ["png"], jobs=jobs)
        return {file: data for file, data in tree("output/game/png").items() if file.endswith(".png")}

    forwards = pngs("forwards", cards, 1)
    assert len(forwards) == len(cards)
    assert pngs("backwards", cards[::-1], 1) == forwards
    assert pngs("parallel", cards, 2) == forwards
