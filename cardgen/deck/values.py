"""Read typed text as values that print exactly as typed, while numbers add up and `no` is false."""

import re
from collections.abc import Mapping
from typing import Any, Self

NUMBER = re.compile(r"[-+]?(?:[0-9]{1,18}|(?P<fraction>[0-9]{0,18}\.[0-9]{1,18}))")
FLAGS = {"yes": True, "true": True, "no": False, "false": False}


class Int(int):
    text: str

    def __new__(cls, number: int, text: str | None = None) -> Self:
        self = super().__new__(cls, number)
        self.text = str(number) if text is None else text
        return self

    def __repr__(self) -> str:
        return self.text


class Float(float):
    text: str

    def __new__(cls, number: float, text: str | None = None) -> Self:
        self = super().__new__(cls, number)
        self.text = str(number) if text is None else text
        return self

    def __repr__(self) -> str:
        return self.text


class Flag(str):
    """A yes or a no, as it was typed. It equals its text, its truth and the English words for that truth."""

    truth: bool | None
    """None for `n/a` and the like, which are false but are not a no."""
    may_be_text: bool
    """Whether its field also reads as words, as Yes, No and Maybe do, or N and S."""
    __hash__ = str.__hash__

    def __new__(cls, text: str, truth: bool | None = None, may_be_text: bool = False) -> Self:
        self = super().__new__(cls, text)
        self.truth, self.may_be_text = truth, may_be_text
        return self

    def __bool__(self) -> bool:
        return bool(self.truth)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):
            return bool(self) is other
        if isinstance(other, Flag) and not (self.may_be_text or other.may_be_text):
            return self.truth is other.truth
        if isinstance(other, str) and other.lower() in FLAGS:
            return self.truth is FLAGS[other.lower()]
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class RunOnKey(str):
    """A key that may be the rest of the sentence before it, as `then` is in `{effect: Draw a card, then: discard}`."""

    after: str
    """The key of that sentence."""

    def __new__(cls, key: str, after: str = "") -> Self:
        self = super().__new__(cls, key)
        self.after = after
        return self


class Bracketed(tuple[Any, ...]):
    """A list typed as `[Action]`: one item, with no quotes. It may have been meant as text."""

    __slots__ = ()


Scalar = str | Int | Float


def scalar(text: str) -> Scalar:
    """Read the value of a spreadsheet cell, or of YAML text without quotes."""
    if number := NUMBER.fullmatch(text):
        return Float(float(text), text) if number["fraction"] else Int(int(text), text)
    return Flag(text, FLAGS[text.lower()]) if len(text) < 6 and text.lower() in FLAGS else text


def plain(value: Any) -> Any:
    """Convert a value for JSON. A number stays one only if JSON would spell it the same way: 3 does, 007 doesn't."""
    if type(value) is str:
        return value
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Int | Float):
        return value.real if str(value.real) == value.text else value.text
    return str(value) if isinstance(value, Flag) else value
