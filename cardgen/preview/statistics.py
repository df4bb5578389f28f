"""Answer the Statistics view, with the same figures as `cardgen stats`."""

from cardgen.deck import Deck
from cardgen.playtest.stats import deck_stats
from cardgen.preview.refusal import Refused
from cardgen.preview.replies import Request
from cardgen.rules.filters import facts_of, items_of


def stats(request: Request) -> object:
    deck, query = request.session.deck, request.query
    if not deck:
        raise Refused("The deck cannot be read. Fix its errors first.")
    fields = _fields_to_group_by(deck)
    by = query.get("by", fields[0])
    where = [query["where"]] if query.get("where", "").strip() else []
    whole = deck_stats(deck, (), where)["groups"]
    return deck_stats(deck, [by] if by in fields else [], where) | {"whole": whole, "choices": fields}


def _fields_to_group_by(deck: Deck) -> list[str]:
    """List the fields, with those first that best divide the deck: words that most cards have and many share."""
    values: dict[str, list[object]] = {}
    for _, facts in facts_of(deck):
        for field, value in facts.items():
            values.setdefault(field, []).append(value)

    def rank(field: str) -> tuple[bool, bool, bool, int]:
        items = [item for value in values[field] for item in items_of(value)]
        different = len(set(map(str, items)))
        divides = 1 < different < len(items) and field not in ("template", "back")
        is_rare = 2 * len(values[field]) < len(deck.cards)
        return not divides, is_rare, not any(isinstance(item, str) for item in items), different

    return sorted(values.keys() - {"id"}, key=lambda field: (*rank(field), field))
