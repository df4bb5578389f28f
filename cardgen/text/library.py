"""Find a font by its family name: among the project's fonts, then the bundled ones, then the system's."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.diagnostics import CardgenError, error, shown, suggest
from cardgen.project import BUNDLED, Project
from cardgen.text import signs
from cardgen.text.font import Font, FontSpec, open_font

DEFAULT_FAMILY = "Nunito"
GENERIC_FAMILIES = dict.fromkeys(("sans-serif", "sans", "system-ui"), (DEFAULT_FAMILY,)) | {
    "serif": ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Noto Serif"),
    "monospace": ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Noto Sans Mono"),
}
"""Each stands for the first of its families that is there."""
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
WEB_FORMATS = {b"wOFF": "WOFF", b"wOF2": "WOFF2"}
"""By the first bytes of the file, since renaming one does not convert it."""
# Typographic family, legacy family, full name and PostScript name:
# https://learn.microsoft.com/typography/opentype/spec/name#name-ids
NAME_IDS = (16, 1, 4, 6)


class FontFace(NamedTuple):
    """One member of a font family."""

    path: str
    number: int
    names: tuple[str, ...]
    lightest: float
    heaviest: float
    italic: bool
    width: float


class FontLibrary:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._own = () if project.root == BUNDLED else (project.root / "art" / "fonts", project.root / "fonts")
        self._folders: dict[Path, dict[Path, list[FontFace]]] = {}
        self._chosen: dict[tuple[str, int, bool, bool, float], tuple[Font | None, dict[str, str | None]]] = {}

    def find(
        self, family: str, weight: int = 400, italic: bool = False, thicken: bool = False, width: float = 100
    ) -> Font | None:
        """Find the family's nearest font. Slant it if there is no italic, and with `thicken`, thicken it if no bold."""
        key = (family, weight, italic, thicken, width)
        if key not in self._chosen:
            with self._project.recording() as inputs:
                self._chosen[key] = self._choose(*key), inputs
        font, inputs = self._chosen[key]
        self._project.depend(inputs)
        return font

    def require(
        self, family: str, weight: int = 400, italic: bool = False, thicken: bool = False, width: float = 100
    ) -> Font:
        if font := self.find(family, weight, italic, thicken, width):
            return font
        web_fonts = self.web_fonts()
        if named := [path for path in web_fonts if folded(family) in re.sub("[-_]", "", folded(path.stem))]:
            message = f"The font '{family}' cannot be used: {shown(named[0])} is a {web_fonts[named[0]]} web font."
            hint = "Get the .ttf or .otf file of the same font, and put it in the same folder."
            raise CardgenError(error("font-not-found", message, hint=hint))
        families = {face.names[0] for faces in self._sources() for face in faces}
        hint = f"{suggest(family, families, 'Nunito is always there.')} Your own .ttf and .otf files go in art/fonts/."
        hint += self.web_font_hint()
        raise CardgenError(error("font-not-found", f"There is no font called '{family}'.", hint=hint))

    def sign_font(self, grapheme: str) -> Font | None:
        """Find the bundled font that prints a sign or an emoji."""
        fonts = (open_font(FontSpec(str(path), self._project.watch(path) or "")) for path in signs.font_files(grapheme))
        return next((font for font in fonts if font.has(grapheme)), None)

    def web_fonts(self) -> dict[Path, str]:
        """Find the project's WOFF and WOFF2 files, which cannot be used, and say which each is."""
        found = {}
        for path in sorted(path for folder in self._own for path in folder.rglob("*")):
            if path.is_file() and self._project.contains(path) and os.access(path, os.R_OK):
                with path.open("rb") as file:
                    if kind := WEB_FORMATS.get(file.read(4)):
                        found[path] = kind
        return found

    def web_font_hint(self) -> str:
        """Return a sentence for a hint about a missing font or letter, if a web font may be the cause."""
        for path, kind in self.web_fonts().items():
            return f" {shown(path)} is a {kind} web font, which cannot be used: get its .ttf or .otf file."
        return ""

    def names_in(self, file_name: str) -> tuple[str, ...]:
        """Return the names of the font in the file of this name, if any, from its family to its most exact."""
        faces = (face for source in self._sources() for face in source)
        return next((face.names for face in faces if folded(Path(face.path).name) == folded(file_name)), ())

    def family_with(self, letter: str) -> str | None:
        """Find a family that can print a letter. Prefer the project's own, and then a plain one."""
        faces = (face for faces in self._sources() for face in sorted(faces, key=_plain_first))
        for face in faces:
            listed = hb.Face(hb.Blob.from_file_path(face.path), face.number).unicodes
            if ord(letter) in listed and self.require(face.names[0]).has(letter):
                return face.names[0]
        return None

    def own_families(self) -> set[str]:
        """Name the families in the project's own folders."""
        return {face.names[0] for face in next(self._sources())}

    def _choose(self, family: str, weight: int, italic: bool, thicken: bool, width: float) -> Font | None:
        names = map(folded, GENERIC_FAMILIES.get(family.lower(), (family,)))
        found = (
            [face for face in source if name in map(folded, face.names)] for name in names for source in self._sources()
        )
        if not (faces := next(filter(None, found), None)):
            return None

        def nearest_weight(face: FontFace) -> float:
            return min(max(weight, face.lightest), face.heaviest)

        def distance(face: FontFace) -> tuple[float, ...]:
            gap = nearest_weight(face) - weight
            return abs(face.width - width), face.italic != italic, abs(gap), -gap if weight > 500 else gap

        face = min(faces, key=distance)
        spec = FontSpec(
            face.path,
            self._project.watch(face.path) or "",
            face.number,
            weight=nearest_weight(face) if face.lightest < face.heaviest else 0,
            thickened=thicken and nearest_weight(face) < 600 <= weight,
            slanted=italic and not face.italic,
        )
        return open_font(spec)

    def _sources(self) -> Iterator[list[FontFace]]:
        """Yield the project's fonts, the bundled ones and the system's, each only when it is needed."""
        yield [face for folder in self._own if self._project.contains(folder) for face in self._scan(folder)]
        yield self._scan(BUNDLED / "art" / "fonts")
        yield [face for folder in _system_folders() for face in self._scan(folder)]

    def _scan(self, folder: Path) -> list[FontFace]:
        self._project.watch(folder)
        if folder not in self._folders:
            paths = [path for path in sorted(folder.rglob("*")) if path.suffix.lower() in SUFFIXES and path.is_file()]
            paths = [path for path in paths if folder not in self._own or self._project.contains(path)]
            self._folders[folder] = {path: list(_faces_in(str(path))) for path in paths if os.access(path, os.R_OK)}
        for path in self._folders[folder] if folder in self._own else ():
            self._project.watch(path)  # any of them may be replaced by a font of the family that is wanted
        return [face for faces in self._folders[folder].values() for face in faces]


def _faces_in(path: str) -> Iterator[FontFace]:
    blob = hb.Blob.from_file_path(path)
    for number in range(hb.Face(blob).count):
        face = hb.Face(blob, number)
        style = hb.Font(face).get_style_value
        weight = style(hb.StyleTag.WEIGHT)
        axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
        italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        if names := tuple(name for name_id in NAME_IDS if (name := face.get_name(name_id))):
            lightest, heaviest = axes.get("wght", (weight, weight))
            yield FontFace(path, number, names, lightest, heaviest, italic, style(hb.StyleTag.WIDTH))


def _plain_first(face: FontFace) -> tuple[bool, bool]:
    return not any(word in face.names[0] for word in ("Sans", "Gothic", "Arial")), "Mono" in face.names[0]


def folded(name: str) -> str:
    return name.casefold().replace(" ", "")


def _system_folders() -> list[Path]:
    folders = {
        "win32": ["$LOCALAPPDATA/Microsoft/Windows/Fonts", "$WINDIR/Fonts"],
        "darwin": ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"],
    }.get(sys.platform, ["~/.local/share/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"])
    return [Path(os.path.expandvars(os.path.expanduser(folder))) for folder in folders]
