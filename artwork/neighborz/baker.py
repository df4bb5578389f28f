"""Draw the Bakers, who bake."""

from artwork.kit import Baby, Person, blob, cloud, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import colors as c
from .costumes import apron, chef_hat, worn, worn_by_baby
from .things import bubble, dots, plate, splat, table

EMBLEM = "cupcake"
CHOCOLATE = "#5a3020"


def backdrop() -> str:
    """The bakery, under its awning."""
    tiles = "".join(
        rect(x + row % 2 * 45, row * 56, 84, 50, "#ffeeb0", radius=6) for row in range(9) for x in range(-45, 675, 90)
    )
    awning = "".join(
        blob(f"M{75 * n} 0h75v50a37.5 32 0 0 1-75 0z", "#fffaf0" if n % 2 else "#ffb93d") for n in range(9)
    )
    counter = rect(0, 480, 675, 160, "#f5bb58") + line(
        "".join(f"M{x} 500V640" for x in range(40, 675, 75)), 5, "#e5a53d"
    )
    return rect(0, 0, 675, 640, "#ffe08a") + tiles + awning + counter + rect(0, 470, 675, 26, "#fffaf0")


def grandmother() -> str:
    """A tower of pancakes."""
    hazel = Person(
        head="mediumBangs2",
        face="sheepish",
        body="Explaining",
        age="elder",
        glasses="glasses2",
        lashes=True,
        skin=c.FAIR,
        hair=c.SILVER,
        clothes=c.TEAL,
    )
    sway = (0, 4, -2, 6, 10, 4, 12, 8, 0, -6, -2, -10, -4, 2, 8)
    stack = "".join(rect(492 + dx, 528 - 25 * n, 150, 27, "#eeb05c", 6, radius=13) for n, dx in enumerate(sway))
    syrup = inked("M516 178h118q4 40-12 40t-14-16q-4 50-20 50t-14-48q-8 16-24 10t-34-36z", "#a5552a", 5)
    butter = rect(552, 154, 46, 26, c.YELLOW, 5, radius=5)
    return hazel.portrait(280) + table(566, 566, 98) + plate(566, 556, 98) + stack + syrup + butter


def grandfather() -> str:
    """His loaf has a cobweb."""
    graham = Person(
        head="noHair3",
        face="proud",
        body="ButtonShirt",
        age="elder",
        beard="moustache3",
        skin=c.FAIR,
        hair=c.SILVER,
        clothes=c.BLUE,
        over_body=apron(c.WHITE),
        over_head=worn(chef_hat(), y=240),
    )
    loaf = tube("M515 500L556 170", 62, "#d9a05b", 7) + line(
        "M534 210l34 16M526 274l34 16M518 338l34 16M510 402l34 16", 7
    )
    web = line(
        "M586 200L664 250M580 270L664 250M572 340L664 250M612 217"
        "q-10 22 0 45q-10 20-4 42M640 235q-6 12 0 21q-6 10-4 24",
        4,
    )
    spider = line("M640 276V390", 3) + emoji("spider", 634, 416, 70, outline=2)
    return graham.portrait(275, 10) + web + spider + graham.holding(loaf, 512, 506, 28)


def mother() -> str:
    """Her cake is still on fire."""
    soot = splat(372, 430, 0.6, "#6b6270")
    honey = Person(
        head="bun",
        face="sheepish",
        body="Shirt",
        lashes=True,
        girth=0.86,
        skin=c.PALE,
        hair=c.GINGER,
        clothes=c.GREEN,
        over_body=apron(c.PINK) + splat(560, 760, 0.8, "#6b6270"),
        under_face=soot,
    )
    smoke = (
        cloud(560, 290, 0.8, "#9a93a3", 6) + cloud(596, 200, 0.6, "#b3adbb", 6) + cloud(556, 132, 0.42, "#cdc8d3", 6)
    )
    cake = rect(484, 470, 160, 76, "#3d3038", 7, radius=16) + rect(508, 418, 112, 56, "#3d3038", 7, radius=14)
    cracks = line("M510 492l16 14l-8 18M600 486l-12 18l16 16M548 434l12 12l-6 14", 4, c.ORANGE)
    flames = emoji("fire", 564, 376, 104)
    return honey.portrait(280, 26) + smoke + table(564, 560, 98) + plate(564, 548, 98) + flames + cake + cracks


def father() -> str:
    """Two cookies are left, and his cheeks are full."""
    crumbs = splat(420, 500, 0.4, CHOCOLATE) + splat(524, 486, 0.3, CHOCOLATE, 40)
    benny = Person(
        head="short1",
        face="eatingHappy",
        body="Shirt",
        skin=c.FAIR,
        hair=c.CHESTNUT,
        clothes=c.RED,
        over_body=apron(c.WHITE) + dots([(430, 660), (520, 740), (400, 750), (560, 670)], 11, "#e3a455", 5),
        over_head=worn(chef_hat(), y=226) + crumbs,
    )
    cookies = emoji("cookie", 524, 470, 84) + emoji("cookie", 604, 470, 84, 70)
    return benny.portrait(280, 22) + table(562, 526, 100) + plate(562, 514, 102) + cookies


def teen_daughter() -> str:
    """She photographs a cupcake."""
    candy = Person(
        head="mediumBangs",
        face="joy",
        body="Device",
        lashes=True,
        age="teen",
        skin=c.DEEP,
        hair=c.PINK,
        clothes=c.PURPLE,
        trim=c.TEAL,
        tilt=4,
    )
    flash = sparkle(486, 414, 1.6, c.WHITE, 5) + sparkle(600, 330, 1.1, c.WHITE, 4) + sparkle(540, 280, 0.7, c.WHITE, 4)
    hearts = emoji("red-heart", 560, 190, 62, -14) + emoji("red-heart", 622, 240, 44, 14)
    return candy.portrait(286, 6, 0.57) + table(576, 556, 86) + emoji("cupcake", 576, 478, 168) + flash + hearts


def teen_son() -> str:
    """The pizza has landed on his head."""
    base = (
        "M220 300C190 60 590 40 604 250Q610 320 580 316Q556 310 552 262Q500 290 450 258"
        "Q390 296 340 266Q310 280 300 360Q290 420 254 410Q220 396 220 300z"
    )
    sauce = "M262 250C270 110 540 90 566 216Q500 250 450 220Q390 252 340 228Q300 232 262 250z"
    toppings = dots([(330, 190), (420, 160), (504, 192)], 25, c.RED, 8) + dots([(376, 214), (460, 196)], 9, c.GREEN)
    chip = Person(
        head="short5",
        face="bored",
        body="Whatever",
        age="teen",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.BLUE,
        over_head=place(inked(base, "#eeb05c") + inked(sauce, c.YELLOW, 12, c.RED) + toppings, -92, -60, 1.2),
    )
    falling = line("M176 60v60M150 110v60M484 60v60M510 110v60", 6) + emoji("pizza", 566, 446, 120, -20)
    return chip.portrait(330, 10) + falling


def daughter() -> str:
    """Chocolate on her face, and crumbs on the plate."""
    smears = splat(404, 486, 0.6, "#7a4526", 20) + splat(524, 478, 0.42, "#7a4526")
    cherry = Person(
        head="bangs",
        face="dreamy",
        body="Whatever",
        lashes=True,
        age="child",
        skin=c.FAIR,
        hair=c.BLOND,
        clothes=c.PINK,
        tilt=-6,
        under_face=smears,
        over_body=splat(440, 820, 1.5, "#7a4526"),
    )
    halo = ellipse(290, 86, 74, 18, "none", 19) + ellipse(290, 86, 74, 18, "none", 9, ink=c.YELLOW)
    crumbs = dots([(480, 478), (560, 482), (580, 474)], 6, CHOCOLATE) + emoji("cherries", 522, 452, 60, outline=4)
    return cherry.portrait(310, scale=0.63) + halo + plate(526, 484, 96) + crumbs


def son() -> str:
    """His egg has hatched."""
    alfie = Person(
        head="short5",
        face="wow",
        body="Shirt",
        age="child",
        skin=c.TAN,
        hair=c.CHESTNUT,
        clothes=c.GREEN,
        over_body=apron(c.WHITE),
        over_head=worn(chef_hat(), -12),
    )
    bowl = inked("M446 490H650Q646 574 548 574T446 490z", c.BLUE, 7) + line("M466 520H630", 8, c.WHITE)
    hello = bubble(600, 270, 56) + emoji("waving-hand", 600, 268, 70, outline=4)
    return (
        alfie.portrait(270, scale=0.62) + table(548, 572, 108) + emoji("hatching-chick", 548, 436, 170) + bowl + hello
    )


def baby_daughter() -> str:
    """One tooth against a heap of doughnuts."""
    muffin = Baby(
        pose="hold",
        hairdo="puffs",
        face="joy",
        skin=c.BRONZE,
        hair=c.COAL,
        clothes=c.PURPLE,
        over_body=emoji("doughnut", 0, 170, 230, outline=10),
    )
    heap = ((520, 550), (614, 550), (566, 470), (80, 550), (570, 380))
    return "".join(emoji("doughnut", x, y, 104, x) for x, y in heap) + muffin.portrait(310)


def baby_son() -> str:
    """He sits in the mixing bowl with the spoon."""
    spoon = tube("M262 40L296-170", 24, c.WOOD, 11) + ellipse(306, -226, 50, 68, c.WOOD, 12, turn=10)
    bun = Baby(
        pose="raise",
        hairdo="bald",
        face="yum",
        skin=c.PALE,
        clothes=c.TEAL,
        over_body=spoon + splat(306, -236, 0.8, CHOCOLATE),
        over_head=worn_by_baby(chef_hat()) + splat(-40, -46, 0.5, CHOCOLATE),
    )
    bowl = inked("M130 480H530Q520 650 330 650T130 480z", c.RED, 8) + line("M160 540H500", 12, c.WHITE)
    batter = inked(
        "M124 484q0-22 30-20H506q32 0 30 20q-4 16-40 14q-4 34-22 32t-20-32H250q-4 22-20 22t-20-22q-80 6-86-14z",
        CHOCOLATE,
        6,
    )
    return place(bun.figure(), 330, 366, 0.54) + bowl + batter
