"""Lay the fronts of a game's pieces out on sheets of one paper."""

from collections.abc import Iterator, Sequence

from cardgen.deck import Card
from cardgen.deck.die import Die
from cardgen.deck.sizes import MM, Size
from cardgen.geometry import Box
from cardgen.impose import cutters, guides
from cardgen.impose.grids import Grid, PrintArea, Slot, Spacing, best_grid, place, trim_box
from cardgen.impose.marks import GAP, LENGTH, STRIP
from cardgen.impose.model import Mark, Options, Placement, Sheet
from cardgen.impose.polygons import bounds_of
from cardgen.impose.sharing import SharedSheet
from cardgen.impose.sheets import LAYOUTS
from cardgen.impose.tiles import best_tiling, tiled_sheets

SHORTEST_MARK = 2 * MM
"""How much of a crop mark the bleed must leave within the printer's reach."""
SHARED_BLEED, SHARED_MARK = 2.5, 5
"""Round a block on a shared sheet. They are small enough that three poker cards still fit across A4."""


def page_for(dies: Sequence[Die], paper: Size, options: Options) -> Size:
    """Turn the paper whichever way holds more of the first rectangle that fits; portrait in a tie.

    Every page of a file lies the same way, as a printer's flip and back offset both depend on it.
    """
    frames = [frame for page in (paper.upright, Size(*paper.upright[::-1])) for frame in _frames(page, options)]
    grids = (best_grid(die, frames, _spacing(options), turns=[False]) for die in dies if die.shape == "rectangle")
    return next((grid.frame.page for grid in grids if grid), paper.upright)


def can_print(die: Die, page: Size, options: Options) -> bool:
    return bool(
        _grid(die, page, options) or _grid(die, page, _plain(options)) or best_tiling(die, page, options.margin)
    )


def lay_out(cards: Sequence[Card], page: Size, options: Options) -> list[Sheet]:
    """List each size's own sheets, then the shared ones, then those of pieces too large for the chosen layout."""
    sizes: dict[object, list[Card]] = {}
    for card in cards:
        sizes.setdefault((card.die.shape, *(round(side, 2) for side in card.die.size.upright)), []).append(card)
    batches: list[tuple[list[Card], Grid]] = []
    oversized: list[Sheet] = []
    for alike in sizes.values():
        if grid := _grid(alike[0].die, page, options):
            batches += [(batch, grid) for batch in _batches(alike, grid)]
        else:
            oversized += _oversized(alike, page, options)

    shared = _share([batch for batch, grid in batches if len(batch) < len(grid.slots)], page, options)
    sharing = {id(block.cards) for sheet in shared for block in sheet.blocks}
    sheets = [_own_sheet(batch, grid, options) for batch, grid in batches if id(batch) not in sharing]
    sheets += [_shared_sheet(sheet, page, options) for sheet in shared]
    if options.cutter != "none":
        sheets = [cutters.for_machine(sheet, page, options.cutter) for sheet in sheets]
    return sheets + oversized


def _spacing(options: Options) -> Spacing:
    by_machine = options.cutter != "none"
    gap = options.gap
    if gap is None:
        gap = max(2 * LAYOUTS[options.layout], cutters.DEFAULT_GAP if by_machine else 0)
    needs_bleed = by_machine or options.layout != "tight"
    return Spacing(gap, min(gap / 2, LAYOUTS["bleed"]) if needs_bleed else 0)


def _frames(page: Size, options: Options) -> list[PrintArea]:
    if options.cutter != "none":
        return cutters.cutter_frames(page, options)
    area = Box(0, 0, *page).grown(-options.margin)
    if options.layout == "fold":
        above, left = area._replace(bottom=page.height / 2), area._replace(right=page.width / 2)
        return [PrintArea(page, above, "across"), PrintArea(page, left, "down")]
    return [PrintArea(page, area)]


def _grid(die: Die, page: Size, options: Options) -> Grid | None:
    return best_grid(die, _frames(page, options), _spacing(options))


def _plain(options: Options) -> Options:
    """Give the choices that leave the most room for a piece."""
    return options._replace(layout="tight", cutter="none")


def _batches(cards: list[Card], grid: Grid) -> list[list[Card]]:
    capacity = len(grid.slots)
    return [cards[start : start + capacity] for start in range(0, len(cards), capacity)]


def _oversized(cards: list[Card], page: Size, options: Options) -> Iterator[Sheet]:
    """Lay out pieces that the fold, the bleed or the machine leaves no room for: whole if possible, or else tiled."""
    if grid := _grid(cards[0].die, page, _plain(options)):
        yield from (_own_sheet(batch, grid, _plain(options)) for batch in _batches(cards, grid))
        return
    for card in cards:
        if tiling := best_tiling(card.die, page, options.margin):
            yield from tiled_sheets(card, tiling, page, options)


def _own_sheet(cards: Sequence[Card], grid: Grid, options: Options) -> Sheet:
    (page, area, fold), die = grid.frame, cards[0].die
    trims = trim_box(grid.slots)
    bounds = trims.grown(_spacing(options).bleed)
    if not fold and options.cutter == "none":
        # Add what bleed fits round the outside, leaving room for marks where the printer can reach.
        bounds = bounds_of([bounds, trims.grown(die.bleed).within(area.grown(-GAP - SHORTEST_MARK))])
    printed = Box(bounds.left, bounds.top, page.width - bounds.left, page.height - bounds.top)  # with a fold's backs
    placements = place(cards, grid.slots, bounds)
    marks = _cut_marks(placements, grid.slots, printed, options.marks) + guides.fold_marks(page, fold)
    between_marks = grid.slots[0].trim if die.shape == "rectangle" else trims
    return Sheet(placements, marks, guides.strips_beside(printed, between_marks), fold)


def _cut_marks(
    placements: Sequence[Placement], slots: Sequence[Slot], printed: Box, style: str, length: float = LENGTH
) -> list[Mark]:
    if placements[0].card.die.shape == "rectangle":
        return guides.crop_marks([slot.trim for slot in slots], printed, style, length)
    return guides.outlines(placements, style)


def _share(batches: list[list[Card]], page: Size, options: Options) -> list[SharedSheet]:
    """Put batches that do not fill a sheet together, largest first. Return the sheets that got more than one."""
    if len(batches) < 2:
        return []
    area = _frames(page, options)[0].area.within(_between_strips(page, options)) or Box(0, 0, 0, 0)
    border = _shared_bleed(options) + (GAP + SHARED_MARK if options.cutter == "none" else 0)
    sheets: list[SharedSheet] = []
    for batch in sorted(batches, key=lambda cards: -len(cards) * cards[0].die.size.width * cards[0].die.size.height):
        if not any(sheet.add(batch) for sheet in sheets):
            sheets.append(SharedSheet(area, _spacing(options).gap, border))
            sheets[-1].add(batch)
    return [sheet for sheet in sheets if len(sheet.blocks) > 1]


def _shared_sheet(shared: SharedSheet, page: Size, options: Options) -> Sheet:
    fold = _frames(page, options)[0].fold
    placements: list[Placement] = []
    marks = guides.fold_marks(page, fold)
    for cards, slots in shared.blocks:
        printed = trim_box(slots).grown(_shared_bleed(options))
        block = place(cards, slots, printed)
        placements += block
        marks += _cut_marks(block, slots, printed, options.marks, SHARED_MARK)
    if options.marks != "none":
        marks.append(Mark(guides.lines_path(shared.dividers), dashes=(1, 2)))
    inside = _between_strips(page, options)
    return Sheet(placements, marks, guides.strips_above_and_below(inside, inside), fold)


def _shared_bleed(options: Options) -> float:
    return max(_spacing(options).bleed, SHARED_BLEED)


def _between_strips(page: Size, options: Options) -> Box:
    area = Box(0, 0, *page).grown(-options.margin)
    return area._replace(top=area.top + STRIP, bottom=area.bottom - STRIP)
