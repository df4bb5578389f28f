"""Apply a deck's own words and signs to its text: signs that stand for icons, and keywords with a style."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from cardgen.text import markup
from cardgen.text.html_tags import Css
from cardgen.text.markup import Run
from cardgen.text.signs import as_printed

_UNSPACED_SCRIPTS = (
    *(("\u0e00", "\u0eff"), ("\u1000", "\u109f"), ("\u1780", "\u17ff")),
    *(("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\uac00", "\ud7af")),
)
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, and Korean none before an ending."""


@dataclass(frozen=True)
class Vocabulary:
    """A deck's icon files by name, with its keywords. Its `repr` changes with either, so it can key a cache."""

    icons: Mapping[str, Path] = field(default_factory=dict)
    keywords: Mapping[str, Css] = field(default_factory=dict)

    def parse(self, text: str, keywords: bool = True) -> list[Run]:
        runs = markup.parse(text, self._signs)
        return [part for run in runs for part in self._with_keywords(run)] if keywords and self.keywords else runs

    @cached_property
    def _signs(self) -> tuple[str, ...]:
        return tuple(name for name in self.icons if not markup.is_word(name))

    @cached_property
    def _longest_first(self) -> list[str]:
        return sorted(self.keywords, key=len, reverse=True)

    @cached_property
    def _keyword_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(f"({_pattern(keyword)})" for keyword in self._longest_first))

    def _with_keywords(self, run: Run) -> Iterator[Run]:
        text, position = run.text, 0
        for found in () if run.icon else self._keyword_pattern.finditer(text):
            start, end = found.span()
            if _is_mark(text[start - 1 : start]) or _is_mark(text[end : end + 1]):
                continue
            if start > position:
                yield run._replace(text=text[position:start])
            css = self.keywords[self._longest_first[(found.lastindex or 1) - 1]]
            yield run._replace(text=found[0], css=css + run.css)
            position = end
        if position < len(text):
            yield run._replace(text=text[position:])


def _pattern(keyword: str) -> str:
    """Match a keyword as a whole word. One with a capital is told from the everyday word; any other ignores case."""
    keyword = as_printed(keyword.strip())
    spellings = "|".join(r"\s+".join(map(re.escape, each.split())) for each in (keyword, keyword.upper()))
    before = r"(?<!\w)" if _needs_boundary(keyword[0]) else ""
    after = r"(?!\w)" if _needs_boundary(keyword[-1]) else ""
    return f"{before}(?{'i' if keyword.islower() else ''}:{spellings}){after}"


def _needs_boundary(letter: str) -> bool:
    return (letter.isalnum() or _is_mark(letter)) and not _is_unspaced(letter)


def _is_unspaced(letter: str) -> bool:
    return any(first <= letter <= last for first, last in _UNSPACED_SCRIPTS)


def _is_mark(letter: str) -> bool:
    """Tell whether this is a mark that continues a word, such as a Hindi vowel, which `\\w` does not match."""
    is_combining = bool(letter) and unicodedata.category(letter) in ("Mn", "Mc")
    return is_combining and letter not in markup.SELECTORS and not _is_unspaced(letter)
