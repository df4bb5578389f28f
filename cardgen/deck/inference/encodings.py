"""Guess whether text was damaged by a wrong encoding or a narrow column."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from cardgen.deck.inference.words import is_number

NOT_ASCII = re.compile(r"[^\0-\x7f]{2,}")
WORD_IN_CAPITALS_ENDS = re.compile(r"(?<=[A-Z])[ÂÃÄÅ][”“’‘…»«›\xa0–—™®](?![A-Za-z]{2})")
"""As in “IRMÃ”, which happens to be valid UTF-8 too."""
WINDOWS_1252 = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)}


def garbled(text: str) -> tuple[str, str] | None:
    """Find UTF-8 that was once opened in another encoding. Return the damaged letters and what they were."""
    for run in NOT_ASCII.finditer(text):
        if WORD_IN_CAPITALS_ENDS.match(text, run.start()):
            continue
        neighbours = text[run.start() - 1 : run.start()] + text[run.end() : run.end() + 1]
        for encoding, meant in _readings(run[0]):
            is_sign = all("\u2000" <= sign <= "\u2bff" or sign >= "\U0001f000" for sign in meant)
            is_latin = all("\xa0" <= sign <= "\u017f" for sign in meant)
            is_latin &= encoding == "cp1252" or (run[0][0] in "√ĂГ" and any(map(str.isalpha, neighbours)))
            if is_sign or is_latin or len(meant) > (1 if encoding == "cp1252" else 2):
                return run[0], meant
    return None


def _readings(letters: str) -> Iterator[tuple[str, str]]:
    for encoding in ("cp1252", "mac_roman", "cp1250", "cp1251"):
        with suppress(UnicodeError):
            # Windows passes on the five bytes that its code page leaves undefined. Python's codec refuses them.
            data = (
                letters.translate(WINDOWS_1252).encode("latin-1") if encoding == "cp1252" else letters.encode(encoding)
            )
            yield encoding, data.decode()


def is_overflow(text: str, column: Collection[object]) -> bool:
    """Tell whether this is the `####` of a column too narrow for its number, and not one of a scale of `#` signs."""
    if len(text) < 3 or text.strip("#") or "#" in column or "##" in column:
        return False
    return len(text) > 3 or any(map(is_number, column))
