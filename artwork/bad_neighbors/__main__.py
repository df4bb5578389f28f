"""Draw every picture of Bad Neighbors into art/bad-neighbors/, and print the icon authors to credit."""

from artwork.kit import PORTRAIT, icon_credits, save

from . import actions, aliens, demons, family, graves, marks, rooms, scenery, vampires, weapons, zombies
from .pen import WINDOW

monsters = (*zombies.ALL, *vampires.ALL, *aliens.ALL, *demons.ALL)
for folder, drawers in (("monsters", monsters), ("weapons", weapons.ALL), ("actions", actions.ALL)):
    for draw in drawers:
        save(f"bad-neighbors/{folder}/{draw.__name__.replace('_', '-')}.svg", draw())

for folder, size, drawings in (
    ("family", PORTRAIT, {name: sitter.portrait() for name, sitter in family.CAST.items()}),
    ("graves", WINDOW, graves.graves()),
    ("backdrops", WINDOW, scenery.backdrops() | rooms.rooms()),
    ("marks", marks.SIZE, marks.marks()),
):
    for name, drawing in drawings.items():
        save(f"bad-neighbors/{folder}/{name}.svg", drawing, size)

save("bad-neighbors/street.svg", scenery.street())
print(icon_credits())
