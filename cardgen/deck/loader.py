"""Load a deck by its name or path, and list what is wrong with its data."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.deck.backs import with_back_cards
from cardgen.deck.cards import make_cards
from cardgen.deck.components import ComponentEntry, read_components
from cardgen.deck.damage import damaged_text
from cardgen.deck.die import Die
from cardgen.deck.entries import EntryReader
from cardgen.deck.fields import resolve_fields
from cardgen.deck.limits import MAX_CARDS, MAX_VALUES, too_large
from cardgen.deck.mentions import mentioned_names
from cardgen.deck.model import RESERVED, Component, Deck, Record
from cardgen.deck.settings import DECK_KEYS, checked
from cardgen.deck.sizes import SIZES
from cardgen.deck.translation import Translator, read_translation
from cardgen.deck.yamlfile import read_yaml
from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, has_errors, shown
from cardgen.project import Project


def load(
    deck: str | os.PathLike[str], *, lang: str | None = None, allow: Iterable[str | os.PathLike[str]] = ()
) -> tuple[Deck, list[Diagnostic]]:
    """Return the deck and its problems. Draw nothing from a deck that has errors.

    Raise CardgenError only if the file can't be read as a deck at all.
    """
    path = find_deck(deck)
    return load_from(Project(path, allow), path, lang)


def load_from(project: Project, path: Path, lang: str | None) -> tuple[Deck, list[Diagnostic]]:
    """Do the same with the files as this project reads them."""
    folder = path.parent.resolve()
    problems: list[Diagnostic] = []
    top = read_yaml(project, path, problems)
    if not isinstance(top, Record):
        hint = "A deck is a YAML file with the keys name, size, template and cards."
        raise CardgenError(*problems, error("not-a-deck", "This file is not a deck.", Place(shown(path)), hint=hint))
    top = checked(top, DECK_KEYS, "Put values of your own under 'vars'.", problems)
    settings = top.holding({key: value for key, value in top.items() if key not in ("cards", "components")})
    entries, stock = read_components(top, problems)
    listed, complete = _read_records(entries, top.get("fields", Record()), project, folder, problems)
    components = [component for component, _ in listed]
    field_names = frozenset[str]().union(*(component.field_names for component in components))
    cards, backs = make_cards(listed, project, folder, problems)

    language = settings.get("language", "en")
    if lang and lang != language and complete:
        try:
            translator = Translator(read_translation(project, path, lang, problems), problems)
            settings = translator.settings(settings)
            components, stock = translator.components(components, stock)
            cards = translator.cards(cards, components, field_names, backs)
        except CardgenError as problem:
            problems.extend(problem.diagnostics)

    printed = tuple(card for card in with_back_cards(cards, backs, problems) if card.count)
    if not printed and not has_errors(problems):
        place = top.place_of("components" if "components" in top else "cards")
        hint = "List them under 'cards:', with a count of 1 or more."
        problems.append(error("no-cards", "The deck has no cards.", place, hint=hint))
    loaded = Deck(
        name=settings.get("name", path.stem),
        path=path,
        project=project,
        components=tuple(components) or (Component("cards", Die(SIZES["poker"])),),
        cards=printed,
        field_names=field_names,
        settings=settings,
        lang=lang or language,
        complete=complete,
        stock=tuple(stock),
    )
    problems += damaged_text([settings, *(card.fields for card in (*printed, *loaded.back_cards))])
    return loaded, [*dict.fromkeys(problems)]


def _read_records(
    entries: list[ComponentEntry], names: Record, project: Project, folder: Path, problems: list[Diagnostic]
) -> tuple[list[tuple[Component, list[Record]]], bool]:
    """Read each component's cards, and tell whether all their files could be read.

    What a field stands for is judged within its component: `amount` may count the tokens and be printed on the cards.
    """
    listed, complete, cards, values = [], True, 0, 0
    for component, typed, defaults in entries:
        reader = EntryReader(project, folder, names, problems)
        reader.add_list(typed, defaults, component.place)
        complete = complete and reader.complete
        cards, values = cards + len(reader.records), values + reader.values
        if cards > MAX_CARDS or values > MAX_VALUES:
            raise too_large(f"The deck has more than {MAX_CARDS:,} cards or {MAX_VALUES:,} fields.", component.place)
        mentions = partial(mentioned_names, project, folder, reader.records)
        records = resolve_fields(reader.records, reader.declared, mentions, problems)
        listed.append((replace(component, field_names=frozenset(reader.field_names.difference(RESERVED))), records))
    return listed, complete
