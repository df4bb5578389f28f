import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from boxed import PANELS, box_template, boxed_game
from hypothesis import given
from hypothesis import strategies as st
from kit import pages, problems, words
from PIL import ImageColor

import cardgen
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.deck.sizes import MM, SIZES
from cardgen.render.job import Job
from cardgen.targets.box.artwork import box_face
from cardgen.targets.box.pattern import home_net, one_piece, two_pieces
from cardgen.targets.thegamecrafter.packaging import all_boxes

pytestmark = pytest.mark.usefixtures("folder")
BOXES = all_boxes(load("stereotypes")[0]).values()
home_nets = st.builds(home_net, st.sampled_from(list(SIZES.values())), st.floats(3 * MM, 90 * MM))


def folded(net, name, x, y):
    """Where a point of an upright panel lies on the closed box: right, down and back from the front's top left."""
    front = net.panels["front"].area
    u, v = np.subtract(net.panels[name].matrix.apply(x, y), front[:2])
    width, height, depth = net.width, net.height, net.depth
    if v < 0:
        return u, 0, -v
    if v > height:
        return u, height, v - height
    if u < 0:
        return 0, v, -u
    if u > width + depth:
        return 2 * width + depth - u, v, depth
    return (width, v, u - width) if u > width else (u, v, 0)


@given(home_nets | st.sampled_from([box.nets["outside"] for box in BOXES if box.is_tuck_box]))
def test_the_net_folds_into_a_closed_box_with_each_panel_the_right_way_up(net):
    half = np.array([net.width, net.height, net.depth]) / 2
    outward_and_up = {
        "front": ((0, 0, -1), (0, -1, 0)),
        "back": ((0, 0, 1), (0, -1, 0)),
        "left": ((-1, 0, 0), (0, 0, -1)),
        "right": ((1, 0, 0), (0, 0, -1)),
        "top": ((0, -1, 0), (0, 0, 1)),
        "bottom": ((0, 1, 0), (0, 0, -1)),
    }
    for name, (outward, up) in outward_and_up.items():
        _, _, width, height = net.panels[name].upright
        middle, above, beside = (
            np.array(folded(net, name, width / 2 + x, height / 2 + y)) for x, y in ((0, 0), (0, -1), (1, 0))
        )
        assert np.allclose(middle, half + half * outward)
        assert np.allclose(above - middle, up)
        assert np.allclose(np.cross(beside - middle, above - middle), outward), "printed inside or mirrored"
        assert np.allclose((width, height), 2 * np.abs([beside - middle, up]) @ half)
        assert net.panels[name].area.overhang(net.canvas) <= -30


@given(home_nets, st.sampled_from([one_piece, two_pieces]))
def test_each_piece_can_be_cut_out_and_every_fold_runs_from_edge_to_edge(net, pattern):
    def side(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 6)

    for piece in pattern(net):
        edges = list(pairwise([*piece.outline, piece.outline[0]]))
        crossing = (
            side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0 for a, b in edges for c, d in edges
        )
        assert not any(crossing)
        assert all(end in piece.outline for fold in piece.folds for end in (fold[:2], fold[2:]))
        assert 0 < piece.tab.width < net.depth


def patches(page, dpi):
    """Each panel's left, top, right and bottom in mm, and the corner that its black patch is in."""
    pixels, found = np.asarray(page), {}
    for name, colour in PANELS.items():
        own = (pixels == ImageColor.getrgb(colour)).all(axis=2)
        if own.sum() > dpi**2 / 4:
            rows, columns = (np.flatnonzero(own.sum(axis=axis) > dpi / 5) for axis in (1, 0))
            inside = pixels[rows[0] + 4 : rows[-1] - 4, columns[0] + 4 : columns[-1] - 4]
            down, across = np.argwhere((inside == 0).all(axis=2)).mean(axis=0) > np.array(inside.shape[:2]) / 2
            corner = f"{'bottom' if down else 'top'} {'right' if across else 'left'}"
            found[name] = (np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) / dpi * 25.4, corner)
    return found


def test_the_printed_box_fits_the_cards():
    built = cardgen.build(boxed_game("[{title: Wolf, count: 60}]"), "box")
    assert built.summaries["box"].startswith("66 x 91 x 22 mm, in one piece on Letter and one piece on A4.")
    (page,) = pages("output/game/box/game-box-a4.pdf", 200)
    found = patches(page, 200)
    origin = np.tile(found["front"][0][:2], 2)
    wide, tall, deep = 63.5 + 2, 88.9 + 2, 60 * 0.33 + 2
    expected = {
        "front": ((0, 0, wide, tall), "top left"),
        "left": ((-deep, 0, 0, tall), "top right"),
        "right": ((wide, 0, wide + deep, tall), "bottom left"),
        "back": ((wide + deep, 0, 2 * wide + deep, tall), "top left"),
        "top": ((0, -deep, wide, 0), "top left"),
        "bottom": ((0, tall, wide, tall + deep), "top left"),
    }
    for name, (edges, corner) in expected.items():
        assert (list(found[name][0] - origin), found[name][1]) == (pytest.approx(edges, abs=0.4), corner), name


def test_a_box_too_big_for_the_paper_comes_in_two_pieces_inside_the_margins():
    cardgen.build(
        boxed_game("[{title: Wolf, count: 100}]", "box: box.svg\nsize: jumbo", view="0 0 1125 1725"),
        "box",
        paper=["a4"],
    )
    both = pages(path := "output/game/box/game-box-a4.pdf", 100)
    assert [set(patches(page, 100)) for page in both] == [{"left", "front", "top", "bottom"}, {"right", "back"}]
    assert words(path).count("Glue inside the other piece’s side panel") == 2
    for page in both:
        rows, columns = np.nonzero((np.asarray(page) < 255).any(axis=2))
        assert min(rows.min(), columns.min(), page.height - rows.max(), page.width - columns.max()) > 20
    with pikepdf.open(path) as pdf:
        assert not [
            each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image"
        ]


def test_the_depth_can_be_given_and_has_a_floor():
    assert cardgen.build(boxed_game(), "box").summaries["box"].startswith("66 x 91 x 14 mm")
    deep = boxed_game(more="box: box.svg\nprint: {box_depth: 48mm}")
    assert cardgen.build(deep, "box").summaries["box"].startswith("66 x 91 x 48 mm, in two pieces on Letter")
    (found,) = problems(boxed_game(more="box: box.svg\nprint: {box_depth: 48}"), "box")
    assert (found.message, found.line) == ("'48' is not a valid value for box_depth.", 6)


def test_low_ink_reaches_the_template():
    box = box_template(front='<text x="100" y="200" font-size="40">{{ "Pale" if deck.low_ink else "Bold" }}</text>')
    cardgen.build(boxed_game(box=box), "box", low_ink=True)
    assert "Pale" in words("output/game/box/game-box-a4.pdf")


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ({"more": ""}, "no-box", "The deck has no box template."),
        ({"more": "box: lid.svg"}, "file-not-found", "Cannot find 'lid.svg'."),
        ({"box": '<svg><g><g id="front"/></g></svg>'}, "no-box-front", "The box template has no panel called 'front'."),
        (
            {"more": "box: box.svg\nprint: {paper: a4, box_depth: 101mm}"},
            "box-too-big",
            "A box of 66 x 91 x 101 mm does not fit on a4 paper, even in two pieces.",
        ),
    ],
)
def test_what_cannot_be_made(options, code, message):
    assert [(found.code, found.message) for found in problems(boxed_game(**options), "box")] == [(code, message)]


def text(x, y):
    return f'<text x="{x}" y="{y}" font-size="40">HH</text>'


@pytest.mark.parametrize(
    ("panel", "drawn", "at_home", "message"),
    [
        ("front", text(22, 300), False, "'HH' is 1.0 mm outside the safe zone of the box's front panel."),
        ("left", text(300, 55), False, "'HH' is 0.9 mm outside the safe zone of the box's left panel."),
        ("front", text(820, 300), True, "'HH' runs off the box's front panel."),
        ("back", text(350, 80), True, "'HH' is in the way of the box's thumb notch."),
    ],
)
def test_text_must_keep_clear_of_folds_and_cuts(panel, drawn, at_home, message):
    boxed_game(box=box_template(**{panel: drawn}))
    line = 3 + list(PANELS).index(panel)
    assert [(f.message, f.file, f.line) for f in problems(targets="thegamecrafter")] == [(message, "box.svg", line)]
    assert [found.message for found in problems(targets="box")] == [message] * at_home


@pytest.mark.parametrize("name", ["neighborz", "stereotypes", "bad-neighbors"])
def test_a_bundled_template_suits_the_shallowest_box_and_the_deepest(name):
    job = Job(load(name)[0], Store(Path("cache").absolute()), jobs=1)
    nets = [net for box in BOXES if "Poker" in box.name or not box.is_tuck_box for net in box.nets.values()]
    faces = [box_face(job.deck, job.templates, net) for net in nets]
    job.draw((face, None) for face in faces)
    assert job.face_problems(faces) == []


def test_the_documented_template_suits_both_boxes():
    page = (Path(__file__).parents[2] / "docs/box.md").read_text(encoding="utf-8")
    boxed_game(more="box: box.svg\ndescription: A fine game.", box=re.search("```xml\n(.*?)```", page, re.DOTALL)[1])
    assert not cardgen.build("game.yaml", ["box", "thegamecrafter"]).diagnostics
    assert "A fine game." in words("output/game/box/game-box-letter.pdf")
