"""Undo the line breaks that were typed only to fit a text into a box of another width."""

import re

from cardgen.template.values import printed_text

BREAK_IN_A_SENTENCE = r"(?<=[^\s.!?:;]) *\n *(?=([^\W\d_])(?![.)]))"
"""The next line starts with a letter, and not as an item of a list does, with `a)`.

Left as text, so that only a deck that rejoins a text takes the time to compile it.
"""


def rejoin(value: object) -> str:
    """Join each line to the next, if it does not end a sentence and the next starts with a small letter."""
    return re.sub(BREAK_IN_A_SENTENCE, lambda found: " " if found[1].islower() else found[0], printed_text(value))
