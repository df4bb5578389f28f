"""Read the lists of words that lie beside this file."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def table(name: str) -> dict[str, str]:
    """Map each word of a line to the one that starts it."""
    return {word: first.removesuffix(":") for first, *words in rows(name) for word in words}


def rows(name: str) -> list[list[str]]:
    """Split a list into lines of words, without its comments."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]
