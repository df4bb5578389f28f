"""Size the badges that hold a card's numbers, so that every value and the whole of every label fits."""

import math
from typing import NamedTuple

from cardgen.geometry import Box
from cardgen.new.looks.fields import Field
from cardgen.new.looks.lettering import LABEL, SMALLEST, Lettering, Typeface
from cardgen.new.looks.page import TemplatePage, inset, split

PADDING = 7
MOST_IN_A_ROW = 5


class Badge(NamedTuple):
    field: Field
    box: Box
    value: Box
    label: Box
    value_size: int
    label_align: str = "center"


class Badges:
    def __init__(self, page: TemplatePage, lettering: Lettering, face: Typeface) -> None:
        self._lettering, self._face, self._unit = lettering, face, page.unit
        self.value_size, self.label_size = page.font(54), page.font(24)

    def least_width(self, field: Field) -> float:
        """Measure the narrowest badge, with the label on up to two lines and the values somewhat shrunk."""
        width, words = self._lettering.width, field.label.split()
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1))
        label = min(max(width(half, LABEL, self.label_size) for half in pair) for pair in halves)
        if any("\n" in text for text in field.texts):
            return math.inf
        size = max(SMALLEST, 0.65 * self.value_size)
        return max(label, *(width(text, self._face, size) for text in set(field.texts))) + 2 * PADDING + 2

    def height(self, fields: list[Field], width: float) -> float:
        labels = (((field.label, LABEL),) for field in fields)
        label = max(self._lettering.height(words, self.label_size, width - 2 * PADDING) for words in labels)
        return self._value_height + label + 2 * PADDING + 6

    def at(self, field: Field, box: Box) -> Badge:
        value, label = split(inset(box, PADDING, PADDING), self._value_height)
        return Badge(field, box, value, label, self.value_size)

    def rows(self, fields: list[Field], room: Box, gap: float) -> list[Badge]:
        """Place badges at the foot of a box. Each label goes under its value, or beside it if that takes less room."""
        least = max(map(self.least_width, fields))
        across = _across(len(fields), least, room, gap)
        width = min((room.width + gap) / across - gap, max(least, 170 * self._unit))
        boxes = _grid(len(fields), across, width, self.height(fields, width), room, gap)
        if len(fields) == across == 2:  # in the corners, where one looks right without the other
            boxes = [Box.at(left, boxes[0].top, width, boxes[0].height) for left in (room.left, room.right - width)]
        stacked = list(map(self.at, fields, boxes))
        beside = self._beside(fields, room, gap) if len(fields) > across else []
        return beside if beside and beside[0].box.top > stacked[0].box.top else stacked

    def _beside(self, fields: list[Field], room: Box, gap: float) -> list[Badge]:
        measure, size = self._lettering.width, max(SMALLEST, round(0.72 * self.value_size))
        value = max(size, *(measure(text, self._face, size) for field in fields for text in set(field.texts)))
        least = value + max(measure(field.label, LABEL, self.label_size) for field in fields) + 4 * PADDING
        if least > room.width:
            return []
        across = _across(len(fields), least, room, gap)
        height = max(size * self._face.line_height, self.label_size) + PADDING
        badges = []
        places = across * math.ceil(len(fields) / across)  # whole rows, so that the columns line up
        boxes = _grid(places, across, (room.width + gap) / across - gap, height, room, gap)
        for field, box in zip(fields, boxes, strict=False):
            inner = inset(box, 1.5 * PADDING, 2)
            label = inner._replace(right=inner.right - value - PADDING)
            badges.append(Badge(field, box, inner._replace(left=inner.right - value), label, size, "left"))
        return badges

    @property
    def _value_height(self) -> float:
        return self.value_size * self._face.line_height + 2


def _across(count: int, least_width: float, room: Box, gap: float) -> int:
    """Choose how many badges go in a row, so that the rows are few and even."""
    most = min(MOST_IN_A_ROW, max(1, int((room.width + gap) / (least_width + gap))))
    return math.ceil(count / math.ceil(count / most))


def _grid(count: int, across: int, width: float, height: float, room: Box, gap: float) -> list[Box]:
    """Centre rows of boxes at the foot of a larger one."""
    rows, boxes = math.ceil(count / across), []
    for row in range(rows):
        in_row = min(across, count - row * across)
        left = room.left + (room.width + gap - in_row * (width + gap)) / 2
        top = room.bottom + gap - (rows - row) * (height + gap)
        boxes += [Box.at(left + n * (width + gap), top, width, height) for n in range(in_row)]
    return boxes
