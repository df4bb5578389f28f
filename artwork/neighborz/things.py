"""Draw the props that several families use, in portrait coordinates."""

from artwork.kit import CREAM, INK, blob, ellipse, inked, line, place, rect, tube

from .colors import ORANGE, WATER, WHITE, WOOD

SPLAT = (
    "M-34-14C-40-40-12-38-2-28C8-20 14-48 30-42C44-34 22-18 34-10C60-6 54 20 34 16C22 16 30 44 14 44C0 44 6 26-8 28"
    "C-24 34-50 30-44 12C-40 2-32 0-34-14zM50-30a6 6 0 1 0 .1 0zM-28 40a5 5 0 1 0 .1 0z"
)


def splat(x: float, y: float, scale: float, color: str, turn: float = 0) -> str:
    """A blot of paint, mud or chocolate, 100 units across."""
    return place(blob(SPLAT, color), x, y, scale, turn)


def dots(spots: list[tuple[int, int]], radius: float, color: str, width: float = 0) -> str:
    """Crumbs, bubbles or berries."""
    return "".join(ellipse(x, y, radius, radius, color, width) for x, y in spots)


def handprint(x: float, y: float, color: str, turn: float = 0) -> str:
    """A small hand's mark in wet paint."""
    palm = ellipse(0, 0, 18, 17, color) + line("M-12 2l-18-14M-9-12l-7-24M2-12v-30M11-10l10-24", 10, color)
    return place(palm, x, y, turn=turn)


def goldfish(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A fish 120 units long, facing left."""
    width = 5 / scale
    body = inked("M30 0L66-28Q56 0 66 28z", "#f2662f", width) + ellipse(-8, 0, 48, 32, ORANGE, width)
    fins = inked("M-22-26Q0-56 24-20zM-6 26l22 18l6-24z", "#f2662f", width)
    eye = ellipse(-30, -7, 10, 10, WHITE, width * 0.6) + ellipse(-32, -7, 4.5, 4.5, INK)
    return place(fins + body + eye + line("M-52 10h14M4-12q8 6 0 12q8 6 0 12", width * 0.7), x, y, scale, turn)


def eyes(x: float, y: float, scale: float = 1, look: float = -4) -> str:
    """Two round eyes that bring a thing to life."""
    pair = "".join(ellipse(at, 0, 13, 15, WHITE, 4) + ellipse(at + look, 1, 6, 7, INK) for at in (-14, 14))
    return place(pair, x, y, scale)


def bubble(x: float, y: float, radius: float) -> str:
    """A round speech bubble whose tail points down and left."""
    outline = "M-74 67A100 100 0 1 1-42 91L-104 122z"
    return place(inked(outline, WHITE, 700 / radius), x, y, radius / 100)


def plate(x: float, y: float, radius: float) -> str:
    """A plate seen from the side."""
    return ellipse(x, y, radius, radius / 5, WHITE, 6) + ellipse(x, y - 2, radius * 0.66, radius / 10, "#dfe3f0")


def table(x: float, y: float, half: float, color: str = WOOD) -> str:
    """A little table whose top is at y."""
    legs = tube(f"M{x - half + 26} {y + 10}V660M{x + half - 26} {y + 10}V660", 16, color, 6)
    return legs + rect(x - half, y, 2 * half, 22, color, 6, radius=8)


def easel(x: float, y: float, picture: str = "", paper: str = CREAM) -> str:
    """A canvas 200 by 240 centred on x, y. The picture's origin is the middle of the canvas."""
    legs = tube("M0-150V-100M-40 100L-74 420M40 100L74 420", 14, WOOD, 6)
    canvas = rect(-100, -120, 200, 240, paper, 7, radius=6) + picture
    return place(legs + canvas + rect(-108, 116, 216, 20, WOOD, 6, radius=6), x, y)


def flowerpot(x: float, y: float, scale: float = 1) -> str:
    """A clay pot 140 wide, the middle of its rim at x, y."""
    clay, width = "#e0763c", 7 / scale
    pot = inked("M-58 24L-44 124H44L58 24z", clay, width) + blob("M-54 28l3 18H51l3-18z", INK, 0.18)
    return place(pot + rect(-70, -4, 140, 34, clay, width, radius=8), x, y, scale)


def waves(y: float, color: str = WATER, width: float = 7) -> str:
    """A pool of water from y down to the bottom edge, rounded off at both ends."""
    return inked(f"M6 660Q20 {y + 30} 58 {y - 8}" + "q35 36 70 0" * 8 + f"Q656 {y + 30} 669 660z", color, width)


def fishing_rod(x: float, y: float, tip: tuple[int, int], hook_y: float) -> str:
    """A rod held at x, y, its line hanging from the tip down to hook_y."""
    pole = tube(f"M{x - 8} {y + 60}Q{x + 10} {tip[1] - 30} {tip[0]} {tip[1]}", 8, WOOD, 5)
    return line(f"M{tip[0]} {tip[1]}V{hook_y}", 4) + pole


def zeds(x: float, y: float, scale: float = 1) -> str:
    """Snores rising to the right."""
    letters = (place(tube("M-16-16h32l-32 32h32", 8, WHITE, 5), 44 * n, -58 * n, 0.7 + 0.3 * n, 10) for n in range(3))
    return place("".join(letters), x, y, scale)
