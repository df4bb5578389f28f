"""Read the site's own price for an uploaded game."""

import math
from contextlib import suppress

from cardgen.upload.client import ApiError, ApiObject, Client, route

QUANTITIES = (1, 100)


def site_prices(client: Client, game: ApiObject) -> dict[int, float]:
    """Give the US dollars for each copy, by the number ordered. The upload is done, so a failure only gives less."""
    prices = _valid({copies: game.get(f"price{copies}") for copies in QUANTITIES})
    if len(prices) < len(QUANTITIES):
        with suppress(ApiError, KeyError, TypeError, ValueError):
            table = client.call("GET", route("game", game["id"], "bulk-pricing"), repeatable=False)["prices"]
            prices = _valid({int(row["units"]): row["price"] for row in table}) | prices
    return {copies: prices[copies] for copies in QUANTITIES if copies in prices}


def _valid(prices: dict[int, object]) -> dict[int, float]:
    """Keep the prices that are numbers. The site gives them as text, and 0 means that it has not worked one out."""
    valid = {}
    for copies, text in prices.items():
        with suppress(ValueError):
            if 0 < (price := float(str(text))) < math.inf:
                valid[copies] = price
    return valid
