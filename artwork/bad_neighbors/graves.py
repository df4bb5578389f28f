"""Draw a tombstone for each family member, with a carved cameo, a keepsake and room for words.

The face of the stone is currentColor, so that a template can leave it white.
"""

import re
from dataclasses import replace
from itertools import cycle

from artwork.kit import INK, Person, blob, clip, ellipse, emoji, inked, line, mix, place, silhouette
from artwork.kit.faces import MOUTHS, NOSE
from artwork.kit.geometry import path_data

from .family import CAST
from .pen import IRON, WHITE, mound

SIDE, GROOVE, PALE = "#757a9c", "#8b8fae", "#e4e6f0"
STONES = (
    "M105 810V370C105 70 570 70 570 370V810z",
    "M105 810V400Q110 190 338 96Q565 190 570 400V810z",
    "M105 810V320H160V290C160 90 515 90 515 290V320H570V810z",
    "M112 810V250H84V214L338 104L591 214V250H563V810z",
    "M215 130H460L585 340L548 810H127L90 340z",
    "M105 810V250Q105 160 195 160H400l26 38l44-12l18 50l46 6l36 58V810z",
    "M105 810V290C60 220 140 170 190 210C230 90 445 90 485 210C535 170 615 220 570 290V810z",
    "M105 810V220a64 64 0 0 0 64-64H506a64 64 0 0 0 64 64V810z",
)
CRACKS = ("M80 712l54 20l8 22l22 8", "M600 384l-78 32l4 26l-22 14", "M76 410l72 20l4 28l20 10")
CROSSED_EYES = line("M395 346l40 40m0-40l-40 40M503 346l36 40m0-40l-36 40", 13)
CLOSED_EYES = line("M392 364q22 24 46 0M502 364q20 22 40 0", 13)
LAST_LOOKS = (
    CROSSED_EYES + MOUTHS["tongue"],
    CLOSED_EYES + MOUTHS["smirk"],
    CROSSED_EYES + MOUTHS["round"],
    CLOSED_EYES + MOUTHS["flat"],
    CROSSED_EYES + MOUTHS["wobble"],
)
TUFT = inked("M0 0l-14-36l20 20l6-38l10 38l18-22l-10 38", "#5a9c5c", 5)


def _carved(drawing: str) -> str:
    """A drawing with every colour but the ink turned to stone."""

    def stone(found: re.Match[str]) -> str:
        brightness = sum(bytes.fromhex(found[1])) / 765
        return found[0] if found[0] == INK else mix(SIDE, WHITE, brightness)

    return re.sub(r"#([0-9a-f]{6})\b", stone, drawing)


def _cameo(person: Person, look: str) -> str:
    head = replace(person, face="", blush=False, lashes=False, skin=PALE, under_face=look + NOSE).cameo()
    return clip(ellipse(338, 300, 102, 108, INK), place(_carved(head), 338, 304, 0.34))


def _grave(outline: str, crack: str, cameo: str, offerings: str) -> str:
    border = path_data(silhouette(blob(outline, INK)).buffer(-22, join_style="mitre"))
    stone = place(inked(outline, SIDE, 7), 24, 6) + inked(outline, "currentColor", 7) + line(border, 3, GROOVE)
    medallion = ellipse(338, 300, 102, 108, IRON if cameo else WHITE) + cameo + ellipse(338, 300, 102, 108, "none", 6)
    plinth = inked("M76 780H618V836H76z", "currentColor", 7) + blob("M80 816H614V833H80z", GROOVE)
    grass = "".join(place(TUFT, x, y) for x, y in ((56, 846), (600, 850), (40, 945), (615, 940)))
    return (
        stone
        + clip(blob(outline, INK), line(crack, 5))
        + medallion
        + plinth
        + mound(338, 930, 1.15)
        + grass
        + offerings
    )


def graves() -> dict[str, str]:
    """Each member's grave by their id, and a blank one."""
    flowers = cycle(("wilted-flower", "candle", "tulip", "mushroom", "bouquet"))
    drawn = {"blank": _grave(STONES[0], CRACKS[0], "", emoji("pencil", 500, 850, 150))}
    for index, (name, sitter) in enumerate(CAST.items()):
        left, right = (165, 510) if index % 2 else (510, 165)
        offerings = emoji(sitter.keepsake, left, 850, 165, -6) + emoji(next(flowers), right, 865, 120, 6)
        cameo = _cameo(sitter.person, LAST_LOOKS[index % len(LAST_LOOKS)])
        drawn[name] = _grave(STONES[index % len(STONES)], CRACKS[index % len(CRACKS)], cameo, offerings)
    return drawn
