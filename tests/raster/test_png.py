import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from cardgen import png

SIZE = (825, 1125)


def lettered():
    image = Image.new("RGB", SIZE, "navy")
    ImageDraw.Draw(image).multiline_text((90, 700), "Draw two cards,\nthen skip a turn.", font_size=60)
    return image


def photograph():
    chance = random.Random(1)
    return Image.merge(
        "RGB",
        [Image.frombytes("L", SIZE, chance.randbytes(825 * 1125)).filter(ImageFilter.GaussianBlur(2)) for _ in "RGB"],
    )


PICTURES = {
    "blank": lambda: Image.new("RGB", SIZE, "red"),
    "lettered": lettered,
    "gradient": lambda: Image.radial_gradient("L").resize(SIZE).convert("RGB"),
    "photograph": photograph,
}


@pytest.mark.parametrize("make", PICTURES.values(), ids=PICTURES)
def test_a_png_is_exact_and_at_most_a_fifth_larger_than_pillows(make):
    image, pillows = make(), io.BytesIO()
    image.save(pillows, "PNG")
    ours = png.encode_image(image)
    assert Image.open(io.BytesIO(ours)).tobytes() == image.tobytes()
    assert len(ours) <= 1.2 * pillows.tell()


@given(st.integers(1, 9), st.integers(1, 80), st.randoms())
def test_any_size_comes_back_whole(width, height, chance):
    image = Image.frombytes(
        "RGB", (width, height), chance.randbytes(3) * width + bytes(n % 251 for n in range(3 * width * (height - 1)))
    )
    assert Image.open(io.BytesIO(png.encode_image(image))).tobytes() == image.tobytes()


@given(st.sampled_from(["L", "RGB", "RGBA"]), st.integers(1, 40), st.integers(1, 300), st.integers())
def test_grey_coloured_and_see_through_noise_come_back_whole(mode, width, height, seed):
    image = Image.frombytes(mode, (width, height), random.Random(seed).randbytes(len(mode) * width * height))
    decoded = Image.open(io.BytesIO(png.encode_image(image)))
    assert (decoded.mode, decoded.tobytes()) == (mode, image.tobytes())


@given(st.booleans(), st.integers(1, 40), st.integers(1, 60), st.integers())
def test_a_one_off_picture_comes_back_whole(flat, width, height, seed):
    image = Image.frombytes("RGB", (width, height), random.Random(seed).randbytes(3 * width * height))
    pixels = png.Pixels.of(image)
    pixels.flat, pixels.one_off = flat, True
    assert Image.open(io.BytesIO(png.encode(pixels, 300))).tobytes() == image.tobytes()
