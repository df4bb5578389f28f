"""Draw the pictures on the card back and the tuck box."""

import math
from collections.abc import Sequence

from shapely import Point, union_all

from artwork.kit import Baby, Person, ellipse, emoji, fill, icon, inked, line, place, rect, shaded

from . import colors as c

CARD = (825, 1125)
TREE = (660, 720)
STREET = (760, 250)
SITTERS: tuple[tuple[int, int, str, Person | Baby], ...] = (
    (
        240,
        140,
        "#ffe08a",
        Person(head="grayBun", face="kind", age="elder", glasses="glasses", skin=c.BRONZE, hair=c.SILVER),
    ),
    (
        420,
        140,
        "#c4e6ff",
        Person(head="noHair3", face="kind", age="elder", beard="moustache5", skin=c.PALE, hair=c.SILVER),
    ),
    (146, 294, "#ffc9bd", Person(head="bangs", face="joy", skin=c.FAIR, hair=c.GINGER)),
    (514, 294, "#e8d2f7", Person(head="flatTop", face="grin", skin=c.DEEP, hair=c.COAL)),
    (330, 296, "#fff7e6", Baby(hairdo="curl", face="laugh")),
    (236, 450, "#c4e6ff", Person(head="medium2", face="laugh", age="child", skin=c.BRONZE, hair=c.COAL)),
    (424, 450, "#ffe08a", Person(head="short5", face="joy", age="child", skin=c.TAN, hair=c.CHESTNUT)),
)


def tree() -> str:
    """A family tree with a face on every branch."""
    turns = (2 * math.pi * n / 11 - math.pi / 2 for n in range(11))
    puffs = [Point(330 + 218 * math.cos(turn), 300 + 190 * math.sin(turn)).buffer(100) for turn in turns]
    crown = union_all([*puffs, Point(330, 300).buffer(220)])
    trunk = inked("M250 712Q300 650 284 540H376Q360 650 410 712z", "#a5673a", 8) + line(
        "M318 610q4 40-8 70M350 640v40", 5
    )
    faces = "".join(
        ellipse(x, y, 80, 80, color, 7) + place(sitter.cameo(), x, y + 2, 0.24, flip=x > 330)
        for x, y, color, sitter in SITTERS
    )
    apples = "".join(
        emoji("red-apple", x, y, 44, outline=4) for x, y in ((330, 52), (108, 420), (552, 420), (118, 166), (542, 166))
    )
    return trunk + shaded(crown, "#58b868", 14, -26) + fill(crown, "none", 8) + apples + faces


def wallpaper(emblems: Sequence[str]) -> str:
    """The families' emblems, repeated over a whole card. Each is drawn once and used again."""
    shapes = "".join(f'<g id="{name}">{icon(name, 0, 0, 66, "#2f86a3")}</g>' for name in emblems)
    copies = "".join(
        place(
            f'<use href="#{emblems[(column + 2 * row) % len(emblems)]}"/>',
            118 * column + row % 2 * 59,
            102 * row,
            turn=(-14, 14)[(column + row) % 2],
        )
        for row in range(12)
        for column in range(8)
    )
    return f"<defs>{shapes}</defs>{copies}"


def street() -> str:
    """Six houses, one in each family's colour."""
    paints = (c.RED, c.GREEN, c.YELLOW, c.BLUE, c.PURPLE, c.WOOD)
    return "".join(place(_house(paint, (120, 160, 136)[n % 3]), 70 + 124 * n, 244) for n, paint in enumerate(paints))


def _house(color: str, height: int) -> str:
    windows = "".join(rect(x, 18 - height, 28, 32, "#fff7e6", 5, radius=4) for x in (-38, 10))
    return (
        rect(20, -height - 58, 20, 50, "#b8472f", 5)
        + rect(-54, -height, 108, height, color, 6)
        + inked(f"M-64 {-height}L0 {-height - 66}L64 {-height}z", "#4d4563", 6)
        + windows
        + inked("M-16 0v-38a16 16 0 0 1 32 0V0z", "#fff7e6", 5)
    )
