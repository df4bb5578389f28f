"""Read and check an effect as the deck writes it, such as `{do: draw, who: next, cards: 2}`."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from cardgen.deck import Record
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, nearest, suggest
from cardgen.rules.filters import Filter, items_of
from cardgen.rules.reading import RuleReader

Vocabulary = Mapping[str, str]
"""Each effect, and the keys that it takes. A key that ends in ? may be left out."""


class GameEffect(NamedTuple):
    do: str
    place: Place
    who: str = ""
    which: str = ""
    prefer: str = ""
    suit: str = ""
    where: Filter = Filter()
    cards: int = 0
    turns: int = 0
    rounds: int = 0
    plays: int = 0
    draws: int = 0
    weapons: int = 0


def read_effect(
    reader: RuleReader, written: Any, place: Place, vocabulary: Vocabulary, choices: Mapping[str, Collection[str]]
) -> GameEffect:
    """Read one effect. `choices` has the values allowed for each key that takes a word. Raises CardgenError."""
    record = reader.mapping(Record({"do": written}, place) if isinstance(written, str) else written, "An effect", place)
    do = str(reader.needed(record, "do", next(iter(vocabulary))))
    if do not in vocabulary:
        message = f"There is no effect '{do}' to use here."
        raise CardgenError(error("unknown-effect", message, record.place_of("do"), hint=suggest(do, vocabulary)))
    optional = {key.rstrip("?"): key.endswith("?") for key in vocabulary[do].split()}
    record = reader.keys(record, dict.fromkeys(("do", *optional)))
    values: dict[str, Any] = {}
    for key, is_optional in optional.items():
        if is_optional and key not in record:
            continue
        if key == "where":
            reader.needed(record, key, "{sex: male}")
            values[key] = reader.filter(record, key)
        else:
            values[key] = reader.choice(record, key, choices[key]) if key in choices else reader.number(record, key)
    return GameEffect(do, record.place, **values)


def never_fires(reason: str, place: Place, hint: str) -> Diagnostic:
    return error("effect-never-fires", f"This effect can never happen: {reason}.", place, hint=hint)


def check_misplaced(reader: RuleReader, record: Record, keys: Collection[str], names: tuple[str, ...] = ()) -> None:
    """Report an effect under a misspelt key, which would otherwise be taken for the user's own field and ignored.

    `names` are the effects that may be written as one word.
    """
    for key, value in record.items():
        is_effect = any(isinstance(item, Record) and "do" in item for item in items_of(value))
        if key not in keys and (is_effect or (value in names and nearest(key, keys))):
            reader.report(never_fires(f"the engine does not read '{key}'", record.place_of(key), suggest(key, keys)))
