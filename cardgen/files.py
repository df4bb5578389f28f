"""Replace a file in one step, so that no reader and no crash ever finds half of it."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.3, 0.5)
"""Windows refuses to replace a file that is open, and a virus scanner or another worker may open it for a moment."""


def replace_file(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Write a file whole, or leave it as it was. With `durable`, flush the data to the disk first."""
    with draft_in(path.parent) as draft:
        with open(draft, "xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move_into_place(draft, path)


@contextmanager
def draft_in(folder: str | Path) -> Iterator[Path]:
    """Give an unused name for a temporary file, and delete that file afterwards unless it was moved."""
    draft = Path(folder, f"{os.urandom(8).hex()}.draft")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def move_into_place(draft: Path, path: str | Path, already_there: Callable[[], bool] = lambda: False) -> None:
    """Move a finished draft to `path`, unless `already_there` finds the same content in place."""
    for pause in (*RETRY_SECONDS, None):
        # On Windows, rename will not overwrite a file that another process has just made, and may be about to read.
        move = os.replace if os.path.lexists(path) else os.rename
        try:
            if not already_there():
                move(draft, path)
            return
        except (PermissionError, FileExistsError):
            if pause is None:
                raise
            time.sleep(pause)
