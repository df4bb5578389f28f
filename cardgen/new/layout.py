"""A card's size and its columns' roles in, a place for each part out. Lengths are in pixels at 300 dpi."""

import math
from typing import NamedTuple

from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH, SIZES, Size
from cardgen.geometry import Box
from cardgen.new.columns import Column, Roles, is_prose

PIXELS = DPI / INCH
SMALLEST_FONT = 26
LETTER_WIDTH = 0.56
"""In ems, of a letter of running text with its share of ragged line ends."""


class Layout(NamedTuple):
    canvas: Box
    trim: Box
    safe: Box
    unit: float
    """1 on a poker card."""
    title: Box | None
    corner: Box | None
    picture: Box | None
    kinds: Box | None
    texts: list[tuple[Column, Box]]
    badges: list[tuple[Column, Box]]

    def font(self, on_poker: float) -> int:
        return max(SMALLEST_FONT, round(on_poker * self.unit))


def lay_out(size: Size, roles: Roles) -> Layout:
    die = Die(size)
    canvas = Box(0, 0, *(side * PIXELS for side in die.with_bleed))
    trim = canvas.grown(-die.bleed * PIXELS)
    safe = trim.grown(-die.safe * PIXELS)
    unit = math.sqrt(math.prod(size) / math.prod(SIZES["poker"]))
    gap, room = 16 * unit, safe.grown(-22 * unit)
    title = corner = picture = kinds = None
    badges = []

    if roles.corner:
        corner = Box.at(room.right - 96 * unit, room.top, 96 * unit, 96 * unit)
    if roles.title or roles.corner:
        title, room = _split(room, 96 * unit, gap)
        title = title._replace(right=corner.left - gap) if corner else title
    if roles.badges:
        room, row = _split(room, room.height - max(100 * unit, 80) - gap, gap)
        label = max(len(each.label) for each in roles.badges) * LETTER_WIDTH * SMALLEST_FONT * max(unit, 1.0)
        step = min((row.width + gap) / len(roles.badges), max(230 * unit, label + 3 * gap))
        left = row.left + (row.width + gap - step * len(roles.badges)) / 2
        badges = [
            (each, Box.at(left + n * step, row.top, step - gap, row.height)) for n, each in enumerate(roles.badges)
        ]

    strip = max(56 * unit, 40) if roles.kinds else 0
    if roles.picture and size.landscape and roles.texts:
        picture = room._replace(right=room.left + 0.42 * room.width)
        room = room._replace(left=picture.right + gap)
    least = [_least_height(column, room.width - gap) for column in roles.texts]
    if roles.picture and not picture:
        wanted = sum(least) * max(1, 1.3 * unit) ** 2
        for_texts = max(min(max(wanted, 0.3 * room.height), 0.6 * room.height), min(sum(least), 0.75 * room.height))
        for_texts = for_texts if roles.texts else -gap
        picture, room = _split(room, room.height - for_texts - strip / 2 - gap, -strip / 2 if strip else gap)
    if not roles.picture and not roles.texts:  # the title is all there is to read
        title, room = _split(room, room.height - strip, 0)
    if strip:
        kinds, room = _split(room, strip, gap)
        kinds = kinds._replace(left=kinds.left + 2 * gap, right=kinds.right - 2 * gap)

    texts, height = [], room.height
    room = room._replace(left=room.left + gap / 2, right=room.right - gap / 2)
    for column, share in zip(roles.texts, least, strict=True):
        box, room = _split(room, height * share / sum(least), 0)
        texts.append((column, box))
    return Layout(canvas, trim, safe, unit, title, corner, picture, kinds, texts, badges)


def _least_height(column: Column, width: float) -> float:
    """What the column's longest text takes in the smallest font."""
    label = "" if is_prose(column) else f"{column.label}: "
    texts = (f"{label}{value}".split("\n") for value in column.values)
    lines = max(sum(1 + int(len(line) * LETTER_WIDTH * SMALLEST_FONT / width) for line in text) for text in texts)
    return lines * 1.2 * SMALLEST_FONT


def _split(box: Box, height: float, gap: float) -> tuple[Box, Box]:
    """The top of a box, and what is left below it."""
    return box._replace(bottom=box.top + height), box._replace(top=box.top + height + gap)
