"""Draw the four weapons that defeat demons, each named after its card."""

import math

from artwork.kit import INK, SKINS, Person, ellipse, emoji, inked, line, place, rect, sparkle, tube

from ..pen import (
    BLOOD,
    BONE,
    GOLD,
    IRON,
    STEEL,
    WHITE,
    burst,
    froth,
    necktie,
    oval,
    paired,
    solid,
)


def holy_water() -> str:
    """A flask with a halo."""
    flask = "M-40-150V-90C-200-40-180 210 0 210S200-40 40-90V-150z"
    water = solid("M-136 20Q-70-10 0 20T136 20C160 110 110 198 0 198S-160 110-136 20z", "#5fbff5", 0, 24)
    gleam = sparkle(0, 104, 3, WHITE, 6)
    stopper = solid("M-34-210H34L28-150H-28z", "#d99a5b", depth=10) + rect(-56, -164, 112, 30, GOLD, 7, radius=14)
    bubbles = "".join(
        ellipse(x, y, r, r, WHITE) for x, y, r in ((-84, 80, 10), (88, 110, 12), (70, 60, 7), (-66, 140, 7))
    )
    wings = paired(
        solid("M120 0Q190-110 280-100Q284-60 250-44Q270-10 224 6Q230 44 180 44Q160 70 130 60z", WHITE, depth=12)
    )
    return place(
        wings
        + inked(flask, "#e9f8ff", 8)
        + water
        + gleam
        + bubbles
        + stopper
        + tube(oval(0, -252, 76, 18), 10, "#ffe14d", 6),
        338,
        360,
        turn=6,
    )


def table_salt() -> str:
    """Pouring a protective circle."""
    jar = solid("M-66-90H66L100 150Q100 176 70 176H-70Q-100 176-100 150z", "#d6f0ff", 8) + inked(
        "M-58-70H58L80 80Q0 50-76 60z", WHITE, 0
    )
    letter = line("M26-10C-30-40-46 14 0 22S30 84-28 58", 13, "#3d8be0")
    lid = solid("M-74-86V-120C-74-196 74-196 74-120V-86z", "#aab4cc", 8) + "".join(
        ellipse(x, y, 6, 6, INK) for x, y in ((-32, -134), (0, -126), (32, -134), (-16, -156), (16, -156))
    )
    grains = "".join(
        place(rect(-8, -8, 16, 16, WHITE, 4), x, y, turn=x * 7)
        for x, y in ((220, 370), (186, 400), (232, 416), (196, 446), (160, 440), (176, 482))
    )
    circle = froth(
        (338 + 200 * math.cos(n * math.pi / 22), 540 + 46 * math.sin(n * math.pi / 22), 17 + n % 3 * 3)
        for n in range(44)
    )
    return circle + grains + place(jar + place(letter, 0, 44, turn=180) + lid, 385, 240, turn=-126)


def fire_extinguisher() -> str:
    """Foaming."""
    tank = (
        solid("M-86 230V-60C-86-170 86-170 86-60V230z", BLOOD, 8, 26)
        + rect(-86, -10, 172, 140, WHITE, 7)
        + emoji("fire", 0, 60, 100, outline=4)
    )
    valve = (
        rect(-24, -190, 48, 52, STEEL, 7)
        + tube("M10-196L-100-236M0-180H-104", 14, IRON, 7)
        + ellipse(0, -150, 24, 24, WHITE, 6)
        + line("M0-150l10-10", 5, BLOOD)
    )
    horn = tube("M24-176Q110-200 130-130", 16, IRON, 7) + solid("M114-138L142-150L226-70L160-30z", IRON)
    jet = (
        (452, 272, 26),
        (480, 310, 36),
        (470, 366, 42),
        (530, 356, 44),
        (500, 430, 58),
        (574, 420, 46),
        (556, 486, 50),
    )
    foam = froth((*jet, (470, 520, 16), (606, 330, 13), (530, 568, 12)))
    return foam + place(horn + tank + valve + line("M56-80v44", 10, WHITE), 260, 345, turn=-8)


def good_lawyer() -> str:
    """She has found the loophole."""
    lawyer = Person(
        head="cornrows",
        face="sly",
        body="BlazerBlackTee",
        skin=SKINS[3],
        hair="#8a5a40",
        clothes="#33477f",
        trim=WHITE,
        glasses="glasses3",
        over_body=necktie(BLOOD),
        over_head=tube(oval(390, 76, 120, 26), 16, "#ffe14d", 10),
    )
    contract = (
        solid("M-70-110H70V100H-70z", BONE, depth=10)
        + line("M-44-78h88M-44-54h88M-44-30h50M-44-6h88M-44 18h40", 5)
        + ellipse(26, -30, 40, 20, "none", 7, ink=BLOOD)
        + inked(burst(36, 62, 26, 19, 9), BLOOD, 4)
    )
    return lawyer.portrait(290, 30, 0.6) + lawyer.holding(place(contract, 530, 400, turn=8), 500, 510)


ALL = (holy_water, table_salt, fire_extinguisher, good_lawyer)
