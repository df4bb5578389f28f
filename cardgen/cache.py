"""Keep the cache's blobs and signed records, treating a corrupt entry as a cache miss."""

import hashlib
import json
import os
import sys
import sysconfig
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cardgen.files import draft_in, move_into_place, replace_file
from cardgen.inputs import fingerprint, sha256
from cardgen.project import PACKAGE


class Artifact(NamedTuple):
    """Something drawn: a blob, the other blobs that it refers to, and the glyphs that it needs in a PDF."""

    blob: str
    parts: Sequence[str] = ()
    letters: Mapping[str, dict[str, str]] = {}


class Blobs(Protocol):
    """Somewhere to keep bytes under a name."""

    def put(self, data: bytes) -> str: ...

    def get(self, blob: str) -> bytes: ...


class MemoryStore:
    """Blobs for work that is thrown away, numbered since that is quicker than hashing them."""

    def __init__(self) -> None:
        self._blobs: list[bytes] = []

    def put(self, data: bytes) -> str:
        self._blobs.append(data)
        return str(len(self._blobs) - 1)

    def get(self, blob: str) -> bytes:
        return self._blobs[int(blob)]


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._blobs = str(folder / "blobs")
        self._verified: set[str] = set()

    def path(self, blob: str) -> str:
        return os.path.join(self._blobs, blob)

    def has(self, blob: str) -> bool:
        if blob not in self._verified and fingerprint(self.path(blob)) == blob:
            self._verified.add(blob)
        return blob in self._verified

    def is_at(self, blob: str, path: Path) -> bool:
        """Tell whether a file is a link to this blob, which tells what it holds without reading it again."""
        return path.is_file() and blob in self._verified and path.samefile(self.path(blob))

    def get(self, blob: str) -> bytes:
        with open(self.path(blob), "rb") as file:
            return file.read()

    def put(self, data: bytes) -> str:
        if (blob := sha256(data)) not in self._verified:
            try:
                with open(self.path(blob), "xb") as file:
                    file.write(data)
            except (FileExistsError, FileNotFoundError):
                return blob if self.has(blob) else self.put_parts([data])
            self._verified.add(blob)
        return blob

    def put_parts(self, parts: Iterable[bytes]) -> str:
        digest = hashlib.sha256()
        os.makedirs(self._blobs, exist_ok=True)
        with draft_in(self._blobs) as draft:
            with open(draft, "xb") as file:
                for part in parts:
                    digest.update(part)
                    file.write(part)
            blob = digest.hexdigest()
            move_into_place(draft, self.path(blob), already_there=lambda: self.has(blob))
        self._verified.add(blob)
        return blob

    def keep_only(self, blobs: Collection[str]) -> None:
        for name in os.listdir(self._blobs) if os.path.isdir(self._blobs) else ():
            if name not in blobs:
                with suppress(PermissionError):  # its link is open in a viewer, so a later build deletes it
                    os.unlink(self.path(name))
                self._verified.discard(name)

    def clear(self) -> None:
        """Forget every face."""
        self.keep_only(())
        for index in self.folder.glob("faces-*"):
            index.unlink()

    def recall(self, name: str) -> Any:
        """Read a record. Return None unless this copy of cardgen wrote it in this same folder."""
        try:
            signature, _, text = (self.folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return json.loads(text) if signature == self._signature(text) else None

    def remember(self, name: str, record: Any) -> None:
        text = json.dumps(record).encode()
        replace_file(self.folder / name, self._signature(text) + b"\n" + text)

    def _signature(self, text: bytes) -> bytes:
        """Sign a record. Records hold compiled templates, so one from someone else's project must never be used."""
        return sha256(f"{_installation()}{self.folder.stat().st_ino}{Path.cwd()}".encode() + text).encode()


@cache
def _installation() -> str:
    """Make a hash that changes with cardgen's code or any library, and that another computer cannot guess."""
    sources = []
    for folder, _, names in os.walk(PACKAGE):
        sources += [os.path.join(folder, name) for name in names if name.endswith(".py")]
    stamps = [(file.st_mtime_ns, file.st_ctime_ns, file.st_ino) for file in map(os.stat, sorted(sources))]
    libraries = sorted(name for name in os.listdir(sysconfig.get_path("purelib")) if name.endswith(".dist-info"))
    return sha256(repr((sys.version, libraries, stamps)).encode())
