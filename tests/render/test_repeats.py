"""An element that an earlier face also had gives just what reading it afresh would."""

import json
from pathlib import Path

import pytest
from kit import game, ground, svg, write

from cardgen.cache import Store
from cardgen.deck import load
from cardgen.render.renderer import FaceRenderer
from cardgen.render.renditions import Vector
from cardgen.render.tasks import RenderTask
from cardgen.template.templates import Templates
from cardgen.text.vocabulary import Vocabulary

pytestmark = pytest.mark.usefixtures("folder")

SQUARE = '<rect x="200" y="200" width="99" height="99" %s/>'
TEXT = '<text x="200" y="300" font-size="60" %s>%s</text>'
GRADIENT = '<linearGradient id="g"><stop stop-color="VALUE"/><stop offset="1"/></linearGradient>'
CASES = {
    "inherited style": (f'<g fill="VALUE">{SQUARE % ""}</g>', "red", "blue"),
    "inherited size": (f'<g font-size="VALUE">{SQUARE % "rx=%r" % "1em"}</g>', "10", "20"),
    "matrix": (f'<g transform="rotate(VALUE)">{SQUARE % ""}</g>', "5", "10"),
    "gradient": (GRADIENT + SQUARE % 'fill="url(#g)"', "red", "blue"),
    "inherited gradient": (f'{GRADIENT}<g fill="url(#g)">{TEXT % ("", "Hi")}</g>', "red", "blue"),
    "clip": ('<clipPath id="c"><circle r="VALUE"/></clipPath>' + SQUARE % 'clip-path="url(#c)"', "300", "350"),
    "text box": (
        '<defs><rect id="b" x="99" y="99" width="VALUE" height="500"/></defs>'
        + TEXT % ('style="shape-inside:url(#b)"', "Draw two cards"),
        "200",
        "600",
    ),
    "tspan": (TEXT % ("", "<tspan>a</tspan>VALUE"), "b", "c"),
    "font face": (
        "<style>@font-face { font-family: Own; src: local('VALUE') }</style>" + TEXT % ('font-family="Own"', "Hi"),
        "Nunito",
        "Creepster",
    ),
    "icon": (TEXT % ("", "Pay VALUE"), "{coin}", "{gem}"),
    "picture": ('<image href="icons/VALUE.svg" width="99" height="99"/>', "coin", "gem"),
    "error": (TEXT % ("", "VALUE"), "{nosuchicon}", "{coin}"),
    "preflight": ('<text x="VALUE" y="300" font-size="60">Hi</text>', "10", "200"),
}


@pytest.mark.parametrize(("body", "usual", "other"), CASES.values(), ids=CASES)
def test_a_repeated_element_is_read_as_if_for_the_first_time(body, usual, other):
    write({"icons/coin.svg": svg(ground("gold")), "icons/gem.svg": svg(ground("green"))})
    cards = [{"id": f"c{number}", "value": value} for number, value in enumerate([usual] * 3 + [other])]
    deck, _ = load(game(json.dumps(cards), body.replace("VALUE", "{{ card.value }}")))
    templates, store = Templates(deck), Store(Path("store"))
    tasks = [RenderTask(templates.face(card, card.template), [Vector()], False) for card in deck.cards]

    shared = FaceRenderer(deck.project, Vocabulary(), "en", store)
    results = [shared.draw(task) for task in tasks]

    assert results == [FaceRenderer(deck.project, Vocabulary(), "en", store).draw(task) for task in tasks]
    assert results[2] != results[3]
