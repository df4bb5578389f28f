"""Put the shapes and text of several faces in one PDF, so that PDFium reads each font and draws each letter once."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.geometry import Box, Matrix
from cardgen.pixels import Pixels
from cardgen.raster.layers import Layer, VectorLayer, split
from cardgen.raster.pages import EmbeddedFonts, PixelPages, Resample
from cardgen.raster.pdfium import PdfiumDocument
from cardgen.scene.items import Drawing

LARGEST_PDF = 1_000_000
"""In bytes. No face is added beyond this, which only rasters among the shapes will reach."""


class View(NamedTuple):
    """Where a drawing goes on a grid of pixels."""

    matrix: Matrix
    width: int
    height: int


class Batch:
    """Some drawings in one view, split into layers, with a page for each vector layer. It must be closed."""

    def __init__(self, drawings: Iterable[Drawing], view: View, resample: Resample, fonts: EmbeddedFonts) -> None:
        self.layers: dict[Drawing, list[Layer]] = {}
        self._page_numbers: dict[tuple[Drawing, int], int] = {}
        pages = PixelPages(resample)
        for drawing in drawings:
            self.layers[drawing] = split(drawing, view.matrix, Box(0, 0, view.width, view.height))
            for position, layer in enumerate(self.layers[drawing]):
                if isinstance(layer, VectorLayer):
                    self._page_numbers[drawing, position] = pages.add(layer.items, *view)
            if pages.size > LARGEST_PDF:
                break
        self._document = PdfiumDocument(pages.pdf(fonts), keep_fonts=pages.size <= LARGEST_PDF)

    def draw_over(self, drawing: Drawing, position: int, pixels: Pixels) -> None:
        """Draw the vector layer that is at this position among a drawing's layers."""
        self._document.draw_over(self._page_numbers[drawing, position], pixels)

    def close(self) -> None:
        self._document.close()
