"""Check that the keys of a deck file are known and have the right shape."""

from collections.abc import Mapping
from typing import Any

from cardgen.deck.model import Record
from cardgen.deck.sizes import INCH, SIZES, Size, parse_length
from cardgen.diagnostics import Diagnostic, error, suggest

TEXT, LIST, MAPPING = "text", "a list", "a set of 'name: value' lines"
DECK_KEYS: dict[str, str | None] = {
    **dict.fromkeys(("name", "description", "author", "version", "language", "credits"), TEXT),
    **dict.fromkeys(("players", "ages", "minutes"), TEXT),
    **dict.fromkeys(("template", "back", "rulebook", "box"), TEXT),
    **dict.fromkeys(("vars", "fields", "icons", "print", "vendors", "members", "families", "game"), MAPPING),
    **dict.fromkeys(("checks", "cards"), LIST),
    "size": None,
}
SIDES = (INCH / 4, 40 * INCH)
"""The shortest and longest side that a card may have."""


def shape_of(value: Any) -> str:
    if isinstance(value, Record):
        return MAPPING
    return LIST if isinstance(value, tuple) else TEXT


def as_list(value: Any) -> tuple[Any, ...]:
    """Read a key that takes one value or a list of them."""
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


def checked(record: Record, shapes: Mapping[str, str | None], otherwise: str, problems: list[Diagnostic]) -> Record:
    """Drop blank values, and report and drop those whose key is unknown or whose shape is wrong."""
    good = {}
    for key, value in record.items():
        place = record.place_of(key)
        if key not in shapes:
            hint = suggest(key, shapes, otherwise)
            problems.append(error("unknown-key", f"'{key}' means nothing here.", place, hint=hint))
        elif value == "":
            continue
        elif shapes[key] in (None, shape_of(value)):
            good[key] = str(value) if shapes[key] == TEXT else value
        else:
            hints = {TEXT: "Put it in quotes.", LIST: "Start each item with '- '.", MAPPING: "Indent them under it."}
            message = f"'{key}' must be {shapes[key]}, not {shape_of(value)}."
            problems.append(error("wrong-shape", message, place, hint=hints[str(shapes[key])]))
    return record.holding(good)


def read_size(settings: Record, problems: list[Diagnostic]) -> Size:
    """Read the deck's card size. If that fails, report it and return poker."""
    value, place = settings.get("size", "poker"), settings.place_of("size")
    example = "Write a name such as poker, or {width: 63mm, height: 88mm}."
    if isinstance(value, Record):
        sides = checked(value, {"width": TEXT, "height": TEXT}, example, problems)
        width, height = (parse_length(sides.get(side, "")) for side in ("width", "height"))
        if width is None or height is None:
            message, hint = "The size needs a width and a height, each with its unit.", example
        elif all(SIDES[0] <= side <= SIDES[1] for side in (width, height)):
            return Size(width, height)
        else:
            message, hint = f"A card can't be {Size(width, height)}.", "Each side must be from 0.25 to 40 inches."
    else:
        words = str(value).lower().replace("-", " ").replace("_", " ").split()
        name = "-".join(word for word in words if word not in ("landscape", "portrait"))
        if size := SIZES.get(name):
            return Size(size.height, size.width) if "landscape" in words else size
        message, hint = f"There is no card size called '{value}'.", suggest(name, SIZES, example)
    problems.append(error("bad-size", message, place, hint=hint))
    return SIZES["poker"]
