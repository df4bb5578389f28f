"""Draw the Walkers, who hike."""

from artwork.kit import (
    INK,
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
from .costumes import bobble_hat, headband, straps, sun_hat, worn, worn_by_baby
from .things import bubble, dots, eyes, zeds

EMBLEM = "boot-prints"


def backdrop() -> str:
    """The mountains."""
    sky = (
        rect(0, 0, 675, 640, "#f3dfc1")
        + rays(350, 380, "#f9ebd4")
        + cloud(210, 70, 0.75, "#fdf6ea")
        + cloud(600, 70, 0.6, "#fdf6ea")
    )
    peaks = blob("M0 330L120 160L290 370L400 260L450 300L560 140L675 290V640H0z", "#d2b48f")
    snow = blob("M120 160l56 70l-34-10l-20 24l-22-26l-28 10zM560 140l60 78l-36-12l-22 28l-22-28l-34 12z", "#fdf6ea")
    hills = blob("M0 440Q170 370 340 440T675 410V640H0z", "#bf9a6e")
    pine = blob("M0-130L34-70H18L48-20H26L58 34H8V60H-8V34H-58L-26-20H-48L-18-70H-34z", "#a07a50")
    pines = "".join(
        place(pine, x, y, scale) for x, y, scale in ((40, 470, 1), (120, 480, 0.7), (630, 450, 1), (550, 480, 0.7))
    )
    return sky + peaks + snow + hills + pines + blob("M0 550Q200 510 380 550T675 530V640H0z", "#ad8558")


def grandmother() -> str:
    """Ninety-two, and far ahead."""
    heather = Person(
        head="afro",
        face="thrilled",
        body="Shirt",
        age="elder",
        lashes=True,
        skin=c.DEEP,
        hair=c.SILVER,
        clothes=c.PINK,
        over_head=place(headband(c.TEAL), 376, 176, 1.36),
        over_body=straps(c.TEAL),
        tilt=5,
    )
    rush = line("M80 190h70M90 240h60M70 290h80M76 340h90", 8)
    pole = tube("M596 230L586 540", 10, c.RED, 6) + inked("M602 226l64 34l-66 36z", c.YELLOW, 6)
    return rush + heather.portrait(360) + heather.holding(pole, 586, 480, 16, bare=True)


def grandfather() -> str:
    """The turtle has won again."""
    miles = Person(
        head="noHair2",
        face="tired",
        body="ShirtCoat",
        age="elder",
        beard="moustache9",
        skin=c.FAIR,
        hair=c.SILVER,
        clothes=c.BLUE,
        over_head=worn(headband(c.RED), 0, y=226),
        tilt=4,
    )
    podium = rect(478, 520, 184, 140, c.WHITE, 7, radius=8) + line("M558 552l14-10v48", 10, c.RED)
    winner = emoji("turtle", 568, 446, 180) + emoji("trophy", 584, 376, 104, 6)
    sweat = drop(160, 200, 38, 60) + drop(176, 146, 32, 110) + drop(430, 170, 35, -70)
    return miles.portrait(280) + sweat + podium + winner + sparkle(636, 300, 1, c.YELLOW, 4)


def mother() -> str:
    """Her map is upside down."""
    sierra = Person(
        head="cornrows",
        face="proud",
        body="ButtonShirt",
        lashes=True,
        girth=0.88,
        skin=c.BRONZE,
        hair=c.CHESTNUT,
        clothes=c.RED,
        over_body=straps(c.YELLOW),
    )
    sheet = inked("M-110-80l73 14l74-14l73 14V90l-73-14l-74 14l-73-14z", "#fffbe6", 7) + line(
        "M-37-66V90M37-80V76", 3, c.STEEL
    )
    marks = emoji("evergreen-tree", -68, 20, 70, 180, outline=3) + emoji("house", 66, -14, 66, 180, outline=3)
    route = line("M-60-40q40-16 50 20t50 62", 5, c.RED) + line("M52 40l22 22M74 40l-22 22", 7, c.RED)
    chart = place(sheet + marks + route, 548, 412, turn=6)
    return sierra.portrait(280) + sierra.holding(chart, 478, 492, 34)


def father() -> str:
    """There is a bear."""
    fur = "#8a5634"
    bear = (
        inked("M400 660C390 300 430 260 530 260S676 330 662 660z", fur, 8)
        + ellipse(545, 520, 72, 120, "#b98558")
        + dots([(458, 112), (612, 118)], 34, fur, 8)
        + dots([(458, 112), (612, 118)], 15, "#d9ad80")
        + ellipse(534, 200, 112, 102, fur, 8)
        + ellipse(524, 238, 52, 42, "#e8c49a", 6)
        + ellipse(520, 218, 19, 13, INK)
        + line("M520 230v14M496 248q24 20 52-2", 6)
        + eyes(526, 170, 1.3, -5)
    )
    cliff = Person(
        head="short2",
        face="laugh",
        body="PoloSweater",
        beard="chin",
        skin=c.PALE,
        hair=c.GINGER,
        clothes=c.GREEN,
        over_head=worn(sun_hat("#d9c08a", c.MUD), scale=0.92),
    )
    paw = inked("M520 356Q440 350 404 384Q380 420 420 432Q470 430 520 424", fur, 7) + line(
        "M398 400l20-6M408 422l18-10", 6
    )
    return bear + cliff.portrait(280) + place(paw, -20, 10)


def teen_daughter() -> str:
    """She is not impressed by the rock."""
    brooke = Person(
        head="long",
        face="bored",
        body="Hoodie",
        lashes=True,
        age="teen",
        skin=c.FAIR,
        hair=c.BLOND,
        clothes=c.PURPLE,
        over_head=worn(bobble_hat(c.RED), scale=1.2, y=212),
    )
    arrow = inked("M530 230h72v70h34l-70 76l-70-76h34z", c.YELLOW, 7)
    stump = rect(506, 530, 120, 130, c.WOOD, 7, radius=8) + ellipse(566, 530, 60, 16, "#ecc995", 7)
    shine = sparkle(500, 460, 0.9, c.WHITE, 4) + sparkle(632, 450, 1.1, c.WHITE, 4)
    return brooke.portrait(285, 30) + place(arrow, y=44) + stump + emoji("rock", 566, 492, 84) + shine


def teen_son() -> str:
    """His backpack is all food."""
    snacks = (
        emoji("baguette-bread", 150, 150, 190, -60)
        + emoji("pineapple", 530, 130, 170, 14)
        + emoji("pretzel", 596, 240, 120, 20)
        + emoji("cheese-wedge", 460, 196, 110)
    )
    pack = rect(96, 216, 490, 460, c.ORANGE, 8, radius=70) + rect(560, 400, 96, 170, c.YELLOW, 7, radius=26)
    flap = inked("M96 290Q96 216 170 216H512Q586 216 586 290Q586 340 540 340H142Q96 340 96 290z", c.RED, 8) + "".join(
        rect(x, 300, 30, 90, c.YELLOW, 6, radius=8) for x in (150, 502)
    )
    forrest = Person(
        head="shaved2",
        face="yum",
        body="Shirt",
        age="teen",
        skin=c.TAN,
        hair=c.CHESTNUT,
        clothes=c.TEAL,
        over_body=straps(c.YELLOW),
    )
    return snacks + emoji("carrot", 612, 380, 110, -40) + pack + flap + forrest.portrait(335)


def daughter() -> str:
    """Her kitten is a skunk."""
    fern = Person(
        head="bun2",
        face="thrilled",
        body="Whatever",
        lashes=True,
        age="child",
        skin=c.FAIR,
        hair=c.GINGER,
        clothes=c.YELLOW,
        tilt=6,
    )
    whiff = line("M590 300q-20-26 0-50t0-50M630 320q-20-26 0-50t0-50M550 290q-20-26 0-50", 9, "#6aa83a")
    return (
        fern.portrait(304, scale=0.61)
        + place(whiff, -40, 40)
        + emoji("skunk", 512, 424, 160)
        + emoji("red-heart", 470, 230, 54, 12)
    )


def son() -> str:
    """He has one question, many times."""
    rocky = Person(
        head="short1",
        face="bright",
        body="Shirt",
        age="child",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.RED,
        over_body=straps(c.BLUE),
        over_head=cap(c.BLUE),
        tilt=-10,
        behind_body=rect(-60, 560, 500, 640, c.BLUE, 20, radius=120),
    )
    asks = ((540, 130, 56), (590, 280, 66), (540, 440, 50))
    questions = "".join(bubble(x, y, r) + emoji("red-question-mark", x, y, 1.3 * r, 8, outline=3) for x, y, r in asks)
    return rocky.portrait(300, scale=0.62) + questions


def baby_daughter() -> str:
    """Asleep in a backpack on the summit."""
    skye = Baby(
        pose="swaddled",
        hairdo="pigtails",
        face="asleep",
        skin=c.PALE,
        hair=c.CHESTNUT,
        clothes=c.PINK,
        tilt=-12,
        over_head=worn_by_baby(bobble_hat(c.PINK), scale=1.16),
    )
    pack = (
        tube("M200 450Q96 520 200 600M460 450Q564 520 460 600", 18, c.YELLOW, 7)
        + inked(
            "M186 440Q186 404 220 412Q330 450 440 412Q474 404 474 440L484 600Q484 650 430 650H230Q176 650 176 600z",
            c.TEAL,
            8,
        )
        + rect(250, 490, 160, 120, c.YELLOW, 7, radius=22)
        + line("M250 526H410", 6)
    )
    flag = tube("M566 400V660", 10, c.WOOD, 6) + inked("M572 400L660 436L572 472z", c.RED, 6)
    return place(skye.figure(), 330, 376, 0.58) + pack + zeds(510, 280) + flag


def baby_son() -> str:
    """He crawls toward a boot that he cannot wear yet."""
    bag = rect(-190, -70, 210, 160, c.RED, 13, radius=46) + line("M-186-10H16", 10)
    scout = Baby(
        pose="crawl",
        hairdo="curls",
        face="dummy",
        skin=c.TAN,
        hair=c.COAL,
        clothes=c.GREEN,
        over_body=place(bag, 0, 0, turn=-10),
        over_head=worn_by_baby(sun_hat("#d9c08a", c.RED), scale=1.05),
    )
    return scout.portrait(270) + emoji("hiking-boot", 580, 526, 160)
