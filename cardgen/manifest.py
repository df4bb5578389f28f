"""Name a build's folder, and write the manifest that lists its cards and files."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.deck import Deck

MANIFEST = "manifest.json"
CREDITS_FILE = "credits.txt"
FORMAT = 1
Files = dict[str, str]
"""Paths inside the output folder, and the hash of each, which is also its blob."""
_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def folder_name(*parts: str | None) -> str:
    """Join a deck's stem and what sets this build apart, as in `neighborz.es.partial`."""
    return ".".join(part.replace("/", "-").replace("\\", "-") for part in parts if part)


def describe(deck: "Deck") -> dict[str, Any]:
    """Make the part of the manifest that is about the deck and its cards."""
    from cardgen.deck.values import plain

    cards = []
    for card in deck.cards:
        entry = {"id": card.id, "component": card.component.name, "count": card.count, "fields": plain(card.fields)}
        if back := card.back_card:
            entry["back"] = {"id": back.id, "fields": plain(back.fields)}
        cards.append(entry)
    return {
        "deck": deck.slug,
        "name": deck.name,
        "language": deck.lang,
        "size": str(deck.components[0].die.size),
        "components": [
            {
                "name": each.name,
                "title": each.title,
                "kind": each.kind,
                "shape": each.die.shape,
                "size": str(each.die.size),
            }
            for each in deck.components
        ],
        "stock": [
            {"name": each.name, "title": each.title, "stock": each.part, "color": each.color, "count": each.count}
            for each in deck.stock
        ],
        "cards": cards,
    }


def manifest_bytes(about: Mapping[str, Any], files: Files) -> bytes:
    listed = [{"path": path, "sha256": blob} for path, blob in sorted(files.items())]
    entries = {"cardgen": FORMAT, **about, "files": listed}
    lines = ",\n".join(f" {_json(key)}: {_with_a_line_for_each_item(value)}" for key, value in entries.items())
    return f"{{\n{lines}\n}}\n".encode(errors="backslashreplace")


def _with_a_line_for_each_item(value: Any) -> str:
    """Write a value as JSON. Indenting all of it would take five times as long."""
    if not isinstance(value, list) or not value:
        return _json(value)
    return "[\n  " + ",\n  ".join(map(_json, value)) + "\n ]"
