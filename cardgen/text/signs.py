"""Choose among the bundled fonts of signs and emoji, which print what a text's own fonts lack."""

import re
from pathlib import Path
from unicodedata import east_asian_width, normalize

from cardgen.project import BUNDLED

FOLDER = BUNDLED / "art" / "signs"
PLAIN_FONTS = tuple(FOLDER / f"CardgenSigns{number}.ttf" for number in (1, 2, 3))
EMOJI_FONT = FOLDER / "Twemoji.ttf"
FAMILIES = {str(path): path.stem for path in PLAIN_FONTS} | {str(EMOJI_FONT): "Twemoji Mozilla"}
TEXT_STYLE, EMOJI_STYLE = "\ufe0e", "\ufe0f"
"""The variation selectors, which follow a sign to ask for it plain or in colour."""
_PICTOGRAPHS = ("\U0001f1e6", "\U0001f1ff"), ("\U0001f300", "\U0001faff")
_JOINERS = "\u200d\u20e3"
_ENCLOSING_MARKS = {"\u20dd": "◯", "\u20de": "□", "\u20df": "◇", "\u20e0": "🛇", "\u20e4": "△"}
"""The marks that are drawn round the letter before them, each with the sign of the same shape."""
_LONE_MARK = re.compile(rf"(?P<before>(?:^|[\s(])\0*)(?P<mark>[{''.join(_ENCLOSING_MARKS)}])")
"""A NUL parts the styles of one text, and is no gap."""


def as_printed(text: str) -> str:
    """Join accents to their letters, and turn an enclosing mark with nothing to enclose into a sign.

    Such a mark is pasted for its shape. It has no width, so it would print over the next word.
    """
    if text.isascii():
        return text
    return normalize("NFC", _LONE_MARK.sub(lambda found: found["before"] + _ENCLOSING_MARKS[found["mark"]], text))


def is_emoji(grapheme: str) -> bool:
    """Tell whether a sign is usually shown in colour, as ⚡ is and ♠ is not."""
    if TEXT_STYLE in grapheme:
        return False
    sign = grapheme[0]
    # Among the older signs, Unicode classes as wide just those that are emoji by default.
    wide_sign = "\u2300" <= sign <= "\u2bff" and east_asian_width(sign) == "W" and not "☰" <= sign <= "☷"
    pictograph = any(first <= sign <= last for first, last in _PICTOGRAPHS)
    return wide_sign or pictograph or any(mark in grapheme for mark in EMOJI_STYLE + _JOINERS)


def font_files(grapheme: str) -> tuple[Path, ...]:
    """List the fonts to try for a sign, best first."""
    if grapheme.isascii():  # the emoji font has digits only to make keycaps from
        return ()
    return (EMOJI_FONT, *PLAIN_FONTS) if is_emoji(grapheme) else (*PLAIN_FONTS, EMOJI_FONT)
