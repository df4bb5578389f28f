"""Read a game's components: the printed ones with their dies, and the stock parts that are bought."""

from typing import NamedTuple

from cardgen.deck.cards import read_count
from cardgen.deck.entries import own_defaults
from cardgen.deck.model import KINDS, Component, Kind, Record, StockPart
from cardgen.deck.settings import LIST, MAPPING, TEXT, checked, read_die
from cardgen.diagnostics import Diagnostic, error, suggest, warning

SHARED_KEYS = ("size", "template", "back")
"""At the top of the deck, these are defaults for every component."""
COMPONENT_KEYS: dict[str, str | None] = {
    **dict.fromkeys(("name", "kind", "template", "back", "count"), TEXT),
    "size": None,
    "defaults": MAPPING,
    "vendors": MAPPING,
    "cards": LIST,
}
STOCK_KEYS: dict[str, str | None] = {**dict.fromkeys(("name", "stock", "color", "count"), TEXT), "vendors": MAPPING}
STOCK = ("d4", "d6", "d8", "d10", "d12", "d20", "cube", "meeple")


class ComponentEntry(NamedTuple):
    """A printed component, and what it takes to read its cards."""

    component: Component
    cards: tuple[object, ...]
    """The entries of its `cards` list."""
    defaults: Record


def read_components(top: Record, problems: list[Diagnostic]) -> tuple[list[ComponentEntry], list[StockPart]]:
    """Read the deck's `components`. A deck with `cards` at its top is a game of one component."""
    if "components" not in top:
        component = Component("cards", read_die(top, problems), place=top.place_of("cards"))
        return [ComponentEntry(component, top.get("cards", ()), _card_defaults(top))], []
    if "cards" in top:
        message = "A deck has either 'cards' or 'components' at its top, not both."
        hint = "Move these cards under a component of their own."
        problems.append(error("wrong-shape", message, top.place_of("cards"), hint=hint))

    printed, stock = [], []
    listed = top["components"]
    for name, typed in listed.items():
        if typed == "":
            typed = Record(place=listed.place_of(name))
        if not isinstance(typed, Record):
            hint = "Indent its keys under it. Its list of cards goes under 'cards:'."
            message = f"The component '{name}' must be {MAPPING}."
            problems.append(error("wrong-shape", message, listed.place_of(name), hint=hint))
        elif "stock" in typed:
            stock += _stock_part(name, typed, problems)
        else:
            printed.append(_printed_component(name, typed, top, problems))
    return printed, stock


def _printed_component(name: str, typed: Record, top: Record, problems: list[Diagnostic]) -> ComponentEntry:
    hint = "Put fields that its cards share under 'defaults'."
    if "from" in typed:
        hint = f"Name a spreadsheet under 'cards', as in: cards: [{{from: {typed['from']}}}]"
    own = checked(typed, COMPONENT_KEYS, hint, problems)
    settings = own.holding({key: value for key, value in own.items() if key != "cards"})
    settings = settings.over(top.holding({key: top[key] for key in SHARED_KEYS if key in top}))
    component = Component(name, read_die(settings, problems), _kind(settings, problems), typed.place, settings)
    defaults = own_defaults(own, _card_defaults(settings))

    if "cards" not in typed:  # one piece, such as a board
        piece = own.holding({"id": name} | {key: own[key] for key in ("name", "count") if key in own})
        return ComponentEntry(component, (piece,), defaults)
    if "count" in own:
        message = f"The component '{name}' lists its cards, so it cannot have a count of its own."
        hint = "Give each card a count, or write 'defaults: {count: 2}'."
        problems.append(error("bad-count", message, own.place_of("count"), hint=hint))
    if typed["cards"] in ("", ()):
        hint = "List them under 'cards:'. For a single piece, such as a board, delete that line."
        problems.append(
            warning("no-cards", f"The component '{name}' has no cards.", typed.place_of("cards"), hint=hint)
        )
    return ComponentEntry(component, own.get("cards", ()), defaults)


def _kind(settings: Record, problems: list[Diagnostic]) -> Kind:
    typed = settings.get("kind", "cards").lower()
    for kind in KINDS:
        if kind.removesuffix("s") == typed.removesuffix("s"):
            return kind
    message = f"'{typed}' is not a kind of component."
    is_bought = typed.removesuffix("s") in ("die", "dice", *STOCK)
    hint = (
        "For a part that is bought, write a line such as 'stock: d6' instead." if is_bought else suggest(typed, KINDS)
    )
    problems.append(error("bad-choice", message, settings.place_of("kind"), hint=hint))
    return "cards"


def _stock_part(name: str, typed: Record, problems: list[Diagnostic]) -> list[StockPart]:
    spelt_once = typed.with_keys({key: "color" if key == "colour" else key for key in typed})
    settings = checked(
        spelt_once, STOCK_KEYS, "A stock part is bought, so it takes only a color and a count.", problems
    )
    part = settings.get("stock", "").lower().removesuffix("s")
    if part not in STOCK:
        message = f"There is no stock part called '{settings.get('stock', '')}'."
        problems.append(error("bad-choice", message, settings.place_of("stock"), hint=suggest(part, STOCK)))
        return []
    count = read_count(settings, name, problems)
    return [StockPart(name, part, settings.get("color", "white").lower(), count, settings)] if count else []


def _card_defaults(settings: Record) -> Record:
    given = {key: settings[key] for key in ("template", "back") if key in settings}
    return settings.holding(given).inherited("defaults")
