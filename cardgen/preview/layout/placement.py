"""Move and resize an element, through its own coordinates if it has any and otherwise through its transform."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.geometry import IDENTITY, Box, Matrix, translate
from cardgen.preview.layout.attributes import with_value, written
from cardgen.preview.layout.elements import TEXTS, Drawn
from cardgen.preview.layout.sources import Lock, Rewrite, SourceTag
from cardgen.preview.refusal import Refused
from cardgen.svg.context import Context
from cardgen.svg.text.typesetter import is_box
from cardgen.svg.values import NUMBER, length, transform

PRECISION = 0.03
"""In points. Numbers are written with no more decimals than this needs."""
SIDES = ("x", "y", "width", "height")
_BOX: dict[str, tuple[str, ...]] = {side: (side,) for side in SIDES}
_COORDINATES: dict[str, dict[str, tuple[str, ...]]] = {
    "rect": _BOX,
    "image": _BOX,
    "svg": _BOX,
    "circle": {"x": ("cx",), "y": ("cy",), "width": ("r",), "height": ("r",)},
    "ellipse": {"x": ("cx",), "y": ("cy",), "width": ("rx",), "height": ("ry",)},
    "line": {"x": ("x1", "x2"), "y": ("y1", "y2"), "width": ("x1", "x2"), "height": ("y1", "y2")},
}
"""The attributes that decide each side of an element's box."""
_LENGTH = re.compile(rf"({NUMBER})([a-z]*|%)(?=[\s,]|$)")
_PAIR = rf"\(\s*{NUMBER}(?:[\s,]+{NUMBER})?\s*\)"
_OFFSET = re.compile(rf"translate{_PAIR}")
_OFFSET_AND_SCALE = re.compile(rf"translate{_PAIR}(?:\s*scale{_PAIR})?")


class Holder(NamedTuple):
    """The element whose attributes hold a box. For flowed text, it is the rectangle that the text flows in."""

    element: Element
    source: SourceTag
    sides: dict[str, tuple[str, ...]]


class ElementPlacement:
    def __init__(self, drawn: Drawn) -> None:
        assert drawn.box
        self._drawn, self._holder = drawn, _holder(drawn)
        self.box = drawn.box if self._holder else drawn.box.through(drawn.own_transform)
        self.matrix = drawn.context.matrix if self._holder else drawn.outer
        """From the coordinates of `box` to points."""
        own = written(drawn.source.start_tag, "transform")
        self._has_offset = bool(own and _OFFSET.match(own.text))

    @property
    def resizable(self) -> tuple[bool, bool]:
        """Tell whether it has a width and a height to change, locked or not."""
        if not self._holder:
            is_text = self._drawn.element.tag in TEXTS
            return not is_text and self.box.width > 0, not is_text and self.box.height > 0
        sides = self._holder.sides
        return "width" in sides and self.box.width > 0, "height" in sides and self.box.height > 0

    def lock(self, side: str) -> Lock | None:
        """Find the Jinja that keeps `x`, `y`, `width` or `height` from being changed."""
        if self._has_offset and (side in ("x", "y") or not self._holder):
            return None
        if self._holder:
            return self._computed(side)
        return self._drawn.source.lock("transform", self._drawn.element.get("transform"))

    def freed(self) -> list[Rewrite]:
        """Put an offset before the element's transform, so that it can be moved from wherever Jinja puts it."""
        source = self._drawn.source
        own = written(source.start_tag, "transform")
        if not own and "transform" in self._drawn.element.attrib:
            raise Refused(f"Jinja writes this element's whole transform, on line {source.line()}. Change it there.")
        return (
            [] if self._has_offset else [Rewrite(source.id, lambda tag: _with_first_transform(tag, "translate(0 0)"))]
        )

    def rewrites(self, new: Box) -> list[Rewrite]:
        """Work out the changes that give the element a new box."""
        old = self.box
        wanted = {"x": new.left - old.left, "y": new.top - old.top}
        wanted |= {"width": new.width - old.width, "height": new.height - old.height}
        changed = [side for side in SIDES if abs(wanted[side]) * max(self.matrix.scales) > PRECISION / 3]
        for side in changed:
            if lock := self.lock(side):
                raise Refused(f"Jinja computes its {side}, on line {lock.line} of {lock.path.name}. Change it there.")
        for side, resizable in zip(SIDES[2:], self.resizable, strict=True):
            if side in changed and (not resizable or getattr(new, side) <= 0):
                raise Refused(f"Its {side} cannot be changed to that.")
        across = new.width / old.width if "width" in changed else 1
        down = new.height / old.height if "height" in changed else 1
        stretch = Matrix(across, 0, 0, down, new.left - old.left * across, new.top - old.top * down)
        if not changed:
            return []
        return self._coordinates(self._holder, stretch, new) if self._holder else [self._transformed(stretch)]

    def _computed(self, side: str) -> Lock | None:
        assert self._holder
        element, source, sides = self._holder
        locks = [source.lock(name, element.get(name)) for name in sides.get(side, ())]
        if self._moves_spans and side in ("x", "y"):
            locks += [span.lock(side, None) for span in source.spans()]
        return next(filter(None, locks), None)

    @property
    def _moves_spans(self) -> bool:
        return self._drawn.element.tag == "text" and self._drawn.region is None

    def _coordinates(self, holder: Holder, stretch: Matrix, new: Box) -> list[Rewrite]:
        element, source, sides = holder
        context = self._drawn.context
        rewrites, offset, done = [], [0.0, 0.0], set()
        for axis, (position, size) in enumerate((("x", "width"), ("y", "height"))):
            factor, shift = (stretch.a, stretch.e) if axis == 0 else (stretch.d, stretch.f)
            if self._computed(position):
                first = (context.across, context.down)[axis](element.get(sides[position][0], "0").split()[0])
                offset[axis] = first * factor + shift - first
            else:
                for name in sides[position]:
                    change = partial(_with_length, name, context, axis, factor, shift)
                    rewrites.append(Rewrite(source.id, partial(change, "0")))
                    if self._moves_spans:
                        rewrites.append(Rewrite(source.id, partial(change, None), of_spans=True))
            for name in sides.get(size, ()):
                if name in sides[position] or name in done or (stretch.a, stretch.d) == (1, 1):
                    continue
                done.add(name)
                if element.get(name, "auto") != "auto":
                    rewrites.append(Rewrite(source.id, partial(_with_length, name, context, axis, factor, 0, None)))
                elif factor != 1 or element.tag != "text":  # a side that is left out follows the other
                    value = getattr(new, size) / (2 if element.tag == "ellipse" else 1)
                    text = number(value, max(self.matrix.scales))
                    rewrites.append(Rewrite(source.id, partial(with_value, name=name, value=text)))
        if math.hypot(*offset) * max(self.matrix.scales) > PRECISION / 3:
            if not self._has_offset:
                raise Refused(f"Jinja computes its position, on line {source.line()}. Change it there.")
            own = self._drawn.own_transform._replace(e=0, f=0)
            rewrites.append(self._transformed(translate(*own.apply(*offset))))
        return rewrites

    def _transformed(self, change: Matrix) -> Rewrite:
        """Fold a move or a stretch into the start of the transform, and keep the rest of it."""
        points_per_unit = max(self._drawn.outer.scales)
        pattern = _OFFSET if (change.a, change.d) == (1, 1) else _OFFSET_AND_SCALE

        def changed(tag: str) -> str:
            own = written(tag, "transform")
            first = pattern.match(own.text) if own else None
            whole = change @ (transform(first[0]) if first else IDENTITY)
            separator = "," if first and "," in first[0] else " "
            text = f"translate({number(whole.e, points_per_unit)}{separator}{number(whole.f, points_per_unit)})"
            if (round(whole.a, 5), round(whole.d, 5)) != (1, 1):
                text += f" scale({whole.a:.6g}{separator}{whole.d:.6g})"
            if not own or not first:
                return _with_first_transform(tag, text)
            start = tag.index("translate", own.start)
            return tag[:start] + text + tag[start + len(first[0]) :]

        return Rewrite(self._drawn.source.id, changed)


def number(value: float, points_per_unit: float) -> str:
    decimals = max(1, math.ceil(math.log10(points_per_unit / PRECISION)))
    return f"{round(value, decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")


def _holder(drawn: Drawn) -> Holder | None:
    element = drawn.element
    if drawn.region is not None:
        is_plain = drawn.region.tag in _COORDINATES and "transform" not in drawn.region.attrib
        source = drawn.region_source
        return Holder(drawn.region, source, _COORDINATES[drawn.region.tag]) if is_plain and source else None
    if element.tag == "text" and element.find("textPath") is None:
        if "width" in element.attrib:
            return Holder(element, drawn.source, _BOX)
        width = {"width": ("inline-size",)} if is_box(element) else {}
        return Holder(element, drawn.source, {"x": ("x",), "y": ("y",), **width})
    return Holder(element, drawn.source, _COORDINATES[element.tag]) if element.tag in _COORDINATES else None


def _with_length(
    name: str, context: Context, axis: int, factor: float, shift: float, default: str | None, tag: str
) -> str:
    """Scale and shift each number of a value, in the unit that it is written in."""
    old = written(tag, name)
    text = old.text if old else default
    if text is None or (old and old.computed):
        return tag
    measure: Callable[[str], float] = context.diagonal if name == "r" else (context.across, context.down)[axis]
    points_per_unit = max(context.matrix.scales)

    def changed(found: re.Match[str]) -> str:
        unit = measure(f"1{found[2]}")
        before = length(found[1]) * unit
        after = before * factor + shift
        if abs(after - before) * points_per_unit < PRECISION / 3:
            return found[0]
        return number(after / unit, points_per_unit * unit) + found[2]

    new = _LENGTH.sub(changed, text)
    return tag if new == text else with_value(tag, name, new)


def _with_first_transform(tag: str, first: str) -> str:
    own = written(tag, "transform")
    if not own or own.text in ("", "none"):
        return with_value(tag, "transform", first)
    return f"{tag[: own.start]}{first} {tag[own.start :]}"
