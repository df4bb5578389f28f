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
from cardgen.icons.search import search
from cardgen.new.looks.colours import coloured_by, colours_for
from cardgen.new.looks.content import Content
from cardgen.new.looks.fields import Field
from cardgen.new.looks.spec import ComponentColumns, Role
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
SPEECH = "conversation"
NO_SUBJECT = ("card", "cards", "deck", "sheet", "game")
SHORTEST_SUBJECT = 3
"""In letters. A shorter word is more often a name or a code than a thing."""
LONGEST_SUBJECT = 5
"""In words. A longer description of the art matches too many icons."""
LONGEST_KEY = 80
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


def choose(component: ComponentColumns, content: Content, colour: str, game_name: str) -> ColoursAndIcons:
    group = coloured_by(content)
    title, picture = content.one(Role.TITLE) or content.one(Role.TEXT), content.one(Role.PICTURE)
    kind = group if group and group.role is Role.TYPE else content.one(Role.TYPE)
    emblems = cycle(EMBLEMS)
    icon = _icon(component.label) or _icon(game_name) or (SPEECH if content.is_all_words else next(emblems))

    icons = {name: _icon(name) or next(emblems) for name in _keys(kind)}
    cells = picture.cells if picture else [""] * content.cards
    titles = title.cells if title else cells
    illustrated = {name for name, cell in zip(titles, cells, strict=True) if cell in component.pictures}
    needs_emblems = len(icons) < 2 and content.one(Role.TITLE)
    subject = content.one(Role.SUBJECT)
    described = zip(titles, subject.cells, strict=True) if subject else ()
    subjects = {name: words for name, words in described if len(words.split()) <= LONGEST_SUBJECT}
    for name in (name for name in _keys(title) if name not in illustrated):
        # The fewer the words, the surer the match.
        found = filter(None, map(_icon, sorted((subjects.get(name, ""), name), key=lambda words: words.count(" "))))
        if own := next(found, None) or (next(emblems) if needs_emblems else None):
            icons[name] = own
    missing = [cell for cell in dict.fromkeys(cells) if cell and cell not in component.pictures]
    group = None if content.one(Role.COLOUR) else group
    icons_by = [field for field in (title, kind) if field]
    from_library = any(cell.startswith(PREFIX) for cell in cells)
    return ColoursAndIcons(colour, group, colours_for(_keys(group)), icon, icons_by, icons, missing, from_library)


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


def _keys(field: Field | None) -> list[str]:
    cells = dict.fromkeys(field.cells if field else ())
    return [cell for cell in cells if 0 < len(cell) <= LONGEST_KEY and cell.isprintable()]


def _icon(name: str) -> str | None:
    words = [word for word in name.split() if word.lower().rstrip("0123456789") not in NO_SUBJECT]
    return next(iter(search(" ".join(words), 1, SHORTEST_SUBJECT)), None)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())
