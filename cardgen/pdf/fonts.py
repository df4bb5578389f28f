"""Shaped text in, searchable PDF text and its fonts out. Sections are those of ISO 32000-1.

Glyphs are shown by their own numbers, so a face can be written without knowing which letters the others use. A plain
TrueType font is embedded as a subset (9.7.4). Any other becomes Type 3 fonts of its outlines (9.6.5), one for each
block of 256 glyph numbers.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry import Box, Path
from cardgen.inputs import sha256
from cardgen.pdf.objects import deflated, numbers, path_operators
from cardgen.scene.items import Text
from cardgen.text.font import EM, Font, FontSpec, Glyph, Word, open_font

UsedGlyphs = dict[str, dict[str, str]]
"""For each font, the glyphs that are used and the text that each stands for. All keys are strings, for JSON."""


class _Run(NamedTuple):
    """Glyphs of one block on one baseline."""

    block: int
    x: float
    y: float
    codes: str
    end: float


def show_text(text: Text, letters: UsedGlyphs, resource: Callable[[str], str]) -> str:
    """The operators for some text. Adds its glyphs to `letters`."""
    name, key = _names(text.font)
    used = letters.setdefault(key, {})
    unit = text.size / EM
    operators, current, baseline, reached = ["BT["], -1, None, 0.0
    for word in dict.fromkeys([word for _, _, word in text.words]):
        used |= _encoded(word)[1]
    for x, y, word in text.words:
        for block, dx, dy, glyphs, end in _encoded(word)[0]:
            start, level = x / unit + dx, y - dy * unit
            if level != baseline:
                operators.append(f"]TJ 1 0 0 -1 {start * unit:.4f} {level:.4f} Tm[")
            elif abs(reached - start) > 0.05:
                operators.append(f"{reached - start:.1f}")
            if block != current:
                operators.append(f"]TJ {resource(f'{name}-{block}')} {text.size:f} Tf[")
            operators.append(glyphs)
            current, baseline, reached = block, level, x / unit + end
    shown = "".join([*operators, "]TJ ET"]).replace("[]TJ", "").replace("><", "")
    return shown if text.colour.alpha else f"3 Tr {shown} 0 Tr"


def font_objects(letters: UsedGlyphs) -> Iterator[tuple[str, bytes]]:
    """Every object of the fonts, by name."""
    for key, used in letters.items():
        font = open_font(FontSpec(*json.loads(key)))
        blocks: dict[int, dict[int, str]] = {}
        for glyph in sorted(map(int, used)):
            blocks.setdefault(glyph // _block_size(font), {})[glyph] = used[str(glyph)]
        for block, glyphs in blocks.items():
            name = f"{_names(font)[0]}-{block}"
            yield f"{name}-text", _meanings(font, glyphs)
            yield from (_true_type if font.truetype else _type_3)(name, font, glyphs)


@lru_cache(256)
def _names(font: Font) -> tuple[str, str]:
    """The font's name in the PDF, which does not depend on where its file is, and its key in `UsedGlyphs`."""
    return f"font-{sha256(repr(font.spec[1:]).encode())[:16]}", json.dumps(font.spec)


@lru_cache(8192)
def _encoded(word: Word) -> tuple[list[_Run], dict[str, str]]:
    """A word as runs of glyphs, and what each glyph stands for."""
    runs: list[_Run] = []
    for glyph in word.glyphs:
        block = glyph.id // _block_size(word.font)
        run = _Run(block, glyph.x, glyph.y, _code(word.font, glyph.id), glyph.x + word.font.advance(glyph.id))
        if runs and (runs[-1].block, runs[-1].y) == (block, glyph.y):
            last = runs.pop()
            kern = f"{last.end - glyph.x:.1f}" if last.end != glyph.x else ""
            run = last._replace(codes=f"{last.codes}{kern}{run.codes}", end=run.end)
        runs.append(run)
    return runs, {str(glyph.id): glyph.text for glyph in word.glyphs}


def _block_size(font: Font) -> int:
    return 65536 if font.truetype else 256


def _code(font: Font, glyph: int) -> str:
    return f"<{glyph:04x}>" if font.truetype else f"<{glyph % 256:02x}>"


def _true_type(name: str, font: Font, glyphs: Collection[int]) -> Iterator[tuple[str, bytes]]:
    file = font.subset(glyphs)
    tag = "".join(chr(ord("A") + byte % 26) for byte in bytes.fromhex(sha256(file))[:6])
    title = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)}"
    metrics = f"/FontBBox[{_bounds(font, glyphs)}]/Ascent {font.ascent * EM:.0f}/Descent {-font.descent * EM:.0f}"
    descriptor = f"/Type/FontDescriptor/FontName{title}/Flags 4/ItalicAngle 0/CapHeight 700/StemV 80{metrics}"
    glyph_font = (
        f"/Type/Font/Subtype/CIDFontType2/BaseFont{title}/CIDToGIDMap/Identity/FontDescriptor @{name}-about@"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/W[{''.join(f'{glyph}[{font.advance(glyph)}]' for glyph in glyphs)}]"
    )
    entries = f"/Subtype/Type0/BaseFont{title}/Encoding/Identity-H/DescendantFonts[@{name}-glyphs@]"
    yield f"{name}-file", deflated(f"/Length1 {len(file)}", file)
    yield f"{name}-about", f"<<{descriptor}/FontFile2 @{name}-file@>>".encode()
    yield f"{name}-glyphs", f"<<{glyph_font}>>".encode()
    yield name, f"<</Type/Font{entries}/ToUnicode @{name}-text@>>".encode()


def _type_3(name: str, font: Font, glyphs: Collection[int]) -> Iterator[tuple[str, bytes]]:
    for glyph in glyphs:
        outline = path_operators(Path(font.outline(glyph)))
        metrics = f"{font.advance(glyph)} 0 {_bounds(font, [glyph])} d1"
        yield f"{name}-{glyph}", deflated("", f"{metrics} {outline}f" if outline else metrics)
    first, last = min(glyphs), max(glyphs)
    widths = numbers(font.advance(glyph) if glyph in glyphs else 0 for glyph in range(first, last + 1))
    entries = (
        f"/Type/Font/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/FontBBox[{_bounds(font, glyphs)}]/Resources<<>>"
        f"/FirstChar {first % 256}/LastChar {last % 256}/Widths[{widths}]/ToUnicode @{name}-text@"
        f"/Encoding<</Differences[{' '.join(f'{glyph % 256}/g{glyph}' for glyph in glyphs)}]>>"
        f"/CharProcs<<{''.join(f'/g{glyph} @{name}-{glyph}@' for glyph in glyphs)}>>"
    )
    yield name, f"<<{entries}>>".encode()


def _bounds(font: Font, glyphs: Collection[int]) -> str:
    ink = Word(font, [Glyph(glyph, 0, 0, "") for glyph in glyphs], 0).ink
    return numbers(Box(*ink).grown(2) if ink else (0, 0, 0, 0))


def _meanings(font: Font, glyphs: dict[int, str]) -> bytes:
    """The text that each glyph stands for (9.10.3)."""
    pairs = [f"{_code(font, glyph)}<{text.encode('utf-16-be').hex()}>" for glyph, text in glyphs.items() if text]
    groups = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    cmap = (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap/CMapName/Letters def/CMapType 2 def\n"
        f"1 begincodespacerange {_code(font, 0)}{_code(font, 65535)} endcodespacerange\n"
        + "".join(f"{len(group)} beginbfchar\n{' '.join(group)}\nendbfchar\n" for group in groups)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    )
    return deflated("", cmap)
