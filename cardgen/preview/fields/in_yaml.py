"""List the ways to write a value in a YAML file, starting with the style that it has now."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.deck.fields import as_yaml
from cardgen.deck.values import NUMBER
from cardgen.deck.yaml_lint import Parser
from cardgen.diagnostics import SourceSpan
from cardgen.preview.fields.splices import Spelling, Splice

QUOTES = ("'", '"')
BLOCKS = ("|", ">")


@dataclass
class _Collection:
    """A mapping or a list as it is written."""

    start: Any
    end: int
    """Where its last value ends."""
    items: list[Any] = field(default_factory=list)
    """The first event of each item. In a mapping, keys and values take turns."""


def replacing(source: str, span: SourceSpan, text: str) -> Iterator[Spelling]:
    old = source[span.start : span.end]
    line = source[source.rfind("\n", 0, span.start) + 1 : span.start]
    gap = " " if line and not line.endswith(" ") else ""
    if old.startswith(BLOCKS):
        header, _, body = old.partition("\n")
        indent = re.search(r"^ +(?=\S)", body, re.MULTILINE)
        if indent:
            lines = re.sub("\n+", "\\g<0>\n", text) if old.startswith(">") else text
            yield [Splice(*span, _block(header, lines, len(indent[0])))]
        # Text on one line takes the place of the whole block, so a comment after the | has to follow it.
        comment = re.search(" +#.*", header)
        after = comment[0] if comment else ""
    else:
        after = ""
    key_column = len(line) - len(line.lstrip(" -"))
    for written in _forms(text, _quote_to_keep(old, text), key_column):
        first, line_end, rest = written.partition("\n")
        yield [Splice(*span, f"{gap}{first}{after}{line_end}{rest}")]


def giving(source: str, line: int, own: Collection[SourceSpan], key: str, text: str) -> Iterator[Spelling]:
    """Give a value of its own to the mapping that starts on this line and holds the values at `own`."""
    on_line = [mapping for mapping in _mappings(source) if mapping.start.start_mark.line + 1 == line]
    ends = {span.end for span in own}
    holders = (mapping for mapping in on_line if any(value.end_mark.index in ends for value in mapping.items[1::2]))
    holder = next(holders, None)
    for mapping in [holder] if holder else on_line:
        yield from _giving(source, mapping, key, text)


def _giving(source: str, mapping: _Collection, key: str, text: str) -> Iterator[Spelling]:
    for name, value in zip(mapping.items[::2], mapping.items[1::2], strict=True):
        if getattr(name, "value", None) == key:  # a blank, or an alias
            yield from replacing(source, SourceSpan(value.start_mark.index, value.end_mark.index), text)
            return
    column = mapping.items[0].start_mark.column if mapping.items else 0
    if mapping.start.flow_style:
        position, separator = mapping.end, ", " if mapping.items else ""
    else:
        line_end = source.find("\n", mapping.end)
        position, separator = len(source) if line_end < 0 else line_end, "\n" + " " * column
    for written in _forms(text, "", column):
        yield [Splice(position, position, f"{separator}{as_yaml(key)}: {written}")]


def _mappings(source: str) -> Iterator[_Collection]:
    unclosed: list[_Collection] = []
    end = 0
    event: Any
    for event in yaml.parse(source, Parser):
        start_index, end_index = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.NodeEvent) and unclosed:
            unclosed[-1].items.append(event)
        if isinstance(event, yaml.CollectionEndEvent):
            closed = unclosed.pop()
            closed.end = end
            if isinstance(event, yaml.MappingEndEvent):
                yield closed
            if closed.start.flow_style:
                end = end_index
        elif isinstance(event, yaml.NodeEvent):
            end = start_index + len(source[start_index:end_index].rstrip("\n "))
            if isinstance(event, yaml.CollectionStartEvent):
                unclosed.append(_Collection(event, end))


def _quote_to_keep(old: str, text: str) -> str:
    """Keep a value's quotes, unless they would turn a new number into text."""
    becomes_number = NUMBER.fullmatch(text) and not NUMBER.fullmatch(old[1:-1])
    return old[0] if old.startswith(QUOTES) and not becomes_number else ""


def _forms(text: str, quote: str, key_column: int) -> list[str]:
    double = json.dumps(text, ensure_ascii=False)
    if "\n" in text:
        block = _block("|-", text, key_column + 2)
        return [double, block] if quote == '"' else [block, double]
    single = "'" + text.replace("'", "''") + "'"
    if quote:
        return [single, double] if quote == "'" else [double, single]
    return [text, double, single] if text else [double]


def _block(header: str, text: str, indent: int) -> str:
    return "\n".join([header, *(" " * indent + line if line else "" for line in text.split("\n"))])
