"""Put a card on the back of another, where that one's `back` is its id."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.deck.ids import folded, safe
from cardgen.deck.model import Card, Record
from cardgen.diagnostics import Diagnostic, error

NO_BACK = ("", "none", "no", "false")
SAME = "same"


def named_backs(records: Sequence[Record], ids: Sequence[str]) -> dict[str, str]:
    """Map the id of each card whose `back` is a card's id to that id."""
    by_name = {folded(card_id): card_id for card_id in ids}
    by_typed_id = {str(record.get("id", "")).strip(): card_id for record, card_id in zip(records, ids, strict=True)}
    backs = {}
    for record, card_id in zip(records, ids, strict=True):
        typed = str(record.get("back", "")).strip()
        if typed.lower() in (*NO_BACK, SAME):
            continue
        if other := by_typed_id.get(typed) or by_name.get(folded(safe(typed, "-_./\\"))):
            backs[card_id] = other
    return backs


def with_back_cards(cards: Sequence[Card], backs: Mapping[str, str], problems: list[Diagnostic]) -> list[Card]:
    """Return the fronts, each with the card that `backs` names for it. A card that is a back is not also a front."""
    by_id = {card.id: card for card in cards}
    links: dict[str, str] = {}
    for front, back in backs.items():
        if front != back and links.get(back) != front:  # of two cards that name each other, the first is the front
            links[front] = back
    back_ids = set(links.values())
    fronts = [card for card in cards if card.id not in back_ids]

    shown = {links.get(card.id) for card in fronts}
    for middle, last in links.items():
        place = by_id[middle].fields.place_of("back")
        if middle in back_ids and last not in shown and place.origin != "defaults":
            message = f"'{middle}' is the back of another card, so '{last}' cannot be on its back."
            hint = "A card has only two sides. Leave this back blank."
            problems.append(error("bad-back", message, place, hint=hint, card=middle))
    return [_joined(card, by_id[links[card.id]], problems) if card.id in links else card for card in fronts]


def _joined(front: Card, back: Card, problems: list[Diagnostic]) -> Card:
    if front.count and back.die != front.die:
        message = f"This card is {front.die}, but its back '{back.id}' is {back.die}."
        hint = f"Move '{back.id}' to the component '{front.component.name}'."
        problems.append(error("bad-back", message, front.fields.place_of("back"), hint=hint, card=front.id))
    return replace(front, back=back.template, back_card=replace(back, back=None))
