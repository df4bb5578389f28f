"""Load a deck by its name or path, and list what is wrong with its data."""

import os
from collections.abc import Iterable

from cardgen.deck.cards import make_cards
from cardgen.deck.components import read_components
from cardgen.deck.damage import damaged_text
from cardgen.deck.die import Die
from cardgen.deck.entries import EntryReader
from cardgen.deck.fields import resolve_fields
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
    project, folder = Project(path, allow), path.parent.resolve()
    problems: list[Diagnostic] = []
    top = read_yaml(project, path, problems)
    if not isinstance(top, Record):
        hint = "A deck is a YAML file with the keys name, size, template and cards."
        raise CardgenError(*problems, error("not-a-deck", "This file is not a deck.", Place(shown(path)), hint=hint))
    top = checked(top, DECK_KEYS, "Put values of your own under 'vars'.", problems)
    settings = top.holding({key: value for key, value in top.items() if key not in ("cards", "components")})
    printed_components, stock = read_components(top, problems)

    entries = EntryReader(project, folder, top.get("fields", Record()), problems)
    owners: list[Component] = []
    for component, listed, defaults in printed_components:
        entries.add_list(listed, defaults, component.place)
        owners += [component] * (len(entries.records) - len(owners))
    records = resolve_fields(
        entries.records, entries.declared, lambda: mentioned_names(project, folder, entries.records), problems
    )
    cards = make_cards(records, owners, project, folder, problems)
    if not any(card.count for card in cards) and not has_errors(problems):
        hint = "List them under 'cards:', with a count of 1 or more."
        problems.append(
            error(
                "no-cards",
                "The deck has no cards.",
                top.place_of("components" if "components" in top else "cards"),
                hint=hint,
            )
        )
    field_names = frozenset(entries.field_names.difference(RESERVED))

    language = settings.get("language", "en")
    if lang and lang != language and entries.complete:
        try:
            translator = Translator(read_translation(project, path, lang, problems), problems)
            settings, cards = translator.settings(settings), translator.cards(cards, field_names)
        except CardgenError as problem:
            problems.extend(problem.diagnostics)

    name, printed = settings.get("name", path.stem), tuple(card for card in cards if card.count)
    problems += damaged_text([settings, *(card.fields for card in printed)])
    components = tuple(entry.component for entry in printed_components) or (Component("cards", Die(SIZES["poker"])),)
    loaded = Deck(
        name,
        path,
        project,
        components,
        printed,
        field_names,
        settings,
        lang or language,
        entries.complete,
        tuple(stock),
    )
    return loaded, [*dict.fromkeys(problems)]
