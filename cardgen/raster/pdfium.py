"""Draw the pages of an in-memory PDF with PDFium, at one pixel to the point."""

import ctypes
import threading
from contextlib import closing

import pypdfium2.raw as pdfium
from PIL import Image

from cardgen.pixels import Pixels

LOCK = threading.RLock()
"""PDFium is not thread-safe, even for separate documents."""


class PdfiumDocument:
    """An open PDF, which must be closed."""

    def __init__(self, pdf: bytes, keep_fonts: bool = False) -> None:
        """PDFium keeps a font, and the letters that it has drawn, only while a page that uses it is open.

        So `keep_fonts` leaves every page open until the end, which takes too much memory if they hold pictures.
        """
        self._pdf, self._keep_fonts = pdf, keep_fonts
        self._open_pages: list[object] = []
        with LOCK:
            self._handle = pdfium.FPDF_LoadMemDocument64(pdf, len(pdf), None)

    def draw_over(self, page: int, pixels: Pixels) -> None:
        memory = ctypes.c_ubyte.from_buffer(pixels.data, pixels.start)
        self._draw(page, pixels.width, pixels.height, pdfium.FPDFBitmap_BGR, memory, pixels.stride)

    def draw_alone(self, page: int, width: int, height: int) -> Image.Image:
        """Draw a page on a transparent background."""
        data = bytearray(4 * width * height)
        self._draw(page, width, height, pdfium.FPDFBitmap_BGRA, ctypes.c_ubyte.from_buffer(data), 4 * width)
        return Image.frombuffer("RGBA", (width, height), data, "raw", "RGBA", 0, 1)

    def close(self) -> None:
        with LOCK:
            self._close_pages()
            pdfium.FPDF_CloseDocument(self._handle)

    def _draw(self, number: int, width: int, height: int, layout: int, memory: ctypes.c_ubyte, stride: int) -> None:
        with LOCK:
            bitmap = pdfium.FPDFBitmap_CreateEx(width, height, layout, ctypes.byref(memory), stride)
            page = pdfium.FPDF_LoadPage(self._handle, number)
            self._open_pages.append(page)
            try:
                if not page or not bitmap:
                    raise MemoryError(f"PDFium could not start a page of {width} x {height} pixels")
                pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
            finally:
                pdfium.FPDFBitmap_Destroy(bitmap)
                if not self._keep_fonts:
                    self._close_pages()

    def _close_pages(self) -> None:
        while self._open_pages:
            pdfium.FPDF_ClosePage(self._open_pages.pop())


def opened(pdf: bytes) -> "closing[PdfiumDocument]":
    return closing(PdfiumDocument(pdf))
