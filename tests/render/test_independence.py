"""A face depends on its own card alone, whatever was built before it or with it."""

import random
from pathlib import Path

import pytest
from kit import game, ground, opened, svg, write

import cardgen

pytestmark = pytest.mark.usefixtures("folder")

COLOURS = {"fire": (255, 0, 0), "water": (0, 0, 255), "wood": (0, 255, 0)}


def image(href, y):
    return f'<image href="{href}" x="0" y="{y}" width="825" height="200" preserveAspectRatio="none"/>'


def parts():
    """Three folders with the same file names. All but the plain pictures have the same content too."""
    files = {}
    for kind, colour in COLOURS.items():
        files |= {
            f"{kind}/frame.svg": svg(ground(f"rgb{colour}")),
            f"{kind}/linked.svg": svg(image("frame.svg", 0), "0 0 825 200"),
            f"{kind}/part.svg": image("frame.svg", 0),
            f"{kind}/inner.svg": "{% macro band(name, y) %}" + image("{{ name }}", "{{ y }}") + "{% endmacro %}",
            f"{kind}/macros.svg": '{% import "inner.svg" as inner %}{% set calls = namespace(n=0) %}'
            "{% macro band(name) %}{% set calls.n = calls.n + 1 %}{{ inner.band(name, 200 * calls.n) }}{% endmacro %}",
        }
    return files


FRONT = (
    '{% if card.part %}{% include card.part ~ "/part.svg" %}{% endif %}'
    '{% if card.macro %}{% import card.macro ~ "/macros.svg" as m %}{{ m.band("frame.svg") }}{% endif %}'
    + image("{{ card.art }}", 800)
)


def faces(cards, **options):
    listed = "".join(f"\n- {card}" for card in cards)
    cardgen.build(game(listed, FRONT), "png", jobs=1, **options)
    return {path.stem: opened(path).tobytes() for path in Path("output/game/png").glob("*.png")}


@pytest.mark.parametrize("seed", range(2))
def test_every_card_built_with_others_equals_that_card_built_alone(seed):
    write(parts())
    pick = random.Random(seed)
    kinds = [*COLOURS, ""]
    cards = {
        f"c{n}": {
            "id": f"c{n}",
            "part": pick.choice(kinds),
            "macro": pick.choice(kinds),
            "art": f"{pick.choice(list(COLOURS))}/{pick.choice(['linked', 'frame'])}.svg",
        }
        for n in range(5)
    }
    together = faces(cards.values())
    assert len(set(together.values())) > 1
    fewer = faces(pick.sample(list(cards.values()), 3))  # from the cache
    assert [name for name in fewer if fewer[name] != together[name]] == []
    assert [name for name, card in cards.items() if faces([card], cache=False)[name] != together[name]] == []


def test_two_files_included_on_one_card_each_show_their_own_picture():
    front = '{% include "fire/part.svg" %}<g transform="translate(0 400)">{% include "water/part.svg" %}</g>'
    cardgen.build(game("[{id: a}]", front, files=parts() | {"frame.svg": svg(ground("black"))}), "png")
    face = opened("output/game/png/a.png")
    assert (face.getpixel((400, 100)), face.getpixel((400, 500))) == (COLOURS["fire"], COLOURS["water"])


def test_a_picture_added_beside_an_included_file_is_seen_by_the_next_build():
    files = {"fire/part.svg": image("frame.svg", 0), "frame.svg": svg(ground("black"))}
    cardgen.build(game("[{id: a}]", '{% include "fire/part.svg" %}', files=files), "png")
    write({"fire/frame.svg": svg(ground("red"))})
    cardgen.build("game.yaml", "png")
    assert opened("output/game/png/a.png").getpixel((400, 100)) == COLOURS["fire"]
