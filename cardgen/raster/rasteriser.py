"""Rasterise scenes, keeping the pixels of the pictures that they share."""

import math
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from PIL import Image

from cardgen.geometry import UNIT, Box, Matrix
from cardgen.pixels import Patch, Pixels
from cardgen.raster import pdfium
from cardgen.raster.layers import PictureLayer, VectorLayer, split
from cardgen.raster.pages import EmbeddedFonts, PixelPages, pixel_grid
from cardgen.scene.items import Drawing, Placed, Raster

KEPT_BYTES = 14_000_000


class LayerPixels(NamedTuple):
    """A picture layer's pixels, cropped to what shows."""

    patch: Patch
    left: int
    top: int

    @staticmethod
    def of(image: Image.Image, left: int = 0, top: int = 0) -> "LayerPixels":
        if image.mode != "RGBA":
            return LayerPixels(Patch.of(image), left, top)
        seen = image.getbbox() or (0, 0, 1, 1)
        return LayerPixels(Patch.of(image.crop(seen)), left + seen[0], top + seen[1])

    @property
    def memory(self) -> int:
        return sum(part.width * part.height for part in self.patch if part)


class Rasteriser:
    def __init__(self, kept_bytes: int = KEPT_BYTES) -> None:
        self._pictures: LRUCache[Hashable, LayerPixels] = LRUCache(kept_bytes, lambda picture: picture.memory)
        self._rasters: LRUCache[Hashable, Image.Image] = LRUCache(kept_bytes, lambda image: 4 * math.prod(image.size))
        self._fonts = EmbeddedFonts()

    def rasterise(self, drawing: Drawing, matrix: Matrix, width: int, height: int) -> Pixels:
        """Draw on white. Where the drawing is too small, repeat its edges outwards."""
        with pdfium.LOCK:  # the caches are no more thread-safe than PDFium is
            pixels = self._draw_layers(drawing, matrix, width, height)
        _repeat_edges(pixels, drawing.box.through(matrix))
        return pixels

    def _draw_layers(self, drawing: Drawing, matrix: Matrix, width: int, height: int) -> Pixels:
        canvas = Box(0, 0, width, height)
        layers = split(drawing, matrix, canvas)
        pages = PixelPages(self._resampled)
        sources = [self._source(layer, pages, matrix, canvas) for layer in layers]
        pixels = Pixels(width, height)
        with pdfium.opened(pages.pdf(self._fonts)) as document:
            for layer, source in zip(layers, sources, strict=True):
                if isinstance(layer, PictureLayer):
                    picture = source if isinstance(source, LayerPixels) else self._drawn(layer, document, source)
                    pixels.paste(picture.patch, int(layer.box.left) + picture.left, int(layer.box.top) + picture.top)
                elif isinstance(source, int):
                    document.draw_over(source, pixels)
        return pixels

    def _source(
        self, layer: VectorLayer | PictureLayer, pages: PixelPages, matrix: Matrix, canvas: Box
    ) -> LayerPixels | int:
        """Give a layer's pixels if they need no drawing, or else the number of a new page that holds it."""
        if isinstance(layer, VectorLayer):
            return pages.add(layer.items, matrix, int(canvas.width), int(canvas.height))
        if picture := self._pictures.get(layer.key):
            return picture
        if picture := _plain_raster(layer):
            return self._keep(layer, picture)
        return pages.add([layer.item], layer.matrix, int(layer.box.width), int(layer.box.height))

    def _drawn(self, layer: PictureLayer, document: pdfium.PdfiumDocument, page: int) -> LayerPixels:
        return self._keep(layer, LayerPixels.of(document.draw_alone(page, int(layer.box.width), int(layer.box.height))))

    def _keep(self, layer: PictureLayer, picture: LayerPixels) -> LayerPixels:
        with suppress(ValueError):  # too large to keep
            self._pictures[layer.key] = picture
        return picture

    def _resampled(self, raster: Raster, width: int, height: int) -> Image.Image:
        key = (raster.key, width, height)
        if (image := self._rasters.get(key)) is None:
            image = raster.pixels(width, height)
            with suppress(ValueError):  # too large to keep
                self._rasters[key] = image
        return image


def _plain_raster(layer: PictureLayer) -> LayerPixels | None:
    """Give the pixels of an upright, unclipped raster: once it is resampled there is nothing left to draw."""
    item = layer.item
    if not isinstance(item, Placed) or isinstance(item.picture, Drawing):
        return None
    matrix, width, height = pixel_grid(layer.matrix @ item.matrix)
    left, top = round(matrix.e), round(matrix.f)
    if matrix != UNIT.to(Box.at(left, top, width, height)):
        return None
    return LayerPixels.of(item.picture.pixels(width, height), left, top)


def _repeat_edges(pixels: Pixels, drawn: Box) -> None:
    width, height = pixels.width, pixels.height
    # Whole pixels only: one that is part paper would be repeated as a pale band.
    left, top = (max(math.ceil(edge - 0.01), 0) for edge in drawn[:2])
    right, bottom = min(math.floor(drawn.right + 0.01), width), min(math.floor(drawn.bottom + 0.01), height)
    if left >= right or top >= bottom:
        return
    for edge, margin in (
        ((left, top, left + 1, bottom), (0, top, left, bottom)),
        ((right - 1, top, right, bottom), (right, top, width, bottom)),
        ((0, top, width, top + 1), (0, 0, width, top)),
        ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
    ):
        size = (margin[2] - margin[0], margin[3] - margin[1])
        if min(size) > 0:
            pixels.paste(Patch.of(pixels.image(edge).resize(size, Image.Resampling.NEAREST)), *margin[:2])
