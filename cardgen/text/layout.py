"""Wrap, shrink and align paragraphs in a box, without ever cutting or dropping text."""

import math
from collections.abc import Iterator
from itertools import accumulate, repeat
from operator import attrgetter
from typing import NamedTuple

from cardgen.text import bidi
from cardgen.text.shaping import Chunk, Paragraph, Piece, Shaper, chunk_of

SHRINK_STEP = 0.025
TOLERANCE = 1e-6
SPARE_ON_LEFT = {"left": 0, "center": 0.5, "right": 1}
_SIZE, _LEVEL = attrgetter("style.size"), attrgetter("level")
_NO_CHUNK = chunk_of([], [])


class Frame(NamedTuple):
    width: float = math.inf
    height: float = math.inf
    align: str = "start"
    """start, end, left, right, center or justify."""
    drop: float = 0
    """The share of the spare height that goes above the text."""
    line_height: float = 1.2
    floor: float = 1
    """How far the text may shrink, as a share of its size."""
    wrap: bool = True


class Line(NamedTuple):
    pieces: list[Piece]
    paragraph: Paragraph
    last: bool

    @property
    def tallest(self) -> Piece:
        return max(self.pieces, key=_SIZE, default=self.paragraph.blank)


class Layout(NamedTuple):
    scale: float
    """What every size was multiplied by to fit."""
    lines: list[list[tuple[float, float, Piece]]]
    """Each piece's left end and baseline, from the frame's top left."""


def fit(shaper: Shaper, frame: Frame) -> Layout | None:
    """Lay text out as large as fits, or return None. Break a word only if it is too wide at the smallest size."""
    paragraphs = shaper.paragraphs()
    for breaking in (False, True) if frame.wrap else (False,):
        for scale in _scales(frame.floor):
            lines = _wrap(paragraphs, frame, scale, shaper, breaking)
            if lines is None:
                continue
            tallest = [shaper.strut(line.tallest) for line in lines]
            height = sum(map(_SIZE, tallest)) * frame.line_height * scale
            if height <= frame.height + TOLERANCE:
                return Layout(scale, list(_place(lines, tallest, frame, scale, height)))
    return None


def _scales(floor: float) -> Iterator[float]:
    yield from (1 - step * SHRINK_STEP for step in range(math.ceil((1 - floor) / SHRINK_STEP - TOLERANCE)))
    yield min(floor, 1)


def _wrap(paragraphs: list[Paragraph], frame: Frame, scale: float, shaper: Shaper, breaking: bool) -> list[Line] | None:
    width = frame.width / scale + TOLERANCE
    lines = []
    for paragraph in paragraphs:
        stretches_spaces = (paragraph.align or frame.align) == "justify"
        pieces: list[Piece] = []  # those of the line, up to its last chunk
        used, last = 0.0, _NO_CHUNK
        for chunk in _broken(paragraph.chunks, width, shaper) if breaking else paragraph.chunks:
            needed = chunk.width + _hyphen(chunk, shaper).width if chunk.hyphenates else chunk.width
            used += last.space
            if used + needed <= width:
                pieces += last.pieces + last.spaces if stretches_spaces else last.joined
            elif frame.wrap and (pieces or last.pieces) and needed <= width:
                hyphen = [_hyphen(last, shaper)] if last.hyphenates else []
                lines.append(Line(pieces + last.pieces + hyphen, paragraph, False))
                pieces, used = [], 0.0
            else:
                return None
            used += chunk.width
            last = chunk
        lines.append(Line(pieces + (last.pieces if width < math.inf else last.joined), paragraph, True))
    return lines


def _hyphen(chunk: Chunk, shaper: Shaper) -> Piece:
    """Return the hyphen that a line gets when it ends with this chunk's soft one."""
    last = chunk.pieces[-1]
    return shaper.piece("-", last.style, last.font, last.level)


def _broken(chunks: list[Chunk], width: float, shaper: Shaper) -> Iterator[Chunk]:
    for chunk in chunks:
        if chunk.width <= width:
            yield chunk
            continue
        *letters, last = (letter for piece in chunk.pieces for letter in shaper.letters(piece))
        yield from (chunk_of([letter], []) for letter in letters)
        yield chunk_of([last], chunk.spaces)


def _place(
    lines: list[Line], tallest: list[Piece], frame: Frame, scale: float, height: float
) -> Iterator[list[tuple[float, float, Piece]]]:
    top = (frame.height - height) * frame.drop if frame.height < math.inf else 0.0
    for (pieces, paragraph, last), strut in zip(lines, tallest, strict=True):
        size = strut.style.size * scale
        baseline = top + size * (frame.line_height + strut.font.ascent - strut.font.descent) / 2
        top += size * frame.line_height
        if any(map(_LEVEL, pieces)):
            pieces = bidi.reorder(pieces, [piece.level for piece in pieces])
        advances = [piece.width for piece in pieces]
        spare = (frame.width if frame.width < math.inf else 0) - sum(advances) * scale
        if scale != 1:
            advances = [advance * scale for advance in advances]
        align = paragraph.align or frame.align
        left = spare * (1 - paragraph.level if align == "end" else SPARE_ON_LEFT.get(align, paragraph.level))
        if align == "justify" and not last and (gaps := sum(piece.text.isspace() for piece in pieces)):
            left = 0
            advances = [piece.width * scale + (spare / gaps if piece.text.isspace() else 0) for piece in pieces]
        yield list(zip(accumulate(advances, initial=left), repeat(baseline), pieces))
