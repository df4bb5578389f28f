"""Describe tiles, tokens, boards and mats as Tabletop Simulator objects, each with pictures of its own."""

from cardgen.deck import Card
from cardgen.deck.model import Component
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.render.cutout import Cutout
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets.shared.table_layout import lies_flat
from cardgen.targets.tts.pictures import TablePictures
from cardgen.targets.tts.piles import SheetLayout, composed
from cardgen.targets.tts.saved_object import GameObject, TableSpot, bag, game_object
from cardgen.targets.tts.sheets import LIMITS, SheetGrid

TILE_SHAPES = {"rectangle": 0, "hex": 1, "circle": 2}
TILE_INCHES = 2
"""The side of a square tile at scale 1, as worked out from tables whose tiles meet edge to edge."""
WHITE_BACK = SheetLayout((None,), SheetGrid(1, 1), Canvas(64, 64))
THICKNESS = 0.1
MOST_SPOTS, TALLEST_STACK = 12, 20
"""A component with more different pieces than this, or with tiles that would topple, goes in one bag."""
FIT_WIDTH = """\
-- Give this piece its true width once its picture has loaded.
function onLoad()
  Wait.condition(function()
    local scale = self.getScale()
    local factor = {inches} / self.getBoundsNormalized().size.x
    self.setScale({{scale.x * factor, scale.y, scale.z * factor}})
    self.setLuaScript("")
  end, function() return not (self.spawning or self.loading_custom) end)
end
"""
"""The size of other shapes at scale 1 is not published, so the game is asked to measure them."""


def rendition_for(component: Component) -> Canvas | Cutout:
    """Choose a piece's picture. The game cuts a hex or a circle out of a square, and anything else by its opacity."""
    die = component.die
    if die.shape not in TILE_SHAPES:
        return Cutout.of(component)
    size = die.size if die.shape == "rectangle" else Size(die.size.width, die.size.width)
    return Canvas.of(size, min(DPI, round(LIMITS["pixels"] * INCH / max(size), 3)))


def spots(job: Job, component: Component, pictures: TablePictures) -> list[TableSpot]:
    """Lay boards and mats flat, stack each kind of tile, and put each kind of token in a bag."""
    cards, size = job.deck.cards_of(component), component.die.size
    copies = [[_piece(job, card, pictures)] * card.count for card in cards]
    if lies_flat(component):
        return [TableSpot(size, [piece]) for alike in copies for piece in alike]
    in_stacks = component.kind != "tokens"
    if len(cards) > MOST_SPOTS or (in_stacks and any(card.count > TALLEST_STACK for card in cards)):
        return [bag(component.title, [piece for alike in copies for piece in alike])]
    if in_stacks:
        return [TableSpot(size, alike) for alike in copies]
    names = [component.title if len(cards) == 1 else f"{component.title}: {card.title}" for card in cards]
    return [bag(name, alike) for name, alike in zip(names, copies, strict=True)]


def _piece(job: Job, card: Card, pictures: TablePictures) -> GameObject:
    die, rendition = card.die, rendition_for(card.component)
    front = pictures.add(job.artifact(job.front(card), rendition).blob, card.id)
    image: dict[str, object] = {"ImageURL": pictures.address(front), "ImageScalar": 1, "WidthScale": 0}
    if isinstance(rendition, Cutout):  # a token has one picture only
        kind = "Custom_Token"
        image["CustomToken"] = {"Thickness": THICKNESS, "MergeDistancePixels": 15, "Stackable": False}
    else:
        kind = "Custom_Tile"
        image["ImageSecondaryURL"] = pictures.address(pictures.add(_back(job, card, rendition), f"{card.id}-back"))
        shape = TILE_SHAPES[die.shape]
        image["CustomTile"] = {"Type": shape, "Thickness": THICKNESS, "Stackable": False, "Stretch": True}

    inches = round(die.size.width / INCH, 4)
    is_square = isinstance(rendition, Canvas) and rendition.width == rendition.height
    side = inches if is_square else min(die.size) / INCH
    piece = game_object(kind, card.title, side / TILE_INCHES, CustomImage=image, Locked=card.component.kind == "board")
    return piece if is_square else piece | {"LuaScript": FIT_WIDTH.format(inches=inches)}


def _back(job: Job, card: Card, canvas: Canvas) -> str:
    back = job.back(card)
    return job.artifact(back, canvas).blob if back else composed(job, WHITE_BACK)
