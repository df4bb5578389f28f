"""Find where the tags and the Jinja are in a template's text. An XML parser cannot read it, and keeps no positions."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MASK = "\ufdd0"
"""Stands for each character of Jinja, so that its quotes and angle brackets are not taken for markup."""
SPANS = ("tspan", "flowSpan", "flowPara")
BLOCKS = ("if", "for", "macro", "call", "filter", "block", "with", "raw", "autoescape")
_CODE = r"""(?>"[^"]*"|'[^']*'|.)*?"""
_JINJA = re.compile(rf"\{{#.*?#\}}|\{{\{{{_CODE}\}}\}}|\{{%[-+]?\s*(\w*){_CODE}%\}}", re.DOTALL)
_SPAN_TAG = re.compile(rf"(</?(?:svg:)?(?:{'|'.join(SPANS)})\b[^<>]*>)")
_TAG = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*)(?:"[^"]*"|'[^']*'|[^<>"']+)*+>""",
    re.DOTALL,
)


class Code(NamedTuple):
    """One piece of Jinja."""

    start: int
    end: int
    role: Literal["opens", "divides", "closes", "prints", "other"]
    keyword: str


@dataclass(eq=False)
class Tag:
    """An element as it is written."""

    number: int
    name: str
    start: int
    name_end: int
    content_start: int
    end: int | None
    """None if it is not closed in this file."""
    parent: "Tag | None"
    children: "list[Tag]" = field(default_factory=list)

    def spans(self) -> "list[Tag]":
        """List the spans in a text element, at every depth."""
        return [span for child in self.children if child.name in SPANS for span in (child, *child.spans())]


def jinja_in(text: str) -> list[Code]:
    found = []
    for code in _JINJA.finditer(text):
        keyword = code[1] or ""
        if keyword in BLOCKS or (keyword == "set" and "=" not in code[0].partition("|")[0]):
            found.append(Code(*code.span(), "opens", keyword))
        elif keyword in ("else", "elif"):
            found.append(Code(*code.span(), "divides", keyword))
        elif keyword.startswith("end"):
            found.append(Code(*code.span(), "closes", keyword.removeprefix("end")))
        else:
            prints = keyword == "include" or code[0].startswith("{{")
            found.append(Code(*code.span(), "prints" if prints else "other", keyword))
    return found


def masked(text: str) -> str:
    """Hide the Jinja, but not the spans that Inkscape starts and ends in the middle of it."""

    def hidden(code: re.Match[str]) -> str:
        parts = _SPAN_TAG.split(code[0]) if not code[0].startswith("{#") else [code[0]]
        return "".join(part if number % 2 else MASK * len(part) for number, part in enumerate(parts))

    return _JINJA.sub(hidden, text)


def tags_in(text: str) -> list[Tag]:
    """List the elements in the order in which they start."""
    tags: list[Tag] = []
    unclosed: list[Tag] = []
    for found in _TAG.finditer(masked(text)):
        if not found["name"]:
            continue
        name = found["name"].removeprefix("svg:")
        if found["closing"]:
            if any(tag.name == name for tag in unclosed):
                while (tag := unclosed.pop()).name != name:
                    pass
                tag.end = found.end()
            continue
        is_empty = found[0].endswith("/>")
        parent = unclosed[-1] if unclosed else None
        tag = Tag(len(tags), name, found.start(), found.end("name"), found.end(), None, parent)
        tags.append(tag)
        if parent:
            parent.children.append(tag)
        if is_empty:
            tag.end = found.end()
        else:
            unclosed.append(tag)
    return tags


def spliced(text: str, replacements: list[tuple[int, int, str]]) -> str:
    """Replace stretches of a text, each given as its start, its end and what takes its place."""
    parts, copied = [], 0
    for start, end, new in sorted(replacements):
        parts += [text[copied:start], new]
        copied = end
    return "".join(parts) + text[copied:]
