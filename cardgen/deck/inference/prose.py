"""Guess whether what YAML reads as a comment or a key is really the rest of a sentence."""

import re

from cardgen.deck.model import PROSE_FIELDS, RESERVED, TITLES, field_name
from cardgen.deck.values import NUMBER

LABEL = re.compile(r"#(?!(?:todo|fixme|note|wip|tbd|xxx)\b)(?:\w\S*| [0-9]+)", re.IGNORECASE)
FILE_NAME = re.compile(r"\S+\.[A-Za-z]{3,4}")
REMARK_START = re.compile(r"# ?(?:todo|fixme|note|was|too|maybe|not|see|check|the|a|an|this|only|needs)\b")
NUMBER_OF = re.compile(r"#s? of (?!course\b)")
UNFINISHED = re.compile(
    r"(?:^|\s)(?:the|a|an|your|their|its|any|each|every|that|this|same|equal|by|to|of|per|than|with|for|and|or|is"
    r"|draw|deal|deals|gain|lose|pay|move|take|add|roll|discard|heal|spend|score"
    r"|der|die|das|den|le|la|les|un|el|il|het|de)$"
)
"""Words that a number would follow, so a # after one stands for that number."""
CONNECTIVE = re.compile(r"(?:then|and|or|but|else|otherwise|if|when|unless|dann|oder|puis|ou|luego)(?: \w+)?")
NAME_OR_PHRASE = re.compile(r"[A-Z][a-z]+(?: \w+)?|[a-z]+ \w+")
REMARKS = re.compile("note|comment|artist|author|credit|status|todo|source", re.IGNORECASE)


def is_rest_of_text(text: str, gap: str, comment: str) -> bool:
    """Tell whether what YAML takes for a comment reads as part of the text before it."""
    if NUMBER.fullmatch(text) or FILE_NAME.fullmatch(text):
        return False
    if gap != " ":
        return " " in text and bool(NUMBER_OF.match(comment))
    if NUMBER_OF.match(comment) or LABEL.fullmatch(comment):
        return True
    if not text:
        return bool(LABEL.match(comment))
    if not comment[1:].strip():
        return " " in text
    goes_on = comment[1:].strip()[0].islower() and text[-1].isalnum() and not REMARK_START.match(comment)
    ends_sentence = " " in text and not text.istitle() and comment.endswith(".")
    return goes_on and (ends_sentence or (not text.isupper() and bool(UNFINISHED.search(text[0].lower() + text[1:]))))


def runs_on(key: str, previous: str, text: str) -> bool:
    """Tell whether a key inside `{...}` reads like the rest of the text before it, as in `{rules: Hello, Bob: go}`."""
    if field_name(key) in (*RESERVED, *PROSE_FIELDS) or REMARKS.search(key) or CONNECTIVE.fullmatch(previous):
        return False
    is_sentence = previous in PROSE_FIELDS or (" " in text and not text.istitle())
    if CONNECTIVE.fullmatch(key):
        return is_sentence or text[:1].isupper()
    is_odd_name = previous.islower() and " " not in previous and bool(NAME_OR_PHRASE.fullmatch(key))
    return is_sentence and is_odd_name and previous not in TITLES
