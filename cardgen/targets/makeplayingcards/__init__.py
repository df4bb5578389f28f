"""Write a front and a back for each card, and an mpc-autofill order (the target `makeplayingcards`)."""

from collections.abc import Iterator, Sequence

from cardgen.deck import Card, Deck
from cardgen.diagnostics import Diagnostic, warning
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.rules.reading import counted
from cardgen.targets.makeplayingcards import autofill
from cardgen.targets.makeplayingcards.autofill import CARD, CATALOGUE, TOOL, VENDOR, read_finish
from cardgen.targets.vendors import CardProduct, card_products, match_size, missing_backs
from cardgen.template.face import Face

MAKER = "MakePlayingCards"
SIDES = ("front", "back")
BY_HAND = """\
Ordering {name} from MakePlayingCards

{note}

By hand, on makeplayingcards.com
1. Choose blank custom cards of the size {product.name} ({product.trim}), upright.
2. Choose a stock, and the smallest deck size that holds your cards. Enter how many there are.
3. Choose different images for the fronts. Upload all of fronts/, and fill the cards in the order of the numbers.
4. Do the same with backs/. A back belongs to the front with the same number.
5. Look at every card in the preview, then order one deck before you order many.
"""
BY_TOOL = """
Or with mpc-autofill 4.7 or later (github.com/chilli-axe/mpc-autofill), which fills in the site for you
1. Run its desktop tool with --directory and the full path of the folder autofill/. To get that path, drag the folder
   into the terminal. The tool fails with a short path such as output/game/makeplayingcards/autofill.
2. Look at every card in the preview, then order.
It orders only the {card} card.{shrunk} The order file asks for {finish.stock}{foil}.
"""


def check(job: Job) -> Iterator[Diagnostic]:
    deck = job.deck
    yield from missing_backs(deck, MAKER)
    read_finish(deck)
    orders = [len(cards) for cards in _orders(deck).values()]
    if len(orders) > 1:
        message = f"The deck has {deck.total:,} cards, and {MAKER} takes at most {orders[0]} of this size in a deck."
        hint = f"It is split into {len(orders)} orders, each in its own folder. Order them all."
        yield warning("order-split", message, deck.settings.place, hint=hint)
    job.notes[VENDOR] = _note(deck, orders)


def needs(job: Job) -> list[tuple[Face, Canvas]]:
    pairs: list[Sequence[Canvas]] = [_product(job.deck).canvases(job.deck.die.size)]
    if _suits_tool(job.deck):
        pairs.append(autofill.canvases(job.deck.die))
    return [need for card in job.deck.cards for pair in pairs for need in zip(_faces(job, card), pair, strict=True)]


def write(job: Job) -> dict[str, str]:
    files = {"README.txt": job.store.put(_steps(job).encode())}
    for folder, cards in _orders(job.deck).items():
        order = _pairs(job, cards) | (_tool_order(job, cards) if _suits_tool(job.deck) else {})
        files |= {folder + path: blob for path, blob in order.items()}
    return files


def summary(job: Job) -> str:
    lines = [f"{job.notes[VENDOR]} See README.txt."]
    if _suits_tool(job.deck):
        # The tool changes to the folder and then looks for it again from there, so only a full path works.
        folders = (job.folder.absolute() / VENDOR / order / "autofill" for order in _orders(job.deck))
        lines += [f'For mpc-autofill: --directory "{folder}"' for folder in folders]
    return "\n".join(lines)


def _product(deck: Deck) -> CardProduct:
    return match_size(deck, MAKER, card_products(VENDOR))


def _suits_tool(deck: Deck) -> bool:
    return _product(deck).name in (CARD.name, *TOOL["stands_in_for"])


def _orders(deck: Deck) -> dict[str, Sequence[Card]]:
    """Return the cards of each order, by its folder."""
    cards, most = deck.copies(), CATALOGUE["cards"][_product(deck).name]["most"]
    if len(cards) <= most:
        return {"": cards}
    return {f"order-{start // most + 1}/": cards[start : start + most] for start in range(0, len(cards), most)}


def _faces(job: Job, card: Card) -> tuple[Face, Face]:
    back = job.back(card)
    assert back is not None  # `check` reports a missing back
    return job.front(card), back


def _pairs(job: Job, cards: Sequence[Card]) -> dict[str, str]:
    canvases = _product(job.deck).canvases(job.deck.die.size)
    return {
        f"{side}s/{number:03}-{card.id}-{side}.png": job.artifact(face, canvas).blob
        for number, card in enumerate(cards, 1)
        for side, face, canvas in zip(SIDES, _faces(job, card), canvases, strict=True)
    }


def _tool_order(job: Job, cards: Sequence[Card]) -> dict[str, str]:
    """Return the order file and each distinct picture, named for the first card that shows it."""
    canvases = autofill.canvases(job.deck.die)
    names: dict[str, str] = {}
    fronts: list[str] = []
    backs: list[str] = []
    for which, slots in enumerate((fronts, backs)):
        for card in cards:
            blob = job.artifact(_faces(job, card)[which], canvases[which]).blob
            slots.append(names.setdefault(blob, f"{SIDES[which]}-{card.id}.png"))
    order = job.store.put(autofill.order_file(fronts, backs, read_finish(job.deck)))
    return {f"autofill/{name}": blob for blob, name in names.items()} | {f"autofill/{job.deck.slug}.xml": order}


def _note(deck: Deck, orders: Sequence[int]) -> str:
    count = counted(deck.total, "card") + (f" in {len(orders)} orders" if len(orders) > 1 else "")
    if not _suits_tool(deck):
        return f"{count}. Decks are sold in brackets, which cardgen knows only for the {CARD.trim} card."
    paid = sum(map(autofill.bracket, orders))
    if spare := paid - deck.total:
        return f"{count}: at {CARD.trim} you pay for {paid}, so {spare} more would be free."
    return f"{count}: at {CARD.trim} that fills a bracket exactly."


def _steps(job: Job) -> str:
    deck, note = job.deck, job.notes[VENDOR]
    if len(_orders(deck)) > 1:
        note += "\nFollow these steps once in each order's folder."
    steps = BY_HAND.format(name=deck.name, note=note, product=_product(deck))
    if _suits_tool(deck):
        zoom, finish = autofill.canvases(deck.die)[0].zoom, read_finish(deck)
        shrunk = f" Its pictures show your cards at {zoom:.1%} of their size." if zoom < 1 else ""
        steps += BY_TOOL.format(card=CARD.trim, shrunk=shrunk, finish=finish, foil=" in foil" if finish.foil else "")
    return steps
