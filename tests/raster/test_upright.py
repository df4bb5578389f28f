"""Rasters square to the pixel grid are placed without PDFium, and large ones a strip at a time."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageFilter

from cardgen.cache import MemoryStore
from cardgen.diagnostics import Place
from cardgen.geometry import IDENTITY, UNIT, Box, rotate, scale, translate
from cardgen.pdf.images import store_image
from cardgen.raster.rasteriser import Rasteriser
from cardgen.scene import bitmaps
from cardgen.scene.items import Clip, Drawing, Group, Placed


def noise(mode, size=(60, 40)):
    data = random.Random(1).randbytes(size[0] * size[1] * len(mode))
    return Image.frombytes(mode, size, data).filter(ImageFilter.GaussianBlur(1))


def bitmap(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return bitmaps.Bitmap(file.getvalue(), "key", Place())


def drawn(item, size):
    return Rasteriser().rasterise(Drawing("", [item], Box(0, 0, *size)), IDENTITY, *size).image()


@pytest.mark.parametrize("strip_pixels", [300, 2_000_000])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_turned_and_cropped_picture_keeps_every_pixel(degrees, mirrored, strip_pixels, monkeypatch):
    monkeypatch.setattr(bitmaps, "STRIP_PIXELS", strip_pixels)
    picture = noise("RGB")
    turned = (picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else picture).rotate(-degrees, expand=True)
    matrix = translate(40, 40) @ rotate(degrees) @ scale(-1 if mirrored else 1, 1) @ UNIT.to(Box(-30, -20, 30, 20))
    window = (25, 0, 80, 51)
    whole, expected = Image.new("RGB", (80, 80), "white"), Image.new("RGB", (80, 80), "white")
    whole.paste(turned, (40 - turned.width // 2, 40 - turned.height // 2))
    expected.paste(whole.crop(window), window[:2])
    item = Group([Placed(bitmap(picture), matrix)], Clip(Box(*window).path, IDENTITY))
    assert drawn(item, (80, 80)).tobytes() == expected.tobytes()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(150, 100), (33, 22)])
def test_strips_of_a_resized_picture_meet_with_no_seam(mode, size, monkeypatch):
    item = Placed(bitmap(noise(mode)), UNIT.to(Box(0, 0, *size)))
    at_once = np.asarray(drawn(item, size)).astype(int)
    monkeypatch.setattr(bitmaps, "STRIP_PIXELS", 200)
    assert np.abs(np.asarray(drawn(item, size)) - at_once).max() <= 4  # rounding, which partial opacity enlarges


def test_a_pdf_image_is_the_same_from_strips(monkeypatch):
    picture = Image.new("RGBA", (90, 70))
    picture.paste(noise("RGBA"), (11, 13))

    def stored():
        store = MemoryStore()
        artifact, matrix = store_image(store, bitmap(picture), 90, 70)
        return [store.get(blob) for blob in (artifact.blob, *artifact.parts)], matrix

    at_once = stored()
    assert UNIT.through(at_once[1]) == pytest.approx((11 / 90, 13 / 70, 71 / 90, 53 / 70))
    monkeypatch.setattr(bitmaps, "STRIP_PIXELS", 500)
    assert stored() == at_once
