"""Choose the game to order: its printed products, its stock parts, its box, and the form of its rules."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.render.job import Job
from cardgen.targets import rulebook
from cardgen.targets.box.packing import Pieces, side_by_side
from cardgen.targets.thegamecrafter.packaging import GameBox, boxes_for
from cardgen.targets.thegamecrafter.products import LIMITS, MAKER, VENDOR, Product, match_products, products_in
from cardgen.targets.thegamecrafter.sets import PrintedSet, printed_sets
from cardgen.targets.thegamecrafter.stock import StockLine, match_stock
from cardgen.targets.vendors import choice, vendor_settings

KEYS = ("cards", "box", "rules", "designer", "white")
RULES = ("booklet", "download", "none")
WHITE = ("ink", "bare")


class Products(NamedTuple):
    sets: list[PrintedSet]
    left_out: list[str]
    """The components that the deck keeps out of the order."""
    designer: str | None
    white: str | None
    """On foil and clear cards, whether pure white gets "ink" or is left "bare". None if the game has neither."""
    stock: Sequence[StockLine] = ()
    boxes: Sequence[GameBox] = ()
    """Those that would do, the chosen one first."""
    booklet: Product | None = None
    pages: int = 0
    """The booklet's length."""
    download: bool = False
    """Whether the rules are a PDF instead."""

    @property
    def box(self) -> GameBox | None:
        return self.boxes[0] if self.boxes else None

    @property
    def contents(self) -> list[Pieces]:
        return [each.in_box for each in self.sets] + [line.in_box for line in self.stock]


def choose(job: Job) -> Products:
    """Choose the products, or raise CardgenError. A reprint of some cards has no stock parts, box or rules."""
    deck, is_whole = job.deck, job.deck is job.whole
    settings = vendor_settings(deck, VENDOR, KEYS)
    problems: list[Diagnostic] = []
    products = match_products(job.whole, settings, problems)
    stock, stock_left_out = match_stock(deck, problems) if is_whole else ([], [])
    if problems:
        raise CardgenError(*problems)
    sets = printed_sets(deck, products)
    if not sets:
        message = f"Every printed piece is left out, so there is nothing to order from {MAKER}."
        raise CardgenError(error("bad-choice", message, deck.settings.place, hint="Remove a `product: none`."))

    left_out = [name for name, product in products.items() if not product] + stock_left_out
    white = choice(settings, "white", WHITE) or "ink"
    needs_white_ink = any(each.product.white_ink for each in sets)
    game = Products(sets, left_out, settings.get("designer"), white if needs_white_ink else None, stock)
    if not is_whole:
        return game
    return _with_rules(job, game._replace(boxes=boxes_for(deck, game.contents, settings)), settings)


def with_booklet(job: Job, game: Products) -> Products | None:
    """Print the rules, in the first of the game's boxes that has room. Return None if they are too long."""
    options: list[tuple[Sequence[GameBox], Product | None, int]]
    if game.boxes:
        options = [([box], box.booklet(), box.pages_beside(game.contents)) for box in game.boxes]
    else:
        options = [([], booklet, LIMITS["booklet_pages"]) for booklet in _loose_booklets(game)]
    for boxes, booklet, room in options:
        if booklet and room and (pages := rulebook.length(job, booklet.canvas)) <= room:
            return game._replace(boxes=boxes, booklet=booklet, pages=pages, download=False)
    return None


def _with_rules(job: Job, game: Products, settings: Record) -> Products:
    wanted = choice(settings, "rules", RULES)
    if wanted == "none" or not (wanted or "rulebook" in job.deck.settings):
        return game
    if wanted == "booklet":
        if printed := with_booklet(job, game):
            return printed
        raise _no_room(job, game, settings)
    if not wanted and game.box:
        # A deck on its own would be loose in a larger box than its tuck box, so it has to ask for one.
        boxes = game.boxes[:1] if game.box.is_tuck_box and len(game.contents) == 1 else game.boxes
        if printed := with_booklet(job, game._replace(boxes=boxes)):
            return printed
    job.memo(rulebook.Draft)  # raises if the rulebook has a problem
    return game._replace(download=True)


def _loose_booklets(game: Products) -> list[Product]:
    """List the booklets for a game with no box: the one nearest to its largest piece, and then the larger ones."""
    booklets = products_in("booklets")[::-1]
    fitting = [each for each in booklets if any(side_by_side(each.trim, pieces.size) for pieces in game.contents)]
    return booklets[booklets.index(fitting[-1]) :] if fitting else booklets


def _no_room(job: Job, game: Products, settings: Record) -> CardgenError:
    box = game.boxes[-1] if game.boxes else None
    booklet = box.booklet() if box else products_in("booklets")[0]
    if box and not booklet:
        message = f"No booklet is small enough for a {box.name}."
    elif booklet:
        message = f"The booklet has {rulebook.length(job, booklet.canvas)} pages, and "
        if box:
            message += f"a {box.name} with these cards in it takes {box.pages_beside(game.contents)}."
        else:
            message += f"may have at most {LIMITS['booklet_pages']}."
    hint = "Write `rules: download` to offer the rules as a PDF."
    return CardgenError(error("no-room-for-booklet", message, settings.place_of("rules"), hint=hint))
