"""Find each character's direction by the implicit rules of https://www.unicode.org/reports/tr9/.

The text is mapped to one letter for each class, so that each rule is a substitution. Embeddings and isolates are
not supported; the marks U+200E and U+200F are.
"""

import re
from collections.abc import Sequence
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ",", "NSM": "m", "BN": "m"}
_RIGHT_TO_LEFT_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_CLOSERS = {")": "(", "]": "[", "}": "{"}


def is_right_to_left(lang: str) -> bool:
    language, *rest = re.split("[-_]", lang.lower())
    return language in _RIGHT_TO_LEFT_LANGUAGES or "arab" in rest or "hebr" in rest


def directions(text: str) -> set[int]:
    """Return the directions of the letters in some text: 0 for left to right and 1 for right to left."""
    return {int(kind != "L") for kind in map(bidirectional, set(text)) if kind in ("L", "R", "AL")}


def levels(text: str, direction: int | None = None) -> tuple[int, list[int]] | None:
    """Return the paragraph's level and each character's, odd for right to left; None if all runs left to right.

    With no `direction`, the paragraph takes that of its first letter.
    """
    if text.isascii() and not direction:
        return None
    kinds = "".join(_CLASSES.get(bidirectional(letter), "n") for letter in text)
    if not re.search("[RA2]", kinds) and not direction:
        return None
    if direction is None:
        direction = int(bool(re.match("[^LRA]*[RA]", kinds)))
    base = "LR"[direction]
    kinds = re.sub("(.)m+", lambda run: run[1] * len(run[0]), base + kinds)  # W1
    kinds = re.sub("A[^LRA]*", lambda run: run[0].replace("1", "2"), kinds).replace("A", "R")  # W2, W3
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))  # W4
    kinds = re.sub("[%1]+", lambda run: "1" * len(run[0]) if "1" in run[0] else run[0], kinds)  # W5
    kinds = re.sub("[+%,]", "n", kinds)  # W6
    kinds = re.sub("L[^LR]*", lambda run: run[0].replace("1", "L"), kinds)  # W7
    strong = _pair_brackets(" " + text, re.sub("[12]", "R", kinds), base) + base
    strong = re.sub("(?<=(.))n+(?=(.))", lambda run: (run[1] if run[1] == run[2] else base) * len(run[0]), strong)
    level = int(base == "R")
    pairs = zip(kinds[1:], strong[1:], strict=False)
    return level, [2 if kind in "12" else 1 if side == "R" else 2 * level for kind, side in pairs]


def _pair_brackets(text: str, strong: str, base: str) -> str:
    """Give both brackets of a pair the same direction (rule N0)."""
    opened: list[int] = []
    pairs = []
    for position, letter in enumerate(text):
        if letter in "([{" and len(opened) < 63:
            opened.append(position)
        elif opened and text[opened[-1]] == _CLOSERS.get(letter):
            pairs.append((opened.pop(), position))
    for start, end in sorted(pairs):
        if inside := strong[start:end].replace("n", ""):
            side = base if base in inside else strong[:start].rstrip("n")[-1]
            strong = strong[:start] + side + strong[start + 1 : end] + side + strong[end + 1 :]
    return strong


def reorder(items: Sequence[T], item_levels: Sequence[int]) -> list[T]:
    """Put one line's items in order from left to right (rule L2)."""
    order = list(items)
    for level in range(max(item_levels, default=0), 0, -1):
        for run in re.finditer("x+", "".join("x" if own >= level else " " for own in item_levels)):
            order[run.start() : run.end()] = reversed(order[run.start() : run.end()])
    return order
