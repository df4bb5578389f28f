"""Notice when a file that the preview has read, or looked for, is saved."""

import os
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import watchfiles

from cardgen.inputs import Inputs, fingerprint

WAIT_MS = 50
QUIET_MS = 8
"""Time for a program that has emptied a file to fill it again."""
RESCAN_SECONDS = 2
"""Network drives may send no events, so the files are also checked this often."""


class Watcher:
    """Waits for an event in the files' folders, and then asks the files themselves which of them changed.

    Any write counts, even one that leaves the same content: a reader may have seen the file while it was half written.
    """

    def __init__(self) -> None:
        self._signatures: dict[str, object] = {}
        self._unverified: Inputs = {}
        """The fingerprints of files just added, which may have changed between being read and being added."""
        self._events: Generator[object, None, None] | None = None
        self._last_scan = 0.0

    def add(self, inputs: Inputs) -> None:
        """Watch these files too. Any thread may call this."""
        for path, as_read in inputs.copy().items():
            if path not in self._signatures:
                self._signatures[path] = _signature(path)
                self._unverified[path] = as_read

    def watches(self, path: str) -> bool:
        return path in self._signatures

    def wait(self) -> dict[str, bool]:
        """Wait a moment for saves. Give each changed path, and whether it existed both before and after."""
        if not self._woken() and time.monotonic() - self._last_scan < RESCAN_SECONDS:
            return {}
        self._last_scan = time.monotonic()
        saved = {}
        for path, before in self._signatures.copy().items():
            after = self._signatures[path] = _signature(path)
            if after != before:
                saved[path] = before is not None and after is not None
        if self._unverified:
            self.close()  # there may be more folders to watch
        for path in self._unverified.copy():
            if self._unverified.pop(path) != fingerprint(path):
                saved[path] = False
        if saved:
            self.close()  # a watched folder may have been made or replaced
        return saved

    def close(self) -> None:
        if self._events is not None:
            self._events.close()
            self._events = None

    def _woken(self) -> bool:
        """Wait a moment for an event, and tell whether anything may have changed."""
        starting = self._events is None
        if self._events is None:
            self._events = watchfiles.watch(
                *self._folders(),
                watch_filter=None,
                recursive=False,  # a deck may lie in a huge folder, such as Documents
                step=QUIET_MS,
                debounce=WAIT_MS,
                rust_timeout=WAIT_MS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
        try:
            return bool(next(self._events)) or starting or bool(self._unverified)
        except (OSError, RuntimeError):  # a folder has just gone, or the system will watch no more
            self.close()
            time.sleep(WAIT_MS / 1000)
            return True

    def _folders(self) -> set[str]:
        """List the folders in which the watched paths can change or appear."""
        folders: set[str] = set()
        parents = set()
        for path, signature in self._signatures.copy().items():
            parents.add(os.path.dirname(os.path.realpath(path) if os.path.islink(path) else path))
            if isinstance(signature, dict):
                folders.update(signature)
        for parent in map(Path, parents):
            folders.add(str(next((folder for folder in (parent, *parent.parents) if os.path.isdir(folder)), parent)))
        return folders


def _signature(path: str) -> object:
    """Give a value that changes when a file is written, or when a name changes anywhere inside a folder."""
    if os.path.isdir(path):
        return {folder: sorted(names) for folder, _, names in os.walk(path)}
    with suppress(OSError):
        status = os.stat(path)
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return None
