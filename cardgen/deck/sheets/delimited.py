"""Read the text of a CSV or TSV file as a worksheet."""

import csv
import io
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice

from cardgen.deck.model import Record
from cardgen.deck.sheets.grid import Cell, SheetRow, Worksheet, error_cell, text_cell
from cardgen.deck.sheets.headings import SEARCHED_ROWS, familiarity, heading_row
from cardgen.deck.sheets.quotes import (
    bare_separators,
    keeps_quotes,
    row_widths,
    with_bare_quotes_as_text,
    with_rows_unquoted,
)
from cardgen.deck.sheets.spans import CellSpans
from cardgen.deck.values import Float
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error

MARKDOWN = re.compile(r"\A```\w*$|^```\n*\Z|^\|(?: ?:?-{3,}:? ?\|)+$", re.MULTILINE)
"""The fence and the rule that come along with a table copied out of Markdown."""
ERROR_VALUE = re.compile(
    r"#[¡¿]?(?:REF|DIV/0|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|NOME?|NOMBRE|VALORE?|RIF)[!?]"
    r"|#(?:N/[AD]|NV)|Err:[0-9]{3}"
)
"""A spreadsheet writes these in its own language."""
WORDS_BETWEEN_COLONS = re.compile(r"(?:[^\W\d][\w ]*:){2,}[^\W\d][\w ]*\n")
BARE_COMMA = re.compile(r",(?! |(?<=[0-9],)[0-9]{3}\b)")
"""A comma that is neither before a space nor in a number such as `1,000`."""
LAST_NUMBER = re.compile(", ?[0-9]{1,2} *$")
KEPT_SEPARATOR = "\ud800"
"""Stands for a separator that is text while the rows are split. No UTF-8 file can hold it."""


def read_delimited(
    text: str, file: str, expected: Collection[str], options: Record, problems: list[Diagnostic]
) -> Worksheet:
    if unquoted := with_rows_unquoted(text):
        sheet = read_delimited(unquoted, file, expected, options, problems)
        sheet.spans = None  # They are not those of the file, so nothing may be written at them.
        return sheet
    whole_file, text = text, MARKDOWN.sub("", text)
    if declared := re.match(r'"?sep=([^\w\n "])"?\n', text):
        text, separators = text[declared.end() :], declared[1]
    elif _has_headings_with_colons(text):
        separators = ":"
    elif file.lower().endswith(".tsv") and not _has_headings_with_commas(text, expected):
        separators = "\t"
    else:
        separators = _without_strays(",;\t|", text)
    separator = max(separators, key=lambda separator: _separator_score(text, separator, expected))
    if _is_one_column(text, separator, expected):
        separator = "\0"
    quote = None if keeps_quotes(text, separator, file, options, problems) else '"'
    text, cell_forms = with_bare_quotes_as_text(text, separator) if quote else (text, [])
    commas = _chosen_commas(options)
    if commas == "last":
        width = first_full_width(row_widths(text, separator))
        text, whole_file = (_with_last_cells_whole(each, separator, width) for each in (text, whole_file))
    elif commas == "keep":
        cell_forms.append(f"(?:{_in_a_sentence(separator)}|[^{re.escape(separator)}\n])*")
        text = re.sub(_in_a_sentence(separator), KEPT_SEPARATOR, text)
    sheet, number = Worksheet(file), 0
    sheet.spans = CellSpans(whole_file, separator, cell_forms)
    first_line = skipped_lines = 1 if declared else 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
        for number, cells in enumerate(rows, 1):
            if any(cells):
                sheet.spans.first_lines[number] = first_line
                sheet.widths[number] = len(cells)
                typed = (cell.replace(KEPT_SEPARATOR, separator) for cell in cells)
                sheet.add(number, {column: _cell(cell, separator) for column, cell in enumerate(typed) if cell})
            first_line = skipped_lines + rows.line_num
        if separator in ",;":
            sheet.spaced = _spaced_cells(text, separator, sheet.widths)
    except csv.Error:
        message = "A cell in this row opens a quote, and doesn't end where the quote closes."
        hint = 'Put quotes around the whole cell and double those inside it: """Run!"" she said".'
        raise CardgenError(error("bad-spreadsheet", message, Place(file, number + 1), hint=hint)) from None
    return sheet


def _without_strays(separators: str, text: str) -> str:
    """Rule out a sign that is in one line only, as a tab in a heading is, where another is in every line."""
    lines = [line for line in text.split("\n", SEARCHED_ROWS)[:SEARCHED_ROWS] if line]
    uses = {sign: sum(sign in line for line in lines) for sign in separators}
    has_a_usual_one = len(lines) > 2 and len(lines) in uses.values()
    return "".join(sign for sign in separators if uses[sign] != 1 or not has_a_usual_one)


def _has_headings_with_colons(text: str) -> bool:
    """Tell a first line such as `Name:Cost:Effect`, where most rows have as many cells."""
    return bool(WORDS_BETWEEN_COLONS.match(text)) and _are_mostly_as_the_first(row_widths(text, ":"))


def _are_mostly_as_the_first(widths: list[int]) -> bool:
    return len(widths) > 1 and 2 * widths[1:].count(widths[0]) >= len(widths)


def _has_headings_with_commas(text: str, expected: Collection[str]) -> bool:
    """Tell a CSV file that is named as TSV from a TSV file of one column."""

    def has_cells(separator: str) -> bool:
        if _separator_score(text, separator, expected)[0] > 1:
            return True
        is_bare = bare_separators(text.lstrip().partition("\n")[0], separator) > 1
        widths = row_widths(text, separator)
        return is_bare and len(widths) > 2 and _are_mostly_as_the_first(widths)

    return "\t" not in text and any(map(has_cells, ",;"))


def _is_one_column(text: str, separator: str, expected: Collection[str]) -> bool:
    """Tell a plain list, whose commas belong to its sentences: they are few, or all are followed by a space."""
    lines = [line for line in text.split("\n") if line.strip()]
    if separator == "," and _has_only_stray_commas(lines):
        return True
    heading, _, rest = text.strip().partition("\n")
    if separator not in ",;" or re.search(f"{separator}(?! )", text):
        return False
    if heading.rstrip().endswith((".", "?", "!")) and 2 * sum(separator in line for line in lines) <= len(lines):
        return True
    if separator in heading:
        return False
    second = rest.strip().partition("\n")[0].split(separator)
    return familiarity(SheetRow(0, {0: heading}), expected) > familiarity(
        SheetRow(0, dict(enumerate(second))), expected
    )


def _has_only_stray_commas(lines: list[str]) -> bool:
    """Tell a list in which a few lines have commas, mostly as sentences and large numbers do."""
    if any(map(BARE_COMMA.search, lines[:SEARCHED_ROWS])):
        return False
    with_commas = [line for line in lines if "," in line]
    in_sentences = [line for line in with_commas if not BARE_COMMA.search(line)]
    has_copies = any(LAST_NUMBER.search(line) for line in with_commas)
    are_few = 3 * len(with_commas) < len(lines) and "," not in "".join(lines[:2])
    return are_few and 2 * len(in_sentences) > len(with_commas) and not has_copies


def first_full_width(widths: Iterable[int]) -> int:
    """Count the cells of the first row that has several, as the rows above it are titles."""
    return next((width for width in widths if width > 1), 1)


def _chosen_commas(options: Record) -> object:
    if (choice := options.get("commas")) not in (None, "keep", "last"):
        message, hint = f"'commas' can't be '{choice}'.", "Write 'keep' or 'last', or delete the line."
        raise CardgenError(error("wrong-shape", message, options.place_of("commas"), hint=hint))
    return choice


def _with_last_cells_whole(text: str, separator: str, width: int) -> str:
    """Make text of the separators in the last of so many cells, unless a quote comes before them."""
    sign = re.escape(separator)
    line = rf'^((?:[^"{sign}\n]*{sign}){{{width - 1}}})(?! *")(.*)'
    in_a_sentence = re.compile(_in_a_sentence(separator))
    return re.sub(line, lambda row: row[1] + in_a_sentence.sub(KEPT_SEPARATOR, row[2]), text, flags=re.MULTILINE)


def _in_a_sentence(separator: str) -> str:
    """Give the pattern of a separator that may be part of a sentence: one before a space, or after a backslash.

    After a quote, it more likely ends a quoted cell. Two backslashes are LaTeX's line break.
    """
    sign = re.escape(separator)
    return rf'(?<!\\)\\{sign}|(?<!"){sign}(?= +[^ "{sign}\n])'


def _spaced_cells(text: str, separator: str, widths: dict[int, int]) -> dict[int, list[int]]:
    """Find separators with a space after them, as a comma in a sentence has."""
    spaced = {}
    for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator), 1):
        columns = [at for at, cell in enumerate(cells) if at and cell.startswith(" ") and cell.strip()]
        if columns and number == min(widths):
            return {}
        if columns and len(cells) == widths.get(number) and len(columns) < max(2, len(cells) - 1):
            spaced[number] = columns
    return spaced


def _cell(text: str, separator: str) -> Cell:
    if ERROR_VALUE.fullmatch(text):
        return error_cell(text)
    # Semicolons come from countries that write 1,5 for one and a half, and where 1.200 may be twelve hundred.
    if separator == ";" and re.fullmatch(r"[-+]?[0-9]{1,15},[0-9]{1,2}", text):
        return Float(float(text.replace(",", ".")), text)
    if separator == ";" and re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text):
        return text
    return text_cell(text)


def _separator_score(text: str, separator: str, expected: Collection[str]) -> tuple[int, int, int]:
    """Score a separator. The right one shows familiar headings, and gives each row a cell for each heading."""
    lines: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(text[:1_000_000]), delimiter=separator, skipinitialspace=True)
        lines.extend(islice((line for line in reader if "".join(line).strip(" ,;\t")), SEARCHED_ROWS))
    rows = [SheetRow(index, {at: cell for at, cell in enumerate(line) if cell}) for index, line in enumerate(lines)]
    if not rows:
        return 0, 0, 0
    headings = heading_row(rows, expected)
    width = len(lines[headings.number])
    return familiarity(headings, expected), sum(len(line) == width > 1 for line in lines), width
