"""Record which files some work has read, to tell later whether it must be done again."""

import hashlib
import os
import stat
from pathlib import Path

Inputs = dict[str, str | None]
"""What some work depended on: each path's fingerprint at the time."""
CHUNK_BYTES = 65_536


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(path: str | Path) -> str | None:
    """Hash a file's content, or the names in a folder's tree. Return None if there is nothing to read."""
    try:
        mode = os.stat(path).st_mode
        if stat.S_ISDIR(mode):
            return sha256(repr(sorted((folder, sorted(names)) for folder, _, names in os.walk(path))).encode())
        if not stat.S_ISREG(mode):
            return None
        digest = hashlib.sha256()
        with open(path, "rb", buffering=0) as file:
            while chunk := file.read(CHUNK_BYTES):  # for small files, quicker than hashlib.file_digest
                digest.update(chunk)
        return digest.hexdigest()
    except (OSError, ValueError):
        return None


class InputLog:
    """The files that one job has read or looked for. Each is fingerprinted once."""

    def __init__(self) -> None:
        self.inputs: Inputs = {}
        self._recording: list[Inputs] = []

    def watch(self, path: str | Path) -> str | None:
        """Note that the current work depends on a file, or on its absence. Return its fingerprint."""
        key = str(path)
        if key not in self.inputs:
            self.inputs[key] = fingerprint(key)
        if self._recording:
            self.depend({key: self.inputs[key]})
        return self.inputs[key]

    def depend(self, inputs: Inputs) -> None:
        """Note that the current work reuses other work, and so shares its inputs."""
        for seen in (self.inputs, *self._recording):
            if not inputs.items() <= seen.items():
                # A file saved during the job was seen in two states, so no later job may trust what came of it.
                for path, found in inputs.items():
                    seen[path] = found if seen.get(path, found) == found else "changing"

    def recording(self, so_far: Inputs | None = None) -> "_Recording":
        """Collect the inputs of the work done inside a `with` block, adding them to `so_far` if it is given."""
        return _Recording(self._recording, {} if so_far is None else so_far)

    def unchanged(self, inputs: Inputs) -> bool:
        if not self._recording and inputs.items() <= self.inputs.items():  # most files have been looked at already
            return True
        return all(self.watch(path) == known for path, known in inputs.items())


class _Recording:
    """A context manager that is entered several times for each card, and is much quicker than a generator."""

    def __init__(self, open_recordings: list[Inputs], inputs: Inputs) -> None:
        self._open, self._inputs = open_recordings, inputs

    def __enter__(self) -> Inputs:
        self._open.append(self._inputs)
        return self._inputs

    def __exit__(self, *_: object) -> None:
        self._open.pop()
