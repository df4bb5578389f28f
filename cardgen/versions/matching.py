"""Work out which card of a printing each of today's cards was."""

from collections.abc import Mapping

from cardgen.deck.model import RESERVED, TITLES
from cardgen.versions.printings import PrintedCard

Cards = Mapping[str, PrintedCard]
ABSENT = PrintedCard(copies=0, fields={}, hashes={})
"""What an added card was, and what a removed one is."""


def paired(printed: Cards, today: Cards) -> list[tuple[str, PrintedCard, PrintedCard]]:
    """List each card's id, what it was and what it is: today's cards, and then the removed ones."""
    matches = _earlier_ids(printed, today)
    earlier = {card_id: printed[old_id] for card_id, old_id in matches.items()}
    still_there = set(matches.values())
    pairs = [(card_id, earlier.get(card_id, ABSENT), new) for card_id, new in today.items()]
    return pairs + [(card_id, old, ABSENT) for card_id, old in printed.items() if card_id not in still_there]


def _earlier_ids(printed: Cards, today: Cards) -> dict[str, str]:
    """Map today's ids to the printing's, leaving out the cards that are new.

    An id that is made from the title changes with it. Such a card is known by its other fields, if they tell it apart.
    """
    matches = {card_id: card_id for card_id in today if card_id in printed}
    removed = _by_other_fields({card_id: card for card_id, card in printed.items() if card_id not in today})
    added = _by_other_fields({card_id: card for card_id, card in today.items() if card_id not in printed})
    for fields, new_ids in added.items():
        old_ids = removed.get(fields, [])
        if len(old_ids) == len(new_ids) == 1:
            matches[new_ids[0]] = old_ids[0]
    return matches


def _by_other_fields(cards: Cards) -> dict[str, list[str]]:
    """Group the cards that are named after their titles by the rest of their fields."""
    groups: dict[str, list[str]] = {}
    for card_id, card in cards.items():
        title_field = next((name for name in TITLES if _letters(str(card.fields.get(name, "")))), None)
        if title_field is None or not _letters(card_id).startswith(_letters(str(card.fields[title_field]))):
            continue
        ignored = (title_field, *RESERVED)
        others = {name: value for name, value in card.fields.items() if name not in ignored and value != ""}
        if others:
            groups.setdefault(repr(sorted(others.items())), []).append(card_id)
    return groups


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
