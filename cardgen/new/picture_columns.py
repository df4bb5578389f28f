"""Decide whether each column of pictures is for the window, the back or icons in the text."""

import re
from pathlib import Path, PureWindowsPath

from cardgen.deck.inference import vocabulary
from cardgen.deck.sheets.grid import Picture
from cardgen.diagnostics import Diagnostic, Place, shown, warning
from cardgen.icons.search import icon_for
from cardgen.new import roles
from cardgen.new.column_words import ICONS
from cardgen.new.columns import ADDRESS, ART_FILE, SheetColumn
from cardgen.new.pictures import PictureFinder
from cardgen.new.sides import by_side
from cardgen.new.sources import Source
from cardgen.text import markup

NO_BACK = ("none", "no")
SPELLED_ICON = re.compile(r"([^\W\d_]+) *")
SPELLED_ICONS = re.compile(r"(?:[^\W\d_]|[ +/|])+")
PICTURE_STARTS = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")
"""The first bytes of PNG and JPEG files."""


def unread_pictures(sheet: Path) -> list[Diagnostic]:
    content = sheet.read_bytes() if sheet.suffix.lower() == ".xls" else b""
    if not any(start in content for start in PICTURE_STARTS):
        return []
    message = "cardgen can't take the pictures out of an .xls file, so icons stand in."
    return [warning("stand-in-picture", message, Place(shown(sheet)), hint="Save it as .xlsx, and run this again.")]


def take_pictures(source: Source, finder: PictureFinder, warnings: list[Diagnostic]) -> dict[str, bytes]:
    """Find the files for a table's columns of pictures. Return those for windows, by their names in the deck."""
    front, back = (_take_for_side(source, side, finder, warnings) for side in by_side(source.columns))
    return front | back


def _take_for_side(
    source: Source, columns: list[SheetColumn], finder: PictureFinder, warnings: list[Diagnostic]
) -> dict[str, bytes]:
    pictures: dict[str, bytes] = {}
    has_front = False
    # Where several columns hold symbols, as for the parts of a cost, none of them is the card's picture.
    symbols = _symbol_columns(columns)
    for column in roles.most_varied_first([column for column in columns if not column.is_unwanted]):
        names_files = column.says(vocabulary.PICTURE | ICONS) and 2 * sum(map(finder.has, column.texts)) > len(
            column.texts
        )
        if column.mostly(ART_FILE) and roles.holds_symbols(column):
            _read_as_icons(source, column, finder)
            continue
        if _spells_out_icons(column, columns):
            for cell in dict.fromkeys(column.answers):
                source.replace(column, cell, SPELLED_ICON.sub(r"{\1}", cell))
            continue
        if column is source.title or not (column.is_picture or names_files):
            continue
        # A stand-in for a missing picture would not say which suit the card is, but a named icon does.
        has_no_window = has_front or len(symbols) > 2 or not any(map(finder.has, column.values))
        if (has_no_window and (column in symbols or roles.holds_symbols(column))) or (has_front and column.is_wanted):
            _read_as_icons(source, column, finder)
            continue
        is_back = roles.is_back(column) and not any(other.field == "back" for other in source.columns)
        cells = [
            value for value in dict.fromkeys(column.values) if isinstance(value, str) and value.lower() not in NO_BACK
        ]
        found = {cell: picture for cell in cells if (picture := finder.take(cell))}
        for cell, (name, _) in found.items():
            if name != cell:
                source.replace(column, cell, name)
        missing = [cell for cell in cells if cell not in found]
        if is_back:
            for cell in (*missing, *(value for value in column.values if not isinstance(value, str))):
                source.replace(column, cell, "")
            source.rename(column, "back")
        elif has_front:
            continue
        else:
            pictures, has_front = dict(found.values()), True
        if missing:
            warnings.append(_missing_pictures(source, column, missing, is_back))
    source.read()
    return pictures


def _symbol_columns(columns: list[SheetColumn]) -> list[SheetColumn]:
    """List the columns of symbols, with those beside them that too few cards fill to show what they hold."""
    pictures = [column for column in columns if column.is_picture]
    evident = list(filter(roles.holds_symbols, pictures))

    def continues(column: SheetColumn, other: SheetColumn) -> bool:
        is_sparse = column.filled_share < 0.5 and len(set(column.answers)) <= roles.MOST_SYMBOLS
        is_named_alike = column.heading[:-1] == other.heading[:-1]  # such as `Cost3` beside `Cost2`
        return is_sparse and is_named_alike

    return [column for column in pictures if column in evident or any(continues(column, other) for other in evident)]


def _spells_out_icons(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell a column that names an icon each time it is drawn: as `fire fire`, or under `Icon 1` and `Icon 2`.

    A few of its words may have no icon, as each of those then prints on a tag.
    """
    if not column.says(ICONS) or not all(map(SPELLED_ICONS.fullmatch, column.answers)):
        return False
    cells = [SPELLED_ICON.findall(cell) for cell in column.answers]
    names = {name for cell in cells for name in cell}
    repeats = any(len(set(cell)) < len(cell) for cell in cells)
    is_one_of_a_series = len(names) <= roles.MOST_SYMBOLS and any(map(column.is_in_a_series_with, columns))
    return (repeats or is_one_of_a_series) and 4 * sum(not icon_for(name) for name in names) <= len(names)


def _read_as_icons(source: Source, column: SheetColumn, finder: PictureFinder) -> None:
    """Read each file's name, such as `img/sun.png`, as the icon `{sun}`, and `2.png` as the number."""
    in_workbook = {str(value): value for value in column.values if isinstance(value, Picture)}
    for cell in dict.fromkeys(column.answers):
        stem = PureWindowsPath(cell.strip('"')).stem
        if cell in in_workbook:
            name = f"symbol-{stem}"
            finder.workbook_icons[name] = in_workbook[cell]
            source.replace(column, cell, f"{{{name}}}")
        elif stem.isdecimal():
            source.replace(column, cell, int(stem))
        elif markup.is_word(stem):
            source.replace(column, cell, f"{{{stem}}}")


def _missing_pictures(source: Source, column: SheetColumn, cells: list[str], is_back: bool) -> Diagnostic:
    row = source.table.rows[column.cells.index(cells[0])]
    more = f" and {len(cells) - 1} more" if len(cells) > 1 else ""
    stand_in = "those cards have the plain back" if is_back else "icons stand in"
    if ADDRESS.fullmatch(cells[0]):
        message = f"{column.name} holds web addresses, which cardgen does not fetch, so {stand_in}."
        hint = "Save the pictures in art/, and put their file names in the column."
    else:
        message = f"Cannot find the picture '{cells[0]}'{more}, so {stand_in}."
        hint = "Put each picture in art/, and its card will show it."
    return warning("stand-in-picture", message, source.sheet.row_place(row.number), hint=hint)
