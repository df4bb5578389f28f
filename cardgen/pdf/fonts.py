"""Write searchable PDF text and its fonts.

Glyphs are shown by their own numbers, so a face can be written without knowing which letters the others use. A plain
TrueType font is embedded as a subset (9.7.4). Any other becomes Type 3 fonts of its outlines (9.6.5), one for each
block of 256 glyph numbers. Section numbers are those of ISO 32000-1.
"""

import json
import re
import string
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache

from cardgen.geometry import Box, Path
from cardgen.inputs import sha256
from cardgen.pdf.objects import Dictionary, array, deflated, dictionary, numbers, path_operators, reference
from cardgen.scene.items import Text
from cardgen.text.font import EM, Font, FontSpec, Glyph, Word, open_font

UsedGlyphs = dict[str, dict[str, str]]
"""For each font, the glyphs that are used and the text that each stands for."""


_GlyphRun = tuple[int, float, float, str, float]
"""Glyphs of one block on one baseline: the block, their x and y, their codes, and the x at which they end."""


def show_text(text: Text, used_glyphs: UsedGlyphs, resource: Callable[[str], str]) -> str:
    """Write the operators for some text, and add its glyphs to `used_glyphs`."""
    name, key = _names(text.font)
    used = used_glyphs.setdefault(key, {})
    unit = text.size / EM
    operators = ["BT["]
    add = operators.append
    current_block, baseline, reached = -1, None, 0.0
    for x, y, word in text.words:
        runs, letters = word.encoded or _encoded(word)
        used |= letters
        x /= unit
        for block, dx, dy, glyphs, end in runs:
            start, level = x + dx, y - dy * unit if dy else y
            if level != baseline:
                add(f"]TJ 1 0 0 -1 {start * unit:.4f} {level:.4f} Tm[")
                baseline = level
            elif not -0.05 <= reached - start <= 0.05:
                add(f"{reached - start:.1f}")
            if block != current_block:
                add(f"]TJ {resource(f'{name}-{block}')} {text.size:f} Tf[")
                current_block = block
            add(glyphs)
            reached = x + end
    shown = "".join([*operators, "]TJ ET"]).replace("[]TJ", "").replace("><", "")
    return shown if text.colour.alpha else f"3 Tr {shown} 0 Tr"


def add_glyphs(glyphs: UsedGlyphs, more: Mapping[str, dict[str, str]]) -> None:
    """Add to the used glyphs. One that stands for two texts keeps the first."""
    for font, used in more.items():
        if font not in glyphs or not used.keys() <= glyphs[font].keys():
            glyphs[font] = used | glyphs.get(font, {})


def common_glyphs(font_key: str) -> dict[str, str]:
    """List a font's glyphs for the English letters, digits and punctuation, as in `UsedGlyphs`."""
    font = open_font(FontSpec(*json.loads(font_key)))
    return {str(glyph): "" for glyph in font.glyphs_for(string.printable)} if font.truetype else {}


def font_objects(used_glyphs: UsedGlyphs) -> Iterator[tuple[str, bytes]]:
    """Yield every object of the fonts, with its name."""
    for key, used in used_glyphs.items():
        font = open_font(FontSpec(*json.loads(key)))
        blocks: dict[int, dict[int, str]] = {}
        for glyph in sorted(map(int, used)):
            blocks.setdefault(glyph // _block_size(font), {})[glyph] = used[str(glyph)]
        for block, glyphs in blocks.items():
            name = f"{_names(font)[0]}-{block}"
            yield f"{name}-text", _to_unicode(font, glyphs)
            yield from (_true_type if font.truetype else _type_3)(name, font, glyphs)


@lru_cache(256)
def _names(font: Font) -> tuple[str, str]:
    """Return the font's name in the PDF, which does not depend on where its file is, and its key in `UsedGlyphs`."""
    return f"font-{sha256(repr(font.spec[1:]).encode())[:16]}", json.dumps(font.spec)


def _encoded(word: Word) -> tuple[list[_GlyphRun], dict[str, str]]:
    """Return a word as runs of glyphs, and the text that each glyph stands for."""
    runs: list[_GlyphRun] = []
    letters = {}
    for glyph, x, y, text in word.glyphs:
        block, codes, advance, number = _glyph(word.font, glyph)
        letters[number], start = text, x
        if runs and runs[-1][0] == block and runs[-1][2] == y:
            _, start, _, earlier, end = runs.pop()
            codes = f"{earlier}{end - x:.1f}{codes}" if end != x else earlier + codes
        runs.append((block, start, y, codes, x + advance))
    word.encoded = runs, letters
    return runs, letters


@lru_cache(4096)
def _glyph(font: Font, glyph: int) -> tuple[int, str, float, str]:
    """Return a glyph's block, its code, its advance, and its key in `UsedGlyphs`."""
    return glyph // _block_size(font), _code(font, glyph), font.advance(glyph), str(glyph)


def _block_size(font: Font) -> int:
    return 65536 if font.truetype else 256


def _code(font: Font, glyph: int) -> str:
    return f"<{glyph:04x}>" if font.truetype else f"<{glyph % 256:02x}>"


def _true_type(name: str, font: Font, glyphs: Collection[int]) -> Iterator[tuple[str, bytes]]:
    file = font.subset(glyphs)
    tag = "".join(chr(ord("A") + byte % 26) for byte in bytes.fromhex(sha256(file))[:6])
    font_name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)}"
    widths = "".join(f"{glyph}[{font.advance(glyph)}]" for glyph in glyphs)
    descriptor: Dictionary = {
        "Type": "/FontDescriptor",
        "FontName": font_name,
        "Flags": 4,  # symbolic: it has no standard encoding
        "ItalicAngle": 0,
        "CapHeight": 700,
        "StemV": 80,
        "FontBBox": f"[{_bounds(font, glyphs)}]",
        "Ascent": f"{font.ascent * EM:.0f}",
        "Descent": f"{-font.descent * EM:.0f}",
        "FontFile2": reference(f"{name}-file"),
    }
    descendant: Dictionary = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": font_name,
        "CIDToGIDMap": "/Identity",
        "FontDescriptor": reference(f"{name}-about"),
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "W": f"[{widths}]",
    }
    composite: Dictionary = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": font_name,
        "Encoding": "/Identity-H",
        "DescendantFonts": f"[{reference(f'{name}-glyphs')}]",
        "ToUnicode": reference(f"{name}-text"),
    }
    yield f"{name}-file", deflated({"Length1": len(file)}, file)
    yield f"{name}-about", dictionary(descriptor).encode()
    yield f"{name}-glyphs", dictionary(descendant).encode()
    yield name, dictionary(composite).encode()


def _type_3(name: str, font: Font, glyphs: Collection[int]) -> Iterator[tuple[str, bytes]]:
    for glyph in glyphs:
        outline = path_operators(Path(font.outline(glyph)))
        metrics = f"{font.advance(glyph)} 0 {_bounds(font, [glyph])} d1"
        yield f"{name}-{glyph}", deflated({}, f"{metrics} {outline}f" if outline else metrics)
    first, last = min(glyphs), max(glyphs)
    differences = " ".join(f"{glyph % 256}/g{glyph}" for glyph in glyphs)
    entries: Dictionary = {
        "Type": "/Font",
        "Subtype": "/Type3",
        "FontMatrix": "[.001 0 0 .001 0 0]",
        "FontBBox": f"[{_bounds(font, glyphs)}]",
        "Resources": {},
        "FirstChar": first % 256,
        "LastChar": last % 256,
        "Widths": array(font.advance(glyph) if glyph in glyphs else 0 for glyph in range(first, last + 1)),
        "ToUnicode": reference(f"{name}-text"),
        "Encoding": {"Differences": f"[{differences}]"},
        "CharProcs": {f"g{glyph}": reference(f"{name}-{glyph}") for glyph in glyphs},
    }
    yield name, dictionary(entries).encode()


def _bounds(font: Font, glyphs: Collection[int]) -> str:
    ink = Word(font, [Glyph(glyph, 0, 0, "") for glyph in glyphs], 0).ink
    return numbers(Box(*ink).grown(2) if ink else (0, 0, 0, 0))


def _to_unicode(font: Font, glyphs: dict[int, str]) -> bytes:
    """Write the map from each glyph to the text that it stands for (9.10.3)."""
    pairs = [f"{_code(font, glyph)}<{text.encode('utf-16-be').hex()}>" for glyph, text in glyphs.items() if text]
    groups = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    cmap = (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap/CMapName/Letters def/CMapType 2 def\n"
        f"1 begincodespacerange {_code(font, 0)}{_code(font, 65535)} endcodespacerange\n"
        + "".join(f"{len(group)} beginbfchar\n{' '.join(group)}\nendbfchar\n" for group in groups)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    )
    return deflated({}, cmap)
