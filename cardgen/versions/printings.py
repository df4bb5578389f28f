"""Keep and read printings: `printings/<deck>/<tag>/`, with a manifest and a thumbnail of each face."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck
from cardgen.deck.values import plain
from cardgen.diagnostics import CardgenError, Place, error, shown, suggest
from cardgen.manifest import MANIFEST, describe, folder_name, manifest_bytes
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.template.face import Face
from cardgen.versions.thumbnails import Thumbnail, painter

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


@contextmanager
def recording(job: Job, tag: str, lang: str | None, files: dict[str, str]) -> Iterator[None]:
    """Keep this build under `tag` if the block succeeds.

    A tag that is taken by other cards is an error before the block runs: a printing is never replaced.
    """
    folder = _folder(job.deck, lang, tag)
    job.draw((face, rendition) for face in job.fill() for rendition in (Vector(), Thumbnail(face.die.size)))
    about = describe(job.deck)
    for entry, card in zip(about["cards"], job.deck.cards, strict=True):
        entry["looks"] = as_printed(job, card).hashes
    printing = Printing(folder, _cards(about), painter())
    if folder.exists():
        if load_printing(job.deck, tag, lang).cards == printing.cards:
            yield
            return
        message = f"There is already a printing called '{tag}', with other cards."
        hint = "Choose a new tag, or delete that folder if you no longer need it."
        raise CardgenError(error("tag-taken", message, Place(shown(folder)), hint=hint))
    with _scratch_beside(folder) as scratch:
        draft = printing._replace(folder=Path(scratch, tag))
        (draft.folder / "thumbnails").mkdir(parents=True)
        manifest = {"printing": FORMAT, "tag": tag, "painter": printing.painter, **about}
        (draft.folder / MANIFEST).write_bytes(manifest_bytes(manifest, files))
        for face in job.fill():
            drawing_hash, png = job.artifact(face, Vector()).blob, job.artifact(face, Thumbnail(face.die.size)).blob
            shutil.copyfile(job.store.path(png), draft.thumbnail_path(drawing_hash))
        yield
        draft.folder.rename(folder)


@contextmanager
def _scratch_beside(folder: Path) -> Iterator[str]:
    """Make a temporary folder beside a printing's, and leave no empty folders behind."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=folder.parent, prefix=".draft-", ignore_cleanup_errors=True) as scratch:
            yield scratch
    finally:
        with suppress(OSError):
            folder.parent.rmdir()
            folder.parent.parent.rmdir()


def load_printing(deck: Deck, tag: str, lang: str | None) -> Printing:
    folder = _folder(deck, lang, tag)
    place = Place(shown(folder / MANIFEST))
    if not folder.is_dir():
        tags = _tags(folder.parent)
        hint = suggest(tag, tags) if tags else f"Keep one with: cardgen build {deck.slug} --tag {tag}"
        raise CardgenError(error("unknown-tag", f"There is no printing called '{tag}'.", hint=hint))
    try:
        manifest = json.loads(deck.project.read(folder / MANIFEST))
        if manifest["printing"] > FORMAT:
            message = "This printing was kept by a newer cardgen."
            raise CardgenError(error("bad-printing", message, place, hint="Upgrade cardgen to read it."))
        return Printing(folder, _cards(manifest), manifest.get("painter"))
    except (ValueError, KeyError, TypeError):
        hint = "Restore it from a backup, or compare with another tag."
        raise CardgenError(error("bad-printing", "This printing's record is damaged.", place, hint=hint)) from None


def next_tag(deck: Deck, prefix: str, lang: str | None = None) -> str:
    """Give `prefix-1`, or the number after the last one used."""
    matches = [re.fullmatch(rf"{re.escape(prefix)}-([0-9]+)", tag) for tag in _tags(printings_of(deck, lang))]
    last = max((int(match[1]) for match in matches if match), default=0)
    return f"{prefix}-{last + 1}"


def printings_of(deck: Deck, lang: str | None) -> Path:
    """Give the folder that holds all of a deck's printings."""
    return _folder(deck, lang, "any").parent


def _cards(manifest: dict[str, Any]) -> dict[str, PrintedCard]:
    cards = {}
    for card in manifest["cards"]:
        # A hash becomes a file name, so anything but hexadecimal digits must fail here.
        hashes = {side: bytes.fromhex(card["looks"][side]).hex() for side in SIDES if side in card["looks"]}
        cards[str(card["id"])] = PrintedCard(int(card["count"]), dict(card["fields"]), hashes)
    return cards


def _tags(folder: Path) -> list[str]:
    return [path.parent.name for path in folder.glob(f"*/{MANIFEST}")]


def _folder(deck: Deck, lang: str | None, tag: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,60}(?<!\.)", tag):
        hint = "Use letters, digits, dots and dashes, such as v3 or playtest-2."
        raise CardgenError(error("bad-choice", f"'{tag}' cannot be a tag.", hint=hint))
    folder = deck.project.home / "printings" / folder_name(deck.slug, lang) / tag
    if not folder.resolve().is_relative_to(deck.project.home.resolve()):
        message, hint = "The folder of printings is a link out of the project.", "Make it an ordinary folder."
        raise CardgenError(error("outside-project", message, Place(shown(folder)), hint=hint))
    return folder
