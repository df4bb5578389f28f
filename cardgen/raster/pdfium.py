"""Draw the pages of an in-memory PDF with PDFium, at one pixel to the point."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2.raw as pdfium
from PIL import Image

from cardgen.pixels import Pixels

LOCK = threading.RLock()
"""PDFium is not thread-safe, even for separate documents."""


class PdfiumDocument:
    """An open PDF. Use it only inside `opened`, which holds the lock."""

    def __init__(self, handle: object) -> None:
        self._handle = handle

    def draw_over(self, page: int, pixels: Pixels) -> None:
        memory = ctypes.c_ubyte.from_buffer(pixels.data, pixels.start)
        self._draw(page, pixels.width, pixels.height, pdfium.FPDFBitmap_BGR, memory, pixels.stride)

    def draw_alone(self, page: int, width: int, height: int) -> Image.Image:
        """Draw a page on a transparent background."""
        data = bytearray(4 * width * height)
        self._draw(page, width, height, pdfium.FPDFBitmap_BGRA, ctypes.c_ubyte.from_buffer(data), 4 * width)
        return Image.frombuffer("RGBA", (width, height), data, "raw", "RGBA", 0, 1)

    def _draw(self, number: int, width: int, height: int, layout: int, memory: ctypes.c_ubyte, stride: int) -> None:
        bitmap = pdfium.FPDFBitmap_CreateEx(width, height, layout, ctypes.byref(memory), stride)
        page = pdfium.FPDF_LoadPage(self._handle, number)
        try:
            if not page or not bitmap:
                raise MemoryError(f"PDFium could not start a page of {width} x {height} pixels")
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
        finally:
            pdfium.FPDF_ClosePage(page)
            pdfium.FPDFBitmap_Destroy(bitmap)


@contextmanager
def opened(pdf: bytes) -> Iterator[PdfiumDocument]:
    with LOCK:
        handle = pdfium.FPDF_LoadMemDocument64(pdf, len(pdf), None)
        try:
            yield PdfiumDocument(handle)
        finally:
            pdfium.FPDF_CloseDocument(handle)
