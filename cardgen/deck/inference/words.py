"""Define what all the guesses share: their result, and how words are compared."""

import unicodedata
from enum import Enum

from cardgen.deck.model import field_name


class Guess(Enum):
    NO = "no"
    DOUBTFUL = "doubtful"
    PLAIN = "plain"


def word_set(text: str) -> frozenset[str]:
    return frozenset(unaccented(text).split())


def unaccented(text: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))


def plain_words(name: str) -> list[str]:
    """Split a name into words, in lower case and with no accents."""
    return unaccented(field_name(name)).split("_")


def is_number(value: object) -> bool:
    return isinstance(value, int | float)


def has_several_words(value: object) -> bool:
    """Tell a text of three words or more, which reads as a sentence and not as a name."""
    return len(str(value).split(maxsplit=2)) > 2
