"""Credit the artists of the bundled icons and emoji that a deck uses, as their licences ask.

Cards can print the credits, so these are worked out before any card is drawn, from the deck's text and its templates.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError
from cardgen.icons import library
from cardgen.icons.search import icon_for
from cardgen.text import markup, signs

ICON_LICENCE = "CC BY 3.0 (creativecommons.org/licenses/by/3.0)"
EMOJI_CREDIT = "Emoji: Twemoji, by Twitter, Inc. and others, CC BY 4.0 (creativecommons.org/licenses/by/4.0)."
_NAMED = re.compile(rf"{library.PREFIX} *([\w-]*)", re.IGNORECASE)
_INCLUDED = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+["']([^"']+)["']""")
_SIGN = re.compile("[\u2300-\u2bff\U0001f000-\U0001faff]\ufe0e?|.\ufe0f")


class Used(NamedTuple):
    icons: frozenset[str]
    emoji: bool


def printed_credits(deck: Deck) -> str:
    """Return the deck's own `credits`, followed by those of its icons and emoji."""
    own = str(deck.settings.get("credits", ""))
    added = " ".join(_sentences(deck.memo(_used_by)))
    return f"{own.rstrip()}\n{added}".lstrip() if added else own


def credits_file(deck: Deck) -> bytes | None:
    """Write the credits to pass on with a game that has been drawn. Return None if it needs none."""
    inputs, used = deck.project.inputs, deck.memo(_used_by)
    drawn = {name for path in inputs if path.startswith(str(library.ARCHIVE)) and (name := library.name_at(Path(path)))}
    used = Used(used.icons | drawn, used.emoji or str(signs.EMOJI_FONT) in inputs)
    if not (sentences := list(_sentences(used))):
        return None
    lines = ["Print these credits with the game, such as in its rules or on its box:", "", *sentences, ""]
    lines += (f"{library.PREFIX}{name}, by {' or '.join(library.artists(name))}" for name in sorted(used.icons))
    return ("\n".join(lines).rstrip() + "\n").encode()


def own_icon_names(deck: Deck) -> set[str]:
    """Return the names of the icons that the deck lists or has files for."""
    return {*map(str, deck.section("icons")), *deck.project.icon_file_names()}


def _sentences(used: Used) -> Iterator[str]:
    if used.icons:
        *others, last = sorted({artist for name in used.icons for artist in library.artists(name)}, key=str.lower)
        artists = f"{', '.join(others)} and {last}" if others else last
        yield f"Icons by {artists}, from game-icons.net, recoloured, {ICON_LICENCE}."
    if used.emoji:
        yield EMOJI_CREDIT


def _used_by(deck: Deck) -> Used:
    cards = [*deck.cards, *deck.back_cards]
    values = set(_texts([deck.settings, *(card.fields for card in cards)]))
    files = {path for card in cards for path in (card.template, card.back) if path and path.suffix.lower() == ".svg"}
    icons = {name for path in files if (name := library.name_at(path))}
    texts = values | set(_sources(deck, [path for path in files if not library.name_at(path)]))
    everything = "\n".join(texts)

    named = {name.lower() for name in _NAMED.findall(everything)}
    if any(not name or name.endswith("-") for name in named):  # as in game-icons:{{ card.icon }}
        named |= {start + value.lower() for start in named if start[-1:] in ("", "-") for value in values}
    if named:
        icons |= named & library.names()

    own = own_icon_names(deck)
    icons.update(filter(None, map(icon_for, markup.icon_names("\n".join(text for text in texts if "{" in text)) - own)))

    replaced = "".join(own)
    typed = (sign for text in texts if not text.isascii() for sign in _SIGN.findall(text))
    emoji = any(signs.is_emoji(sign) and sign[0] not in replaced for sign in typed)
    return Used(frozenset(icons), emoji)


def _texts(values: Iterable[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from _texts(value)
        elif isinstance(value, Mapping):  # cards are read after their translation, and without those left out
            yield from _texts(inner for key, inner in value.items() if key != "cards")


def _sources(deck: Deck, templates: list[Path]) -> Iterator[str]:
    """Read the templates, the box and the rulebook, and all that they include."""
    project, seen = deck.project, set(templates)

    def follow(name: str, folder: Path) -> None:
        with suppress(CardgenError):  # it is reported where the file is used
            if (path := project.find(name, folder)) not in seen:
                seen.add(path)
                templates.append(path)

    for key in ("box", "rulebook"):
        if key in deck.settings:
            follow(str(deck.settings[key]), deck.path.parent)
    while templates:
        path = templates.pop()
        with suppress(CardgenError):
            yield (source := project.read(path).decode(errors="replace"))
            for name in _INCLUDED.findall(source):
                follow(name, path.parent)
