"""Write a deck and its sheets as a Tabletop Simulator saved object.

The format: https://github.com/Berserk-Games/Tabletop-Simulator-Knowledge-Base, docs/custom-content/save-file-format.md.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck
from cardgen.deck.sizes import INCH, Size
from cardgen.targets.tts.sheets import SheetGrid

FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
SCALE_PER_INCH = 0.33
"""The game takes only a card's proportions from its picture. At scale 1, any card is about three inches high."""
ROUNDED_RECTANGLE = 0


class CardSheet(NamedTuple):
    cards: Sequence[Card]
    grid: SheetGrid
    fronts: str
    backs: str
    """The names of its two pictures."""
    unique_backs: bool
    """Whether `backs` is a sheet on the same grid, and not one back for all."""


def saved_object(deck: Deck, sheets: Sequence[CardSheet], address: Callable[[str], str]) -> bytes:
    """Write the JSON. `address` gives the URL of a sheet's picture."""
    described: dict[str, Any] = {}
    cards: list[dict[str, Any]] = []
    for number, sheet in enumerate(sheets, 1):
        own = {str(number): _custom_deck(sheet, address)}
        described |= own
        for cell, card in enumerate(sheet.cards):
            cards += [
                _game_object("Card", card.title, deck.die.size, CardID=100 * number + cell, CustomDeck=own)
            ] * card.count
    if len(cards) == 1:  # the game has no deck of one card
        whole = cards[0] | {"Name": "CardCustom"}
    else:
        ids = [card["CardID"] for card in cards]
        whole = _game_object(
            "DeckCustom", deck.name, deck.die.size, DeckIDs=ids, CustomDeck=described, ContainedObjects=cards
        )
        whole["Description"] = str(deck.settings.get("description", ""))
    return f"{json.dumps({'SaveName': deck.name, 'ObjectStates': [whole]})}\n".encode()


def _game_object(kind: str, nickname: str, size: Size, **more: object) -> dict[str, Any]:
    """Describe a card or deck. A card takes its cell's shape, so a landscape one is not `SidewaysCard`."""
    name = " ".join(nickname.split())
    scale = round(SCALE_PER_INCH * size.height / INCH, 4)
    transform = FACE_DOWN | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": kind, "Nickname": name, "Transform": transform, "SidewaysCard": False, **more}


def _custom_deck(sheet: CardSheet, address: Callable[[str], str]) -> dict[str, Any]:
    return {
        "FaceURL": address(sheet.fronts),
        "BackURL": address(sheet.backs),
        "NumWidth": sheet.grid.columns,
        "NumHeight": sheet.grid.rows,
        "BackIsHidden": True,  # or else the sheet's last cell would be shown for every card in another's hand
        "UniqueBack": sheet.unique_backs,
        "Type": ROUNDED_RECTANGLE,
    }
