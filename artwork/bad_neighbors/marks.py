"""Draw the corner symbols: each suit, each suit crossed out, and the two kinds of action."""

from artwork.kit import INK, ellipse, inked, line, place

from .pen import BONE, GOLD, NIGHT, PINK, STEEL, WHITE, paired

SIZE = (300, 300)
FORBIDDEN = "#e01f3d"

# Each symbol is centred on the origin and fits a circle of radius 105.
BRAIN = inked(
    "M-88 18C-108-8-90-44-66-44C-60-74-22-80-6-66C14-82 54-74 60-50C92-50 108-14 90 8C98 36 72 56 46 50"
    "L44 78H20L12 50C-6 62-30 58-40 44C-64 56-90 42-88 18z",
    PINK,
    9,
) + line(
    "M-66-44q-2 22 20 24M-6-66q-14 22 4 38M60-50q-6 20-28 18M-66 14q18-18 38-2t36-8M66-8q-26 0-26 26M-40 44l6-12", 8
)
BLOOD_DROP = inked("M0-100C22-54 66-16 66 30A66 64 0 0 1-66 30C-66-16-22-54 0-100z", "#ff4a5c", 9) + line(
    "M-20-26q-16 20-21 40", 12, WHITE
)
SAUCER = (
    inked("M-30 30L-52 80H52L30 30z", "#fff3a0", 9)
    + ellipse(0, 6, 100, 36, "#4fd6c4", 9)
    + inked("M-48-14C-50-88 50-88 48-14Q0 6-48-14z", "#d6f6ff", 9)
    + "".join(ellipse(x, y, 9, 9, INK) for x, y in ((-68, 7), (-26, 21), (26, 21), (68, 7)))
)
GOAT = (
    paired(inked("M10-40C14-100 74-104 90-54C66-74 46-64 40-28z", BONE, 9))
    + paired(inked("M36-26Q76-34 100-4Q66 16 36 0z", "#ff9b3d", 9))
    + inked("M-18 60L0 104L18 60z", BONE, 9)
    + inked("M0-50C58-50 50 0 32 28Q30 72 0 72T-32 28C-50 0-58-50 0-50z", "#ffb13d", 9)
    + paired(line("M14-2l18-12M0 50l11-9", 10))
)
BOLT = inked("M28-100L-62 16H-10L-28 100L62-22H8z", GOLD, 9)
SHIELD = inked("M0-92Q36-66 76-66C80 20 50 66 0 96C-50 66-80 20-76-66Q-36-66 0-92z", STEEL, 9) + place(BOLT, scale=0.62)
SUITS = {"zombie": BRAIN, "vampire": BLOOD_DROP, "alien": SAUCER, "demonic": GOAT}


def _badge(symbol: str) -> str:
    return ellipse(0, 0, 148, 148, INK) + ellipse(0, 0, 133, 133, NIGHT, 11, ink=BONE) + place(symbol, scale=1.1)


def _crossed_out(symbol: str) -> str:
    slash = "M-87-87L87 87"
    ring = ellipse(0, 0, 127, 127, "none", 22, ink=FORBIDDEN)
    disc = ellipse(0, 0, 143, 143, WHITE, 10)
    return disc + place(symbol, scale=1.04) + line(slash, 24, WHITE) + ring + line(slash, 18, FORBIDDEN)


def marks() -> dict[str, str]:
    """Each mark by its file's name."""
    centred = {name: _badge(symbol) for name, symbol in {**SUITS, "action": BOLT, "defense": SHIELD}.items()}
    centred |= {f"anti-{name}": _crossed_out(symbol) for name, symbol in SUITS.items()}
    return {name: place(mark, 150, 150) for name, mark in centred.items()}
