"""Check a deck's cards against its `checks`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import fsum

from cardgen.deck import Card, Record
from cardgen.deck.settings import MAPPING, TEXT
from cardgen.deck.values import Flag
from cardgen.diagnostics import CardgenError, Diagnostic, error, nearest, suggest, warning
from cardgen.rules.filters import Facts, absent_values, check_field, items_of, matches, meaning, why_none
from cardgen.rules.reading import RuleReader, words_of
from cardgen.wording import counted, listed

Cards = list[tuple[Card, Facts]]


class CompositionCheck:
    """One entry under `checks`. Each kind of check is the method of that name."""

    def __init__(self, reader: RuleReader, written: Record, kind: str) -> None:
        self.reader, self.written, self.kind, self.place = reader, written, kind, written.place
        self.where = reader.filter(written, "every" if kind == "every" else "where")
        self.cards = reader.fitting(self.where)

    def hint(self, usual: str) -> str:
        return str(self.written.get("why", usual))

    def fields(self, key: str) -> list[str]:
        names = words_of(self.written, key)
        for name in names:
            check_field(self.reader.deck, name, self.written.place_of(key))
        return names

    def groups(self, key: str) -> dict[str, Cards]:
        """Split the cards by the fields that a key names. Each group is under the filter that describes it."""
        fields, groups = self.fields(key), defaultdict(list)
        for card, facts in self.cards:
            conditions = [str(self.where), *(f"{field}={compared(facts, field)}" for field in fields)]
            groups[",".join(filter(None, conditions))].append((card, facts))
        return groups or {str(self.where): []}

    def count(self) -> Iterator[Diagnostic]:
        wanted, different = self.reader.span(self.written, "count"), self.fields("different")
        for name, cards in self.groups("per").items():
            if different:
                found = len({values_of(facts, different) for _, facts in cards})
                has = f"{counted(found, 'different value')} of {' and '.join(different)}"
                has += " among cards" if name else ""
            else:
                found = sum(card.count for card, _ in cards)
                has = counted(found, "card")
            if not wanted.holds(found):
                message = f"The deck has {has}{with_clause(name)}, but should have {wanted}."
                usual = "Add or remove cards, or change this check." if cards else self.why_none()
                yield error("wrong-count", message, self.place, hint=self.hint(usual))

    def sum(self) -> Iterator[Diagnostic]:
        totals = self.written["sum"]
        for field in totals:
            check_field(self.reader.deck, field, totals.place_of(field))
            exact = meaning(totals[field])  # a range takes only whole numbers from 0 up
            wanted = exact if isinstance(exact, int | float) else self.reader.span(totals, field)
            for name, cards in self.groups("per").items():
                numbers = ((meaning(facts.get(field, "")), card.count) for card, facts in cards)
                found = round(fsum(value * copies for value, copies in numbers if isinstance(value, int | float)), 9)
                if not (found == wanted if isinstance(wanted, int | float) else wanted.holds(found)):
                    message = (
                        f"The {field} of the cards{with_clause(name)} adds up to {found:.12g}, but should be {wanted}."
                    )
                    usual = "Change some cards, or change this check." if cards else self.why_none()
                    yield error("wrong-sum", message, totals.place_of(field), hint=self.hint(usual))

    def unique(self) -> Iterator[Diagnostic]:
        fields = self.fields("unique")
        for cards in self.groups("per").values():
            first: dict[tuple[str, ...], Card] = {}
            for card, facts in cards:
                values = values_of(facts, fields)
                if any(values) and (other := first.setdefault(values, card)) is not card:
                    message = f"Its {' and '.join(fields)} '{', '.join(values)}' is also that of card {other.id}."
                    place, hint = card.fields.place_of(fields[0]), self.hint("Change one of them.")
                    yield error("not-unique", message, place, card=card.id, hint=hint)

    def require(self) -> Iterator[Diagnostic]:
        for field in words_of(self.written, "require"):
            lacking = [card for card, facts in self.cards if not compared(facts, field)]
            if len(lacking) == len(self.cards) > 1:
                check_field(self.reader.deck, field, self.place)
            for card in lacking:
                hint = self.hint(f"Every card{with_clause(str(self.where))} needs one.")
                yield error("field-required", f"It has no {field}.", card.place, card=card.id, hint=hint)

    def allow(self) -> Iterator[Diagnostic]:
        choices = self.written["allow"]
        for field in choices:
            check_field(self.reader.deck, field, choices.place_of(field))
            allowed = words_of(choices, field)
            for card, facts in self.cards:
                for item in items_of(facts.get(field, "")):
                    if not any(matches(item, value) for value in ("", *allowed)):
                        place, hint = card.fields.place_of(field), self.hint(suggest(str(item), allowed))
                        yield error(
                            "value-not-allowed", f"Its {field} can't be '{item}'.", place, card=card.id, hint=hint
                        )

    def every(self) -> Iterator[Diagnostic]:
        self.reader.needed(self.written, "has", "{type: weapon}")
        self.reader.needed(self.written, "matching", "suit")
        partner, fields = self.reader.filter(self.written, "has"), self.fields("matching")
        present = {values_of(facts, fields) for _, facts in self.reader.fitting(partner)}
        for name, cards in self.groups("matching").items():
            if cards and values_of(cards[0][1], fields) not in present:
                message = f"Cards with {name} have no card with {partner} and the same {' and '.join(fields)}."
                card, hint = cards[0][0], self.hint(f"Add one, or change {listed(card.id for card, _ in cards)}.")
                yield error("no-partner", message, card.fields.place_of(fields[0]), card=card.id, hint=hint)

    def same(self) -> Iterator[Diagnostic]:
        for field in self.fields("same"):
            for name, cards in self.groups("per").items() if self.cards else ():
                usual = Counter(values_of(facts, [field]) for _, facts in cards).most_common(1)[0][0]
                for card, facts in cards:
                    if (own := values_of(facts, [field])) != usual:
                        message = f"Its {field} is '{own[0]}', but other cards{with_clause(name)} have '{usual[0]}'."
                        hint = self.hint(f"Give them all the same {field}.")
                        yield error("not-the-same", message, card.fields.place_of(field), card=card.id, hint=hint)
                if field == "back" and len({(facts["back"], card.die) for card, facts in cards}) == 1:
                    yield from self.marked_backs([card for card, _ in cards])

    def marked_backs(self, cards: list[Card]) -> Iterator[Diagnostic]:
        """Report a shared back that is drawn differently for some cards, as its template can read the card."""
        alike: dict[str, list[Card]] = defaultdict(list)
        for card in cards:
            if card.id in self.reader.backs:
                alike[self.reader.backs[card.id]].append(card)
        if len(alike) > 1:
            usual, *others = sorted(alike.values(), key=len, reverse=True)
            odd = listed(card.id for group in others for card in group)
            message = f"The shared back is drawn differently for {odd} than for {usual[0].id}."
            hint = "Take what depends on 'card' out of the back's template, and out of those that it includes."
            yield error("marked-back", message, self.place, hint=hint)

    def idle(self) -> Iterator[Diagnostic]:
        """Report a check that no card fits. With a typo in its filter, it passes the cards that it should stop."""
        message = f"This check does nothing: no card fits {self.where}."
        for field, value, known in absent_values(self.where, self.reader.cards):
            meant = not any(map(str.isdigit, value)) and nearest(value, known, cutoff=0.8)
            if meant and not self.is_allowed(field, value):
                choices = ", ".join([*sorted(known), value]) if len(known) < 9 else f"..., {value}"
                hint = f"Did you mean '{meant}'? If not, add the check '- allow: {{{field}: [{choices}]}}'."
                yield error("idle-check", message, self.place, hint=hint)
                return
        if self.kind != "count":  # a count of none is a real answer
            yield warning("idle-check", message, self.place, hint=self.why_none())

    def is_allowed(self, field: str, value: str) -> bool:
        """Say whether an `allow` check lists this value, which shows that it is spelt as meant."""
        lists = (entry.get("allow") for entry in self.reader.deck.settings["checks"] if isinstance(entry, Record))
        return any(isinstance(choices, Record) and value in words_of(choices, field) for choices in lists)

    def why_none(self) -> str:
        return why_none(self.where, self.reader.cards)


KINDS: dict[str, tuple[Callable[[CompositionCheck], Iterator[Diagnostic]], dict[str, str | None]]] = {
    "count": (CompositionCheck.count, {"count": TEXT, "where": None, "per": None, "different": None}),
    "sum": (CompositionCheck.sum, {"sum": MAPPING, "where": None, "per": None}),
    "unique": (CompositionCheck.unique, {"unique": None, "where": None, "per": None}),
    "require": (CompositionCheck.require, {"require": None, "where": None}),
    "allow": (CompositionCheck.allow, {"allow": MAPPING, "where": None}),
    "every": (CompositionCheck.every, {"every": None, "has": None, "matching": None}),
    "same": (CompositionCheck.same, {"same": None, "where": None, "per": None}),
}


def values_of(facts: Facts, fields: list[str]) -> tuple[str, ...]:
    return tuple(compared(facts, field) for field in fields)


def compared(facts: Facts, field: str) -> str:
    """Write a value so that every way of saying yes is the same, and an empty list is blank."""
    items = items_of(facts.get(field, ""))
    return "|".join(meaning(item) if isinstance(item, Flag) else str(item).strip() for item in items)


def with_clause(description: str) -> str:
    return f" with {description}" if description else ""


def check_composition(reader: RuleReader) -> None:
    settings = reader.deck.settings
    for entry in settings.get("checks", ()):
        with reader.collecting():
            run_check(reader, reader.mapping(entry, "A check", settings.place_of("checks")))


def run_check(reader: RuleReader, entry: Record) -> None:
    kind = next((key for key in entry if key in KINDS), None)
    if kind is None:
        hint = suggest(next(iter(entry), ""), KINDS)
        raise CardgenError(error("unknown-check", "This check does not say what to check.", entry.place, hint=hint))
    method, shapes = KINDS[kind]
    reader.needed(entry, kind, "...")
    before, written = len(reader.problems), reader.keys(entry, {**shapes, "why": TEXT})
    if len(reader.problems) > before:
        return
    check = CompositionCheck(reader, written, kind)
    for problem in method(check):
        reader.report(problem)
    if not check.cards and len(reader.problems) == before:
        reader.problems.extend(check.idle())
