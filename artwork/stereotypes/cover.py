"""Draw the picture on the card back and the box: all seven families under one roof."""

from artwork.kit import CREAM, clip, cloud, ellipse, inked, line, place, rect

from . import decibel, freewheel, gloom, hustle, perk, sellwell, tinker
from . import palette as p
from .casting import Scene
from .things import bat, note

SIZE = (675, 725)
# Who looks out of each window, and the colour of their room.
UPSTAIRS = ((decibel.teen_son, "#9fd0fa"), (hustle.father, "#ffb49b"), (perk.teen_daughter_2, "#edd2af"))
DOWNSTAIRS = ((freewheel.grandmother, "#ffe27d"), (tinker.grandfather, "#b5e6c0"), (sellwell.baby_daughter, "#ffd0e6"))


def _window(tenant: Scene, room: str, radius: int, flip: bool) -> str:
    pane = rect(-80, -88, 160, 176, room, radius=radius)
    shoulders = ellipse(0, 100, 62, 48, tenant.sitter.clothes, 4)
    view = pane + shoulders + place(tenant.sitter.cameo(), 0, 6, 0.29, flip=flip)
    return clip(rect(-80, -88, 160, 176, p.WHITE, radius=radius), view) + rect(
        -80, -88, 160, 176, "none", 7, radius=radius
    )


def house() -> str:
    chimney = rect(490, 70, 70, 150, "#c9603c", 7) + rect(478, 54, 94, 28, CREAM, 7, radius=6)
    walls = inked("M52 716V250L338 40L623 250V716z", CREAM, 8)
    boards = line("".join(f"M58 {y}H617" for y in range(280, 716, 36)), 3, "#ead9b5")
    roof = inked("M338 6L668 246l-24 36L338 60L31 282L7 246z", p.RED, 8)
    attic = place(_window(gloom.grandfather(), "#8169bd", 80, False), 338, 182, 0.86)
    windows = "".join(
        place(
            _window(tenant(), room, 16, column == 2) + rect(-88, 82, 176, 18, p.WOOD, 6, radius=6),
            153 + 185 * column,
            y,
        )
        for y, floor in ((374, UPSTAIRS), (584, DOWNSTAIRS))
        for column, (tenant, room) in enumerate(floor)
    )
    sky = bat(110, 90, 0.8, -18, p.PURPLE) + note(620, 50, turn=14, scale=0.8) + cloud(76, 700, 0.8, p.GREEN, 6)
    return chimney + walls + boards + roof + attic + windows + sky + cloud(606, 700, 0.8, p.GREEN, 6)
