"""Write a room for PlayingCards.io, where testers need only a browser (the target `playingcardsio`)."""

import io
import json
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import TemporaryFile

from cardgen.cache import Artifact
from cardgen.deck import Card
from cardgen.deck.contents import printed_pieces
from cardgen.deck.model import Component
from cardgen.diagnostics import Diagnostic
from cardgen.inputs import sha256
from cardgen.render.cutout import Cutout
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, LoadedFace, Rendition
from cardgen.targets.playingcardsio.room import Room
from cardgen.template.face import Face

SCHEMA_VERSION = "8"
PART_BYTES = 1_000_000
SCREEN_DPI, LONGEST_SIDE = 150, 2048
"""Enough to read small print on a card that is enlarged, and small enough to upload."""


@dataclass(frozen=True)
class ScreenJpeg:
    """A trimmed rectangular face. The site rounds its corners."""

    canvas: Canvas

    def draw(self, face: LoadedFace) -> Artifact:
        file = io.BytesIO()
        face.image(self.canvas).save(file, "JPEG", quality=88, subsampling=0)
        return Artifact(face.store.put(file.getvalue()))


def check(job: Job) -> list[Diagnostic]:
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    for card in job.deck.cards:
        yield from ((face, _rendition(card.component)) for face in (job.front(card), job.back(card)) if face)


def write(job: Job) -> dict[str, str]:
    def pictures(card: Card) -> tuple[str, str | None]:
        rendition, back = _rendition(card.component), job.back(card)
        suffix = "jpg" if isinstance(rendition, ScreenJpeg) else "png"
        front = room.add_picture(job.artifact(job.front(card), rendition).blob, suffix)
        return front, room.add_picture(job.artifact(back, rendition).blob, suffix) if back else None

    room = Room(job.store)
    widgets = json.dumps(room.widgets(job.deck, pictures)).encode()
    # With a fixed date, and an id made from the content, the same game always gives the same bytes.
    about = {"schemaVersion": SCHEMA_VERSION, "variantId": sha256(widgets)[:24], "variantDate": "0"}
    with TemporaryFile() as file:  # it holds every picture, which is too much for memory in a large deck
        with zipfile.ZipFile(file, "w") as archive:
            for name, text in about.items():
                archive.writestr(_entry(name), text)
            archive.writestr(_entry("widgets.json"), widgets, zipfile.ZIP_DEFLATED)
            for name, blob in room.pictures.items():
                archive.writestr(_entry(name), job.store.get(blob))
        file.seek(0)
        return {f"{job.deck.slug}.pcio": job.store.put_parts(iter(lambda: file.read(PART_BYTES), b""))}


def summary(job: Job) -> str:
    return f"{printed_pieces(job.deck)}. On playingcards.io, start a custom room and import this file."


def _rendition(component: Component) -> ScreenJpeg | Cutout:
    cutout = Cutout.of(component, SCREEN_DPI, LONGEST_SIDE)
    return ScreenJpeg(cutout.canvas) if component.die.shape == "rectangle" else cutout


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system = 0  # which otherwise differs between Windows and the others
    return entry
