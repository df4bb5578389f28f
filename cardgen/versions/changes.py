"""A printing and today's deck in, the cards added, removed and changed out."""

import io
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.deck.values import plain
from cardgen.diagnostics import CardgenError
from cardgen.preflight.attribution import VENDOR_ONLY, merged
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.versions.printings import SIDES, Printed, Printing, looks_of, read, sides_of, thumbnail_canvas

ABSENT = Printed(0, {}, {})


class Change(NamedTuple):
    id: str
    kind: str
    """added, removed or changed."""
    copies: tuple[int, int]
    """Before and after."""
    fields: dict[str, tuple[Any, Any]]
    """Those of a changed card that differ, before and after."""
    pictures: dict[str, tuple[bytes | None, bytes | None]]
    """PNG thumbnails of each side that looks different, before and after."""

    @property
    def to_print(self) -> int:
        """All copies of a card that looks different; otherwise only those that are new."""
        before, after = self.copies
        return after if self.pictures else max(after - before, 0)

    def __str__(self) -> str:
        if self.kind != "changed":
            return f"{self.id} (x{max(self.copies)})" if max(self.copies) > 1 else self.id
        notes = [f"{name}: '{before}' -> '{after}'" for name, (before, after) in self.fields.items()]
        notes += ["count: {} -> {}".format(*self.copies)] if len(set(self.copies)) > 1 else []
        notes += [f"the {side} looks different" for side in self.pictures if not self.fields]
        return f"{self.id}: {'; '.join(notes)}"


def changes_since(job: Job, tag: str, lang: str | None = None) -> list[Change]:
    printing, canvas = read(job, tag, lang), thumbnail_canvas(job)
    job.draw((face, Vector()) for face in job.fill())
    errors = [flaw for flaw in job.flaws(job.fill()) if flaw.severity == "error" and flaw.code not in VENDOR_ONLY]
    if job.problems or errors:
        raise CardgenError(*merged(job.problems + errors))
    cards = {card.id: card for card in job.deck.cards}
    today = {name: Printed(card.count, plain(card.fields), looks_of(job, card)) for name, card in cards.items()}
    pairs = {name: (printing.cards.get(name, ABSENT), today.get(name, ABSENT)) for name in today | printing.cards}
    faces = {name: sides_of(job, card) for name, card in cards.items() if pairs[name][0].looks != today[name].looks}
    job.draw((face, canvas) for sides in faces.values() for face in sides.values())

    changes = []
    for name, (old, new) in pairs.items():
        pictures = {}
        for side in (side for side in SIDES if old.looks.get(side) != new.looks.get(side)):
            after = job.store.get(job.artifact(faces[name][side], canvas).blob) if side in new.looks else None
            before = _thumbnail(job, printing, old.looks.get(side))
            # Another release may write the same drawing another way, so the pixels have the last word.
            if not (before and after and _pixels(before) == _pixels(after)):
                pictures[side] = (before, after)
        kind = "added" if old is ABSENT else "removed" if new is ABSENT else "changed"
        values = {key: (old.fields.get(key, ""), new.fields.get(key, "")) for key in new.fields | old.fields}
        fields = {key: pair for key, pair in values.items() if pair[0] != pair[1] and kind == "changed"}
        if pictures or fields or old.copies != new.copies:
            changes.append(Change(name, kind, (old.copies, new.copies), fields, pictures))
    return changes


def _thumbnail(job: Job, printing: Printing, look: str | None) -> bytes | None:
    path = printing.thumbnail(look) if look else None
    return job.deck.project.read(path) if path and path.is_file() and not path.is_symlink() else None


def _pixels(png: bytes) -> bytes | None:
    from PIL import Image  # every build imports this package, and most need no Pillow

    with suppress(OSError), Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        return image.tobytes()
    return None
