"""Draw the action cards: things that neighbours do to one another."""

from dataclasses import replace

from artwork.kit import CREAM, INK, Person, blob, ellipse, emoji, inked, line, place, rect, tube

from . import costumes as wear
from . import palette as p
from .casting import cast
from .things import carton, note, steam

# The one ordinary person on the street, to whom everything happens.
YOU = cast("adult", "short2 oops PoloSweater", 2, p.BROWN, p.BLUE, glasses="glasses5")


def _you(face: str) -> Person:
    return replace(YOU, face=face)


def blocked_driveway() -> str:
    driver = cast("adult", "pomp grin ShirtFilled", 0, p.BLOND, p.PINK, glasses="sunglasses")
    wheels = "".join(ellipse(x, 576, 56, 56, p.COAL, 7) + ellipse(x, 576, 24, 24, p.STEEL, 6) for x in (190, 540))
    windscreen = inked("M530 440L490 350h22l70 90z", p.SKY, 7)
    car = inked("M70 580V470q0-36 40-36H540q110 14 120 70v76z", p.RED, 7) + line("M300 440v110h170v-110M322 470h30", 6)
    lamps = ellipse(636, 490, 14, 18, p.YELLOW, 5) + rect(70, 466, 22, 34, p.ORANGE, 5)
    at_the_wheel = ellipse(404, 450, 70, 40, driver.clothes, 6) + place(driver.cameo(), 404, 326, 0.42)
    parked = place(at_the_wheel + windscreen + car + lamps + wheels, 284, 150, 0.56)
    lawn = blob("M150 640Q150 424 380 420H610Q670 424 672 520V640z", "#9bd77f")
    driveway = blob("M420 430H600L640 640H350z", "#dfe3ec")
    garage = (
        rect(400, 210, 230, 220, CREAM, 6)
        + inked("M380 214L515 120L650 214z", p.NAVY, 6)
        + rect(424, 240, 182, 190, p.STEEL, 5)
        + line("M424 278h182M424 316h182M424 354h182", 3)
    )
    fuming = replace(_you("veryAngry"), body="ArmsCrossed").portrait(205, 62, 0.47) + steam(205, 170, 0.9)
    return lawn + driveway + garage + parked + note(612, 318, turn=12, scale=0.7) + fuming


def wrong_address() -> str:
    holes = "".join(ellipse(x, 570, 9, 9, INK) for x in (430, 470, 510, 550))
    tail = inked("M590 420C690 350 560 290 600 170C600 270 720 350 626 440z", p.GREEN, 7)
    eyes = "".join(ellipse(x, 388, 20, 14, p.YELLOW) + ellipse(x - 5, 388, 4, 12, INK) for x in (440, 500))
    inside = inked("M345 420V370L620 340v80z", INK, 7) + eyes
    lid = place(rect(-160, -16, 320, 32, p.WOOD, 7), 480, 342, turn=-6)
    return _you("oops").portrait(270, -16, 0.56) + tail + inside + lid + carton(482, 535, 300, 240) + holes


def strongly_worded_note() -> str:
    who = cast(
        "elder",
        "medium1 veryAngry ButtonShirt",
        1,
        p.GREY,
        p.WINE,
        glasses="glasses4",
        over_body=wear.beads(p.WHITE, p.WHITE),
    )
    scrawl = line("".join(f"M-84 {y}" + "q10-16 20 0t20 0" * 4 for y in (-110, -70, -30)), 5)
    shouting = line("M-50 20v56M0 20v56M50 20v56M-50 104v1M0 104v1M50 104v1", 18, p.RED)
    sheet = rect(-116, -156, 232, 300, CREAM, 7, radius=6) + scrawl + shouting
    return who.portrait(265) + who.holding(place(sheet, 530, 310, turn=7), 470, 470, 16)


def block_party() -> str:
    colors = (p.RED, p.YELLOW, p.GREEN, p.PINK, p.BLUE, p.ORANGE)
    flags = "".join(
        place(inked("M-30 0h60L0 62z", colors[i], 5), 130 + 96 * i, 62 - 4.4 * (i - 2.5) ** 2, turn=(2.5 - i) * 5)
        for i in range(6)
    )
    host = cast("adult", "long beam BlazerBlackTee", 4, p.BLACK, p.YELLOW, lashes=True)
    guest = replace(_you("tired"), over_head=wear.party_hat(p.PINK))
    people = guest.portrait(480, 100, 0.42, flip=True) + host.portrait(235, 80, 0.45)
    return (
        line("M70 14Q370 110 670 14", 5)
        + flags
        + people
        + host.holding(emoji("clipboard", 270, 515, 150, 8), 208, 556, 50)
        + guest.holding(emoji("hot-dog", 440, 520, 120), 478, 568, -30)
    )


def spare_zucchini() -> str:
    who = cast("elder", "hatHip beam ButtonShirt", 0, p.BLOND, p.RED, glasses="glasses2")
    zucchini = (
        tube("M92 0h20", 14, p.LIME, 6) + tube("M-70 0H70", 52, p.GREEN, 6) + line("M-70-10H66M-56 10H74", 5, p.LIME)
    )
    heap = (
        *((535 + 14 * (-1) ** i, 505 - 52 * i, 7 * (-1) ** i) for i in range(9)),
        (410, 500, -6),
    )
    crate = rect(330, 520, 326, 130, p.WOOD, 7) + line("M330 562H656M330 604H656", 5)
    return who.portrait(265, 10, 0.57) + "".join(place(zucchini, x, y, 0.9, turn) for x, y, turn in heap) + crate


CARDS = (blocked_driveway, wrong_address, strongly_worded_note, block_party, spare_zucchini)
