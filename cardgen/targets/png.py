"""Write a picture of each front and each distinct back, at 300 dpi with bleed (the target `png`)."""

from collections.abc import Iterator

from cardgen.deck.model import Card, Component
from cardgen.diagnostics import Diagnostic
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition
from cardgen.template.face import Face
from cardgen.wording import counted


def check(job: Job) -> list[Diagnostic]:
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    return ((face, Canvas.of(face.die.with_bleed)) for face in job.fill())


def write(job: Job) -> dict[str, str]:
    return {path: job.artifact(face, Canvas.of(face.die.with_bleed)).blob for path, (face, _) in files(job).items()}


def summary(job: Job) -> str:
    return f"{counted_faces(job)} at 300 dpi, with bleed."


def counted_faces(job: Job) -> str:
    return f"{counted(len(job.deck.cards), 'front')} and {counted(len(job.backs()), 'back')}"


def files(job: Job) -> dict[str, tuple[Face, Component]]:
    """Name the file of each front and each distinct back."""
    backs = job.backs()
    named = {f"{card.id}.png": (job.front(card), card.component) for card in job.deck.cards}
    return named | {f"backs/{name}.png": (back, backs[back][0].component) for back, name in _back_names(backs).items()}


def _back_names(backs: dict[Face, list[Card]]) -> dict[Face, str]:
    """Name each back: after its card if only one has it, and otherwise after the card or template that it shows."""
    taken = {cards[0].id.casefold() for cards in backs.values() if len(cards) == 1}
    names = {}
    for back, (first, *others) in backs.items():
        shared_name = first.back_card.id if first.back_card else back.template.stem
        name = shared_name if others else first.id
        while others and name.casefold() in taken:
            name += f"-{first.id}"
        taken.add(name.casefold())
        names[back] = name
    return names
