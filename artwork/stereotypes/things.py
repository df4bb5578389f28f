"""Draw the props that several pictures need. Those that take no x and y are centred on the origin."""

from artwork.kit import CREAM, INK, blob, ellipse, inked, line, mix, place, rect, tube

from .palette import COAL, COFFEE, RED, STEEL, WHITE, WOOD, YELLOW


def ring_of(drawing: str, count: int) -> str:
    """Copies of a drawing turned evenly about the origin."""
    return "".join(place(drawing, turn=360 * step / count) for step in range(count))


def daisy(petals: str = WHITE, heart: str = YELLOW, width: float = 7) -> str:
    outline = "M-10-17a17 19 0 1 1 20 0a19 17 0 1 1 10 17a18 18 0 1 1-10 17a17 19 0 1 1-20 0a18 18 0 1 1-10-17"
    return inked(outline + "a19 17 0 1 1 10-17z", petals, width) + ellipse(0, 0, 13, 13, heart, width * 0.8)


def cog(color: str, hub: str) -> str:
    """About 100 across."""
    return ring_of(blob("M-7-48h14l5 16h-24z", color), 8) + ellipse(0, 0, 36, 36, color) + ellipse(0, 0, 14, 14, hub)


def percent(color: str = INK, width: float = 7) -> str:
    return line("M12-19L-12 19", width, color) + "".join(
        ellipse(x, x * 1.2, 6, 7, "none", width * 0.75, ink=color) for x in (-11, 11)
    )


def price_tag(x: float, y: float, turn: float = 0, scale: float = 1, color: str = YELLOW) -> str:
    """It hangs by its string from x, y."""
    tag = inked("M0 22L32 52V128H-32V52z", color, 6) + ellipse(0, 46, 6, 6, WHITE, 4) + line("M0 0v42", 4)
    return place(
        tag + place(line("M13-12C4-24-18-18-13-6C-9 3 14-3 14 10C12 22-8 22-14 12M0-26v52", 6), 0, 90),
        x,
        y,
        scale,
        turn,
    )


def note(x: float, y: float, color: str = YELLOW, turn: float = 0, scale: float = 1) -> str:
    quavers = "M-16-30L34-42V18a16 13 0 1 1-10-12V-20L-6-13V30a16 13 0 1 1-10-12z"
    return place(inked(quavers, color, 5), x, y, scale, turn)


def din(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Three waves of sound heading right from x, y."""
    return place(tube("M14-24q16 24 0 48M42-44q30 44 0 88M70-64q44 64 0 128", 7, WHITE, 4), x, y, scale, turn)


def jitters(x: float, y: float, reach: float = 150) -> str:
    """Marks on both sides of something that will not keep still."""
    marks = line(f"M{reach} -46l12 15l-12 15l12 16l-12 15l12 15M{reach + 26} -26l9 13l-9 13l9 13", 6)
    return place(marks + place(marks, flip=True), x, y)


def whoosh(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Speed lines that trail left from x, y."""
    return place(tube("M0-40h-70M-14 0h-100M0 40h-60", 7, WHITE, 4), x, y, scale, turn)


def steam(x: float, y: float, scale: float = 1, color: str = WHITE) -> str:
    return place(tube("M-20 0q-14-16 0-32t0-32M16-6q-14-16 0-32t0-32", 7, color, 4), x, y, scale)


def mug(color: str, width: float = 7) -> str:
    """About 100 across, with its handle on the right."""
    cup = inked("M-48-40h96v44q0 44-40 44h-16q-40 0-40-44z", color, width)
    brew = ellipse(0, -40, 48, 13, CREAM, width) + ellipse(0, -39, 39, 8, COFFEE)
    return tube("M46-20c42-8 40 48-4 42", 10, color, width) + cup + line("M-33-12v18q0 14 9 22", 6, WHITE) + brew


def paper_cup(x: float, y: float, scale: float = 1, turn: float = 0, sleeve: str = WOOD) -> str:
    cup = inked("M-36-44h72l-10 100h-52z", WHITE, 6) + inked("M-35-14h70l-4 44h-62z", sleeve, 6)
    lid = inked("M-30-50l4-14h52l4 14z", COAL, 6) + rect(-42, -52, 84, 13, COAL, 6, radius=5)
    return place(cup + place(bean(), 0, 8, 0.55, 30) + lid, x, y, scale, turn)


def bean(color: str = COFFEE, crease: str = CREAM) -> str:
    return ellipse(0, 0, 19, 27, color) + line("M2-22q-10 12-2 22t-2 22", 4, crease)


def bat(x: float, y: float, scale: float = 1, turn: float = 0, color: str = COAL, width: float = 5) -> str:
    """With no outline it is a plain silhouette."""
    outline = (
        "M-8-16L-15-32L-19-8Q-40-6-48-30Q-80-16-78 18Q-62 4-52 22Q-36 8-26 28Q-12 20 0 36"
        "Q12 20 26 28Q36 8 52 22Q62 4 78 18Q80-16 48-30Q40-6 19-8L15-32L8-16z"
    )
    eyes = ellipse(-7, -2, 4, 5, YELLOW) + ellipse(7, -2, 4, 5, YELLOW) if width else ""
    return place(inked(outline, color, width) + eyes, x, y, scale, turn)


def loudspeaker(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    cones = "".join(
        ellipse(0, top, r, r, STEEL, 6) + ellipse(0, top, r * 0.42, r * 0.42, RED, 5)
        for top, r in ((-62, 28), (36, 54))
    )
    return place(rect(-72, -110, 144, 220, COAL, 7, radius=12) + cones, x, y, scale, turn)


def puff(x: float, y: float, scale: float, color: str) -> str:
    """A ball of smoke, about 130 across."""
    outline = "M-44-24a28 28 0 0 1 44-24a28 28 0 0 1 46 20a27 27 0 0 1 4 50a30 30 0 0 1-48 22a30 30 0 0 1-48-18"
    curl = line("M-18 6q4 18 24 14", 4 / scale)
    return place(inked(outline + "a26 26 0 0 1 2-50z", color, 5 / scale) + curl, x, y, scale)


def carton(x: float, y: float, w: float, h: float, color: str = WOOD, turn: float = 0) -> str:
    """A taped box, centred on x, y."""
    tape = rect(-13, -h / 2, 26, h * 0.4, CREAM, 5)
    side = rect(-w / 2, -h / 2, w * 0.13, h, mix(color, INK, 0.18))
    return place(
        rect(-w / 2, -h / 2, w, h, color) + side + rect(-w / 2, -h / 2, w, h, "none", 7) + tape, x, y, turn=turn
    )
