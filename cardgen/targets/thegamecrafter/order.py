"""Write a game's order: the list of parts that `upload` sends, and the same as steps to follow by hand."""

import json
from typing import Any

from cardgen.deck import Deck
from cardgen.rules.reading import counted
from cardgen.targets.thegamecrafter.audience import audience_fields
from cardgen.targets.thegamecrafter.cards import entries, sheet_note
from cardgen.targets.thegamecrafter.game import Products

ORDER = "order.json"
STEPS = """\
Ordering {name} from The Game Crafter

{sheets}

{how}
By hand:

{steps}

The sizes and file names come from published specifications, and have not been tried on the live site.
"""
UPLOAD = "The quick way is `cardgen upload` (with --lang for a translation), which does all but the last two steps."
REPRINT = "These are only some of the game's cards, and `cardgen upload` would send them all."


def box_file(box: str) -> str:
    return f"box/{box}.png"


def page_files(game: Products) -> list[str]:
    return [f"rules/page-{number:02}.png" for number in range(1, game.pages + 1)]


def download_file(deck: Deck) -> str:
    return f"rules/{deck.slug}-rules.pdf"


def order_json(deck: Deck, game: Products) -> bytes:
    """Write the list of parts, naming files by their paths inside the target's folder."""
    about: dict[str, Any] = {"name": deck.name, "description": deck.settings.get("description", "")}
    about |= audience_fields(deck.settings)
    cards = [{"name": each.name, "copies": each.copies, "face": each.face, "back": each.back} for each in entries(deck)]
    order = {
        "game": about,
        "designer": game.designer,
        "deck": {"product": game.cards.name, "cards": cards},
        "box": game.box and {"product": game.box.name, "file": box_file(game.box.name)},
        "booklet": game.booklet and {"product": game.booklet.name, "pages": page_files(game)},
        "download": download_file(deck) if game.download else None,
    }
    return f"{json.dumps(order, indent=1)}\n".encode()


def ordering_steps(deck: Deck, game: Products, reprint: bool) -> bytes:
    steps = [
        "Sign in at https://www.thegamecrafter.com and make a new game. It starts rated 18+ and open to anyone\n"
        "   with its address, so set its age, and make its viewing and sales private.",
        f"Add a {game.cards.name}, and give its bulk uploader everything in cards/.\n"
        "   Each card has a [face] file, whose name gives its copies, and a [back] file.\n"
        f"   The deck should then hold {counted(deck.total, 'card')}. The uploader knows a card by its name, so\n"
        "   when you upload again, delete there any card that you have since removed or renamed.",
    ]
    if game.box:
        steps.append(f"Add a {game.box.name}, with {box_file(game.box.name)} as its outside.")
    if game.booklet:
        steps.append(f"Add a {game.booklet.name}, with the {game.pages} pictures in rules/ as its pages, in order.")
    if game.download:
        steps.append(f"Add {download_file(deck)} as a download. No rules will be printed.")
    turned = "\n   These cards are landscape: fronts and backs lie on opposite sides on purpose."
    proofing = "Proof every picture: nothing that matters may cross the safe line."
    steps.append(proofing + turned if deck.die.size.landscape else proofing)
    steps.append("Order one copy, and look it over before you order more.")
    numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    how = REPRINT if reprint else UPLOAD
    return STEPS.format(name=deck.name, sheets=sheet_note(deck, game.cards), how=how, steps=numbered).encode()
