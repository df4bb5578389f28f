"""Read The Game Crafter's printed products, and match each of a game's components to one."""

from functools import cache
from typing import NamedTuple

from cardgen.deck import Deck, Record
from cardgen.deck.contents import NOUNS
from cardgen.deck.die import Die, Shape
from cardgen.deck.model import Component, Kind
from cardgen.deck.sizes import INCH, Size
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.render.renditions import Canvas
from cardgen.targets.vendors import catalogue, choice
from cardgen.targets.vendors.cards import TOLERANCE, front_and_back, parse_size
from cardgen.targets.vendors.settings import settings_under

VENDOR, MAKER = "thegamecrafter", "The Game Crafter"
LIMITS = catalogue(VENDOR)["limits"]
TABLES: dict[Kind, tuple[str, ...]] = {
    "cards": ("cards",),
    "tiles": ("punchouts", "boards"),
    "tokens": ("punchouts", "boards"),
    "board": ("boards", "punchouts"),
    "mat": ("mats",),
}
"""Where in the catalogue to look for each kind. Punchouts and boards are the same chipboard."""
ONE_SIDED = ("onesided", "onesidedgloss")
LEFT_OUT = "none"
NEAREST_NAMED = 3
Price = tuple[float, float]
"""In US dollars, when one copy of the game is ordered and when 100 are."""


class Product(NamedTuple):
    name: str
    """The site's `identity`."""
    table: str
    api: str
    """The type of object that holds its pictures."""
    trim: Size
    """The way up that its pictures are."""
    shape: Shape
    pixels: tuple[int, int]
    thickness: float
    folded: Size
    per_sheet: int | None
    price: Price | None
    white_ink: bool

    @property
    def has_back(self) -> bool:
        return self.api not in ONE_SIDED

    @property
    def canvas(self) -> Canvas:
        return Canvas(*self.pixels)

    def canvases(self, die: Die) -> tuple[Canvas, Canvas]:
        lies_the_other_way = self.shape == "rectangle" and die.size.landscape != self.trim.landscape
        return front_and_back(self.canvas, turned=lies_the_other_way)

    def size_difference(self, die: Die) -> float:
        if self.shape != "rectangle":  # the catalogue rounds the height, which follows from the width
            return abs(die.size.width - self.trim.width)
        return max(abs(ours - theirs) for ours, theirs in zip(die.size.upright, self.trim.upright, strict=True))

    def suits(self, die: Die) -> bool:
        return self.shape == die.shape and self.size_difference(die) <= TOLERANCE

    @property
    def size_in_words(self) -> str:
        return str(Die(self.trim, self.shape))


@cache
def products_in(*tables: str) -> list[Product]:
    found = []
    for table in tables:
        for name, own in catalogue(VENDOR)[table].items():
            row = catalogue(VENDOR)["usual"][table] | own
            product = Product(
                name,
                table,
                row["api"],
                parse_size(row["trim"]),
                row.get("shape", "rectangle"),
                tuple(row["pixels"]),
                row["thickness"] * INCH,
                parse_size(row.get("folded", row["trim"])),
                row.get("per_sheet"),
                tuple(row["price"]) if "price" in row else None,
                row.get("white_ink", False),
            )
            found.append(product)
    return found


def all_products() -> dict[str, Product]:
    return {product.name: product for product in products_in("cards", "punchouts", "boards", "mats")}


def match_products(deck: Deck, settings: Record, problems: list[Diagnostic]) -> dict[str, Product | None]:
    """Find the product for each component that has pieces, by its name. It is None for one that is left out."""
    components = [component for component in deck.components if deck.cards_of(component)]
    named_cards = _named_cards(components, settings)
    matched = {}
    for component in components:
        try:
            matched[component.name] = _match(component, named_cards, deck)
        except CardgenError as failure:
            problems += failure.diagnostics
    return matched


def _named_cards(components: list[Component], settings: Record) -> Product | None:
    """Read the deck's own `cards` choice, which is for every card component of that size."""
    name = choice(settings, "cards", [product.name for product in products_in("cards")])
    dies = [component.die for component in components if component.kind == "cards"]
    if not name or not dies:
        return None
    product = all_products()[name]
    if not any(map(product.suits, dies)):
        raise _wrong_size(product, dies[0], "cards", settings, "cards")
    return product


def _match(component: Component, named_cards: Product | None, deck: Deck) -> Product | None:
    die, products = component.die, all_products()
    own = settings_under(component.settings, VENDOR, ("product", "cards"))
    key = "product" if "product" in own else "cards"
    name = choice(own, key, [*products, LEFT_OUT])
    if name == LEFT_OUT:
        return None
    if name:
        if not products[name].suits(die):
            raise _wrong_size(products[name], die, f"{NOUNS[component.kind]}s", own, key)
        return products[name]
    if named_cards and component.kind == "cards" and named_cards.suits(die):
        return named_cards

    usual = products_in(*TABLES[component.kind])
    same_shape = [product for product in usual if product.shape == die.shape]
    nearest = sorted(same_shape or usual, key=lambda product: round(product.size_difference(die), 3))
    if nearest[0].suits(die):
        return nearest[0]
    raise _not_made(component, nearest, deck)


def _not_made(component: Component, nearest: list[Product], deck: Deck) -> CardgenError:
    has_components = bool(component.settings)  # a deck with `cards` at its top keeps its settings there
    message = f"{MAKER} does not make a {component.die} {NOUNS[component.kind]}"
    message += f", which '{component.name}' needs." if has_components else "."
    sizes: dict[str, str] = {}
    for product in nearest:
        sizes.setdefault(product.size_in_words, product.name)
    named = [f"{size} ({name})" for size, name in sizes.items()][:NEAREST_NAMED]
    hint = f"Its nearest {'size is' if len(named) == 1 else 'sizes are'} {', '.join(named)}."
    if has_components and (other_kinds := _suiting(component.die)):
        line = f"vendors: {{{VENDOR}: {{product: {other_kinds[0]}}}}}"
        hint += f" A {other_kinds[0]} is that size, in another material: to use it, give the component `{line}`."
    place = (component.settings or deck.settings).place_of("size")
    return CardgenError(error("size-not-made", message, place, hint=hint))


def _wrong_size(product: Product, die: Die, noun: str, settings: Record, key: str) -> CardgenError:
    message = f"A {product.name} is {product.size_in_words}, and these {noun} are {die}."
    suiting = _suiting(die)
    hint = f"Choose from: {', '.join(suiting)}." if suiting else "Remove this choice to see the nearest sizes."
    return CardgenError(error("size-not-made", message, settings.place_of(key), hint=hint))


def _suiting(die: Die) -> list[str]:
    return [name for name, product in all_products().items() if product.suits(die)]
