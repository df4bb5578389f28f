"""Cut a text short where a line could end, so that no word, icon or tag is split."""

import re
from itertools import accumulate

from cardgen.template.values import printed_text
from cardgen.text import html_tags
from cardgen.text.breaks import syllables, unbreakable_parts

MARKUP = rf"\{{[^{{}}]{{1,40}}\}}|\*\*[^*]{{1,40}}\*\*|{html_tags.BREAK}|{html_tags.TAG}"
STYLED = r"\*{1,3}[^*\n]++\*{1,3}|<(\w++)[^<>]*+>.{0,1000}?</\1>"
"""These are left as text, so that only a deck that cuts a text takes the time to compile them."""


def shorten(value: object, letters: int, mark: str = "…") -> str:
    """Give the text with at most so many letters, counting the mark that ends it if it is cut."""
    text = printed_text(value)
    return text if len(text) <= letters else text[: _cut(text, letters, mark)].rstrip() + mark


def remainder(value: object, letters: int, mark: str = "…") -> str:
    """Give what `shorten` leaves out of the text, with the same arguments."""
    text = printed_text(value)
    return "" if len(text) <= letters else text[_cut(text, letters, mark) :].lstrip()


def _cut(text: str, letters: int, mark: str) -> int:
    room = max(0, letters - len(mark))
    markup = [match.span() for match in re.finditer(MARKUP, text)]
    # A cut through styled words would leave their stars or tags to be printed.
    markup += [match.span() for match in re.finditer(STYLED, text) if 2 * len(match[0]) <= room]

    def last_end(parts: list[str]) -> int:
        ends = (end for end in accumulate(map(len, parts)) if len(text[:end].rstrip()) <= room)
        return max((end for end in ends if not any(start < end < stop for start, stop in markup)), default=0)

    start = text[: letters + 2]  # enough to tell whether a word ends with the room
    end = last_end(unbreakable_parts(start)[:-1])
    if 2 * end < room:  # One long word, or a row of icons, would take most of the text with it.
        return last_end(syllables(start)[:-1])
    return end
