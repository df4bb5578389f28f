"""Draw the five aliens, each named after its card."""

from artwork.kit import INK, SKINS, Person, blob, drop, ellipse, emoji, inked, line, place, rect, sparkle, tube
from artwork.kit.bodies import body

from .pen import BLOOD, GOLD, GULLET, PINK, SLIME, STEEL, WHITE, bone, eye, fence, necktie, oval, paired, solid


def face_humper() -> str:
    """A delighted little alien, stuck fast to the face of a man who only wanted his coffee."""
    hide = "#c77df0"
    legs = tube(
        "M400 300Q320 230 250 270M380 360Q290 320 236 360M390 430Q310 420 262 460"
        "M540 290Q580 230 540 190M560 370q56-20 50-70M550 440q60 0 62-50",
        26,
        hide,
        11,
    )
    tail = tube("M470 500C500 620 330 620 320 560C316 520 240 540 210 500", 34, hide, 11)
    shell = solid(oval(470, 380, 122, 142), hide, 13, 28) + "".join(
        ellipse(x, y, 13, 10, "#9a4fd0") for x, y in ((400, 420), (420, 462), (548, 440))
    )
    stalks = (
        tube("M430 260Q410 190 400 140M500 256Q520 180 530 130", 18, hide, 11)
        + eye(396, 116, 46, (0.4, 0.3), width=11)
        + eye(536, 106, 46, (-0.3, 0.3), width=11)
    )
    smile = (
        inked("M410 340Q474 366 540 334Q532 426 474 426T410 340z", GULLET, 11)
        + ellipse(474, 406, 30, 14, PINK)
        + inked("M458 354v24h32v-24", WHITE, 7)
    )
    victim = Person(
        head="short4",
        face="",
        body="Coffee",
        skin=SKINS[2],
        hair="#6b3f26",
        clothes="#f7a531",
        blush=False,
        tilt=-6,
        over_head=legs + tail + stalks + shell + smile,
    )
    return victim.portrait(320, 22, 0.66) + drop(540, 330, 46, -20, color=SLIME) + drop(570, 400, 33, -20, color=SLIME)


def normal_human_greg() -> str:
    """A classic grey in a toupee and a false moustache."""
    skin = "#a9d9b8"
    name = line(
        "M232 778q-34-10-34 22t34 22v-20h-12M252 826v-50q34 0 30 16q-4 12-26 10l28 24"
        "M330 776h-26v50h26M304 800h20M384 778q-34-10-34 22t34 22v-20h-12",
        9,
    )
    tag = rect(176, 716, 232, 130, WHITE, 10, radius=14) + rect(181, 721, 222, 34, BLOOD) + name
    collar = inked("M380 520L476 600L420 660L340 560zM570 520L476 600L540 660L606 560z", WHITE)
    shirt = body("PointingUp", skin, "#f7e08a", "#f7e08a") + collar + place(necktie("#3d8be0"), -14, -30) + tag
    skull = solid(
        "M0-170C130-170 180-80 160 0C140 90 50 176 0 176S-140 90-160 0C-180-80-130-170 0-170z", skin, depth=26
    )
    eyes = (
        paired(inked("M26 36C26-30 90-56 134-44C140 20 84 52 26 36z", INK, 5))
        + ellipse(100, -20, 13, 9, WHITE)
        + ellipse(-76, -20, 13, 9, WHITE)
    )
    antennae = paired(tube("M70-150Q90-200 130-208", 9, skin, 6) + ellipse(136, -208, 18, 18, GOLD, 6))
    toupee = place(
        solid("M-100 20C-120-50-20-70 30-50C80-70 120-20 100 16Q50-6 20-14Q-30 26-100 20z", "#a5552a"),
        -16,
        -150,
        turn=-12,
    )
    moustache = place(paired(inked("M0-10C30-30 50 0 78-4C64 34 16 26 0 8z", "#6b3f26", 6)), 4, 90, turn=12)
    head = antennae + skull + eyes + toupee + line("M-18 134h36M-8 58v8M8 58v8", 6) + moustache
    return place(place(shirt, -470, -490), 316, 392, 0.62) + place(head, 316, 262, 0.92, -4)


def cow_borrower() -> str:
    """A saucer making off with a cow."""
    beam = inked("M268 300L140 660H536L408 300z", "#fff3a0", 6) + blob("M310 300L260 660H416L366 300z", WHITE, 0.6)
    pilot = (
        tube("M-36-70l-14-44M0-76v-52M36-70l14-44", 9, SLIME, 5)
        + solid("M-62 0C-70-110 70-110 62 0z", SLIME)
        + "".join(eye(x, y, 19, (0, 0.7), width=5) for x, y in ((-52, -116), (0, -132), (52, -116)))
        + inked("M-30-54q30 12 60 0q-6 28-30 28t-30-28z", WHITE, 5)
    )
    dome = inked("M-124 0C-140-230 140-230 124 0z", "#d6f6ff", 7) + line("M-96-60q0-46 22-72", 9, WHITE)
    hull = ellipse(0, 66, 100, 30, "#4d5273", 7) + solid(
        "M-124-14Q0 16 124-14Q260 10 264 40Q0 118-264 40Q-260 10-124-14z", "#b9c2dc"
    )
    lights = "".join(
        ellipse(x, 48 - abs(x) / 9, 16, 12, color, 5)
        for x, color in zip(range(-180, 181, 72), (PINK, GOLD) * 3, strict=True)
    )
    cow = emoji("cow", 338, 480, 250, -22, outline=7)
    return (
        beam
        + cow
        + sparkle(215, 570, 1, WHITE, 4)
        + sparkle(470, 590, 0.8, WHITE, 4)
        + place(dome + pilot + hull + lights, 338, 236, turn=5)
    )


def potluck_blob() -> str:
    """A moulded jelly that has eaten some of the guests."""
    jelly = "#7fe06a"
    arms = tube("M-190 130Q-280 110-266 10M190 130Q284 120 270 30", 40, jelly, 7)
    mould = solid(
        "M-220 230Q-236 60-176 40Q-190-100-122-110Q-120-210-50-196Q0-226 50-196Q120-210 122-110"
        "Q190-100 176 40Q236 60 220 230z",
        jelly,
        depth=34,
    )
    flutes = line(
        "M-50-196q-14 30-12 60M50-196q14 30 12 60M-122-110q-10 40-6 70M122-110q10 40 6 70"
        "M-176 40q-6 80 4 150M176 40q6 80-4 150",
        6,
        "#3f9e4a",
    )
    leftovers = (
        bone(-134, 150, 0.55, 60)
        + emoji("glasses", 136, 170, 90, -24, outline=0)
        + emoji("carrot", 130, -20, 60, outline=3)
    )
    eyes = eye(-62, -60, 40, (0.4, 0.3)) + eye(44, -84, 30, (-0.3, 0.5)) + eye(66, -18, 20, (0, -0.6))
    mouth = inked("M-104 36Q0 70 104 36Q96 176 0 176T-104 36z", "#1f5a35", 7) + inked(
        "M-70 46q4 60 18 60t16-54M10 54q4 36 16 36t16-38M58 48q2 56 14 54t14-60", jelly, 6
    )
    topping = (
        inked("M-54-196q-10-30 24-34q4-24 30-24t30 24q34 4 24 34q-54 18-108 0z", WHITE, 6)
        + line("M2-280q4-22 24-26", 5)
        + ellipse(0, -264, 21, 21, BLOOD, 6)
    )
    plate = ellipse(0, 240, 290, 40, WHITE, 7) + ellipse(0, 234, 240, 24, STEEL)
    return place(
        plate + arms + mould + flutes + leftovers + eyes + mouth + topping + line("M84-164q16 10 18 40", 9, WHITE),
        338,
        350,
        0.98,
    )


def invasive_species() -> str:
    """A plant from space leans over the fence to eat a lawn flamingo."""
    green, pod = "#4fb868", "#e85fb0"
    leaf = solid("M0 0C20-70 110-90 170-60C140 10 60 40 0 0z", green) + line("M10-4Q80-40 140-52", 5)
    vine = tube("M190 640C90 480 110 330 230 280", 40, green, 7) + tube(
        "M200 620C330 520 420 560 440 500q4-36-28-30", 16, green, 6
    )
    stalks = (
        tube("M-60-90Q-100-150-140-150M-10-110Q-30-160-50-186", 12, green, 6)
        + eye(-150, -152, 30, (0.8, 0.3))
        + eye(-54, -196, 30, (0.7, 0.6))
    )
    throat = inked("M-90 10L170-90Q110 10 160 110z", GULLET, 7)
    teeth = inked(
        "M-30-14l30 34l14-50l34 36l10-54l36 34l10-52l34 30l16-50z"
        "M-20 40l34-24l12 38l34-26l10 44l36-26l8 44l34-20l6 40z",
        WHITE,
        6,
    )
    jaws = solid("M-90 10L184-96C130-190-140-160-140 10C-140 150 100 200 172 114z", pod, depth=24)
    spots = "".join(
        ellipse(x, y, r, r * 0.8, "#ffd9f0")
        for x, y, r in ((-60, -64, 18), (10, -96, 14), (76, -110, 10), (-60, 84, 15), (20, 118, 12))
    )
    head = place(stalks + throat + teeth + jaws + spots, 320, 270, turn=10)
    leaves = place(leaf, 150, 470, turn=-6) + place(leaf, 134, 430, 0.7, 20, flip=True)
    return vine + leaves + emoji("flamingo", 572, 470, 240, 10) + fence(530, "#f3ead2", 7) + head


ALL = (face_humper, normal_human_greg, cow_borrower, potluck_blob, invasive_species)
