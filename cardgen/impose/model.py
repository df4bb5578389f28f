"""Define the printing choices that move things on paper, and the sheets and pages that result."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.deck.sizes import Size
from cardgen.geometry import Matrix, Path, Point
from cardgen.impose.sheets import MARGIN


class Options(NamedTuple):
    layout: str = "tight"
    flip: str = "long"
    marks: str = "crop"
    backs: bool = True
    back_offset: tuple[float, float] = (0, 0)
    gap: float | None = None
    """Between the trim lines of two pieces. None leaves it to the layout."""
    margin: float = MARGIN
    cutter: str = "none"


class Placement(NamedTuple):
    """One face of one piece on a page."""

    card: Card
    matrix: Matrix
    """From the face's own coordinates, which start at the corner of its bleed, to the page."""
    clip: Sequence[Point]
    """The corners of the part that is printed, on the page."""
    back: bool = False

    def moved(self, matrix: Matrix) -> "Placement":
        return self._replace(matrix=matrix @ self.matrix, clip=[matrix.apply(*corner) for corner in self.clip])


class Mark(NamedTuple):
    """Lines to draw over the pieces, or a shape to fill if `width` is 0."""

    path: Path
    width: float = 0.3
    dashes: tuple[float, ...] = ()
    white: bool = False


class Strip(NamedTuple):
    """A clear stretch of paper for one line of small text. Its x runs along it, and its y from 0 to STRIP."""

    matrix: Matrix
    length: float


class Label(NamedTuple):
    strip: Strip
    words: str
    name: str = ""
    """A user's name for the game or a piece. It goes before the words, shortened if need be."""


class Sheet(NamedTuple):
    """The front of one sheet of paper."""

    placements: Sequence[Placement]
    marks: Sequence[Mark]
    strips: tuple[Strip, Strip]
    """For the caption and the ruler. Both are clear on the back too."""
    fold: str | None = None
    """`down` for a fold down the middle of the page, with the fronts on its left; `across` with them above it."""
    labels: Sequence[Label] = ()
    cuts: Sequence[Path] = ()
    """The outlines for a machine to cut. There are none on a sheet that is cut by hand."""
    key: Sequence[Mark] = ()
    """For one part of a tiled piece, the map of all its parts."""


class Page(NamedTuple):
    """One printed side of a sheet."""

    size: Size
    sheet: int
    """Counted from 1."""
    fronts: bool
    placements: Sequence[Placement]
    marks: Sequence[Mark]
    labels: Sequence[Label]
    cuts: Sequence[Path] = ()
    tiled: bool = False
