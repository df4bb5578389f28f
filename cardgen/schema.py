"""Build a JSON Schema of the deck file, for editors.

It is built from the stages' own tables, so it has no list of keys to fall behind. It finds unknown keys and wrong
shapes as they are typed; `cardgen validate` judges the values.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.deck import model
from cardgen.deck.components import COMPONENT_KEYS, STOCK, STOCK_KEYS
from cardgen.deck.die import SHAPES
from cardgen.deck.entries import GROUP_KEYS, SOURCE_KEYS
from cardgen.deck.settings import DECK_KEYS, LIST, MAPPING, SIZE_KEYS, TEXT
from cardgen.deck.sizes import SIZES
from cardgen.playtest.engines import ENGINES
from cardgen.rules.composition import KINDS
from cardgen.targets import VENDORS
from cardgen.targets.shared.print_settings import CHOICES, PrintSettings

Schema = dict[str, Any]
TYPES = {TEXT: ["string", "number", "boolean", "null"], LIST: ["array", "null"], MAPPING: ["object", "null"]}
ENTRY = {"$ref": "#/definitions/entry"}
CARD = {"$ref": "#/definitions/card"}
DESCRIPTIONS = {
    "name": "The game's name.",
    "description": "One sentence about the game.",
    "author": "Who made the game.",
    "version": "Your own label for this state of the game.",
    "language": "The language that the deck is written in, such as en.",
    "players": "How many can play, such as 2-6.",
    "ages": "The youngest age that the game suits, such as 8+.",
    "minutes": "How long a game takes, such as 20 or 30-45.",
    "credits": "Printed with the game, in the rulebook and on the box.",
    "size": "A name such as 'tarot landscape', or {width: 63mm, height: 88mm}, or {shape: hex, width: 2in}.",
    "template": "The SVG template that draws the front.",
    "back": "A template, a picture or another card's id; or same, or none.",
    "rulebook": "The Markdown file of the rules.",
    "box": "The SVG template for the box.",
    "vars": "Values of your own, for templates: {{ deck.vars.ink }}.",
    "icons": "Pictures to set in text: {name} draws the file given here.",
    "keywords": "Words to style wherever they occur, such as Flying: {font-weight: bold}.",
    "print": "Lasting choices for printing at home.",
    "vendors": "Lasting choices for manufacturers.",
    "checks": "What must stay true of the deck.",
    "members": "What each place in a family tree is.",
    "families": "Each family's name, color, tree and starters, and fields of your own.",
    "game": "The engine that plays the game, and its numbers.",
    "cards": "Cards, groups of cards, and spreadsheets.",
    "components": "The parts of a game: decks of cards, tiles, tokens, boards, mats and stock parts.",
    "kind": "What the pieces are: cards, tiles, tokens, board or mat.",
    "stock": "A part that is bought, not printed, such as d6, cube or meeple.",
    "color": "The color of a stock part.",
    "colour": "The color of a stock part.",
    "id": "The card's name in files and messages. Made from its title if left out.",
    "count": "How many copies. 0 leaves the card out.",
    "from": "A .csv, .tsv, .xlsx, .xls or .ods file with one card a row.",
    "url": "The Google Sheet that this file is a copy of. Only `cardgen pull` fetches it.",
    "table": "Which of a sheet's tables to read, such as 2. Or `columns`, `cells`, `blocks`, `suits` or `runs`.",
    "counts_from": "A deck list on another sheet: its `sheet`, its columns of `cards` and `copies`, and their `field`.",
    "counts_in": "The column whose cells also give the copies, as `Guard x5` does.",
    "fill_down": "Columns in which a blank cell means the value above it, such as a group's name typed once.",
    "sections": "The rows that start sections, by their titles. Each card gets its title as the field `section`.",
    "needs": "A column that every card fills. Rows that leave it blank are not cards.",
    "continued": "A column whose text runs on in the rows under a card, which leave the `needs` column blank.",
    "replace": "Column: {cell: value}, to read some cells as other values.",
    "rewrite": "Text: what to print in its place, wherever it occurs in a cell.",
    "sheet": "The workbook's sheet to read.",
    "columns": "Heading: field, for columns that should have another name.",
    "headings": "The number of the row of headings, or a list of names for a sheet that has none.",
    "where": "Column: value, to read only the rows that have that value.",
    "skip": "Rows that are not cards, by their first words.",
    "keep": "Rows that are cards though they look like totals or notes, by their first words.",
    "commas": "In a CSV file, keep reads a comma before a space as text, and last does so in the last column only.",
    "quotes": "Whether to keep or remove the quotes around cells of a TSV file.",
    "fields": "Name: field, to say what an unclear field stands for, such as amount: count.",
    "defaults": "Fields for the cards here that leave them out or blank.",
}


def deck_schema() -> Schema:
    deck = keys(
        DECK_KEYS,
        size=size(),
        cards={"items": ENTRY},
        components={"additionalProperties": component()},
        icons={"additionalProperties": {"type": "string"}},
        checks={"items": check()},
        members={"additionalProperties": {"type": "object"}},
        families={"additionalProperties": family()},
        game=game(),
        print=printing(),
        vendors=vendors(),
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardgen deck",
        **described(deck),
        "oneOf": [{"required": ["cards"]}, having("components", {"type": "object"})],
        "definitions": {"entry": entry(), "card": card()},
    }


def keys(shapes: Mapping[str, str | None], **details: Schema) -> Schema:
    """Describe a mapping with these keys and no others."""
    properties = {key: {"type": TYPES[shape]} if shape else {} for key, shape in shapes.items()}
    for key, detail in details.items():
        properties[key] = detail | properties[key]
    return {"type": "object", "properties": properties, "additionalProperties": False}


def described(schema: Schema, **own: str) -> Schema:
    texts = DESCRIPTIONS | own
    properties = {key: {"description": texts[key], **value} for key, value in schema["properties"].items()}
    return schema | {"properties": properties}


def offering(words: Iterable[str]) -> Schema:
    """Offer words for the editor to complete. Other spellings may be right too."""
    return {"examples": list(words)}


def size() -> Schema:
    is_regular = having("shape", {"not": {"const": "rectangle"}})
    needed = {"required": ["width"], "anyOf": [is_regular, {"required": ["height"]}]}
    sides = keys(SIZE_KEYS, shape=offering(SHAPES)) | needed
    return sides | {"type": ["string", *TYPES[MAPPING]]} | offering([*SIZES, "poker landscape"])


def component() -> Schema:
    printed = keys(
        COMPONENT_KEYS,
        kind=offering(model.KINDS),
        size=size(),
        defaults={"allOf": [CARD]},
        cards={"items": ENTRY},
        vendors=vendors(),
    )
    stock = keys(STOCK_KEYS | {"colour": TEXT}, stock=offering(STOCK), vendors=vendors())
    name = "What players call this component."
    return {
        "if": having("stock", {}),
        "then": described(stock, name=name),
        "else": described(printed, name=name) | {"type": TYPES[MAPPING]},
    }


def card() -> Schema:
    count = {"type": ["integer", "string", "null"], "minimum": 0, "pattern": r"^\s*\+?[0-9]*([.,]0{1,2})?\s*$"}
    reserved = keys({"id": TEXT, "count": None, "template": TEXT, "back": TEXT}, count=count)
    return described(reserved) | {"type": TYPES[MAPPING], "additionalProperties": True}


def entry() -> Schema:
    """Describe a spreadsheet, a group or a card. A card may have fields of its own called `from` and `cards`."""
    source = described(keys(SOURCE_KEYS, defaults={"allOf": [CARD]}))
    group = described(keys(GROUP_KEYS, defaults={"allOf": [CARD]}, cards={"items": ENTRY}))
    names_file = {"type": "string", "pattern": r"\.(csv|tsv|xls[xm]?|ods)$"}
    holds_cards = {"type": "array", "contains": {"type": "object"}}
    return {
        "if": having("from", names_file),
        "then": source,
        "else": {"if": having("cards", holds_cards), "then": group, "else": CARD},
    }


def having(key: str, value: Schema) -> Schema:
    return {"type": "object", "required": [key], "properties": {key: value}}


def check() -> Schema:
    return {"anyOf": [keys({**shapes, "why": TEXT}) | {"required": [kind]} for kind, (_, shapes) in KINDS.items()]}


def family() -> Schema:
    return keys({"name": TEXT, "color": TEXT, "tree": None, "starters": None}) | {"additionalProperties": True}


def game() -> Schema:
    return {
        "required": ["engine"],
        "properties": {"engine": {"enum": list(ENGINES)}},
        "allOf": [{"if": having("engine", {"const": name}), "then": keys(one.KEYS)} for name, one in ENGINES.items()],
    }


def vendors() -> Schema:
    choices = {"additionalProperties": {"type": TYPES[TEXT]}}
    return keys(dict.fromkeys(VENDORS, MAPPING), **dict.fromkeys(VENDORS, choices))


def printing() -> Schema:
    names = [spelling for name in PrintSettings._fields for spelling in (name, name.replace("_", "-"))]
    return keys(dict.fromkeys(names), **{key: offering(words) for key, words in CHOICES.items()})
