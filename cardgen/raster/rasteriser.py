"""Rasterise scenes, keeping the pixels of the pictures that they share."""

import math
from collections.abc import Hashable, Iterable, Sequence
from contextlib import closing, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache
from PIL import Image

from cardgen.diagnostics import CardgenError
from cardgen.geometry import Box, Matrix
from cardgen.pixels import Patch, Pixels
from cardgen.raster import pdfium
from cardgen.raster.batches import Batch, View
from cardgen.raster.layers import PictureLayer, VectorLayer
from cardgen.raster.pages import EmbeddedFonts, PixelPages
from cardgen.raster.upright import UprightRaster
from cardgen.scene.items import Colour, Drawing, Item, Placed, Raster, Shape, leaves

KEPT_BYTES = 14_000_000
MOST_BYTES_A_PIXEL = 6
STRIP_ROWS = 128


class LayerPixels(NamedTuple):
    """A picture layer's pixels, cropped to what shows, and their place on the canvas."""

    patch: Patch
    left: int
    top: int

    @staticmethod
    def of(image: Image.Image, left: int = 0, top: int = 0) -> "LayerPixels":
        if image.mode != "RGBA":
            return LayerPixels(Patch.of(image), left, top)
        seen = image.getbbox() or (0, 0, 1, 1)
        return LayerPixels(Patch.of(image.crop(seen)), left + seen[0], top + seen[1])


class Rasteriser:
    def __init__(self, kept_bytes: int = KEPT_BYTES) -> None:
        self._pictures: LRUCache[Hashable, list[LayerPixels]] = LRUCache(kept_bytes, _memory)
        self._rasters: LRUCache[Hashable, Image.Image] = LRUCache(kept_bytes, lambda image: 4 * math.prod(image.size))
        self._flat: WeakKeyDictionary[Drawing, bool] = WeakKeyDictionary()
        self._fonts = EmbeddedFonts()
        self._batches: dict[View, Batch] = {}

    def rasterise(
        self, drawing: Drawing, matrix: Matrix, width: int, height: int, following: Sequence[Drawing] = ()
    ) -> Pixels:
        """Draw on white. Where the drawing is too small, repeat its edges outwards.

        Drawings that are `following` in the same place are made ready now, and stay so until `finish`.
        """
        view = View(matrix, width, height)
        with pdfium.LOCK:  # the caches are no more thread-safe than PDFium is
            if batch := self._batch_with(drawing, view, following):
                pixels = self._draw_layers(drawing, view, batch)
            else:
                with closing(Batch([drawing], view, self._resampled, self._fonts)) as alone:
                    pixels = self._draw_layers(drawing, view, alone)
            pixels.flat, pixels.one_off = self._is_flat(drawing), bool(drawing.own_art)
        _repeat_edges(pixels, drawing.box.through(matrix))
        return pixels

    def finish(self) -> None:
        """Free what was made ready for following drawings."""
        while self._batches:
            self._batches.popitem()[1].close()

    def _batch_with(self, drawing: Drawing, view: View, following: Sequence[Drawing]) -> Batch | None:
        if view in self._batches and drawing in self._batches[view].layers:
            return self._batches[view]
        if not following:
            return None
        if view in self._batches:
            self._batches.pop(view).close()
        with suppress(CardgenError):  # drawn alone, only the face that is at fault gets the error
            self._batches[view] = Batch([drawing, *following], view, self._resampled, self._fonts)
        return self._batches.get(view)

    def _draw_layers(self, drawing: Drawing, view: View, batch: Batch) -> Pixels:
        pixels = Pixels(view.width, view.height)
        for position, layer in enumerate(batch.layers[drawing]):
            if isinstance(layer, VectorLayer):
                batch.draw_over(drawing, position, pixels)
                continue
            for patch, left, top in self._pictures.get(layer.key) or self._keep(layer, self._parts_of(layer)):
                pixels.paste(patch, left, top)
        return pixels

    def _parts_of(self, layer: PictureLayer | UprightRaster) -> Iterable[LayerPixels]:
        if isinstance(layer, UprightRaster):
            return (LayerPixels.of(*part) for part in layer.parts())
        pages, width, height = PixelPages(self._resampled), int(layer.box.width), int(layer.box.height)
        page = pages.add([layer.item], layer.matrix, width, height)
        with pdfium.opened(pages.pdf(self._fonts)) as document:
            image = document.draw_alone(page, width, height)
        # A strip that is all opaque is simply copied, which is several times as quick as blending.
        strips = ((0, top, width, min(top + STRIP_ROWS, height)) for top in range(0, height, STRIP_ROWS))
        left, top = int(layer.box.left), int(layer.box.top)
        return [LayerPixels.of(image.crop(strip), left, top + strip[1]) for strip in strips]

    def _is_flat(self, drawing: Drawing) -> bool:
        def is_flat(item: Item) -> bool:
            if isinstance(item, Placed):
                return isinstance(item.picture, Drawing) and self._is_flat(item.picture)
            return not isinstance(item, Shape) or isinstance(item.paint, Colour)

        if drawing not in self._flat:
            self._flat[drawing] = all(map(is_flat, leaves(drawing.items)))
        return self._flat[drawing]

    def _keep(self, layer: PictureLayer | UprightRaster, parts: Iterable[LayerPixels]) -> Iterable[LayerPixels]:
        """Keep a layer for later faces. The parts of one that is too large are made only as they are used."""
        if MOST_BYTES_A_PIXEL * layer.box.width * layer.box.height > self._pictures.maxsize:
            return parts
        self._pictures[layer.key] = kept = list(parts)
        return kept

    def _resampled(self, raster: Raster, width: int, height: int) -> Image.Image:
        key = (raster.key, width, height)
        if (image := self._rasters.get(key)) is None:
            image = raster.pixels(width, height)
            with suppress(ValueError):  # too large to keep
                self._rasters[key] = image
        return image


def _memory(parts: list[LayerPixels]) -> int:
    return sum(plane.width * plane.height for part in parts for plane in part.patch if plane)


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
