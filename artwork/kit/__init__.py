"""Draw the parts that the three games share, as plain SVG.

A drawing is a string of SVG. Join drawings with `+` (later ones lie on top), move them with `place`, and `save` them:

    from artwork.kit import SKINS, Baby, Person, emoji, save

    rose = Person(head="grayBun", face="calm", body="Coffee", age="elder", glasses="glasses",
                  skin=SKINS[2], hair="#f1eef2", clothes="#e8688a")
    save("neighborz/rose.svg", rose.portrait() + emoji("sunflower", 590, 520, 160))

    poppy = Baby(pose="wave", hairdo="pigtails", face="laugh", skin=SKINS[3], clothes="#ffd95a")
    save("neighborz/poppy.svg", poppy.portrait())

There are four sets of coordinates. Everyone faces right unless flipped.

    portrait  675 x 640, transparent; the figure stands on the bottom edge. Props and `Person.holding` go here.
    head      For `behind_head`, `under_face` and `over_head`. A bald skull spans x 265-565 and y 140-540; the eyes
              are at (415, 366) and (522, 366), the mouth at (470, 470), the ear at (262, 395).
    body      For `behind_body` and `over_body`. The neck is at (470, 490), the shoulders at (200, 580) and (700, 600),
              the chest at (480, 780). A portrait shows an adult down to y 1000, a child down to y 1120.
    baby      The chin is at (0, 30), the crown at (0, -360), the eyes at (-34, -142) and (110, -142),
              the lap at (0, 250). A baby's hooks all use these.

`python -m artwork.kit sheet.png` draws every head, face, beard, body and baby by name.
`icon_credits()` names the authors of the game-icons drawn so far, who must be credited with the game.
"""

from .babies import Baby
from .geometry import fill, shaded, silhouette
from .people import Person
from .props import cap, cloud, drop, emoji, icon, icon_credits, inked_icon, rays, sparkle
from .svg import CREAM, INK, PORTRAIT, SKINS, blob, clip, ellipse, inked, line, mix, place, rect, save, tube

__all__ = [
    "CREAM",
    "INK",
    "PORTRAIT",
    "SKINS",
    "Baby",
    "Person",
    "blob",
    "cap",
    "clip",
    "cloud",
    "drop",
    "ellipse",
    "emoji",
    "fill",
    "icon",
    "icon_credits",
    "inked",
    "inked_icon",
    "line",
    "mix",
    "place",
    "rays",
    "rect",
    "save",
    "shaded",
    "silhouette",
    "sparkle",
    "tube",
]
