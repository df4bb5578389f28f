"""Show a deck in a web page on this computer, and update it after every save."""

from cardgen.preview.server import serving

__all__ = ["serving"]
