"""Give each type or faction a colour, and the obvious one if its name suggests one."""

import re
from collections.abc import Collection, Iterable
from itertools import cycle

from cardgen.deck.inference import heading_words
from cardgen.icons.search import in_english
from cardgen.new.column_words import COLOURS
from cardgen.new.looks.content import SHORT_DETAIL, Content
from cardgen.new.looks.fields import FILLERS, Field
from cardgen.new.looks.spec import Role
from cardgen.new.quizzes import names_the_answer

RED, BLACK = "#cf3f2e", "#413b4d"
SUGGESTED_BY = {
    "#2472b8": "blue sapphire saphir water sea ocean ice frost defense defence",
    RED: "red ruby rubin rubis fire flame attack weapon combat blood heart hearts",
    "#2f8f4e": "green emerald forest nature plant grass creature beast poison",
    "#7649b5": "purple amethyst violet magic spell event arcane curse psychic",
    "#dd7416": "orange autumn",
    "#12898c": "teal cyan air wind",
    "#c93a7c": "pink magenta love rosa",
    "#c4910f": "yellow gold treasure money coin sun light lightning",
    "#8a5a36": "brown earth wood land",
    "#4350a8": "indigo night",
    "#73872a": "olive swamp",
    "#66727f": "grey gray white diamond diamant silver stone metal steel neutral colorless colourless",
    BLACK: "black onyx dark darkness shadow death undead",
}
PALETTE = tuple(SUGGESTED_BY)
COLOUR_NAMES = {"white", "gray", *(hints.split()[0] for hints in SUGGESTED_BY.values())}
GROUPING_ROLES = (Role.TYPE, Role.GROUP, Role.DETAIL, Role.STAT, Role.TITLE)
INITIALS = {name[0].upper(): name for name in ("red", "green", "blue", "yellow", "white", "purple", "orange")}
INITIALS_WITH_BLACK = INITIALS | {"U": "blue", "B": "black", "C": "grey"}
"""As trading card games write them, where `U` is blue."""
SHADES = {"light": 255, "pale": 255, "dark": 0, "deep": 0}
"""The grey that each mixes into a colour."""


def coloured_by(content: Content, deck_name: str) -> Field | None:
    """Choose a field that sorts the cards into groups: one of colour names, else a type, else a repeated detail.

    A quiz's answer is never chosen, as the frame would give it away. A deck such as `Blue army` keeps its own colour.
    """
    fields = (field for field in content.all(*GROUPING_ROLES) if not field.column.joined)
    groups = {field: set(field.cells) - {"", *FILLERS} for field in fields if not names_the_answer(field.label)}

    def is_grouping(field: Field) -> bool:
        if field.role in (Role.TITLE, Role.STAT):
            return names_colours(field)
        repeats = 2 * len(groups[field]) <= sum(map(bool, field.cells)) and field.longest <= SHORT_DETAIL
        is_common = 4 * sum(map(bool, field.cells)) >= 3 * content.cards
        are_words = not any(name[0].isdigit() for name in groups[field])
        is_few = repeats and len(groups[field]) <= len(PALETTE)
        return field.role is Role.TYPE or (are_words and is_common and (is_few or names_colours(field)))

    def names_colours(field: Field) -> bool:
        names = spelled_out(field, groups[field])
        colours = {cell for cell, name in names.items() if is_a_colour_name(name)}
        # A few cards of two colours, each pair with its own name, do not outweigh the rest.
        return 2 * sum(cell in colours for cell in field.cells) > sum(cell in names for cell in field.cells)

    def rank(field: Field) -> tuple[bool, ...]:
        return not names_colours(field), len(groups[field]) > len(PALETTE), field.role is not Role.TYPE

    # Cards that all say Blue must not be told apart by red and green frames.
    usable = (field for field in groups if (len(groups[field]) > 1 or names_colours(field)) and is_grouping(field))
    has_own_colour = any(map(is_a_colour_name, _english_words(deck_name)))
    return min(filter(names_colours, usable) if has_own_colour else usable, key=rank, default=None)


def spelled_out(field: Field, cells: Collection[str]) -> dict[str, str]:
    """Give the name that each cell stands for. Under `Color`, `R` is red."""
    initials = INITIALS_WITH_BLACK if "U" in cells else INITIALS
    holds_colours = is_headed_as_colours(field)
    return {cell: initials.get(cell, cell) if holds_colours else cell for cell in cells}


def is_headed_as_colours(field: Field) -> bool:
    return not COLOURS.isdisjoint(heading_words(field.label))


def colours_for(names: Iterable[str]) -> dict[str, str]:
    """Give each name its own colour while they last. Names that differ only in their capitals share one."""
    groups = {name: name.lower() for name in names if name}
    chosen: dict[str, str] = {}
    for group in groups.values():
        if (colour := suggested(group)) and colour not in chosen.values():
            chosen[group] = colour
    spare = cycle(sorted(PALETTE, key=lambda colour: colour in chosen.values()))
    colours = {group: chosen.get(group) or next(spare) for group in dict.fromkeys(groups.values())}
    return {name: colours[group] for name, group in groups.items()}


def suggested(name: str) -> str | None:
    words = _english_words(name)
    if len(words) == 2 and is_a_colour_name(name) and (colour := suggested(words[1])):
        levels = (round(0.55 * level + 0.45 * SHADES[words[0]]) for level in bytes.fromhex(colour[1:]))
        return f"#{bytes(levels).hex()}"
    return next((colour for word in words for colour, hints in SUGGESTED_BY.items() if word in hints.split()), None)


def is_a_colour_name(name: str) -> bool:
    """Know `Blue`, and a shade such as `Light blue`."""
    match _english_words(name):
        case [colour]:
            return colour in COLOUR_NAMES
        case [shade, colour]:
            return shade in SHADES and colour in COLOUR_NAMES
    return False


def _english_words(name: str) -> list[str]:
    """Translate a name's words. Chinese and Japanese may end a colour's name with 色."""
    return [in_english(word.removesuffix("色")) for word in re.findall(r"[^\W_]+", name.lower())]
