"""Draw the Decibels' instruments that have no emoji, each centred on the origin at portrait size."""

from artwork.kit import CREAM, INK, blob, clip, ellipse, inked, line, place, rect, tube

from .palette import BRASS, COAL, COFFEE, PURPLE, RED, STEEL, WHITE, WOOD

DULL_BRASS = "#c98416"


def _bell(length: int, radius: int) -> str:
    """A horn's flare, opening to the right."""
    flare = f"M0-16Q{length * 0.75} -18 {length} {-radius}V{radius}Q{length * 0.75} 18 0 16"
    return inked(flare, BRASS, 7) + ellipse(length, 0, radius * 0.26, radius, DULL_BRASS, 7)


def tuba() -> str:
    valves = "".join(tube(f"M{x} -10v110", 14, BRASS, 6) + ellipse(x, -24, 12, 7, WHITE, 5) for x in (-62, -34, -6))
    return (
        tube("M-190-150q60 0 80 60v60", 12, BRASS, 6)
        + tube("M-70-40q-44 0-44 50v80q0 70 84 70t84-70V-20", 46, BRASS, 7)
        + valves
        + place(_bell(130, 72), 54, 0, 1.7, -90)
        + line("M64-70V80", 8, CREAM)
    )


def trombone() -> str:
    """Its mouthpiece is at the origin."""
    slide = tube("M10 0H290a22 22 0 0 1 0 44H96", 10, BRASS, 6) + tube("M150 0v44", 8, BRASS, 5)
    bend = tube("M96 44Q62 44 62-6T110-56", 10, BRASS, 6)
    return bend + slide + inked("M-4-14L22-6V6L-4 14z", STEEL, 5) + place(_bell(130, 60), 104, -56)


def bagpipes() -> str:
    drone = tube("M0 0V-300", 14, COFFEE, 6) + "".join(
        rect(-16, y, 32, 20, CREAM, 5, radius=5) for y in (-320, -230, -140)
    )
    drones = "".join(
        place(drone, x, -20, scale, turn) for x, scale, turn in ((10, 1.15, 12), (40, 1, 24), (66, 0.8, 38))
    )
    pipes = tube("M-50-40L-118-196", 10, COFFEE, 6) + tube("M-70 30L-130 140", 14, COFFEE, 6)
    outline = "M-104-10Q-90-70-20-66Q60-76 100-30Q124 40 50 68Q-20 84-70 50Q-110 36-104-10z"
    checks = line("M-60-80V90M0-80V90M60-80V90M-120-26H120M-120 30H120", 14, "#b283e8")
    return drones + pipes + clip(blob(outline, WHITE), blob(outline, PURPLE) + checks) + line(outline, 7)


def harp() -> str:
    tops = (-126, -140, -166, -194, -210, -220, -220)
    strings = line(
        "".join(f"M{x} {top}V{90 + x * 1.45:.0f}" for x, top in zip(range(-70, 80, 24), tops, strict=True)), 4
    )
    frame = tube("M-110-130L84 220", 34, WOOD, 7) + tube("M-110-130C-40-90-10-250 96-220", 26, BRASS, 7)
    return strings + frame + tube("M96-236V220", 24, BRASS, 7) + rect(40, 210, 96, 30, BRASS, 7, radius=8)


def drum(color: str) -> str:
    shell = inked("M-90 0v90q90 40 180 0V0z", color, 7) + line("M-84 22l34 72l34-62l36 68l34-72l30 56", 6, CREAM)
    return shell + ellipse(0, 0, 90, 26, CREAM, 7)


def cymbal() -> str:
    return tube("M0 0V330", 8, STEEL, 5) + ellipse(0, -8, 18, 14, BRASS, 6) + ellipse(0, 0, 80, 14, BRASS, 6)


def beater(head: str = WOOD, radius: int = 11) -> str:
    """A drumstick, held at the origin and pointing up."""
    return tube("M0 56V-130", 10, "#f5d9a0", 5) + ellipse(0, -134, radius, radius * 1.2, head, 5)


def keyboard() -> str:
    whites = "".join(rect(x, -20, 40, 80, WHITE, 5) for x in range(-240, 240, 40))
    blacks = "".join(rect(-211 + 40 * key, -20, 22, 46, INK) for key in (0, 1, 3, 4, 5, 7, 8, 10))
    return rect(-260, -44, 520, 120, RED, 7, radius=14) + whites + blacks


def triangle() -> str:
    return line("M0-110v46", 5) + tube("M-44 50H62L0-60L-58 36", 10, STEEL, 5)


def gong() -> str:
    frame = tube("M-130 300V-150M130 300V-150M-146-150H146", 18, RED, 6) + line("M-40-140v44M40-140v44", 5)
    return (
        frame
        + ellipse(0, 0, 112, 112, BRASS, 7)
        + ellipse(0, 0, 80, 80, "none", 5, ink=DULL_BRASS)
        + ellipse(0, 0, 34, 34, DULL_BRASS)
    )


def saucepan(color: str) -> str:
    """Upside down."""
    return (
        tube("M60 20h70", 14, COAL, 6)
        + inked("M-70 44V-20q0-20 20-20H50q20 0 20 20V44z", color, 7)
        + line("M-50-14v36", 7, WHITE)
    )
