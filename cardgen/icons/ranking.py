"""Put the icons that suit a text in order."""

import re

from cardgen.icons.languages import ENGLISH, grammar_of
from cardgen.icons.senses import matches, meaning
from cardgen.icons.tables import table
from cardgen.icons.terms import Term, terms_in

CLAUSE = re.compile(r"\s(?:of|in|from|with|for|to|on|at|des|der|von|van|-)\s|[,:(]", re.IGNORECASE)
"""What a title is comes before one of these."""
SUBJECT_WEIGHT = 1.3
QUALITY_WEIGHT = 0.6
SHORTEST_SUBJECT = 3
"""In letters. A shorter word is more often a name or a code than a thing."""
LONGEST_RULES = 400
"""In letters. What a card mostly does comes early."""


def ranked(text: str) -> list[str]:
    """List every icon that has to do with a text, best first."""
    terms = terms_in(text)
    parts = [Term(part, is_weak=True) for term in terms if "-" in term.word for part in term.word.split("-")]
    return _ranked(terms + parts, _subject(text, terms, ENGLISH))


def icon_for_title(title: str, language: str = ENGLISH) -> str | None:
    """Choose the icon that stands in for a card's picture, unless the title's words are all vague or unknown."""
    terms = [term for term in terms_in(title, language) if not term.is_vague and _is_long_enough(term.word)]
    return next(iter(_ranked(terms, _subject(title, terms, language))), None)


def icon_for_rules(rules: str, language: str = ENGLISH) -> str | None:
    """Choose an icon for the first thing that a card's rules do, such as healing or drawing."""
    icons = (meaning(term.word) for term in terms_in(rules[:LONGEST_RULES], language) if not term.is_vague)
    return next((icon for icon in icons if icon in table("effects")), None)


def _is_long_enough(word: str) -> bool:
    return len(word) >= SHORTEST_SUBJECT or word in table("associations")


def _ranked(terms: list[Term], subject: Term | None) -> list[str]:
    scores: dict[str, float] = {}
    for term in dict.fromkeys(terms):
        describes = term.is_weak and meaning(term.word)
        weight = SUBJECT_WEIGHT if term == subject else QUALITY_WEIGHT if describes else 1
        for name, score in matches(term.word).items():
            scores[name] = scores.get(name, 0) + weight * score
    return sorted(scores, key=lambda name: (-scores[name], len(name), name))


def _subject(text: str, terms: list[Term], language: str) -> Term | None:
    """Find the term that says what a title is: `ring` in both 'Cursed Ring' and 'Ring of Fire'."""
    things = [term for term in terms if not term.is_weak]
    opening = [term for term in terms_in(CLAUSE.split(text)[0], language) if term in things]
    if opening and not grammar_of(language).subject_first:
        return opening[-1]
    return next(iter(things), None)
