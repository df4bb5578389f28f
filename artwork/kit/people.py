"""Draw a figure, portrait or cameo from a head, face, body, age, colours and costume."""

from dataclasses import dataclass
from typing import NamedTuple

from .bodies import body
from .faces import face, lashes
from .geometry import darker
from .hands import fist
from .heads import head_part, jawline, lenses
from .svg import CREAM, INK, SKINS, ellipse, inked, line, mix, place


class Build(NamedTuple):
    """The proportions that show an age."""

    body: tuple[float, float]
    head: tuple[float, float]
    stoop: int
    neck_y: int


BUILDS = {
    "elder": Build((0.95, 0.92), (1.03, 1.02), 26, 345),
    "adult": Build((1, 1), (1.02, 1.02), 0, 345),
    "teen": Build((0.82, 0.9), (1.03, 1.02), 0, 360),
    "child": Build((0.62, 0.66), (1.08, 0.98), 14, 408),
}
CHEEK = ellipse(385, 440, 34, 22, "#ff5a5a", opacity=0.3)
WRINKLES = line("M366 372l-24-6M368 388l-22 8M404 446q-16 22-6 46", 7)
FRECKLES = ((372, 448), (394, 442), (386, 464))


@dataclass(frozen=True, kw_only=True)
class Person:
    """Anyone older than a baby. Use `dataclasses.replace` for the same person in another mood."""

    head: str
    face: str = "kind"  # "" for none: draw your own in `over_head`
    body: str = "ShirtFilled"
    age: str = "adult"  # a key of BUILDS
    skin: str = SKINS[2]
    hair: str = INK
    clothes: str = "#3d8be0"
    trim: str = CREAM
    beard: str = ""
    glasses: str = ""
    blush: bool = True
    lashes: bool = False
    girth: float = 1  # widens or narrows the body
    tilt: float = 0  # of the head, in degrees clockwise
    behind_body: str = ""
    over_body: str = ""
    behind_head: str = ""
    under_face: str = ""
    over_head: str = ""

    def figure(self) -> str:
        """Head and body, with the origin at the base of the neck: about 550 units up and 650 down."""
        build = BUILDS[self.age]
        torso = self.behind_body + body(self.body, self.skin, self.clothes, self.trim) + self.over_body

        def on_neck(drawing: str) -> str:
            return place(_stretched(drawing, build.head, (401, 552)), y=build.stoop, turn=self.tilt)

        behind = self.behind_head + jawline(self.head)
        return (
            on_neck(behind)
            + _stretched(torso, (build.body[0] * self.girth, build.body[1]), (470, 490))
            + on_neck(self._head())
        )

    def portrait(self, x: float = 338, drop: float = 0, scale: float = 0.59, flip: bool = False) -> str:
        """The figure on the bottom edge of a portrait, its neck at x. Drop it to make room for a tall hat."""
        return place(self.figure(), x, BUILDS[self.age].neck_y + drop, scale, flip=flip)

    def cameo(self) -> str:
        """The head alone, centred on the origin: it fits a circle of radius 300 unless the hair is very big."""
        return place(self.behind_head + jawline(self.head) + self._head(), -390, -335)

    def holding(self, prop: str, x: float, y: float, lean: float = 12, bare: bool = False) -> str:
        """A forearm raised from below the portrait, its fist at x, y closed over a prop that is already in place.

        Add it to a portrait whose arms hang down. The arm leans clockwise; a negative lean makes it the other hand.
        Lean it enough to meet the body above the bottom edge, or it seems to belong to someone else.
        """
        sleeve = inked("M-37 52h74l20 300h-114z", self.clothes, 7) + line("M-24 80l-12 260", 16, darker(self.clothes))
        cuff = inked("M-40 44h80l2 24h-84z", self.clothes, 7)
        arm = inked("M-25 10h50l22 340h-94z", self.skin, 7) + ("" if bare else sleeve + cuff)
        size = 0.8 if self.age == "child" else 1
        return prop + place(arm + fist(self.skin), x, y, size, lean, lean < 0)

    def _head(self) -> str:
        features = (CHEEK if self.blush else "") + (face(self.face) if self.face else "")
        features += lashes(self.face) if self.lashes else ""
        glasses = head_part("accessories", self.glasses) if self.glasses else ""
        tint = lenses(self.glasses, self.head) if self.glasses else ""
        if self.age == "child":
            features, glasses, tint = (place(part, 38, 44, 0.92) for part in (features, glasses, tint))
            features += "".join(ellipse(x, y, 3.5, 3.5, mix(self.skin, "#5a2a10", 0.4)) for x, y in FRECKLES)
        if self.age == "elder":
            features += WRINKLES
        beard = head_part("facialHair", self.beard, self.skin, self.hair) if self.beard else ""
        skull = head_part("head", self.head, self.skin, self.hair, self.trim)
        return skull + tint + self.under_face + features + beard + glasses + self.over_head


def _stretched(drawing: str, by: tuple[float, float], about: tuple[int, int]) -> str:
    transform = f"scale({by[0]:.3g} {by[1]}) translate({-about[0]} {-about[1]})"
    return f'<g transform="{transform}">{drawing}</g>' if drawing else ""
