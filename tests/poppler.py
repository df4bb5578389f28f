"""Rasterise PDFs with Poppler, which shares no code with cardgen's own painter."""

import subprocess
import tempfile
from pathlib import Path

from kit import needs, opened


def pages(path, dpi=72):
    """Draw each page of a PDF file. Skip the test if Poppler is not installed."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([needs("pdftoppm"), "-r", str(dpi), str(path), str(Path(folder, "page"))], check=True)
        return [opened(file) for file in sorted(Path(folder).iterdir())]
