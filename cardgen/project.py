"""Names in, files out: finds what a deck names, keeps it inside the project, and remembers what was read."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from cardgen.diagnostics import NOWHERE, CardgenError, Place, error, nearest, suggest

PACKAGE = Path(__file__).resolve().parent
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
DECK_SUFFIXES = (".yaml", ".yml")
MAX_FILE_BYTES = 500_000_000

Inputs = dict[str, str | None]
"""What some work depended on: each path's fingerprint at the time."""


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(path: str | Path) -> str | None:
    """The hash of a file's content or of the names in a folder's tree; None if there is nothing to read."""
    try:
        if os.path.isdir(path):
            return sha256(repr(sorted((folder, sorted(names)) for folder, _, names in os.walk(path))).encode())
        if not os.path.isfile(path):
            return None
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def shown(path: str | Path) -> str:
    """A path as messages give it: relative to the working folder when it is inside it."""
    return os.fspath(path).removeprefix(os.path.join(os.getcwd(), ""))


def known_decks() -> dict[str, Path]:
    """The decks that a bare name reaches: those in ./decks, which hide bundled ones of the same name."""
    return {
        path.stem: path
        for folder in (BUNDLED / "decks", Path.cwd() / "decks")
        for path in sorted(folder.glob("*"))
        if path.suffix.lower() in DECK_SUFFIXES and "." not in path.stem
    }


def find_deck(deck: str | os.PathLike[str]) -> Path:
    """The file for a deck's name or path."""
    name, decks = os.fspath(deck), known_decks()
    if name in decks:
        return decks[name]
    if name.lower().endswith((".csv", ".tsv", ".xlsx", ".xlsm", ".ods")):
        hint = f'Start a game from it: cardgen new mygame --from "{name}"'
        raise CardgenError(error("not-a-deck", f"'{name}' is a spreadsheet, not a deck.", hint=hint))
    stems = (os.path.join("decks", name), name, os.path.join(name, "decks", Path(name).name))
    for path in (name, *(stem + suffix for stem in stems for suffix in ("", *DECK_SUFFIXES))):
        if os.path.isfile(path):
            return Path(os.path.abspath(path))
    raise CardgenError(error("deck-not-found", f"There is no deck called '{name}'.", hint=suggest(name, decks)))


class Project:
    """The files that one deck may read, during one job: each is fingerprinted once."""

    def __init__(self, deck_path: Path, allow: Iterable[str | os.PathLike[str]] = ()) -> None:
        folder = deck_path.parent.resolve()
        self.root = folder.parent if folder.name == "decks" else folder
        self.allowed = (self.root, *(Path(path).resolve() for path in allow))
        self.inputs: Inputs = {}
        self._recording: list[Inputs] = []
        self._found: dict[tuple[str, tuple[Path, ...]], tuple[Path, Inputs]] = {}

    @property
    def home(self) -> Path:
        """Where the user's records go: the project, or the working folder for a bundled deck."""
        return Path.cwd() if self.root == BUNDLED else self.root

    def watch(self, path: str | Path) -> str | None:
        """Note that the work in hand depends on a file, or on its absence. Gives its fingerprint."""
        key = str(path)
        if key not in self.inputs:
            self.inputs[key] = fingerprint(key)
        self.depend({key: self.inputs[key]})
        return self.inputs[key]

    def depend(self, inputs: Inputs) -> None:
        """Note that the work in hand reuses other work, and so shares its inputs."""
        for seen in (self.inputs, *self._recording):
            if not inputs.items() <= seen.items():
                # A file saved during the job was seen in two states, so no later job may trust what came of it.
                seen |= {
                    path: found if seen.get(path, found) == found else "changing" for path, found in inputs.items()
                }

    @contextmanager
    def recording(self) -> Iterator[Inputs]:
        """Collect the inputs of the work done inside the block."""
        self._recording.append({})
        try:
            yield self._recording[-1]
        finally:
            self._recording.pop()

    def unchanged(self, inputs: Inputs) -> bool:
        return all(self.watch(path) == known for path, known in inputs.items())

    def contains(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(folder) for folder in self.allowed)

    def find(self, name: str, *beside: Path, place: Place = NOWHERE, card: str | None = None) -> Path:
        """The file that `name` means: in the folders `beside`, then the project's root, templates/ and art/."""
        if (name, beside) not in self._found:
            with self.recording() as inputs:
                self._found[name, beside] = self._search(name, beside, place, card), inputs
        path, inputs = self._found[name, beside]
        self.depend(inputs)
        return path

    def read(self, path: Path) -> bytes:
        """The content of a file that `find` or `find_deck` gave."""
        place = Place(shown(path))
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

    def _search(self, name: str, beside: tuple[Path, ...], place: Place, card: str | None) -> Path:
        relative = name.strip().replace("\\", "/")
        if "://" in relative or relative.startswith("//"):
            hint = "Save the file in the project's art folder, and give its name."
            message = f"'{name}' is an address, and cardgen fetches nothing."
            raise CardgenError(error("outside-project", message, place, card=card, hint=hint))
        folders = dict.fromkeys((*beside, self.root, self.root / "templates", self.root / "art"))
        paths = [Path(os.path.normpath(folder / relative.replace("\0", ""))) for folder in folders]
        inside = [path for path in paths if self.contains(path)]
        for path in inside:
            if not os.path.isdir(path) and self.watch(path):
                return path
        if not inside or any(os.path.lexists(path) for path in paths if path not in inside):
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
            *(p for top in ("decks", "templates", "art") for p in self.root.glob(f"{top}/**/*")),
        ]
        by_name = {path.name: path for path in sorted(files, reverse=True) if path.is_file()}
        by_name = {path.stem: path for path in by_name.values()} | by_name
        return by_name, frozenset(by_name)
