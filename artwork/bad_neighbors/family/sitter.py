"""Draw a family portrait of a person with their props."""

from typing import NamedTuple

from artwork.kit import Person, emoji

GREY, BLOND, GINGER, BROWN, BLACK = "#eeeaf0", "#e8bb55", "#d9682b", "#6b3f26", "#43343c"
SHORT_SLEEVED = ("Shirt", "SportyShirt", "StripedShirt", "Thunder")


class Sitter(NamedTuple):
    """A family member, the emoji left at their grave, and what else is in their portrait."""

    person: Person
    keepsake: str
    holds: str = ""
    behind: str = ""
    beside: str = ""
    drop: float = -14  # more for tall hair
    x: float = 328  # less for a pose that reaches to the right

    def portrait(self) -> str:
        """Moved aside to make room if they hold something."""
        x = 305 if self.holds else self.x
        bare = self.person.body in SHORT_SLEEVED
        hand = self.person.holding(self.holds, 484, 536, bare=bare) if self.holds else ""
        return self.behind + self.person.portrait(x, self.drop, 0.61) + hand + self.beside


def held(name: str, turn: float = 10, size: float = 150) -> str:
    """An emoji where a sitter's fist will close on it."""
    return emoji(name, 498, 448, size, turn)
