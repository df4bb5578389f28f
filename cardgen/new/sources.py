"""Hold one table of a spreadsheet with the `from` entry that reads it, and read it as the deck will."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.deck import Record
from cardgen.deck.inference.counts import copies_in
from cardgen.deck.model import field_name
from cardgen.deck.sheets import CardTable
from cardgen.deck.sheets.arrangements import SUITS
from cardgen.deck.sheets.deck_list import with_listed_copies
from cardgen.deck.sheets.grid import SheetRow, Worksheet, column_name
from cardgen.deck.sheets.rows import row_label
from cardgen.deck.sheets.runs import RUNS
from cardgen.deck.sheets.selection import name_and_copies
from cardgen.deck.sheets.table import make_table
from cardgen.deck.values import scalar
from cardgen.diagnostics import Diagnostic
from cardgen.new.columns import SheetColumn
from cardgen.new.guesses import numbered_rows
from cardgen.new.tables import TableShape

COMMAS = {
    "keep": "A comma before a space, or after a backslash, is part of its cell.",
    "last": "A comma before a space is part of the text in the last column.",
}
ARRANGEMENTS = {
    SUITS: "Each suit's column holds its copies.",
    RUNS: "Its numbered list continues in the columns beside it.",
}


class DeckList(NamedTuple):
    """Another tab that has a table's copies."""

    sheet: Worksheet
    own_names: SheetColumn
    """The column of the cards' table whose cells the list repeats."""
    names: SheetColumn
    copies: SheetColumn

    def keys(self) -> dict[str, str]:
        cards, copies = (column.heading or f"column {column.letter}" for column in (self.names, self.copies))
        return {"sheet": self.sheet.name, "cards": cards, "copies": copies, "field": self.own_names.field}


@dataclass
class Source:
    """One table of a spreadsheet, and how the deck should read it."""

    sheet: Worksheet
    """The part that holds this table, with one card a row."""
    shape: TableShape
    part: int | str | None
    """What the `table` key calls that part, unless it is the whole sheet as it stands."""
    columns: list[SheetColumn]
    title: SheetColumn | None = None
    counts: list[SheetColumn] = field(default_factory=list)
    """The columns that add up to the copies."""
    deck_list: DeckList | None = None
    non_cards: dict[int, str] = field(default_factory=dict)
    """By row number: why a row that looks like a card is left."""
    declared: set[str] = field(default_factory=set)
    """Fields to name under `columns` even if their headings give the same names, so that nothing is guessed."""
    keys: dict[str, Any] = field(default_factory=dict)
    """The keys that choose rows and replace cells."""
    warnings: list[Diagnostic] = field(default_factory=list)
    table: CardTable = field(default_factory=lambda: CardTable([], [], {}, [], []))
    backs: dict[int, int] = field(default_factory=dict)
    """For each card that has another on its back: that card. Both are counted from 0."""
    _problems: list[Diagnostic] = field(default_factory=list)
    _last_entry: str = ""

    @property
    def count(self) -> SheetColumn | None:
        """The column that holds the copies once the table is read."""
        return self.counts[0] if self.counts else None

    @property
    def copies_name(self) -> str | None:
        """What to call the column of copies in a message."""
        if self.deck_list:
            return f"{self.deck_list.copies.name}, on the tab {self.deck_list.sheet.name}"
        if self.title and "counts_in" in self.keys:
            return f"as typed in {self.title.name}"
        if not self.count and "defaults" in self.keys:
            return f"{self.keys['defaults']['count']} of each, as the sheet says"
        return self.count.name if self.count else None

    @property
    def _unlisted_rows(self) -> list[int]:
        """The numbers of the cards' rows that the deck list leaves out."""
        pairs = zip(self.table.rows, self.table.records, strict=True)
        return [row.number for row, record in pairs if self.deck_list and "count" not in record]

    @property
    def skipped_rows(self) -> list[int]:
        """The numbers of the rows under the headings that are not cards."""
        cards = {row.number for row in self.table.rows}
        own = (row for row in self.shape.rows if not row.cells.keys().isdisjoint(self.shape.own))
        return [] if self.sheet.moved_from else [row.number for row in own if row.number not in cards]

    @property
    def _rows_above_headings(self) -> list[int]:
        """The numbers of the rows over the headings and their groups, if any holds more than a title or a remark."""
        top = 0 if self.sheet.moved_from else self.shape.row or 0
        above = [row for row in self.sheet.rows if row.number < top - 1]
        return [row.number for row in above] if any(len(row.words) > 2 for row in above) else []

    @property
    def _cards_above_headings(self) -> list[int]:
        """The numbers of the rows over the headings that fill the columns as the cards do."""
        if not self.title or not self.shape.row or self.sheet.moved_from:
            return []
        numeric = {column.index for column in self.columns if column.is_number and column.filled_share > 0.8}
        above = (row for row in self.sheet.rows if row.number < self.shape.row and self.title.index in row.cells)
        return [row.number for row in above if len(numeric) > 1 and numeric <= row.numbers.keys()]

    @property
    def remarks(self) -> list[str]:
        """Tell the guesses that only some tables need, a sentence each."""
        remarks = []
        if skipped := self.skipped_rows:
            remarks.append(f"Not cards: {numbered_rows(skipped)}.")
        if self.shape.row is None:
            starts_with_a_card = self.shape.rows[0].number not in skipped
            remarks.append(
                "It has no headings, so its first row is a card." if starts_with_a_card else "It has no headings."
            )
        if self.sheet.moved_from:
            each_is_a_card = f"Each {str(self.part).removesuffix('s')} is a card."
            remarks.append(ARRANGEMENTS.get(str(self.part), each_is_a_card))
            cards = {row.number for row in self.table.rows}
            if left := [row_label(row) for row in self.shape.rows if row.number not in cards]:
                remarks.append(f"Not cards: {', '.join(left)}.")
        if commas := self.keys.get("commas"):
            remarks.append(COMMAS[commas])
        if self.title and not self.copies_name and (like_copies := list(filter(name_and_copies, self.title.values))):
            remarks.append(
                f"Titles such as '{like_copies[0]}' print once, as typed. "
                f"If they give the copies, add `counts_in: {self.title.field}`."
            )
        if len(self.counts) > 1:
            remarks.append(f"The copies add up {' + '.join(column.name for column in self.counts)}.")
        for column in (column for column in self.columns if column.field in self.keys.get("fill_down", ())):
            remarks.append(f"A blank in {column.name} means the value above it.")
        for column in (column for column in self.columns if column.field == self.keys.get("continued")):
            remarks.append(f"{column.name} runs on in the rows under a card.")
        for column in (column for column in self.columns if self.backs and column.field == "back"):
            backs = [self.table.rows[index].number for index in sorted(set(self.backs.values()))]
            remarks.append(f"On the backs of other cards, as {column.name} says: {numbered_rows(backs)}.")
        return remarks + self._remarks_on_rows

    @property
    def _remarks_on_rows(self) -> list[str]:
        """Name the rows that are left or printed against expectation, in a sentence for each reason."""
        reasons = {number: self.non_cards[number] for number in self.skipped_rows if number in self.non_cards}
        hidden = []
        for row, record in zip(self.table.rows, self.table.records, strict=True):
            has_copies = self.copies_of(record) > 0
            if has_copies and row.number in self.sheet.hidden_rows:
                hidden.append(row.number)
            if not has_copies and not self.sheet.moved_from:
                reasons[record.place.line or 0] = "No copies"
        reasons |= dict.fromkeys(self._rows_above_headings, "Above the headings, so not read")
        reasons |= dict.fromkeys(self._cards_above_headings, "Like cards, but left until moved under the headings")
        reasons |= dict.fromkeys(self._unlisted_rows, "Not in that list, so one of each")
        remarks = [
            f"{reason}: {numbered_rows([at for at, why in reasons.items() if why == reason])}."
            for reason in dict.fromkeys(reasons.values())
        ]
        if hidden:
            remarks.append(f"Hidden or filtered out, but printed until `skip` names them: {numbered_rows(hidden)}.")
        return remarks

    def formulas_in(self, row: SheetRow) -> dict[int, str]:
        """Give the formulas of a row's own cells, by column."""
        found = ((at, self.sheet.formulas.get((row.number, at))) for at in row.cells)
        return {at: formula for at, formula in found if formula is not None}

    @property
    def copies(self) -> int:
        backs = set(self.backs.values())
        fronts = (record for index, record in enumerate(self.table.records) if index not in backs)
        return sum(map(self.copies_of, fronts))

    def copies_of(self, record: Record) -> int:
        copies = copies_in(record.get("count", ""))
        return int(self.keys.get("defaults", {}).get("count", 1)) if copies is None else copies

    def entry(self) -> dict[str, Any]:
        """Give the keys of the `from` entry, but for the file's name."""
        entry: dict[str, Any] = {"sheet": self.sheet.name, "table": self.part}
        if self.shape.row is None:
            fields = {column.index: column.field for column in self.columns}
            entry["headings"] = [fields.get(index, "") for index in range(max([*fields, *self.shape.beside]) + 1)]
        elif not self.shape.is_evident or self._columns():
            # Given letters under `columns`, the reader could take a card with a cell such as `R` for the headings.
            has_letters = not self._columns().keys() <= set(self.shape.headings.values())
            is_needed = self.shape.row > 1 or not self.shape.is_evident or has_letters
            entry["headings"] = self.shape.row if is_needed else None
        entry |= {"columns": self._columns(), "counts_from": self.deck_list and self.deck_list.keys()} | self.keys
        return {key: value for key, value in entry.items() if value}

    def _columns(self) -> dict[str, str]:
        headings = self.shape.headings
        uses = Counter(headings.values())
        named = {field_name(heading) for heading in headings.values()}

        def key(index: int) -> str:
            if index in headings and uses[headings[index]] == 1:
                return headings[index]
            return f"column {column_name(index)}" if column_name(index).lower() in named else column_name(index)

        changed = {
            key(column.index): column.field
            for column in self.columns
            if column.field in self.declared
            or (self.shape.row and (column.field != field_name(column.heading) or uses[column.heading] > 1))
        }
        return changed | {key(index): "" for index in self.shape.beside if self.shape.row}

    def read(self) -> list[Diagnostic]:
        """Read the table with the entry as it now stands, and give the columns the cards' cells."""
        entry = self.entry()
        if repr(entry) != self._last_entry:
            self._last_entry, self._problems = repr(entry), []
            entry.pop("table", None)
            self.table = make_table(self.sheet, _as_record(entry), self._problems)
            if self.deck_list:
                self.table = with_listed_copies(self.table, self.deck_list.sheet, _as_record(entry), self._problems)
            for column in self.columns:
                column.refill([row.cells.get(column.index, "") for row in self.table.rows])
        return self._problems

    def take_copies_from(self, deck_list: DeckList) -> None:
        self.deck_list = deck_list
        self.read()
        if self._unlisted_rows:
            self.keys["defaults"] = {"count": 1}

    def rename(self, column: SheetColumn, name: str) -> None:
        """Give a column a field that no other has: this name, or else the name and a number."""
        taken = {other.field for other in self.columns if other is not column}
        names = (name, *(f"{name}_{number}" for number in range(2, len(taken) + 3)))
        old, column.field = column.field, next(each for each in names if each not in taken)
        if old in self.keys.get("replace", ()):
            self.keys["replace"][column.field] = self.keys["replace"].pop(old)

    def replace(self, column: SheetColumn, cell: object, value: object) -> None:
        self.keys.setdefault("replace", {}).setdefault(column.field, {})[str(cell)] = value


def _as_record(value: Any) -> Any:
    """Convert plain values to those that the deck's YAML will give."""
    if isinstance(value, dict):
        return Record({key: _as_record(item) for key, item in value.items()})
    if isinstance(value, list):
        return tuple(map(_as_record, value))
    return scalar(str(value)) if isinstance(value, int) else value
