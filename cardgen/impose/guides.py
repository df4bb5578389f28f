"""Draw the guides on a sheet that is cut by hand: crop marks, outlines, the fold and the ruler."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardgen.deck.sizes import INCH, MM, Size
from cardgen.geometry import LINE, MOVE, Box, Path, Segment, rotate, translate
from cardgen.impose.marks import ARM, GAP, LENGTH, STRIP, Line
from cardgen.impose.model import Label, Mark, Placement, Strip

DASHES = (4, 3)


def lines_path(lines: Iterable[Line]) -> Path:
    segments: list[Segment] = [segment for line in lines for segment in ((MOVE, line[:2]), (LINE, line[2:]))]
    return Path(segments)


def crop_marks(trims: Sequence[Box], printed: Box, style: str, length: float = LENGTH) -> list[Mark]:
    """Mark straight cuts: `crop` outside the printed area, `cross` at each corner too, and `lines` right across."""
    if style == "none":
        return []
    xs = sorted({round(x, 4) for trim in trims for x in (trim.left, trim.right)})
    ys = sorted({round(y, 4) for trim in trims for y in (trim.top, trim.bottom)})
    near, far = printed.grown(GAP), printed.grown(GAP + length)
    if style == "lines":
        lines = [(x, far.top, x, far.bottom) for x in xs] + [(far.left, y, far.right, y) for y in ys]
    else:
        lines = [line for x in xs for line in ((x, far.top, x, near.top), (x, near.bottom, x, far.bottom))]
        lines += [line for y in ys for line in ((far.left, y, near.left, y), (near.right, y, far.right, y))]
    if style == "cross":
        lines += [line for x in xs for y in ys for line in ((x - ARM, y, x + ARM, y), (x, y - ARM, x, y + ARM))]
    return [Mark(lines_path(lines))]


def outlines(placements: Sequence[Placement], style: str) -> list[Mark]:
    """Draw round each piece, for shapes that crop marks cannot show."""
    paths = (placed.card.die.outline().through(placed.matrix) for placed in placements)
    return over_art(Path([segment for path in paths for segment in path.segments]), style)


def over_art(path: Path, style: str) -> list[Mark]:
    """Draw a cut line black on white, so that it shows on dark art and on light."""
    return [] if style == "none" or not path.segments else [Mark(path, 0.8, white=True), Mark(path)]


def fold_marks(page: Size, fold: str | None) -> list[Mark]:
    width, height = page
    line = (width / 2, 0, width / 2, height) if fold == "down" else (0, height / 2, width, height / 2)
    return [Mark(lines_path([line]), dashes=DASHES)] if fold else []


def strips_beside(printed: Box, between: Box) -> tuple[Strip, Strip]:
    """Find two facing strips in the wider margins, between the crop marks of the box `between`."""
    if printed.left < printed.top:
        return strips_above_and_below(printed, between)
    before, after = (translate(x, between.bottom) @ rotate(-90) for x in (printed.left - STRIP, printed.right))
    return Strip(before, between.height), Strip(after, between.height)


def strips_above_and_below(printed: Box, between: Box) -> tuple[Strip, Strip]:
    above, below = (translate(between.left, y) for y in (printed.top - STRIP, printed.bottom))
    return Strip(above, between.width), Strip(below, between.width)


@lru_cache(8)
def ruler(strip: Strip) -> tuple[Mark, list[Label]]:
    """Draw an inch and up to three centimetres, to show whether the printer scaled the page."""
    lines: list[Line] = []
    labels = []
    start = 6.0
    for unit, name, most in ((INCH, "in", 1), (10 * MM, "cm", 3)):
        if (count := min(most, int((strip.length - start - 22) / unit))) > 0:
            end = start + count * unit
            lines.append((start, 4.75, end, 4.75))
            lines += [(start + n * unit, 2.5, start + n * unit, 7) for n in range(count + 1)]
            labels.append(Label(Strip(strip.matrix @ translate(end - 4, 0), 22), f"{count} {name}"))
            start = end + 22
    return Mark(lines_path(lines).through(strip.matrix)), labels
