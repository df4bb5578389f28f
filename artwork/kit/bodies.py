"""Colour an Open Peeps body.

The stock bodies are black ink on one blank fill. On those in light clothes, rough patches whose edges hide under
the ink say which of the fill is skin. On those in black clothes, the black itself is painted.
"""

from shapely import LineString, Point, Polygon, box, union_all
from shapely.geometry.base import BaseGeometry as Shape

from . import sources
from .cache import remembered
from .geometry import Layers, darker, holes, masses, painted, shadow, silhouette, traced
from .hands import pointing_hand
from .svg import INK, mix, place, tube

SKIN_PATCHES = {
    "BlazerBlackTee": ["370,400 550,400 560,530 540,660 400,660 355,520"],
    "ButtonShirt": ["390,400 555,400 550,545 492,660 385,540"],
    "Coffee": [
        "370,400 560,400 560,545 490,600 470,625 440,590 440,550 385,520",
        "335,900 400,835 450,790 520,768 540,850 530,900 480,930 420,965 345,995 328,950",
    ],
    "Device": [
        "380,400 570,400 610,565 588,632 530,672 450,688 360,668 300,615 280,545",
        "448,835 500,775 590,745 655,745 660,770 630,782 690,810 680,855 590,890 550,918 480,935 452,895",
    ],
    "DotJacket": [
        "380,400 550,400 562,545 560,640 345,640 350,520",
        "778,780 785,600 990,580 990,800 850,930 800,900 768,860",
    ],
    "Explaining": [
        "380,400 570,400 585,570 576,620 545,658 480,673 390,648 325,585 295,540",
        "120,655 175,705 220,775 198,945 300,893 400,810 408,770 458,712"
        " 472,725 465,778 520,785 620,765 658,766 640,795 560,862"
        " 520,888 430,890 170,1130 110,1145 20,1050 20,760",
        "697,798 750,715 800,715 800,1200 707,1200 695,950",
    ],
    "Gaming": [
        "390,400 545,400 545,520 560,545 478,648 355,525",
        "402,862 480,790 530,745 590,735 600,790 650,785 650,810 590,840 560,900 500,935 435,945 408,910",
        "625,850 690,790 770,780 770,930 680,942 635,915",
    ],
    "Hoodie": ["398,400 565,400 565,530 490,605 430,560 385,500"],
    "Shirt": [
        "380,400 560,400 586,545 565,605 510,635 450,640 370,610 315,530",
        "20,850 60,875 130,905 200,912 185,1200 0,1200",
        "702,900 780,878 820,1200 742,1200",
    ],
    "ShirtCoat": ["385,400 560,400 568,610 480,622 388,608 378,520"],
    "StripedShirt": [
        "380,400 560,400 622,550 600,620 540,650 460,658 370,640 315,595 298,540",
        "40,785 110,825 195,850 188,1200 0,1200",
        "703,845 790,825 790,1200 722,1200",
    ],
    "Sweater": [
        "380,400 560,400 570,553 490,570 420,560 365,528",
        "160,1020 200,950 260,920 310,950 322,985 280,1045 220,1052",
    ],
}
TRIM_PATCHES = {
    "Coffee": ["535,785 600,780 662,797 664,880 650,925 630,952 600,963 530,955 508,915 535,880"],
    "Device": ["655,628 795,635 678,860 660,860 690,810 630,782 660,770 655,745 600,742"],
    "FurJacket": ["100,400 380,400 375,490 475,505 440,615 548,615 565,480 565,400 800,400 800,1200 100,1200"],
    "Paper": ["660,650 820,655 755,795 690,782 650,800 610,765"],
    "PocketShirt": ["505,745 700,745 700,945 505,945"],
    "PoloSweater": ["330,500 385,500 385,530 470,600 500,600 565,530 565,500 620,500 620,680 330,680"],
    "SportyShirt": [
        "280,525 320,515 326,532 380,575 455,588 530,578 580,535 620,540 560,650 350,650",
        "0,790 200,840 190,895 110,878 20,835",
        "680,850 800,820 785,875 688,897",
    ],
    "ShirtCoat": ["385,608 480,622 564,610 558,900 556,1200 440,1200 412,900"],
}
# Black clothes with a pattern, and the area of the biggest hole in the ink that belongs to the pattern.
PATTERNED = {
    "FurJacket": 4500,
    "Paper": 3600,
    "PointingUp": 3600,
    "PoloSweater": 3600,
    "SweaterDots": 3600,
    "Thunder": 40000,
}
BARE_HANDS = {"Paper": box(540, 750, 800, 960)}
# Holes in the ink that mark the edge of a sleeve, and are no part of the pattern.
SEAMS = {"PointingUp": box(735, 780, 785, 880)}
JACKETS = ("BlazerBlackTee", "DotJacket")
PLAIN = ("ArmsCrossed", "Dress", "Killer", "PocketShirt", "ShirtFilled", "SportyShirt", "Turtleneck", "Whatever")
BODIES = sorted([*SKIN_PATCHES, *PATTERNED, *PLAIN])
UNDER_CHIN = Point(480, 470).buffer(75)


def body(name: str, skin: str, clothes: str, trim: str) -> str:
    """One of BODIES. The trim is its pattern, collar, undershirt, mug or phone."""
    paints = {"skin": skin, "neck": mix(skin, "#7a2f2f", 0.25), "clothes": clothes, "shade": darker(clothes)}
    # A pattern in the clothes' own colour would show only as specks in their shade.
    is_plain = name in PATTERNED and trim == clothes
    layers = [(role, data) for role, data in _layers(name) if not (is_plain and role == "trim")]
    drawing = painted(layers, {**paints, "trim": trim, "ink": INK})
    if name == "PointingUp":
        drawing += place(pointing_hand(skin), 812, 706) + tube("M776 716H850", 22, clothes, 11)
    return drawing


def _patches(outlines: list[str]) -> Shape:
    corners = ([tuple(map(int, corner.split(","))) for corner in outline.split()] for outline in outlines)
    return union_all([Polygon(points).buffer(0) for points in corners])


@remembered
def _layers(name: str) -> Layers:
    blank, ink = (silhouette(sources.bust(name), sources.STAND_INS[role]) for role in ("skin", "ink"))
    if name == "PointingUp":
        blank, ink = _without_raised_hand(blank, ink)
    if name == "Whatever":
        blank, ink = _without_sleeve_sliver(blank, ink)
    trim = _patches(TRIM_PATCHES.get(name, [])) & blank
    if name in SKIN_PATCHES:
        return traced(
            ("clothes", blank),
            ("shade", shadow(blank, 62, -16)),
            ("skin", _patches(SKIN_PATCHES[name]) & blank),
            ("neck", UNDER_CHIN & blank),
            ("trim", trim),
            ("ink", ink),
            ("trim", masses(ink, 11, 20) if name in JACKETS else Polygon()),
        )
    marks = [hole for hole in holes(ink) if hole.area < PATTERNED.get(name, 0) and hole.centroid.y > 570]
    pattern = union_all([mark for mark in marks if not BARE_HANDS.get(name, Polygon()).contains(mark.centroid)])
    seams = union_all([mark for mark in marks if SEAMS.get(name, Polygon()).contains(mark.centroid)])
    if name in PATTERNED:
        ink = _mended(ink | pattern, name)
    clothes = masses(ink)
    return traced(
        ("skin", blank),
        ("neck", UNDER_CHIN & blank),
        ("trim", trim),
        ("ink", ink),
        ("clothes", clothes),
        ("shade", shadow(clothes, 55, -14)),
        ("trim", (pattern - seams) & clothes),
        ("ink", seams.buffer(2)),
    )


def _without_raised_hand(blank: Shape, ink: Shape) -> tuple[Shape, Shape]:
    """Cut off the stock hand, whose finger reads as a rude gesture, and finish the shoulder that it hid."""
    hand = box(690, 380, 920, 712)
    shoulder = _patches(["680,556 712,574 742,604 766,646 784,720 680,720"])
    return blank - hand, (ink - hand) | shoulder


def _without_sleeve_sliver(blank: Shape, ink: Shape) -> tuple[Shape, Shape]:
    """Cut off the strip of sleeve that shows beyond the shrug's near forearm, and outline the forearm there."""
    edge = [(56, 745), (84, 753), (98, 764), (104, 784), (102, 820), (91, 866), (74, 922), (63, 970), (59, 1010)]
    sliver = Polygon([*edge, (20, 1010), (20, 760)])
    return blank - sliver, (ink - sliver) | LineString(edge).buffer(5)


def _mended(ink: Shape, name: str) -> Shape:
    """Close the nicks where a pattern runs off the edge of the clothes."""
    cloth = box(0, 520, 1000, 1300) - box(300, 0, 650, 680) - BARE_HANDS.get(name, Polygon())
    return ink | (ink.buffer(12).buffer(-12) & cloth)
