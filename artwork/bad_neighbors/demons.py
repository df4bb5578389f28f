"""Draw the five demons, each named after its card."""

from artwork.kit import INK, Person, blob, clip, ellipse, emoji, inked, line, place, rect, tube

from .pen import BLOOD, BONE, GOLD, PINK, STEEL, WHITE, WOOD, bat_wing, flame, oval, paired, pearls, solid

HORN = solid("M0 0C-70-10-110-90-70-180C-55-110-10-90 45-60Q45-10 0 0z", "#ffe9b8", 13)
HORNS = place(HORN, 305, 225) + place(HORN, 505, 200, 0.9, flip=True)
WINGS = place(paired(place(bat_wing("#7a1d3c"), -200, 0, 1.5, 14)), 470, 660)
BRIMSTONE = "#ffe14d"


def _tail(path: str, tip: tuple[int, int], color: str) -> str:
    return tube(path, 14, color, 7) + place(inked("M0-44L32 14L0 2L-32 14z", color, 7), *tip)


def pit_fiend() -> str:
    """A devil at his barbecue pit."""
    apron = (
        line("M370 690L385 550M580 690L565 560", 16) + inked("M340 680H610L660 1200H290z", WHITE) + flame(474, 900, 1.4)
    )
    toque = solid(
        "M330 190L320 90C240 60 290-40 360-10C390-70 480-50 486 0C560-10 570 80 490 96V176z", WHITE, 13
    ) + line("M328 140q80-26 160-10", 9)
    cook = Person(
        head="noHair1",
        face="keen",
        body="ShirtFilled",
        skin="#f2594b",
        clothes="#4a3560",
        blush=False,
        behind_body=WINGS,
        over_body=apron,
        over_head=toque + HORNS + blob("M424 520Q470 500 520 514Q510 580 470 616Q440 580 424 520z", INK),
    )
    fork = tube("M560 560V250M520 160v50q0 40 40 40t40-40v-50M560 150v100", 10, STEEL, 6) + tube(
        "M506 196q54-26 108 0", 30, "#b5532f", 6
    )
    grill = (
        flame(70, 540, 0.9, -10)
        + flame(180, 540, 0.8, 8)
        + flame(124, 540, 1.2)
        + solid("M14 540H236Q230 660 125 660T14 540z", "#4d5273")
        + rect(4, 526, 242, 20, STEEL, 6, radius=10)
    )
    return cook.portrait(320, 44, 0.58) + cook.holding(fork, 560, 470, 6, bare=True) + grill


def hoa_president() -> str:
    """Horns, pearls, and a list of your violations."""
    skin = "#e8688a"
    president = Person(
        head="mediumBangs3",
        face="sly",
        body="BlazerBlackTee",
        skin=skin,
        hair="#f6eef8",
        clothes="#6d3aa8",
        glasses="glasses4",
        blush=False,
        tilt=-5,
        over_body=pearls(),
        over_head=place(HORNS, 40, 6, 0.9) + inked("M484 468l12 36l14-46", WHITE, 7),
    )
    crosses = "".join(
        line(f"M-46 {y}l18 18m0-18l-18 18", 6, BLOOD) + line(f"M-12 {y + 9}h58", 5) for y in (-56, -22, 12)
    )
    board = (
        rect(-78, -100, 156, 200, WOOD, 7, radius=10)
        + rect(-62, -80, 124, 164, WHITE, 5)
        + rect(-30, -112, 60, 34, STEEL, 6, radius=8)
    )
    list_ = place(flame(-36, -84, 0.8, -10) + flame(36, -80, 1.1, 8) + board + crosses, 530, 430, turn=8)
    return (
        _tail("M140 640C20 580 130 480 70 400", (66, 392), skin)
        + president.portrait(290, 22, 0.62)
        + president.holding(list_, 516, 540)
    )


def kid_next_door() -> str:
    """A goat in a propeller cap, chewing a rose."""
    wool = "#5d4f70"
    torso = "M-170 380Q-180 190-80 150H80Q180 190 170 380z"
    stripes = clip(blob(torso, INK), line("M-180 220H180M-180 276H180M-180 332H180", 22, BLOOD))
    shirt = solid(torso, WHITE) + stripes + line(torso, 7)
    horns = paired(
        solid("M40-120C70-250 230-230 226-110C224-60 180-40 156-70C200-90 180-170 130-150Q100-136 96-90z", "#ffe9b8")
        + line("M84-178l26 34M140-204l4 50M200-176l-32 32", 5)
    )
    ears = paired(solid("M90-60Q170-50 206 20Q130 40 84-6z", wool) + blob("M112-34Q156-24 178 8Q136 10 108-14z", PINK))
    skull = solid("M0-140C120-140 116-20 78 60Q84 166 0 166T-78 60C-116-20-120-140 0-140z", wool, depth=22)
    beard = solid("M-36 150Q-30 220 4 252Q10 210 36 150z", BONE)
    eyes = paired(
        inked("M22-14Q34-56 92-54Q98 4 22-14z", BRIMSTONE, 6) + line("M48-28l24-4", 10) + line("M18-36L96-72", 10)
    )
    muzzle = (
        ellipse(0, 104, 66, 56, "#a99bbd", 7)
        + paired(line("M0 100L22 80", 8))
        + line("M0 100v22M-40 120q40 22 80-4", 6)
    )
    rose = (
        tube("M-80 140L140 112", 6, "#4fb868", 4)
        + emoji("rose", 160, 108, 130, 80)
        + inked("M-16 128v22h32v-24", WHITE, 5)
    )
    beanie = inked("M-66-122C-66-200 66-200 66-122Q0-104-66-122z", "#3d8be0", 7) + inked(
        "M-24-114Q-26-170 0-180Q26-170 24-114z", GOLD, 5
    )
    propeller = line("M0-182v-28", 7) + paired(ellipse(36, -212, 36, 10, BLOOD, 5))
    return place(
        shirt + place(horns + ears + beard + skull + eyes + muzzle + rose + beanie + propeller, turn=-5), 338, 290
    )


def lucy_fur() -> str:
    """A horned cat, pushing your mug off the table."""
    fur = "#f6eef8"
    wings = paired(place(bat_wing("#7a1d3c", 9), -70, 130, 0.78, 14))
    haunches = (
        solid("M-140 290C-170 180-90 60 0 60S170 180 140 290z", fur, depth=26)
        + inked("M-62 180V256q-16 34 14 34h22q22 0 18-34V180", fur, 7)
        + line("M-44 274v14M-26 274v14", 5)
    )
    paw = tube("M70 160Q140 220 206 214", 44, fur, 7) + line("M212 204h14M210 222h14", 5)
    ears = paired(solid("M56-104L142-160Q160-90 130-36z", fur) + blob("M92-100L132-128Q138-94 124-68z", PINK))
    horns = paired(inked("M20-104Q18-160 56-190Q50-140 66-98z", BLOOD, 7))
    skull = solid(
        "M0-116C90-116 140-70 142-10l26 14l-26 14l18 24l-34 4"
        "Q80 100 0 100T-126 46l-34-4l18-24l-26-14l26-14C-140-70-90-116 0-116z",
        fur,
    )
    eyes = paired(inked("M24-12L106-40Q110 18 66 16Q34 14 24-12z", BRIMSTONE, 7) + ellipse(68, -6, 6, 19, INK))
    muzzle = inked("M-12 24h24L0 38z", PINK, 5) + paired(
        inked("M14 56l8 24l10-24", WHITE, 4) + line("M0 38q12 28 42 12M84 44l100 24M80 58l80 44", 5)
    )
    collar = tube("M-72 96Q0 130 72 96", 16, BLOOD, 6) + ellipse(0, 134, 18, 18, GOLD, 6)
    cat = wings + paw + haunches + collar + place(ears + skull + horns + eyes + muzzle, turn=-6)
    mug = place(
        tube("M34-20q40 0 30 28q-6 14-30 14", 9, "#3fd0c9", 6)
        + solid("M-38-44H38V44H-38z", "#3fd0c9")
        + ellipse(0, -44, 38, 11, "#6b3f26", 6),
        580,
        520,
        turn=32,
    )
    return (
        _tail("M190 560C50 590 40 500 60 470", (62, 466), BLOOD)
        + rect(-10, 570, 560, 90, WOOD, 7)
        + place(cat, 300, 284)
        + mug
    )


def beelzeblower() -> str:
    """An imp in ear defenders, with a leaf blower that breathes fire."""
    defenders = tube("M268 350C250 160 380 100 470 140", 18, "#4d5273") + solid(oval(266, 395, 56, 74), GOLD, 13)
    imp = Person(
        head="mohawk",
        face="laugh",
        body="Turtleneck",
        age="teen",
        skin="#a56bd6",
        hair="#ff7a2e",
        clothes="#3f9e59",
        blush=False,
        glasses="sunglasses",
        over_head=HORNS + defenders,
        tilt=-9,
    )
    nozzle = solid("M40-30L250-40V34L40 30z", "#4d5273") + rect(240, -48, 26, 90, STEEL, 6, radius=6)
    motor = (
        tube("M-60-50Q-50-124 10-120T70-30", 14, "#4d5273", 6)
        + solid(oval(0, 10, 88, 78), "#ff9b3d")
        + ellipse(0, 10, 46, 44, "#4d5273", 6)
        + line("M-26-8h52M-32 10h64M-26 28h52", 6, STEEL)
    )
    blower = place(flame(250, 0, 1.5, 90) + nozzle + motor, 230, 560, turn=-22)
    leaves = "".join(
        emoji("maple-leaf", x, y, size, x * 3, outline=5)
        for x, y, size in ((500, 290, 76), (600, 240, 64), (610, 540, 70), (520, 160, 54))
    )
    return imp.portrait(235, -4, 0.62) + imp.holding(blower, 396, 512, 30) + leaves


ALL = (pit_fiend, hoa_president, kid_next_door, lucy_fur, beelzeblower)
