"""Gather the icons and fonts for a new project from the folders around its spreadsheet."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from pathlib import Path
from xml.sax.saxutils import escape

from cardgen.diagnostics import Diagnostic, Place, warning
from cardgen.icons import library
from cardgen.icons.search import icon_for
from cardgen.new.pictures import PictureFinder
from cardgen.svg.loader import ICON_SUFFIXES
from cardgen.text.library import SUFFIXES

DISC_COLOURS = ("#2f7d6b", "#5b4b9e", "#c4552d", "#2a6f97", "#a83a5e", "#b98318", "#5d7a2a", "#556070")
DISC = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <circle cx="50" cy="50" r="48" fill="{colour}"/>
  <text x="50" y="{baseline}" font-family="Nunito" font-weight="900" font-size="{size}" text-anchor="middle"
        fill="white">{letters}</text>
</svg>
"""


def icon_files(
    names: Mapping[str, Place], pictures: PictureFinder, problems: list[Diagnostic]
) -> Iterator[tuple[str, bytes]]:
    """Give each `{name}` the designer's own picture, or the library's, or else a lettered disc."""
    missing = []
    for (name, place), colour in zip(names.items(), cycle(DISC_COLOURS)):
        if name.startswith(library.PREFIX):
            continue
        found = pictures.find(f"icons/{name}")
        if found and found.suffix.lower() in ICON_SUFFIXES:
            yield f"art/icons/{name}{found.suffix.lower()}", found.read_bytes()
        elif not icon_for(name):
            letters = escape(name if len(name) <= 2 else name[0]).upper()
            size, baseline = (68, 74) if len(letters) == 1 else (48, 67)
            yield (
                f"art/icons/{name}.svg",
                DISC.format(colour=colour, letters=letters, size=size, baseline=baseline).encode(),
            )
            missing.append((name, place))
    if missing:
        name, place = missing[0]
        listed = ", ".join(f"{{{name}}}" for name, _ in missing)
        them = "it" if len(missing) == 1 else "each"
        message = f"There is no picture for {listed}, so a lettered disc stands in for {them}."
        problems.append(warning("stand-in-icon", message, place, hint=f"Replace art/icons/{name}.svg."))


def font_files(sheet: Path) -> Iterator[tuple[str, bytes]]:
    for folder in (sheet.parent / "art" / "fonts", sheet.parent / "fonts"):
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                yield f"art/fonts/{path.relative_to(folder).as_posix()}", path.read_bytes()
