"""Draw each family's badge, 100 across and centred on the origin. Outlines differ, so none relies on its colour."""

from artwork.kit import ellipse, inked, line, place, rect

from .palette import STEEL, WHITE, YELLOW
from .things import daisy, mug, note, percent

COLOR = "currentColor"  # the template paints it in the family's colour
WEIGHTS = rect(18, -27, 17, 54, COLOR, 5, radius=5) + rect(35, -17, 12, 34, COLOR, 5, radius=4)
TAG = inked("M0-50L28-24V42H-28V-24z", COLOR, 5) + ellipse(0, -29, 5, 5, WHITE, 3) + place(percent(), 0, 11, 0.82)

GHOST = inked("M-34 44V-8c0-50 68-50 68 0V44l-17-13L0 44L-17 31z", COLOR, 5) + "".join(
    ellipse(x, y, 7, ry, WHITE) for x, y, ry in ((-14, -12, 10), (14, -12, 10), (0, 13, 7))
)

BULB = (
    rect(-13, 22, 26, 24, STEEL, 5, radius=7)
    + inked("M-15 26C-15 8-31 4-31-16a31 31 0 0 1 62 0C31 4 15 8 15 26z", COLOR, 5)
    + line("M-5 20L-13-14l8 6l5-9l5 9l8-6L5 20", 4, WHITE)
)

EMBLEMS = {
    "freewheel": place(daisy(COLOR, WHITE, 5), scale=0.92),
    "hustle": place(rect(-30, -6, 60, 12, STEEL, 5) + WEIGHTS + place(WEIGHTS, flip=True), turn=-30, scale=0.98),
    "sellwell": place(TAG, turn=30, scale=0.92),
    "decibel": note(0, 1, COLOR, scale=1.06),
    "perk": place(mug(COLOR, 8), -7, 14, 0.64) + line("M-19-28q-7-6 0-11t0-8M5-28q-7-6 0-11t0-8", 5),
    "gloom": GHOST,
    "tinker": BULB,
    "actions": inked("M14-46L-30 10H-4L-14 46L30-12H4z", YELLOW, 5),
}
