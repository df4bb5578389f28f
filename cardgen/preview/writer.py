"""Write a project's decks, templates and art. Every change that the page makes to them goes through here."""

import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from cardgen.files import draft_in, move_into_place
from cardgen.preview.refusal import Refused
from cardgen.project import BUNDLED

FOLDERS = ("decks", "templates", "art")
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", *PICTURE_SUFFIXES, *FONT_SUFFIXES)
READ_ONLY = "This game comes with cardgen, so it cannot be changed. Choose “Make a copy” to get your own."


class Writer:
    def __init__(self, root: Path, is_used: Callable[[Path], bool]) -> None:
        """`is_used` tells whether the deck reads a file: a small project keeps its files beside the deck."""
        self.root, self._is_used = root, is_used
        self.read_only = root == BUNDLED
        self._writing = threading.Lock()

    def write(self, path: Path, data: bytes, *, expected: bytes | None) -> None:
        """Replace a file in one step, if it still holds `expected`. With None, there must be no such file yet."""
        with self._writing:
            target = self._permitted(path)
            try:
                self._replace(target, data, expected)
            except OSError as problem:
                hint = "Close it in other programs, and check its permissions."
                raise Refused(f"{target.name} cannot be saved: {problem.strerror}. {hint}") from None

    def _replace(self, target: Path, data: bytes, expected: bytes | None) -> None:
        def require_unchanged() -> bool:
            if (target.read_bytes() if target.exists() else None) != expected:
                raise Refused(f"{target.name} was changed by another program, so this change was not saved.")
            return False

        require_unchanged()
        if expected is not None and not target.stat().st_mode & 0o200:
            raise Refused(f"{target.name} is read-only.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft_in(target.parent) as draft:
            with open(draft, "xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if expected is not None:
                shutil.copymode(target, draft)
            move_into_place(draft, target, require_unchanged)  # flushing takes long enough for another save

    def _permitted(self, path: Path) -> Path:
        """Give a file's path under the project's real folder, or refuse it."""
        if self.read_only:
            raise Refused(READ_ONLY)
        path = Path(os.path.abspath(path))
        # The project itself may be reached through a link, as macOS's /tmp is.
        root = next((folder for folder in reversed(path.parents) if folder.resolve() == self.root), None)
        if root is None:
            raise Refused(f"{path.name} is outside the project, so it cannot be changed from here.")
        inside = path.relative_to(root)
        target = self.root / inside
        if Path(os.path.realpath(target)) != target:
            raise Refused(f"{inside.as_posix()} is reached through a link, so it cannot be changed from here.")
        is_hidden = any(part.startswith(".") for part in inside.parts)
        is_ours = inside.parts[0] in FOLDERS or (target.is_file() and self._is_used(path))
        if is_hidden or not is_ours or target.suffix.lower() not in SUFFIXES:
            raise Refused(f"{inside.as_posix()} is not one of the project's decks, templates or pictures.")
        return target
