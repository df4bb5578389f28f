"""Find the rows that the deck reader would take for cards, though they are cut, or are figures, labels or notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, takewhile
from statistics import median

from cardgen.deck.inference import has_several_words, heading_words, is_number, vocabulary
from cardgen.deck.inference.answers import NO_ANSWER
from cardgen.deck.inference.summaries import SUMMARY_WORDS, TOTAL_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import SheetRow, Worksheet, cells_in
from cardgen.new import column_words, formulas
from cardgen.new.columns import SHORT, WORD, SheetColumn
from cardgen.new.figures import counting_rows
from cardgen.new.notes import has_rules_in_words
from cardgen.new.rows import is_section
from cardgen.new.tab_names import heads_discarded_rows

TRIAL = re.compile(r"(?:test|dummy|placeholder|example|template)[ _]?card(?:[ _]?\d+)?|template|example", re.IGNORECASE)
UNWRITTEN = re.compile(r"[\[(<]?(?:todo|to do|tbd|placeholder|new card|card name|\?+|\.{3}|…|-+)[\])>]?", re.IGNORECASE)
CUT = re.compile(rf"[\[(]?(?:{'|'.join(column_words.CUT)})[\])!.]?", re.IGNORECASE)
GROUPINGS = column_words.RELEASES | {"level", "tier", "rarity"}
UNIT_HEADINGS = word_set("unit units einheit unité unidad unità unidade")
LEGEND = re.compile(r"(?:key|legende?|légende|le[gy]enda|glossary|keywords|symbols|abbreviations):?", re.IGNORECASE)
WORDED_TOTAL = re.compile(rf"(?:{'|'.join(TOTAL_WORDS)})\b.*(?:[:：] ?[0-9]*|cards [0-9]+)", re.IGNORECASE)
TICK_BOX = re.compile("TRUE|FALSE")
MOST_LABEL_ROWS = 3


def _names_a_figure(row: SheetRow) -> bool:
    return len(row.words) == 1 and heading_words(row.words[0])[0] in SUMMARY_WORDS | {"percent", "percentage"}


def _heads_a_legend(row: SheetRow) -> bool:
    if len(row.cells) == 1:
        return bool(LEGEND.fullmatch(str(*row.cells.values())))
    return sum(text.endswith(":") for text in row.words) > 1


def _is_filled_down(column: SheetColumn) -> bool:
    """Tell formulas, numbering and one word in every row, which may run past the cards and through their titles."""
    is_one_word = column.is_constant and column.filled_share == 1 and not column.is_number
    return bool(column.formula) or column.is_serial or is_one_word


class RowJudge:
    """The rows of one table, with what is known of its columns."""

    def __init__(
        self,
        sheet: Worksheet,
        all_rows: list[SheetRow],
        cards: list[SheetRow],
        columns: list[SheetColumn],
        title: SheetColumn | None,
        count: SheetColumn | None,
    ) -> None:
        """`all_rows` is everything under the headings, and `cards` is what the reader takes from that."""
        self.sheet, self.all_rows, self.cards, self.title, self.count = sheet, all_rows, cards, title, count
        self.columns = [column for column in columns if column.values]
        self.typed_columns = {column.index for column in self.columns if column is title or not _is_filled_down(column)}
        self.naming = {column.index for column in self.columns if column is title or column.says(vocabulary.TYPE)}
        self.tick_boxes = {column.index for column in self.columns if column.mostly(TICK_BOX)}
        self.full_cards = [card for card in cards if len(self._typed(card)) > 1]

    def non_cards(self) -> dict[int, str]:
        """Say what each row is that is not a card, by its number."""
        kinds = {
            "Struck out": self._struck_out(),
            "Marked as cut": self._marked_as_cut(),
            "Under a title such as Ideas or Cut": self._in_discarded_sections(),
            "Placeholders": self._placeholders(),
            "Totals": chain(
                self._summaries(), self._worded_totals(), self._after_the_total(), self._untitled_figures()
            ),
            "Counts of other rows": self._counts(),
            "Labels": self._labels(),
            "Notes below the cards": self._below_the_table(),
            "Only a name so far": self._unwritten(),
            "Only flavour text so far": self._spare_flavour(),
        }
        found: dict[int, str] = {}
        for reason, rows in kinds.items():
            found = {row.number: reason for row in rows} | found
        return found if any(row.number not in found for row in self.cards) else {}

    def _typed(self, row: SheetRow) -> set[int]:
        """Give the columns that a row fills, without the formulas, numbering and tick boxes that were filled down."""
        filled = self.typed_columns.intersection(row.cells)
        return {at for at in filled if at not in self.tick_boxes or row.cells[at] != "FALSE"}

    def _title_of(self, row: SheetRow) -> str:
        return str(row.cells.get(self.title.index, "")) if self.title else ""

    def _has_sentence(self, row: SheetRow) -> bool:
        texts = (str(row.cells[at]) for at in self._typed(row) if not self.title or at != self.title.index)
        return any(len(text) > SHORT or has_several_words(text) for text in texts)

    def _asks_for_copies(self, row: SheetRow) -> bool:
        return self.count is not None and self.count.index in self._typed(row) and self.count.index in row.numbers

    def _struck_out(self) -> Iterator[SheetRow]:
        for row in self.cards:
            texts = [at for at in self._typed(row) if at not in row.numbers]
            struck = [at for at in texts if (row.number, at) in self.sheet.struck]
            # A title that is struck out alone is as likely waiting for a better one.
            if 2 * len(struck) > len(texts):
                yield row

    def _marked_as_cut(self) -> Iterator[SheetRow]:
        """Find `Removed` as a card's whole note, or in place of its number or set. Elsewhere it may be a game term."""
        for column in (column for column in self.columns if column is not self.title):
            marked = [row for row in self.cards if CUT.fullmatch(str(row.cells.get(column.index, "")))]
            numbers = sum(map(is_number, column.values))
            replaces_a_number = numbers + len(marked) == len(column.values) and numbers > 3 * len(marked)
            # Notes that every card has, each a word or two, may be kinds such as Cut and Thrust.
            are_kinds = column.filled_share > 0.8 and column.longest <= SHORT
            is_a_note = column.says(column_words.REMARKS) and not are_kinds
            if replaces_a_number or is_a_note or column.says(GROUPINGS):
                yield from marked

    def _in_discarded_sections(self) -> Iterator[SheetRow]:
        if 2 * sum(len(self._typed(row)) > 1 for row in self.all_rows) < len(self.all_rows):
            return
        is_discarded = False
        for index, row in enumerate(self.all_rows):
            if len(row.words) == 1 and len(self._typed(row)) <= 1:
                follows_gap = index > 0 and row.number > self.all_rows[index - 1].number + 1
                heads_rows = any(len(self._typed(below)) > 1 for below in self.all_rows[index + 1 : index + 2])
                if not follows_gap and self._keeps_a_place(row):
                    continue
                if heads_discarded_rows(row.words[0]):
                    is_discarded = follows_gap or row not in self.cards or not self._is_bare_title(row)
                elif heads_rows and (follows_gap or row not in self.cards):
                    is_discarded = False
            if is_discarded:
                yield row

    def _keeps_a_place(self, row: SheetRow) -> bool:
        """Tell a `TODO` that stands for one card from the title of a section, which is bold or one of several."""
        if not UNWRITTEN.fullmatch(row.words[0]):
            return False
        lone = (each for each in self.all_rows if len(each.cells) == len(each.words) == 1)
        has_sections = any(each.number < row.number and not UNWRITTEN.fullmatch(each.words[0]) for each in lone)
        bold = self.sheet.bold
        stands_out = any(
            (row.number, at) in bold and not any((card.number, at) in bold for card in self.full_cards)
            for at in row.cells
        )
        return not has_sections and not stands_out

    def _is_bare_title(self, row: SheetRow) -> bool:
        """Tell whether a row with one cell is a card that so far has only its name."""
        if not self.title or self.count or self._typed(row) != {self.title.index}:
            return False
        return not is_section(row, self.full_cards, self.title, self.sheet)

    def _placeholders(self) -> list[SheetRow]:
        rows = [
            row
            for row in self.cards
            if self._is_a_trial(row)
            or self._is_only_dashes(row)
            or (UNWRITTEN.fullmatch(self._title_of(row)) and self._is_mostly_blank(row))
        ]
        return rows if 4 * len(rows) <= len(self.cards) else [row for row in rows if self._is_all_unwritten(row)]

    def _is_a_trial(self, row: SheetRow) -> bool:
        title = self._title_of(row)
        is_a_word_to_guess = len(self.columns) == 1 and title.isalpha()
        return bool(TRIAL.fullmatch(title)) and not is_a_word_to_guess

    def _is_only_dashes(self, row: SheetRow) -> bool:
        """Tell a row of `-` or `?` that has no title, where the cards have titles."""
        lacks_its_title = self.title is not None and not self._title_of(row)
        return lacks_its_title and len(self._typed(row)) > 1 and self._is_all_unwritten(row)

    def _is_all_unwritten(self, row: SheetRow) -> bool:
        return all(UNWRITTEN.fullmatch(str(row.cells[at])) for at in self._typed(row))

    def _unwritten(self) -> list[SheetRow]:
        """Find the ideas that have a name and nothing else, where the written cards all have several parts."""
        bare = [row for row in self.cards if self._is_bare_title(row) or self._is_uncounted_idea(row)]
        sizes = [len(self._typed(row)) for row in self.full_cards]
        if len(sizes) < max(3, len(bare) / 2) or median(sizes) < 3:
            return []
        # A name on several rows asks for copies of a plain card, such as Gold.
        uses = Counter(map(self._title_of, bare))
        return [row for row in bare if uses[self._title_of(row)] == 1]

    def _spare_flavour(self) -> Iterator[SheetRow]:
        """Find the quotations that wait for a card, among cards that have titles and rules."""
        if not self.title or not any(map(has_rules_in_words, self.columns)):
            return
        flavour = {column.index for column in self.columns if column.says(vocabulary.FLAVOUR)}
        sources = {column.index for column in self.columns if column.says(column_words.SOURCES | column_words.CREDITS)}
        for row in self.cards:
            typed = self._typed(row)
            if typed & flavour and typed <= flavour | sources and not self._title_of(row):
                yield row

    def _is_uncounted_idea(self, row: SheetRow) -> bool:
        """Tell a row that has only a name and a type, where nearly all cards have their copies and much else."""
        if not self.count or self.count.filled_share < 0.7 or len(self.typed_columns) < 5:
            return False
        typed = self._typed(row)
        return len(typed) == 2 and bool(self._title_of(row)) and typed.isdisjoint(row.numbers) and typed <= self.naming

    def _is_mostly_blank(self, row: SheetRow) -> bool:
        usual = median(len(self._typed(card)) for card in self.cards)
        written = [at for at in self._typed(row) if not UNWRITTEN.fullmatch(str(row.cells[at]))]
        return len(written) < usual - 1 and not self._has_sentence(row) and not self._asks_for_copies(row)

    def _summaries(self) -> Iterator[SheetRow]:
        """Find rows that add up or average a column in which the cards have no such formula."""
        for column in self.columns:
            found = ((row, self.sheet.formulas.get((row.number, column.index), "")) for row in self.cards)
            rows = [
                row for row, each in found if formulas.sums_up_rows(each) and not formulas.tabs_named(each, self.sheet)
            ]
            if 3 * len(rows) <= len(column.values):
                yield from (row for row in rows if column is self.count or not self._is_written_as_a_card(row))

    def _is_written_as_a_card(self, row: SheetRow) -> bool:
        lacks_its_title = self.title and self.title.filled_share > 0.8 and not self._title_of(row)
        return not lacks_its_title and (self._has_sentence(row) or self._asks_for_copies(row))

    def _worded_totals(self) -> Iterator[SheetRow]:
        """Find the totals that are typed all in one cell, such as `Total 2-cost cards: 6`."""
        return (row for row in self.cards if len(row.cells) == 1 and WORDED_TOTAL.fullmatch(str(*row.cells.values())))

    def _after_the_total(self) -> Iterator[SheetRow]:
        """Find the figures that follow the last card's total, such as `Sum by type` and `Percentage`."""
        figures = list(takewhile(_names_a_figure, reversed(self.all_rows)))
        if any(row not in self.cards for row in figures):
            yield from figures

    def _untitled_figures(self) -> Iterator[SheetRow]:
        """Find rows such as `Sum of values` that have numbers but no title, where nearly all cards have one."""
        if self.title and self.title.filled_share > 0.9:
            yield from (row for row in self.cards if not self._title_of(row) and row.numbers and _names_a_figure(row))

    def _counts(self) -> Iterable[SheetRow]:
        return counting_rows(self.all_rows, self.cards, self.columns, self.count) if self.count else ()

    def _labels(self) -> Iterator[SheetRow]:
        """Find second rows of headings, such as `int` and `string`, and the titles of sections."""
        numeric = [each.index for each in self.columns if sum(map(is_number, each.values)) >= 0.7 * len(each.cells)]
        headings = {each.index: each.heading for each in self.columns if each.heading}
        for row in self.cards[:MOST_LABEL_ROWS]:
            labels = {at: str(row.cells.get(at, "")) for at in numeric}
            are_words = all(WORD.search(label) or label == headings.get(at) for at, label in labels.items())
            if len(numeric) < 2 or row.numbers or not are_words:
                break
            shared = [each for each in self.columns if each.texts.count(str(row.cells.get(each.index))) > 2]
            if len(shared) < 2 and not any(str(row.cells[at]).lower() in NO_ANSWER for at in numeric):
                yield row
        for row in (row for row in self.cards if not row.numbers):
            repeated = sum(column.heading == row.cells.get(column.index) for column in self.columns)
            if repeated > max(1, len(row.cells) / 2):
                yield row
        if self.title and median(len(self._typed(row)) for row in self.cards) > 2:
            lone = (row for row in self.cards if self._typed(row) == {self.title.index} and len(row.cells) > 1)
            yield from (row for row in lone if not self._is_bare_title(row))
        yield from self._units(numeric)
        yield from self._margins()
        yield from self._first_rows_apart()
        yield from self._titles_with_a_remark()
        yield from self._titles_over_headings()
        top = self.cards[0]
        starts_sheet = top.number == self.sheet.rows[0].number
        if starts_sheet and len(top.cells) == 1 and self.count and len(self.count.values) > 3:
            yield top

    def _units(self, numeric: list[int]) -> Iterator[SheetRow]:
        """Find a first row such as `kg` and `km/h`, which fills only columns of numbers, and alone has no title."""
        top, *others = self.cards
        is_only_untitled = not self._title_of(top) and all(map(self._title_of, others))
        if others and is_only_untitled and not top.numbers and set(top.cells) <= set(numeric):
            yield top

    def _margins(self) -> Iterator[SheetRow]:
        """Find `Notes` or `Unit` at either side of a sheet that has a card in each column."""
        if self.sheet.moved_from and any(row.numbers for row in self.cards[1:-1]):
            outer = (row for row in (*self.cards[:2], *self.cards[-2:]) if not row.numbers)
            yield from (row for row in outer if self._title_of(row).lower() in column_words.REMARKS | UNIT_HEADINGS)

    def _first_rows_apart(self) -> Iterator[SheetRow]:
        """Find untitled first rows that fill few of the columns that all others fill, as units or percentages may."""
        for count in range(1, MOST_LABEL_ROWS + 1):
            first, others = self.cards[:count], self.cards[count:]
            always = [at for at in self.typed_columns if all(at in row.cells for row in others)]
            are_apart = all(
                3 * len(row.cells.keys() & always) < len(always) and not self._title_of(row) for row in first
            )
            if len(others) > 4 * count and len(always) > 2 and are_apart:
                yield from first

    def _titles_with_a_remark(self) -> Iterator[SheetRow]:
        """Find the titles of sections that have a subtitle or a total beside them, by their capitals or bold type."""
        if not self.title:
            return
        at, usual = self.title.index, median(len(self._typed(row)) for row in self.cards)
        sparse = [row for row in self.cards if at in row.cells and 2 * len(self._typed(row)) <= usual]
        full = [row for row in self.cards if 2 * len(self._typed(row)) > usual]
        in_capitals = any(self._title_of(row).isupper() for row in full)
        in_bold = any((row.number, at) in self.sheet.bold for row in full)
        for row in (row for row in sparse if row.number < full[-1].number):
            title = self._title_of(row)
            has_capitals = title.isupper() and len(title) > 3 and not in_capitals
            if has_capitals or ((row.number, at) in self.sheet.bold and not in_bold):
                yield row

    def _titles_over_headings(self) -> Iterator[SheetRow]:
        """Find the lone cells that come after a gap, and just before the headings are repeated."""
        numbers = {row.number for row in self.all_rows}
        for before, row, after in zip(self.sheet.rows, self.sheet.rows[1:], self.sheet.rows[2:], strict=False):
            precedes_headings = row.number in numbers and after.number not in numbers and len(after.cells) > 1
            if precedes_headings and len(row.cells) == 1 and row.number > before.number + 1:
                yield row

    def _below_the_table(self) -> Iterator[SheetRow]:
        """Find the last blocks of rows, each after a gap or a total, that do not use the columns as the cards do."""
        runs = groupby(enumerate(self.cards), key=lambda pair: pair[1].number - pair[0])
        blocks = [[row for _, row in run] for _, run in runs]
        while len(blocks) > 1:
            block = blocks.pop()
            above = [row for each in blocks for row in each]
            if len(above) < max(5, len(block)) or not self._is_unlike(block, above):
                return
            yield from block

    def _is_unlike(self, block: list[SheetRow], cards: list[SheetRow]) -> bool:
        cells = {at: cells_in(cards, at) for at in self.typed_columns}
        usual = {at for at in cells if len(cells[at]) >= 0.8 * len(cards)}
        numeric = {at for at in usual if all(len(str(cell)) <= 4 for cell in cells[at])}
        worded = {at for at in usual if not any(map(is_number, cells[at]))}
        figures = {at for at in usual if all(map(is_number, cells[at]))}

        def is_complete(row: SheetRow) -> bool:
            return self._asks_for_copies(row) or len(usual.intersection(row.cells)) >= 0.75 * len(usual)

        def is_out_of_place(row: SheetRow) -> bool:
            has_its_figures = len(figures.intersection(row.numbers)) > 1
            has_text_for_number = not has_its_figures and any(len(str(row.cells.get(at, ""))) > 12 for at in numeric)
            is_lone_note = len(self._typed(row)) == 1 and len(str(row.cells[min(self._typed(row))])) > 2 * SHORT
            # A card may say `varies` for all its numbers, where a key has other words in each column.
            in_place_of_figures = {str(row.cells.get(at, "")) for at in figures}
            is_a_key = not row.numbers and sum(len(text) > 4 for text in in_place_of_figures) > 1
            return has_text_for_number or is_lone_note or is_a_key or not worded.isdisjoint(row.numbers)

        if self.title and self.title.index in usual and all(usual.isdisjoint(row.cells) for row in block):
            return True
        misfits = [row for row in block if is_out_of_place(row)]
        if len(usual) < 3 or any(is_complete(row) for row in block if row not in misfits):
            return False
        top = [row for row in self.all_rows if row.number <= block[0].number][-2:]
        is_legend = any(map(_heads_a_legend, top))
        return is_legend or 2 * len(misfits) >= len(block)
