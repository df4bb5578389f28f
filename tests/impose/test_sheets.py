import itertools

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardgen.deck.die import Die
from cardgen.deck.sizes import SIZES, Size
from cardgen.geometry import Box
from cardgen.impose.marks import cut_lines, printed_area
from cardgen.impose.sheets import FLIPS, LAYOUTS, MARGIN, PAPERS, best_grid, impose

sizes = st.builds(Size, st.floats(40, 500), st.floats(40, 500))
papers = st.sampled_from(list(PAPERS.values()))
layouts, flips = st.sampled_from(list(LAYOUTS)), st.sampled_from(FLIPS)


@pytest.mark.parametrize(
    ("card", "paper", "layout", "shape"),
    [
        ("poker", "letter", "tight", (3, 3, False)),
        ("poker", "a4", "tight", (3, 3, False)),
        ("poker", "letter", "bleed", (3, 2, True)),
        ("poker", "a4", "bleed", (4, 2, True)),
        ("poker", "a4", "fold", (4, 1, True)),
        ("tarot", "letter", "tight", (2, 2, False)),
        ("mini", "letter", "tight", (6, 3, True)),
    ],
)
def test_the_best_orientation(card, paper, layout, shape):
    grid = best_grid(SIZES[card], PAPERS[paper], layout)
    assert (grid.columns, grid.rows, grid.page.landscape) == shape


@pytest.mark.parametrize(("count", "sheets"), [(8, 1), (9, 1), (10, 2), (287, 32), (288, 32), (289, 33)])
def test_no_sheet_is_lost_or_blank(count, sheets):
    sides = list(impose(best_grid(SIZES["poker"], PAPERS["a4"]), [True] * count))
    assert len(sides) == 2 * sheets
    assert all(side.fronts or side.backs for side in sides)


@given(sizes, papers, layouts, flips, st.lists(st.booleans(), min_size=1, max_size=60))
def test_every_card_is_placed_once_with_its_back_behind_it(card, paper, layout, flip, has_back):
    grid = best_grid(card, paper, layout)
    assume(grid)
    sides = list(impose(grid, has_back, flip))
    fronts = {number: (side.sheet, slot) for side in sides for number, slot in side.fronts}
    backs = {number: (side.sheet, slot) for side in sides for number, slot in side.backs}
    assert [number for side in sides for number, _ in side.fronts] == list(range(len(has_back)))
    assert list(backs) == [number for number, has in enumerate(has_back) if has]
    assert len(sides) == sides[-1].sheet * (2 if backs and layout != "fold" else 1)

    width, height = grid.page
    upright_hinge = grid.fold == "down" if grid.fold else (height > width) == (flip == "long")
    for number, (sheet, back) in backs.items():
        assert sheet == fronts[number][0]
        # Seen through the paper, the front's top left corner is the back's top right.
        die = Die(card)
        x, y = fronts[number][1].matrix(die).apply(die.bleed, die.bleed)
        through = (width - x, y) if upright_hinge else (x, height - y)
        assert back.matrix(die).apply(die.bleed + card.width, die.bleed) == pytest.approx(through)


@given(sizes, papers, layouts)
def test_cards_are_printable_and_apart_and_clear_of_crop_marks(card, paper, layout):
    grid = best_grid(card, paper, layout)
    assume(grid and grid.capacity < 40)
    slots = grid.slots()
    slots += [grid.behind(slot, "long") for slot in slots if grid.fold]
    for slot in slots:
        assert (slot.trim.width, slot.trim.height) == pytest.approx(card)
        assert slot.trim.overhang(Box(0, 0, *grid.page).grown(-MARGIN)) < 1e-5
    inked = [slot.trim.grown(grid.bleed - 1e-6) for slot in slots]
    assert not any(one.within(other) for one, other in itertools.combinations(inked, 2))
    assert not any(Box(*line).grown(0.1).within(printed_area(grid)) for line in cut_lines(grid, "crop"))


def test_a_card_bigger_than_the_paper_has_no_grid():
    assert best_grid(Size(700, 900), PAPERS["letter"]) is None
