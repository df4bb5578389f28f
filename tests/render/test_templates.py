import pytest
from kit import TITLE, game, ground, opened, picture, problems, svg, words, write

import cardgen

pytestmark = pytest.mark.usefixtures("folder")


def box(content, more=""):
    return f'<text x="100" y="100" width="600" height="800" font-size="40" {more}>{content}</text>'


def printed(*args, **kwargs):
    cardgen.build(game(*args, **kwargs), "print", paper="a4", marks="none")
    return words("output/game/print/game-a4.pdf").split(" 1 in")[0]


@pytest.mark.parametrize(
    "text", ["Salt & <Pepper>", "{{ 1+1 }}", "5 * 3", "*", "No", "007", "1.10", "12:30", "]]> R&D; office"]
)
def test_text_prints_as_typed(text):
    assert printed(f"[{{title: {text if text[0].isalnum() and ' ' not in text else repr(text)}}}]") == text


def test_numbers_still_add_and_compare():
    assert printed("[{n: 007}]", box("{{ card.n }} {{ card.n + 1 }} {{ card.n > 6 }}")) == "007 8 True"


def test_fields_may_be_called_items_values_or_pop():
    assert (
        printed("[{items: a, values: b, pop: c}]", box("{{ card.items }} {{ card.values }} {{ card.pop }}")) == "a b c"
    )


def test_a_field_that_only_some_cards_have_prints_nothing():
    body = "{{ card.id }}({{ card.cost }}){{ '!' if card.cost > 1 }}{{ card.cost | default('-') }}{% for _ in range(card.cost) %}o{% endfor %}"
    front = box(body) + '<image href="{{ card.art }}" width="9" height="9"/>'
    assert printed("[{id: a, cost: 2, art: }, {id: b}]", front) == "a(2)!2oo b()-"


def test_includes_and_macros_are_found_beside_the_file_that_names_them():
    files = {
        "templates/parts/all.svg": '{% import "say.svg" as words %}{{ words.say(card.title) }}',
        "templates/parts/say.svg": "{% macro say(what) %}" + box("{{ what }}!") + "{% endmacro %}",
    }
    assert printed("[{title: A & B}]", '{% include "parts/all.svg" %}', files=files) == "A & B!"


def test_typed_blank_lines_stay_but_the_templates_own_layout_does_not():
    def ink(title, body):
        cardgen.build(game(f"[{{id: a, title: {title}}}]", box(body)), "png")
        return opened("output/game/png/a.png").tobytes()

    spread = "\n  {{ card.title }}\n  {% if true %}\n  b\n  {% endif %}\n"
    assert ink("a", spread) == ink(r'"a\nb"', "{{ card.title }}") != ink(r'"a\n\nb"', "{{ card.title }}")


def test_a_picture_named_in_a_spreadsheet_is_found_beside_it():
    files = {
        "data/cards.csv": "id,art\na,a.png\n",
        "data/a.png": picture((825, 1125), "red"),
        "a.png": picture((9, 9), "blue"),
    }
    cardgen.build(game("[{from: data/cards.csv}]", '<image href="{{ card.art }}"/>', files=files), "png")
    assert opened("output/game/png/a.png").getpixel((400, 400)) == (255, 0, 0)


def test_a_picture_is_not_looked_for_beside_another_cards_template():
    files = {"other/card.svg": svg('<image href="a.png"/>'), "other/a.png": picture((9, 9), "red")}
    (problem,) = problems(game("[{template: other/card.svg}, {id: b}]", '<image href="a.png"/>', files=files))
    assert (problem.code, problem.card) == ("file-not-found", "b")


def test_equal_cards_share_one_face():
    assert cardgen.build(game("[{id: a, count: 9}, {id: b}]", ground("red"), ground("blue")), "png").drawn == 2


MISTAKES = {
    "unknown field": (
        box("{{ card.titel }}"),
        "unknown-field",
        "card.svg:2",
        "No card has a field 'titel'.",
        "Did you mean 'title'?",
    ),
    "bare name": (
        box("{{ title }}"),
        "unknown-field",
        "card.svg:2",
        "In this template, 'title' is undefined.",
        "{{ card.title }}",
    ),
    "syntax": ("\n{% if %}", "template-error", "card.svg:3", "This template cannot be read", "each {{ has its }}"),
    "sum": (box("{{ card.title + 1 }}"), "template-error", "card.svg:2", "cannot be filled in", "Sums need numbers"),
    "include": ('{% include "absent.svg" %}', "file-not-found", "card.svg:2", "Cannot find 'absent.svg'.", "beside"),
    "open tag": ("<g>", "bad-svg", "card.svg:3", "not well formed: mismatched tag", "Close every tag"),
    "font": (
        box("x", 'font-family="Nunitto, serif"'),
        "font-not-found",
        "card.svg:2",
        "no font called 'Nunitto'.",
        "'Nunito'?",
    ),
    "letter": (box("{{ card.sign }}"), "missing-letter", "game.yaml:3", "no letter '\U000f0001'", "art/fonts/"),
    "icon": (
        box("Pay {{ card.cost }}"),
        "unknown-icon",
        "game.yaml:3",
        "no icon called 'coins'. (Field 'cost'; see card.svg:2.)",
        "'coin'?",
    ),
    "overflow": (
        '<text x="99" y="99" width="60" height="20" font-size="40">{{ card.title }}</text>',
        "text-overflow",
        "game.yaml:3",
        "'Wolf' does not fit its box, even at 6 pt. (Field 'title'; see card.svg:2.)",
        "Shorten the text",
    ),
    "off the card": (
        '<text x="700" y="500" font-size="90">{{ card.title }}</text>',
        "text-cut",
        "game.yaml:3",
        "runs off the edge",
        "width",
    ),
    "picture": (
        '<image href="{{ card.art }}"/>',
        "file-not-found",
        "game.yaml:3",
        "Cannot find 'Coin.SVGG'.",
        "'art/icons/coin.svg'?",
    ),
    "box size": (
        '<text width="wide">x</text>',
        "bad-svg",
        "card.svg:2",
        "A text box cannot use 'wide'.",
        "plain numbers",
    ),
}


@pytest.mark.parametrize(("body", "code", "place", "message", "hint"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_told_with_its_place_card_and_hint(body, code, place, message, hint):
    cards = '[{id: wolf, title: Wolf, cost: "{coins}", art: Coin.SVGG, sign: "\\U000f0001"}]'
    (problem,) = problems(game(cards, body, files={"art/icons/coin.svg": svg(ground("gold"))}))
    assert (problem.severity, problem.code, f"{problem.file}:{problem.line}", problem.card) == (
        "error",
        code,
        place,
        "wolf",
    )
    assert message in problem.message
    assert hint in problem.hint


def test_every_mistake_is_told_at_once_and_a_shared_one_once():
    found = problems(
        game("[{id: a, title: A}, {id: b, title: B}]", TITLE + '<image href="x.png"/>' + box("y", 'font-family="Zz"'))
    )
    assert [problem.code for problem in found] == ["file-not-found", "font-not-found"]
    assert found[0].message == "Cannot find 'x.png'. The same goes for 1 more card."


def test_a_template_of_another_shape_is_told_the_right_one():
    game()
    write({"card.svg": svg("", "0 0 750 1200")})
    (problem,) = problems()
    assert (problem.code, problem.hint[:26]) == ("template-shape", 'Use viewBox="0 0 825 1125"')


@pytest.mark.parametrize("unit", [1 / 300, 25.4 / 300, 72 / 300])
def test_a_template_may_use_any_units(unit):
    def ink(unit):
        x, width, size = 100 * unit, 600 * unit, 60 * unit
        body = f'<text x="{x}" y="{x}" width="{width}" font-size="{size}">Any units at all will do</text>'
        write({"card.svg": svg(body, f"0 0 {825 * unit} {1125 * unit}")})
        cardgen.build("game.yaml", "png")
        return opened("output/game/png/wolf.png").point(lambda level: 255 - level).getbbox()

    game()
    assert ink(unit) == pytest.approx(ink(1), abs=1)
