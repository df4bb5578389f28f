"""Say what a column prints on each card, and write the Jinja that prints it."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.words import word_set
from cardgen.deck.values import Flag
from cardgen.new.looks.spec import Column, Role
from cardgen.new.quizzes import names_the_answer
from cardgen.template.rejoining import rejoin
from cardgen.template.shortening import shorten
from cardgen.template.values import printed_text

CUT_MARK = "… [too long]"
LONGEST_CELL = 6000
"""More letters than any card holds."""
DASHES = ("-", "--", "–", "—", "~")
FILLERS = (*DASHES, "n/a", "N/A", "[N/A]", "NA", "NaN", "NULL", "null", "#NULL", "(none)", "[None]", "无", "無", "なし")
"""What people and their scripts put in a cell that does not apply."""
NONES = ("None", "none", "NONE", "None.")
"""These mean something only after a label, as in `Armour: None`, and not in a spare place such as `Skill 4`."""
UNLABELLED = (Role.TYPE, Role.TEXT, Role.FLAVOUR)
CAMEL_CASE = re.compile("[a-z]{3,}(?:[A-Z][a-z]+)+|(?:[A-Z][a-z]{2,}){2,}")
MOST_RESPELLED = 20
WHOLE = re.compile(r"-?[0-9]+(?:\.00?)?")
"""Scripts write a whole number as `2015.0` if its column has a blank, and a spreadsheet's number format as `4.00`."""
LIST_SEPARATORS = ",;|"
SHORT_ITEMS = re.compile(r"[^,\n]{1,12}(?:, [^,\n]{1,12})*")
"""Such as `STR 2, INT 4`, where a line should break only at a comma."""
LINE_BREAKS = ("\n", r"\n", "<br>")
ON_ONE_LINE = {Role.TYPE: ", ", Role.COST: " ", Role.STAT: " "}
"""What to print for a line break, where there is room for one line only."""
ESCAPES = str.maketrans({"\\": r"\\", "\xa0": r"\u00a0", "\n": r"\n", "<": r"\u003c"})
"""For the signs that could not be seen in a template, or that XML forbids there."""
LAST_WORD = re.compile(r"\b(\w+) *\n")
NEVER_LAST = word_set("the of and de du des les une et und der den del el los las di il")
"""Articles and linking words, with which neither a rule nor a verse ends. German rules may end with `an`."""


@dataclass(frozen=True, eq=False)
class Field:
    column: Column
    role: Role
    """The column's own role, unless it has had to move to a place with more room."""
    limit: int = LONGEST_CELL
    """A cell with more letters than this is cut short, and marked."""
    unprintable: str = ""
    """The letters in it that no font has, each of which prints as a question mark."""
    hides_zero: bool = False
    left_off_from: int | None = None
    """A card with this many letters in its text box, or more, has no room for the field."""

    @cached_property
    def cells(self) -> list[str]:
        longer_than, up_to = self.column.longer_than, self.column.up_to or math.inf
        cells = [text if longer_than < len(text) <= up_to else "" for text in map(printed_text, self.column.values)]
        if not self.column.joined:
            return cells
        separator, second = self.column.joined
        pairs = zip(cells, Field(second, self.role).cells, strict=True)
        return [separator.join(part for part in dict.fromkeys(pair) if part not in ("", *FILLERS)) for pair in pairs]

    @cached_property
    def texts(self) -> list[str]:
        """What each card prints."""
        return self.whole_texts

    @cached_property
    def whole_texts(self) -> list[str]:
        """What each card prints on its two sides together."""
        if self.role is Role.FLAG:
            return [self.label if says_yes else "" for says_yes in self._answers]
        texts = ["" if cell in self._blanks else cell for cell in self.cells]
        if self._is_wrapped_by_hand:
            texts = list(map(rejoin, texts))
        for old, new in self._replacements:
            texts = [text.replace(old, new) for text in texts]
        return [shorten(text, self.limit, CUT_MARK) for text in texts]

    @cached_property
    def _blanks(self) -> tuple[str, ...]:
        """The cells that print nothing, and so need no label. A minus is not one where others are a plus."""
        if self.role is Role.TITLE or "+" in self.cells:
            return ()
        hides_zero = self.hides_zero or self.role in (Role.TYPE, Role.FLAVOUR)
        is_one_of_a_series = self.role is Role.DETAIL and self.label[-1:].isdigit()
        has_no_label = self.role in UNLABELLED or (self.role is Role.DETAIL and not self.label)
        nones: tuple[str, ...] = NONES if is_one_of_a_series or has_no_label else ()
        nones += () if self.role is Role.TYPE else ("Null",)  # which may be a kind of card
        if self.role is Role.DETAIL and not names_the_answer(self.label):
            usual = (word for word in ("No", *NONES) if 2 * self.cells.count(word) > len(self.cells))
            nones += tuple(word for word in usual if word not in nones)
        return tuple(blank for blank in (*FILLERS, *nones, *["0"] * hides_zero) if blank in self.cells)

    @cached_property
    def _is_wrapped_by_hand(self) -> bool:
        """Whether lines end where another layout ran out of room, and not where a rule or a verse does."""
        last_words = [word for cell in set(self.cells) for word in LAST_WORD.findall(cell)]
        return sum(word in NEVER_LAST for word in last_words) >= max(3, len(last_words) / 10)

    @cached_property
    def _replacements(self) -> list[tuple[str, str]]:
        items = [cell for cell in self.cells if cell]
        is_a_list = self.role is Role.DETAIL and all(map(SHORT_ITEMS.fullmatch, items))
        if is_a_list and any(re.search(r"\w \w.*, ", cell) for cell in items) and not re.search("[{<]", "".join(items)):
            return [*self._respellings, (" ", "\xa0"), (",\xa0", ", ")]
        in_place = ON_ONE_LINE.get(self.role, "")
        breaks = (each for each in LINE_BREAKS if in_place and any(each in cell for cell in items))
        return [*self._respellings, *((each, in_place) for each in breaks)]

    @property
    def _respellings(self) -> list[tuple[str, str]]:
        """What to replace where words are typed for a program, as in `first_strike;flying`."""
        text = "\n".join(self.cells)
        is_a_number = self.column.role in (Role.COST, Role.STAT)
        if is_a_number and ".0" in text and all(map(WHOLE.fullmatch, filter(None, self.cells))):
            return [(zeros, "") for zeros in (".00", ".0") if any(cell.endswith(zeros) for cell in self.cells)]
        if self.role not in (Role.TITLE, Role.TYPE, Role.DETAIL, Role.TEXT) or re.search("[{<&]", text):
            return []
        joiners = {"_": " "}
        if self.role is not Role.TITLE:
            joiners |= dict.fromkeys(LIST_SEPARATORS, ", ")
        elif text.islower() and " " not in text and 3 * text.count("-") > len(self.cells):
            joiners["-"] = " "
        are_keywords = self.role is Role.TYPE or (self.role is Role.TEXT and " " not in text)
        names = _run_together(self.cells) if are_keywords else []
        return names + [
            (sign, spaced)
            for sign, spaced in joiners.items()
            if 0 < text.count(sign) == len(re.findall(rf"(?<=[^\W_])\{sign}(?=[^\W_])(?<!\d,(?=\d))", text))
        ]

    @property
    def is_cut(self) -> bool:
        return any(len(cell) > self.limit for cell in self.cells)

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.texts), default=0)

    @cached_property
    def label(self) -> str:
        """The label as card text, in which stars and braces would be markup."""
        return re.sub(r"([*{}])", r"\\\1", " ".join(self.column.label.split()))

    @property
    def id(self) -> str:
        """The field's name as part of an element's id."""
        return re.sub(r"\W", lambda sign: f"-{ord(sign[0]):x}", self.column.field)

    @property
    def name(self) -> Markup:
        """The Jinja for the cell's value."""
        return self.read_from("card")

    def read_from(self, owner: str) -> Markup:
        name = lookup(owner, self.column.field)
        if self.column.longer_than:
            return Markup(f"({name} if {name} | string | length > {self.column.longer_than} else '')")
        if self.column.up_to:
            return Markup(f"('' if {name} | string | length > {self.column.up_to} else {name})")
        if not self.column.joined:
            return name
        separator, second = self.column.joined
        parts = f"[{name}, {lookup(owner, second.field)}]"
        return Markup(
            f"({parts} | reject('in', {_listed(('', *self._joined_fillers))}) | unique(true) | join('{separator}'))"
        )

    @property
    def _joined_fillers(self) -> list[str]:
        values = [*self.column.values, *(self.column.joined[1].values if self.column.joined else ())]
        return [filler for filler in FILLERS if filler in values]

    @property
    def shown(self) -> Markup:
        """The Jinja for what is printed."""
        shown = str(self.name)
        if self._blanks and self.role in (Role.TYPE, Role.TEXT):  # the others are printed only if they are filled
            shown = f"({shown} if {self.is_filled} else '')"
        if self._is_wrapped_by_hand:
            shown += " | rejoin"
        replacements = "".join(f" | replace('{old}', '{new}')" for old, new in self._replacements)
        shown += replacements.translate(ESCAPES)
        if self.is_cut:
            shown += f" | shorten({self.limit}, '{CUT_MARK}')"
        if self.unprintable:  # in one call, as Jinja cannot chain a filter for each of hundreds of letters
            marks = f"''.maketrans({quoted(self.unprintable)}, '?' * {len(self.unprintable)})"
            shown = f"({shown} | string).translate({marks})"
        return Markup(shown)

    @property
    def is_filled(self) -> Markup:
        """The Jinja that tests whether a card prints anything. A 0 is printed, and a note is not a yes."""
        if self.role is Role.FLAG and self._flags:
            return Markup(f"{self.name} == 'yes'")
        if self._blanks:
            return Markup(f"{self.name} | string not in {_listed(('', *self._blanks))}")
        return self.name if self.role is Role.FLAG else Markup(f"{self.name} != ''")

    @cached_property
    def _flags(self) -> Mapping[str, Flag]:
        return flags_in([value for value in self.column.values if value not in ("", None)])

    @cached_property
    def _answers(self) -> list[bool]:
        flags = self._flags
        values = ("" if value in self._blanks else value for value in self.column.values)
        return [bool(flags.get(str(value)) if flags else value) for value in values]


def _run_together(cells: Iterable[str]) -> list[tuple[str, str]]:
    """Pair each name such as `newSpecies` with its words, longest first, as one may start another."""
    names = sorted(filter(CAMEL_CASE.fullmatch, set(cells)), key=lambda name: (-len(name), name))
    return [(name, name[0] + re.sub("(?=[A-Z])", " ", name[1:]).lower()) for name in names[:MOST_RESPELLED]]


def _listed(texts: Iterable[str]) -> str:
    return "[" + ", ".join(f"'{text}'" for text in texts) + "]"


def lookup(owner: str, key: str) -> Markup:
    is_plain = key.isascii() and key.isidentifier() and not key.startswith("_")
    return Markup(f"{owner}.{key}" if is_plain else f"{owner}[{quoted(key)}]")


def quoted(text: str) -> str:
    """Write a Jinja string that is also safe in an XML attribute."""

    def safely(letter: str) -> str:
        if letter.isalnum() or letter in " _-.":
            return letter
        return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"

    return "'" + "".join(map(safely, text)) + "'"


def literal(text: str) -> Markup:
    """Write text into a template, where a brace could start some Jinja."""
    return Markup(str(escape(text)).replace("{", "&#123;"))
