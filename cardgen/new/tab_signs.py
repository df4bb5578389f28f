"""Describe a table of a workbook by the signs that it holds cards, to compare it with the others."""

import re
from collections import Counter
from functools import cached_property

from cardgen.deck.inference import vocabulary
from cardgen.new import formulas, roles, tab_names
from cardgen.new.card_kinds import names_a_deck
from cardgen.new.column_words import PLAIN_TEXT
from cardgen.new.columns import SHORT, SheetColumn
from cardgen.new.looks.spec import Role
from cardgen.new.program_columns import is_id
from cardgen.new.sources import Source
from cardgen.new.titles import is_evident_title

CODE = re.compile(r"[\w.#-]*[_0-9][\w.-]*|#\w+|TRUE|FALSE", re.ASCII)
SHORT_RULE = re.compile(r"\S+ .*[.!]|.{3,}。")


class Table:
    """A table that may be cards, and the signs that it is."""

    def __init__(self, name: str, source: Source) -> None:
        self.name, self.source = name, source
        self.filled = [column for column in source.columns if column.values]
        self.headings = {column.heading.casefold() or column.letter for column in source.columns}
        self.rows = len(source.table.rows)
        self.says_cards = tab_names.says_cards(name)
        self.names_a_deck = names_a_deck(name)
        self.has_named_title = source.title is not None and source.title.says(vocabulary.TITLE)
        self.has_evident_title = source.title is not None and is_evident_title(source.title)
        self.reason = ""
        """Why it is left, in words that follow its name. Blank if it is taken."""

    @cached_property
    def sentences(self) -> list[SheetColumn]:
        """The columns of rules and other text to print."""
        printed = roles.meanings(self.source.columns, self.source.title).printed
        return [
            column
            for column, role in printed
            if column is not self.source.title and not column.mostly(CODE)
            if column.widest > SHORT or (role is Role.TEXT and column.wording) or column.mostly(SHORT_RULE)
        ]

    @property
    def has_card_text(self) -> bool:
        """Whether a heading says that its words go on cards, as `Card text` does."""
        return any(column.says(vocabulary.CARD) and column.says(PLAIN_TEXT) for column in self.filled)

    @cached_property
    def strength(self) -> int:
        """Count the signs that it is a list of cards."""
        parts = vocabulary.COST | vocabulary.STAT | vocabulary.TYPE
        has_card_parts = any(column.says(parts) or column.is_picture for column in self.filled)
        texts = [column for column in self.filled if not (is_id(column) and column.distinct_share == 1)]
        is_prompts = len(texts) == 1 and texts[0].usual_length > SHORT
        title, count = self.source.title, self.source.count
        return sum(map(bool, (title, self.has_evident_title, count, self.sentences, has_card_parts, is_prompts)))

    @cached_property
    def titles(self) -> set[str]:
        """What tells its cards apart: their titles, or else their longest texts."""
        column = self.source.title or max(self.sentences, key=lambda column: column.usual_length, default=None)
        return folded_texts(column) if column else set()

    @cached_property
    def texts(self) -> set[str]:
        return set[str]().union(*(folded_texts(column) for column in self.filled if not column.is_number))

    @cached_property
    def formulas(self) -> list[str]:
        return [formula for row in self.source.table.rows for formula in self.source.formulas_in(row).values()]

    def copies_by(self, column: SheetColumn) -> Counter[str]:
        """Add up the copies for each of a column's texts, in lower case."""
        copies = Counter[str]()
        for cell, record in zip(column.cells, self.source.table.records, strict=True):
            copies[str(cell).casefold()] += self.source.copies_of(record)
        return copies

    def is_built_like(self, other: "Table") -> bool:
        """Tell whether it has nearly the same headings, or starts with the same ones further down the same tab.

        Two lists that are each headed by their own tab's name are alike too.
        """
        if all(len(table.filled) == 1 and table.filled[0].names_each_row for table in (self, other)):
            return True
        is_headed = self.source.shape.row is not None and other.source.shape.row is not None
        own, theirs = ([column.heading for column in table.filled[:2]] for table in (self, other))
        is_stacked_alike = self.source.sheet.name == other.source.sheet.name and own == theirs
        shares_headings = len(self.headings & other.headings) >= 0.75 * len(self.headings | other.headings)
        return is_headed and (is_stacked_alike or shares_headings)

    def is_beside(self, other: "Table") -> bool:
        return self.source.sheet is other.source.sheet

    def share_from(self, other: "Table") -> float:
        """Give the share of its cells that formulas fetch from the other's tab."""
        sheet, cells = self.source.sheet, sum(len(column.values) for column in self.filled)
        return sum(other.source.sheet.name in formulas.tabs_named(each, sheet) for each in self.formulas) / max(
            1, cells
        )


def folded_texts(column: SheetColumn) -> set[str]:
    return {text.casefold() for text in column.texts}
