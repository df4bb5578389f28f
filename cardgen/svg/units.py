"""Rewrite the CSS units that resvg does not know as plain user units."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from cardgen.geometry import Box
from cardgen.svg.values import NUMBER

VIEWPORT_UNITS = ("vw", "vh", "vmin", "vmax")
NAMES = {"id", "class", "href", "d", "font-family", "result", "in", "in2"}
"""Attributes in which `2rem` is no length."""
_LENGTH = re.compile(rf"url\([^)]*\)|(?<![\w#.-])({NUMBER})(rem|vw|vh|vmin|vmax)\b")
_TRANSFORM_UNIT = re.compile(rf"({NUMBER})(px|deg|turn|rad)\b")
_ONE_AXIS = re.compile(r"(translate|scale)([XY])\(([^)]*)\)")
IN_TRANSFORMS = {"px": 1, "deg": 1, "turn": 360, "rad": 57.29577951}


def unit_sizes(root_em: float, view: Box) -> dict[str, float]:
    sides = (view.width, view.height, min(view.width, view.height), max(view.width, view.height))
    return {"rem": root_em} | {unit: side / 100 for unit, side in zip(VIEWPORT_UNITS, sides, strict=True)}


def resolved(value: str, sizes: dict[str, float]) -> str:
    return _LENGTH.sub(
        lambda found: f"{float(found[1]) * sizes[found[2]]:.9g}px" if found[2] in sizes else found[0], value
    )


def resolve_units(root: Element, sizes: dict[str, float]) -> None:
    for element in root.iter():
        for name, value in element.attrib.items():
            if name not in NAMES and not name.startswith("data-") and ("rem" in value or "v" in value):
                element.attrib[name] = resolved(value, sizes)


@lru_cache(1024)
def svg_transform(value: str) -> str:
    """Write a CSS transform, such as `translateX(5px) rotate(45deg)`, as SVG does."""

    def both_axes(found: re.Match[str]) -> str:
        other = "0" if found[1] == "translate" else "1"
        return f"{found[1]}({found[3]} {other})" if found[2] == "X" else f"{found[1]}({other} {found[3]})"

    plain = _TRANSFORM_UNIT.sub(lambda found: f"{float(found[1]) * IN_TRANSFORMS[found[2]]:.9g}", value)
    return _ONE_AXIS.sub(both_axes, plain)
