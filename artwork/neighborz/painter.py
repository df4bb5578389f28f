"""Draw the Painters, who paint."""

from artwork.kit import INK, Baby, Person, blob, drop, ellipse, emoji, inked, line, place, rect, tube

from . import colors as c
from .costumes import apron, beret, dungarees, worn, worn_by_baby
from .things import dots, easel, handprint, splat

EMBLEM = "palette"
SPATTER = splat(400, 800, 0.7, c.RED) + splat(560, 880, 0.6, c.BLUE, 30) + splat(560, 740, 0.4, c.YELLOW)


def backdrop() -> str:
    """The studio, its wall still dripping."""
    drips = "".join(
        f"v{depth}a17 17 0 0 0 34 0v{-depth}a17 17 0 0 1 34 0" for depth in (30, 64, 14, 40, 8, 22, 52, 16, 76, 34)
    )
    blots = ((590, 210, 1.1, 0), (150, 200, 0.7, 30), (70, 400, 0.9, 70), (620, 420, 0.7, 20), (480, 140, 0.4, 50))
    wall = rect(0, 0, 675, 640, "#e8d2f7") + "".join(splat(x, y, scale, "#dabaf0", turn) for x, y, scale, turn in blots)
    floor = rect(0, 530, 675, 110, "#c39be3") + rect(0, 516, 675, 18, "#f8f0ff")
    return wall + blob(f"M0 0V40{drips}V0z", "#cba2ea") + floor


def _crayon(color: str, x: float, y: float, scale: float, turn: float) -> str:
    wax = inked("M-16 70V-40L0-76L16-40V70z", color, 6) + line("M-16-24h32M-16 50h32", 5)
    return place(wax, x, y, scale, turn)


def grandmother() -> str:
    """Her portrait of her husband is a potato."""
    violet = Person(
        head="grayBun",
        face="bright",
        body="ButtonShirt",
        age="elder",
        glasses="glasses5",
        lashes=True,
        skin=c.DEEP,
        hair="#d9c6f2",
        clothes=c.ORANGE,
    )
    likeness = (
        inked("M-50-50C-30-110 60-96 58-30S76 80 6 88S-76 20-50-50z", "#d9a86a", 5)
        + dots([(-14, -28), (26, -36)], 7, INK)
        + dots([(-32, 50), (34, 54), (10, -70)], 3, c.MUD)
        + inked("M6 4Q-20-14-48 20Q-14 30 6 12Q30 28 58 10Q30-16 6 4z", c.WHITE, 4)
    )
    return easel(558, 330, likeness) + violet.portrait(268)


def grandfather() -> str:
    """He has eaten the model, and painted what is left."""
    leo = Person(
        head="noHair3",
        face="laugh",
        body="PoloSweater",
        age="elder",
        beard="moustache5",
        skin=c.FAIR,
        hair=c.SILVER,
        clothes=c.TEAL,
        over_head=worn(beret(c.RED), -12, y=214),
    )
    core = (
        line("M0-62q0-20 12-30", 6)
        + inked("M-36-40Q-4-6-36 30H36Q4-6 36-40z", "#fff1c4", 5)
        + inked("M-44-40Q-30-76 0-62Q30-76 44-40zM-44 30Q-30 62 0 52Q30 62 44 30z", c.RED, 5)
        + dots([(-5, -10), (6, 2)], 4, INK)
        + inked("M-78 60H78Q66 102 0 102T-78 60z", c.BLUE, 5)
    )
    return easel(558, 320, core) + leo.portrait(264)


def mother() -> str:
    """She painted the wall, and the cat with it."""
    scarlet = Person(
        head="mediumBangs3",
        face="sheepish",
        body="Shirt",
        lashes=True,
        girth=0.86,
        skin=c.BRONZE,
        hair=c.COAL,
        clothes=c.YELLOW,
        over_body=dungarees(c.WHITE) + splat(480, 790, 0.7, c.BLUE),
    )
    stripe = blob("M520 120q70-16 140 0V600H520z", "#8cc2f7")
    roller = tube("M470 470V340L440 320V268h20", 8, c.STEEL, 5) + rect(456, 242, 130, 52, c.BLUE, 7, radius=16)
    cat = emoji("cat", 590, 530, 156, recolor={"#f3ad61": c.BLUE, "#d3883e": c.NAVY})
    return (
        stripe
        + scarlet.portrait(272, 26)
        + scarlet.holding(roller, 470, 450, 6, bare=True)
        + cat
        + drop(560, 326, 32, color=c.BLUE)
    )


def father() -> str:
    """He has tested the paint with one finger, and his nose."""
    nose = ellipse(484, 405, 24, 22, c.GREEN)
    smears = (
        ellipse(934, 531, 22, 13, c.GREEN, turn=-13) + splat(420, 800, 2, c.GREEN) + splat(240, 680, 1, c.GREEN, 40)
    )
    art = Person(
        head="pomp",
        face="oops",
        body="PointingUp",
        beard="chin",
        skin=c.FAIR,
        hair=c.CHESTNUT,
        clothes=c.WHITE,
        trim=c.WHITE,
        over_body=smears,
        under_face=nose,
    )
    door = rect(566, 130, 104, 520, c.GREEN, 7, radius=8) + rect(584, 160, 68, 150, "#6fd080", 5, radius=6)
    return (
        door
        + ellipse(592, 450, 12, 12, c.YELLOW, 5)
        + handprint(620, 250, c.WHITE, 10)
        + art.portrait(272)
        + drop(544, 416, 26, color=c.GREEN)
    )


def teen_daughter() -> str:
    """Her rainbow is black."""
    raven = Person(
        head="bangs2",
        face="bored",
        body="Hoodie",
        lashes=True,
        age="teen",
        skin=c.TAN,
        hair="#3a3350",
        clothes="#4d4563",
        over_head=worn(beret("#4d4563"), -12, 1.1, 186),
    )
    shades = ((76, INK), (56, "#5b5470"), (36, INK))
    rainbow = "".join(
        line(f"M{-radius} 50a{radius} {radius + 24} 0 0 1 {2 * radius} 0", 18, shade) for radius, shade in shades
    )
    return easel(558, 340, rainbow + ellipse(58, -82, 20, 20, INK)) + raven.portrait(272, 10)


def teen_son() -> str:
    """His canvas is blank."""
    clay = Person(
        head="twists2", face="wink", body="DotJacket", age="teen", skin=c.DEEP, hair=c.COAL, clothes=c.RED, tilt=-4
    )
    return easel(560, 300, paper=c.WHITE) + clay.portrait(250) + emoji("1st-place-medal", 616, 410, 76, 8, outline=4)


def daughter() -> str:
    """She has drawn all over the wall."""
    ruby = Person(
        head="bangs2",
        face="joy",
        body="Shirt",
        lashes=True,
        age="child",
        skin=c.PALE,
        hair=c.GINGER,
        clothes=c.TEAL,
        over_body=apron(c.WHITE) + SPATTER,
    )
    sun = ellipse(560, 140, 40, 38, c.YELLOW, 10, ink=c.ORANGE) + line(
        "M560 78V54M612 100l20-18M624 150h26M606 190l18 20M506 104l-20-16"
        "M498 156l-26 6M544 146q16 16 32 0M546 128v2M574 128v2",
        9,
        c.ORANGE,
    )
    house = line("M520 350l62-80l66 84zM534 354v104h100V356M570 456v-56h30v56", 9, c.RED)
    grass = line("M500 500l16-30l14 32l18-30l16 32l18-30l16 30l18-28l16 28", 9, c.GREEN)
    crayon = _crayon(c.GREEN, 470, 460, 0.8, 14)
    return sun + house + grass + ruby.portrait(280, scale=0.62) + ruby.holding(crayon, 460, 500, 38, bare=True)


def son() -> str:
    """His horse has six legs."""
    rusty = Person(
        head="short4",
        face="joy",
        body="StripedShirt",
        age="child",
        skin=c.BRONZE,
        hair=c.COAL,
        clothes=c.ORANGE,
        under_face=splat(350, 390, 0.4, c.BLUE),
    )
    horse = (
        line("M-56 20l-8 62M-38 24l-4 60M-18 26v58M2 26l4 58M20 24l8 58M36 18l16 60M-62 0q-24 0-22 34", 7, c.MUD)
        + tube("M30-4L50-56", 20, c.WOOD, 4)
        + ellipse(-10, 4, 56, 28, c.WOOD, 5)
        + inked("M42-72l2-24l14 18z", c.WOOD, 4)
        + ellipse(62, -60, 28, 17, c.WOOD, 5, turn=20)
        + ellipse(60, -65, 4, 4, INK)
        + line("M34-66l-14-4M28-50l-14-4M22-34l-14-4", 6, c.MUD)
        + ellipse(-60, -82, 18, 18, c.YELLOW)
        + line("M-84 96H84", 9, c.GREEN)
    )
    return easel(540, 360, horse) + rusty.portrait(255, scale=0.62)


def baby_daughter() -> str:
    """She leaves a pink trail."""
    pink = "#ff4f9a"
    rosie = Baby(
        pose="crawl",
        hairdo="topknot",
        face="laugh",
        skin=c.BRONZE,
        hair=c.COAL,
        trim=pink,
        over_body=splat(-110, 150, 1, pink),
        over_head=splat(-90, -110, 0.5, pink),
    )
    prints = "".join(
        handprint(x, y, pink, turn) for x, y, turn in ((110, 350, -10), (170, 270, 14), (130, 190, -16), (210, 120, 20))
    )
    puddle = inked("M30 590q0-34 90-30t200 0t230 8q60 20-10 34H60q-30 0-30-12z", pink, 6)
    tin = place(rect(-40, -46, 80, 92, c.STEEL, 7, radius=8) + rect(-40, -18, 80, 40, pink, 5), 70, 520, turn=70)
    return prints + puddle + tin + rosie.portrait(400, 14, 0.64)


def baby_son() -> str:
    """He tastes the crayons."""
    indigo = Baby(
        pose="raise",
        hairdo="fringe",
        face="yum",
        skin=c.TAN,
        hair=c.CHESTNUT,
        clothes=c.BLUE,
        over_body=_crayon(c.RED, 280, -120, 1.8, 10),
        over_head=worn_by_baby(beret(c.GREEN), -12, 1.2) + splat(-16, -40, 0.45, c.RED) + splat(124, -44, 0.35, c.RED),
    )
    spares = ((c.GREEN, 580, 566, 84), (c.ORANGE, 90, 566, -80))
    return indigo.portrait(325) + "".join(_crayon(color, x, y, 0.9, turn) for color, x, y, turn in spares)
