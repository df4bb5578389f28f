"""Find the files of a deck's icons."""

from pathlib import Path

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError, Diagnostic


def find_icons(deck: Deck, problems: list[Diagnostic]) -> dict[str, Path]:
    """Map each icon's name to its file. Add to `problems` for one that cannot be found."""
    icons = {}
    listed = deck.section("icons")
    for name, file in listed.items():
        try:
            icons[name] = deck.project.find(str(file), deck.path.parent, place=listed.place_of(name))
        except CardgenError as problem:
            problems += problem.diagnostics
    return icons
