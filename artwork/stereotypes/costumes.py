"""Draw things to wear, in the kit's head, body or baby coordinates."""

from artwork.kit import CREAM, INK, blob, ellipse, inked, line, place, rect, tube

from .palette import BRASS, COAL, ORANGE, PINK, PURPLE, SKY, STEEL, TEAL, WHITE, YELLOW
from .things import daisy

# Worn on the head


def headband(color: str, stripe: str = WHITE, back: int = 240) -> str:
    """`back` is the x at which it meets the back of the head or hair."""
    y = 256 + (240 - back) // 2
    band = inked(f"M{back} {y}Q400 196 552 222l10 54Q400 250 {back - 4} {y + 58}z", color, 12)
    return band + line(f"M{back + 12} {y + 25}Q400 223 546 247", 11, stripe)


def flower_crown() -> str:
    blooms = ((238, 268, WHITE), (310, 226, PINK), (390, 204, WHITE), (468, 200, ORANGE), (540, 218, WHITE))
    return "".join(place(daisy(petals), x, y, 1.15, turn=x) for x, y, petals in blooms)


def round_shades(color: str) -> str:
    lenses = "".join(
        ellipse(x, 368, rx, 48, color, 11) + line(f"M{x - 22} 362l20-20", 9, WHITE) for x, rx in ((412, 50), (532, 42))
    )
    return line("M362 358L280 344M462 360h28", 11) + lenses


def goggles(strap: str, y: int = 228, back: int = 240) -> str:
    """On the forehead, unless y brings them down. The strap runs to x = `back`."""
    lenses = "".join(
        ellipse(x, 0, rx, 54, BRASS, 12) + ellipse(x, 0, rx - 19, 35, SKY, 8) + line(f"M{x - 14} 2l16-16", 8, WHITE)
        for x, rx in ((524, 48), (412, 56))
    )
    return place(inked(f"M380-22Q290-16 {back + 6} 14l-10 44Q290 28 380 22z", strap, 11) + lenses, y=y)


def headphones(color: str) -> str:
    cup = ellipse(262, 392, 58, 78, color, 13) + ellipse(252, 392, 27, 42, CREAM, 9)
    return tube("M262 330C230 90 470 50 540 190", 22, color, 12) + cup


def headset() -> str:
    return tube("M266 400Q290 500 384 504", 6, STEEL, 7) + ellipse(392, 504, 26, 19, COAL, 9)


def hair_bow(color: str, x: int, y: int) -> str:
    loops = inked("M0 0L-84-52Q-108 0-84 52zM0 0L84-52Q108 0 84 52z", color, 12)
    return place(loops + ellipse(0, 0, 24, 26, color, 12), x, y, turn=-32)


def party_hat(color: str) -> str:
    outline = "M-84 0L0-220L84 0Q0 34-84 0z"
    cone = blob(outline, color) + line("M-54-70l114 22M-28-136l62 14", 16, WHITE) + line(outline)
    return place(cone + ellipse(0, -224, 26, 26, YELLOW, 11), 370, 170, turn=-12)


def witch_hat() -> str:
    cone = inked("M262 200Q300 60 250 10L170 30Q230-90 340-50Q440 10 520 170z", COAL)
    band = inked("M266 160Q390 170 496 124l26 50Q400 226 258 216z", PURPLE, 10)
    buckle = place(rect(-26, -26, 52, 52, "none", 13, ink=BRASS), 420, 176, turn=-12)
    return ellipse(392, 214, 280, 52, COAL, 13, turn=-9) + cone + band + buckle


def colander() -> str:
    holes = "".join(
        ellipse(x, y, 9, 9, INK) for x, y in ((310, 210), (370, 200), (430, 194), (490, 194), (350, 152), (416, 140))
    )
    aerial = line("M390 100l-22-20l40-18l-40-20l22-18", 11) + ellipse(392, 6, 24, 24, YELLOW, 10)
    return aerial + inked("M236 268C220 50 550 30 562 230z", STEEL) + holes + tube("M214 280L586 234", 16, STEEL, 11)


FANGS = inked("M434 468l13 44l19-36zM482 474l16 36l12-50z", WHITE, 7)

# Worn on the body


def beads(color: str = TEAL, other: str = YELLOW) -> str:
    left = ((344, 548), (342, 602), (354, 656), (378, 708), (416, 750))
    right = ((470, 768), (524, 750), (558, 706), (578, 656), (588, 604))
    return "".join(ellipse(x, y, 27, 27, (other, color)[i % 2], 10) for i, (x, y) in enumerate(left + right))


def necktie(color: str) -> str:
    blade = inked("M470 660L436 920L494 990L550 920L512 660z", color, 12)
    return blade + line("M464 780l56-36M454 860l78-50", 12, WHITE) + inked("M456 606h70l-14 58h-42z", color, 12)


def bow_tie(color: str) -> str:
    return place(inked("M0 0L-90-50v100zM0 0L90-50v100z", color) + ellipse(0, 0, 24, 26, color, 12), 480, 620)


def apron(color: str) -> str:
    bib = inked("M330 720H620L640 1200H290z", color) + rect(400, 850, 150, 110, "none", 10, radius=20)
    return tube("M345 720L335 545M606 720L596 570", 22, color, 11) + bib


def medal(ribbon: str, x: int = 480, y: int = 830, metal: str = BRASS) -> str:
    disc = (
        ellipse(x, y, 70, 70, metal, 12) + ellipse(x, y, 48, 48, "none", 6) + line(f"M{x - 14} {y - 12}l18-14v52", 11)
    )
    return tube(f"M350 550L{x} {y - 60}L580 570", 24, ribbon, 10) + disc


def cape(lining: str) -> str:
    """Goes behind the body."""
    return inked("M470 640L90 250Q200 330 300 300H640Q730 330 860 250L640 640z", lining, 15) + inked(
        "M300 540Q10 600-50 1200H950Q880 600 620 540z", COAL, 15
    )


# Worn by a baby


def baby_band(color: str) -> str:
    return inked("M-176-268Q10-330 184-272l14 50Q10-278-186-212z", color, 12) + line(
        "M-168-243Q10-304 180-249", 10, WHITE
    )
