"""Write Stereotypes or the board game several times over, with every copy of a card made distinct."""

from pathlib import Path
from typing import Any

import yaml

from cardgen.deck import load
from cardgen.deck.values import plain

Rows = list[dict[str, Any]]


def copied_cards(times: int) -> Rows:
    cards = [
        {"count": card.count, "template": str(card.template), "back": str(card.back), "id": card.id}
        | {key: value for key, value in plain(card.fields).items() if key != "effect"}
        for card in load("stereotypes")[0].cards
    ]
    for card in cards:
        card |= {side: "/".join(Path(card[side]).parts[-2:]) for side in ("template", "back")}
    return [
        card
        | ({"id": f"{card['id']}-copy-{copy}", "name": f"{card['name']} {copy}"} if copy else {})
        | ({"family": f"{card['family']}-{copy}"} if copy and card.get("family") else {})
        for copy in range(times)
        for card in cards
    ]


def deck_file(cards: Rows, spreadsheet: str | None = None) -> bytes:
    """A deck that lists the cards, or names the spreadsheet that does."""
    settings = plain(load("stereotypes")[0].settings)
    kept = {key: value for key, value in settings.items() if key not in ("checks", "game", "rulebook", "box")}
    originals = kept.pop("families")
    kept["families"] = {}
    for number, name in enumerate(sorted({card["family"] for card in cards if card.get("family")})):
        family = {key: value for key, value in originals[name.split("-")[0]].items() if "complete" not in key}
        shade = bytes(60 + 45 * (number // 5**place % 5) for place in range(3))
        kept["families"][name] = family | {"color": f"#{shade.hex()}"}
    return yaml.safe_dump(
        kept | {"cards": [{"from": spreadsheet}] if spreadsheet else cards}, allow_unicode=True, sort_keys=False
    ).encode()


def copied_components(path: Path, times: int) -> bytes:
    """A game with all its listed pieces copied, and no box or rules, as these are made for the game itself."""
    game = yaml.safe_load(path.read_bytes())
    for component in game["components"].values():
        for card in list(component.get("cards", ())):
            for copy in range(1, times):
                distinct = {key: f"{card[key]}{copy}" for key in ("id", "title") if key in card}
                component["cards"].append(card | distinct)
    kept = {key: value for key, value in game.items() if key not in ("checks", "rulebook", "box", "vendors")}
    return yaml.safe_dump(kept, allow_unicode=True, sort_keys=False).encode()
