"""Find the files that a deck names, and refuse any outside its project."""

import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.diagnostics import NOWHERE, CardgenError, Place, error, nearest, shown
from cardgen.icons import library
from cardgen.inputs import InputLog, Inputs, sha256

PACKAGE = Path(__file__).resolve().parent
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
MAX_FILE_BYTES = 500_000_000
IN_WORKBOOK = re.compile(r"(.+\.(?:xlsx|xlsm|ods))[/\\]((?:xl|Pictures)[/\\](?!.*\.\.).+)", re.IGNORECASE)
"""A picture inside a workbook, such as `cards.xlsx/xl/media/image1.png`."""
_FRAGMENT = re.compile(r"(.+\.svg)#([^/\\\0]+)", re.IGNORECASE)


class Project(InputLog):
    """The files that one deck may read, during one job: each is fingerprinted once."""

    def __init__(self, deck_path: Path, allow: Iterable[str | os.PathLike[str]] = ()) -> None:
        super().__init__()
        folder = deck_path.parent.resolve()
        self.root = folder.parent if folder.name == "decks" else folder
        self.allowed = (self.root, *(Path(path).resolve() for path in allow))
        self._allowed_prefixes = tuple(map(_as_prefix, self.allowed))
        self._real_folders: dict[str, str] = {}
        self.icon_folders = (self.root / "art" / "icons", self.root / "icons")
        self._usual_folders = (self.root, self.root / "templates", self.root / "art")
        self._found: dict[tuple[str, tuple[Path, ...]], tuple[Path, Inputs]] = {}

    @property
    def home(self) -> Path:
        """Where the user's records go: the project, or the working folder for a bundled deck."""
        return Path.cwd() if self.root == BUNDLED else self.root

    def icon_file_names(self) -> list[str]:
        return [file.stem for folder in self.icon_folders for file in folder.glob("*")]

    def contains(self, path: str | Path) -> bool:
        return _as_prefix(self._real_path(path)).startswith(self._allowed_prefixes)

    def find(self, name: str, *beside: Path, place: Place = NOWHERE, card: str | None = None) -> Path:
        """Find the file that `name` means: in the folders `beside`, then the project's root, templates/ and art/.

        A name such as `game-icons:anvil`, or a picture inside a workbook, gives a path that only `read` can open.
        """
        if (name, beside) not in self._found:
            with self.recording() as inputs:
                self._found[name, beside] = self._search(name, beside, place, card), inputs
        path, inputs = self._found[name, beside]
        self.depend(inputs)
        return path

    def find_picture(self, name: str, *beside: Path, place: Place = NOWHERE) -> Path:
        """Find a picture as `find` does. The path of `file.svg#id` keeps its id, for `split_fragment`."""
        if not (fragment := _FRAGMENT.fullmatch(name.strip())):
            return self.find(name, *beside, place=place)
        return Path(f"{self.find(fragment[1], *beside, place=place)}#{fragment[2]}")

    def read(self, path: Path) -> bytes:
        """Read a file that `find` or `find_deck` gave."""
        if icon := library.name_at(path):
            self.watch(library.ARCHIVE)
            self.watch(path)  # so that the inputs tell which icons were used
            return library.svg(icon).encode()
        place = Place(shown(path))
        if (inside := IN_WORKBOOK.fullmatch(str(path))) and os.path.isfile(inside[1]):
            return _unpacked(self.read(Path(inside[1])), inside[2].replace("\\", "/"), place)
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                message = f"This file is larger than {MAX_FILE_BYTES // 1_000_000} MB."
                raise CardgenError(error("too-large", message, place, hint="Save a smaller copy."))
            data = path.read_bytes()
            self.depend({str(path): sha256(data)})
            return data
        except OSError as problem:
            message = f"This file cannot be read: {problem.strerror}."
            hint = "Close it in other programs, and check its permissions."
            raise CardgenError(error("file-unreadable", message, place, hint=hint)) from None

    def _real_path(self, path: str | Path) -> str:
        """Follow a path's links. Those of a plain file's folder are followed only once, as that is slow."""
        folder, name = os.path.split(path)
        if not _is_plain_file_or_absent(path) or name == os.pardir:
            return os.path.realpath(path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.join(os.path.realpath(folder), "")
        return self._real_folders[folder] + name

    def _search(self, name: str, beside: tuple[Path, ...], place: Place, card: str | None) -> Path:
        relative = name.strip().replace("\\", "/")
        if relative.lower().startswith(library.PREFIX):
            return _library_icon(relative[len(library.PREFIX) :].strip(), place, card)
        if "://" in relative or relative.startswith("//"):
            hint = "Save the file in the project's art folder, and give its name."
            message = f"'{name}' is an address, and cardgen fetches nothing."
            raise CardgenError(error("outside-project", message, place, card=card, hint=hint))
        if inside_workbook := IN_WORKBOOK.fullmatch(relative):
            return self._search(inside_workbook[1], beside, place, card) / inside_workbook[2]
        folders = dict.fromkeys((*beside, *self._usual_folders))
        outside = []
        for folder in folders:
            path = os.path.normpath(os.path.join(folder, relative.replace("\0", "")))
            if not self.contains(path):
                outside.append(path)
            elif not os.path.isdir(path) and self.watch(path):
                return Path(path)
        if len(outside) == len(folders) or any(map(os.path.lexists, outside)):
            hint = "Copy it into the project, or name its folder with --allow."
            message = f"'{name}' is outside the project."
            raise CardgenError(error("outside-project", message, place, card=card, hint=hint))
        hint = self._near_file(relative) or "Put it beside the file that names it, or in templates/ or art/."
        raise CardgenError(error("file-not-found", f"Cannot find '{name}'.", place, card=card, hint=hint))

    def _near_file(self, name: str) -> str | None:
        by_name, names = self._files_by_name
        wanted = name.rsplit("/", 1)[-1]
        match = nearest(wanted, names, cutoff=0.75)
        return f"Did you mean '{by_name[match].relative_to(self.root).as_posix()}'?" if match else None

    @cached_property
    def _files_by_name(self) -> tuple[dict[str, Path], frozenset[str]]:
        """List the project's files for hints, by name and by stem, with the set of those keys."""
        files = [
            *self.root.glob("*"),
            *(path for top in ("decks", "templates", "art") for path in self.root.glob(f"{top}/**/*")),
        ]
        by_name = {path.name: path for path in sorted(files, reverse=True) if path.is_file()}
        by_name = {path.stem: path for path in by_name.values()} | by_name
        return by_name, frozenset(by_name)


def split_fragment(path: Path) -> tuple[Path, str | None]:
    """Split a picture's path into its file, and the id of the one element that is wanted from it."""
    fragment = _FRAGMENT.fullmatch(path.name)
    return (path.with_name(fragment[1]), fragment[2]) if fragment else (path, None)


def _is_plain_file_or_absent(path: str | Path) -> bool:
    try:
        return stat.S_ISREG(os.lstat(path).st_mode)
    except OSError as problem:
        return isinstance(problem, FileNotFoundError)


def _as_prefix(path: str | Path) -> str:
    """Write a path so that all inside it start the same way. Comparing these is much quicker than comparing Paths."""
    return os.path.join(os.path.normcase(path), "")


def _library_icon(name: str, place: Place, card: str | None) -> Path:
    if name.lower() in library.names():
        return library.path_of(name.lower())
    from cardgen.icons.search import hint_for  # only a mistake needs it

    message = f"The icon library has no '{name}'."
    raise CardgenError(error("unknown-icon", message, place, card=card, hint=hint_for(name)))


def _unpacked(workbook: bytes, part: str, place: Place) -> bytes:
    import io
    import zipfile
    import zlib

    with suppress(KeyError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        archive = zipfile.ZipFile(io.BytesIO(workbook))
        entry = archive.getinfo(part)
        if entry.file_size <= MAX_FILE_BYTES and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            with archive.open(entry) as stream:
                return stream.read(entry.file_size)
    hint = "Put the picture in the sheet again, and save it."
    raise CardgenError(error("file-unreadable", "This picture cannot be read from the workbook.", place, hint=hint))
