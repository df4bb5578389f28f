"""Describe a sheet's column by its heading and its values."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import Any

from cardgen.deck.inference import heading_words, is_number
from cardgen.deck.inference.answers import NO_ANSWER, flags_in
from cardgen.deck.inference.vocabulary import PICTURE, WORD_BREAK
from cardgen.deck.sheets.grid import BrokenCell, column_name
from cardgen.new.looks.spec import Role

PICTURE_FILE = re.compile(r"[^\n]+\.(?:svg|png|jpe?g|webp|gif|tiff?|bmp)|game-icons:\S+", re.IGNORECASE)
ADDRESS = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}", re.IGNORECASE)
SHORT = 24
"""Letters in a word or two, such as a card's type."""


@dataclass
class SheetColumn:
    index: int
    heading: str
    """Blank if it has none."""
    cells: list[Any]
    """One for each row, with "" for a blank."""
    group: str = ""
    field: str = ""
    formula: str = ""
    """One of its formulas, if most of its cells are worked out."""
    is_hidden: bool = False

    @property
    def letter(self) -> str:
        return column_name(self.index)

    @property
    def name(self) -> str:
        """What to call it in a message."""
        return " ".join(self.heading.split()) or f"column {self.letter}"

    @property
    def label(self) -> str:
        """The heading as a player should read it: `mp_cost` is `Mp cost`."""
        grouped = self.heading if self.heading.startswith(self.group) else f"{self.group} {self.heading}"
        spaced = grouped if " " in grouped or len(grouped) < 6 else WORD_BREAK.sub(" ", grouped)
        words = " ".join(re.sub(r"[_{}*\\]", " ", spaced).split()).rstrip("?:")
        return words[:1].upper() + words[1:]

    def label_as(self, role: Role) -> str:
        """Label a number that has no heading by its column's letter, so that it can be told from the others."""
        return self.label or (f"Column {self.letter}" if role is Role.STAT else "")

    @cached_property
    def words(self) -> list[str]:
        return heading_words(self.heading)

    @cached_property
    def values(self) -> list[Any]:
        """The cells that hold something to print."""
        return [cell for cell in self.cells if cell != "" and not isinstance(cell, BrokenCell)]

    @cached_property
    def texts(self) -> list[str]:
        return [str(value) for value in self.values]

    @property
    def filled_share(self) -> float:
        return len(self.values) / max(1, len(self.cells))

    @property
    def distinct_share(self) -> float:
        return len(set(self.texts)) / max(1, len(self.texts))

    @property
    def longest(self) -> int:
        return max(map(len, self.texts), default=0)

    @property
    def usual_length(self) -> float:
        return median(map(len, self.texts)) if self.texts else 0

    @cached_property
    def is_flag(self) -> bool:
        flags = flags_in(self.values)
        return bool(flags) and all(text in flags for text in self.texts)

    @property
    def is_ticked(self) -> bool:
        """Tell whether some rows are marked, as with an x, and the others are blank."""
        return self.filled_share < 1 and {text.lower() for text in self.texts} in ({"x"}, {"√"}, {"✓"}, {"y"})

    @property
    def is_number(self) -> bool:
        """Allow an X or a * among the numbers."""
        counted = [value for value in self.values if str(value).lower() not in NO_ANSWER]
        return bool(counted) and self.longest <= 8 and 2 * sum(map(is_number, counted)) >= len(counted)

    @property
    def is_serial(self) -> bool:
        """Tell whether it only numbers the rows."""
        numbers = [value for value in self.values if isinstance(value, int)]
        steps = [after - before for before, after in pairwise(numbers)]
        return len(steps) > 3 and steps.count(1) > 0.8 * len(steps)

    @property
    def is_picture(self) -> bool:
        is_one_word = not any(" " in text for text in self.texts)
        return self.mostly(PICTURE_FILE) or (self.says(PICTURE) and is_one_word and self.mostly(ADDRESS))

    def refill(self, cells: list[Any]) -> None:
        self.cells = cells
        for name in ("values", "texts", "is_flag"):
            self.__dict__.pop(name, None)

    def says(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        texts = [text for text in self.texts if text.lower() not in NO_ANSWER]
        return 2 * sum(bool(pattern.fullmatch(text)) for text in texts) > len(texts)
