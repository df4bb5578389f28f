"""Turn a scene into pixels, by writing it as PDF and having PDFium draw that."""
