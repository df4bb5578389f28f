"""Draw the Greenthumbs, who garden."""

from dataclasses import replace

from artwork.kit import (
    Baby,
    Person,
    blob,
    cap,
    cloud,
    drop,
    ellipse,
    emoji,
    inked,
    line,
    place,
    rays,
    rect,
    sparkle,
    tube,
)

from . import colors as c
from .costumes import dungarees, sun_hat, worn
from .things import bubble, eyes, flowerpot, splat

EMBLEM = "oak-leaf"
LEAF = "M0 0Q-4-44 44-52Q52-6 0 0z"


def backdrop() -> str:
    """The garden."""
    sky = rect(0, 0, 675, 640, "#cdf0c2") + rays(350, 340, "#dff7d5") + cloud(190, 80, 0.8) + cloud(590, 110, 0.9)
    hills = blob("M0 420Q160 310 368 395T675 360V640H0z", "#a6dc85")
    fence = "".join(inked(f"M{x} 640V440l25-30l25 30V640z", "#fffdf5", 5, "#86b56d") for x in range(12, 675, 66))
    return sky + hills + fence + blob("M0 570Q184 520 386 562T675 545V640H0z", "#6dbe5f")


def grandmother() -> str:
    """Tea with a rude cactus."""
    rose = Person(
        head="grayBun",
        face="wow",
        body="Coffee",
        age="elder",
        glasses="glasses",
        lashes=True,
        skin=c.TAN,
        hair=c.SILVER,
        clothes=c.PINK,
        tilt=3,
    )
    cactus = (
        tube("M536 440h-18v-52M606 420h26v-56", 28, c.GREEN, 7)
        + rect(528, 290, 86, 230, c.GREEN, 7, radius=43)
        + line("M548 288l-6-14M594 288l8-14M614 330l14-6M550 456l-8 8M590 446l8 8M572 478v10", 4)
        + eyes(568, 350)
        + line("M544 324l20 10M594 324l-20 10", 6)
        + inked("M554 388q-2 34 14 34t14-34z", c.PINK, 5)
        + line("M546 388h44", 6)
    )
    return rose.portrait(280) + cactus + flowerpot(571, 506)


def grandfather() -> str:
    """Birds have nested on his hat."""
    nest = (
        emoji("front-facing-baby-chick", -46, -196, 120, -8, outline=9)
        + emoji("front-facing-baby-chick", 58, -196, 120, 10, outline=9)
        + inked("M-130-176Q0-150 136-176Q130-92 0-92T-130-176z", "#a5673a", 11)
        + line("M-150-150l110 14M-60-116l130-8M30-146l124-10", 8, "#e3b070")
    )
    herb = Person(
        head="noHair3",
        face="asleep",
        body="Shirt",
        age="elder",
        beard="moustache9",
        skin=c.PALE,
        hair=c.SILVER,
        clothes=c.RED,
        over_body=dungarees(c.BLUE),
        over_head=worn(sun_hat() + nest, y=238),
    )
    vine = tube("M470 660Q420 580 476 540T470 440", 7, c.GREEN, 4) + "".join(
        place(inked(LEAF, c.GREEN, 5), x, y, 0.9, turn)
        for x, y, turn in ((452, 590, -90), (490, 526, 20), (472, 444, -20))
    )
    return herb.portrait(310, 30) + vine + emoji("bird", 456, 134, 96) + emoji("snail", 580, 556, 100)


def mother() -> str:
    """She has grown a carrot as big as herself."""
    daisy = Person(
        head="longCurly",
        face="laugh",
        body="DotJacket",
        lashes=True,
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.YELLOW,
        tilt=-4,
    )
    leaves = "".join(
        place(inked("M0 0Q-50-90 0-160Q50-90 0 0z", c.GREEN, 7), 0, 10, turn=turn) for turn in (-26, 24, 0)
    )
    root = inked("M-84 50Q-84-6 0-6T84 50Q70 300 14 470H-14Q-70 300-84 50z", c.ORANGE, 8)
    carrot = leaves + root + line("M-78 90h56M74 150h-50M-62 220h46M52 290h-40M-40 350h30", 6)
    return place(carrot, 562, 196, turn=3) + daisy.portrait(262, 10, 0.56)


def father() -> str:
    """His whole crop fits on one finger."""
    basil = Person(
        head="short2",
        face="laugh",
        body="PointingUp",
        beard="moustache6",
        skin=c.FAIR,
        hair=c.CHESTNUT,
        clothes=c.BLUE,
        trim="#ffe08a",
        over_head=cap(c.RED, y=224),
    )
    shine = (
        sparkle(604, 270, 1.2, c.YELLOW, 4) + sparkle(526, 262, 0.8, c.YELLOW, 4) + sparkle(626, 340, 0.7, c.YELLOW, 4)
    )
    return (
        basil.portrait(295) + emoji("tomato", 560, 330, 54, outline=5) + shine + emoji("1st-place-medal", 306, 444, 130)
    )


def teen_daughter() -> str:
    """She farms on a screen while the real plant wilts."""
    headphones = tube("M268 350C240 90 480 60 540 200", 14, c.TEAL, 11) + ellipse(262, 395, 52, 70, c.TEAL, 13)
    ivy = Person(
        head="mediumBangs3",
        face="bright",
        body="Gaming",
        lashes=True,
        age="teen",
        skin=c.BRONZE,
        hair="#8e4fc0",
        clothes=c.ORANGE,
        tilt=5,
        over_head=headphones + ellipse(254, 395, 24, 38, c.WHITE, 9),
    )
    game = bubble(564, 190, 92) + emoji("tractor", 564, 184, 124, outline=4)
    return ivy.portrait(290) + game + emoji("wilted-flower", 566, 452, 150) + flowerpot(570, 516, 0.85)


def teen_son() -> str:
    """His hair has been clipped like a hedge."""
    leaves = line(
        "M270 150q16 22 36 6M370 90q18 20 38 2M470 140q16 22 36 4M220 280q16 20 34 4M360 180q18 20 38 2", 8, "#23753a"
    )
    visitors = emoji("lady-beetle", 290, 200, 70, -20, outline=7) + emoji("butterfly", 540, 90, 130, 24, outline=8)
    ash = Person(
        head="afro",
        face="bored",
        body="Hoodie",
        age="teen",
        skin=c.PALE,
        hair=c.GREEN,
        clothes=c.RED,
        over_head=leaves + visitors,
    )
    clippings = "".join(
        place(inked(LEAF, c.GREEN, 7), x, y, 0.6, turn)
        for x, y, turn in ((520, 250, 40), (590, 190, -30), (120, 380, 200))
    )
    dad = replace(ash, age="adult", skin=c.FAIR, clothes=c.BLUE)
    return ash.portrait(300) + clippings + dad.holding(emoji("scissors", 560, 410, 180, 160), 590, 470, -10)


def daughter() -> str:
    """She waters a lollipop."""
    lily = Person(
        head="buns",
        face="bright",
        body="Shirt",
        lashes=True,
        age="child",
        skin=c.TAN,
        hair=c.CHESTNUT,
        clothes=c.PURPLE,
    )
    can = place(
        tube("M-36-20Q-84-10-40 34", 9, c.TEAL, 6)
        + tube("M36 24L92-24", 13, c.TEAL, 6)
        + rect(-44, -42, 90, 90, c.TEAL, 7, radius=14)
        + ellipse(96, -28, 9, 24, c.YELLOW, 6, turn=-40),
        446,
        484,
        0.9,
        14,
    )
    sweet = emoji("lollipop", 604, 462, 160, 45) + flowerpot(598, 536, 0.9)
    shower = drop(560, 510, 22, -30)
    return lily.portrait(246, scale=0.62) + sweet + lily.holding(can, 390, 490, 10, bare=True) + shower


def son() -> str:
    """His racing snail has a rocket's flame."""
    sprout = Person(
        head="twists",
        face="joy",
        body="Whatever",
        age="child",
        skin=c.BRONZE,
        hair=c.COAL,
        clothes=c.YELLOW,
        tilt=-7,
        over_body=dungarees(c.BLUE),
    )
    racer = emoji("fire", 600, 462, 76, 90) + emoji("snail", 512, 436, 150) + emoji("star", 530, 440, 48, outline=4)
    return sprout.portrait(300, scale=0.63) + racer


def baby_daughter() -> str:
    """She gives her mud pie five stars."""
    mud = splat(-20, -40, 0.7, c.MUD) + splat(130, -50, 0.5, c.MUD, 40)
    pie = inked("M-110 230Q-100 130-40 130Q0 90 50 130Q110 140 116 230z", c.MUD) + emoji(
        "worm", 30, 130, 110, outline=8
    )
    poppy = Baby(
        pose="hold", hairdo="curl", face="yum", skin=c.FAIR, hair=c.GINGER, bow=c.RED, over_head=mud, over_body=pie
    )
    stars = "".join(
        emoji("star", x, y, 72, outline=5) for x, y in ((146, 210), (216, 104), (346, 60), (476, 104), (546, 210))
    )
    return poppy.portrait() + stars + splat(570, 570, 0.8, c.MUD) + splat(110, 570, 0.6, c.MUD, 30)


def baby_son() -> str:
    """He grows in a flowerpot, with sun and milk."""
    shoot = tube("M0 0V-110", 12, c.GREEN, 9) + "".join(
        place(inked(LEAF, c.GREEN, 6), 0, -100, 1.9, flip=flip) for flip in (True, False)
    )
    bud = Baby(
        hairdo="curls", face="joy", skin=c.PALE, hair=c.BLOND, clothes=c.ORANGE, over_head=place(shoot, 0, -380, 0.8)
    )
    milk = emoji("baby-bottle", 462, 312, 120, 55)
    return emoji("sun", 570, 130, 160) + milk + place(bud.figure(), 320, 380, 0.5) + flowerpot(320, 472, 2.2)
