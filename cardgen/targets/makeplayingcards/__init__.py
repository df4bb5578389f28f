"""Write a front and a back for each card, and an mpc-autofill order (the target `makeplayingcards`)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.deck import Card
from cardgen.diagnostics import Diagnostic
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets.makeplayingcards import autofill
from cardgen.targets.makeplayingcards.autofill import CARD, TOOL, VENDOR, read_finish
from cardgen.targets.vendors import card_products, missing_backs
from cardgen.targets.vendors.orders import Order, Orders, card_orders, with_readme
from cardgen.template.face import Face
from cardgen.wording import counted

MAKER = "MakePlayingCards"
SIDES = ("front", "back")
HEADING = "Ordering {name} from MakePlayingCards\n\n{note}\n"
BY_HAND = """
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
    read_finish(job.deck)
    orders = job.memo(_orders)
    yield from missing_backs(replace(job.deck, cards=orders.cards), MAKER)
    for order in orders.made:
        yield from order.split_warning(MAKER)
    job.notes[VENDOR] = orders.note(map(_note, orders.made))


def needs(job: Job) -> list[tuple[Face, Canvas]]:
    found: list[tuple[Face, Canvas]] = []
    for order in job.memo(_orders).made:
        for card in order.deck.cards:
            found += order.sides(job, card)
            if _suits_tool(order):
                found += _tool_sides(job, order, card)
    return found


def write(job: Job) -> dict[str, str]:
    files = {"README.txt": job.store.put(_readme(job).encode())}
    for order in job.memo(_orders).made:
        for folder, cards in order.parts().items():
            pictures = _pairs(job, order, cards) | (_tool_order(job, order, cards) if _suits_tool(order) else {})
            files |= {folder + path: blob for path, blob in pictures.items()}
    return files


def summary(job: Job) -> str:
    lines = [with_readme(job.notes[VENDOR])]
    for order in filter(_suits_tool, job.memo(_orders).made):
        # The tool changes to the folder and then looks for it again from there, so only a full path works.
        folders = (job.folder.absolute() / VENDOR / part / "autofill" for part in order.parts())
        lines += [f'For mpc-autofill: --directory "{folder}"' for folder in folders]
    return "\n".join(lines)


def _orders(job: Job) -> Orders:
    return card_orders(job, MAKER, card_products(VENDOR))


def _suits_tool(order: Order) -> bool:
    return order.product.name in (CARD.name, *TOOL["stands_in_for"])


def _tool_sides(job: Job, order: Order, card: Card) -> list[tuple[Face, Canvas]]:
    faces = [face for face, _ in order.sides(job, card)]
    return list(zip(faces, autofill.canvases(card.die), strict=True))


def _pairs(job: Job, order: Order, cards: Sequence[Card]) -> dict[str, str]:
    return {
        f"{side}s/{number:03}-{card.id}-{side}.png": job.artifact(face, canvas).blob
        for number, card in enumerate(cards, 1)
        for side, (face, canvas) in zip(SIDES, order.sides(job, card), strict=True)
    }


def _tool_order(job: Job, order: Order, cards: Sequence[Card]) -> dict[str, str]:
    """Return the order file and each distinct picture, named for the first card that shows it."""
    names: dict[str, str] = {}
    fronts: list[str] = []
    backs: list[str] = []
    for which, slots in enumerate((fronts, backs)):
        for card in cards:
            blob = job.artifact(*_tool_sides(job, order, card)[which]).blob
            slots.append(names.setdefault(blob, f"{SIDES[which]}-{card.id}.png"))
    order_file = job.store.put(autofill.order_file(fronts, backs, read_finish(job.deck)))
    return {f"autofill/{name}": blob for blob, name in names.items()} | {f"autofill/{job.deck.slug}.xml": order_file}


def _note(order: Order) -> str:
    total, parts = order.deck.total, [len(cards) for cards in order.parts().values()]
    count = counted(total, "card") + (f" in {len(parts)} orders" if len(parts) > 1 else "")
    if not _suits_tool(order):
        return f"{count}. Decks are sold in brackets, which cardgen knows only for the {CARD.trim} card."
    paid = sum(map(autofill.bracket, parts))
    if spare := paid - total:
        return f"{count}: at {CARD.trim} you pay for {paid}, so {spare} more would be free."
    return f"{count}: at {CARD.trim} that fills a bracket exactly."


def _readme(job: Job) -> str:
    heading = HEADING.format(name=job.deck.name, note=job.notes[VENDOR])
    return heading + "".join(map(_steps, job.memo(_orders).made))


def _steps(order: Order) -> str:
    steps = f"\nThe order in {order.folder}\n" if order.folder else ""
    if len(order.parts()) > 1:
        steps += "Follow these steps once in each order's folder.\n"
    steps += BY_HAND.format(product=order.product)
    if _suits_tool(order):
        zoom, finish = autofill.canvases(order.deck.cards[0].die)[0].zoom, read_finish(order.deck)
        shrunk = f" Its pictures show your cards at {zoom:.1%} of their size." if zoom < 1 else ""
        steps += BY_TOOL.format(card=CARD.trim, shrunk=shrunk, finish=finish, foil=" in foil" if finish.foil else "")
    return steps
