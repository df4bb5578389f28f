"""Decide what a field stands for when it may be the count, or another field misspelt."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cache

from cardgen.deck import inference
from cardgen.deck.inference import Guess
from cardgen.deck.model import RESERVED, Record, field_name
from cardgen.diagnostics import Diagnostic, error, warning

FIELDS_COMPARED = 200
"""The commonest. It keeps the work in line with the number of cards."""
Renames = dict[str, str]


def as_yaml(text: str) -> str:
    """Quote a name if it needs quotes inside brackets."""
    is_bare = re.fullmatch(r"\w+(?: \w+)*", text) and text.lower() != "null"
    return text if is_bare else json.dumps(text, ensure_ascii=False)


def renamed(record: Record, names: Renames) -> Record:
    """Give fields other names, unless the record already has a value under the new name."""
    moves = {old: new for old, new in names.items() if old in record and record.get(new, "") == "" and old != new}
    if not moves:
        return record
    keys = {key: moves.get(key, key) for key in record if key not in moves.values()}
    return record.with_keys(keys)


def resolve_fields(
    records: list[Record], declared: Collection[str], mentions: Callable[[], set[str]], problems: list[Diagnostic]
) -> list[Record]:
    """Rename the fields whose meaning is plain, and report the doubtful ones. Fields in `declared` are what they say.

    `mentions` reads the templates, so it is called only when there is a doubt.
    """
    uses = Counter(key for record in records for key in record)
    fields = [key for key, _ in uses.most_common(FIELDS_COMPARED)]
    fields.sort(key=lambda key: (-uses[key], key != field_name(key)))
    open_fields = [key for key in fields if key not in declared and key not in RESERVED]
    names: Renames = {}
    mentions = cache(mentions)
    problems += _counts(records, open_fields, mentions, names)
    problems += _misspellings(
        records, [key for key in open_fields if key not in names], [*RESERVED, *fields], mentions, names
    )
    return [renamed(record, names) for record in records] if names else records


def _counts(
    records: list[Record], fields: list[str], mentions: Callable[[], set[str]], names: Renames
) -> Iterator[Diagnostic]:
    having: dict[str, list[Record]] = {key: [] for key in fields}
    for card in records:
        for key, value in card.items():
            if value != "" and key in having:
                having[key].append(card)
    for key in filter(inference.is_vague_name, fields):
        having[key] = [record for record in having[key] if not _is_in_yaml(record, key)]
    guesses = {key: inference.means_count(key, [record[key] for record in having[key]]) for key in fields}
    plain = [key for key in fields if guesses[key] is Guess.PLAIN]
    for key in (key for key in fields if guesses[key] is not Guess.NO):
        uncounted = [record for record in having[key] if record.get("count", "") == ""]
        beside_count = any("count" in record for record in having[key])
        has_other_count = any(other != key and other in record for record in having[key] for other in plain)
        if key in plain and (record := next((one for one in having[key] if _overrules_count(one, key)), None)):
            message = f"'{key}' may be the number of copies, but this card takes its count from the defaults."
            hint = _hint_for_both_meanings(key, "count", "the number of copies", record)
            yield error("count-ignored", message, record.place_of(key), hint=hint)
            continue
        if not uncounted or (key not in plain and (beside_count or has_other_count or key in mentions())):
            continue
        if key in plain and not (beside_count or has_other_count or key in mentions()):
            names[key] = "count"
        elif record := next((record for record in uncounted if str(record[key]) != "1"), None):
            message = f"'{key}' may be the number of copies, and this card has no count."
            hint = _hint_for_both_meanings(key, "count", "the number of copies", record)
            hint += " A template prints the number of copies as card.count." if key in mentions() else ""
            yield error("count-ignored", message, record.place_of(key), hint=hint)


def _is_in_yaml(record: Record, key: str) -> bool:
    return str(record.place_of(key).file).lower().endswith((".yaml", ".yml"))


def _has_own(record: Record, key: str) -> bool:
    """Tell a card's own field from one that it takes from defaults, which stand above it or in another file."""
    place = record.place_of(key)
    return key in record and place.file == record.place.file and (place.line or 0) >= (record.place.line or 0)


def _overrules_count(record: Record, key: str) -> bool:
    """Tell whether the field differs from a default count.

    A default count of 1 is how a deck says that the field is not the count.
    """
    return (
        _has_own(record, key) and not _has_own(record, "count") and record.get("count", "") not in ("", 1, record[key])
    )


def _misspellings(
    records: list[Record], fields: list[str], known: list[str], mentions: Callable[[], set[str]], names: Renames
) -> Iterator[Diagnostic]:
    """Report typos. Any name may be a field, so a typo shows only where a card lacks the field that it resembles."""
    for key in fields:
        for meant in (other for other in known if other[:1].lower() == key[:1].lower() and other != key):
            if not inference.is_typo(key, meant) or key in mentions():
                continue
            having = [record for record in records if key in record]
            if not _stands_in_for(key, meant, having, records):
                continue
            is_printed = meant in RESERVED or meant in mentions()
            is_rarer = known.index(key) > known.index(meant)
            if not (is_printed or is_rarer):
                continue
            is_respelt = inference.squeezed(key) == inference.squeezed(meant)
            if is_printed and is_respelt and not any(meant in record for record in having):
                names[key] = meant
            else:
                report, hint = (
                    error if is_printed else warning,
                    _hint_for_both_meanings(key, meant, f"'{meant}'", having[0]),
                )
                yield report(
                    "misspelt-field", f"'{key}' may be a typo for '{meant}'.", having[0].place_of(key), hint=hint
                )
            break


def _stands_in_for(key: str, meant: str, having: list[Record], records: list[Record]) -> bool:
    values = [str(record[key]) for record in having if record[key] != ""]
    if meant in ("template", "back"):  # Cards get these from the deck, so having them proves nothing.
        return key not in inference.REAL_WORDS and any(re.search(r"\.[a-z]{3,4}$|^none$", text) for text in values)
    if not values or any(
        _has_own(record, meant) or (meant in record and not _has_own(record, key)) for record in having
    ):
        return False
    if meant == "count":
        is_word = field_name(key) in inference.REAL_WORDS or not key.isascii()
        is_rare = len(having) < sum("count" in record for record in records)
        return (is_rare or not is_word) and any(inference.COPIES.fullmatch(text) and text != "1" for text in values)
    templates = {str(record.get("template")) for record in records if meant in record}
    return str(having[0].get("template")) in templates


def _hint_for_both_meanings(key: str, meant: str, meaning: str, record: Record) -> str:
    # `columns` can't give two columns one name, while `fields` fills in the blanks.
    is_deck_wide = _is_in_yaml(record, key) or _has_own(record, meant)
    setting, where = ("fields", "at the top of the deck") if is_deck_wide else ("columns", "under this sheet's 'from'")
    same, own = (f"`{setting}: {{{as_yaml(key)}: {as_yaml(name)}}}`" for name in (meant, key))
    return f"If it is {meaning}, add {same} {where}. If it is a field of your own, add {own}."
