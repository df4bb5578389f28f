"""Apply an SVG's style sheets to its elements."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from cardgen.diagnostics import CardgenError, Place, error

STYLE_TAGS = ("style", "{http://www.w3.org/2000/svg}style")


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool

    def __str__(self) -> str:
        return f"{self.name}:{self.value}{'!important' if self.important else ''}"


def apply_style_sheets(root: Element, place: Place) -> None:
    """Write the rules that match each element into its `style`, weakest first and before its own declarations."""
    try:
        matcher = _read_rules(root)
    except SelectorError as problem:
        message = f"Its style sheet cannot be read: {problem}."
        raise CardgenError(error("bad-svg", message, place, hint="Correct that selector.")) from None
    for wrapper in ElementWrapper.from_xml_root(root).iter_subtree():
        matched = [str(declaration) for *_, declarations in matcher.match(wrapper) for declaration in declarations]
        if matched:
            element = wrapper.etree_element
            element.set("style", ";".join([*matched, element.get("style", "")]))


def read_declarations(source: str | Sequence[Any]) -> list[Declaration]:
    parsed = tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)
    return [
        Declaration(each.lower_name, _without_comments(each.value), each.important)
        for each in parsed
        if each.type == "declaration"
    ]


def _read_rules(root: Element) -> Matcher:
    matcher = Matcher()
    for style in root.iter():
        if style.tag not in STYLE_TAGS or style.get("type", "text/css") != "text/css":
            continue
        for rule in tinycss2.parse_stylesheet(style.text or "", skip_comments=True, skip_whitespace=True):
            if rule.type != "qualified-rule":
                continue
            declarations = read_declarations(rule.content)
            for selector in compile_selector_list(rule.prelude):
                if selector.pseudo_element is None:
                    matcher.add_selector(selector, declarations)
    return matcher


def _without_comments(tokens: Sequence[Any]) -> str:
    return tinycss2.serialize(token for token in tokens if token.type != "comment").strip()
