"""A name, and perhaps a spreadsheet or a bundled game, in; a project that builds out. Nothing is overwritten."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.ids import safe
from cardgen.deck.settings import read_die
from cardgen.deck.sheets import SUFFIXES
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, suggest
from cardgen.new.bundled import bundled_decks, copy_of
from cardgen.new.generated import STARTER, project_for
from cardgen.schema import deck_schema

SCHEMA = "deck.schema.json"


class Created(NamedTuple):
    deck: Path
    warnings: list[Diagnostic]


def create(name: str, source: str | None = None, size: str = "poker") -> Created:
    """`source` is a spreadsheet's path or a bundled deck's name. Raises CardgenError, and writes nothing, if amiss."""
    folder = Path(os.path.abspath(name))
    slug, problems = folder.name, list[Diagnostic]()
    if not name or safe(slug, "-_ ") != "-".join(slug.split()):
        hint = f"Use letters, digits, spaces and hyphens, such as {safe(slug, '-_') or 'my-game'}."
        raise CardgenError(error("bad-name", f"'{name}' will not do as a deck's name.", hint=hint))
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        hint = "Choose another name: cardgen never overwrites."
        raise CardgenError(error("already-exists", f"There is already something called '{name}'.", hint=hint))
    if source in bundled_decks():
        files = copy_of(bundled_decks()[source], slug)
    elif source is None or os.path.isfile(source):
        typed = _typed_size(size)
        card = read_die(Record({"size": Record(typed) if isinstance(typed, dict) else typed}), problems).size
        if problems:
            raise CardgenError(*problems)
        files = project_for(Path(source or STARTER / "cards.csv").absolute(), slug, card, typed, problems)
    else:
        sheets = [str(path) for path in Path(source).parent.glob("*") if path.suffix.lower() in SUFFIXES]
        hint = suggest(
            source, [*bundled_decks(), *sheets], f"Give a spreadsheet's path, or one of: {', '.join(bundled_decks())}."
        )
        raise CardgenError(error("file-not-found", f"Cannot find '{source}'.", hint=hint))

    deck = f"decks/{slug}.yaml"
    files[deck] = f"# yaml-language-server: $schema={SCHEMA}\n".encode() + files[deck]
    files[f"decks/{SCHEMA}"] = json.dumps(deck_schema(), indent=2).encode()
    for path, content in files.items():
        _write(folder / path, content)
    return Created(folder / deck, problems)


def _typed_size(size: str) -> str | dict[str, str]:
    """As a deck would give it: `63x88mm` is a width and a height."""
    width, by, height = size.lower().replace(" ", "").partition("x")
    if not (by and width[:1].isdigit()):
        return size
    return {"width": width if width[-1].isalpha() else width + height.lstrip("0123456789.,"), "height": height}


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as problem:
        message, hint = f"This file cannot be written: {problem.strerror}.", "Choose a folder of your own."
        raise CardgenError(error("cannot-write", message, Place(str(path)), hint=hint)) from None
