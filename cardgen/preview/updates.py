"""Hold the latest state of each part of the page, and give a browser the parts that it has not seen."""

import threading
from typing import Any


class Updates:
    def __init__(self) -> None:
        self._parts: dict[str, Any] = {}
        self._changed_at: dict[str, int] = {}
        self._stamp = 0
        """Goes up by one with each change."""
        self._published = threading.Condition()

    def publish(self, **parts: Any) -> None:
        with self._published:
            changed = {name: part for name, part in parts.items() if self._parts.get(name) != part}
            if changed:
                self._stamp += 1
                self._parts |= changed
                self._changed_at |= dict.fromkeys(changed, self._stamp)
                self._published.notify_all()

    def since(self, stamp: int, timeout: float) -> dict[str, Any]:
        """Give the parts that changed after `stamp`, waiting up to `timeout` seconds for one."""
        with self._published:
            self._published.wait_for(lambda: self._stamp != stamp, timeout)
            newer = {name: part for name, part in self._parts.items() if self._changed_at[name] > stamp}
            return {"stamp": self._stamp} | newer
