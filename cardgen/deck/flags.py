"""Tell the fields that answer yes or no from those in which `No` or `N` is a word like any other."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cardgen.deck.inference.answers import flags_in
from cardgen.deck.model import RESERVED, TITLES, Record
from cardgen.deck.values import Flag
from cardgen.diagnostics import Diagnostic, Place, error


def with_flags(records: Sequence[Record]) -> list[Record]:
    """Return the cards with a Flag for each answer in a yes/no field, and plain text for the same words elsewhere."""
    columns: dict[str, list[Any]] = defaultdict(list)
    for record in records:
        for key, value in record.items():
            if value != "" and key not in RESERVED:
                columns[key].append(value)
    flags = {key: flags_in(values) for key, values in columns.items() if key.lower() not in TITLES}

    def read(record: Record) -> Record:
        changed = {
            key: flags.get(key, {}).get(str(value), str(value) if type(value) is Flag else value)
            for key, value in record.items()
            if type(value) is Flag or (flags.get(key) and isinstance(value, str))
        }
        return record.holding(dict(record.items()) | changed) if changed else record

    return [read(record) for record in records]


def not_yes_or_no(field: str, note: str, place: Place, card: str, comparison: str) -> Diagnostic:
    """Refuse to take a note as an answer. `comparison` says how to ask for a yes alone."""
    message = f"'{field}' is '{note}', but a yes or a no is needed, as on the other cards."
    hint = f"Type yes or no. You can keep the note in brackets: no ({note}). "
    hint += f"If it is a third answer, write {comparison}."
    return error("not-yes-or-no", message, place, hint=hint, card=card)
