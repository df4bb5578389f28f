"""Gather the icons and fonts for a new project from the folders around its spreadsheet."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, nearest, warning
from cardgen.icons import library
from cardgen.icons.search import icon_for, same_word
from cardgen.new.pictures import PictureFinder
from cardgen.svg.loader import TYPO_LIKENESS
from cardgen.text.library import SUFFIXES


class TextIcons(NamedTuple):
    files: dict[str, bytes]
    """The designer's own pictures, by their paths in the project."""
    missing: list[str]
    """The names that need a stand-in. The rest come from the library."""


def text_icons(names: Mapping[str, Place], pictures: PictureFinder, problems: list[Diagnostic]) -> TextIcons:
    """Give each `{name}` the designer's own picture, or else the library's, if no other name has taken that."""
    files, own, missing = {}, list[str](), list[str]()
    owners: dict[str, str] = {}
    for name in (name for name in names if not name.startswith(library.PREFIX)):
        if found := pictures.icon(name):
            ending, content = found
            files[f"art/icons/{name}{ending}"] = content
            own.append(name)
        elif not (icon := icon_for(name)) or not same_word(owners.setdefault(icon, name), name):
            missing.append(name)

    def looks_mistyped(name: str) -> bool:
        """A build refuses the library's icon for a name that is nearly that of a file."""
        return bool(nearest(name.lower(), [each.lower() for each in (*own, *missing)], cutoff=TYPO_LIKENESS))

    others = [name for name in names if not name.startswith(library.PREFIX) and name not in own]
    while mistyped := [name for name in others if name not in missing and looks_mistyped(name)]:
        missing += mistyped
    if missing:
        listed = ", ".join(f"{{{name}}}" for name in missing)
        stand_in = "its name stands in" if len(missing) == 1 else "their names stand in"
        lack = "no separate picture" if any(map(icon_for, missing)) else "no picture"
        message, hint = f"There is {lack} for {listed}, so {stand_in}.", f"Replace art/icons/{missing[0]}.svg."
        problems.append(warning("stand-in-icon", message, names[missing[0]], hint=hint))
    return TextIcons(files, missing)


def font_files(sheet: Path) -> Iterator[tuple[str, bytes]]:
    for folder in (sheet.parent / "art" / "fonts", sheet.parent / "fonts"):
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                yield f"art/fonts/{path.relative_to(folder).as_posix()}", path.read_bytes()
