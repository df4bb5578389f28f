"""Draw the four weapons that defeat zombies, each named after its card."""

from artwork.kit import drop, ellipse, inked, line, place, rect, sparkle, tube

from ..pen import (
    BLOOD,
    BONE,
    GOLD,
    IRON,
    SLIME,
    STEEL,
    WHITE,
    WOOD,
    burst,
    centred,
    mound,
    solid,
)


def machete() -> str:
    """Wet with zombie."""
    blade = solid("M-110-34L200-62Q270-66 316-92Q310 50 170 56L-110 34z", STEEL, 8) + line(
        "M-90 12L170 28Q256 22 288-44", 6, WHITE
    )
    goo = inked("M150-57L200-62Q270-66 316-92Q312 0 262 34Q240 10 226 20Q230-20 196-10Q190-50 150-57z", SLIME, 6)
    grip = solid("M-120-30H-280Q-312-26-306 14Q-300 58-266 44L-250 30H-120z", WOOD, 8) + "".join(
        ellipse(x, 0, 8, 8, BONE, 4) for x in (-160, -210, -260)
    )
    return (
        centred(blade + goo + grip + rect(-130, -58, 28, 116, GOLD, 8, radius=12), -38)
        + drop(560, 330, 79, color=SLIME)
        + drop(510, 420, 59, color=SLIME)
        + sparkle(230, 220, 1.6, WHITE, 5)
    )


def shotgun() -> str:
    """Both barrels, and two shells."""
    barrels = (
        rect(-40, -46, 330, 28, STEEL, 7, radius=5)
        + rect(-40, -20, 330, 28, "#aab4cc", 7, radius=5)
        + inked("M262-46l8-16l10 16z", GOLD, 5)
    )
    stock = solid("M-90-34L-160-16L-300 0Q-316 60-296 112L-170 44Q-150 60-132 36L-90 22z", WOOD, 8) + line(
        "M-282 4Q-294 56-280 100", 6
    )
    action = (
        line("M-112 26q4 48 40 42t26-46M-80 22q-4 16 6 26", 8)
        + inked("M-84-40l-22-28l22-2l22 26z", IRON, 6)
        + rect(-104, -46, 90, 72, IRON, 7, radius=10)
    )
    shell = rect(-22, -54, 44, 96, BLOOD, 6, radius=6) + rect(-26, 26, 52, 28, GOLD, 6, radius=4)
    gun = (
        inked(burst(300, -20, 66, 34, 8), GOLD, 6)
        + barrels
        + stock
        + solid("M-14 4H160Q156 42 120 42H-14z", WOOD, depth=10)
        + action
    )
    return centred(gun, -30, 0.94) + place(shell, 430, 470, turn=-14) + place(shell, 506, 440, turn=24)


def chainsaw() -> str:
    """With its starter cord hanging out."""
    teeth = inked(
        "M-20-48" + "l22-22l6 22" * 9 + "l34-8l-4 26l28 12l-16 20l14 24l-28 8l2 26l-30-12" + "l-22 22l-6-22" * 9 + "z",
        IRON,
        6,
    )
    bar = solid("M-30-42H232a42 42 0 0 1 0 84H-30z", STEEL) + line("M30 0H220", 9, "#aab4cc")
    handles = tube("M-190-40H-262Q-292-40-286 0L-274 56H-190", 20, IRON, 7)
    motor = (
        solid("M-210-50Q-206-84-170-84H-40Q-10-84-10-50V60Q-10 84-40 84H-210z", "#ff7a2e", 8)
        + ellipse(-130, 10, 46, 46, BONE, 7)
        + line("M-156-8h52M-160 10h60M-156 28h52", 6)
    )
    cord = line("M-130 84q-20 60 30 66t40 50", 5) + rect(-92, 196, 64, 20, BLOOD, 6, radius=9)
    return centred(teeth + bar + handles + cord + motor + tube("M-50 40V-110Q-50-140-84-140T-130-86", 16, IRON, 7), -26)


def shovel() -> str:
    """Dented from use."""
    shaft = tube("M0-190V60", 24, WOOD, 7) + tube("M0-186L-44-226V-268H44V-226z", 14, BLOOD, 7)
    blade = solid("M-96 60H96V160Q90 240 0 284Q-90 240-96 160z", STEEL, 8) + inked(
        "M-20 20H20V120L0 160L-20 120z", "#aab4cc", 6
    )
    dent = line("M40 150q24 20 6 50M60 140q26 30 6 66", 5) + inked(
        "M-94 176q30-20 40 14q30-6 26 28q30 6 28 66Q-84 244-94 176z", SLIME, 6
    )
    return mound(460, 645, 1.1) + centred(shaft + blade + dent, 36) + sparkle(200, 220, 1.5, WHITE, 5)


ALL = (machete, shotgun, chainsaw, shovel)
