"""Read the icons of the bundled game-icons.net library. Its archive is opened only when an icon is needed."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zipfile import ZipFile

PREFIX = "game-icons:"
ARCHIVE = Path(__file__).resolve().with_name("game-icons.zip")
SIDE = 512
"""Of every icon's square."""


@cache
def names() -> frozenset[str]:
    return frozenset(_artists())


def artists(name: str) -> list[str]:
    return _artists()[name].split(",")


def svg(name: str) -> str:
    """Return an icon as an SVG file that is drawn in `currentColor`."""
    outline = _archive().read(name).decode()
    drawing = f'<path fill="currentColor" d="{outline}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{drawing}</svg>'


def path_of(name: str) -> Path:
    """Return the path that stands for an icon. No such file is on the disk, but `Project.read` reads it."""
    return ARCHIVE / f"{name}.svg"


def name_at(path: Path) -> str | None:
    """Return the name of the icon that a path stands for, if it stands for one."""
    return path.stem if path.parent == ARCHIVE else None


@cache
def _artists() -> dict[str, str]:
    return {entry.filename: entry.comment.decode() for entry in _archive().infolist()}


@cache
def _archive() -> "ZipFile":
    """Open the archive in memory, so that workers share no position in a file."""
    from io import BytesIO
    from zipfile import ZipFile

    return ZipFile(BytesIO(ARCHIVE.read_bytes()))
