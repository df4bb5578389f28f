"""Save small spreadsheets for `cardgen new`, and list the cards that it makes of them."""

import re
from html import escape

import openpyxl
from kit import write
from openpyxl.styles import Font
from small_decks import read_zip, write_zip

import cardgen
from cardgen.deck import load


def workbook(tabs, hidden=()):
    """Save tabs given as CSV-like text, with | between cells.

    A row that starts with ~ is struck out, and one with ! is bold. `=SUM(A1:A2)→3` is a formula and its saved value.
    """
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for number, line in enumerate(text.split("\n"), 1):
            for column, cell in enumerate(line.lstrip("~!").split("|"), 1):
                written = sheet.cell(number, column, int(cell) if cell.isdigit() else cell or None)
                if line.startswith(("~", "!")):
                    written.font = Font(strike=line[0] == "~", bold=line[0] == "!")
    book.save("cards.xlsx")
    parts = read_zip("cards.xlsx")
    write_zip("cards.xlsx", {name: _with_saved_values(part) for name, part in parts.items()})
    return "cards.xlsx"


def _with_saved_values(part):
    def saved(cell):
        kind = "n" if cell[3].isdigit() else "str"
        return f'<c {cell[1]} t="{kind}"><f>{cell[2]}</f><v>{escape(cell[3])}</v></c>'

    pattern = r"<c ([^>]*)><f>([^<]*)(?:→|&#8594;)([^<]*)</f><v ?(?:/>|></v>)</c>"
    return re.sub(pattern, saved, part.decode()).encode()


def csv(text):
    write({"cards.csv": text})
    return "cards.csv"


def cards(made):
    """List the titles and copies, once the project is known to build with no message."""
    assert cardgen.validate(made.deck, "print", jobs=1).diagnostics == []
    deck = load(made.deck)[0]
    assert sum(card.count for card in deck.cards) == sum(tab.cards for tab in made.tabs if not tab.reason)
    return " ".join(f"{card.fields.get('title') or card.fields.get('name')}x{card.count}" for card in deck.cards)
