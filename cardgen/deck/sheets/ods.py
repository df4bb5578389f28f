"""Read the sheets of an OpenDocument spreadsheet, which keeps each cell's text as it was shown."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.deck.sheets.archive import Archive
from cardgen.deck.sheets.grid import (
    UNSAVED,
    Cell,
    CellRun,
    Picture,
    Worksheet,
    error_cell,
    marked_up,
    number_cell,
    text_cell,
)

OFFICE, TABLE, TEXT, STYLE, FONT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
LINK = "{http://www.w3.org/1999/xlink}href"
MAX_COLUMNS = 16_384
MAX_SPACES = 100

Styles = dict[str | None, dict[str, str]]


def read_ods(archive: Archive, name: str) -> list[Worksheet]:
    """List every sheet. `name` is the workbook's path in its project, which the names of its pictures start with."""
    styles: Styles = {}
    sheets, number, column = [Worksheet(archive.file)], 1, 0
    for element in archive.elements("content.xml", "style", "table-column", "table-row", "table"):
        if element.tag == "style":
            styles[element.get(STYLE + "name")] = {key: value for part in element for key, value in part.items()}
        elif element.tag == "table-column":
            first, column = column, column + int(element.get(TABLE + "number-columns-repeated", "1"))
            if element.get(TABLE + "visibility") == "collapse":
                sheets[-1].hidden_columns.append(range(first, column))
        elif element.tag == "table-row":
            repeats = int(element.get(TABLE + "number-rows-repeated", "1"))
            if cells := _cells(element, number, sheets[-1], styles, name):
                for offset in range(repeats):
                    sheets[-1].add(number + offset, cells)
                if element.get(TABLE + "visibility") in ("collapse", "filter"):
                    sheets[-1].hidden_rows.update(range(number, number + repeats))
            number += repeats
        else:
            sheets[-1].name = element.get(TABLE + "name", "")
            sheets[-1].hidden = styles.get(element.get(TABLE + "style-name"), {}).get(TABLE + "display") == "false"
            sheets.append(Worksheet(archive.file))
            number, column = 1, 0
    return sheets[:-1]


def _cells(row: Element, number: int, sheet: Worksheet, styles: Styles, name: str) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    column = 0
    for cell in row:
        repeats = max(1, int(cell.get(TABLE + "number-columns-repeated", "1")))
        if cell.tag == "table-cell" and (value := _cell(cell, styles, name)) != "":
            columns = range(column, min(column + repeats, MAX_COLUMNS))
            cells.update(dict.fromkeys(columns, value))
            style = styles.get(cell.get(TABLE + "style-name"), {})
            bold = _styled(CellRun(""), style).bold
            struck = style.get(STYLE + "text-line-through-style", "none") != "none"
            for at in columns:
                sheet.mark(number, at, bold, struck, cell.get(TABLE + "formula"))
            down, across = (int(cell.get(f"{TABLE}number-{way}-spanned", "1")) for way in ("rows", "columns"))
            if down * across > 1:
                sheet.merge(range(number, number + down), range(column, column + across))
        column += repeats
    return cells


def _cell(cell: Element, styles: Styles, name: str) -> Cell:
    paragraphs, kind = cell.findall("p"), cell.get(OFFICE + "value-type")
    base = _styled(CellRun("\n"), styles.get(cell.get(TABLE + "style-name"), {}))
    shown = marked_up(run for paragraph in paragraphs for run in (*_runs(paragraph, base, styles), base))
    if cell.get(CALC + "value-type") == "error":
        return error_cell(shown.strip())
    if not paragraphs:
        image = cell.find("frame/image")
        if image is not None and (part := image.get(LINK, "")).startswith("Pictures/"):
            return Picture(f"{name}/{part}")
        saved = (cell.get(f"{OFFICE}{name}value") for name in ("", "string-", "date-", "boolean-"))
        shown = next(filter(None, saved), "")
        if kind is None and TABLE + "formula" in cell.attrib:
            return UNSAVED
    if kind in ("float", "percentage", "currency"):
        return number_cell(float(cell.attrib[OFFICE + "value"]), shown)
    return text_cell(shown)


def _runs(element: Element, outer: CellRun, styles: Styles) -> Iterator[CellRun]:
    run = _styled(outer, styles.get(element.get(TEXT + "style-name"), {}))
    spaces = " " * min(int(element.get(TEXT + "c", "1")), MAX_SPACES)
    yield run._replace(text={"s": spaces, "tab": "\t", "line-break": "\n"}.get(element.tag, element.text or ""))
    for child in element:
        yield from _runs(child, run, styles)
        yield run._replace(text=child.tail or "")


def _styled(run: CellRun, style: dict[str, str]) -> CellRun:
    weight, slant = style.get(FONT + "font-weight"), style.get(FONT + "font-style")
    bold = run.bold if weight is None else weight in ("bold", "600", "700", "800", "900")
    return CellRun(run.text, bold, run.italic if slant is None else slant != "normal")
