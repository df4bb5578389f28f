"""Lay the translation `<deck>.<lang>.yaml` over a deck's settings and cards."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from cardgen.deck.model import Card, Component, Record, StockPart
from cardgen.deck.settings import DECK_KEYS, LIST, MAPPING, TEXT, checked, shape_of
from cardgen.deck.values import Flag
from cardgen.deck.yamlfile import read_yaml
from cardgen.deck_names import DECK_SUFFIXES
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, suggest, warning
from cardgen.project import Project

PROSE = ("description", "credits", "rulebook")
"""Not printed on cards, so only a warning when left untranslated. A game's name often stays as it is."""
TRANSLATION_KEYS = {
    **{key: DECK_KEYS[key] for key in ("name", *PROSE, "vars", "keywords", "families", "members")},
    "fields": LIST,
    "cards": MAPPING,
    "components": MAPPING,
    "untranslated": TEXT,
}
Part = TypeVar("Part", Component, StockPart)


def read_translation(project: Project, deck: Path, lang: str, problems: list[Diagnostic]) -> Record:
    if not re.fullmatch(r"[A-Za-z]{2,8}(?:[-_][A-Za-z0-9]{1,8}){0,3}", lang):
        raise CardgenError(
            error("no-translation", f"'{lang}' is not a language code.", hint="Use one like es or pt-BR.")
        )
    paths = [deck.with_name(f"{deck.stem}.{lang}{suffix}") for suffix in DECK_SUFFIXES]
    path = next((path for path in paths if project.contains(path) and project.watch(path)), None)
    if path is None:
        hint = (
            f"Start {paths[0].name} beside the deck with one line that lists the fields to translate, such as "
            f"'fields: [title, rules]'. Validating with --lang {lang} then lists what is missing."
        )
        raise CardgenError(
            error("no-translation", f"There is no translation into '{lang}'.", Place(shown(deck)), hint=hint)
        )
    top = read_yaml(project, path, problems)
    if not isinstance(top, Record):
        hint = "It needs 'cards:', with each card's id and its translated fields under that."
        raise CardgenError(error("no-translation", "This file is not a translation.", Place(shown(path)), hint=hint))
    return checked(top, TRANSLATION_KEYS, f"A translation may have: {', '.join(TRANSLATION_KEYS)}.", problems)


class Translator:
    def __init__(self, translation: Record, problems: list[Diagnostic]) -> None:
        self.translation, self.problems = translation, problems
        choice = str(translation.get("untranslated", "stop"))
        self.keeps_originals = choice.lower() == "keep"
        if choice.lower() not in ("keep", "stop"):
            message, hint = f"'untranslated' cannot be '{choice}'.", "Write keep or stop."
            problems.append(error("bad-choice", message, translation.place_of("untranslated"), hint=hint))

    def settings(self, settings: Record) -> Record:
        not_settings = ("fields", "cards", "components", "untranslated")
        given = {key: value for key, value in self.translation.items() if key not in not_settings}
        self.report("The deck", PROSE, settings, given, self.translation.place, on_cards=False)
        for key in ("families", "members"):
            originals, entries = settings.get(key, Record()), given.get(key, Record())
            fields = _translated_fields(entries)
            for name, original in originals.items():
                entry, place = entries.get(name, ""), entries.place_of(name)
                if isinstance(original, Record):
                    self.report(
                        f"'{name}' in {key}", fields, original, entry if isinstance(entry, Record) else {}, place
                    )
                elif entries:
                    self.report(f"'{key}'", [name], originals, entries, place)
        keywords = given.pop("keywords", Record())  # a translation's are other words, so they are added
        sections = {key: Record() for key, value in given.items() if isinstance(value, Record)}
        original = settings.over(Record(sections))
        if keywords:
            original = original.updated(Record({"keywords": keywords.over(settings.get("keywords", Record()))}))
        return self.overlay(original, self.translation.holding(given), TRANSLATION_KEYS)

    def components(self, printed: list[Component], stock: list[StockPart]) -> tuple[list[Component], list[StockPart]]:
        entries = self.translation.get("components", Record())
        names = [*(component.name for component in printed), *(part.name for part in stock)]
        for name in entries:
            self.knows(name, names, entries.place_of(name))
        return [self.named(component) for component in printed], [self.named(part) for part in stock]

    def named(self, part: Part) -> Part:
        """Translate a component's name, given as `heroes: Héroes` or as `heroes: {name: Héroes}`."""
        entries = self.translation.get("components", Record(place=self.translation.place))
        entry, place = entries.get(part.name, ""), entries.place_of(part.name)
        if not isinstance(entry, Record):
            entry = Record({"name": entry}, place)
        entry = checked(entry, {"name": TEXT}, "Translate its cards under 'cards' at the top, by id.", self.problems)
        self.report(f"The component '{part.name}'", ["name"], part.settings, entry, place, on_cards=False)
        return replace(part, settings=part.settings.updated(entry.inherited("translation")))

    def cards(
        self, cards: list[Card], components: list[Component], field_names: Collection[str], backs: Mapping[str, str]
    ) -> list[Card]:
        """Translate the cards, and put them in these translated components. `backs` has the cards on their backs."""
        by_name = {component.name: component for component in components}
        on_backs = {backs.get(card.id) for card in cards if card.count}
        entries = self.translation.get("cards", Record(place=self.translation.place))
        ids = frozenset(card.id for card in cards)
        for name in entries:
            if name not in ids:
                hint = suggest(name, ids, "'cardgen list DECK' shows the ids.")
                self.problems.append(
                    error("unknown-id", f"The deck has no card '{name}'.", entries.place_of(name), hint=hint)
                )
        listed = [str(field) for field in self.translation.get("fields", ())]
        for field in listed:
            self.knows(field, field_names, self.translation.place_of("fields"))
        fields, translated = list(dict.fromkeys([*listed, *_translated_fields(entries)])), []
        for card in cards:
            card = _in_component(card, by_name[card.component.name])
            entry, place = entries.get(card.id) or Record(), entries.place_of(card.id)
            if self.fits(card.id, entry, card.fields, place):
                if card.count or card.id in on_backs:
                    left = [field for field in fields if card.fields.place_of(field).origin != "translation"]
                    self.report("This card", left, card.fields, entry, place, card.id)
                card = replace(
                    card, fields=self.overlay(card.fields, entry, field_names, card.id), original=card.fields
                )
            translated.append(card)
        return translated

    def overlay(self, original: Record, entry: Record, known: Collection[str], card: str | None = None) -> Record:
        values = {}
        for key, value in entry.items():
            place, old = entry.place_of(key), original.get(key, "")
            if not self.knows(key, known, place, card) or value == "" or not self.fits(key, value, old, place):
                continue
            if isinstance(old, Record):
                value = self.overlay(old, value, old)
            elif isinstance(old, Flag) and type(value) is str:
                value = Flag(value, old.truth, old.may_be_text)  # a translated "no" is still false
            elif isinstance(value, Flag) and not isinstance(old, Flag):
                value = str(value)
            values[key] = value
        return original.updated(entry.holding(values).inherited("translation"))

    def knows(self, key: str, known: Collection[str], place: Place, card: str | None = None) -> bool:
        if key not in known:
            hint = suggest(key, known, "Add it to the deck first, or delete it here.")
            self.problems.append(
                error("unknown-key", f"The deck has no '{key}' to translate.", place, hint=hint, card=card)
            )
        return key in known

    def fits(self, key: str, value: Any, original: Any, place: Place) -> bool:
        if original == "" or shape_of(value) == shape_of(original):
            return True
        message = f"'{key}' must be {shape_of(original)}, not {shape_of(value)}."
        self.problems.append(error("wrong-shape", message, place, hint="Lay it out as it is in the deck."))
        return False

    def report(
        self,
        what: str,
        fields: Iterable[str],
        original: Record,
        entry: Mapping[str, Any],
        place: Place,
        card: str | None = None,
        on_cards: bool = True,
    ) -> None:
        """Report the fields that have words in the original and nothing in the translation.

        That may be an oversight, which would print cards in two languages, so it is an error until the file says not.
        """
        missing = [field for field in fields if _has_words(original.get(field)) and entry.get(field, "") == ""]
        if not missing:
            return
        message = f"{what} has no translation of {', '.join(missing)}."
        if on_cards and not self.keeps_originals:
            hint = "Translate it. To print the original wherever there is none, add the line 'untranslated: keep'."
            self.problems.append(error("untranslated", message, place, hint=hint, card=card))
        else:
            hint = "The original text is printed. If that is right, copy it into the translation."
            self.problems.append(warning("untranslated", message, place, hint=hint, card=card))


def _in_component(card: Card, component: Component) -> Card:
    """Put a card in its translated component. A lone piece, such as a board, has its component's name."""
    fields = card.fields
    if card.id == component.name and "name" in fields and fields["name"] == card.component.settings.get("name"):
        fields = fields.updated(component.settings.with_keys({"name": "name"}))
    return replace(card, component=component, fields=fields)


def _translated_fields(entries: Record) -> list[str]:
    return list(dict.fromkeys(field for entry in entries.values() if isinstance(entry, Record) for field in entry))


def _has_words(value: Any) -> bool:
    """Tell whether there is anything to translate: `+1` and `{gold}{gold}` are alike in any language."""
    if isinstance(value, tuple):
        return any(isinstance(item, Record) or _has_words(item) for item in value)
    if not isinstance(value, str):
        return False
    return any(sign.isalpha() for sign in re.sub(r"(?<!\\)\{[\w-]+\}", "", value))
