"""Describe stock dice, cubes and meeples as Tabletop Simulator's own objects."""

from cardgen.deck.model import StockPart
from cardgen.deck.sizes import INCH, MM, Size
from cardgen.targets.shared.table_layout import colour_of
from cardgen.targets.tts.saved_object import TableSpot, bag, game_object

MOST_LOOSE_DICE = 12
CUBE_SCALE = round(8 * MM / INCH, 3)


def spots(stock: StockPart) -> list[TableSpot]:
    """Set a few dice out singly, and put anything else in a bag. The game has no meeple, so a pawn stands in."""
    kind = f"Die_{stock.part[1:]}" if stock.is_die else {"cube": "BlockSquare", "meeple": "PlayerPawn"}[stock.part]
    tint = {band: round(level / 255, 3) for band, level in zip("rgb", colour_of(stock), strict=True)}
    thing = game_object(kind, stock.title, ColorDiffuse=tint)
    if stock.part == "cube":
        thing["Transform"] |= dict.fromkeys(("scaleX", "scaleY", "scaleZ"), CUBE_SCALE)
    if stock.is_die and stock.count <= MOST_LOOSE_DICE:
        return [TableSpot(Size(INCH, INCH), [thing])] * stock.count
    return [bag(stock.title, [thing] * stock.count)]
