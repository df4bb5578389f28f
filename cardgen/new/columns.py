"""A sheet's columns in, the part that each will play on the card out, guessed from its heading and its values."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from cardgen.deck.inference import Guess, means_count
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.model import RESERVED
from cardgen.deck.sheets import CardTable
from cardgen.deck.sizes import INCH, Size

PICTURE = re.compile(r".+\.(?:svg|png|jpe?g|webp|gif|tiff?|bmp)", re.IGNORECASE)
COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}", re.IGNORECASE)
TITLES = ("title", "name", "card_name", "card_title", "card")
PRIVATE = re.compile(r"(?:^|_)(?:notes?|comments?|todo|to_do|status)$")
PROSE = re.compile("text|rule|effect|abilit|descr|question|answer")
FLAVOUR = re.compile("flavou?r|quote|lore")
KIND = re.compile("type|kind|suit|faction|class|category|element|school")
COST = re.compile("cost|price|mana")
BACK = re.compile("(?:card_)?back(?:_(?:image|art|picture|file))?")
BACK_TEXT = "back_text"
NO_BACK = ("none", "no")
BADGE = 0.58 * INCH
"""Of the card's width, for each number along its foot."""
SHORT = 24
"""Letters in a word or two, such as a card's type."""


class Column(NamedTuple):
    field: str
    values: list[Any]
    """Those that are not blank."""
    heading: str

    @property
    def label(self) -> str:
        """The heading, without the signs that mean something in a template."""
        words = " ".join(re.sub(r"[_{}*'\\]", " ", self.heading).split())
        return words[:1].upper() + words[1:]

    @property
    def longest(self) -> int:
        return max((len(str(value)) for value in self.values), default=0)

    @property
    def is_flag(self) -> bool:
        flags = flags_in(self.values)
        return all(str(value) in flags for value in self.values)

    @property
    def may_be_count(self) -> bool:
        """If so it is left off the card, since a template that printed it would make it an ordinary field."""
        return means_count(self.field, self.values) is not Guess.NO

    @property
    def is_number(self) -> bool:
        """With room for an X or a * among them."""
        numbers = sum(isinstance(value, int | float) for value in self.values)
        return self.longest <= 6 and 2 * numbers >= len(self.values)

    @property
    def is_flavour(self) -> bool:
        return bool(FLAVOUR.search(self.field))

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        return 2 * sum(bool(pattern.fullmatch(str(value))) for value in self.values) > len(self.values)


class Roles(NamedTuple):
    title: Column | None
    picture: Column | None
    colour: Column | None
    corner: Column | None
    """The number beside the title."""
    badges: list[Column]
    kinds: list[Column]
    """The type line."""
    texts: list[Column]
    back: Column | None
    """Words for the back."""
    unprinted: list[Column]


def columns_of(tables: Iterable[CardTable]) -> list[Column]:
    values: dict[str, list[Any]] = {}
    headings: dict[str, str] = {}
    for table in tables:
        headings = table.headings | headings
        for field in table.fields:
            values.setdefault(field, []).extend(row[field] for row in table.records if row.get(field, "") != "")
    return [Column(field, filled, headings[field]) for field, filled in values.items()]


def title_field(table: CardTable) -> str | None:
    """A column with the usual heading, or else the first that has short texts and few repeats."""
    likely = (
        column.field
        for column in columns_of([table])
        if column.field not in RESERVED and not BACK.fullmatch(column.field)
        if not PRIVATE.search(column.field) and not PROSE.search(column.field)
        if 0 < column.longest <= 2 * SHORT and 2 * len(set(column.values)) > len(table.records)
        if not (column.is_number or column.is_flag or column.mostly(PICTURE) or column.mostly(COLOUR))
    )
    return next((field for field in TITLES if field in table.fields), None) or next(likely, None)


def back_field(table: CardTable) -> dict[str, str]:
    """The field that a column about backs should be: pictures are the backs, and words are printed on them."""
    for column in columns_of([table]):
        if BACK.fullmatch(column.field) and (named := [v for v in column.values if str(v).lower() not in NO_BACK]):
            field = "back" if column._replace(values=named).mostly(PICTURE) else BACK_TEXT
            if field not in table.fields:
                return {column.field: field}
    return {}


def cast(columns: list[Column], title: str, size: Size) -> Roles:
    left = [column for column in columns if column.field not in RESERVED]

    def take(fits: Callable[[Column], object], most: int | None = None) -> list[Column]:
        taken = [column for column in left if fits(column)][:most]
        left[:] = [column for column in left if column not in taken]
        return taken

    def first(fits: Callable[[Column], object]) -> Column | None:
        return next(iter(take(fits, 1)), None)

    heading = first(lambda column: column.field == title)
    back = first(lambda column: column.field == BACK_TEXT)
    unprinted = take(lambda column: not column.values or PRIVATE.search(column.field))
    if not any(column.field == "count" for column in columns):
        unprinted += take(lambda column: column.may_be_count)
    picture, colour = first(lambda column: column.mostly(PICTURE)), first(lambda column: column.mostly(COLOUR))
    unprinted += take(lambda column: column.mostly(PICTURE) or column.mostly(COLOUR))
    unprinted += take(lambda column: column.is_flavour and min(size) < 1.5 * INCH)
    corner = first(lambda column: column.is_number and COST.search(column.field))
    badges = take(lambda column: column.is_number, max(2, int(size.width / BADGE)))
    kinds = take(lambda column: column.longest <= SHORT and KIND.search(column.field) and not column.is_number, 2)
    kinds += take(_is_a_word, 3 - len(kinds))
    texts = sorted(left, key=lambda column: column.is_flavour)
    return Roles(heading, picture, colour, corner, badges, kinds, texts, back, unprinted)


def is_prose(column: Column) -> bool:
    return column.longest > SHORT or column.is_flavour or bool(PROSE.search(column.field))


def _is_a_word(column: Column) -> bool:
    return not is_prose(column) and not column.is_number
