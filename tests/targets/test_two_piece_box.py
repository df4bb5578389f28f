"""The lid and base to make at home."""

import numpy as np
import pytest
from boxed import PANELS, boxed_game
from kit import pages, words
from PIL import ImageColor
from whole_game import whole_game

import cardgen
from cardgen.deck.sizes import MM, Size
from cardgen.geometry import Box
from cardgen.targets.box.packing import Pieces, depth_needed
from cardgen.targets.box.tray import POKER_FRONT, Tray

pytestmark = pytest.mark.usefixtures("folder")
PDF = "output/game/box/game-box-a4.pdf"


def area_in_mm(page, panel, dpi):
    return (np.asarray(page) == ImageColor.getrgb(PANELS[panel])).all(axis=2).sum() * (25.4 / dpi) ** 2


@pytest.mark.parametrize("middle", [Box(500, 500, 1700, 2300), Box(500, 500, 2300, 1700)])
def test_each_wall_has_its_top_against_the_matching_edge_of_the_front(middle):
    panels = Tray(middle.grown(500), middle, 400, True, POKER_FRONT).panels

    def point(name, x, y):
        panel = panels[name]
        return panel.matrix.apply(panel.upright.width * x, panel.upright.height * y)

    for name, edge in {"left": (0, 0.5), "right": (1, 0.5), "top": (0.5, 0), "bottom": (0.5, 1)}.items():
        assert point(name, 0.5, 0) == pytest.approx(point("front", *edge), abs=2)


def test_a_deck_too_deep_for_a_tuck_box_gets_a_lid_that_fits_over_a_base():
    built = cardgen.build(boxed_game("[{title: Wolf, count: 300}]"), "box", paper="a4")
    assert built.summaries["box"].startswith("A lid and a base, 132 x 183 x 30 mm inside, in 2 pages on A4.")
    lid, base = pages(PDF, 100)
    assert area_in_mm(base, "back", 100) < area_in_mm(lid, "front", 100) == pytest.approx(133.6 * 184.4, rel=0.03)


def test_a_box_larger_than_the_paper_is_split_with_overlaps_inside_the_margins():
    summary = cardgen.build(whole_game("box: box.svg"), "box", paper="a4").summaries["box"]
    assert summary.startswith("A lid and a base, 234 x 234 x") and "in 8 pages" in summary
    drawn = pages(PDF, 50)
    assert sum(area_in_mm(page, "front", 50) for page in drawn) == pytest.approx((235.2 + 12) ** 2, rel=0.04)
    assert "row 2 of 2, column 2 of 2" in words(PDF)
    for page in drawn:
        rows, columns = np.nonzero((np.asarray(page) < 255).any(axis=2))
        assert min(rows.min(), columns.min(), page.height - rows.max(), page.width - columns.max()) >= 8


def test_cards_with_a_few_small_pieces_keep_a_tuck_box():
    summary = cardgen.build(whole_game("box: box.svg", ["heroes", "dice"]), "box").summaries["box"]
    assert summary.startswith("66 x 91 x 19 mm, in one piece")


def test_stacks_lie_side_by_side_and_small_pieces_are_heaped_on_top():
    floor = Size(100 * MM, 200 * MM)
    cards, cubes = Pieces("", Size(100 * MM, 50 * MM), MM, 41), Pieces("", Size(10 * MM, 10 * MM), 10 * MM, 300)
    assert depth_needed([cards], floor) / MM == pytest.approx(11)
    assert depth_needed([cards], floor, one_stack=True) / MM == pytest.approx(41)
    assert depth_needed([cards, cubes], floor) / MM == pytest.approx(11 + 30)
