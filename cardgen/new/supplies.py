"""What a spreadsheet's cells name in, the pictures, icons and fonts for them out, found in the folders around it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, Place, warning
from cardgen.geometry import Box
from cardgen.new.columns import PICTURE, Column
from cardgen.project import Project
from cardgen.scene.bitmaps import Bitmap
from cardgen.svg.loader import ICON_SUFFIXES
from cardgen.text.library import DEFAULT_FAMILY, SUFFIXES, FontLibrary

MOST_CROPPED = 0.25
"""The share of a picture that may be cut away to fill its window."""


class Supplies:
    def __init__(self, sheet: Path) -> None:
        self._sheet = sheet
        self._folders = [sheet.parent, *sorted(path for path in sheet.parent.iterdir() if os.path.isdir(path))]

    def pictures(self, columns: Iterable[Column]) -> Iterator[tuple[str, bytes]]:
        """Each goes where the name in its cell will find it. Validation tells of those that are missing or outside."""
        names = {str(value) for column in columns for value in column.values if PICTURE.fullmatch(str(value))}
        for name in sorted(names):
            path = Path(name.replace("\\", "/"))
            if not path.anchor and ".." not in path.parts and (found := self._find([path])):
                yield in_art(name), found.read_bytes()

    def icon(self, name: str) -> Path | None:
        return self._find([Path(folder, name + suffix) for folder in ("icons", "") for suffix in ICON_SUFFIXES])

    def fonts(self) -> Iterator[tuple[str, bytes]]:
        for folder in (self._sheet.parent / "art" / "fonts", self._sheet.parent / "fonts"):
            for path in sorted(folder.rglob("*")):
                if path.suffix.lower() in SUFFIXES and path.is_file():
                    yield f"art/fonts/{path.relative_to(folder).as_posix()}", path.read_bytes()

    def families(self, text: str, problems: list[Diagnostic]) -> list[str]:
        """Nunito, and whatever other fonts the text needs. Validation tells of a letter that none has."""
        library, families = FontLibrary(Project(self._sheet)), [DEFAULT_FAMILY]
        for letter in sorted(filter(str.isprintable, set(text))):
            if not any(library.require(each).has(letter) for each in families) and (
                family := library.family_with(letter)
            ):
                families.append(family)
                message = f"{DEFAULT_FAMILY} has no '{letter}', so text with such letters is set in {family}."
                hint = "To choose another font, put it in art/fonts/ and name it in the templates' font-family."
                problems.append(warning("stand-in-font", message, Place(self._sheet.name), hint=hint))
        return families

    def _find(self, names: list[Path]) -> Path | None:
        paths = (folder / name for name in names for folder in self._folders)
        return next(filter(os.path.isfile, paths), None)


def in_art(name: str) -> str:
    path = Path(name.replace("\\", "/"))
    return (path if path.parts[0] == "art" else "art" / path).as_posix()


def may_be_cropped(picture: bytes, window: Box) -> bool:
    """Whether it is a photograph or painting of nearly the window's shape. An SVG is often a figure with no ground."""
    with suppress(CardgenError):
        bitmap = Bitmap(picture, "", NOWHERE)
        ratio = bitmap.width / bitmap.height * window.height / window.width
        return min(ratio, 1 / ratio) >= 1 - MOST_CROPPED
    return False
