"""Answer the start page. It names the designer's files, so every address here is guarded as a write is."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import load
from cardgen.deck.sheets import SUFFIXES
from cardgen.deck.sizes import SIZES
from cardgen.diagnostics import shown
from cardgen.new.bundled import bundled_decks
from cardgen.new.looks.spec import STYLES
from cardgen.preview.games import bundled_games, game_id, own_games
from cardgen.preview.replies import json_object
from cardgen.preview.start.projects import CHOICES, make_project, try_project
from cardgen.preview.start.sources import DROPPABLE, keep_dropped, nearby_sheets
from cardgen.preview.start.thumbnails import thumbnails
from cardgen.preview.workspace import Workspace

_one_at_a_time = threading.Lock()
"""Two tabs must not fill the same new folder."""


class StartRequest(NamedTuple):
    workspace: Workspace
    query: Mapping[str, str]
    body: bytes


def choices(request: StartRequest) -> object:
    return {
        "folder": str(Path.cwd()),
        "games": [{"id": game_id(path), "name": path.stem, "file": shown(path)} for path in own_games()],
        "bundled": [{"id": game_id(path), "name": path.stem} for path in bundled_games()],
        "starters": [name for name, path in bundled_decks().items() if path not in bundled_games()],
        "sheets": nearby_sheets(),
        "sheetSuffixes": SUFFIXES,
        "droppable": DROPPABLE,
        "sizes": {name: str(size) for name, size in SIZES.items()},
        "styles": STYLES,
    }


def cover(request: StartRequest) -> object:
    workspace = request.workspace
    deck, _ = load(workspace.deck_path(request.query.get("game", "")), allow=workspace.allow)
    return {"name": deck.name, "total": deck.total, "faces": thumbnails(deck, 3)}


def drop(request: StartRequest) -> object:
    workspace, query, body = request
    keep_dropped(workspace.scratch, query.get("drop", ""), query.get("name", ""), body)
    return {}


def trial(request: StartRequest) -> object:
    with _one_at_a_time:
        return try_project(request.workspace.scratch, json_object(request.body, CHOICES))


def create(request: StartRequest) -> object:
    chosen = json_object(request.body, CHOICES | {"name": str})
    with _one_at_a_time:
        return {"id": game_id(make_project(request.workspace.scratch, chosen["name"], chosen))}


WRITES: dict[str, Callable[[StartRequest], object]] = {
    f"/start/{route.__name__}": route for route in (choices, cover, drop, trial, create)
}
