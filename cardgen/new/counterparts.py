"""Tell headings that name equal parts of a card, such as `Option A` and `Option B`, or `Left` and `Right`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

Column = TypeVar("Column")
LETTERS = frozenset("abcdef")
OPPOSITES = (
    {"left", "right"},
    {"l", "r"},
    {"north", "east", "south", "west"},
    {"truth", "dare"},
    {"before", "after"},
    {"yes", "no"},
    {"success", "failure"},
    {"pass", "fail"},
    {"links", "rechts"},
    {"gauche", "droite"},
    {"izquierda", "derecha"},
)
ROUTES = (["from", "to"], ["start", "end"], ["start", "destination"], ["origin", "destination"], ["von", "nach"])
"""The headings of a journey's two ends, which make one title."""


def are_counterparts(one: Sequence[str], other: Sequence[str]) -> bool:
    """Compare two headings, each given as its words."""
    differing = [{*pair} for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
    if len(one) != len(other) or len(differing) != 1:
        return False
    (marks,) = differing
    are_counted = all(map(str.isdigit, marks)) or marks <= LETTERS
    ends_with_count = are_counted and len(one) > 1 and one[-1] in marks
    return ends_with_count or any(marks <= parts for parts in OPPOSITES)


def numbered_parts(headings: Mapping[Column, Sequence[str]]) -> dict[Column, str]:
    """Give the mark of each column that describes one of a card's several parts, such as its weapons.

    Each heading is given as its words. `Weapon 1`, `Range 1`, `Weapon 2` and `Range 2` make two parts.
    """
    marked = {column: words[-1] for column, words in headings.items() if words[1:] and _is_a_mark(words[-1])}
    marks = list(marked.values())
    # `Cost 1`, `Cost 2`, `Gain 1` and `Gain 2` are two lists, as each part's columns don't stand together.
    runs = [list(run) for _, run in groupby(marks)]
    are_parts = len(runs) == len(set(marks)) > 1 and sum(len(run) > 1 for run in runs) > 1
    return marked if are_parts else {}


def _is_a_mark(word: str) -> bool:
    return word.isdigit() or word in LETTERS
