"""Write a picture of each front and each distinct back, at 300 dpi with bleed (the target `png`)."""

from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition
from cardgen.rules.reading import counted
from cardgen.template.face import Face


def check(job: Job) -> list[Diagnostic]:
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    canvas = Canvas.of(job.deck.die.with_bleed)
    return ((face, canvas) for face in job.fill())


def write(job: Job) -> dict[str, str]:
    canvas = Canvas.of(job.deck.die.with_bleed)
    faces = {f"{card.id}.png": job.front(card) for card in job.deck.cards}
    faces |= {f"backs/{name}.png": back for back, name in _back_names(job).items()}
    return {path: job.artifact(face, canvas).blob for path, face in faces.items()}


def summary(job: Job) -> str:
    return f"{counted(len(job.deck.cards), 'front')} and {counted(len(job.backs()), 'back')} at 300 dpi, with bleed."


def _back_names(job: Job) -> dict[Face, str]:
    """Name each back: after its card if only one has it, and otherwise after its template."""
    backs = job.backs()
    taken = {cards[0].id.casefold() for cards in backs.values() if len(cards) == 1}
    names = {}
    for back, cards in backs.items():
        name = cards[0].id if len(cards) == 1 else back.template.stem
        while len(cards) > 1 and name.casefold() in taken:
            name += f"-{cards[0].id}"
        taken.add(name.casefold())
        names[back] = name
    return names
