"""Run Typst's side of the comparison, in a workload's folder: python with_typst.py FONTS [--pdf-only]

Typst exports PNGs on one core, so each core gets a process of its own and a share of the cards.
"""

import multiprocessing
import os
import sys
from pathlib import Path

import typst

OUT = Path("typst")
FONTS = {"font_paths": [sys.argv[1]], "ignore_system_fonts": True}


def export(share: int, shares: int) -> None:
    """Write one share of the PNGs. The first process also writes the PDF, which takes little of the time."""
    if share == 0:
        typst.compile("sheets.typ", output=OUT / "sheets.pdf", **FONTS)
    if "--pdf-only" not in sys.argv:
        inputs = {"share": str(share), "shares": str(shares)}
        typst.compile(
            "singles.typ", output=OUT / f"{share}-{{p}}.png", format="png", ppi=300, sys_inputs=inputs, **FONTS
        )


if __name__ == "__main__":
    OUT.mkdir()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    shares = 1 if "--pdf-only" in sys.argv else cores
    others = [multiprocessing.Process(target=export, args=(share, shares)) for share in range(1, shares)]
    for process in others:
        process.start()
    export(0, shares)
    for process in others:
        process.join()
    sys.exit(any(process.exitcode for process in others))
