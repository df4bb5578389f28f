"""List the pages of a game as plain geometry, with each back behind its front."""

from collections.abc import Iterator

from cardgen.deck import Deck
from cardgen.deck.sizes import Size
from cardgen.geometry import Matrix, translate
from cardgen.impose.guides import ruler
from cardgen.impose.layout import lay_out, page_for
from cardgen.impose.model import Label, Options, Page, Placement, Sheet


def game_pages(deck: Deck, paper: Size, options: Options) -> list[Page]:
    """List every page on one paper, in printing order. A piece that cannot even be tiled on it is left out."""
    size = page_size(deck, paper, options)
    sheets = lay_out(deck.copies(), size, options)
    # On two-sided paper every sheet needs a page of backs, even an empty one, or the later sheets would be out of step.
    duplex = options.backs and options.layout != "fold" and any(card.back for card in deck.cards)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        caption = Label(sheet.strips[0], f"sheet {number} of {len(sheets)}", deck.name)
        backs = list(_backs(sheet, size, options))
        pages.append(_front_page(sheet, size, number, caption, backs))
        if duplex or (backs and not sheet.fold):
            pages.append(_back_page(sheet, size, number, caption, backs, options))
    return pages


def page_size(deck: Deck, paper: Size, options: Options) -> Size:
    return page_for([component.die for component in deck.components], paper, options)


def turned_over(page: Size, flip: str, fold: str | None = None) -> Matrix:
    """Map a point on the front of a sheet to the point behind it."""
    sideways = fold == "down" if fold else (flip == "long") != page.landscape
    return Matrix(-1, 0, 0, 1, page.width, 0) if sideways else Matrix(1, 0, 0, -1, 0, page.height)


def _backs(sheet: Sheet, size: Size, options: Options) -> Iterator[Placement]:
    """Place each back so that turning the cut piece over sideways shows it upright."""
    for front in sheet.placements:
        if options.backs and front.card.back:
            behind = front.moved(turned_over(size, options.flip, sheet.fold))
            unmirror = Matrix(-1, 0, 0, 1, front.card.die.with_bleed.width, 0)
            yield behind._replace(matrix=behind.matrix @ unmirror, back=True)


def _front_page(sheet: Sheet, size: Size, number: int, caption: Label, backs: list[Placement]) -> Page:
    ruler_mark, ruler_labels = ruler(sheet.strips[1])
    caption = caption._replace(words=f"{caption.words}, {'fold' if sheet.fold else 'fronts'}")
    placements = [*sheet.placements, *(backs if sheet.fold else [])]
    labels = [*ruler_labels, *sheet.labels, caption]
    return Page(
        size, number, True, placements, [*sheet.marks, *sheet.key, ruler_mark], labels, sheet.cuts, bool(sheet.key)
    )


def _back_page(sheet: Sheet, size: Size, number: int, caption: Label, backs: list[Placement], options: Options) -> Page:
    if options.layout == "fold":
        # The piece was too large to fold, so its back is cut out on its own and needs the same marks.
        behind = turned_over(size, options.flip)
        marks = [mark._replace(path=mark.path.through(behind)) for mark in sheet.marks]
        return Page(size, number, False, backs, marks, [caption._replace(words=f"{caption.words}, backs to glue on")])
    shifted = [back.moved(translate(*options.back_offset)) for back in backs]
    caption = caption._replace(words=f"{caption.words}, backs, {options.flip}-edge flip")
    return Page(size, number, False, shifted, [], [caption])
