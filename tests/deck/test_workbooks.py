"""The files in saved/ are two workbooks, as LibreOffice Calc saved them in each format."""

import datetime
import random
from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from small_decks import attempt, clean, printed, problems, read_zip, write, write_zip

from cardgen.deck import Record
from cardgen.deck.sheets import read_sheets
from cardgen.deck.sheets.grid import CellRun, marked_up
from cardgen.project import Project
from cardgen.text.markup import parse

SAVED = Path(__file__).parent / "saved"
FIELDS = ["title", "suit", "chance", "number", "bonus", "price", "born", "power", "rare", "rules"]
BEASTS = [
    ["Wolf", "Moon", "50%", "007", "+2", "$1,200.50", "1 Mar 2024", "6", "TRUE", "Draw **two** cards, *now*."],
    ["Żubr", "Moon", "13%", "012", "-1", "$3.00", "31 Dec 1999", "0.3", "FALSE", "One\ntwo  spaces\nthree"],
    ["Owl", "Sun", "100%", "001", "+1", "$1.00", "", "", "FALSE", "Owl & <co>"],
]


@pytest.fixture(params=["cards.xlsx", "cards.xls", "cards.ods"])
def saved(request):
    return write(request.param, (SAVED / request.param).read_bytes()).name


def mended(saved):
    """Give the key that supplies the one text that LibreOffice lost from the .xls file."""
    return ', replace: {rules: {"=": "Owl & <co>"}}' * saved.endswith(".xls")


def one_cell(value, code=None, **settings):
    book = openpyxl.Workbook()
    for name, setting in settings.items():
        setattr(book, name, setting)
    book.active.append(["title", "value"])
    book.active.append(["Wolf", value])
    if code:
        book.active["B2"].number_format = code
    book.save("cards.xlsx")
    return "cards: [{from: cards.xlsx}]"


def test_cells_print_as_shown(saved):
    deck = clean(f"cards: [{{from: {saved}, sheet: beasts{mended(saved)}}}]")
    assert [fields for _, _, fields in printed(deck)] == [dict(zip(FIELDS, row, strict=True)) for row in BEASTS]
    assert [(card.count, card.place.line) for card in deck.cards] == [(3, 4), (1, 5), (2, 7)]


def test_formatted_numbers_are_still_numbers(saved):
    wolf, bison, _ = (card.fields for card in clean(f"cards: [{{from: {saved}, sheet: Beasts{mended(saved)}}}]").cards)
    assert [wolf[name] for name in ("chance", "number", "bonus", "price")] == [0.5, 7, 2, 1200.5]
    assert (bool(wolf["rare"]), bool(bison["rare"])) == (True, False)


@pytest.mark.parametrize("name", ["hidden.xlsx", "hidden.xls", "hidden.ods"])
def test_each_sheets_hidden_rows_and_columns_are_known(name):
    sheets = read_sheets(Project(SAVED / name), SAVED / name, Record(), [])
    assert [[at for run in sheet.hidden_columns for at in run] for sheet in sheets] == [[2, 3], [1]]
    assert [sheet.hidden_rows for sheet in sheets] == [{3}, set()]


def test_error_cells(saved):
    assert problems(f"cards: [{{from: {saved}, sheet: Broken}}]") == [
        f"{saved}:{row}: error: Cell B{row} of the sheet 'Broken' (cost) shows the error {shown}. [bad-cell] "
        "hint: Fix its formula, or type the value."
        for row, shown in ((2, "#DIV/0!"), (3, "#REF!"))
    ]


def test_with_no_sheet_named_the_visible_one_with_cards_is_read(saved):
    assert problems(f"cards: [{{from: {saved}{mended(saved)}}}]") == [
        f"game.yaml:1: warning: Only the sheet 'Beasts' of {saved} is read, not 'Notes'. [skipped-cells] "
        "hint: To read only that one, add `sheet: Beasts`. Each sheet of cards needs its own 'from'."
    ]


def test_an_unknown_sheet(saved):
    assert problems(f"cards:\n- from: {saved}\n  sheet: Beast") == [
        f"game.yaml:3: error: {saved} has no sheet 'Beast'. [unknown-sheet] hint: Did you mean 'Beasts'?"
    ]


def test_the_zero_that_libreoffice_saves_for_a_formulas_text_is_not_printed():
    write("cards.xls", (SAVED / "cards.xls").read_bytes())
    (problem,) = problems("cards: [{from: cards.xls, sheet: Beasts}]")
    assert problem.startswith("cards.xls:7: error: ") and "(rules) has a formula whose value may be lost" in problem


def test_a_damaged_xls_file_is_read_or_refused():
    whole, chance, refused = (SAVED / "cards.xls").read_bytes(), random.Random(0), 0
    for _ in range(150):
        damaged = bytearray(whole)
        for place in chance.sample(range(len(whole)), 6):
            damaged[place] = chance.randrange(256)
        write("cards.xls", bytes(damaged))
        refused += any(each.code == "bad-spreadsheet" for each in attempt("cards: [{from: cards.xls}]")[1])
    assert 0 < refused < 150


def test_a_file_cut_short(saved):
    write(saved, Path(saved).read_bytes()[:3000])
    (problem,) = attempt(f"cards: [{{from: {saved}}}]")[1]
    assert (problem.file, problem.message) == (saved, f"This is not a readable {Path(saved).suffix} file.")


@pytest.mark.parametrize(
    ("value", "code", "settings", "shown"),
    [
        (3.0, None, {}, "3"),
        ("007", "@", {}, "007"),
        ("one_x000D_\ntwo", None, {}, "one\ntwo"),
        (datetime.datetime(2024, 3, 1), None, {}, "2024-03-01"),
        (datetime.date(2024, 3, 1), "mm-dd-yy", {}, "2024-03-01"),
        (datetime.date(2024, 3, 1), None, {"epoch": CALENDAR_MAC_1904}, "2024-03-01"),
        (datetime.date(2024, 3, 1), None, {"iso_dates": True}, "2024-03-01"),
        (datetime.datetime(2024, 3, 1, 9, 5), None, {}, "2024-03-01 9:05:00"),
        (datetime.time(12, 30), "h:mm", {}, "12:30"),
    ],
)
def test_cells_from_another_program(value, code, settings, shown):
    assert str(clean(one_cell(value, code, **settings)).cards[0].fields["value"]) == shown


@pytest.mark.parametrize("saved_value", [b"", b"<v>0</v>"])
def test_a_formula_that_was_never_worked_out(saved_value):
    deck = one_cell("=1+1")
    parts = read_zip("cards.xlsx")
    write_zip("cards.xlsx", {name: part.replace(b"</f>", b"</f>" + saved_value) for name, part in parts.items()})
    assert problems(deck) == [
        "cards.xlsx:2: error: Cell B2 of the sheet 'Sheet' (value) has a formula with no saved value. [bad-cell] "
        "hint: Open the file in a spreadsheet program, and save it again."
    ]


def rewrite_parts(old, new):
    parts = read_zip("cards.xlsx")
    assert any(old in part for part in parts.values())
    write_zip("cards.xlsx", {name: part.replace(old, new) for name, part in parts.items()})


def test_a_formula_that_came_to_zero():
    deck = one_cell("=1-1")
    rewrite_parts(b"</f>", b"</f><v>0</v>")
    rewrite_parts(b'fullCalcOnLoad="1"', b"")
    assert clean(deck).cards[0].fields["value"] == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"),
        (b'<family val="', b'<family val="3'),
        (b'orientation="portrait"', b'orientation="upright"'),
    ],
)
def test_workbooks_that_openpyxl_alone_would_not_read(old, new):
    write("cards.xlsx", (SAVED / "cards.xlsx").read_bytes())
    rewrite_parts(old, new)
    deck = clean("cards: [{from: cards.xlsx, sheet: Beasts}]")
    assert [list(fields.values()) for _, _, fields in printed(deck)] == BEASTS


@pytest.mark.parametrize("root", [b"<Types", b"<workbook ", b"<sst", b"<styleSheet", b"<worksheet", b"<Relationships"])
def test_no_part_of_an_xlsx_file_may_declare_entities(root):
    write("cards.xlsx", (SAVED / "cards.xlsx").read_bytes())
    rewrite_parts(root, b'<!DOCTYPE a [<!ENTITY e "Wolf">]>' + root)
    (problem,) = attempt("cards: [{from: cards.xlsx, sheet: Beasts}]")[1]
    assert problem.message == "This is not a readable .xlsx file."


def test_a_vast_merged_cell_in_xlsx():
    deck = one_cell(1)
    rewrite_parts(b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="B2:XFD1000000"/></mergeCells>')
    assert [problem.code for problem in attempt(deck)[1]] == ["too-large"]


def test_a_number_that_its_format_cannot_show():
    (problem,) = attempt(one_cell(1e12, "d/m/yy"))[1]
    assert problem.message == "Cell B2 of the sheet 'Sheet' (value) can't be shown in its number format, d/m/yy."


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        ([CellRun("All ", bold=True), CellRun("bold", bold=True, italic=True)], "All *bold*"),
        ([CellRun("One\ntwo", bold=True), CellRun(": go")], "**One**\n**two**: go"),
        ([CellRun("un"), CellRun("believ", italic=True), CellRun("able")], "unbelievable"),
        ([CellRun("2 * "), CellRun("3", bold=True)], "2 * 3"),
        ([CellRun("a "), CellRun("b!", bold=True, italic=True), CellRun("(c)", bold=True)], "a ***b!***(c)"),
    ],
)
def test_styled_words_never_add_stars_to_the_card(runs, text):
    assert marked_up(runs) == text
    assert "".join(run.text for run in parse(text)) == "".join(run.text for run in runs)


def test_headings_in_two_rows():
    book = openpyxl.Workbook()
    for row in (["Name", "Cost", None, "Qty"], [None, "Gold", "Wood", None], ["Imp", 1, 2, 3]):
        book.active.append(row)
    for block in ("A1:A2", "B1:C1", "D1:D2"):
        book.active.merge_cells(block)
    book.save("cards.xlsx")
    assert printed(clean("cards: [{from: cards.xlsx}]")) == [("imp", 3, {"name": "Imp", "gold": "1", "wood": "2"})]
