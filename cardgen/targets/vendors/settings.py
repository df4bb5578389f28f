"""Read a manufacturer's catalogue, and its part of the deck's `vendors:` section."""

import tomllib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.deck import Deck, Record
from cardgen.deck.settings import MAPPING, TEXT, checked
from cardgen.diagnostics import CardgenError, Diagnostic, error, suggest
from cardgen.targets import VENDORS


@cache
def catalogue(vendor: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{vendor}.toml").read_text(encoding="utf-8"))


def vendor_settings(deck: Deck, vendor: str, keys: Collection[str]) -> Record:
    """Read the deck's settings for this manufacturer, as text. Raise CardgenError for any other key."""
    return settings_under(deck.settings, vendor, keys)


def settings_under(owner: Record, vendor: str, keys: Collection[str]) -> Record:
    """Read the same from the `vendors:` key of any mapping, such as a component's settings."""
    problems: list[Diagnostic] = []
    hint = f"Choose from: {', '.join(VENDORS)}."
    vendors = checked(owner.get("vendors") or Record(), dict.fromkeys(VENDORS, MAPPING), hint, problems)
    own = vendors.get(vendor) or Record(place=owner.place)
    settings = checked(own, dict.fromkeys(keys, TEXT), f"Choose from: {', '.join(keys)}.", problems)
    if problems:
        raise CardgenError(*problems)
    return settings


def choice(settings: Record, key: str, known: Iterable[str]) -> str | None:
    """Return the known word that a setting names, in any case; None if it is not set."""
    if key not in settings:
        return None
    words = {word.casefold(): word for word in known}
    if word := words.get(settings[key].casefold()):
        return word
    hint = suggest(settings[key], words.values())
    raise CardgenError(
        error("bad-choice", f"'{settings[key]}' is not a valid value for {key}.", settings.place_of(key), hint=hint)
    )
