"""Refresh a deck's local copies of its Google Sheets, all or none, and never lose an edit."""

import os
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Deck, load
from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, warning
from cardgen.files import replace_file
from cardgen.google_sheets.client import download
from cardgen.google_sheets.record import read_hashes, write_hashes
from cardgen.google_sheets.sources import linked_copies
from cardgen.inputs import sha256
from cardgen.project import Project
from cardgen.versions.changes import Change, changes_in_fields, undrawn_cards

EDITS_FOLDER = "your-edits"


class Pull(NamedTuple):
    files: list[Path]
    changes: list[Change]
    """The cards that were added, removed or changed."""
    diagnostics: list[Diagnostic]
    """Where edited copies were kept, and what is wrong with the deck now."""


def pull(deck: str | os.PathLike[str], *, allow: Iterable[str | os.PathLike[str]] = ()) -> Pull:
    """Download every sheet that the deck links to. Raises CardgenError, and changes no copy, if any fails."""
    path, allow = find_deck(deck), list(allow)
    project = Project(path)
    copies = linked_copies(project, path)
    new = {copy.path: download(copy.link, copy.file_format, copy.place).data for copy in copies}
    # Read the local files only now, so that a save made during the download is not lost.
    before = undrawn_cards(load(path, allow=allow)[0])
    old = {file: project.read(file) if file.exists() else None for file in new}
    try:
        hashes = read_hashes(project.root)
        names = {file: file.relative_to(project.root).as_posix() for file in new}
        kept = [
            _keep_edited_copy(project, file, data)
            for file, data in old.items()
            if data is not None and data != new[file] and sha256(data) != hashes.get(names[file])
        ]
        after, problems = _replace_and_load(path, allow, old, new)
        write_hashes(project.root, hashes | {names[file]: sha256(data) for file, data in new.items()})
    except OSError as problem:
        message = f"The new copy could not be saved: {problem.strerror}."
        place = Place(shown(problem.filename2 or problem.filename or path))
        hint = "Close the file in other programs, such as Excel, and pull again."
        raise CardgenError(error("cannot-write", message, place, hint=hint)) from None
    return Pull(list(new), changes_in_fields(before, undrawn_cards(after)), kept + problems)


def _replace_and_load(
    path: Path, allow: list[str | os.PathLike[str]], old: Mapping[Path, bytes | None], new: Mapping[Path, bytes]
) -> tuple[Deck, list[Diagnostic]]:
    """Put the new copies in place. If the deck cannot read them, put the old ones back."""
    replaced = []
    try:
        for file, data in new.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            replace_file(file, data, durable=True)
            replaced.append(file)
        deck, problems = load(path, allow=allow)
        if not deck.complete:
            message = "The deck cannot read the sheet as it is in Google Sheets now, so your copy is unchanged."
            hint = "Fix the problem above, in Google Sheets or in the deck, and pull again."
            raise CardgenError(*problems, error("cannot-pull", message, Place(shown(path)), hint=hint))
        return deck, problems
    except BaseException:
        for file in replaced:
            if (earlier := old[file]) is None:
                file.unlink()
            else:
                replace_file(file, earlier, durable=True)
        raise


def _keep_edited_copy(project: Project, file: Path, data: bytes) -> Diagnostic:
    folder = project.root / EDITS_FOLDER
    if not project.contains(folder):
        message, hint = "This folder is a link out of the project.", "Make it an ordinary folder."
        raise CardgenError(error("outside-project", message, Place(shown(folder)), hint=hint))
    folder.mkdir(exist_ok=True)
    names = (folder / f"{file.stem}-{number}{file.suffix}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name) or _holds(name, data))
    replace_file(kept, data, durable=True)
    message = f"This file may have changes that are not in Google Sheets, so it was first saved as {shown(kept)}."
    hint = "Make those changes in Google Sheets if you still want them. Then delete that file."
    return warning("local-edits", message, Place(shown(file)), hint=hint)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
