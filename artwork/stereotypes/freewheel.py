"""Draw the Freewheels, who are free spirits with no rules."""

from dataclasses import replace

from artwork.kit import INK, blob, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, cast, cast_baby
from .things import daisy, ring_of


def grandmother() -> Scene:
    hippie = wear.round_shades(p.PINK) + wear.flower_crown()
    who = cast("elder", "long laugh ShirtFilled", 4, p.SILVER, p.PURPLE, over_head=hippie, over_body=wear.beads())
    van = emoji("minibus", 560, 520, 220) + place(daisy(p.PINK), 552, 566, 0.5)
    return Scene(who, van + who.portrait(290) + emoji("butterfly", 565, 250, 100, 20))


def grandfather() -> Scene:
    perch = emoji("snail", 370, 66, 170, -8, outline=10)
    who = cast("elder", "grayShort beam ShirtFilled", 3, p.SILVER, p.ORANGE, beard="full2", over_head=perch)
    clump = "M-56 200Q-50 70-80-10Q-34 30-24 90Q-30 0-6-70Q18 0 16 84Q34 20 76-24Q46 70 56 200z"
    back = "".join(place(inked(clump, p.GREEN, 6), x, y) for x, y in ((505, 420), (590, 400), (550, 440)))
    heights = (500, 540, 580, 570, 540, 500, 470)
    front = "".join(place(inked(clump, p.LIME, 6), 86 + 85 * i, y, flip=i % 2 == 1) for i, y in enumerate(heights))
    return Scene(who, emoji("automobile", 555, 356, 210, -24) + back + who.portrait(300, scale=0.56) + front)


def mother() -> Scene:
    who = cast("adult", "longCurly dreamy ShirtFilled", 1, p.CHESTNUT, p.TEAL, lashes=True, tilt=5)
    leaf = inked("M0 0l-20-44l-14 12l-12-38l-14 14l-30-30l4 56l18-6l10 30l16-10z", p.GREEN, 6)
    petals = ring_of(inked("M-13-30L-9-64h18L13-30z", p.YELLOW, 5), 13)
    smile = ellipse(-11, -5, 4, 6, INK) + ellipse(11, -5, 4, 6, INK) + line("M-12 10q12 12 24 0", 5)
    geoffrey = (
        tube("M0 0Q16-100 0-190", 10, p.GREEN, 6)
        + leaf
        + place(leaf, flip=True)
        + place(petals + ellipse(0, 0, 36, 36, p.ORANGE, 6) + smile, 0, -210, turn=-12)
        + place(wear.bow_tie(p.RED), -152, -326, 0.33)
        + inked("M-54 10h108l-14 100h-80z", "#d9703c", 7)
        + rect(-64, -8, 128, 30, "#d9703c", 7, radius=6)
    )
    crowned = replace(who, over_head=place(daisy(), 240, 250, 1.5))
    return Scene(crowned, crowned.portrait(275, 20, 0.56) + who.holding(place(geoffrey, 565, 470), 520, 535, 48, True))


def father() -> Scene:
    swirl = tube("M480 820c30-30 60 20 20 50c-70 40-130-50-70-110c90-80 220 20 170 140", 30, p.YELLOW, 0.1)
    band = wear.headband(p.TEAL, p.YELLOW, 190) + wear.round_shades(p.ORANGE)
    who = cast("adult", "medium3 grin ShirtFilled", 0, p.GINGER, p.BLUE, beard="full2", over_body=swirl, over_head=band)
    rungs = "".join(f"M-48 {y}h96" for y in range(-250, 330, 80))
    ladder = place(tube(rungs, 14, p.STEEL, 6) + tube("M-50-300V340M50-300V340", 18, p.STEEL, 6), 555, 350, turn=8)
    flowers = place(daisy(p.PINK), 630, 130, 0.7) + place(daisy(), 520, 230, 0.6)
    return Scene(who, who.portrait(280) + who.holding(ladder + flowers, 488, 480, 14, True))


def teen_daughter() -> Scene:
    who = cast("teen", "bun2 proud Whatever", 2, p.PINK, p.GREEN, lashes=True, over_body=wear.beads(p.ORANGE))
    aura = sparkle(150, 250, 1.4, p.WHITE, 5) + sparkle(510, 120, 1.1, p.WHITE, 5)
    props = emoji("hourglass-not-done", 556, 412, 170) + emoji("candle", 120, 398, 130)
    return Scene(who, aura + who.portrait(330, 24, 0.56) + props)


def teen_son() -> Scene:
    who = cast("teen", "short2 serious ButtonShirt", 3, p.BLACK, p.WHITE, glasses="glasses3")
    who = replace(who, over_body=wear.necktie(p.NAVY))
    keys = "".join(rect(-42 + 30 * (i % 3), -14 + 28 * (i // 3), 23, 20, p.WHITE, radius=4) for i in range(9))
    calculator = rect(-58, -78, 116, 160, p.COAL, 7, radius=12) + rect(-42, -60, 84, 32, p.LIME, 4) + keys
    picture = who.portrait(320) + emoji("briefcase", 140, 555, 170, -4)
    return Scene(who, picture + who.holding(place(calculator, 545, 400, turn=10), 515, 490, 20))


def daughter() -> Scene:
    who = cast("child", "buns bored ArmsCrossed", 1, p.GINGER, p.PINK, lashes=True)
    goat = emoji("goat", 535, 478, 270) + emoji("graduation-cap", 478, 372, 112, -10)
    return Scene(who, goat + emoji("1st-place-medal", 476, 505, 84) + who.portrait(255, 10))


def son() -> Scene:
    bags = line("M392 420q28 20 54 0M496 418q22 18 42 0", 9, "#7a4a86")
    who = cast("child", "dreads2 bored StripedShirt", 2, p.CHESTNUT, p.SKY, under_face=bags, tilt=-7)
    perch = tube("M585 330V660", 22, p.WOOD, 6) + tube("M520 330H650", 16, p.WOOD, 6)
    owl = emoji("owl", 585, 250, 160) + emoji("zzz", 600, 120, 90, outline=4)
    lids = "".join(ellipse(x, 221, 25, 27, "#b98a68", 4) + line(f"M{x - 13} 224q13 12 26 0", 5) for x in (560, 610))
    lollipop = who.holding(emoji("lollipop", 482, 452, 150, 62), 455, 525, 34, True)
    return Scene(who, perch + owl + lids + who.portrait(290) + lollipop)


def baby_daughter() -> Scene:
    crown = place(wear.flower_crown(), -385, -520)
    who = cast_baby("pigtails laugh shake", 0, p.BLOND, p.PINK, over_head=crown)
    scribble = line("M-44 16q10-50 24-20t18-6t20 8t24-14", 7, p.PURPLE)
    badge = rect(-66, -52, 132, 104, p.WHITE, radius=12) + blob("M-66-20v-22q0-10 12-10h108q12 0 12 10v22z", p.RED)
    badge += rect(-66, -52, 132, 104, "none", 6, radius=12) + place(scribble, y=10)
    return Scene(who, emoji("crayon", 528, 286, 130) + who.portrait(330, scale=0.66) + place(badge, 334, 448, turn=-6))


def baby_son() -> Scene:
    shell = inked("M-170-270C-150-470 170-470 186-280l-56 36l-56-46l-62 46l-60-44l-60 44z", p.WHITE)
    who = cast_baby("bald wow reach", 1, p.BLOND, p.YELLOW, over_head=shell)
    twigs = line(
        "M150 540l90 30M200 542l110 14M290 574l120-26M380 572l84-34M170 584l110 18M320 600l120-14", 6, p.COFFEE
    )
    nest = inked("M120 520l-26-16l44-2Q310 560 480 502l44 2l-26 18Q480 650 310 650T120 520z", p.WOOD, 7) + twigs
    hen = (
        tube("M580 560v50M612 556v54", 6, p.ORANGE, 4)
        + inked("M540 404q-16-36 12-30q10-30 26-6q28-10 14 34z", p.RED, 6)
        + inked("M534 420l-32 16l32 12z", p.YELLOW, 5)
        + inked("M530 430c0-52 72-52 72 0q0 40 26 30l34-36q20 150-72 150q-76 0-60-144z", p.WHITE, 6)
        + line("M570 504q20 40 56 0M544 412l24 4", 6)
        + ellipse(554, 426, 6, 7, INK)
        + ellipse(532, 460, 9, 14, p.RED, 5)
    )
    return Scene(
        who, who.portrait(285, 10, 0.6) + place(nest, -20, -14) + hen + emoji("baby-chick", 110, 565, 90, flip=True)
    )


MEMBERS = (grandmother, grandfather, mother, father, teen_daughter, teen_son, daughter, son, baby_daughter, baby_son)
