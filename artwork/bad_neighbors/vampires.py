"""Draw the five vampires, each named after its card."""

from artwork.kit import INK, Person, blob, cloud, drop, ellipse, inked, line, place, rect, tube
from artwork.kit.faces import BROWS, EYES, NOSE

from .pen import (
    BLOOD,
    GOLD,
    GULLET,
    PINK,
    STEEL,
    WATER,
    WHITE,
    bat_wing,
    burst,
    eye,
    fence,
    oval,
    paired,
    pearls,
    solid,
)

PALLOR = "#e4dcf5"
FANGS = inked("M425 470l13 50l20-40M490 480l16 40l14-52", WHITE, 7) + line("M408 458Q470 500 534 456")
WIDOWS_PEAK = blob("M375 195L465 285L535 190z", INK)
BROOCH = ellipse(470, 620, 34, 34, GOLD, 10) + ellipse(470, 620, 14, 14, BLOOD)


def cape(lining: str = BLOOD, cloth: str = "#3a2a55") -> str:
    """A high collar and cloak, in body coordinates."""
    collar = solid("M470 640L90 230Q220 320 300 290H640Q720 320 850 230L640 640z", lining, 15, 40)
    return collar + inked("M300 540Q30 600-30 1300H950Q880 600 620 540z", cloth, 15)


def fruit_punch_vampire() -> str:
    """A small vampire with a juice box and a stained mouth."""
    stain = inked("M424 476q-6 64 10 66t14-50M496 484q-2 40 12 40t10-50", "#ff5a78", 0)
    kid = Person(
        head="short2",
        face="",
        body="StripedShirt",
        age="child",
        skin=PALLOR,
        clothes=WHITE,
        blush=False,
        tilt=-5,
        behind_body=place(cape(), -165, -240, 1.35),
        over_body=place(BROOCH, y=56),
        over_head=WIDOWS_PEAK + stain + BROWS["set"] + EYES["round"] + NOSE + FANGS,
    )
    carton = (
        tube("M14-70V-128L-50-146", 10, WHITE, 5)
        + solid("M-52-76H52V76H-52z", "#ff5a78")
        + inked("M52-76l22-14V60L52 76z", "#c93558", 6)
        + ellipse(0, -16, 36, 40, "#fff0b8", 5)
        + drop(0, -14, 56, color=BLOOD)
    )
    return kid.portrait(290, 0, 0.74) + kid.holding(place(carton, 530, 460, 1.15, 8), 500, 540, 36, bare=True)


def nosy_feratu() -> str:
    """A bald old horror, watching over the fence through binoculars."""
    skin = "#cfd8d2"
    ears = paired(solid("M96-10Q150-60 214-130Q220 10 104 70z", skin) + line("M124 20q44-24 64-90", 5))
    coat = solid("M-200 400Q-210 150-110 110L-150 30L0 130L150 30L110 110Q210 150 200 400z", "#4b3470")
    skull = solid("M0-190C130-190 140-60 112 30Q90 170 0 176T-112 30C-140-60-130-190 0-190z", skin, depth=24)
    brows = paired(line("M24-104q40-36 80-10", 12)) + line("M-44-158q44-14 88 0M-26-140q26-8 52 0", 5)
    barrel = (
        rect(0, -44, 40, 40, STEEL, 6) + ellipse(62, -40, 50, 50, "#3d3550", 7) + ellipse(72, -22, 60, 60, "#3d3550", 7)
    )
    lens = barrel + ellipse(84, -2, 70, 70, "#5d6385", 7) + ellipse(84, -2, 53, 53, "#fff3a0", 6)
    pupils = "".join(ellipse(x, 2, 20, 26, BLOOD, 5) + ellipse(x, 2, 7, 15, INK) for x in (-68, 100))
    mouth = paired(inked("M4 98l12 50l14-52", WHITE, 6)) + line("M-52 88q52 22 104 0M-10 62l-3 8M10 62l3 8", 7)
    claws = paired(
        "".join(
            tube(f"M{x} 206q-6-40 8-40t8 {reach}", 13, skin, 6)
            for x, reach in ((196, 84), (168, 110), (140, 118), (112, 96))
        )
    )
    head = place(ears + skull + brows + paired(lens) + pupils + mouth, turn=5)
    return place(coat + head, 338, 270) + fence(468, "#f3ead2", 7) + place(claws, 338, 290)


def vlad_the_inhaler() -> str:
    """A wheezing prince."""
    gasp = ellipse(474, 494, 44, 38, GULLET, 11) + inked("M442 470l12 44l14-54M484 460l12 54l14-42", WHITE, 6)
    moustache = inked(
        "M478 432C420 410 410 470 366 490Q450 490 478 450Q510 486 576 476C540 460 530 410 478 432z", "#3d3550", 9
    )
    prince = Person(
        head="medium3",
        face="",
        body="Turtleneck",
        skin="#dfe0f7",
        hair="#3d3550",
        clothes="#a8233f",
        blush=False,
        tilt=-7,
        glasses="glasses3",
        under_face=BROWS["worried"] + EYES["wide"] + NOSE + gasp + moustache,
        behind_body=cape(GOLD),
        over_body=pearls(GOLD) + place(BROOCH, -235, -220, 1.5),
        over_head=inked("M270 200L240 60l84 56l64-92l60 84l88-60l-16 140Q400 150 270 200z", GOLD)
        + ellipse(392, 130, 18, 22, BLOOD, 9),
    )
    inhaler = rect(-4, -130, 48, 60, STEEL, 6, radius=10) + solid("M-12-90H52V40q0 24-24 24H-66V10h54z", "#4aa3e8")
    puff = cloud(440, 385, 0.5, WHITE, 5)
    return prince.portrait(270, 34, 0.62) + puff + prince.holding(place(inhaler, 545, 365, turn=6), 566, 440, 16)


def grampire() -> str:
    """A sweet old lady whose fangs are in a glass."""
    gums = inked("M424 456q50 20 100-4q-8 58-50 58t-50-54z", GULLET, 11) + line("M440 470q34 12 68-2", 12, PINK)
    granny = Person(
        head="grayBun",
        face="",
        body="SweaterDots",
        age="elder",
        skin=PALLOR,
        hair="#c9b6ee",
        clothes="#7a3f8f",
        glasses="glasses4",
        under_face=BROWS["set"] + EYES["lidded"] + NOSE + gums,
        behind_body=cape("#ff8fb1"),
        over_body=pearls(BLOOD),
        tilt=4,
    )
    dentures = (
        inked("M-44-26l10 56l14-46h40l14 46l10-56z", WHITE, 5)
        + line("M-20-20V0H20V-20M0-20V0", 4)
        + tube("M-40-28q40-20 80 0M-30 50q30 12 60 0", 12, PINK, 5)
    )
    glass = inked("M-72-96H72L58 84H-58z", "#e9f8ff", 7) + blob("M-65-60H65L54 80H-54z", WATER) + dentures
    return granny.portrait(275, 14, 0.62) + granny.holding(place(glass, 545, 410, 1.1, 6), 536, 530)


def dingbat() -> str:
    """A round bat who has flown into something again."""
    fur = "#7d62ad"
    wings = paired(place(bat_wing("#4b3470", 8), -86, 10, 0.96, 8))
    ears = paired(
        solid("M30-110Q70-220 136-236Q160-140 108-70z", fur) + blob("M62-110Q84-176 122-198Q132-140 102-98z", PINK)
    )
    feet = paired(tube("M44 140l8 56m0 0l-18 22m18-22l4 28m-4-28l22 18", 9, fur, 6))
    ball = solid(oval(0, 10, 140, 150), fur, depth=26) + inked(
        "M-66 132q10-36 30-26q14-26 36-8q22-18 36 8q20-10 30 26Q0 178-66 132z", "#b7a2dc", 0
    )
    eyes = eye(-52, -44, 48, (0.8, 0.4)) + eye(54, -50, 38, (0.3, -0.9))
    snout = inked("M-22 12Q0-22 22 12Q0 26-22 12z", PINK, 6)
    mouth = inked("M-70 38Q0 62 70 34Q56 104 0 104T-70 38z", GULLET, 7) + inked("M-4 84q0 54 26 50t16-56z", PINK, 6)
    fangs = inked("M-52 45l14 44l16-38M24 50l14 26l12-34", WHITE, 5)
    plaster = place(
        rect(-40, -13, 80, 26, "#f3bf94", 5, radius=10) + rect(-12, -13, 24, 26, "#ffdcb8", 4), -4, -112, turn=-14
    )
    stars = "".join(inked(burst(x, y, 26, 12, 5), GOLD, 5) for x, y in ((225, 84), (375, 70), (530, 170)))
    return place(wings + ears + feet + ball + eyes + snout + mouth + fangs + plaster, 338, 350, turn=-10) + stars


ALL = (fruit_punch_vampire, nosy_feratu, vlad_the_inhaler, grampire, dingbat)
