"""Split a text element at its tags, and work out the white space that will print."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.svg.context import Context
from cardgen.svg.values import length
from cardgen.template.face import TYPED_BREAK
from cardgen.text.markup import Run
from cardgen.text.signs import as_printed

INLINE = ("tspan", "a", "textPath", "flowPara", "flowSpan")
_SPACES = re.compile(r"[ \n][ \n\0]+")


class Stretch(NamedTuple):
    """The text between two tags."""

    text: str
    context: Context
    starts: Element | None
    rise: float
    runs: tuple[Run, ...] = ()
    """The text with its markup read. It is empty where markup does not apply."""


def words_of(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def stretches_of(element: Element, context: Context, rise: float) -> Iterator[Stretch]:
    yield Stretch(element.text or "", context, element, rise)
    for child in element:
        if child.tag in INLINE and child.get("display") != "none":
            faded = {"fill-opacity": child.attrib["opacity"]} if "opacity" in child.attrib else {}
            inner = context.inside(child.attrib | faded)
            yield from stretches_of(child, inner, rise + baseline_shift(child.attrib, context))
        line_break = TYPED_BREAK if child.tag in ("flowPara", "br") else ""
        yield Stretch(line_break + (child.tail or ""), context, None, rise)


def baseline_shift(styles: dict[str, str], parent: Context) -> float:
    shift = styles.get("baseline-shift", "baseline")
    return length({"baseline": "0", "super": "35%", "sub": "-20%"}.get(shift, shift), parent.em, parent.em)


def spaced(stretches: list[Stretch], context: Context, box: bool) -> list[Stretch]:
    """Collapse white space across all the stretches, by joining them with NULs, which XML cannot hold."""
    mode = context.style.get("white-space", "normal")
    text = as_printed("\0".join(stretch.text for stretch in stretches)).replace("\t", " ")
    if not box and not mode.startswith("pre-") and mode != "pre":
        text = text.replace("\n", " ")
    if not mode.startswith("pre"):
        if "  " in text or "\n" in text or " \0" in text:
            text = _SPACES.sub(_collapsed, text)
        body = text.lstrip(f" \n\0{TYPED_BREAK}")
        text = "\0" * text.count("\0", 0, len(text) - len(body)) + body
    if box or not mode.startswith("pre"):
        body = text.rstrip(f" \n\0{TYPED_BREAK}")
        text = body + "\0" * text.count("\0", len(body))
    texts = text.replace(TYPED_BREAK, "\n").split("\0")
    return [Stretch(text, *stretch[1:]) for text, stretch in zip(texts, stretches, strict=True)]


def _collapsed(spaces: re.Match[str]) -> str:
    return ("\n" if "\n" in spaces[0] else " ") + "\0" * spaces[0].count("\0")
