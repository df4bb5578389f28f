"""Size the badges that hold a card's numbers, so that every value and the whole of every label fits."""

import math
from typing import NamedTuple

from cardgen.geometry import Box
from cardgen.new.looks.fields import Field
from cardgen.new.looks.lettering import LABEL, SMALLEST, Lettering, Typeface
from cardgen.new.looks.page import Page, inset, split

PADDING = 7
MOST_IN_A_ROW = 5


class Badge(NamedTuple):
    field: Field
    box: Box
    value: Box
    label: Box


class Badges:
    def __init__(self, page: Page, lettering: Lettering, face: Typeface) -> None:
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
        return Badge(field, box, value, label)

    def rows(self, fields: list[Field], room: Box, gap: float) -> list[Badge]:
        """Place badges in even, centred rows at the foot of a box."""
        least = max(map(self.least_width, fields))
        most = min(MOST_IN_A_ROW + (room.width > room.height), max(1, int((room.width + gap) / (least + gap))))
        rows = math.ceil(len(fields) / most)
        across = math.ceil(len(fields) / rows)
        width = min((room.width + gap) / across - gap, max(least, 190 * self._unit))
        height = self.height(fields, width)
        badges = []
        for row in range(rows):
            in_row = fields[row * across : (row + 1) * across]
            left = room.left + (room.width + gap - len(in_row) * (width + gap)) / 2
            top = room.bottom + gap - (rows - row) * (height + gap)
            boxes = (Box.at(left + n * (width + gap), top, width, height) for n in range(len(in_row)))
            badges += map(self.at, in_row, boxes)
        return badges

    @property
    def _value_height(self) -> float:
        return self.value_size * self._face.line_height + 2
