"""Guess whether a field answers yes or no."""

import re
from collections.abc import Sequence
from typing import Any

from cardgen.deck.values import FLAGS, Flag


def _truths(yes: str, no: str) -> dict[str, bool]:
    return dict.fromkeys(yes.split(), True) | dict.fromkeys(no.split(), False)


BOOLEANS = _truths(
    "true wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda pravda igaz doğru adevărat истина істина",
    "false falsch faux falso onwaar falskt usann falsk epätosi fałsz nepravda hamis yanliş yanlış fals ложь хибність",
) | _truths("αληθές αληθες cert", "ψευδές ψευδες")
"""What spreadsheet programs write for a tick box or a comparison."""
WORDS = BOOLEANS | _truths(
    "yes ja oui sí si sì sim tak ano áno igen kyllä evet da да так ναι כן نعم はい 是 예 ✓ ✔ ✅ ☑",
    "no nein non não nao nee nej nei nie ne nem ei hayır hayir nu нет ні не όχι לא لا いいえ 否 아니요 ✗ ✘ ❌ ☐",
)
LETTERS = _truths("y j s o t x д", "n f н")
LETTER_PAIRS = ("yn", "jn", "tf", "дн")
"""Two letters that mean nothing else together."""
DOUBTFUL_PAIRS = ("sn", "on", "tn", "xn")
"""Sí, oui or tak beside a no, but also compass points and other codes."""
NO_ANSWER = {"n/a", "n.a.", "na", "n/d", "k.a.", "none", "tbd", "tba", "-", "--", "–", "—", "?", "??", "???"}
WITH_REMARK = re.compile(r"(\w+)(?: ?[(?*]|,| [-–] )")
"""`no (was yes)`, `yes?`"""


def flags_in(values: Sequence[Any]) -> dict[str, Flag]:
    """Return the Flag for each answer among one field's values, or none if it is not a yes/no field."""
    words = {text: _folded(text) for text in {str(value): None for value in values if isinstance(value, str)}}
    letters = _answer_letters(set(words.values()))
    truths = {text: WORDS[word] for text, word in words.items() if word in WORDS}
    truths |= {text: LETTERS[word] for text, word in words.items() if word in letters}
    if not truths:
        return {}
    blanks = {text for text, word in words.items() if word in NO_ANSWER}
    texts = [str(value) for value in values]
    answers, cells = sum(text in truths for text in texts), sum(text not in blanks for text in texts)
    is_evident = len(set(truths.values())) == 2 or any(words[text] in BOOLEANS for text in truths)
    if not (answers > cells / 2 or (is_evident and answers >= cells / 4)):
        return {}
    is_quoted = any(type(value) is str and value.lower() in FLAGS for value in values)
    is_doubtful = bool(letters) and letters not in map(set, LETTER_PAIRS)
    may_be_text = answers < cells or is_quoted or is_doubtful
    for text, word in words.items():
        if (start := WITH_REMARK.match(word)) and start[1] in WORDS:
            truths[text] = WORDS[start[1]]
    return {text: Flag(text, truths.get(text), may_be_text) for text in (*truths, *blanks)}


def is_plainly_yes_or_no(values: Sequence[Any]) -> bool:
    """Tell whether at least half of a field's values are answers, and its other text cannot be meant as a yes."""
    answers = [value for value in values if isinstance(value, Flag) and value.truth is not None]
    if not answers:
        return False
    others = sum(not isinstance(value, Flag) for value in values)
    words = {answer.strip().lower() for answer in answers}
    if len(answers) < others or words in map(set, DOUBTFUL_PAIRS):
        return False
    # Where `No` is the only answer, it means "none", and the text on the other cards is what they have.
    return any(answers) or not words.isdisjoint(BOOLEANS)


def _folded(text: str) -> str:
    return text.strip().lower().removesuffix("\ufe0f")  # the sign that makes a tick an emoji


def _answer_letters(words: set[str]) -> set[str]:
    """Return the letters that stand for yes and no. Beside other codes, such as E or SR, none does."""
    codes = {word for word in words if len(word) <= 3 and word.isalpha() and word not in WORDS} - NO_ANSWER
    is_ticked = codes == {"x"} and not words.isdisjoint(NO_ANSWER)
    return codes if is_ticked or codes in map(set, ("y", "n", *LETTER_PAIRS, *DOUBTFUL_PAIRS)) else set()
