"""Load a deck from YAML and spreadsheets."""

from cardgen.deck.loader import load
from cardgen.deck.model import Card, Deck, Record

__all__ = ["Card", "Deck", "Record", "load"]
