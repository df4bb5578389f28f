"""Draw the Fishers, who fish."""

from artwork.kit import INK, Baby, Person, blob, cap, clip, cloud, drop, ellipse, emoji, inked, line, place, rect, tube

from . import colors as c
from .costumes import bobble_hat, bucket_hat, captain_hat, life_jacket, worn, worn_by_baby
from .things import bubble, dots, eyes, fishing_rod, goldfish, waves

EMBLEM = "anchor"
SEA = "#58a0e6"


def backdrop() -> str:
    """The sea."""
    sky = rect(0, 0, 675, 640, "#c4e6ff") + ellipse(590, 90, 84, 84, "#d9efff") + ellipse(590, 90, 54, 54, "#f4fbff")
    gulls = line("M470 60q14-14 26 2q12-16 26-2M140 150q10-10 19 2q9-12 19-2", 5, "#79aede")
    swells = "".join(
        blob(f"M{-20 - 38 * (n % 2)} {380 + 62 * n}" + "q38 34 76 0" * 10 + "V640H-60z", color)
        for n, color in enumerate(("#9bd0fa", "#82c0f4", "#6bb0ee", SEA))
    )
    return sky + cloud(200, 76, 0.8) + cloud(620, 250, 0.7) + gulls + swells


def grandmother() -> str:
    """She has landed a shark."""
    pearl = Person(
        head="grayMedium",
        face="kind",
        body="ButtonShirt",
        age="elder",
        glasses="glasses2",
        lashes=True,
        skin=c.BRONZE,
        hair=c.SILVER,
        clothes=c.YELLOW,
        over_head=worn(bucket_hat(c.PINK), scale=1.08, y=214),
    )
    shark = place(
        inked("M-58 130L-112 200L-52 196M56 110L104 180L52 190", "#7f93ad", 7)
        + inked("M0 0C80 40 84 220 16 330L62 400L0 374L-62 400L-16 330C-84 220-80 40 0 0z", "#93a8c4", 7)
        + blob("M0 60C54 70 50 220 0 316C-50 220-54 70 0 60z", c.WHITE)
        + inked("M-38 130Q0 56 38 130Q0 112-38 130z", "#8f2440", 5)
        + blob("M-26 106l10 14l6-22l10 16l10-16l6 22l10-14Q0 78-26 106z", c.WHITE)
        + eyes(0, 54, 0.95),
        560,
        180,
        0.98,
    )
    rod = fishing_rod(440, 480, (560, 70), 184)
    return pearl.portrait(255) + shark + pearl.holding(rod, 438, 510, 4)


def grandfather() -> str:
    """His arms say one size and his fish says another."""
    sandy = Person(
        head="grayShort",
        face="thrilled",
        body="Whatever",
        age="elder",
        beard="full4",
        skin=c.PALE,
        hair=c.SILVER,
        clothes=c.RED,
        over_head=worn(captain_hat()),
    )
    boast = bubble(566, 190, 96) + emoji("spouting-whale", 566, 184, 136, outline=4)
    return sandy.portrait(322) + boast + goldfish(590, 452, 0.5)


def mother() -> str:
    """An octopus sits on her head."""
    arms = (
        "M300 190Q180 200 190 310T120 380M340 200Q270 260 280 330M500 190Q620 180 620 280T690 330M440 200q30 50 76 40"
    )
    octopus = (
        tube(arms, 40, c.PINK)
        + inked("M270 200C230-40 560-40 536 190Q400 240 270 200z", c.PINK)
        + eyes(424, 126, 2.3, 3)
        + line("M402 180q22 16 44 0", 9)
        + dots([(320, 90), (346, 56), (310, 130)], 11, "#d9537f")
    )
    marina = Person(
        head="long",
        face="dreamy",
        body="StripedShirt",
        lashes=True,
        girth=0.9,
        skin=c.FAIR,
        hair=c.GINGER,
        clothes=c.WHITE,
        over_head=place(octopus, -10, -24),
    )
    return marina.portrait(330, 30) + drop(540, 320, 35) + drop(126, 340, 32) + goldfish(596, 500, 0.9, 40)


def father() -> str:
    """He has caught a boot."""
    rod = Person(
        head="short2",
        face="thrilled",
        body="Shirt",
        beard="moustache6",
        skin=c.TAN,
        hair=c.CHESTNUT,
        clothes=c.GREEN,
        over_body=life_jacket(),
        over_head=worn(bucket_hat("#e8d49a")),
    )
    catch = emoji("hiking-boot", 580, 336, 130, 20) + drop(570, 436, 32) + drop(616, 456, 26)
    return rod.portrait(275) + rod.holding(fishing_rod(480, 480, (574, 80), 310), 478, 510, 6, bare=True) + catch


def teen_daughter() -> str:
    """No signal."""
    coral = Person(
        head="medium3",
        face="bored",
        body="Device",
        lashes=True,
        age="teen",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.ORANGE,
        over_head=worn(bobble_hat(c.TEAL), scale=1.1, y=226),
    )
    signal = line("M506 236q54-50 108 0M524 258q36-32 72 0", 12, c.NAVY) + ellipse(560, 282, 11, 11, c.NAVY)
    no_signal = bubble(560, 248, 88) + signal + line("M514 296L606 200", 11, c.RED)
    return coral.portrait(285, 10) + no_signal + emoji("bucket", 576, 540, 140)


def teen_son() -> str:
    """Every cat in the harbor follows him."""
    finn = Person(
        head="flatTop",
        face="sly",
        body="Hoodie",
        age="teen",
        skin=c.FAIR,
        hair=c.BLOND,
        clothes=c.TEAL,
        over_body=goldfish(570, 810, 2.3, -80) + inked("M450 810H670V1200H450z", c.TEAL),
    )
    whiff = line("M500 330q-20-26 0-50t0-50M540 300q-20-26 0-50t0-50M170 340q-20-26 0-50t0-50", 8, "#5aa85a")
    cats = (
        emoji("cat", 572, 510, 190)
        + emoji("black-cat", 96, 522, 170, flip=True)
        + emoji("cat", 336, 72, 124, flip=True)
    )
    return finn.portrait(335, 26) + whiff + cats + emoji("red-heart", 590, 380, 52, 12)


def daughter() -> str:
    """A crab has her by the finger."""
    shelly = Person(
        head="medium1",
        face="oops",
        body="Whatever",
        lashes=True,
        age="child",
        skin=c.TAN,
        hair=c.COAL,
        clothes=c.GREEN,
        tilt=-8,
        over_head=emoji("ribbon", 290, 200, 150, -24, outline=9),
    )
    ouch = line("M540 452l-4-26M570 460l18-20M510 454l-16-20", 6, c.RED)
    return shelly.portrait(295, -14, 0.65) + emoji("crab", 556, 530, 150, -24) + eyes(556, 534, 0.95) + ouch


def son() -> str:
    """The bait is his friend."""
    gil = Person(
        head="short2",
        face="laugh",
        body="Shirt",
        age="child",
        skin=c.PALE,
        hair=c.BLOND,
        clothes=c.TEAL,
        over_body=life_jacket(),
        over_head=cap(c.RED),
        tilt=5,
    )
    wriggle = "M396 540q16 20 30 2t20-40V462q0-22 26-20t28-20t-26-24t-22-26t30-30"
    rings = f'<g stroke-dasharray="3 13" stroke-linecap="butt">{line(wriggle, 15, "#d9537f")}</g>'
    head = ellipse(490, 330, 27, 24, c.PINK, 5) + eyes(490, 318, 0.75) + line("M480 338q10 9 20 0", 4)
    worm = tube(wriggle, 15, c.PINK, 5) + rings + head
    fish = goldfish(590, 520, 1.1, 30)
    return (
        gil.portrait(260, scale=0.62)
        + gil.holding(worm, 446, 500, 42, bare=True)
        + emoji("red-heart", 550, 270, 64, 14)
        + fish
    )


def baby_daughter() -> str:
    """She commands a bathtub."""
    minnie = Baby(
        pose="wave",
        hairdo="pigtails",
        face="dummy",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.PINK,
        over_head=worn_by_baby(captain_hat(), scale=1),
    )
    tub = inked("M110 470H570Q566 630 440 630H240Q114 630 110 470z", c.WHITE, 8) + rect(
        90, 452, 500, 34, c.WHITE, 8, radius=17
    )
    sail = tube("M560 450V170", 8, c.WOOD, 5) + inked("M566 176L660 214L566 256z", c.RED, 6)
    foam = (
        cloud(170, 440, 0.8, c.WHITE, 6)
        + cloud(490, 444, 0.7, c.WHITE, 6)
        + dots([(130, 370), (166, 330)], 14, c.WHITE, 5)
    )
    return (
        sail
        + place(minnie.figure(), 330, 350, 0.55)
        + foam
        + tub
        + emoji("ring-buoy", 340, 540, 84)
        + waves(574, SEA, 0)
    )


def baby_son() -> str:
    """He floats with the ducks."""
    bob = Baby(pose="wave", hairdo="tuft", face="laugh", skin=c.FAIR, hair=c.GINGER, clothes=c.GREEN)
    ring = tube("M180 484Q320 540 450 484", 70, c.YELLOW, 8)
    head = (
        tube("M450 470V420", 44, c.YELLOW, 8)
        + inked("M490 384q50-6 54 10q-16 22-56 16z", c.ORANGE, 6)
        + ellipse(458, 392, 42, 40, c.YELLOW, 8)
        + ellipse(470, 384, 7, 8, INK)
    )
    ducks = emoji("duck", 596, 506, 124) + emoji("duck", 84, 510, 112, flip=True)
    swimmer = clip(rect(0, 0, 675, 560, INK), place(bob.figure(), 310, 400, 0.56, flip=True))
    return swimmer + place(ring + head + ducks, y=46)
