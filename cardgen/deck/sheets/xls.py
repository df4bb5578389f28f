"""Read a workbook in the format of Excel 97 to 2003 with xlrd, which gives neither formulas nor pictures."""

import io
import struct
from collections.abc import Iterator
from typing import Any

import xlrd
from xlrd.compdoc import CompDocError

from cardgen.deck.sheets import formats
from cardgen.deck.sheets.excel_cells import DAYS_BEFORE_1904, PLAIN, CellStyle, TextRun, shown_number, shown_text
from cardgen.deck.sheets.grid import UNSAVED, BrokenCell, Cell, Worksheet, error_cell, text_cell

LEAST_BOLD = 600
"""A font's weight, where 400 is normal."""
DAMAGE = (xlrd.XLRDError, CompDocError, struct.error, AssertionError, TypeError, AttributeError, UnboundLocalError)
FORMULA_RECORD, END_RECORD = 0x06, 0x0A
ZERO_FOR_TEXT = BrokenCell(
    "has a formula whose value may be lost, as LibreOffice saves 0 for text in an .xls file",
    "Save the file as .xlsx or .ods.",
    UNSAVED.shown,
)


def read_xls(data: bytes, file: str, wanted: str | None) -> list[Worksheet]:
    """List every sheet, in order. With `wanted`, only the one of that name has its rows."""
    try:
        return _Workbook(data).sheets(file, wanted)
    except DAMAGE as problem:
        raise ValueError("xlrd found a record that doesn't belong in a workbook.") from problem


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self.book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
        self.first_day = DAYS_BEFORE_1904 if self.book.datemode else 0
        self.fonts = [
            CellStyle(bold=font.weight >= LEAST_BOLD, italic=bool(font.italic), struck=bool(font.struck_out))
            for font in self.book.font_list
        ]
        # Only the file's own formats, as xlrd adds the American forms of dates to its `format_map`.
        codes = formats.BUILT_IN | {each.format_key: each.format_str for each in self.book.format_list}
        self.styles = {
            index: self.fonts[each.font_index]._replace(number_format=codes.get(each.format_key, "General"))
            for index, each in enumerate(self.book.xf_list)
        }

    def sheets(self, file: str, wanted: str | None) -> list[Worksheet]:
        sheets = []
        for stored in self.book.sheets():
            sheet = Worksheet(file, stored.name)
            sheet.hidden = bool(stored.visibility)
            if sheet.is_wanted(wanted):
                self.read_rows(sheet, stored)
            sheets.append(sheet)
        return sheets

    def read_rows(self, sheet: Worksheet, stored: Any) -> None:
        is_from_libreoffice = self.book.user_name.strip() == "Calc"
        doubtful = set(self.formula_cells(stored) if is_from_libreoffice else ())
        for index in range(stored.nrows):
            cells: dict[int, Cell] = {}
            for column, cell in enumerate(stored.row(index)):
                if cell.value == 0 and cell.ctype == xlrd.XL_CELL_NUMBER and (index, column) in doubtful:
                    cells[column] = ZERO_FOR_TEXT
                elif cell.value != "":
                    style = self.styles.get(cell.xf_index, PLAIN)
                    cells[column] = self.cell(cell, style, stored.rich_text_runlist_map.get((index, column)))
                    sheet.mark(index + 1, column, style.bold, style.struck, None)
            sheet.add(index + 1, cells)
        sheet.hidden_columns = [range(at, at + 1) for at, column in stored.colinfo_map.items() if column.hidden]
        sheet.hidden_rows = {index + 1 for index, row in stored.rowinfo_map.items() if row.hidden}
        for top, bottom, left, right in stored.merged_cells:
            sheet.merge(range(top + 1, bottom + 1), range(left, right))

    def formula_cells(self, stored: Any) -> Iterator[tuple[int, int]]:
        """Find the row and column of each formula in a sheet's records, as xlrd keeps only their values."""
        position, kind = stored._position, None
        while kind != END_RECORD:
            kind, length = struct.unpack_from("<HH", self.book.mem, position)
            if kind == FORMULA_RECORD:
                yield struct.unpack_from("<HH", self.book.mem, position + 4)
            position += 4 + length

    def cell(self, cell: Any, style: CellStyle, font_changes: list[tuple[int, int]] | None) -> Cell:
        match cell.ctype:
            case xlrd.XL_CELL_TEXT:
                return shown_text(self.runs(cell.value, font_changes) if font_changes else cell.value, style)
            case xlrd.XL_CELL_BOOLEAN:
                return text_cell("TRUE" if cell.value else "FALSE")
            case xlrd.XL_CELL_ERROR:
                return error_cell(xlrd.error_text_from_code[cell.value])
        return shown_number(float(cell.value), style.number_format, self.first_day)

    def runs(self, text: str, font_changes: list[tuple[int, int]]) -> list[TextRun]:
        """Split a text where its font changes. Those places are counted in UTF-16, where an emoji takes two."""
        units, starts = text.encode("utf-16-le"), [0, *(2 * start for start, _ in font_changes)]
        parts = (units[start:end].decode("utf-16-le") for start, end in zip(starts, [*starts[1:], None], strict=True))
        fonts = (self.fonts[index] for _, index in font_changes)
        switches = ({name for name, is_on in (("b", font.bold), ("i", font.italic)) if is_on} for font in fonts)
        return list(map(TextRun, parts, [None, *switches]))
