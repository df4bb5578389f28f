"""Read an Excel workbook's sheets with openpyxl.

Its parsers are called one by one, as `load_workbook` gives a formula or its saved value but not both, fills in merged
ranges of any size, and refuses a file over a chart or a border that no card needs.
"""

import io
import posixpath
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

from cardgen.deck.sheets import formats
from cardgen.deck.sheets.archive import Archive
from cardgen.deck.sheets.excel_cells import DAYS_BEFORE_1904, PLAIN, CellStyle, TextRun, shown_number, shown_text
from cardgen.deck.sheets.grid import (
    UNSAVED,
    Cell,
    Picture,
    Worksheet,
    error_cell,
    text_cell,
)
from cardgen.deck.sheets.pictures import cell_pictures, floating_pictures

COLUMN_TAG, MERGE_TAG, STRING_TAG, TEXT_TAG, RUN_TAG, RUN_FONT_TAG = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("col", "mergeCell", "si", "t", "r", "rPr")
)
STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
"""Those of Excel's file type Strict Open XML, with the ones that openpyxl knows."""
TRUE = ("1", "true")


def read_xlsx(data: bytes, file: str, name: str, wanted: str | None) -> list[Worksheet]:
    """List every sheet, in order. With `wanted`, only the one of that name has its rows.

    `name` is the workbook's path in its project, which the names of its pictures start with.
    """
    try:
        return _Workbook(data, file, name).sheets(wanted)
    except (TypeError, AttributeError, OSError, SyntaxError) as problem:
        raise ValueError("openpyxl found a part or a value that doesn't belong in a workbook.") from problem


class _ExcelArchive(Archive):
    """Stands in for openpyxl's zip file, so that every part passes our limits first."""

    def read(self, part: str) -> bytes:
        data = super().read(part)
        for strict, usual in STRICT_NAMESPACES.items():
            data = data.replace(strict, usual)
        return data

    def open(self, part: str) -> io.BytesIO:
        return io.BytesIO(self.read(part))


class _SheetParser(WorkSheetParser):
    """Reads inline strings with `_string`, which is many times as fast as openpyxl's way."""

    def parse_cell(self, element: Element) -> Any:
        inline = element.find(INLINE_STRING) if element.get("t") == "inlineStr" else None
        if inline is None:
            return super().parse_cell(element)
        element.set("t", "str")  # so that openpyxl does not look for it
        return super().parse_cell(element) | {"data_type": "s", "value": _string(inline)}


class _Workbook:
    def __init__(self, data: bytes, file: str, name: str) -> None:
        self.archive, self.name = _ExcelArchive(data, file), name
        self.cell_pictures = cell_pictures(self.archive)
        reader: Any = ExcelReader(io.BytesIO(data), keep_links=False)
        reader.archive = self.archive
        reader.read_manifest()
        reader.read_workbook()
        self.listed, self.links = reader.parser.sheets, reader.parser.rels
        shared = reader.package.find(SHARED_STRINGS)
        self.strings = list(_shared_strings(self.archive, shared.PartName[1:])) if shared else []
        self.first_day = DAYS_BEFORE_1904 if reader.wb.epoch == CALENDAR_MAC_1904 else 0
        # openpyxl reports this switch as on when the file leaves it out.
        calculation = self.archive.elements(reader.parser.workbook_part_name, "calcPr")
        self.never_calculated = any(settings.get("fullCalcOnLoad") in TRUE for settings in calculation)
        parts = {posixpath.basename(link.Type): link.target for link in self.links.values()}
        self.styles = _read_styles(self.archive, parts["styles"]) if "styles" in parts else {}

    def sheets(self, wanted: str | None) -> list[Worksheet]:
        sheets = []
        for listed in self.listed:
            sheet = Worksheet(self.archive.file, listed.name)
            sheet.hidden = listed.state not in (None, "visible")
            if listed.id and sheet.is_wanted(wanted):
                self.read_rows(sheet, self.links[listed.id].target)
            sheets.append(sheet)
        return sheets

    def read_rows(self, sheet: Worksheet, part: str) -> None:
        # The parser is told of no date formats, so dates stay numbers for `formats` to show.
        parser = _SheetParser(None, self.strings, data_only=True)
        shared_formulas: dict[str | None, str] = {}
        for _, element in iterparse(self.archive.open(part)):
            if element.tag == ROW_TAG:
                number, parsed_cells = parser.parse_row(element)
                pairs = [(xml, parsed) for xml, parsed in zip(element, parsed_cells, strict=True) if len(xml)]
                sheet.add(number, {parsed["column"] - 1: self.cell(xml, parsed) for xml, parsed in pairs})
                if element.get("hidden") in TRUE:
                    sheet.hidden_rows.add(number)
                for xml, parsed in pairs:
                    style = self.styles.get(parsed["style_id"], PLAIN)
                    formula = _formula(xml, shared_formulas) if xml[0].tag == FORMULA_TAG else None
                    if style.bold or style.struck or formula is not None:
                        sheet.mark(number, parsed["column"] - 1, style.bold, style.struck, formula)
                element.clear()
            elif element.tag == COLUMN_TAG and element.get("hidden") in TRUE:
                sheet.hidden_columns.append(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
            elif element.tag == MERGE_TAG:
                left, top, right, bottom = CellRange(element.attrib["ref"]).bounds
                sheet.merge(range(top, bottom + 1), range(left - 1, right))
        for number, column, picture in floating_pictures(self.archive, part):
            sheet.add_picture(number, column, Picture(f"{self.name}/{picture}"))

    def cell(self, xml: Element, parsed: dict[str, Any]) -> Cell:
        value, style = parsed["value"], self.styles.get(parsed["style_id"], PLAIN)
        if picture := self.cell_pictures.get(xml.get("vm", "")):
            return Picture(f"{self.name}/{picture}")
        if xml.find(FORMULA_TAG) is not None and self.is_unsaved(xml, value):
            return UNSAVED
        if value is None:
            return ""
        match parsed["data_type"]:
            case "b":
                return text_cell(str(value).upper())
            case "e":
                return error_cell(value)
            case "d":
                return shown_number(float(to_excel(value)), style.number_format, 0)
            case "s":
                return shown_text(value, style)
        return shown_number(float(value), style.number_format, self.first_day)

    def is_unsaved(self, xml: Element, value: object) -> bool:
        """Tell a formula that was never worked out: it has no value, or a 0 and a request to recalculate."""
        saved = xml.findtext(VALUE_TAG)
        if value is None:
            is_empty_text = saved == "" and xml.get("t") == "str"
            return not is_empty_text
        return saved == "0" and self.never_calculated


def _formula(cell: Element, shared: dict[str | None, str]) -> str:
    """Give a cell's formula. One that was filled down is spelled out only in its first cell."""
    formula = cell[0]
    if formula.text:
        shared[formula.get("si")] = formula.text
    return shared.get(formula.get("si"), "")


def _read_styles(archive: Archive, part: str) -> dict[int, CellStyle]:
    """Read each style's number format as the file has it. openpyxl would give the American forms of dates."""
    codes = dict(formats.BUILT_IN)
    fonts: dict[int, CellStyle] = {}
    styles = {}
    for group in archive.elements(part, "numFmts", "fonts", "cellXfs"):
        for index, item in enumerate(group):
            if group.tag == "numFmts":
                codes[int(item.attrib["numFmtId"])] = item.attrib["formatCode"]
            elif group.tag == "fonts":
                switches = _switches(item)
                fonts[index] = CellStyle(bold="b" in switches, italic="i" in switches, struck="strike" in switches)
            else:
                font = fonts.get(int(item.get("fontId", "0")), CellStyle())
                styles[index] = font._replace(number_format=codes.get(int(item.get("numFmtId", "0")), "General"))
    return styles


def _shared_strings(archive: _ExcelArchive, part: str) -> Iterator[str | list[TextRun]]:
    for _, element in iterparse(archive.open(part)):
        if element.tag == STRING_TAG:
            yield _string(element)
            element.clear()


def _string(element: Element) -> str | list[TextRun]:
    """Read a shared or inline string: plain text, or runs in several fonts."""
    if text := element.findtext(TEXT_TAG):
        return text
    fonts = ((run, run.find(RUN_FONT_TAG)) for run in element.iterfind(RUN_TAG))
    return [TextRun(run.findtext(TEXT_TAG, ""), None if font is None else _switches(font)) for run, font in fonts]


def _switches(font: Element) -> set[str]:
    """Name what is switched on in a font, such as `b` for bold."""
    return {switch.tag.rpartition("}")[2] for switch in font if switch.get("val", "1") in TRUE}
