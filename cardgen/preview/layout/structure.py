"""Delete, reorder and insert whole elements in a template's text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.preview.layout.markup import Code, Tag, jinja_in, spliced
from cardgen.preview.layout.sources import SourceTag
from cardgen.preview.refusal import Refused
from cardgen.svg.lint import DRAWN

ORDERS = ("back", "backward", "forward", "front")
DRAWS_NOTHING = ("macro", "set")


class Restructured(NamedTuple):
    text: str
    position: int | None
    """Where the element that was moved or added now starts."""


def deleted(source: SourceTag) -> Restructured:
    start, end = _extent(source)
    return Restructured(spliced(source.file.text, [(start, end, "")]), None)


def reordered(source: SourceTag, order: str) -> Restructured:
    """Move an element past its neighbours, but never out of its group, or into or out of a Jinja block."""
    text, (start, end) = source.file.text, _extent(source)
    forwards = order in ("forward", "front")
    stops = list(_stops(source, forwards))
    if not stops:
        side = "front" if forwards else "back"
        raise Refused(f"It is already at the {side} of its group or Jinja block. Select the group to move it further.")
    stop = stops[-1 if order in ("front", "back") else 0]
    indent = source.tag.start - start
    if forwards:
        return Restructured(
            text[:start] + text[end:stop] + text[start:end] + text[stop:], stop - (end - start) + indent
        )
    stop = _with_indent(text, stop)
    return Restructured(text[:stop] + text[start:end] + text[stop:start] + text[end:], stop + indent)


def appended(parent: SourceTag, markup: str) -> Restructured:
    """Add an element as the last in `parent`, on a line of its own."""
    text, tag = parent.file.text, parent.tag
    if tag.end is None or tag.end == tag.content_start:
        raise Refused(f"The element on line {parent.line()} of {parent.file.path.name} has no end tag to add before.")
    position = _with_indent(text, text.rindex("</", 0, tag.end))
    return _inserted(text, position, markup, tag.children[-1] if tag.children else None)


def inserted_after(sibling: SourceTag, markup: str) -> Restructured:
    return _inserted(sibling.file.text, _extent(sibling)[1], markup, sibling.tag)


def _inserted(text: str, position: int, markup: str, neighbour: Tag | None) -> Restructured:
    indent = text[_with_indent(text, neighbour.start) : neighbour.start] if neighbour else ""
    if "\n" not in indent:
        indent = "\r\n  " if "\r\n" in text else "\n  "
    return Restructured(text[:position] + indent + markup + text[position:], position + len(indent))


def _extent(source: SourceTag) -> tuple[int, int]:
    """Give the start and end of an element, with the line break and indent before it."""
    text, tag = source.file.text, source.tag
    depth = 0
    for code in jinja_in(text[tag.start : tag.end]):
        depth += {"opens": 1, "closes": -1}.get(code.role, 0)
        if depth < 0 or (depth == 0 and code.role == "divides"):
            depth = -1
            break
    if depth or tag.end is None:
        place = f"line {source.line()} of {source.file.path.name}"
        raise Refused(f"This element starts and ends in different Jinja blocks. Change it by hand, on {place}.")
    return _with_indent(text, tag.start), tag.end


def _with_indent(text: str, position: int) -> int:
    line_start = text.rfind("\n", 0, position)
    if line_start < 0 or not re.fullmatch(r"\n[ \t]*", text[line_start:position]):
        return position
    return line_start - 1 if text[line_start - 1 : line_start] == "\r" else line_start


def _stops(source: SourceTag, forwards: bool) -> Iterator[int]:
    """Yield the far edge of each neighbour that draws something: an element, a macro's call or a whole block."""
    pieces = [piece for piece in _neighbours(source) if (piece.start > source.tag.start) == forwards]
    entering, leaving = ("opens", "closes") if forwards else ("closes", "opens")
    depth = 0
    for piece in sorted(pieces, reverse=not forwards):
        depth += (piece.role == entering) - (piece.role == leaving)
        if depth < 0 or (depth == 0 and piece.role == "divides"):
            return
        if depth == 0 and piece.role in ("prints", leaving) and piece.keyword not in DRAWS_NOTHING:
            yield piece.end if forwards else piece.start


def _neighbours(source: SourceTag) -> list[Code]:
    """List the other elements in the same parent, and the Jinja between them."""
    text, parent = source.file.text, source.tag.parent
    first, last = (parent.content_start, parent.end or len(text)) if parent else (0, len(text))
    siblings = [tag for tag in source.file.tags if tag.parent is parent]
    taken = [(tag.start, tag.end or last) for tag in siblings] + [
        each.span() for each in re.finditer("(?s)<!--.*?-->", text)
    ]
    between = [
        code
        for code in jinja_in(text)
        if first <= code.start < last and not any(start <= code.start < end for start, end in taken)
    ]
    drawn = [tag for tag in siblings if tag.name in DRAWN and tag is not source.tag]
    return between + [Code(tag.start, tag.end, "prints", "") for tag in drawn if tag.end]
