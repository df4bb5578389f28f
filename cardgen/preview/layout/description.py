"""Describe the elements of a face as plain values for the page."""

import os
import re
from pathlib import Path
from typing import Any

from cardgen.geometry import Path as Outline
from cardgen.preview.layout.attributes import written
from cardgen.preview.layout.deck_colours import DeckColour
from cardgen.preview.layout.elements import GROUPS, TEXTS, Drawn
from cardgen.preview.layout.placement import SIDES, ElementPlacement
from cardgen.preview.layout.sources import Lock
from cardgen.preview.layout.styles import style_lock, style_names, style_value
from cardgen.preview.layout.words import fixed_words
from cardgen.svg.text.stretches import words_of

SHAPE_NAMES = {"rect": "Rectangle", "circle": "Circle", "ellipse": "Ellipse", "line": "Line", "use": "Copy"}
MADE_UP_ID = re.compile(r"[A-Za-z]*_?[0-9][-_0-9]*|.?")
"""Such as Inkscape's `rect1234-5`, which tells a designer nothing."""
LONGEST_NAME = 60


def describe(drawn: Drawn, root: Path, deck_colours: dict[str, DeckColour]) -> dict[str, Any]:
    def place(lock: Lock) -> dict[str, object]:
        return {"file": file_name(lock.path, root), "line": lock.line, "code": lock.code}

    placement, names = ElementPlacement(drawn), style_names(drawn)
    locks = {side: placement.lock(side) for side in SIDES} | {name: style_lock(drawn, name) for name in names}
    tag = drawn.element.tag
    return {
        "id": drawn.id,
        "parent": drawn.parent.id if drawn.parent and drawn.parent.parent else None,
        "kind": "group" if tag in GROUPS else "text" if tag in TEXTS else "picture" if tag == "image" else "shape",
        "name": _name(drawn)[:LONGEST_NAME],
        "file": file_name(drawn.source.file.path, root),
        "line": drawn.source.line(),
        "box": placement.box,
        "matrix": placement.matrix,
        "resizable": placement.resizable,
        "round": tag == "circle",
        "seeThrough": drawn.element.get("opacity", "").startswith(("0.", ".")),
        "clip": drawn.clip,
        "outline": drawn.path and path_data(drawn.path.through(drawn.context.matrix)),
        "styles": {name: style_value(drawn, name) for name in names},
        "locks": {name: place(lock) for name, lock in locks.items() if lock},
        "showsFields": tag in TEXTS and "{{" in drawn.source.content,
        "words": fixed_words(drawn),
        "deckColours": {name: _deck_colour(each) for name, each in deck_colours.items()},
    }


def _deck_colour(colour: DeckColour) -> dict[str, object]:
    return {"keys": colour.keys, "file": Path(colour.place.file or "").name, "line": colour.place.line}


def path_data(path: Outline) -> str:
    return path.svg_data(".2f")


def file_name(path: Path, root: Path) -> str:
    real = Path(os.path.realpath(path))
    return real.relative_to(root).as_posix() if real.is_relative_to(root) else path.name


def _name(drawn: Drawn) -> str:
    """Name an element by the fields that it shows, or else by its label, its words or its kind."""
    element, tag = drawn.element, drawn.source.start_tag
    label, href = written(tag, "inkscape:label"), written(tag, "href") or written(tag, "xlink:href")
    shown = drawn.source.content if element.tag in TEXTS else " ".join(each.text for each in (label, href) if each)
    if fields := re.findall(r"\{\{[^}]*?\bcard\.(\w+)\b(?!<)", shown):
        return ", ".join(dict.fromkeys(fields))
    if label:
        return label.text
    if element.tag in TEXTS:
        return words_of(element) or "Text"
    if (given := written(tag, "id")) and not given.computed and not MADE_UP_ID.fullmatch(given.text):
        return re.sub("[-_]", " ", given.text)
    if element.tag == "image":
        name = element.get("href", "")
        return re.split("[/:]", name)[-1] if name and not name.startswith(("data:", "embedded-")) else "Picture"
    return "Group" if element.tag in GROUPS else SHAPE_NAMES.get(element.tag, "Shape")
