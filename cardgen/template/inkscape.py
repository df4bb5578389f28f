"""Undo what Inkscape does to a template's Jinja when it saves, and keep every line number."""

import html
import re
from urllib.parse import unquote

_EXPRESSION = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_SPAN = re.compile(r"</?(?:svg:)?(?:tspan|flowSpan|flowPara)\b[^>]*>")
_FLOWED = re.compile(r"<text\s[^>]*(?:shape-inside:url|inline-size:[\d.]*[1-9])[^>]*(?<!/)>.*?</text>", re.DOTALL)
_LINE = re.compile(r"""<tspan(?:\s+(?:x|y|dx|id)="[^"]*"|\s+style="visibility:hidden")*\s*>""")
_IMAGE = re.compile(r"<image\s[^>]*>")
_NAMED_FOR_A_FIELD = re.compile(r'inkscape:label="([^"]*\{\{[^"]*)"')


def as_typed(source: str) -> str:
    source = re.sub(r"%7B%7B.*?%7D%7D", lambda address: unquote(address[0]), source)
    source = _FLOWED.sub(_unwrapped, _IMAGE.sub(_relinked, source))
    return _EXPRESSION.sub(_whole, source)


def _relinked(image: re.Match[str]) -> str:
    """Replace a sample picture that is labelled `{{ card.art }}` with that field."""
    if not (name := _NAMED_FOR_A_FIELD.search(image[0])):
        return image[0]
    return re.sub(r'(?<=href=")[^"]*', lambda sample: name[1] + "\n" * sample[0].count("\n"), image[0])


def _unwrapped(text: re.Match[str]) -> str:
    """Remove the tags that say where flowed text broke its lines: a card's own words will break elsewhere."""
    is_line: list[bool] = []

    def kept(tag: re.Match[str]) -> str:
        if tag[0].endswith("/>"):
            return tag[0]
        if tag[0].startswith("</"):
            return "" if is_line and is_line.pop() else tag[0]
        is_line.append(bool(_LINE.fullmatch(tag[0])))
        return "" if is_line[-1] else tag[0]

    unwrapped = _SPAN.sub(kept, text[0])
    return unwrapped + "\n" * (text[0].count("\n") - unwrapped.count("\n"))


def _whole(expression: re.Match[str]) -> str:
    """Unescape an expression's quotes, and move any change of style from its middle to its end."""
    return html.unescape(_SPAN.sub("", expression[0])) + "".join(_SPAN.findall(expression[0]))
