"""Choose a component's colours and icons, and write them into the deck, where the designer can change them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

from cardgen.diagnostics import NOWHERE, CardgenError
from cardgen.geometry import Box
from cardgen.icons.library import PREFIX
from cardgen.icons.people import PERSON, people_among
from cardgen.icons.ranking import icon_for_rules, icon_for_title
from cardgen.icons.terms import language_of
from cardgen.new.looks.colours import coloured_by, colours_for, is_headed_as_colours, spelled_out
from cardgen.new.looks.content import Content
from cardgen.new.looks.continuation import TextPart
from cardgen.new.looks.fields import Field
from cardgen.new.looks.ranks import rank_field
from cardgen.new.looks.spec import ComponentColumns, Role
from cardgen.new.looks.suits import suit_called, suit_field
from cardgen.scene.bitmaps import Bitmap

EMBLEMS = (
    "compass",
    "crystal-shine",
    "sun",
    "triquetra",
    "star-swirl",
    "lotus",
    "crown",
    "vortex",
    "laurels",
    "moon",
    "cut-diamond",
    "fleur-de-lys",
    "feather",
    "hourglass",
    "oak-leaf",
    "shield",
)
"""For names that suggest no icon, so that different cards still look different."""
SPEECH, QUESTION = "conversation", "help"
GENERAL = ("card-play", "calendar", "skills", "sparkles")
"""The icons of types such as Action and Event, which say less about a card than its rules do."""
LONGEST_SUBJECT = 5
"""In words. A longer description of the art matches too many icons."""
LONGEST_KEY = 80
WORDED = (Role.TITLE, Role.TYPE, Role.TEXT)
SAMPLED_CARDS = 60
"""Enough to tell the language by."""
MOST_CROPPED = 0.4
"""The share of a picture that may be cut away to fill its window."""


class ColoursAndIcons(NamedTuple):
    colour: str
    coloured_by: Field | None
    colours: dict[str, str]
    icon: str
    icons_by: list[Field]
    icons: dict[str, str]
    missing_pictures: list[str]
    has_library_pictures: bool
    """Whether the sheet names library icons as its pictures. They are drawn as the look draws its own."""
    rank: Field | None
    """The number or letter to draw large, where no icon would say anything of the card."""


def choose(component: ComponentColumns, content: Content, colour: str, game_name: str) -> ColoursAndIcons:
    suit = suit_field(content)
    group = suit or coloured_by(content, component.name)
    title, picture = content.one(Role.TITLE) or content.one(Role.TEXT), content.one(Role.PICTURE)
    types = _types(content)
    kind = suit or (group if group in types else next(iter(types), None))
    suits = {name: found for name in _keys(suit) if (found := suit_called(name))}
    language = language_of(cell for field in content.all(*WORDED) for cell in field.cells[:SAMPLED_CARDS])
    if not kind and not title and _suggests_icons(_keys(group), language):
        kind = group  # With no words of its own, a card is known by its group, such as the gem that it gives.
    emblems = cycle(EMBLEMS)
    labelled = icon_for_title(component.label, language)
    usual = QUESTION if _are_questions(content) else SPEECH if content.is_all_words else None
    icon = labelled or icon_for_title(game_name, language) or usual or next(emblems)

    by_kind = {name: suits[name].icon if name in suits else icon_for_title(name, language) for name in _keys(kind)}
    icons = {name: found or next(emblems) for name, found in by_kind.items()}
    cells = picture.cells if picture else [""] * content.cards
    titles = title.cells if title else cells
    illustrated = {name for name, cell in zip(titles, cells, strict=True) if cell in component.pictures}
    card_named = {name: card for card, name in enumerate(titles)}
    # A title that several suits share is a rank, such as Ace, and its own icon might show the wrong suit.
    suited = Counter(name for name, cell in zip(titles, suit.cells, strict=True) if cell in suits) if suit else {}
    people = people_among(_keys(title))
    other_types = [field for field in types if field is not kind]
    for name in (name for name in _keys(title) if name not in illustrated and suited.get(name, 0) < 2):
        card = card_named[name]
        subjects = _cells(content, card, Role.SUBJECT)
        own = _named_icon("" if name in people else name, subjects, language)
        inherited = by_kind.get(kind.cells[card]) if kind else None
        if not own and not inherited and name in people:
            own = PERSON
        if not own and content.one(Role.TITLE) and inherited in (None, *GENERAL):
            own = _hinted_icon(content, card, other_types, language)
            if not own and not inherited and len(by_kind) < 2:
                own = labelled or next(emblems)
        if own:
            icons[name] = own
    missing = [cell for cell in dict.fromkeys(cells) if cell and cell not in component.pictures]
    group = None if content.one(Role.COLOUR) else group
    rank = None if 2 * sum(map(bool, by_kind.values())) > len(by_kind) else rank_field(content)
    icons_by = [] if rank else [field for field in (title, kind) if field]
    from_library = any(cell.startswith(PREFIX) for cell in cells)
    names = spelled_out(group, _keys(group)) if group else {}
    by_name = colours_for(names.values())
    colours = {cell: by_name[name] for cell, name in names.items()}
    colours |= {name: each.colour for name, each in suits.items() if group}
    return ColoursAndIcons(colour, group, colours, icon, icons_by, icons, missing, from_library, rank)


def deck_lines(key: str, choices: ColoursAndIcons) -> Iterator[str]:
    """Write one component's part of `vars`."""
    yield f"  {_quoted(key)}:"
    if choices.coloured_by:
        yield f"    colors:  # the frame, for each {choices.coloured_by.label.lower()}"
        yield from (f"      {_quoted(name)}: {_quoted(colour)}" for name, colour in choices.colours.items())
        yield f'    color: "{choices.colour}"  # the back, and any card that is not listed above'
    else:
        yield f'    color: "{choices.colour}"  # the frame and the back'
    if choices.icons_by:
        by = " or else its ".join(field.label.lower() for field in choices.icons_by)
        yield f"    icons:{'' if choices.icons else ' {}'}  # for a card with no picture, by its {by}"
        yield from (f"      {_quoted(name)}: {PREFIX}{icon}" for name, icon in choices.icons.items())
    yield f"    icon: {PREFIX}{choices.icon}  # the back, and any card with no other picture"
    if choices.missing_pictures:
        yield "    missing_pictures:  # each shows an icon until you put it in art/"
        yield from (f"      - {_quoted(cell)}" for cell in choices.missing_pictures)


def letters_lines(rest: TextPart) -> Iterator[str]:
    """Write where each long text turns to the back, and where it ends there."""
    for part, remark in ((rest.front, "the rest goes on the back"), (rest, "the rest is left off")):
        if part and part.letters:
            yield f"    {part.key}:  # how many letters of the text this side has; {remark}"
            yield from (f"      {_quoted(title)}: {letters}" for title, letters in part.letters.items())


def may_fill(pictures: Mapping[str, bytes], window: Box) -> bool:
    """Tell whether the pictures are photographs or paintings that stay mostly whole in a filled window."""
    verdicts = Counter[bool]()
    for picture in pictures.values():
        fills = False  # an SVG is often a figure with no background
        with suppress(CardgenError):
            bitmap = Bitmap(picture, "", NOWHERE)
            ratio = bitmap.width / bitmap.height * window.height / window.width
            fills = min(ratio, 1 / ratio) >= 1 - MOST_CROPPED
        verdicts[fills] += 1
    return verdicts[True] > 4 * verdicts[False]


def _types(content: Content) -> list[Field]:
    """List the parts of the type line that may suggest an icon, as a colour does not."""
    return [field for field in content.all(Role.TYPE) if not is_headed_as_colours(field)]


def _suggests_icons(names: list[str], language: str) -> bool:
    return 2 * sum(bool(icon_for_title(name, language)) for name in names) > len(names)


def _are_questions(content: Content) -> bool:
    texts = (text for field in content.all(Role.TEXT, Role.DETAIL) for text in field.texts)
    return 2 * sum(text.endswith(("?", "？")) for text in texts) > content.cards


def _keys(field: Field | None) -> list[str]:
    cells = dict.fromkeys(field.cells if field else ())
    return [cell for cell in cells if 0 < len(cell) <= LONGEST_KEY and cell.isprintable()]


def _cells(content: Content, card: int, *roles: Role) -> list[str]:
    return [field.cells[card] for field in content.all(*roles)]


def _named_icon(title: str, subjects: list[str], language: str) -> str | None:
    """Choose an icon by a card's title or the description of its art. The fewer the words, the surer the match."""
    names = [*(words for words in subjects if len(words.split()) <= LONGEST_SUBJECT), title]
    names.sort(key=lambda words: words.count(" "))
    return next(filter(None, (icon_for_title(name, language) for name in names)), None)


def _hinted_icon(content: Content, card: int, other_types: list[Field], language: str) -> str | None:
    """Choose an icon by a card's other types, or else by what its rules do."""
    types = (icon_for_title(field.cells[card], language) for field in other_types)
    rules = " ".join(_cells(content, card, Role.TEXT))
    return next(filter(None, types), None) or icon_for_rules(rules, language)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())
