"""Keep the last build's filled-in templates, so that Jinja runs again only for the cards that were edited."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple

from jinja2.bccache import Bucket, BytecodeCache

from cardgen.cache import Store
from cardgen.deck.values import Flag
from cardgen.inputs import sha256
from cardgen.template.sandbox import Sandbox

KEPT_CHARACTERS = 20_000_000


class FilledTemplate(NamedTuple):
    svg: str
    files: list[str]
    """Those that were included or imported for this card."""
    fields: list[str]
    """Those of its fields that were read."""


class CompiledTemplates(BytecodeCache):
    """The latest code of each template. Jinja checks it against the template's source."""

    def __init__(self, code: dict[str, str] | None = None) -> None:
        self.code = code or {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(b64decode(self.code.get(bucket.key, "")))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = b64encode(bucket.bytecode_to_string()).decode()


class TemplateCache:
    """Filled-in templates, all forgotten when any template, or anything in the deck but its cards, has changed."""

    def __init__(self, store: Store, name: str, sandbox: Sandbox, deck: object) -> None:
        self._store, self._name, self._files, self._deck = store, name, sandbox.files, digest(deck)
        self._before: dict[str, list[Any]] = {}
        self._now: dict[str, FilledTemplate] = {}
        self._room = KEPT_CHARACTERS
        last = store.recall(name)
        self._compiled = sandbox.bytecode_cache = CompiledTemplates(last and last["compiled"])
        if last and last["deck"] == self._deck and self._files.project.unchanged(last["inputs"]):
            self._before = last["filled"]
            self._files.inputs |= last["inputs"]
            self._files.embedded |= last["embedded"]

    def reuse(self, key: str) -> FilledTemplate | None:
        if key in self._before:
            filled = FilledTemplate(*self._before.pop(key))
            self.keep(key, filled)
            return filled
        return self._now.get(key)

    def keep(self, key: str, filled: FilledTemplate) -> None:
        self._room -= len(filled.svg)
        if self._room >= 0:
            self._now[key] = filled

    def save(self) -> None:
        files = {"inputs": self._files.inputs, "embedded": self._files.embedded}
        self._store.remember(
            self._name, {"deck": self._deck, "filled": self._now, "compiled": self._compiled.code, **files}
        )


def digest(value: Any) -> str:
    """Hash a value so that any two differ if a template can tell them apart, like 3 and "3", or 50% and "50%"."""
    return sha256(repr(_with_types(value)).encode(errors="backslashreplace"))


def _with_types(value: Any) -> Any:
    if type(value) is str:
        return value
    if isinstance(value, Mapping):
        return {key: item if type(item) is str else _with_types(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return type(value).__name__, [_with_types(item) for item in value]
    return (
        type(value).__name__,
        str(value),
        getattr(value, "real", None),
        vars(value) if isinstance(value, Flag) else None,
    )
