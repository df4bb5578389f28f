"""Fit a deck's age and playing time to the site's choices, and warn of what the game's page tells strangers."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.diagnostics import Diagnostic, warning
from cardgen.upload.client import ApiObject
from cardgen.upload.record import Account
from cardgen.upload.site import Site

ADULT = 18
DECK_KEYS = {"min_age": "ages", "play_time": "minutes"}
"""The fields that take only values from the site's own lists, and the deck's key for each."""
OPEN_TO = {"private_viewing": "see", "private_sales": "buy"}


class GamePage:
    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._age: int | None = fields.get("min_age")
        self._options: ApiObject | None = None
        self._sent: dict[str, str | None] = {}
        """The choice made for each listed field during this upload; None if the site offered none."""

    def as_sent(self, fields: Mapping[str, Any], site: Site) -> dict[str, Any]:
        """Give the game's fields with the deck's numbers turned into values that the site allows."""
        sent = dict(fields)
        for name, choose in (("min_age", age_option), ("play_time", time_option)):
            if name not in sent:
                continue
            if self._options is None:
                self._options = site.game_options()
            listed = self._options.get(name)
            options = list(map(str, listed)) if isinstance(listed, list) else []
            self._sent[name] = choose(sent.pop(name), options)
            if self._sent[name]:
                sent[name] = self._sent[name]
        return sent

    def warnings(self, game: ApiObject, account: Account) -> Iterator[Diagnostic]:
        """Warn about the game as it was read back, and record in the account any warning that it is open."""
        for name, option in self._sent.items():
            if option is None or str(game.get(name)) != option:
                message = f"The Game Crafter did not take the deck's `{DECK_KEYS[name]}`."
                yield warning("upload-unconfirmed", message, hint="Set it on the site.")
        yield from self._rating_warnings(str(game.get("min_age")))
        # A field that is missing says nothing: the site shows these only to the owner.
        allowed = [verb for name, verb in OPEN_TO.items() if _is_off(game.get(name))]
        if allowed and _is_off(game.get("public")) and not account.warned_open:
            account.warned_open = True
            name, verbs = str(game.get("name")), " and ".join(allowed)
            message = f"The game '{name}' is not published, but anyone with its address can {verbs} it."
            hint = "To close it, make its viewing and sales private on the site. cardgen will not say this again."
            yield warning("game-open", message, hint=hint)

    def _rating_warnings(self, rating: str) -> Iterator[Diagnostic]:
        rated = _youngest(rating)
        if rated is None or rated == self._age:
            return
        if self._age is None and rated >= ADULT:
            message = f"The game is rated {rating} on The Game Crafter, because the deck gives no age."
            yield warning("age-rating", message, hint="Add a line such as `ages: 12+` to the deck, or `ages: 18+`.")
        elif self._age is not None and (self._sent.get("min_age") == rating or self._age < ADULT <= rated):
            message = f"The game is rated {rating} on The Game Crafter, and the deck says {self._age}+."
            hint = "The site has only some ages, and cardgen takes the next one up. You can choose another there."
            yield warning("age-rating", message, hint=hint)


def age_option(age: int, options: list[str]) -> str | None:
    """Choose the lowest rating that admits nobody younger than `age`, or else the highest."""
    ratings = {youngest: option for option in options if (youngest := _youngest(option)) is not None}
    if not ratings:
        return None
    return ratings[min((youngest for youngest in ratings if youngest >= age), default=max(ratings))]


def time_option(minutes: int, options: list[str]) -> str | None:
    """Choose the first of the ranges nearest to `minutes`. They are written like "<30", "30-60" and ">120"."""
    distances = {}
    for option in options:
        if numbers := [int(number) for number in re.findall(r"\d+", option)]:
            shortest, longest = numbers[0], float(numbers[-1])
            if "<" in option:
                shortest, longest = 0, longest - 1
            elif ">" in option or "+" in option:
                shortest, longest = shortest + 1, math.inf
            distances[option] = max(shortest - minutes, minutes - longest, 0)
    return min(distances, key=distances.__getitem__, default=None)


def _youngest(rating: str) -> int | None:
    if rating.casefold().startswith(("any", "all")):
        return 0
    number = re.search(r"\d+", rating)
    return int(number[0]) if number else None


def _is_off(flag: object) -> bool:
    return flag in (0, "0")
