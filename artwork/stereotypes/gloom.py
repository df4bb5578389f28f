"""Draw the Glooms, for whom every day is Halloween."""

from dataclasses import replace

from artwork.kit import INK, Person, blob, cloud, drop, ellipse, emoji, inked, line, place, rect, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, cast, cast_baby
from .things import bat, mug, steam

ECTOPLASM = "#cdf5f2"
EYESHADOW = ellipse(415, 358, 42, 34, p.PURPLE, opacity=0.6) + ellipse(522, 356, 32, 32, p.PURPLE, opacity=0.6)


def _ghost(head: str, face: str, beard: str, glasses: str = "") -> Person:
    return Person(
        head=head,
        face=face,
        skin=ECTOPLASM,
        clothes=ECTOPLASM,
        hair="#8fcfd6",
        blush=False,
        beard=beard,
        glasses=glasses,
    )


def _haunting(who: Person, x: float, attire: str = "") -> str:
    """A head on a sheet that ends in a wisp. Its hands are 180 either side of x, at y 385."""
    sheet = (
        "M-100-50Q-170 70-280 20C-370 0-370 150-200 200Q-200 330-380 360Q-280 450-150 410Q-90 480 0 420"
        "Q110 460 160 350Q215 280 210 180C370 130 370-20 285 5Q180 60 100-50z"
    )
    folds = line("M-90 240q-5 70-45 120M80 240q0 60-26 110", 10, "#8fcfd6")
    return place(inked(sheet, ECTOPLASM, 14) + folds + attire + place(who.cameo(), -11, -207), x, 335, 0.57)


def grandmother() -> Scene:
    who = cast("elder", "medium3 sly Turtleneck", 0, p.SILVER, p.WINE, lashes=True, over_head=wear.witch_hat())
    bubbles = ((470, 468, 26), (530, 458, 34), (590, 380, 16), (548, 330, 11))
    brew = "".join(ellipse(x, y, r, r, p.LIME, 5) for x, y, r in bubbles)
    pot = ellipse(530, 570, 130, 104, p.COAL, 7) + brew + rect(406, 472, 248, 34, p.COAL, 7, radius=17)
    return Scene(who, who.portrait(285, 40, 0.55) + emoji("running-shoe", 600, 450, 120, -100) + pot)


def grandfather() -> Scene:
    who = _ghost("noHair3", "veryAngry", beard="moustache3", glasses="glasses2")
    ticks = line("M-40 16l-10 4M-38-20l-9-6M0-42v-11M38-20l9-6", 5)
    dial = (
        rect(-76, -76, 152, 152, "#fff7e6", 7, radius=20)
        + ellipse(0, 0, 60, 60, p.SKY, 6)
        + ticks
        + line("M0 0L-32 28", 9, p.RED)
    )
    icicles = inked("M-64 76l12 46l14-44l14 66l16-66l14 34l14-34l12 54l14-56z", p.WHITE, 5)
    return Scene(who, place(icicles + dial, 570, 330) + _haunting(who, 310))


def mother() -> Scene:
    streak = blob("M420 120Q190 150 170 480Q250 220 420 120z", p.SILVER)
    who = cast(
        "adult",
        "longBangs proud Turtleneck",
        0,
        p.BLACK,
        p.COAL,
        blush=False,
        lashes=True,
        under_face=EYESHADOW + streak,
    )
    who = replace(who, over_body=wear.beads(p.RED, p.RED))
    roses = emoji("wilted-flower", 580, 370, 190, 14) + emoji("wilted-flower", 520, 320, 200, -8)
    return Scene(
        who,
        who.portrait(275)
        + who.holding(tube("M490 400L500 540M530 440L500 540", 8, "#86d72f", 5) + roses, 502, 480, 20),
    )


def father() -> Scene:
    who = _ghost("short2", "tired", beard="moustache6")
    collar = inked("M-90-10L-50 80L0 30L56 80L90-10z", p.WHITE, 11)
    office = place(wear.necktie(p.RED), -390, -460, 0.8) + collar
    props = (
        emoji("briefcase", 535, 455, 170, -6) + place(mug(p.YELLOW), 160, 325, 0.75, flip=True) + steam(160, 275, 0.8)
    )
    return Scene(who, _haunting(who, 345, office) + props)


def teen_daughter() -> Scene:
    who = cast("teen", "bangs2 bored ArmsCrossed", 3, p.PURPLE, p.COAL, blush=False, lashes=True, under_face=EYESHADOW)
    rain = "".join(drop(x, y, 25) for x, y in ((255, 134), (300, 124), (350, 124), (395, 136)))
    storm = cloud(325, 76, 1.1, p.GREY, 6)
    return Scene(who, storm + who.portrait(315, 36, 0.56) + rain + emoji("blackbird", 466, 428, 170))


def teen_son() -> Scene:
    kit = {"blush": False, "behind_body": wear.cape(p.RED), "over_head": wear.FANGS}
    who = cast("teen", "shaved1 sly PointingUp", 1, p.BLACK, p.NAVY, trim=p.PURPLE, **kit)
    swarm = bat(570, 210, 1.1, 16) + bat(500, 90, 0.9, -12) + bat(610, 370, 0.7, 24) + bat(150, 110, 0.8, -20)
    return Scene(who, who.portrait(305) + swarm)


def daughter() -> Scene:
    collar = inked("M340 530Q330 690 470 620Q610 700 600 550L470 600z", p.WHITE)
    who = cast("child", "cornrows bright Turtleneck", 4, p.BLACK, p.WINE, over_body=collar, tilt=6, lashes=True)
    outline = "M450 640V330q0-60 26-90l-10-70l48 40q36-14 72 0l48-40l-10 70q26 30 26 90V640"
    friend = blob(outline, p.WHITE, 0.45) + f'<g stroke-dasharray="14 18">{line(outline, 7)}</g>'
    grin = (
        ellipse(520, 290, 12, 18, INK)
        + ellipse(580, 290, 12, 18, INK)
        + inked("M505 340q45 50 90 0l-22 6l-10 14l-13-12l-13 12l-10-14z", INK, 4)
    )
    paw = ellipse(0, 0, 30, 15, p.LIME, 5) + "".join(ellipse(x, -20, 9, 8, p.LIME, 4) for x in (-24, 0, 24))
    return Scene(who, friend + grin + who.portrait(280) + place(paw, 510, 572, turn=-8) + place(paw, 592, 568, turn=8))


def son() -> Scene:
    ear = inked("M-60 40L-6-110L60 40z", p.BROWN) + blob("M-24 10L-4-52L24 10z", p.PINK)
    ears = place(ear, 260, 110, turn=-24) + place(ear, 510, 80, turn=18)
    who = cast("child", "twists2 sheepish StripedShirt", 1, p.BROWN, p.ORANGE, behind_head=ears)
    spade = tube("M0 0V260", 14, p.WOOD, 6) + inked("M-42 0h84v-60q0-50-42-76q-42 26-42 76z", p.STEEL, 7)
    hamster = emoji("hamster", 545, 500, 140, 10, recolor={"#F3AD61": p.LIME, "#f3ad61": p.LIME})
    grave = (
        inked("M505 600V400a70 70 0 0 1 140 0V600z", p.STEEL, 7)
        + line("M553 366v44M575 366v44M597 366v44", 7)
        + hamster
        + inked("M430 640Q450 540 545 548T665 640z", p.COFFEE, 7)
    )
    paws = ellipse(495, 552, 17, 13, p.LIME, 5) + ellipse(596, 556, 17, 13, p.LIME, 5)
    shovel = place(spade, 140, 350, turn=-4)
    return Scene(who, grave + paws + who.holding(shovel, 150, 490, -30, True) + who.portrait(330))


def baby_daughter() -> Scene:
    wing = inked("M100 120L260-110Q430-30 440 190Q380 130 330 210Q270 140 200 230z", p.COAL) + line(
        "M260-110L330 210M260-110L200 230", 8
    )
    fangs = inked("M12-56l12 40l16-30zM56-46l14 30l12-42z", p.WHITE, 7)
    who = cast_baby(
        "topknot smile reach",
        1,
        p.PURPLE,
        p.WINE,
        bow=p.LIME,
        behind_body=wing + place(wing, flip=True),
        over_head=fangs,
    )
    return Scene(who, who.portrait(360, scale=0.66))


def baby_son() -> Scene:
    rind = inked("M-190-270C-190-470 200-470 204-270l-66 30l-60-36l-70 36l-66-36l-66 36z", p.ORANGE)
    lid = tube("M4-410q0-50 36-66", 30, p.GREEN, 11) + rind + line("M-20-410Q-70-360-58-280M34-410Q84-360 78-280", 8)
    who = cast_baby("bald grumpy cheer", 0, p.BLACK, p.COAL, over_head=lid)
    eyes = "".join(ellipse(x, 470, 20, 24, p.WHITE, 5) + ellipse(x - 6, 472, 6, 6, INK) for x in (570, 614))
    monster = (
        inked("M524 640V480l-8-70l40 24q36-16 72 0l36-26l-6 72V640z", p.TEAL, 7)
        + eyes
        + line("M562 530l12-10l12 10l12-10l12 10l12-10", 5)
    )
    pumpkin = ellipse(290, 535, 170, 110, p.ORANGE, 7) + blob(
        "M215 520l30-44l26 44zM310 520l26-44l30 44zM200 546l40 12l14-10l36 16l36-16l14 10l40-12q-20 54-90 54t-90-54z",
        INK,
    )
    return Scene(who, monster + drop(560, 370, 34, -24) + drop(620, 364, 34, 24) + who.portrait(290, -10) + pumpkin)


MEMBERS = (grandmother, grandfather, mother, father, teen_daughter, teen_son, daughter, son, baby_daughter, baby_son)
