"""Build a family member, and the scene around them, from a short description."""

from typing import Any, NamedTuple

from artwork.kit import SKINS, Baby, Person, inked, line, place, tube


class Scene(NamedTuple):
    """One member's card art. The sitter's head is used again on the family's reference card."""

    sitter: Person | Baby
    picture: str


def cast(age: str, looks: str, skin: int, hair: str, clothes: str, **costume: Any) -> Person:
    """`looks` is the names of a head, a face and a body. `skin` counts along the kit's SKINS."""
    head, face, body = looks.split()
    return Person(age=age, head=head, face=face, body=body, skin=SKINS[skin], hair=hair, clothes=clothes, **costume)


def cast_baby(looks: str, skin: int, hair: str, clothes: str, **costume: Any) -> Baby:
    """`looks` is the names of a hairdo, a face and a pose."""
    hairdo, face, pose = looks.split()
    return Baby(hairdo=hairdo, face=face, pose=pose, skin=SKINS[skin], hair=hair, clothes=clothes, **costume)


def arm(who: Person, path: str) -> str:
    """A sleeve along a path in the portrait, for a body that has no hands of its own, like the Turtleneck."""
    return tube(path, 44 if who.age == "child" else 58, who.clothes, 7)


def shoulder(who: Person, path: str) -> str:
    """Paints out the body's outline along the start of an `arm` that was drawn behind it."""
    return line(path, 56, who.clothes)


def fist(who: Person, x: float, y: float, turn: float = 0) -> str:
    """A closed hand, knuckles up, for the end of an arm."""
    hand = inked("M-33-10q0-20 20-20h28q18 0 18 20v16q0 24-24 24h-18q-24 0-24-24z", who.skin, 7)
    return place(hand + line("M-15-28v20M1-28v20M17-28v20", 5), x, y, 0.8 if who.age == "child" else 1, turn)
