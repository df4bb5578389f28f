"""Continue a text that is too long for a card's front on its back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from cardgen.new.looks.content import EXTRAS, IN_THE_TEXT_BOX, Content
from cardgen.new.looks.fields import CUT_MARK, LONGEST_CELL, Field
from cardgen.new.looks.layout import Planner
from cardgen.new.looks.lettering import SMALLEST
from cardgen.new.looks.spec import Role
from cardgen.template.shortening import remainder, shorten

TURN_MARK = "… (see back)"
FEWEST_LETTERS = 60
"""A side with room for less of the text than this is full of something else."""
STEP = 0.95
"""The share of its letters that a side keeps each time that it proves too full."""
NARROWEST_LETTER = 0.4
"""In ems, on average over running text."""


@dataclass(frozen=True, eq=False, kw_only=True)
class TextPart(Field):
    """What one side of a card has of a long text."""

    title: Field
    letters: Mapping[str, int]
    """How many this side holds, by the titles of the cards on which it cannot hold all."""
    front: "TextPart | None" = None
    """The part that this one continues."""

    @property
    def key(self) -> str:
        """The name of `letters` in the deck's `vars`."""
        return "back_letters" if self.front else "front_letters"

    @property
    def mark(self) -> str:
        return CUT_MARK if self.front else TURN_MARK

    @cached_property
    def limits(self) -> list[int]:
        return [self.letters.get(title, LONGEST_CELL) for title in self.title.cells]

    @cached_property
    def texts(self) -> list[str]:
        texts = self.whole_texts
        if self.front:
            texts = [remainder(*each, self.front.mark) for each in zip(texts, self.front.limits, strict=True)]
        return [shorten(*each, self.mark) for each in zip(texts, self.limits, strict=True)]

    @property
    def shown(self) -> Markup:
        filters = [f"remainder({self.front.arguments})"] if self.front else []
        filters += [f"shorten({self.arguments})"] if self.letters else []
        return Markup(" | ".join([super().shown, *filters]))

    @property
    def arguments(self) -> str:
        """The Jinja for the card's limit and the mark."""
        return f"look.{self.key}[{self.title.read_from('original')}] | default({LONGEST_CELL}), '{self.mark}'"

    @property
    def is_filled(self) -> Markup:
        return Markup(f"{self.shown} != ''") if self.front else super().is_filled


def with_text_continued(content: Content, planner: Planner) -> Content | None:
    """Cut the longest text so that every front fits. Give None if it is not what fills the cards."""
    title, cards = content.one(Role.TITLE), range(content.cards)
    texts = [field for field in content.all(*IN_THE_TEXT_BOX) if field.role not in EXTRAS]
    if not title or not texts:
        return None
    overflowing = planner.overflowing(content, cards)
    text = max(texts, key=lambda field: sum(len(field.texts[card]) for card in overflowing))
    if 2 * sum(len(text.texts[card]) for card in overflowing) < sum(map(content.letters, overflowing)):
        return None
    whole = TextPart(text.column, text.role, unprintable=text.unprintable, title=title, letters={})
    start = _fitted(whole, content.changed(text, whole), planner)
    return content.changed(text, start) if min(start.letters.values()) >= FEWEST_LETTERS else None


def continued_on_the_back(front: Content, planner: Planner) -> TextPart | None:
    """Give the rest of the front's text, cut short where even the back cannot hold it."""
    if not (start := next((field for field in front.fields if isinstance(field, TextPart)), None)):
        return None
    rest = replace(start, role=Role.TEXT, letters={}, front=start)
    return _fitted(rest, replace(front, fields=(start.title, rest)), planner)


def _fitted(part: TextPart, content: Content, planner: Planner) -> TextPart:
    """Take letters from each card that overflows, until all fit or one has too few."""
    room = planner.room.width * planner.room.height
    most = int(room / (NARROWEST_LETTER * SMALLEST**2 * content.text_face.line_height))
    overflowing = list(range(content.cards))
    while overflowing := planner.overflowing(content, overflowing):
        letters = dict(part.letters)
        for card in overflowing:
            title = part.title.cells[card]
            letters[title] = min(int(STEP * len(part.texts[card])), letters.get(title, most))
        shorter = replace(part, letters=letters)
        content, part = content.changed(part, shorter), shorter
        if min(letters.values()) < FEWEST_LETTERS:
            break
    return part
