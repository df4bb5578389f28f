"""Draw the eight action cards' pictures. A card crops off the top 80 units."""

from artwork.kit import INK, SKINS, Person, blob, clip, ellipse, emoji, inked, line, place, rect, sparkle, tube

from .pen import (
    BLOOD,
    BONE,
    GOLD,
    STEEL,
    WHITE,
    WOOD,
    bone,
    burst,
    clawing_hand,
    flame,
    mound,
    oval,
    paired,
    solid,
    stitches,
)
from .zombies import GROAN, ROT, STARE

SLAB = solid("M-70 0V-130C-70-220 70-220 70-130V0z", "#c3c6da")
HEADSTONE = SLAB + line("M-34-120h68M-34-90h68M-20-60h40", 7, "#757a9c")


def fate() -> str:
    """Death, working down his list."""
    robe = "#3d3550"
    scythe = tube("M130 660L160 150", 16, WOOD, 7) + solid("M140 136Q340 90 470 190Q310 160 150 206z", STEEL)
    cloak = solid(
        "M-190 300Q-190 130-110 100C-160 0-110-150 20-176C120-120 160 0 110 100Q190 130 190 300z", robe, depth=28
    ) + ellipse(0, 0, 98, 116, INK)
    skull = solid("M0-86C90-86 96 20 50 40V88H-50V40C-96 20-90-86 0-86z", BONE, depth=12) + line(
        "M-26 60v28M0 60v28M26 60v28M-48 60H48", 5
    )
    sockets = (
        paired(ellipse(32, -8, 22, 24, INK))
        + ellipse(40, -2, 6, 6, GOLD)
        + ellipse(-24, -2, 6, 6, GOLD)
        + blob("M0 18l12 24h-24z", INK)
    )
    names = (
        "".join(line(f"M-44 {y}h88", 6) + line(f"M-52 {y + 7}l104-14", 5, BLOOD) for y in (-70, -40, -10))
        + line("M-40 32h80", 6)
        + ellipse(0, 32, 58, 19, "none", 6, ink=BLOOD)
    )
    scroll = solid("M-72-104H72V140H-72z", WHITE, depth=10) + rect(-84, -124, 168, 30, BONE, 7, radius=15) + names
    fingers = tube("M-22-24h44M-24 0h48M-22 24h44", 12, BONE, 5)
    return (
        scythe
        + place(cloak + place(skull + sockets, 4, 6, turn=8), 320, 365)
        + place(scroll, 520, 490, turn=8)
        + place(fingers, 140, 520)
        + place(fingers, 444, 540, turn=8)
    )


def lucky_break() -> str:
    """He stepped aside for a clover, and the anvil missed."""
    stroller = Person(
        head="twists2", face="laugh", body="SportyShirt", skin=SKINS[3], hair="#43343c", clothes="#ffc83d", tilt=-6
    )
    anvil = solid(
        "M-150-80H110V-30Q50-24 50 20Q50 44 96 50V84H-76V50Q-30 44-30 20Q-30-16-70-22Q-130-30-150-80z", "#5d6385", 8
    ) + line("M-90-62H90", 7, STEEL)
    crash = inked(burst(160, 570, 150, 92, 11), "#fff0b8", 6) + line("M80 220V390M150 170V370M220 210V350", 9, WHITE)
    clover = emoji("four-leaf-clover", 592, 424, 135, 10) + sparkle(620, 320, 1.1, WHITE, 4)
    return (
        crash
        + place(anvil, 150, 480, 0.85, -14)
        + stroller.portrait(435, 60, 0.5)
        + stroller.holding(clover, 585, 520, bare=True)
    )


def homewrecker() -> str:
    """A house splits in two as Dad leaves for the neighbors' pool."""
    house = (
        solid("M-120 0V-190L0-290L120-190V0z", "#fff0b8")
        + tube("M-140-176L0-294L140-176", 22, BLOOD, 7)
        + paired(rect(44, -160, 52, 56, "#8fd8fb", 6) + line("M70-160v56M44-132h52", 4))
        + rect(-30, -84, 60, 84, WOOD, 6)
    )
    crack = "M0-304V-280L-18-230L16-180L-16-130L14-80L-10-40L0 10"
    halves = (
        place(
            clip(blob(f"{crack}H{side * 200}V-330H0z", INK), house + line(crack, 14)),
            185 + side * 6,
            630,
            turn=side * 7,
        )
        for side in (-1, 1)
    )
    leaver = Person(
        head="pomp",
        face="grin",
        body="ButtonShirt",
        skin=SKINS[1],
        hair="#a5552a",
        clothes="#1fa6a0",
        glasses="sunglasses2",
        tilt=5,
    )
    return (
        "".join(halves)
        + emoji("broken-heart", 190, 240, 120, -8)
        + leaver.portrait(490, 60, 0.47)
        + leaver.holding(emoji("ring-buoy", 580, 490, 170, 20), 590, 556, 6)
    )


def end_times() -> str:
    """Hands burst from the graves under a falling sky."""
    meteors = "".join(
        flame(x - 16 * size, y + 24 * size, 1.25 * size, 36) + solid(oval(x, y, 30 * size, 30 * size), "#6b4632", 6, 10)
        for x, y, size in ((130, 280, 1), (510, 250, 0.9))
    )
    stones = place(HEADSTONE, 90, 640, 0.9, -12) + place(HEADSTONE, 590, 640, 0.95, 10)
    hands = (
        clawing_hand(190, 630, "#8fc4a0", 0.8, -14)
        + clawing_hand(490, 630, "#b5c95f", 0.85, 14)
        + clawing_hand(338, 600, ROT, 1.4, -3)
    )
    return meteors + stones + hands + mound(150, 670, 0.9) + mound(530, 670, 0.9) + mound(338, 660, 1.1)


def pet_cemetery() -> str:
    """Back from the grave, in a vet's cone, with a bone."""
    cone = (
        inked("M176 420L356 640Q470 690 590 640L786 420z", "#b9e2f5")
        + line("M290 520L390 650M670 520L556 650", 8, WHITE)
        + ellipse(480, 310, 340, 240, "#e9f8ff", 13)
        + line("M190 220L330 340M770 220L640 340M170 380L330 410M790 380L640 410", 8, "#b9e2f5")
        + inked("M384 420V540Q470 556 550 545V420z", "#cfd69a")
    )
    returned = Person(
        head="short5",
        face="thrilled",
        body="Shirt",
        skin="#cfd69a",
        hair="#6b3f26",
        clothes="#7fb0e8",
        blush=False,
        tilt=10,
        over_head=bone(470, 484, 1.7, -4) + stitches(330, 370, 80, 0.9),
        over_body=cone + tube("M360 640Q470 690 586 640", 26, BLOOD) + ellipse(474, 712, 36, 36, GOLD, 11),
    )
    paw = ellipse(0, -92, 24, 19, "#757a9c") + "".join(
        ellipse(x, y, 9, 12, "#757a9c") for x, y in ((-32, -120), (-12, -136), (12, -136), (32, -120))
    )
    stone = place(SLAB + paw, 585, 640, turn=8)
    return stone + returned.portrait(300, 44, 0.56) + mound(300, 690, 1.6)


def bad_sense_of_direction() -> str:
    """A lost zombie with a map."""
    arrow = "M-80-28H56L92 0L56 28H-80z"
    signs = (
        place(solid(arrow, color, depth=8) + line("M-54 0H40", 7), 560, y, turn=turn, flip=flip)
        for y, turn, flip, color in ((230, -12, False, GOLD), (305, 8, True, BONE), (380, 20, False, "#ff8fb1"))
    )
    lost = Person(
        head="hatHip",
        face="",
        body="ButtonShirt",
        skin=ROT,
        hair="#c9a15a",
        clothes="#f2762e",
        blush=False,
        tilt=-12,
        over_head=STARE + GROAN,
    )
    chart = solid("M-170-70L-56-90L56-70L170-90V90L56 110L-56 90L-170 110z", "#fff0b8") + line(
        "M-56-90V90M56-70V110", 4
    )
    route = line("M-130 50C-130-70-20-50-10 10S-90 60-40-10S110 70 116-20", 7, "#3d8be0") + line(
        "M104-60l28 28m0-28l-28 28", 9, BLOOD
    )
    thumbs = paired(ellipse(168, 10, 24, 34, ROT, 7))
    query = tube("M-24-30C-24-70 34-66 26-28Q20-12 0-4V12M0 46v1", 13, WHITE, 6)
    return (
        tube("M560 660V190", 16, WOOD, 7)
        + "".join(signs)
        + lost.portrait(290, 64, 0.55)
        + place(chart + route + thumbs, 295, 565, turn=-5)
        + place(query, 80, 350, turn=-16)
    )


def lin() -> str:
    """A plumber with a very big wrench."""
    overalls = (
        tube("M330 560L350 760M610 570L600 760", 40, "#3d6fc0")
        + inked("M310 740H640L670 1200H280z", "#3d6fc0")
        + ellipse(352, 780, 18, 18, GOLD, 9)
        + ellipse(598, 780, 18, 18, GOLD, 9)
    )
    plumber = Person(
        head="bun",
        face="keen",
        body="ShirtFilled",
        skin=SKINS[2],
        hair="#43343c",
        clothes=WHITE,
        trim=BLOOD,
        over_body=overalls,
        tilt=-4,
    )
    wrench = solid("M-20 130V-120C-84-140-84-230-30-256V-190H30V-256C84-230 84-140 20-120V130z", STEEL, 8, 12) + rect(
        -24, -40, 48, 180, BLOOD, 7, radius=14
    )
    return plumber.portrait(280, 92, 0.55) + plumber.holding(place(wrench, 520, 440, turn=10), 512, 500, bare=True)


def moose() -> str:
    """A very large friend in an antlered hat."""
    antler = solid(
        "M0 0C-60 10-200-10-240-130q30-20 50 30q0-70 30-70q20 10 16 70q10-50 36-46q14 14 4 66Q-60-40 0-44z",
        "#e8c48a",
        13,
    )
    hat = solid("M222 304C196 70 560 56 560 256z", "#3f7a4a", 13, 26) + tube("M232 300Q400 236 552 254", 36, BONE)
    friend = Person(
        head="noHair1",
        face="laugh",
        skin=SKINS[1],
        hair="#a5552a",
        beard="full4",
        body="ArmsCrossed",
        clothes=BLOOD,
        girth=1.25,
        over_head=place(antler, 290, 210) + place(antler, 520, 190, flip=True) + hat,
    )
    return friend.portrait(338, 56, 0.5)


ALL = (fate, lucky_break, homewrecker, end_times, pet_cemetery, bad_sense_of_direction, lin, moose)
