"""Lay out rows of pictures to fit a column: cards, family trees and the project's own art."""

import math
import re
from collections.abc import Sequence

from reportlab.platypus import Flowable

from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.geometry import Box, Matrix
from cardgen.scene.items import WHITE, Colour, Drawing
from cardgen.targets.rulebook.blocks import Figure, Rulebook
from cardgen.targets.rulebook.canvas import RulebookCanvas
from cardgen.targets.rulebook.paragraphs import TEXT, TextFlowable, TextStyle, from_levels, mix, placed
from cardgen.targets.rulebook.source import CardPicture, TreePicture
from cardgen.targets.rulebook.widths import Width
from cardgen.text.markup import Run

# In ems of the text, so that a booklet's pictures shrink with it.
CARD = 9.4
"""The side of a square with a card's area."""
NODE, NODE_GAP, GAP = Size(5.5, 1.8), 0.55, 0.7


def asked_width(picture: Figure) -> Width | None:
    return None if isinstance(picture, TreePicture) else picture.width


def wanted_size(picture: Figure, em: float, column: float) -> Size:
    """Give a picture's size before it is shrunk to fit. `column` is the width that a percentage refers to."""
    size = _natural_size(picture, em)
    if asked := asked_width(picture):
        return Size(asked.within(column), asked.within(column) * size.height / size.width)
    return size


def _natural_size(picture: Figure, em: float) -> Size:
    if isinstance(picture, CardPicture):
        width, height = picture.face.die.size
        return Size(*(side * picture.scale * CARD * em / math.sqrt(width * height) for side in (width, height)))
    if isinstance(picture, TreePicture):
        width = picture.tree.columns * (NODE.width + NODE_GAP) - NODE_GAP
        height = picture.tree.rows * (NODE.height + NODE_GAP) - NODE_GAP
        return Size(width * em, height * em)
    # SVG art is measured in CSS pixels, 96 to the inch.
    unit = INCH / 96 if isinstance(picture.art.picture, Drawing) else INCH / DPI
    return Size(picture.art.size.width * unit, picture.art.size.height * unit)


class PictureRow(Flowable):
    """Pictures side by side, centred, and shrunk together to fit `room`."""

    def __init__(
        self, book: Rulebook, pictures: Sequence[Figure], em: float, column: float, room: Size, colour: Colour
    ) -> None:
        super().__init__()
        self._book, self._pictures, self._em, self._colour = book, pictures, em, colour
        self.hAlign, self.spaceBefore, self.spaceAfter = "CENTER", 0.9 * em, 0.9 * em
        sizes = self._sizes = [wanted_size(picture, em, column) for picture in pictures]
        width = sum(size.width for size in sizes) + GAP * em * (len(sizes) - 1)
        height = max(size.height for size in sizes)
        self._scale = min(1, room.width / width, room.height / height)
        self.width, self.height = width * self._scale, height * self._scale
        if len(pictures) == 1 and isinstance(pictures[0], TreePicture):  # its nodes narrow, and their names wrap
            self.height = min(height, room.height)

    def draw(self) -> None:
        if self.canv.only_counts:
            return
        left = 0.0
        for picture, size in zip(self._pictures, self._sizes, strict=True):
            width, height = (side * self._scale for side in size)
            top = (self.height + height) / 2
            if isinstance(picture, CardPicture):
                shrink = width / picture.face.die.size.width
                self.canv.card(picture, Matrix(shrink, 0, 0, -shrink, left, top))
            elif isinstance(picture, TreePicture):
                self._tree(self.canv, picture, left, Size(width, self.height if len(self._pictures) == 1 else height))
            else:
                self.canv.draw_items([placed(picture.art, Box(0, 0, width, height))], left, top)
            left += width + GAP * self._em * self._scale

    def _tree(self, canvas: RulebookCanvas, picture: TreePicture, left: float, size: Size) -> None:
        """Draw a tree that reads in grey too: only played members are filled, and playable ones have a dashed edge."""
        tree, em = picture.tree, self._em * self._scale
        colour = from_levels(picture.colour) if picture.colour else self._colour
        across, down = (size.width + NODE_GAP * em) / tree.columns, (size.height + NODE_GAP * em) / tree.rows
        width, height = across - NODE_GAP * em, down - NODE_GAP * em
        top = (self.height + size.height) / 2
        corners = {
            member: (left + place.column * across, top - place.row * down - height)
            for member, place in tree.places.items()
        }
        dark, pale = mix(colour, TEXT, 0.45 if colour.is_light else 0.1), mix(colour, WHITE, 0.35)
        canvas.saveState()
        canvas.setLineWidth(0.16 * em)
        canvas.setStrokeColorRGB(*pale[:3])
        for ends in tree.links:
            (x1, y1), (x2, y2) = (corners[end.member] for end in ends)
            canvas.line(x1 + width / 2, y1 + height / 2, x2 + width / 2, y2 + height / 2)
        for member, (x, y) in corners.items():
            played, playable = member in picture.played, member in picture.playable
            canvas.setFillColorRGB(*(colour if played else WHITE)[:3])
            canvas.setStrokeColorRGB(*(dark if playable else pale)[:3])
            canvas.setLineWidth((0.13 if playable else 0.05) * em)
            canvas.setDash([0.34 * em, 0.2 * em] if playable else [])
            canvas.roundRect(x, y, width, height, min(0.5 * em, height / 2), stroke=not played, fill=1)
            ink = WHITE if played and not colour.is_light else TEXT
            text_style = TextStyle(0.68 * self._em, ink, 1, "center", bold=played or playable)
            name = re.sub(r" (?=\d+$)", "\N{NO-BREAK SPACE}", picture.labels[member])  # no number on a line alone
            label = TextFlowable(self._book, (Run(name),), text_style).fitted(0.92 * width, 0.76 * height, 0.5)
            canvas.draw_items(label.items(), x + 0.04 * width, y + 0.88 * height)
        canvas.restoreState()
