"""Draw six papered walls, each with an empty picture frame for a family portrait."""

from shapely import Point

from artwork.kit import INK, blob, clip, ellipse, fill, line, mix, place, rect, silhouette
from artwork.kit.geometry import darker, path_data

from .pen import BONE, WINDOW, oval

RIBBON = 730  # below this, the name's ribbon hides the frame
MOTIFS = {
    "bat": "M0-4l5-7l2 8q12-10 22 2q-9 0-10 9q-8-5-19 6q-11-11-19-6q-1-9-10-9q10-12 22-2l2-8z",
    "diamond": "M0-20L13 0L0 20L-13 0z",
    "moon": "M6-17A18 18 0 1 0 17 8A15 15 0 0 1 6-17z",
    "drop": "M0-20C5-8 12-2 12 7a12 12 0 0 1-24 0C-12-2-5-8 0-20z",
}
# The wall's colour and motif, the frame's colour, its opening, and how many beads run round it.
ROOMS = {
    "plum": ("#5a2748", "bat", "#e8b04a", oval(338, 422, 272, 322), 40),
    "teal": ("#1f4f55", "diamond", "#b9713b", "M72 112H603V744H72z", 0),
    "navy": ("#26305e", "moon", "#c3c6da", "M72 744V366a266 266 0 0 1 531 0V744z", 44),
    "olive": ("#3f4a25", "drop", "#e8b04a", "M180 104H495L605 214V634L495 744H180L70 634V214z", 0),
    "rust": ("#6e2c22", "diamond", "#e9dcc0", "M132 108H543a60 60 0 0 0 60 60V744H72V168a60 60 0 0 0 60-60z", 48),
    "slate": ("#3b3650", "bat", "#c98a5a", "M205 100H470L608 290L560 744H115L67 290z", 0),
}


def _room(wall: str, motif: str, gilt: str, opening: str, beads: int) -> str:
    hole = silhouette(blob(opening, INK))
    outer = hole.buffer(38, join_style="mitre")
    stripes = blob("".join(f"M{x} 0h38v975h-38z" for x in range(18, 675, 75)), mix(wall, BONE, 0.06))
    spots = [(column * 75, row * 120 + column % 2 * 60) for column in range(10) for row in range(7)]
    pattern = "".join(place(blob(MOTIFS[motif], mix(wall, BONE, 0.2)), x, y) for x, y in spots)
    wainscot = rect(-10, 826, 700, 160, mix(wall, INK, 0.5), 6)
    around = blob(path_data(silhouette(rect(0, 0, *WINDOW, INK)) - hole), INK)
    paper = clip(around, rect(0, 0, *WINDOW, wall) + stripes + pattern + wainscot)
    cord = line("M230 110L338 28L446 110", 5, BONE) + ellipse(338, 28, 9, 9, gilt, 4)
    top = outer.exterior.project(Point(338, 0), normalized=True)
    rim = (outer.exterior.interpolate((top + (bead + 0.5) / beads) % 1, normalized=True) for bead in range(beads))
    edging = "".join(ellipse(round(spot.x), round(spot.y), 19, 19, gilt, 5) for spot in rim if spot.y < RIBBON)
    groove = line(path_data(hole.buffer(19, join_style="mitre")), 7, darker(gilt))
    return paper + clip(around, cord + edging) + fill(outer - hole, gilt, 7) + groove


def rooms() -> dict[str, str]:
    """Each wall by its file's name."""
    return {f"room-{name}": _room(*room) for name, room in ROOMS.items()}
