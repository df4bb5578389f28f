"""Lay out a table's things, and write them as a Tabletop Simulator saved object.

The format: https://github.com/Berserk-Games/Tabletop-Simulator-Knowledge-Base, docs/custom-content/save-file-format.md.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.deck.sizes import INCH, Size
from cardgen.geometry import Box
from cardgen.targets.shared.table_layout import in_rows

GameObject = dict[str, Any]
TABLE_WIDTH, GAP = 40 * INCH, 1 * INCH
BAG_SIZE = Size(3 * INCH, 3 * INCH)
STACK_STEP = 0.25
"""In the game's units, which are about an inch. Stacked things start this far above one another, and drop."""


class TableSpot(NamedTuple):
    """One place on the table, and what lies there from the bottom up."""

    size: Size
    objects: list[GameObject]


def game_object(kind: str, nickname: str, scale: float = 1, face_down: bool = False, **more: object) -> GameObject:
    """Describe an object. `scale` is along the table, and leaves its thickness alone."""
    position = {"posX": 0, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    transform = position | rotation | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {"Name": kind, "Nickname": " ".join(nickname.split()), "Transform": transform, **more}


def bag(nickname: str, contents: list[GameObject]) -> TableSpot:
    return TableSpot(BAG_SIZE, [game_object("Bag", nickname, ContainedObjects=contents)])


def saved_object(name: str, spots: Sequence[TableSpot]) -> bytes:
    """Write the JSON, with the spots in rows from the far side of the table to the near one."""
    boxes = in_rows([spot.size for spot in spots], TABLE_WIDTH, GAP)
    depth = max(box.bottom for box in boxes)
    objects = [
        _moved(thing, box, depth, level)
        for spot, box in zip(spots, boxes, strict=True)
        for level, thing in enumerate(spot.objects)
    ]
    return f"{json.dumps({'SaveName': name, 'ObjectStates': objects})}\n".encode()


def _moved(thing: GameObject, box: Box, depth: float, level: int) -> GameObject:
    across, away = (box.left + box.right) / 2, (depth - box.top - box.bottom) / 2
    position = {"posX": round(across / INCH, 3), "posY": 1 + level * STACK_STEP, "posZ": round(away / INCH, 3)}
    return thing | {"Transform": thing["Transform"] | position}
