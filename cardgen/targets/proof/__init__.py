"""Write a contact sheet for checking a deck, and pictures for showing it (the target `proof`)."""

import math
from collections import Counter
from collections.abc import Iterator

from cardgen.deck.contents import main_deck
from cardgen.deck.model import Component, Deck
from cardgen.diagnostics import Diagnostic
from cardgen.render.cutout import Cutout
from cardgen.render.job import Job
from cardgen.render.renditions import Rendition, Vector
from cardgen.targets.proof.contact_sheet import contact_sheet
from cardgen.targets.shared.print_settings import print_settings_for
from cardgen.targets.shared.sample_hand import varied_hand
from cardgen.template.face import Face

FAN, HAND = "fan", 7
FAN_PIXELS, THUMBNAIL_PIXELS = 840, 280
"""Along a card's longer side."""
MOST_IN_OVERVIEW = 150
"""More faces are shared among several pictures, so that no deck needs more memory for one."""
Pieces = list[tuple[Face, Cutout]]


def check(job: Job) -> list[Diagnostic]:
    print_settings_for(job)  # raises if a setting is wrong
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    yield from ((face, Vector()) for face in job.fill())
    for pieces in job.memo(_pictures).values():
        yield from pieces


def write(job: Job) -> dict[str, str]:
    files = {f"{name}.png": _composed(job, name, pieces) for name, pieces in job.memo(_pictures).items()}
    files["proof.pdf"] = contact_sheet(job, print_settings_for(job).first_paper[1])
    return {f"{job.deck.slug}-{name}": blob for name, blob in files.items()}


def summary(job: Job) -> str:
    return "A contact sheet of every front beside its back, an overview, and a fanned hand."


def _pictures(job: Job) -> dict[str, Pieces]:
    """Return the faces in each picture, by the picture's name."""
    pieces: Pieces = []
    backs = job.backs()
    for component in job.deck.components:
        faces = [job.front(card) for card in job.deck.cards_of(component)]
        faces += [back for back, cards in backs.items() if cards[0].component == component and back not in faces]
        thumbnail = Cutout.of(component, math.inf, _thumbnail_pixels(job.deck, component))
        pieces += [(face, thumbnail) for face in faces]
    each = math.ceil(len(pieces) / math.ceil(len(pieces) / MOST_IN_OVERVIEW))
    pictures = {FAN: _hand(job)}
    for number, start in enumerate(range(0, len(pieces), each), 1):
        pictures[f"overview-{number}" if each < len(pieces) else "overview"] = pieces[start : start + each]
    return pictures


def _thumbnail_pixels(deck: Deck, component: Component) -> int:
    """Show larger pieces larger, but less than in proportion, so that both a token and a board can be made out."""
    return round(THUMBNAIL_PIXELS * math.sqrt(max(component.die.size) / max(main_deck(deck).cards[0].die.size)))


def _composed(job: Job, name: str, pieces: Pieces) -> str:
    blobs = [job.artifact(*piece).blob for piece in pieces]
    sizes = [(cutout.canvas.width, cutout.canvas.height) for _, cutout in pieces]

    def make() -> list[str]:
        from cardgen.targets.proof.pictures import fanned, overview

        files = [job.store.path(blob) for blob in blobs]
        return [job.store.put(fanned(files, sizes[0]) if name == FAN else overview(files, sizes))]

    return job.scheduler.once((name, blobs), make)[0]


def _hand(job: Job) -> Pieces:
    """Choose the fan's faces, all of one size: the commonest back, and then some fronts."""
    deck, backs = main_deck(job.deck), Counter[Face]()
    for card in deck.cards:
        if back := job.back(card):
            backs[back] += card.count
    faces = [back for back, _ in backs.most_common(1)]
    faces += map(job.front, varied_hand(deck, HAND - len(faces)))
    return [(face, Cutout.of(deck.cards[0].component, math.inf, FAN_PIXELS)) for face in faces]
