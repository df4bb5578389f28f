"""Draw a baby from a pose, hairdo, face and colours. No stock set has one, so every line here is ours."""

from dataclasses import dataclass

from .faces import MOUTH, TONGUE
from .geometry import darker
from .hands import fist
from .svg import CREAM, INK, SKINS, blob, ellipse, inked, line, place, tube

# Each pose's left and right arm, as the viewer sees them. Anything with a handle needs a "grip": behind an open hand,
# the handle looks like a raised finger.
ARMS = {
    "cheer": ("up", "up"),
    "wave": ("down", "up"),
    "shake": ("grip", "grip"),
    "raise": ("down", "grip"),
    "sit": ("down", "down"),
    "reach": ("out", "out"),
    "show": ("down", "out"),
    "hold": ("in", "in"),
}
POSES = (*ARMS, "crawl", "swaddled")
# A right arm's path from the shoulder, and where its hand is and points.
ARM_PATHS = {
    "up": ("M120 85Q205 95 240 20", 262, -28, 22),
    "grip": ("M120 85Q205 95 240 20", 262, -28, 22),
    "out": ("M120 80Q190 120 250 105", 298, 90, 72),
    "down": ("M120 70Q185 100 192 160", 192, 208, 182),
    "in": ("M135 70Q215 150 150 185", 104, 190, 268),
}
FRINGE = (
    "M-184-178C-206-440 216-436 198-190Q176-222 168-262Q120-236 78-276Q30-232-24-272Q-70-226-126-246Q-134-196-184-178z"
)
CURLS = (
    "M-178-186a44 44 0 0 1-8-80a48 48 0 0 1 52-68a50 50 0 0 1 80-40a52 52 0 0 1 92-6a50 50 0 0 1 84 30"
    "a48 48 0 0 1 62 60a44 44 0 0 1 10 78q-26-14-30-46a36 36 0 0 1-58-14a38 38 0 0 1-66-6a38 38 0 0 1-68 4"
    "a38 38 0 0 1-64 18a36 36 0 0 1-46 30q-6 34-40 40z"
)
TUFT = "M-60-330Q-76-390-40-412Q-30-380-12-376Q0-430 46-432Q30-396 46-376Q76-400 104-384Q76-366 76-326Q10-290-60-330z"
SPRAY = "M-14-370Q-90-400-80-456Q-36-456-12-424Q0-490 44-476Q52-446 40-420Q80-450 110-424Q90-380 34-370z"
HAIRDOS = ("bald", "curl", "tuft", "fringe", "curls", "pigtails", "puffs", "topknot")
BROWS = line("M-62-200q22-18 46-10M92-212q24-6 42 12", 9)
SAD_BROWS = line("M-66-192q28-2 50-22M92-214q18 20 44 22", 9)
OPEN_EYES = "".join(ellipse(x, -142, 20, 26, INK) + ellipse(x + 6, -152, 7, 8, "#fff") for x in (-34, 110))
WIDE_EYES = "".join(ellipse(x, -144, 34, 38, "#fff", 9) + ellipse(x + 3, -142, 15, 17, INK) for x in (-34, 110))
HAPPY_EYES = line("M-58-132q22-32 46 0M88-134q21-32 44 0", 14)
SHUT_EYES = line("M-60-142q24 26 50 0M86-144q23 26 48 0", 13)
TEARS = "".join(inked(f"M{x}-122q-30 44 0 50q30-6 0-50z", "#8fd8ff", 7) for x in (-76, 150))
LAUGH = inked("M4-70q42 12 84-2q-8 64-42 62q-36 0-42-60z", MOUTH, 11) + ellipse(46, -25, 19, 10, TONGUE)
TOOTH = blob("M35-60h22v16h-22z", "#fff")
SMILE = line("M6-64q40 40 80-2", 12)
OH = ellipse(46, -46, 19, 23, MOUTH, 10)
WAIL = inked("M-8-14q0-72 54-72t54 72q-54 14-108 0z", MOUTH, 11) + ellipse(46, -24, 28, 11, TONGUE)
DUMMY = (
    ellipse(46, -52, 54, 34, "#3fd0c9", 11)
    + tube("M22-46a27 30 0 1 0 50 0", 8, "#fff", 7)
    + ellipse(46, -54, 18, 16, "#fff", 9)
)
FACES = {
    "smile": BROWS + OPEN_EYES + SMILE,
    "joy": BROWS + OPEN_EYES + LAUGH + TOOTH,
    "laugh": BROWS + HAPPY_EYES + LAUGH + TOOTH,
    "dummy": BROWS + OPEN_EYES + DUMMY,
    "asleep": BROWS + SHUT_EYES + OH,
    "wow": place(BROWS, y=-10) + WIDE_EYES + OH,
    "cry": SAD_BROWS + line("M-62-160l46 18l-46 14M136-162l-46 18l46 14") + TEARS + WAIL,
    "grumpy": line("M-66-198l56 22M86-178l52-24", 12) + OPEN_EYES + line("M14-42q32-28 64 0", 12),
    "yum": BROWS + HAPPY_EYES + inked("M42-46q6 38 30 30t8-44z", TONGUE, 9) + SMILE,
}


@dataclass(frozen=True, kw_only=True)
class Baby:
    """A baby in a romper."""

    pose: str = "cheer"  # one of POSES
    hairdo: str = "curl"  # one of HAIRDOS
    face: str = "joy"  # a key of FACES, or "" for none
    skin: str = SKINS[2]
    hair: str = "#6b3320"
    clothes: str = "#ffd95a"
    trim: str = CREAM  # bib and socks
    bow: str = ""  # the colour of a hair bow
    tilt: float = -5
    behind_body: str = ""
    over_body: str = ""  # under the hands, so a prop at (0, 170) is held in the "hold" pose
    over_head: str = ""

    def figure(self) -> str:
        """The whole baby: about 420 units up from the origin and 360 down."""
        drawn = (
            self._sitting() if self.pose in ARMS else {"crawl": self._crawling, "swaddled": self._swaddled}[self.pose]()
        )
        head = place(self._head(), turn=self.tilt)
        return self.behind_body + drawn + (place(head, 130, 70) if self.pose == "crawl" else head)

    def portrait(self, x: float = 338, drop: float = 0, scale: float = 0.6, flip: bool = False) -> str:
        """The baby sitting just above the bottom edge of a portrait."""
        return place(self.figure(), x, 590 - 360 * scale + drop, scale, flip=flip)

    def cameo(self) -> str:
        """The head alone, centred on the origin, to the same scale as `Person.cameo`."""
        return place(self._head(), 0, 175)

    def _sitting(self) -> str:
        romper = inked("M-120 10Q-190 170-165 300Q0 370 175 300Q195 170 120 10z", self.clothes)
        shade = blob("M-116 20Q-180 170-158 294l50 16Q-136 170-80 20z", darker(self.clothes))
        leg = (
            inked("M40 250Q120 205 205 245L215 345Q110 365 30 335", self.clothes)
            + ellipse(215, 285, 52, 72, self.trim, 12, turn=18)
            + ellipse(211, 300, 22, 28, darker(self.trim), opacity=0.4, turn=18)
        )
        bib = inked("M-100 20Q-105 160 4 162Q112 160 104 20z", self.trim, 12)
        heart = blob("M4 136C-56 94-22 64 4 90C30 64 64 94 4 136z", "#f0506e")
        left, right = ARMS[self.pose]
        sleeves = place(tube(ARM_PATHS[left][0], 76, self.clothes), flip=True) + tube(
            ARM_PATHS[right][0], 76, self.clothes
        )
        shoulders = "".join(ellipse(x, 78, 46, 44, self.clothes) for x in (-98, 98))
        hands = place(self._hand_on(left), flip=True) + self._hand_on(right)
        return romper + shade + leg + place(leg, flip=True) + sleeves + shoulders + bib + heart + self.over_body + hands

    def _hand_on(self, arm: str) -> str:
        _, x, y, turn = ARM_PATHS[arm]
        return place(fist(self.skin), x, y, 1.45, turn) if arm == "grip" else self._hand(x, y, turn)

    def _hand(self, x: float, y: float, turn: float) -> str:
        palm = "M-32 30q-14-14-12-26q-26-22-10-36q12-8 24 8q4-30 32-28q44 0 42 44q0 26-12 38q-32 14-64 0z"
        return place(inked(palm, self.skin, 11) + line("M-4-48v22M20-44l-3 20", 7), x, y, turn=turn)

    def _crawling(self) -> str:
        far = darker(self.clothes)
        return (
            tube("M150 150L212 286", 76, far)
            + self._hand(250, 322, 105)
            + tube("M-60 200L-50 310H-130", 84, far)
            + ellipse(-322, 292, 42, 62, self.trim, 12, turn=-20)
            + inked(
                "M120 60C0 30-230 10-236 160Q-236 220-208 262H-290V352H-160Q-110 352-100 268Q40 290 130 240z",
                self.clothes,
            )
            + line("M-100 268q0-40-20-66", 10)
            + self.over_body
            + inked("M10 180L26 290Q30 326 70 326T116 290L122 180", self.clothes)
            + self._hand(108, 322, 100)
        )

    def _swaddled(self) -> str:
        return (
            inked("M-170-30C-240 150-150 356 5 356S250 150 184-30z", self.clothes)
            + inked("M188-20C120 110-20 190-150 236Q-96 356 5 356C160 356 250 150 188-20z", darker(self.clothes), 11)
            + line("M-176 0Q-110 100 10 152", 11)
            + "".join(ellipse(x, y, 13, 13, self.trim) for x, y in ((-140, 120), (-70, 160), (120, 150), (50, 230)))
            + "".join(ellipse(x, y, 13, 13, self.trim) for x, y in ((-50, 270), (130, 250), (30, 310)))
            + self.over_body
        )

    def _head(self) -> str:
        behind, hair = self._hair()
        bow = inked("M0 0L-70-44Q-90 0-70 44zM0 0L70-44Q90 0 70 44z", self.bow, 11) + ellipse(
            0, 0, 20, 22, self.bow, 11
        )
        return (
            behind
            + ellipse(200, -140, 30, 38, self.skin, 13)
            + inked("M-180-190C-190-420 200-420 196-180C240-40 130 36 10 36C-110 36-205-40-180-190z", self.skin, 15)
            + hair
            + inked("M-172-176C-240-200-244-84-172-92", self.skin, 14)
            + line("M-202-146q16-2 22 16", 8)
            + ellipse(-78, -78, 42, 28, "#ff5a5a", opacity=0.35)
            + ellipse(154, -82, 30, 26, "#ff5a5a", opacity=0.35)
            + line("M32-108q16-14 28 2", 10)
            + (FACES[self.face] if self.face else "")
            + (place(bow, -110, -318, turn=-30) if self.bow else "")
            + self.over_head
        )

    def _hair(self) -> tuple[str, str]:
        """What lies behind the head, and what lies on it."""
        fringe, curls = inked(FRINGE, self.hair), inked(CURLS, self.hair)
        tail = inked("M160-290C200-400 320-350 300-220Q270-262 236-240Q200-230 160-290z", self.hair)
        puff = ellipse(172, -352, 76, 72, self.hair, 13)
        spray = inked(SPRAY, self.hair)
        return {
            "bald": ("", ""),
            "curl": ("", tube("M6-344C-34-420 60-456 72-408C76-380 40-374 36-396", 10, self.hair, 7)),
            "tuft": ("", inked(TUFT, self.hair, 11)),
            "fringe": ("", fringe),
            "curls": ("", curls),
            "pigtails": (tail + place(tail, 12, flip=True), fringe),
            "puffs": (puff + place(puff, 12, flip=True), curls),
            "topknot": (spray, fringe + ellipse(10, -376, 36, 16, self.trim, 10)),
        }[self.hairdo]
