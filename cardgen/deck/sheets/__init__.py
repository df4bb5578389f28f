"""Read a CSV, TSV, xlsx or ods file as one record for each row."""

from cardgen.deck.sheets.source import SUFFIXES, card_sheets, read_table
from cardgen.deck.sheets.table import Table

__all__ = ["SUFFIXES", "Table", "card_sheets", "read_table"]
