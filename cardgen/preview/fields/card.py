"""Describe a card's fields for its close-up, and change one of them."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.deck import Card, Deck, Record
from cardgen.deck.entries import is_source
from cardgen.deck.sheets.source import DELIMITED, read_sheets
from cardgen.deck.sheets.table import make_table
from cardgen.deck.yamlfile import read_yaml
from cardgen.diagnostics import CardgenError, Place
from cardgen.inputs import sha256
from cardgen.preview.fields import in_csv, in_yaml
from cardgen.preview.fields.saving import NOT_AS_TYPED, SavedDeck, file_of
from cardgen.preview.fields.splices import Spelling
from cardgen.preview.history import History
from cardgen.preview.refusal import Refused

COUNT = "count"
UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
INHERITED = {
    "defaults": "From the defaults.",
    "anchor": "Copied from elsewhere in the file.",
    "other-cell": "From the cell above.",
}


class CardFields:
    def __init__(self, saved: SavedDeck, card_id: str, position: int | None = None) -> None:
        """Find a card by its id, or else by its position: an undo may have changed its title, and so its id."""
        self._saved, self._deck = saved, saved.deck
        position = next((at for at, card in enumerate(self._deck.cards) if card.id == card_id), position)
        if position is None or position >= len(self._deck.cards):
            raise Refused(f"The deck no longer has a card '{card_id}'.")
        self._position, card = position, self._deck.cards[position]
        self._card, self._file = card, file_of(card.place)
        self._is_in_csv = self._file.suffix.lower() in DELIMITED
        self._is_translated = self._deck.lang != self._deck.settings.get("language", "en")

    @property
    def version(self) -> str:
        return sha256(repr(_texts(self._card)).encode())

    def describe(self) -> dict[str, Any]:
        texts, fields = _texts(self._card), []
        for name in self._names():
            lock = self._lock(name)
            note = lock or self._note(name)
            fields.append({"name": name, "text": texts.get(name, ""), "locked": bool(lock), "note": note})
        place = self._card.place
        warning = ""
        if any(source.get("url") for source in self._sources()):
            warning = f"{self._file.name} is a copy of a Google Sheet. The next pull replaces any change made here."
        line = f"row {place.line}" if self._is_in_csv else f"line {place.line}"
        where = f"{self._file.name}, {place.cell or line}"
        return {
            "card": self._card.id,
            "position": self._position,
            "version": self.version,
            "fields": fields,
            "place": where,
            "warning": warning,
        }

    def change(self, history: History, name: str, text: str) -> str | None:
        """Save a field. Return the card's id, which may follow its title, or None if its count is now 0."""
        if name not in self._names():
            raise Refused(f"No card has a field '{name}'.")
        if lock := self._lock(name):
            raise Refused(lock)
        if UNPRINTABLE.search(text):
            raise Refused("That text holds a control character, so it was not saved.")
        place = self._card.fields.place_of(name)
        is_translation = place.origin == "translation"
        if name == COUNT or (self._is_in_csv and not is_translation):
            text = text.strip()  # spaces around a cell's text are never read
        if name == COUNT and not re.fullmatch("[0-9]{1,6}", text):
            raise Refused("The count must be a whole number. 0 leaves the card out.")
        if text == _texts(self._card).get(name, ""):
            return self._card.id
        deck = self._saved.save(
            history,
            place if is_translation else self._card.place,
            self._spellings(name, text),
            lambda deck: self._objection(deck, name, text),
        )
        return deck.cards[self._position].id if len(deck.cards) == len(self._deck.cards) else None

    def _names(self) -> list[str]:
        """List the card's own fields, then those that only other cards of its component have."""
        others = (name for card in self._deck.cards_of(self._card.component) for name in card.fields)
        return list(dict.fromkeys([*self._card.fields, *others, COUNT]))

    def _lock(self, name: str) -> str | None:
        """Say where to change a field that cannot be changed here."""
        place, row = self._card.fields.place_of(name), self._card.place.cell
        if isinstance(self._card.fields.get(name), Record | tuple):
            return f"This has several parts. Change it in {file_of(place).name}, line {place.line}."
        if place.origin == "translation":
            return None
        if self._is_translated and any(card.fields.place_of(name).origin == "translation" for card in self._deck.cards):
            file = f"{self._deck.slug}.{self._deck.lang}.yaml"
            return f"This has no translation yet. Add one in {file}, under '{self._card.id}'."
        if row and place.cell and place.cell.column:
            return f"Change it in {self._file.name}, {place.cell}."
        return f"Set it in a column '{name}' of {self._file.name}, {row}." if row else None

    def _note(self, name: str) -> str:
        place = self._card.fields.place_of(name)
        notes = []
        if place.origin in INHERITED:
            notes.append(f"{INHERITED[place.origin]} A change is for this card only.")
        elif sharers := self._sharers(name):
            more = f" and {len(sharers) - 1} more" if len(sharers) > 1 else ""
            notes.append(f"A change also applies to {sharers[0].title}{more}, by a YAML anchor.")
        if self._is_translated:
            is_own = place.origin == "translation"
            notes.append(f"In {file_of(place).name}." if is_own else "The same in every language.")
        return " ".join(notes)

    def _sharers(self, name: str) -> list[Card]:
        """List the cards that copy a value which is written on this one."""
        place = self._card.fields.place_of(name)
        if not self._is_written_in_yaml(place):
            return []
        others = ((card, card.fields.place_of(name)) for card in self._deck.cards if card is not self._card)
        return [card for card, other in others if (other.file, other.span) == (place.file, place.span)]

    def _is_written_in_yaml(self, place: Place) -> bool:
        return bool(place.span) and (place.origin == "translation" or (place.origin == "own" and not self._is_in_csv))

    def _spellings(self, name: str, text: str) -> Iterator[Spelling]:
        fields, line = self._card.fields, self._card.place.line or 0
        place = fields.place_of(name)
        if place.span and self._is_written_in_yaml(place):
            return in_yaml.replacing(self._saved.text(place), place.span, text)
        if self._is_in_csv:
            return self._in_csv(name, text)
        places = map(fields.place_of, [*fields, "id", COUNT])
        own = [each.span for each in places if each.span and each.origin == "own"]
        return in_yaml.giving(self._saved.text(self._card.place), line, own, name, text)

    def _in_csv(self, name: str, text: str) -> Iterator[Spelling]:
        row, place = self._card.place.line or 0, self._card.fields.place_of(name)
        for source in self._sources():
            sheet = read_sheets(self._saved.project, self._file, source, [])[0]
            table = make_table(sheet, source, [])
            record = next((record for record in table.records if record.place.line == row), None)
            if record is None or sheet.spans is None:
                continue
            # The table may know the field by another name, as when `qty` is the count.
            renamed = [old for old, new in self._deck.section("fields").items() if new == name and old in record]
            is_in_table = place.span and place.file == record.place.file
            same_cell = [key for key in record if is_in_table and record.place_of(key).span == place.span]
            field = next(iter(same_cell + renamed), name)
            yield from in_csv.setting(self._saved.text(record.place), sheet.spans, table, row, field, text)

    def _sources(self) -> Iterator[Record]:
        """Find the deck's `from` entries that name this card's file."""
        if not (self._is_in_csv or self._card.place.cell):
            return
        project, folder = self._saved.project, self._deck.path.parent.resolve()
        waiting = [read_yaml(project, self._deck.path, [])]
        for value in waiting:
            if isinstance(value, Record) and is_source(value):
                try:
                    path = project.find(str(value["from"]), folder)
                except CardgenError:
                    continue
                if path == self._file:
                    yield value
            elif isinstance(value, Record | tuple):
                waiting += value.values() if isinstance(value, Record) else value

    def _objection(self, changed: Deck, name: str, text: str) -> str | None:
        """Compare every card with what it should now be."""
        sharers = {card.id for card in (self._card, *self._sharers(name))}
        is_left_out = name == COUNT and int(text) == 0
        kept = [card for card in self._deck.cards if not (is_left_out and card.id in sharers)]
        if len(kept) != len(changed.cards):
            return NOT_AS_TYPED
        if not is_left_out:
            now = changed.cards[self._position].fields
            if not text and now.place_of(name).origin == "defaults":
                if self._card.fields.place_of(name).origin == "defaults":
                    return "A blank field takes its value from the defaults, so this one cannot be emptied."
                text = str(now[name])
            if isinstance(now.get(name), Record | tuple):
                return NOT_AS_TYPED
            if _texts(changed.cards[self._position]).get(name, "") != (str(int(text)) if name == COUNT else text):
                return NOT_AS_TYPED
        for old, new in zip(kept, changed.cards, strict=True):
            ignored = {name: ""} if old.id in sharers else {}
            if (_texts(old) | ignored, old.template) != (_texts(new) | ignored, new.template):
                return (
                    NOT_AS_TYPED if old is self._card else f"That would change '{old.title}' too, so it was not saved."
                )
        return None


def _texts(card: Card) -> dict[str, str]:
    texts = {name: _as_text(value) for name, value in card.fields.items()} | {COUNT: str(card.count)}
    return {name: text for name, text in texts.items() if text}


def _as_text(value: Any) -> str:
    return ", ".join(map(_as_text, value)) if isinstance(value, tuple) else str(value)
