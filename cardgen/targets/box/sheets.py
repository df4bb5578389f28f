"""Put each piece of a tuck box on a page, with its cut lines, fold lines and instructions."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.cache import Artifact
from cardgen.deck.sizes import MM, Size
from cardgen.geometry import CLOSE, IDENTITY, LINE, MOVE, Box, Matrix, Path, Point, rotate, scale, translate
from cardgen.impose.marks import Line
from cardgen.impose.sheets import MARGIN
from cardgen.render.renditions import LoadedFace
from cardgen.scene.items import BLACK, WHITE, Clip, Group, Item, Pen, Shape
from cardgen.targets.box.net import BLEED_PIXELS, PIXEL, Net
from cardgen.targets.box.pattern import BoxPiece, one_piece, two_pieces
from cardgen.targets.shared.labels import LABEL_POINTS, label_text, straight_lines

OVERRUN = 1 * MM
"""How far the ink runs past a line, so that scissors may wander."""
TO_POINTS = scale(PIXEL)


@dataclass(frozen=True)
class BoxPage:
    """A rendition of the box's face: a PDF form of what goes on one page."""

    net: Net
    page: Size
    whole: bool
    number: int

    @property
    def piece(self) -> BoxPiece:
        return (one_piece if self.whole else two_pieces)(self.net)[self.number]

    @property
    def extent(self) -> Box:
        """In the face's points. Every piece is given the lid's height, which leaves room for the directions."""
        whole = self.net.canvas.grown(-BLEED_PIXELS)
        return whole._replace(left=self.piece.inked[0].left, right=self.piece.tab.right).through(TO_POINTS)

    @property
    def fits(self) -> bool:
        return self.extent.width <= self.page.width - 2 * MARGIN and self.extent.height <= self.page.height - 2 * MARGIN

    @property
    def centring(self) -> Matrix:
        left, top, right, bottom = self.extent
        return translate((self.page.width - left - right) / 2, (self.page.height - top - bottom) / 2)

    def draw(self, face: LoadedFace) -> Artifact:
        piece, extent = self.piece, self.extent
        inked = [segment for box in piece.inked for segment in box.through(TO_POINTS).grown(OVERRUN).path.segments]
        items = [
            Group(face.drawing.items, Clip(Path(inked), IDENTITY)),
            *cuts_and_folds(piece.outline, piece.folds),
            *self._directions(),
        ]
        return face.forms.form(items, extent.grown(2 * OVERRUN), group=face.drawing.blends)

    def _directions(self) -> Iterator[Item]:
        tab, back = self.piece.tab.through(TO_POINTS), self.net.panels["back"].area.through(TO_POINTS)
        words = f"Glue inside the {'far' if self.whole else 'other piece’s'} side panel"
        yield label_text(words, translate((tab.left + tab.right) / 2 - 1, tab.top + 12) @ rotate(90))
        if self.whole or self.number:
            measure = f"The panel above is {back.width / MM:.0f} mm wide."
            steps = (
                "Print at actual size.",
                measure,
                "Score the dashed lines.",
                "Cut the solid ones.",
                "Fold away from you, and glue.",
            )
            for row, step in enumerate(steps, 2):
                yield label_text(step, translate(back.left + 6, back.bottom + row * 1.25 * LABEL_POINTS))


def sheets_for(net: Net, paper: Size) -> list[BoxPage]:
    """Fit the box on the paper in one piece, or else in two. Return no pages if even those are too big."""
    for count in (1, 2):
        for page in (paper.upright, Size(*reversed(paper.upright))):
            sheets = [BoxPage(net, page, count == 1, number) for number in range(count)]
            if all(sheet.fits for sheet in sheets):
                return sheets
    return []


def cuts_and_folds(corners: list[Point], folds: list[Line]) -> Iterator[Item]:
    """Draw the cut and fold lines black on white, so that they show on any artwork."""
    first, *rest = corners
    outline = Path([(MOVE, first), *((LINE, point) for point in rest), (CLOSE, ())])
    for colour, width in ((WHITE, 3), (BLACK, 1.3)):
        yield Shape(outline, TO_POINTS, colour, Pen(width))
        yield straight_lines(folds, TO_POINTS, Pen(width, dashes=(14, 22)), colour)
