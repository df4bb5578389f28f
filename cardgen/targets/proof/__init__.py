"""Write a contact sheet for checking a deck, and pictures for showing it (the target `proof`)."""

import math
from collections.abc import Iterator

from cardgen.deck.sizes import INCH
from cardgen.diagnostics import Diagnostic
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition, Vector
from cardgen.targets.proof.contact_sheet import contact_sheet
from cardgen.targets.shared.print_settings import print_settings_for
from cardgen.targets.shared.sample_hand import varied_hand
from cardgen.template.face import Face

FAN, HAND = "fan", 7
FAN_PIXELS, THUMBNAIL_PIXELS = 840, 280
"""Along a card's longer side."""
MOST_IN_OVERVIEW = 150
"""More faces are shared among several pictures, so that no deck needs more memory for one."""


def check(job: Job) -> list[Diagnostic]:
    print_settings_for(job)  # raises if a setting is wrong
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    yield from ((face, Vector()) for face in job.fill())
    for faces, canvas in job.memo(_pictures).values():
        yield from ((face, canvas) for face in faces)


def write(job: Job) -> dict[str, str]:
    files = {f"{name}.png": _composed(job, name, *picture) for name, picture in job.memo(_pictures).items()}
    files["proof.pdf"] = contact_sheet(job, print_settings_for(job).first_paper[1])
    return {f"{job.deck.slug}-{name}": blob for name, blob in files.items()}


def summary(job: Job) -> str:
    return "A contact sheet of every front beside its back, an overview, and a fanned hand."


def _pictures(job: Job) -> dict[str, tuple[list[Face], Canvas]]:
    """Return the faces in each picture, by the picture's name."""
    faces, thumbnail = [*map(job.front, job.deck.cards), *job.backs()], _canvas(job, THUMBNAIL_PIXELS)
    each = math.ceil(len(faces) / math.ceil(len(faces) / MOST_IN_OVERVIEW))
    pictures = {FAN: (_hand(job), _canvas(job, FAN_PIXELS))}
    for number, start in enumerate(range(0, len(faces), each), 1):
        pictures[f"overview-{number}" if each < len(faces) else "overview"] = faces[start : start + each], thumbnail
    return pictures


def _composed(job: Job, name: str, faces: list[Face], canvas: Canvas) -> str:
    blobs = [job.artifact(face, canvas).blob for face in faces]

    def make() -> list[str]:
        from cardgen.targets.proof.pictures import fanned, overview

        compose = fanned if name == FAN else overview
        return [job.store.put(compose([job.store.path(blob) for blob in blobs], canvas))]

    return job.scheduler.once((name, blobs, canvas), make)[0]


def _hand(job: Job) -> list[Face]:
    """Choose the fan's faces: the commonest back, and then some fronts."""
    backs = job.backs()
    back = [max(backs, key=lambda face: sum(card.count for card in backs[face]))] if backs else []
    return [*back, *map(job.front, varied_hand(job.deck, HAND - len(back)))]


def _canvas(job: Job, pixels: int) -> Canvas:
    return Canvas.of(job.deck.die.size, round(pixels * INCH / max(job.deck.die.size), 3))
