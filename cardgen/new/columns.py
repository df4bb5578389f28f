"""Describe a sheet's column by its heading and its values."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import Any

from cardgen.deck.inference import heading_words, is_number
from cardgen.deck.inference.answers import NO_ANSWER, flags_in
from cardgen.deck.inference.vocabulary import CARD, HEADING_WORDS, PICTURE, with_start_apart
from cardgen.deck.sheets.grid import BrokenCell, column_name
from cardgen.new.column_words import BACK_SIDE, BALANCING, DRAWINGS, FRONT_SIDE, IDS, LANGUAGES, REMARKS, VAGUE_GROUPS
from cardgen.new.counterparts import are_counterparts

PICTURE_FILE = re.compile(r'[^\n]+\.(?:svg|png|jpe?g|webp|gif|tiff?|bmp)"?|game-icons:\S+', re.IGNORECASE)
"""Windows puts quotes round a path that is copied from a file's menu."""
ART_FILE = re.compile(r"[^\n]+\.(?:eps|ai|psd|pdf)", re.IGNORECASE)
"""Other programs place these. cardgen can't, but their names may still say what a symbol is."""
ADDRESS = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}", re.IGNORECASE)
ICON = re.compile(r"\{[^{}]+\}")
COUNTED_ICON = re.compile(r"\{(?P<name>[^\W\d_]\w*): ?(?P<number>[+-]?\d{1,3}|[?X])\}")
"""As some programs write two gold: `{Gold:2}`."""
NUMBERED = re.compile(r"[^\W\d]{1,8}[-_.]?\d+")
PLAYING_CARD = re.compile("[CDHS](?:10|[1-9AJQK])")
SUM_OF_MONEY = re.compile(r"[$€£¥][0-9][0-9.,]*[kKM]?|[0-9]+(?:[.,][0-9]+)?(?:[kKM]| ?[$€£])")
PLACE = re.compile(r"^([0-9]{1,2})[.):]? +(?=\D)|(?<=\S) *[\[(]([0-9]{1,2})[\])]$")
HOW_TO_TICK = re.compile(r"(?<=\S) *\((?:(?:x|1|y) ?(?:=|for|if) ?(?:yes|true)|y(?:es)? ?/ ?no?|t/f)\)$", re.IGNORECASE)
WITH_A_KEY = re.compile(r"(\w+)\s+\W[^=]{0,40}=")
"""A heading that goes on to explain its signs, as in `Effect (T = tap)`."""
LENGTH_LIMIT = r"(?i:(?:max\.? )?\d{2,} (?:characters|chars|words)(?: max\.?)?)"
"""A reminder to whoever fills in the column."""
UNNAMED = re.compile(rf"Unnamed: \d+|Column ?\d+|[?!…:*_ ]+|{LENGTH_LIMIT}")
"""What scripts and spreadsheet programs call a column that had no heading, and headings that would make no label."""
LIST_OF_WORDS = re.compile(r"""\[(?:(["'])[^"\[\]_]+?\1(?: ?, ?(?=["']))?)*\]""")
"""As a script writes a list in a cell: `["Flying", "Swift"]`."""
AMOUNTS_BY_NAME = re.compile(r"""\{(?: ?(["'])[^\W\d_]+\1 ?: ?-?[0-9]+ ?,?)*\}""")
"""As a script writes a cost: `{"wood": 2, "ore": 1}`."""
PROSE = re.compile(r"(?:\S+\s+){3}\S|(?:[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff][^\u0e00-\u9fff]*){7}")
"""Four words or more, or as much in a script that has no spaces."""
WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u9fff]{2}")
QUESTION_WORDS = ("is", "has", "can", "show", "hide", "no")
TICKS = ({"x"}, {"√"}, {"✓"}, {"y"}, {"*"})
SHORT = 24
"""Letters in a word or two, such as a card's type."""
LONGEST_NAME = SHORT + 8
LONGEST_COST = 5


class Side(Enum):
    FRONT = auto()
    BACK = auto()


class Use(Enum):
    """What the designer may say of a column, in place of a guess."""

    TITLE = "title"
    COPIES = "copies"
    PRINT = "print"
    LEAVE_OFF = "leave-off"


@dataclasses.dataclass(eq=False)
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
    inputs: "list[SheetColumn]" = dataclasses.field(default_factory=list, repr=False)
    """The columns that its formula reads."""
    readers: "list[SheetColumn]" = dataclasses.field(default_factory=list, repr=False)
    """The columns whose formulas read it."""
    is_hidden: bool = False
    use: Use | None = None
    is_numbered: bool = False
    """Whether the headings give their columns' places, as in `0 Name` or `Cost [2]`."""
    shared_start: str = ""
    """The word that its table's headings run into theirs, as in `spellname` and `spelltext`."""
    is_first: bool = False
    """Whether its table starts with it, wherever that is on the sheet."""
    names_each_row: bool = False
    """Whether its heading is what the table is named after, as `Hero` is on the tab `Heroes`."""
    side: Side | None = None
    """The side that its heading names, if a row holds both sides of a card."""

    @property
    def is_wanted(self) -> bool:
        return self.use in (Use.TITLE, Use.PRINT)

    @property
    def is_unwanted(self) -> bool:
        return self.use is Use.LEAVE_OFF

    @property
    def letter(self) -> str:
        return column_name(self.index)

    @property
    def name(self) -> str:
        """What to call it in a message."""
        return " ".join(self.heading.split()) or f"column {self.letter}"

    @property
    def wording(self) -> str:
        """The heading, without its column's number, its side's name or a key. Blank if a program made it up."""
        if UNNAMED.fullmatch(self.heading):
            return ""
        wording = _with_initial_apart(with_start_apart(self.heading, self.shared_start))
        wording = HOW_TO_TICK.sub("", PLACE.sub("", wording) if self.is_numbered else wording)
        if (start := WITH_A_KEY.match(wording)) and start[1].lower() in HEADING_WORDS:
            wording = start[1]
        return _without_side(wording) if self.side else wording

    @cached_property
    def words(self) -> list[str]:
        return [part for word in heading_words(self.wording) for part in compound_parts(word)]

    @property
    def has_a_telling_group(self) -> bool:
        """Tell `Cost` over `Wood`, which says what the number is, from `Stats` over `Health`."""
        group = frozenset(heading_words(self.group))
        is_short = 0 < len(self.group.split()) <= 2  # A longer one is more likely the table's title.
        return is_short and not self.says(group) and not group <= VAGUE_GROUPS

    @cached_property
    def values(self) -> list[Any]:
        """The cells that hold something to print."""
        return [cell for cell in self.cells if cell != "" and not isinstance(cell, BrokenCell)]

    @cached_property
    def texts(self) -> list[str]:
        return [str(value) for value in self.values]

    @cached_property
    def answers(self) -> list[str]:
        """The texts, without those such as `-` and `n/a` that only fill a cell."""
        fillers = NO_ANSWER | {"null", "#null", "nan", "~"}
        return self.texts if "+" in self.texts else [text for text in self.texts if text.lower() not in fillers]

    @property
    def filled_share(self) -> float:
        return len(self.values) / max(1, len(self.cells))

    @cached_property
    def distinct_share(self) -> float:
        return len(set(self.texts)) / max(1, len(self.texts))

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.texts), default=0)

    @cached_property
    def most_signs(self) -> int:
        """The length of the longest cell, with each icon as one letter."""
        return max((len(ICON.sub("*", text)) for text in self.texts), default=0)

    @cached_property
    def widest(self) -> int:
        return max(map(width_in_letters, self.texts), default=0)

    @cached_property
    def usual_length(self) -> float:
        return median(map(len, self.texts)) if self.texts else 0

    @cached_property
    def is_flag(self) -> bool:
        flags = flags_in(self.values)
        return bool(flags) and all(text in flags for text in self.texts)

    @property
    def is_ticked(self) -> bool:
        """Tell whether some rows are marked, as with an x, the heading itself, or a 1 under a question."""
        marks = {text.lower() for text in self.answers}
        if marks == {self.heading.lower()} and len(self.answers) < len(self.cells):
            return True
        is_question = self.heading.strip().endswith("?") or (len(self.words) > 1 and self.words[0] in QUESTION_WORDS)
        is_one_mark = len(marks) == self.longest == 1 and marks.isdisjoint("fn0123456789") and self.filled_share < 1
        if is_question and (is_one_mark or marks in ({"1"}, {"0", "1"})):
            return True
        return marks in TICKS and (len(self.answers) < len(self.cells) or marks == {"x"})

    @property
    def is_yes_or_no(self) -> bool:
        return self.is_flag or self.is_ticked

    @property
    def is_constant(self) -> bool:
        return len(self.cells) > 2 and self.filled_share > 0.9 and len(set(self.texts)) == 1

    @cached_property
    def is_prose(self) -> bool:
        """Tell whether a good share of the cells are sentences."""
        return 3 * sum(bool(PROSE.search(text[:200])) for text in self.answers) > len(self.answers)

    @cached_property
    def is_signs(self) -> bool:
        """Tell whether the cells are emoji or other signs, with no letters or digits."""
        return bool(self.answers) and not any(letter.isalnum() for text in self.answers for letter in text)

    @cached_property
    def is_number(self) -> bool:
        """Allow an X or a * among the numbers."""
        counted = [value for value in self.values if str(value).lower() not in NO_ANSWER]
        return bool(counted) and self.longest <= 8 and 2 * sum(map(_is_a_figure, counted)) >= len(counted)

    @cached_property
    def has_mostly_numbers(self) -> bool:
        """Tell whether over half of the cells are numbers, however long they or the others are."""
        return 2 * sum(map(is_number, self.values)) > len(self.values)

    @cached_property
    def has_a_few_in_words(self) -> bool:
        """Tell short numbers, of which a few are words too long for a badge, such as `Discard a card`."""
        longer = [text for text in self.answers if len(text) > LONGEST_COST]
        if self.is_number or not longer or not all(map(WORD.search, longer)):
            return False
        return 4 * sum(map(is_number, self.values)) >= 3 * len(self.answers)

    @cached_property
    def fractions(self) -> list[float]:
        return [value for value in self.values if isinstance(value, float) and value % 1]

    @cached_property
    def is_serial(self) -> bool:
        """Tell whether it only numbers the rows."""
        numbers = [value for value in self.values if isinstance(value, int)]
        steps = [after - before for before, after in pairwise(numbers)]
        return len(steps) > 3 and steps.count(1) > 0.8 * len(steps)

    @property
    def marks_playing_cards(self) -> bool:
        """Tell a suit's initial with a rank, as in `C1` to `SK`. Serial numbers have no queen."""
        return all(map(PLAYING_CARD.fullmatch, self.texts)) and any("Q" in text for text in self.texts)

    @cached_property
    def is_picture(self) -> bool:
        is_one_word = not any(" " in text for text in self.texts)
        return self.mostly(PICTURE_FILE) or (self.says(PICTURE) and is_one_word and self.mostly(ADDRESS))

    def refill(self, cells: list[Any]) -> None:
        self.cells = cells
        self._clear_caches()

    def put_on(self, side: Side) -> None:
        self.side = side
        self._clear_caches()

    def _clear_caches(self) -> None:
        for name, member in vars(SheetColumn).items():
            if isinstance(member, cached_property):
                self.__dict__.pop(name, None)

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == " ".join(name.split()).casefold()

    def use_among(self, uses: Mapping[str, Use]) -> Use | None:
        return next((uses[name] for name in uses if self.is_called(name)), None)

    def is_in_a_series_with(self, other: "SheetColumn") -> bool:
        """Tell whether two headings name equal parts, as `Roll 1` and `Roll 2` or `Left` and `Right` do."""
        return are_counterparts(self.words, other.words)

    def says(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        return 2 * sum(bool(pattern.fullmatch(text)) for text in self.answers) > len(self.answers)


def count_different_rows(columns: Iterable[SheetColumn]) -> int:
    """Count the rows that differ in any of these columns."""
    return len(set(zip(*(column.cells for column in columns), strict=True)))


def width_in_letters(text: str) -> int:
    """Count a Chinese or Japanese letter twice. Past the length of a word or two, the count is rough."""
    return len(text) + sum(unicodedata.east_asian_width(letter) == "W" and letter.isalpha() for letter in text[:SHORT])


def _is_a_figure(value: Any) -> bool:
    return is_number(value) or bool(SUM_OF_MONEY.fullmatch(str(value)))


def _with_initial_apart(heading: str) -> str:
    """Write `QText` as `Q Text`. A slip such as `EFfect` has no known word after its first letter."""
    initial, rest = heading[:1], heading[1:]
    is_a_word = rest.istitle() and len(rest) > 3 and rest.lower() in HEADING_WORDS | LANGUAGES
    return f"{initial} {rest}" if initial.isupper() and is_a_word else heading


def _without_side(heading: str) -> str:
    parts = re.split(r"\(on (?:the )?|[\s_.:)\[\]-]+|\(|(?<=[a-z])(?=[A-Z])", heading)
    names = BACK_SIDE | FRONT_SIDE | {"side"}
    return " ".join(part for part in parts if part and not names.issuperset(heading_words(part) or [part]))


def are_numbered(headings: Mapping[int, str]) -> bool:
    """Tell whether each heading has the number of its column, counted from wherever the first starts."""
    found = {at: PLACE.search(heading) for at, heading in headings.items()}
    offsets = {int(place[1] or place[2]) - at if place else None for at, place in found.items()}
    return len(headings) > 2 and len(offsets) == 1 and None not in offsets


def compound_parts(word: str) -> list[str]:
    """Split a heading that runs words together, such as `cardtext`, `Kartentyp` or `装备名字`, before its last word."""
    if word in HEADING_WORDS:
        return [word]
    for cut in range(1, len(word) - 1):
        start, end = word[:cut], word[cut:]
        is_unspaced_script = end[0] >= "\u3040" or (start[-1] >= "\u3040" and end == "id")
        is_known = end in HEADING_WORDS or end in IDS or end in REMARKS or (is_unspaced_script and end in BALANCING)
        if is_known and (is_unspaced_script or start in CARD or start in HEADING_WORDS):
            return [start, end]
        if is_unspaced_script and (start in PICTURE or start in DRAWINGS):  # `イラスト指示`
            return [start, end]
    return [word]
