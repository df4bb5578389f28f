"""Check the geometry of the pages, for any mix of pieces and choices."""

import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardgen.deck.die import Die
from cardgen.deck.model import Card, Component, Record
from cardgen.deck.sizes import INCH, SIZES, Size
from cardgen.geometry import Box
from cardgen.impose.model import Options
from cardgen.impose.pages import game_pages
from cardgen.impose.polygons import cut_off, polygon_of, sides_of
from cardgen.impose.sheets import FLIPS, LAYOUTS, PAPERS

POKER = Die(SIZES["poker"])
rectangles = st.builds(Size, st.floats(40, 650), st.floats(40, 650)).map(Die)
shapes = st.builds(Die.regular, st.sampled_from(["circle", "hex", "triangle"]), st.floats(50, 650))
games = st.lists(st.tuples(rectangles | shapes, st.integers(1, 14), st.booleans()), min_size=1, max_size=4)
papers = st.sampled_from(list(PAPERS))
lengths = st.floats(3, 20)
common = {"flip": st.sampled_from(FLIPS), "gap": st.none() | lengths, "margin": st.floats(10, 40)}
by_hand = {"layout": st.sampled_from(list(LAYOUTS)), "back_offset": st.tuples(lengths, lengths)}
by_machine = {"cutter": st.sampled_from(["silhouette", "cricut"])}
choices = st.one_of(st.fixed_dictionaries(common | more) for more in (by_hand, by_machine)).map(
    lambda given: Options(**given)
)


def pages_of(game, paper="letter", options=None):
    """Lay out components, each given as its die, its number of pieces and whether they have backs."""
    components = [Component(f"c{number}", die) for number, (die, _, _) in enumerate(game)]
    cards = [
        Card(f"{component.name}-{number}", 1, Path("front"), Path("back") if back else None, Record(), component)
        for component, (_, count, back) in zip(components, game, strict=True)
        for number in range(count)
    ]
    deck = SimpleNamespace(name="Game", components=components, cards=cards, copies=lambda: cards)
    return game_pages(deck, PAPERS[paper], options or Options())


def area(polygon):
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides_of(polygon)) / 2


def shared_area(one, other):
    way = 1 if area(other) > 0 else -1
    for (x1, y1), (x2, y2) in sides_of(other):
        if abs(x2 - x1) + abs(y2 - y1) > 1e-6:
            one = cut_off(one, (x1, y1), (way * (y2 - y1), way * (x1 - x2)))
    return abs(area(one))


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
    page = pages_of([(Die(SIZES[card]), 30, False)], paper, Options(layout))[0]
    columns, rows = ({round(placed.matrix[axis], 3) for placed in page.placements} for axis in (4, 5))
    assert (len(columns), len(rows), page.size.landscape) == shape


@pytest.mark.parametrize(("count", "sheets"), [(8, 1), (9, 1), (10, 2), (287, 32), (288, 32), (289, 33)])
def test_no_sheet_is_lost_or_blank(count, sheets):
    pages = pages_of([(POKER, count, True)], "a4")
    assert len(pages) == 2 * sheets
    assert all(page.placements for page in pages)


def test_portrait_and_landscape_of_one_size_fill_a_sheet_in_order():
    (page,) = pages_of([(POKER, 4, False), (Die(Size(252, 180)), 5, False)])
    assert [placed.card.id for placed in page.placements][3:5] == ["c0-3", "c1-0"]


def test_handfuls_of_many_sizes_share_a_sheet():
    tokens = [(Die.regular(shape, width), 5, False) for shape in ("circle", "hex", "triangle") for width in (54, 72)]
    assert len(pages_of([(POKER, 3, False), *tokens])) == 1


@pytest.mark.parametrize(("shape", "inches", "in_boxes"), [("hex", 2, 24), ("circle", 0.75, 140), ("triangle", 2, 24)])
def test_shapes_pack_more_closely_than_their_boxes(shape, inches, in_boxes):
    assert len(pages_of([(Die.regular(shape, inches * INCH), 200, False)])[0].placements) > in_boxes


@settings(max_examples=30, deadline=None, phases=[Phase.generate])
@given(games, papers, choices)
def test_every_piece_is_placed_with_its_back_behind_it(game, paper, options):
    pages = pages_of(game, paper, options)
    assert len({page.size for page in pages}) == 1
    if options.layout != "fold" and any(back for _, _, back in game):
        assert [page.fronts for page in pages] == [True, False] * pages[-1].sheet
    whole = [
        placed.card.id
        for page in pages
        if page.fronts and not page.tiled
        for placed in page.placements
        if not placed.back
    ]
    tiled = {placed.card.id for page in pages if page.tiled for placed in page.placements}
    assert len(whole) == len(set(whole)) == sum(count for _, count, _ in game) - len(tiled)

    width, height = pages[0].size
    sideways = (height > width) == (options.flip == "long")
    for _, sides in itertools.groupby(pages, lambda page: page.sheet):
        sides = list(sides)
        placements = [placed for page in sides for placed in page.placements]
        backs = {placed.card.id: placed for placed in placements if placed.back}
        fronts = [placed for placed in placements if not placed.back]
        assert list(backs) == [front.card.id for front in fronts if front.card.back]
        right, down = (0, 0) if options.layout == "fold" else options.back_offset
        hinges = [sideways] if len(sides) == 2 else [True, False]  # a fold may run either way
        for front in (front for front in fronts if front.card.back):
            # Seen through the paper, the front's top corners are the back's, swapped.
            across = front.card.die.with_bleed.width
            corners = [front.matrix.apply(x, 0) for x in (0, across)]
            behind = [number for x in (across, 0) for number in backs[front.card.id].matrix.apply(x, 0)]
            through = [[(width - x, y) if hinge else (x, height - y) for x, y in corners] for hinge in hinges]
            assert any(behind == pytest.approx([n for x, y in way for n in (x + right, y + down)]) for way in through)


@settings(max_examples=30, deadline=None, phases=[Phase.generate])
@given(games, papers, choices)
def test_pieces_are_whole_printable_and_apart_and_clear_of_crop_marks(game, paper, options):
    for page in (page for page in pages_of(game, paper, options) if page.fronts):
        printable = Box(0, 0, *page.size).grown(-options.margin)
        for placed in page.placements:
            assert max(Box(*corner, *corner).overhang(printable) for corner in placed.clip) < 1e-4
            trim = polygon_of(placed.card.die, placed.matrix, -0.15)
            assert page.tiled or shared_area(trim, placed.clip) == pytest.approx(abs(area(trim)))
        for one, other in itertools.combinations(page.placements[:20], 2):
            assert shared_area(one.clip, other.clip) < 1e-3
        if all(die.shape == "rectangle" for die, _, _ in game):
            ends = [numbers for mark in page.marks for _, numbers in mark.path.segments if numbers]
            for placed, end in itertools.product(page.placements, ends):
                assert page.tiled or placed.card.die.distance(*placed.matrix.inverse.apply(*end)) > 0
