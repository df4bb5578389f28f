"""Say where each cutting machine can cut, and give its registration marks and the outlines that it follows."""

from cardgen.deck.sizes import INCH, MM, Size
from cardgen.geometry import LINE, MOVE, Box, Path, rounded, translate
from cardgen.impose.grids import PrintArea
from cardgen.impose.guides import strips_above_and_below
from cardgen.impose.model import Mark, Options, Placement, Sheet, Strip
from cardgen.impose.polygons import bounds_of

CUTTERS = ("silhouette", "cricut", "none")
DEFAULT_GAP, LEAST_GAP = 3 * MM, 1 * MM

# Silhouette's three marks. The same numbers must be set in its program.
INSET, ARM, THICKNESS, SQUARE = 10 * MM, 20 * MM, 0.5 * MM, 5 * MM
CLEAR_OF_MARKS, CLEAR_OF_INSET = 4 * MM, 1 * MM

CRICUT_AREA = Size(6.75 * INCH, 9.25 * INCH)
"""Well inside the 7.44 x 9.94 inches allowed on Letter, as the corners that its marks take are of unknown size."""
CRICUT_MARGIN = 0.75 * INCH


def cutter_frames(page: Size, options: Options) -> list[PrintArea]:
    """List the areas of a page that the machine can cut in. Each is centred."""
    if options.cutter == "silhouette":
        # The marks take the corners, which leaves a cross: use either its upright or its level bar.
        edge, corner = INSET + CLEAR_OF_INSET, INSET + ARM + CLEAR_OF_MARKS
        margins = [(edge, corner), (corner, edge)]
    elif page.landscape:
        margins = []
    else:
        x, y = (max(CRICUT_MARGIN, (side - most) / 2) for side, most in zip(page, CRICUT_AREA, strict=True))
        margins = [(x, y)]
    margins = [(max(x, options.margin), max(y, options.margin)) for x, y in margins]
    return [PrintArea(page, Box(x, y, page.width - x, page.height - y)) for x, y in margins]


def for_machine(sheet: Sheet, page: Size, cutter: str) -> Sheet:
    """Swap a sheet's guides for the machine's, and centre its pieces.

    Cutting programs do not keep the position of an imported file, but they can centre it on the page.
    """
    used = bounds_of([cut_path(placed).bounds for placed in sheet.placements])
    centring = translate((page.width - used.left - used.right) / 2, (page.height - used.top - used.bottom) / 2)
    placements = [placed.moved(centring) for placed in sheet.placements]
    marks = _registration_marks(page) if cutter == "silhouette" else []
    return Sheet(placements, marks, _strips(page), cuts=[cut_path(placed) for placed in placements])


def cut_path(placed: Placement) -> Path:
    """Give a piece's outline on the page. Cards get round corners; tiles and the like must meet, so they do not."""
    die = placed.card.die
    if die.shape == "rectangle" and placed.card.component.kind == "cards":
        radius = placed.card.component.corner_radius
        return rounded(die.trim, radius, radius).through(placed.matrix)
    return die.outline().through(placed.matrix)


def _registration_marks(page: Size) -> list[Mark]:
    left, top, right, bottom = Box(0, 0, *page).grown(-INSET)
    top_right = [(MOVE, (right - ARM, top)), (LINE, (right, top)), (LINE, (right, top + ARM))]
    bottom_left = [(MOVE, (left, bottom - ARM)), (LINE, (left, bottom)), (LINE, (left + ARM, bottom))]
    return [Mark(Box.at(left, top, SQUARE, SQUARE).path, 0), Mark(Path([*top_right, *bottom_left]), THICKNESS)]


def _strips(page: Size) -> tuple[Strip, Strip]:
    """Keep the words outside the cutting area, and far from the marks so that the machine cannot mistake them."""
    whole = Box(0, 0, *page)
    return strips_above_and_below(whole.grown(-INSET), whole.grown(-INSET - 2 * ARM))
