"""Draw the Perks, who run on espresso."""

from artwork.kit import CREAM, blob, drop, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, arm, cast, cast_baby, fist
from .things import jitters, mug, paper_cup, steam, whoosh

EARRING = ellipse(268, 462, 20, 20, p.WHITE, 9)


def _pencil() -> str:
    """Upright, to be held at the origin."""
    tip = inked("M-12-90L0-124L12-90z", CREAM, 5) + line("M0-120v6", 8)
    return rect(-12, -90, 24, 110, p.YELLOW, 5) + line("M0-88V0", 3) + tip


def grandmother() -> Scene:
    who = cast(
        "elder", "afro thrilled PoloSweater", 4, p.SILVER, p.TEAL, glasses="glasses2", lashes=True, over_head=EARRING
    )
    course = "M320 490C330 640 600 620 590 470S480 330 550 240S630 150 590 100"
    stripes = f'<g stroke-dasharray="26 26">{line(course, 56, p.YELLOW)}</g>'
    scarf = f'<g stroke-linecap="butt">{tube(course, 56, p.RED, 7)}{stripes}</g>'
    tassels = tube("".join(f"M{x} 0l{x / 3:.0f}-36" for x in range(-27, 28, 18)), 8, p.RED, 4) + line("M-32 0h64", 7)
    needles = tube("M210 540L390 456M430 540L250 456", 8, p.STEEL, 5)
    hands = (
        arm(who, "M150 640L196 566") + fist(who, 224, 530, 40) + arm(who, "M470 660L440 570") + fist(who, 418, 530, -30)
    )
    return Scene(who, who.portrait(295) + scarf + place(tassels, 590, 100, turn=-38) + needles + hands)


def grandfather() -> Scene:
    stare = "".join(
        ellipse(x, 360, r, r + 4, p.WHITE, 9) + ellipse(x, 360, 8, 8, p.COAL) for x, r in ((526, 42), (416, 52))
    )
    veins = line("M370 350l18 4l6-8M378 388l16-10M458 384l-14-10M560 350l-14 4", 4, p.RED)
    who = cast("elder", "noHair3 wow Coffee", 0, p.SILVER, p.BLUE, beard="moustache9", over_head=stare + veins)
    cups = "".join(
        place(mug(color), 570 + 8 * (-1) ** i, 570 - 76 * i, 0.85, flip=i % 2 == 1)
        for i, color in enumerate((p.RED, p.YELLOW, p.TEAL, p.PINK))
    )
    return Scene(who, cups + steam(566, 290) + who.portrait(300) + jitters(298, 160, 128))


def mother() -> Scene:
    who = cast("adult", "bun thrilled ButtonShirt", 1, p.BROWN, p.PINK, trim=p.YELLOW, lashes=True)
    feathers = "".join(
        place(ellipse(0, -62, 24, 62, color, 6), turn=turn)
        for turn, color in ((-40, p.TEAL), (40, p.TEAL), (-18, p.PURPLE), (18, p.PURPLE), (0, p.PINK))
    )
    duster = place(tube("M0 0V170", 12, p.WOOD, 6) + feathers, 555, 320, turn=14)
    shine = "".join(sparkle(x, y, scale, p.WHITE, 5) for x, y, scale in ((520, 120, 1.6), (620, 160, 1.1)))
    return Scene(
        who,
        who.portrait(295, 30, 0.56)
        + who.holding(duster, 520, 460, 20)
        + shine
        + jitters(280, 290, 140)
        + paper_cup(615, 555),
    )


def father() -> Scene:
    who = cast("adult", "short4 joy ButtonShirt", 3, p.BLACK, p.WHITE, beard="chin", tilt=-5)
    heart = blob("M0 36C-70-10-28-56 0-20C28-56 70-10 0 36z", p.WHITE)
    vat = place(mug(p.RED, 2.2), 365, 560, 3.5) + place(heart, 365, 545)
    hand = arm(who, "M130 650L176 548") + fist(who, 202, 514, 50)
    return Scene(who, who.portrait(320, -24) + vat + hand + steam(510, 370, 1.5) + jitters(315, 190, 140))


def teen_daughter_2() -> Scene:
    who = cast("teen", "bangs focused Device", 2, p.TEAL, p.PURPLE, trim=p.SKY, lashes=True)
    bubble = inked("M-56-28h112v56h-84l-28 20z", "currentColor", 6) + "".join(
        ellipse(x, 0, 6, 6, p.COAL) for x in (-24, 0, 24)
    )
    chat = "".join(
        place(
            bubble.replace("currentColor", (p.WHITE, p.LIME)[i % 2]), 550 + 40 * (i % 2), 400 - 78 * i, flip=i % 2 == 1
        )
        for i in range(5)
    )
    return Scene(who, who.portrait(310) + chat + paper_cup(560, 550, 1.1))


def teen_daughter() -> Scene:
    who = cast("teen", "longBangs joy PointingUp", 0, p.BLOND, p.TEAL, lashes=True)
    glass = tube("M14-90L40-200", 10, p.GREEN, 5) + inked("M-56-60h112l-14 190h-84z", p.WOOD, 7)
    layers = line("M-38-10h76M-32 70h64", 22, CREAM) + line("M-38 30h76", 16, p.COFFEE)
    cream = inked("M-62-60q-14-36 22-40q-6-34 30-32q4-24 22-30q0 22 16 34q28 4 18 30q30 8 16 38z", p.WHITE, 6)
    order = (
        glass
        + layers
        + cream
        + ellipse(-8, -168, 16, 16, p.RED, 5)
        + line("M-26-84l8-6M10-104l8 6M28-78l8-6", 5, p.PINK)
    )
    return Scene(who, who.portrait(270) + place(order, 590, 490, 1.1))


def teen_son() -> Scene:
    kit = {"over_body": wear.apron(p.GREEN), "trim": p.NAVY}
    who = cast("teen", "hatBeanie oops Shirt", 0, p.GINGER, p.WHITE, **kit)
    scrawl = line("M506 352l10-16l8 16l10-16l8 16l12-14M502 346l58-6", 4)
    cup = who.holding(paper_cup(535, 400, 1.7, 6, p.WHITE) + scrawl, 520, 490, 30, True)
    return Scene(who, who.portrait(290) + cup + emoji("red-question-mark", 560, 170, 110, 14))


def teen_son_2() -> Scene:
    who = cast("teen", "short4 thrilled Whatever", 1, p.BLOND, p.YELLOW, over_body=wear.apron(p.GREEN))
    spots = ((130, 432, -8), (560, 432, 6), (150, 230, -30), (560, 210, 30), (490, 70, 70))
    cups = "".join(paper_cup(x, y, 1, turn) for x, y, turn in spots)
    spills = "".join(
        drop(x, y, 42, turn, color=p.COFFEE) for x, y, turn in ((630, 130, 40), (590, 70, 70), (190, 110, -10))
    )
    return Scene(who, who.portrait(335, 16, 0.57) + cups + spills)


def daughter_2() -> Scene:
    who = cast("child", "buns joy StripedShirt", 3, p.BLACK, p.ORANGE, tilt=-6, lashes=True)
    spots = ((520, 170, 10, 100), (600, 280, 24, 120), (540, 400, 30, 90), (450, 100, -10, 80))
    questions = "".join(emoji("red-question-mark", x, y, size, turn, outline=5) for x, y, turn, size in spots)
    return Scene(
        who, who.portrait(320) + questions + jitters(315, 372, 140) + emoji("automobile", 570, 545, 170, flip=True)
    )


def daughter() -> Scene:
    bow = wear.hair_bow(p.YELLOW, 260, 190)
    who = cast("child", "medium1 thrilled Shirt", 0, p.CHESTNUT, p.PINK, tilt=-8, lashes=True, over_head=bow)
    fumes = steam(535, 440, 1.9) + steam(570, 270, 1.4)
    return Scene(who, who.portrait(305) + fumes + place(mug(p.BLUE, 5), 535, 540, 1.5) + jitters(280, 290, 162))


def son() -> Scene:
    who = cast("child", "short5 grin PoloSweater", 4, p.BLACK, p.GREEN, glasses="glasses5")
    colors = (p.RED, p.BLUE, p.YELLOW, p.PURPLE, p.TEAL)
    books = "".join(
        place(
            rect(-80, -22, 160, 44, colors[i % 5], 6, radius=6) + rect(-56, -10, 132, 20, CREAM, 3),
            570 + (i * 7 % 5 - 2) * 7,
            600 - 45 * i,
        )
        for i in range(10)
    )
    pencil = who.holding(place(_pencil(), 425, 500, turn=30), 425, 500, 30)
    return Scene(who, books + emoji("graduation-cap", 570, 142, 140, 8) + who.portrait(275) + pencil)


def son_2() -> Scene:
    nightcap = inked("M556 236C520 40 220 30 130 330L200 340L240 290z", p.BLUE) + tube(
        "M240 286Q400 220 556 236", 36, p.WHITE, 11
    )
    who = cast(
        "child",
        "short2 asleep ButtonShirt",
        1,
        p.CHESTNUT,
        p.SKY,
        tilt=-14,
        over_head=nightcap + ellipse(160, 350, 40, 40, p.WHITE, 11),
    )
    pillow = place(
        inked("M-170-110Q0-80 170-110Q150 0 170 110Q0 80-170 110Q-150 0-170-110z", p.WHITE, 7), 300, 340, turn=-14
    )
    return Scene(
        who,
        pillow + who.portrait(335) + emoji("teddy-bear", 490, 535, 180, 10) + emoji("zzz", 560, 200, 160, outline=5),
    )


def baby_daughter_2() -> Scene:
    who = cast_baby("topknot grumpy show", 1, p.BLOND, p.PURPLE, bow=p.TEAL, tilt=-10)
    bottle = emoji("baby-bottle", 528, 372, 170, 60)
    return Scene(who, bottle + who.portrait(300, scale=0.64) + emoji("anger-symbol", 500, 170, 80, outline=0))


def baby_daughter() -> Scene:
    who = cast_baby("puffs joy swaddled", 4, p.BLACK, p.PINK, bow=p.YELLOW)
    frame = tube("M505 80h140v180H505zM575 80v180M505 170h140", 8, p.WHITE, 4)
    night = rect(505, 80, 140, 180, p.NAVY) + emoji("full-moon", 604, 128, 64, outline=0) + frame
    return Scene(
        who, night + who.portrait(325, scale=0.64) + jitters(330, 460, 150) + emoji("stopwatch", 580, 535, 140, 10)
    )


def baby_son() -> Scene:
    who = cast_baby("tuft joy crawl", 1, p.BROWN, p.NAVY)
    tie = place(place(wear.necktie(p.RED), -490, -606), 436, 424, 0.3, -6)
    luggage = emoji("briefcase", 226, 342, 140, -18)
    return Scene(who, whoosh(150, 410) + luggage + who.portrait(340, scale=0.66) + tie + paper_cup(610, 545))


def baby_son_2() -> Scene:
    who = cast_baby("curl yum cheer", 1, p.BLOND, p.YELLOW)
    pleats = line("M217 464l16 170M274 476l8 160M331 480v160M388 476l-8 160M445 464l-16 170", 4, p.WOOD)
    paper = inked(
        "M160 450q28 30 57 8q28 34 57 12q28 30 57 4q28 26 57-4q28 22 57-12q28 22 57-8L488 650H174z", p.WHITE, 7
    )
    whiff = steam(570, 440, 1.4, p.LIME) + steam(110, 560, 1.1, p.LIME)
    return Scene(who, who.portrait(330, -10) + paper + pleats + whiff)


MEMBERS = (
    *(grandmother, grandfather, mother, father, teen_daughter_2, teen_daughter, teen_son, teen_son_2),
    *(daughter_2, daughter, son, son_2, baby_daughter_2, baby_daughter, baby_son, baby_son_2),
)
