"""Tell the columns that hold a quiz's answer, and the options to choose from."""

import re

from cardgen.deck.inference import heading_words
from cardgen.deck.inference.words import word_set
from cardgen.new.column_words import ANSWERS

CORRECT = word_set("correct richtige correcta bonne")
OR = word_set("or oder ou o")
OPTION = re.compile(r"[A-F]|(?:Answer|Option|Choice)(?: ?\w)?", re.IGNORECASE)
CHOICES = ({"true", "false"}, {"t", "f"}, {"yes", "no"}, {"vrai", "faux"}, {"wahr", "falsch"}, {"verdadero", "falso"})


def names_the_answer(heading: str) -> bool:
    """Know a heading such as `Answer`, `Correct` or `True or false`."""
    said = set(heading_words(heading)) - OR
    return bool(said) and (said <= ANSWERS | CORRECT or said in CHOICES)


def names_an_option(heading: str) -> bool:
    """Know a heading such as `B` or `Choice 2`."""
    return bool(OPTION.fullmatch(heading))
