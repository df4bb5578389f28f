"""Turn the `cards` list into one record for each card, with groups, spreadsheets and defaults applied."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from cardgen.deck.fields import renamed
from cardgen.deck.limits import MAX_CARDS, MAX_VALUES, too_large
from cardgen.deck.model import RESERVED, TITLES, Record
from cardgen.deck.settings import LIST, MAPPING, TEXT, checked
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error
from cardgen.project import Project

SOURCE_KEYS: dict[str, str | None] = {
    "from": TEXT,
    "url": TEXT,
    "sheet": TEXT,
    "table": TEXT,
    "columns": MAPPING,
    "defaults": MAPPING,
    "where": MAPPING,
    "needs": TEXT,
    "continued": TEXT,
    "fill_down": None,
    "sections": None,
    "counts_from": MAPPING,
    "counts_in": TEXT,
    "replace": MAPPING,
    "rewrite": MAPPING,
    "quotes": TEXT,
    "commas": TEXT,
    "headings": None,
    "skip": None,
    "keep": None,
}
DATA_FILE = re.compile(r".*\.(?:csv|tsv|txt|xls[xmb]?|f?ods|numbers|json|ya?ml)", re.IGNORECASE)
GROUP_KEYS = {"defaults": MAPPING, "cards": LIST}
IN_DEFAULTS = "Put fields that these cards share under 'defaults'."


class EntryReader:
    def __init__(self, project: Project, folder: Path, names: Record, problems: list[Diagnostic]) -> None:
        """Start an empty list. `names` is the deck's `fields` key."""
        self.project, self.folder, self.problems = project, folder, problems
        self.records: list[Record] = []
        self.field_names: set[str] = set()
        self.values = 0
        self.complete = True
        checked(names, dict.fromkeys(names, TEXT), "", problems)
        self.names = {key: str(name) or key for key, name in names.items()}
        self.declared = set(self.names.values())
        """The fields that the deck names under `fields` or `columns`. Nothing is guessed about them."""

    def add_list(self, entries: tuple[Any, ...], defaults: Record, place: Place) -> None:
        self.problems.extend(split_cards(entries))
        for entry in entries:
            if entry == "":
                continue
            if not isinstance(entry, Record):
                hint = "Write a card as '- title: Wolf', and a spreadsheet as '- from: cards.csv'."
                self.problems.append(error("wrong-shape", f"'{entry}' is not a card.", place, hint=hint))
            elif is_source(entry):
                self.add_source(entry, defaults)
            elif is_group(entry):
                self.add_group(entry, defaults)
            else:
                self.add_card(lower_reserved(entry), defaults)

    def add_group(self, entry: Record, defaults: Record) -> None:
        group = checked(entry, GROUP_KEYS, IN_DEFAULTS, self.problems)
        if "cards" not in entry:
            hint = "Put 'cards:' or 'from:' under it, lined up with 'defaults:'."
            self.problems.append(error("wrong-shape", "These defaults have no cards.", entry.place, hint=hint))
        self.add_list(group.get("cards", ()), own_defaults(group, defaults), group.place_of("cards"))

    def add_source(self, entry: Record, defaults: Record) -> None:
        from cardgen.deck.sheets import read_table

        source = checked(entry, SOURCE_KEYS, IN_DEFAULTS, self.problems)
        if columns := source.get("columns"):
            checked(columns, dict.fromkeys(columns, TEXT), "", self.problems)
            self.declared.update(map(str, columns.values()))
        defaults = own_defaults(source, defaults)
        try:
            path = self.project.find(source.get("from", ""), self.folder, place=source.place_of("from"))
            table = read_table(self.project, path, self.problems, source.holding({**source, "defaults": defaults}))
        except CardgenError as problem:
            self.problems.extend(_with_pull_hint(each) if "url" in source else each for each in problem.diagnostics)
            self.complete = False
            return
        self.field_names.update(table.fields)
        for record in table.records:
            self.add_card(record, defaults)

    def add_card(self, record: Record, defaults: Record) -> None:
        card = filled(renamed(record, self.names), renamed(defaults, self.names))
        self.records.append(card)
        self.field_names.update(card)
        self.values += len(card)
        if len(self.records) > MAX_CARDS or self.values > MAX_VALUES:
            raise too_large(f"The deck has more than {MAX_CARDS:,} cards or {MAX_VALUES:,} fields.", record.place)


def is_source(entry: Record) -> bool:
    """Tell whether `from` names a spreadsheet, rather than being a card's own field."""
    if "from" not in entry:
        return False
    # A card may well have the fields `from` and `where`, so only the commonest keys mark a spreadsheet.
    return entry.keys() <= {"from", "sheet", "columns", "defaults"} or bool(DATA_FILE.fullmatch(str(entry["from"])))


def is_group(entry: Record) -> bool:
    """Tell whether `cards` holds cards, rather than being a card's own field."""
    cards = entry.get("cards")
    holds_cards = isinstance(cards, tuple) and any(isinstance(item, Record) for item in cards)
    return holds_cards or isinstance(entry.get("defaults"), Record) or list(entry) == ["cards"]


def split_cards(entries: tuple[Any, ...]) -> Iterator[Diagnostic]:
    """Report a dash before a field, which makes that field a card of its own."""
    names = {"id", *TITLES}
    cards = [entry if isinstance(entry, Record) else Record() for entry in entries]
    usual = {key for card in cards if card.keys() & names for key in card} - {"template", "back"}
    for above, entry in pairwise(cards):
        keys = entry.keys() - {*names, "from", "cards", *above}
        if len(entry) == 1 and keys and above.keys() & names and (len(above) == 1 or keys <= usual):
            message = f"The '-' before '{keys.pop()}' starts a new card, which has no other field."
            hint = "If the field belongs to the card above, put a space in place of the '-'. If not, add an id."
            yield error("lone-field", message, entry.place, hint=hint)


def own_defaults(entry: Record, outer: Record) -> Record:
    return filled(lower_reserved(entry.get("defaults", Record())).inherited("defaults"), outer)


def filled(record: Record, defaults: Record) -> Record:
    """Return the record, with defaults for what it leaves out or blank."""
    if blanks := [key for key in defaults if record.get(key) == ""]:
        record = record.holding({key: value for key, value in record.items() if key not in blanks})
    return record.over(defaults)


def lower_reserved(record: Record) -> Record:
    """Rename `Count` to `count`. Taken as a field of the user's own, it would silently print one copy."""
    return renamed(record, {key: key.lower() for key in record if key not in RESERVED and key.lower() in RESERVED})


def _with_pull_hint(problem: Diagnostic) -> Diagnostic:
    if problem.code != "file-not-found":
        return problem
    return problem._replace(hint="To fetch it from its Google Sheet, run: cardgen pull DECK")
