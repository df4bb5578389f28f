"""What cannot be drawn is an error. Art may have the broken links that a browser passes over."""

import pytest
from kit import FULL, drawn, game, ground, problems, svg

pytestmark = pytest.mark.usefixtures("folder")
RECT = '<rect x="100" y="100" width="300" height="300" {}/>'
MASKED = f'<mask id="m">{ground("white")}</mask><g mask="url(#m)">{{}}</g>'
WRAPPERS = {"plain": "{}", "masked": MASKED, "copied": '<defs><g id="g">{}</g></defs><use href="#g"/>'}
TEXT = '<text x="200" y="200" font-size="40">{}</text>'
PROPERTIES = ("fill", "stroke", "clip-path", "mask", "filter", "marker-end")
HTML = '<foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml" style="{}"/></foreignObject>'


def in_art(body):
    return problems(game(front=FULL.format("a.svg"), files={"a.svg": svg(body)}))


MISSING = {
    **{name: RECT.format(f'{name}="url(#gone)"') for name in PROPERTIES},
    "use": '<use href="#gone"/>',
    "inherited": '<g fill="url(#gone)">' + RECT.format("") + "</g>",
    "style sheet": "<style>.a{fill:url('#gone')}</style>" + RECT.format('class="a"'),
    "stops": '<linearGradient id="a" href="#gone"/>' + RECT.format('fill="url(#a)"'),
    "in a clip": '<clipPath id="c"><use href="#gone"/></clipPath>' + RECT.format('clip-path="url(#c)"'),
    "in a filter": '<filter id="f"><feImage href="#gone"/></filter>' + RECT.format('filter="url(#f)"'),
    "text": TEXT.format('<tspan fill="url(#gone)">A</tspan>'),
    "text path": TEXT.format('<textPath href="#gone">A</textPath>'),
    "wrong kind": '<g id="gone"/>' + RECT.format('fill="url(#gone)"'),
}


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
@pytest.mark.parametrize("body", MISSING.values(), ids=MISSING)
def test_a_missing_id_is_an_error_in_a_template(body, wrapper):
    (problem,) = problems(game(front=wrapper.format(body)))
    assert (problem.severity, problem.code, problem.file) == ("error", "unknown-id", "card.svg")
    assert "'#gone'" in problem.message


@pytest.mark.parametrize("case", ["fill", "use", "inherited", "style sheet", "text"])
def test_a_missing_id_is_reported_at_its_line(case):
    (problem,) = problems(game(front=MISSING[case]))
    assert problem.line == 2


def test_a_missing_id_is_traced_to_the_card_and_a_blank_one_shows_nothing():
    front = '<defs><circle id="fire" r="9"/></defs><use href="#{{ card.suit }}"/>'
    (problem,) = problems(game("[{id: a, suit: fire}, {id: b, suit: Fire}, {id: c, suit: ''}]", front))
    assert (problem.card, problem.file, problem.line, problem.hint) == ("b", "game.yaml", 3, "Did you mean 'fire'?")


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
def test_what_does_not_change_the_card_is_no_error(wrapper):
    unseen = '<defs><use href="#gone"/></defs><g display="none"><use href="#gone"/></g>'
    overridden = '<g fill="bleu" stroke="url(#gone)">' + RECT.format('fill="red" stroke="null"') + "</g>"
    unseen += '<clipPath id="c">' + RECT.format('fill="url(#gone)"') + '</clipPath><g clip-path="url(#c)"/>'
    fonts = "<style>@import url(https://fonts.example.com/css);</style><script/>"
    assert (
        problems(game(front=wrapper.format(unseen + overridden + fonts + RECT.format('fill="url(#gone) red"')))) == []
    )


def test_art_with_broken_links_is_drawn_as_a_browser_draws_it():
    links = 'fill="red" stroke="bleu" clip-path="url(#gone)" mask="url(#gone)" filter="url(#gone)"'
    art = svg(RECT.format(links) + '<use href="#gone"/>' + ground("url(#gone)"))
    for image in drawn(FULL.format("a.svg"), **{"a.svg": art}):
        assert (image.getpixel((200, 200)), image.getpixel((600, 600))) == ((255, 0, 0), (255, 255, 255))


BAD_COLOURS = {
    "fill": RECT.format('fill="bleu"'),
    "style sheet": "<style>.a{fill:bleu}</style>" + RECT.format('class="a"'),
    "function": RECT.format('stroke="rgb(1, 2)"'),
    "current": RECT.format('color="bleu" fill="currentColor"'),
    "text": TEXT.format('<tspan fill="bleu">A</tspan>'),
    "stop": '<linearGradient id="a"><stop stop-color="bleu"/><stop/></linearGradient>' + RECT.format('fill="url(#a)"'),
    "flood": '<filter id="f"><feFlood flood-color="bleu"/></filter>' + RECT.format('filter="url(#f)"'),
    "picture": '<image href="a.svg" width="99" color="bleu"/>',
}


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
@pytest.mark.parametrize("body", BAD_COLOURS.values(), ids=BAD_COLOURS)
def test_a_bad_colour_is_an_error(body, wrapper):
    (problem,) = problems(game(front=wrapper.format(body), files={"a.svg": svg("")}))
    assert (problem.severity, problem.code, problem.line) == ("error", "bad-colour", 2)


UNDRAWABLE = {
    "HTML cannot": HTML.format("color:red"),
    "angular gradient": HTML.format("background:conic-gradient(at 9% 9%, red, blue);height:100%"),
    "background blur": HTML.format("backdrop-filter:blur(2px)"),
    "another file": '<use href="b.svg#a"/>',
    "clip-path cannot": RECT.format('clip-path="circle(9px)"'),
    "mesh gradient": '<defs><meshgradient id="a"/></defs>' + RECT.format('fill="url(#a)"'),
    "not an sRGB colour": RECT.format('fill="oklch(0.7 0.1 200)"'),
    "animation cannot": '<rect width="9" height="9"><set attributeName="fill" to="red"/></rect>',
    "An animation": RECT.format('style="animation:spin 1s"'),
    "@import": "<style>@import 'card.css';</style>",
}


@pytest.mark.parametrize("wrapper", WRAPPERS.values(), ids=WRAPPERS)
@pytest.mark.parametrize("words", UNDRAWABLE)
def test_what_cannot_be_drawn_is_an_error_in_templates_and_art(words, wrapper):
    body = wrapper.format(UNDRAWABLE[words])
    for (problem,) in (problems(game(front=body)), in_art(body)):
        assert problem.severity == "error"
        assert words in problem.message


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<script>draw()</script>", "A script cannot be run."),
        ("<style>@media print{rect{fill:red} }</style>", "The rules inside @media are not read."),
        ('<rect width="calc(100% - 9px)" height="9"/>', "width cannot be 'calc(100% - 9px)'."),
        (TEXT.format('<tspan font-size="big">A</tspan>'), "font-size cannot be 'big'."),
        (RECT.format('transform="rotat(9)"'), "transform cannot be 'rotat(9)'."),
    ],
)
def test_a_template_is_held_to_more_than_art(body, message):
    assert [problem.message for problem in problems(game(front=body))] == [message]
    assert in_art(body) == []


@pytest.mark.parametrize(
    ("where", "codes"),
    [
        ('x="-500" y="-500"', []),
        ('x="900" y="500"', []),
        ('x="-90" y="500"', ["font-not-found"]),
        ('x="900" y="500" text-anchor="end"', ["font-not-found"]),
    ],
)
def test_a_note_beside_the_page_of_art_needs_no_font(where, codes):
    note = f'<text {where} font-family="Zz" font-size="30">note to self</text>'
    assert [problem.code for problem in in_art(note)] == codes


def test_a_sketch_beside_the_page_of_art_needs_no_file():
    sketch = '<image href="gone.png" x="{}" width="99" height="99"/>'
    assert in_art(sketch.format(-200)) == []
    assert [problem.code for problem in in_art(sketch.format(-50))] == ["file-not-found"]
