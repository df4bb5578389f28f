"""Draw the Tinkertons, who invent things in their garage."""

from artwork.kit import INK, cloud, drop, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, cast
from .things import din, puff, ring_of, steam

SOOT = ellipse(366, 424, 46, 26, p.COAL, opacity=0.4, turn=-20) + ellipse(536, 412, 20, 14, p.COAL, opacity=0.4)


def _robot(color: str) -> str:
    """About 300 tall, standing on the origin."""
    limbs = tube("M-26-50V-6M26-50V-6M-56-140q-36 10-34 50M56-140q40 0 44-44", 14, p.STEEL, 6)
    body = rect(-58, -164, 116, 120, color, 7, radius=16) + ellipse(0, -108, 22, 22, p.YELLOW, 6)
    head = line("M0-250v-26", 6) + ellipse(0, -284, 11, 11, p.RED, 5) + rect(-52, -252, 104, 80, p.STEEL, 7, radius=18)
    eyes = "".join(ellipse(x, -220, 14, 14, p.WHITE, 5) + ellipse(x, -219, 5, 5, INK) for x in (-22, 22))
    return limbs + body + head + eyes + line("M-18-192h36", 6)


def grandmother() -> Scene:
    harness = inked(
        "M250 566l56-22Q330 800 300 1100h-60Q270 800 250 566zM612 566l50 24Q690 800 680 1100h-56Q636 800 612 566z",
        p.COFFEE,
    )
    kit = {"over_body": harness, "over_head": wear.goggles(p.COFFEE, 362, 170), "tilt": -6}
    who = cast("elder", "grayBun laugh ButtonShirt", 1, p.SILVER, p.PINK, **kit)
    flame = inked("M-36 110Q-50 190 0 260Q50 190 36 110z", p.ORANGE, 6) + inked(
        "M-16 112Q-20 160 0 196Q20 160 16 112z", p.YELLOW, 0
    )
    hull = inked("M-44 50L-78 130H78L44 50z", p.RED, 7) + rect(-46, -90, 92, 204, p.STEEL, 7, radius=10)
    rocket = flame + hull + inked("M-46-86Q-40-150 0-186Q40-150 46-86z", p.RED, 7) + ellipse(0, -30, 22, 22, p.SKY, 6)
    rockets = place(rocket, 140, 360, 0.9, 4) + place(rocket, 555, 360, 0.9, -4)
    smoke = cloud(110, 606, 1.1, p.WHITE, 5) + cloud(585, 606, 1.1, p.WHITE, 5)
    return Scene(who, rockets + who.portrait(350) + smoke)


def grandfather() -> Scene:
    kit = {"beard": "full4", "over_head": wear.goggles(p.RED, back=214), "over_body": wear.bow_tie(p.PURPLE)}
    who = cast("elder", "shaved3 wow ButtonShirt", 3, p.SILVER, p.WHITE, **kit)
    hours = ring_of(line("M0-124v14", 6), 12)
    portal = ellipse(0, 0, 140, 140, p.PURPLE, 7) + ellipse(0, 0, 100, 100, p.NAVY, 6) + hours
    dinosaur = emoji("t-rex", 545, 235, 210, -8)
    return Scene(
        who,
        place(portal, 545, 250, 0.88)
        + dinosaur
        + who.portrait(265, 14)
        + who.holding(emoji("alarm-clock", 520, 440, 130, 12), 488, 510, 38),
    )


def mother() -> Scene:
    kit = {"trim": p.ORANGE, "lashes": True, "over_head": wear.goggles(p.ORANGE, back=160)}
    who = cast("adult", "grayMedium bored ShirtCoat", 4, p.BLACK, p.WHITE, **kit)
    plates = "".join(ellipse(620 + 4 * (-1) ** i, 462 - 17 * i, 40, 10, p.WHITE, 5) for i in range(9))
    robots = place(_robot(p.PURPLE), 510, 596, flip=True) + place(_robot(p.RED), 622, 598, 0.46)
    wrench = who.holding(emoji("wrench", 160, 440, 170, 30), 176, 500, -14)
    return Scene(who, robots + plates + who.portrait(258, 10, 0.56) + wrench)


def father() -> Scene:
    kit = {"beard": "chin", "under_face": SOOT, "blush": False, "over_head": wear.goggles(p.COAL)}
    who = cast("adult", "short5 sheepish Coffee", 0, p.GINGER, p.YELLOW, trim=p.RED, **kit)
    toaster = (
        rect(-84, -56, 168, 120, p.STEEL, 7, radius=30)
        + ellipse(-30, 10, 20, 20, p.RED, 6)
        + line("M40-24v60", 7)
        + rect(20, -6, 40, 18, p.COAL, 5, radius=6)
    )
    smoke = puff(520, 110, 1.1, p.GREY) + puff(580, 220, 0.8, p.GREY)
    blaze = emoji("fire", 565, 380, 240) + emoji("bread", 565, 460, 120, outline=5) + place(toaster, 565, 540)
    return Scene(who, smoke + blaze + who.portrait(285) + steam(250, 80, 0.9, p.GREY))


def teen_daughter() -> Scene:
    kit = {"trim": p.YELLOW, "lashes": True, "over_head": wear.goggles(p.YELLOW, back=166)}
    who = cast("teen", "mediumBangs thrilled Thunder", 2, p.SKY, p.NAVY, **kit)
    bolt = inked("M10-50L-26 8H-2L-12 50L28-10H4z", p.YELLOW, 5)
    bolts = "".join(place(bolt, x, y, 1.1, turn) for x, y, turn in ((150, 120, -40), (310, 70, 10), (470, 110, 40)))
    glow = place("".join(place(line("M0-72v-22", 7), turn=turn) for turn in range(-70, 91, 32)), 560, 370)
    bulb = who.holding(glow + emoji("light-bulb", 558, 392, 170, 8), 545, 485, 42, True)
    return Scene(who, who.portrait(330, 24, 0.55) + bolts + bulb)


def daughter() -> Scene:
    kit = {"trim": p.PINK, "lashes": True, "over_head": wear.goggles(p.PINK, back=204)}
    who = cast("child", "bangs proud ShirtCoat", 3, p.BLACK, p.WHITE, **kit)
    lava = inked("M490 340l-24 76q20 20 30-10q6 70 30 20q20-30 30 20q24 0 18-44q14 20 26 6l-24-68z", p.ORANGE, 6)
    eruption = emoji("fire", 533, 280, 190)
    spatter = drop(440, 230, 42, 130, color=p.ORANGE) + drop(625, 210, 42, -140, color=p.ORANGE)
    volcano = eruption + spatter + inked("M370 640Q460 480 490 340h86Q600 480 668 600v40z", p.COFFEE, 7) + lava
    return Scene(
        who, puff(545, 130, 1.2, p.GREY) + volcano + emoji("1st-place-medal", 560, 540, 100) + who.portrait(275)
    )


def son() -> Scene:
    who = cast("child", "short1 keen Hoodie", 1, p.GINGER, p.RED, over_head=wear.colander())
    remote = (
        line("M20-50L40-130", 7)
        + ellipse(42, -136, 10, 10, p.YELLOW, 5)
        + rect(-56, -54, 112, 108, p.YELLOW, 7, radius=14)
    )
    gadget = who.holding(place(remote + ellipse(0, 0, 32, 32, p.RED, 6), 440, 480, turn=8), 410, 545, 24)
    poof = (
        emoji("ballet-shoes", 585, 540, 130)
        + puff(590, 440, 0.7, p.WHITE)
        + puff(590, 320, 1.15, p.WHITE)
        + emoji("ribbon", 590, 200, 100, 20)
    )
    return Scene(who, who.portrait(255) + poof + din(478, 325, -70, 0.5) + sparkle(510, 170, 1.2, p.YELLOW, 4) + gadget)


MEMBERS = (grandmother, grandfather, mother, father, teen_daughter, daughter, son)
