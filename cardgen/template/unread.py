"""Find the fields that a designer meant to change a card, and that do nothing unless a template reads them."""

import re
from collections.abc import Iterator

from cardgen.deck import Card
from cardgen.deck.model import Record, field_name
from cardgen.deck.settings import read_die
from cardgen.deck.sizes import Size
from cardgen.deck.values import RunOnKey
from cardgen.deck.yaml_lint import QUOTE
from cardgen.diagnostics import Diagnostic, error

SIZE_FIELDS = ("size", "card_size")
MEASURES = re.compile(r'([0-9.,]+) ?(?:mm|cm|in|")? ?[x×] ?([0-9.,]+) ?(mm|cm|in|inch|inches|")')


def errors_if_unread(card: Card) -> Iterator[tuple[str, Diagnostic]]:
    """Yield each such field of a card, with the error to report if no template reads it."""
    for key, value in card.fields.items():
        place = card.fields.place_of(key)
        if isinstance(key, RunOnKey):
            message = f"A comma cuts '{key.after}' short, and no template uses '{key}' as a field."
            hint = f"{QUOTE}. If '{key}' is a field, put only the text before the comma in quotes."
            yield key, error("cut-text", message, place, hint=hint)
        elif "size" in key.lower() and field_name(key) in SIZE_FIELDS and _is_another_size(value, card.die.size):
            message = f"'{key}: {value}' does not change this card's size: it is {card.die.size}, like the rest."
            hint = (
                "List the cards of each size under 'components', each component with its own 'size'. "
                f"If the field is only a note, call it '{key}_note'."
            )
            yield key, error("size-ignored", message, place, hint=hint)


def _is_another_size(value: object, card_size: Size) -> bool:
    """Tell whether a value names a different card size. `mini` can, but a monster's `large` cannot."""
    problems: list[Diagnostic] = []
    size = read_die(Record({"size": value}), problems).size
    if not problems:
        return size != card_size
    text = str(value).lower()
    if text == "landscape":
        return not card_size.landscape
    if measures := MEASURES.fullmatch(text):
        width, height, unit = measures.groups()
        sides = Record({"width": width + unit, "height": height + unit})
        return read_die(Record({"size": sides}), []).size != card_size
    return False
