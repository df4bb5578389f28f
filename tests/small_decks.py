"""Write small decks into the working folder and load them."""

import zipfile
from pathlib import Path
from textwrap import dedent

from cardgen.deck import load
from cardgen.diagnostics import CardgenError


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return path


def write_zip(name, parts):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, content in parts.items():
            archive.writestr(part, content)


def read_zip(name):
    with zipfile.ZipFile(name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


def attempt(text, **options):
    """Return the deck (None if it was refused) and its problems. A `template` line is added below the text."""
    write("game.yaml", dedent(text).lstrip("\n") + "\ntemplate: card.svg\n")
    try:
        return load("game.yaml", **options)
    except CardgenError as refusal:
        return None, refusal.diagnostics


def clean(text, **options):
    deck, found = attempt(text, **options)
    assert found == []
    return deck


def problems(text, **options):
    """List each problem as it is printed, on one line."""
    return [str(problem).replace("\n ", "") for problem in attempt(text, **options)[1]]


def printed(deck):
    """List each card's id, count and fields, as text."""
    return [(card.id, card.count, {key: str(value) for key, value in card.fields.items()}) for card in deck.cards]
