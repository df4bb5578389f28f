"""Check the rasteriser against geometry worked out here, and against Pillow."""

import random
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardgen.geometry import IDENTITY, LINE, MOVE, UNIT, Box, Matrix, Path, rotate, scale, translate
from cardgen.raster.rasteriser import Rasteriser
from cardgen.scene.items import BLACK, Clip, Colour, Drawing, Gradient, Group, Pen, Placed, Shape

SIDE = 120
CANVAS = Box(0, 0, SIDE, SIDE)
QUARTERS = np.array([[(200, 0, 0), (0, 150, 0)], [(0, 0, 200), (0, 0, 0)]], np.uint8)
BLACK_GRADIENT = Gradient((0, 0, SIDE, 0), ((0, BLACK), (1, BLACK)), IDENTITY)


class Quarters(NamedTuple):
    """A raster of four colours."""

    alpha: int = 255

    @property
    def key(self):
        return f"quarters {self.alpha}"

    def pixels(self, width, height):
        image = Image.fromarray(QUARTERS).resize((width, height), Image.Resampling.NEAREST)
        if self.alpha < 255:
            image.putalpha(self.alpha)
        return image


def vector_quarters(alpha=255):
    shapes = [
        Shape(Box.at(x / 2, y / 2, 0.5, 0.5).path, IDENTITY, Colour(*QUARTERS[y, x] / 255, alpha / 255))
        for y, x in np.ndindex(2, 2)
    ]
    return Drawing(f"vector quarters {alpha}", shapes, UNIT)


def draw(*items, box=CANVAS, matrix=IDENTITY, size=(SIDE, SIDE), rasteriser=None):
    pixels = (rasteriser or Rasteriser()).rasterise(Drawing("face", items, box), matrix, *size)
    return np.asarray(pixels.image(), int)


def ink(pixels):
    return 1 - pixels[:, :, 0] / 255


def coverage(box):
    """Work out the share of each pixel that a box covers."""
    starts = np.arange(SIDE)
    across = np.clip(np.minimum(starts + 1, box.right) - np.maximum(starts, box.left), 0, 1)
    down = np.clip(np.minimum(starts + 1, box.bottom) - np.maximum(starts, box.top), 0, 1)
    return np.outer(down, across)


places, lengths = st.integers(-100, 900).map(lambda n: n / 10), st.integers(1, 600).map(lambda n: n / 10)
boxes = st.builds(Box.at, places, places, lengths, lengths)


@settings(max_examples=40)
@given(boxes)
def test_a_rectangle_covers_its_share_of_each_pixel(box):
    assert np.abs(ink(draw(Shape(box.path, IDENTITY, BLACK))) - coverage(box)).max() < 0.02


@settings(max_examples=40)
@given(boxes)
def test_a_clip_covers_its_share_of_each_pixel(box):
    clipped = Group([Shape(CANVAS.path, IDENTITY, BLACK)], Clip(box.path, IDENTITY))
    assert np.abs(ink(draw(clipped)) - coverage(box)).max() < 0.02


def test_art_is_cut_off_exactly_at_its_own_edge():
    art = Drawing("overflowing", [Shape(UNIT.grown(1).path, IDENTITY, BLACK)], UNIT)
    for box in (Box(10.7, 10.6, 30.2, 30.3), Box(10.7, 10.6, 100.2, 100.3)):
        assert np.abs(ink(draw(Placed(art, UNIT.to(box)))) - coverage(box)).max() < 0.02


@pytest.mark.parametrize("paint", [BLACK, BLACK_GRADIENT], ids=["colour", "gradient"])
@pytest.mark.parametrize("width", [0.1, 0.5, 1, 2.5])
@pytest.mark.parametrize("stretch", [0.25, 1, 4])
def test_a_thin_line_has_as_much_ink_as_its_width(paint, width, stretch):
    line = Path([(MOVE, (0, 20.3)), (LINE, (SIDE, 20.3))])
    column = ink(draw(Shape(line, scale(stretch), paint, Pen(width / stretch))))[:, 10]
    assert column.sum() == pytest.approx(width, abs=0.03)


PLACINGS = {
    "upright": translate(10.3, 20.6) @ scale(90, 80),
    "mirrored": translate(100.3, 20.6) @ scale(-90, 80),
    "upside down": translate(100, 100) @ scale(-90, -80),
    "quarter turn": translate(100.4, 10.2) @ rotate(90) @ scale(90, 80),
    "turned": translate(50, 5) @ rotate(33) @ scale(80, 70),
    "turned and mirrored": translate(110, 50) @ rotate(33) @ scale(-80, 70),
    "skewed": Matrix(70, 10, 30, 80, 5, 5),
    "off the top left": translate(-30.5, -20) @ scale(100),
    "off the bottom right": translate(50, 60.5) @ scale(100),
    "off the canvas": translate(500, 0) @ scale(100),
    "far larger than the canvas": translate(60, 60) @ scale(20_000, 300) @ translate(-0.5, -0.5),
}


def expected_quarters(matrix, opacity, clip):
    """Look up the colour under each pixel. Also tell which pixels are well clear of any edge."""

    def colours(dx, dy):
        y, x = np.mgrid[:SIDE, :SIDE] + np.array([dy, dx]).reshape(2, 1, 1) + 0.5
        u, v = matrix.inverse.apply(x, y)
        inside = (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
        inside &= (clip.left < x) & (x < clip.right) & (clip.top < y) & (y < clip.bottom)
        colour = QUARTERS[(v >= 0.5).astype(int), (u >= 0.5).astype(int)]
        return np.where(inside[:, :, None], colour * opacity + 255 * (1 - opacity), 255)

    middle = colours(0, 0)
    clear = np.all([colours(dx, dy) == middle for dx in (-2, 2) for dy in (-2, 2)], axis=(0, 3))
    return middle, clear


@pytest.mark.parametrize("matrix", PLACINGS.values(), ids=PLACINGS)
@pytest.mark.parametrize("make", [Quarters, vector_quarters], ids=["raster", "vector"])
def test_a_picture_lands_where_its_matrix_says(make, matrix):
    window = Box(25.5, 30.2, 95.1, 90.7)
    for alpha, opacity, clip in [(255, 1, None), (128, 1, None), (255, 1, window), (128, 0.5, window)]:
        item = Placed(make(alpha), matrix)
        if clip:
            item = Group([item], Clip(clip.path, IDENTITY), opacity)
        expected, clear = expected_quarters(matrix, opacity * alpha / 255, clip or CANVAS.grown(9))
        assert clear.mean() > 0.7
        assert np.abs(draw(item) - expected)[clear].max() <= 3, (alpha, opacity, clip)


@pytest.mark.parametrize("size", [(1, 1), (1, 300), (300, 1), (40_000, 2), (2, 70_000)])
def test_a_canvas_of_any_shape_is_drawn_to_its_last_pixel(size):
    pixels = draw(Shape(CANVAS.path, IDENTITY, BLACK), matrix=CANVAS.to(Box(0, 0, *size)), size=size)
    assert pixels.max() == 0


def test_an_empty_drawing_is_white():
    assert draw().min() == 255


def test_edges_are_repeated_outwards_with_no_pale_band():
    box = Box(0, 0, 40, 60)
    pixels = draw(Placed(vector_quarters(), UNIT.to(box)), box=box, matrix=translate(30.5, 20.5))
    whole_pixels = pixels[21:80, 31:70]
    assert (pixels == np.pad(whole_pixels, ((21, 40), (31, 50), (0, 0)), "edge")).all()
    assert (pixels[:: SIDE - 1, :: SIDE - 1] == QUARTERS).all()


def faces():
    """Make faces that share pictures, at places that differ by less than a pixel."""
    pictures = [Quarters(), Quarters(128), vector_quarters(), vector_quarters(128)]
    return [
        [Shape(CANVAS.path, IDENTITY, Colour(1, shift / 2, 0)), Placed(picture, translate(shift, 0) @ PLACINGS[name])]
        for picture in pictures
        for name in ("upright", "turned")
        for shift in (0, 0.0004, 0.4, 1)
    ]


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("kept_bytes", [1, 150_000, 10_000_000])
def test_a_face_is_the_same_whatever_else_is_drawn(kept_bytes, threads):
    cases = [(face, draw(*face)) for face in faces()] * 2
    random.Random(1).shuffle(cases)
    shared = Rasteriser(kept_bytes)
    with ThreadPoolExecutor(threads) as pool:
        again = list(pool.map(lambda case: draw(*case[0], rasteriser=shared), cases))
    assert all((pixels == alone).all() for pixels, (_, alone) in zip(again, cases, strict=True))


@pytest.mark.parametrize("side", [0, 1e-9, 1e-5])
def test_a_picture_too_small_to_see_draws_next_to_nothing(side):
    assert ink(draw(Placed(Quarters(), translate(40, 40) @ scale(side)))).sum() <= 1


@pytest.mark.parametrize("zoom", [300 / 72, 2.25, 1 / 3, 7 / 9])
def test_a_rectangle_on_whole_pixels_gains_none_from_rounding(zoom):
    for start in range(1, 40, 3):
        box = Box(start, start + 1, 2 * start + 30, 110)
        path = box.through(scale(1 / zoom)).path
        clipped = Group([Shape(CANVAS.grown(900).path, IDENTITY, BLACK)], Clip(path, IDENTITY))
        for item in (Shape(path, IDENTITY, BLACK), Shape(path, IDENTITY, BLACK._replace(alpha=0.99)), clipped):
            pixels = draw(item, box=CANVAS.grown(900), matrix=scale(zoom))
            assert np.abs(ink(pixels) - coverage(box)).max() < 0.02
