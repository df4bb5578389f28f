"""Tell from its own cells that a table holds figures, a glossary, a log or a list of parts."""

import re

from cardgen.deck.inference import heading_words, vocabulary
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words, formulas, tab_names
from cardgen.new.columns import SHORT, SheetColumn
from cardgen.new.tab_signs import Table

AS_LINES = "holds notes"
GLOSSARY_HEADINGS = word_set(
    "keyword keywords symbol term tag meaning definition abbreviation setting parameter variable key define phase step"
)
RECORD_HEADINGS = word_set(
    "date datum fecha timestamp winner tester testers assignee assigned deadline priority supplier vendor email"
    " issue bug password gewinner sieger gagnant ganador vencedor vincitore zwycięzca дата победитель 日期 日付"
)
BESIDE_RECORDS = RECORD_HEADINGS | column_words.REMARKS
BESIDE_RECORDS |= word_set(
    "who players duration task due status done version result owner change data spieler dauer joueurs durée jugadores"
    " jogadores giocatori gracze игроки 版本 人数 内容"
)
"""One of the first with one of these heads a log of playtests or a list of jobs."""
BOX_CONTENTS = word_set(
    "board boards box rulebook manual dice meeples pawns cubes cards sleeves standees insert"
    " spielplan spielbrett würfel spielfiguren karten schachtel anleitung plateau dés pions cartes boîte livret"
    " tablero dados peones cartas caja reglamento tabuleiro peões caixa tabellone dadi pedine scatola regolamento"
    " speelbord dobbelstenen doos spelplan tärning tärningar plansza kości kostki pionki pudełko instrukcja поле кубики"
    " коробка правила 骰子 棋盘 说明书 ダイス ボード 説明書"
)
UNIT_PRICES = word_set(
    "unitprice priceeach costeach priceperunit costperunit stückpreis einzelpreis prixunitaire preciounitario"
    " preçounitário valorunitário prezzounitario 単価 单价 單價 단가"
)
"""`Unit cost` is not among them, as an army's cards have one."""
RECENT_DATE = re.compile(r"20[2-9][0-9]-[0-9]{2}-[0-9]{2}.*|[0-9]{1,2}[./][0-9]{1,2}[./]20[2-9][0-9]")
PIVOT_HEADING = re.compile(
    r"(?:Row Labels|Zeilenbeschriftungen|Grand Total)$"
    r"|(?:Sum|Count|COUNTA|Average|Max|Min|Summe|Anzahl|Somme|Suma|Soma) (?:of|von|de|-) (?!cards|copies)",
    re.IGNORECASE,
)


def reason_in_cells(table: Table, names: list[str]) -> str:
    source, columns = table.source, table.filled
    if _is_summary(table):
        return "sums up other rows"
    named_tabs = table.titles & {name.casefold() for name in names}
    if len(named_tabs) > 1 and 2 * len(named_tabs) >= len(table.titles) and len(columns) <= 3 and not table.sentences:
        return "lists the other tabs"
    if table.says_cards or not columns:
        return ""
    parts = [title for title in table.titles if heading_words(title)[-1] in BOX_CONTENTS]
    are_many = len(parts) > 1 and 3 * len(parts) >= len(table.titles)
    is_named = any(tab_names.says(name, tab_names.COMPONENTS) for name in (table.name, columns[0].heading))
    if parts and (are_many or is_named) and not table.sentences:
        return "lists what is in the box"
    if len(columns) <= 6 and any(map(_holds_real_prices, columns)) and not (table.sentences or table.names_a_deck):
        return "lists what the parts cost to make"
    if 1 < len(columns) <= 4 and not source.count:
        lists_signs = len(columns) <= 3 and columns[0].longest <= 3 and not any(map(str.isalnum, columns[0].texts))
        may_be_id = table.has_named_title and (len(columns) > 3 or columns[0].words == ["key"])
        lists_terms = set(columns[0].words) <= GLOSSARY_HEADINGS and columns[0].distinct_share > 0.9 and not may_be_id
        if lists_terms or (lists_signs and columns[0].distinct_share == 1):
            return "is a glossary"
    is_unheaded = source.shape.row is None or len(columns[0].heading) > SHORT
    if is_unheaded and len(columns) == 1 and not source.shape.beside and table.rows < 10:
        return "" if table.names_a_deck else AS_LINES
    records = [column for column in columns if set(column.words) <= BESIDE_RECORDS]
    has_their_headings = len(records) > 1 and any(column.says(RECORD_HEADINGS) for column in records)
    starts_with_a_date = columns[0].mostly(RECENT_DATE) and not (source.count or table.names_a_deck)
    if not table.has_named_title and (has_their_headings or starts_with_a_date):
        return "is a log or a list of jobs"
    return ""


def _holds_real_prices(column: SheetColumn) -> bool:
    """Tell the cost of making a game from a cost in it, which is a whole number."""
    is_a_price = column.says(vocabulary.COST | {"each"}) or not set("$€£").isdisjoint(column.heading)
    return "".join(column.words) in UNIT_PRICES or (is_a_price and 2 * len(column.fractions) >= len(column.values))


def _is_summary(table: Table) -> bool:
    """Tell a pivot table, or one with no text whose numbers are mostly worked out from many rows or other tabs."""
    if 2 * sum(bool(PIVOT_HEADING.match(column.heading)) for column in table.filled) >= max(2, len(table.filled)):
        return True
    sheet, count = table.source.sheet, table.source.count
    if count and not count.formula and table.has_named_title:
        return False
    numbers = [
        table.source.formulas_in(row).get(column, "") for row in table.source.table.rows for column in row.numbers
    ]
    # Cards look their numbers up in other tabs, where a summary counts the rows there.
    fetched = (each for each in numbers if not formulas.looks_up(each))
    worked_out = sum(formulas.sums_up_rows(each) or bool(formulas.tabs_named(each, sheet)) for each in fetched)
    return not table.sentences and 2 * worked_out > len(numbers)
