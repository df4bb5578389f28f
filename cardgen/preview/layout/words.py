"""Find and retype the fixed words of a text: those that are written in the template, outside any Jinja."""

import html
import re

from cardgen.preview.layout.attributes import as_text
from cardgen.preview.layout.elements import TEXTS, Drawn
from cardgen.preview.layout.markup import MASK, masked
from cardgen.preview.refusal import Refused

_NOT_WORDS = re.compile(r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<(?:"[^"]*"|'[^']*'|[^<>"'])*>""", re.DOTALL)
_WORDS = re.compile(rf"[^\s{MASK}](?:[^{MASK}\r\n]*[^\s{MASK}])?")


def fixed_words(drawn: Drawn) -> list[str]:
    """List each run of words. A span, a line end or Jinja ends a run."""
    return [html.unescape(drawn.source.file.text[start:end]) for start, end in _runs(drawn)]


def retyped(drawn: Drawn, run: object, words: object) -> str:
    """Give the text of the element's file, with other words in one run."""
    runs = _runs(drawn)
    if not isinstance(run, int) or run not in range(len(runs)):
        raise Refused("Those words are no longer on this card.")
    if not isinstance(words, str) or not words.strip():
        raise Refused("Type some words, or delete the text.")
    start, end = runs[run]
    text = drawn.source.file.text
    return text[:start] + as_text(re.sub("[\0-\x1f]", " ", words).strip()) + text[end:]


def _runs(drawn: Drawn) -> list[tuple[int, int]]:
    if drawn.element.tag not in TEXTS:
        return []
    content = _NOT_WORDS.sub(lambda found: MASK * len(found[0]), masked(drawn.source.content))
    offset = drawn.source.tag.content_start
    return [(offset + run.start(), offset + run.end()) for run in _WORDS.finditer(content)]
