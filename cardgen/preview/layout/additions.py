"""Write the markup for a new text box, picture or shape, in a form that Inkscape also shows."""

import json
import re
from collections.abc import Mapping
from typing import Any

from cardgen.geometry import Box
from cardgen.preview.layout.attributes import as_text
from cardgen.preview.layout.placement import number
from cardgen.preview.refusal import Refused
from cardgen.text.library import DEFAULT_FAMILY

INK, PAINT = "#26222e", "#f2b84b"
FONT_POINTS = 10
OUTLINES = {
    "triangle": ((50, 0), (100, 100), (0, 100)),
    "hexagon": ((25, 0), (75, 0), (100, 50), (75, 100), (25, 100), (0, 50)),
    "star": ((50, 0), (62, 37), (100, 38), (69, 62), (81, 100), (50, 77), (19, 100), (31, 62), (0, 38), (38, 37)),
}
"""In hundredths of the box."""


def new_element(wanted: Mapping[str, Any], box: Box, points_per_unit: float, unused_id: str) -> str:
    """Write one element. `wanted` has its `kind`, and its `field`, `words` or `href`. `box` is in user units."""

    def lengths(**values: float) -> str:
        return " ".join(f'{name}="{number(value, points_per_unit)}"' for name, value in values.items())

    kind = wanted["kind"]
    place = lengths(x=box.left, y=box.top, width=box.width, height=box.height)
    if kind == "text":
        words = _field(wanted["field"]) if "field" in wanted else _literal(wanted["words"])
        size = number(FONT_POINTS / points_per_unit, points_per_unit)
        style = f"font-family:{DEFAULT_FAMILY};font-size:{size}px;fill:{INK};text-align:center"
        frame = f'<defs><rect id="{unused_id}" {place}/></defs>'
        return f'{frame}<text vertical-align="middle" style="{style};shape-inside:url(#{unused_id})">{words}</text>'
    if kind in ("picture", "icon"):
        href = _field(wanted["field"]) if "field" in wanted else _literal(wanted["href"])
        colour = f' color="{INK}"' if kind == "icon" else ""
        return f'<image href="{href}" {place}{colour}/>'
    if kind == "rectangle":
        return f'<rect {place} fill="{PAINT}"/>'
    if kind == "ellipse":
        rx, ry = box.width / 2, box.height / 2
        return f'<ellipse {lengths(cx=box.left + rx, cy=box.top + ry, rx=rx, ry=ry)} fill="{PAINT}"/>'
    if kind == "line":
        middle = box.top + box.height / 2
        ends = lengths(x1=box.left, y1=middle, x2=box.right, y2=middle)
        return f'<line {ends} stroke="{INK}" stroke-width="{number(1 / points_per_unit, points_per_unit)}"/>'
    if kind in OUTLINES:
        corners = (Box(0, 0, 100, 100).to(box).apply(x, y) for x, y in OUTLINES[kind])
        points = " ".join(f"{number(x, points_per_unit)},{number(y, points_per_unit)}" for x, y in corners)
        return f'<polygon points="{points}" fill="{PAINT}"/>'
    raise Refused(f"A {kind} cannot be added.")


def _field(name: str) -> str:
    if name.isidentifier():
        return f"{{{{ card.{name} }}}}"
    key = json.dumps(name)[1:-1].replace("'", r"\u0027")
    return f"{{{{ card['{key}'] }}}}"


def _literal(words: str) -> str:
    return as_text(re.sub(r"[\x00-\x1f]", " ", words)).replace('"', "&quot;")
