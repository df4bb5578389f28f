"""List the fonts, pictures and icons that the page offers."""

from contextlib import suppress
from pathlib import Path

from cardgen.icons import library
from cardgen.icons.search import search
from cardgen.preview.uploads import font_family
from cardgen.preview.writer import FONT_SUFFIXES, PICTURE_SUFFIXES
from cardgen.project import BUNDLED

MAX_ICONS, MAX_PICTURES = 48, 1000
FIRST_ICONS = ("coin", "heart", "sword", "shield", "star", "card", "dice", "fire")
"""What is searched for until the designer types a word."""


def font_families(root: Path) -> list[str]:
    """List the project's fonts, then the bundled ones. The system's would be missing on another computer."""
    families = []
    for folder in (root / "art" / "fonts", root / "fonts", BUNDLED / "art" / "fonts"):
        for path in _files(folder, FONT_SUFFIXES):
            with suppress(OSError):
                families.append(font_family(path.read_bytes()))
    return [family for family in dict.fromkeys(families) if family]


def picture_files(root: Path) -> list[str]:
    return [path.relative_to(root).as_posix() for path in _files(root / "art", PICTURE_SUFFIXES)[:MAX_PICTURES]]


def library_icons(words: str) -> list[dict[str, str]]:
    names = search(words, MAX_ICONS) if words.strip() else [name for word in FIRST_ICONS for name in search(word, 3)]
    return [{"name": name, "href": library.PREFIX + name, "svg": library.svg(name)} for name in dict.fromkeys(names)]


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in suffixes and not path.is_symlink())
