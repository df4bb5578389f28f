"""Shape words and read glyph outlines from one font, with lengths in 1/1000 em."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple
from unicodedata import category

import uharfbuzz as hb

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.geometry import CLOSE, CURVE, LINE, MOVE, Box, Segment

EM = 1000
_BUFFER_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
Features = tuple[tuple[str, int], ...]
"""OpenType feature tags and their values."""


class FontSpec(NamedTuple):
    """All that it takes to open the same font again, in any process."""

    path: str
    digest: str
    number: int = 0
    """Which font of a collection."""
    weight: float = 0
    """The setting of a variable font's weight axis; 0 for a fixed font."""
    thickened: bool = False
    slanted: bool = False
    axes: str = ""
    """The settings of a variable font's other axes, such as `wdth=75 opsz=12`."""


class Glyph(NamedTuple):
    id: int
    x: float
    y: float
    text: str
    """The letters that it stands for, so that the PDF can be searched."""


class Word:
    """A shaped run of text, with y upwards from the baseline."""

    def __init__(self, font: "Font", glyphs: list[Glyph], width: float) -> None:
        self.font, self.glyphs, self.width = font, glyphs, width
        self.encoded: Any = None
        """The PDF writer keeps its own form of the word here."""

    def followed_by(self, other: "Word") -> "Word":
        moved = [Glyph(glyph, x + self.width, y, text) for glyph, x, y, text in other.glyphs]
        return Word(self.font, self.glyphs + moved, self.width + other.width)

    @cached_property
    def ink(self) -> tuple[float, float, float, float] | None:
        """Left, bottom, right and top of what is drawn; None for a space."""
        edges = []
        for glyph, x, y, _ in self.glyphs:
            if box := self.font.extents(glyph):
                left, bottom, right, top = box
                edges.append((x + left, y + bottom, x + right, y + top))
        return Box.around(edges)


class Font:
    def __init__(self, spec: FontSpec) -> None:
        self.spec = spec
        with open(spec.path, "rb") as file:
            self._font = hb.Font(hb.Face(file.read(), spec.number))
        self._font.scale = (EM, EM)
        axes = {tag: float(value) for tag, value in (axis.split("=") for axis in spec.axes.split())}
        if axes := axes | ({"wght": spec.weight} if spec.weight else {}):
            self._font.set_variations(axes)
        self._upright = hb.Font(self._font.face)  # HarfBuzz slants a colour glyph whole, not layer by layer
        self._upright.scale = (EM, EM)
        self._upright.set_variations(axes)
        if spec.thickened:
            self._font.synthetic_bold = (0.03, 0.02, False)
        if spec.slanted:
            self._font.synthetic_slant = 0.2
        face = self._font.face
        self.name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.truetype = "glyf" in face.table_tags and not (face.has_var_data or spec.thickened or spec.slanted)
        """Whether the file's own TrueType outlines are the ones to print."""
        self.axes = {axis.tag for axis in face.axis_infos}
        self.has_colour_layers = face.has_color_layers or face.has_color_paint
        self.picture_format = next((tag.strip() for tag in ("SVG ", "sbix", "CBDT") if tag in face.table_tags), None)
        """The kind of pictures that it holds for glyphs, which cannot be drawn."""
        self.is_layered = lru_cache(None)(self._is_layered)
        metrics = self._font.get_font_extents("ltr")
        self.ascent, self.descent = metrics.ascender / EM, -metrics.descender / EM
        self.advance = lru_cache(None)(self._font.get_glyph_h_advance)
        self.extents = lru_cache(None)(self._extents)
        self.outline = lru_cache(None)(partial(_outline, self._font))
        self.has = lru_cache(None)(self._has)
        self._known_letters: set[str] = set()
        self.shape = lru_cache(8192)(self._shape)

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """Make a font file of just these glyphs, with their numbers unchanged."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL")})
        try:
            return hb.subset(self._font.face, wanted).blob.data
        except RuntimeError:
            place, hint = Place(shown(self.spec.path)), "Get a new copy of it, or use another font."
            raise CardgenError(error("bad-font", "This font file is damaged.", place, hint=hint)) from None

    @cached_property
    def features(self) -> set[str]:
        """The OpenType features that it has."""
        face = self._font.face
        return {
            tag
            for table in ("GSUB", "GPOS")
            for script in range(len(face.get_table_script_tags(table)))
            for tag in face.get_language_feature_tags(table, script)
        }

    def paint(self, glyph: int, callbacks: hb.PaintFuncs, state: object, foreground: hb.Color) -> None:
        self._font.paint_glyph(glyph, callbacks, state, 0, foreground)

    def layer_outline(self, glyph: int) -> list[Segment]:
        return _outline(self._upright, glyph)

    def glyphs_for(self, letters: str) -> list[int]:
        return [glyph for letter in letters if (glyph := self._font.get_nominal_glyph(ord(letter)))]

    def has_each(self, letters: set[str]) -> bool:
        if not letters <= self._known_letters:
            self._known_letters.update(filter(self.has, letters))
        return letters <= self._known_letters

    def is_picture(self, letter: str) -> bool:
        """Tell whether the font has the letter in colour only as an SVG or bitmap picture."""
        glyph = self._font.get_nominal_glyph(ord(letter)) if self.picture_format and letter.strip() else None
        if not glyph or self.is_layered(glyph):
            return False
        return bool(len(self._font.face.get_glyph_color_svg(glyph)) or len(self._font.get_glyph_color_png(glyph)))

    def _is_layered(self, glyph: int) -> bool:
        face = self._font.face
        return self.has_colour_layers and bool(face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph))

    def _extents(self, glyph: int) -> tuple[float, float, float, float] | None:
        """Give the left, bottom, right and top of a glyph's ink, or None if it has none."""
        box = self._font.get_glyph_extents(glyph)
        if not box or not box.width:
            return None
        return box.x_bearing, box.y_bearing + box.height, box.x_bearing + box.width, box.y_bearing  # height is negative

    def _has(self, letter: str) -> bool:
        """Tell whether a letter, or several that join into one, would print as the font's designer drew it."""
        glyphs = self._shape(letter).glyphs
        if any(glyph.id == 0 for glyph in glyphs) or any(map(self.is_picture, letter)):
            return False
        invisible = category(letter[0]) in ("Zs", "Cf", "Mn")
        return invisible or any(self._draws(glyph.id) for glyph in glyphs)

    def _draws(self, glyph: int) -> bool:
        has_only_outlines = not self.picture_format and not self.has_colour_layers
        if has_only_outlines and self.extents(glyph):  # this is much quicker than reading the outline
            return True
        return bool(self.outline(glyph)) or self.is_layered(glyph)

    def _shape(
        self, text: str, rtl: bool = False, spacing: float = 0, lang: str = "en", features: Features = ()
    ) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction, buffer.language = "rtl" if rtl else "ltr", lang
        buffer.flags = _BUFFER_FLAGS
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, ({"liga": 0, "clig": 0} if spacing else {}) | dict(features))
        infos = buffer.glyph_infos
        clusters = [info.cluster for info in infos]
        if clusters == list(range(len(text))):
            letters = dict(enumerate(text))
        else:
            letters = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
        glyphs, x = [], 0.0
        for info, cluster, at in zip(infos, clusters, buffer.glyph_positions or (), strict=True):
            advance = at.x_advance
            glyphs.append(
                Glyph(info.codepoint, x + at.x_offset, at.y_offset, letters.pop(cluster, "") if advance else "")
            )
            x += advance + spacing if advance else 0
        return Word(self, glyphs, x)


def _outline(font: hb.Font, glyph: int) -> list[Segment]:
    segments: list[Segment] = []
    font.draw_glyph(glyph, _PEN, segments)
    return segments


open_font = lru_cache(64)(Font)

# With no callback for quadratic curves, HarfBuzz hands them over as cubic ones.
_PEN = hb.DrawFuncs()
_PEN.set_move_to_func(lambda x, y, segments: segments.append((MOVE, (x, y))))
_PEN.set_line_to_func(lambda x, y, segments: segments.append((LINE, (x, y))))
_PEN.set_cubic_to_func(lambda *args: args[-1].append((CURVE, args[:-1])))
_PEN.set_close_path_func(lambda segments: segments.append((CLOSE, ())))
