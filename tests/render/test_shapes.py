import io
from pathlib import Path

import pytest
from kit import ground, opened, picture, problems, svg, words, write
from PIL import Image, ImageDraw

import cardgen
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.render.job import Job

pytestmark = pytest.mark.usefixtures("folder")
CIRCLE, HEX, TRIANGLE = "{shape: circle, width: 0.75in}", "{shape: hex, width: 2in}", "{shape: triangle, width: 2in}"
WHOLE = "0 0 {{ deck.width }} {{ deck.height }}"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def piece(size, face, name="piece.svg"):
    write({"game.yaml": f"components:\n  piece: {{size: {size}, template: {name}}}", name: face})
    return "game.yaml"


def preflight(deck, folder):
    """List the codes that a manufacturer would be refused for."""
    job = Job(load(deck)[0], Store(folder / "cache"), jobs=1)
    faces = job.fill()
    job.draw([(face, None) for face in faces], check_bleed=faces)
    return [problem.code for problem in job.face_problems(faces)]


def text(words, x, y, size):
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle">{words}</text>'


@pytest.mark.parametrize(
    ("size", "body", "codes"),
    [
        (CIRCLE, text("0", 150, 220, 200), []),  # its bounding box's corners are well outside the safe zone
        (CIRCLE, text("0", 150, 240, 255), ["outside-safe-zone"]),
        (CIRCLE, text("Corner", 70, 60, 30), ["text-cut"]),
        (CIRCLE, '<circle cx="150" cy="150" r="74" data-safe="true"/>', []),
        (
            CIRCLE,
            '<circle cx="150" cy="150" r="74" stroke="red" stroke-width="12" data-safe="true"/>',
            ["outside-safe-zone"],
        ),
        (CIRCLE, '<circle cx="150" cy="150" r="112.5" fill="red"/>', ["short-bleed"]),
        (HEX, text("Forest", 337, 120, 50), []),
        (HEX, text("Forest", 160, 120, 50), ["text-cut"]),
        (HEX, text("Forest", 255, 120, 50), ["outside-safe-zone"]),
        (TRIANGLE, text("Peak", 337, 500, 80), []),
        (TRIANGLE, text("Peak", 337, 130, 80), ["text-cut"]),
    ],
)
def test_preflight_follows_the_outline(folder, size, body, codes):
    assert preflight(piece(size, svg(body, WHOLE)), folder) == codes


def shaped_picture(size, corners):
    image = Image.new("RGBA", size)
    if corners:
        ImageDraw.Draw(image).polygon([(x * size[0], y * size[1]) for x, y in corners], RED)
    else:
        ImageDraw.Draw(image).ellipse((0, 0, *size), RED)
    ImageDraw.Draw(image).rectangle((size[0] * 0.4, size[1] * 0.5, size[0] * 0.6, size[1] * 0.6), BLUE)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("size", "pixels", "corners"),
    [
        (CIRCLE, (500, 500), None),
        (HEX, (600, 520), [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]),
        (TRIANGLE, (600, 520), [(0.5, 0), (1, 1), (0, 1)]),
        ("mini", (525, 750), [(0, 0), (1, 0), (1, 1), (0, 1)]),
    ],
)
def test_a_picture_of_the_cut_piece_keeps_its_size_and_gets_a_bleed(folder, size, pixels, corners):
    deck = piece(size, shaped_picture(pixels, corners), "piece.png")
    assert preflight(deck, folder) == []
    cardgen.build(deck, "png", jobs=1)
    image, die = opened("output/game/png/piece.png"), load(deck)[0].components[0].die
    points = [(x, y) for x in range(0, image.width, 3) for y in range(0, image.height, 3)]
    near_cut = [(x, y) for x, y in points if -2 < die.distance((x + 0.5) * 0.24, (y + 0.5) * 0.24) < die.bleed - 0.5]
    assert max(image.getpixel(point)[1] for point in near_cut) < 16, "some paper shows"
    row = [image.getpixel((x, round(37.5 + 0.55 * (image.height - 75)))) for x in range(image.width)]
    assert sum(blue > 128 > red for red, _, blue in row) == pytest.approx(0.2 * (image.width - 75), abs=3)


def test_any_other_picture_fills_the_bleed(folder):
    cardgen.build(piece(CIRCLE, picture((900, 600), "red"), "piece.png"), "png", jobs=1)
    assert opened("output/game/png/piece.png").getcolors() == [(300 * 300, RED)]


def test_a_template_at_the_cut_size_is_mirrored_into_the_bleed(folder):
    body = ground("red") + '<rect x="1" y="40" width="1" height="9" fill="blue"/><rect x="-9" width="8" height="99"/>'
    deck = piece("poker", svg(body + '<text x="3.4" y="20" font-size="8">Newt</text>', "0 0 63.5 88.9"))
    assert preflight(deck, folder) == []
    cardgen.build(deck, ["png", "print"], jobs=1, paper="letter")
    image = opened("output/game/png/piece.png")
    assert image.size == (825, 1125)
    assert [image.getpixel((x, 560)) for x in (2, 22, 37, 55, 70)] == [RED, BLUE, RED, BLUE, RED]
    assert {image.getpixel((x, y)) for x in (0, 824) for y in (0, 1124)} == {RED}
    assert words("output/game/print/game-letter.pdf").count("Newt") == 1


@pytest.mark.parametrize(("stated", "left"), [('width="0.75in" height="0.75in"', 131), ("", 125)])
def test_a_round_template_is_at_the_cut_size_only_if_it_says_so(stated, left):
    face = svg(ground("red") + '<rect x="5" y="5" width="2" height="2" fill="blue"/>', "0 0 12 12")
    cardgen.build(piece(CIRCLE, face.replace("<svg", f"<svg {stated}")), "png", jobs=1)
    image = opened("output/game/png/piece.png")
    assert next(x for x in range(300) if image.getpixel((x, 150))[2] > 128) == left


def test_a_template_of_neither_shape_is_refused():
    assert [problem.code for problem in problems(piece(HEX, svg("", "0 0 600 600")))] == ["template-shape"]


SQUARE = "{width: 2in, height: 2in}"


def stripe_starts_at():
    cardgen.build("game.yaml", "png", jobs=1)
    image = opened("output/game/png/piece.png")
    return next(x for x in range(image.width) if image.getpixel((x, 300))[2] > 128)


@pytest.mark.parametrize(
    ("stated", "side", "is_cut_size"),
    [
        ("", 600, True),
        ("", 144, True),
        ("", 50.8, True),
        ('width="2in" height="2in"', 100, True),
        ('width="600" height="600"', 12, True),
        ("", 675, False),
        ("", 100, False),
        ("", 512, False),
        ('width="2.25in" height="2.25in"', 600, False),
        ('width="2in" height="2in"', 675, False),
    ],
)
def test_a_square_template_is_told_by_its_stated_size(stated, side, is_cut_size):
    face = svg(ground("red") + '<rect x="20%" width="9%" height="100%" fill="blue"/>', f"0 0 {side} {side}")
    piece(SQUARE, face.replace("<svg", f"<svg {stated}"))
    assert stripe_starts_at() == pytest.approx(157.5 if is_cut_size else 135, abs=1)


@pytest.mark.parametrize(("side", "left"), [(600, 157.5), (1200, 157.5), (675, 135), (1000, 135)])
def test_a_square_picture_is_told_by_its_pixels(side, left):
    image, file = Image.new("RGB", (side, side), RED), io.BytesIO()
    image.paste(BLUE, (side // 5, 0, side // 3, side))
    image.save(file, "PNG")
    piece(SQUARE, file.getvalue(), "piece.png")
    assert stripe_starts_at() == pytest.approx(left, abs=1)


@pytest.mark.parametrize(("element", "corner"), [("whole", RED), ("cut", RED), ("emblem", WHITE)])
def test_one_element_of_a_file_can_be_a_back(element, corner):
    sizes = {"whole": (275, 375), "cut": (250, 350), "emblem": (90, 40)}
    sheet = "".join(f'<rect id="{name}" width="{w}" height="{h}" fill="red"/>' for name, (w, h) in sizes.items())
    write({"card.svg": svg(""), "game.yaml": f"template: card.svg\nback: sheet.svg#{element}\ncards: [{{id: a}}]"})
    for colour, pixel in (("red", RED), ("blue", BLUE)):
        write({"sheet.svg": svg(sheet.replace("red", colour) + ground("green"))})
        cardgen.build("game.yaml", "png", jobs=1)
        [back] = map(opened, Path("output/game/png/backs").iterdir())
        assert (back.getpixel((412, 562)), back.getpixel((2, 2))) == (pixel, pixel if corner == RED else WHITE)
