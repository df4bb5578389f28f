"""Put a component's cards on sheets, and describe them as a Tabletop Simulator deck."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from cardgen.deck import Card
from cardgen.deck.model import Component
from cardgen.deck.sizes import INCH
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets.tts.pictures import TablePictures
from cardgen.targets.tts.saved_object import GameObject, TableSpot, game_object
from cardgen.targets.tts.sheets import Cell, SheetGrid, cell_for, compose, fullest_grid, grid_for
from cardgen.template.face import Face

SCALE_PER_INCH = 0.33
"""The game takes only a card's proportions from its picture. At scale 1, any card is about three inches high."""
MOST_THREADS = 4
"""Each holds a sheet of 50 MB."""
CARD_SHAPES = {"rectangle": 0, "hex": 2, "circle": 4}


class SheetLayout(NamedTuple):
    faces: tuple[Face | None, ...]
    """None is a plain white one."""
    grid: SheetGrid
    canvas: Canvas


class CardSheet(NamedTuple):
    number: int
    """Counted through the whole game, since the game mixes up the sheets of two decks that share a number."""
    cards: Sequence[Card]
    grid: SheetGrid
    fronts: str
    backs: str
    """The names of its two pictures."""
    unique_backs: bool
    """Whether `backs` is a sheet on the same grid, and not one back for all."""


def is_pile(component: Component) -> bool:
    return component.kind == "cards" and component.die.shape in CARD_SHAPES


def batches(job: Job, component: Component) -> list[Sequence[Card]]:
    """Split a component's cards into those of each sheet."""
    cards, most = job.deck.cards_of(component), fullest_grid(cell_for(component.die.size)).cells
    return [cards[start : start + most] for start in range(0, len(cards), most)]


def make_sheets(job: Job, pictures: TablePictures) -> list[CardSheet]:
    """Make the sheets of every pile. Compressing them takes most of the time, and threads can share that."""
    piles = filter(is_pile, job.deck.components)
    groups = [cards for component in piles for cards in batches(job, component)]
    fronts = [_layout([job.front(card) for card in cards], cards) for cards in groups]
    backs = [_layout([job.back(card) for card in cards], cards, may_share=True) for cards in groups]
    layouts = list(dict.fromkeys([*fronts, *backs]))
    with ThreadPoolExecutor(min(job.scheduler.jobs, MOST_THREADS)) as pool:
        blobs = dict(zip(layouts, pool.map(partial(composed, job), layouts), strict=True))

    def named(layout: SheetLayout, stem: str) -> str:
        return pictures.add(blobs[layout], stem, f"-{layout.grid.columns}x{layout.grid.rows}.png")

    sheets = []
    for number, (cards, front, back) in enumerate(zip(groups, fronts, backs, strict=True), 1):
        unique = len(back.faces) > 1
        names = named(front, f"fronts-{number}"), named(back, f"backs-{number}" if unique else "back")
        sheets.append(CardSheet(number, cards, front.grid, *names, unique))
    return sheets


def _layout(faces: Sequence[Face | None], cards: Sequence[Card], may_share: bool = False) -> SheetLayout:
    faces = faces[:1] if may_share and len(set(faces)) == 1 else faces
    canvas = cell_for(cards[0].die.size)
    return SheetLayout(tuple(faces), grid_for(len(faces), canvas), canvas)


def composed(job: Job, layout: SheetLayout) -> str:
    """Give the blob of a sheet's picture."""
    faces, grid, canvas = layout
    cells = [job.artifact(face, Cell(canvas)).blob if face else None for face in faces]
    [blob] = job.scheduler.once(("sheet", cells, grid, canvas), lambda: [compose(job.store, cells, grid, canvas)])
    return blob


def pile(name: str, description: str, sheets: Sequence[CardSheet], pictures: TablePictures) -> TableSpot:
    die = sheets[0].cards[0].die

    def face_down(kind: str, nickname: str, **more: object) -> GameObject:
        # A card takes its cell's shape, so a landscape one is not `SidewaysCard`.
        return game_object(kind, nickname, SCALE_PER_INCH * die.size.height / INCH, True, SidewaysCard=False, **more)

    described: dict[str, Any] = {}
    cards: list[GameObject] = []
    for sheet in sheets:
        own = {str(sheet.number): _custom_deck(sheet, pictures)}
        described |= own
        for cell, card in enumerate(sheet.cards):
            cards += [face_down("Card", card.title, CardID=100 * sheet.number + cell, CustomDeck=own)] * card.count
    if len(cards) == 1:  # the game has no deck of one card
        return TableSpot(die.size, [cards[0] | {"Name": "CardCustom"}])
    ids = [card["CardID"] for card in cards]
    deck = face_down("DeckCustom", name, DeckIDs=ids, CustomDeck=described, ContainedObjects=cards)
    return TableSpot(die.size, [deck | {"Description": description}])


def _custom_deck(sheet: CardSheet, pictures: TablePictures) -> dict[str, Any]:
    return {
        "FaceURL": pictures.address(sheet.fronts),
        "BackURL": pictures.address(sheet.backs),
        "NumWidth": sheet.grid.columns,
        "NumHeight": sheet.grid.rows,
        "BackIsHidden": True,  # or else the sheet's last cell would be shown for every card in another's hand
        "UniqueBack": sheet.unique_backs,
        "Type": CARD_SHAPES[sheet.cards[0].die.shape],
    }
