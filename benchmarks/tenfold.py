"""Write Stereotypes or the board game several times over, with every copy of a card made distinct.

These work on a deck file's plain values, so that each version of cardgen can be given its own copy of a game.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Entry = dict[str, Any]
Rows = list[Entry]
FOR_THE_GAME_ITSELF = ("checks", "game", "rulebook", "box", "vendors")


def read_game(path: Path) -> Entry:
    """Read a deck file, without the settings that would not suit a larger game."""
    return {key: value for key, value in yaml.safe_load(path.read_bytes()).items() if key not in FOR_THE_GAME_ITSELF}


def copied_cards(stereotypes: Entry, times: int) -> Rows:
    defaults = {"count": 1, "template": stereotypes["template"], "back": stereotypes["back"]}
    components = stereotypes.get("components", {"cards": stereotypes}).values()
    cards = [card for component in components for card in _listed(component, defaults)]
    return [
        card
        | ({"id": f"{card['id']}-copy-{copy}", "name": f"{card['name']} {copy}"} if copy else {})
        | ({"family": f"{card['family']}-{copy}"} if copy and card.get("family") else {})
        for copy in range(times)
        for card in cards
    ]


def deck_file(stereotypes: Entry, cards: Rows, spreadsheet: str | None = None) -> bytes:
    """Write a deck that lists the cards, or names the spreadsheet that does."""
    families = {}
    for number, name in enumerate(sorted({card["family"] for card in cards if card.get("family")})):
        original = stereotypes["families"][name.split("-")[0]]
        shade = bytes(60 + 45 * (number // 5**place % 5) + number // 125 for place in range(3))
        families[name] = {key: value for key, value in original.items() if "complete" not in key}
        families[name]["color"] = f"#{shade.hex()}"
    settings = {key: value for key, value in stereotypes.items() if key not in ("components", "cards")}
    return _dumped(settings | {"families": families, "cards": [{"from": spreadsheet}] if spreadsheet else cards})


def multiply(path: Path, times: int) -> None:
    """Rewrite the deck file of either game."""
    game = read_game(path)
    if "families" in game:
        path.write_bytes(deck_file(game, copied_cards(game, times)))
        return
    for component in game["components"].values():
        for card in list(component.get("cards", ())):
            for copy in range(1, times):
                distinct = {key: f"{card[key]}{copy}" for key in ("id", "title") if key in card}
                component["cards"].append(card | distinct)
    path.write_bytes(_dumped(game))


def _listed(entry: Entry, defaults: Entry) -> Iterator[Entry]:
    if "cards" not in entry:
        yield {key: value for key, value in (defaults | entry).items() if key != "effect"}
    for inner in entry.get("cards", ()):
        yield from _listed(inner, defaults | entry.get("defaults", {}))


def _dumped(game: Entry) -> bytes:
    return yaml.safe_dump(game, allow_unicode=True, sort_keys=False).encode()
