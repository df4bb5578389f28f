"""Say what a column prints on each card, and write the Jinja that prints it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from cardgen.deck.inference.answers import flags_in
from cardgen.deck.values import Flag
from cardgen.new.looks.spec import Column, Role
from cardgen.template.face import TYPED_BREAK
from cardgen.template.values import printed

CUT_MARK = "… [too long]"
LONGEST_CELL = 6000
"""More letters than any card holds."""


@dataclass(frozen=True, eq=False)
class Field:
    column: Column
    role: Role
    """The column's own role, unless it has had to move to a place with more room."""
    limit: int = LONGEST_CELL
    """A cell with more letters than this is cut short, and marked."""
    unprintable: str = ""
    """The letters in it that no font has, each of which prints as a question mark."""

    @cached_property
    def cells(self) -> list[str]:
        return [str(printed(value)).replace(TYPED_BREAK, "\n") for value in self.column.values]

    @cached_property
    def texts(self) -> list[str]:
        """What each card prints."""
        if self.role is Role.FLAG:
            return [self.label if says_yes else "" for says_yes in self._answers]
        kept = self.limit - len(CUT_MARK)
        return [cell if len(cell) <= self.limit else cell[:kept] + CUT_MARK for cell in self.cells]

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
        return lookup("card", self.column.field)

    @property
    def shown(self) -> Markup:
        """The Jinja for what is printed."""
        shown = str(self.name)
        if self.is_cut:
            shown += f" | string | truncate({self.limit}, true, '{CUT_MARK}', 0)"
        if self.unprintable:  # in one call, as Jinja cannot chain a filter for each of hundreds of letters
            marks = f"''.maketrans({quoted(self.unprintable)}, '?' * {len(self.unprintable)})"
            shown = f"({shown} | string).translate({marks})"
        return Markup(shown)

    @property
    def is_filled(self) -> Markup:
        """The Jinja that tests whether a card prints anything. A 0 is printed, and a note is not a yes."""
        if self.role is not Role.FLAG:
            return Markup(f"{self.name} != ''")
        if self._flags:
            return Markup(f"{self.name} == 'yes'")
        return self.name

    @cached_property
    def _flags(self) -> Mapping[str, Flag]:
        return flags_in([value for value in self.column.values if value not in ("", None)])

    @cached_property
    def _answers(self) -> list[bool]:
        flags = self._flags
        return [bool(flags.get(str(value)) if flags else value) for value in self.column.values]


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
