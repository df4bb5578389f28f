"""Put a lid or a base on pages, with its cut lines, fold lines and instructions.

A tray that is larger than the paper is split over several pages, which overlap so that they can be glued together.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.cache import Artifact
from cardgen.deck.sizes import MM, Size
from cardgen.geometry import IDENTITY, Box, Matrix, Path, Point, translate
from cardgen.impose.marks import Line
from cardgen.impose.sheets import MARGIN
from cardgen.render.renditions import LoadedFace
from cardgen.scene.items import BLACK, WHITE, Clip, Group, Item, Pen
from cardgen.targets.box.pattern import DUST, SLACK, TAPER
from cardgen.targets.box.sheets import OVERRUN, TO_POINTS, cuts_and_folds
from cardgen.targets.box.tray import Tray
from cardgen.targets.shared.labels import LABEL_POINTS, label_text, straight_lines

OVERLAP = 12 * MM
LINE_HEIGHT = 1.3 * LABEL_POINTS
CAPTION_HEIGHT = 5 * LINE_HEIGHT
SMALLEST_PART = 80 * MM


@dataclass(frozen=True)
class TrayPage:
    """A rendition of a tray's face: a PDF form of what goes on one page."""

    tray: Tray
    page: Size
    columns: int
    rows: int
    column: int
    row: int

    @property
    def share(self) -> Box:
        """This page's part of the tray, in the face's points, without the overlap."""
        whole = _extent(self.tray)
        width, height = whole.width / self.columns, whole.height / self.rows
        return Box.at(whole.left + self.column * width, whole.top + self.row * height, width, height)

    @property
    def shown(self) -> Box:
        """Its part, and the strips that the next pages are glued onto."""
        left, top, right, bottom = self.share
        more_across, more_down = self.column + 1 < self.columns, self.row + 1 < self.rows
        return Box(left, top, right + OVERLAP * more_across, bottom + OVERLAP * more_down)

    @property
    def centring(self) -> Matrix:
        left, top, right, bottom = self.shown
        return translate((self.page.width - left - right) / 2, (self.page.height - top - bottom - CAPTION_HEIGHT) / 2)

    def draw(self, face: LoadedFace) -> Artifact:
        tray, shown = self.tray, self.shown
        # The tabs stay bare, since glue holds best there.
        panels = [panel.through(TO_POINTS).grown(OVERRUN) for panel in (tray.middle, *tray.walls)]
        inked = Path([segment for panel in panels for segment in panel.path.segments])
        pattern = [Group(face.drawing.items, Clip(inked, IDENTITY)), *cuts_and_folds(_outline(tray), _folds(tray))]
        items = [Group(pattern, Clip(shown.path, IDENTITY)), *self._joins(), *self._directions()]
        bounds = shown._replace(right=shown.left + self.page.width, bottom=shown.bottom + CAPTION_HEIGHT)
        return face.forms.form(items, bounds.grown(OVERRUN), group=face.drawing.blends)

    def _joins(self) -> Iterator[Item]:
        """Draw a dotted line where to trim this page, and where the next one's trimmed edge goes."""
        share, shown = self.share, self.shown
        across = [share.left] * (self.column > 0) + [share.right] * (shown.right > share.right)
        down = [share.top] * (self.row > 0) + [share.bottom] * (shown.bottom > share.bottom)
        lines = [(x, shown.top, x, shown.bottom) for x in across] + [(shown.left, y, shown.right, y) for y in down]
        for colour, width in ((WHITE, 0.7), (BLACK, 0.4)) if lines else ():
            yield straight_lines(lines, IDENTITY, Pen(width, dashes=(0.8, 1.6)), colour)

    def _directions(self) -> Iterator[Item]:
        name, wall = "Lid" if self.tray.is_lid else "Base", self.tray.walls[0].through(TO_POINTS).height
        steps = [
            f"{name}. Print at actual size: its walls are {wall / MM:.0f} mm deep.",
            "Score the dashed lines, cut the solid ones, fold away from you, and glue the tabs inside.",
        ]
        if self.columns * self.rows > 1:
            steps[0] += f" This is row {self.row + 1} of {self.rows}, column {self.column + 1} of {self.columns}."
            steps.insert(1, "First trim any dotted left or top edge, and glue it up to its neighbour’s dotted line.")
        for number, step in enumerate(steps, 2):
            yield label_text(step, translate(self.shown.left, self.shown.bottom + number * LINE_HEIGHT))


def tray_pages(tray: Tray, paper: Size) -> list[TrayPage]:
    """Fit a tray on the fewest pages. Return none if the paper is too small to be of use."""
    whole, choices = _extent(tray), []
    for page in (paper.upright, Size(*reversed(paper.upright))):
        room = Size(page.width - 2 * MARGIN, page.height - 2 * MARGIN - CAPTION_HEIGHT)
        if min(room) >= SMALLEST_PART:
            columns, rows = _parts(whole.width, room.width), _parts(whole.height, room.height)
            choices.append([TrayPage(tray, page, columns, rows, x, y) for y in range(rows) for x in range(columns)])
    return min(choices, key=len, default=[])


def _parts(length: float, room: float) -> int:
    return 1 if length <= room else math.ceil(length / (room - OVERLAP))


def _extent(tray: Tray) -> Box:
    return tray.middle.grown(tray.wall).through(TO_POINTS).grown(OVERRUN)


def _outline(tray: Tray) -> list[Point]:
    """Trace the tray clockwise. The top and bottom walls have a glue tab at each end."""
    left, top, right, bottom = tray.middle
    wall = tray.wall
    tab, taper = min(DUST, wall - SLACK), min(TAPER, wall / 4)
    top_right = [
        (right, top - wall),
        (right + tab, top - wall + taper),
        (right + tab, top - taper),
        (right, top),
        (right + wall, top),
    ]
    right_half = top_right + [(x, top + bottom - y) for x, y in reversed(top_right)]
    return right_half + [(left + right - x, y) for x, y in reversed(right_half)]


def _folds(tray: Tray) -> list[Line]:
    left, top, right, bottom = tray.middle
    down = [(x, top - tray.wall, x, bottom + tray.wall) for x in (left, right)]
    return down + [(left, y, right, y) for y in (top, bottom)]
