"""Draw each family's backdrop: a tint of its colour, with a pattern of its own."""

from artwork.kit import blob, cloud, ellipse, line, place, rays, rect, sparkle

from .things import bat, bean, cog, daisy, percent, ring_of


def _wall(color: str) -> str:
    return rect(0, 0, 675, 640, color)


def freewheel() -> str:
    """A rainbow over a meadow."""
    bands = ("#ffb59a", "#ffd08a", "#fff8d6", "#c5e8b0", "#ffeeae")
    rainbow = "".join(ellipse(360, 470, 390 - 38 * i, 400 - 38 * i, color) for i, color in enumerate(bands))
    hills = blob("M0 470Q140 400 330 470T675 440V640H0z", "#d3e07c") + blob(
        "M0 560Q200 510 380 560T675 530V640H0z", "#b4d162"
    )
    blooms = ((40, 510), (120, 470), (92, 574), (600, 490), (650, 560), (560, 580))
    flowers = "".join(place(daisy(width=0), x, y, 0.45, x) for x, y in blooms)
    return _wall("#ffe27d") + rays(360, 470, "#ffeca6", 18) + rainbow + cloud(610, 90, 0.9) + hills + flowers


def hustle() -> str:
    """A running track at sunrise."""
    stripes = "".join(blob(f"M{x} 440l260-440h46l-260 440z", "#ffc9b3") for x in range(-280, 675, 110))
    sun = ellipse(380, 430, 270, 270, "#ffdcc0") + ellipse(380, 430, 215, 215, "#ffeccf")
    lanes = line("".join(f"M-10 {y}Q340 {y - 40} 690 {y - 6}" for y in (462, 504, 556, 620)), 6, "#ffe3d6")
    track = blob("M0 416Q340 380 675 410V640H0z", "#9fcf7f") + blob("M0 444Q340 406 675 438V640H0z", "#f08467")
    return _wall("#ffb49b") + stripes + sun + track + lanes


def sellwell() -> str:
    """A market stall."""
    sticker = ring_of(blob("M-14-36L0-54L14-36z", "#fff2f8"), 12) + ellipse(0, 0, 40, 40, "#fff2f8")
    spots = ((150, 190, -14, 0.8), (600, 170, 12, 1), (50, 470, 10, 0.9), (630, 400, -10, 0.75))
    stickers = "".join(place(sticker + percent("#f7a3cb"), x, y, scale, turn) for x, y, turn, scale in spots)
    awning = "".join(blob(f"M{75 * i} 0h75v48a37.5 34 0 0 1-75 0z", ("#f78fc0", "#fff")[i % 2]) for i in range(9))
    counter = rect(0, 540, 675, 100, "#f7a3cb") + rect(0, 528, 675, 18, "#fff2f8")
    return _wall("#ffd0e6") + rays(350, 380, "#ffdeee", 14) + awning + stickers + counter


def decibel() -> str:
    """Rings of sound between two stacks of speakers."""
    rings = "".join(ellipse(350, 300, r, r, ("#9fd0fa", "#bfe1fd")[i % 2]) for i, r in enumerate(range(500, 0, -50)))
    cabinet = rect(0, 0, 130, 124, "#6fa9e8", radius=10) + "".join(
        ellipse(65, 62, r, r, color) for r, color in ((48, "#8dbff2"), (38, "#5b98dd"), (16, "#8dbff2"))
    )
    stacks = "".join(place(cabinet, x, y) for x in (-14, 560) for y in (326, 456))
    return _wall("#9fd0fa") + rings + stacks + rect(0, 580, 675, 60, "#5b98dd")


def perk() -> str:
    """A coffee bar, papered with beans."""
    beans = "".join(
        place(bean("#dbb48a", "#edd2af"), 96 * column + 48 * (row % 2), 40 + 80 * row, 0.8, 50 * (row + 2 * column))
        for row in range(6)
        for column in range(8)
    )
    saucer = ellipse(350, 300, 240, 240, "#f6e3c6") + ellipse(350, 300, 212, 212, "#fcf0dc")
    tiles = "".join(
        rect(60 * column, 470 + 60 * row, 60, 60, "#c79868") for row in range(3) for column in range(row % 2, 12, 2)
    )
    return (
        _wall("#edd2af") + beans + saucer + rect(0, 470, 675, 170, "#f6e3c6") + tiles + rect(0, 456, 675, 18, "#a87748")
    )


def gloom() -> str:
    """A full moon behind the garden railings."""
    night = "#4d3a80"
    moon = ellipse(360, 270, 270, 270, "#9a84cf") + ellipse(360, 270, 232, 232, "#e9e0fb")
    craters = "".join(ellipse(x, y, r, r, "#d6c9f2") for x, y, r in ((200, 200, 30), (520, 190, 22), (530, 320, 34)))
    railings = "".join(blob(f"M{x} 640V460h-9l14-34l14 34h-9V640z", night) for x in range(14, 675, 46))
    stars = sparkle(120, 40, 0.6, "#e9e0fb") + sparkle(640, 250, 0.7, "#e9e0fb") + sparkle(40, 380, 0.5, "#e9e0fb")
    bats = bat(600, 70, 0.6, 14, night, 0) + bat(636, 140, 0.35, -12, night, 0)
    ground = rect(0, 486, 675, 10, night) + blob("M0 580Q340 540 675 580V640H0z", night)
    return _wall("#8169bd") + moon + craters + stars + bats + railings + ground


def tinker() -> str:
    """Graph paper and cogs, over a workbench."""
    paper = "#b5e6c0"
    grid = "".join(f"M{n} 0V640M0 {n}H675" for n in range(20, 675, 45))
    wheels = ((610, 80, 2.2), (488, 20, 1.1), (150, 90, 1.3), (30, 450, 1.9), (660, 400, 1.3))
    cogs = "".join(place(cog("#88d19e", paper), x, y, scale, x) for x, y, scale in wheels)
    hazard = "".join(blob(f"M{x} 590l40-44h36l-40 44z", "#6fa583") for x in range(-40, 675, 72))
    bench = rect(0, 546, 675, 44, "#f5e88f") + hazard + rect(0, 590, 675, 50, "#6fa583")
    return _wall(paper) + line(grid, 3, "#d9f5de") + cogs + bench


def actions() -> str:
    """The street."""
    house = (
        blob("M0 520V400h-16L70 320l86 80h-16V520z", "#8fd3da")
        + rect(22, 412, 34, 34, "#dcf6f7")
        + rect(84, 412, 34, 34, "#dcf6f7")
    )
    houses = "".join(place(house, x, y) for x, y in ((-20, 0), (170, 20), (360, 0), (550, 14)))
    fence = "".join(blob(f"M{x} 580V496l17-20l17 20V580z", "#fff") for x in range(4, 675, 44))
    sky = _wall("#bdebef") + rays(350, 420, "#d6f4f6", 16) + cloud(600, 80, 0.9) + cloud(170, 110, 0.6)
    return sky + houses + rect(0, 510, 675, 70, "#8fd3da") + fence + rect(0, 566, 675, 74, "#a5d88a")
