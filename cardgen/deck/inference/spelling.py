"""Guess whether one field's name is a typo for another's."""

from cardgen.deck.inference.words import word_set
from cardgen.deck.model import field_name

REAL_WORDS = word_set("cout cont court mount bank black pack hack tack buck bark temple")
"""One letter from a reserved field, yet no typo."""


def squeezed(name: str) -> str:
    """Reduce a name to what `Flavor Text`, `flavor-text` and `flavorText` share."""
    return field_name(name).replace("_", "")


def is_typo(typed: str, meant: str) -> bool:
    """Tell whether one letter after the first is missing, extra, wrong, or swapped with the next."""
    differing = {*field_name(typed).split("_")} ^ {*field_name(meant).split("_")}
    if differing and max(map(len, differing)) < 3:  # as in cost_r and cost_g
        return False
    typed, meant = squeezed(typed), squeezed(meant)
    if not ((typed + meant).isalpha() and typed[:1] == meant[:1] and max(len(typed), len(meant)) > 3):
        return typed == meant
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    is_swap = typed[:2] == meant[1::-1] and typed[2:] == meant[2:]
    return typed[1:] in (meant, meant[1:]) or typed == meant[1:] or is_swap
