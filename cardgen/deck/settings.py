"""Check that the keys of a deck file are known and have the right shape."""

from collections.abc import Mapping
from typing import Any

from cardgen.deck.die import SHAPES, Die
from cardgen.deck.model import Record
from cardgen.deck.sizes import INCH, MM, SIZES, Size, parse_length
from cardgen.diagnostics import Diagnostic, error, suggest

TEXT, LIST, MAPPING = "text", "a list", "a set of 'name: value' lines"
DECK_KEYS: dict[str, str | None] = {
    **dict.fromkeys(("name", "description", "author", "version", "language", "credits"), TEXT),
    **dict.fromkeys(("players", "ages", "minutes"), TEXT),
    **dict.fromkeys(("template", "back", "rulebook", "box"), TEXT),
    **dict.fromkeys(("vars", "fields", "icons", "keywords", "print", "vendors"), MAPPING),
    **dict.fromkeys(("members", "families", "game"), MAPPING),
    **dict.fromkeys(("checks", "cards"), LIST),
    "components": MAPPING,
    "size": None,
}
SIZE_KEYS = dict.fromkeys(("shape", "width", "height"), TEXT)
SIZE_EXAMPLE = "Write a name such as poker, or {width: 63mm, height: 88mm}."
OTHER_SHAPE_NAMES = {"hexagon": "hex", "round": "circle"}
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


def read_die(settings: Record, problems: list[Diagnostic]) -> Die:
    """Read a `size`. If that fails, report it and return a poker card's die."""
    value, place = settings.get("size", "poker"), settings.place_of("size")
    try:
        return _measured_die(value, problems) if isinstance(value, Record) else _named_die(str(value))
    except _BadSize as problem:
        message, hint = problem.args
        problems.append(error("bad-size", message, place, hint=hint))
        return Die(SIZES["poker"])


class _BadSize(Exception):
    """Holds a message and a hint."""


def _named_die(typed: str) -> Die:
    words = typed.lower().replace("-", " ").replace("_", " ").split()
    name = "-".join(word for word in words if word not in ("landscape", "portrait"))
    if (shape := OTHER_SHAPE_NAMES.get(name, name)) in SHAPES[1:]:
        raise _BadSize(f"A {shape} needs a width, with its unit.", f"Write {{shape: {shape}, width: 2in}}.")
    if name not in SIZES:
        raise _BadSize(f"There is no card size called '{typed}'.", suggest(name, SIZES, SIZE_EXAMPLE))
    width, height = SIZES[name]
    return Die(Size(height, width) if "landscape" in words else Size(width, height))


def _measured_die(typed: Record, problems: list[Diagnostic]) -> Die:
    given = checked(typed, SIZE_KEYS, SIZE_EXAMPLE, problems)
    shape = given.get("shape", "rectangle").lower()
    shape = OTHER_SHAPE_NAMES.get(shape, shape)
    if shape not in SHAPES:
        raise _BadSize(f"There is no shape called '{shape}'.", suggest(shape, SHAPES))
    width, height = (parse_length(given.get(side, "")) for side in ("width", "height"))
    if shape == "rectangle":
        if width is None or height is None:
            raise _BadSize("The size needs a width and a height, each with its unit.", SIZE_EXAMPLE)
        die = Die(Size(width, height))
    else:
        if width is None:
            raise _BadSize(f"A {shape} needs a width, with its unit.", f"Write {{shape: {shape}, width: 2in}}.")
        die = Die.regular(shape, width)
        if "height" in given and abs((height or 0) - die.size.height) > MM:
            message = f"A {shape} of that width is {die.size}, so its height cannot be {given['height']}."
            raise _BadSize(message, "Leave the height out.")
    if not all(SIDES[0] <= side <= SIDES[1] for side in die.size):
        raise _BadSize(f"A card can't be {die.size}.", "Each side must be from 0.25 to 40 inches.")
    return die
