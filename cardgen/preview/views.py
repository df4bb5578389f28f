"""Describe a deck's cards, problems, print sheets and family trees as plain values for the page."""

from collections.abc import Iterable
from typing import Any

from cardgen.deck import Card, Deck
from cardgen.deck.contents import pieces, stock_pieces
from cardgen.deck.die import Die
from cardgen.deck.model import Component
from cardgen.diagnostics import Diagnostic
from cardgen.impose.marks import cut_lines, fold_line
from cardgen.impose.sheets import Grid, Side, best_grid, impose
from cardgen.preview.layout.description import path_data
from cardgen.rules.trees import read_trees
from cardgen.targets.shared.print_settings import PrintSettings, read_print_settings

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
    choices, copies, papers = read_print_settings(deck.section("print"), {}), deck.copies(), []
    for name, paper in choices.paper.items():
        if grid := best_grid(deck.die.size, paper, choices.layout):
            sides = impose(grid, [choices.backs and card.back is not None for card in copies], choices.flip)
            marks = [*cut_lines(grid, choices.marks), *filter(None, [fold_line(grid)])]
            pages = [_page(side, grid, copies, choices) for side in sides]
            papers.append({"name": name, "size": grid.page, "marks": marks, "pages": pages, "lowInk": choices.low_ink})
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


def playable(deck: Deck, family: str, played: Iterable[str]) -> list[str]:
    tree = read_trees(deck).get(family)
    return tree.playable(member for member in played if member in tree.places) if tree else []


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
        "outlines": {name: path_data(die.outline(offset)) for name, offset in offsets.items()},
        "bounds": {name: die.outline(offset).bounds for name, offset in offsets.items()},
        "corners": {name: die.corners(offset) for name, offset in offsets.items()},
    }


def _texts(card: Card) -> dict[str, str]:
    return {name: str(value) for name, value in card.fields.items() if isinstance(value, str | int | float)}


def _page(side: Side, grid: Grid, copies: list[Card], choices: PrintSettings) -> dict[str, Any]:
    slots = [
        {"card": copies[number].id, "back": back, "at": slot.trim[:2], "turn": slot.turn}
        for back, placed in ((False, side.fronts), (True, side.backs))
        for number, slot in placed
    ]
    shift = (0, 0) if side.fronts else choices.back_offset
    return {"sheet": side.sheet, "fronts": bool(side.fronts), "slots": slots, "shift": shift, "bleed": grid.bleed}
