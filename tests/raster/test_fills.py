import random

import numpy as np
import pytest

from cardgen.geometry import CLOSE, CURVE, LINE, MOVE, Box, Path, ellipse, rounded, scale, translate
from cardgen.raster import fills, pages
from cardgen.raster.rasteriser import Rasteriser
from cardgen.scene.items import Colour, Drawing, Shape

CANVAS = Box(0, 0, 500, 500)


def wavy_frame(seed):
    """A rectangle whose sides bend in and out, drawn in either direction, and for some seeds twice round."""
    chance = random.Random(seed)
    corners = [(40.3, 40.6), (460.1, 30.2), (450.7, 470.4), (30.9, 460.5)][:: chance.choice([1, -1])]
    segments = [(MOVE, corners[-1])]
    for corner in corners * chance.choice([1, 1, 2]):
        handles = [number + chance.uniform(-70, 70) for number in (*segments[-1][1][-2:], *corner)]
        segments.append(chance.choice([(LINE, corner), (CURVE, (*handles, *corner))]))
    return Path([*segments, (CLOSE, ())])


@pytest.mark.parametrize("even_odd", [False, True])
@pytest.mark.parametrize("matrix", [translate(0.3, 0), translate(500, 0) @ scale(-1, 1)])
def test_a_fill_split_for_speed_has_the_same_pixels(matrix, even_odd, monkeypatch):
    panel, concave = Box(20.4, 30.7, 480.2, 470.5), [(20, 20), (60, 20), (60, 440), (480, 440), (480, 480), (20, 480)]
    bracket = Path([(MOVE, concave[0]), *((LINE, corner) for corner in concave[1:])])
    paths = [panel.path, rounded(panel, 40, 40), ellipse(panel), bracket, *map(wavy_frame, range(12))]

    def drawn():
        drawings = (
            Drawing("", [Shape(path, matrix, Colour(0.2, 0.4, 0.8), even_odd=even_odd)], CANVAS) for path in paths
        )
        return np.array([Rasteriser().rasterise(each, scale(1), 500, 500).image() for each in drawings], int)

    split = drawn()
    assert 8 <= sum(fills.rim_and_middle(path, matrix) is not None for path in paths) < len(paths)
    monkeypatch.setattr(pages, "rim_and_middle", lambda *_: None)
    assert np.abs(split - drawn()).max() <= 2
