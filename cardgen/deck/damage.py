"""Report text that was damaged before cardgen read it: by a wrong encoding, or by a column that was too narrow."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from cardgen.deck import inference
from cardgen.deck.model import Record
from cardgen.diagnostics import Diagnostic, error

REIMPORT = "If there are many, go back to the original file, open it as UTF-8, and save it as UTF-8 again."


def damaged_text(records: list[Record]) -> Iterator[Diagnostic]:
    @cache
    def column(key: str) -> set[Any]:
        return {record[key] for record in records if isinstance(record.get(key), str | int | float)}

    for record, key, text in chain.from_iterable(map(_texts, records)):
        if text.startswith("#") and inference.is_overflow(text, column(key)):
            message = f"'{key}' holds {text}, which a spreadsheet shows when a column is too narrow for its value."
            hint = "Type the value, or widen the column and save the sheet again."
        elif text.isascii():
            continue
        elif "\ufffd" in text or "ï¿½" in text:
            message = f"'{key}' has lost a letter to a wrong text encoding: the sign U+FFFD stands in its place."
            hint = f"Type the letter again. {REIMPORT}"
        elif found := inference.garbled(text):
            message = f"'{key}' is garbled by a wrong text encoding: '{found[0]}' was once '{found[1]}'."
            hint = f"Type '{found[1]}' again. {REIMPORT}"
        else:
            continue
        yield error("garbled-text", message, record.place_of(key), hint=hint)


def _texts(record: Record) -> Iterator[tuple[Record, str, str]]:
    """List the texts that may be damaged, at any depth, each with its record and key."""
    for key, value in record.items():
        if type(value) is str and value.isascii() and not value.startswith("#"):
            continue
        waiting = [value]
        while waiting:
            item = waiting.pop()
            if isinstance(item, str):
                yield record, key, item
            elif isinstance(item, Record):
                yield from _texts(item)
            elif isinstance(item, tuple):
                waiting += item
