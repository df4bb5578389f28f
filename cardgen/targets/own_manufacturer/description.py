"""Read the file in which a user describes a manufacturer: its card sizes, and how it wants pictures named."""

import re
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Record
from cardgen.deck.ids import DEVICE
from cardgen.deck.settings import MAPPING, TEXT, checked, read_die
from cardgen.deck.sizes import DPI, INCH, Size, parse_length
from cardgen.deck.yamlfile import read_yaml
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, has_errors, shown, suggest
from cardgen.project import Project
from cardgen.targets.vendors.cards import CardProduct
from cardgen.targets.vendors.orders import folder_for

KEYS = {**dict.fromkeys(("name", "dpi", "bleed", "front", "back", "steps"), TEXT), "cards": MAPPING}
PRODUCT_KEYS = {"size": None, **dict.fromkeys(("bleed", "pixels", "most"), TEXT)}
EXAMPLE = "Write `cards:`, and under it a line for each size, such as `Poker: {size: poker, bleed: 3mm}`."
USUAL_NAMES = {"front": "fronts/{number}-{id}.png", "back": "backs/{number}-{id}.png"}
PLACEHOLDERS = ("id", "number", "count")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
NAME_PART = re.compile(r"[\w\[(][\w\[\](),.+=@#& -]{0,99}(?<![. ])")
"""A file's or folder's name that every system accepts. It cannot be `..`, or hold a drive or a backslash."""
DPI_RANGE = range(72, 1201)
MAX_BLEED = INCH / 2


class Description(NamedTuple):
    name: str
    settings: Record
    """The file's keys, with their places."""
    products: list[CardProduct]
    front: str
    """The pattern for the names of the fronts."""
    back: str | None
    """None if the manufacturer takes no backs."""
    steps: str

    @property
    def counts_in_names(self) -> bool:
        """Whether a file's name gives its copies, so that a card needs only one file."""
        return "{count}" in self.front


def read_description(project: Project, path: Path) -> Description:
    """Raise CardgenError with every mistake in the file."""
    problems: list[Diagnostic] = []
    top, place = read_yaml(project, path, problems), Place(shown(path), 1)
    if not isinstance(top, Record):
        raise CardgenError(error("wrong-shape", "This file does not describe a manufacturer.", place, hint=EXAMPLE))
    given = checked(top, KEYS, f"Choose from: {', '.join(KEYS)}.", problems)
    products = _products(given, problems)
    front = _pattern(given, "front", problems)
    back = None if given.get("back", "").lower() == "none" else _pattern(given, "back", problems)
    if not products and not has_errors(problems):
        problems.append(error("wrong-shape", "This file lists no card sizes.", given.place_of("cards"), hint=EXAMPLE))
    if has_errors(problems):
        raise CardgenError(*problems)
    return Description(given.get("name", path.stem), given, products, front, back, given.get("steps", "").strip())


def _products(given: Record, problems: list[Diagnostic]) -> list[CardProduct]:
    dpi = _whole_number(given, "dpi", DPI_RANGE, problems) or DPI
    usual_bleed = _bleed(given, INCH / 8, problems)
    rows = given.get("cards", Record())
    products: dict[str, CardProduct] = {}
    for name, row in rows.items():
        place = rows.place_of(name)
        own = checked(row, PRODUCT_KEYS, EXAMPLE, problems) if isinstance(row, Record) else Record()
        if "size" not in own:
            problems.append(error("bad-size", f"'{name}' has no size.", place, hint=EXAMPLE))
            continue
        known_problems = len(problems)
        die = read_die(own, problems)
        if die.shape != "rectangle":
            hint = "Give a width and a height, with no shape."
            problems.append(error("bad-size", "These cards must be rectangles.", own.place_of("size"), hint=hint))
        if len(problems) > known_problems:
            continue
        trim = die.size.upright
        pixels = _pixels(own, trim, _bleed(own, usual_bleed, problems), dpi, problems)
        most = _whole_number(own, "most", range(1, 100_001), problems)
        product = CardProduct(name, trim, pixels, most, dpi, sideways=die.size.landscape)
        if (first := products.setdefault(folder_for(name), product)) is not product:
            message = f"'{name}' and '{first.name}' would have the same folder."
            problems.append(error("bad-name", message, place, hint="Rename one of them."))
    return list(products.values())


def _whole_number(given: Record, key: str, allowed: range, problems: list[Diagnostic]) -> int | None:
    if key not in given:
        return None
    if re.fullmatch("[0-9]{1,9}", given[key]) and int(given[key]) in allowed:
        return int(given[key])
    hint = f"Give a whole number from {allowed[0]} to {allowed[-1]}."
    problems.append(_bad_value(given, key, hint))
    return None


def _bleed(given: Record, usual: float, problems: list[Diagnostic]) -> float:
    if "bleed" not in given:
        return usual
    bleed = 0 if given["bleed"] == "0" else parse_length(given["bleed"])
    if bleed is not None and 0 <= bleed <= MAX_BLEED:
        return bleed
    problems.append(_bad_value(given, "bleed", "Give a length with its unit, such as 3mm, of at most 0.5in."))
    return usual


def _pixels(given: Record, trim: Size, bleed: float, dpi: int, problems: list[Diagnostic]) -> tuple[int, int]:
    """Give the upright picture's size: the one typed, if it can be this card's, or else the card with its bleed."""

    def with_bleed(length: float) -> tuple[int, int]:
        width, height = (round((side + 2 * length) / INCH * dpi) for side in trim)
        return width, height

    if "pixels" not in given:
        return with_bleed(bleed)
    if typed := re.fullmatch(r"([0-9]{1,6}) *[xX×] *([0-9]{1,6}) *(?:px)?", given["pixels"]):
        width, height = sorted(map(int, typed.groups()))
        limits = zip(with_bleed(0), (width, height), with_bleed(MAX_BLEED), strict=True)
        if all(least - 1 <= side <= most for least, side, most in limits):
            return width, height
    width, height = with_bleed(bleed)
    hint = f"At {dpi} dpi this card and its bleed are about {width} x {height}. For a finer picture, set `dpi` too."
    problems.append(_bad_value(given, "pixels", hint))
    return width, height


def _pattern(given: Record, key: str, problems: list[Diagnostic]) -> str:
    pattern: str = given.get(key, USUAL_NAMES[key])
    parts = PLACEHOLDER.sub("1", pattern).split("/")
    unknown = [word for word in PLACEHOLDER.findall(pattern) if word not in PLACEHOLDERS]
    if unknown:
        message = f"A file's name cannot use {{{unknown[0]}}}."
        hint = suggest(unknown[0], PLACEHOLDERS)
    elif not all(NAME_PART.fullmatch(part) and not DEVICE.match(part) for part in parts):
        message = f"'{pattern}' cannot name a file inside the output folder."
        hint = f'Use letters, digits, hyphens and brackets, with / after a folder, as in "{USUAL_NAMES[key]}".'
    elif not pattern.lower().endswith(".png"):
        message, hint = f"'{pattern}' is not the name of a PNG file.", "End it with .png."
    else:
        return pattern
    problems.append(error("bad-name", message, given.place_of(key), hint=hint))
    return pattern


def _bad_value(given: Record, key: str, hint: str) -> Diagnostic:
    return error("bad-choice", f"'{given[key]}' is not a valid value for {key}.", given.place_of(key), hint=hint)
