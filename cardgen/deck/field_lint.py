"""Report text that YAML has read as a list."""

from collections.abc import Iterator

from cardgen.deck.model import PROSE_FIELDS, Record
from cardgen.deck.values import Bracketed
from cardgen.deck.yaml_lint import QUOTE
from cardgen.diagnostics import Diagnostic, error


def bracketed_text(records: list[Record]) -> Iterator[Diagnostic]:
    """Report `rules: [Action]` if the field is one of text and never holds a real list."""
    hint = f"{QUOTE}. If it is a list, put the item on the next line, after '- '."
    bracketed = {key for record in records for key, value in record.items() if type(value) is Bracketed}
    for key in filter(bracketed.__contains__, PROSE_FIELDS):
        if any(type(record.get(key)) is tuple and record[key] for record in records):
            continue
        for record in (record for record in records if isinstance(record.get(key), Bracketed)):
            message = f"YAML takes '[{record[key][0]}]' as a list, and drops the brackets."
            yield error("cut-text", message, record.place_of(key), hint=hint)
