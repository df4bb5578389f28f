"""List the games that the page may open: those in the working folder, and the bundled ones."""

import os
import re
from pathlib import Path

from cardgen.deck_names import DECK_SUFFIXES
from cardgen.inputs import sha256
from cardgen.project import BUNDLED

LISTS_CARDS = re.compile(rb"^(?:\xef\xbb\xbf)?(?:cards|components) *:", re.MULTILINE)


def game_id(deck: Path) -> str:
    """Name a game in addresses. The name is the same in every run, so that a tab can reconnect."""
    return sha256(os.fsencode(deck.resolve()))[:12]


def own_games() -> list[Path]:
    """List the decks of the working folder, and of the projects directly inside it."""
    folder = Path.cwd()
    in_projects = [path for pattern in ("decks/*", "[!.]*/decks/*") for path in folder.glob(pattern) if _is_named(path)]
    loose = [path for path in folder.glob("*") if _is_named(path) and _lists_cards(path)]
    return sorted(path for path in (*in_projects, *loose) if path.parent.resolve() != BUNDLED / "decks")


def bundled_games() -> list[Path]:
    return sorted(filter(_is_named, BUNDLED.glob("decks/*")))


def _is_named(path: Path) -> bool:
    """Tell whether a file is named as a deck is. A translation has a second dot."""
    return path.suffix.lower() in DECK_SUFFIXES and "." not in path.stem and os.path.isfile(path)


def _lists_cards(path: Path) -> bool:
    try:
        return bool(LISTS_CARDS.search(path.read_bytes()))
    except OSError:
        return False
