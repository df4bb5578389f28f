"""Describe a deck's cards, problems, print sheets and family trees as plain values for the page."""

import math
from collections.abc import Iterable
from typing import Any

from cardgen.deck import Card, Deck
from cardgen.deck.contents import pieces, stock_pieces
from cardgen.deck.die import Die
from cardgen.deck.model import Component
from cardgen.diagnostics import Diagnostic
from cardgen.impose.model import Mark, Page, Placement
from cardgen.impose.pages import game_pages
from cardgen.preview.refusal import Refused
from cardgen.rules.trees import read_trees
from cardgen.rules.treeview import why_unreachable
from cardgen.targets.shared.print_settings import read_print_settings

Problem = dict[str, Any]
"""A diagnostic's values, and as `cards` the ids of all the cards that it applies to."""


def listing(deck: Deck) -> dict[str, Any]:
    cards = [
        {
            "id": card.id,
            "title": card.title,
            "count": card.count,
            "back": bool(card.back),
            "component": card.component.name,
            "fields": _texts(card),
        }
        for card in deck.cards
    ]
    return {
        "name": deck.name,
        "total": deck.total,
        "components": [_component(deck, each) for each in deck.components],
        "stock": [stock_pieces(part) for part in deck.stock],
        "cards": cards,
        "trees": bool(read_trees(deck)),
    }


def problems_of(merged: Iterable[Diagnostic], each: Iterable[Diagnostic] = ()) -> list[Problem]:
    """Name the cards of each merged problem. `each` has the same problems before merging, one for each card."""
    alike: dict[object, list[Diagnostic]] = {}
    for found in each:
        alike.setdefault((found.code, found.file, found.line), []).append(found)
    problems = []
    for problem in merged:
        same = alike.get((problem.code, problem.file, problem.line), [])
        cards = [problem.card, *(found.card for found in same if problem.message.startswith(found.message))]
        problems.append(problem._asdict() | {"cards": list(dict.fromkeys(filter(None, cards)))})
    return problems


def sheets(deck: Deck) -> list[dict[str, Any]]:
    """List the pages that the target `print` would write on each paper. Lengths are in points."""
    choices, papers = read_print_settings(deck.section("print"), {}), []
    for name, paper in choices.paper.items():
        if pages := game_pages(deck, paper, choices.imposition):
            described = [_page(page) for page in pages]
            papers.append({"name": name, "size": pages[0].size, "pages": described, "lowInk": choices.low_ink})
    return papers


def trees(deck: Deck) -> list[dict[str, Any]]:
    cards = {(str(card.fields.get("family")), str(card.fields.get("member"))): card.id for card in deck.cards[::-1]}
    return [
        {
            "id": family,
            "name": str(deck.section("families")[family].get("name") or family),
            "rows": tree.rows,
            "columns": tree.columns,
            "places": [place._asdict() | {"card": cards.get((family, name))} for name, place in tree.places.items()],
            "playable": tree.playable(),
        }
        for family, tree in read_trees(deck).items()
    ]


def playable(deck: Deck, family: str, played: Iterable[str]) -> dict[str, Any]:
    tree = read_trees(deck).get(family)
    if not tree:
        raise Refused(f"The family '{family}' no longer has a tree.")
    members = [member for member in played if member in tree.places]
    return {"playable": tree.playable(members), "unreachable": why_unreachable(tree, members)}


def _component(deck: Deck, component: Component) -> dict[str, Any]:
    copies = sum(card.count for card in deck.cards_of(component))
    counted = pieces(copies, component.kind)
    return {"name": component.name, "title": component.title, "pieces": counted, "die": _die(component.die)}


def _die(die: Die) -> dict[str, Any]:
    """Describe a die in points. Each outline is given as SVG path data, and as its corners."""
    offsets = {"bleed": die.bleed, "trim": 0, "safe": -die.safe}
    return {
        "name": str(die),
        "shape": die.shape,
        "width": die.size.width,
        "height": die.size.height,
        "bleed": die.bleed,
        "outlines": {name: die.outline(offset).svg_data(".2f") for name, offset in offsets.items()},
        "bounds": {name: die.outline(offset).bounds for name, offset in offsets.items()},
        "corners": {name: die.corners(offset) for name, offset in offsets.items()},
    }


def _texts(card: Card) -> dict[str, str]:
    return {name: str(value) for name, value in card.fields.items() if isinstance(value, str | int | float)}


def _page(page: Page) -> dict[str, Any]:
    slots, marks = [_slot(placed) for placed in page.placements], [_mark(mark) for mark in page.marks]
    return {"sheet": page.sheet, "fronts": page.fronts, "slots": slots, "marks": marks}


def _slot(placed: Placement) -> dict[str, Any]:
    """Say where a face's trim box lies before it is turned about its middle, and which part of the page shows it."""
    die, matrix = placed.card.die, placed.matrix
    at = [round(middle - side / 2, 2) for middle, side in zip(matrix.apply(*die.centre), die.size, strict=True)]
    turn = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
    clip = [(round(x, 2), round(y, 2)) for x, y in placed.clip]
    return {"card": placed.card.id, "back": placed.back, "at": at, "turn": turn, "clip": clip, "bleed": die.bleed}


def _mark(mark: Mark) -> dict[str, Any]:
    return {"path": mark.path.svg_data(".2f"), "width": mark.width, "dashes": mark.dashes, "white": mark.white}
