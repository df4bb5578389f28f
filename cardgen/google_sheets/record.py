"""Remember what each local copy held when it was pulled, to tell whether the user has edited it since."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.files import replace_file
from cardgen.inputs import sha256

RECORD = "pulled.json"
"""In the project's root."""
FORMAT = 1


def first_record(name: str, data: bytes) -> dict[str, bytes]:
    """Give the file that records one download, for a new project. `name` is its path from the project's root."""
    return {RECORD: _as_json({name: sha256(data)})}


def read_hashes(root: Path) -> dict[str, str]:
    """Give each copy's hash by its path from the root. Without a record, every copy counts as edited.

    Raises CardgenError for a later format, because a pull would write over what this release cannot read.
    """
    path = root / RECORD
    with suppress(OSError, ValueError, KeyError, TypeError):
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            message = "This record of your Google Sheets was written by a newer cardgen, so nothing was pulled."
            raise CardgenError(error("cannot-pull", message, Place(shown(path)), hint="Upgrade cardgen."))
        return dict(record["sha256"])
    return {}


def write_hashes(root: Path, hashes: Mapping[str, str]) -> None:
    replace_file(root / RECORD, _as_json(hashes))


def _as_json(hashes: Mapping[str, str]) -> bytes:
    return (json.dumps({"format": FORMAT, "sha256": hashes}, indent=1, sort_keys=True) + "\n").encode()
