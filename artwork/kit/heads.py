"""Colour an Open Peeps head, beard, expression or pair of glasses."""

from shapely import box, union_all

from . import sources
from .cache import remembered
from .geometry import (
    Layers,
    colored_shapes,
    darker,
    fill,
    holes,
    masses,
    painted,
    path_data,
    pieces,
    shadow,
    silhouette,
    traced,
)
from .svg import INK, blob

ROLES = {color: role for role, color in sources.STAND_INS.items()}
HAIR_OUTLINES = {"head": 11, "facialHair": 8}
BELOW_EAR = box(190, 445, 275, 520)


def head_part(component: str, name: str, skin: str = "#fff", hair: str = INK, trim: str = "#fff") -> str:
    """One of `sources.peep_names`. The trim is a head's hat or hair band."""
    paints = {"ink": INK, "skin": skin, "clothing": trim, "headContrast": hair, "hair": hair, "shade": darker(hair)}
    return painted(_layers(component, name), paints)


@remembered
def jawline(head: str) -> str:
    """The ink that a stock head lacks where it joins its neck. Draw it first: a neck will cover what it should."""
    skin = silhouette(sources.peep_part("head", head), sources.STAND_INS["skin"])
    return fill((skin & box(300, 470, 430, 600)).buffer(9), INK)


@remembered
def lenses(glasses: str, head: str) -> str:
    """A pale tint to lie under the eyes, so that they stand out from the frames on any skin."""
    frames = silhouette(sources.peep_part("accessories", glasses)).buffer(3)
    skin, ink = (silhouette(sources.peep_part("head", head), sources.STAND_INS[role]) for role in ("skin", "ink"))
    panes = path_data(union_all([hole for hole in holes(frames) if hole.area > 2000]).buffer(4) & (skin - ink))
    return blob(panes, "#fff", 0.35) if panes else ""


@remembered
def _layers(component: str, name: str) -> Layers:
    drawing = sources.peep_part(component, name)
    layers = [(ROLES.get(color, color), shape) for color, shape in colored_shapes(drawing)]
    if component not in HAIR_OUTLINES:
        return traced(*layers)
    if light_hair := [shape for role, shape in layers if role == "headContrast"]:
        return traced(("ink", union_all(light_hair).buffer(7)), *layers)
    ink = silhouette(drawing, sources.STAND_INS["ink"])
    if component == "head":
        small = (hole for hole in holes(ink) if hole.area < 900)
        glints = [hole for hole in small if hole.centroid.y < 260 or BELOW_EAR.contains(hole.centroid)]
        ink = union_all([ink, *glints])
    hair = union_all(pieces(masses(ink, HAIR_OUTLINES[component], 6), smallest=900))
    fills = [layer for layer in layers if layer[0] != "ink"]
    return traced(*fills, ("ink", ink), ("hair", hair), ("shade", shadow(hair, 20, -16)))
