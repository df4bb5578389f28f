"""Define what all the guesses share: their result, and how words are compared."""

import unicodedata
from enum import Enum


class Guess(Enum):
    NO = "no"
    DOUBTFUL = "doubtful"
    PLAIN = "plain"


def word_set(text: str) -> frozenset[str]:
    return frozenset(unaccented(text).split())


def unaccented(text: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))


def is_number(value: object) -> bool:
    return isinstance(value, int | float)
