"""Read and change one value in the text of a start tag, whether it is an attribute or a declaration in `style`."""

import html
import re
from typing import NamedTuple

from cardgen.preview.layout.markup import MASK, jinja_in, masked

_ATTRIBUTE = re.compile(r"""(\s*)([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*((?:&#?\w+;|\([^)]*\)|[^;!])*?)\s*(?:![^;]*)?(?:;|$)")


class Written(NamedTuple):
    """A value, and where it is in the tag."""

    start: int
    end: int
    text: str
    computed: bool
    """Whether it holds Jinja, or Jinja decides if it is there at all."""
    in_style: bool = False


def written(tag: str, name: str) -> Written | None:
    """Find the value that counts: a declaration outranks an attribute."""
    return _declaration(tag, name) or _attribute(tag, name)


def jinja_adding_values(tag: str) -> int | None:
    """Find Jinja that may write whole attributes or declarations, such as `<text {{ font }}>`."""
    hidden = masked(tag)
    between = _ATTRIBUTE.sub(lambda found: " " * len(found[0]), hidden)
    if MASK in between:
        return between.index(MASK)
    style = _attribute(tag, "style")
    if style and MASK in _DECLARATION.sub("", hidden[style.start : style.end]):
        return style.start
    return None


def with_value(tag: str, name: str, value: str, *, in_style: bool = False) -> str:
    """Set a value where it is written, or add it. With `in_style`, it must be a declaration."""
    old = _declaration(tag, name) if in_style else written(tag, name)
    if old:
        return tag[: old.start] + _escaped(value, _quote_round(tag, old.start)) + tag[old.end :]
    if not in_style:
        return _with_attribute(tag, name, value)
    style = _attribute(tag, "style")
    if not style:
        return _with_attribute(tag, "style", f"{name}:{value}")
    separator = ";" if style.text and not style.text.endswith(";") else ""
    declaration = _escaped(f"{separator}{name}:{value}", tag[style.end])
    return tag[: style.end] + declaration + tag[style.end :]


def _attribute(tag: str, name: str) -> Written | None:
    for found in _ATTRIBUTE.finditer(masked(tag)):
        if found[2] == name:
            return _value(tag, *found.span(3 if found[3] is not None else 4))
    return None


def _declaration(tag: str, name: str) -> Written | None:
    style = _attribute(tag, "style")
    if not style:
        return None
    declarations = _DECLARATION.finditer(masked(tag), style.start, style.end)
    named = [found for found in declarations if found[1].lower() == name]
    return _value(tag, *named[-1].span(2))._replace(in_style=True) if named else None


def _value(tag: str, start: int, end: int) -> Written:
    computed = MASK in masked(tag)[start:end] or _is_conditional(tag, start)
    return Written(start, end, html.unescape(tag[start:end]).strip(), computed)


def _is_conditional(tag: str, position: int) -> bool:
    roles = [code.role for code in jinja_in(tag) if code.end <= position]
    return roles.count("opens") > roles.count("closes")


def _with_attribute(tag: str, name: str, value: str) -> str:
    """Add an attribute after the last one, on a line of its own if each has one, as Inkscape writes them."""
    others = [found for found in _ATTRIBUTE.finditer(masked(tag)) if not _is_conditional(tag, found.end())]
    position = others[-1].end() if others else len(re.split(rf"[\s/>{MASK}]", masked(tag))[0])
    space = others[-1][1] if others and all("\n" in found[1] for found in others) else " "
    escaped = _escaped(value, '"')
    return f'{tag[:position]}{space}{name}="{escaped}"{tag[position:]}'


def _quote_round(tag: str, position: int) -> str:
    return next(found[0][-1] for found in _ATTRIBUTE.finditer(masked(tag)) if found.end() > position)


def _escaped(value: str, quote: str) -> str:
    return as_text(value).replace(quote, html.escape(quote))


def as_text(words: str) -> str:
    """Escape words so that neither XML nor Jinja takes any of them for its own."""
    return html.escape(words, quote=False).replace("{", "&#123;")
