"""Draw the four weapons that defeat vampires, each named after its card."""

from artwork.kit import INK, ellipse, emoji, inked, line, place, rect, sparkle, tube

from ..pen import (
    IRON,
    PINK,
    STEEL,
    WHITE,
    burst,
    centred,
    oval,
    paired,
    solid,
)


def ms_pokey() -> str:
    """A stake with a bow and eyelashes."""
    stake = solid("M-78-210H78L70 80L0 290L-70 80z", "#e8bb7a", 8, 24) + inked(
        "M-70 80l34 24l34-28l36 28l36-24L0 290z", "#f7dcae", 7
    )
    grain = (
        ellipse(0, -210, 78, 22, "#f7dcae", 7)
        + ellipse(0, -210, 36, 9, "none", 4)
        + line("M-44 20v36M40 10v44M4 30v20", 5, "#8a5a36")
    )
    face = paired(
        ellipse(30, -106, 11, 16, INK)
        + ellipse(32, -112, 4, 5, WHITE)
        + line("M36-118l10-14M40-110l16-6", 5)
        + ellipse(48, -66, 15, 10, PINK)
    )
    smile = line("M-22-56q22 24 44 0", 6)
    bow = place(
        paired(solid("M0 0L80-50Q104 0 80 50z", "#ff5fa8")) + ellipse(0, 0, 21, 24, "#ff5fa8", 7), 66, -206, turn=24
    )
    return (
        centred(stake + grain + face + smile + bow, 20)
        + emoji("broken-heart", 510, 430, 130, 14)
        + sparkle(170, 210, 1.5, WHITE, 5)
    )


def garlic_bread() -> str:
    """A reeking loaf and a whole bulb."""
    loaf = solid("M-200-76H200C300-76 300 76 200 76H-200C-300 76-300-76-200-76z", "#e8a552", 8, 26)
    cuts = "".join(
        ellipse(x, -14, 24, 56, "#fff0a0", 6, turn=22)
        + line(f"M{x + 6} -40l6 4M{x - 8} -14l8 2M{x - 8} 14l4-6", 6, "#3f9e4a")
        for x in range(-180, 181, 90)
    )
    bulb = solid("M-14-110H14C16-50 104-50 104 26Q100 90 0 90T-104 26C-104-50-16-50-14-110z", "#fbf3e6", 8) + paired(
        line("M8-50C50-10 64 50 30 86M10 92l8 18", 5)
    )
    fumes = line("M170 250q-30-30 0-60t0-60M250 200q-30-30 0-60t0-60M335 160q-26-26 0-52t0-50", 12, "#76b83f")
    return fumes + centred(loaf + cuts, -26) + place(bulb, 470, 475, turn=10)


def sun_lamp() -> str:
    """A desk lamp with the sun for a bulb."""
    arm = (
        tube("M190 540L110 340L250 170", 18, IRON, 7)
        + ellipse(110, 340, 22, 22, STEEL, 7)
        + solid("M90 580Q96 520 190 520T290 580z", "#3d8be0")
    )
    shades = paired(inked("M4-14H54Q54 24 28 24T4-14z", INK, 5)) + line("M-24 40q24 20 48 0", 6)
    sun = inked(burst(0, 0, 136, 94, 12), "#ff9b3d", 7) + ellipse(0, 0, 82, 82, "#ffe14d", 7) + shades
    hood = solid("M-40-130H40V-90Q140-60 146 40H-146Q-140-60-40-90z", "#3d8be0", 8)
    return (
        arm
        + place(sun, 384, 292, turn=-14)
        + place(hood, 310, 210, turn=-42)
        + line("M530 440l44 44M460 480l18 58M570 360l56 14", 10, "#e8681c")
    )


def unwelcome_mat() -> str:
    """It says NOPE."""
    fringe = line("".join(f"M-276 {y}H276" for y in range(-140, 141, 20)), 7, "#8a5a36")
    mat = solid("M-250-156H250V156H-250z", "#d9a05b", 8) + rect(-222, -128, 444, 256, "none", 9, ink="#8a3a2a")
    letters = line("M-176 62V-62L-110 62V-62M26 62V-62C110-66 110 14 26 10M186-62H128V62H186M128 0h46", 24) + line(
        oval(-42, 0, 32, 62), 24
    )
    return centred(fringe + mat + letters, -10)


ALL = (ms_pokey, garlic_bread, sun_lamp, unwelcome_mat)
