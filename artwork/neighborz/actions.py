"""Draw the four action cards' pictures, and the backdrop and emblem that they share."""

import random

from artwork.kit import INK, Baby, Person, cap, cloud, ellipse, emoji, inked, line, place, rays, rect, tube

from . import colors as c
from .costumes import party_hat, worn
from .things import table, zeds


def emblem() -> str:
    """A bolt of lightning, 512 units square."""
    return inked("M310 24L100 290H236L190 488L414 206H274z", c.YELLOW, 32)


def backdrop() -> str:
    """Confetti in every family's colour."""
    scatter = random.Random(4)
    colors = (c.RED, c.GREEN, c.YELLOW, c.BLUE, c.PURPLE, c.WOOD)
    confetti = "".join(
        place(
            rect(-11, -5, 22, 10, color, radius=3),
            scatter.randrange(675),
            scatter.randrange(640),
            turn=scatter.randrange(180),
        )
        for color in colors * 7
    )
    return rect(0, 0, 675, 640, "#dfe4f2") + rays(350, 360, "#f1f4fb") + confetti


def unplanned_pregnancy() -> str:
    """A stork brings twins."""
    wing = (
        inked(
            "M300 200C300 110 240 40 110 30Q100 70 130 84Q96 110 140 130Q120 164 170 170Q170 210 230 220z", c.WHITE, 7
        )
        + inked("M110 30Q100 70 130 84Q96 110 140 130Q120 164 170 170Q160 90 170 40z", "#4d4563", 7)
        + line("M196 100q40 16 60 50M196 146q26 8 40 28", 5)
    )
    stork = (
        tube(
            "M200 280L130 340L76 400M76 400l-30 2M76 400l-6 30M230 290L180 370L140 440M140 440l-30 8M140 440l2 30",
            7,
            c.ORANGE,
            5,
        )
        + inked("M170 220L84 226L116 250L90 280L180 276z", "#4d4563", 7)
        + inked(
            "M150 250C180 180 290 190 330 200Q366 200 360 140C356 66 460 62 462 124"
            "Q462 156 416 164C420 260 350 310 260 306Q180 302 150 250z",
            c.WHITE,
            7,
        )
        + wing
        + ellipse(424, 114, 8, 10, INK)
        + ellipse(412, 140, 13, 8, c.PINK, opacity=0.6)
        + cap(c.BLUE, 408, 88, 0.3, -8)
    )
    beak = inked("M452 108L640 150L448 146z", c.ORANGE, 6) + line("M452 130L600 146", 4)
    twins = place(
        Baby(hairdo="curl", face="laugh", skin=c.FAIR, hair=c.GINGER, bow=c.PINK).cameo(), 434, 384, 0.33, -12
    ) + place(Baby(hairdo="tuft", face="dummy", skin=c.FAIR, hair=c.GINGER).cameo(), 566, 384, 0.33, 10)
    sling = inked("M510 150L366 440L500 500L640 440z", "#f0b929", 7)
    front = inked("M360 426Q500 490 646 426C660 600 346 600 360 426z", c.YELLOW, 7) + emoji(
        "red-heart", 502, 508, 56, outline=4
    )
    knot = inked("M510 146Q466 96 494 84Q514 96 512 130Q530 84 556 100Q552 126 510 146z", c.YELLOW, 6)
    return cloud(230, 560, 1, c.WHITE, 6) + stork + sling + twins + front + beak + knot


def nap_time() -> str:
    """A grandfather and his teddy, out cold in the armchair."""
    chair = rect(130, 130, 410, 540, c.RED, 8, radius=110)
    arms = "".join(rect(x, 470, 110, 200, "#d13f30", 8, radius=50) for x in (60, 500))
    nightcap = (
        inked("M152-30C110-220-260-260-280 50Q-230-60-156-70V-20z", c.BLUE)
        + inked("M-166-36Q0-76 164-42V16Q0-14-166 28z", c.WHITE)
        + ellipse(-280, 70, 36, 36, c.WHITE, 12)
    )
    sleeper = Person(
        head="noHair3",
        face="asleep",
        body="PoloSweater",
        age="elder",
        beard="moustache9",
        skin=c.TAN,
        hair=c.SILVER,
        clothes=c.GREEN,
        tilt=-12,
        over_head=worn(nightcap),
    )
    return chair + sleeper.portrait(350, 10, 0.55) + arms + emoji("teddy-bear", 430, 540, 150, 14) + zeds(510, 200, 1.1)


def birthday_party() -> str:
    """Two guests and a cake."""
    girl = Person(
        head="medium2",
        face="laugh",
        body="Shirt",
        lashes=True,
        age="child",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.PINK,
        tilt=-6,
        over_head=worn(party_hat(c.TEAL), -14, y=140),
    )
    boy = Person(
        head="short5",
        face="thrilled",
        body="StripedShirt",
        age="child",
        skin=c.PALE,
        hair=c.GINGER,
        clothes=c.YELLOW,
        over_head=worn(party_hat(c.PURPLE), -14, y=150),
    )
    guests = girl.portrait(206, 36, 0.5) + boy.portrait(516, 30, 0.52, flip=True)
    balloon = line("M356 190q-18 60 0 110t-4 150", 4) + inked("M356 176l-12 20h24z", c.RED, 5)
    balloon += ellipse(356, 116, 56, 66, c.RED, 6) + line("M376 80q14 10 16 28", 8, c.WHITE)
    return balloon + guests + table(350, 566, 150) + emoji("birthday-cake", 350, 470, 210)


def play_date() -> str:
    """Two friends sail a cardboard box."""
    paper_hat = inked("M-190 10L0-190L190 10z", c.WHITE) + inked("M-200-20H200L180 30H-180z", "#dfe3f0")
    captain = Person(
        head="bangs",
        face="joy",
        body="StripedShirt",
        age="child",
        skin=c.FAIR,
        hair=c.CHESTNUT,
        clothes=c.RED,
        glasses="eyepatch",
        over_head=worn(paper_hat, y=196),
    )
    mate = Person(
        head="afro", face="laugh", body="Shirt", age="child", skin=c.BRONZE, hair=c.COAL, clothes=c.TEAL, tilt=-8
    )
    box = (
        inked("M100 480L30 540L100 560zM590 480L660 540L590 560z", "#c48f55", 7)
        + rect(100, 480, 490, 180, "#e0ad70", 8, radius=6)
        + "".join(ellipse(x, 540, 28, 28, c.WATER, 7) for x in (210, 345, 480))
    )
    flag = tube("M340 480V70", 9, c.WOOD, 5) + inked("M346 70L450 104L346 138z", c.YELLOW, 6)
    return flag + mate.portrait(236, -14, 0.48) + captain.portrait(486, -14, 0.48) + box
