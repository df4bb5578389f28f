"""The filled-in templates of the last build, so that after an edit Jinja runs only for the cards that it touched."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple

from jinja2.bccache import Bucket, BytecodeCache

from cardgen.cache import Store
from cardgen.deck.values import Flag
from cardgen.inputs import sha256
from cardgen.template.sandbox import Sandbox

KEPT_CHARACTERS = 20_000_000


class Filling(NamedTuple):
    svg: str
    files: list[str]
    """Those that were included or imported for this card."""
    fields: list[str]
    """Those of its fields that were read."""


class Compiled(BytecodeCache):
    """The latest code of each template. Jinja checks it against the template's source."""

    def __init__(self, code: dict[str, str] | None = None) -> None:
        self.code = code or {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(b64decode(self.code.get(bucket.key, "")))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = b64encode(bucket.bytecode_to_string()).decode()


class Fillings:
    """They are all forgotten when any template, or anything in the deck but its cards, has changed."""

    def __init__(self, store: Store, name: str, sandbox: Sandbox, deck: object) -> None:
        self._store, self._name, self._files, self._deck = store, name, sandbox.files, digest(deck)
        self._before: dict[str, list[Any]] = {}
        self._now: dict[str, Filling] = {}
        self._room = KEPT_CHARACTERS
        last = store.recall(name)
        self._compiled = sandbox.bytecode_cache = Compiled(last and last["compiled"])
        if last and last["deck"] == self._deck and self._files.project.unchanged(last["inputs"]):
            self._before = last["filled"]
            self._files.inputs |= last["inputs"]
            self._files.embedded |= last["embedded"]

    def reuse(self, recipe: str) -> Filling | None:
        if recipe in self._before:
            self.keep(recipe, filling := Filling(*self._before.pop(recipe)))
            return filling
        return self._now.get(recipe)

    def keep(self, recipe: str, filling: Filling) -> None:
        self._room -= len(filling.svg)
        if self._room >= 0:
            self._now[recipe] = filling

    def save(self) -> None:
        files = {"inputs": self._files.inputs, "embedded": self._files.embedded}
        self._store.remember(
            self._name, {"deck": self._deck, "filled": self._now, "compiled": self._compiled.code, **files}
        )


def digest(value: Any) -> str:
    """Differs for any two values that a template could tell apart, such as 3 and "3", and 50% and "50%"."""
    return sha256(repr(_spelt(value)).encode(errors="backslashreplace"))


def _spelt(value: Any) -> Any:
    if type(value) is str:
        return value
    if isinstance(value, Mapping):
        return {key: _spelt(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return type(value).__name__, [_spelt(item) for item in value]
    return (
        type(value).__name__,
        str(value),
        getattr(value, "real", None),
        vars(value) if isinstance(value, Flag) else None,
    )
