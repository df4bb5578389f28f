"""How a build's work is grouped and shared among workers shows in neither its files nor its messages."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from kit import TITLE, game, ground, picture, svg, tree

import cardgen
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.render.renderer import FaceRenderer
from cardgen.render.renditions import Canvas, Vector
from cardgen.render.tasks import RenderTask
from cardgen.template.templates import Templates
from cardgen.text.vocabulary import Vocabulary

pytestmark = pytest.mark.usefixtures("folder")

ART = '<image href="{{ card.art }}" x="100.3" y="400" width="500" height="500"/>'
DRAWING = '<circle cx="400" cy="500" r="{}" fill="red" fill-opacity="0.37" stroke="blue" stroke-width="31"/>'


def deck(cards, front=TITLE + ART):
    files = {f"art/{number}.svg": svg(DRAWING.format(200 + number)) for number in range(len(cards))}
    return game(json.dumps(cards), ground("gold") + front, ground("red"), files=files)


def cards(count):
    return [{"id": f"c{number}", "title": f"Card {number}", "art": f"{number}.svg"} for number in range(count)]


def test_faces_drawn_together_are_the_same_as_each_drawn_alone():
    front = '<text x="100" y="300" font-size="{{ 40 + card.title | length / 3 }}">{{ card.title }}</text>' + ART
    listed = [card | {"title": "Wolf é" + "i" * (number % 3)} for number, card in enumerate(cards(8))]
    loaded, _ = load(deck(listed, front))
    templates, store = Templates(loaded), Store(Path("store"))
    renditions = [Vector(), Canvas(825, 1125), Canvas(275, 375, 100)]
    tasks = [RenderTask(templates.face(card, card.template), renditions, True) for card in loaded.cards]

    def renderer():
        return FaceRenderer(loaded.project, Vocabulary(), "en", store)

    together = list(renderer().draw_all(tasks))
    assert together == [renderer().draw(task) for task in tasks]
    assert all(len(result.artifacts) == len(renditions) for result in together)


def test_a_damaged_picture_is_blamed_only_on_the_card_that_shows_it():
    photo = picture((400, 400), "green")
    front = f'<g opacity="0.5">{TITLE}<image href="{{{{ card.art }}}}" width="90" height="90"/></g>'
    listed = [card | {"art": "bad.png" if card["id"] == "c2" else "good.png"} for card in cards(4)]
    game(json.dumps(listed), front, files={"good.png": photo, "bad.png": photo[: len(photo) // 2]})
    with pytest.raises(cardgen.CardgenError) as failure:
        cardgen.build("game.yaml", "png", jobs=1)
    [problem] = failure.value.diagnostics
    assert problem.card == "c2" and "more card" not in problem.message


@pytest.mark.parametrize("command", [cardgen.validate, cardgen.build])
def test_the_messages_are_the_same_when_workers_start_before_the_checks(command):
    listed = cards(40)
    for number in (3, 17, 38):
        listed[number]["title"] = "Long words " * 300
    for number in (5, 9, 30):
        listed[number]["divisor"] = 0
    deck(listed, TITLE + ART + "<!-- {{ 1 / (card.divisor if card.divisor is number else 1) }} -->")

    def messages(jobs):
        try:
            return command("game.yaml", jobs=jobs).diagnostics
        except cardgen.CardgenError as failure:
            return list(failure.diagnostics)

    with_workers = messages(2)
    assert with_workers == messages(1)
    assert {"c3", "c5"} <= {problem.card for problem in with_workers}


def test_art_that_a_second_card_comes_to_share_gives_the_same_files_as_a_fresh_build():
    listed = cards(3)
    cardgen.build(deck(listed), "png")
    listed[1]["art"] = listed[0]["art"]
    cardgen.build(deck(listed), "png")
    cardgen.build("game.yaml", "png", out="fresh")
    cardgen.build("game.yaml", "png", only="c0", out="one")

    assert tree("output/game") == tree("fresh/game")
    assert tree("one/game.partial")["png/c0.png"] == tree("fresh/game")["png/c0.png"]


@pytest.mark.parametrize(("title", "status", "words"), [("Wolf", 0, "game"), ("{nosuchicon}", 1, "nosuchicon")])
def test_the_program_prints_everything_and_gives_its_status(title, status, words):
    game(json.dumps([{"id": "wolf", "title": title}]))
    command = [sys.executable, "-m", "cardgen", "build", "game.yaml", "--target", "print"]
    done = subprocess.run(command, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == status
    assert words in done.stdout + done.stderr
