"""Remember what each local copy held when it was pulled, to tell whether the user has edited it since."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.files import replace_file
from cardgen.inputs import sha256

RECORD = "pulled.json"
"""In the project's root."""
FORMAT = 1


def first_record(name: str, data: bytes) -> dict[str, bytes]:
    """Give the file that records one download, for a new project. `name` is its path from the project's root."""
    return {RECORD: _as_json({name: sha256(data)})}


def read_hashes(root: Path) -> dict[str, str]:
    """Give each copy's hash by its path from the root. Without a record, every copy counts as edited."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        return dict(json.loads((root / RECORD).read_bytes())["sha256"])
    return {}


def write_hashes(root: Path, hashes: Mapping[str, str]) -> None:
    replace_file(root / RECORD, _as_json(hashes))


def _as_json(hashes: Mapping[str, str]) -> bytes:
    return (json.dumps({"format": FORMAT, "sha256": hashes}, indent=1, sort_keys=True) + "\n").encode()
