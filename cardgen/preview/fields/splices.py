"""Replace stretches of a deck's text file, keeping its line ends and byte order mark."""

import re
from typing import NamedTuple

from cardgen.diagnostics import SourceSpan


class Splice(NamedTuple):
    """New text for the characters from `start` to `end`, which are counted as in a SourceSpan."""

    start: int
    end: int
    text: str


Spelling = list[Splice]
"""One way to write a change. Whether it reads back as it should is for the deck's own reader to say."""


def spliced_bytes(data: bytes, spelling: Spelling) -> bytes:
    first_line_end = re.search(rb"\r\n?|\n", data)
    line_end = first_line_end[0] if first_line_end else b"\n"
    parts, copied = [], 0
    for start, end, text in sorted(spelling, key=lambda splice: splice.start):
        old = SourceSpan(start, end).in_bytes(data)
        parts += [data[copied : old.start], text.encode().replace(b"\n", line_end)]
        copied = old.stop
    return b"".join(parts) + data[copied:]
