"""The finished sheets, rasterised by another renderer."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from kit import TITLE, game, ground, needs, opened, problems, svg, words, write
from poppler import pages

import cardgen

pytestmark = pytest.mark.usefixtures("folder")
DPI = 144
CORNER = '<rect x="40" y="40" width="150" height="150" fill="#000080"/>'
FRONT = ground("rgb(255, {{ card.n * 10 }}, 0)") + CORNER
BACK = ground("rgb(0, {{ card.n * 10 + 5 }}, 255)") + CORNER


def numbered(count):
    return "[" + ", ".join(f"{{id: c{n}, n: {n}, title: Card {n}}}" for n in range(count)) + "]"


def printed(deck="game.yaml", paper="letter", **options):
    (pdf, _) = cardgen.build(deck, "print", paper=paper, **options).files
    return [np.asarray(page) for page in pages(pdf, DPI)]


def extent(page, colour):
    """In points: left, top, right, bottom."""
    rows, columns = np.nonzero((page == colour).all(axis=2))
    return tuple(edge * 72 / DPI for edge in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1))


def near(*points):
    return pytest.approx(points, abs=0.8)


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595.3, 841.9))])
def test_cards_are_exact_centred_in_order_and_in_register(paper, size):
    sheets = printed(game(numbered(10), FRONT, BACK), paper)
    assert len(sheets) == 4
    assert tuple(side * 72 / DPI for side in sheets[0].shape[1::-1]) == near(*size)
    for n in range(10):
        fronts, backs = sheets[n // 9 * 2 : n // 9 * 2 + 2]
        left, top = (size[0] - 540) / 2 + n % 3 * 180, (size[1] - 756) / 2 + n % 9 // 3 * 252
        # Bleed goes on each side that has no neighbour, as far as the margin and its crop marks allow.
        x, y = (9, 0) if paper == "letter" else (2, 9)
        wanted = (
            left - x * (n % 3 == 0),
            top - y * (n % 9 < 3),
            left + 180 + x * (n % 3 == 2),
            top + 252 + y * (n > 5),
        )
        if n == 9:
            wanted = (left - x, top - y, left + 189, top + 261)
        assert extent(fronts, (255, n * 10, 0)) == near(*wanted)
        assert extent(backs[:, ::-1], (0, n * 10 + 5, 255)) == near(*wanted)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["poker", "poker landscape", "mini"])
def test_each_back_is_behind_its_front_and_the_same_way_up(size, flip):
    game(numbered(1), FRONT, BACK, f"size: {size}")
    for name in ("card.svg", "back.svg"):
        text = Path(name).read_text(encoding="utf-8")
        write({name: text.replace("825 1125", "{{ deck.width }} {{ deck.height }}")})
    front, back = printed(flip=flip)
    upright_hinge = (front.shape[0] > front.shape[1]) == (flip == "long")
    through = back[:, ::-1] if upright_hinge else back[::-1]
    left, top, right, bottom = extent(front, (255, 0, 0))
    assert extent(through, (0, 5, 255)) == near(left, top, right, bottom)
    corner_left, corner_top, *_ = extent(front, (0, 0, 128))
    width = {"poker": 180, "poker landscape": 252, "mini": 126}[size]
    assert extent(through, (0, 0, 128))[1:3] == near(corner_top, corner_left + width - 1.2)


def test_crop_marks_line_up_with_the_cuts():
    (page,) = printed(game(numbered(9), FRONT))
    dark = page.sum(axis=2) < 700
    assert {round(x / 2 / 4) * 4 for x in np.nonzero(dark[20])[0]} == {36, 216, 396, 576}
    assert {round(y / 2 / 6) * 6 for y in np.nonzero(dark[:, 30])[0]} == {18, 270, 522, 774}


def test_the_ruler_is_an_inch_long():
    (page,) = printed(game(numbered(1), FRONT), marks="none")
    ticks = np.nonzero(page[:, int((585 + 3) * DPI / 72)].sum(axis=1) < 700)[0] * 72 / DPI
    assert (ticks.max() - 72) == pytest.approx(ticks[np.abs(ticks - ticks.max() + 72).argmin()], abs=0.6)


def test_text_can_be_searched_and_the_sheets_are_labelled():
    cardgen.build(game(numbered(2), TITLE, ground("red")), "print")
    text = words("output/game/print/game-a4.pdf")
    for phrase in ("Card 0", "Card 1", "Game: sheet 1 of 1, fronts", "backs, long-edge flip"):
        assert phrase in text


def test_a_card_with_no_back_keeps_an_empty_slot():
    _, backs = printed(game("[{id: a, n: 0, back: none}, {id: b, n: 1}]", FRONT, BACK))
    assert extent(backs, (0, 15, 255)) == near(207, 18, 396, 279)
    assert (backs[100:500, 820:1140] == 255).all()


def test_no_backs_no_back_pages():
    assert len(printed(game(numbered(10), FRONT))) == 2
    assert len(printed(game(numbered(10), FRONT, BACK), backs=False)) == 2


def test_the_back_offset_moves_only_the_backs_and_can_live_in_the_deck():
    front, back = printed(game(numbered(1), FRONT, BACK, "print: {back_offset: [4pt, -2pt]}"))
    assert extent(front, (255, 0, 0)) == near(27, 18, 225, 279)
    assert extent(back, (0, 5, 255)) == near(391, 16, 589, 277)
    assert extent(printed(back_offset="0,3pt")[1], (0, 5, 255)) == near(387, 21, 585, 282)


def test_the_bleed_layout_prints_the_bleed():
    left, top, right, bottom = extent(printed(game(numbered(1), FRONT), layout="bleed")[0], (255, 0, 0))
    assert (right - left, bottom - top) == near(198, 270)


def test_the_fold_layout_mirrors_backs_about_the_fold():
    (page,) = printed(game(numbered(1), FRONT, BACK), "a4", layout="fold")
    assert extent(page[::-1], (0, 5, 255)) == near(*extent(page, (255, 0, 0)))


def test_low_ink_reaches_the_sheets_and_nothing_else():
    game(front=ground("{{ 'yellow' if deck.low_ink else 'red' }}"))
    cardgen.build("game.yaml", ["print", "png"], low_ink=True)
    assert pages("output/game/print/game-a4.pdf")[0].getpixel((100, 100)) == (255, 255, 0)
    assert opened("output/game/png/wolf.png").getpixel((100, 100)) == (255, 0, 0)


def test_only_some_cards_go_to_a_folder_of_their_own():
    built = cardgen.build(game(numbered(5), TITLE), only=["c0", "n>=4"])
    assert (built.folder.name, built.cards, list(built.summaries)) == ("game.partial", 2, ["print"])
    assert "Card 0 Card 4" in words(built.files[0])


def test_a_piece_bigger_than_the_paper_is_tiled_and_its_parts_join_up():
    stripes = '<path d="M0 0H3300L0 4500Z" fill="red"/><circle cx="1650" cy="2250" r="900" fill="blue"/>'
    game(more="size: {width: 10.75in, height: 14.75in}", files={"card.svg": svg(stripes, "0 0 3300 4500")})
    (whole,) = printed(paper="12x18in")
    parts = printed()
    assert "Wolf: row 2 of 2, column 1 of 2" in words("output/game/print/game-letter.pdf")

    def middle(page, width, height):
        top, left = (page.shape[0] - height) // 2, (page.shape[1] - width) // 2
        return page[top : top + height, left : left + width].astype(int)

    cut = [middle(part, 774, 1062) for part in parts]
    joined = np.vstack([np.hstack(cut[:2]), np.hstack(cut[2:])])
    assert (np.abs(joined - middle(whole, 1548, 2124)) > 128).mean() < 0.0005
    overlap = middle(parts[0], 774 + 50, 1062)[:, -25:]
    assert np.abs(overlap - cut[1][:, :25]).mean() < 1


def test_paper_too_small_to_tile_on_is_an_error():
    (problem,) = problems(game(more="print: {paper: 2x2in}"), "print")
    assert (problem.code, problem.hint) == ("card-too-big", "Choose a larger paper or a smaller margin.")


def test_a_gap_and_a_margin_can_live_in_the_deck():
    first, _ = printed(game(numbered(7), FRONT, more="print: {gap: 10pt, margin: 1in}"))
    assert (first[:110] == 255).all()
    assert extent(first, (255, 10, 0))[::2] == near(306, 500)  # half the gap, the card, and its bleed


@pytest.mark.parametrize(
    ("choice", "hint"),
    [
        ("papr: a4", "Did you mean 'paper'?"),
        ("paper: leter", "Did you mean 'letter'?"),
        ("layout: folded", "Did you mean 'fold'?"),
        ("gap: 3", "Give a length from 0 to 50 mm, with its unit, such as 3mm or 0.25in."),
        ("margin: -1mm", "Give a length from 0 to 50 mm, with its unit, such as 3mm or 0.25in."),
        ("cutter: cricket", "Did you mean 'cricut'?"),
        ("{cutter: cricut, layout: fold}", "Choose the layout tight or bleed."),
        ("{cutter: cricut, gap: 0}", "Give a gap of 1 mm or more."),
        ("backs: maybe", "Write yes or no."),
        ("back_offset: 2", "Give two lengths of up to 12 mm, right and down, such as 1mm,-0.5mm."),
    ],
)
def test_a_wrong_choice_is_explained(choice, hint):
    (problem,) = problems(game(more=f"print:\n  {choice}"), "print")
    assert (problem.line, problem.hint) == (6, hint)


def test_qpdf_finds_nothing_wrong():
    cardgen.build(game(numbered(3), FRONT + TITLE, BACK), "print")
    subprocess.run([needs("qpdf"), "--check", "output/game/print/game-a4.pdf"], check=True, capture_output=True)
