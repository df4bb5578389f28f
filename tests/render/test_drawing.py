"""Each feature is drawn as a PNG and as a PDF. Pictures are checked by their pixels, and SVG against resvg's own."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from kit import CARD_PDF as PDF
from kit import FULL, drawn, game, ground, opened, picture, problems, svg, words
from PIL import Image, ImageFilter

import cardgen
from cardgen.project import BUNDLED
from cardgen.svg import values
from cardgen.svg.shapes import path_data

pytestmark = pytest.mark.usefixtures("folder")


def is_vector():
    return b"/Subtype/Image" not in Path(PDF).read_bytes()


def mismatch(one, other):
    one, other = (np.asarray(image.convert("RGB").reduce(5)).astype(int) for image in (one, other))
    return (np.abs(one - other).max(axis=2) > 60).mean()


def colour_error(image, expected):
    """The worst difference in any channel, away from edges, which every renderer smooths in its own way."""
    expected = expected.convert("RGB").reduce(3)
    high, low = (
        np.asarray(expected.filter(kind(3))).astype(int) for kind in (ImageFilter.MaxFilter, ImageFilter.MinFilter)
    )
    smooth = (high - low).max(axis=2) < 16
    assert smooth.mean() > 0.7
    difference = np.abs(np.asarray(image.convert("RGB").reduce(3)).astype(int) - np.asarray(expected))
    return difference[smooth].max()


def reference(source):
    options = {"background": "white", "dpi": 96, "skip_system_fonts": True, "font_dirs": [str(BUNDLED / "art/fonts")]}
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=source, languages=["en"], **options)))


RECT = '<rect x="100" y="200" width="500" height="600" {}/>'
STOPS = '<stop stop-color="red"/><stop offset=".6" stop-color="gold"/><stop offset="1" style="stop-color:navy"/>'
VECTORS = {
    "shapes": '<circle cx="200" cy="200" r="150"/><ellipse cx="60%" cy="300" rx="90" ry="200" fill="hsl(120 50% 50%)"/>'
    '<rect x="1in" y="600" width="400" height="300" rx="120" fill="#f008"/><polygon points="500,600 800,600 700,1000"/>',
    "paths": '<path d="M100 100h200v200H100zm300 0c99 0 99 99 99 99s99 99 9 200zM100 600q99-200 200 0t200 0z'
    'M200 900a150 90 30 11200 0 40 40 0 00-200 0"/>',
    "strokes": '<path d="M99 99L600 300 99 500" fill="none" stroke="teal" stroke-width="70" stroke-linejoin="round"/>'
    '<line x1="99" x2="700" y1="800" y2="900" stroke="red" stroke-width="50" stroke-dasharray="90 70" stroke-linecap="round"/>',
    "transforms": f'<g transform="translate(300) rotate(20 99 99) scale(.6 .8) skewX(9)">{RECT.format("")}</g>',
    "even-odd": '<path fill-rule="evenodd" d="M99 99h600v600H99zM200 200h300v300H200z"/>',
    "opacity": f'<g opacity=".5">{RECT.format("")}<circle cx="600" cy="800" r="200" fill="red"/></g>',
    "linear": f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" xlink:href="#a" y2="1"/>'
    + RECT.format('fill="url(#b)"'),
    "radial": f'<radialGradient id="a" fx=".3">{STOPS}</radialGradient><g transform="rotate(9)">'
    + RECT.format('fill="url(#a)"')
    + "</g>",
    "fade": '<linearGradient id="a"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>'
    + RECT.format('fill="url(#a)"'),
    "gradient stroke": f'<linearGradient id="a" gradientUnits="userSpaceOnUse" gradientTransform="rotate(30)">{STOPS}</linearGradient>'
    + RECT.format('fill="gray" fill-opacity=".3" stroke="url(#a)" stroke-opacity=".7" stroke-width="90"'),
    "clip": '<clipPath id="c"><circle cx="300" cy="400" r="250"/><rect width="200" height="999"/></clipPath>'
    + RECT.format('clip-path="url(#c)"'),
    "use": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.2"/></symbol><use href="#s" x="99" width="300" height="500" fill="red"/>',
    "css": "<style>.a{fill:red} #b{fill:blue!important}</style>"
    + RECT.format('class="a"')
    + '<circle id="b" r="400" style="fill:lime"/>',
    "blend": ground("gold") + RECT.format('fill="cyan" style="mix-blend-mode:multiply"'),
    "switch": "<switch>"
    + RECT.format('systemLanguage="ru"')
    + RECT.format('systemLanguage="en" fill="red"')
    + "</switch>",
    "text": '<text x="400" y="300" font-family="Nunito" font-size="130" text-anchor="middle">H<tspan fill="red" dy="60" font-weight="900">Hill</tspan>'
    '<tspan x="400" dy="200">is here</tspan></text>',
    "outlined text": '<text x="99" y="500" font-family="Lilita One" font-size="250" fill="gold" stroke="navy" stroke-width="30" paint-order="stroke">Wolf</text>',
}
EFFECTS = {
    "shadow": '<filter id="f"><feDropShadow dx="40" dy="40" stdDeviation="9"/></filter>'
    + RECT.format('fill="red" filter="url(#f)"'),
    "mask": '<mask id="m"><circle cx="300" cy="400" r="250" fill="white"/></mask><g fill="red" transform="translate(99)">'
    + RECT.format('mask="url(#m)"')
    + "</g>",
    "pattern": '<pattern id="p" width=".25" height=".25"><circle r="99"/></pattern>' + RECT.format('fill="url(#p)"'),
    "marker": '<marker id="m" overflow="visible"><circle r="3"/></marker><path d="M200 200H600" stroke="red" stroke-width="30" marker-end="url(#m)"/>',
    "text on a path": '<path id="p" d="M99 600Q400 99 750 600" fill="none"/><text font-family="Nunito" font-size="130"><textPath href="#p">Up and over</textPath></text>',
    "many": '<filter id="f"><feOffset dy="3"/></filter>'
    + "".join(f'<circle cx="{n * 50}" cy="300" r="70" filter="url(#f)"/>' for n in range(15)),
}


@pytest.mark.parametrize("as_art", [False, True], ids=["template", "art"])
@pytest.mark.parametrize("name", [*VECTORS, *EFFECTS])
def test_svg_is_drawn_as_resvg_draws_it(name, as_art):
    body = (VECTORS | EFFECTS)[name]
    png, pdf = drawn(FULL.format("a.svg") if as_art else body, **{"a.svg": svg(body)})
    expected = reference(svg(body))
    assert mismatch(expected, Image.new("RGB", expected.size, "white")) > 0.01
    assert mismatch(png, expected) < 0.001
    assert mismatch(pdf, expected) < 0.002
    assert colour_error(png, expected) <= 4
    assert colour_error(pdf, expected) <= 4
    assert is_vector() == (name in VECTORS)


def test_a_gradient_has_the_colours_that_its_stops_work_out_to():
    stops = '<stop stop-color="#f02080"/><stop offset="1" stop-color="#10e0c0"/>'
    along = (np.arange(825) + 0.5) / 825
    expected = np.outer(1 - along, (0xF0, 0x20, 0x80)) + np.outer(along, (0x10, 0xE0, 0xC0))
    for image in drawn(f'<linearGradient id="a">{stops}</linearGradient>' + ground("url(#a)")):
        assert np.abs(np.asarray(image)[500] - expected)[2:-2].max() < 3


@pytest.mark.parametrize("space", ["sRGB", "linearRGB"])
def test_small_blurs_composited_again_and_again_leave_white_white(space):
    def passes(radius):
        steps = (
            f'<feGaussianBlur in="{source}" stdDeviation="{radius}" result="soft"/>'
            f'<feComposite in="{source}" in2="soft" operator="atop" result="p"/>'
            '<feComposite in2="p" operator="in" result="q"/><feComposite in2="q" operator="in" result="pass"/>'
            for source in ("SourceGraphic", "pass", "pass")
        )
        return "".join(steps)

    bars = "".join(
        f'<filter id="f{n}" color-interpolation-filters="{space}">{passes(radius)}</filter>'
        f'<rect x="100" y="{100 + 200 * n}" width="200" height="100" fill="white" filter="url(#f{n})"/>'
        for n, radius in enumerate((0.5, 1, 1.2, 1.8, 3))
    )
    for image in drawn(ground("black") + bars):
        assert [image.crop((140, top, 260, top + 20)).getextrema() for top in range(140, 1000, 200)] == [
            ((255, 255),) * 3
        ] * 5


ANGULAR = (
    '<g transform="matrix(.5 0 0 .5 400 500)"><foreignObject x="-600" y="-600" width="1200" height="1200">'
    '<div xmlns="http://www.w3.org/1999/xhtml" style="background:conic-gradient({});height:100%;width:100%;opacity:1"/>'
    "</foreignObject></g>"
)


@pytest.mark.parametrize("wrapper", ["{}", f'<mask id="m">{ground("white")}</mask><g mask="url(#m)">{{}}</g>'])
@pytest.mark.parametrize(
    ("stops", "right_below_left"),
    [
        ("red, blue, red", [(128, 0, 128), (0, 0, 255), (128, 0, 128)]),
        (
            "from 45deg,rgba(0, 0, 0, 0) 0deg,rgba(255, 0, 0, 1) 360deg",
            [(255, 223, 223), (255, 159, 159), (255, 96, 96)],
        ),
        ("lime 0% 30%, navy 30%, navy", [(0, 255, 0), (0, 0, 128), (0, 0, 128)]),
    ],
)
def test_an_angular_gradient_from_figma_is_drawn(stops, right_below_left, wrapper):
    for image in drawn(FULL.format("a.svg"), **{"a.svg": svg(wrapper.format(ANGULAR.format(stops)))}):
        found = [image.getpixel(point) for point in ((600, 500), (400, 700), (200, 500))]
        assert np.abs(np.subtract(found, right_below_left)).max() <= 3


def test_identical_art_may_link_the_same_pictures_in_swapped_roles():
    art = svg('<image href="p.png" width="1" height="1"/><image href="q.png" x="1" width="1" height="1"/>', "0 0 2 1")
    red, blue = picture((200, 200), "red"), picture((200, 200), "blue")
    files = {"a/x.svg": art, "a/p.png": red, "a/q.png": blue, "b/x.svg": art, "b/p.png": blue, "b/q.png": red}
    front = '<image href="a/x.svg" width="400" height="200"/><image href="b/x.svg" y="400" width="400" height="200"/>'
    for image in drawn(front, **files):
        assert [image.getpixel((100, y)) for y in (100, 500)] == [(255, 0, 0), (0, 0, 255)]


def test_a_text_box_under_a_filter_wraps_and_can_still_be_searched():
    text = '<text x="99" y="99" width="400" font-size="90" {}>Three **whole** lines</text>'
    plain, _ = drawn(text.format(""))
    png, pdf = drawn('<filter id="f"><feOffset/></filter>' + text.format('filter="url(#f)"'))
    assert max(mismatch(png, plain), mismatch(pdf, plain)) < 0.001
    assert "Three whole lines" in words(PDF)


@pytest.mark.parametrize(("text", "kind"), [("Wolf ÉTÉ", b"/CIDFontType2"), ("***Wolf ÉTÉ***", b"/Type3")])
def test_both_kinds_of_pdf_font_match_the_png_and_can_be_searched(text, kind):
    png, pdf = drawn(f'<text x="99" y="99" width="600" font-family="Creepster" font-size="240">{text}</text>')
    assert mismatch(png, Image.new("RGB", png.size, "white")) > 0.05
    assert mismatch(png, pdf) < 0.002
    assert words(PDF).startswith("Wolf ÉTÉ")
    assert kind in Path(PDF).read_bytes()


def test_two_files_may_use_the_same_ids():
    def art(colour):
        stops = f'<stop stop-color="{colour}"/><stop offset="1" stop-color="{colour}"/>'
        return svg(
            f'<linearGradient id="a">{stops}</linearGradient><mask id="m">{ground("white")}</mask><g mask="url(#m)">{ground("url(#a)")}</g>'
        )

    front = '<image href="a.svg" width="400" height="545"/><image href="b.svg" x="400" width="400" height="545"/>'
    for image in drawn(front, **{"a.svg": art("red"), "b.svg": art("blue")}):
        assert (image.getpixel((200, 200)), image.getpixel((600, 200))) == ((255, 0, 0), (0, 0, 255))


def test_illustrator_entities_and_classes():
    art = """<?xml version="1.0" encoding="iso-8859-1"?>
    <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg">]>
    <svg xmlns="&ns;" width="2in" height="2in"><style type="text/css"><![CDATA[.st0{fill:#00FF00;}]]></style>
    <switch><foreignObject requiredExtensions="adobe"/><g><rect class="st0" width="192" height="192"/></g></switch></svg>"""
    assert {image.getpixel((800, 1100)) for image in drawn(FULL.format("a.svg"), **{"a.svg": art})} == {(0, 255, 0)}


def test_icons_sit_on_the_baseline_in_the_colour_of_the_text():
    front = '<text x="100" y="500" font-size="200" fill="red">{dot}{dot}</text>'
    for image in drawn(front, **{"art/icons/dot.svg": svg(ground("currentColor"), "0 0 1 1")}):
        rows, columns = np.nonzero((np.asarray(image) == (255, 0, 0)).all(axis=2))
        assert (columns.min(), rows.min(), columns.max(), rows.max()) == pytest.approx((106, 328, 518, 528), abs=3)


def test_pictures_are_contained_or_cropped_to_fill():
    front = '<image href="a.png" x="100" y="100" width="400" height="400" {}/>'
    for aspect, box in (("", (100, 200, 500, 400)), ('preserveAspectRatio="xMidYMid slice"', (100, 100, 500, 500))):
        for image in drawn(front.format(aspect), **{"a.png": picture((800, 400), "black")}):
            assert image.point(lambda level: 255 - level).getbbox() == pytest.approx(box, abs=2)


def test_a_picture_may_be_embedded_or_masked():
    uri = "data:image/png;base64," + base64.b64encode(picture((300, 300), "red")).decode()
    masked = f'<mask id="m"><rect width="400" height="999" fill="#fff"/></mask><g mask="url(#m)">{FULL.format(uri)}</g>'
    for image in drawn(masked):
        assert (image.getpixel((200, 200)), image.getpixel((600, 200))) == ((255, 0, 0), (255, 255, 255))


def test_a_jpeg_goes_into_the_pdf_once_and_untouched():
    jpeg = picture((825, 1125), "red", "JPEG")
    files = {"a.jpg": jpeg, "b.jpg": jpeg}
    cardgen.build(game("[{art: a.jpg}, {art: b.jpg}]", FULL.format("{{ card.art }}"), files=files), "print")
    assert Path("output/game/print/game-a4.pdf").read_bytes().count(jpeg) == 1


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_cut_short_is_an_error(kind):
    file = io.BytesIO()
    Image.effect_noise((825, 1125), 50).convert("RGB").save(file, kind)
    (problem,) = problems(game(front=FULL.format("a.img"), files={"a.img": file.getvalue()[:-9000]}))
    assert (problem.file, problem.card) == ("a.img", "wolf")
    assert problem.message == "This picture cannot be read: it is damaged or cut short."


def test_a_back_with_no_bleed_keeps_its_edges():
    back, file = Image.new("RGB", (750, 1050), "red"), io.BytesIO()
    back.paste("blue", (10, 10, 740, 1040))
    back.save(file, "PNG")
    built = cardgen.build(game(more="back: back.png", files={"back.png": file.getvalue()}), "png")
    image = opened("output/game/png/backs/wolf.png")
    assert [image.getpixel((x, 500)) for x in (33, 42, 52)] == [(255, 0, 0), (255, 0, 0), (0, 0, 255)]
    assert built.diagnostics == []


def test_pngs_are_rgb_and_marked_300_dpi():
    cardgen.build(game(), "png")
    with Image.open("output/game/png/wolf.png") as image:
        assert (image.size, image.mode, round(image.info["dpi"][0])) == ((825, 1125), "RGB", 300)
        image.verify()


@given(st.text("MLHCSQTAZmlvaz0123456789.-e ,", max_size=40))
def test_any_path_data_is_read_or_left_to_resvg(data):
    try:
        path = path_data(f"M0 0{data}")
    except values.NeedsResvg:
        return
    assert path is None or np.isfinite(path.bounds).all()


def test_a_transparent_group_covers_art_with_very_large_coordinates():
    halves = '<rect width="45000" height="90000"/><rect x="45000" width="45000" height="90000"/>'
    art = svg(f'<g opacity=".9" fill="blue">{halves}</g>', "0 0 90000 90000")
    for image in drawn(FULL.format("a.svg"), **{"a.svg": art}):
        assert image.getpixel((700, 1000)) == pytest.approx((25, 25, 255), abs=3)
