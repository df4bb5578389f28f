"""Write a new project's deck file, with a line for each guess."""

import json
import re
from collections.abc import Iterator, Sequence
from textwrap import indent, wrap
from typing import Any, NamedTuple

from cardgen.new.guesses import TabGuess
from cardgen.new.looks.spec import TemplateNames
from cardgen.wording import as_argument

WIDTH = 110
BARE = re.compile(r"(?!(?:null|true|false|yes|no|on|off)$)[^\W\d][\w.-]*", re.IGNORECASE)
UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
REMARKS = {
    "url": "`cardgen pull` refreshes the file from here",
    "table": "counted from the top, or `columns`, `cells`, `blocks`, `suits` or `runs` where the cards are not rows",
    "headings": "the row of the headings, or a name for each column",
    "columns": 'heading or letter: field. "" leaves a column out',
    "fill_down": "a blank in these columns means the value above it",
    "sections": "these rows are titles, and each card has its own as the field `section`",
    "counts_from": "the list that has the copies. Without this, each card has one",
    "counts_in": "this column's cells also give the copies, as in Guard x5",
    "defaults": "for the cards that have none",
    "needs": "rows that leave this blank are not cards",
    "continued": "this column's text runs on in the rows under a card",
    "where": "only the rows that have one of these values",
    "skip": "rows that are not cards",
    "keep": "rows that are cards, though they may not look it",
    "replace": "cells to read as other values",
    "rewrite": "another program's markup, and what to print in its place",
    "commas": "a comma before a space is text: with keep in any cell, and with last in the last column",
    "quotes": "or keep, to print the quotes around cells",
}
PRINTING = """
# Lasting choices for printing at home. Remove the # signs to use them.
# print:
#   paper: a4
#   layout: fold
"""


class ComponentLines(NamedTuple):
    name: str
    templates: TemplateNames
    entry: dict[str, Any]
    guess: TabGuess


def deck_text(
    slug: str, name: str, size: object, variables: str, components: Sequence[ComponentLines], left: Sequence[TabGuess]
) -> str:
    typed = as_argument(slug)
    lines = [
        f"# Your deck. `cardgen preview {typed}` shows it as you edit.",
        f"# `cardgen build {typed}` makes the files to print.",
        f"name: {_yaml(name)}",
        f"size: {_yaml(size)}  # the templates are drawn for this size",
        "",
        variables.strip("\n"),
        "",
        "# Each row is a card, and the field `count` is its number of copies. Pictures go in art/.",
        "# In a cell, write **bold**, *italic*, or {coin} for an icon.",
        "# The templates are in templates/. Open them in Inkscape or in a text editor.",
    ]
    if len(components) == 1:
        lines += _component(components[0])
    else:
        lines.append("components:")
        for component in components:
            lines += [f"  {_yaml(component.name)}:", *(indent(line, "    ") for line in _component(component))]
    if left:
        lines += ["", *_comment("Left out: " + "; ".join(f"{tab.name} {tab.reason}" for tab in left) + ".")]
    return "\n".join(lines) + "\n" + PRINTING


def _component(component: ComponentLines) -> Iterator[str]:
    yield f"template: {_yaml(component.templates.front)}"
    yield f"back: {_yaml(component.templates.back)}"
    if component.guess.left_off:
        yield from _comment(f"These columns are not on the template: {', '.join(component.guess.left_off)}.")
    yield "cards:"
    for index, (key, value) in enumerate(component.entry.items()):
        start, remark = "    " if index else "  - ", f"  # {REMARKS[key]}" if key in REMARKS else ""
        if isinstance(value, dict) and len(_yaml(value)) > WIDTH / 2:
            yield f"{start}{key}:{remark}"
            yield from (indent(line, "      ") for line in _block(value))
        else:
            yield f"{start}{key}: {_yaml(value)}{remark}"


def _block(mapping: dict[str, Any]) -> Iterator[str]:
    for key, value in mapping.items():
        if isinstance(value, dict):
            yield f"{_yaml(key)}:"
            yield from (f"  {line}" for line in _block(value))
        elif len(_yaml(key)) > WIDTH:  # YAML limits the length of a key that has no question mark.
            yield from (f"? {_yaml(key)}", f": {_yaml(value)}")
        else:
            yield f"{_yaml(key)}: {_yaml(value)}"


def _comment(text: str) -> list[str]:
    printable = "".join(sign if sign.isprintable() else " " for sign in text)
    return wrap(printable, WIDTH, initial_indent="# ", subsequent_indent="# ")


def _yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_yaml(key)}: {_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_yaml, value)) + "]"
    if isinstance(value, int) or BARE.fullmatch(str(value)):
        return str(value)
    return UNPRINTABLE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(str(value), ensure_ascii=False))
