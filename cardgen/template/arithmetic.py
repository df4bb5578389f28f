"""Do a template's sums as a designer would on paper: in decimals, and never by repeating or joining text."""

import re
from collections.abc import Callable
from decimal import Context, Decimal
from functools import lru_cache, wraps
from typing import Any, Self

from cardgen.deck.values import NUMBER, Flag
from cardgen.diagnostics import CardgenError, Place, error

AMOUNT = re.compile(r"[^\w{}]{0,3}[0-9][0-9.,' ]{0,24}[^\w{}]{0,3}")
"""Digits with a sign or two around them: `$2`, `50%`, `2+`."""
READABLE = re.compile(r"[-+]?[0-9]{1,15}(?:,[0-9]{1,2}|\.[0-9]{1,2})?")
"""Text that can be only one number. `1,200` can be two."""
DIGIT = re.compile(r"[0-9]")
ICON = re.compile(r"\{[^{}]*\}")
DECIMALS = Context(prec=15)
EXACT = {"+": DECIMALS.add, "-": DECIMALS.subtract, "*": DECIMALS.multiply}
PRINTED_DIGITS = Context(prec=12)


class Quantity(str):
    """Text in a card's field where a number might be expected, such as `$2`, `1,5` or `X`."""

    field: str
    place: Place

    def __new__(cls, text: str, field: str, place: Place) -> Self:
        self = super().__new__(cls, text)
        self.field, self.place = field, place
        return self

    def number(self) -> int | float:
        if READABLE.fullmatch(self):
            number = float(self.replace(",", "."))
            return int(number) if number.is_integer() else number
        message = f"'{self.field}' is '{self}', which is not a number, and the template does a sum with it."
        hint = (
            f"Type the number alone, or put the sum inside {{% if card.{self.field} is number %}}. "
            f"To repeat or join the text, write (card.{self.field} ~ '')."
        )
        raise CardgenError(error("not-a-number", message, self.place, hint=hint))


@lru_cache(8192)
def reads_as_quantity(text: str) -> bool:
    if "{" in text and DIGIT.search(text):
        text = ICON.sub("", text)
    return text in ("X", "x") or bool(DIGIT.search(text))


def operands(operator: str, left: Any, right: Any) -> tuple[Any, Any]:
    """Return the two sides with a card's text as a number, unless the operator joins or formats text."""
    if operator == "+" and isinstance(left, str) and isinstance(right, str):
        if not all(isinstance(side, Quantity) and AMOUNT.fullmatch(side) for side in (left, right)):
            return left, right
        if left.isdecimal() and right.isdecimal():  # numbers in quotes are text, as in the code "01" + "07"
            return left, right
    if operator == "%" and isinstance(left, str) and "%" in left[:-1]:
        return left, right
    return _number(left), _number(right)


def corrected(result: Any, operator: str, left: Any, right: Any) -> Any:
    """Do a sum again in decimals if its result is a binary fraction."""
    if type(result) is float and not result.is_integer() and abs(result) < 1e15 and operator in EXACT:
        result = _in_decimals(operator, float(left), float(right))
    return tidy(result)


@lru_cache(4096)
def _in_decimals(operator: str, left: float, right: float) -> float:
    return float(EXACT[operator](Decimal(repr(left)), Decimal(repr(right))))


def tidy(value: Any) -> Any:
    """Make a whole result an integer, so that 4 / 2 prints as 2 and can count pips."""
    return int(value) if type(value) is float and value.is_integer() and abs(value) < 1e15 else value


@lru_cache(4096)
def printed(number: float) -> str:
    """Write a result without the last digits, which are the noise of binary fractions."""
    return f"{PRINTED_DIGITS.create_decimal(repr(number + 0.0)).normalize():f}"


def converting(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap `int`, `float`, `round` or `abs`. Left alone, the first two turn `$2` into 0."""

    @wraps(function)
    def convert(value: Any, *args: Any, **kwargs: Any) -> Any:
        is_amount = isinstance(value, Quantity) and AMOUNT.fullmatch(value)
        if is_amount and (READABLE.fullmatch(value) or not (args or kwargs or NUMBER.fullmatch(value))):
            value = value.number()
        return tidy(function(value, *args, **kwargs))

    return convert


def _number(value: Any) -> Any:
    if isinstance(value, Flag):
        raise TypeError(f"'{value}' is not a number")
    return value.number() if isinstance(value, Quantity) else value
