"""Match a game's dice, cubes and meeples to the parts that The Game Crafter stocks."""

from typing import NamedTuple

from cardgen.deck import Deck
from cardgen.deck.model import StockPart
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.targets.box.packing import Pieces, stock_in_box
from cardgen.targets.thegamecrafter.products import LEFT_OUT, LIMITS, MAKER, VENDOR
from cardgen.targets.vendors import catalogue
from cardgen.targets.vendors.settings import settings_under


class StockLine(NamedTuple):
    """All the game's copies of one part. The site keeps one line for each."""

    id: str
    part: str
    color: str
    copies: int

    @property
    def name(self) -> str:
        return f"{self.color} {self.part}"

    @property
    def in_box(self) -> Pieces:
        return stock_in_box(self.name, self.part, self.copies)


def match_stock(deck: Deck, problems: list[Diagnostic]) -> tuple[list[StockLine], list[str]]:
    """Return the parts to order, and the names of the components that are left out."""
    lines: dict[str, StockLine] = {}
    left_out = []
    for part in deck.stock:
        try:
            id = _part_id(part)
        except CardgenError as failure:
            problems += failure.diagnostics
            continue
        if id.casefold() == LEFT_OUT:
            left_out.append(part.name)
            continue
        earlier = lines[id].copies if id in lines else 0
        line = lines[id] = StockLine(id, part.part, part.color, earlier + part.count)
        if line.copies > LIMITS["copies"]:
            message = f"The game has {line.copies} of the {line.name}, and {MAKER} takes at most {LIMITS['copies']}."
            problems.append(error("too-many-parts", message, part.place, hint="Make some of them another color."))
    return list(lines.values()), left_out


def _part_id(part: StockPart) -> str:
    if named := settings_under(part.settings, VENDOR, ("product",)).get("product"):
        return str(named)
    ids: dict[str, str] = catalogue(VENDOR)["stock"][part.part]
    if id := ids.get(part.color.replace("grey", "gray")):
        return id
    message = f"cardgen knows of no {part.color} {part.part} at {MAKER}."
    line = f"vendors: {{{VENDOR}: {{product: ID}}}}"
    hint = f"Choose from: {', '.join(ids)}. Or give the component the id of any part there: `{line}`."
    raise CardgenError(error("part-not-stocked", message, part.settings.place_of("color"), hint=hint))
