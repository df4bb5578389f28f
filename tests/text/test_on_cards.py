"""Text properties and fonts, judged by the PDF that a card gives."""

from pathlib import Path

import pytest
from kit import game, ground, pages, problems, words
from PIL import ImageChops

import cardgen
from cardgen.project import BUNDLED, Project
from cardgen.text.library import FontLibrary

pytestmark = pytest.mark.usefixtures("folder")
CURVE = '<path id="p" d="M99 600Q400 300 750 600" fill="none"/>'
FRAME = '<defs><rect id="f" x="100" y="100" width="600" height="400"/></defs>'
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def pdf(front, **options):
    assert not problems(game(front=ground("white") + f'<g font-size="60">{front}</g>', **options), "print")
    cardgen.build("game.yaml", "print", out="out", jobs=1)
    return min(Path("out").rglob("*.pdf"))


def drawn(front, **options):
    return pages(pdf(front, **options), 100)[0]


def same(one, other):
    return ImageChops.difference(one, other).convert("L").getextrema()[1] < 40


def line(body, more=""):
    return f'<text x="100" y="300" {more}>{body}</text>'


def box(body, more=""):
    return f'<text x="100" y="100" width="600" {more}>{body}</text>'


def curved(body, more=""):
    return f'{CURVE}<text {more}><textPath href="#p">{body}</textPath></text>'


def flowed(paragraphs):
    return f'<flowRoot><flowRegion><rect x="100" y="100" width="600" height="400"/></flowRegion>{paragraphs}</flowRoot>'


def face(source):
    return f"<style>@font-face {{ font-family: 'Mine'; src: {source} }}</style>" + line("Wolf", 'font-family="Mine"')


ALIKE = {
    "a tspan's alignment": (
        FRAME + '<text style="shape-inside:url(#f);text-align:start"><tspan text-anchor="end">Newt</tspan></text>',
        box("Newt", 'text-align="right"'),
    ),
    "each paragraph's alignment": (
        flowed('<flowPara text-align="center">Newt</flowPara><flowPara text-align="end">Owl</flowPara>'),
        box("Newt", 'text-align="center"') + box("Owl", 'text-align="right" transform="translate(0 72)"'),
    ),
    "all-small-caps": (line("BigNewt", 'font-variant-caps="all-small-caps"'), line("BIGNEWT", 'font-size="42"')),
    "a percentage textLength": (line("Newt", 'textLength="60%"'), line("Newt", 'textLength="495"')),
    "text-transform on a path": (curved("Up <tspan>and</tspan> on", 'text-transform="uppercase"'), curved("UP AND ON")),
    "an inherited writing-mode": (f'<g writing-mode="tb">{line("Newt")}</g>', line("Newt", 'writing-mode="tb"')),
    "direction": (box("Newt!", 'direction="rtl"'), box("!Newt", 'text-align="right"')),
    "@font-face of a file": (face("url(../fonts/LilitaOne_400Regular.ttf)"), line("Wolf", 'font-family="Lilita One"')),
    "@font-face of a local font": (face("local('Creepster')"), line("Wolf", 'font-family="Creepster"')),
    "a weight axis": (line("Newt", "font-variation-settings=\"'wght' 900\""), line("Newt", 'font-weight="900"')),
    "features that change nothing": (line("12", "font-feature-settings=\"'lnum', 'tnum' on\""), line("12")),
}


@pytest.mark.parametrize("name", ALIKE)
def test_two_ways_to_write_the_same_card(name):
    one, other = ALIKE[name]
    assert same(drawn(one), drawn(other))


@pytest.mark.parametrize(
    "style",
    [
        "font-variant-numeric:diagonal-fractions",
        "font-variant:oldstyle-nums",
        "font-feature-settings:'frac'",
        "font-kerning:none",
    ],
)
def test_a_font_feature_is_drawn(style):
    assert not same(drawn(f'<g style="{style}">{line("AVAV 1/2 39")}</g>'), drawn(line("AVAV 1/2 39")))


@pytest.mark.parametrize(
    ("front", "named"),
    [
        (line("a", "font-feature-settings=\"'swsh'\""), "has no OpenType feature or axis 'swsh'"),
        (line("a", "font-variation-settings=\"'wdth' 75\""), "has no OpenType feature or axis 'wdth'"),
        (line("a", 'font-variant-numeric="oldstyle"'), "font-variant-numeric: oldstyle"),
        (line("a", 'text-decoration-style="wavy"'), "text-decoration-style: wavy"),
        (box("a", 'writing-mode="vertical-rl"'), "writing-mode: vertical-rl"),
        (box("a", 'text-indent="2em"'), "text-indent: 2em"),
        (box("a", 'textLength="200"'), "A text box cannot use textLength"),
        (curved("Newt", 'font-variant="small-caps"'), "cannot have small capitals"),
        (curved("12", 'font-variant-numeric="oldstyle-nums"'), "cannot use font features"),
        (curved("Newt", 'font-family="Creepster" font-style="italic"'), "that its font lacks"),
        (curved("A title that is far too long for its path"), "runs off the end of its path"),
        (curved("Vive 🇫🇷"), "emoji that are made of several, such as 🇫🇷"),
        (line("♠♥", 'textLength="400"'), "cannot use textLength with these signs: ♠ ♥"),
        (line("fit ★", 'textLength="400"'), "cannot use textLength with these signs: ★"),
        (face("url(mine.woff2)"), "from a WOFF2 web font"),
        (face("url(other.ttf)"), "@font-face takes 'Mine' from a font that is not in fonts/"),
        (box("{{ 'Gain {gold coin}' }}"), "There is no icon called 'gold coin'"),
    ],
)
def test_what_cannot_be_drawn_is_an_error(front, named):
    (problem,) = problems(game(front=f'<g font-size="60">{front}</g>'), "print")
    assert problem.severity == "error"
    assert named in problem.message


@pytest.mark.parametrize("typed", ["♠♥★⚄", "🔥", "fit 🔥 and ♥", "a <tspan>❤\ufe0f b</tspan> ⚡♠ c"])
def test_signs_on_a_path_look_as_they_do_on_a_line(typed):
    on_path = f'<path id="p" d="M100 300h640" fill="none"/><text><textPath href="#p">{typed}</textPath></text>'
    one, other = (drawn(front).convert("RGB").reduce(8) for front in (on_path, line(typed)))
    assert same(one, other)


@pytest.mark.parametrize(
    ("typed", "meant"), [("\u20e0 Run", "🛇 Run"), ("No <tspan>\u20e0</tspan>", "No 🛇"), ("(\u20dd) \u20de", "(◯) □")]
)
def test_an_enclosing_mark_with_nothing_to_enclose_prints_as_a_sign(typed, meant):
    assert same(drawn(line(typed)), drawn(line(meant)))


@pytest.mark.parametrize("typed", ["1\u20dd", "!<tspan>\u20dd</tspan>"])
def test_an_enclosing_mark_is_not_printed_beside_the_letter_that_it_should_enclose(typed):
    (problem,) = problems(game(front=f'<g font-size="60">{line(typed)}</g>'), "print")
    assert "U+20DD" in problem.message


def test_stretched_text_with_signs_keeps_its_length():
    left, _, right, _ = ImageChops.difference(drawn(line("★ Hero ★", 'textLength="600"')), drawn("")).getbbox()
    assert right - left == pytest.approx(200, abs=8)


def test_an_icons_name_may_have_a_space():
    icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
    assert RED in colours(drawn(box("Gain {gold coin}"), files={"icons/gold coin.svg": icon}))


def test_hebrew_that_starts_with_a_latin_word_follows_the_language():
    if not FontLibrary(Project(BUNDLED / "decks" / "any.yaml")).find("DejaVu Sans"):
        pytest.skip("needs the font DejaVu Sans")
    text, font = "Boss שלום!", 'font-family="DejaVu Sans"'
    expected = drawn(box(f"\u200f{text}", font))
    assert not same(drawn(box(text, font)), expected)
    assert same(drawn(box(text, font), more="language: he"), expected)
    assert same(drawn(box(text, f'{font} direction="rtl"')), expected)
    assert same(drawn(box(text, f'{font} style="writing-mode:lr-tb;direction:ltr"'), more="language: he"), expected)


def colours(image):
    return {colour for count, colour in image.getcolors(1 << 24) if count > 50}


def gradient(extend="pad"):
    stops = {"Extend": extend, "ColorStop": [{"StopOffset": at, "PaletteIndex": i} for at, i in ((0.4, 0), (0.6, 1))]}
    paint = {"Format": 4, "ColorLine": stops, "x0": 0, "y0": 0, "x1": 1000, "y1": 0, "x2": 0, "y2": 1000}
    return {"Format": 10, "Glyph": "B", "Paint": paint}


@pytest.mark.parametrize("paint", [[("left", 0), ("right", 1)], gradient()], ids=["layers", "gradient"])
@pytest.mark.parametrize("effect", ["", 'filter="drop-shadow(0 9px 0 black)"'], ids=["plain", "filtered"])
def test_a_colour_font_prints_in_colour(blocks_font, paint, effect):
    front = line("AB", f'font-family="Blocks" font-size="200" fill="lime" {effect}')
    path = pdf(front, files={"fonts/blocks.ttf": blocks_font(paint)})
    image = pages(path, 100)[0].point(lambda level: 0 if level < 4 else 255 if level > 251 else level)
    pixels = list(zip(*[iter(image.tobytes())] * 3, strict=True))
    assert pixels.index(RED) % image.width < pixels.index(BLUE) % image.width < pixels.index(GREEN) % image.width
    assert {"A", "B"} <= set(words(path))


def test_a_layer_may_take_the_colour_of_the_text(blocks_font):
    font = blocks_font([("left", 0), ("right", 0xFFFF)])
    assert {RED, GREEN} <= colours(drawn(line("A", 'font-family="Blocks" fill="lime"'), files={"fonts/b.ttf": font}))


@pytest.mark.parametrize(
    ("options", "file", "named"),
    [
        ({"svg": True}, "b.ttf", "The colour font Blocks holds 'A' as an SVG picture"),
        ({"paint": gradient("repeat")}, "b.ttf", "a repeating gradient"),
        ({"flavor": "woff"}, "Blocks-Regular.woff", "Blocks-Regular.woff is a WOFF web font"),
        ({"flavor": "woff"}, "renamed.ttf", "renamed.ttf is a WOFF web font"),
    ],
)
def test_a_font_that_cannot_be_used_is_named_as_the_cause(blocks_font, options, file, named):
    front = line("A", 'font-family="Blocks, Nunito" font-size="60"')
    (problem,) = problems(game(front=front, files={f"fonts/{file}": blocks_font(**options)}), "print")
    assert named in f"{problem.message} {problem.hint}"


def test_woff2_is_named_as_the_cause():
    (problem,) = problems(
        game(front=line("A", 'font-family="My Font"'), files={"fonts/my-font.woff2": b"wOF2" + bytes(60)})
    )
    assert "my-font.woff2 is a WOFF2 web font" in problem.message
