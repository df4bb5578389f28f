"""List the parts of a built game: every object that The Game Crafter should hold, each after those it needs."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardgen.api import Build
from cardgen.inputs import sha256
from cardgen.output import MANIFEST
from cardgen.targets.thegamecrafter.cards import VENDOR
from cardgen.targets.thegamecrafter.order import ORDER
from cardgen.upload.client import route

GAME, FOLDER, DESIGNER, USER, HOME = "game", "folder", "designer", "user", "home"
"""Keys. The last three are the account's own, and cardgen never makes them."""


class Link(str):
    """A field's value that is another part's key, and is sent as that part's id."""


class Kind(NamedTuple):
    noun: str
    parent: str
    """The kind of object that holds it."""
    parent_field: str
    listed_as: str
    contents: str | None = None
    """The list that must be empty before it may be removed."""


KINDS = {
    "game": Kind("game", "designer", "designer_id", "games", "decks"),
    "folder": Kind("folder", "folder", "parent_id", "folders", "files"),
    "file": Kind("file", "folder", "folder_id", "files", "references"),
    "deck": Kind("deck", "game", "game_id", "decks", "cards"),
    "card": Kind("card", "deck", "deck_id", "cards"),
    "tuckbox": Kind("box", "game", "game_id", "tuckboxes"),
    "booklet": Kind("booklet", "game", "game_id", "booklets", "pages"),
    "bookletpage": Kind("page", "booklet", "booklet_id", "pages"),
    "gamedownload": Kind("download", "game", "game_id", "downloads"),
}
PRIVATE = {"private_viewing": 1, "private_sales": 1}
"""Without these, anyone with a game's address can see it and buy it, even before it is published."""


def list_path(kind: str, parent: str) -> str:
    """Give the route that lists the objects of this kind in the object whose id is `parent`."""
    return route(KINDS[kind].parent, parent, KINDS[kind].listed_as)


class Part(NamedTuple):
    key: str
    """The same from one upload to the next, for as long as the object can be kept."""
    kind: str
    name: str
    parent: str
    fields: Mapping[str, Any] = {}
    """Kept up to date."""
    fixed: Mapping[str, Any] = {}
    """Sent only to make it."""
    path: Path | None = None


class Order(NamedTuple):
    parts: list[Part]
    designer: str | None

    @property
    def game(self) -> Part:
        return self.parts[0]

    @property
    def digest(self) -> str:
        return sha256(repr([(part.key, part.fields) for part in self.parts]).encode())


def read_order(built: Build) -> Order:
    folder = built.folder / VENDOR
    order = json.loads((folder / ORDER).read_bytes())
    manifest = json.loads((built.folder / MANIFEST).read_bytes())
    hashes = {file["path"]: file["sha256"] for file in manifest["files"]}
    files: dict[str, Part] = {}

    def file(path: str) -> Link:
        """Equal pictures are one file."""
        digest, name = hashes[f"{VENDOR}/{path}"], PurePosixPath(path)
        label = f"{name.stem.partition('[')[0][:36]}-{digest[:8]}{name.suffix}"
        return Link(files.setdefault(digest, Part(file_key(digest), "file", label, FOLDER, path=folder / path)).key)

    components = [*_deck(order["deck"], file), *_extras(order, file)]
    name = order["game"]["name"]
    game = Part(GAME, "game", name, DESIGNER, order["game"], fixed=PRIVATE)
    store = Part(FOLDER, "folder", name, HOME, fixed={"user_id": Link(USER)})
    return Order([game, store, *files.values(), *components], order["designer"])


def file_key(digest: str) -> str:
    return f"file {digest}"


def _deck(deck: dict[str, Any], file: Callable[[str], Link]) -> Iterator[Part]:
    """The commonest back is the deck's, and other cards carry their own."""
    key, backs = f"deck {deck['product']}", [file(card["back"]) for card in deck["cards"]]
    shared = Counter(backs).most_common(1)[0][0]
    yield Part(key, "deck", "Cards", GAME, {"back_id": shared}, {"identity": deck["product"]})
    for card, back in zip(deck["cards"], backs, strict=True):
        own = {"back_from": "Deck"} if back == shared else {"back_from": "Card", "back_id": back}
        fields = {"quantity": card["copies"], "face_id": file(card["face"]), **own}
        yield Part(f"{key}/{card['name']}", "card", card["name"], key, fields)


def _extras(order: dict[str, Any], file: Callable[[str], Link]) -> Iterator[Part]:
    if box := order["box"]:
        fields: dict[str, Any] = {"outside_id": file(box["file"])}
        yield Part(f"box {box['product']}", "tuckbox", "Box", GAME, fields, {"identity": box["product"]})
    if booklet := order["booklet"]:
        key = f"booklet {booklet['product']}"
        yield Part(key, "booklet", "Rules", GAME, fixed={"identity": booklet["product"]})
        for number, page in enumerate(booklet["pages"], 1):
            fields = {"sequence_number": number, "image_id": file(page)}
            yield Part(f"{key}/{number}", "bookletpage", f"Page {number}", key, fields)
    if order["download"]:  # the key names the file, so new rules replace the whole download
        rules = file(order["download"])
        yield Part(f"download of {rules}", "gamedownload", "Rules", GAME, fixed={"file_id": rules})
