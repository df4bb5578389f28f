"""Lay out a card's back: an emblem above the game's name, or above the card's own words."""

from typing import NamedTuple

from cardgen.geometry import Box
from cardgen.new.looks.fields import Field
from cardgen.new.looks.layout import Planner
from cardgen.new.looks.lettering import BOLD, SMALLEST
from cardgen.new.looks.page import inset, split, square_in


class Back(NamedTuple):
    emblem: Box
    band: Box | None = None
    """Behind the words."""
    name: Box | None = None
    label: Box | None = None
    words: Field | None = None
    """What is printed in the name's place."""


def lay_out_back(planner: Planner, name: str, label: str, words: Field | None) -> Back:
    """Leave off what there is no room for, down to the emblem alone."""
    page, gap, height = planner.page, planner.gap, planner.lettering.height
    room = inset(planner.room, 2 * gap, 2 * gap)
    width = room.width - 4 * gap
    if words:
        emblem, band = split(room, 0.22 * room.height, 2 * gap)
        box = inset(band, 2 * gap, gap)
        if max(height(((text or name, BOLD),), SMALLEST, width) for text in words.texts) <= box.height:
            return Back(square_in(emblem), band, box, words=words)

    size = page.font(84)
    name_height = max(min(planner.title_need(name, width, 0.8 * size), 2 * size), 1.15 * size) + 2
    label_height = height(((label, BOLD),), page.font(38), width) + 2 if label else 0
    band_height = name_height + label_height + 2 * gap
    if band_height > 0.55 * room.height or planner.title_need(name, width) > name_height:
        return lay_out_back(planner, name, "", None) if label else Back(square_in(planner.room, 0.9))
    side = min(0.74 * room.width, room.height - band_height - 3 * gap)
    emblem, rest = split(inset(room, 0, (room.height - side - band_height - 3 * gap) / 2), side, 3 * gap)
    name_box, label_box = split(inset(rest, 2 * gap, gap), name_height)
    return Back(square_in(emblem), rest, name_box, label_box if label else None)
