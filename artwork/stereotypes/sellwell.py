"""Draw the Sellwells, who are always selling you something."""

from artwork.kit import CREAM, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, cast, cast_baby
from .things import carton, price_tag


def grandmother() -> Scene:
    who = cast(
        "elder",
        "grayMedium sly Turtleneck",
        0,
        p.SILVER,
        p.PURPLE,
        over_body=wear.beads(p.WHITE, p.WHITE),
        glasses="glasses2",
        lashes=True,
    )
    cookies = "".join(emoji("cookie", x, y, 90, x, outline=5) for x, y in ((545, 362), (503, 412), (590, 412)))
    dome = inked("M445 456C440 270 655 270 650 456z", "none", 6) + line("M474 390q10-44 46-56", 8, p.WHITE)
    tray = cookies + dome + ellipse(548, 308, 14, 12, p.BRASS, 5) + rect(432, 452, 232, 18, p.STEEL, 6, radius=9)
    return Scene(
        who,
        who.portrait(270) + who.holding(tray, 502, 492, 42) + emoji("locked", 618, 490, 90, outline=5),
    )


def mother() -> Scene:
    who = cast("adult", "long beam BlazerBlackTee", 1, p.BLOND, p.TEAL, over_head=wear.headset(), lashes=True)
    colors = (p.YELLOW, p.PURPLE, p.LIME, p.ORANGE)
    tubs = "".join(
        place(
            inked("M-29-24h58l-5 56h-48z", colors[(row + column) % 4], 6)
            + rect(-33, -34, 66, 14, p.WHITE, 5, radius=5),
            535 + 66 * (column - row / 2),
            376 + 68 * row,
        )
        for row in range(4)
        for column in range(row + 1)
    )
    return Scene(who, who.portrait(275, 0, 0.56) + tubs + sparkle(570, 300, 1.6, p.YELLOW, 5))


def teen_daughter() -> Scene:
    who = cast("teen", "bun grin Device", 0, p.GINGER, p.YELLOW, lashes=True, trim=p.PINK, tilt=-4)
    mars = ellipse(-8, 8, 22, 22, "none", 9) + line("M8-8L30-30M10-30h20v20", 9)
    sign = ellipse(0, 0, 72, 72, p.RED, 6) + ellipse(0, 0, 54, 54, p.WHITE) + mars + line("M-42-42L42 42", 13, p.RED)
    post = tube("M575 300V640", 14, p.STEEL, 6) + place(sign, 575, 250, 1.15, 6)
    bags = emoji("shopping-bags", 555, 530, 200) + emoji("handbag", 110, 545, 160)
    return Scene(who, post + who.portrait(310, 20, 0.57) + bags)


def teen_son() -> Scene:
    who = cast("teen", "shaved2 sly BlazerBlackTee", 1, p.GINGER, p.NAVY)
    suds = "".join(ellipse(x, y, r, r, p.WHITE, 5) for x, y, r in ((-38, 0, 24), (0, -10, 30), (32, 8, 20)))
    car = place(suds, 504, 446) + emoji("automobile", 548, 498, 240, flip=True) + price_tag(596, 480, -176, 0.95)
    pores = "".join(ellipse(x, y, 6, 5, p.WOOD) for x, y in ((320, 450), (346, 468), (368, 466), (354, 494)))
    sponge = who.holding(
        place(rect(-52, -34, 104, 68, p.YELLOW, 6, radius=18), 330, 470, turn=20) + pores, 290, 505, 44
    )
    bucket = place(suds, 124, 480) + emoji("bucket", 118, 555, 160)
    return Scene(who, car + who.portrait(290) + sponge + bucket + sparkle(500, 330, 1.4, p.WHITE, 5))


def daughter() -> Scene:
    sash = inked("M250 560L340 524L640 860L510 900z", p.YELLOW) + "".join(
        ellipse(x, y, 24, 24, color, 9) for x, y, color in ((352, 616, p.RED), (420, 700, p.BLUE), (488, 784, p.PURPLE))
    )
    who = cast("child", "bangs2 keen ArmsCrossed", 1, p.CHESTNUT, p.GREEN, over_body=sash, lashes=True)
    colors = (p.BLUE, p.ORANGE, p.PURPLE, p.LIME, p.RED, p.TEAL)
    tower = "".join(
        carton(550 + 12 * (-1) ** i, 585 - 88 * i, 170, 86, color, 2 * (-1) ** i)
        + emoji("cookie", 596 + 12 * (-1) ** i, 590 - 88 * i, 54, outline=4)
        for i, color in enumerate(colors)
    )
    return Scene(who, tower + who.portrait(280))


def son() -> Scene:
    who = cast("child", "short4 beam Whatever", 0, p.BLOND, p.BLUE, over_body=wear.bow_tie(p.RED))
    glass = tube("M-10-40L-22-96h-24", 7, p.RED, 4) + inked("M-42-56h84l-10 116h-64z", p.YELLOW, 6)
    skull = emoji("skull", 0, 4, 54, outline=3)
    antidote = emoji("test-tube", 530, 404, 170, -40) + price_tag(556, 360, -36, 0.8)
    lemons = emoji("lemon", 600, 570, 84) + emoji("lemon", 130, 572, 76, 40)
    return Scene(who, who.portrait(340) + place(glass + skull, 170, 412) + antidote + lemons)


def baby_daughter() -> Scene:
    who = cast_baby("topknot joy show", 1, p.BLOND, p.TEAL, bow=p.RED)
    small_print = line("".join(f"M490 {y}h{(110, 90, 104)[y % 3]}" for y in range(270, 520, 16)), 3)
    contract = inked("M470 230H626V560q0 40-40 40H430q40-10 40-50z", CREAM, 6) + rect(
        456, 208, 184, 34, CREAM, 6, radius=17
    )
    signature = line("M490 540l18 20m0-20l-18 20M520 562h84", 5, p.RED)
    return Scene(
        who,
        contract + small_print + signature + who.portrait(280, scale=0.64),
    )


def baby_son() -> Scene:
    who = cast_baby(
        "fringe smile wave", 0, p.CHESTNUT, p.ORANGE, over_body=place(wear.bow_tie(p.BLUE), -428, -454, 0.9)
    )
    hem = "".join(
        ellipse(x, y, 9, 9, p.WHITE)
        for x, y in ((520, 390), (580, 380), (550, 440), (610, 440), (515, 490), (585, 500))
    )
    blanket = inked("M480 330Q570 350 636 320Q650 440 640 540Q560 520 486 550Q470 440 480 330z", p.BLUE, 7) + hem
    peeker = emoji("teddy-bear", 570, 320, 170, 10)
    return Scene(who, peeker + blanket + price_tag(590, 440, -8, 0.9) + who.portrait(315, scale=0.64))


MEMBERS = (grandmother, mother, teen_daughter, teen_son, daughter, son, baby_daughter, baby_son)
