"""Have resvg draw an element with filters, masks, patterns or the like, in a process that can be stopped."""

import io
import json
import sys
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.project import PACKAGE
from cardgen.text.library import DEFAULT_FAMILY

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SECONDS = 30
MAX_EFFECTS = 12
"""With more than this many elements for resvg, one picture of the whole drawing is quicker and smaller."""


class Effect(NamedTuple):
    """A raster that resvg draws when it is needed, at the size needed."""

    key: str
    svg: str
    font_files: tuple[str, ...]
    lang: str
    place: Place

    @property
    def sharp(self) -> bool:
        """Whether it is all hard edges, which are worth more pixels than a blur or a photograph."""
        return "<filter" not in self.svg and "<image" not in self.svg

    def pixels(self, width: int, height: int) -> "Image":
        from PIL import Image

        if not (png := _resvg(self, width, height)):
            message = f"This SVG's filters, masks or patterns cannot be drawn, or take over {MAX_SECONDS} seconds."
            raise CardgenError(error("too-large", message, self.place, hint="Simplify them, or save it as a PNG."))
        return Image.open(io.BytesIO(png)).convert("RGBA")


@lru_cache(MAX_EFFECTS)
def _resvg(effect: Effect, width: int, height: int) -> bytes:
    import subprocess

    options = {
        "svg_string": effect.svg.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1),
        "dpi": 96,
        "languages": [effect.lang],
        "skip_system_fonts": True,
        "font_files": effect.font_files,
        "font_family": DEFAULT_FAMILY,
        "sans_serif_family": DEFAULT_FAMILY,
    }
    command = [sys.executable, "-P", str(PACKAGE / "svg" / "run_resvg.py")]
    try:
        return subprocess.run(
            command, input=json.dumps(options).encode(), capture_output=True, timeout=MAX_SECONDS, check=True
        ).stdout
    except subprocess.SubprocessError:
        return b""
