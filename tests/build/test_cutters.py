"""Read the cut files back, and lay them over the rasterised sheets."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from kit import ground, opened, svg, write
from PIL import Image, ImageDraw
from poppler import pages

import cardgen
from cardgen import workers
from cardgen.raster.pdfium import PdfiumDocument

pytestmark = pytest.mark.usefixtures("folder")
PRINT, DPI = Path("output/game/print"), 127
PER_MM = DPI / 25.4
# Each piece is blue up to its trim line, and red in its bleed.
FACE = ground("red") + (
    '<g transform="translate(37.5 37.5) scale({{ deck.width - 75 }} {{ deck.height - 75 }})" fill="blue">'
    '{% if card.path %}<path d="{{ card.path }}"/>{% else %}<circle cx=".5" cy=".5" r=".5"/>{% endif %}</g>'
)
GAME = """
template: face.svg
back: face.svg
components:
  heroes: {cards: [{id: hero, count: 4, path: M0 0H1V1H0Z}]}
  places: {size: poker landscape, cards: [{id: place, count: 3, path: M0 0H1V1H0Z}]}
  land: {kind: tiles, size: {shape: hex, width: 2in}, cards: [{id: wood, count: 3, path: M.25 0H.75L1 .5 .75 1H.25L0 .5Z}]}
  coins: {kind: tokens, size: {shape: circle, width: 1in}, cards: [{id: coin, count: 5, path: ''}]}
  tents: {kind: tokens, size: {shape: triangle, width: 1in}, cards: [{id: tent, count: 3, path: M.5 0L1 1H0Z}]}
"""


def build(cutter, paper="a4", more=""):
    write({"game.yaml": GAME + more, "face.svg": svg(FACE, "0 0 {{ deck.width }} {{ deck.height }}")})
    return cardgen.build("game.yaml", "print", paper=paper, cutter=cutter, jobs=1)


def read_svg(path):
    """Give the size and the outlines, in millimetres."""
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}".replace("mm", "")
    outlines = []
    for element in root:
        points = []
        for verb, numbers in re.findall(r"([MLC])([^A-Z]*)", element.get("d")):
            given = np.array(numbers.split(), float).reshape(-1, 2)
            if verb == "C":
                t = np.linspace(0, 1, 12)[:, None]
                given = (
                    (1 - t) ** 3 * points[-1] + 3 * t * (1 - t) * ((1 - t) * given[0] + t * given[1]) + t**3 * given[2]
                )
            points += list(given)
        outlines.append(np.array(points))
    return [float(side) for side in root.get("viewBox").split()[2:]], outlines


def read_dxf(path, height):
    outlines = []
    for polyline in path.read_text(encoding="ascii").split("POLYLINE")[1:]:
        assert "\n 70\n1\n" in polyline
        points = re.findall(r"VERTEX\n  8\n0\n 10\n(\S+)\n 20\n(\S+)", polyline)
        outlines.append(np.array(points, float) * (1, -1) + (0, height))
    return outlines


def filled(outlines, size, per_mm):
    mask = Image.new("1", size)
    for outline in outlines:
        ImageDraw.Draw(mask).polygon([tuple(point) for point in outline * per_mm - 0.5], fill=1)
    return np.asarray(mask)


def core(mask, by=2):
    """Shrink a mask by a few pixels, to leave out smoothed edges."""
    padded, (height, width), steps = np.pad(mask, by), mask.shape, (0, by, 2 * by)
    return np.logical_and.reduce([padded[y : y + height, x : x + width] for x in steps for y in steps])


def assert_cut_exactly(image, outlines, per_mm):
    blue = (np.asarray(image.convert("RGB")) == (0, 0, 255)).all(axis=2)
    inside = filled(outlines, image.size, per_mm)
    assert inside.any() and np.argwhere(core(inside) & ~blue).tolist() == []
    assert (core(blue) & ~inside).sum() < 0.0005 * inside.sum()  # only the cards' corners are cut off


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_silhouette_cuts_lie_on_the_pieces_and_clear_of_the_marks(paper):
    build("silhouette", paper)
    sheets, count = pages(PRINT / f"game-{paper}.pdf", DPI), 0
    for number, (front, back) in enumerate(zip(sheets[::2], sheets[1::2], strict=True), 1):
        stem = PRINT / "cut" / f"game-{paper}-sheet-{number:02}"
        (width, height), outlines = read_svg(stem.with_suffix(".svg"))
        for cuts in (outlines, read_dxf(stem.with_suffix(".dxf"), height)):
            assert len(cuts) == len(outlines)
            assert_cut_exactly(front, cuts, PER_MM)
            assert_cut_exactly(back, [cut * (1, -1) + (0, height) for cut in cuts], PER_MM)
        count += len(outlines)
        points = np.vstack(outlines)
        assert points.min(axis=0) + points.max(axis=0) == pytest.approx((width, height), abs=0.05)

        grey = np.asarray(front.convert("RGB")).astype(int)
        black, coloured = grey.sum(axis=2) < 200, np.ptp(grey, axis=2) > 50
        right, bottom = round((width - 10) * PER_MM), round((height - 10) * PER_MM)
        assert black[51:74, 51:74].all() and not black[78:150, 78:150].any()
        assert black[50, right - 98 : right].all() and black[50:148, right].all()
        assert black[bottom, 50:148].all() and black[bottom - 98 : bottom, 50].all()
        assert not any(coloured[::down, ::across][:165, :165].any() for down in (1, -1) for across in (1, -1))
    assert count == 18


def test_cricut_pictures_fit_its_area_and_are_opaque_just_where_they_are_cut():
    build("cricut")
    count = 0
    for path in sorted((PRINT / "cut").glob("*.svg")):
        (width, height), outlines = read_svg(path)
        picture = opened(PRINT / f"{path.stem}.png")
        assert width <= 6.75 * 25.4 and height <= 9.25 * 25.4
        assert picture.size == pytest.approx((width / 25.4 * 300, height / 25.4 * 300), abs=1)
        assert opened(PRINT / f"{path.stem}-backs.png").size == picture.size
        assert_cut_exactly(
            Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture), outlines, 300 / 25.4
        )
        assert not np.asarray(picture)[..., 3][core(~filled(outlines, picture.size, 300 / 25.4), 3)].any()
        assert f"{path.stem}: {width:.1f} x {height:.1f} mm" in (PRINT / "cut/game-a4.txt").read_text("utf-8")
        count += len(outlines)
    assert count == 18


def test_cards_have_round_corners_and_a_board_is_left_to_cut_by_hand():
    board = "  map: {kind: board, size: {width: 12in, height: 12in}, cards: [{id: map, path: ''}]}"
    assert "cut by hand: map." in build("silhouette", more=board).summaries["print"]
    card = read_svg(PRINT / "cut/game-a4-sheet-01.svg")[1][0]
    assert np.ptp(card, axis=0) == pytest.approx((63.5, 88.9), abs=0.01)
    assert np.linalg.norm(card - card.min(axis=0), axis=1).min() == pytest.approx(3.175 * (2**0.5 - 1), abs=0.05)
    assert sum(len(read_svg(path)[1]) for path in (PRINT / "cut").glob("*.svg")) == 18


def test_cricut_pictures_are_the_same_from_workers_and_only_a_changed_sheet_is_drawn_again(monkeypatch):
    build("cricut")
    alone = {path.name: path.read_bytes() for path in PRINT.glob("*.png")}
    monkeypatch.setattr(workers, "can_fork", lambda: False)  # as on Windows, where they inherit no blobs
    cardgen.build("game.yaml", "print", paper="a4", cutter="cricut", jobs=2, out="shared")
    assert {path.name: path.read_bytes() for path in Path("shared/game/print").glob("*.png")} == alone

    drawn, draw = [], PdfiumDocument.draw_alone
    monkeypatch.setattr(PdfiumDocument, "draw_alone", lambda *given: drawn.append(given) or draw(*given))
    write({"game.yaml": GAME.replace("path: M.5 0L1 1H0Z", "path: M.5 0L1 1H.5Z")})
    cardgen.build("game.yaml", "print", paper="a4", cutter="cricut", jobs=1)
    changed = [path.name for path in PRINT.glob("*.png") if path.read_bytes() != alone[path.name]]
    assert len(changed) == len(drawn) == 2  # the tents' sheet and its backs
