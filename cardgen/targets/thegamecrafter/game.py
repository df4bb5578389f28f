"""Choose the game to order: which card, which box, and whether the rules are a booklet or a download."""

from typing import NamedTuple

from cardgen.deck import Record
from cardgen.diagnostics import CardgenError, error
from cardgen.render.job import Job
from cardgen.targets import rulebook
from cardgen.targets.thegamecrafter.cards import VENDOR, card_product
from cardgen.targets.thegamecrafter.packaging import TuckBox, boxes_for
from cardgen.targets.vendors import CardProduct, catalogue, choice, vendor_settings

KEYS = ("cards", "box", "rules", "designer", "white")
RULES = ("booklet", "download", "none")
WHITE = ("ink", "bare")


class Products(NamedTuple):
    cards: CardProduct
    box: TuckBox | None = None
    booklet: CardProduct | None = None
    pages: int = 0
    """The booklet's length."""
    download: bool = False
    """Whether the rules are a PDF instead."""
    designer: str | None = None
    white: str | None = None
    """On foil and clear cards, whether pure white gets "ink" or is left "bare". None on other cards."""


def choose(job: Job) -> Products:
    """Choose the products, or raise CardgenError. A reprint of some cards has no box and no rules."""
    deck = job.deck
    settings = vendor_settings(deck, VENDOR, KEYS)
    cards, white = card_product(deck, settings), choice(settings, "white", WHITE) or "ink"
    needs_white_ink = catalogue(VENDOR)["cards"][cards.name].get("white_ink")
    game = Products(cards, designer=settings.get("designer"), white=white if needs_white_ink else None)
    if deck is not job.whole:
        return game
    boxes, wanted = boxes_for(deck, settings), choice(settings, "rules", RULES)
    game = game._replace(box=boxes[0] if boxes else None)
    if wanted == "none" or not (wanted or "rulebook" in deck.settings):
        return game
    if wanted == "booklet":
        tried = boxes  # it is worth a larger box
    elif wanted == "download":
        tried = []
    else:
        tried = boxes[:1]
    for box in tried:
        booklet, room = box.booklet(), box.pages_beside(deck.total)
        if booklet and room and (pages := rulebook.length(job, booklet.canvas)) <= room:
            return game._replace(box=box, booklet=booklet, pages=pages)
    if wanted == "booklet":
        raise _no_room(job, boxes, settings)
    job.memo(rulebook.Draft)  # raises if the rulebook has a problem
    return game._replace(download=True)


def _no_room(job: Job, boxes: list[TuckBox], settings: Record) -> CardgenError:
    message = "A booklet needs a tuck box that it fits in, and this game has none."
    if boxes and (booklet := boxes[-1].booklet()):
        pages, room = rulebook.length(job, booklet.canvas), boxes[-1].pages_beside(job.deck.total)
        message = f"The booklet has {pages} pages, and a {boxes[-1].name} with these cards in it takes {room}."
    hint = "Write `rules: download` to offer the rules as a PDF."
    return CardgenError(error("no-room-for-booklet", message, settings.place_of("rules"), hint=hint))
