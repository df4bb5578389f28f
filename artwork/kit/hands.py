"""Draw the hands that the stock bodies lack.

A lone finger or a stick that rises from the middle of a hand reads as a rude gesture. So these hands are seen from
the side: the fingers lie across whatever they hold, and the index finger points ahead, never up.
"""

from .svg import ellipse, inked, line, tube


def fist(skin: str) -> str:
    """A hand about 70 units across, closed round something upright at the origin. Its wrist is below."""
    return (
        inked("M-34-14q0-22 22-22h32q18 0 18 18v30q0 24-24 24h-24q-24-4-24-28z", skin, 7)
        + line("M36-17h-26M37 0h-26M35 17h-22", 5)
        + tube("M-24 2q-4-26 20-34", 15, skin, 6)
        + ellipse(-20, 8, 10.5, 16, skin)
    )


def pointing_hand(skin: str) -> str:
    """A hand that points to the right, in body units. Its wrist is at the origin and its fingertip at (150, -178)."""
    outline = "M-42 0Q-40-30-58-62Q-78-110-54-140Q-38-160-6-166L128-196a19 19 0 0 1 9 37L56-138L50-46Q40-30 42 0z"
    curled = "".join(tube(finger, 20, skin, 9) for finger in ("M26-52l30-7", "M22-81l44-10", "M20-111l52-12"))
    thumb = inked("M-34-112Q-16-146 30-142a17 17 0 0 1 0 34Q6-108-4-84", skin, 9)
    return inked(outline, skin, 11) + curled + thumb
