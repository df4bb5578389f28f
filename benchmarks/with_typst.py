"""Run Typst's side of the comparison, in a workload's folder: python with_typst.py FONTS [--pdf-only]"""

import sys
from pathlib import Path

import typst

out = Path("typst")
out.mkdir()
fonts = {"font_paths": [sys.argv[1]], "ignore_system_fonts": True}
typst.compile("sheets.typ", output=out / "sheets.pdf", **fonts)
if "--pdf-only" not in sys.argv:
    typst.compile("singles.typ", output=out / "{p}.png", format="png", ppi=300, **fonts)
