"""Keep an upload from overwriting another game, as a copied project would through the record that came with it.

The record decides, not the site: with an expired session the site can look empty.
"""

import re
from collections.abc import Callable, Mapping
from typing import Literal

from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, warning
from cardgen.upload.parts import GAME, PIECES, Part, UploadOrder
from cardgen.upload.record import Account, RemoteObject

ExistingGame = Literal["replace", "new"]
AskUser = Callable[[str], ExistingGame | None]
HINT = "If this is another game, as in a copied project, upload with --new-game. To change that game, use --replace."


def choose_game(account: Account, order: UploadOrder, existing: ExistingGame | AskUser | None, place: Place) -> None:
    """Decide whether this order changes the recorded game or starts a new one.

    Raises CardgenError if the user must be asked, and gives no answer.
    """
    reason = reason_to_ask(account, order)
    if not reason:
        if existing == "new":
            account.start_new_game(order.digest)
        return
    answer = existing(reason) if callable(existing) else existing
    if answer == "new":
        account.forget_game()
    elif answer != "replace":
        raise CardgenError(error("replaces-game", f"{reason} Nothing was sent.", place, hint=HINT))


def warn_in_dry_run(account: Account, order: UploadOrder, existing: ExistingGame | AskUser | None) -> list[Diagnostic]:
    """Apply an answer that was given in advance, or warn of the question that a real upload would ask."""
    if isinstance(existing, str):
        choose_game(account, order, existing, Place(""))
        return []
    reason = reason_to_ask(account, order)
    return [warning("replaces-game", reason, hint=HINT)] if reason else []


def reason_to_ask(account: Account, order: UploadOrder) -> str | None:
    """Say how the order would rename the recorded game or remove most of its cards, if it would."""
    recorded = account.unsure | account.made
    if GAME not in recorded:
        return None
    old_name = recorded[GAME].sent.get("name")
    old_cards = _card_ids(recorded)
    removed = old_cards - _card_ids({part.key: part for part in order.parts})
    effects = []
    if old_name != order.game.name:
        effects.append(f"rename it to '{order.game.name}'")
    if len(removed) > len(old_cards) / 2:
        share = "its only card" if len(old_cards) == 1 else f"{len(removed)} of its {len(old_cards)} different cards"
        effects.append(f"remove {share}")
    if not effects:
        return None
    return f"This project was uploaded earlier as the game '{old_name}'. This upload would {' and '.join(effects)}."


def _card_ids(objects: Mapping[str, Part | RemoteObject]) -> set[str]:
    """List the cards by id, whatever their stock, and however many entries of 99 their copies take."""
    names = (key.partition("/")[2] for key, each in objects.items() if each.kind in PIECES)
    return {re.sub(r" \(\d+\)$", "", name) for name in names}
