"""Add a picture or font that was dropped on the page to the project's art."""

import re
from itertools import count
from pathlib import Path, PureWindowsPath

import uharfbuzz as hb

from cardgen.deck.ids import DEVICE
from cardgen.diagnostics import CardgenError, Place
from cardgen.inputs import sha256
from cardgen.preview.refusal import Refused
from cardgen.preview.writer import FONT_SUFFIXES, PICTURE_SUFFIXES, Writer
from cardgen.scene.bitmaps import Bitmap
from cardgen.svg.document import SvgDocument
from cardgen.text.library import NAME_IDS

LONGEST_NAME = 80


def add_file(writer: Writer, name: str, data: bytes) -> dict[str, object]:
    """Save a file without replacing any other. Give its path, with a font's family or a picture's proportions."""
    given = PureWindowsPath(name)  # which takes both kinds of slash
    suffix = given.suffix.lower()
    facts: dict[str, object]
    if suffix in FONT_SUFFIXES:
        folder, facts = writer.root / "art" / "fonts", {"family": font_family(data)}
        if not facts["family"]:
            raise Refused(f"{given.name} is not a font that can be read. Use a .ttf or .otf file.")
    elif suffix in PICTURE_SUFFIXES:
        folder, facts = writer.root / "art", {"ratio": _proportions(given.name, data)}
    else:
        raise Refused(f"{given.name} cannot be added. Drop a PNG, JPEG, WebP or SVG picture, or a .ttf or .otf font.")
    stem = re.sub(r"[^\w-]+", "-", given.stem).strip("-")[:LONGEST_NAME] or "file"
    if DEVICE.match(stem):
        stem += "-file"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    path = next(path for path in names if not path.exists() or _holds(path, data))
    if not path.exists():
        writer.write(path, data, expected=None)
    return {"file": path.relative_to(writer.root).as_posix(), **facts}


def font_family(data: bytes) -> str | None:
    face = hb.Face(hb.Blob(data))
    return next(filter(None, map(face.get_name, NAME_IDS)), None)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and path.read_bytes() == data


def _proportions(name: str, data: bytes) -> float:
    try:
        if name.lower().endswith(".svg"):
            _, size = SvgDocument(data, Place(name)).boxes()
            return size.width / size.height
        bitmap = Bitmap(data, sha256(data), Place(name))
        bitmap.verify()
        return bitmap.width / bitmap.height
    except CardgenError as problem:
        raise Refused(f"{name} cannot be added. {problem.diagnostics[0].message}") from None
