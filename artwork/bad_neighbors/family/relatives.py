"""Describe the twelve members who were born into the family."""

from artwork.kit import SKINS, Person, emoji, line, tube

from ..pen import BLOOD, STEEL, WHITE, clawing_hand, pearls
from ..zombies import ROT
from .props import HEADPHONES, NIBBLER, NIBBLERS_TEETH, UNDER_THE_BED
from .sitter import BLACK, BLOND, BROWN, GINGER, GREY, Sitter, held

RELATIVES = {
    "aunt-edna": Sitter(
        Person(head="mediumBangs2", face="fear", body="Coffee", skin=SKINS[1], hair=GINGER, clothes="#8a63b8", tilt=-4),
        "hot-beverage",
    ),
    "grandpa-walt": Sitter(
        Person(
            head="noHair3",
            face="veryAngry",
            body="PointingUp",
            age="elder",
            skin=SKINS[2],
            hair=GREY,
            clothes="#7d8f4a",
            beard="moustache9",
        ),
        "flamingo",
        x=280,
    ),
    "nana-pearl": Sitter(
        Person(
            head="grayBun",
            face="kind",
            lashes=True,
            body="SweaterDots",
            age="elder",
            skin=SKINS[0],
            hair=GREY,
            clothes="#e8688a",
            glasses="glasses",
            over_body=pearls(),
        ),
        "teapot",
        held("cookie", size=130),
    ),
    "tiffany": Sitter(
        Person(
            head="mediumBangs",
            face="bored",
            lashes=True,
            body="Device",
            age="teen",
            skin=SKINS[2],
            hair=BLOND,
            clothes="#ff8fc4",
            trim=STEEL,
            tilt=6,
        ),
        "mobile-phone",
        behind=clawing_hand(505, 610, ROT, 1.1, 4),
    ),
    "uncle-gus": Sitter(
        Person(
            head="noHair2",
            face="laugh",
            body="Shirt",
            skin="#cfd69a",
            hair=BROWN,
            clothes="#f7a531",
            beard="moustache9",
            blush=False,
            tilt=-5,
        ),
        "alarm-clock",
        behind=NIBBLER,
        beside=NIBBLERS_TEETH,
        x=290,
    ),
    "kevin": Sitter(
        Person(
            head="twists",
            face="focused",
            body="Gaming",
            age="teen",
            skin=SKINS[4],
            hair=BLACK,
            clothes="#f2762e",
            over_head=HEADPHONES,
            tilt=5,
        ),
        "video-game",
    ),
    "raven": Sitter(
        Person(
            head="bangs2",
            face="sly",
            lashes=True,
            body="StripedShirt",
            age="teen",
            skin="#fbe6d6",
            hair="#4b3470",
            clothes="#8f7fb0",
            blush=False,
        ),
        "spider",
        held("skull", size=135),
    ),
    "mom": Sitter(
        Person(
            head="longCurly",
            face="joy",
            lashes=True,
            body="Shirt",
            skin=SKINS[1],
            hair="#a5552a",
            clothes="#ffc83d",
            tilt=-4,
        ),
        "package",
        held("derelict-house", 4, 165),
        drop=10,
    ),
    "dad": Sitter(
        Person(
            head="short4",
            face="laugh",
            body="PoloSweater",
            skin=SKINS[4],
            hair=BLACK,
            clothes="#3d8be0",
            beard="moustache6",
            glasses="glasses2",
        ),
        "trophy",
        held("hot-dog"),
    ),
    "little-timmy": Sitter(
        Person(
            head="short5", face="oops", body="StripedShirt", age="child", skin=SKINS[0], hair=GINGER, clothes="#8fd8fb"
        ),
        "teddy-bear",
        behind=UNDER_THE_BED,
        beside=emoji("teddy-bear", 420, 560, 150, 10),
    ),
    "cousin-mel": Sitter(
        Person(
            head="shaved3",
            face="hectic",
            body="ButtonShirt",
            skin=SKINS[1],
            hair="#8a5a36",
            clothes="#6fb8a0",
            over_head=tube("M500 480l130 34", 14, WHITE, 8)
            + line("M510 483l70 18", 6, BLOOD)
            + emoji("adhesive-bandage", 350, 450, 110, outline=6),
        ),
        "thermometer",
    ),
    "dolores": Sitter(
        Person(
            head="afro",
            face="bright",
            lashes=True,
            body="Turtleneck",
            age="elder",
            skin=SKINS[3],
            hair="#d9d2e8",
            clothes="#c9485f",
            glasses="glasses4",
        ),
        "black-cat",
        beside=emoji("cat", 470, 535, 200) + emoji("black-cat", 195, 545, 175, flip=True),
    ),
}
