"""Keep the last build's filled-in templates, so that Jinja runs again only for the cards that were edited."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from jinja2.bccache import Bucket, BytecodeCache

from cardgen.cache import Store
from cardgen.deck.values import Flag
from cardgen.inputs import sha256
from cardgen.template.fields import WHOLE_CARD, CardReads, Fields
from cardgen.template.sandbox import Sandbox

KEPT_CHARACTERS = 20_000_000
MOST_POSITIONS = 40
"""A template that reads a field of more cards than this is taken to have read it from all."""


class FilledTemplate(NamedTuple):
    svg: str
    files: list[str]
    """Those that were included or imported for this card."""
    fields: list[str]
    """Those of its fields that were read."""


Reads = dict[str, tuple[int, ...] | None]
"""For each field read through `deck.cards`, the positions of the cards that it was read from, or None for all."""


class _Entry(NamedTuple):
    filled: FilledTemplate
    reads: Reads | None
    """None if `deck.cards` was not used."""
    values_read: str
    """A hash of what was found there."""


class CompiledTemplates(BytecodeCache):
    """The latest code of each template. Jinja checks it against the template's source."""

    def __init__(self, code: dict[str, bytes] | None = None) -> None:
        self.code = code or {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


class TemplateCache:
    """Filled-in templates, all forgotten when any template, or anything in the deck but its cards, has changed."""

    def __init__(self, store: Store, name: str, sandbox: Sandbox, deck: object, cards: Sequence[Fields]) -> None:
        """`cards` are those of `deck.cards`."""
        self._store, self._name, self._files, self._deck = store, name, sandbox.files, digest(deck)
        self._cards, self._columns = cards, cache(self._column)
        self._before: dict[str, _Entry] = {}
        self._now: dict[str, _Entry] = {}
        self._room = KEPT_CHARACTERS
        last = store.recall(name)
        self._compiled = sandbox.bytecode_cache = CompiledTemplates(last and last["compiled"])
        if last and last["deck"] == self._deck and self._files.project.unchanged(last["inputs"]):
            self._before = last["filled"]
            self._files.inputs |= last["inputs"]
            self._files.embedded |= last["embedded"]

    @property
    def is_empty(self) -> bool:
        return not self._before and not self._now

    def reuse(self, key: str) -> FilledTemplate | None:
        entry = self._before.pop(key, None)
        if entry and entry.values_read == self._values_at(entry.reads):
            self._keep(key, entry)
            return entry.filled
        return self._now[key].filled if key in self._now else None

    def keep(self, key: str, filled: FilledTemplate, read: CardReads) -> None:
        reads: Reads = {
            field: tuple(sorted(positions)) if len(positions) <= MOST_POSITIONS else None
            for field, positions in read.positions.items()
        }
        listed = reads if read.listed else None
        self._keep(key, _Entry(filled, listed, self._values_at(listed)))

    def save(self) -> None:
        files = {"inputs": self._files.inputs, "embedded": self._files.embedded}
        self._store.remember(
            self._name, {"deck": self._deck, "filled": self._now, "compiled": self._compiled.code, **files}
        )

    def _keep(self, key: str, entry: _Entry) -> None:
        self._room -= len(entry.filled.svg)
        if self._room >= 0:
            self._now[key] = entry

    def _values_at(self, reads: Reads | None) -> str:
        if reads is None:
            return ""
        columns = [self._columns(field, positions) for field, positions in reads.items()]
        return sha256(f"{len(self._cards)}{columns}".encode())

    def _column(self, field: str, positions: tuple[int, ...] | None) -> str:
        """Hash one field of some of the cards. A field that a card lacks differs from any value."""
        cards = self._cards if positions is None else [self._cards[at] for at in positions if at < len(self._cards)]
        return digest(cards if field == WHOLE_CARD else [[card[field]] if field in card else [] for card in cards])


def digest(value: Any) -> str:
    """Hash a value so that any two differ if a template can tell them apart, like 3 and "3", or 50% and "50%"."""
    return sha256(repr(_with_types(value)).encode(errors="backslashreplace"))


def _with_types(value: Any) -> Any:
    if type(value) in (str, int) or value is None:
        return value
    if isinstance(value, (dict, Mapping)):  # the first is the quicker test
        return {key: item if type(item) is str else _with_types(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return type(value).__name__, [_with_types(item) for item in value]
    return (
        type(value).__name__,
        str(value),
        getattr(value, "real", None),
        vars(value) if isinstance(value, Flag) else None,
    )
