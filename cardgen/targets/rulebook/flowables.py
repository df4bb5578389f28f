"""Turn a rulebook's blocks into ReportLab flowables, for a column of a given size."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, PageBreakIfNotEmpty, Table

from cardgen.deck.sizes import Size
from cardgen.geometry import Box
from cardgen.scene.items import WHITE
from cardgen.targets.rulebook.blocks import Figure, MarkdownBlock, Rulebook, Runs
from cardgen.targets.rulebook.contents_table import ContentsLine
from cardgen.targets.rulebook.decorations import Heading, Inset
from cardgen.targets.rulebook.figures import PictureRow, asked_width, wanted_size
from cardgen.targets.rulebook.paragraphs import TEXT, TextFlowable, TextStyle, from_levels, mix
from cardgen.targets.rulebook.source import CardPicture
from cardgen.text.markup import Run

NARROWEST = 9
"""In ems. Text that would be squeezed into less is not indented, or set beside a picture."""
ALL_CELLS = ((0, 0), (-1, -1))
"""The first and last cell, as ReportLab's table styles name them."""


class FlowableBuilder:
    def __init__(self, book: Rulebook, em: float, column: Size, section_pages: Mapping[int, int]) -> None:
        """Start on a rulebook. `section_pages` has the page of each section, once that is known."""
        self._book, self._em, self._column, self._section_pages = book, em, column, section_pages
        self._sections = {id(block): number for number, block in enumerate(book.blocks) if block.kind in ("h1", "h2")}
        self.colour = from_levels(book.source.theme.colour)
        self.accent = mix(self.colour, TEXT, 0.5) if self.colour.is_light else self.colour
        self._text, self._tint = TextStyle(em), mix(self.colour, WHITE, 0.91)[:3]

    def flowables(self) -> list[Flowable]:
        flowables: list[Flowable] = []
        for flowable in self._flowables_for(self._book.blocks, self._column.width):
            if (
                isinstance(flowable, TextFlowable)
                and flowables
                and flowables[-1].getKeepWithNext()
                and not flowable.getKeepWithNext()
            ):
                self._keep_with_three_lines(flowables)
            flowables.append(flowable)
        while flowables and isinstance(flowables[-1], PageBreakIfNotEmpty):
            flowables.pop()  # it would only add a blank page
        if words := self._book.small_print:
            rule = self._rule()
            rule.keepWithNext = True
            flowables += [
                rule,
                TextFlowable(self._book, words, TextStyle(max(0.78 * self._em, 6), mix(TEXT, WHITE, 0.2))),
            ]
        return flowables

    def _keep_with_three_lines(self, flowables: list[Flowable]) -> None:
        """Keep a heading or picture with three lines of the text below, where ReportLab would keep them all."""
        head = flowables[-1]
        if len(flowables) > 1 and not flowables[-2].getKeepWithNext():
            head.keepWithNext = False
            height = head.getSpaceBefore() + head.wrap(*self._column)[1] + head.getSpaceAfter()
            flowables.insert(-1, room := CondPageBreak(height + 3 * self._em * self._text.leading))
            room._SPACETRANSFER = True  # the spaces on either side of it still merge

    def _flowables_for(self, blocks: Iterable[MarkdownBlock], width: float) -> list[Flowable]:
        return [flowable for block in blocks for flowable in self._block(block, width)]

    def _block(self, block: MarkdownBlock, width: float) -> Iterator[Flowable]:
        em = self._em
        if block.kind == "hr":
            yield self._rule()
        elif block.kind == "page-break":
            yield PageBreakIfNotEmpty()
        elif block.kind == "contents":
            yield from self._contents(block)
        elif block.kind in ("ul", "ol"):
            digits = max(len(item.detail) for item in block.children)
            parts = [part for item in block.children for part in self._item(item, width, digits)]
            parts[-1].spaceAfter = 0.6 * em
            yield from parts
        elif block.kind == "blockquote":
            yield from self._panel(block, width)
        elif block.kind == "table":
            yield from self._table(block, width)
        elif block.kind[0] == "h":
            yield from self._rows(block, width)
            yield self._heading(block)
        else:
            yield from self._paragraph(block, width, self._text)

    def _contents(self, table: MarkdownBlock) -> Iterator[Flowable]:
        """List the sections, without the one that the table itself opens."""
        blocks = self._book.blocks
        for number in self._sections.values():
            if table not in blocks[number + 1 : number + 2]:
                page = self._section_pages.get(number, 0)
                yield ContentsLine(self._book, blocks[number], number, page, self._em, self.accent)

    def _heading(self, block: MarkdownBlock) -> Flowable:
        size = self._em * {"h1": 1.7, "h2": 1.7, "h3": 1.25}.get(block.kind, 1.05)
        style = TextStyle(size, self.accent, leading=1.15, heading=True)
        kind = Heading if block.kind in ("h1", "h2") else TextFlowable
        heading = kind(self._book, block.words, style, before=0.85 * size, after=0.38 * size)
        heading.keepWithNext = True
        if isinstance(heading, Heading):
            heading.section = self._sections.get(id(block))
        return heading

    def _paragraph(self, block: MarkdownBlock, width: float, text_style: TextStyle) -> Iterator[Flowable]:
        """Put pictures to the left of the words if there is room, and otherwise above them."""
        em, paragraph = self._em, TextFlowable(self._book, block.words, text_style, after=0.55 * self._em)
        if block.words and 0 < len(block.pictures) <= 2:
            cards = all(isinstance(picture, CardPicture) and not picture.width for picture in block.pictures)
            card_width = min(max(width / 3.4, 5.5 * em), 6.4 * em)
            row = self._row(block.pictures, min(width / 2, card_width * len(block.pictures)) if cards else width)
            rest = width - row.width - em
            if rest >= NARROWEST * em and paragraph.wrap(rest, 0)[1] < self._column.height / 2:
                style = [("VALIGN", *ALL_CELLS, "MIDDLE"), ("RIGHTPADDING", (0, 0), (0, 0), em)]
                after = (0.9 if cards else 1.5) * em
                yield self._grid([[row, paragraph]], [row.width + em, rest], style, before=0.9 * em, after=after)
                return
        rows = list(self._rows(block, width))
        if rows:
            rows[-1].keepWithNext = bool(block.words)
        yield from rows
        if block.words:
            yield paragraph

    def _rows(self, block: MarkdownBlock, width: float) -> Iterator[PictureRow]:
        """Share pictures evenly among rows, with as many in each as fit at six tenths of their size."""
        if any(map(asked_width, block.pictures)):
            yield from self._sized_rows(block.pictures, width)
        elif pictures := block.pictures:
            needed = sum(0.6 * wanted_size(picture, self._em, self._column.width).width for picture in pictures)
            each = math.ceil(len(pictures) / math.ceil(needed / width))
            full = self._row(pictures[:each], width)
            for start in range(0, len(pictures), each):
                some = pictures[start : start + each]
                yield self._row(some, width if len(some) == each else full.width * len(some) / each)

    def _sized_rows(self, pictures: Sequence[Figure], width: float) -> Iterator[PictureRow]:
        """Fill each row with the pictures that fit at the widths asked for, such as two of 50%."""
        row: list[Figure] = []
        for picture in pictures:
            needed = sum(wanted_size(each, self._em, self._column.width).width for each in (*row, picture))
            if row and needed > width + 0.01:
                yield self._row(row, width)
                row = []
            row.append(picture)
        yield self._row(row, width)

    def _row(self, pictures: Sequence[Figure], width: float) -> PictureRow:
        height = (0.9 if any(map(asked_width, pictures)) else 0.6) * self._column.height
        return PictureRow(self._book, pictures, self._em, self._column.width, Size(width, height), self.colour)

    def _item(self, item: MarkdownBlock, width: float, digits: int) -> Iterator[Flowable]:
        indent = min((0.55 + 0.5 * digits) * self._em, width / 3) if width > NARROWEST * self._em else 0
        bullet = TextFlowable(self._book, (Run(item.detail),), TextStyle(self._em, self.accent, bold=True))
        parts = self._flowables_for(item.children, width - indent) or [TextFlowable(self._book, (), self._text)]
        for number, part in enumerate(parts):
            part.spaceAfter = min(part.getSpaceAfter(), 0.35 * self._em)
            yield Inset(part, Box(indent, 0, 0, 0), bullet=bullet if indent and not number else None)

    def _panel(self, block: MarkdownBlock, width: float) -> Iterator[Flowable]:
        pad = 0.75 * self._em if width > NARROWEST * self._em else 0
        parts = self._flowables_for(block.children, width - 2.3 * pad)
        for part in parts:
            first, last = part is parts[0], part is parts[-1]
            margins = Box(left=1.3 * pad, top=0.8 * pad if first else 0, right=pad, bottom=0.8 * pad)
            inset = Inset(part, margins, tint=(self._tint, self.colour[:3]))
            inset.spaceBefore = 0.7 * self._em if first else 0
            inset.spaceAfter = 0.9 * self._em if last else 0
            yield inset

    def _table(self, block: MarkdownBlock, width: float) -> list[Flowable]:
        """Lay out a table, or paragraphs in its place if it is too wide or has a very tall row."""
        headed = any(cell.words or cell.pictures for cell in block.children[0].children)
        rows = [row.children for row in (block.children if headed else block.children[1:])]
        if not rows:
            return []
        table = self._fitted_table(rows, headed, width)
        return [table] if table else self._flowables_for(_as_paragraphs(rows, headed), width)

    def _fitted_table(self, rows: list[tuple[MarkdownBlock, ...]], headed: bool, width: float) -> Table | None:
        padding = 0.45 * self._em
        widths = self._column_widths(rows, width, padding)
        if not widths:
            return None
        cells: list[list[list[Flowable]]] = []
        for row in rows:
            cells.append([])
            for cell, column_width in zip(row, widths, strict=True):
                room = column_width - 2 * padding
                content = list(self._paragraph(cell, room, self._cell_style(cell)))
                if sum(part.wrap(room, 0)[1] for part in content) > 0.4 * self._column.height:
                    return None
                cells[-1].append(content)
        header_rows = 1 if headed else 0
        style: list[Any] = [
            ("LEFTPADDING", *ALL_CELLS, padding),
            ("RIGHTPADDING", *ALL_CELLS, padding),
            ("TOPPADDING", *ALL_CELLS, 0.6 * padding),
            ("BOTTOMPADDING", *ALL_CELLS, 0.6 * padding),
            ("ROWBACKGROUNDS", (0, header_rows), (-1, -1), [self._tint, None]),
        ]
        if headed:
            style.append(("BACKGROUND", (0, 0), (-1, 0), self.accent[:3]))
        return self._grid(cells, widths, style, before=0.3 * self._em, after=0.8 * self._em, repeatRows=header_rows)

    def _column_widths(self, rows: list[tuple[MarkdownBlock, ...]], width: float, padding: float) -> list[float] | None:
        """Share the width among the columns; None if their longest words do not fit side by side."""
        minimums, weights = [], []
        for column in zip(*rows, strict=True):
            narrowest = widest = self._em
            for cell in column:
                longest_word, longest_line = TextFlowable(self._book, cell.words, self._cell_style(cell)).widths()
                picture = 5 * self._em if cell.pictures else 0
                narrowest = max(narrowest, longest_word, picture)
                widest = max(widest, longest_line, picture)
            minimums.append(narrowest + 2 * padding + 0.1)
            # Columns with more text get more of the spare width, but less than in proportion.
            weights.append((widest - narrowest + 1) ** 0.7)
        spare = width - sum(minimums)
        if spare < 0:
            return None
        return [minimum + spare * weight / sum(weights) for minimum, weight in zip(minimums, weights, strict=True)]

    def _cell_style(self, cell: MarkdownBlock) -> TextStyle:
        header = cell.kind == "th"
        colour = WHITE if header else TEXT
        return TextStyle(max(0.92 * self._em, 7), colour, leading=1.25, align=cell.detail or "start", bold=header)

    def _grid(
        self, cells: list[Any], widths: list[float], style: list[Any], before: float, after: float, **options: Any
    ) -> Table:
        bare = [(f"{side}PADDING", *ALL_CELLS, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
        style = [*bare, ("VALIGN", *ALL_CELLS, "TOP"), *style]
        return Table(cells, widths, style=style, spaceBefore=before, spaceAfter=after, **options)

    def _rule(self) -> HRFlowable:
        colour = mix(self.accent, WHITE, 0.7)[:3]
        return HRFlowable("100%", self._em / 12, color=colour, spaceBefore=self._em, spaceAfter=0.6 * self._em)


def _as_paragraphs(rows: list[tuple[MarkdownBlock, ...]], headed: bool) -> Iterator[MarkdownBlock]:
    """Rewrite a table that is too big for the page as a paragraph for each row, with a line for each cell."""
    for row in (rows[1:] if headed else rows) or rows:
        words: Runs = ()
        for head, cell in zip(rows[0], row, strict=True):
            if not cell.words:
                continue
            words += (Run("\n"),)
            if headed and head.words and cell is not head:
                words += tuple(run._replace(bold=True) for run in (*head.words, Run(": ")))
            words += cell.words
        yield MarkdownBlock("p", words[1:], tuple(picture for cell in row for picture in cell.pictures))
