"""List what the page may choose for a build, and read what it chose."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.api import PRINT_CHOICES
from cardgen.deck import Deck
from cardgen.deck.limits import read_text
from cardgen.deck_names import DECK_SUFFIXES
from cardgen.diagnostics import CardgenError
from cardgen.google_sheets.sources import linked_copies
from cardgen.impose.sheets import PAPERS
from cardgen.preview.checker import DeckSource
from cardgen.preview.refusal import Refused
from cardgen.project import Project
from cardgen.targets import TARGETS, own_manufacturers
from cardgen.targets.shared.print_settings import PrintSettings, read_print_settings
from cardgen.versions.printings import printings_of, tags_in

TEXT_OPTIONS = (*PRINT_CHOICES, "base_url", "lang", "since", "tag")
"""None of these names a file or folder."""


def offered(source: DeckSource, deck: Deck | None) -> dict[str, Any]:
    project, languages = Project(source.path), _languages(source.path)
    return {
        "targets": [*TARGETS, *own_manufacturers(project)],
        "papers": list(PAPERS),
        "defaults": _print_defaults(deck),
        "languages": languages,
        "lang": source.lang or "",
        "printings": {lang: _tags(deck, lang) for lang in ("", *languages)},
        "linked": _has_links(project, source.path),
    }


def chosen(given: dict[str, Any]) -> dict[str, Any]:
    """Turn the page's form into keywords of `cardgen.build`, which checks their values."""
    options: dict[str, Any] = {name: text for name in TEXT_OPTIONS if (text := str(given.get(name, "")).strip())}
    if "only" in given:
        if not isinstance(given["only"], list) or not given["only"]:
            raise Refused("Choose at least one card.")
        options["only"] = [str(each) for each in given["only"]]
    if "tag" in options and options.keys() & {"only", "since"}:
        raise Refused("A record is of the whole game, so it cannot be kept for only some cards.")
    return options


def _print_defaults(deck: Deck | None) -> dict[str, Any]:
    settings = PrintSettings()
    with suppress(CardgenError):  # a wrong printing choice, which is among the problems
        settings = read_print_settings(deck.section("print"), {}) if deck else settings
    words = {name: getattr(settings, name) for name in ("layout", "flip", "marks", "cutter")}
    answers = {name: "yes" if getattr(settings, name) else "no" for name in ("backs", "low_ink")}
    return {"paper": ",".join(settings.paper)} | words | answers


def _languages(deck: Path) -> list[str]:
    names = (path.stem for path in deck.parent.glob("*") if path.suffix.lower() in DECK_SUFFIXES)
    return sorted(name.removeprefix(f"{deck.stem}.") for name in names if name.startswith(f"{deck.stem}."))


def _tags(deck: Deck | None, lang: str) -> list[str]:
    with suppress(CardgenError):
        if deck:
            return sorted(tags_in(printings_of(deck, lang or None)))
    return []


def _has_links(project: Project, deck: Path) -> bool:
    try:
        # This is asked after every save, and parsing a large deck again would hold up its pictures.
        return bool(re.search(r"url\W*:", read_text(project, deck)) and linked_copies(project, deck))
    except CardgenError:
        return False
