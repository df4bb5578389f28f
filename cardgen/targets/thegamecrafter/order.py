"""Write a game's order: the list of parts that `upload` sends, and the same as steps to follow by hand."""

import json
from typing import Any

from cardgen.deck import Deck
from cardgen.targets.thegamecrafter.audience import audience_fields
from cardgen.targets.thegamecrafter.game import Products
from cardgen.targets.thegamecrafter.packaging import GameBox
from cardgen.targets.thegamecrafter.sets import PrintedSet, sheet_notes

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


def page_files(game: Products) -> list[str]:
    return [f"rules/page-{number:02}.png" for number in range(1, game.pages + 1)]


def download_file(deck: Deck) -> str:
    return f"rules/{deck.slug}-rules.pdf"


def order_json(deck: Deck, game: Products) -> bytes:
    """Write the list of parts, naming files by their paths inside the target's folder."""
    about: dict[str, Any] = {"name": deck.name, "description": deck.settings.get("description", "")}
    about |= audience_fields(deck.settings)
    order: dict[str, Any] = {"game": about, "designer": game.designer}
    first, *others = game.sets
    if first.product.api == "deck" and not others:
        order["deck"] = _set_json(first)
    else:
        order["sets"] = [{"name": each.components, "api": each.product.api} | _set_json(each) for each in game.sets]
    if game.stock:
        order["stock"] = [{"name": line.name, "part_id": line.id, "copies": line.copies} for line in game.stock]
    order["box"] = game.box and _box_json(game.box)
    order["booklet"] = game.booklet and {"product": game.booklet.name, "pages": page_files(game)}
    order["download"] = download_file(deck) if game.download else None
    return f"{json.dumps(order, indent=1)}\n".encode()


def _set_json(printed: PrintedSet) -> dict[str, Any]:
    cards = [
        {"name": each.name, "copies": each.copies, "face": each.face, "back": each.back} for each in printed.entries()
    ]
    return {"product": printed.product.name, "cards": cards}


def _box_json(box: GameBox) -> dict[str, Any]:
    if box.is_tuck_box:
        return {"product": box.name, "file": box.files["outside"]}
    return {"product": box.name, "api": box.api, "files": box.files}


def ordering_steps(deck: Deck, game: Products, reprint: bool) -> bytes:
    steps = [
        "Sign in at https://www.thegamecrafter.com and make a new game. It starts rated 18+ and open to anyone\n"
        "   with its address, so set its age, and make its viewing and sales private.",
    ]
    steps += [_set_step(each, explain=not number) for number, each in enumerate(game.sets)]
    steps += [f"Add {line.copies} of the stock part {line.name} (its id is {line.id})." for line in game.stock]
    if game.box:
        pictures = " and ".join(f"{path} as its {side}" for side, path in game.box.files.items())
        steps.append(f"Add a {game.box.name}, with {pictures}.")
    if game.booklet:
        steps.append(f"Add a {game.booklet.name}, with the {game.pages} pictures in rules/ as its pages, in order.")
    if game.download:
        steps.append(f"Add {download_file(deck)} as a download. No rules will be printed.")
    any_turned = any(each.product.canvases(card.die)[0].turn for each in game.sets for card in each.cards)
    which = "These cards are landscape" if len(game.sets) == 1 else "Some pieces are turned to fit"
    turned = f"\n   {which}: fronts and backs lie on opposite sides on purpose."
    proofing = "Proof every picture: nothing that matters may cross the safe line."
    steps.append(proofing + turned if any_turned else proofing)
    steps.append("Order one copy, and look it over before you order more.")
    numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    how = REPRINT if reprint else UPLOAD
    sheets = "\n".join(sheet_notes(game.sets)) or ", ".join(each.count_in_words for each in game.sets) + "."
    return STEPS.format(name=deck.name, sheets=sheets, how=how, steps=numbered).encode()


def _set_step(printed: PrintedSet, explain: bool) -> str:
    product, folder = printed.product, printed.folder
    if not product.has_back:
        return f"Add a {product.name} for each picture in {folder}/. The number in its name is its quantity."
    step = f"Add a {product.name}, and give its bulk uploader everything in {folder}/."
    total = f"The {'deck' if product.api == 'deck' else 'set'} should then hold {printed.count_in_words}."
    if not explain:
        return f"{step}\n   {total}"
    return (
        f"{step}\n"
        "   Each card has a [face] file, whose name gives its copies, and a [back] file.\n"
        f"   {total} The uploader knows a card by its name, so\n"
        "   when you upload again, delete there any card that you have since removed or renamed."
    )
