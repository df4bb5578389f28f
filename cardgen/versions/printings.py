"""Read printings: `printings/<deck>/<tag>/`, with a manifest and a thumbnail of each face."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck
from cardgen.deck.values import plain
from cardgen.diagnostics import CardgenError, Place, error, shown, suggest
from cardgen.manifest import MANIFEST, folder_name
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.template.face import Face
from cardgen.wording import as_argument

FORMAT = 1
SIDES = ("front", "back")


class PrintedCard(NamedTuple):
    copies: int
    fields: dict[str, Any]
    hashes: dict[str, str]
    """For each side that it has, a hash of the drawing, which also names its thumbnail. Stored as `looks`."""


class Printing(NamedTuple):
    folder: Path
    cards: dict[str, PrintedCard]
    painter: str | None
    """What drew its thumbnails, if it says."""
    stock: dict[str, PrintedCard]
    """The bought parts, each like a card with no faces."""

    def thumbnail_path(self, drawing_hash: str) -> Path:
        return self.folder / "thumbnails" / f"{drawing_hash[:16]}.png"


def faces_of(job: Job, card: Card) -> dict[str, Face]:
    """Give the card's front, and its back if it has one."""
    faces = (job.front(card), job.back(card))
    return {side: face for side, face in zip(SIDES, faces, strict=True) if face}


def as_printed(job: Job, card: Card) -> PrintedCard:
    """Describe a card whose faces have been drawn, as a printing would record it."""
    hashes = {side: job.artifact(face, Vector()).blob for side, face in faces_of(job, card).items()}
    return PrintedCard(card.count, plain(card.fields), hashes)


def load_printing(deck: Deck, tag: str, lang: str | None) -> Printing:
    folder = folder_of(deck, lang, tag)
    place = Place(shown(folder / MANIFEST))
    if not folder.is_dir():
        tags = tags_in(folder.parent)
        hint = suggest(tag, tags) if tags else f"Keep one with: cardgen build {as_argument(deck.slug)} --tag {tag}"
        raise CardgenError(error("unknown-tag", f"There is no printing called '{tag}'.", hint=hint))
    try:
        manifest = json.loads(deck.project.read(folder / MANIFEST))
        if manifest["printing"] > FORMAT:
            message = "This printing was kept by a newer cardgen."
            raise CardgenError(error("bad-printing", message, place, hint="Upgrade cardgen to read it."))
        return Printing(folder, cards_in(manifest), manifest.get("painter"), stock_in(manifest))
    except (ValueError, KeyError, TypeError):
        hint = "Restore it from a backup, or compare with another tag."
        raise CardgenError(error("bad-printing", "This printing's record is damaged.", place, hint=hint)) from None


def next_tag(deck: Deck, prefix: str, lang: str | None = None) -> str:
    """Give `prefix-1`, or the number after the last one used."""
    matches = [re.fullmatch(rf"{re.escape(prefix)}-([0-9]+)", tag) for tag in tags_in(printings_of(deck, lang))]
    last = max((int(match[1]) for match in matches if match), default=0)
    return f"{prefix}-{last + 1}"


def printings_of(deck: Deck, lang: str | None) -> Path:
    """Give the folder that holds all of a deck's printings."""
    return folder_of(deck, lang, "any").parent


def cards_in(manifest: dict[str, Any]) -> dict[str, PrintedCard]:
    cards = {}
    for card in manifest["cards"]:
        # A hash becomes a file name, so anything but hexadecimal digits must fail here.
        hashes = {side: bytes.fromhex(card["looks"][side]).hex() for side in SIDES if side in card["looks"]}
        cards[str(card["id"])] = PrintedCard(int(card["count"]), dict(card["fields"]), hashes)
    return cards


def stock_in(manifest: dict[str, Any]) -> dict[str, PrintedCard]:
    return {
        str(part["name"]): PrintedCard(int(part["count"]), {key: part[key] for key in ("stock", "color")}, {})
        for part in manifest.get("stock", ())
    }


def tags_in(folder: Path) -> list[str]:
    return [path.parent.name for path in folder.glob(f"*/{MANIFEST}")]


def folder_of(deck: Deck, lang: str | None, tag: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,60}(?<!\.)", tag):
        hint = "Use letters, digits, dots and dashes, such as v3 or playtest-2."
        raise CardgenError(error("bad-choice", f"'{tag}' cannot be a tag.", hint=hint))
    folder = deck.project.home / "printings" / folder_name(deck.slug, lang) / tag
    if not folder.resolve().is_relative_to(deck.project.home.resolve()):
        message, hint = "The folder of printings is a link out of the project.", "Make it an ordinary folder."
        raise CardgenError(error("outside-project", message, Place(shown(folder)), hint=hint))
    return folder
