"""What a browser silently ignores is an error in a template, and what a browser draws is drawn."""

import pytest
from kit import game, opened, problems, svg

import cardgen
from cardgen.project import Project
from cardgen.text.library import FontLibrary

pytestmark = pytest.mark.usefixtures("folder")


def text(words, more=""):
    return f'<text x="400" y="400" font-size="40" {more}>{words}</text>'


def pixels(front, **files):
    cardgen.build(game(front=front, files=files), "png")
    return opened("output/game/png/wolf.png").tobytes()


@pytest.mark.parametrize(
    ("front", "message", "hint"),
    [
        (text("a <b>b</b>"), "The words in <b> would not be printed.", "Write **bold** or *italic*, or style the "),
        (
            text("{card.title}"),
            "'{card.title}' would be printed as it is typed.",
            "Double the braces: {{ card.title }}.",
        ),
        (text("a", 'widht="9"'), "<text> has no attribute 'widht'.", "Did you mean 'width'?"),
        (text("a", 'fontFamily="Zz"'), "<text> has no attribute 'fontFamily'.", "Did you mean 'font-family'?"),
        (text("a", 'style="text-shadow:1px 1px red"'), "text-shadow cannot be drawn.", 'Write filter="drop-shadow('),
        ('<g><image src="a.png"/></g>', "<image> has no attribute 'src'.", "Did you mean 'href'?"),
        ('<img href="a.png"/>', "<img> draws nothing here.", "Did you mean 'image'?"),
        ('<Rect width="9" height="9"/>', "<Rect> draws nothing here.", "Did you mean 'rect'?"),
        ("<div>Wolf</div>", "<div> draws nothing here.", "Words go in a <text>, and a picture in an <image>."),
        (
            '<path id="p" d="M99 400h600"/>' + text('<textPath href="#p">**a**</textPath>'),
            "Text that is curved, stretched or placed letter by letter cannot hold **bold**, *italic* or icons.",
            "Take them out, or use a text box.",
        ),
    ],
)
def test_a_mistake_is_an_error(front, message, hint):
    (problem,) = problems(game(front=front))
    assert (problem.severity, problem.code, problem.file, problem.message) == ("error", "bad-svg", "card.svg", message)
    assert problem.hint.startswith(hint)


def test_notes_unused_styles_and_art_are_not_mistakes():
    styles = 'style="text-decoration-color:red;font-variant:normal;text-indent:0;line-break:auto" data-width="1"'
    front = '<title>Card</title><x:y xmlns:x="x"/><g data-print="false"><div/></g><image href="a.svg" width="99"/>'
    files = {"a.svg": svg("<div/>" + text("{card.title}"))}
    assert problems(game(front=front + text(r"<title>Name</title>\{card.title}", styles), files=files)) == []


def test_a_font_that_only_a_picture_needs_may_be_turned_into_outlines():
    files = {"a.svg": svg(text("a", 'font-family="Zz"'))}
    (problem,) = problems(game(front='<image href="a.svg" width="99"/>', files=files))
    assert (problem.file, problem.message) == ("a.svg", "There is no font called 'Zz'.")
    assert problem.hint.endswith("go in art/fonts/. Or convert the picture's text to outlines.")


def test_a_broken_template_is_quoted_as_it_was_typed():
    (problem,) = problems(game(front='<text x="100" y="200" font-size="40">A & B</text>'))
    assert """near '<text x="100" y="200" font-size="40">A & B</text>'.""" in problem.message


SQUARE = '<rect width="99" height="99" {}/>'
CURVED = '<path id="p" d="M99 400h600"/>' + text('<textPath href="#p">{0}</textPath>', "{1}")
ALIKE = {
    "capitals": (text("don't 'a' McCoy 2nd", 'text-transform="capitalize"'), text("Don't 'A' McCoy 2nd")),
    "small capitals": (text("Ab", 'font-variant="small-caps"'), text('A<tspan font-size="28">B</tspan>')),
    "centre": (text("Wolf", 'text-anchor="center"'), text("Wolf", 'text-anchor="middle"')),
    "right to left": (text("Wolf", 'direction="rtl"'), text("Wolf", 'text-anchor="end"')),
    "baseline": (text("Wolf", 'alignment-baseline="middle"'), text("Wolf", 'dominant-baseline="middle"')),
    "underline": (text("Wolf", 'style="text-decoration-line:underline"'), text("Wolf", 'text-decoration="underline"')),
    "larger": (
        text('<tspan font-size="larger">Wolf</tspan>', 'width="300"'),
        text('<tspan font-size="48">Wolf</tspan>', 'width="300"'),
    ),
    "rem": (
        '<g font-size="99"><rect x="-1rem" width="9rem" style="height:2.5rem"/></g>',
        '<rect x="-16" width="144" height="40"/>',
    ),
    "font shorthand": (
        text("Ab", 'style="font:small-caps 2.5rem Nunito"'),
        text("Ab", 'font-family="Nunito" font-variant="small-caps"'),
    ),
    "capitals on a path": (CURVED.format("wolf", 'text-transform="uppercase"'), CURVED.format("WOLF", "")),
    "rem text": (text('<tspan style="font-size:3rem">Wolf</tspan>'), text('<tspan font-size="48">Wolf</tspan>')),
    "viewport units": (
        '<rect x="20vmin" y="20vmax" width="40vw" height="40vh" filter="blur(0)"/>',
        '<rect x="165" y="225" width="330" height="450" filter="blur(0)"/>',
    ),
    "CSS transform": (
        SQUARE.format('style="transform:translateX(99px) rotate(.125turn)"'),
        SQUARE.format('transform="translate(99) rotate(45)"'),
    ),
    "wide gamut": (SQUARE.format('style="fill:#f00;fill:color(display-p3 1 0 0)"'), SQUARE.format('fill="red"')),
    "new colour syntax": (
        SQUARE.format('fill="hwb(0 0% 0%)" filter="blur(0)"'),
        SQUARE.format('fill="red" filter="blur(0)"'),
    ),
    "fallback": (SQUARE.format('fill="var(--fill-0, rgb(255, 0, 0))"'), SQUARE.format('fill="red"')),
    "variable": (
        "<style>:root{--Ink:red;--same:var(--Ink)} rect{fill:var(--same, blue)}</style>" + SQUARE.format(""),
        SQUARE.format('fill="red"'),
    ),
}


@pytest.mark.parametrize(("one", "other"), ALIKE.values(), ids=ALIKE)
def test_two_ways_of_writing_a_thing_print_alike(one, other):
    assert pixels(one) == pixels(other)


def test_text_may_have_a_shadow():
    assert pixels(text("Wolf", 'filter="drop-shadow(3px 3px 2px red)"')) != pixels(text("Wolf", 'filter="blur(0)"'))


def test_system_fonts_give_generic_families_and_condensed_cuts(folder):
    fonts = FontLibrary(Project(folder / "game.yaml"))
    if not all(map(fonts.find, ("DejaVu Sans Condensed", "DejaVu Serif", "DejaVu Sans Mono"))):
        pytest.skip("needs the DejaVu fonts")
    assert len({fonts.require(family).spec.path for family in ("serif", "monospace", "sans-serif")}) == 3
    condensed = text("Wolf", 'font-family="DejaVu Sans" font-stretch="condensed"')
    assert pixels(condensed) == pixels(text("Wolf", 'font-family="DejaVu Sans Condensed"'))


@pytest.mark.parametrize(
    ("style", "codes"),
    [
        ("text-decoration:underline red", ["bad-svg"]),
        ("text-decoration:underline;text-decoration-color:rgb(255, 0, 0)", ["bad-svg"]),
        ("text-decoration:underline solid #f00;fill:red", []),
        ("text-decoration:underline;text-decoration-color:currentColor", []),
        ("text-decoration:none;text-decoration-color:#000000;fill:red", []),
    ],
)
def test_an_underline_cannot_have_a_colour_of_its_own(style, codes):
    assert [problem.code for problem in problems(game(front=text("a", f'style="{style}"')))] == codes
