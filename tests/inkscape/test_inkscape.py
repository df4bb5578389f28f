"""The SVG files in saved/ were written by Inkscape 1.2.2.

typed.svg was typed into its default document with the text tool. styled.svg was opened and saved from its command
line, as was classic.svg: it is classic-before.svg, a new project's template, with a ! added after its title.
starter.svg is the first release's template for a new project, saved after the same change.
Each PNG is Inkscape's own export of that design, in Nunito and with CARD's values in it, scaled down to 100 dpi.
"""

from pathlib import Path

import pytest
from kit import opened, picture, problems, words, write
from PIL import Image, ImageChops, ImageFilter

import cardgen
from cardgen.new import create
from cardgen.template.inkscape import as_typed

SAVED = Path(__file__).with_name("saved")
CARD = "id: c, title: Ox, kind: pup, rules: draw two cards and discard one of them."
pytestmark = pytest.mark.usefixtures("folder")


def game(template, cost=3, card=CARD):
    source = (SAVED / template).read_bytes()
    write({"game.yaml": f"template: card.svg\ncards: [{{{card}, cost: {cost}}}]", "card.svg": source})
    return "game.yaml"


def difference(one, other):
    """The greatest, once a blur has hidden the two programs' different smoothing."""
    small = (image.convert("L").resize(other.size, Image.LANCZOS) for image in (one, other))
    return ImageChops.difference(*(image.filter(ImageFilter.GaussianBlur(1.5)) for image in small)).getextrema()[1]


@pytest.mark.parametrize("name", ["typed", "styled"])
def test_a_card_looks_as_inkscape_draws_it(name):
    assert cardgen.build(game(f"{name}.svg"), "png").diagnostics == []
    ours, theirs = opened("output/game/png/c.png"), opened(SAVED / f"{name}.png")
    assert difference(ours, theirs) < 50 < difference(ImageChops.offset(ours, 0, 6), theirs)


@pytest.mark.parametrize(("cost", "rarity"), [(3, "Rare"), (1, "Common")])
def test_expressions_survive_being_wrapped_escaped_and_hidden(cost, rarity):
    cardgen.build(game("typed.svg", cost), "print", paper="a4")
    printed = words("output/game/print/game-a4.pdf")
    assert f"Cost: {cost} & up" in printed
    assert f"Then rest a while. {rarity} pup" in printed
    assert "pup of Ox" in printed


def test_a_condition_may_end_in_a_line_that_overflowed():
    line, overflow = '<tspan x="1" y="2">{% if a %}one </tspan>', '<tspan x="1" y="4"><tspan dx="0 1">two{% endif %}'
    text = '<text style="shape-inside:url(#r)">'
    assert as_typed(f"{text}{line}{overflow}</tspan></tspan></text>") == text + "{% if a %}one two{% endif %}</text>"


def test_a_message_gives_the_line_in_the_saved_file():
    (problem,) = problems(game("typed.svg", card=CARD.replace("pup", "sabre-toothed tiger cub")))
    lines = (SAVED / "typed.svg").read_text(encoding="utf-8").split("\n")
    starts = [number for number, line in enumerate(lines, 1) if "<text" in line]
    assert problem.code == "text-overflow"
    assert f"card.svg:{starts[2]}" in str(problem)


def test_the_starter_template_survives_being_edited():
    deck = create("wood").deck

    def fronts(source):
        write({"wood/templates/card.svg": source})
        built = cardgen.build(deck, "png")
        assert built.diagnostics == []
        return [path.read_bytes() for path in built.files if path.suffix == ".png"]

    before = (SAVED / "classic-before.svg").read_bytes().replace(b"{{ card.title }}", b"{{ card.title }}!")
    assert fronts((SAVED / "classic.svg").read_bytes()) == fronts(before)


@pytest.mark.parametrize(
    "link", ['xlink:href="%7B%7B%20card.art%20%7D%7D"', 'xlink:href="gone.png" inkscape:label="{{ card.art }}"']
)
def test_a_picture_is_chosen_by_its_address_or_its_label(link):
    game("typed.svg", card=f"{CARD}, art: red.png")
    image = f'<image xmlns:xlink="http://www.w3.org/1999/xlink" {link} width="5" height="5"/></svg>'
    source = Path("card.svg").read_text(encoding="utf-8")
    write({"card.svg": source.replace("</svg>", image), "red.png": picture((80, 80), "red")})
    cardgen.build("game.yaml", "png")
    assert opened("output/game/png/c.png").getpixel((20, 20)) == (255, 0, 0)
