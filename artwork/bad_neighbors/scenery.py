"""Draw the backdrops that fill a card's window, and the street on the back of the draw pile.

Those painted in currentColor take their colour from the template.
"""

import math
import random

from shapely import LineString, box, union_all

from artwork.kit import INK, blob, ellipse, fill, icon, inked, line, mix, place, rays, rect, sparkle

from .pen import BONE, GOLD, NIGHT, SLIME, WHITE, WINDOW, burst, fence, paired

MOON = "#f4f2b0"
TINT = rect(0, 0, *WINDOW, "currentColor")


def _sky(top: str, horizon: str) -> str:
    return "".join(rect(0, band * 76, 675, 975 - band * 76, mix(top, horizon, band / 9)) for band in range(10))


def _moon(x: float, y: float, size: float, color: str = MOON) -> str:
    glow = "".join(ellipse(x, y, size * k, size * k, color, opacity=0.13) for k in (1.28, 1.13))
    craters = ((-0.65, -0.25, 0.14), (0.62, -0.4, 0.1), (0.7, 0.2, 0.16), (-0.4, -0.65, 0.07))
    pocks = (ellipse(x + a * size, y + b * size, r * size, r * size, mix(color, INK, 0.12)) for a, b, r in craters)
    return glow + ellipse(x, y, size, size, color) + "".join(pocks)


def _stars(count: int) -> str:
    luck = random.Random(count)
    spots = ((luck.randrange(675), luck.randrange(20, 560), luck.uniform(0.2, 0.5)) for _ in range(count))
    return "".join(sparkle(x, y, size, BONE) for x, y, size in spots)


def _bats(*spots: tuple[int, int, int]) -> str:
    return "".join(icon("bat", x, y, size, NIGHT, turn=size % 40 - 20) for x, y, size in spots)


def _house(x: float, y: float, scale: float, light: str) -> str:
    walls = blob("M-70 40V-100H-88L0-186L38-149V-176H62V-126L88-100H70V40z", NIGHT)
    panes = "".join(f"M{left} {top}h15v19h-15z" for left in (-50, -31, 16, 35) for top in (-84, -61))
    return place(walls + blob(panes, light) + ellipse(0, -126, 12, 12, light), x, y, scale)


def _hill(y: int, color: str = NIGHT, width: float = 0) -> str:
    return inked(f"M-10 {y}q160-44 340 0t355-10V990H-10z", color, width)


def _drips(color: str, seed: int) -> str:
    luck = random.Random(seed)
    runs = (
        LineString([(x, 110), (x, 132 + luck.choice([2, 8, 18, 34, 48]))]).buffer(luck.uniform(8, 13))
        for x in range(22, 675, 46)
    )
    return fill(union_all([box(-20, -20, 700, 132), *runs]).buffer(9).buffer(-9), color, 7)


def _banner(edge: str, color: str) -> str:
    """The band behind a card's name. Its lower edge is one piece of path, 48 wide, repeated."""
    return inked(f"M-22-20V136{edge * 15}V-20z", color, 7)


def _zombie() -> str:
    ground = icon("dead-wood", 70, 520, 320, NIGHT) + _house(600, 640, 0.95, SLIME) + _hill(660)
    return _sky("#2a2450", "#4a9474") + _moon(345, 410, 225) + _bats((590, 230, 74)) + ground + _drips("#76b83f", 2)


def _vampire() -> str:
    ground = _house(615, 650, 1, "#ff6a7a") + _house(60, 650, 0.85, "#ff6a7a") + _hill(660)
    bats = _bats((80, 260, 92), (130, 215, 50), (590, 240, 74), (625, 320, 48))
    return _sky("#2b1238", "#b02a4e") + _moon(338, 410, 225, "#ffd9d2") + bats + ground + _drips("#c9243f", 5)


def _alien() -> str:
    ring = ellipse(590, 240, 66, 14, "none", 7, ink=BONE, turn=-20)
    planet = ring + ellipse(590, 240, 36, 36, "#f48fb1")
    ground = _house(60, 650, 0.85, "#7ff0e0") + _house(615, 650, 1, "#7ff0e0") + _hill(660)
    lights = "".join(ellipse(x, 139, 8, 8, "#fff3a0", 4) for x in range(2, 700, 48))
    sky = _sky("#141a4a", "#2478a0") + _stars(40) + planet + _moon(338, 420, 220, "#c9f7ee")
    return sky + ground + _banner("a24 24 0 0 0 48 0", "#1fa6a0") + lights


def _demonic() -> str:
    tongues = "q30-40 20-110q44 40 40 96q26-20 24-64q36 44 30 78" * 7
    fires = blob(f"M-40 640{tongues}V975H-40z", "#f2762e") + blob(f"M-90 730{tongues}V975H-90z", "#ffb13d")
    sky = _sky("#3a0f22", "#b8321f") + _moon(338, 410, 225, "#ffd98a")
    return (
        sky
        + _house(56, 590, 0.85, GOLD)
        + _house(620, 590, 0.9, GOLD)
        + fires
        + _banner("q22 6 20 36q26-12 28-36", "#e8681c")
    )


def _weapon() -> str:
    flash = blob(burst(338, 460, 310, 236, 14), "#fff0b8")
    rivets = "".join(ellipse(x, 136, 5, 5, "#c3c6da") for x in range(22, 675, 45))
    return TINT + rays(338, 455, WHITE, opacity=0.22) + flash + rect(-10, -10, 700, 166, "#4d5273", 7) + rivets


def _action() -> str:
    glow = rays(338, 450, WHITE, opacity=0.2) + ellipse(338, 440, 235, 235, WHITE, opacity=0.4)
    return TINT + glow + _banner("l24 22l24-22", "#6d3aa8")


def _graveyard() -> str:
    sky = _sky("#221c48", "#7553a0") + _stars(24) + _moon(130, 130, 88) + _bats((560, 70, 84), (450, 50, 52))
    far = icon("dead-wood", 30, 520, 330, NIGHT) + _house(640, 660, 0.7, GOLD) + _hill(670)
    return sky + far + _hill(770, "#35634a", 7)


def _cobwebs() -> str:
    def spot(radius: float, step: float) -> str:
        return f"{radius * math.cos(step * math.pi / 8) - 337:.0f} {radius * math.sin(step * math.pi / 8):.0f}"

    spokes = "".join(f"M-337 0L{spot(190, step)}" for step in (1, 2, 3))
    rings = (
        f"M{spot(r, 0)}" + "".join(f"Q{spot(r * 0.84, s + 0.5)} {spot(r, s + 1)}" for s in range(4))
        for r in (70, 115, 160)
    )
    webs = paired(line(spokes + "".join(rings), 3, "#8468a3"))
    return (
        rect(0, 0, *WINDOW, "#38204f")
        + rays(338, 380, "#452a60", 18)
        + place(webs, 337.5)
        + place(webs, 337.5, 975, turn=180)
    )


def _rules() -> str:
    return rect(0, 0, *WINDOW, BONE) + inked("M-22-20V102" + "l24 12l24-12" * 15 + "V-20z", "#38204f", 6)


def street() -> str:
    """Two houses glaring at each other over a fence, under the moon."""
    house = (
        blob("M-96 130V-60H-122L0-196L46-145V-186H78V-109L122-60H96V130z", NIGHT)
        + paired(blob("M16-22L72-54V6H16z", SLIME))
        + ellipse(-30, -8, 9, 12, NIGHT)
        + ellipse(32, -8, 9, 12, NIGHT)
        + blob("M-62 76V34H62V76H46L36 50L26 76H-26L-36 50L-46 76z", SLIME)
    )
    moon = _moon(338, 298, 232, "#ffb13d") + _bats((338, 140, 110), (262, 176, 52), (416, 112, 64))
    pickets = place(fence(0, NIGHT, 0), 203, 395, 0.4)
    houses = place(house, 178, 370, turn=7) + place(house, 497, 370, turn=-7, flip=True)
    return (
        moon
        + pickets
        + houses
        + blob("M24 570Q30 480 110 470Q338 430 566 470Q646 480 652 570Q600 640 338 636T24 570z", NIGHT)
    )


def backdrops() -> dict[str, str]:
    """Each backdrop by its file's name."""
    drawers = (_zombie, _vampire, _alien, _demonic, _weapon, _action, _graveyard, _cobwebs, _rules)
    named = {draw.__name__.removeprefix("_"): draw() for draw in drawers}
    return named | {"rays": TINT + rays(338, 420, WHITE, opacity=0.28)}
