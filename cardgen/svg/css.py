"""Apply an SVG's style sheets to its elements."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from cardgen.diagnostics import CardgenError, Place, error

STYLE_TAGS = ("style", "{http://www.w3.org/2000/svg}style")
KEPT_TREES, KEPT_TREE_ELEMENTS = 16, 500


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool

    def __str__(self) -> str:
        return f"{self.name}:{self.value}{'!important' if self.important else ''}"


class _Rules:
    """The rules of a document's style sheets."""

    def __init__(self, sheets: tuple[str, ...]) -> None:
        self._matcher = Matcher()
        self._names_only = True
        """Whether every selector looks only at tags, ids and classes."""
        self._matched: dict[object, list[str]] = {}
        for sheet in sheets:
            for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
                if rule.type != "qualified-rule":
                    continue
                self._names_only &= not any(token.type == "[] block" or token == ":" for token in rule.prelude)
                declarations = [str(declaration) for declaration in read_declarations(rule.content)]
                for selector in compile_selector_list(rule.prelude):
                    if selector.pseudo_element is None:
                        self._matcher.add_selector(selector, declarations)

    def matches(self, root: Element) -> list[str]:
        """Return each element's declarations, in document order. A template's cards mostly have the same tree."""
        tree = tuple([(each.tag, len(each), each.get("id"), each.get("class")) for each in root.iter()])
        if known := self._matched.get(tree):
            return known
        matched = [
            ";".join(declaration for *_, declarations in self._matcher.match(wrapper) for declaration in declarations)
            for wrapper in ElementWrapper.from_xml_root(root).iter_subtree()
        ]
        if self._names_only and len(tree) <= KEPT_TREE_ELEMENTS and len(self._matched) < KEPT_TREES:
            self._matched[tree] = matched
        return matched


_read_rules = lru_cache(8)(_Rules)


def apply_style_sheets(root: Element, place: Place) -> None:
    """Write the rules that match each element into its `style`, weakest first and before its own declarations."""
    styles = (each for each in root.iter() if each.tag in STYLE_TAGS and each.get("type", "text/css") == "text/css")
    try:
        rules = _read_rules(tuple(style.text or "" for style in styles))
    except SelectorError as problem:
        message = f"Its style sheet cannot be read: {problem}."
        raise CardgenError(error("bad-svg", message, place, hint="Correct that selector.")) from None
    for element, matched in zip(root.iter(), rules.matches(root), strict=True):
        if matched:
            element.set("style", f"{matched};{element.get('style', '')}")


def read_declarations(source: str | Sequence[Any]) -> list[Declaration]:
    parsed = tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)
    return [
        Declaration(each.lower_name, _without_comments(each.value), each.important)
        for each in parsed
        if each.type == "declaration"
    ]


def _without_comments(tokens: Sequence[Any]) -> str:
    return tinycss2.serialize(token for token in tokens if token.type != "comment").strip()
