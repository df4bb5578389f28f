"""Estimate what a game costs to order, part by part, from the prices in the catalogue."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.targets.thegamecrafter.game import Products
from cardgen.targets.thegamecrafter.products import VENDOR, Price
from cardgen.targets.vendors import catalogue
from cardgen.wording import counted

PRICES = catalogue(VENDOR)["prices"]
LINE_LENGTH = 96


class Cost(NamedTuple):
    """What one part adds to each copy of the game, in US dollars. Both prices are None if they are not known."""

    part: str
    amount: str
    one: float | None
    """When one copy is ordered."""
    hundred: float | None
    """When 100 are."""


class Estimate(NamedTuple):
    parts: list[Cost]

    @property
    def one(self) -> float:
        """The sum of the parts that have a price."""
        return round(sum(cost.one for cost in self.parts if cost.one is not None), 2)

    @property
    def hundred(self) -> float:
        return round(sum(cost.hundred for cost in self.parts if cost.hundred is not None), 2)

    @property
    def unpriced(self) -> list[Cost]:
        return [cost for cost in self.parts if cost.one is None]

    def as_values(self) -> dict[str, Any]:
        """Give it as JSON values. While `unpriced` names any part, the totals are less than the real price."""
        return {
            "currency": "USD",
            "date": PRICES["date"],
            "one": self.one,
            "hundred": self.hundred,
            "parts": [cost._asdict() for cost in self.parts],
            "unpriced": [cost.part for cost in self.unpriced],
        }

    def in_words(self) -> list[str]:
        totals = f"${self.one:,.2f} for one copy, ${self.hundred:,.2f} each for 100"
        lines = [f"Estimate ({PRICES['date']} prices, before shipping): {'more than ' * bool(self.unpriced)}{totals}."]
        priced = [f"{cost.part} ${cost.one:.2f} / ${cost.hundred:.2f}" for cost in self.parts if cost.one is not None]
        lines += _wrapped(priced)
        if self.unpriced:
            first, *others = (f"{cost.part} ({cost.amount})" for cost in self.unpriced)
            lines += _wrapped([f"Not counted, as no price is known: {first}", *others])
        return lines


def estimate_for(game: Products) -> Estimate:
    parts = []
    for each in game.sets:
        parts.append(_cost(each.product.name, each.count_in_words, each.product.price, each.sheets or each.total))
    parts += [_cost(line.name, counted(line.copies, "piece"), None) for line in game.stock]
    if game.box:
        parts.append(_cost(game.box.name, "1 box", game.box.price))
    if game.booklet and game.booklet.price:
        one, hundred = (max(listed, game.pages * PRICES["booklet_page"]) for listed in game.booklet.price)
        parts.append(_cost(game.booklet.name, counted(game.pages, "page"), (one, hundred)))
    parts.append(_cost("handling", "1 copy", (PRICES["handling"], PRICES["handling"])))
    return Estimate(parts)


def _cost(part: str, amount: str, price: Price | None, times: int = 1) -> Cost:
    if price is None:
        return Cost(part, amount, None, None)
    return Cost(part, amount, round(price[0] * times, 2), round(price[1] * times, 2))


def _wrapped(items: list[str]) -> Iterator[str]:
    """Join items into indented lines, never breaking inside one."""
    line = f"  {items[0]}"
    for item in items[1:]:
        if len(line) + len(item) > LINE_LENGTH:
            yield f"{line},"
            line = f"  {item}"
        else:
            line += f", {item}"
    yield f"{line}."
