"""Keep the cache's blobs and signed records, treating a corrupt entry as a cache miss."""

import hashlib
import os
import pickle
import stat
import sys
import sysconfig
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cardgen.files import draft_in, move_into_place, replace_file
from cardgen.inputs import fingerprint, sha256
from cardgen.project import PACKAGE
from cardgen.threads import for_each_in_threads

PACK = "small-blobs"
SMALL_BYTES = 4096
MEMORY_BYTES = 8_000_000
"""Once a process holds this much in new small blobs, the rest get files like any other."""


class Artifact(NamedTuple):
    """Something drawn: a blob, the other blobs that it refers to, and the glyphs that it needs in a PDF."""

    blob: str
    parts: Sequence[str] = ()
    letters: Mapping[str, dict[str, str]] = {}

    @property
    def blobs(self) -> tuple[str, ...]:
        return self.blob, *self.parts


class Blobs(Protocol):
    """Somewhere to keep bytes under a name."""

    def put(self, data: bytes) -> str: ...

    def get(self, blob: str) -> bytes: ...


class MemoryStore:
    """Blobs for work that is thrown away, numbered since that is quicker than hashing them."""

    def __init__(self) -> None:
        self._blobs: list[bytes] = []
        self.size = 0

    def put(self, data: bytes) -> str:
        self._blobs.append(data)
        self.size += len(data)
        return str(len(self._blobs) - 1)

    def get(self, blob: str) -> bytes:
        return self._blobs[int(blob)]


class Store:
    """Blobs by their hash, and records by name.

    Making a file takes longer than making a card's PDF form. So small blobs stay in memory, until `keep_only` saves
    them all in one file, the pack. Another process sees them no sooner, unless it is given them by `hand_over`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._blobs = str(folder / "blobs")
        self._verified: set[str] = set()
        """The blobs whose files are known to be whole."""
        self._small: dict[str, bytes] = {}
        self._room = MEMORY_BYTES
        self._to_hand_over: list[bytes] = []
        self._last_read = lru_cache(1)(self.get)

    def __reduce__(self) -> tuple[type["Store"], tuple[Path]]:
        return Store, (self.folder,)  # a worker has no use for this process's blobs

    def path(self, blob: str) -> str:
        """Return the blob's own file, making one for a small blob."""
        if (data := self._in_memory(blob)) is not None and not self._has_file(blob):
            self.put_parts([data])
        return self._file(blob)

    def has(self, blob: str) -> bool:
        return self._in_memory(blob) is not None or self._has_file(blob)

    def look_for(self, blobs: Iterable[str]) -> None:
        """Check many blobs' files at once, so that `has` need not."""
        for_each_in_threads(self._has_file, [blob for blob in set(blobs) if self._in_memory(blob) is None])

    def is_at(self, blob: str, path: Path) -> bool:
        """Tell, more quickly than hashing would, that a file is a link to this blob or a copy. It may miss some."""
        if blob not in self._verified:
            return False
        try:
            found, own = os.stat(path), os.stat(self._file(blob))
            if os.path.samestat(found, own):
                return True
            is_alike = stat.S_ISREG(found.st_mode) and found.st_size == own.st_size < MEMORY_BYTES
            return is_alike and path.read_bytes() == self._last_read(blob)
        except OSError:
            return False

    def get(self, blob: str) -> bytes:
        if (data := self._in_memory(blob)) is not None:
            return data
        with open(self._file(blob), "rb") as file:
            return file.read()

    def put(self, data: bytes) -> str:
        if (blob := sha256(data)) in self._verified or blob in self._small:
            return blob
        if len(data) <= min(SMALL_BYTES, self._room):
            self._small[blob] = data
            self._to_hand_over.append(data)
            self._room -= len(data)
            return blob
        try:
            with open(self._file(blob), "xb") as file:
                file.write(data)
        except (FileExistsError, FileNotFoundError):
            return blob if self._has_file(blob) else self.put_parts([data])
        self._verified.add(blob)
        return blob

    def hand_over(self) -> list[bytes]:
        """Return the small blobs that are new since the last call, for another process to `put`."""
        new, self._to_hand_over = self._to_hand_over, []
        return new

    def put_parts(self, parts: Iterable[bytes]) -> str:
        digest = hashlib.sha256()
        os.makedirs(self._blobs, exist_ok=True)
        with draft_in(self._blobs) as draft:
            with open(draft, "xb") as file:
                for part in parts:
                    digest.update(part)
                    file.write(part)
            blob = digest.hexdigest()
            move_into_place(draft, self._file(blob), already_there=lambda: self._has_file(blob))
        self._verified.add(blob)
        return blob

    def keep_only(self, blobs: Collection[str]) -> None:
        for name in os.listdir(self._blobs) if os.path.isdir(self._blobs) else ():
            if name not in blobs:
                with suppress(PermissionError):  # its link is open in a viewer, so a later build deletes it
                    os.unlink(self._file(name))
                self._verified.discard(name)
        self._pack = {blob: data for blob, data in (self._pack | self._small).items() if blob in blobs}
        self._small, self._room, self._to_hand_over = {}, MEMORY_BYTES, []
        if self._pack:
            self.remember(PACK, self._pack)
        else:
            (self.folder / PACK).unlink(missing_ok=True)

    def clear(self) -> None:
        """Forget every face."""
        self.keep_only(())
        for index in self.folder.glob("faces-*"):
            index.unlink()

    def recall(self, name: str) -> Any:
        """Read a record. Return None unless this copy of cardgen wrote it in this same folder."""
        try:
            signature, _, data = (self.folder / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return pickle.loads(data) if signature == self._signature(data) else None

    def remember(self, name: str, record: Any) -> None:
        data = pickle.dumps(record)
        self.folder.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # on Linux, replacing a file makes the disk write it out; a lost record is only a miss
            os.unlink(self.folder / name)
        replace_file(self.folder / name, self._signature(data) + b"\n" + data)

    @cached_property
    def _pack(self) -> dict[str, bytes]:
        return self.recall(PACK) or {}

    def _in_memory(self, blob: str) -> bytes | None:
        return self._small[blob] if blob in self._small else self._pack.get(blob)

    def _file(self, blob: str) -> str:
        return os.path.join(self._blobs, blob)

    def _has_file(self, blob: str) -> bool:
        if blob not in self._verified and fingerprint(self._file(blob)) == blob:
            self._verified.add(blob)
        return blob in self._verified

    def _signature(self, text: bytes) -> bytes:
        """Sign a record. Reading one runs code, so one from someone else's project must never be used."""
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
