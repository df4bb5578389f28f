"""List the cards and bought parts that were added, removed or changed since a printing or a pull."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from cardgen.deck import Deck
from cardgen.deck.values import plain
from cardgen.diagnostics import CardgenError
from cardgen.manifest import describe
from cardgen.preflight.attribution import merged, spoils_face
from cardgen.project import IN_WORKBOOK
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.template.face import Face
from cardgen.versions.matching import ABSENT, Cards, paired
from cardgen.versions.printings import SIDES, PrintedCard, Printing, as_printed, faces_of, load_printing, stock_in
from cardgen.versions.thumbnails import AlternateThumbnail, Thumbnail, painter

Pictures = dict[str, tuple[bytes | None, bytes | None]]


class Change(NamedTuple):
    id: str
    kind: str
    """One of added, removed and changed."""
    copies: tuple[int, int]
    """Before and after."""
    fields: dict[str, tuple[Any, Any]]
    """The fields of a changed card that differ, before and after."""
    pictures: Pictures
    """PNG thumbnails of each side that looks different, before and after."""
    is_stock: bool = False
    """Whether it is a bought part, such as dice. Its `id` is then the component's name."""

    @property
    def to_print(self) -> int:
        """Every copy of a card that looks different; otherwise only the extra copies."""
        if self.is_stock:
            return 0
        before, after = self.copies
        return after if self.pictures else max(after - before, 0)

    def __str__(self) -> str:
        if self.kind != "changed":
            return f"{self.id} (x{max(self.copies)})" if max(self.copies) > 1 else self.id
        notes = [f"{name}: '{as_text(old)}' -> '{as_text(new)}'" for name, (old, new) in self.fields.items()]
        before, after = self.copies
        if before != after:
            notes.append(f"count: {before} -> {after}")
        if not self.fields:
            notes += [f"the {side} looks different" for side in self.pictures]
        return f"{self.id}: {'; '.join(notes)}"


def as_text(value: Any, nested: bool = False) -> str:
    """Write a field's value much as it would be typed in a deck file."""
    if isinstance(value, Mapping):
        text = ", ".join(f"{key}: {as_text(item, nested=True)}" for key, item in value.items())
        return f"{{{text}}}" if nested else text
    if isinstance(value, list):
        text = ", ".join(as_text(item, nested=True) for item in value)
        return f"[{text}]" if nested else text
    return "" if value is None else str(value)


def changes_since(job: Job, tag: str, lang: str | None = None) -> list[Change]:
    printing = load_printing(job.deck, tag, lang)
    _draw_every_face(job)
    today = {card.id: as_printed(job, card) for card in job.deck.cards}
    pairs = paired(printing.cards, today)
    faces = {card.id: faces_of(job, card) for card in job.deck.cards}
    comparer = _FaceComparer(job, printing)
    to_compare = [card_id for card_id, old, new in pairs if new is not ABSENT and old.hashes != new.hashes]
    comparer.draw([face for card_id in to_compare for face in faces[card_id].values()])

    changes = list(_stock_changes(printing.stock, stock_in(describe(job.deck))))
    for card_id, old, new in pairs:
        pictures = comparer.changed_sides(old, new, faces.get(card_id, {}))
        if change := _change(card_id, old, new, pictures):
            changes.append(change)
    return changes


def changes_in_fields(before: Cards, after: Cards) -> list[Change]:
    """List the cards whose fields or counts differ between two states of a deck, as `undrawn_cards` gave them."""
    pairs = paired(before, after)
    return [change for card_id, old, new in pairs if (change := _change(card_id, old, new, pictures={}))]


def undrawn_cards(deck: Deck) -> Cards:
    """Note each card's fields, template and back. Call this before the deck's workbooks are replaced."""
    checksums: dict[str, dict[str, int]] = {}

    def comparable(value: Any) -> Any:
        """Name a workbook's picture by its content, because each save numbers the pictures anew."""
        if isinstance(value, Path):
            root = deck.project.root
            value = value.relative_to(root).as_posix() if value.is_relative_to(root) else value.name
        if not isinstance(value, str) or not (inside := IN_WORKBOOK.fullmatch(value)):
            return value
        workbook, part = inside.groups()
        with suppress(CardgenError, OSError, BadZipFile, KeyError):
            if workbook not in checksums:
                with ZipFile(deck.project.find(workbook)) as archive:
                    checksums[workbook] = {each.filename: each.CRC for each in archive.infolist()}
            return f"picture {checksums[workbook][part]:08x}"
        return value

    cards = {}
    for card in (*deck.cards, *deck.back_cards):
        back = card.back_card.id if card.back_card else card.back or ""
        fields = plain(card.fields) | {"template": card.template, "back": back}
        cards[card.id] = PrintedCard(card.count, {name: comparable(fields[name]) for name in fields}, hashes={})
    return cards


def _stock_changes(before: Mapping[str, PrintedCard], today: Mapping[str, PrintedCard]) -> Iterator[Change]:
    for name in {**today, **before}:
        if change := _change(name, before.get(name, ABSENT), today.get(name, ABSENT), pictures={}):
            yield change._replace(is_stock=True)


def _change(card_id: str, old: PrintedCard, new: PrintedCard, pictures: Pictures) -> Change | None:
    copies = (old.copies, new.copies)
    if old is ABSENT or new is ABSENT:
        return Change(card_id, "added" if old is ABSENT else "removed", copies, {}, pictures)
    fields = _changed_fields(old, new)
    if pictures or fields or old.copies != new.copies:
        return Change(card_id, "changed", copies, fields, pictures)
    return None


def _draw_every_face(job: Job) -> None:
    """Draw the faces as PDF, and raise CardgenError if any cannot be printed."""
    faces = job.fill()
    job.draw((face, Vector()) for face in faces)
    errors = list(filter(spoils_face, job.face_problems(faces)))
    if job.problems or errors:
        raise CardgenError(*merged(job.problems + errors))


def _changed_fields(old: PrintedCard, new: PrintedCard) -> dict[str, tuple[Any, Any]]:
    values = {name: (old.fields.get(name, ""), new.fields.get(name, "")) for name in new.fields | old.fields}
    return {name: (before, after) for name, (before, after) in values.items() if before != after}


class _FaceComparer:
    """Compares faces by their thumbnails, because two hashes can differ for drawings that look the same."""

    def __init__(self, job: Job, printing: Printing) -> None:
        self._job, self._printing = job, printing
        self._same_painter = printing.painter == painter()
        self._results: dict[tuple[str, str], bool] = {}
        """For each pair of hashes, whether they look the same. Most cards share one back."""

    def draw(self, faces: list[Face]) -> None:
        self._job.draw((face, rendition) for face in faces for rendition in self._renditions(face))

    def changed_sides(self, old: PrintedCard, new: PrintedCard, faces: Mapping[str, Face]) -> Pictures:
        pictures: Pictures = {}
        for side in SIDES:
            if old.hashes.get(side) == new.hashes.get(side):
                continue
            kept = self._kept_thumbnail(old.hashes[side]) if side in old.hashes else None
            drawn = self._thumbnails(faces[side]) if side in faces else []
            if not (kept and drawn and self._look_the_same((old.hashes[side], new.hashes[side]), kept, drawn)):
                pictures[side] = (kept, drawn[0] if drawn else None)
        return pictures

    def _look_the_same(self, hashes: tuple[str, str], kept: bytes, drawn: list[bytes]) -> bool:
        from cardgen.versions import comparison  # most builds need no NumPy

        if self._same_painter:
            return comparison.same_pixels(kept, drawn[0])
        if hashes not in self._results:
            tolerance = comparison.PDFIUM_TOLERANCE if self._printing.painter else comparison.CAIRO_TOLERANCE
            self._results[hashes] = comparison.look_alike(kept, drawn[0], drawn[1], tolerance)
        return self._results[hashes]

    def _renditions(self, face: Face) -> list[Thumbnail | AlternateThumbnail]:
        size = face.die.size
        return [Thumbnail(size)] if self._same_painter else [Thumbnail(size), AlternateThumbnail(size)]

    def _thumbnails(self, face: Face) -> list[bytes]:
        return [self._job.store.get(self._job.artifact(face, rendition).blob) for rendition in self._renditions(face)]

    def _kept_thumbnail(self, drawing_hash: str) -> bytes | None:
        path = self._printing.thumbnail_path(drawing_hash)
        return self._job.deck.project.read(path) if path.is_file() and not path.is_symlink() else None
