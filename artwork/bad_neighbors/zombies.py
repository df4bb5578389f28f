"""Draw the five zombies, each named after its card."""

from artwork.kit import INK, Person, blob, drop, ellipse, emoji, inked, line, place, rect, tube
from artwork.kit.bodies import body
from artwork.kit.geometry import darker

from .marks import BRAIN
from .pen import (
    BLOOD,
    BONE,
    GULLET,
    PINK,
    SLIME,
    STEEL,
    WATER,
    WHITE,
    bone,
    eye,
    necktie,
    oval,
    paired,
    solid,
    stitches,
    sweatband,
    uniform_cap,
)

ROT = "#9cc96b"
JAUNDICE = "#fff8d0"
NOSTRILS = line("M470 412l-5 18M490 412l4 17", 10)
STARE = (
    ellipse(412, 364, 58, 56, INK, opacity=0.22)
    + ellipse(526, 368, 38, 42, INK, opacity=0.22)
    + eye(414, 358, 44, (-0.4, 0.3), JAUNDICE, 11)
    + eye(526, 364, 29, (0.5, -0.5), JAUNDICE, 11)
    + NOSTRILS
)
GROAN = inked("M392 478Q460 440 540 466Q548 520 490 520Q440 512 405 530Q380 510 392 478z", GULLET, 11) + inked(
    "M425 466v24h24v-30M490 458v26h22v-22M450 514v-14h22v16", JAUNDICE, 6
)
DROOL = inked("M510 520q-8 50 8 58q18-6 8-64", SLIME, 7)
FLIES = "".join(
    place(paired(ellipse(9, -9, 9, 6, WHITE, 3, turn=-30)) + ellipse(0, 0, 7, 8, INK), x, y, turn=x % 50 - 25)
    for x, y in ((128, 122), (186, 104), (530, 140))
)


def morbidly_undead() -> str:
    """A mountain of a zombie, bib on, cutlery up."""
    maw = inked("M380 446Q470 470 548 440Q556 560 466 562Q384 556 380 446z", GULLET, 11) + ellipse(
        466, 536, 44, 18, PINK
    )
    teeth = inked("M408 456v30h28v-26M470 460v26h26v-28M514 452v26h22v-32", JAUNDICE, 6)
    diner = Person(
        head="noHair2", face="", skin=ROT, blush=False, over_head=STARE + maw + teeth + stitches(370, 230, -20, 1.6)
    )
    bulk = solid("M40 680C10 430 130 310 250 290H430C550 310 665 430 635 680z", "#d9c98a", depth=40)
    belly = solid("M130 680Q130 560 338 556T546 680z", ROT) + stitches(420, 606, 14) + line("M322 616q14 14 28 0", 6)
    bib = solid("M226 330Q200 540 338 544T450 330z", WHITE) + place(BRAIN, 338, 472, 0.62)
    chins = solid(oval(338, 322, 150, 92), ROT) + line("M262 372q76 34 156-2", 6)
    fork = tube("M96 480V330M66 240v60q0 32 30 32t30-32v-60M96 240v90", 12, STEEL, 6)
    knife = solid("M566 480V220q56 30 44 160h-22v100z", STEEL, 6, 8)
    hands = diner.holding(fork, 96, 450, -6, bare=True) + diner.holding(knife, 578, 450, 6, bare=True)
    return bulk + belly + bib + chins + place(diner.cameo(), 322, 212, 0.66) + hands


def late_mr_perkins() -> str:
    """The top of his head is off."""
    brain = inked(
        "M250 250C205 215 225 150 268 145C270 90 335 70 368 92C400 55 465 72 475 110C530 112 550 170 532 205"
        "L495 232L462 200L425 240L385 205L345 250L305 220z",
        PINK,
    ) + line(
        "M272 185q30-25 48 0t45-10M368 95q-20 28 5 48M410 170q0-40 36-32M474 112q-2 25-12 30M470 175q22-18 36 0",
        9,
        "#a82d5e",
    )
    rip = inked("M260 780l60 20l30-34l26 44l40 6l-30 40l14 44l-60-16l-44 34l2-54l-46-22z", ROT, 11)
    collar = inked("M330 526L490 640L424 722L296 580zM596 540L492 640L560 716L632 590z", WHITE)
    features = STARE + GROAN + DROOL + line("M362 296l84-14M500 312l54 12", 16) + stitches(330, 450, 60, 1.2)
    return (
        Person(
            head="noHair1",
            face="",
            body="Whatever",
            skin=ROT,
            clothes="#8a63b8",
            blush=False,
            tilt=-9,
            over_head=brain + features,
            over_body=rip + line("M290 824q45 20 85 10M300 856q30 12 60 6", 8) + collar + necktie(BLOOD),
        ).portrait(324, 24, 0.58)
        + FLIES
    )


def post_mortem() -> str:
    """A mail carrier with one eye out on its stalk."""
    dangling = (
        ellipse(414, 362, 34, 32, GULLET, 11)
        + tube("M414 366q-20 50-50 76", 9, PINK, 7)
        + eye(352, 466, 38, (0.3, 0.6), JAUNDICE, 11)
    )
    grin = inked("M424 464q60 14 116-8q0 56-56 58t-60-50z", JAUNDICE, 11) + line("M454 470v36M484 470v42M512 466v38", 7)
    strap = tube("M640 590L300 1060", 50, "#8a5a36") + emoji("envelope", 290, 750, 140, outline=9)
    carrier = Person(
        head="short3",
        face="",
        body="ButtonShirt",
        skin="#8fc4a0",
        hair="#55505f",
        clothes="#7fb0e8",
        blush=False,
        tilt=8,
        over_head=uniform_cap("#33579f", WHITE)
        + dangling
        + eye(524, 362, 30, (0.4, 0), JAUNDICE, 11)
        + NOSTRILS
        + grin,
        over_body=strap,
    )
    bitten = (
        inked("M-80-54H34q-4 24 18 24q0 24 28 20V54H-80z", WHITE, 7)
        + line("M-80-54L0 10L50-28", 5)
        + ellipse(0, 10, 14, 14, BLOOD, 5)
    )
    litter = emoji("envelope", 90, 300, 90, -24) + emoji("envelope", 130, 190, 64, 20)
    return litter + carrier.portrait(290, 24, 0.62) + carrier.holding(place(bitten, 555, 420, turn=-8), 540, 492)


def jogging_dead() -> str:
    """A runner who carries her own head."""
    skin = "#b5c95f"
    tongue = inked("M470 496q0 76 34 70t16-76z", PINK, 9)
    head = Person(
        head="bun2",
        face="",
        skin=skin,
        hair="#c9582b",
        trim=WATER,
        blush=False,
        over_head=sweatband("#ff5fa8") + STARE + GROAN + tongue,
    )
    stump = (
        inked("M384 530V440H556V540q-86 50-172-10z", skin)
        + ellipse(470, 440, 86, 30, BLOOD, 13)
        + inked("M452 440V370C410 340 450 300 470 330C490 300 530 340 488 370V440z", BONE, 12)
    )
    number = rect(350, 740, 240, 170, WHITE, 12, radius=12) + line(
        "M404 796l26-18v96M476 784q60-14 50 20q-6 16-26 20q40 4 32 32q-12 28-58 12", 15
    )
    torso = place(place(body("Whatever", skin, "#ff5fa8", WHITE) + stump + number, -470, -490), 306, 345, 0.54)
    sweat = drop(585, 170, 46, 200) + drop(636, 226, 46, 240)
    return torso + place(head.cameo(), 512, 338, 0.54, 10) + sweat


def rotweiler() -> str:
    """A stitched-up dog with a bone."""
    fur, muzzle = "#6f9a6a", "#cfd69a"
    chest = solid("M-170 380Q-190 160-100 90H100Q190 160 170 380z", fur, depth=30)
    ribs = inked("M30 240q60-30 104 6q10 60-20 96q-60 10-90-20z", GULLET, 7) + tube(
        "M40 262q44-12 86 4M38 300q44-10 82 6", 10, BONE, 4
    )
    collar = tube("M-118 140Q0 216 118 140", 34, BLOOD, 7) + "".join(
        inked(f"M{x - 14} {y}l14 40l14-40z", STEEL, 5) for x, y in ((-92, 158), (-34, 178), (34, 178), (92, 158))
    )
    ears = solid("M-90-150Q-200-170-214-20Q-150-10-120-70z", darker(fur)) + solid(
        "M90-150Q190-200 216-90l-34 2l10 30l-34-6l-4 30L120-70z", darker(fur)
    )
    skull = solid("M0-176C110-176 150-100 146 0Q150 130 0 134T-146 0C-150-100-110-176 0-176z", fur, depth=26)
    jaw = (
        inked("M-74 70Q0 230 74 70z", GULLET, 7) + inked("M-26 110q-6 96 30 94t26-94z", PINK, 7) + line("M2 130v44", 5)
    )
    snout = solid("M0-20C70-30 120 40 100 84Q60 116 0 76Q-60 116-100 84C-120 40-70-30 0-20z", muzzle, depth=10)
    nose = inked("M-36-6Q0-24 36-6Q30 30 0 34T-36-6z", INK, 6) + line("M0 30v46", 6) + line("M-14-4h16", 6, WHITE)
    eyes = (
        eye(-62, -62, 40, (-0.5, -0.3), JAUNDICE)
        + ellipse(64, -56, 30, 30, muzzle, 7)
        + line("M50-70l28 28m0-28l-28 28", 8)
    )
    head = (
        skull
        + ears
        + place(BRAIN, 26, -166, 0.66, 8)
        + blob("M-50-136q70-26 140 16l-10 30H-50z", fur)
        + stitches(26, -130, 6, 1.5)
    )
    face = jaw + bone(0, 106, 2.1, -4) + snout + nose + eyes
    return place(chest + ribs + stitches(-90, 270, 50) + collar + place(head + face, 0, -10, turn=-7), 338, 295) + FLIES


ALL = (morbidly_undead, late_mr_perkins, post_mortem, jogging_dead, rotweiler)
