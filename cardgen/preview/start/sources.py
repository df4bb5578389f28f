"""Find what a new game starts from, and keep the files that are dropped on the page until then."""

import os
import re
from pathlib import Path
from typing import Any

from cardgen.deck.sheets import SUFFIXES
from cardgen.google_sheets import download, read_link
from cardgen.inputs import sha256
from cardgen.new.bundled import bundled_decks
from cardgen.preview.refusal import Refused
from cardgen.preview.writer import FONT_SUFFIXES, PICTURE_SUFFIXES

DROPPABLE = (*SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)
_PLAIN_NAME = re.compile(r'[^<>:"|?*\\\0-\x1f]*[^<>:"|?*\\\0-\x1f. ]')


def nearby_sheets() -> list[str]:
    """Name the spreadsheets in the working folder, but not the lock files that Excel keeps beside them."""
    paths = Path.cwd().glob("[!.~]*")
    return sorted(path.name for path in paths if path.suffix.lower() in SUFFIXES and os.path.isfile(path))


def keep_dropped(scratch: Path, drop: str, name: str, data: bytes) -> None:
    """Keep one file of a drop, at its path inside the folder that was dropped."""
    path = _dropped_path(scratch, drop, name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as problem:
        raise Refused(f"{name} cannot be copied: {problem.strerror}.") from None


def source_for(scratch: Path, chosen: dict[str, Any], *, trial: bool = False) -> str | None:
    """Turn the page's choice into a source for `cardgen.new.create`. The page never gives a path of its own."""
    kind, name = chosen.get("kind"), str(chosen.get("name"))
    if kind == "sample":
        return None
    if kind == "copy" and name in bundled_decks():
        return name
    if kind == "nearby" and name in nearby_sheets():
        return os.path.abspath(name)
    if kind == "dropped" and (path := _dropped_path(scratch, str(chosen.get("drop")), name)).is_file():
        return str(path)
    if kind == "link":
        return str(_downloaded(scratch, str(chosen.get("drop")), name) if trial else read_link(name))
    raise Refused(f"{name} is no longer there. Choose it again.")


def _downloaded(scratch: Path, drop: str, address: str) -> Path:
    """Download a sheet once for all the looks and sizes that are tried."""
    link = read_link(address)
    name = f"cards.{link.best_format}"
    if not _dropped_path(scratch, drop, name).exists():
        keep_dropped(scratch, drop, name, download(link, link.best_format).data)
    return _dropped_path(scratch, drop, name)


def _dropped_path(scratch: Path, drop: str, name: str) -> Path:
    parts = name.split("/")
    if not all(map(_PLAIN_NAME.fullmatch, parts)) or not name.lower().endswith(DROPPABLE):
        raise Refused(f"{name} cannot be used. Drop a spreadsheet ({', '.join(SUFFIXES)}), with its pictures.")
    # Pictures are looked for around a spreadsheet, so each drop gets a folder with no neighbours.
    return scratch.joinpath("drops", sha256(drop.encode(errors="replace"))[:16], "files", *parts)
