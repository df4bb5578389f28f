"""List the parts of a built game: every object that The Game Crafter should hold, each after those it needs."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardgen.api import Build
from cardgen.inputs import sha256
from cardgen.manifest import MANIFEST
from cardgen.targets.thegamecrafter.order import ORDER
from cardgen.targets.thegamecrafter.products import VENDOR
from cardgen.upload.client import route

# The keys of the two parts that every game has.
GAME = "game"
FOLDER = "folder"
# The keys of objects that the account already has. cardgen never creates them.
DESIGNER = "designer"
USER = "user"
HOME = "home"


class PartLink(str):
    """A field's value that is another part's key, and is sent as that part's id."""


class ObjectKind(NamedTuple):
    """One type of object in the API."""

    noun: str
    """What messages call it."""
    parent: str
    """The kind of object that holds it."""
    parent_field: str
    listed_as: str
    """The name of the parent's list that it appears in."""
    contents: str | None = None
    """The list that must be empty before it may be removed."""
    known_by: str = "name"
    """The field that tells it from the others in its parent."""


KINDS = {
    "game": ObjectKind("game", "designer", "designer_id", "games", "decks"),
    "folder": ObjectKind("folder", "folder", "parent_id", "folders", "files"),
    "file": ObjectKind("file", "folder", "folder_id", "files", "references"),
    "deck": ObjectKind("deck", "game", "game_id", "decks", "cards"),
    "card": ObjectKind("card", "deck", "deck_id", "cards"),
    "twosidedsluggedset": ObjectKind("set", "game", "game_id", "twosidedsluggedsets", "members"),
    "twosidedslugged": ObjectKind("piece", "twosidedsluggedset", "set_id", "members"),
    "twosidedset": ObjectKind("set", "game", "game_id", "twosidedsets", "members"),
    "twosided": ObjectKind("piece", "twosidedset", "set_id", "members"),
    "onesidedgloss": ObjectKind("board", "game", "game_id", "onesidedglosses"),
    "onesided": ObjectKind("mat", "game", "game_id", "onesideds"),
    "gamepart": ObjectKind("stock part", "game", "game_id", "gameparts", known_by="part_id"),
    "tuckbox": ObjectKind("box", "game", "game_id", "tuckboxes"),
    "twosidedbox": ObjectKind("box", "game", "game_id", "twosidedboxes"),
    "twosidedboxgloss": ObjectKind("box", "game", "game_id", "twosidedboxglosses"),
    "booklet": ObjectKind("booklet", "game", "game_id", "booklets", "pages"),
    "bookletpage": ObjectKind("page", "booklet", "booklet_id", "pages"),
    "gamedownload": ObjectKind("download", "game", "game_id", "downloads"),
}
OTHER_LIST_NAMES = {"twosidedsluggedsets": "twosidedsluggeds", "twosidedsets": "twosideds"}
"""A working client finds a game's sets under the first name, and the developer pages give the second."""
MEMBERS = {
    "deck": ("card", "Deck", "Card"),
    "twosidedsluggedset": ("twosidedslugged", "Set", "Component"),
    "twosidedset": ("twosided", "Set", "Component"),
}
"""For each kind of set: the kind of its members, and their `back_from` for the set's back and for their own."""
PIECES = ("card", "twosidedslugged", "twosided", "onesidedgloss", "onesided")
"""The kinds that stand for one of the deck's cards."""
LONGEST_NAME = 50
PRIVATE = {"private_viewing": 1, "private_sales": 1}
"""Without these, anyone with a game's address can see it and buy it, even before it is published."""


def list_path(kind: str, parent: str) -> str:
    """Give the route that lists the objects of this kind in the object whose id is `parent`."""
    return route(KINDS[kind].parent, parent, KINDS[kind].listed_as)


class Part(NamedTuple):
    """One object that the site should hold."""

    key: str
    """The same from one upload to the next, for as long as the object can be kept."""
    kind: str
    name: str
    parent: str
    fields: Mapping[str, Any] = {}
    """The fields that every upload keeps up to date."""
    fixed: Mapping[str, Any] = {}
    """The fields that are sent only when it is created."""
    path: Path | None = None


class UploadOrder(NamedTuple):
    """Everything to upload. The game is the first part."""

    parts: list[Part]
    designer: str | None

    @property
    def game(self) -> Part:
        return self.parts[0]

    @property
    def pieces(self) -> int:
        """How many cards and other printed pieces it has."""
        return sum(part.fields["quantity"] for part in self.parts if part.kind in PIECES)

    @property
    def rules_unprinted(self) -> bool:
        return any(part.kind == "gamedownload" for part in self.parts)

    @property
    def digest(self) -> str:
        return sha256(repr([(part.key, part.fields) for part in self.parts]).encode())


def read_order(built: Build) -> UploadOrder:
    folder = built.folder / VENDOR
    order = json.loads((folder / ORDER).read_bytes())
    manifest = json.loads((built.folder / MANIFEST).read_bytes())
    hashes = {file["path"]: file["sha256"] for file in manifest["files"]}
    files: dict[str, Part] = {}

    def link_file(path: str) -> PartLink:
        """Add a file to the order, once for all files with the same content."""
        digest = hashes[f"{VENDOR}/{path}"]
        name = PurePosixPath(path)
        short_stem = name.stem.partition("[")[0][:36]
        label = f"{short_stem}-{digest[:8]}{name.suffix}"
        if digest not in files:
            files[digest] = Part(file_key(digest), "file", label, FOLDER, path=folder / path)
        return PartLink(files[digest].key)

    sets = order.get("sets") or [{"name": "Cards", "api": "deck"} | order["deck"]]
    components = [part for printed in sets for part in _printed_parts(printed, link_file)]
    for line in order.get("stock", ()):
        fields = {"part_id": line["part_id"], "quantity": line["copies"]}
        components.append(Part(f"stock {line['part_id']}", "gamepart", line["name"], GAME, fields))
    components += _box_and_rules_parts(order, link_file)
    name = order["game"]["name"]
    game = Part(GAME, "game", name, DESIGNER, order["game"], fixed=PRIVATE)
    file_folder = Part(FOLDER, "folder", name, HOME, fixed={"user_id": PartLink(USER)})
    return UploadOrder([game, file_folder, *files.values(), *components], order["designer"])


def file_key(digest: str) -> str:
    return f"file {digest}"


def _printed_parts(printed: dict[str, Any], link_file: Callable[[str], PartLink]) -> Iterator[Part]:
    """List a deck or set and its members. The commonest back is the set's, and other members have their own."""
    kind, cards, identity = printed["api"], printed["cards"], {"identity": printed["product"]}
    key = f"{kind} {printed['product']}"
    if kind not in MEMBERS:  # each one-sided piece is an object of the game itself
        for card in cards:
            fields = {"quantity": card["copies"], "face_id": link_file(card["face"])}
            yield Part(f"{key}/{card['name']}", kind, card["name"], GAME, fields, identity)
        return
    member_kind, from_set, from_member = MEMBERS[kind]
    backs = [link_file(card["back"]) for card in cards]
    set_back = Counter(backs).most_common(1)[0][0]
    yield Part(key, kind, printed["name"][:LONGEST_NAME], GAME, {"back_id": set_back}, identity)
    for card, back in zip(cards, backs, strict=True):
        own = {"back_from": from_set} if back == set_back else {"back_from": from_member, "back_id": back}
        fields = {"quantity": card["copies"], "face_id": link_file(card["face"]), **own}
        yield Part(f"{key}/{card['name']}", member_kind, card["name"], key, fields)


def _box_and_rules_parts(order: dict[str, Any], link_file: Callable[[str], PartLink]) -> Iterator[Part]:
    if box := order["box"]:
        pictures = box.get("files") or {"outside": box["file"]}
        fields: dict[str, Any] = {f"{side}_id": link_file(path) for side, path in pictures.items()}
        yield Part(
            f"box {box['product']}", box.get("api", "tuckbox"), "Box", GAME, fields, {"identity": box["product"]}
        )
    if booklet := order["booklet"]:
        key = f"booklet {booklet['product']}"
        yield Part(key, "booklet", "Rules", GAME, fixed={"identity": booklet["product"]})
        for number, page in enumerate(booklet["pages"], 1):
            fields = {"sequence_number": number, "image_id": link_file(page)}
            yield Part(f"{key}/{number}", "bookletpage", f"Page {number}", key, fields)
    if order["download"]:  # the key names the file, so new rules replace the whole download
        rules = link_file(order["download"])
        yield Part(f"download of {rules}", "gamedownload", "Rules", GAME, fixed={"file_id": rules})
