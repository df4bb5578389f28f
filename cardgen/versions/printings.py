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
from cardgen.diagnostics import CardgenError, Place, error, shown, suggest
from cardgen.output import MANIFEST, folder_name, manifest_bytes
from cardgen.pipeline import describe
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Vector
from cardgen.template.face import Face

FORMAT = 1
THUMBNAIL_DPI = 100
SIDES = ("front", "back")


class Printed(NamedTuple):
    """One card of a printing."""

    copies: int
    fields: dict[str, Any]
    looks: dict[str, str]
    """For each side that it has, a hash of the drawing, which also names its thumbnail."""


class Printing(NamedTuple):
    folder: Path
    cards: dict[str, Printed]

    def thumbnail(self, look: str) -> Path:
        return self.folder / "thumbnails" / f"{look[:16]}.png"


def sides_of(job: Job, card: Card) -> dict[str, Face]:
    return {side: face for side, face in zip(SIDES, (job.front(card), job.back(card)), strict=True) if face}


def looks_of(job: Job, card: Card) -> dict[str, str]:
    return {side: job.artifact(face, Vector()).blob for side, face in sides_of(job, card).items()}


def thumbnail_canvas(job: Job) -> Canvas:
    return Canvas.of(job.deck.die.size, THUMBNAIL_DPI)


@contextmanager
def recording(job: Job, tag: str, lang: str | None, files: dict[str, str]) -> Iterator[None]:
    """Keep this build under `tag` if the block succeeds.

    A tag that is taken by other cards is an error before the block runs: a printing is never replaced.
    """
    folder, canvas = _folder(job.deck, lang, tag), thumbnail_canvas(job)
    job.draw((face, rendition) for face in job.fill() for rendition in (Vector(), canvas))
    about = describe(job.deck)
    for entry, card in zip(about["cards"], job.deck.cards, strict=True):
        entry["looks"] = looks_of(job, card)
    printing = Printing(folder, _cards(about))
    if folder.exists():
        if read(job, tag, lang).cards == printing.cards:
            yield
            return
        message = f"There is already a printing called '{tag}', with other cards."
        hint = "Choose a new tag, or delete that folder if you no longer need it."
        raise CardgenError(error("tag-taken", message, Place(shown(folder)), hint=hint))
    with _scratch_beside(folder) as scratch:
        draft = printing._replace(folder=Path(scratch, tag))
        (draft.folder / "thumbnails").mkdir(parents=True)
        (draft.folder / MANIFEST).write_bytes(manifest_bytes({"printing": FORMAT, "tag": tag, **about}, files))
        for face in job.fill():
            shutil.copyfile(
                job.store.path(job.artifact(face, canvas).blob), draft.thumbnail(job.artifact(face, Vector()).blob)
            )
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


def read(job: Job, tag: str, lang: str | None) -> Printing:
    folder = _folder(job.deck, lang, tag)
    place = Place(shown(folder / MANIFEST))
    if not folder.is_dir():
        tags = _tags(folder.parent)
        hint = suggest(tag, tags) if tags else f"Keep one with: cardgen build {job.deck.slug} --tag {tag}"
        raise CardgenError(error("unknown-tag", f"There is no printing called '{tag}'.", hint=hint))
    try:
        manifest = json.loads(job.deck.project.read(folder / MANIFEST))
        if manifest["printing"] > FORMAT:
            message = "This printing was kept by a newer cardgen."
            raise CardgenError(error("bad-printing", message, place, hint="Upgrade cardgen to read it."))
        return Printing(folder, _cards(manifest))
    except (ValueError, KeyError, TypeError):
        hint = "Restore it from a backup, or compare with another tag."
        raise CardgenError(error("bad-printing", "This printing's record is damaged.", place, hint=hint)) from None


def next_tag(deck: Deck, prefix: str, lang: str | None = None) -> str:
    """`prefix-1`, or the number after the last one used."""
    found = (re.fullmatch(rf"{re.escape(prefix)}-([0-9]+)", tag) for tag in _tags(printings_of(deck, lang)))
    return f"{prefix}-{max((int(match[1]) for match in found if match), default=0) + 1}"


def printings_of(deck: Deck, lang: str | None) -> Path:
    return _folder(deck, lang, "any").parent


def _cards(manifest: dict[str, Any]) -> dict[str, Printed]:
    def looks(card: dict[str, Any]) -> dict[str, str]:
        return {side: bytes.fromhex(card["looks"][side]).hex() for side in SIDES if side in card["looks"]}

    return {
        str(card["id"]): Printed(int(card["count"]), dict(card["fields"]), looks(card)) for card in manifest["cards"]
    }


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
