"""List the cards whose fields or counts differ between two states of a deck, without drawing either."""

from cardgen.deck import Deck
from cardgen.deck.values import plain
from cardgen.versions.changes import Change, _changed_fields
from cardgen.versions.matching import earlier_ids
from cardgen.versions.printings import PrintedCard


def changes_in_fields(before: Deck, after: Deck) -> list[Change]:
    old_cards, new_cards = _by_id(before), _by_id(after)
    matches = earlier_ids(old_cards, new_cards)
    changes = []
    for card_id, new in new_cards.items():
        old = old_cards.pop(matches[card_id]) if card_id in matches else None
        if old is None:
            changes.append(Change(card_id, "added", (0, new.copies), {}, {}))
        elif (fields := _changed_fields(old, new)) or old.copies != new.copies:
            changes.append(Change(card_id, "changed", (old.copies, new.copies), fields, {}))
    return changes + [Change(card_id, "removed", (old.copies, 0), {}, {}) for card_id, old in old_cards.items()]


def _by_id(deck: Deck) -> dict[str, PrintedCard]:
    return {card.id: PrintedCard(card.count, plain(card.fields), hashes={}) for card in deck.cards}
