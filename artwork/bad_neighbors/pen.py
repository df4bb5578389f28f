"""Draw the shaded shapes, eyes, flames and bones that many of this game's pictures use."""

import math
from collections.abc import Iterable

from shapely import Point, union_all

from artwork.kit import INK, blob, ellipse, fill, inked, line, mix, place, rect, silhouette
from artwork.kit.geometry import darker, shadow

WINDOW = (675, 975)
NIGHT = "#1b1428"
BONE = "#f3ead2"
WHITE = "#ffffff"
BLOOD = "#e0304a"
GOLD = "#ffc83d"
STEEL = "#dbe3ef"
IRON = "#4d5273"
WOOD = "#b9713b"
DIRT = "#6b4632"
GULLET = "#5b1630"
PINK = "#ff8fb1"
SLIME = "#b6e84f"
WATER = "#8fd8fb"


def solid(path: str, color: str, width: float = 7, depth: float = 18) -> str:
    """An outlined shape, lit from the top right."""
    shade = shadow(silhouette(blob(path, INK)), depth, -depth * 0.7)
    return blob(path, color) + fill(shade, darker(color)) + line(path, width)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """The path of an ellipse."""
    return f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0z"


def burst(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """The path of a star."""
    tips = (((outer, inner)[step % 2], math.pi * step / points) for step in range(2 * points))
    return "M" + "L".join(f"{x + r * math.sin(a):.0f} {y - r * math.cos(a):.0f}" for r, a in tips) + "z"


def centred(drawing: str, turn: float = 0, scale: float = 1) -> str:
    """A drawing made about the origin, moved to the middle of a portrait."""
    return place(drawing, 338, 326, scale, turn)


def paired(drawing: str) -> str:
    """A drawing and its mirror image about x = 0."""
    return drawing + place(drawing, flip=True)


def eye(
    x: float, y: float, size: float, look: tuple[float, float] = (0, 0), white: str = WHITE, width: float = 7
) -> str:
    """A staring eye. `look` moves the pupil, from -1 to 1 each way."""
    pupil = ellipse(x + look[0] * size / 2, y + look[1] * size / 2, size * 0.3, size * 0.3, INK)
    return ellipse(x, y, size, size, white, width) + pupil


def stitches(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """A sewn-up cut, 90 long."""
    return place(line("M-45 4q45-14 90 0M-26-16l4 28M0-19v30M26-16l-4 28", 6), x, y, scale, turn)


def flame(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A flame 130 high, standing on x, y."""
    outer = "M0 0C-50 0-58-44-38-78q4 18 16 22C-28-90-8-116 10-132C8-100 30-92 30-66q10-4 12-18C62-44 48 0 0 0z"
    core = blob("M0-6C-28-6-28-34-14-46q4 8 8 8Q-6-58 6-70C10-48 26-42 24-26Q22-6 0-6z", "#ffe14d")
    return place(inked(outer, "#ff7a2e", round(6 / scale, 1)) + core, x, y, scale, turn)


def bone(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A bone 170 long."""
    path = "M-50-13H50C56-44 98-30 80 0C98 30 56 44 50 13H-50C-56 44-98 30-80 0C-98-30-56-44-50-13z"
    return place(inked(path, BONE, round(7 / scale, 1)), x, y, scale, turn)


def bat_wing(color: str, width: float = 7) -> str:
    """A left wing, 250 wide, from a shoulder at the origin."""
    skin = solid("M0 0L-105-170Q-225-130-250 40Q-200-6-168 62Q-122 12-82 88Q-40 40 0 70z", color, width)
    return skin + line("M-105-170Q-160-60-168 62M-105-170Q-104-40-82 88", width * 0.7)


def froth(bubbles: Iterable[tuple[float, float, float]], color: str = WHITE) -> str:
    """Circles (x, y, radius) run together inside one outline."""
    mass = union_all([Point(x, y).buffer(radius) for x, y, radius in bubbles])
    return fill(mass, color) + fill(shadow(mass, 8, -10), mix(color, "#3d8be0", 0.2)) + fill(mass, "none", 7)


def fence(top: float, color: str, width: float = 6) -> str:
    """Pickets across the whole picture."""
    pickets = "".join(f"M{x} {top + 260}V{top + 34}l31-34l31 34v226z" for x in range(-2, 675, 77))
    return rect(-10, top + 80, 700, 34, darker(color), width) + inked(pickets, color, width)


def mound(x: float, y: float, scale: float = 1) -> str:
    """Freshly dug earth, 340 wide, standing on x, y."""
    heap = solid("M-170 0q4-40 44-42q12-40 58-30q30-30 68-12q44-20 70 14q46-6 56 30q42 4 44 40z", DIRT)
    return place(heap + line("M-90-30h16M-10-48h20M60-26h18M-30-18h10", 6, "#93694c"), x, y, scale)


def clawing_hand(x: float, y: float, skin: str, scale: float = 1, turn: float = 0) -> str:
    """A forearm and open hand, 300 high, standing on x, y."""
    fingers = "M-26-160l-44-18l-12-30M-20-190l-22-48l8-36M2-196l2-56l14-34M22-190l28-42l2-34M30-166l44-20l12-24"
    outline = line(fingers, 36) + line("M0-30V-150", 66) + ellipse(0, -168, 46, 46, INK)
    flesh = line(fingers, 22, skin) + line("M0-30V-150", 52, skin) + ellipse(0, -168, 39, 39, skin)
    sleeve = inked("M-40 10V-84l18 18l16-24l18 22l26-20V10z", "#8a63b8", 7)
    return place(outline + flesh + stitches(0, -122, 8, 0.5) + sleeve, x, y, scale, turn)


def uniform_cap(color: str, badge: str = GOLD) -> str:
    """A peaked uniform cap, in head coordinates."""
    crown = solid("M268 250L226 150Q400 30 590 110L552 236z", color, 13, 26)
    band = inked("M262 226Q410 186 556 208L552 254Q410 236 272 276z", INK)
    peak = inked("M380 250Q520 220 556 240Q630 270 622 292Q500 300 380 250z", "#3d3550")
    return crown + band + peak + inked("M452 122h62v40l-31 26l-31-26z", badge, 9)


def sweatband(color: str) -> str:
    """A band round the forehead, in head coordinates."""
    band = inked("M218 276Q390 200 550 220L558 268Q396 250 216 328z", color, 12)
    return band + line("M230 296Q394 226 544 243", 9, WHITE)


def pearls(color: str = WHITE) -> str:
    """A necklace, in body coordinates."""
    angles = (math.pi * step / 8 for step in range(9))
    return "".join(ellipse(470 + 116 * math.cos(a), 560 + 112 * math.sin(a), 23, 23, color, 9) for a in angles)


def necktie(color: str) -> str:
    """A tie, in body coordinates."""
    return inked("M474 690L440 900l52 66l46-70L508 690z", color) + inked("M458 636h66l-14 58h-38z", color)
