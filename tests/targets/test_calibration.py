"""The sheet is read as a designer would read it: from pixels, with one side showing through the other."""

import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner
from kit import game, ground, tree, words
from poppler import pages

import cardgen
from cardgen.cli import main

pytestmark = pytest.mark.usefixtures("folder")
PIXELS = 12
"""To the millimetre."""


def calibrate(*options):
    return CliRunner().invoke(main, ["calibrate", *options])


def against_the_light(path, flip, shift):
    """The ink of the front and of the back, seen from the back, from a printer that moves backs right and down."""
    front, back = (np.asarray(page.convert("L")) < 128 for page in pages(path, PIXELS * 25.4)[:2])
    sideways = (flip == "long") == (front.shape[0] > front.shape[1])
    moved = np.roll(back, (round(shift[1] * PIXELS), round(shift[0] * PIXELS)), (0, 1))
    return np.fliplr(front) if sideways else np.flipud(front), moved


def numbers(path):
    """Each number on side 2, and its middle in millimetres right of and below the middle of the page."""
    with pypdfium2.PdfDocument(path) as pdf:
        page = pdf[1]
        (width, height), text = page.get_size(), page.get_textpage()
        letters = "".join(text.get_text_range(n, 1) or " " for n in range(text.count_chars()))
        found = []
        for number in re.finditer(r"-?\d+(\.\d+)?", letters):
            (left, bottom, _, top), right = text.get_charbox(number.end() - 1), text.get_charbox(number.start())[0]
            x, y = (left + right + 3 - width) / 2, (height - top - bottom) / 2
            found.append((float(number[0]), x * 25.4 / 72, y * 25.4 / 72))
        return found


def marks(line):
    """The middle of each run of ink, in millimetres from the middle of the line."""
    edges = np.flatnonzero(np.diff(line.astype(int)))
    return ((edges[::2] + edges[1::2] + 2) / 2 - len(line) / 2) / PIXELS


def reading(path, flip, shift):
    """X and Y from the square, and then from the arms."""
    front, back = against_the_light(path, flip, shift)
    printed, coarse, fine = numbers(path), [], []
    for axis, (near, far) in enumerate(((front, back), (front.T, back.T))):
        # Turned so that the scale runs across: its labels, and where they are along it and off its axis.
        labels = [(value, *((x, y) if axis == 0 else (y, x))) for value, x, y in printed]
        side, middle = (-1, 1)[axis], len(near) // 2
        through = marks(near[middle + side * 3 * PIXELS])
        own = marks(far[middle + round((side * 2.5 + shift[1 - axis]) * PIXELS)]) - shift[axis]
        through -= shift[axis]
        scale = sorted((along, value) for value, along, off in labels if abs(along) < 13 and -18 < off < -14)
        coarse.append(np.interp(min(through, key=abs), *zip(*scale, strict=True)))
        arms = [(value, along) for value, along, off in labels if abs(along) > 18 and 5 < side * off < 11]
        gaps = [(min(abs(through - mark)), mark) for mark in own if abs(mark) > 18]
        fine.append(min(arms, key=lambda label: abs(label[1] - min(gaps)[1]))[0])
    return coarse, fine


@pytest.mark.parametrize(
    ("flip", "shift", "more"),
    [
        ("long", (1.5, -0.75), []),
        ("short", (1.5, -0.75), []),
        ("long", (-2.25, 1), ["--landscape"]),
        ("short", (0, 2.5), ["--landscape", "--paper", "a4"]),
    ],
)
def test_the_reading_undoes_the_printers_shift(flip, shift, more):
    assert calibrate("--flip", flip, "--out", "sheet.pdf", *more).exit_code == 0
    coarse, fine = reading("sheet.pdf", flip, shift)
    assert fine == [-shift[0], -shift[1]]
    assert coarse == pytest.approx(fine, abs=0.5)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_cards_built_with_the_reading_line_up(flip):
    shift = (-1.25, 2)
    calibrate("--flip", flip, "--out", "sheet.pdf")
    x, y = reading("sheet.pdf", flip, shift)[1]
    deck = game(front=ground("black"), back=ground("black"))
    cardgen.build(deck, "print", paper=["letter"], flip=flip, marks="none", back_offset=f"{x}mm,{y}mm")
    corners = []
    for ink in against_the_light("output/game/print/game-letter.pdf", flip, shift):
        corners.append([np.flatnonzero(ink.sum(axis) > 60 * PIXELS)[[0, -1]] for axis in (0, 1)])
    assert np.abs(np.subtract(*corners)).max() <= 2


@pytest.mark.parametrize("asked", ["long", "short"])
@pytest.mark.parametrize("done", ["long", "short"])
def test_the_dot_is_in_the_ring_only_after_the_right_flip(asked, done):
    calibrate("--flip", asked, "--out", "sheet.pdf")
    front, back = against_the_light("sheet.pdf", done, (0, 0))
    y, x = (side // 2 + 16 * PIXELS for side in front.shape)
    assert back[y, x + 3 * PIXELS : x + 4 * PIXELS].any()
    assert front[y, x] == (asked == done)


def test_the_rulers_are_as_long_as_they_say():
    calibrate("--out", "sheet.pdf")
    back = against_the_light("sheet.pdf", "long", (0, 0))[1]
    lengths = back[len(back) // 2 :, back.shape[1] // 2 + 18 * PIXELS :].sum(1) / PIXELS
    assert "7 cm 3 in" in words("sheet.pdf")
    assert {round(length) for length in lengths if length > 48} >= {70, 76}


def test_both_papers_by_default_and_the_same_bytes_again():
    assert calibrate().exit_code == 0
    first = tree("output")
    assert list(first) == ["calibration-a4.pdf", "calibration-letter.pdf"]
    assert calibrate("--flip", "short").exit_code == 0
    assert tree("output") != first
    assert calibrate().exit_code == 0
    assert tree("output") == first


@pytest.mark.parametrize("change", [lambda data: b"my taxes", lambda data: data + b"% a note"])
def test_it_overwrites_only_its_own_untouched_sheet(change):
    calibrate()
    path = Path("output/calibration-a4.pdf")
    path.write_bytes(change(path.read_bytes()))
    before = tree("output")
    result = calibrate("--flip", "short")
    assert result.exit_code == 1
    assert "This is not a calibration sheet as cardgen wrote it, so it was left alone." in result.output
    assert tree("output") == before


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--paper", "4x6in"], 2, "The calibration sheet does not fit on 4x6in."),
        (["--paper", "a44"], 2, "Did you mean 'a4'?"),
        (["--out", "file/inside"], 1, "[cannot-write]"),
        (["--paper", "a4", "--paper", "a3", "--out", "one.pdf"], 2, "One file holds one paper's sheet"),
    ],
)
def test_what_cannot_be_done_is_explained(options, status, message):
    Path("file").touch()
    result = calibrate(*options)
    assert (result.exit_code, message in result.output) == (status, True)
    assert list(tree(".")) == ["file"]
