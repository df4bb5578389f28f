"""Draw the Johnsons, who stay at home."""

from artwork.kit import INK, Baby, Person, cloud, drop, ellipse, emoji, inked, line, place, rect, tube

from . import colors as c
from .things import bubble, dots, eyes, table, waves, zeds

EMBLEM = "house"


def backdrop() -> str:
    """The living room."""
    wall = rect(0, 0, 675, 640, "#ffc9bd") + "".join(rect(x, 0, 34, 640, "#ffd8cd") for x in range(14, 675, 68))
    window = rect(470, 60, 170, 210, "#fff1e8", 10, radius=8, ink="#f59c8d") + cloud(560, 130, 0.6, "#ffdcd2")
    panes = line("M555 60v210M470 165h170", 8, "#f59c8d")
    curtain = inked("M0 40h56q0 130-40 170l16 84h-32z", "#f7a99b", 0)
    curtains = place(curtain, 448) + place(curtain, 662, flip=True) + line("M436 40H675", 10, "#e58474")
    panels = "".join(rect(x, 490, 100, 170, "#f7a394", 5, radius=8, ink="#ea8b7b") for x in range(18, 675, 135))
    wainscot = rect(0, 450, 675, 190, "#f7a394") + rect(0, 442, 675, 20, "#fff1e8") + panels
    return wall + window + panes + curtains + wainscot


def grandmother() -> str:
    """Her knitted hat has got out of hand."""
    stripes = '<g stroke-dasharray="44 44" stroke-linecap="butt">{}</g>'
    tail = "M400 130C420-10 640-30 720 90S690 330 800 400S960 560 860 680S800 860 930 900"
    hat = (
        tube(tail, 84, c.TEAL)
        + stripes.format(line(tail, 84, c.YELLOW))
        + inked("M250 230C230 60 380 40 440 60Q560 90 556 200z", c.TEAL)
        + inked("M236 216Q390 130 566 176L570 232Q400 190 238 282z", c.YELLOW)
    )
    joan = Person(
        head="grayMedium",
        face="sheepish",
        body="PoloSweater",
        lashes=True,
        age="elder",
        glasses="glasses",
        skin=c.FAIR,
        hair=c.SILVER,
        clothes=c.PURPLE,
        over_head=hat,
    )
    needles = tube("M505 470L610 600M635 465L530 600", 6, c.STEEL, 4) + dots([(505, 470), (635, 465)], 10, c.RED, 5)
    wool = ellipse(568, 552, 50, 48, c.TEAL, 7) + line("M526 530q50-6 82 44M522 556q40-2 66 38M552 508q40 8 62 42", 4)
    return joan.portrait(280, 14) + needles + wool


def grandfather() -> str:
    """Two pairs of glasses sit on his head."""

    def spectacles(color: str) -> str:
        lenses = ellipse(-58, 0, 46, 38, "#e6f8ff", 24) + ellipse(58, 0, 46, 38, "#e6f8ff", 24)
        rims = "".join(ellipse(x, 0, 46, 38, "none", 11, ink=color) for x in (-58, 58))
        return tube("M-104-4L-168 44M-12-6h24", 8, color, 7) + lenses + rims

    pairs = place(spectacles(c.BLUE), 420, 140, 0.95, -14) + place(spectacles(c.RED), 446, 222, turn=2)
    joe = Person(
        head="noHair3",
        face="oops",
        body="Whatever",
        age="elder",
        beard="moustache5",
        skin=c.BRONZE,
        hair=c.SILVER,
        clothes=c.GREEN,
        over_head=pairs,
    )
    return joe.portrait(322) + emoji("red-question-mark", 565, 350, 130, 14)


def mother() -> str:
    """The washing machine is eating a sock."""
    julia = Person(
        head="long",
        face="sly",
        body="ArmsCrossed",
        lashes=True,
        girth=0.84,
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.YELLOW,
    )
    sock = tube("M0 0V78L34 98", 36, c.RED, 6) + line("M-15 26h30M-15 52h30", 9, c.WHITE)
    machine = (
        rect(462, 350, 200, 300, c.WHITE, 7, radius=22)
        + line("M462 384H662", 5)
        + dots([(490, 367), (514, 367)], 6, c.TEAL)
        + eyes(562, 416, 1.4, 5)
        + ellipse(562, 512, 68, 64, c.STEEL, 7)
        + ellipse(562, 512, 48, 44, c.NAVY, 6)
        + place(sock, 560, 500, 0.85, -14)
        + inked("M518 496q44-56 88 0l-15 12l-14-12l-15 12l-15-12l-14 12z", c.WHITE, 5)
    )
    suds = dots([(560, 300), (622, 250)], 20, "#e6f8ff", 5) + dots([(610, 312), (570, 222)], 11, "#e6f8ff", 5)
    return julia.portrait(268, -20) + machine + suds


def father() -> str:
    """He has fixed the sink."""
    jim = Person(
        head="short4", face="thrilled", body="ButtonShirt", beard="chin", skin=c.PALE, hair=c.GINGER, clothes=c.ORANGE
    )
    pipe = tube("M620 600V330", 34, c.STEEL, 7) + rect(590, 312, 60, 26, c.STEEL, 7, radius=6)
    jet = inked(
        "M606 310Q600 200 560 190Q530 160 570 146Q600 146 614 190Q622 120 652 130Q676 150 652 186Q636 220 634 310z",
        c.WATER,
        6,
    )
    spray = drop(524, 200, 35, 50) + drop(590, 104, 35, 160) + drop(520, 130, 29, 120)
    wrench = jim.holding(emoji("wrench", 500, 396, 150, 50), 496, 452, 6)
    pool = waves(520) + rect(14, 584, 646, 44, c.YELLOW, 7, radius=22) + rect(14, 550, 646, 40, c.PINK, 7, radius=20)
    return jim.portrait(280) + jet + pipe + spray + wrench + pool + emoji("duck", 130, 486, 120, flip=True)


def teen_daughter() -> str:
    """Her phone shows a cat in a hat."""
    jade = Person(
        head="bun2",
        face="bored",
        body="Device",
        lashes=True,
        age="teen",
        skin=c.TAN,
        hair=c.COAL,
        clothes=c.TEAL,
        trim=c.PINK,
        tilt=4,
    )
    cat = (
        inked("M-52-8L-58-62L-18-38H18L58-62L52-8C70 62-70 62-52-8z", c.ORANGE, 5)
        + dots([(-22, -6), (22, -6)], 6, INK)
        + inked("M-7 8h14l-7 8z", c.PINK, 3)
        + line("M-16 22q10 8 16-5q6 13 16 5M-40 12l-32-4M-40 22l-28 10M40 12l32-4M40 22l28 10", 4)
        + emoji("top-hat", 2, -66, 76, 6, outline=4)
    )
    return jade.portrait(290, 16) + bubble(556, 270, 106) + place(cat, 556, 298)


def teen_son() -> str:
    """Asleep through the alarm."""
    pillow = rect(110, 150, 570, 460, c.WHITE, 13, radius=110) + line("M150 200l40 40M640 200l-36 36M640 560l-40-34", 8)
    josh = Person(
        head="short3",
        face="asleep",
        body="Hoodie",
        age="teen",
        skin=c.FAIR,
        hair=c.CHESTNUT,
        clothes=c.BLUE,
        tilt=-10,
        behind_head=pillow,
    )
    ringing = line("M500 410l-18-16M514 388l-10-22M628 396l12-20M644 420l18-12", 6)
    return josh.portrait(300) + zeds(510, 250) + table(565, 560, 96) + emoji("alarm-clock", 570, 486, 160, 8) + ringing


def daughter() -> str:
    """She serves the dog her homework, with cheese."""
    jenny = Person(
        head="medium2",
        face="kind",
        body="StripedShirt",
        lashes=True,
        age="child",
        skin=c.DEEP,
        hair=c.COAL,
        clothes=c.YELLOW,
    )
    page = inked("M-44-56h50q-4 22 16 20q0 20 22 18V56h-88z", c.WHITE, 6) + line(
        "M-28-26h26M-28-2h54M-28 22h54", 5, c.BLUE
    )
    homework = place(page, 420, 462, turn=-8) + emoji("cheese-wedge", 404, 400, 84, -10)
    dog = emoji("dog", 552, 500, 235)
    return jenny.portrait(244, scale=0.62) + dog + jenny.holding(homework, 392, 535, 8, bare=True)


def son() -> str:
    """A dinosaur, keeping clear of the bath."""
    spikes = inked("M200 330L110 270L205 220L160 110L275 120L290 10L380 84L460 10L490 120z", c.YELLOW)
    hood = spikes + ellipse(396, 330, 222, 250, c.GREEN, 14)
    snout = (
        inked("M310 250l26 56l30-58l30 52l30-54l30 52l28-52l30 52l28-52z", c.WHITE, 9)
        + inked("M216 290C200 60 520 70 560 150Q650 160 630 226Q620 256 560 256Q350 236 216 290z", c.GREEN)
        + eyes(420, 160, 2.2, 3)
        + dots([(580, 196), (604, 190)], 7, INK)
    )
    tail = inked("M200 1100Q-120 1090-200 760Q-20 900 200 850z", c.GREEN, 20)
    jack = Person(
        head="short5",
        face="keen",
        body="Turtleneck",
        age="child",
        skin=c.PALE,
        hair=c.CHESTNUT,
        clothes=c.GREEN,
        behind_head=hood,
        over_head=snout,
        behind_body=tail,
        over_body=ellipse(480, 960, 170, 270, "#d8f29a", 16),
    )
    suds = dots([(540, 400), (616, 360)], 19, c.WHITE, 5) + dots([(590, 420), (566, 330)], 11, c.WHITE, 5)
    return emoji("bathtub", 560, 510, 210, flip=True) + suds + jack.portrait(290, scale=0.62)


def baby_daughter() -> str:
    """The boss, with crown and telephone."""
    tie = inked("M-22 34h52l-8 22l26 50V160l-44 40l-44-40V106l26-50z", c.NAVY, 11)
    crown = emoji("crown", 20, -410, 250, 8, outline=11)
    joy = Baby(
        pose="raise",
        hairdo="pigtails",
        face="grumpy",
        skin=c.BRONZE,
        hair=c.COAL,
        clothes=c.PINK,
        over_body=tie + emoji("telephone-receiver", 256, -76, 230, -40, flip=True, outline=10),
        over_head=crown,
    )
    return joy.portrait() + emoji("briefcase", 580, 535, 140)


def baby_son() -> str:
    """He wears his spaghetti."""
    strands = (
        "M-150-290q-70-10-90 30t-50 20M-90-290q-20 40 4 70M30-290"
        "q24 26 0 56M150-290q70-20 96 10t50-10M96-290q-14 24 6 44"
    )
    bowl = inked("M-190-284C-180-500 190-500 204-284z", c.PURPLE) + dots(
        [(-96, -350), (8, -376), (110, -350)], 22, c.YELLOW
    )
    sauce = inked("M-170-290q0 60 40 44q16 50 46 0q50 20 80-6q30 40 70 0q40 10 56 0q30 60 60-38z", c.RED, 9)
    dinner = tube(strands, 16, "#ffe28a", 7) + sauce + rect(-56, -474, 130, 36, c.PURPLE, 12, radius=10) + bowl
    jojo = Baby(pose="shake", hairdo="bald", face="laugh", skin=c.PALE, clothes=c.TEAL, over_head=dinner)
    floor = tube("M520 590q20-40 46-10t44-6t34 10M60 586q24-34 44-6t44 0", 9, "#ffe28a", 5)
    fork = tube("M496 370L506 290M488 246l-2 36q18 14 38 4l6-36M509 248l-3 40", 7, c.STEEL, 4)
    return fork + jojo.portrait() + floor + dots([(584, 556), (104, 556)], 22, "#b8472f", 6)
