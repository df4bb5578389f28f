"""Draw the glyphs of a COLR colour font as vector layers: https://learn.microsoft.com/typography/opentype/spec/colr"""

from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from cardgen.diagnostics import error
from cardgen.geometry import IDENTITY, Box, Matrix, Path
from cardgen.inputs import sha256
from cardgen.scene.items import (
    BLACK,
    INVISIBLE,
    Clip,
    Colour,
    Drawing,
    Gradient,
    Group,
    Item,
    Placed,
    Shape,
    Text,
    bounds,
)
from cardgen.text.font import EM, Font, Word
from cardgen.text.shaping import TextError

BLENDS = "SCREEN OVERLAY DARKEN LIGHTEN COLOR_DODGE COLOR_BURN HARD_LIGHT SOFT_LIGHT DIFFERENCE EXCLUSION MULTIPLY"


def in_colour(text: Text) -> list[Text | Placed]:
    """Return what draws some text: itself, unless its font has colours of its own."""
    if not text.font.has_colour_layers:
        return [text]
    searchable = _only(text, layered=True)._replace(colour=INVISIBLE)
    return [part for part in (plain(text), searchable) if part.words] + drawings(text)


def plain(text: Text) -> Text:
    """Keep the glyphs that take the colour of the text."""
    return _only(text, layered=False) if text.font.has_colour_layers else text


def drawings(text: Text) -> list[Text | Placed]:
    """Place a drawing of each glyph that has colours of its own."""
    unit, ink = text.size / EM, text.colour if text.colour.alpha else BLACK
    return [
        Placed(drawing, text.matrix @ Matrix(unit, 0, 0, -unit, x + glyph.x * unit, y - glyph.y * unit))
        for x, y, word in _only(text, layered=True).words
        for glyph in word.glyphs
        if (drawing := glyph_drawing(text.font, glyph.id, ink))
    ]


def _only(text: Text, layered: bool) -> Text:
    words = [
        (x, y, Word(text.font, glyphs, word.width))
        for x, y, word in text.words
        if (glyphs := [glyph for glyph in word.glyphs if text.font.is_layered(glyph.id) == layered])
    ]
    return text._replace(words=words)


@lru_cache(1024)
def glyph_drawing(font: Font, glyph: int, foreground: Colour) -> Drawing | None:
    """Draw one colour glyph, in 1/1000 em with y upwards. Return None if it is blank."""
    steps: list[tuple[Any, ...]] = []
    font.paint(glyph, _recorder(), steps, hb.Color(*(round(part * 255) for part in foreground[:3]), 255))
    layers = _Layers(font)
    for name, *arguments in steps:  # replayed here because HarfBuzz would swallow an error raised in a callback
        getattr(layers, name)(*arguments)
    items = layers.groups[0] if foreground.alpha == 1 else [Group(layers.groups[0], opacity=foreground.alpha)]
    box = Box.around(map(bounds, items))
    return box and Drawing(sha256(repr((font.spec[1:], glyph, foreground)).encode()), items, box.grown(1))


class _Layers:
    """A builder of scene items from HarfBuzz's paint callbacks, after which its methods are named."""

    def __init__(self, font: Font) -> None:
        self.groups: list[list[Item]] = [[]]
        self._font = font
        self._matrices = [IDENTITY]
        self._clips: list[Clip] = []

    def push_transform(self, *numbers: float) -> None:
        self._matrices.append(self._matrices[-1] @ Matrix(*numbers))

    def pop_transform(self) -> None:
        self._matrices.pop()

    def push_clip_glyph(self, glyph: int) -> None:
        self._clips.append(Clip(Path(self._font.layer_outline(glyph)).through(self._matrices[-1]), IDENTITY))

    def push_clip_rectangle(self, *sides: float) -> None:
        self._clips.append(Clip(Box(*sides).path.through(self._matrices[-1]), IDENTITY))

    def pop_clip(self) -> None:
        self._clips.pop()

    def push_group(self) -> None:
        self.groups.append([])

    def pop_group(self, mode: int) -> None:
        name, source = hb.PaintCompositeMode(mode).name, self.groups.pop()
        backdrop = self.groups[-1]
        if name == "SRC_OVER":
            backdrop.append(Group(source, blend="normal"))
        elif name == "DEST_OVER":
            backdrop[:0] = source
        elif name in BLENDS.split() or name.startswith("HSL_"):
            backdrop.append(Group(source, blend=name.removeprefix("HSL_").lower().replace("_", "-")))
        else:
            raise self._unsupported(f"the compositing mode {name}")

    def color(self, colour: hb.Color, _is_foreground: bool) -> None:
        self._fill(_colour(colour))

    def linear_gradient(self, line: "_ColourLine", *numbers: float) -> None:
        start, end, third = (complex(*numbers[at : at + 2]) for at in (0, 2, 4))
        if across := (third - start) * 1j:  # each colour lies parallel to the line from the start to the third point
            end = start + across * ((end - start) / across).real
        self._gradient(line, (start.real, start.imag), (end.real, end.imag))

    def radial_gradient(self, line: "_ColourLine", *numbers: float) -> None:
        self._gradient(line, numbers[:3], numbers[3:])

    def sweep_gradient(self, *_: object) -> None:
        raise self._unsupported("a sweep gradient")

    def _gradient(self, line: "_ColourLine", start: tuple[float, ...], end: tuple[float, ...]) -> None:
        stops, padded = line
        if not padded:
            raise self._unsupported("a repeating gradient")
        if not stops or self._matrices[-1].flat:
            return
        first, last = stops[0][0], stops[-1][0]
        if first == last or start == end:
            self._fill(stops[-1][1])
            return
        # A font's stops may lie outside 0 to 1, so the ends are moved to the first and last.
        points = tuple(a + (b - a) * offset for offset in (first, last) for a, b in zip(start, end, strict=True))
        if len(points) == 6 and min(points[2], points[5]) < 0:
            raise self._unsupported("a gradient with a negative radius")
        spread = tuple(((offset - first) / (last - first), colour) for offset, colour in stops)
        self._fill(Gradient(points, spread, self._matrices[-1]))

    def _fill(self, paint: Colour | Gradient) -> None:
        if not self._clips or not all(clip.path.bounds for clip in self._clips):
            return
        item: Item = Shape(self._clips[-1].path, IDENTITY, paint)
        for clip in reversed(self._clips[:-1]):
            item = Group([item], clip)
        self.groups[-1].append(item)

    def _unsupported(self, what: str) -> TextError:
        message = f"The colour font {self._font.name} paints a letter with {what}, which cannot be drawn."
        return TextError(error("bad-font", message, hint="Use another font, or an icon."))


_ColourLine = tuple[list[tuple[float, Colour]], bool]
"""A gradient's stops, and whether its end colours go on for ever."""


def _colour(colour: hb.Color) -> Colour:
    return Colour(*(part / 255 for part in colour))


@lru_cache(1)
def _recorder() -> hb.PaintFuncs:
    """Make callbacks that each add their name and arguments to a list."""

    def kept(argument: object) -> object:
        if not isinstance(argument, hb.ColorLine):  # a colour line lasts only as long as the callback
            return argument
        stops = sorted(((stop.offset, _colour(stop.color)) for stop in argument.color_stops), key=lambda stop: stop[0])
        return stops, argument.extend == hb.PaintExtend.PAD

    callbacks = hb.PaintFuncs()
    for name in (name for name in vars(_Layers) if not name.startswith("_")):
        register = getattr(callbacks, f"set_{name}_func")
        register(lambda *arguments, name=name: arguments[-1].append((name, *map(kept, arguments[:-1]))))
    return callbacks
