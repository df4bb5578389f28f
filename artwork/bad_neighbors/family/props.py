"""Draw what the family members wear and hold, each already in its place."""

from artwork.kit import Person, ellipse, inked, line, place, rect, tube

from ..pen import GULLET, PINK, STEEL, WHITE, WOOD, eye, solid
from ..zombies import ROT, STARE

HELMET = (
    solid("M212 314C176 50 560 40 574 262z", "#6f8045", 13, 26)
    + tube("M206 318Q400 246 596 262", 16, "#55632f")
    + line("M330 170l40 20M440 140l44 12M400 210l50-6", 22, "#4a5628")
)
HEADPHONES = tube("M268 350C240 110 440 70 500 150", 16, "#3fd0c9") + ellipse(266, 395, 50, 68, "#3fd0c9", 13)
WHISTLE = line("M380 560L480 770L570 560", 10) + inked("M470 760h100v32h-40a42 42 0 1 1-60-32z", STEEL, 11)
STETHOSCOPE = tube("M370 560Q320 760 400 800M580 560Q630 680 600 760", 10, "#4d5273", 8) + ellipse(
    598, 786, 32, 32, STEEL, 11
)
JAWS = inked("M366 450Q460 396 566 428Q576 560 476 566Q370 560 366 450z", GULLET, 12)
TEETH = inked("M392 448l22 64l18-76l24 78l20-86l22 82l18-84l20 70l16-66Q470 408 392 448z", WHITE, 9)
ZOMBIE = Person(head="short3", face="", skin=ROT, hair="#55505f", blush=False, over_head=STARE + JAWS)
# The zombie stands behind a shoulder. Its teeth are placed like its head, but go in front.
NIBBLER = solid("M470 440Q560 420 590 500L610 660H440z", "#6b5a8a") + place(ZOMBIE.cameo(), 492, 360, 0.48, 24, True)
NIBBLERS_TEETH = place(place(TEETH, -390, -335), 492, 360, 0.48, 24, True)
HAMMER = place(rect(-13, -130, 26, 200, WOOD, 6, radius=8) + solid("M-64-176H64v76H-64z", STEEL), 490, 508, turn=12)
TOME = place(
    solid("M-66-84H66V84H-66z", "#7a2f52") + line("M-46-84V84", 5) + eye(10, -16, 27, (-0.6, -0.3), "#ffe14d", 6),
    490,
    456,
    turn=10,
)
TENTACLE = solid(
    "M-36 0C-70-110 10-150-14-210Q-24-236-52-226Q-30-276 10-246C70-190-10-110 34 0z", "#8f5bd0", 7, 10
) + "".join(ellipse(x, y, 7, 8, PINK, 3) for x, y in ((-4, -50), (-2, -90), (6, -130), (12, -170), (8, -208)))
UNDER_THE_BED = place(TENTACLE, 150, 630, 1.15, -4, flip=True) + place(TENTACLE, 530, 650, 1.15, 4)
