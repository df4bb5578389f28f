"""The files that some work depended on in, those that have been saved since out."""

import os
import time

from cardgen.inputs import Inputs, fingerprint

SETTLING = 0.008
"""Seconds for a program that has emptied a file to fill it again."""


class Watcher:
    def __init__(self) -> None:
        self.known: Inputs = {}
        """Each file's fingerprint when it was last read."""
        self._seen: dict[str, object] = {}

    def add(self, inputs: Inputs) -> None:
        for path, read in inputs.copy().items():
            self.known.setdefault(path, read)

    def changes(self) -> Inputs:
        """The earlier fingerprint of each file that has changed. Only a file that was touched is read."""
        touched = [path for path in self.known.copy() if self._seen.get(path, ()) != _signature(path)]
        if touched:
            time.sleep(SETTLING)
        before = {}
        for path in touched:
            self._seen[path] = _signature(path)
            if (now := fingerprint(path)) != self.known[path]:
                before[path], self.known[path] = self.known[path], now
        return before


def _signature(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
