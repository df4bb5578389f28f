"""Write a PNG sheet of every part of the kit, each with its name."""

import sys
from collections.abc import Iterator
from pathlib import Path

import resvg_py

from . import babies, faces
from .babies import Baby
from .bodies import BODIES
from .people import Person
from .sources import peep_names
from .svg import ART, SKINS, clip, document, place, rect

COLUMNS = 14
CELL = (150, 165)


def samples() -> Iterator[tuple[str, str]]:
    """Each part's name and a portrait that shows it."""
    for name in BODIES:
        yield name, Person(head="short1", body=name).portrait(drop=-70, scale=0.55)
    for index, name in enumerate(babies.POSES):
        hairdo = babies.HAIRDOS[index % len(babies.HAIRDOS)]
        yield f"{name}, {hairdo}", Baby(pose=name, hairdo=hairdo, skin=SKINS[index % 5]).portrait()
    cameos: list[tuple[str, Person | Baby]] = [
        *((name, Baby(face=name)) for name in babies.FACES),
        *((name, Person(head=name, hair="#a5552a")) for name in peep_names("head")),
        *((name, Person(head="short1", face=name)) for name in [*faces.FACES, *peep_names("expression")]),
        *((name, Person(head="short1", hair="#a5552a", beard=name)) for name in peep_names("facialHair")),
        *((name, Person(head="short1", glasses=name)) for name in peep_names("accessories")),
    ]
    for name, sitter in cameos:
        yield name, place(sitter.cameo(), 338, 340, 1.1)


def main(target: str) -> None:
    """Draw the sheet."""
    cells = [
        place(clip(rect(0, 0, 675, 640, "#000"), picture), index % COLUMNS * CELL[0], index // COLUMNS * CELL[1], 0.22)
        + f'<text x="{(index % COLUMNS + 0.5) * CELL[0]}" y="{index // COLUMNS * CELL[1] + 158}">{name}</text>'
        for index, (name, picture) in enumerate(samples())
    ]
    size = (COLUMNS * CELL[0], -(-len(cells) // COLUMNS) * CELL[1])
    sheet = document(f'<g font-family="Nunito" font-size="17" text-anchor="middle">{"".join(cells)}</g>', size)
    fonts = [str(ART / "fonts")]
    Path(target).write_bytes(resvg_py.svg_to_bytes(svg_string=sheet, background="#fff", font_dirs=fonts))


main(sys.argv[1])
