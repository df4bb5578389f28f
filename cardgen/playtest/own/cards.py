"""Present a deck's cards to a designer's rules, as objects whose attributes are their fields."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

from cardgen.deck import Deck
from cardgen.deck.values import Float, Int
from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.playtest.stats import number_fields
from cardgen.rules.filters import facts_of, parse_filter, why_none

Fields = dict[str, Any]


class PlayingCard:
    """One physical card. Its own attributes start with an underscore, to leave every other name for a field."""

    _piece: int
    _kind: int
    """The first piece of this card, which all its copies share."""
    _name: str
    _fields: Fields

    def __init__(self, piece: int, kind: int, name: str, fields: Fields) -> None:
        vars(self).update({"name": name, "title": name} | fields, _piece=piece, _kind=kind, _name=name, _fields=fields)

    def __getattr__(self, field: str) -> NoReturn:
        known = [name for name in vars(self) if not name.startswith("_")]
        raise AttributeError(f"No card has a field called '{field}'. {suggest(field, known)}")

    def __getitem__(self, field: str) -> Any:
        if not isinstance(field, str):
            raise TypeError(f"{self._name} is one card, not a list")
        return getattr(self, field)

    def __setattr__(self, field: str, value: object) -> NoReturn:
        raise AttributeError(f"A card can't be changed. Keep '{field}' in a dict of your own: {field}[card] = ...")

    def __hash__(self) -> int:
        return self._piece  # so that a set of cards has the same order in every process

    def __lt__(self, other: "PlayingCard") -> bool:
        return self._piece < other._piece

    def __copy__(self) -> "PlayingCard":
        return self

    def __deepcopy__(self, memo: object) -> "PlayingCard":
        return self

    def __repr__(self) -> str:
        return self._name


def cards_in(option: Any) -> Iterator[PlayingCard]:
    if type(option) is PlayingCard:
        yield option
    elif isinstance(option, tuple | list):
        for part in option:
            yield from cards_in(part)


def read_fields(deck: Deck) -> dict[str, Fields]:
    """Give each card's fields by its id. Every card has every field, and a blank is the empty string."""
    cards = facts_of(deck)
    blanks = dict.fromkeys(sorted(deck.field_names.union(*(facts for _, facts in cards))), "")
    return {card.id: blanks | {key: simple(value) for key, value in facts.items()} for card, facts in cards}


def zero_fields(deck: Deck) -> list[str]:
    """List the fields in which a blank reads as 0, so that rules can add them up without looking first."""
    return number_fields(facts_of(deck))


def simple(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: simple(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(simple, value))
    return value.real if isinstance(value, Int | Float) else value


class CardBox:
    """Holds the cards that are in play, and finds those that fit a filter."""

    def __init__(
        self,
        ids: Sequence[str],
        names: Sequence[str],
        fields: dict[str, Fields],
        zeros: list[str],
        pieces: Sequence[int],
    ) -> None:
        self.fields = fields
        kinds: dict[str, int] = {}
        self.cards = []
        for piece in pieces:
            own = fields[ids[piece]]
            numbers = {field: 0 for field in zeros if own[field] == ""}
            self.cards.append(PlayingCard(piece, kinds.setdefault(ids[piece], piece), names[piece], own | numbers))
        self.found = {"": self.cards}

    def fitting(self, text: str) -> list[PlayingCard]:
        """Make a new list of the cards that ids or a filter name. Raises CardgenError if the deck has none."""
        if text not in self.found:
            ids = self.ids_of(text)
            self.found[text] = [card for card in self.cards if card._fields["id"] in ids]
        return self.found[text].copy()

    def ids_of(self, text: str) -> set[str]:
        words = {word.strip() for word in text.split(",")}
        if words <= self.fields.keys():
            return words
        wanted, known = parse_filter(text), next(iter(self.fields.values()))
        for condition in wanted.conditions:
            if condition.field not in known:
                what, names = (
                    ("a field called", [*known]) if condition.sign else ("the id or field", [*known, *self.fields])
                )
                message = f"No card has {what} '{condition.field}'."
                raise CardgenError(error("unknown-field", message, hint=suggest(condition.field, names)))
        if ids := {card for card, fields in self.fields.items() if wanted.fits(fields)}:
            return ids
        cards: list[Any] = list(self.fields.items())
        raise CardgenError(error("no-match", f"No card fits {wanted}.", hint=why_none(wanted, cards)))
