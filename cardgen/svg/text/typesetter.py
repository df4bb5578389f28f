"""Set a text element's words and icons: as a text box if it has a width, and otherwise as ordinary SVG text."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar, cast
from xml.etree.ElementTree import Element

from cardgen.diagnostics import error
from cardgen.geometry import IDENTITY, Box
from cardgen.scene import colour_glyphs
from cardgen.scene.items import INVISIBLE, Text
from cardgen.scene.scene import SMALLEST_POINTS, shortened
from cardgen.svg.context import Context
from cardgen.svg.document import SvgDocument
from cardgen.svg.shapes import SHAPES, outline
from cardgen.svg.text import for_resvg
from cardgen.svg.text.font_faces import font_face_rules, with_font_faces
from cardgen.svg.text.font_features import LIMITED_IN_A_BOX, refuse_undrawable
from cardgen.svg.text.marked_up import marked_up
from cardgen.svg.text.spans import spans_of
from cardgen.svg.text.stretches import Stretch, spaced, stretches_of, words_of
from cardgen.svg.values import NeedsResvg, length, reference, transform
from cardgen.text.font import Word
from cardgen.text.layout import Frame, Layout, fit
from cardgen.text.library import DEFAULT_FAMILY, FontLibrary
from cardgen.text.shaping import Icon, Piece, Shaper, Span, Style, TextError
from cardgen.text.vocabulary import Vocabulary

T = TypeVar("T")
MAX_LETTERS = 20_000
ALIGNS = {"middle": "center"} | {word: word for word in ("start", "end", "left", "right", "center", "justify")}
VERTICAL_ALIGNS = {"top": 0, "middle": 0.5, "center": 0.5, "bottom": 1}
ICON_DESCENT = 0.14
"""The share of an icon's one em of height that hangs below the baseline, as round letters and brackets do."""


class TextRun(NamedTuple):
    """Words or an icon, with the styles to paint them in."""

    content: Text | tuple[str, Box]
    context: Context

    @property
    def ink(self) -> str | None:
        """The colour that an icon's `currentColor` takes."""
        fill = self.context.style.get("fill", "none")
        return self.context.style.get("color") if fill.startswith(("none", "url(", "current")) else fill


class Typesetter:
    def __init__(
        self,
        document: SvgDocument,
        fonts: FontLibrary,
        lang: str,
        icon: Callable[[str], Icon] | None,
        vocabulary: Vocabulary,
    ) -> None:
        """`icon` measures a named icon. Without it, as in art, nothing is taken for markup."""
        self._document, self._fonts, self._lang, self._icon = document, fonts, lang, icon
        self._vocabulary, self._font_faces = vocabulary, font_face_rules(document.style_sheets)

    def set(self, element: Element, context: Context) -> list[TextRun]:
        stretches = list(stretches_of(element, context, 0))
        letters = "".join([stretch.text for stretch in stretches])
        if not letters.strip() or not context.em:
            return []
        if len(letters) > MAX_LETTERS:
            message = f"One text has more than {MAX_LETTERS:,} letters."
            raise TextError(error("too-large", message, hint="Split it over several cards."), words_of(element))
        if not is_box(element):
            return self._set_lines(element, self._marked_up(spaced(stretches, context, box=False)))
        try:
            return self._set_box(element, context, self._marked_up(spaced(stretches, context, box=True)))
        except NeedsResvg as problem:
            hint = "A text box takes plain numbers for x, y, width, height and font-size."
            raise TextError(error("bad-svg", f"A text box cannot use '{problem}'.", hint=hint)) from None

    def font_files(self, element: Element, context: Context) -> list[str]:
        """List the fonts of text that resvg will set, such as text on a path. Missing fonts and letters are errors."""
        stretches = spaced(list(stretches_of(element, context, 0)), context, box=False)
        if self._icon and any(self._has_markup(stretch.text) for stretch in stretches):
            raise for_resvg.unsupported(element, "hold **bold**, *italic* or icons")
        spans = [span for number, stretch in enumerate(stretches) for span in spans_of(stretch, number, self._icon)]
        for _, style in spans:
            if style.size != stretches[style.tag].context.em:
                raise for_resvg.unsupported(element, "have small capitals")
            if style.axes or any(tag != "kern" for tag, _ in style.features):
                raise for_resvg.unsupported(element, "use font features")
            if with_font_faces(style, self._font_faces, self._fonts) != style:
                raise for_resvg.unsupported(element, "use names that @font-face gives to fonts")
        paragraphs = self._shaper(stretches, range(len(stretches))).paragraphs()
        fonts = [piece.font for each in paragraphs for chunk in each.chunks for piece in chunk.pieces]
        if any(font.spec.thickened or font.spec.slanted for font in fonts):
            raise for_resvg.unsupported(element, "use bold or italic styles that its font lacks")
        with suppress(NeedsResvg):
            for_resvg.refuse_overrun(element, context, paragraphs, self._document)
        return [font.spec.path for font in fonts]

    def for_resvg(self, element: Element, context: Context) -> Element:
        """Copy text that resvg will set, with what resvg does not know already applied."""
        stretches = spaced(list(stretches_of(element, context, 0)), context, box=False)
        paragraphs = self._shaper(stretches, range(len(stretches))).paragraphs()
        return for_resvg.prepared(element, context, paragraphs)

    def _marked_up(self, stretches: list[Stretch]) -> list[Stretch]:
        return list(marked_up(stretches, self._vocabulary)) if self._icon else stretches

    def _has_markup(self, text: str) -> bool:
        runs = self._vocabulary.parse(text, keywords=False)
        return any(run.icon for run in runs) or "".join(run.text for run in runs) != text

    def _set_box(self, element: Element, context: Context, stretches: list[Stretch]) -> list[TextRun]:
        get = context.style.get
        for stretch in stretches:
            refuse_undrawable(stretch.context.style, LIMITED_IN_A_BOX)
        for part in element.iter():
            if placed := {"textPath", "textLength", "rotate"} & {part.tag, *part.attrib}:
                hint = "Take that out, or use a <text> with no width."
                raise TextError(error("bad-svg", f"A text box cannot use {min(placed)}.", hint=hint))
        inkscape = "width" not in element.attrib
        align = _choice(ALIGNS, get("text-align") or get("text-anchor", "start"))
        box = self._box(element, context, align)
        if "min-font-size" in context.style:
            min_size = length(context.style["min-font-size"], context.em, context.em)
        else:
            min_size = SMALLEST_POINTS / context.matrix.scales[1]
        drop = _choice(VERTICAL_ALIGNS, get("vertical-align", "top"))
        wrap = get("white-space") != "nowrap"
        frame = Frame(box.width, box.height, align, drop, _line_height(context), max(min_size / context.em, 0.01), wrap)
        aligns = [_own_alignment(stretch.context, context) for stretch in stretches]
        layout = fit(self._shaper(stretches, range(len(stretches)), aligns), frame)
        if layout is None:
            words = words_of(element)
            smallest = min(min_size, context.em) * context.matrix.scales[1]
            message = f"'{shortened(words)}' does not fit its box, even at {smallest:.3g} pt."
            hint = "Shorten the text, or give the box more room or a lower min-font-size."
            raise TextError(error("text-overflow", message, hint=hint), words)
        from_baseline = inkscape and box.height == math.inf
        top = box.top - (_first_baseline(layout) if from_baseline else 0)
        return _runs(layout, stretches, lambda _: (box.left, top))

    def _box(self, element: Element, context: Context, align: str) -> Box:
        get = element.get
        if "width" in element.attrib:
            height = context.down(get("height")) if "height" in element.attrib else math.inf
            return Box.at(context.across(get("x")), context.down(get("y")), context.across(get("width")), height)
        region = flow_region(element, self._document)
        if region is None:
            width = context.across(get("inline-size", get("shape-inside")))
            left = context.across(get("x")) - width * {"center": 0.5, "end": 1, "right": 1}.get(align, 0)
            return Box.at(left, context.down(get("y")), width, math.inf)
        path = outline(region.tag, region.attrib, context) if region.tag in SHAPES else None
        if not path or not path.bounds:
            raise NeedsResvg(f"<{region.tag}>")
        padding = context.diagonal(get("shape-padding"))
        return path.bounds.through(transform(region.get("transform", ""))).grown(-padding)

    def _set_lines(self, element: Element, stretches: list[Stretch]) -> list[TextRun]:
        """Set ordinary text: each tag with an `x` starts anew, and `y`, `dx` and `dy` move what follows."""
        for part in element.iter():
            if part.tag in ("textPath", "tref") or {"rotate", "textLength"} & part.attrib.keys():
                raise NeedsResvg(part.tag)
        if any(_is_vertical(stretch.context) for stretch in stretches):
            raise NeedsResvg("writing-mode")
        starts, pens = [], []
        x = y = 0.0
        for number, (_, context, tag, *_) in enumerate(stretches):
            if tag is not None:
                if "x" in tag.attrib or not number:
                    starts.append(number)
                    x = context.across(tag.get("x"))
                x += context.across(tag.get("dx"))
                y = (context.down(tag.get("y")) if "y" in tag.attrib else y) + context.down(tag.get("dy"))
            pens.append((x, y))
        runs = []
        for start, end in zip(starts, [*starts[1:], len(stretches)], strict=True):
            if not any(stretch.text.strip() for stretch in stretches[start:end]):
                continue
            context = stretches[start].context
            frame = Frame(align=_anchor(context), line_height=_line_height(context) or 1.2, wrap=False)
            layout = fit(self._shaper(stretches, range(start, end)), frame)
            assert layout is not None  # an endless frame holds anything
            lift = _first_baseline(layout) - _baseline_offset(layout, context)
            runs += _runs(layout, stretches, [(x, y - lift) for x, y in pens].__getitem__)
        return runs

    def _shaper(self, stretches: list[Stretch], numbers: range, aligns: Sequence[str] = ()) -> Shaper:
        spans = [span for number in numbers for span in spans_of(stretches[number], number, self._icon)]
        if any(aligns):
            spans = [Span(content, style._replace(align=aligns[style.tag])) for content, style in spans]
        if self._font_faces:
            spans = [Span(content, with_font_faces(style, self._font_faces, self._fonts)) for content, style in spans]
        return Shaper(spans or [Span(" ", Style((DEFAULT_FAMILY,), 1, tag=numbers[0]))], self._fonts, self._lang)


def is_box(element: Element) -> bool:
    get = element.get
    flowed = get("shape-inside", "none") not in ("none", "auto") or get("inline-size", "0") not in ("0", "auto")
    return "width" in element.attrib or element.tag == "flowRoot" or flowed


def flow_region(text: Element, document: SvgDocument) -> Element | None:
    """Find the shape that a text flows in, as Inkscape writes it."""
    inside = text.find("flowRegion/*")
    return document.ids.get(reference(text.get("shape-inside", "")) or "") if inside is None else inside


def _is_vertical(context: Context) -> bool:
    return context.style.get("writing-mode", "").startswith(("tb", "vertical"))


def _own_alignment(inner: Context, box: Context) -> str:
    """Return the alignment that a tag inside a text box asks for, or nothing if it keeps the box's."""
    for name in ("text-align", "text-anchor"):
        if inner.style.get(name) != box.style.get(name):
            return _choice(ALIGNS, inner.style[name])
    return ""


def _anchor(context: Context) -> str:
    """Tell which part of a line of ordinary text is at its `x`."""
    start, end = ("right", "left") if context.style.get("direction") == "rtl" else ("left", "right")
    align = ALIGNS.get(context.style.get("text-anchor", ""), "start")
    return {"start": start, "justify": start, "end": end}.get(align, align)


def _line_height(context: Context) -> float:
    text = context.style.get("line-height", "normal").replace("normal", "1.2")
    return length(text) if text[-1].isdigit() else length(text, context.em, context.em) / (context.em or 1)


def _choice(choices: dict[str, T], word: str) -> T:
    if word not in choices:
        raise NeedsResvg(word)
    return choices[word]


def _first_baseline(layout: Layout) -> float:
    return next((line[0][1] for line in layout.lines if line), 0)


def _baseline_offset(layout: Layout, context: Context) -> float:
    """Measure how far below its `y` ordinary text sits."""
    font = next((line[0][2].font for line in layout.lines if line), None)
    if font is None:
        return 0
    offsets = {"central": (font.ascent - font.descent) / 2, "middle": 0.25, "hanging": 0.8 * font.ascent}
    offsets |= {"text-before-edge": font.ascent, "text-after-edge": -font.descent, "ideographic": -font.descent}
    baseline = context.style.get("alignment-baseline", context.style.get("dominant-baseline", ""))
    return offsets.get(baseline, 0) * context.em


def _alike(layout: Layout) -> Iterator[list[tuple[float, float, Piece]]]:
    """Group the placed pieces wherever their tag, size or font changes, or words give way to icons."""
    group: list[tuple[float, float, Piece]] = []
    style = font = kind = None
    setting: tuple[object, ...] = ()
    for line in layout.lines:
        for placed in line:
            piece = placed[2]
            if piece.style is not style or piece.font is not font or type(piece.content) is not kind:
                style, font, kind = piece.style, piece.font, type(piece.content)
                before, setting = setting, (style.tag, style.size, font, kind)
                if group and setting != before:
                    yield group
                    group = []
            group.append(placed)
    if group:
        yield group


def _runs(layout: Layout, stretches: list[Stretch], origin: Callable[[int], tuple[float, float]]) -> list[TextRun]:
    runs = []
    for pieces in _alike(layout):
        content, style, font, *_ = pieces[0][2]
        context, rise = stretches[style.tag].context, stretches[style.tag].rise
        size = style.size * layout.scale
        left, top = origin(style.tag)
        top -= rise * layout.scale
        if isinstance(content, Word):
            words = cast(
                "list[tuple[float, float, Word]]", [(left + x, top + y, each.content) for x, y, each in pieces]
            )
            text = Text(words, IDENTITY, font, size, INVISIBLE)
            if font.has_colour_layers:  # a glyph that cannot be drawn is reported now, with its line
                colour_glyphs.drawings(text)
            runs.append(TextRun(text, context))
            continue
        for x, y, piece in pieces:
            if isinstance(icon := piece.content, Icon):
                box = Box.at(left + x, top + y - size * (1 - ICON_DESCENT), icon.width * size, size)
                runs.append(TextRun((icon.name, box), context))
    return runs
