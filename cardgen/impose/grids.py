"""Pack pieces of one shape and size as closely as they go, and give each its share of the bleed."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.deck.die import Die
from cardgen.deck.sizes import Size
from cardgen.geometry import Box, Matrix, Point, rotate, translate
from cardgen.impose.model import Placement
from cardgen.impose.polygons import bounds_of, cropped, cut_off, polygon_of

ROOT_3 = math.sqrt(3)
ROUNDING = 1e-6
"""Allowed for, so that rounding cannot spoil an exact fit."""


class Spacing(NamedTuple):
    gap: float = 0
    """Between the trim lines of two pieces."""
    bleed: float = 0
    """The bleed that there must be room for round the outside."""


class PrintArea(NamedTuple):
    """A page, and the part of it that fronts may be printed in."""

    page: Size
    area: Box
    fold: str | None = None


class Slot(NamedTuple):
    """The place of one piece."""

    trim: Box
    turn: int = 0
    """Degrees clockwise."""

    def moved(self, x: float, y: float) -> "Slot":
        return Slot(self.trim.through(translate(x, y)), self.turn)

    def matrix(self, die: Die) -> Matrix:
        """Map a face's own coordinates to the page. A landscape piece is turned to fit a portrait one's place."""
        trim, turn = self.trim, self.turn
        width = trim.height if turn % 180 else trim.width
        if abs(width - die.size.width) > abs(width - die.size.height) + ROUNDING:
            turn += 90
        middle = translate(trim.left + trim.width / 2, trim.top + trim.height / 2)
        return middle @ rotate(turn) @ translate(-die.centre[0], -die.centre[1])


class Grid(NamedTuple):
    """As many places as fit on a page, by rows."""

    frame: PrintArea
    slots: list[Slot]


def trim_box(slots: Sequence[Slot]) -> Box:
    return bounds_of([slot.trim for slot in slots])


def best_grid(
    die: Die, frames: Sequence[PrintArea], spacing: Spacing, turns: Sequence[bool] = (False, True)
) -> Grid | None:
    """Choose the grid that holds the most pieces; in a tie, upright ones in the first frame. None if none fits."""
    grids = [
        Grid(frame, slots)
        for turned in turns
        for frame in frames
        for slots in packings(die, frame.area.grown(-spacing.bleed), spacing.gap, turned)
    ]
    if not grids:
        return None
    frame, slots = max(grids, key=lambda grid: len(grid.slots))
    # The grid is centred, or lies against the fold so that fronts and backs together are.
    used, area = trim_box(slots).grown(spacing.bleed), frame.area
    right = (area.right - used.right) / (1 if frame.fold == "down" else 2)
    down = (area.bottom - used.bottom) / (1 if frame.fold == "across" else 2)
    return Grid(frame, [slot.moved(right, down) for slot in slots])


def packings(die: Die, room: Box, gap: float, turned: bool) -> Iterator[list[Slot]]:
    """Yield each way to fill a box with pieces, by rows from its top left."""
    size = Size(room.height, room.width) if turned else Size(room.width, room.height)
    for lattice in _lattices(die, size, gap):
        slots = [slot for slot in lattice if slot.trim.overhang(Box(0, 0, *size)) < ROUNDING]
        if turned:
            slots = [Slot(Box(box.top, box.left, box.bottom, box.right), (turn + 270) % 360) for box, turn in slots]
        if slots:
            slots.sort(key=_reading_order)
            used = trim_box(slots)
            yield [slot.moved(room.left - used.left, room.top - used.top) for slot in slots]


def place(cards: Sequence[Card], slots: Sequence[Slot], bounds: Box) -> list[Placement]:
    """Put each card in a slot. Its bleed runs halfway to each neighbour, and elsewhere as far as `bounds`."""
    positions = _positions(tuple(card.die for card in cards), tuple(slots), bounds)
    return [Placement(card, *position) for card, position in zip(cards, positions, strict=True)]


@lru_cache(16)  # most sheets are like the one before
def _positions(dies: tuple[Die, ...], slots: tuple[Slot, ...], bounds: Box) -> list[tuple[Matrix, Sequence[Point]]]:
    matrices = [slot.matrix(die) for die, slot in zip(dies, slots, strict=False)]
    centres = [matrix.apply(*_centroid(die)) for die, matrix in zip(dies, matrices, strict=True)]
    positions: list[tuple[Matrix, Sequence[Point]]] = []
    for die, matrix, (x, y) in zip(dies, matrices, centres, strict=True):
        clip = cropped(polygon_of(die, matrix, die.bleed), bounds)
        reach = 2 * max(math.dist((x, y), corner) for corner in clip)
        for other_x, other_y in centres:
            if 0 < math.hypot(other_x - x, other_y - y) < reach:
                clip = cut_off(clip, ((x + other_x) / 2, (y + other_y) / 2), (other_x - x, other_y - y))
        positions.append((matrix, clip))
    return positions


def _centroid(die: Die) -> Point:
    x, y = die.centre
    return (x, y + die.size.height / 6) if die.shape == "triangle" else (x, y)


def _reading_order(slot: Slot) -> tuple[float, float]:
    return round(slot.trim.top, 3), slot.trim.left


def _lattices(die: Die, room: Size, gap: float) -> Iterator[list[Slot]]:
    """Yield the repeating patterns that suit a shape. Each runs on beyond the room."""
    width, height = die.size

    def cells(across: float, down: float) -> list[tuple[int, float, float]]:
        columns, rows = int(room.width / across) + 1, int(room.height / down) + 1
        return [(column, column * across, row * down) for row in range(rows) for column in range(columns)]

    if die.shape in ("rectangle", "circle"):
        yield [Slot(Box.at(x, y, width, height)) for _, x, y in cells(width + gap, height + gap)]
    if die.shape in ("hex", "circle"):
        pitch = height + gap  # as in a honeycomb, every other column is half a piece lower
        yield [
            Slot(Box.at(x, y + column % 2 * pitch / 2, width, height))
            for column, x, y in cells(pitch * ROOT_3 / 2, pitch)
        ]
    if die.shape == "triangle":
        side = width + gap * ROOT_3  # of a triangle with half the gap added all round
        row_height = side * ROOT_3 / 2
        yield [
            Slot(Box.at(x, y, width, height), 180)
            if (column + round(y / row_height)) % 2
            else Slot(Box.at(x, y + gap / 2, width, height))
            for column, x, y in cells(side / 2, row_height)
        ]
