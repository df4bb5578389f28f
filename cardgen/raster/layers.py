"""Split a scene into layers, so that the pictures which cards share are rasterised only once."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from cardgen.geometry import Box, Matrix, translate
from cardgen.raster.upright import UprightRaster, upright_raster
from cardgen.scene.items import Drawing, Group, Item, Placed, bounds

SMALLEST_ART, LARGEST_ART = 64 * 64, 2000 * 2000
"""In pixels. Smaller vector art is quicker to draw again than to keep as a layer, and larger takes too much memory."""


class VectorLayer(NamedTuple):
    """Shapes and text that are drawn afresh for each face."""

    items: list[Item]


class PictureLayer(NamedTuple):
    """One picture, with its clips and opacity, whose pixels can be kept."""

    item: Item
    box: Box
    """The whole pixels of the canvas that it touches."""
    matrix: Matrix
    """From the item's coordinates to pixels from the box's top left."""
    key: Hashable
    """Equal keys give equal pixels."""


Layer = VectorLayer | PictureLayer | UprightRaster


def split(drawing: Drawing, matrix: Matrix, canvas: Box) -> list[Layer]:
    """List the layers from the bottom up. The split depends on the drawing alone, never on what has been kept."""
    if drawing.blends:  # in one group, so that nothing blends with the paper
        return [VectorLayer([Group(drawing.items, blend="normal")])]
    layers: list[Layer] = []
    for item in _separated(drawing.items):
        placed = _only_picture(item)
        is_layer = placed and not (isinstance(placed.picture, Drawing) and placed.picture in drawing.own_art)
        if is_layer and (picture := upright_raster(item, matrix, canvas) or _picture_layer(item, matrix, canvas)):
            layers.append(picture)
        elif layers and isinstance(layers[-1], VectorLayer):
            layers[-1].items.append(item)
        else:
            layers.append(VectorLayer([item]))
    return layers


def _separated(items: Sequence[Item]) -> Iterator[Item]:
    """Give each picture in a clipped group a copy of the clip, so that it no longer needs its neighbours."""
    for item in items:
        if not isinstance(item, Group) or item.opacity < 1 or len(item.items) == 0:
            yield item
            continue
        others: list[Item] = []
        for inner in _separated(item.items):
            if _only_picture(inner) is None:
                others.append(inner)
                continue
            if others:
                yield item._replace(items=others)
            yield item._replace(items=[inner])
            others = []
        if others:
            yield item._replace(items=others)


def _only_picture(item: Item) -> Placed | None:
    while isinstance(item, Group) and len(item.items) == 1:
        item = item.items[0]
    return item if isinstance(item, Placed) else None


def _picture_layer(item: Item, matrix: Matrix, canvas: Box) -> PictureLayer | None:
    placed = _only_picture(item)
    if placed is None:
        return None
    box = bounds(item)
    seen = box.through(matrix).within(canvas) if box else None
    if seen is None:
        return None
    if isinstance(placed.picture, Drawing) and not SMALLEST_ART <= seen.width * seen.height <= LARGEST_ART:
        return None
    pixels = seen.rounded_out()
    if not pixels.width or not pixels.height:
        return None
    inner = translate(-pixels.left, -pixels.top) @ matrix
    return PictureLayer(item, pixels, inner, (pixels, matrix, _key(item)))


def _key(item: Item) -> Hashable:
    if isinstance(item, Group):
        clip = item.clip and (tuple(item.clip.path.segments), item.clip.matrix, item.clip.even_odd)
        return clip, item.opacity, _key(item.items[0])
    assert isinstance(item, Placed)
    return item.picture.key, item.matrix
