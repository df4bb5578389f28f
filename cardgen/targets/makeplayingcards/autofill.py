"""Make an order for the mpc-autofill desktop tool: its XML file, and the canvases for its pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardgen.deck import Deck
from cardgen.deck.die import Die
from cardgen.deck.sizes import DPI, INCH
from cardgen.deck.values import FLAGS
from cardgen.diagnostics import CardgenError, error
from cardgen.render.renditions import Canvas
from cardgen.targets.vendors import card_products, catalogue, choice, vendor_settings

VENDOR = "makeplayingcards"
CATALOGUE = catalogue(VENDOR)
TOOL = CATALOGUE["autofill"]
[CARD] = (product for product in card_products(VENDOR) if product.name == TOOL["card"])


class Finish(NamedTuple):
    stock: str
    """As the order file spells it."""
    foil: bool


def read_finish(deck: Deck) -> Finish:
    settings = vendor_settings(deck, VENDOR, ("stock", "foil"))
    stock = choice(settings, "stock", CATALOGUE["stocks"]) or TOOL["usual_stock"]
    foil = FLAGS[choice(settings, "foil", FLAGS) or "no"]
    if foil and stock in TOOL["no_foil"]:
        message, hint = f"The stock {stock} does not come in foil.", "Choose another stock, or leave out foil."
        raise CardgenError(error("bad-choice", message, settings.place_of("foil"), hint=hint))
    return Finish(CATALOGUE["stocks"][stock], foil)


def canvases(die: Die) -> list[Canvas]:
    """Return the front and back canvases. A larger face shrinks until its safe zone is inside the tool's."""
    theirs = (side - 2 * CATALOGUE["margin"] for side in CARD.pixels)
    ours = ((side - 2 * die.safe) / INCH * DPI for side in die.size.upright)
    zoom = min(1, *(room / needed for room, needed in zip(theirs, ours, strict=True)))
    return [replace(canvas, zoom=zoom) for canvas in CARD.canvases(die.size)]


def bracket(cards: int) -> int:
    """Return how many cards an order of this many pays for."""
    return min(size for size in TOOL["brackets"] if size >= cards)


def order_file(fronts: Sequence[str], backs: Sequence[str], finish: Finish) -> bytes:
    """Write the XML. `fronts` and `backs` name each slot's picture. The commonest back is the default."""
    order = Element("order")
    details = {"quantity": str(len(fronts)), "stock": finish.stock, "foil": str(finish.foil).lower()}
    _add(order, "details", details)
    odd_backs = _slots(backs)
    usual = max(odd_backs, key=lambda name: len(odd_backs[name]))
    del odd_backs[usual]
    for side, pictures in (("fronts", _slots(fronts)), ("backs", odd_backs)):
        listed = SubElement(order, side)
        for name, slots in pictures.items():
            _add(listed, "card", {"id": name, "sourceType": "Local File", "slots": ",".join(slots), "name": name})
    SubElement(order, "cardback").text = usual
    indent(order)
    return tostring(order, "utf-8", xml_declaration=True) + b"\n"


def _slots(pictures: Iterable[str]) -> dict[str, list[str]]:
    slots: dict[str, list[str]] = {}
    for slot, name in enumerate(pictures):
        slots.setdefault(name, []).append(str(slot))
    return slots


def _add(parent: Element, tag: str, children: Mapping[str, str]) -> None:
    element = SubElement(parent, tag)
    for name, text in children.items():
        SubElement(element, name).text = text
