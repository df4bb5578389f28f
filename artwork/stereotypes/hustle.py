"""Draw the Hustles, who are up at five to exercise."""

from dataclasses import replace

from artwork.kit import INK, cap, clip, drop, ellipse, emoji, inked, line, place, rect, sparkle, tube

from . import costumes as wear
from . import palette as p
from .casting import Scene, arm, cast, cast_baby, fist, shoulder
from .things import din, jitters, whoosh


def grandmother() -> Scene:
    kit = {"over_head": wear.headband(p.PINK, back=176), "over_body": wear.beads(p.WHITE, p.WHITE), "girth": 0.84}
    who = cast("elder", "grayBun grin Turtleneck", 3, p.SILVER, p.TEAL, lashes=True, **kit)
    plates = rect(200, -76, 44, 152, p.COAL, 7, radius=12) + rect(244, -54, 30, 108, p.RED, 7, radius=10)
    barbell = place(tube("M-285 0H285", 14, p.STEEL, 6) + plates + place(plates, flip=True), 372, 102, turn=-2)
    arms = arm(who, "M275 530Q160 410 206 130") + arm(who, "M445 530Q570 410 530 120")
    lift = arms + barbell + emoji("handbag", 440, 136, 96) + fist(who, 208, 108) + fist(who, 530, 98)
    return Scene(who, lift + who.portrait(365, 70, 0.54) + shoulder(who, "M275 530L228 464M445 530L494 464"))


def grandfather() -> Scene:
    kit = {"beard": "moustache3", "over_head": wear.headband(p.BLUE), "over_body": wear.medal(p.RED)}
    who = cast("elder", "noHair3 driven SportyShirt", 0, p.SILVER, p.YELLOW, **kit)
    cane = tube("M506 490L566 220c12-64 92-46 78 16", 16, p.WOOD, 6)
    return Scene(who, who.portrait(305) + who.holding(cane, 515, 450, 24, True))


def trainer() -> Scene:
    whistle = line("M360 560L470 780L580 570", 10) + inked("M450 780h130v40h-60a46 46 0 1 1-70-40z", p.STEEL, 11)
    who = cast("adult", "noHair1 rage SportyShirt", 2, p.BLACK, p.NAVY, over_head=cap(p.RED), over_body=whistle)
    horn = (
        tube("M40 20v80", 24, p.COAL, 6)
        + inked("M0-24H40L150-84V84L40 24H0z", p.WHITE, 7)
        + inked("M96-54l26-15V69l-26-15z", p.RED, 6)
        + ellipse(150, 0, 24, 84, p.RED, 7)
    )
    return Scene(
        who, who.portrait(272) + who.holding(place(horn, 390, 310, turn=-8), 440, 410, 3, True) + din(570, 282, -8)
    )


def mother() -> Scene:
    who = cast(
        "adult",
        "mediumBangs2 thrilled Hoodie",
        1,
        p.BLOND,
        p.PINK,
        lashes=True,
        over_head=wear.headband(p.LIME, back=216),
    )
    bell = inked("M-34 0a34 32 0 0 1 68 0z", p.BRASS, 6)
    dial = ellipse(0, 0, 76, 76, p.BLUE, 7) + ellipse(0, 0, 57, 57, p.WHITE, 5) + line("M0-44V0L15 27", 8)
    clock = place(bell, -46, -66, turn=-35) + place(bell, 46, -66, turn=35) + dial
    return Scene(
        who,
        who.portrait(285, 30, 0.56) + who.holding(place(clock, 545, 380, turn=6) + jitters(550, 262, 62), 530, 475, 24),
    )


def father() -> Scene:
    kit = {"beard": "chin", "over_head": wear.headband(p.RED), "over_body": wear.medal(p.YELLOW, 440)}
    who = cast("adult", "flatTop thrilled PointingUp", 4, p.BLACK, p.BLUE, **kit)
    bubble = inked("M-60 54L-96 96L-24 66A92 72 0 1 0-60 54z", p.WHITE, 6)
    return Scene(
        who, who.portrait(290) + place(bubble, 565, 130) + emoji("running-shoe", 566, 126, 104, -20, outline=4)
    )


def teen_daughter() -> Scene:
    who = cast("teen", "cornrows oops SportyShirt", 3, p.BROWN, p.LIME, over_head=wear.headband(p.PURPLE), lashes=True)
    screen = rect(-44, -40, 88, 80, p.COAL, 7, radius=18) + ellipse(0, 0, 15, 22, "none", 8, ink=p.LIME)
    watch = place(rect(-40, -24, 80, 48, p.PURPLE, 6) + screen, 512, 490, turn=18)
    sweat = drop(490, 180, 42, 50) + drop(520, 240, 34, 80) + drop(470, 120, 34, 30)
    return Scene(who, who.portrait(310) + who.holding("", 540, 404, 18, True) + watch + sweat)


def teen_son() -> Scene:
    who = cast("teen", "pomp wink Thunder", 1, p.BROWN, p.PURPLE, trim=p.YELLOW, tilt=4)
    glass = ellipse(0, 0, 64, 86, p.SKY)
    reflection = clip(glass, glass + place(who.cameo(), 4, 4, 0.26, flip=True)) + ellipse(0, 0, 64, 86, "none", 5)
    mirror = tube("M0 90v100", 20, p.BRASS, 6) + ellipse(0, 0, 80, 102, p.BRASS, 7) + reflection
    shine = sparkle(630, 200, 1.4, p.WHITE, 5) + emoji("red-heart", 500, 150, 60, -14, outline=4)
    return Scene(who, who.portrait(290) + who.holding(place(mirror, 548, 330, turn=14), 510, 485, 34, True) + shine)


def daughter() -> Scene:
    who = cast(
        "child",
        "medium2 thrilled Whatever",
        2,
        p.CHESTNUT,
        p.YELLOW,
        lashes=True,
        over_head=wear.party_hat(p.BLUE),
        tilt=-5,
    )
    candle = rect(512, 250, 20, 70, p.PINK, 5) + drop(522, 226, 42, color=p.YELLOW)
    plate = ellipse(520, 484, 92, 16, p.WHITE, 6)
    broccoli = emoji("broccoli", 522, 385, 210, -18, recolor={"#008463": p.GREEN})
    return Scene(replace(who, over_head=""), who.portrait(315, 10) + plate + candle + broccoli)


def son() -> Scene:
    who = cast(
        "child", "short5 wink PocketShirt", 1, p.BLOND, p.ORANGE, over_head=wear.headband(p.WHITE, p.BLUE, 216), tilt=7
    )
    speed = whoosh(190, 350, scale=1.1)
    return Scene(who, emoji("trophy", 580, 515, 200) + who.portrait(330) + speed + sparkle(620, 360, 1.2, p.WHITE, 5))


def baby_daughter() -> Scene:
    who = cast_baby("pigtails grumpy raise", 0, p.GINGER, p.BLUE, over_head=wear.baby_band(p.YELLOW), tilt=4)
    shoes = "".join(emoji("running-shoe", x, 535, 190, turn, flip=x < 350) for x, turn in ((185, 30), (455, -30)))
    checks = "".join(rect(30 * (i % 4), 30 * (i // 4), 30, 30, INK) for i in range(12) if (i + i // 4) % 2)
    flag = tube("M0-6V250", 8, p.BLUE, 5) + rect(0, 0, 120, 90, p.WHITE, 6) + checks
    return Scene(who, place(flag, 550, 176, turn=21) + who.portrait(320, scale=0.64) + shoes)


def baby_son() -> Scene:
    who = cast_baby("tuft dummy wave", 2, p.BROWN, p.LIME, over_head=wear.baby_band(p.RED), tilt=0)
    arm_rest = rect(150, -74, 56, 104, p.PURPLE, 7, radius=24)
    sofa = (
        tube("M-160 30v18M160 30v18", 16, p.WOOD, 6)
        + rect(-170, -130, 340, 120, p.PURPLE, 7, radius=36)
        + line("M0-126v90", 6)
        + rect(-170, -36, 340, 66, "#b283e8", 7, radius=14)
        + arm_rest
        + place(arm_rest, flip=True)
        + emoji("cat", -70, -84, 120)
    )
    return Scene(who, place(sofa, 492, 312, 0.82, -16) + who.portrait(225, 4, 0.56))


MEMBERS = (
    *(grandmother, grandfather, trainer, mother, father),
    *(teen_daughter, teen_son, daughter, son, baby_daughter, baby_son),
)
