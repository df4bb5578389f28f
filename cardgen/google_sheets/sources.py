"""Find the spreadsheets that a deck takes from Google Sheets."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck.entries import is_source
from cardgen.deck.model import Record
from cardgen.deck.yamlfile import read_yaml
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, has_errors, shown
from cardgen.google_sheets.links import SheetLink, read_link
from cardgen.project import Project

FORMATS = ("xlsx", "ods", "csv", "tsv")


class LinkedCopy(NamedTuple):
    """A local file, and the sheet that it is a copy of."""

    path: Path
    link: SheetLink
    place: Place

    @property
    def file_format(self) -> str:
        return self.path.suffix.lower().removeprefix(".")

    @property
    def address(self) -> str:
        return self.link.export_address(self.file_format)


def linked_copies(project: Project, deck_path: Path) -> list[LinkedCopy]:
    """List each file once, however many of its tabs the deck reads."""
    problems: list[Diagnostic] = []
    top = read_yaml(project, deck_path, problems)
    if has_errors(problems):
        raise CardgenError(*problems)
    copies: dict[Path, LinkedCopy] = {}
    for source in _linked_sources(top):
        place = source.place_of("url")
        copy = LinkedCopy(_local_path(project, deck_path.parent, source), read_link(str(source["url"]), place), place)
        if copies.setdefault(copy.path, copy).address != copy.address:
            message = f"'{source['from']}' is given two different links."
            raise CardgenError(error("cannot-pull", message, place, hint="Give each link a file name of its own."))
    if not copies:
        hint = "Under a 'from:' line, add 'url:' and the sheet's link."
        message = "No spreadsheet of this deck has a link to Google Sheets."
        raise CardgenError(error("cannot-pull", message, Place(shown(deck_path)), hint=hint))
    return list(copies.values())


def _linked_sources(value: Any) -> Iterator[Record]:
    if isinstance(value, Record) and value.get("url") and is_source(value):
        yield value
    elif isinstance(value, Record | tuple):
        for inner in value.values() if isinstance(value, Record) else value:
            yield from _linked_sources(inner)


def _local_path(project: Project, folder: Path, source: Record) -> Path:
    """Find the copy as a build would, or choose its place beside the deck if there is none yet."""
    name, place = str(source["from"]), source.place_of("from")
    try:
        path = project.find(name, folder.resolve())
    except CardgenError:
        path = Path(os.path.normpath(folder.resolve() / name.strip().replace("\\", "/")))
    if not project.contains(path) or path.is_symlink():
        message, hint = f"'{name}' is outside the project, or is a link.", "Keep the copy as a file in the project."
        raise CardgenError(error("outside-project", message, place, hint=hint))
    if path.suffix.lower().removeprefix(".") not in FORMATS:
        message, hint = f"Google Sheets cannot be saved as '{name}'.", "End the file's name with .xlsx or .csv."
        raise CardgenError(error("cannot-pull", message, place, hint=hint))
    return path
