"""Draw the Decibels, who all play an instrument."""

from dataclasses import replace

from artwork.kit import drop, ellipse, emoji, inked, line, place, tube

from . import costumes as wear
from . import instruments as band
from . import palette as p
from .casting import Scene, arm, cast, cast_baby, fist, shoulder
from .things import daisy, din, loudspeaker, note, whoosh


def grandmother() -> Scene:
    who = cast("elder", "mediumBangs2 laugh Turtleneck", 2, p.SILVER, p.PINK, glasses="glasses4", girth=0.86)
    arms = arm(who, "M260 450Q130 470 140 340") + arm(who, "M420 450Q550 460 540 320")
    sticks = place(band.beater(), 140, 310, 1.1, 16) + place(band.beater(), 542, 300, 1.1, 34)
    hands = fist(who, 140, 310, 106) + fist(who, 542, 300, -56)
    drums = (
        place(band.cymbal(), 590, 450, turn=8)
        + place(band.drum(p.RED), 230, 545, turn=6)
        + place(band.drum(p.YELLOW), 430, 545, turn=-6)
    )
    return Scene(
        who,
        arms + sticks + hands + who.portrait(345, 0, 0.56) + shoulder(who, "M260 450L205 451M420 450L475 446") + drums,
    )


def grandfather() -> Scene:
    who = cast("elder", "noHair2 eatingHappy PoloSweater", 4, p.SILVER, p.ORANGE, beard="moustache6")
    pipes = who.holding(place(band.bagpipes(), 440, 520), 372, 540, 50)
    return Scene(who, who.portrait(270) + pipes + note(480, 90, turn=-14) + note(620, 470, p.PINK, 14, 0.8))


def aunt_2() -> Scene:
    antler = tube("M0 0Q-10-90-70-150M-14-66l-70-8M-36-108l24-56", 20, p.WOOD, 11)
    antlers = place(antler, 310, 170) + place(antler, 470, 150, flip=True)
    who = cast("adult", "medium2 laugh PoloSweater", 0, p.GINGER, p.GREEN, behind_head=antlers, lashes=True)
    bell = tube("M535 470L560 370", 18, p.RED, 6) + emoji("bell", 575, 315, 150, 194) + din(590, 240, -76, 0.6)
    return Scene(who, who.portrait(290, 16) + who.holding(bell, 540, 450, 28) + emoji("sun", 530, 80, 120))


def aunt_1() -> Scene:
    finery = place(daisy(p.PINK), 270, 230, 1.6)
    who = cast("adult", "mediumBangs3 eatingHappy ShirtFilled", 0, p.BLOND, p.RED, over_head=finery)
    houses = emoji("house", 610, 70, 100, 28) + emoji("house", 420, 56, 84, -30)
    tuba = who.holding(place(band.tuba(), 480, 455), 400, 520, 50, True)
    return Scene(who, who.portrait(256, 10, 0.56) + tuba + din(530, 200, -90, 0.9) + houses)


def mother() -> Scene:
    who = cast("adult", "longBangs sing Explaining", 1, p.BLACK, p.PURPLE, tilt=-9, lashes=True)
    stem = tube("M0 0v90M-34 94h68", 8, p.WHITE, 5) + inked(
        "M-48-70l22 20l16-26l20 30l18-22l22 10Q46 4 0 4T-48-70z", p.WHITE, 6
    )
    shard = inked("M0-22L16 14L-16 8z", p.WHITE, 5)
    shards = "".join(place(shard, x, y, turn=x * 3) for x, y in ((540, 380), (592, 350), (640, 392), (630, 300)))
    return Scene(
        who,
        who.portrait(290) + din(450, 270, 0, 1.1) + place(stem, 585, 506) + shards + note(560, 110, turn=10, scale=1.2),
    )


def father() -> Scene:
    who = cast("adult", "shaved3 laugh ShirtFilled", 1, p.BROWN, p.COAL, beard="moustache2", glasses="sunglasses")
    guitar = emoji("guitar", 440, 440, 430, 12)
    return Scene(who, who.portrait(280) + who.holding(guitar, 524, 408, 22, True) + note(540, 130, turn=-10))


def uncle_1() -> Scene:
    who = cast(
        "adult", "twists2 eatingHappy BlazerBlackTee", 2, p.BLACK, p.TEAL, beard="chin", glasses="sunglasses2", tilt=4
    )
    sax = emoji("saxophone", 456, 436, 340, flip=True)
    cobweb = emoji("spider", 610, 250, 70, outline=3) + line("M610 2V226", 3)
    return Scene(who, cobweb + who.portrait(275) + who.holding(sax, 425, 480, 30) + note(520, 200, p.PINK, -10, 0.8))


def uncle_2() -> Scene:
    who = cast(
        "adult", "short1 kind ButtonShirt", 4, p.BLACK, p.YELLOW, beard="moustache5", over_body=wear.bow_tie(p.BLUE)
    )
    arms = arm(who, "M150 660L186 560") + arm(who, "M540 660L512 560")
    hands = arms + fist(who, 206, 520, 70) + fist(who, 494, 520, -70)
    return Scene(
        who,
        who.portrait(335, -14)
        + emoji("accordion", 350, 530, 310)
        + hands
        + note(560, 250, turn=12)
        + note(590, 130, p.PINK, -8, 0.7),
    )


def teen_cousin_1() -> Scene:
    who = cast("teen", "medium3 oops Shirt", 4, p.BLACK, p.LIME, tilt=6, lashes=True)
    harp = who.holding(place(band.harp(), 535, 362, 1), 530, 445, 38, True)
    return Scene(who, harp + who.portrait(280) + drop(440, 190, 34, 70) + drop(410, 130, 42, 40))


def teen_daughter() -> Scene:
    who = cast("teen", "mediumBangs keen Hoodie", 3, p.PINK, p.COAL, lashes=True, tilt=-6)
    letters = "".join(
        emoji("envelope", x, y, 96, turn, outline=5) for x, y, turn in ((520, 90, 20), (600, 180, -24), (520, 240, 10))
    )
    guitar = emoji("guitar", 440, 460, 400, 16, recolor={"#CA0B4A": p.LIME, "#ca0b4a": p.LIME})
    return Scene(who, letters + who.portrait(310) + who.holding(guitar, 525, 432, 20))


def teen_son() -> Scene:
    who = cast("teen", "short5 sheepish Hoodie", 0, p.PURPLE, p.ORANGE, over_head=wear.headphones(p.LIME))
    crash = emoji("collision", 560, 540, 210) + whoosh(566, 290, 96) + loudspeaker(555, 430, 1, 14)
    return Scene(who, who.portrait(280, 14) + crash)


def teen_cousin_2() -> Scene:
    who = cast("teen", "short4 sly StripedShirt", 3, p.BLACK, p.YELLOW)
    trombone = who.holding(place(band.trombone(), 312, 304, 1.02, 14), 456, 372, 14, True)
    wah = "".join(
        note(x, y, p.PINK, turn, scale)
        for x, y, turn, scale in ((520, 130, 0, 1), (590, 190, 30, 0.85), (632, 280, 70, 0.7))
    )
    return Scene(who, who.portrait(265) + trombone + wah)


def cousin_1() -> Scene:
    who = cast(
        "child",
        "longCurly joy Whatever",
        4,
        p.BLACK,
        p.YELLOW,
        tilt=10,
        lashes=True,
        over_head=wear.hair_bow(p.PINK, 270, 190),
    )
    notes = note(590, 300, p.PINK, 30) + note(150, 110, p.LIME, -20, 0.9) + note(570, 110, turn=-30, scale=0.8)
    return Scene(who, who.portrait(335, -20, 0.57) + place(band.keyboard(), 355, 566, turn=-3) + notes)


def daughter() -> Scene:
    who = cast("child", "bangs eatingHappy ShirtFilled", 0, p.BLOND, p.RED, tilt=4)
    holes = "".join(ellipse(x, 0, 5, 5, p.COAL) for x in (70, 100, 130, 160))
    recorder = tube("M0 0H200", 22, "#fff7e6", 6) + inked("M196-14l30-12v52l-30-12z", "#fff7e6", 6) + holes
    sour = note(540, 330, turn=-8) + note(580, 190, p.LIME, 160, 1.2) + din(560, 530, 38, 0.7)
    return Scene(who, who.portrait(295) + who.holding(place(recorder, 345, 378, turn=36), 430, 456, 10, True) + sour)


def son() -> Scene:
    who = cast("child", "short3 focused ButtonShirt", 2, p.BLACK, p.WHITE, over_body=wear.bow_tie(p.RED), tilt=8)
    violin = who.holding(emoji("violin", 440, 450, 270, 30), 530, 446, 34)
    bubble = inked("M-56 62L-70 116L-14 76A100 84 0 1 0-56 62z", p.WHITE, 6) + emoji(
        "weary-cat", 8, -6, 116, 8, outline=4
    )
    return Scene(who, place(bubble, 545, 200) + who.portrait(265) + violin)


def cousin_2() -> Scene:
    who = cast("child", "mohawk keen Hoodie", 1, p.LIME, p.PURPLE)
    stack = loudspeaker(590, 520, 1.05) + loudspeaker(590, 290, 1.05) + din(590, 160, -90)
    triangle = line("M464 566C464 606 510 596 530 566", 6) + place(band.triangle(), 452, 522, 0.85)
    return Scene(
        who, stack + arm(who, "M300 520Q344 416 412 404") + who.portrait(235) + triangle + fist(who, 446, 402, 90)
    )


def baby_cousin_1() -> Scene:
    who = cast_baby("curls laugh shake", 1, p.CHESTNUT, p.ORANGE, bow=p.PINK)
    maraca = (
        tube("M0 50V-60", 12, p.RED, 5)
        + ellipse(0, -100, 40, 50, p.LIME, 6)
        + line("M-34-100l14-12l14 14l14-14l14 14l12-10", 7, p.RED)
    )
    pair = place(maraca, 176, 330, turn=-22) + place(maraca, 524, 330, turn=22)
    return Scene(who, pair + who.portrait(350, scale=0.64) + din(610, 230, -10, 0.6) + note(560, 110, turn=10))


def baby_daughter() -> Scene:
    who = cast_baby("pigtails cry sit", 3, p.BLACK, p.PINK, tilt=-10)
    stand = tube("M560 660V420L535 385", 10, p.STEEL, 5) + emoji("microphone", 505, 335, 130, -80)
    return Scene(
        who, emoji("crescent-moon", 580, 100, 110) + who.portrait(310, scale=0.64) + stand + din(570, 270, -20, 0.9)
    )


def baby_son() -> Scene:
    pot = place(band.saucepan(p.STEEL), 10, -356, 2.5, -6)
    who = cast_baby("bald joy shake", 1, p.BLOND, p.LIME, over_head=pot)
    spoons = place(band.beater(radius=22), 190, 350, 0.9, -26) + place(band.beater(radius=22), 510, 362, 0.9, 50)
    pans = place(band.saucepan(p.RED), 200, 565, flip=True) + place(band.saucepan(p.ORANGE), 510, 565)
    return Scene(replace(who, over_head=""), spoons + who.portrait(350) + pans)


def baby_cousin_2() -> Scene:
    who = cast_baby("curl dummy raise", 0, p.GINGER, p.TEAL)
    mallet = place(band.beater(p.WHITE, 28), 385, 385, 0.9, 34)
    return Scene(who, place(band.gong(), 510, 350) + mallet + who.portrait(240, scale=0.56))


MEMBERS = (
    *(grandmother, grandfather, aunt_2, aunt_1, mother, father, uncle_1, uncle_2),
    *(teen_cousin_1, teen_daughter, teen_son, teen_cousin_2, cousin_1, daughter, son, cousin_2),
    *(baby_cousin_1, baby_daughter, baby_son, baby_cousin_2),
)
