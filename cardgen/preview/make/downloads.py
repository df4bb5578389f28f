"""Give the files of one build, singly or in a zip, and no other file."""

import io
import os
from pathlib import Path
from zipfile import ZipFile

from cardgen.api import Build
from cardgen.manifest import MANIFEST
from cardgen.preview.refusal import Refused


class Downloads:
    def __init__(self, build_id: str, built: Build) -> None:
        self.build_id, self._folder = build_id, built.folder
        paths = [path for path in built.files if path != built.folder / MANIFEST]
        self._as_built = {path.relative_to(built.folder).as_posix(): _size_and_version(path) for path in paths}

    def listing(self) -> list[dict[str, object]]:
        return [{"name": name, "size": size} for name, (size, _) in self._as_built.items()]

    def read(self, name: str) -> bytes:
        if name not in self._as_built:
            raise Refused("This build made no such file.")
        path = self._folder / name
        try:
            data = path.read_bytes()
        except OSError as problem:
            raise Refused(f"{name} cannot be read: {problem.strerror}. Build it again.") from None
        if _size_and_version(path) != self._as_built[name]:
            raise Refused(f"{name} has changed since this build. Build it again.")
        return data

    def zipped(self) -> bytes:
        """Store the files as they are: PDFs and PNGs are compressed already."""
        content = io.BytesIO()
        with ZipFile(content, "w") as archive:
            for name in self._as_built:
                archive.writestr(name, self.read(name))
        return content.getvalue()


def _size_and_version(path: Path) -> tuple[int, object]:
    try:
        status = os.stat(path)
    except OSError:
        return 0, None
    return status.st_size, (status.st_ino, status.st_mtime_ns)
