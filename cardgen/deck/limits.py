"""Limit how much a deck may hold, and read its text files."""

import re
from pathlib import Path

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.project import Project

MAX_CARDS = 20_000
MAX_VALUES = 1_000_000
"""Values in a YAML file, or cells in a sheet."""
MAX_DEPTH = 50
MAX_TEXT_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000


def too_large(message: str, place: Place) -> CardgenError:
    return CardgenError(error("too-large", message, place, hint="Look for a typo here, or split the deck."))


def read_text(project: Project, path: Path) -> str:
    """Read a UTF-8 file, with plain line ends."""
    data = project.read(path)
    if len(data) > MAX_TEXT_BYTES:
        raise too_large(f"This file is larger than {MAX_TEXT_BYTES // 1_000_000} MB.", Place(shown(path)))
    # Bytes that are not UTF-8 become lone surrogates, which valid text never holds.
    text = data.decode("utf-8-sig", errors="surrogateescape").replace("\r\n", "\n").replace("\r", "\n")
    if damage := re.search("[\0\udc80-\udcff]", text):
        place = Place(shown(path), text.count("\n", 0, damage.start()) + 1)
        hint = "Save it again with the encoding UTF-8. In Excel, that is the file type 'CSV UTF-8'."
        raise CardgenError(error("not-utf8", "This file's text encoding is not UTF-8.", place, hint=hint))
    return text
