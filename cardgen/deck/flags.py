"""Tell the fields that answer yes or no from those in which `No` or `N` is a word like any other."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cardgen.deck.inference.answers import flags_in
from cardgen.deck.model import RESERVED, TITLES, Record
from cardgen.deck.values import Flag


def with_flags(records: Sequence[Record]) -> list[Record]:
    """Return the cards with a Flag for each answer in a yes/no field, and plain text for the same words elsewhere."""
    columns: dict[str, list[Any]] = defaultdict(list)
    for record in records:
        for key, value in record.items():
            if value != "" and key not in RESERVED:
                columns[key].append(value)
    flags = {key: flags_in(values) for key, values in columns.items() if key.lower() not in TITLES}

    def read(key: str, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text = str(value) if isinstance(value, Flag) else value
        return flags.get(key, {}).get(text, text)

    return [record.holding({key: read(key, value) for key, value in record.items()}) for record in records]
